//! A sand table: a battle as one side imagines it, on which orders can be tried by the rulebook.
//!
//! It is made from a side's view and that side's own guesses, so it holds nothing that the side does
//! not know. The rules are the real ones, less the fog, the hidden enemy, the gate, and the leaders'
//! losses. Command tests and PIPs are only [a chance of an order](Sandtable::ration).

mod dice;
mod rationing;
mod rota;

use dice::{Attacks, Watchers};
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{Phase, Screen, Stage, World};
use foeman_kernel::field::{Action, Actions, Contact, Intel, Posture, SideView, Unit, Whereabouts};
use foeman_kernel::mission::Verdict;
use foeman_kernel::rules::Feat;
use foeman_kernel::sequence::{Initiative, Order, Sequence, rota::Outlook};
use foeman_model::forces::{Arrival, PerUnit, Side, UnitId};
use foeman_model::options::leaders;
use foeman_model::scenario::{Scenario, TurnOrder, Venue};
use rationing::Rations;

pub use dice::{ImaginedDice, Seed};

#[derive(Clone, Debug)]
pub struct Sandtable<'a> {
    scenario: &'a Scenario,
    rations: Rations,
    world: World,
    stage: Stage,
    /// How many goes have begun since it was set out.
    goes: u32,
    attacks: Attacks,
}

/// What a side knows of the sequence of play, in the course of its go.
#[derive(Clone, Copy, Default)]
pub struct KnownSequence<'a> {
    pub round: Option<&'a Sequence>,
    pub rota: Option<&'a Outlook>,
    /// Any of the units whose go it is.
    pub acting: Option<UnitId>,
}

/// The scenario as one side knows it. Troops whose timetable is a secret are guessed to come by the dice.
fn model(scenario: &Scenario, side: Side) -> &Scenario {
    scenario.charts.imagined[side as usize].get(|| {
        let (mut roster, mut mission) = (scenario.roster.clone(), scenario.mission.clone());
        mission.goals.retain(|goal| scenario.knows_goal(side, goal));
        for unit in scenario.roster.all().filter(|&it| !scenario.knows_timetable(side, it)) {
            let timetable = &mut roster[unit].timetable;
            timetable.arrives =
                timetable.arrives.map(|_| Arrival { needs: Some(5), ..Arrival::in_round(1) });
            timetable.enters.clear();
        }
        // Commands are kept only where each has a go of its own.
        let leaders = match scenario.turns {
            TurnOrder::Rota | TurnOrder::Cards => {
                leaders::Options { tests: false, ..scenario.leaders.clone() }
            }
            TurnOrder::Alternating | TurnOrder::Initiative | TurnOrder::Units | TurnOrder::Bag => {
                leaders::Options::default()
            }
        };
        Box::new(Scenario {
            venue: Venue::Screen,
            fog: false,
            enemy: None,
            player: None,
            roster,
            mission,
            leaders,
            hidden: Default::default(),
            ..scenario.clone()
        })
    })
}

impl<'a> Sandtable<'a> {
    /// The battle in the course of a side's go, with both sides' units as that side supposes them.
    pub fn in_go(view: SideView<'a>, units: PerUnit<Unit>, known: KnownSequence) -> Sandtable<'a> {
        let mut table = Sandtable::set_out(view, units);
        table.world.round = 1;
        table.world.last_round = view.rounds_left().map(|rounds| rounds.saturating_add(1));
        (table.world.phase, table.stage) = (Phase::Go(view.side), Stage::Acting);
        if let Some(initiative) = table.world.sequence.initiative_mut() {
            *initiative = Initiative::held_by(table.scenario, view.side);
        }
        if let Some(round) = known.round.filter(|it| it.fits(table.scenario, 1)) {
            table.world.sequence = round.clone();
        }
        match (known.rota, known.acting) {
            (Some(outlook), _) => table.enter(outlook),
            (None, Some(unit)) if !table.world.staff.is_empty() => {
                let (scenario, World { staff, field, .. }) = (table.scenario, &mut table.world);
                staff.open(field.view(scenario, view.side), scenario.command_of(unit), true);
            }
            _ => {}
        }
        table
    }

    /// The same, as a round begins with so many still to be played.
    pub fn at_dawn(view: SideView<'a>, units: PerUnit<Unit>, rounds: Option<u16>) -> Sandtable<'a> {
        let mut table = Sandtable::set_out(view, units);
        (table.world.phase, table.world.last_round) = (Phase::Opening, rounds);
        if let Some(initiative) = table.world.sequence.initiative_mut() {
            initiative.first = Some(view.side);
        }
        table.play(ImaginedDice::new(Seed(0), false), |_, _| Ok(()));
        table
    }

    fn set_out(view: SideView<'a>, units: PerUnit<Unit>) -> Sandtable<'a> {
        let scenario = model(view.scenario, view.side);
        let mut world = World::new(scenario);
        world.hazards.gates.clear();
        let field = &mut world.field;
        (field.units, field.camp, field.ledger) = (units, view.camp(), view.ledger());
        field.lessons = view.map.lessons.to_vec();

        for id in scenario.roster.all() {
            let side = scenario.roster.side(id);
            let current = if side == view.side { !view.is_hidden(id) } else { view.is_spotted(id) };
            field.intel[side.other()][id] =
                match (field.units[id].at, Contact::of(&field.units[id])) {
                    (_, Some(contact)) => Intel::Seen(Contact { current, ..contact }),
                    (Whereabouts::Awaited, _) => Intel::Awaited,
                    (Whereabouts::OffTable, _) if view.comes_by_timetable(id) => Intel::Unseen,
                    _ => Intel::None,
                };
        }
        for side in [Side::Player, Side::Enemy] {
            field.look(scenario, side, true);
            let is_left_out = |&id: &UnitId| {
                field.units[id].at == Whereabouts::Unfielded && view.as_known(id).at.remains()
            };
            let teams = scenario.roster.fighting(side).map(UnitId::new);
            field.ledger.left_out[side] = view.leave_out(teams.filter(is_left_out));
        }
        let (rations, stage) = (Rations::of(view), Stage::default());
        Sandtable { scenario, rations, world, stage, goes: 0, attacks: Attacks::new() }
    }

    #[inline]
    pub fn view(&self, side: Side) -> SideView<'_> {
        self.world.view(self.scenario, side)
    }

    /// Whose turn it is, unless the battle is over.
    pub fn to_act(&self) -> Option<Side> {
        self.world.phase.side()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.world.ending().map(|ending| ending.verdict)
    }

    /// How many rounds have ended since it was set out.
    pub fn rounds_played(&self) -> u16 {
        self.world.round.saturating_sub(1)
    }

    pub fn sequence(&self) -> &Sequence {
        &self.world.sequence
    }

    pub fn goes_begun(&self) -> u32 {
        self.goes
    }

    /// About how many goes it takes for every unit of both sides to have had one.
    pub fn goes_for_all(&self) -> u32 {
        let World { sequence, field, .. } = &self.world;
        match sequence.tally(self.scenario) {
            Some(_) => field.units.0.iter().filter(|it| it.at.is_in_play()).count() as u32,
            None => sequence.goes_for_all(self.scenario) as u32,
        }
    }

    /// A number for the round in hand or, where commands act one by one, for the activation.
    pub fn moment(&self) -> u64 {
        let turn = u64::from(self.world.sequence.turn().unwrap_or(self.rounds_played()));
        self.world.staff.active().map_or(turn, |command| turn << 8 | command.index() as u64)
    }

    /// Whether a unit is on the table, and may act in the go in hand.
    pub fn is_fresh(&self, id: UnitId) -> bool {
        let unit = &self.world.field.units[id];
        unit.posture == Posture::Fresh
            && unit.place().is_some()
            && self.world.is_acting(self.scenario, id)
    }

    /// Whether a unit has had its move, and may still fire.
    pub fn has_moved(&self, unit: UnitId) -> bool {
        self.world.field.units[unit].markers.has_moved
    }

    /// A side's teams that are due to come on in the go in hand.
    pub fn arrivals(&self, side: Side) -> impl Iterator<Item = UnitId> {
        let view = self.view(side);
        let teams = view.teams().take_while(|_| self.scenario.has_a_timetable());
        let is_due = move |&(id, unit): &(UnitId, &Unit)| {
            unit.is_fresh() && view.is_arriving(id) && self.world.is_acting(self.scenario, id)
        };
        teams.filter(is_due).map(|it| it.0)
    }

    pub fn actions(&self, unit: UnitId) -> Actions {
        let view = self.view(self.scenario.roster.side(unit));
        let mut actions = view.actions(unit);
        self.world.restrict(view, unit, &mut actions);
        actions
    }

    /// Carries out an action and all that follows from it, which may be the end of the go. It says
    /// whether any dice were thrown.
    pub fn act(&mut self, unit: UnitId, action: Action, dice: ImaginedDice) -> bool {
        self.play(dice, |screen, world| screen.carry_out(world, unit, &[], action))
    }

    /// The attacks that came of the last action, each with the unit that made it.
    pub fn attacks(&self) -> &[(UnitId, Feat)] {
        &self.attacks
    }

    pub fn end_go(&mut self, dice: ImaginedDice) {
        if let Some(side) = self.to_act() {
            self.play(dice, |screen, world| screen.end_orders(world, side));
        }
    }

    /// Does something, and then plays on until a side has an order to give.
    fn play(
        &mut self,
        dice: ImaginedDice,
        first: impl FnOnce(&mut Screen<Watchers>, &mut World) -> Ruling<()>,
    ) -> bool {
        let Sandtable { scenario, world, stage, goes, attacks, .. } = self;
        attacks.clear();
        let mut screen = Screen { scenario, stage, seats: Watchers { dice, attacks } };
        let mut is_going_on = first(&mut screen, world).is_ok();
        while is_going_on && world.ending().is_none() {
            let was_acting = *screen.stage == Stage::Acting;
            is_going_on = screen.step(world).is_ok_and(|waiting| waiting.is_none());
            *goes += u32::from(!was_acting && *screen.stage == Stage::Acting);
        }
        screen.seats.dice.have_been_thrown()
    }
}
