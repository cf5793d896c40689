//! Plays a battle with the live umpire and the player's own dice, for steps that ask more than once.

use crate::battle::support::Battle;
use foeman_engine::battle::{PlayerView, Scenario, State, Unit};
use foeman_engine::dice::Cup;
use foeman_engine::ground::Point;
use foeman_engine::play::{Checkpoint, Sitting};

pub struct Live {
    pub scenario: Scenario,
    pub sitting: Sitting<Scenario>,
}

impl Battle {
    pub fn sit(self) -> Live {
        Live::new(self.scenario, self.state)
    }
}

impl Live {
    pub fn new(scenario: Scenario, state: State) -> Live {
        let start = Checkpoint { state, cup: Cup::new(0, true), answers: vec![] };
        Live { sitting: Sitting::resume(&scenario, start), scenario }
    }

    #[track_caller]
    pub fn tap(&mut self, ids: &str) -> &mut Live {
        for id in ids.split(' ') {
            let Some(record) = self.sitting.tap(&self.scenario, id) else {
                panic!("{id} is not among {:?}, at: {}", self.choices(), self.text())
            };
            self.sitting = Sitting::resume(&self.scenario, record.checkpoint);
        }
        self
    }

    pub fn view(&self) -> PlayerView<'_> {
        PlayerView::of(&self.scenario, &self.sitting)
    }

    pub fn heading(&self) -> String {
        self.view().prompt().heading
    }

    pub fn text(&self) -> String {
        self.view().script()
    }

    pub fn choices(&self) -> Vec<String> {
        self.sitting.choices().iter().map(|tap| tap.id(&self.scenario)).collect()
    }

    pub fn unit(&self, key: &str) -> Unit {
        let roster = &self.scenario.roster;
        self.sitting.state().world.field.units
            [roster.all().find(|&it| roster[it].key == key).expect(key)]
    }

    pub fn place(&self, key: &str) -> &str {
        self.unit(key).place().map_or("nowhere", |place| &self.scenario.ground[place].name)
    }

    pub fn gates(&self) -> Vec<Point> {
        self.sitting.state().world.hazards.gates.clone()
    }
}
