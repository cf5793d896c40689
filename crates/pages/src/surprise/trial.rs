//! The trial games, a slice at a time. Nothing is remembered between requests, so the search travels in the form.

use super::offer;
use crate::http::{Fields, Method, Refusal, Request, Response};
use crate::layout;
use foeman_formats::generate::{GAMES, Search, Trial, Wanted};
use foeman_formats::library::Library;
use foeman_formats::save::Store;
use foeman_formats::scenario::Problems;
use maud::html;

pub const PATH: &str = "trial";
const FIELD: &str = "search";
/// The work in one slice, as a simulation counts it. It is about a second's on a phone.
const SLICE: u64 = 1_000_000;

/// Where a search has got to after one more slice.
pub enum Sliced {
    Made(Trial),
    /// The page that shows that, and asks for the next.
    Unfinished(Response),
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (mut fields, library) = (fields_of(request), Library::open(store).await?);
    let wanted = match super::wanted(&fields, &library) {
        Ok(wanted) => wanted,
        Err(faults) => return Ok(super::refuse(&fields, &library, &faults)),
    };
    let seed = super::seed(&fields)?;
    Ok(match slice(request, (&wanted, seed), &mut fields, "./") {
        Ok(Sliced::Made(made)) => Response::see_other(offer::address(fields, &made, &wanted)),
        Ok(Sliced::Unfinished(page)) => page,
        Err(problems) => super::refuse(&fields, &library, &super::explain(&problems)),
    })
}

pub fn fields_of(request: &Request) -> Fields {
    Fields::read(if request.method == Method::Post {
        request.body
    } else {
        request.query.as_bytes()
    })
}

/// Takes the search out of `fields`, and passes the rest on to the next request. One that no longer fits starts again.
///
/// A link plays only one game, so that its page comes at once, and nothing is ever made but by a post.
pub fn slice(
    request: &Request,
    (wanted, seed): (&Wanted, u64),
    fields: &mut Fields,
    back: &str,
) -> Result<Sliced, Problems> {
    let is_posted = request.method == Method::Post;
    let so_far = fields
        .take(FIELD)
        .filter(|_| is_posted)
        .and_then(|it| serde_json::from_str::<Search>(&it).ok());
    let mut search =
        so_far.filter(|it| it.fits(wanted)).map_or_else(|| Search::new(wanted, seed), Ok)?;
    if let Some(made) = search.slice(wanted, if is_posted { SLICE } else { 0 })? {
        return Ok(Sliced::Made(made));
    }
    let (design, games) = search.progress();
    let body = html! { .screen.sheet {
        (layout::bar_under(back, "Back", "Making a battle", ""))
        main.scroll { .page.trial {
            h1 { "Playing it out" }
            p.quiet { "Foeman fights the battle " (GAMES) " times, by " (wanted.rules.in_words()) ". If one side wins too often, it changes the forces or the timing, and starts again." }
            #results { form.carry-on method="post" action=(request.path) {
                (fields.hidden())
                input type="hidden" name=(FIELD) value=(serde_json::to_string(&search).unwrap_or_default());
                progress value=(games) max=(GAMES) aria-label="Games played" {}
                p role="status" { "Version " (design) " of the battle: " (games) " games played" }
                button.chip.unscripted { "Play more of them" }
            } }
        } }
    } };
    Ok(Sliced::Unfinished(Response::page(200, layout::document("Making a battle", body))))
}
