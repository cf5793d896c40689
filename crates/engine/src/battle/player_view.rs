//! All that a page or a terminal may know of a battle.
//!
//! It is built up field by field from the player's [`SideView`] and the orders that the player has
//! been given, and never by cutting secrets out of the state.

use super::commands::StaffView;
use super::hidden::{PointId, Scene, Status};
use super::initiative::Loss;
use super::table::LastMove;
use super::{Card, Ending, Piece, Question, Reckoning, Report, Scenario, Scoreboard, SideView};
use crate::dice::Die;
use crate::forces::{Side, UnitId};
use crate::ground::{Map, Offset, PlaceId, Point};
use crate::play::{Sitting, Tap};

#[derive(Clone, Debug)]
pub struct PlayerView<'a> {
    pub scenario: &'a Scenario,
    pub map: Map<'a>,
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
    /// The move that each of their units made in its last go.
    pub last_moves: &'a [LastMove],
    /// How far the figures of each of the enemy's are from the middle of their place, if they are at all.
    offsets: Vec<(UnitId, Offset)>,
    /// While the sheet is shown: the enemy's ration of orders, and those of the player's units that it
    /// matters to know the true places of.
    pub ration: Option<u16>,
    pub doubts: Vec<UnitId>,
    /// Enemy teams that the player has yet to put on the table.
    pub spotted: Vec<(UnitId, PlaceId)>,
    pub enemy_was_quiet: bool,
    pub own_dice: bool,
    pub staff: StaffView,
    /// The side that has the initiative, and why the other lost it.
    pub initiative: Option<(Side, Option<Loss>)>,
    pub unit_go: Option<UnitGo>,
    /// Those of its side that may act in the go in hand, if it is the player's.
    pub acting: Vec<UnitId>,
    /// How each ambush point stands.
    pub points: Vec<Status>,
    /// What the hidden enemy is doing now.
    pub scene: Option<&'a Scene>,
    /// Enemy teams that have moved with no order shown, and blinds that have, from and to.
    pub shifted: Vec<(UnitId, PlaceId)>,
    pub patrols: &'a [(PointId, PointId)],
    /// S9: where each gate is now.
    pub gates: &'a [Point],
    /// It has the secret goals too, once time is up or the battle is over.
    pub scoreboard: Scoreboard,
    pub ending: Option<Ending>,
    pub reckoning: Option<Reckoning>,
}

/// A go of the player's that is for one unit.
#[derive(Clone, Copy, Debug)]
pub struct UnitGo {
    /// The unit, once the cards or the player have said which.
    pub unit: Option<UnitId>,
    /// The goes that its side has left in the round, with this one.
    pub left: usize,
}

impl<'a> PlayerView<'a> {
    pub fn of(scenario: &'a Scenario, sitting: &'a Sitting<Scenario>) -> PlayerView<'a> {
        let state = sitting.state();
        let (world, desk) = (&state.world, state.desk());
        let seat = world.phase.side().filter(|_| scenario.plays_both_sides());
        let view = world.field.view(scenario, seat.unwrap_or(Side::Player));
        let mut pieces: Vec<Piece> = Piece::all(view).collect();
        pieces.sort_by_key(|piece| piece.unit);
        let (question, die) = sitting.question_and_die();
        let question = question.copied();
        let is_ours = world.phase.side() == Some(view.side);
        let placed = |teams: &[UnitId]| {
            teams.iter().filter_map(|&it| Some((it, view.last_seen(it)?))).collect()
        };
        let sheet = desk.filter(|_| question == Some(Question::Orders));
        PlayerView {
            scenario,
            map: view.map,
            side: view,
            round: world.round,
            last_round: world.last_round,
            pieces,
            question,
            die,
            choices: sitting.choices(),
            extras: sitting.extras(scenario),
            cards: if question == Some(Question::Orders) {
                Card::all(scenario, state)
            } else {
                vec![]
            },
            reports: desk.map_or(&[], |it| &it.reports),
            last_moves: desk.map_or(&[], |it| &it.last_moves),
            offsets: desk.map(|it| it.offsets(&world.field).collect()).unwrap_or_default(),
            ration: sheet.and_then(|it| it.ration),
            doubts: sheet.map(|it| it.doubts(view)).unwrap_or_default(),
            spotted: placed(desk.map_or(&[], |it| &it.spotted)),
            enemy_was_quiet: world.enemy_was_quiet,
            own_dice: sitting.own_dice(),
            staff: StaffView::of(world, view),
            initiative: world.sequence.initiative().and_then(|it| Some((it.holder?, it.last_loss))),
            unit_go: world.sequence.tally(scenario).filter(|_| is_ours).map(|tally| UnitGo {
                unit: tally.in_hand,
                left: tally.goes_left(scenario, &world.field, view.side),
            }),
            acting: view
                .units()
                .map(|it| it.0)
                .filter(|&it| is_ours && world.is_acting(scenario, it))
                .collect(),
            points: world.hiding.lairs.iter().map(|lair| lair.status).collect(),
            scene: world.hiding.scene.as_ref(),
            shifted: placed(desk.map_or(&[], |it| &it.shifted)),
            patrols: desk.map_or(&[], |_| &world.hiding.patrols),
            gates: &world.hazards.gates,
            scoreboard: match question {
                None => Scoreboard::whole(scenario, world),
                Some(Question::TimeUp { .. }) => Scoreboard::open(scenario, world),
                _ => Scoreboard::known(view),
            },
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

    /// Those on the table that are against a unit, with their places.
    pub fn foes_of(&self, unit: UnitId) -> impl Iterator<Item = (UnitId, PlaceId)> {
        let side = self.scenario.roster.side(unit);
        self.pieces
            .iter()
            .filter(move |it| it.side != side)
            .filter_map(|it| Some((it.unit, it.place()?)))
    }

    /// Where Foeman takes a unit's figures to stand.
    pub fn point(&self, unit: UnitId) -> Option<Point> {
        let offset = self.offsets.iter().find(|it| it.0 == unit).map(|it| it.1).unwrap_or_default();
        Some((Offset::of(self.scenario.ground.stand(self.place(unit)?)) + offset).point())
    }

    pub fn card(&self, unit: UnitId) -> Option<&Card> {
        self.cards.iter().find(|card| card.unit == unit)
    }
}
