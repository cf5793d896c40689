//! The styles and scripts that pages link to.
//!
//! Their folder is named for its contents, so a browser can keep them and need never ask again.

use crate::http::Response;
use maud::{Markup, html};

/// `build.rs` names it.
const FOLDER: &str = env!("ASSETS_FOLDER");
const FOR_A_YEAR: &str = "private, max-age=31536000, immutable";

/// They are sent as one, since every page links to them all.
const STYLES: &str = concat!(
    include_str!("../assets/base.css"),
    include_str!("../assets/play.css"),
    include_str!("../assets/teams.css"),
    include_str!("../assets/panels.css"),
    include_str!("../assets/wide.css"),
    include_str!("../assets/orders.css"),
    include_str!("../assets/together.css"),
    include_str!("../assets/ground.css"),
    include_str!("../assets/map.css"),
    include_str!("../assets/viewport.css"),
    include_str!("../assets/actions.css"),
    include_str!("../assets/leaders.css"),
    include_str!("../assets/initiative.css"),
    include_str!("../assets/charts.css"),
    include_str!("../assets/set-up.css"),
    include_str!("../assets/workshop.css"),
    include_str!("../assets/mission.css"),
    include_str!("../assets/surprise.css"),
    include_str!("../assets/review.css"),
    include_str!("../assets/still.css"),
    include_str!("../assets/campaign.css"),
    include_str!("../assets/series.css"),
    include_str!("../assets/report.css"),
    include_str!("../assets/story.css"),
    include_str!("../assets/device.css"),
);

/// Files of the `assets` folder, each with its name.
macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../assets/", $name)))),*] };
}

/// Every page links to each, so that none waits to be found in another.
const SCRIPTS: &[(&str, &str)] = files![
    "dialogs.js",
    "saving.js",
    "memory.js",
    "drafts.js",
    "pictures.js",
    "story.js",
    "host.js",
    "pages.js",
    "draw.js",
    "boxes.js",
    "sites.js",
    "arrange.js",
    "framing.js",
    "drawing.js",
    "gestures.js",
    "viewport.js",
    "shield.js",
    "orders.js",
    "names.js",
    "sheet.js",
    "forms.js",
    "choices.js",
    "review.js",
    "unkept.js",
    "graft.js",
    "keys.js",
    "replay.js",
    "play.js",
    "drag.js",
    "aloud.js",
];

const OTHERS: &[(&str, &str)] = files!["icon.svg", "no-script.css", "watch.js"];

pub fn address(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// What every page has in its head.
pub fn links() -> Markup {
    html! {
        link rel="icon" href=(address("icon.svg"));
        link rel="stylesheet" href=(address("foeman.css"));
        @for (name, _) in SCRIPTS { (script(name)) }
        noscript { link rel="stylesheet" href=(address("no-script.css")); }
    }
}

pub fn script(name: &str) -> Markup {
    html! { script type="module" src=(address(name)) {} }
}

/// A page that was made just before an upgrade asks in the old folder. It gets today's file, but not to keep.
pub fn find(path: &str) -> Option<Response> {
    let (folder, name) = path.split_once('/').filter(|it| it.0.starts_with("assets-"))?;
    let mut files = SCRIPTS.iter().chain(OTHERS).chain(&[("foeman.css", STYLES)]);
    let (_, text) = files.find(|it| it.0 == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "css" => "text/css",
        "svg" => "image/svg+xml",
        _ => "text/javascript",
    };
    let file = Response::text(kind, text);
    Some(if folder == FOLDER { file.with("cache-control", FOR_A_YEAR.into()) } else { file })
}
