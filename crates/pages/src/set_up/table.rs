//! The page that shows a thrown table before it is played on. Any quarter can be thrown again.
//!
//! Nothing is saved until the battle starts: the table is its seed and settings, which are in the
//! address, so the browser's Back takes a throw back.

use super::{armies, collection, print};
use crate::form::plain;
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::new_game::{self, Form};
use crate::play::why;
use crate::{layout, map};
use foeman_engine::battle::Scenario;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Item, Quarter, Record, Size};
use foeman_engine::words::capital;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::Store;
use foeman_formats::scenario::{Draft, Seat, TABLE_SETTINGS};
use foeman_formats::set_up_sheet::SetUpSheet;
use maud::{Markup, html};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The settings that have a field on this page. All others are passed on unseen.
const OPTIONS: [&str; 8] =
    ["size", "seat", "wizard", "gate", "north-west", "north-east", "south-west", "south-east"];
/// The field that says which table the player was looking at.
const SEEN: &str = "seen";
/// Some browsers and servers take no longer an address.
const LONGEST_ADDRESS: usize = 30_000;

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (fields, library) = (Fields::read(request.query), Library::open(store).await?);
    match fields.get("seed").filter(|seed| !seed.is_empty()) {
        Some(_) => page(&fields, &library, None),
        None => go_to(fields, &library, request.entropy),
    }
}

/// Takes the page's options, and throws again whatever is asked.
pub async fn throw(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (mut fields, mut library) = (Fields::read(request.body), Library::open(store).await?);
    remember(store, &mut library, &mut fields).await?;
    fields.take(SEEN);
    match fields.take("throw").as_deref() {
        Some("all") => fields
            .0
            .retain(|(key, _)| key != "seed" && key != "again" && Quarter::read(key).is_err()),
        Some(quarter) => {
            fields.take(quarter);
            let before = fields.take("again").map(|before| before + ",").unwrap_or_default();
            fields.set("again", before + quarter);
        }
        None => {}
    }
    go_to(fields, &library, request.entropy)
}

/// Keeps the collection and the size that a form has, and takes the collection out of it.
pub async fn remember(
    store: &impl Store,
    library: &mut Library,
    form: &mut Fields,
) -> Result<(), Refusal> {
    collection::keep(store, library, form).await?;
    form.0.retain(|(key, _)| !collection::is_field(key));
    if let Some(size) = form.get("size").filter(|size| Size::typed(size).is_ok()) {
        let scenario = form.need("scenario")?;
        new_game::battle(library, scenario)?;
        library.keep(store, Shelf::Size, scenario, size).await?;
    }
    Ok(())
}

/// Leads to this page for a new-game form, with a seed of its own and the size last used.
pub fn go_to(mut fields: Fields, library: &Library, entropy: u64) -> Result<Response, Refusal> {
    if fields.get("seed").is_none_or(|seed| seed.trim().is_empty()) {
        fields.set("seed", (entropy % 1_000_000_000).to_string());
    }
    if let (None, Some(size)) =
        (fields.get("size"), library.find(Shelf::Size, fields.need("scenario")?))
    {
        fields.set("size", size.text.clone());
    }
    match fields.address("table") {
        address if address.len() <= LONGEST_ADDRESS => Ok(Response::see_other(address)),
        _ => page(&fields, library, None),
    }
}

/// With a `refusal`, it is shown again because the battle could not start.
pub fn page(
    fields: &Fields,
    library: &Library,
    refusal: Option<Refusal>,
) -> Result<Response, Refusal> {
    let draft = new_game::draft(fields, library)?;
    if !draft.is_thrown() {
        return Err(Refusal::new(
            400,
            "That battle’s table is not a thrown one. Go back, and choose “Thrown”.",
        ));
    }
    let (scenario, mut faults) = match new_game::check(north_up(draft.clone())) {
        Ok(scenario) => (Some(scenario), Vec::new()),
        Err(faults) => (None, faults),
    };
    let status = refusal.as_ref().map_or(if faults.is_empty() { 200 } else { 400 }, |it| it.status);
    faults.extend(refusal.map(|it| it.message));
    let thrown = scenario.as_ref().and_then(|it| Some((it, it.thrown.as_ref()?)));
    let back = fields
        .only(|key| key == "size" || !(TABLE_SETTINGS.contains(&key) || key == "seed"))
        .address("new");
    let body = html! {
        form.screen.thrown method="post" action="table" {
            // Enter in a field presses a form's first button, which must not be a throw.
            button hidden {}
            (fields.only(|key| !OPTIONS.contains(&key)).hidden())
            (layout::bar_under(&back, "Back to the armies and options", &draft.title, "the table"))
            main.scroll {
                @if let Some((scenario, _)) = thrown { input type="hidden" name=(SEEN) value=(fingerprint(scenario)); figure.table { (map::sheet::quartered(&SetUpSheet::bare(scenario))) } }
                .page {
                    @for fault in &faults { (layout::alert(fault)) }
                    @if let Some((scenario, record)) = thrown { (results(scenario, record, &draft, fields)) }
                    (options(Form { typed: fields, draft: &draft, library }, thrown.is_none()))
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
    Ok(Response::page(status, layout::document(&draft.title, body)))
}

/// Whether a form would give another table than the one that it was sent from, as it does when an
/// option has been changed and not yet used.
pub fn has_changed(form: &mut Fields, library: &Library) -> Result<bool, Refusal> {
    let Some(seen) = form.take(SEEN) else { return Ok(false) };
    let now = north_up(new_game::draft(form, library)?).check();
    Ok(now.is_ok_and(|scenario| fingerprint(&scenario).to_string() != seen))
}

fn fingerprint(scenario: &Scenario) -> u64 {
    let mut hasher = DefaultHasher::new();
    serde_json::to_string(scenario.ground.drawing()).ok().hash(&mut hasher);
    hasher.finish()
}

/// The edges are thrown for only once the table is settled.
pub fn north_up(mut draft: Draft) -> Draft {
    draft.set_up.seat = Some(Seat::South);
    draft
}

fn results(scenario: &Scenario, record: &Record, draft: &Draft, fields: &Fields) -> Markup {
    let of_the_table = fields
        .only(|key| TABLE_SETTINGS.contains(&key) || ["scenario", "seed", "ground"].contains(&key));
    html! {
        .lead {
            h1 { "Keep it, or throw a quarter again" }
            (why::fold(&[record.why()]))
        }
        .throws { @for &quarter in Quarter::ALL {
            button.throw name="throw" value=(quarter.word()) {
                span.named { strong { (capital(quarter.word())) } " " span.quiet { (capital(&record.contents(quarter))) } }
                span.unseen { ". Throw it again" } (layout::icon("M19 12a7 7 0 11-2.500-5.400M19 4v4h-4"))
            }
        } }
        @for remark in record.remarks(scenario.armies.is_some()) { p.news { (remark) } }
        @for (side, whose) in [(Side::Player, "Yours"), (Side::Enemy, "The enemy’s")] {
            @if let Some(army) = draft.set_up.armies[side].as_ref().map(|it| &it.value) {
                @let army = if scenario.leaders.is_empty() { army.clone() } else { armies::in_commands(army) };
                (armies::card(&format!("{whose}: {}", army.name()), &army.clone().into(), html! {}))
            }
        }
        h2 { "To fetch" }
        (print::pieces(scenario))
        a.more href=(of_the_table.address("print")) { "Print this table, or save it as a picture" }
        div { button.chip formaction="draw" { "Keep this table, and change it by hand" } }
    }
}

fn options(form: Form, is_open: bool) -> Markup {
    let set_up = &form.draft.set_up;
    let seats = [
        ("dice", "By dice"),
        ("north", "North"),
        ("east", "East"),
        ("south", "South"),
        ("west", "West"),
    ];
    let usual_seat = set_up.seat.unwrap_or(form.draft.usual_seat());
    html! {
        details.fold open[is_open] {
            summary { "Size, seat and hazards" }
            (form.size())
            (form.choice("seat", usual_seat.word(), &seats))
            (form.choice("wizard", set_up.wizard(), &[("false", "None"), ("true", "Attacks anywhere"), ("domain", "Keeps to his domain")]))
            (form.choice("gate", &set_up.recipe.tables.gate.to_string(), &[("false", "None"), ("true", "May turn up")]))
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
