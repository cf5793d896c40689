//! An enemy order as the player is given it.

use super::March;
use crate::bar::Bar;
use crate::dialogue::Decision;
use crate::state::State;
use crate::table::{Course, Fallback, Order};
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::{Lesson, PlaceId};
use foeman_model::scenario::Scenario;

/// An order for the player to carry out.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub unit: UnitId,
    pub decision: Decision,
    pub fallback: Option<Fallback>,
    pub march: March,
    /// Its move, if that is measured.
    pub course: Option<Course>,
    /// The unit whose move it follows, if it is one of a formation.
    pub guide: Option<UnitId>,
    pub effect: Effect,
    pub repulse: Effect,
    /// The results that the player may give for its target, and for itself.
    pub results: [Vec<Effect>; 2],
    /// Its charge would take its target in the flank.
    pub outflanks: bool,
    /// False for a move that is not expected to reach its place this turn.
    pub should_arrive: bool,
    /// The player has taken [`Fallback::OtherWay`].
    pub other_way: bool,
    /// The quick rules have been thrown for it.
    pub settled: bool,
    /// The line of sight that taking the fallback has ruled out, for as long as it is remembered.
    pub remembered: Option<Lesson>,
    /// The places that it cannot see into in this go, whatever the ground says.
    pub unsighted: Vec<PlaceId>,
    /// The action that the player has just struck out.
    pub refused: Option<Action>,
    /// It is known to have been carried out, so only Can't will change it.
    pub played: bool,
    /// The order that taking the fallback gives.
    pub instead: Option<Box<Card>>,
    /// The order that a correction changed.
    pub was: Option<Box<Card>>,
}

impl Card {
    /// Those on the sheet that the player is shown.
    pub fn all(scenario: &Scenario, state: &State) -> Vec<Card> {
        let (field, sheet) =
            (&state.world.field, state.desk().into_iter().flat_map(|desk| &desk.sheet));
        let shown = sheet.filter(|order| order.is_shown(scenario, field));
        shown.map(|order| Card::of(order, field.view(scenario, Side::Enemy))).collect()
    }

    fn of(order: &Order, enemy: SideView) -> Card {
        let boxed = |other: Order| Box::new(Card::of(&other, enemy));
        let snagged = |mut instead: Order| {
            instead.bars.extend(Bar::likeliest(order.decision.action, enemy));
            instead
        };
        Card {
            unit: order.unit,
            decision: order.decision.clone(),
            fallback: order.fallback,
            march: order.march.clone(),
            course: order.course(enemy),
            guide: order.formation.as_ref().map(|it| it.guide),
            effect: order.effect,
            repulse: order.repulse,
            results: order.results(enemy),
            outflanks: order.outflanks(enemy),
            should_arrive: order.should_arrive(enemy),
            other_way: order.other_way,
            settled: order.settled,
            remembered: order.sight_denied(enemy),
            unsighted: order
                .bars
                .iter()
                .filter_map(|it| if let Bar::Sight(place) = *it { Some(place) } else { None })
                .collect(),
            refused: order.refused,
            played: order.is_played(enemy),
            instead: order.fallen_back(enemy).map(snagged).map(boxed),
            was: order.restored(enemy).map(boxed),
        }
    }
}
