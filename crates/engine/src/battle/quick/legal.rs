//! Q1: everything that a team may do with its action on screen.

use super::Fighter;
use crate::battle::{Action, Actions, Contact, SideView, Unit};
use crate::forces::{Role, UnitId};
use crate::ground::{Cover, PlaceId, PlaceSet};
use foeman_model::scenario::Path;

/// Adds to the list for a team that is on the table.
pub fn add_actions(view: SideView, id: UnitId, unit: &Unit, actions: &mut Actions) {
    let Some(fighter) = Contact::of(unit).map(|it| view.fighter_from(id, it)) else { return };
    let (team, here) = (view.team(id), fighter.place);
    if fighter.pins > 0 {
        actions.push(Action::Recover);
    }
    if fighter.is_suppressed() {
        return;
    }
    // One pass over the other side finds the targets, the places that it holds, and who is hidden.
    let may_attack = !team.is_medic() && view.has_room_to_fight(&fighter);
    let (fog, mut held, mut worth_a_search) = (view.scenario.fog, PlaceSet::default(), false);
    for (target, contact) in view.contacts() {
        if contact.current || !fog {
            held.insert(contact.place);
        }
        if !contact.current {
            worth_a_search |= fog || view.lie.sees(here, contact.place);
        } else if may_attack {
            add_attacks(view, &fighter, target, contact.place, actions);
        }
    }
    if fighter.pins == 0 {
        add_moves(view, &fighter, &held, actions);
    }
    if team.is_medic() {
        actions.extend(view.treatment(here));
    } else if worth_a_search || (fog && view.has_lost_track()) {
        actions.push(Action::Spot);
    }
    if fighter.is_led {
        let in_touch = |there| view.lie.sees(here, there) || view.lie.ground.adjoins(here, there);
        view.add_commands(id, unit, in_touch, actions);
    }
    if team.role == Role::Command {
        view.add_succour(id, unit, actions);
    }
}

fn add_moves(view: SideView, fighter: &Fighter, held: &PlaceSet, actions: &mut Actions) {
    let (team, here) = (view.team(fighter.unit), fighter.place);
    if view.lie.cover(here) == Cover::Patchy && !fighter.protected && !team.is_medic() {
        actions.push(Action::TakeCover(here));
    }
    let paths = view.paths(fighter.unit, here);
    for &Path { to, via, to_cover } in paths.iter().filter(|path| !held.contains(path.to)) {
        match via {
            None => {
                actions.push(Action::Move(to));
                if to_cover && team.pace == 1 {
                    actions.push(Action::TakeCover(to));
                }
            }
            // The ways to one place are listed together.
            Some(via)
                if team.pace == 1
                    && !held.contains(via)
                    && actions.last() != Some(&Action::Move(to)) =>
            {
                actions.push(Action::Move(to));
            }
            Some(_) => {}
        }
    }
}

fn add_attacks(
    view: SideView,
    fighter: &Fighter,
    target: UnitId,
    at: PlaceId,
    actions: &mut Actions,
) {
    if view.covers(fighter, at) {
        actions.push(Action::Fire(target));
    }
    if fighter.pins == 0 && view.can_charge(fighter, at) {
        actions.push(Action::Assault(target));
    }
}

impl SideView<'_> {
    /// The places where the other side is known to stand now.
    pub fn held_places(self) -> PlaceSet {
        let known = self.contacts().filter(|(_, it)| it.current || !self.scenario.fog);
        known.map(|(_, contact)| contact.place).collect()
    }

    /// Q9: whether a place is next door, and one that the team could enter.
    pub fn can_charge(self, fighter: &Fighter, place: PlaceId) -> bool {
        let ground = self.lie.ground;
        ground.adjoins(fighter.place, place)
            && ground[place].going.admits(self.team(fighter.unit).mobility())
    }
}
