//! Moves far from the enemy, which the player need not report. This is ours.
//!
//! Foeman counts the goes in which it has heard nothing of such a unit. It asks where the unit is once so
//! many moves could have brought it within the enemy's reach. It goes by the player's own view alone.

use super::Desk;
use foeman_kernel::field::SideView;
use foeman_model::forces::UnitId;
use foeman_model::ground::Terrain;
use foeman_model::scenario::{Commander, Scenario};

/// Where anything is hidden or tested for, or a wizard picks on whoever is closest, no move is too far off to matter.
fn may_go_unreported(scenario: &Scenario) -> bool {
    let needs_every_move = scenario.fog || scenario.follows_journeys() || scenario.leaders.tests;
    let has_a_wizard =
        scenario.ground.hazards().iter().any(|&it| scenario.ground[it].terrain == Terrain::Wizard);
    !(needs_every_move || has_a_wizard || scenario.ground.is_bare() || scenario.plays_both_sides())
}

/// Whether one of the player's units is so far off that its next move can change no order.
pub fn is_far_off(view: SideView, unit: UnitId) -> bool {
    may_go_unreported(view.scenario) && view.place(unit).is_some() && !could_matter(view, unit, 1)
}

/// Whether so many moves could bring a unit to where it can be attacked, or would count for a goal.
fn could_matter(view: SideView, unit: UnitId, moves: u8) -> bool {
    let (scenario, ground, Some(here)) = (view.scenario, view.map.ground, view.place(unit)) else {
        return false;
    };
    let one_place =
        |from| ground.neighbours(from).iter().map(|&it| ground.distance(from, it)).max();
    let length = |from, given: Option<u16>| given.map(u32::from).or(one_place(from)).unwrap_or(0);
    let way = u32::from(moves) * length(here, view.team(unit).line.map(|it| it.stride.run))
        + ground.slack();
    let walks_and_fires = u16::from(scenario.book().move_and_fire);
    let is_threatened = view.foes().any(|foe| {
        let stride = view.team(foe.unit).line.map(|it| it.stride);
        let range = foe.range.saturating_add(walks_and_fires * stride.map_or(0, |it| it.moves));
        let reach = length(foe.place, stride.map(|it| it.charge)).max(range.into());
        ground.distance(here, foe.place) <= reach + way
    });
    // A strike needs only sight, and the envelopment turns on whoever it sees.
    let goes_by_sight =
        |foe| view.team(foe).strikes > 0 || scenario.enemy == Some(Commander::Envelopment);
    let within_the_way = || ground.places().filter(|&it| ground.distance(here, it) <= way);
    let mut watchers = view.foes().filter(|it| goes_by_sight(it.unit));
    let is_watched = watchers.any(|foe| within_the_way().any(|it| view.map.sees(foe.place, it)));
    let known = scenario.goals().iter().filter(|it| scenario.knows_goal(view.side, it));
    let to_take = view.camp().filter(|_| scenario.defender() != view.side);
    let mut sought = known
        .flat_map(|it| it.places().to_vec())
        .chain(scenario.objective)
        .chain(to_take)
        .chain(ground.hazards().iter().copied());
    is_threatened
        || is_watched
        || sought.any(|it| ground.distance(here, it) <= way + length(it, None))
}

impl Desk {
    /// The player's units whose places could now change an order, and may not be what Foeman thinks.
    pub fn doubts(&self, view: SideView) -> Vec<UnitId> {
        let doubted = self.unreported.iter().filter(|it| could_matter(view, it.0, it.1));
        doubted.map(|it| it.0).collect()
    }

    /// Counts the go that has ended against those who were in it, are far off, and have not said where they are.
    pub(super) fn count_unreported(&mut self, view: SideView, acting: &[UnitId]) {
        for &unit in acting {
            if self.reports.iter().any(|it| it.unit() == unit && it.tells_its_place()) {
                self.vouch_for(unit);
            } else if is_far_off(view, unit) {
                match self.unreported.iter_mut().find(|it| it.0 == unit) {
                    Some((_, goes)) => *goes = goes.saturating_add(1),
                    None => self.unreported.push((unit, 1)),
                }
            }
        }
    }

    pub(super) fn vouch_for(&mut self, unit: UnitId) {
        self.unreported.retain(|it| it.0 != unit);
    }
}
