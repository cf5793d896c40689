//! The gauntlet: a spread of missions, rulebooks and turn orders, for seeing whether a doctrine is good at all of them.
//!
//! Each battle was chosen for being even: with greedy on both sides, either seat wins at least a quarter of the decided games.

/// A bundled scenario, and any changes to it.
#[derive(Clone, Copy, Debug)]
pub struct Battle {
    pub scenario: &'static str,
    pub settings: &'static [(&'static str, &'static str)],
    /// Whether the marshal was trained on both its mission and its rulebook.
    pub is_familiar: bool,
}

const fn familiar(scenario: &'static str, settings: &'static [(&str, &str)]) -> Battle {
    Battle { scenario, settings, is_familiar: true }
}

const fn new(scenario: &'static str, settings: &'static [(&str, &str)]) -> Battle {
    Battle { scenario, settings, is_familiar: false }
}

pub const GAUNTLET: &[Battle] = &[
    familiar("duel", &[]),
    familiar("duel", &[("turns", "rota")]),
    familiar("duel", &[("turns", "initiative")]),
    familiar("duel", &[("turns", "units")]),
    familiar("duel", &[("turns", "bag")]),
    familiar("duel", &[("turns", "cards")]),
    familiar("duel", &[("fog", "true")]),
    familiar("duel", &[("objective", "none")]),
    familiar("duel", &[("rulebook", "one-page")]),
    familiar("duel", &[("rulebook", "one-hour-1940s")]),
    familiar("hordes", &[]),
    familiar("pitched-battle", &[]),
    new("duel", &[("rulebook", "order-dice")]),
    new("duel", &[("rulebook", "gridded")]),
    new("crossroads", &[]),
    new("crossroads", &[("rulebook", "gridded")]),
    new("crossroads", &[("rulebook", "quick"), ("turns", "bag")]),
    new("twin-hills", &[("turns", "rota")]),
    new("twin-hills", &[("rulebook", "elements")]),
    new("twin-hills", &[("rulebook", "one-hour-ancient"), ("turns", "units")]),
    new("pretender", &[("rulebook", "one-hour-ancient")]),
    new("pretender", &[("rulebook", "one-page")]),
    new("three-shrines", &[]),
    new("breakout", &[]),
    new("the-wells", &[]),
    new("bocage", &[]),
];
