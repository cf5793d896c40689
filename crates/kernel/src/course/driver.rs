//! What the course of a battle needs from whoever is running it.

use super::{Referee, World};
use crate::field::{Action, Fighter, SideView};
use crate::hazards::{Fling, Menace};
use crate::hidden::{Attack, Scene};
use crate::mission::Aim;
use crate::rules::Deed;
use crate::sequence::initiative::{Loss, Setback};
use crate::sequence::{Sequence, rota};
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::options::leaders::Rating;

/// One way of playing: on the table, where the player says what happens, or on screen, where the
/// quick rules do.
pub trait Driver {
    type Referee: Referee;

    fn referee(&mut self) -> &mut Self::Referee;

    /// Passes some news to a side's doctrine, if it has one.
    fn notify(&mut self, world: &World, side: Side, notice: Notice) -> Ruling<()>;

    /// I15: any objective that the enemy has kept to itself.
    fn secret_aim(&self) -> Option<Aim>;

    /// Whether it has results in hand that must count before anyone is said to have lost.
    fn has_results_to_apply(&self) -> bool;

    fn begin_go(&mut self, side: Side);

    /// Ends the go in hand, since its side has lost the initiative.
    fn lose_go(&mut self, world: &mut World, side: Side, loss: Loss) -> Ruling<()>;

    /// Brings both sides' knowledge up to date, and tells what is found.
    fn take_stock(&mut self, world: &mut World);

    /// Tells of a hidden unit that something is about to happen to.
    fn bring_to_light(&mut self, unit: UnitId, place: PlaceId);

    /// Settles an attack by no team.
    fn beset(&mut self, world: &mut World, by: Menace, victim: Fighter) -> Ruling<()>;

    /// Settles an attack by a team that has come out of hiding. It says whether the player gave the
    /// result, and so need not be shown it.
    fn ambush(
        &mut self,
        world: &mut World,
        by: UnitId,
        attack: Attack,
        unit: UnitId,
    ) -> Ruling<bool>;

    /// Shows a scene once its attacks are settled, unless the player `has_seen` it by giving their results.
    fn show_scene(&mut self, scene: &Scene, has_seen: bool) -> Ruling<()>;

    /// S9: whether a unit in the gate's place has crossed the gate.
    fn crosses_gate(&mut self, unit: UnitId) -> Ruling<bool>;

    /// S9: tells of a fling, and says which of the `others` the gate has landed on.
    fn flung(
        &mut self,
        world: &mut World,
        fling: Fling,
        others: &[UnitId],
    ) -> Ruling<Option<UnitId>>;

    /// S15: whether an attacker who stands in the camp has taken it.
    fn takes_camp(&mut self, unit: UnitId) -> Ruling<bool>;

    /// I5: how a morale test went, unless it is for Foeman to throw.
    fn morale(&mut self, unit: UnitId, setback: Setback) -> Ruling<Option<bool>>;

    fn time_up(&mut self, world: &mut World) -> Ruling<()>;
}

type Question<S> = <<S as Seats>::Referee as foeman_base::referee::Referee>::Question;

/// Those who sit at a battle on screen: its doctrines, and any player who is watching.
pub trait Seats {
    type Referee: Referee;

    fn referee(&mut self) -> &mut Self::Referee;

    fn notify(&mut self, view: SideView, notice: Notice) -> Ruling<()>;

    fn secret_aim(&self) -> Option<Aim>;

    fn record(&mut self, deed: Deed, is_open: bool);

    /// Stops to show the player something, if there is a player.
    fn pause(&mut self, question: Question<Self>) -> Ruling<()>;
}

/// What a doctrine hears of between its orders.
#[derive(Clone, Copy, Debug)]
pub enum Notice<'a> {
    /// A unit's command is activating, under a leader of some rating.
    Activates(UnitId, Rating),
    /// How its leaders stand on the rota, as one of them activates.
    Rota(&'a rota::Outlook),
    /// How far the round has got as its go begins, under a turn order in which that varies.
    Round(&'a Sequence),
    /// It is time to take in what has changed.
    Observe,
    /// A unit is about to carry out an action.
    Acting(UnitId, Action),
    FiredOn {
        unit: UnitId,
        by: UnitId,
    },
    RoundEnds,
}
