//! Whole battles on screen with a doctrine on each side, or with a random player.

use crate::play::mixes::{MIXES, Mix};
use crate::play::support::RandomPlayer;
use crate::soak::sample_or_all;
use foeman_engine::battle::quick::{Deed, Feat, Leader, Volley};
use foeman_engine::battle::{Commander, Effect, Event, Question, Reply, Scenario, Verdict};
use foeman_engine::dice::Cup;
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Game, Happening, Onlooker, Record, Sitting, play_fast};
use foeman_engine::simulation::{Simulation, Tally};
use std::collections::{BTreeMap, BTreeSet};

fn fire_team(player: Commander, settings: &[(&str, &str)]) -> Simulation {
    Simulation::new(MIXES[0].with(&[&[("on", "screen")], settings].concat()), player, 1).unwrap()
}

fn tally(simulation: &Simulation, games: u64) -> Tally {
    let mut tally = simulation.blank();
    simulation.play(0..games, &mut tally);
    tally
}

/// Every different mix that can be played on screen, or a fifth of them in a sample, with every pair of the quick doctrines. The
/// marshal's games are slow, so it meets only greedy, and changes its seat from one mix to the next.
fn pairings() -> impl Iterator<Item = (String, Simulation)> {
    use Commander::{Greedy, Marshal};
    let on_screen =
        |mix: &Mix, enemy: Commander| mix.with(&[("on", "screen"), ("doctrine", enemy.word())]);
    let mut seen = Vec::new();
    let drawn = MIXES.iter().filter(|mix| !mix.scenario().ground.is_bare());
    let different = drawn.filter(move |mix| {
        let scenario = on_screen(mix, Commander::Opportunist);
        let is_new = !seen.contains(&scenario);
        seen.push(scenario);
        is_new
    });
    let quick = Commander::ALL.iter().copied().filter(|&it| it != Marshal);
    let pairs = quick.clone().flat_map(move |ours| quick.clone().map(move |it| (ours, it)));
    let seats = [(Greedy, Marshal), (Marshal, Greedy)].into_iter().cycle();
    different.zip(seats).step_by(sample_or_all(5, 1)).flat_map(move |(mix, with_marshal)| {
        pairs.clone().chain([with_marshal]).map(move |(ours, theirs)| {
            let simulation = Simulation::new(on_screen(mix, theirs), ours, 1).unwrap();
            (format!("{}: {ours:?} v {theirs:?}", mix.name), simulation)
        })
    })
}

fn has_a_marshal(scenario: &Scenario) -> bool {
    [scenario.player, scenario.enemy].contains(&Some(Commander::Marshal))
}

/// Keeps every event, and answers at random.
struct Notebook {
    events: Vec<Event>,
    answers: Vec<Reply>,
    player: RandomPlayer,
}

impl Notebook {
    fn of(scenario: &Scenario, seed: u64) -> (Notebook, foeman_engine::battle::State) {
        let mut book =
            Notebook { events: Vec::new(), answers: Vec::new(), player: RandomPlayer::new(seed) };
        let state = play_fast(scenario, scenario.start(), seed, &mut book);
        (book, state)
    }

    fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Did(deed) = event { Some(deed) } else { None })
    }
}

impl Onlooker<Scenario> for Notebook {
    fn see(&mut self, event: &Event) {
        self.events.push(event.clone());
    }

    fn answer(&mut self, _: &Question, replies: &[Reply]) -> Option<Reply> {
        self.answers.push(self.player.pick(replies)?);
        self.answers.last().copied()
    }
}

#[test]
fn in_fire_team_each_side_wins_at_least_a_fifth_of_games() {
    let tally = tally(&fire_team(Commander::Envelopment, &[]), 2000);
    assert!(tally.wins(Verdict::Player) >= 400 && tally.wins(Verdict::Enemy) >= 400, "{tally:?}");
}

#[test]
fn greedy_beats_the_envelopment_from_either_side_of_a_mirror() {
    let ours = tally(&fire_team(Commander::Greedy, &[("force", "mirror")]), 200);
    let theirs = tally(
        &fire_team(Commander::Envelopment, &[("force", "mirror"), ("doctrine", "greedy")]),
        200,
    );
    let wins = [ours.wins(Verdict::Player), theirs.wins(Verdict::Enemy)];
    assert!(wins.iter().all(|&wins| wins >= 160), "{wins:?}");
}

#[test]
fn a_run_cut_into_any_pieces_gives_the_same_tally() {
    let simulation = fire_team(Commander::Envelopment, &[("extra", "1")]);
    let (mut late, whole) = (simulation.blank(), tally(&simulation, 50));
    simulation.play(17..50, &mut late);
    assert_eq!(late.plus(tally(&simulation, 17)), whole);
}

#[test]
fn holds_free_actions_and_reaction_fire_are_not_counted_as_actions() {
    let simulation = fire_team(Commander::Greedy, &[]);
    let (book, _) = Notebook::of(simulation.scenario(), simulation.seed_of(0));
    let mut turn = BTreeSet::new();
    let mut actions = 0;
    for event in &book.events {
        match event {
            Event::TurnBegins(_) => actions += std::mem::take(&mut turn).len(),
            Event::Did(Deed {
                feat: Feat::Holds | Feat::Detaches | Feat::Evacuates(_), ..
            })
            | Event::Did(Deed { feat: Feat::Shoots { volley: Volley::Reaction, .. }, .. })
            | Event::Did(Deed { feat: Feat::Leader(_) | Feat::FallsBack(_), .. }) => {}
            Event::Did(deed) => drop(turn.insert(deed.unit)),
            _ => {}
        }
    }
    assert_eq!(tally(&simulation, 1).actions as usize, actions + turn.len());
}

#[test]
fn the_fast_and_live_umpires_give_the_same_game_from_the_same_seed_and_choices() {
    let with_player = MIXES.iter().map(|mix| (mix.name.to_owned(), mix.scenario()));
    let self_play = pairings().map(|(name, simulation)| (name, simulation.scenario().clone()));
    let all = with_player.filter(|it| it.1.is_on_screen()).chain(self_play);
    for (name, scenario) in all.step_by(sample_or_all(3, 1)) {
        for seed in 0..if has_a_marshal(&scenario) { 1 } else { sample_or_all(1, 3) } {
            let (book, fast) = Notebook::of(&scenario, seed);
            let mut record = Record::first(&scenario, Cup::new(seed, false));
            let mut lines = std::mem::take(&mut record.lines);
            for answer in &book.answers {
                let sitting = Sitting::resume(&scenario, record.checkpoint);
                record = sitting.tap(&scenario, &scenario.reply_id(answer)).unwrap();
                lines.append(&mut record.lines);
            }
            assert!(fast.ending().is_some(), "{name}");
            assert_eq!(record.checkpoint.state, fast, "{name}");
            let events = book.events.into_iter().map(Happening::Event);
            assert!(lines.into_iter().map(|line| line.what).eq(events), "{name}");
        }
    }
}

/// A unit that goes from one place to another, back, and there again, with nothing else changed.
fn shuttler<'a>(deeds: impl Iterator<Item = &'a Deed>) -> Option<UnitId> {
    let mut trails: BTreeMap<UnitId, Vec<PlaceId>> = BTreeMap::new();
    for deed in deeds {
        match deed.feat {
            Feat::Moves { to, .. } => {
                trails.retain(|&unit, _| unit == deed.unit);
                let trail = trails.entry(deed.unit).or_insert_with(|| Vec::from_iter(deed.at));
                trail.push(to);
                if matches!(trail[..], [.., a, b, c, d] if a == c && b == d) {
                    return Some(deed.unit);
                }
            }
            Feat::Holds
            | Feat::Plods(_)
            | Feat::Baulks { .. }
            | Feat::Spots { found: Some(false) | None, .. }
            | Feat::Shoots { effect: Effect::None, .. } => {}
            _ => trails.clear(),
        }
    }
    None
}

fn all_end_with_no_shuttling(name: &str, simulation: &Simulation, games: u64) {
    for game in 0..games {
        let (book, state) = Notebook::of(simulation.scenario(), simulation.seed_of(game));
        assert!(state.ending().is_some(), "{name}: game {game} did not end");
        // It is our house rules that stop a team ducking back and forth.
        if !simulation.scenario().as_printed {
            assert_eq!(shuttler(book.deeds()), None, "{name}: game {game}");
        }
    }
}

#[test]
fn a_shuttle_is_noticed_unless_something_else_changes() {
    let (unit, [here, there]) = (UnitId::new(0), [0, 1].map(PlaceId::new));
    let moves =
        |at, to| Deed { unit, at: Some(at), feat: Feat::Moves { to, crossing: None }, order: None };
    let (out, back) = (moves(here, there), moves(there, here));
    assert_eq!(shuttler([&out, &back, &out].into_iter()), Some(unit));
    assert_eq!(
        shuttler([&out, &back, &Deed { unit: UnitId::new(1), ..out.clone() }, &out].into_iter()),
        None
    );
}

#[test]
fn every_game_ends_and_no_unit_shuttles() {
    let games = sample_or_all(2000, 100_000);
    all_end_with_no_shuttling("fire-team", &fire_team(Commander::Envelopment, &[]), games);
}

#[test]
fn nor_in_any_mix_nor_in_a_long_battle() {
    for (name, simulation) in pairings() {
        all_end_with_no_shuttling(
            &name,
            &simulation,
            if has_a_marshal(simulation.scenario()) { 1 } else { sample_or_all(2, 15) },
        );
    }
    for (player, games) in
        [(Commander::Envelopment, 1000_u64), (Commander::Greedy, 40), (Commander::Marshal, 3)]
    {
        for fog in ["false", "true"] {
            let settings = [("rounds", "40"), ("fog", fog), ("doctrine", player.word())];
            all_end_with_no_shuttling(
                &format!("{settings:?}"),
                &fire_team(player, &settings),
                games.div_ceil(sample_or_all(8, 1)),
            );
        }
    }
}

/// Other turn orders hang on these results, so the quick rules must give them all.
#[test]
fn every_kind_of_setback_happens() {
    let simulation = fire_team(Commander::Greedy, &[("doctrine", "greedy")]);
    let mut seen = BTreeSet::new();
    for game in 0..150 {
        let (book, _) = Notebook::of(simulation.scenario(), game);
        for deed in book.deeds() {
            seen.insert(match deed.feat {
                Feat::Shoots { unspotted: true, .. } => "attacked from hiding",
                Feat::Shoots { volley: Volley::Strike, harm, .. } if harm.hits > 0 => "shelled",
                Feat::Shoots { volley: Volley::Reaction, harm, .. } if harm.pins > 0 => "halted",
                Feat::Shoots { effect, .. } => effect.word(),
                Feat::Fights { won: false, .. } => "lost a close combat",
                Feat::Spots { passed: false, .. } => "failed to spot",
                Feat::Rallies { passed: false, .. } => "failed to rally",
                Feat::Baulks { .. } => "failed to cross",
                Feat::Leader(fate @ (Leader::Wounded | Leader::Killed)) => fate.word(),
                _ => continue,
            });
        }
    }
    assert_eq!(seen.len(), 9 + Effect::ROUGH.len(), "{seen:?}");
}
