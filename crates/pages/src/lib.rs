//! Foeman's user interface: a request goes in, and a response comes out.
//!
//! Every page works as plain links and forms, with relative addresses. This crate remembers nothing
//! between requests, and takes its storage, time and entropy from its host. It serves the `foeman`
//! program, and its Rust interface is not a stable one.

mod balance;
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
mod set_up;
mod story;
mod tables;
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

/// They are sent as one, since every page links to them all.
const STYLES: &str = concat!(
    include_str!("../assets/base.css"),
    include_str!("../assets/play.css"),
    include_str!("../assets/orders.css"),
    include_str!("../assets/ground.css"),
    include_str!("../assets/map.css"),
    include_str!("../assets/viewport.css"),
    include_str!("../assets/actions.css"),
    include_str!("../assets/leaders.css"),
    include_str!("../assets/initiative.css"),
    include_str!("../assets/charts.css"),
    include_str!("../assets/set-up.css"),
    include_str!("../assets/workshop.css"),
    include_str!("../assets/still.css"),
    include_str!("../assets/campaign.css"),
    include_str!("../assets/report.css"),
    include_str!("../assets/story.css"),
    include_str!("../assets/device.css"),
);

/// Each file that pages link to: its path, its type and its text.
const ASSETS: &[(&str, &str, &str)] = &[
    ("foeman.css", "text/css", STYLES),
    ("dialogs.js", "text/javascript", include_str!("../assets/dialogs.js")),
    ("saving.js", "text/javascript", include_str!("../assets/saving.js")),
    ("memory.js", "text/javascript", include_str!("../assets/memory.js")),
    ("drafts.js", "text/javascript", include_str!("../assets/drafts.js")),
    ("pictures.js", "text/javascript", include_str!("../assets/pictures.js")),
    ("story.js", "text/javascript", include_str!("../assets/story.js")),
    ("host.js", "text/javascript", include_str!("../assets/host.js")),
    ("pages.js", "text/javascript", include_str!("../assets/pages.js")),
    ("draw.js", "text/javascript", include_str!("../assets/draw.js")),
    ("boxes.js", "text/javascript", include_str!("../assets/boxes.js")),
    ("sites.js", "text/javascript", include_str!("../assets/sites.js")),
    ("arrange.js", "text/javascript", include_str!("../assets/arrange.js")),
    ("framing.js", "text/javascript", include_str!("../assets/framing.js")),
    ("drawing.js", "text/javascript", include_str!("../assets/drawing.js")),
    ("gestures.js", "text/javascript", include_str!("../assets/gestures.js")),
    ("viewport.js", "text/javascript", include_str!("../assets/viewport.js")),
    ("shield.js", "text/javascript", include_str!("../assets/shield.js")),
    ("orders.js", "text/javascript", include_str!("../assets/orders.js")),
    ("names.js", "text/javascript", include_str!("../assets/names.js")),
    ("sheet.js", "text/javascript", include_str!("../assets/sheet.js")),
    ("forms.js", "text/javascript", include_str!("../assets/forms.js")),
    ("choices.js", "text/javascript", include_str!("../assets/choices.js")),
    ("graft.js", "text/javascript", include_str!("../assets/graft.js")),
    ("keys.js", "text/javascript", include_str!("../assets/keys.js")),
    ("replay.js", "text/javascript", include_str!("../assets/replay.js")),
    ("play.js", "text/javascript", include_str!("../assets/play.js")),
    ("icon.svg", "image/svg+xml", include_str!("../assets/icon.svg")),
];

/// What a host that shares its games adds to each page's head, so that devices see each other's taps.
pub const WATCHING: &str = r#"<script type="module" src="watch.js"></script>"#;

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
        (Method::Get, "watch.js") => {
            Ok(Response::asset("text/javascript", include_str!("../assets/watch.js")))
        }
        (Method::Get, "no-script.css") => {
            Ok(Response::asset("text/css", include_str!("../assets/no-script.css")))
        }
        (Method::Post, "learn") => new_game::ready_made::learn(store, request).await,
        (Method::Post, "code") => new_game::ready_made::from_code(store, request).await,
        (Method::Get, "resume") => story::resume::show(store, request).await,
        (Method::Get, "notes") => story::notes::show(store, request).await,
        (Method::Post, "notes") => story::notes::change(store, request).await,
        (Method::Get, "note.jpg") => story::notes::photo(store, request).await,
        (Method::Get, "replay") => story::replay::show(store, request).await,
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
        (method, path) => match ASSETS.iter().find(|asset| asset.0 == path) {
            Some((_, kind, text)) if method == Method::Get => Ok(Response::asset(kind, text)),
            _ => Err(Refusal::new(404, "There is no such page. Go back to your games.")),
        },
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
