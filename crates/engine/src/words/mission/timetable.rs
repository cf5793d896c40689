//! When and where troops come on, in words.

use crate::battle::{Piece, PlayerView, Question, Whereabouts, mission};
use crate::forces::{Arrival, Side, UnitId};
use crate::words::sides::Party;
use crate::words::{Prompt, Words, list};

impl PlayerView<'_> {
    /// The timetable as far as the player may know it, with a line for each set of teams that come alike.
    pub fn timetable(&self) -> Vec<String> {
        let (words, mut lines) = (self.words(), Vec::<(Side, String, Vec<UnitId>)>::new());
        for piece in &self.pieces {
            let Some(terms) = words.timetable(piece.unit) else { continue };
            match lines.iter_mut().find(|it| (it.0, &it.1) == (piece.side, &terms)) {
                Some((.., teams)) => teams.push(piece.unit),
                None => lines.push((piece.side, terms, vec![piece.unit])),
            }
        }
        lines
            .into_iter()
            .map(|(_, terms, teams)| format!("{}: {terms}.", words.units(&teams)))
            .collect()
    }

    /// The player's own teams that may come on now, while it is their go.
    pub(in crate::words) fn arrivals_news(&self) -> Option<String> {
        let (words, mut lines) = (self.words(), Vec::<(String, Vec<UnitId>)>::new());
        self.question.filter(|it| matches!(it, Question::PlayerTurn | Question::Command))?;
        let is_acting =
            |unit| self.staff.active.is_none_or(|it| self.scenario.command_of(unit) == it);
        let due = self
            .side
            .teams()
            .filter(|&(id, _)| self.side.is_arriving(id) && self.side.may_act(id) && is_acting(id));
        for (unit, _) in due {
            let by = words.locations(self.scenario.entries(unit), Party::You);
            match lines.iter_mut().find(|it| it.0 == by) {
                Some((_, teams)) => teams.push(unit),
                None => lines.push((by, vec![unit])),
            }
        }
        let lines =
            lines.iter().map(|(by, teams)| format!("{} may come on {by}.", words.units(teams)));
        Some(lines.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
    }

    /// "due in round 5", for a piece that is known to be waiting to come on by its timetable.
    pub(in crate::words) fn when_due(&self, piece: &Piece) -> Option<String> {
        let arrives = self.scenario.roster[piece.unit].timetable.arrives;
        match piece.at {
            _ if self.ending.is_some() => None,
            Whereabouts::Awaited => Some(format!("due {}", self.words().arrival(arrives?))),
            _ if self.side.is_arriving(piece.unit) => Some("may come on".into()),
            Whereabouts::OffTable
                if !self.scenario.fog && self.side.comes_by_timetable(piece.unit) =>
            {
                Some("still to come".into())
            }
            _ => None,
        }
    }
}

impl Words<'_> {
    /// "due in round 5, by your edge", if a team has a timetable.
    pub fn timetable(self, unit: UnitId) -> Option<String> {
        let timetable = Some(&self.0.roster[unit].timetable).filter(|it| !it.is_empty())?;
        let is_known = self.0.knows_timetable(Side::Player, unit);
        let by = is_known.then(|| self.locations(self.0.entries(unit), Party::You));
        let due = timetable.arrives.map(|it| match is_known {
            true => format!("due {}", self.arrival(it)),
            false => "due at a time and place that are secret".into(),
        });
        let returns = match timetable.returns {
            0 => None,
            1 => Some("back once when lost".into()),
            2 => Some("back twice when lost".into()),
            times => Some(format!("back {times} times when lost")),
        };
        let when = list(due.into_iter().chain(returns));
        Some([when].into_iter().chain(by).collect::<Vec<_>>().join(", "))
    }

    /// "in round 5", "from round 2, on a 4 or more".
    fn arrival(self, Arrival { round, needs, one_by_one }: Arrival) -> String {
        let (period, in_a_round) = self.period();
        let first = format!(
            "{} {}",
            period.to_lowercase(),
            round.saturating_sub(1).saturating_mul(in_a_round).saturating_add(1)
        );
        let queue = self.termed(if one_by_one { ", one team at a time" } else { "" });
        match needs {
            None if !one_by_one => format!("in {first}"),
            None => format!("from {first}{queue}"),
            Some(6) => format!("from {first}{queue}, on a 6"),
            Some(needs) => format!("from {first}{queue}, on a {needs} or more"),
        }
    }

    pub(in crate::words) fn arrival_prompt(
        self,
        mission::Question::Arrival(unit): mission::Question,
    ) -> Prompt {
        let needs = self.0.roster[unit].timetable.arrives.and_then(|it| it.needs).unwrap_or(1);
        Prompt::new(
            self.whether(unit, "come on"),
            format!("Throw one die. It needs {needs} or more."),
        )
    }
}
