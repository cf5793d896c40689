//! Everything about a battle that changes, as plain data.

use super::commands::{self, Staff, Step};
use super::hidden::{self, Hiding};
use super::incident::Incidents;
use super::initiative::{self, Possession};
use super::journey::Journey;
use super::order::Order;
use super::quick;
use super::{Action, Effect, Ending, Event, Field, Mind, Report, Scenario, SideView, Unplayable};
use crate::forces::{MOST_TEAMS, Side, UnitId};
use crate::play::RefereeOf;
use serde::{Deserialize, Serialize};

/// The truth, secrets included. Front ends get a [`super::PlayerView`] instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    /// 0 until the table is set up.
    pub round: u16,
    pub last_round: Option<u16>,
    pub field: Field,
    /// The enemy's doctrine, unless the player runs both sides.
    pub mind: Option<Mind>,
    #[serde(default)]
    pub player_mind: Option<Mind>,
    /// The enemy's orders for the turn in hand, hidden teams' included.
    pub(super) sheet: Vec<Order>,
    /// What the player has reported in the turn in hand.
    pub(super) reports: Vec<Report>,
    /// Enemy teams that have come to light since the player last finished a screen.
    pub(super) spotted: Vec<UnitId>,
    /// Enemy teams that have moved since then, with no order shown for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) shifted: Vec<UnitId>,
    /// The enemy's last turn gave the player nothing to do.
    pub(super) enemy_was_quiet: bool,
    #[serde(default)]
    pub(super) incidents: Incidents,
    #[serde(default, skip_serializing_if = "Staff::is_empty")]
    pub staff: Staff,
    #[serde(default, skip_serializing_if = "Possession::is_empty")]
    pub possession: Possession,
    #[serde(default, skip_serializing_if = "Hiding::is_empty")]
    pub hiding: Hiding,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) journey: Option<Journey>,
}

/// The step that comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Muster,
    /// The player deploys an army, before the enemy's is seen.
    Strips,
    Deployment,
    SetUp,
    PlayerTurn,
    /// The same for the other side, when the player runs both.
    EnemyTurn,
    /// The enemy decides its orders. It does so again whenever the player amends one.
    Thinking {
        amended: Option<UnitId>,
    },
    Orders,
    /// On screen, a side's turn is these two.
    TurnBegins(Side),
    Acting(Side),
    /// The player is shown the enemy's turn.
    Watching,
    Commands(Step),
    Initiative(initiative::Step),
    RoundEnd,
    TimeUp,
    Over(Ending),
}

impl Phase {
    /// The side whose go it is.
    pub fn side(self) -> Option<Side> {
        match self {
            Phase::PlayerTurn => Some(Side::Player),
            Phase::EnemyTurn | Phase::Thinking { .. } | Phase::Orders | Phase::Watching => {
                Some(Side::Enemy)
            }
            Phase::Commands(Step::Testing) => Some(Side::Enemy),
            Phase::TurnBegins(side) | Phase::Acting(side) => Some(side),
            _ => None,
        }
    }
}

impl State {
    pub(super) fn new(scenario: &Scenario) -> State {
        State {
            phase: Phase::Muster,
            round: 0,
            last_round: scenario.last_round(),
            field: Field::new(scenario),
            mind: scenario.enemy.map(|it| Mind::new(it, &scenario.roster)),
            player_mind: scenario.player.map(|it| Mind::new(it, &scenario.roster)),
            sheet: Vec::new(),
            reports: Vec::new(),
            spotted: Vec::new(),
            enemy_was_quiet: false,
            incidents: Incidents::default(),
            staff: Staff::new(scenario),
            shifted: Vec::new(),
            journey: None,
            possession: Possession::new(scenario),
            hiding: Hiding::new(scenario),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    #[inline]
    pub fn view<'a>(&'a self, scenario: &'a Scenario, side: Side) -> SideView<'a> {
        self.field.view(scenario, side).with_rounds_left(self.rounds_left())
    }

    /// A side's view, and its doctrine unless the player commands it.
    pub(super) fn command<'a>(
        &'a mut self,
        scenario: &'a Scenario,
        side: Side,
    ) -> (SideView<'a>, Option<&'a mut Mind>) {
        let view = self.field.view(scenario, side).with_rounds_left(self.rounds_left());
        (view, if side == Side::Enemy { self.mind.as_mut() } else { self.player_mind.as_mut() })
    }

    pub(super) fn is_led_by_the_program(&self, side: Side) -> bool {
        if side == Side::Enemy { self.mind.is_some() } else { self.player_mind.is_some() }
    }

    /// Whether the player may be told of a unit, and see its dice.
    pub(super) fn is_in_the_open(&self, scenario: &Scenario, unit: UnitId) -> bool {
        !scenario.fog
            || scenario.roster.side(unit) == Side::Player
            || self.field.is_in_view(scenario, unit)
    }

    /// Whether something must be settled before a move can go on.
    #[inline]
    pub(super) fn is_interrupted(&self) -> bool {
        self.incidents.are_due() || self.possession.is_in_doubt()
    }

    /// Notes what a unit is about to do, and says whether the initiative leaves it free to act again.
    #[inline]
    pub(super) fn note_action(&mut self, unit: UnitId, action: Action) -> bool {
        if action == Action::Hold {
            return false;
        }
        self.hiding.note(unit);
        self.possession.note(unit, action)
    }

    /// On the table: what an effect on a unit comes to. The casualty that takes a body's last
    /// element destroys it, counting those that the sheet has dealt it already.
    pub(super) fn upshot(&self, scenario: &Scenario, unit: UnitId, effect: Effect) -> Effect {
        let team = &scenario.roster[unit];
        let on_it = self.sheet.iter().filter(|it| it.decision.action.target() == Some(unit));
        let dealt = on_it.filter(|it| it.effect == Effect::Casualties).count();
        let is_last = usize::from(team.elements(self.field.units[unit].figures)) <= dealt + 1;
        let is_counted = team.body.is_some() || team.is_medic();
        if effect == Effect::Casualties && is_counted && is_last {
            Effect::Destroyed
        } else {
            effect
        }
    }

    /// The player has finished a screen, and so has done what its news asked.
    pub(super) fn clear_news(&mut self) {
        self.spotted.clear();
        self.shifted.clear();
        self.hiding.patrols.clear();
        self.possession.last_loss = None;
    }

    /// Brings the leaders and the ambush points into line with the field, after a step or a correction.
    pub(super) fn keep_up(&mut self, scenario: &Scenario) -> Vec<Event> {
        [commands::keep_up(scenario, self), hidden::keep_up(scenario, self)].concat()
    }

    pub(super) fn rounds_left(&self) -> Option<u16> {
        self.last_round.map(|last| last.saturating_sub(self.round))
    }

    /// On the table: brings both sides' knowledge up to date, and says which enemy teams have come to light.
    /// Nobody is watching until the table is set up.
    pub(super) fn look_around(&mut self, scenario: &Scenario) -> Vec<Event> {
        let enemy = scenario.roster.of(Side::Enemy);
        let hidden: Vec<UnitId> = enemy.filter(|&unit| !self.field.is_placed(unit)).collect();
        for side in [Side::Player, Side::Enemy] {
            self.field.look(scenario, side, self.round > 0);
        }
        hidden.into_iter().filter_map(|unit| self.note_if_placed(unit)).collect()
    }

    /// Has the player put a hidden enemy team on the table, whether or not it can be seen.
    pub(super) fn bring_to_light(&mut self, scenario: &Scenario, unit: UnitId) -> Option<Event> {
        if self.field.is_placed(unit) {
            return None;
        }
        self.field.give_away(scenario, unit);
        self.note_if_placed(unit)
    }

    /// Brings both sides' knowledge up to date and tells what is found, on the table or on screen.
    pub(super) fn take_stock(
        &mut self,
        scenario: &Scenario,
        referee: &mut impl RefereeOf<Scenario>,
    ) {
        if scenario.is_on_screen() {
            return quick::look_around(self, scenario, referee);
        }
        self.look_around(scenario).into_iter().for_each(|event| referee.tell(event));
    }

    /// Lets the player see a unit that something is about to happen to, even in fog.
    pub(super) fn expose(
        &mut self,
        scenario: &Scenario,
        unit: UnitId,
        referee: &mut impl RefereeOf<Scenario>,
    ) {
        if self.field.is_on_show(scenario, unit) {
            return;
        }
        let Some(place) = self.field.units[unit].place() else { return };
        self.field.give_away(scenario, unit);
        if !scenario.is_on_screen() {
            self.spotted.push(unit);
        }
        referee.tell(Event::Spotted { unit, place });
    }

    fn note_if_placed(&mut self, unit: UnitId) -> Option<Event> {
        let place = self.field.intel.player[unit].contact()?.place;
        self.spotted.push(unit);
        Some(Event::Spotted { unit, place })
    }

    pub(super) fn audit(&self, scenario: &Scenario) -> Result<(), String> {
        let teams = |side| scenario.roster.0[side].iter().filter(|team| !team.is_medic()).count();
        let too_many =
            |side| teams(side) > MOST_TEAMS || scenario.roster.0[side].len() > 2 * teams(side);
        if too_many(Side::Player) || too_many(Side::Enemy) {
            return Err(format!(
                "a side may have {MOST_TEAMS} teams at most, with a medic for each"
            ));
        }
        scenario.leaders.audit(&scenario.roster)?;
        let needs_teams = !scenario.is_mapless() || scenario.leaders.is_empty();
        if needs_teams && (teams(Side::Player) == 0 || teams(Side::Enemy) == 0) {
            return Err("a side has no teams".into());
        }
        scenario.check_mix().map_err(|fault| match fault {
            Unplayable::BareOnScreen => "it is on screen, but has no drawn table",
            _ => "it has fog, but no enemy to hide in it",
        })?;
        let Field { units, intel, .. } = &self.field;
        let (count, mut minds) =
            (scenario.roster.all().count(), self.player_mind.iter().chain(&self.mind));
        let lists = [units.0.len(), intel.player.0.len(), intel.enemy.0.len()];
        if lists != [count; 3] || !minds.all(|mind| mind.fits(count)) {
            return Err("its units do not match its list of teams".into());
        }
        let hazards = scenario.ground.hazards().len();
        if !self.incidents.fit(count, hazards) || self.field.gates.len() > hazards {
            return Err("it has more hazards than its table".into());
        }
        // With nobody to ask, opening it would play the whole battle.
        if scenario.player.is_some() || self.player_mind.is_some() {
            return Err("it has no side for you to command".into());
        }
        let fits_phase = match self.phase {
            Phase::TurnBegins(_) | Phase::Acting(_) | Phase::Watching => scenario.is_on_screen(),
            phase => phase.side().is_none() || !scenario.is_on_screen(),
        };
        if !fits_phase {
            return Err("it is partly on the table and partly on screen".into());
        }
        if self.mind.is_none() != scenario.plays_both_sides() {
            return Err("its enemy does not match its doctrine".into());
        }
        if self.journey.as_ref().is_some_and(|it| !it.fits(scenario)) {
            return Err("a move in it does not fit its table".into());
        }
        self.hiding.audit(scenario)?;
        Possession::audit(scenario, self)?;
        Staff::audit(scenario, self)
    }
}
