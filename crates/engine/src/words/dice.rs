//! What each die of an event was thrown for, where its sentence does not say.

use super::rulebook::stage_name;
use super::{CampaignWords, Words};
use crate::battle::quick::{Combat, Deed, Feat};
use crate::battle::{Event, hidden};
use crate::dice::Thrown;
use crate::forces::{Side, UnitId};
use crate::rulebook::method::Pool;
use crate::rulebook::{AttackKind, Method};
use crate::{campaign, envelopment};

impl Words<'_> {
    /// As [`crate::play::Game::purposes`].
    pub fn purposes(self, event: &Event, dice: &[Thrown]) -> Vec<String> {
        let each =
            |purposes: &[&str]| purposes.iter().take(dice.len()).map(|&it| it.into()).collect();
        let (unit, feat) = match *event {
            Event::Did(Deed { unit, feat, .. }) | Event::Settled(Deed { unit, feat, .. }) => {
                (unit, feat)
            }
            Event::Envelopment(envelopment::Event::Assigned { .. }) => {
                return each(&["for the reserve", "for the column"]);
            }
            Event::Envelopment(envelopment::Event::Reacts { .. }) => {
                return each(&["to react", "to pursue"]);
            }
            Event::Hidden(hidden::Event::Drawn(_) | hidden::Event::LiesInWait { .. })
            | Event::Drawn(_) => {
                return vec!["to pick".into(); dice.len()];
            }
            _ => {
                let throwers = (0..dice.len()).map(|die| event.thrower(self.0, die, None));
                return by_sides(throwers, |side| self.name(side).object);
            }
        };
        let (kind, target, situation) = match feat {
            Feat::Shoots { volley, target, situation, .. } => (volley.kind(), target, situation),
            Feat::Fights { target, situation, .. } => (AttackKind::Melee, target, situation),
            _ => return Vec::new(),
        };
        self.of_an_attack(&self.combat(kind, unit, target, situation), [unit, target], dice)
    }

    fn of_an_attack(self, combat: &Combat, parties: [UnitId; 2], dice: &[Thrown]) -> Vec<String> {
        match &combat.book.attack(combat.kind).method {
            Method::Opposed(opposed) => {
                let party = |die| parties[die / usize::from(opposed.dice.count.max(1)) % 2];
                (0..dice.len()).map(|die| self.unit(party(die)).into()).collect()
            }
            Method::Pool(pool) => by_stages(pool, combat, dice),
            Method::Score(_) | Method::Table(_) => Vec::new(),
        }
    }
}

impl CampaignWords<'_> {
    /// As [`crate::play::Game::purposes`].
    pub fn purposes(self, event: &campaign::Event, dice: &[Thrown]) -> Vec<String> {
        let throwers = (0..dice.len()).map(|die| event.thrower(self.0, die));
        by_sides(throwers, |side| if side == campaign::REBEL { "you" } else { "the enemy" })
    }
}

/// Nothing, unless both sides threw. They throw one die each, and again for as long as they are level.
fn by_sides(
    throwers: impl Iterator<Item = Option<Side>>,
    name: impl Fn(Side) -> &'static str,
) -> Vec<String> {
    let sides: Vec<Side> = throwers.flatten().collect();
    let is_contest = sides.iter().any(|&it| it != sides[0]);
    let purpose = |(die, &side): (usize, &Side)| {
        let again = if die >= 2 && side == sides[0] { " after a tie" } else { "" };
        format!("for {}{again}", name(side))
    };
    sides.iter().enumerate().filter(|_| is_contest).map(purpose).collect()
}

/// Each stage throws again those dice that came through the last.
fn by_stages(pool: &Pool, combat: &Combat, dice: &[Thrown]) -> Vec<String> {
    let (mut purposes, mut left) = (Vec::new(), usize::from(combat.terms.dice));
    for (index, (stage, needs)) in pool.stages.iter().zip(combat.terms.needs).enumerate() {
        let thrown = dice.iter().skip(purposes.len()).take(left);
        purposes.extend(thrown.clone().map(|_| stage_name(pool, index).to_lowercase()));
        left = thrown.filter(|it| (it.face >= needs.into()) != stage.save).count();
    }
    purposes
}
