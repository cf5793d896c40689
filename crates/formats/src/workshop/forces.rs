//! Puts an army from the library into a scenario.

use super::Document;
use crate::army::{List, Unit};
use foeman_engine::forces::Role;
use serde_json::json;

impl Document {
    /// Whether it is fought between two HOTT or DBA armies, and so has no teams.
    pub fn has_armies(&self) -> bool {
        self.get("player", "army").is_some()
    }

    /// Replaces a side's army, or one of its lists of teams.
    pub fn enlist(&mut self, side: &str, key: &str, list: &List) {
        if key == "army" {
            return self.set(side, key, Some(list.elements().into()));
        }
        let team = |(unit, name): (&Unit, String)| {
            let mut team = json!({ "name": name, "troop": unit.troop, "figures": unit.figures });
            if unit.needs_the_command_role() {
                team["role"] = json!(Role::Command);
            }
            team
        };
        let list = list.units();
        self.set_entries(side, key, list.units.iter().zip(list.team_names()).map(team).collect());
        if key == "team" {
            // Its leaders' bodies would bring the old teams back.
            let mut leaders = self.entries(side, "leader");
            leaders
                .iter_mut()
                .filter_map(|it| it.as_object_mut())
                .for_each(|it| drop(it.remove("bodies")));
            self.set_entries(side, "leader", leaders);
            if side == "enemy" && self.get(side, "force") == Some("mirror".into()) {
                self.set(side, "force", None);
            }
        }
    }
}
