//! All that looks back on a game: reports and their codes, the replay, the dice, notes, filing and the record.

mod codes;
mod filing;
mod guide;
mod looking_back;
mod notes;
mod reports;
mod sensible;

use crate::play::support::{NAME, Table};
use foeman_formats::chronicle::Chronicle;
use foeman_pages::Format;
use pollster::block_on;

impl Table {
    pub fn report(&self, format: Format) -> String {
        block_on(foeman_pages::report(&self.0, NAME, format, false)).unwrap().text
    }

    fn chronicle(&self) -> Chronicle {
        block_on(Chronicle::open(&self.0, NAME)).unwrap()
    }

    /// The pages that tell of a game in play. The report's has its maps, and its share page the other formats.
    pub fn everything_told(&self) -> Vec<String> {
        let page = |path| {
            let (status, page) = self.get(&format!("{path}?game={NAME}"));
            assert!(status == 200 || (path, status) == ("resume", 303), "{path}: {status}");
            page
        };
        ["report", "share", "resume", "dice"].map(page).into()
    }
}

/// A game that is started as a player would start it, and so has a recipe.
fn started(scenario: &str, settings: &[(&str, &str)]) -> Table {
    let (table, own) = (Table::default(), [("scenario", scenario), ("name", NAME), ("seed", "7")]);
    let answer = table.post("new", &[settings, &own, &[("go", "start")]].concat());
    assert_eq!(answer, (303, format!("play?game={NAME}")));
    table
}
