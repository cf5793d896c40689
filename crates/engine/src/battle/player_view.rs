//! All that a page or a terminal may know of a battle.
//!
//! It is built up field by field from the player's [`SideView`] and the orders that the player has
//! been given, and never by cutting secrets out of the state.

use super::{Action, Decision, Effect, Ending, Fallback, Intel, Mind, Nerve, Question, Report};
use super::{Scenario, SideView, State, Unit, Whereabouts};
use crate::dice::Die;
use crate::envelopment::Assignment;
use crate::forces::{Side, UnitId};
use crate::ground::{Lesson, Lie, PlaceId};
use crate::play::{Sitting, Tap, Waiting};

#[derive(Clone, Debug)]
pub struct PlayerView<'a> {
    pub scenario: &'a Scenario,
    pub lie: Lie<'a>,
    pub round: u16,
    pub last_round: Option<u16>,
    pub pieces: Vec<Piece>,
    /// What is asked, or none once the battle is over.
    pub question: Option<Question>,
    /// The die to throw, when the question is what a die is for.
    pub die: Option<Die>,
    pub choices: Vec<Tap<Scenario>>,
    pub extras: Vec<Tap<Scenario>>,
    pub cards: Vec<Card>,
    /// What the player has reported this turn.
    pub reports: &'a [Report],
    /// Enemy teams that the player has yet to put on the table.
    pub spotted: Vec<(UnitId, PlaceId)>,
    pub enemy_was_quiet: bool,
    pub own_dice: bool,
    pub ending: Option<Ending>,
}

/// A unit of either side, as far as the player knows it. An enemy team that has not been seen
/// counts as off the table, wherever it really is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub unit: UnitId,
    pub side: Side,
    pub at: Whereabouts,
    pub figures: u16,
    pub nerve: Nerve,
    pub sheltered: bool,
}

/// An order for the player to carry out.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub unit: UnitId,
    pub decision: Decision,
    pub fallback: Option<Fallback>,
    pub effect: Effect,
    /// False for a move that is not expected to reach its place this turn.
    pub should_arrive: bool,
    /// The player has taken [`Fallback::OtherWay`].
    pub other_way: bool,
    /// The line of sight that taking the fallback has ruled out, for as long as it is remembered.
    pub remembered: Option<Lesson>,
    /// The action that the player has just struck out.
    pub refused: Option<Action>,
}

/// The enemy's secrets: for the end of the game, or for a player who asks to see them.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    pub teams: Vec<(Piece, Assignment)>,
}

impl<'a> PlayerView<'a> {
    pub fn of(scenario: &'a Scenario, sitting: &'a Sitting<Scenario>) -> PlayerView<'a> {
        let state = sitting.state();
        let view = state.field.view(scenario, Side::Player);
        let (question, die) = match sitting.waiting() {
            Some(Waiting::Reply { question, .. }) => (Some(*question), None),
            Some(Waiting::Die { purpose, die }) => (Some(*purpose), Some(*die)),
            None => (None, None),
        };
        PlayerView {
            scenario,
            lie: view.lie,
            round: state.round,
            last_round: state.last_round,
            pieces: Piece::all(view).collect(),
            question,
            die,
            choices: sitting.choices(),
            extras: sitting.extras(scenario),
            cards: if question == Some(Question::Orders) { cards(scenario, state) } else { vec![] },
            reports: &state.reports,
            spotted: state
                .spotted
                .iter()
                .filter_map(|&it| Some((it, view.last_seen(it)?)))
                .collect(),
            enemy_was_quiet: state.enemy_was_quiet,
            own_dice: sitting.own_dice(),
            ending: state.ending(),
        }
    }

    pub fn piece(&self, unit: UnitId) -> Option<&Piece> {
        self.pieces.binary_search_by_key(&unit, |it| it.unit).ok().map(|found| &self.pieces[found])
    }

    pub fn place(&self, unit: UnitId) -> Option<PlaceId> {
        self.piece(unit)?.place()
    }

    pub fn card(&self, unit: UnitId) -> Option<&Card> {
        self.cards.iter().find(|card| card.unit == unit)
    }
}

fn cards(scenario: &Scenario, state: &State) -> Vec<Card> {
    let enemy = state.field.view(scenario, Side::Enemy);
    let shown = state.sheet.iter().filter(|order| order.is_shown(scenario, state));
    shown
        .map(|order| Card {
            unit: order.unit,
            decision: order.decision.clone(),
            fallback: order.fallback,
            effect: order.effect,
            should_arrive: order.should_arrive(enemy),
            other_way: order.other_way,
            remembered: order.sight_denied(enemy),
            refused: order.refused,
        })
        .collect()
}

impl Piece {
    pub fn place(&self) -> Option<PlaceId> {
        self.at.place()
    }

    pub fn is_shaken(&self) -> bool {
        self.nerve != Nerve::Steady
    }

    /// The player's units, and then the enemy's that the player knows of.
    pub(super) fn all(view: SideView) -> impl Iterator<Item = Piece> {
        let ours = view.units().map(move |(id, unit)| Piece::exactly(id, view.side, unit));
        let others = view.scenario.roster.of(view.side.other());
        ours.chain(others.filter_map(move |unit| Piece::as_known(view, unit)))
    }

    fn exactly(unit: UnitId, side: Side, truth: &Unit) -> Piece {
        let Unit { at, figures, nerve, sheltered, .. } = *truth;
        Piece { unit, side, at, figures, nerve, sheltered }
    }

    fn as_known(view: SideView, unit: UnitId) -> Option<Piece> {
        let listed = Piece::exactly(unit, view.side.other(), &Unit::new(view.team(unit)));
        Some(match view.intel(unit) {
            Intel::None => return None,
            Intel::Unseen => Piece { at: Whereabouts::OffTable, ..listed },
            Intel::Routed => Piece { at: Whereabouts::Routed, ..listed },
            Intel::Destroyed => Piece { at: Whereabouts::Destroyed, ..listed },
            Intel::Seen(seen) => Piece {
                at: Whereabouts::At(seen.place),
                figures: seen.figures,
                nerve: seen.nerve,
                sheltered: seen.sheltered,
                ..listed
            },
        })
    }
}

impl Reveal {
    pub fn of(scenario: &Scenario, sitting: &Sitting<Scenario>) -> Reveal {
        let State { field, mind: Mind::Envelopment(plan), .. } = sitting.state();
        let fielded = field
            .view(scenario, Side::Enemy)
            .units()
            .filter(|(_, unit)| !matches!(unit.at, Whereabouts::Unfielded | Whereabouts::Attached));
        let teams = fielded
            .map(|(id, unit)| (Piece::exactly(id, Side::Enemy, unit), plan.teams[id].clone()));
        Reveal { teams: teams.collect() }
    }
}
