//! The battle as the marshal supposes it to be: what it knows, with a guess for all that it does not.

use super::character::USUAL_FORCE;
use crate::sandtable::{KnownSequence, Sandtable, Seed};
use foeman_kernel::field::{Contact, Intel, Posture, SideView, Unit, Whereabouts};
use foeman_model::forces::{PerUnit, Side, UnitId};
use foeman_model::ground::{PlaceId, PlaceSet, Point};

/// The most different guesses that an order is tried against.
const MOST_GUESSES: u64 = 8;

/// A sand table for each guess at every unit, by a marshal that has fought so many rounds. Of a large
/// force, only the teams that are nearest the `focus` take part.
pub(super) fn tables<'a>(
    view: SideView<'a>,
    sequence: KnownSequence,
    round: u16,
    focus: PlaceId,
    seed: Seed,
) -> impl Iterator<Item = Sandtable<'a>> {
    let mut others = view.scenario.roster.fighting(view.side.other()).map(UnitId::new);
    let is_in_doubt = others.any(|id| view.is_lost_to_sight(id));
    let hideouts = Hideouts::new(view, round);
    let guess = move |number| {
        let seed = seed.of(number);
        let mut units = PerUnit::new(&view.scenario.roster, |id| {
            hideouts.suppose(id, seed.of(id.index() as u64))
        });
        keep_nearest(view, view.map.ground[focus].centre, sequence.acting, &mut units);
        Sandtable::in_go(view, units, sequence)
    };
    (0..if is_in_doubt { MOST_GUESSES } else { 1 }).map(guess)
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

/// Leaves out all but the usual number of each side's teams. One that is `acting` stays. So do up to half
/// that number that the battle may hang on, however far off: generals, and those that a goal names.
pub(super) fn keep_nearest(
    view: SideView,
    focus: Point,
    acting: Option<UnitId>,
    units: &mut PerUnit<Unit>,
) {
    let is_named = |id| view.goals().any(|(_, goal)| goal.named().contains(&id));
    for side in [Side::Player, Side::Enemy] {
        let gap =
            |id: UnitId| Some((view.map.ground[units[id].place()?].centre.distance(focus), id));
        let mut teams: Vec<_> = view.scenario.roster.of(side).filter_map(gap).collect();
        if teams.len() <= USUAL_FORCE {
            continue;
        }
        teams.sort_unstable();
        let ids = teams.iter().map(|it| it.1);
        let generals = ids.clone().filter(|&it| view.team(it).commands());
        let vital: Vec<_> =
            generals.chain(ids.filter(|&it| is_named(it))).take(USUAL_FORCE / 2).collect();
        teams.sort_by_key(|&(_, id)| (Some(id) != acting, !vital.contains(&id)));
        teams[USUAL_FORCE..].iter().for_each(|&(_, id)| units[id].at = Whereabouts::Unfielded);
    }
}
