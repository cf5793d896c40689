//! The three columns' routes across the table.

use foeman_model::ground::Sector::*;
use foeman_model::ground::{Column, Sector};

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
