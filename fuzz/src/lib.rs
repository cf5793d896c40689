//! What the fuzz targets share: a request for a page, and a tour of a game that has been let in.

use foeman_formats::save::{self, Act, Journal, MemoryStore};
use foeman_formats::view::{Secrets, Showing};
use foeman_pages::{Method, Request, Response};
use pollster::block_on;

#[cfg(feature = "run")]
pub use libfuzzer_sys::fuzz_target;

/// Without libFuzzer a target is still compiled, so that it is linted and cannot fall behind.
#[cfg(not(feature = "run"))]
#[macro_export]
macro_rules! fuzz_target {
    (|$input:ident: $kind:ty| $body:block) => {
        fn main() {
            let _: fn($kind) = |$input| $body;
            eprintln!("Run this with `cargo fuzz run --features run`.");
        }
    };
}

/// Nothing that is asked of a sound store may be a fault of Foeman's own.
pub fn request(store: &MemoryStore, method: Method, address: &str, body: &str) -> Response {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let request = Request {
        method,
        path,
        query,
        content_type: "",
        body: body.as_bytes(),
        now: 0,
        entropy: 1,
    };
    let response = block_on(foeman_pages::respond(store, &request));
    assert!(response.status < 500, "{address}: {}", String::from_utf8_lossy(&response.body));
    response
}

/// Shows the game `g` and plays on, taking each of the `picks` among the choices or, now and then, the extras.
pub fn tour(store: &MemoryStore, picks: impl IntoIterator<Item = usize>) {
    let show = |page: &str| request(store, Method::Get, &format!("{page}game=g"), "");
    for pick in picks {
        show(if pick % 4 == 0 { "play?panel=correct&" } else { "play?" });
        let game = block_on(save::open(store, "g", Journal::Tail(5))).expect("it was let in");
        let view = Showing::of(&game, Secrets::KeptUntilTheEnd).json().to_value();
        let offered = if pick % 7 == 6 { &view["extras"] } else { &view["prompt"]["choices"] };
        let Some(offered) = offered.as_array() else { break };
        let id = offered[if pick % 2 == 0 { 0 } else { pick / 2 % offered.len() }]["id"].as_str();
        let tap = Act::Tap(id.expect("a choice has an id"));
        block_on(save::play(store, "g", tap, None, 0)).expect("whatever is offered is accepted");
    }
    for page in ["report?", "resume?", "dice?", "replay?"] {
        show(page);
    }
}
