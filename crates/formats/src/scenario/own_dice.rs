//! The dice of a set-up that the player throws: for each quarter, the edge, and each army's strips.

use super::{Draft, Origin, Problem, Seat};
use foeman_engine::army::Army;
use foeman_engine::dice::Face;
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::keyword::read_number;
use foeman_engine::setup::{ByHand, Dice, Edge, Purpose, Quarter, Strips};

/// A part of a set-up that has dice of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thrower {
    Quarter(Quarter),
    Edge,
    Strips(Side),
}

/// The faces for the deployment. Those for the quarters are in the table's recipe.
#[derive(Clone, Debug, Default)]
pub(super) struct Faces {
    edge: Vec<Face>,
    strips: PerSide<Vec<Face>>,
}

impl Thrower {
    /// In the order that they are thrown for, each with the setting that lists its faces.
    pub const ALL: [(Thrower, &str); 7] = [
        (Thrower::Quarter(Quarter::NorthWest), "north-west-dice"),
        (Thrower::Quarter(Quarter::NorthEast), "north-east-dice"),
        (Thrower::Quarter(Quarter::SouthWest), "south-west-dice"),
        (Thrower::Quarter(Quarter::SouthEast), "south-east-dice"),
        (Thrower::Edge, "edge-dice"),
        (Thrower::Strips(Side::Player), "player-strip-dice"),
        (Thrower::Strips(Side::Enemy), "enemy-strip-dice"),
    ];

    pub fn of_setting(key: &str) -> Option<Thrower> {
        Thrower::ALL.iter().find(|it| it.1 == key).map(|it| it.0)
    }

    pub fn is_for_terrain(self) -> bool {
        matches!(self, Thrower::Quarter(_))
    }
}

impl Draft {
    /// Every die that is thrown for a part of the set-up. One that is not thrown for has none.
    pub fn dice_for(&self, thrower: Thrower) -> ByHand {
        let unthrown = ByHand::new(self.faces_for(thrower));
        match thrower {
            Thrower::Quarter(quarter) if self.is_thrown() => {
                self.set_up.recipe.dice()[quarter as usize].clone()
            }
            Thrower::Edge if self.is_thrown() && self.seat() == Seat::Dice => self.throw_edge().1,
            Thrower::Strips(side) => match &self.set_up.armies[side] {
                Some(army) => self.throw_strips(side, &army.value.clone().led()).1,
                None => unthrown,
            },
            _ => unthrown,
        }
    }

    /// What the next die that the player has not thrown is for.
    pub fn question_for(&self, hand: &ByHand) -> Option<String> {
        let element = |side: Side, index: usize| {
            self.set_up.armies[side].iter().map(|it| &*it.value.elements[index].name).collect()
        };
        hand.wanted().map(|it| it.purpose.in_words(it.die, element))
    }

    /// S10: the defender's edge.
    pub(super) fn throw_edge(&self) -> (Edge, ByHand) {
        let mut hand = ByHand::new(&self.set_up.faces.edge);
        let mut seeded = Dice::Edge.seeded(self.set_up.recipe.seed);
        let edge = Edge::throw(&mut hand.umpire(&mut seeded, |_| Purpose::Edge));
        (edge.unwrap_or(Edge::North), hand)
    }

    /// S11 to S13: deals an army into its strips.
    pub(super) fn throw_strips(&self, side: Side, army: &Army) -> (Strips, ByHand) {
        let (recipe, mut hand) =
            (&self.set_up.recipe, ByHand::new(&self.set_up.faces.strips[side]));
        let seeded = Dice::Strips(side).seeded(recipe.seed);
        (Strips::by_hand(army, side, recipe.tables.strip_limit, &mut hand, seeded), hand)
    }

    /// The error is a mend.
    pub(super) fn set_faces(&mut self, thrower: Thrower, typed: &str) -> Result<(), String> {
        let words = typed.split([',', ' ']).filter(|word| !word.is_empty());
        let faces = words.map(|it| read_number(it, 1, 6)).collect::<Result<_, _>>();
        *match thrower {
            Thrower::Quarter(quarter) => &mut self.set_up.recipe.faces[quarter as usize],
            Thrower::Edge => &mut self.set_up.faces.edge,
            Thrower::Strips(side) => &mut self.set_up.faces.strips[side],
        } = faces.map_err(|_| "List the faces that you threw, such as 4,2,6.")?;
        Ok(())
    }

    /// No face that was given may go unused.
    pub(super) fn check_faces(&self, problems: &mut Vec<Problem>) {
        let given = Thrower::ALL.into_iter().filter(|it| !self.faces_for(it.0).is_empty());
        for (hand, key) in given.map(|(thrower, key)| (self.dice_for(thrower), key)) {
            let Some(face) = hand.misfit() else { continue };
            let (fault, mend) = match hand.wanted() {
                Some(it) => (
                    format!("Die {} is {}, which cannot show {face}.", hand.own + 1, it.die),
                    "Throw it again.",
                ),
                None if hand.own == 0 => {
                    ("That is not thrown for in this battle.".into(), "Leave it out.")
                }
                None => (
                    format!("It has more faces than the {} that are thrown.", hand.own),
                    "Leave out the rest.",
                ),
            };
            problems.push(Origin::Setting(key).problem(fault, mend));
        }
    }

    fn faces_for(&self, thrower: Thrower) -> &[Face] {
        match thrower {
            Thrower::Quarter(quarter) => &self.set_up.recipe.faces[quarter as usize],
            Thrower::Edge => &self.set_up.faces.edge,
            Thrower::Strips(side) => &self.set_up.faces.strips[side],
        }
    }
}
