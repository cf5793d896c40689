//! What an attack can be expected to cost each of the two units in it.
//!
//! Like troops in a like state give the same answer wherever they stand, so each is kept.

use super::kept::{Kept, Key};
use super::worth::{expected_loss, expected_repulse};
use foeman_kernel::field::Fighter;
use foeman_kernel::rules::Combat;
use foeman_model::rulebook::{AttackKind, Case, Rulebook, Stats};
use foeman_model::scenario::Scenario;

/// Each is a loss, as `worth` measures it.
#[derive(Clone, Copy, Default)]
pub(super) struct Toll {
    pub target: i32,
    pub attacker: i32,
}

pub(super) struct Tolls<'a> {
    book: &'a Rulebook,
    /// For each unit, all that never changes of what it does and suffers.
    moulds: Vec<Key>,
    kept: Kept<Toll, 12>,
}

impl<'a> Tolls<'a> {
    pub fn new(scenario: &'a Scenario) -> Tolls<'a> {
        let mould = |unit| {
            let team = &scenario.roster[unit];
            let Stats { values, tags, hits } = team.stats();
            let facts = [tags, hits.into(), team.quality as u32, team.full_strength().into()];
            let flags = [team.is_baggage(), team.body.is_some()].map(u32::from);
            let facts = values.map(|it| it as u32).into_iter().chain(facts).chain(flags);
            facts.map(u64::from).fold(Key::default(), Key::with)
        };
        let moulds = scenario.roster.all().map(mould).collect();
        Tolls { book: scenario.book(), moulds, kept: Kept::default() }
    }

    #[inline]
    pub fn of(&self, kind: AttackKind, case: Case, by: &Fighter, on: &Fighter) -> Toll {
        let state = |it: &Fighter| {
            u64::from(u32::from_le_bytes([it.strength, it.pins, it.markers.disordered.into(), 0]))
        };
        // Only in a melee can the attacker be hurt.
        let attacker = if kind == AttackKind::Melee { state(by) } else { 0 };
        let key = self.moulds[by.unit.index()]
            .and(self.moulds[on.unit.index()])
            .with(u64::from(case.situation.conditions.bits()) << 8 | u64::from(case.situation.lost))
            .with((kind as u64) << 48 | attacker << 24 | state(on));
        self.kept.get(key, || {
            let combat = Combat::new(self.book, kind, case);
            Toll { target: expected_loss(&combat, on), attacker: expected_repulse(&combat, by, on) }
        })
    }
}
