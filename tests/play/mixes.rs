//! The scenarios, and mixes of options, that every whole-game test plays.

use foeman_engine::battle::Scenario;
use foeman_formats::scenario::{Draft, bundled_ids};

#[derive(Clone, Copy, Debug)]
pub struct Mix {
    pub name: &'static str,
    pub scenario: &'static str,
    pub settings: &'static [(&'static str, &'static str)],
    pub own_dice: bool,
}

pub const MIXES: &[Mix] = &[
    Mix { name: "fire-team", scenario: "fire-team", settings: &[], own_dice: false },
    Mix { name: "own-table", scenario: "own-table", settings: &[], own_dice: false },
    Mix {
        name: "fog",
        scenario: "fire-team",
        settings: &[("fog", "true"), ("extra", "2")],
        own_dice: true,
    },
    Mix {
        name: "defence",
        scenario: "fire-team",
        settings: &[
            ("stance", "defend"),
            ("first", "enemy"),
            ("force", "random"),
            ("positions", "by-hand"),
        ],
        own_dice: true,
    },
    Mix {
        name: "foggy-sectors",
        scenario: "fire-team",
        settings: &[
            ("ground", "sectors"),
            ("fog", "true"),
            ("force", "mirror"),
            ("no-vehicles", "A5"),
            ("player-teams", "Rifles, Tank (vehicle), Staff (command, 2 strikes, medic, medevac)"),
        ],
        own_dice: false,
    },
];

impl Mix {
    pub fn scenario(&self) -> Scenario {
        let settings: Vec<_> =
            self.settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
        Draft::bundled(self.scenario).unwrap().with_settings(&settings).check().unwrap()
    }
}

#[test]
fn every_bundled_scenario_is_played_as_it_comes() {
    for id in bundled_ids() {
        assert!(MIXES.iter().any(|mix| mix.scenario == id && mix.settings.is_empty()), "{id}");
    }
}
