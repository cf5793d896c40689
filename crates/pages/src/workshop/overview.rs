//! A scenario's own page: each of its parts, with what has been changed, and the ways to play it.

use super::Bench;
use crate::http::{Fields, Refusal, Response, address};
use crate::{balance, form, layout, map, once};
use foeman_engine::words::{count, list};
use foeman_formats::library::Way;
use foeman_formats::save::Store;
use foeman_formats::workshop::{Document, Key, Kind, Section};
use foeman_formats::written::Checked;
use maud::{Markup, html};

/// The parts that say what the battle is. All others are house rules.
const SETTING: [&str; 5] = ["", "table", "player", "enemy", "battle"];

pub async fn respond(
    store: &impl Store,
    bench: &mut Bench,
    query: &Fields,
    form: Option<&Fields>,
) -> Result<Response, Refusal> {
    let Some(form) = form else { return Ok(Response::page(200, page(bench, query))) };
    match form.need("act")? {
        act @ ("undo" | "redo") => {
            let part = bench.go(store, if act == "undo" { Way::Undo } else { Way::Redo }).await?;
            Ok(Response::see_other(bench.link("scenario", &[(act, part)])))
        }
        "copy" => {
            let copy =
                bench.library.copy_scenario(store, &bench.id, bench.document.clone()).await?;
            Ok(Response::see_other(address("scenario", &[("id", &copy)])))
        }
        "forget" => {
            bench.library.forget_scenario(store, &bench.id).await?;
            Ok(Response::see_other("library".into()))
        }
        _ => Err(Refusal::new(400, "That cannot be done to a scenario. Reload its page.")),
    }
}

fn page(bench: &Bench, query: &Fields) -> Markup {
    let (document, id) = (&bench.document, [("scenario", &*bench.id)]);
    let checked = document.written().check(map::SAMPLE, &bench.library, &[]);
    let warnings =
        checked.iter().flat_map(|it| document.written().warnings(it, &bench.library, &[]).list);
    let unheeded: Vec<String> = warnings.map(|it| it.for_a_form()).collect();
    let plays_itself = matches!(&checked, Ok(Checked::Battle(it)) if balance::is_offered_for(it));
    let parts = |is_rule: bool| {
        document.sections().iter().filter(move |it| SETTING.contains(&it.name) != is_rule)
    };
    let body = html! {
        .screen.sheet.workshop data-address=[bench.copy.as_ref().map(|_| bench.address(None))] {
            (layout::bar("Scenario", if bench.is_own() { "saved" } else { "" }))
            main.scroll { .page {
                (bench.news(query))
                .intro {
                    @if let Ok(checked) = &checked { (map::thumbnail_of(checked)) }
                    div {
                        h1 { (document.title()) }
                        p.quiet { @if bench.is_own() { "Games that have begun keep their own copy of it." } @else { "Change anything, and Foeman keeps a copy as your own." } }
                    }
                }
                @if let Err(problems) = &checked { (layout::alerts(&form::faults(problems))) }
                @for warning in &unheeded { p.news { (warning) } }
                ul.listings { @for section in parts(false) {
                    (part(bench, section))
                    @if section.name == "table" { (mission(bench)) }
                } }
                h2 { "House rules" }
                ul.listings { @for section in parts(true) { (part(bench, section)) } }
                a.more href=(bench.address(Some("text"))) { "See or change it as a file" }
                @if bench.is_own() { (own(bench)) }
            } }
            footer.foot { .beside {
                a.main href=(address("new", &id)) { "Play it" }
                @if plays_itself { a.main.plain.minor href=(address("balance", &id)) { "Is it fair?" } }
            } }
        }
    };
    layout::document(&document.title(), body)
}

fn own(bench: &Bench) -> Markup {
    html! {
        form.stacked method="post" action=(bench.address(None)) {
            (once::field())
            .chips {
                @if bench.library.can_go(Way::Undo, &bench.id) { button.chip name="act" value="undo" { "Undo the last change" } }
                @if bench.library.can_go(Way::Redo, &bench.id) { button.chip name="act" value="redo" { "Redo" } }
                button.chip name="act" value="copy" { "Make a copy" }
            }
            (form::ask_first("Forget this scenario", "Forget it, with its table and photo? Undo cannot bring it back.", html! { button.chip name="act" value="forget" { "Yes, forget it" } }))
        }
    }
}

fn part(bench: &Bench, section: &Section) -> Markup {
    let link = match section.name {
        "table" => bench.link("draw", &[]),
        name => bench.address(Some(name)),
    };
    html! { li { a.card href=(link) { strong { (section.title) } span.quiet { (gist(&bench.document, section)) } } } }
}

fn mission(bench: &Bench) -> Markup {
    let gist = match bench.document.goals().len() {
        0 => "Starts, arrivals and goals".into(),
        goals => count(goals, "goal") + ", with starts and arrivals",
    };
    html! { li { a.card href=(super::mission::link(bench, None)) { strong { "The mission" } span.quiet { (gist) } } } }
}

fn gist(document: &Document, section: &Section) -> String {
    let given = |key: &Key| {
        document.get(section.name, key.name).filter(|it| Some(it) != key.usual().as_ref())
    };
    let text = |key| document.get(section.name, key).and_then(|it| it.as_str().map(String::from));
    let counted = |key: &Key| match (key.kind, given(key)?) {
        (Kind::Entries(noun, ..), entries) => Some(count(entries.as_array()?.len(), noun)),
        (Kind::Army, _) => Some("an army".into()),
        _ => None,
    };
    let mut things: Vec<String> = section.keys.iter().filter_map(counted).collect();
    let changes = section.keys.iter().filter(|it| given(it).is_some()).count() - things.len();
    match section.name {
        "" => text("summary").unwrap_or_default(),
        "battle" => text("objective").map_or(
            if document.goals().is_empty() { "No objective" } else { "For the mission’s goals" }
                .into(),
            |it| format!("For {it}"),
        ),
        "table" if things.is_empty() => "Draw it, over a photo if you like".into(),
        "player" | "enemy" if things.is_empty() => "None listed".into(),
        "table" | "player" | "enemy" => foeman_engine::words::capital(&list(things)),
        _ if changes + things.len() == 0 => "As usual".into(),
        _ => {
            things.extend((changes > 0).then(|| count(changes, "change")));
            list(things)
        }
    }
}
