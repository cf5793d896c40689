//! L13: impetuous troops advance on the nearest foe, unless they were moved or held.

use super::{Reason, Staff};
use crate::battle::{self, Action, Decision, Free, SideView, Stance};
use crate::forces::{Gait, UnitId};
use crate::ground::{Going, PlaceId};
use smallvec::smallvec;

/// What an impetuous team does when it is left to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Advance {
    pub foe: UnitId,
    pub action: Action,
}

impl Staff {
    /// The active command's teams that will advance by themselves, as things stand.
    pub(super) fn loose(&self, view: SideView) -> impl Iterator<Item = UnitId> {
        let command = self.testing(view.scenario).map(|activity| activity.command);
        let teams = command.into_iter().flat_map(|command| view.scenario.teams_of(command));
        teams.filter(move |&team| self.is_loose(view, team))
    }

    /// Where Foeman knows the ground, that is only if the team has somewhere to go.
    pub(super) fn is_loose(&self, view: SideView, team: UnitId) -> bool {
        let (scenario, movement) = (view.scenario, self.parts[team].movement);
        let is_free = view.unit(team).is_some_and(|unit| {
            unit.place().is_some()
                && !unit.is_shaken()
                && (unit.is_fresh() || !scenario.is_on_screen())
        });
        let is_untended = view.team(team).impetuous && movement.passes == 0 && !movement.has_moved;
        is_untended
            && is_free
            && (scenario.is_mapless() || Advance::of(view, team, &view.actions(team)).is_some())
    }
}

impl Advance {
    /// A charge at the nearest foe that its side knows of, or else the move that gets nearest.
    pub fn of(view: SideView, team: UnitId, legal: &[Action]) -> Option<Advance> {
        let here = view.place(team)?;
        let (foe, _) = view.nearest_foe(here)?;
        let there = view.last_seen(foe).filter(|&there| there != here)?;
        if legal.contains(&Action::Assault(foe)) {
            return Some(Advance { foe, action: Action::Assault(foe) });
        }
        let moves = view.lie.moves_to(there, view.team(team).mobility());
        let gap = |place: PlaceId| (moves[place.index()], view.lie.ground.distance(place, there));
        let ways = legal.iter().filter_map(|action| match *action {
            Action::Move(to) if gap(to).0 < gap(here).0 => Some(to),
            _ => None,
        });
        Some(Advance { foe, action: Action::Move(ways.min_by_key(|&to| gap(to))?) })
    }

    pub fn decision(self) -> Decision {
        let reasons = smallvec![battle::Reason::Leader(Reason::Impetuous)];
        Decision { free: Free::new(), action: self.action, reasons }
    }

    /// Whether a leader should spend a test to stop it: it would lose the fight or be swamped, walk
    /// into a hazard, ride into bad going, or leave ground that it is there to defend. This is ours.
    pub fn is_folly(self, view: SideView, team: UnitId) -> bool {
        let (Some(own), Some(foe)) = (view.fighter(team), view.fighter(self.foe)) else {
            return false;
        };
        let (ground, to) = (view.lie.ground, self.action.destination().unwrap_or(foe.place));
        let is_rough = ground[to].going != Going::Good && own.profile.gait == Gait::Fast;
        if ground[to].terrain.is_hazard() || is_rough {
            return true;
        }
        if to != foe.place {
            return view.stance() == Stance::Defend;
        }
        let (wins, losses) = view.clash(&own, &foe).chances();
        wins < losses || view.is_outnumbered_at(to)
    }
}

/// Whether an action would bring a team to grips with a foe.
pub(super) fn closes_with(view: SideView, action: Action, foe: UnitId) -> bool {
    action == Action::Assault(foe)
        || action.destination().is_some_and(|to| Some(to) == view.last_seen(foe))
}
