//! The rules that a battle is made for, and the table that suits them.

use crate::library::Library;
use crate::rulebook;
use crate::text::quote;
use foeman_engine::ground::{Measure, Point, Size};
use foeman_engine::keyword::suggest;
use foeman_engine::rulebook::{Rulebook, Scale};

/// A rulebook, with what a scenario file is to call it. With none, they are the quick rules.
#[derive(Clone, Debug, Default)]
pub struct Rules(pub Option<(String, Rulebook)>);

impl Rules {
    /// By its id, from the bundled ones or the player's own. The error is a mend.
    pub fn find(library: &Library, id: &str) -> Result<Rules, String> {
        match library.rulebook(id) {
            _ if rulebook::is_quick(id) => Ok(Rules(None)),
            Some(Ok(file)) => Ok(Rules(Some((id.trim().to_lowercase(), file.book)))),
            Some(Err(faults)) => Err(faults.to_string()),
            None => Err(suggest(id, library.rulebook_ids())),
        }
    }

    pub fn book(&self) -> Option<&Rulebook> {
        self.0.as_ref().map(|it| &it.1)
    }

    /// As it reads after "by".
    pub fn in_words(&self) -> String {
        self.book().map_or("the quick rules".into(), |it| quote(&it.title))
    }

    /// A square that foot cross in about six moves.
    pub(super) fn usual_size(&self) -> Size {
        let book = self.book().filter(|it| it.scale != Scale::Cells);
        let moves = book.and_then(|it| Some(it.scale.centimetres(it.slowest_ordinary_move()?, 0)));
        let measure = book.and_then(|it| it.scale.measure()).unwrap_or_default();
        let foot = if measure == Measure::Inches { 3048 } else { 3000 };
        let feet = moves.map_or(4, |it| ((600 * u32::from(it) + foot / 2) / foot).clamp(2, 4));
        let side = ((feet * foot + 50) / 100) as u16;
        Size { centimetres: Point { x: side, y: side }, measure }
    }
}
