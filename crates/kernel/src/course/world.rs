//! Everything about a battle that changes, but for what its commanders and its driver keep.

use super::{Event, Incident, Referee};
use crate::commands::Staff;
use crate::field::{Action, Actions, Field, SideView};
use crate::hazards::Hazards;
use crate::hidden::{Hiding, Passage};
use crate::mission::Ending;
use crate::sequence::initiative::{Blow, Setback};
use crate::sequence::{Battle, Initiative, Order, Sequence};
use crate::{commands, hidden};
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// The truth, secrets included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub phase: Phase,
    /// 0 until the table is set up.
    pub round: u16,
    pub last_round: Option<u16>,
    pub field: Field,
    pub sequence: Sequence,
    #[serde(default, skip_serializing_if = "Staff::is_empty")]
    pub staff: Staff,
    pub hazards: Hazards,
    #[serde(default, skip_serializing_if = "Hiding::is_empty")]
    pub hiding: Hiding,
    /// What must be settled before play goes on, in order.
    pub incidents: Vec<Incident>,
    /// The enemy's last go gave the player nothing to see.
    pub enemy_was_quiet: bool,
}

/// The step that comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Muster,
    /// The player deploys an army, before the enemy's is seen.
    Strips,
    Deployment,
    SetUp,
    /// The first round is about to begin.
    Opening,
    /// The turn order is finding whose go is next.
    BetweenGoes,
    Go(Side),
    /// A command has had its go.
    Closing,
    RoundEnd,
    TimeUp,
    Over(Ending),
}

impl Phase {
    /// The side whose go it is.
    pub fn side(self) -> Option<Side> {
        if let Phase::Go(side) = self { Some(side) } else { None }
    }
}

impl World {
    pub fn new(scenario: &Scenario) -> World {
        World {
            phase: Phase::Muster,
            round: 0,
            last_round: scenario.last_round(),
            field: Field::new(scenario),
            sequence: Sequence::new(scenario),
            staff: Staff::new(scenario),
            hazards: Hazards::new(scenario),
            hiding: Hiding::new(scenario),
            incidents: Vec::new(),
            enemy_was_quiet: false,
        }
    }

    #[inline]
    pub fn view<'a>(&'a self, scenario: &'a Scenario, side: Side) -> SideView<'a> {
        self.field.view(scenario, side).with_rounds_left(self.rounds_left())
    }

    pub fn rounds_left(&self) -> Option<u16> {
        self.last_round.map(|last| last.saturating_sub(self.round))
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// Ends the battle, and gives the event that tells of it.
    pub fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        Event::Ended(ending)
    }

    /// Whether something must be settled before a move can go on.
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        !self.incidents.is_empty()
            || self.sequence.initiative().is_some_and(Initiative::is_in_doubt)
    }

    /// Whether the go in hand is one in which a unit of the side that has it may act.
    #[inline]
    pub fn is_acting(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.staff.is_acting(scenario, unit)
            && self.sequence.tally(scenario).is_none_or(|it| it.allows(unit))
    }

    /// Takes from a unit's actions those that its go does not allow it.
    pub fn restrict(&self, view: SideView, unit: UnitId, actions: &mut Actions) {
        if let Some(initiative) = self.sequence.initiative() {
            initiative.restrict(view, unit, actions);
        }
        self.staff.restrict(view, unit, actions);
    }

    /// Notes what a unit is about to do, and says whether that leaves it free to act again.
    #[inline]
    pub fn note_action(&mut self, scenario: &Scenario, unit: UnitId, action: Action) -> bool {
        let has_more_moves = self.staff.active().is_some()
            && self.staff.note(self.field.view(scenario, scenario.roster.side(unit)), unit, action);
        if let Some(tally) = self.sequence.tally_mut(scenario) {
            tally.in_hand = Some(unit);
        }
        if action == Action::Hold {
            return false;
        }
        self.hiding.note(unit);
        if let Some(initiative) = self.sequence.initiative_mut() {
            initiative.note(unit, action);
        }
        has_more_moves || scenario.allowance().repeated_actions
    }

    /// Notes something that has gone wrong for a unit, which may end its side's go.
    pub fn note_setback(&mut self, scenario: &Scenario, unit: UnitId, setback: Setback) {
        if let Some(initiative) = self.sequence.initiative_mut() {
            initiative.suffer(scenario, &self.field, unit, setback);
        }
    }

    /// Notes the rough effect of an attack on a unit, which may do the same, before it is applied.
    pub fn note_blow(&mut self, scenario: &Scenario, unit: UnitId, blow: Blow, effect: Effect) {
        if let Some(initiative) = self.sequence.initiative_mut() {
            initiative.struck(scenario, &self.field, unit, blow, (effect, None));
        }
    }

    /// Notes that a unit has come to a new place, by its own will or `pushed` there.
    #[inline]
    pub fn note_move(&mut self, scenario: &Scenario, unit: UnitId, pushed: bool) {
        if let Some(place) = self.field.units[unit].place().filter(|_| self.round > 0) {
            self.hazards.after_move(scenario, (unit, place), pushed, &mut self.incidents);
        }
    }

    /// Whether a moving team gets into the next place on its way, past any hidden enemy there.
    pub fn may_enter(
        &mut self,
        scenario: &Scenario,
        passage: &mut Passage,
        place: PlaceId,
        referee: &mut impl Referee,
    ) -> Ruling<bool> {
        let due = passage.approach(scenario, &self.field, &mut self.hiding, place, referee)?;
        self.incidents.extend(due.map(Incident::Hidden));
        Ok(due.is_none())
    }

    /// Has a team that has just entered a place meet any hidden enemy round it.
    pub fn look_about(
        &mut self,
        scenario: &Scenario,
        passage: &mut Passage,
        referee: &mut impl Referee,
    ) -> Ruling<()> {
        let World { field, hiding, incidents, .. } = self;
        let due = passage.look_about(scenario, field, hiding, !incidents.is_empty(), referee)?;
        incidents.extend(due.map(Incident::Hidden));
        Ok(())
    }

    /// Brings the leaders and the ambush points into line with the field, after a step or a correction.
    #[inline(always)]
    pub fn keep_up<E: From<commands::Event> + From<hidden::Event>>(
        &mut self,
        scenario: &Scenario,
    ) -> Vec<E> {
        let (has_begun, mut events) = (self.round > 0, Vec::new());
        let World { field, staff, hiding, .. } = self;
        if has_begun && !staff.is_empty() {
            events.extend(staff.keep_up(scenario, field).into_iter().map(E::from));
        }
        if scenario.hidden.is_on() {
            events.extend(
                hidden::keep_up(scenario, field, hiding, has_begun).into_iter().map(E::from),
            );
        }
        events
    }

    /// Checks that a world from outside has what its scenario needs, all but the ids in it.
    pub fn audit(&self, scenario: &Scenario) -> Result<(), String> {
        let (Field { units, intel, .. }, staff) = (&self.field, &self.staff);
        let count = scenario.roster.all().count();
        let most_incidents =
            (count + 1) * (scenario.ground.hazards().len() + 2) + usize::from(u8::MAX);
        let fits_phase = match self.phase {
            Phase::BetweenGoes => staff.active().is_none(),
            Phase::Closing => staff.active().is_some(),
            Phase::Go(side) => {
                staff.is_empty()
                    || staff.active().is_some_and(|it| scenario.leaders[it].side == side)
            }
            _ => true,
        };
        let faults = [
            (
                [units.0.len(), intel.player.0.len(), intel.enemy.0.len()] != [count; 3],
                "its units do not match its list of teams",
            ),
            (
                !self.hazards.fits(scenario) || self.incidents.len() > most_incidents,
                "it has more hazards than its table",
            ),
            (!self.field.ledger.fits(scenario), "its score does not fit its goals"),
            (!self.hiding.fits(scenario), "its hidden enemy does not fit its table"),
            (!self.sequence.fits(scenario, self.round), "its turns do not fit its turn order"),
            (!staff.fits(scenario) || !fits_phase, "its leaders do not fit its turns"),
        ];
        faults.into_iter().find(|it| it.0).map_or(Ok(()), |it| Err(it.1.into()))
    }

    pub(super) fn for_sequence<'a>(
        &'a mut self,
        scenario: &'a Scenario,
    ) -> (&'a mut Sequence, Battle<'a>) {
        let World { sequence, field, staff, round, .. } = self;
        (sequence, Battle { scenario, field, staff, round: *round })
    }
}
