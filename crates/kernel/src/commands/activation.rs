//! L1 and L3: rating the leaders, and opening a command's activation.

use super::staff::Movement;
use super::{Activity, Event, Question, Referee, Staff, Stage};
use crate::field::{Field, SideView};
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::options::leaders::CommandId;
use foeman_model::scenario::Scenario;

impl Staff {
    /// L1: throws for the first leader who has no rating, and says whether there was one.
    pub fn rate_one(&mut self, scenario: &Scenario, referee: &mut impl Referee) -> Ruling<bool> {
        let is_unrated = |&it: &CommandId| self[it].rating.is_none() && !self[it].destroyed;
        let Some(command) = scenario.leaders.all().find(is_unrated) else { return Ok(false) };
        let is_open = scenario.is_in_the_open(command);
        let mut dice = referee.labelled(is_open, |_, _| Question::Rating(command).into());
        let rating = scenario.leaders.tables.rating(&mut dice)?;
        self[command].rating = Some(rating);
        referee.record(is_open, Event::Rated { command, rating }.into());
        Ok(true)
    }

    /// Begins a command's activation. It is `announced` if the player has been told of it.
    pub fn open(&mut self, view: SideView, command: CommandId, announced: bool) {
        // On bare sectors only the player knows who is in close combat.
        if !std::mem::take(&mut self[command].is_settled) && !view.map.ground.is_bare() {
            self[command].engaged = self.is_engaged(view, command);
        }
        for unit in view.scenario.leaders.units(command) {
            (self.parts[unit].movement, self.parts[unit].fought) = (Movement::default(), false);
        }
        self.activity = Some(Activity {
            command,
            stage: Stage::Moving,
            has_begun: false,
            announced,
            passed: 0,
            fumbled: false,
            movers: Vec::new(),
            last: None,
        });
    }

    /// L8: a body is in close combat with a foe that shares its place. Where none can, it is with one
    /// next door, if it has fought hand to hand since its last activation began.
    fn is_engaged(&self, view: SideView, command: CommandId) -> bool {
        let is_in_combat = |unit: UnitId| {
            let is_with = |there| match (view.place(unit), view.rules().shared_places) {
                (None, _) => false,
                (Some(here), true) => here == there,
                (Some(here), false) => {
                    self.parts[unit].fought && view.map.ground.adjoins(here, there)
                }
            };
            view.contacts().any(|(_, foe)| foe.current && is_with(foe.place))
        };
        self[command].team().is_some_and(|team| self.group(team).any(is_in_combat))
    }
}

/// L4: those of a side's commands that are due, in the order that their owner likes. The player
/// has them as listed, and may change that. The program begins with the one nearest its foes.
pub fn in_order(
    scenario: &Scenario,
    field: &Field,
    side: Side,
    is_due: impl Fn(CommandId) -> bool,
) -> Vec<CommandId> {
    let mut commands: Vec<_> = scenario.leaders.of(side).filter(|&it| is_due(it)).collect();
    if scenario.commander(side).is_some() {
        let view = field.view(scenario, side);
        let gap = |unit| Some(view.nearest_foe(view.place(unit)?)?.1);
        commands.sort_by_key(|&it| scenario.teams_of(it).filter_map(gap).min().unwrap_or(u32::MAX));
    }
    commands
}

/// Whether the player would see that a command was acting.
pub fn is_in_view(scenario: &Scenario, field: &Field, command: CommandId) -> bool {
    scenario.is_in_the_open(command)
        || scenario.leaders.units(command).any(|unit| field.is_in_view(scenario, unit))
}
