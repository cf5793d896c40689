//! What came of the player's shooting, told by its target alone.

use super::Table;
use crate::dialogue::{Event, Referee, Reply, Report};
use foeman_kernel::course::{Driver, World};
use foeman_kernel::field::{Fighter, SideView};
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::{Commander, Scenario};
use std::collections::BTreeSet;

/// The envelopment turns on whoever shoots at it, fog lifts from a firer, and the other turn orders
/// go by who has acted or failed.
fn needs_the_firer(scenario: &Scenario, world: &World) -> bool {
    scenario.enemy == Some(Commander::Envelopment)
        || scenario.fog
        || scenario.follows_journeys()
        || world.sequence.tally(scenario).is_some()
}

/// Each result that some shot among `replies` could have, with no firer named.
pub(super) fn on_offer(scenario: &Scenario, world: &World, replies: &[Reply]) -> Vec<Reply> {
    let result = |reply: &Reply| match *reply {
        Reply::Report(Report::Fired { target, effect, .. }) => Some((target, effect)),
        _ => None,
    };
    let shots = replies.iter().filter(|_| !needs_the_firer(scenario, world)).filter_map(result);
    let results: BTreeSet<_> = shots.filter(|it| it.1 != Effect::None).collect();
    results.into_iter().map(|(target, effect)| Reply::Hit { target, effect }).collect()
}

impl<R: Referee> Table<'_, R> {
    pub(super) fn take_hit(&mut self, world: &mut World, target: UnitId, effect: Effect) {
        let scenario = self.scenario;
        let effect = self.desk.upshot(scenario, &world.field, target, effect);
        self.referee.tell(Event::Hit { target, effect });
        let view = world.field.view(scenario, scenario.roster.side(target).other());
        let from = likeliest_source(view, target).filter(|_| effect.harm().recoils);
        world.field.harm(scenario, target, effect);
        from.into_iter().for_each(|from| self.push_back(world, target, from));
        self.take_stock(world);
    }
}

/// The place that a target is taken to recoil from: that of the nearest who could fire on it.
fn likeliest_source(view: SideView, target: UnitId) -> Option<PlaceId> {
    let (on, armed) = (view.last_seen(target)?, view.fighters().filter(|it| it.range > 0));
    let rank = |it: &Fighter| {
        (it.markers.engaged, !view.covers(it, on), view.map.ground.distance(it.place, on))
    };
    armed.min_by_key(rank).map(|it| it.place)
}
