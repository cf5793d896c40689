//! Chooses a plan, by playing the battle out under each that is open to the marshal.

use super::character::USUAL_FORCE;
use super::guess::guesses;
use super::plan::{Round, Scheme, Task, prize};
use super::search::{Course, Search, rank};
use super::{Bearings, Character, Gain, Gains, Temperament};
use crate::sandtable::{Sandtable, Seed};
use foeman_kernel::field::{SideView, Unit, Whereabouts};
use foeman_model::forces::{PerUnit, UnitId};
use foeman_model::ground::PlaceId;

/// A plan is played out for no more rounds than this.
const HORIZON: u16 = 8;
/// A plan gets as much thought as this many sheets of orders.
const SHEETS: u32 = 2;
/// By how much, of a won battle's 1,000, a new plan must better the one in hand.
const RELUCTANCE: i32 = 200;
/// The most that luck adds to a plan, so that the same table does not always bring the same one.
const JITTER: usize = 100;

pub(super) struct Council<'a> {
    pub view: SideView<'a>,
    pub character: Character,
    pub round: Round,
    pub seed: Seed,
    /// Where teams that are not on the table yet will start.
    pub placings: &'a [(UnitId, PlaceId)],
}

impl Council<'_> {
    /// The best plan. It is the one `in_hand`, if there is one, unless another is clearly better.
    pub fn choose(
        &self,
        in_hand: Option<(Scheme, PerUnit<Task>)>,
    ) -> Option<(Scheme, PerUnit<Task>)> {
        let Council { view, character, round, seed, .. } = *self;
        let place =
            |id| view.place(id).or(self.placings.iter().find(|it| it.0 == id).map(|it| it.1));
        let others = Scheme::open_to(view)
            .into_iter()
            .filter(|&it| in_hand.as_ref().is_none_or(|held| held.0 != it));
        let mut plans: Vec<_> = others
            .map(|it| (it, it.tasks(view, round, place), leaning(character.temperament, it)))
            .collect();
        // With too few teams to detach any, every scheme is the plain one.
        plans.retain(|(scheme, tasks, _)| {
            matches!(scheme, Scheme::Thrust | Scheme::Stand | Scheme::Direct)
                || tasks.0.iter().any(|it| it.station_in(round.number).is_some())
        });
        plans.extend(in_hand.map(|(scheme, tasks)| (scheme, tasks, RELUCTANCE + JITTER as i32)));
        let bearings: Vec<_> =
            plans.iter().map(|it| Bearings::new(view, &it.1.0, round.number)).collect();
        let course = |(index, plan): (usize, &(_, _, i32))| {
            let mut prior = Gains::default();
            prior[Gain::Plan] = plan.2;
            Course::new(index, prior, seed.of(index as u64).below(JITTER) as i64)
        };
        let (search, turns) = (self.search(), 2 * round.to_play.unwrap_or(HORIZON).min(HORIZON));
        let budget = SHEETS * character.difficulty.budget();
        let ranked =
            rank(plans.iter().enumerate().map(course).collect(), budget, |&index, number| {
                search.trial(&bearings[index], number, |trial| trial.play(turns))
            });
        drop(bearings);
        let (scheme, tasks, _) = plans.swap_remove(ranked.first()?.0);
        Some((scheme, tasks))
    }

    fn search(&self) -> Search<'_> {
        let Council { view, character, round, seed, .. } = *self;
        let set_out = |mut units: PerUnit<_>| {
            for &(id, place) in self.placings.iter().take(USUAL_FORCE) {
                let unit: &mut Unit = &mut units[id];
                unit.at = Whereabouts::At(place);
            }
            Sandtable::at_dawn(view, units, round.to_play)
        };
        let guesses = guesses(view, round.number, view.map.ground[prize(view)].centre, seed);
        Search::new(
            guesses.into_iter().map(set_out).collect(),
            view.side,
            character.temperament,
            seed,
        )
    }
}

/// What a temperament adds to a scheme.
fn leaning(temperament: Temperament, scheme: Scheme) -> i32 {
    match (temperament, scheme) {
        (Temperament::Cautious, Scheme::Refuse(_) | Scheme::Envelop(_) | Scheme::Stand) => 100,
        (Temperament::Rash, Scheme::Thrust | Scheme::Pincer | Scheme::Counterstroke(_)) => 100,
        _ => 0,
    }
}
