//! A battle looked back on: its journal and its saved states, as rounds that can be told and drawn.
//!
//! Nothing here runs a rule. It reads what was recorded, so an old game's story never changes.

mod beat;
mod moment;
mod tableau;

use super::table::Order;
use super::{Action, Ending, Event, Reasons, Reckoning, Scenario, State};
use crate::forces::{Side, UnitId};
use crate::play::{Happening, Line};

pub use beat::{Assault, Beat, Gait, Incident, Trace};
pub use moment::Moment;
pub use tableau::Tableau;

/// A battle's rounds so far. Unless it `is_whole`, it has only what the player knew.
#[derive(Clone, Debug)]
pub struct Story {
    pub is_whole: bool,
    /// The first is the set-up.
    pub rounds: Vec<Round>,
    pub ending: Option<Ending>,
    pub reckoning: Option<Reckoning>,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub number: u16,
    /// The first step at which the game stood in this round, or had passed it.
    pub first_step: u32,
    pub lines: Vec<Line<Scenario>>,
    pub traces: Vec<Trace>,
    /// The enemy's orders that came with reasons.
    pub motives: Vec<(UnitId, Action, Reasons)>,
    /// How things stood when it ended or, for the last, now.
    pub closing: Tableau,
}

impl Story {
    pub fn new(scenario: &Scenario, is_whole: bool, first_step: u32) -> Story {
        let closing = Tableau::of(scenario, &State::new(scenario), is_whole);
        Story {
            is_whole,
            rounds: vec![Round::new(0, first_step, closing)],
            ending: None,
            reckoning: None,
        }
    }

    /// Adds one step: the state before it if there was one, its lines, and the state that it left.
    pub fn add(
        &mut self,
        scenario: &Scenario,
        step: u32,
        before: Option<&State>,
        lines: impl IntoIterator<Item = Line<Scenario>>,
        after: &State,
    ) {
        let lines: Vec<_> = lines.into_iter().filter(|it| self.is_whole || !it.secret).collect();
        let truth = Tableau::of(scenario, after, self.is_whole);
        let beats = Beat::all(&lines, before);
        for (index, line) in lines.into_iter().enumerate() {
            let Some(round) = self.rounds.last_mut() else { return };
            if let Happening::Event(Event::RoundBegins(number)) = line.what {
                let to_come: Vec<&Beat> = beats[index..].iter().flatten().collect();
                round.close(&truth, &to_come);
                let next = Round::new(number, step, round.closing.clone());
                self.rounds.push(next);
                continue;
            }
            for beat in &beats[index] {
                round.traces.extend(round.closing.follow(scenario, beat, line.secret));
            }
            round.motives.extend(motive(scenario, &line, before));
            round.lines.push(line);
        }
        if let Some(round) = self.rounds.last_mut() {
            round.close(&truth, &[]);
        }
        (self.ending, self.reckoning) = (after.ending(), Reckoning::of(scenario, after));
    }

    /// Whether it has the truth about the enemy's units.
    pub fn knows_all(&self, scenario: &Scenario) -> bool {
        self.is_whole || (!scenario.fog && scenario.hidden.is_off())
    }

    /// Whether a round is the one that is still being played.
    pub fn is_in_hand(&self, index: usize) -> bool {
        self.ending.is_none() && index + 1 == self.rounds.len()
    }

    /// How things stand now.
    pub fn latest(&self) -> &Tableau {
        &self.rounds[self.rounds.len() - 1].closing
    }
}

impl Round {
    fn new(number: u16, first_step: u32, closing: Tableau) -> Round {
        let (lines, traces, motives) = (Vec::new(), Vec::new(), Vec::new());
        Round { number, first_step, lines, traces, motives, closing }
    }

    /// A state is saved after each tap, and a round may end in the middle of one. So each unit is
    /// taken from that state, unless something that is still `to_come` changes it.
    fn close(&mut self, truth: &Tableau, to_come: &[&Beat]) {
        let mut closing = truth.clone();
        closing.pieces.retain_mut(|piece| {
            let is_ahead = to_come.iter().any(|beat| beat.changes(piece.unit));
            !is_ahead || self.closing.piece(piece.unit).map(|then| *piece = *then).is_some()
        });
        // In an older journal, a last casualty destroys a body with no line to say so.
        for piece in closing.pieces.iter().filter(|it| it.at.is_lost()) {
            if let Some(then) = self.closing.piece(piece.unit).filter(|it| !it.at.is_lost()) {
                Trace::add_loss(&mut self.traces, piece, then.place());
            }
        }
        self.closing = closing;
    }
}

/// On screen a deed carries its reasons. On the table they were on the sheet.
fn motive(
    scenario: &Scenario,
    line: &Line<Scenario>,
    before: Option<&State>,
) -> Option<(UnitId, Action, Reasons)> {
    let (unit, action, reasons) = match &line.what {
        Happening::Event(Event::Did(deed)) => (deed.unit, deed.action()?, deed.order.as_ref()?),
        &Happening::Event(Event::Acted { unit, action, .. }) => {
            let mut sheet = before?.desk()?.sheet.iter();
            let order = sheet.find(|it| (it.unit, it.decision.action) == (unit, action))?;
            (unit, action, &order.decision.reasons)
        }
        Happening::Event(Event::Settled(deed)) => {
            let is_its =
                |it: &&Order| it.unit == deed.unit && it.decision.action.target().is_some();
            let order = before?.desk()?.sheet.iter().find(is_its)?;
            (deed.unit, order.decision.action, &order.decision.reasons)
        }
        _ => return None,
    };
    let is_theirs = scenario.roster.side(unit) == Side::Enemy && !reasons.is_empty();
    is_theirs.then(|| (unit, action, reasons.clone()))
}
