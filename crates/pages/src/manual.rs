//! The manual, inside the app. `build.rs` makes its pages from `docs`.

use crate::http::{Fields, Refusal, Request, Response};
use crate::layout;
use foeman_engine::keyword::suggest;
use foeman_engine::words::Rule;
use maud::{PreEscaped, html};

struct Page {
    id: &'static str,
    title: &'static str,
    /// The ids of the rules that it states, each of which is an anchor in it.
    rules: &'static [&'static str],
    html: &'static str,
}

const PAGES: &[Page] = include!(concat!(env!("OUT_DIR"), "/manual.rs"));

/// Each with its file's name.
const PICTURES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// Any page that is not here is listed last.
const CONTENTS: [(&str, &[&str]); 5] = [
    ("Start here", &["first-battle", "your-rulebook", "from-a-book", "glossary"]),
    (
        "Playing",
        &[
            "playing",
            "surprise-me",
            "series",
            "big-battles",
            "rulebooks",
            "missions",
            "map",
            "on-screen",
            "your-games",
            "reports",
            "phone",
        ],
    ),
    ("The enemies", &["marshal", "envelopment", "initiative", "hidden-enemy"]),
    (
        "The rules",
        &["quick-rules", "troops", "leaders", "set-up", "campaign", "campaign-rules", "as-printed"],
    ),
    ("The program", &["installing", "saves", "command-line", "speed"]),
];

/// Where to read of the rules that have no id, by their titles.
const UNNUMBERED: [(&str, &str); 6] = [
    ("Greedy", "on-screen#the-enemy"),
    ("The marshal", "marshal"),
    ("A body’s drill", "set-up#the-battle"),
    ("Defence", "envelopment#more-house-rules"),
    ("Pinned and suppressed", "envelopment#more-house-rules"),
    ("The program’s leaders", "leaders#the-programs-leaders"),
];

/// Where the manual has a rule or, failing that, how a battle is played.
pub fn address_of(rule: Option<&Rule>) -> String {
    let stated = |rule: &Rule| {
        // One rule of Why? may be several of the manual's, as "I7–I8" is.
        let id = rule.id.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
        let page = PAGES.iter().find(|page| page.rules.contains(&id));
        let unnumbered = || UNNUMBERED.iter().find(|it| it.0 == rule.title).map(|it| it.1.into());
        page.map(|page| format!("{}#{id}", page.id)).or_else(unnumbered)
    };
    format!("manual?page={}", rule.and_then(stated).unwrap_or("playing".into()))
}

pub fn show(request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    if let Some((_, bytes)) = PICTURES.iter().find(|it| query.get("picture") == Some(it.0)) {
        return Ok(Response::new(200, "image/webp", bytes.to_vec()));
    }
    let Some(id) = query.get("page") else { return Ok(contents()) };
    let unknown = || {
        let mend = suggest(id, PAGES.iter().map(|page| page.id));
        Refusal::new(404, format!("The manual has no such page. {mend}"))
    };
    let page = PAGES.iter().find(|page| page.id == id).ok_or_else(unknown)?;
    let body = html! {
        .screen.reader {
            (layout::bar_under("manual", "The manual’s contents", "The manual", ""))
            main.scroll tabindex="0" { article.page.manual { (PreEscaped(page.html)) } }
            footer.foot { a.main.plain href="./" data-back { "Back" } }
        }
    };
    Ok(Response::page(200, layout::document(page.title, body)))
}

fn contents() -> Response {
    let is_listed = |page: &&Page| CONTENTS.iter().any(|it| it.1.contains(&page.id));
    let named =
        |ids: &[&str]| ids.iter().flat_map(|id| PAGES.iter().find(|it| it.id == *id)).collect();
    let parts = CONTENTS.into_iter().map(|(heading, ids)| (heading, named(ids)));
    let rest: Vec<&Page> = PAGES.iter().filter(|it| !is_listed(it)).collect();
    let body = html! {
        (layout::bar("Foeman", ""))
        main.page {
            h1 { "The manual" }
            @for (heading, pages) in parts.chain([("Making it your own", rest)]) {
                h2 { (heading) }
                .tiles { @for page in pages { a.tile href={ "manual?page=" (page.id) } { (page.title) } } }
            }
        }
    };
    Response::page(200, layout::document("The manual", body))
}
