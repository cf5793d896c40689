//! Writes a design as a scenario file, and reads that back to be played.

use super::briefing;
use super::design::Design;
use super::mission::{Mission, Secret};
use super::wanted::{Inherited, Wanted};
use crate::problem::Problems;
use crate::scenario::Draft;
use crate::workshop::{Document, write_drawing};
use foeman_engine::battle::{Scenario, Venue};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use serde_json::json;

/// It fixes the order of the sections.
const BLANK: &str = "\n[battle]\n\n[player]\n\n[enemy]\n\n[table]\n";

impl Design {
    pub(super) fn document(&self, wanted: &Wanted, summary: Option<String>) -> Document {
        let table = self.site.lay_out(wanted.size.centimetres, &wanted.collection);
        let mission = Mission::of(self, wanted, &table);
        let story = |side| briefing::story(self.situation, side, &table, &mission);
        let keys = [
            ("", "title", json!(briefing::title(self.situation.kind, &table))),
            ("", "summary", json!(summary)),
            ("", "briefing", json!(story(Side::Player))),
            ("battle", "rulebook", json!(wanted.rules.0.as_ref().map(|it| &it.0))),
            ("battle", "rounds", json!(mission.rounds)),
            ("battle", "first", json!(self.situation.attacker)),
            ("battle", "otherwise", json!(mission.otherwise)),
            ("battle", "tests", json!(wanted.tests)),
            ("battle", "fog", json!(wanted.fog)),
            ("enemy", "briefing", json!(story(Side::Enemy))),
            ("enemy", "doctrine", json!(wanted.doctrine)),
            ("enemy", "difficulty", json!(wanted.marshal.difficulty)),
            ("enemy", "temperament", json!(wanted.marshal.temperament)),
            ("enemy", "secret-timetable", json!(mission.secret == Some(Secret::Surprise))),
            ("table", "measure", json!(wanted.size.measure)),
            ("table", "grid", json!(wanted.mat.map(|it| it.shape))),
            ("table", "cells", json!(wanted.mat.map(|it| [it.columns, it.rows]))),
        ];
        // Left out, the turn order would be the rulebook's, and not the key's default.
        let turns = wanted.turns.map(|it| format!("[battle]\nturns = \"{}\"", it.word()));
        let blank = turns.map_or(BLANK.into(), |it| BLANK.replace("[battle]", &it));
        let mut document = Document::read(&blank).expect("it is TOML");
        for (section, key, value) in keys.into_iter().filter(|it| !it.2.is_null()) {
            document.set(section, key, Some(value));
        }
        for &side in Side::ALL {
            document.set_entries(side.word(), "team", mission.teams[side].clone());
        }
        write_drawing(&table.0, &mut document);
        document.set_entries("", "goal", mission.goals);
        document
    }

    /// It is what anyone would get from its file.
    pub fn scenario(&self, wanted: &Wanted, venue: Venue) -> Result<Scenario, Problems> {
        let text = self.document(wanted, None).to_string();
        let mut draft = Draft::read("The battle cannot be made", text.as_bytes());
        draft.rulebook.book = wanted.rules.book().cloned();
        draft.venue.value = venue;
        let Some(Inherited { quick, measures_as_its_table, commands, general }) =
            wanted.inherited.clone()
        else {
            return draft.check();
        };
        draft.quick = quick;
        let mut scenario = Scenario { measures_as_its_table, ..draft.check()? };
        for &side in Side::ALL {
            let posts = scenario.leaders.commands.iter_mut().filter(|it| it.side == side);
            for (post, old) in posts.zip(commands.iter().filter(|it| it.side == side)) {
                (post.leader, post.rating) = (old.leader.clone(), old.rating);
            }
        }
        if let Some(first) = scenario.leaders.commands.iter_mut().find(|it| it.side == Side::Enemy)
        {
            (first.leader, first.rating) = (general.name, Some(general.rating));
        }
        Ok(scenario)
    }
}
