//! What the player may put right between battles.

use super::{Cause, Correction, Event, MemberId, Reason, Sequel, Series, Standing, State, Table};
use crate::battle::Verdict;
use crate::forces::{Quality, Side};
use crate::keyword::Keyword;
use crate::leaders::Rating;
use crate::marshal::Temperament;
use crate::situation::{Kind, Situation};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Strength(MemberId, u16),
    Quality(MemberId, Quality),
    Experience(MemberId, u16),
    /// Gives a unit the honour of a battle, counted from 0, or takes that away.
    Honour {
        member: MemberId,
        battle: u16,
        is_given: bool,
    },
    Result(u16, Verdict),
    Next(Situation),
    Rating(Rating),
    Temperament(Temperament),
    Table(Table, u16),
}

impl State {
    /// There are none while a battle's losses are being thrown for.
    pub(crate) fn corrections(&self, series: &Series) -> Vec<Correction> {
        if self.unreckoned.is_some() {
            return Vec::new();
        }
        let changes =
            self.standing.changes(series).into_iter().filter(|&it| !self.standing.holds(it));
        changes.map(Correction::Change).chain([Correction::End]).collect()
    }
}

impl Standing {
    /// Those that hold already are among them.
    pub fn changes(&self, series: &Series) -> Vec<Change> {
        let (mut changes, battles) = (Vec::new(), 0..self.fought.len() as u16);
        for member in series.all() {
            let honour = |battle| Change::Honour {
                member,
                battle,
                is_given: !self[member].honours.contains(&battle),
            };
            changes.extend((0..=series[member].full).map(|it| Change::Strength(member, it)));
            changes.extend(Quality::ALL.iter().map(|&it| Change::Quality(member, it)));
            changes.extend(
                (0..self.tables[Table::Promotion]).map(|it| Change::Experience(member, it)),
            );
            changes.extend(battles.clone().map(honour));
        }
        changes.extend(
            battles
                .flat_map(|battle| Verdict::ALL.iter().map(move |&it| Change::Result(battle, it))),
        );
        let has_a_river = series.battles.has_a_river();
        for &kind in Kind::ALL.iter().filter(|&&it| has_a_river || it != Kind::Crossing) {
            let attackers = if kind == Kind::Meeting { &Side::ALL[..1] } else { Side::ALL };
            changes.extend(
                attackers.iter().map(|&attacker| Change::Next(Situation { kind, attacker })),
            );
        }
        changes.extend([Rating::AboveAverage, Rating::Average, Rating::Poor].map(Change::Rating));
        changes.extend(Temperament::ALL.iter().map(|&it| Change::Temperament(it)));
        changes.extend(
            Table::ALL
                .iter()
                .flat_map(|&table| table.range().map(move |it| Change::Table(table, it))),
        );
        changes
    }

    /// Whether it would change nothing.
    pub fn holds(&self, change: Change) -> bool {
        match change {
            Change::Strength(member, it) => self[member].strength == it,
            Change::Quality(member, it) => self[member].quality == it,
            Change::Experience(member, it) => self[member].experience == it,
            Change::Honour { member, battle, is_given } => {
                self[member].honours.contains(&battle) == is_given
            }
            Change::Result(battle, it) => {
                self.fought.get(usize::from(battle)).is_none_or(|was| was.verdict == it)
            }
            Change::Next(it) => self.next.is_some_and(|Sequel { situation, .. }| {
                situation == it || (situation.kind, it.kind) == (Kind::Meeting, Kind::Meeting)
            }),
            Change::Rating(it) => self.general.rating == it,
            Change::Temperament(it) => self.general.temperament == it,
            Change::Table(table, it) => self.tables[table] == it,
        }
    }

    /// A new result for the last battle chooses the next afresh. Its losses and honours stand.
    pub(crate) fn change(&mut self, series: &Series, change: Change) -> Vec<Event> {
        let mut events = vec![Event::Changed(change)];
        match change {
            Change::Strength(member, it) => {
                self.accounts[series[member].side].corrected +=
                    i32::from(it) - i32::from(self[member].strength);
                let (last, unit) = (self.fought.len().saturating_sub(1) as u16, &mut self[member]);
                if unit.strength == 0 || it == 0 {
                    unit.fell.retain(|&battle| battle != last);
                    unit.fell.extend((it == 0).then_some(last));
                }
                unit.strength = it;
            }
            Change::Quality(member, it) => self[member].quality = it,
            Change::Experience(member, it) => self[member].experience = it,
            Change::Honour { member, battle, is_given } => {
                let honours = &mut self[member].honours;
                honours.retain(|&it| it != battle);
                honours.extend(is_given.then_some(battle));
                honours.sort_unstable();
            }
            Change::Result(battle, it) => {
                self.fought[usize::from(battle)].verdict = it;
                if let [last] = &self.fought[battle.into()..] {
                    self.next = Some(Sequel::to(last, series.battles.has_a_river()));
                    events.extend(self.next.map(Event::Next));
                }
            }
            Change::Next(situation) => {
                self.next = Some(Sequel { situation, reason: Reason::Chosen })
            }
            Change::Rating(it) => self.general.rating = it,
            Change::Temperament(it) => self.general.temperament = it,
            Change::Table(table, it) => self.tables[table] = it,
        }
        events
    }

    pub(crate) fn end(&mut self) -> Event {
        Event::Ended(*self.ending.insert(self.by_the_score(Cause::Called)))
    }
}
