//! The three columns' routes across the table, and who can travel them.

use crate::ground::Sector::{self, *};
use crate::ground::{Column, Lie, Mobility, PlaceId};

/// The sectors that a column passes through, from the enemy's edge.
pub fn route(column: Column) -> &'static [Sector] {
    match column {
        Column::Right => &[A7, A4, A1, A2],
        Column::Centre => &[A8, A5, A2],
        Column::Left => &[A9, A6, A3, A2],
    }
}

/// How many sectors of a route are behind a team. Off the route, it goes by the row it is in.
pub(super) fn legs_behind(column: Column, sector: Sector) -> u8 {
    let route = route(column);
    match route.iter().position(|&on_route| on_route == sector) {
        Some(leg) => leg as u8 + 1,
        None => (3 - sector.row()).min(route.len() as u8 - 1),
    }
}

/// E3: whether such a unit can get from the enemy's edge to the player's without leaving a column.
pub fn can_travel(lie: Lie, column: Column, mobility: Mobility) -> bool {
    let sector = |place| lie.ground.sector(place);
    through_places(lie, sector, column, mobility).into_iter().any(|it| sector(it).row() == 2)
}

/// The places in a column from which such a unit can go on down it to the far edge.
pub(super) fn through_places(
    lie: Lie,
    sector: impl Fn(PlaceId) -> Sector,
    column: Column,
    mobility: Mobility,
) -> Vec<PlaceId> {
    let usable = |it| sector(it).column() == column && lie.ground[it].going.admits(mobility);
    let is_far_end = |place| usable(place) && sector(place).row() == 0;
    let costs = lie.costs_to(is_far_end, mobility, |place| usable(place).then_some(1));
    lie.ground.places().filter(|&place| usable(place) && costs[place.index()].is_some()).collect()
}
