//! Foeman's user interface: a request goes in, and a response comes out.
//!
//! Every page works as plain links and forms, with relative addresses. This crate remembers nothing
//! between requests, and takes its storage, time and entropy from its host. It serves the `foeman`
//! program, and its Rust interface is not a stable one.

mod assets;
mod balance;
mod bundled;
mod chart;
mod form;
mod home;
mod http;
mod layout;
mod manual;
mod map;
mod new_game;
mod once;
mod own_tables;
mod parts;
mod play;
mod report;
mod series;
mod set_up;
mod story;
mod surprise;
mod tables;
mod teach;
mod transfer;
mod upload;
mod workshop;

use foeman_formats::save::Store;
use http::Refusal;

pub use http::{Method, Request, Response};
pub use map::sheet::file as map_file;
pub use once::waits_its_turn;
pub use report::{Format, Report, report};
pub use upload::most_bytes;

/// Answers a request. Only a POST ever changes the store.
pub async fn respond(store: &impl Store, request: &Request<'_>) -> Response {
    let answer = Box::pin(route(store, request));
    let response = match once::Sending::of(request).await {
        Some(sending) => sending.answer(store, answer).await,
        None => answer.await,
    };
    let refused = |Refusal { status, message, damaged }| {
        Response::page(status, layout::refusal(&message, damaged.as_deref()))
    };
    once::number(response.unwrap_or_else(refused), request.entropy)
}

async fn route(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    match (request.method, request.path) {
        (Method::Get, "") => home::show(store, request).await,
        (Method::Get, "new") => new_game::show(store, request).await,
        (Method::Post, "new") => new_game::start(store, request).await,
        (Method::Get, "surprise") => surprise::show(store, request).await,
        (Method::Post, "surprise") => surprise::answer(store, request).await,
        (_, "trial") => surprise::trial::show(store, request).await,
        (Method::Get, "offer") => surprise::offer::show(store, request).await,
        (Method::Post, "offer") => surprise::offer::take(store, request).await,
        (Method::Get, "series") => series::show(store, request).await,
        (Method::Post, "series") => series::found(store, request).await,
        (_, "next") => series::next(store, request).await,
        (Method::Get, "table") => set_up::table::show(store, request).await,
        (Method::Post, "table") => set_up::table::throw(store, request).await,
        (Method::Get, "throw") => set_up::own_dice::show(store, request).await,
        (Method::Get, "print") => set_up::print::show(store, request).await,
        (Method::Get, "map.svg") => set_up::print::save_map(store, request).await,
        (Method::Get, "library") => set_up::library::show(store, request).await,
        (Method::Post, "library") => set_up::library::change(store, request).await,
        (Method::Get, "play") => play::show(store, request).await,
        (Method::Post, "play") => play::tap(store, request).await,
        (Method::Get, "revision") => play::revision(store, request).await,
        (Method::Post, "learn") => new_game::ready_made::learn(store, request).await,
        (Method::Post, "code") => new_game::ready_made::from_code(store, request).await,
        (Method::Get, "resume") => story::resume::show(store, request).await,
        (Method::Get, "notes") => story::notes::show(store, request).await,
        (Method::Post, "notes") => story::notes::change(store, request).await,
        (Method::Get, "note.jpg") => story::notes::photo(store, request).await,
        (Method::Get, "replay") => story::replay::show(store, request).await,
        (Method::Get, "review") => story::review::show(store, request).await,
        (Method::Get, "dice") => story::dice::show(store, request).await,
        (Method::Get, "record") => story::record::show(store, request).await,
        (Method::Get, "game") => story::filing::show(store, request).await,
        (Method::Post, "game") => story::filing::change(store, request).await,
        (Method::Get, "report") => report::routes::show(store, request).await,
        (Method::Get, "share") => report::routes::share(store, request).await,
        (Method::Get, "report-file") => report::routes::download(store, request).await,
        (_, "report.zip") => report::routes::pack(store, request).await,
        (Method::Get, "picture.svg") => report::routes::picture(store, request).await,
        (Method::Get, "manual") => manual::show(request),
        (_, "balance") => balance::show(store, request).await,
        (Method::Get, "tables") => tables::show(store, request).await,
        (Method::Post, "tables") => own_tables::change(store, request).await,
        (Method::Get, "teach") => teach::show(store, request).await,
        (Method::Post, "teach") => teach::answer(store, request).await,
        (Method::Post, "rulebooks") => teach::shelf::add(store, request).await,
        (Method::Get, "rulebook.toml") => teach::shelf::download(store, request).await,
        (Method::Get, "army") => set_up::army::show(store, request).await,
        (Method::Post, "army") => set_up::army::take(store, request).await,
        (_, "scenario") => workshop::respond(store, request).await,
        (Method::Get, "scenario.toml") => workshop::text::download(store, request).await,
        (Method::Post, "scenarios") => workshop::text::add(store, request).await,
        (Method::Get, "draw") => workshop::draw::show(store, request).await,
        (Method::Post, "draw") => workshop::draw::change(store, request).await,
        (Method::Get, "photo") => workshop::photo::show(store, request).await,
        (Method::Post, "photo") => workshop::photo::keep(store, request).await,
        (Method::Get, "backup") => transfer::back_up(store, request).await,
        (Method::Post, "restore") => transfer::restore(store, request).await,
        (Method::Get, "export") => transfer::export(store, request).await,
        (Method::Post, "import") => transfer::import(store, request).await,
        (method, path) => assets::find(path)
            .filter(|_| method == Method::Get)
            .ok_or_else(|| Refusal::new(404, "There is no such page. Go back to your games.")),
    }
}

/// A page that says why a request was refused.
pub fn refuse(status: u16, message: &str) -> Response {
    Response::page(status, layout::refusal(message, None))
}

/// The same, for a browser that will be given none of Foeman's other files.
pub fn turn_away(message: &str) -> Response {
    Response::page(403, layout::lone_refusal(message)).with_only_its_own_styles()
}
