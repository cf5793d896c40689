//! What must hold at every step of every campaign, checked from its events and not by its own books.

use crate::soak::sample_or_all;
use foeman_engine::battle::Verdict;
use foeman_engine::campaign::{
    Campaign, Event, GOVERNMENT, Loss, Policy, Question, REBEL, Reply, Results, Subject, ZoneId,
};
use foeman_engine::dice::{Die, Face, Generator, Stream};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Game;
use foeman_engine::referee::Referee;
use foeman_engine::umpire::{Halt, Ruling, Umpire};
use foeman_formats::campaign::CampaignDraft;

const MOST_STEPS: usize = 2000;

struct Auditor<'a> {
    campaign: &'a Campaign,
    dice: Generator,
    strength: PerSide<u32>,
    policy: Policy,
    in_force: Policy,
    adopted: [bool; 6],
    banked: u16,
    moves: u16,
    /// The zones that the Government's force in hand has marched.
    marched: u16,
    /// Where the Government has intercepted, and the battle is still to come.
    caught: Vec<ZoneId>,
}

impl Auditor<'_> {
    fn check(&mut self, event: &Event, is_open: bool) {
        let (chart, march) = (&self.campaign.chart, self.campaign.sides[GOVERNMENT].march);
        let is_attack = match *event {
            Event::Engaged { attacker: force, .. } => {
                let caught = self.caught.iter().position(|&zone| zone == force.zone);
                caught.map(|it| self.caught.remove(it)).is_none() && force.side == GOVERNMENT
            }
            Event::Tested { subject: Subject::Siege(force), .. } => force.side == GOVERNMENT,
            Event::Tested { subject: Subject::Interception(force, zone), passed, .. }
                if force.side == GOVERNMENT =>
            {
                assert!(self.in_force >= Policy::Consolidation, "{event:?}");
                self.caught.extend(passed.then_some(zone));
                false
            }
            Event::Lost { force, by: Loss::Overrun, .. } => force.side == REBEL,
            _ => false,
        };
        // An interception, and the battle that comes of it, are held to their own rule above.
        assert!(
            !is_attack || self.in_force.is_bold(),
            "an attack under {:?}: {event:?}",
            self.in_force
        );
        match *event {
            Event::Raised { side, troops, .. } => self.strength[side] += troops.strength(),
            Event::Lost { force, strength, .. } => self.strength[force.side] -= strength,
            Event::Policy { policy, .. } => {
                self.adopted[policy as usize] = true;
                (self.policy, self.in_force) =
                    (policy, if policy == Policy::Negotiation { self.in_force } else { policy });
            }
            Event::Tested { subject: Subject::Intelligence, passed: false, .. } => {
                self.banked += u16::from(self.policy != Policy::Hesitation)
            }
            Event::Moves { .. } if self.policy == Policy::Hesitation => self.moves = 0,
            Event::Moves { .. } => self.moves = std::mem::take(&mut self.banked).max(1),
            Event::Ordered { .. } => self.marched = 0,
            Event::Marched { force, ref path, forced } => {
                let starts = [force.zone].into_iter().chain(path.iter().copied());
                assert!(
                    starts.zip(path).all(|(from, &to)| chart.distance(force.side, from, to) == 1),
                    "{event:?}"
                );
                if force.side == GOVERNMENT && is_open {
                    self.marched += path.len() as u16;
                    assert!(self.marched <= self.moves * march + u16::from(forced), "{event:?}");
                    assert!(!forced || self.in_force.is_bold());
                }
                assert!(is_open || path.len() <= march.into());
            }
            _ => {}
        }
    }
}

impl Referee for Auditor<'_> {
    type Question = Question;
    type Reply = Reply;
    type Event = Event;

    fn throw(&mut self, _: Option<&Question>, die: Die) -> Ruling<Face> {
        self.dice.face(die)
    }

    fn last_face(&self) -> Face {
        0
    }

    fn ask(&mut self, _: Question, _: Vec<Reply>) -> Ruling<Reply> {
        Err(Halt)
    }

    fn record(&mut self, is_open: bool, event: Event) {
        self.check(&event, is_open);
    }
}

/// Whether the Rebel won, and the policies that were adopted.
fn audited(campaign: &Campaign, seed: u64) -> (bool, [bool; 6]) {
    let mut state = campaign.start();
    let mut auditor = Auditor {
        campaign,
        dice: Generator::new(seed, Stream::Open),
        strength: PerSide::new(|side| state.strength(side)),
        policy: Policy::Hesitation,
        in_force: Policy::Hesitation,
        adopted: [false; 6],
        banked: 0,
        moves: 0,
        marched: 0,
        caught: Vec::new(),
    };
    for _ in 0..MOST_STEPS {
        campaign.step(&mut state, &mut auditor).unwrap();
        assert_eq!(PerSide::new(|side| state.strength(side)), auditor.strength, "seed {seed}");
        assert!(
            state.forces[REBEL].iter().all(|it| it.marched() <= campaign.sides[REBEL].march + 1),
            "seed {seed}"
        );
        for &side in Side::ALL {
            let is_alone = |zone| {
                state.strength_at(side.other(), zone) == 0
                    || state.known(campaign).is_contested(zone)
            };
            assert!(
                state.forces[side].iter().all(|it| it.strength() > 0 && is_alone(it.zone)),
                "seed {seed}"
            );
        }
        if let Some(ending) = state.ending() {
            return (ending.verdict == Verdict::Player, auditor.adopted);
        }
    }
    panic!("seed {seed} did not end");
}

fn playing_itself(id: &str) -> Campaign {
    CampaignDraft::bundled(id).unwrap().check().unwrap().playing_itself().unwrap()
}

fn holds_up(campaign: &Campaign, games: u64) {
    let ends: Vec<(bool, [bool; 6])> = std::thread::scope(|scope| {
        let halves = [0, 1].map(|half| {
            scope.spawn(move || {
                (half..games).step_by(2).map(|seed| audited(campaign, seed)).collect::<Vec<_>>()
            })
        });
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
    });
    let wins = ends.iter().filter(|it| it.0).count() as u64;
    assert!((games / 10..=games * 7 / 10).contains(&wins), "{wins} wins");
    assert!((0..6).all(|policy| ends.iter().any(|it| it.1[policy])));
}

#[test]
fn risings_all_end_by_the_rules() {
    holds_up(&playing_itself("forty-five"), sample_or_all(500, 10_000));
}

#[test]
fn they_do_as_printed_too() {
    let draft = CampaignDraft::bundled("forty-five").unwrap();
    let campaign = draft.with_settings(&[("as-printed".into(), "true".into())]).check().unwrap();
    holds_up(&campaign.playing_itself().unwrap(), sample_or_all(200, 2_000));
}

#[test]
fn another_war_is_another_file() {
    holds_up(&playing_itself("monmouth"), sample_or_all(200, 2_000));
}

#[test]
fn results_do_not_depend_on_how_a_run_is_divided() {
    let campaign = playing_itself("forty-five");
    let run = |games| {
        let mut results = Results::default();
        campaign.simulate(7, games, &mut results);
        results
    };
    let whole = run(0..20);
    assert_eq!(run(12..20).plus(run(0..12)), whole);
    assert_eq!(whole.raised.player, whole.lost.player + whole.left.player);
}
