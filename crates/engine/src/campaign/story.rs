//! A campaign looked back on: its turns, with the battles that were fought in them.

use super::{
    Banner, Campaign, Change, Ending, Event, Fight, Force, GOVERNMENT, Gains, Loss, Open, Policy,
    REBEL, State, Subject, Tally, ZoneId,
};
use crate::fight::{self, Recounted};
use crate::forces::{PerSide, Side};
use crate::phase::{Phase, Weight};
use crate::play::Line;

/// In judging a turn, a major battle and a town that counts weigh as much as so many strength points.
const BATTLE_IS_WORTH: i64 = 5;
const TOWN_IS_WORTH: i64 = 2;

/// A campaign's turns so far. Unless it `is_whole`, it has only what the Rebel knew.
#[derive(Clone, Debug)]
pub struct Story {
    is_whole: bool,
    /// The Government's orders on the player's own board, which are no secret once they have been carried out.
    orders_in_hand: Option<Line<Campaign>>,
    /// The first is all that came before turn 1.
    pub chapters: Vec<Chapter>,
    pub ending: Option<Ending>,
    /// It is empty until the campaign is over.
    pub gains: Gains,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub turn: u16,
    pub first_step: u32,
    /// Those of its battles are not among them.
    pub lines: Vec<Line<Campaign>>,
    pub battles: Vec<Battle>,
    /// How things stood when it ended or, for the last, now.
    pub closing: Theatre,
}

/// One that was fought out, on the table or on screen.
#[derive(Clone, Debug)]
pub struct Battle {
    /// How many of its chapter's lines came before it.
    pub after: usize,
    pub told: Recounted,
}

/// The map at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Theatre {
    pub forces: Vec<Banner>,
    /// By zone: whether the Rebel held it.
    pub held: Vec<bool>,
}

impl Story {
    pub fn new(campaign: &Campaign, is_whole: bool) -> Story {
        let closing = Theatre::of(&State::new(campaign), is_whole);
        Story {
            is_whole,
            orders_in_hand: None,
            chapters: vec![Chapter::new(0, 0, closing)],
            ending: None,
            gains: Gains::default(),
        }
    }

    /// Adds one step: the state before it if there was one, its lines, and the state that it left.
    pub fn add(
        &mut self,
        campaign: &Campaign,
        step: u32,
        before: Option<&State>,
        lines: Vec<Line<Campaign>>,
        after: &State,
    ) {
        let is_new = fight::begins_in(&lines);
        let lines: Vec<_> =
            lines.into_iter().flat_map(|line| self.as_known(campaign, line)).collect();
        for (index, line) in lines.iter().enumerate() {
            let Some(chapter) = self.chapters.last_mut() else { return };
            if let Some(&Event::TurnBegins(turn)) = line.event() {
                // A state is saved after each tap, and the Government may have marched since.
                chapter.closing = Theatre::of(after, self.is_whole);
                let since = lines[index..].iter().rev().filter_map(Line::event);
                since.for_each(|event| chapter.closing.take_back(event));
                let next = Chapter::new(turn, step, chapter.closing.clone());
                self.chapters.push(next);
            } else if after.fight.is_none() || fight::line(line).is_none() {
                chapter.lines.push(line.clone());
            }
        }
        self.ending = after.ending();
        if self.ending.is_some() {
            self.gains = after.known(campaign).gains();
        }
        let Some(chapter) = self.chapters.last_mut() else { return };
        chapter.closing = Theatre::of(after, self.is_whole);
        if let Some(Fight { scenario, .. }) = after.fight.as_ref().filter(|_| is_new) {
            let told = Recounted::new(scenario, self.is_whole, step);
            chapter.battles.push(Battle { after: chapter.lines.len(), told });
        }
        if let Some(battle) = chapter.battles.last_mut() {
            battle.told.add(step, (before, after), &lines, self.is_whole);
        }
    }

    fn as_known(&mut self, campaign: &Campaign, line: Line<Campaign>) -> Vec<Line<Campaign>> {
        match line.event() {
            _ if self.is_whole => vec![line],
            Some(Event::Moves { .. }) if campaign.is_companion() => {
                self.orders_in_hand = Some(line);
                Vec::new()
            }
            _ if line.secret => Vec::new(),
            Some(Event::MarchingOver) => {
                self.orders_in_hand.take().into_iter().chain([line]).collect()
            }
            _ => vec![line],
        }
    }

    /// There are none for a short campaign.
    pub fn phases(&self, campaign: &Campaign) -> Vec<Phase> {
        // On the player's own board, battles are known only by the tallies of those won and lost.
        let mut tallied = [0; 2];
        let weight = |chapter: &Chapter| {
            let before = tallied;
            for event in chapter.events() {
                if let Event::Board(Change::Tally(tally @ (Tally::Won | Tally::Lost), count)) =
                    *event
                {
                    tallied[usize::from(tally == Tally::Lost)] = count;
                }
            }
            let [won, lost] = [0, 1].map(|it| i64::from(tallied[it].saturating_sub(before[it])));
            let toward = |side| if side == REBEL { 1 } else { -1 };
            let gain = |event: &Event| match *event {
                Event::Decided { winner: Some(side), major: true, .. } => {
                    BATTLE_IS_WORTH * toward(side)
                }
                Event::Taken { side, zone } if campaign.chart[zone].news => {
                    TOWN_IS_WORTH * toward(side)
                }
                _ => 0,
            };
            let PerSide { player, enemy } = chapter.losses();
            let swing = i64::from(enemy) - i64::from(player)
                + chapter.events().map(gain).sum::<i64>()
                + BATTLE_IS_WORTH * (won - lost);
            Weight {
                has_fighting: chapter.has_a_clash() || won + lost > 0,
                cost: player.saturating_add(enemy),
                swing,
            }
        };
        let weights: Vec<_> = self.chapters.iter().map(weight).collect();
        Phase::all(&weights, self.ending.and_then(|it| it.verdict.winner()))
    }

    /// Each change of the Government's policy that the story knows of, with its turn.
    pub fn policies(&self) -> Vec<(u16, Policy)> {
        let policy =
            |it: &Event| if let Event::Policy { policy, .. } = *it { Some(policy) } else { None };
        let all = self
            .chapters
            .iter()
            .flat_map(|it| it.events().filter_map(policy).map(|policy| (it.turn, policy)));
        let mut policies: Vec<_> = all.collect();
        policies.dedup_by_key(|it| it.1);
        policies
    }
}

impl Chapter {
    fn new(turn: u16, first_step: u32, closing: Theatre) -> Chapter {
        Chapter { turn, first_step, lines: Vec::new(), battles: Vec::new(), closing }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.lines.iter().filter_map(Line::event)
    }

    /// Those that were done in the open, which leaves out the marches of the Government's garrisons.
    pub fn deeds(&self) -> impl Iterator<Item = &Event> {
        self.lines.iter().filter(|line| !line.secret).filter_map(Line::event)
    }

    pub fn has_a_clash(&self) -> bool {
        self.events().any(|it| {
            matches!(
                it,
                Event::Engaged { .. }
                    | Event::Lost { by: Loss::Overrun, .. }
                    | Event::Board(Change::Met(true))
            )
        })
    }

    /// Whether a force that marches in it is one that fights, or overruns another.
    pub fn fights(&self, force: Banner) -> bool {
        let is_it = |it: Banner| (it.side, it.leader) == (force.side, force.leader);
        let clashes_at = |zone| {
            self.events().any(|it| match *it {
                Event::Engaged { defender: force, .. }
                | Event::Lost { force, by: Loss::Overrun, .. } => force.zone == zone,
                _ => false,
            })
        };
        let mut marches = self.deeds().filter_map(Event::march).filter(|it| is_it(it.0));
        marches.any(|(it, path)| {
            (it.leader.is_some() || it.zone == force.zone)
                && path.iter().any(|&zone| clashes_at(zone))
        })
    }

    /// The strength that each side lost in it.
    pub fn losses(&self) -> PerSide<u32> {
        let lost = |side, event: &Event| match *event {
            Event::Lost { force, strength, .. } if force.side == side => strength,
            _ => 0,
        };
        PerSide::new(|side| self.events().map(|it| lost(side, it)).fold(0, u32::saturating_add))
    }
}

impl Theatre {
    /// The truth if it `is_whole`, and otherwise the Government's forces as they were last reported.
    pub fn of(state: &State, is_whole: bool) -> Theatre {
        let theirs = state.forces[GOVERNMENT].iter().map(|it| it.banner(GOVERNMENT));
        match is_whole {
            true => Theatre::with(&state.open, &state.forces[REBEL], theirs),
            false => Theatre::reported(&state.open, &state.forces[REBEL]),
        }
    }

    pub fn reported(open: &Open, ours: &[Force]) -> Theatre {
        Theatre::with(open, ours, open.reports.iter().map(|it| it.banner()))
    }

    fn with(open: &Open, ours: &[Force], theirs: impl Iterator<Item = Banner>) -> Theatre {
        let mut theatre = Theatre { forces: Vec::new(), held: open.held.clone() };
        ours.iter().map(|it| it.banner(REBEL)).chain(theirs).for_each(|force| theatre.put(force));
        theatre
    }

    fn take_back(&mut self, event: &Event) {
        if let Some((force, path)) = event.march() {
            self.take(Banner { zone: path.last().copied().unwrap_or(force.zone), ..force });
            self.put(force);
        }
        match *event {
            Event::Lost { force, strength, by } if by.is_in_the_field() => {
                self.put(Banner { strength, ..force })
            }
            Event::Raised { side, zone, troops } => {
                self.take(Banner { side, leader: None, zone, strength: troops.strength() })
            }
            Event::Taken { side, zone } => self.held[zone.index()] = side != REBEL,
            _ => {}
        }
    }

    /// A side's forces in one zone are shown as one.
    fn put(&mut self, force: Banner) {
        match self.forces.iter_mut().find(|it| (it.side, it.zone) == (force.side, force.zone)) {
            Some(there) => {
                there.strength = there.strength.saturating_add(force.strength);
                there.leader = there.leader.into_iter().chain(force.leader).min();
            }
            None => self.forces.extend((force.strength > 0).then_some(force)),
        }
    }

    fn take(&mut self, force: Banner) {
        for there in
            self.forces.iter_mut().filter(|it| (it.side, it.zone) == (force.side, force.zone))
        {
            there.strength = there.strength.saturating_sub(force.strength);
            there.leader = there.leader.filter(|&it| Some(it) != force.leader);
        }
        self.forces.retain(|it| it.strength > 0);
    }
}

impl Loss {
    fn is_in_the_field(self) -> bool {
        !matches!(self, Loss::Garrison | Loss::Scouts)
    }
}

impl Event {
    /// The force that it moves, at the zone that it leaves, and the zones that it then passes.
    pub fn march(&self) -> Option<(Banner, &[ZoneId])> {
        match self {
            Event::Marched { force, path, .. } => Some((*force, path)),
            Event::Sailed { force, to } | Event::Withdrew { force, to } => {
                Some((*force, std::slice::from_ref(to)))
            }
            _ => None,
        }
    }

    /// The side that one of its dice was thrown for, if it was for either.
    pub fn thrower(&self, campaign: &Campaign, die: usize) -> Option<Side> {
        match *self {
            Event::Contested { .. } => Some(if die.is_multiple_of(2) { REBEL } else { GOVERNMENT }),
            Event::Tested { subject, .. } => Some(match subject {
                Subject::Weather(side, _) => side,
                Subject::Activation(force)
                | Subject::Independence(force)
                | Subject::Interception(force, _)
                | Subject::Evasion(force)
                | Subject::Siege(force)
                | Subject::Attrition(force) => force.side,
                Subject::Escape(leader) => campaign[leader].side,
                Subject::Intelligence | Subject::Intervention => REBEL,
                Subject::Review | Subject::Militia | Subject::Patrol(_) => GOVERNMENT,
            }),
            Event::Policy { .. } | Event::Moves { .. } => Some(GOVERNMENT),
            Event::Raised { side, .. } => Some(side),
            Event::Lost { force, .. } | Event::Ordered { force, .. } => Some(force.side),
            _ => self.march().map(|(force, _)| force.side),
        }
    }
}
