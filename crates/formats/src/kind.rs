//! Tells a scenario, a dice table and an army list apart.

use crate::{dice_table, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Scenario,
    DiceTable,
    Army,
}

impl Kind {
    /// What a file is meant as, whether or not it is sound.
    pub fn of(file: &str, bytes: &[u8]) -> Kind {
        // Every scenario has a line such as `title = "…"` or `[player]`, and nothing else does.
        let is_toml = |line: &str| {
            let is_key =
                |key: &str| key.starts_with(char::is_alphabetic) && !key.trim().contains(' ');
            let value = line.split_once('=').filter(|it| is_key(it.0)).map(|it| it.1.trim_start());
            ["[player", "[[player", "[enemy", "[[enemy"].iter().any(|it| line.starts_with(it))
                || value.is_some_and(|it| it.starts_with(['"', '\'', '“', '[', '{']))
        };
        let text = text::of_file(bytes, "").unwrap_or_default();
        if text.trim_start().starts_with(['<', '{']) && !text.trim_start().starts_with("<=") {
            Kind::Army
        } else if file.to_lowercase().ends_with(".toml") || text.lines().map(str::trim).any(is_toml)
        {
            Kind::Scenario
        } else if dice_table::is_meant(bytes) {
            Kind::DiceTable
        } else {
            Kind::Army
        }
    }
}
