//! The scenarios, and mixes of options, that every whole-game test plays.

use foeman_engine::battle::{Scenario, TurnOrder};
use foeman_formats::scenario::{Draft, bundled_ids};

#[derive(Clone, Copy, Debug)]
pub struct Mix {
    pub name: &'static str,
    pub scenario: &'static str,
    pub settings: &'static [(&'static str, &'static str)],
    pub own_dice: bool,
}

/// Lists the mixes, and gives each a module of its own with the tests that every mix takes.
macro_rules! mixes {
    ($($module:ident: $mix:expr,)*) => {
        pub const MIXES: &[Mix] = &[$($module::MIX),*];

        $(mod $module {
            use super::Mix;
            use crate::play::{harness, transcripts};

            pub const MIX: Mix = $mix;

            #[test]
            fn random_games_hold_to_the_invariants() {
                harness::play_random_games(&MIX);
            }

            #[test]
            fn it_plays_as_it_did() {
                transcripts::compare(&MIX);
            }
        })*
    };
}

mixes! {
    fire_team: Mix { name: "fire-team", scenario: "fire-team", settings: &[], own_dice: false },
    own_table: Mix { name: "own-table", scenario: "own-table", settings: &[], own_dice: false },
    fog: Mix {
        name: "fog",
        scenario: "fire-team",
        settings: &[("fog", "true"), ("extra", "2")],
        own_dice: true,
    },
    defence: Mix {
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
    foggy_sectors: Mix {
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
    greedy_table: Mix {
        name: "greedy-table",
        scenario: "own-table",
        settings: &[("doctrine", "greedy")],
        own_dice: false,
    },
    screen: Mix { name: "screen", scenario: "fire-team", settings: &[("on", "screen")], own_dice: false },
    screen_fog: Mix {
        name: "screen-fog",
        scenario: "fire-team",
        settings: &[("on", "screen"), ("fog", "true"), ("first", "enemy"), ("extra", "2")],
        own_dice: true,
    },
    screen_ancients: Mix {
        name: "screen-ancients",
        scenario: "fire-team",
        settings: &[
            ("on", "screen"),
            ("doctrine", "greedy"),
            ("fog", "true"),
            ("force", "mirror"),
            ("objective", "none"),
            ("rounds", "none"),
            (
                "player-teams",
                "King (hero, medic, medevac), Levy (spears, green), Bows (shooters), Eagles (flyers), Horse (knights), Gun (cannon)",
            ),
        ],
        own_dice: false,
    },
    hordes: Mix { name: "hordes", scenario: "hordes", settings: &[], own_dice: false },
    hordes_hazards: Mix {
        name: "hordes-hazards",
        scenario: "hordes",
        settings: &[
            ("doctrine", "envelopment"),
            ("stance", "defend"),
            ("generals", "dice"),
            ("fog", "true"),
            ("size", "24 in"),
            ("north-west", "gate"),
            ("north-east", "wizard"),
            ("south-west", "plants"),
            ("enemy-army", "Gen Kn, 2 x Cv, 4 x Sp, 2 x Bw, Art, 1 Lurkers, 1 Dragon"),
        ],
        own_dice: true,
    },
    hordes_screen: Mix {
        name: "hordes-screen",
        scenario: "hordes",
        settings: &[
            ("rulebook", "quick"),
            ("doctrine", "envelopment"),
            ("on", "screen"),
            ("north-west", "gate"),
            ("south-east", "plants"),
            ("south-west", "wizard"),
        ],
        own_dice: true,
    },
    thrown_fire_team: Mix {
        name: "thrown-fire-team",
        scenario: "fire-team",
        settings: &[
            ("ground", "thrown"),
            ("on", "screen"),
            ("fog", "true"),
            ("size", "6 x 4 ft"),
            ("south-west", "gate"),
        ],
        own_dice: false,
    },
    rota: Mix { name: "rota", scenario: "rota", settings: &[], own_dice: false },
    pitched_battle: Mix { name: "pitched-battle", scenario: "pitched-battle", settings: &[], own_dice: false },
    rota_bodies: Mix {
        name: "rota-bodies",
        scenario: "rota",
        settings: &[
            ("rota-die", "d6"),
            ("player-leaders", "Ney (good): Guard + Line, Cossacks (irregular, impetuous); Soult"),
        ],
        own_dice: true,
    },
    rota_secret: Mix {
        name: "rota-secret",
        scenario: "rota",
        settings: &[
            ("doctrine", "envelopment"),
            ("fog", "true"),
            ("rounds", "8"),
            ("enemy-leaders", "Picton: Left + Right, Greys (cavalry, impetuous); Hill"),
        ],
        own_dice: true,
    },
    rota_alone: Mix {
        name: "rota-alone",
        scenario: "fire-team",
        settings: &[("turns", "rota"), ("doctrine", "greedy"), ("force", "random")],
        own_dice: false,
    },
    tests_alone: Mix {
        name: "tests-alone",
        scenario: "fire-team",
        settings: &[("tests", "true"), ("on", "screen"), ("fog", "true")],
        own_dice: true,
    },
    pitched_screen: Mix {
        name: "pitched-screen",
        scenario: "pitched-battle",
        settings: &[
            ("doctrine", "envelopment"),
            ("on", "screen"),
            ("south-west", "plants"),
            ("rounds", "6"),
        ],
        own_dice: false,
    },
    both_sides_table: Mix {
        name: "both-sides-table",
        scenario: "hordes",
        settings: &[("rulebook", "quick"), ("doctrine", "none"), ("tests", "true")],
        own_dice: false,
    },
    both_sides_screen: Mix {
        name: "both-sides-screen",
        scenario: "fire-team",
        settings: &[("doctrine", "none"), ("on", "screen"), ("turns", "rota")],
        own_dice: false,
    },
    patrol: Mix { name: "patrol", scenario: "patrol", settings: &[], own_dice: false },
    bocage: Mix { name: "bocage", scenario: "bocage", settings: &[], own_dice: false },
    bocage_screen: Mix {
        name: "bocage-screen",
        scenario: "bocage",
        settings: &[
            ("doctrine", "opportunist"),
            ("on", "screen"),
            ("fog", "true"),
            ("hidden", "blinds"),
            ("rounds", "6"),
        ],
        own_dice: true,
    },
    named_points: Mix {
        name: "named-points",
        scenario: "own-table",
        settings: &[
            ("turns", "initiative"),
            ("doctrine", "opportunist"),
            ("tests", "true"),
            ("fog", "true"),
            ("hidden", "cards"),
            ("points", "A4: the Kopje, the Donga; Kraal (A5); Spruit A9"),
        ],
        own_dice: true,
    },
    initiative_alone: Mix {
        name: "initiative-alone",
        scenario: "fire-team",
        settings: &[("turns", "initiative")],
        own_dice: false,
    },
    initiative_no_map: Mix {
        name: "initiative-no-map",
        scenario: "rota",
        settings: &[("turns", "initiative")],
        own_dice: false,
    },
    opportunist_alone: Mix {
        name: "opportunist-alone",
        scenario: "fire-team",
        settings: &[("doctrine", "opportunist"), ("plan-cards", "true")],
        own_dice: false,
    },
    duel: Mix { name: "duel", scenario: "duel", settings: &[], own_dice: false },
    duel_screen: Mix {
        name: "duel-screen",
        scenario: "duel",
        settings: &[("on", "screen"), ("fog", "true"), ("temperament", "rash"), ("rounds", "6")],
        own_dice: true,
    },
    marshal_with_a_dragon: Mix {
        name: "marshal-with-a-dragon",
        scenario: "hordes",
        settings: &[("rulebook", "quick"), ("fog", "true"), ("enemy-army", "Gen Kn, 2 x Cv, 4 x Sp, 1 Lurkers, 1 Dragon")],
        own_dice: false,
    },
    pitched_envelopment: Mix {
        name: "pitched-envelopment",
        scenario: "pitched-battle",
        settings: &[("rulebook", "quick"), ("doctrine", "envelopment")],
        own_dice: false,
    },
    sectors_envelopment: Mix {
        name: "sectors-envelopment",
        scenario: "own-table",
        settings: &[("doctrine", "envelopment")],
        own_dice: false,
    },
    printed_defence: Mix {
        name: "printed-defence",
        scenario: "fire-team",
        settings: &[("as-printed", "true"), ("stance", "defend"), ("turns", "rota"), ("first", "enemy")],
        own_dice: false,
    },
    printed_initiative: Mix {
        name: "printed-initiative",
        scenario: "fire-team",
        settings: &[("as-printed", "true"), ("turns", "initiative"), ("first", "enemy")],
        own_dice: false,
    },
    printed_patrol: Mix {
        name: "printed-patrol",
        scenario: "patrol",
        settings: &[("as-printed", "true"), ("hidden", "blinds"), ("hidden-share", "half")],
        own_dice: true,
    },
    printed_hazards: Mix {
        name: "printed-hazards",
        scenario: "hordes",
        settings: &[
            ("as-printed", "true"),
            ("doctrine", "opportunist"),
            ("on", "screen"),
            ("turns", "initiative"),
            ("north-west", "gate"),
            ("south-east", "plants"),
        ],
        own_dice: false,
    },
    skirmish: Mix { name: "skirmish", scenario: "skirmish", settings: &[], own_dice: false },
    breakout: Mix { name: "breakout", scenario: "breakout", settings: &[], own_dice: false },
    powder_train: Mix { name: "powder-train", scenario: "powder-train", settings: &[], own_dice: false },
    the_wells: Mix { name: "the-wells", scenario: "the-wells", settings: &[], own_dice: true },
    twin_hills: Mix { name: "twin-hills", scenario: "twin-hills", settings: &[], own_dice: false },
    pretender: Mix { name: "pretender", scenario: "pretender", settings: &[], own_dice: false },
    three_shrines: Mix { name: "three-shrines", scenario: "three-shrines", settings: &[], own_dice: false },
    crossroads: Mix { name: "crossroads", scenario: "crossroads", settings: &[], own_dice: false },
    one_page: Mix {
        name: "one-page",
        scenario: "duel",
        settings: &[("rulebook", "one-page"), ("doctrine", "greedy"), ("rounds", "3")],
        own_dice: false,
    },
    order_dice: Mix {
        name: "order-dice",
        scenario: "fire-team",
        settings: &[("rulebook", "order-dice"), ("on", "screen"), ("fog", "true")],
        own_dice: true,
    },
    hexes_and_cards: Mix {
        name: "hexes-and-cards",
        scenario: "twin-hills",
        settings: &[("rulebook", "gridded"), ("grid", "hex 11x9"), ("turns", "cards")],
        own_dice: false,
    },
}

impl Mix {
    pub fn scenario(&self) -> Scenario {
        self.with(&[])
    }

    pub fn with(&self, more: &[(&str, &str)]) -> Scenario {
        scenario(self.scenario, &[self.settings, more].concat())
    }
}

/// The values of `tests` that a turn order can have.
pub fn tests_under(turns: TurnOrder) -> impl Iterator<Item = &'static str> + Clone {
    let is_by_units = matches!(turns, TurnOrder::Units | TurnOrder::Bag);
    ["false", "true"].into_iter().take(if is_by_units { 1 } else { 2 })
}

/// A marshal is an easy one, which imagines nothing.
pub fn scenario(id: &str, settings: &[(&str, &str)]) -> Scenario {
    let settings = [("difficulty", "easy")].iter().chain(settings);
    let settings: Vec<_> = settings.map(|&(key, it)| (key.into(), it.into())).collect();
    Draft::bundled(id).unwrap().with_settings(&settings).check().unwrap()
}

#[test]
fn every_bundled_scenario_is_played_as_it_comes() {
    for id in bundled_ids() {
        assert!(MIXES.iter().any(|mix| mix.scenario == id && mix.settings.is_empty()), "{id}");
    }
}
