//! The sequence of play: whose go it is next. Each turn order keeps its own state.
//!
//! A *go* is the stretch in which one side, or one of its commands, gives orders. What a unit may do
//! in it is the scenario's `Allowance`.

mod alternating;
mod bag;
mod by_turns;
pub mod cards;
pub mod initiative;
pub mod rota;
mod units;

use crate::commands;
use crate::commands::Staff;
use crate::field::{Field, SideView};
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::options::leaders::CommandId;
use foeman_model::scenario::{Scenario, TurnOrder};
use serde::{Deserialize, Serialize};
use std::mem::discriminant;

pub use alternating::{Alternating, SideTurn};
pub use bag::Bag;
pub use by_turns::Tally;
pub use cards::Cards;
pub use initiative::Initiative;
pub use rota::{Booking, Rota};
pub use units::Units;

/// What every turn order does.
pub trait Order {
    fn begin_round(&mut self, scenario: &Scenario) -> Next;

    /// Takes one step between two goes, such as a throw for who is first.
    fn step(&mut self, battle: Battle, referee: &mut impl Referee) -> Ruling<Cue>;

    fn end_go(&mut self, battle: Battle, go: Go, referee: &mut impl Referee) -> Ruling<Cue>;

    /// The turn in hand, if this order counts turns of its own within the rounds.
    fn turn(&self) -> Option<u16> {
        None
    }

    /// How many goes it takes for everyone to have had one, on average.
    fn goes_for_all(&self, scenario: &Scenario) -> usize {
        scenario.leaders.commands.len().max(2)
    }

    /// The commands that are to follow the one whose go it is, in order.
    fn due(&self) -> &[CommandId] {
        &[]
    }

    fn due_mut(&mut self) -> Option<&mut Vec<CommandId>> {
        None
    }

    /// Whether a state from outside could be this order's, in some round of a battle.
    fn fits(&self, scenario: &Scenario, round: u16) -> bool;
}

/// Any of the turn orders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sequence {
    Alternating(Alternating),
    Rota(Rota),
    Initiative(Initiative),
    Units(Units),
    Bag(Bag),
    Cards(Cards),
}

/// What a turn order may know of the battle.
pub struct Battle<'a> {
    pub scenario: &'a Scenario,
    pub field: &'a Field,
    pub staff: &'a mut Staff,
    pub round: u16,
}

/// A go that has ended.
#[derive(Clone, Copy, Debug)]
pub enum Go {
    Side(Side),
    Command { command: CommandId, fumbled: bool, was_seen: bool },
}

/// What has come of a turn order's step.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub passed: Option<Milestone>,
    pub next: Next,
}

/// A point in the sequence at which other things fall due.
#[derive(Clone, Copy, Debug)]
pub enum Milestone {
    /// A side has gained the initiative.
    Gained(Side),
    SideTurnEnds(Side),
    /// An activation has ended that was a turn by itself.
    CommandTurnEnds(CommandId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Another step of the turn order's own.
    Step,
    Side(Side),
    Command(CommandId),
    RoundEnd,
}

/// A referee that has words for every turn order's dice and events.
pub trait Referee:
    commands::Referee
    + initiative::Referee
    + foeman_base::referee::Referee<
        Question: From<rota::Question>,
        Event: From<rota::Event> + From<cards::Event>,
    >
{
}

impl<
    R: commands::Referee
        + initiative::Referee
        + foeman_base::referee::Referee<
            Question: From<rota::Question>,
            Event: From<rota::Event> + From<cards::Event>,
        >,
> Referee for R
{
}

impl From<Next> for Cue {
    fn from(next: Next) -> Cue {
        Cue { passed: None, next }
    }
}

impl Sequence {
    pub fn new(scenario: &Scenario) -> Sequence {
        match scenario.turns {
            TurnOrder::Alternating => Sequence::Alternating(Alternating::default()),
            TurnOrder::Rota => Sequence::Rota(Rota::new(scenario)),
            TurnOrder::Initiative => Sequence::Initiative(Initiative::new(scenario)),
            TurnOrder::Units => Sequence::Units(Units::new(scenario)),
            TurnOrder::Bag => Sequence::Bag(Bag::new(scenario)),
            TurnOrder::Cards => Sequence::Cards(Cards::new(scenario)),
        }
    }

    /// Who has yet to act, if each go is one unit's.
    #[inline]
    pub fn tally(&self, scenario: &Scenario) -> Option<&Tally> {
        match self {
            Sequence::Units(Units { tally, .. }) | Sequence::Bag(Bag { tally, .. }) => Some(tally),
            Sequence::Cards(Cards { tally, .. }) if scenario.leaders.is_empty() => Some(tally),
            _ => None,
        }
    }

    #[inline]
    pub fn tally_mut(&mut self, scenario: &Scenario) -> Option<&mut Tally> {
        match self {
            Sequence::Units(Units { tally, .. }) | Sequence::Bag(Bag { tally, .. }) => Some(tally),
            Sequence::Cards(Cards { tally, .. }) if scenario.leaders.is_empty() => Some(tally),
            _ => None,
        }
    }

    /// How far the round has got, as a side knows it when its go begins. It is none where there is
    /// nothing to know, and for the rota, which has its [`rota::Outlook`].
    pub fn as_known_to(&self, view: SideView) -> Option<Sequence> {
        let mut known = self.clone();
        match &mut known {
            Sequence::Alternating(_) | Sequence::Rota(_) => return None,
            Sequence::Initiative(it) => *it = it.as_gained_by(view),
            Sequence::Units(Units { tally, .. }) | Sequence::Bag(Bag { tally, .. }) => {
                tally.keep_known(view)
            }
            Sequence::Cards(cards) => cards.keep_known(view),
        }
        Some(known)
    }

    /// Whether a unit may have a go later in the round than that of the side whose view this is.
    #[inline]
    pub fn is_yet_to_go(&self, view: SideView, unit: UnitId) -> bool {
        let follows = |first| view.unit(unit).is_none() && first == view.side;
        match self {
            Sequence::Alternating(_) | Sequence::Rota(_) => follows(view.scenario.first),
            Sequence::Initiative(it) => follows(it.first.unwrap_or(view.side)),
            Sequence::Units(Units { tally, .. }) | Sequence::Bag(Bag { tally, .. }) => {
                !tally.has_acted(unit)
            }
            Sequence::Cards(it) => !it.tally.has_acted(unit) && !it.has_called(view.scenario, unit),
        }
    }

    pub fn rota(&self) -> Option<&Rota> {
        if let Sequence::Rota(rota) = self { Some(rota) } else { None }
    }

    #[inline]
    pub fn initiative(&self) -> Option<&Initiative> {
        if let Sequence::Initiative(initiative) = self { Some(initiative) } else { None }
    }

    #[inline]
    pub fn initiative_mut(&mut self) -> Option<&mut Initiative> {
        if let Sequence::Initiative(initiative) = self { Some(initiative) } else { None }
    }
}

/// Passes a call on to whichever turn order a sequence is.
macro_rules! with_order {
    ($sequence:ident . $($call:tt)+) => {
        match $sequence {
            Sequence::Alternating(order) => order.$($call)+,
            Sequence::Rota(order) => order.$($call)+,
            Sequence::Initiative(order) => order.$($call)+,
            Sequence::Units(order) => order.$($call)+,
            Sequence::Bag(order) => order.$($call)+,
            Sequence::Cards(order) => order.$($call)+,
        }
    };
}

impl Order for Sequence {
    fn begin_round(&mut self, scenario: &Scenario) -> Next {
        with_order!(self.begin_round(scenario))
    }

    fn step(&mut self, battle: Battle, referee: &mut impl Referee) -> Ruling<Cue> {
        with_order!(self.step(battle, referee))
    }

    fn end_go(&mut self, battle: Battle, go: Go, referee: &mut impl Referee) -> Ruling<Cue> {
        with_order!(self.end_go(battle, go, referee))
    }

    fn turn(&self) -> Option<u16> {
        with_order!(self.turn())
    }

    fn goes_for_all(&self, scenario: &Scenario) -> usize {
        with_order!(self.goes_for_all(scenario))
    }

    fn due(&self) -> &[CommandId] {
        with_order!(self.due())
    }

    fn due_mut(&mut self) -> Option<&mut Vec<CommandId>> {
        with_order!(self.due_mut())
    }

    fn fits(&self, scenario: &Scenario, round: u16) -> bool {
        discriminant(self) == discriminant(&Sequence::new(scenario))
            && self.due().len() <= scenario.leaders.commands.len()
            && with_order!(self.fits(scenario, round))
    }
}
