//! Surprise me: the form for what the player has, the trial games, and the battle that is offered.
//!
//! The form's answers are remembered, and travel in each later page's address with the seed. So the browser's
//! Back comes to the battle that was offered before.

mod form;
pub mod offer;
pub mod trial;

use crate::http::{Fields, Refusal, Request, Response};
use crate::new_game;
use crate::set_up::collection;
use foeman_engine::keyword::Keyword;
use foeman_formats::generate::{Part, SETTINGS, Search, Wanted};
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::Store;
use foeman_formats::scenario::Problems;

/// The answers are kept among the choices for new games, under a name that no scenario has.
const KEPT_AS: &str = "surprise";
/// The answers that are for the game, and not for its scenario.
const OF_THE_GAME: [&str; 2] = ["on", "dice"];

/// With `go`, it makes a battle at once from what was said last time, if anything was.
pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let library = Library::open(store).await?;
    let Some(answers) = Shelf::Choices.fetch(store, KEPT_AS).await?.map(Fields::read) else {
        return Ok(Response::page(200, form::page(&form::first_time(&library), &library, &[])));
    };
    match begin(&answers, &library, request) {
        Ok(begun) if Fields::read(request.query).get("go").is_some() => Ok(begun),
        begun => Ok(Response::page(
            200,
            form::page(&answers, &library, &begun.err().unwrap_or_default()),
        )),
    }
}

pub async fn answer(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (form, mut library) = (Fields::read(request.body), Library::open(store).await?);
    collection::keep(store, &mut library, &form).await?;
    let answers = answers_in(&form);
    store.shelve(vec![Shelf::Choices.set(KEPT_AS, Some(answers.encoded()))]).await?;
    let refused =
        |faults: Vec<String>| Response::page(400, form::page(&answers, &library, &faults));
    Ok(begin(&answers, &library, request).unwrap_or_else(refused))
}

pub async fn has_been_asked(store: &impl Store) -> Result<bool, Refusal> {
    Ok(Shelf::Choices.fetch(store, KEPT_AS).await?.is_some())
}

/// Leads to the first trial games of a new battle, or says why there can be none.
fn begin(asked: &Fields, library: &Library, request: &Request) -> Result<Response, Vec<String>> {
    let mut fields = asked.only(|_| true);
    fields.set("seed", (request.entropy % 1_000_000).to_string());
    Search::new(&wanted(&fields, library)?, 0).map_err(|it| explain(&it))?;
    Ok(Response::see_other(fields.address(trial::PATH)))
}

fn answers_in(fields: &Fields) -> Fields {
    let is_a_part = |key: &str| Part::ALL.iter().any(|it| it.setting() == key);
    let mut answers = fields
        .only(|key| OF_THE_GAME.contains(&key) || (SETTINGS.contains(&key) && !is_a_part(key)));
    answers.0.retain(|it| !it.1.trim().is_empty());
    answers
}

fn wanted(fields: &Fields, library: &Library) -> Result<Wanted, Vec<String>> {
    let gone = form::ARMIES.into_iter().filter_map(|key| {
        let name = fields.get(key).filter(|it| library.list(it).is_none())?;
        Some(format!(
            "{}: “{name}” is no longer in your library. Choose another.",
            form::label(key)
        ))
    });
    match gone.collect::<Vec<_>>() {
        gone if !gone.is_empty() => Err(gone),
        _ => Wanted::read(library, &fields.only(|key| SETTINGS.contains(&key)).0)
            .map_err(|it| explain(&it)),
    }
}

fn seed(fields: &Fields) -> Result<u64, Refusal> {
    new_game::seed(fields, 0).map_err(|fault| Refusal::new(400, fault))
}

fn explain(problems: &Problems) -> Vec<String> {
    crate::form::explained(problems, |key| form::label(key).into())
}

/// The form again, with what is wrong.
fn refuse(fields: &Fields, library: &Library, faults: &[String]) -> Response {
    Response::page(400, form::page(&answers_in(fields), library, faults))
}
