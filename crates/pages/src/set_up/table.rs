//! The page that shows a thrown table before it is played on. Any quarter can be thrown again.
//!
//! Each throw has an address of its own, so the browser's Back takes it back.

use super::{armies, collection, own_dice, print};
use crate::form::plain;
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::new_game::{self, Form, choices, usual};
use crate::play::why;
use crate::{layout, map, once};
use foeman_engine::battle::Scenario;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Item, Quarter, Record};
use foeman_engine::words::{Words, capital};
use foeman_formats::library::Library;
use foeman_formats::save::Store;
use foeman_formats::scenario::{Draft, Seat};
use foeman_formats::set_up_sheet::SetUpSheet;
use maud::{Markup, html};

/// The settings that have a field on this page. All others are passed on unseen.
const OPTIONS: [&str; 8] =
    ["size", "seat", "wizard", "gate", "north-west", "north-east", "south-west", "south-east"];
/// The field that says which table the player was looking at.
const SEEN: &str = "seen";

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    let Some(mut choices) = choices::read(store, &library, &query).await? else {
        return new_game::afresh(&query);
    };
    if choices.get("seed").is_none() {
        let mut query = query;
        query.set("seed", new_seed(request.entropy));
        return Ok(Response::see_other(query.address("table")));
    }
    own_dice::take(&mut choices, &library, None);
    own_dice::ask_for_terrain(&choices, &library)?.map_or_else(|| page(&choices, &library), Ok)
}

/// Takes the page's options, and throws again whatever is asked.
pub async fn throw(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (form, mut library) = (Fields::read(request.body), Library::open(store).await?);
    let mut choices = choices::keep(store, &mut library, form.clone()).await?;
    match form.get("throw") {
        Some("all") => choices
            .0
            .retain(|(key, _)| !choices::is_of_the_throw(key) || Quarter::read(key).is_ok()),
        Some(quarter) => {
            choices.take(quarter);
            let before = choices.take("again").map(|before| before + ",").unwrap_or_default();
            choices.set("again", before + quarter);
        }
        None => {}
    }
    go_to(store, choices, request.entropy, "table").await
}

/// Keeps some choices with a seed of their own, and leads to a page that shows what it throws.
pub async fn go_to(
    store: &impl Store,
    mut choices: Fields,
    entropy: u64,
    path: &str,
) -> Result<Response, Refusal> {
    if choices.get("seed").is_none() {
        choices.set("seed", new_seed(entropy));
    }
    choices::save(store, &choices).await?;
    Ok(Response::see_other(choices::address(path, &choices)))
}

fn new_seed(entropy: u64) -> String {
    (entropy % 1_000_000_000).to_string()
}

pub fn page(fields: &Fields, library: &Library) -> Result<Response, Refusal> {
    let draft = new_game::draft(fields, library)?;
    if !draft.is_thrown() {
        return new_game::afresh(fields);
    }
    let (scenario, faults) = match new_game::check(north_up(draft.clone())) {
        Ok(scenario) => (Some(scenario), Vec::new()),
        Err(faults) => (None, faults),
    };
    let thrown = scenario.as_ref().and_then(|it| Some((it, it.thrown.as_ref()?)));
    let usual = usual::of_battle(&new_game::battle(library, fields.need("scenario")?)?);
    let back = choices::address("new", fields);
    let body = html! {
        form.screen.thrown method="post" action="table" data-choices {
            // Enter in a field presses a form's first button, which must not be a throw.
            button hidden {}
            (fields.only(|key| !OPTIONS.contains(&key)).hidden())
            (once::field())
            .top #bar data-afresh { (layout::bar_under(&back, "Back to the armies and options", &draft.title, "the table")) }
            main.scroll {
                @if let Some((scenario, _)) = thrown {
                    figure.table #thrown data-afresh {
                        input type="hidden" name=(SEEN) value=(fingerprint(scenario));
                        (map::sheet::quartered(&SetUpSheet::bare(scenario)))
                    }
                }
                .page {
                    @for fault in &faults { (layout::alert(fault)) }
                    @if let Some((scenario, record)) = thrown { #results data-afresh { (results(scenario, record, &draft, fields)) } }
                    (options(Form { typed: fields, usual: &usual, draft: &draft, library }, thrown.is_none()))
                }
            }
            footer.foot { .beside {
                button.main formaction="new" name="go" value="start" disabled[thrown.is_none()] {
                    @if draft.set_up.has_armies() { "Deploy the armies" } @else { "Start the battle" }
                }
                button.main.plain.minor name="throw" value="all" { "New table" }
            } }
        }
    };
    Ok(Response::page(
        if faults.is_empty() { 200 } else { 400 },
        layout::document(&draft.title, body),
    ))
}

/// Whether a form would give another table than the one that it was sent from, as it does when an
/// option has been changed and not yet used.
pub fn has_changed(form: &Fields, draft: &Draft) -> bool {
    let is_other = |seen| north_up(draft.clone()).check().is_ok_and(|it| fingerprint(&it) != seen);
    form.get(SEEN).is_some_and(is_other)
}

fn fingerprint(scenario: &Scenario) -> String {
    let drawing = serde_json::to_string(scenario.ground.drawing()).unwrap_or_default();
    foeman_formats::fingerprint(drawing).to_string()
}

/// The edges are thrown for only once the table is settled.
pub fn north_up(mut draft: Draft) -> Draft {
    draft.set_up.seat = Some(Seat::South);
    draft
}

fn results(scenario: &Scenario, record: &Record, draft: &Draft, fields: &Fields) -> Markup {
    html! {
        .lead {
            h1 { "Keep it, or throw a quarter again" }
            (why::fold(&[foeman_engine::words::Why::of_table(record)]))
        }
        .throws { @for &quarter in Quarter::ALL {
            button.throw name="throw" value=(quarter.word()) {
                span.named { strong { (capital(quarter.word())) } " " span.quiet { (capital(&record.contents(quarter))) } }
                span.unseen { ". Throw it again" } (layout::icon("M19 12a7 7 0 11-2.500-5.400M19 4v4h-4"))
            }
        } }
        @for remark in Words(scenario).table_remarks() { p.news { (remark) } }
        @for (side, whose) in [(Side::Player, "Yours"), (Side::Enemy, "The enemy’s")] {
            @if let Some(army) = new_game::army(draft, side) {
                @let army = if scenario.leaders.is_empty() { army.clone() } else { armies::in_commands(army) };
                (armies::card(&format!("{whose}: {}", army.name()), &army.clone().into(), html! {}))
            }
        }
        h2 { "To fetch" }
        (print::pieces(scenario))
        a.more #print href=(choices::address("print", fields)) { "Print this table, or save it as a picture" }
        div { button.chip formaction="draw" { "Keep this table, and change it by hand" } }
    }
}

fn options(form: Form, is_open: bool) -> Markup {
    let seats = [
        ("dice", "By dice"),
        ("north", "North"),
        ("east", "East"),
        ("south", "South"),
        ("west", "West"),
    ];
    html! {
        details.fold open[is_open] {
            summary { "Size, seat and hazards" }
            (form.size())
            (form.choice("seat", &seats))
            (form.choice("wizard", &[("false", "None"), ("true", "Attacks anywhere"), ("domain", "Keeps to his domain")]))
            (form.choice("gate", &[("false", "None"), ("true", "May turn up")]))
            p.hint { "The wizard and the gate share the man-eating plants’ place among the unusual items, so each is rare. To be sure of one, choose a quarter for it." }
            .owned { @for &quarter in Quarter::ALL { (chosen(quarter, form.typed.get(quarter.word()).unwrap_or_default())) } }
            button.chip { "Use these" }
        }
        details.fold {
            summary { "The terrain that you own" }
            (collection::fields(&form.library.collection()))
            button.chip { "Use these" }
        }
        a.more href=(address("library", &[])) { "Your library" }
    }
}

fn chosen(quarter: Quarter, given: &str) -> Markup {
    let words = Item::ALL.iter().map(|item| item.word());
    let other = Some(given).filter(|it| !it.is_empty() && Item::read(it).is_err());
    html! {
        label.field {
            span { (capital(quarter.word())) }
            select name=(quarter.word()) {
                option value="" { "By dice" }
                @for word in words.chain(other) { option value=(word) selected[word == given] { (plain(word)) } }
            }
        }
    }
}
