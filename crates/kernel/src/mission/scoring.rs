//! Keeps the ledger up: who last held each place that can be kept, and each round's points.

use super::{Event, Events};
use crate::field::Field;
use foeman_model::forces::Side;
use foeman_model::ground::PlaceSet;
use foeman_model::scenario::{Reward, Scenario, When};

/// Notes each such place that has changed hands.
#[inline]
pub fn note_keepers(scenario: &Scenario, field: &mut Field) -> Events {
    let kept = scenario.mission.goals.iter().filter(|it| it.keeps());
    if kept.clone().next().is_none() {
        return Events::new();
    }
    let places: PlaceSet = kept.clone().flat_map(|goal| goal.places()).copied().collect();
    let tenure = field.picture(scenario).tenure();
    let held = places.iter().filter_map(|place| Some((place, tenure.holder(place)?)));
    let taken: Vec<_> =
        held.filter(|&(place, side)| field.ledger.keeper(place) != Some(side)).collect();
    let note = |(place, side)| {
        field.ledger.note_keeper(place, side);
        let mut goals = kept.clone().filter(|goal| goal.places().contains(&place));
        (goals.any(|goal| scenario.knows_goal(Side::Player, goal)), Event::Takes { side, place })
    };
    taken.into_iter().map(note).collect()
}

/// Gives the points for a round that is over.
#[inline]
pub fn score_round(scenario: &Scenario, field: &mut Field) -> Events {
    score(scenario, field, None, 1)
}

/// Gives those for so many rounds, in which any `survivor` has the table to itself.
pub(super) fn score(
    scenario: &Scenario,
    field: &mut Field,
    survivor: Option<Side>,
    rounds: u16,
) -> Events {
    let mut events = Events::new();
    for (index, goal) in scenario.mission.goals.iter().enumerate() {
        let (Reward::Points(each), When::EachRound) = (goal.reward, goal.when) else { continue };
        let met = field.picture(scenario).with_survivor(survivor).standing(index, goal).met;
        let points = (u32::from(each) * u32::from(met)).saturating_mul(rounds.into());
        if points > 0 {
            field.ledger.score(index, points);
            let event = Event::Scores { goal: index as u16, points };
            events.push((scenario.knows_goal(Side::Player, goal), event));
        }
    }
    events
}
