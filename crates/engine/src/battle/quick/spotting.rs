//! Q4: what each side has spotted, on screen.

use crate::battle::{Contact, Event, Field, Intel, Scenario, State, Unit, Whereabouts};
use crate::forces::{Side, UnitId};
use crate::ground::{PlaceId, PlaceSet};
use crate::play::RefereeOf;

/// Brings both sides' knowledge up to date and, in fog, tells of the enemy teams that are found.
pub fn look_around(state: &mut State, scenario: &Scenario, referee: &mut impl RefereeOf<Scenario>) {
    look(&mut state.field, scenario, Side::Enemy, true, |_, _| {});
    look(&mut state.field, scenario, Side::Player, true, |unit, place| {
        if scenario.fog {
            state.enemy_was_quiet = false;
            referee.tell(Event::Spotted { unit, place });
        }
    });
}

/// Brings a side's knowledge up to date. A team stays spotted for as long as it is in sight. With
/// no fog, each side knows where the other's teams are, even those that it has not spotted.
pub fn look(
    field: &mut Field,
    scenario: &Scenario,
    side: Side,
    watching: bool,
    mut found: impl FnMut(UnitId, PlaceId),
) {
    let (mut plain, mut in_sight) = (PlaceSet::default(), PlaceSet::default());
    let watchers = if watching { &field.units.0[scenario.roster.fighting(side)] } else { &[] };
    for post in watchers.iter().filter_map(Unit::place) {
        plain |= scenario.plain_from(post);
        in_sight |= scenario.ground.in_sight(post);
    }
    let others = scenario.roster.span(side.other());
    let (units, intel) = (field.units.run(others.clone()), &mut field.intel[side].0[others]);
    for ((id, unit), intel) in units.zip(intel) {
        let was_spotted = intel.is_spotted();
        let is_spotted = |place| plain.contains(place) || (was_spotted && in_sight.contains(place));
        match (unit.at, &mut *intel) {
            // All else about a team that it can see is known already, from `Field::change`.
            (Whereabouts::At(place), Intel::Seen(last)) if last.place == place && was_spotted => {
                last.current = is_spotted(place);
            }
            (Whereabouts::At(place), _) if is_spotted(place) || !scenario.fog => {
                let current = is_spotted(place);
                *intel = Contact::of(unit)
                    .map_or(Intel::Unseen, |it| Intel::Seen(Contact { current, ..it }));
                if current && !was_spotted {
                    found(id, place);
                }
            }
            (Whereabouts::Routed, _) => *intel = Intel::Routed,
            (Whereabouts::Destroyed, _) => *intel = Intel::Destroyed,
            (Whereabouts::Exited, _) => *intel = Intel::Exited,
            (_, Intel::Seen(last)) if plain.contains(last.place) => *intel = Intel::Unseen,
            (_, Intel::Seen(last)) => last.current = false,
            _ => {}
        }
    }
}
