//! L13: impetuous troops advance on the nearest foe, unless they were moved or held.

use super::Staff;
use crate::field::{Action, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;

/// What an impetuous team does when it is left to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advance {
    pub foe: UnitId,
    pub action: Action,
}

impl Staff {
    /// The active command's teams that will advance by themselves, as things stand.
    pub fn loose(&self, view: SideView) -> impl Iterator<Item = UnitId> {
        let command = self.testing(view.scenario).map(|activity| activity.command);
        let teams = command.into_iter().flat_map(|command| view.scenario.teams_of(command));
        teams.filter(move |&team| self.is_loose(view, team))
    }

    /// Where Foeman knows the ground, that is only if the team has somewhere to go.
    pub fn is_loose(&self, view: SideView, team: UnitId) -> bool {
        let (scenario, movement) = (view.scenario, self.parts[team].movement);
        let is_free = view.may_act(team)
            && view.unit(team).is_some_and(|it| it.place().is_some() && !it.is_shaken());
        let is_untended = view.team(team).impetuous && movement.passes == 0 && !movement.has_moved;
        is_untended
            && is_free
            && (scenario.is_mapless() || Advance::of(view, team, &view.actions(team)).is_some())
    }
}

impl Advance {
    /// A charge at the nearest foe that its side knows of, or else the move that gets nearest. Troops that
    /// are half-way to a place go on to it, if that is nearer at all.
    pub fn of(view: SideView, team: UnitId, legal: &[Action]) -> Option<Advance> {
        let here = view.place(team)?;
        let (foe, _) = view.nearest_foe(here)?;
        let there = view.last_seen(foe).filter(|&there| there != here)?;
        if legal.contains(&Action::Assault(foe)) {
            return Some(Advance { foe, action: Action::Assault(foe) });
        }
        let moves = view.map.moves_to(there, view.team(team).mobility());
        let gap = |place: PlaceId| (moves[place.index()], view.map.ground.distance(place, there));
        let ways = legal.iter().filter_map(|action| match *action {
            Action::Move(to) if gap(to).0 < gap(here).0 => Some(to),
            _ => None,
        });
        let march = view.unit(team).and_then(|it| it.march).map(|(to, _)| to);
        let to = ways.min_by_key(|&to| (Some(to) != march, gap(to)))?;
        Some(Advance { foe, action: Action::Move(to) })
    }
}
