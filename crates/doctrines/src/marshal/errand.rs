//! What an order does for the mission, for a reason that a player can be told in mid-game.
//!
//! It speaks only of goals that both sides know of, and never of a team that the plan has in hand.

use super::footing::Footing;
use crate::goals::Brief;
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::{Goal, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    /// It goes toward a place that is fought for.
    MakesFor(PlaceId, Garrison),
    Keeps(PlaceId),
    /// It attacks a team that stands in such a place.
    Clears(PlaceId),
    Leaves,
    /// It gets in the way of teams that are making for an exit, or attacks one.
    Bars,
    Stops(UnitId),
    /// It goes for a team whose loss would meet a goal, or keeps by one whose loss would cost one.
    Hunts(UnitId),
    Escorts(UnitId),
    /// With nothing else to fight for, it goes toward the other side.
    Closes,
}

/// Who is in a place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Garrison {
    None,
    Own,
    Opposing,
    /// In fog, to say would show whom the marshal has spotted.
    Untold,
}

impl Errand {
    pub(super) fn of(footing: &Footing, unit: UnitId, action: Action) -> Option<Errand> {
        let (view, brief) = (footing.view, footing.brief(unit));
        if let Some(target) = action.target() {
            return Errand::of_attack(view, target);
        }
        let here = view.place(unit)?;
        let moves = |place| footing.moves_for(brief, unit, place);
        let is_onward = matches!(action, Action::Move(to) if moves(to) < moves(here));
        let stays = action == Action::Hold || action == Action::TakeCover(here);
        let prize = if brief == Brief::Objective { view.scenario.objective } else { brief.place() };
        match brief {
            Brief::Leave(_) if is_onward || action == Action::Exit => {
                is_running(view, unit).then_some(Errand::Leaves)
            }
            Brief::Block(_) if is_onward || (stays && moves(here) == 0) => {
                view.foes().any(|it| is_running(view, it.unit)).then_some(Errand::Bars)
            }
            Brief::Attack(foe) if is_onward => {
                Errand::of_attack(view, foe).filter(|it| !matches!(it, Errand::Clears(_)))
            }
            Brief::Foes if is_onward && !view.scenario.lists_goals() => Some(Errand::Closes),
            Brief::Escort(ward) if is_onward => {
                is_named(view, ward).then_some(Errand::Escorts(ward))
            }
            _ => match prize.filter(|&it| is_a_prize(view, it))? {
                place if stays && place == here => Some(Errand::Keeps(place)),
                place => is_onward.then(|| Errand::MakesFor(place, Garrison::of(view, place))),
            },
        }
    }

    fn of_attack(view: SideView, target: UnitId) -> Option<Errand> {
        match view.last_seen(target)? {
            _ if is_running(view, target) => Some(Errand::Stops(target)),
            _ if is_named(view, target) || view.team(target).commands() => {
                Some(Errand::Hunts(target))
            }
            place => is_a_prize(view, place).then_some(Errand::Clears(place)),
        }
    }
}

impl Garrison {
    fn of(view: SideView, place: PlaceId) -> Garrison {
        match () {
            _ if view.has_secret_sightings() || view.scenario.hidden.is_on() => Garrison::Untold,
            _ if view.foes().any(|it| it.place == place) => Garrison::Opposing,
            _ if view.fighters().any(|it| it.place == place) => Garrison::Own,
            _ => Garrison::None,
        }
    }
}

fn open_goals<'a>(view: SideView<'a>) -> impl Iterator<Item = &'a Goal> {
    view.goals().map(|it| it.1).filter(|it| !it.secret)
}

fn is_a_prize(view: SideView, place: PlaceId) -> bool {
    [view.scenario.objective, view.camp()].contains(&Some(place))
        || open_goals(view).any(|it| it.places().contains(&place))
}

fn is_named(view: SideView, unit: UnitId) -> bool {
    open_goals(view).any(|it| it.named().contains(&unit))
}

fn is_running(view: SideView, unit: UnitId) -> bool {
    let (roster, side): (_, Side) = (&view.scenario.roster, view.scenario.roster.side(unit));
    let mut exits =
        open_goals(view).filter(|it| it.side == side && matches!(it.task, Task::Exit { .. }));
    exits.any(|goal| goal.teams(roster).any(|it| it == unit))
}
