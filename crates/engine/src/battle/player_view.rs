//! All that a page or a terminal may know of a battle.
//!
//! It is built up field by field from the player's [`SideView`] and the orders that the player has
//! been given, and never by cutting secrets out of the state.

use super::commands::{LeaderView, March, StaffView};
use super::hidden::{PointId, Scene, Status};
use super::initiative::Loss;
use super::order::Order;
use super::quick::{Leader, Posture};
use super::{Action, Decision, Effect, Ending, Fallback, Intel, Losses, Nerve, Question, Report};
use super::{Mind, Reckoning, Scenario, SideView, State, Unit, Whereabouts};
use crate::dice::Die;
use crate::envelopment::Assignment;
use crate::forces::{PerSide, Side, UnitId};
use crate::ground::{Lesson, Lie, PlaceId, Point};
use crate::marshal::Scheme;
use crate::opportunist::Aim;
use crate::play::{Sitting, Tap, Waiting};

#[derive(Clone, Debug)]
pub struct PlayerView<'a> {
    pub scenario: &'a Scenario,
    pub lie: Lie<'a>,
    /// What the player's side knows, from which the odds of its actions follow. When they run both,
    /// it is the side whose go it is.
    pub side: SideView<'a>,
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
    pub staff: StaffView,
    /// The side that has the initiative, and why the other lost it.
    pub initiative: Option<(Side, Option<Loss>)>,
    /// How each ambush point stands.
    pub points: Vec<Status>,
    /// What the hidden enemy is doing now.
    pub scene: Option<&'a Scene>,
    /// Enemy teams that have moved with no order shown, and blinds that have, from and to.
    pub shifted: Vec<(UnitId, PlaceId)>,
    pub patrols: &'a [(PointId, PointId)],
    /// S9: where each gate is now.
    pub gates: &'a [Point],
    pub ending: Option<Ending>,
    pub reckoning: Option<Reckoning>,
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
    /// The rest matter only on screen.
    pub pins: u8,
    pub posture: Posture,
    pub facing: Option<PlaceId>,
    pub leader: Leader,
    /// It is known not to be spotted. In fog, an enemy team like this was only last seen here.
    pub hidden: bool,
}

/// An order for the player to carry out.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub unit: UnitId,
    pub decision: Decision,
    pub fallback: Option<Fallback>,
    pub march: March,
    pub effect: Effect,
    /// False for a move that is not expected to reach its place this turn.
    pub should_arrive: bool,
    /// The player has taken [`Fallback::OtherWay`].
    pub other_way: bool,
    /// The quick rules have been thrown for it.
    pub settled: bool,
    /// The line of sight that taking the fallback has ruled out, for as long as it is remembered.
    pub remembered: Option<Lesson>,
    /// The action that the player has just struck out.
    pub refused: Option<Action>,
    /// It is known to have been carried out, so only Can't will change it.
    pub played: bool,
    /// The order that taking the fallback gives.
    pub instead: Option<Box<Card>>,
    /// The order that a correction changed.
    pub was: Option<Box<Card>>,
}

/// The enemy's secrets: for the end of the game, or for a player who asks to see them.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// Each with its part in the plan, if the enemy had one.
    pub teams: Vec<(Piece, Option<Assignment>)>,
    pub losses: PerSide<Losses>,
    pub leaders: Vec<LeaderView>,
    /// I15: the enemy's objective, and whether it has it.
    pub aim: Option<(Aim, bool)>,
    /// The marshal's plan, as it last stood.
    pub scheme: Option<Scheme>,
    /// The teams that are lying in wait, and where.
    pub lairs: Vec<(UnitId, PointId)>,
}

impl<'a> PlayerView<'a> {
    pub fn of(scenario: &'a Scenario, sitting: &'a Sitting<Scenario>) -> PlayerView<'a> {
        let state = sitting.state();
        let seat = state.phase.side().filter(|_| scenario.plays_both_sides());
        let view = state.field.view(scenario, seat.unwrap_or(Side::Player));
        let mut pieces: Vec<Piece> = Piece::all(view).collect();
        pieces.sort_by_key(|piece| piece.unit);
        let (question, die) = match sitting.waiting() {
            Some(Waiting::Reply { question, .. }) => (Some(*question), None),
            Some(Waiting::Die { purpose, die }) => (Some(*purpose), Some(*die)),
            None => (None, None),
        };
        let placed = |teams: &[UnitId]| {
            teams.iter().filter_map(|&it| Some((it, view.last_seen(it)?))).collect()
        };
        PlayerView {
            scenario,
            lie: view.lie,
            side: view,
            round: state.round,
            last_round: state.last_round,
            pieces,
            question,
            die,
            choices: sitting.choices(),
            extras: sitting.extras(scenario),
            cards: if question == Some(Question::Orders) { cards(scenario, state) } else { vec![] },
            reports: &state.reports,
            spotted: placed(&state.spotted),
            enemy_was_quiet: state.enemy_was_quiet,
            own_dice: sitting.own_dice(),
            staff: StaffView::of(state, view),
            initiative: state.possession.holder.map(|side| (side, state.possession.last_loss)),
            points: state.hiding.lairs.iter().map(|lair| lair.status).collect(),
            scene: state.hiding.scene.as_ref(),
            shifted: placed(&state.shifted),
            patrols: if scenario.is_on_screen() { &[] } else { &state.hiding.patrols },
            gates: &state.field.gates,
            ending: state.ending(),
            reckoning: Reckoning::of(scenario, state),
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
    shown.map(|order| Card::of(order, enemy)).collect()
}

impl Card {
    fn of(order: &Order, enemy: SideView) -> Card {
        let boxed = |other: Order| Box::new(Card::of(&other, enemy));
        Card {
            unit: order.unit,
            decision: order.decision.clone(),
            fallback: order.fallback,
            march: order.march.clone(),
            effect: order.effect,
            should_arrive: order.should_arrive(enemy),
            other_way: order.other_way,
            settled: order.settled,
            remembered: order.sight_denied(enemy),
            refused: order.refused,
            played: order.is_played(enemy),
            instead: order.fallen_back(enemy).map(boxed),
            was: order.restored(enemy).map(boxed),
        }
    }
}

impl Piece {
    pub fn place(&self) -> Option<PlaceId> {
        self.at.place()
    }

    pub fn is_shaken(&self) -> bool {
        self.nerve != Nerve::Steady
    }

    /// How many of the player's teams count toward the objective, and how many of the enemy's.
    pub(crate) fn count_by_objective(pieces: &[Piece], scenario: &Scenario) -> [usize; 2] {
        [Side::Player, Side::Enemy].map(|side| {
            let fighting = scenario.roster.fighting(side);
            let teams = pieces.iter().filter(|it| fighting.contains(&it.unit.index()));
            teams.filter_map(Piece::place).filter(|&at| scenario.is_by_objective(at)).count()
        })
    }

    /// The player's units, and then the enemy's that the player knows of.
    pub(super) fn all(view: SideView) -> impl Iterator<Item = Piece> {
        let ours = view.units().filter(|(_, unit)| unit.at.is_fielded()).map(move |(id, unit)| {
            Piece { hidden: view.is_hidden(id), ..Piece::exactly(id, view.side, unit) }
        });
        let others = view.scenario.roster.of(view.side.other());
        ours.chain(others.filter_map(move |unit| Piece::as_known(view, unit)))
    }

    fn exactly(unit: UnitId, side: Side, truth: &Unit) -> Piece {
        let Unit { at, figures, nerve, sheltered, pins, posture, facing, leader, .. } = *truth;
        Piece {
            unit,
            side,
            at,
            figures,
            nerve,
            sheltered,
            pins,
            posture,
            facing,
            leader,
            hidden: false,
        }
    }

    fn as_known(view: SideView, unit: UnitId) -> Option<Piece> {
        let listed = Piece::exactly(unit, view.side.other(), &Unit::new(view.team(unit)));
        Some(match view.intel(unit) {
            Intel::None => return None,
            Intel::Unseen => Piece { at: Whereabouts::OffTable, ..listed },
            Intel::Exited => Piece { at: Whereabouts::Exited, ..listed },
            Intel::Routed => Piece { at: Whereabouts::Routed, ..listed },
            Intel::Destroyed => Piece { at: Whereabouts::Destroyed, ..listed },
            Intel::Seen(seen) => Piece {
                at: Whereabouts::At(seen.place),
                figures: seen.figures,
                nerve: seen.nerve,
                sheltered: seen.sheltered,
                pins: seen.pins,
                posture: seen.posture,
                facing: seen.facing,
                leader: seen.leader,
                hidden: !seen.current,
                ..listed
            },
        })
    }
}

impl Reveal {
    pub fn of(scenario: &Scenario, state: &State) -> Reveal {
        let State { field, mind, hiding, .. } = state;
        let fielded = field.view(scenario, Side::Enemy).units().filter(|it| it.1.at.is_fielded());
        let part = |id| mind.as_ref().and_then(Mind::plan).map(|plan| plan.teams[id].clone());
        let teams = fielded.map(|(id, unit)| (Piece::exactly(id, Side::Enemy, unit), part(id)));
        Reveal {
            teams: teams.collect(),
            losses: PerSide::new(|side| match scenario.armies {
                Some(_) => field.points_lost(scenario, side),
                None => field.losses(scenario, side),
            }),
            leaders: LeaderView::all(scenario, state, true),
            aim: mind.as_ref().and_then(Mind::aim).map(|aim| (aim, aim.is_gained(scenario, field))),
            scheme: mind.as_ref().and_then(Mind::marshal).and_then(|it| it.scheme),
            lairs: scenario
                .hidden
                .all_points()
                .filter_map(|it| Some((hiding[it].team?, it)))
                .collect(),
        }
    }
}
