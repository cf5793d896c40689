//! Play beside real miniatures: orders that a tape can carry out, and reports that take few taps.

mod cloth;
mod orders;
mod reports;
mod tape;

use crate::play::mixes::scenario;
use foeman_engine::battle::{Event, PlayerView, Scenario};
use foeman_engine::dice::Cup;
use foeman_engine::forces::UnitId;
use foeman_engine::play::{Record, Sitting};
use foeman_formats::scenario::Draft;

/// A bundled scenario, with any table that it throws thrown by a seed.
fn thrown(id: &str, settings: &[(&str, &str)], seed: u64) -> Scenario {
    let settings: Vec<_> = settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
    Draft::bundled(id).unwrap().with_settings(&settings).seeded(seed).check().unwrap()
}

/// A battle that is played with no store.
struct Battle {
    scenario: Scenario,
    sitting: Sitting<Scenario>,
    /// All that the player has been told, the latest tap's last.
    events: Vec<Event>,
}

impl Battle {
    fn of(scenario: Scenario, seed: u64) -> Battle {
        let first = Record::first(&scenario, Cup::new(seed, false));
        let sitting = Sitting::resume(&scenario, first.checkpoint.clone());
        let mut battle = Battle { scenario, sitting, events: Vec::new() };
        battle.hear(&first);
        battle
    }

    /// Twelve a side in three brigades, on 6 x 4 ft.
    fn of_brigades(more: &[(&str, &str)]) -> Battle {
        let brigade = |name: &str| {
            format!("{name} Brigade:")
                + &[1, 2, 3, 4].map(|it| format!("\n{name} {it} (infantry)")).concat()
        };
        let side = |names: [&str; 3]| names.map(brigade).join("\n");
        let (ours, theirs) = (side(["Red", "White", "Blue"]), side(["Gold", "Green", "Grey"]));
        let settings = [("player-teams", &*ours), ("enemy-teams", &theirs), ("first", "player")];
        let mut battle = Battle::of(scenario("crossroads", &[&settings, more].concat()), 1);
        battle.tap("ready");
        battle
    }

    fn view(&self) -> PlayerView<'_> {
        PlayerView::of(&self.scenario, &self.sitting)
    }

    fn tap(&mut self, ids: &str) -> &mut Battle {
        for id in ids.split(' ') {
            let record = self
                .sitting
                .tap(&self.scenario, id)
                .unwrap_or_else(|| panic!("{id} in: {}", self.view().script()));
            self.hear(&record);
            self.sitting = Sitting::resume(&self.scenario, record.checkpoint);
        }
        self
    }

    /// Takes the first choice, which moves play on.
    fn carry_on(&mut self) {
        let id = self.sitting.choices()[0].id(&self.scenario);
        self.tap(&id);
    }

    fn offers(&self, id: &str) -> bool {
        self.sitting.offered(&self.scenario, id).is_some()
    }

    fn unit(&self, key: &str) -> UnitId {
        self.scenario.roster.all().find(|&it| self.scenario.roster[it].key == key).unwrap()
    }

    fn hear(&mut self, record: &Record<Scenario>) {
        self.events.extend(
            record.lines.iter().filter(|it| !it.secret).filter_map(|it| it.event().cloned()),
        );
    }
}
