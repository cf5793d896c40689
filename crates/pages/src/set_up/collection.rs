//! The fields in which the player says what terrain they own.

use crate::form::plain;
use crate::http::{Fields, Refusal};
use foeman_engine::setup::Collection;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::Store;
use maud::{Markup, html};

const PREFIX: &str = "own-";
/// No table needs more of one piece than this very often.
const MOST_OFFERED: u8 = 6;

pub fn fields(collection: &Collection) -> Markup {
    html! {
        p.hint { "What the dice ask for and you lack is swapped for a piece that you have. A river or a road is one quarter’s length of it." }
        .owned { @for (word, owned) in collection.counts() {
            label.field {
                span { (plain(word)) }
                select name={ (PREFIX) (word) } {
                    option value="any" { "Plenty" }
                    @for count in (0..=MOST_OFFERED).chain(owned.filter(|&it| it > MOST_OFFERED)) {
                        option value=(count) selected[owned == Some(count)] { (count) }
                    }
                }
            }
        } }
    }
}

pub fn is_field(key: &str) -> bool {
    key.starts_with(PREFIX)
}

/// Keeps whichever counts a form holds.
pub async fn keep(store: &impl Store, library: &mut Library, form: &Fields) -> Result<(), Refusal> {
    let entry = |(word, owned): (&str, Option<u8>)| {
        let usual = owned.map_or("any".into(), |it| it.to_string());
        format!("{} {word}", form.get(&format!("{PREFIX}{word}")).unwrap_or(&usual))
    };
    let entries: Vec<String> = library.collection().counts().map(entry).collect();
    let collection =
        Collection::typed(&entries.join(",")).map_err(|mend| Refusal::new(400, mend))?;
    if collection != library.collection() {
        library.keep(store, Shelf::Collection, "", &collection.type_out()).await?;
    }
    Ok(())
}
