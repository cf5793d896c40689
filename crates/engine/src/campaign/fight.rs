//! C4: a battle that is fought out within a campaign, and what the map takes from it.

use super::aftermath::{ESCAPES_FROM, Outcome};
use super::{Campaign, Event, Force, LeaderId, Play, Question, Reply, ZoneId};
use crate::battle::{self, Scenario, Venue, Whereabouts};
use crate::dice::Die;
use crate::fight;
use crate::forces::{PerSide, Side};
use crate::play::{Game, RefereeOf};
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub zone: ZoneId,
    pub scenario: Arc<Scenario>,
    pub state: Box<battle::State>,
    /// For each of its commands, the leader from the map, if it has one.
    pub leaders: Vec<Option<LeaderId>>,
}

impl Fight {
    pub fn is_over(&self) -> bool {
        self.scenario.is_over(&self.state)
    }

    pub(crate) fn audit(&self) -> Result<(), String> {
        self.scenario.audit(&self.state)
    }

    /// H12: each side loses the share of its strength that it lost here. Half of those who ran come back.
    fn outcome(&self, strengths: &PerSide<u32>) -> Outcome {
        let (scenario, state) = (&self.scenario, &self.state);
        let losses = |side| {
            let battle::Losses { lost, fielded } = state.world.field.losses(scenario, side);
            let routed = scenario
                .roster
                .teams(side)
                .filter(|&(id, _)| state.world.field.units[id].at == Whereabouts::Routed);
            let rallied: u32 = routed
                .map(|(id, team)| u32::from(team.strength(state.world.field.units[id].figures)))
                .sum();
            let (halves, whole) =
                (u64::from((2 * lost).saturating_sub(rallied)), u64::from(fielded.max(1)));
            ((u64::from(strengths[side]) * halves + whole) / (2 * whole)) as u32
        };
        let posts = state.world.staff.posts.iter().zip(&self.leaders);
        Outcome {
            winner: state.ending().and_then(|it| it.verdict.winner()),
            losses: PerSide::new(losses),
            fallen: posts.filter(|(post, _)| post.lost).filter_map(|(_, &leader)| leader).collect(),
        }
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// It is false if no table could be laid out, so that the battle must be settled at once.
    pub(super) fn begin_fight(
        &mut self,
        zone: ZoneId,
        attacker: Side,
        stacks: &PerSide<Force>,
        venue: Venue,
    ) -> Ruling<bool> {
        let seed = self.referee.secret().face(Die::with_sides(u16::MAX))?;
        let policy = self.state.cabinet.in_force;
        self.state.fight = self.campaign.battlefield(attacker, stacks, policy, venue, seed.into());
        match self.state.fight {
            Some(_) => self.referee.confide(Event::GroundThrown { zone, venue }),
            None => self.referee.tell(Event::NoGround(zone)),
        }
        Ok(self.state.fight.is_some())
    }

    /// One step of the battle or, when it is over, the return to the map.
    pub(super) fn fight_on(&mut self) -> Ruling<()> {
        let Some(fight) = &mut self.state.fight else { return Ok(()) };
        if !fight.is_over() {
            return fight::step::<Campaign>(&fight.scenario, &mut fight.state, self.referee);
        }
        let zone = fight.zone;
        self.ask(Question::Aftermath(zone), vec![Reply::Done])?;
        let strengths = PerSide::new(|side| self.state.strength_at(side, zone));
        let Some(fight) = self.state.fight.take() else { return Ok(()) };
        let mut outcome = fight.outcome(&strengths);
        // On screen a leader is lost to the battle by a wound or a rout, which he may well survive.
        if fight.scenario.venue == Venue::Screen {
            outcome.fallen = self.those_who_fall(&outcome.fallen, ESCAPES_FROM)?;
        }
        self.conclude(outcome)
    }
}
