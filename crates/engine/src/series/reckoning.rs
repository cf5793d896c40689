//! What follows a battle: recovery, experience, honours and replacements.

use super::{
    Event, Fate, Fought, MemberId, Outcome, Question, Sequel, Series, Standing, Table, promoted,
};
use crate::dice::D6;
use crate::forces::{PerSide, Quality, Side};
use crate::keyword::Keyword;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

pub(super) struct Reckoning<'a, R> {
    pub series: &'a Series,
    pub standing: &'a mut Standing,
    pub referee: &'a mut R,
}

impl<R: RefereeOf<Series>> Reckoning<'_, R> {
    pub fn of(&mut self, outcome: &Outcome) -> Ruling<()> {
        let (series, winner) = (self.series, outcome.verdict.winner());
        let fought = self.fought(outcome);
        let (number, title) = (self.standing.fought.len() as u16 + 1, outcome.title.clone());
        self.referee.tell(Event::Decided { number, title, verdict: outcome.verdict });
        self.standing.fought.push(fought.clone());
        let honoured = winner.and_then(|side| self.honoured(side, outcome));
        for fate in &outcome.fates {
            let has_won = winner == Some(series[fate.member].side);
            self.recover(fate, has_won)?;
            self.gain_experience(fate, has_won);
        }
        if let Some(member) = honoured {
            self.standing[member].honours.push(number - 1);
            self.referee.tell(Event::Honoured { member, battle: outcome.title.clone() });
        }
        Side::ALL.iter().for_each(|&side| self.replace(side, fought.fielded[side]));
        let next = Sequel::to(&fought, series.battles.has_a_river());
        self.standing.next = Some(next);
        if self.standing.decision(series).is_none() {
            self.referee.tell(Event::Next(next));
        }
        Ok(())
    }

    fn lost(&self, fate: &Fate) -> u16 {
        self.standing[fate.member].strength.saturating_sub(fate.left)
    }

    fn fought(&self, outcome: &Outcome) -> Fought {
        let sum = |of: &dyn Fn(&Fate) -> u16| {
            let fates =
                |side| outcome.fates.iter().filter(move |it| self.series[it.member].side == side);
            PerSide::new(|side| fates(side).map(|it| u32::from(of(it))).sum())
        };
        Fought {
            title: outcome.title.clone(),
            situation: outcome.situation,
            reason: self.standing.next.map(|it| it.reason),
            verdict: outcome.verdict,
            fielded: sum(&|it| self.standing[it.member].strength),
            casualties: sum(&|it| self.lost(it)),
        }
    }

    /// The winner's unit that stood, did what its side came to do if any did, and paid most for it.
    fn honoured(&self, side: Side, outcome: &Outcome) -> Option<MemberId> {
        let is_eligible = |it: &&Fate| {
            let member = &self.series[it.member];
            member.side == side && !member.is_baggage && it.stood
        };
        let merit = |it: &&Fate| {
            (it.excelled, 100 * u32::from(self.lost(it)) / u32::from(self.series[it.member].full))
        };
        outcome.fates.iter().filter(is_eligible).max_by_key(merit).map(|it| it.member)
    }

    /// A d6 says how much of its loss comes back: +1 for the winner, −1 if it was wiped out, and the enemy's general's rating.
    fn recover(&mut self, fate: &Fate, has_won: bool) -> Ruling<()> {
        let (member, lost, side) = (fate.member, self.lost(fate), self.series[fate.member].side);
        if lost == 0 {
            return Ok(());
        }
        let general = if side == Side::Enemy { self.standing.general.bonus() } else { 0 };
        let modifier = (i32::from(has_won) - i32::from(fate.left == 0) + general) as i8;
        let face = self.referee.open(Question::Recovery { member, lost, modifier }).face(D6)?;
        let back = self.standing.tables.share(Table::recovery(face, modifier), lost.into()) as u16;
        let (left, battle) = (fate.left + back, self.standing.fought.len() as u16 - 1);
        self.standing[member].strength = left;
        self.standing[member].fell.extend((left == 0).then_some(battle));
        self.standing.accounts[side].lost += u32::from(lost - back);
        self.referee.tell(Event::Recovered { member, lost, back, left, modifier });
        Ok(())
    }

    /// A unit that stood gains one, or two if it won.
    fn gain_experience(&mut self, fate: &Fate, has_won: bool) {
        let (member, needed) = (fate.member, self.standing.tables[Table::Promotion]);
        let unit = &mut self.standing[member];
        unit.battles = unit.battles.saturating_add(fate.fought.into());
        let Some(to) =
            promoted(unit.quality).filter(|_| fate.stood && !self.series[member].is_baggage)
        else {
            return;
        };
        unit.experience = unit.experience.saturating_add(1 + u16::from(has_won));
        if unit.experience >= needed {
            (unit.quality, unit.experience) = (to, 0);
            self.referee.tell(Event::Promoted { member, to });
        }
    }

    /// Each goes to whichever unit is weakest for its size. Only when all are full is one that was struck off raised again, as green.
    fn replace(&mut self, side: Side, fielded: u32) {
        let (series, reserve) = (self.series, self.standing.reserve(self.series));
        let table =
            if side == Side::Player { Table::Replacements } else { Table::EnemyReplacements };
        let due = self.standing.tables.share(table, fielded);
        let before: Vec<u16> = self.standing.units.iter().map(|it| it.strength).collect();
        for _ in 0..if side == Side::Enemy { due.min(reserve) } else { due } {
            let strength = |it: MemberId| u32::from(self.standing[it].strength);
            let short = series.army(side).filter(|&it| strength(it) < series[it].full.into());
            let need = |&it: &MemberId| {
                (
                    strength(it) == 0,
                    series[it].is_baggage,
                    1000 * strength(it) / u32::from(series[it].full),
                )
            };
            let Some(member) = short.min_by_key(need) else { break };
            self.standing[member].strength += 1;
            self.standing.accounts[side].replaced += 1;
        }
        for member in series.army(side) {
            let (unit, had) = (&mut self.standing[member], before[member.index()]);
            let (by, is_raised) = (unit.strength - had, had == 0);
            if by > 0 && is_raised {
                (unit.quality, unit.experience) = (Quality::Green, 0);
            }
            if by > 0 {
                self.referee.tell(Event::Replaced { member, by, is_raised });
            }
        }
        if side == Side::Enemy && reserve > 0 && self.standing.reserve(series) == 0 {
            self.referee.tell(Event::ReserveSpent);
        }
    }
}
