//! The battle as the marshal supposes it to be: what it knows, with a guess for all that it does not.

use super::character::USUAL_FORCE;
use crate::sandtable::Seed;
use foeman_kernel::field::{Contact, Intel, Posture, SideView, Unit, Whereabouts};
use foeman_model::forces::{PerUnit, Side, UnitId};
use foeman_model::ground::{PlaceId, PlaceSet, Point};

/// The most different guesses that an order is tried against.
const MOST_GUESSES: u64 = 8;

/// Guesses at every unit, for a marshal that has fought so many rounds. Of a large force, only the
/// teams that are nearest the `focus` take part.
pub(super) fn guesses(view: SideView, round: u16, focus: Point, seed: Seed) -> Vec<PerUnit<Unit>> {
    let mut others = view.scenario.roster.fighting(view.side.other()).map(UnitId::new);
    let is_in_doubt = others.any(|id| view.is_lost_to_sight(id));
    let hideouts = Hideouts::new(view, round);
    let guess = |number| {
        let seed = seed.of(number);
        let mut units = PerUnit::new(&view.scenario.roster, |id| {
            hideouts.suppose(id, seed.of(id.index() as u64))
        });
        keep_nearest(view, focus, &mut units);
        units
    };
    (0..if is_in_doubt { MOST_GUESSES } else { 1 }).map(guess).collect()
}

/// Where an opposing team could be without this side's knowing.
struct Hideouts<'a> {
    view: SideView<'a>,
    watched: PlaceSet,
    /// Those that one which has never been seen has had the time to get to.
    places: Vec<PlaceId>,
}

impl<'a> Hideouts<'a> {
    fn new(view: SideView<'a>, round: u16) -> Hideouts<'a> {
        let (ground, mut watched) = (view.map.ground, PlaceSet::default());
        for team in view.fighters() {
            watched |= view.scenario.plain_from(team.place);
            watched.insert(team.place);
            if !view.rules().spotting {
                watched |= ground.in_sight(team.place);
            }
        }
        let is_dug_in = view.scenario.defender() != view.side && view.side == Side::Player;
        let rows = (round / 3).max(is_dug_in.into()).min(2) as u8;
        let is_possible = |&it: &PlaceId| {
            view.sector(it).row() <= rows
                && !watched.contains(it)
                && !ground[it].terrain.is_hazard()
        };
        Hideouts { view, places: ground.places().filter(is_possible).collect(), watched }
    }

    fn suppose(&self, id: UnitId, seed: Seed) -> Unit {
        let (view, team) = (self.view, self.view.team(id));
        let absent = Unit::new(team);
        match (view.unit(id), view.intel(id)) {
            _ if team.is_medic() => absent,
            // Where nothing says who has acted, a sheet has an order for all.
            (Some(&unit), _) if !view.rules().postures => Unit { posture: Posture::Fresh, ..unit },
            (Some(&unit), _) => unit,
            (None, Intel::Seen(last)) if view.is_lost_to_sight(id) => {
                let ways = view.map.ways(last.place, team.mobility());
                let ways: Vec<_> = ways.filter(|&it| !self.watched.contains(it)).collect();
                let place = seed.pick(&ways).filter(|_| seed.of(0).below(2) == 0);
                Contact { place: place.unwrap_or(last.place), ..last }.as_unit(absent)
            }
            (None, Intel::Seen(contact)) => contact.as_unit(absent),
            (None, Intel::Awaited) => Unit { at: Whereabouts::Awaited, ..absent },
            // Where every place is shown, a team that is not seen has not come on.
            (None, Intel::Unseen)
                if view.scenario.shows_every_place() && view.comes_by_timetable(id) =>
            {
                let is_due =
                    view.scenario.knows_timetable(view.side, id) || view.returns_made(id) > 0;
                Unit {
                    at: if is_due { Whereabouts::OffTable } else { Whereabouts::Awaited },
                    ..absent
                }
            }
            (None, Intel::Unseen) => self
                .hideout(id, seed)
                .map_or(absent, |it| Unit { at: Whereabouts::At(it), ..absent }),
            (None, Intel::Routed | Intel::Destroyed) => {
                Unit { at: Whereabouts::Destroyed, ..absent }
            }
            (None, Intel::Exited) => Unit { at: Whereabouts::Exited, ..absent },
            (None, Intel::None) => absent,
        }
    }

    /// Of two places at random, the nearer to what the battle is about.
    fn hideout(&self, id: UnitId, seed: Seed) -> Option<PlaceId> {
        let (view, ground) = (self.view, self.view.map.ground);
        let fits = |&it: &PlaceId| ground[it].admits(view.team(id).mobility());
        let prize = view.scenario.objective.or(view.camp());
        let drawn = (0..8).filter_map(|draw| seed.of(draw).pick(&self.places)).filter(fits);
        drawn.take(2).min_by_key(|&it| prize.map(|prize| ground.distance(it, prize)))
    }
}

/// Leaves out all but the usual number of each side's teams. A general stays, however far off,
/// since the battle may hang on him. So does a team that a goal names.
pub(super) fn keep_nearest(view: SideView, focus: Point, units: &mut PerUnit<Unit>) {
    let gap = |id: UnitId| {
        let distance = view.map.ground[units[id].place()?].centre.distance(focus);
        let is_named = view.goals().any(|(_, goal)| goal.named().contains(&id));
        Some(((!view.team(id).commands() && !is_named, distance), id))
    };
    let left_out = [Side::Player, Side::Enemy].map(|side| {
        let mut gaps: Vec<_> = view.scenario.roster.of(side).filter_map(gap).collect();
        gaps.sort_unstable();
        gaps.into_iter().skip(USUAL_FORCE)
    });
    for (_, id) in left_out.into_iter().flatten() {
        units[id].at = Whereabouts::Unfielded;
    }
}
