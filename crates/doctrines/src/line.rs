//! Keeping formed troops in a line. This is ours.

use foeman_kernel::field::{Fighter, SideView};
use foeman_model::ground::PlaceId;

/// A unit has two flanks to be covered.
const FLANKS: usize = 2;

/// How many of its flanks have a friend by them. It is 0 where troops are not formed.
#[inline]
pub(crate) fn neighbours(view: SideView, friends: &[Fighter], team: &Fighter) -> i32 {
    if !view.scenario.is_formed() {
        return 0;
    }
    let is_beside =
        |it: &&Fighter| it.unit != team.unit && view.map.ground.adjoins(it.place, team.place);
    friends.iter().filter(is_beside).take(FLANKS).count() as i32
}

/// Whether a place would leave formed troops out on their own, with no friend within two places of them,
/// and nearer to a foe than they are now.
pub(crate) fn is_out_on_a_limb<'a>(
    view: SideView,
    friends: impl Iterator<Item = &'a Fighter> + Clone,
    team: &Fighter,
    to: PlaceId,
) -> bool {
    let (ground, gap) = (view.map.ground, |place| view.nearest_foe(place).map(|it| it.1));
    let Some(grid) = ground.grid().filter(|_| view.scenario.is_formed()) else { return false };
    let near = 2 * u32::from(grid.spacing) + grid.slack();
    let has_company = |at| {
        friends.clone().any(|it| it.unit != team.unit && ground.distance(it.place, at) <= near)
    };
    has_company(team.place) && !has_company(to) && gap(to) < gap(team.place)
}
