//! The page that takes an army from a file or from pasted text, and has the player check it before it is kept.

use super::armies;
use crate::form::{self, plain};
use crate::http::{Fields, Refusal, Request, Response};
use crate::layout;
use crate::upload::Upload;
use foeman_engine::forces::{MOST_TEAMS, Period, Troop};
use foeman_engine::keyword::{Keyword, read_number};
use foeman_formats::army::{self, LONGEST_UNIT_NAME, List, MOST_FIGURES, Unit, Units};
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::Store;
use maud::{Markup, html};

/// With a name in the address, that list is opened to be corrected.
pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    let Some(name) = query.get("name") else { return Ok(Response::page(200, ask("", &[]))) };
    let kept = library
        .list(name)
        .ok_or_else(|| Refusal::new(404, "There is no such army. Look for it in your library."))?;
    let list = kept.playable().map_err(|it| Refusal::new(400, it))?;
    Ok(Response::page(
        200,
        match list {
            List::Elements(..) => confirm(list),
            List::Units(units) => {
                let mut fields = fields_of(units, kept.shelf);
                fields.set("replaces", kept.entry.name.clone());
                review(&fields, &[], &[])
            }
        },
    ))
}

/// Reads a list and shows it, or keeps one that has been shown.
pub async fn take(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (upload, mut library) = (Upload::read(request).await?, Library::open(store).await?);
    let fields = &upload.fields;
    if fields.get("units").is_some() {
        let shelf = if fields.get("shelf") == Some(Shelf::Master.word()) {
            Shelf::Master
        } else {
            Shelf::Units
        };
        match (corrected(fields), fields.get("replaces")) {
            (Err(faults), _) => return Ok(Response::page(400, review(fields, &[], &faults))),
            (Ok(units), Some(old)) => library.replace_list(store, old, shelf, &units).await?,
            (Ok(units), None) => drop(library.keep_units(store, shelf, &units).await?),
        }
        return Ok(Response::see_other("library".into()));
    }
    let page = match army::read("", upload.content()) {
        Err(problems) => {
            return Ok(Response::page(
                400,
                ask(fields.get("text").unwrap_or_default(), &form::faults(&problems)),
            ));
        }
        Ok(List::Units(units)) => review(&fields_of(&units, Shelf::Units), &units.warnings, &[]),
        Ok(list) if fields.get("keep").is_none() => confirm(&list),
        Ok(list) => {
            library.keep_army(store, &list).await?;
            return Ok(Response::see_other("library".into()));
        }
    };
    Ok(Response::page(200, page))
}

fn screen(title: &str, faults: &[String], body: Markup, foot: Markup) -> Markup {
    let bar = layout::bar_under("library", "Your library", "An army", "");
    layout::document(
        title,
        html! {
            form.screen.sheet method="post" action="army" enctype="multipart/form-data" {
                (bar)
                main.scroll { .page { h1 { (title) } (layout::alerts(faults)) (body) } }
                footer.foot { (foot) }
            }
        },
    )
}

pub fn ask(typed: &str, faults: &[String]) -> Markup {
    let body = html! {
        (form::file("A file"))
        p.hint { "From BattleScribe or New Recruit (.rosz, .ros or JSON), or a spreadsheet (.xlsx or CSV)." }
        (form::lines("text", "Or paste a list", typed, "First Section (8 figures)\n2x Rifle Squad\nSherman"))
        p.hint { "Army Forge’s Share as Text, a HOTT or DBA list, cells from a spreadsheet, or just names, one to a line." }
    };
    screen("Add an army", faults, body, html! { button.main { "Read it" } })
}

/// A HOTT or DBA list says what each element is, so it is corrected as text.
fn confirm(list: &List) -> Markup {
    let body = html! {
        (armies::card(&list.name(), list, html! {}))
        (form::lines("text", "As you typed it", &list.elements(), ""))
    };
    let foot = html! { .beside { button.main name="keep" value="1" { "Keep this army" } button.main.plain.minor { "Read again" } } };
    screen("Is this right?", &[], body, foot)
}

fn fields_of(list: &Units, shelf: Shelf) -> Fields {
    let general = list.units.iter().position(|it| it.general).map(|it| it.to_string());
    let mut fields = vec![
        ("title".into(), list.name.clone()),
        ("shelf".into(), shelf.word().into()),
        ("units".into(), list.units.len().to_string()),
        ("general".into(), general.unwrap_or_default()),
    ];
    for (index, Unit { name, points, figures, troop, .. }) in list.units.iter().enumerate() {
        let values = [
            ("name", name.clone()),
            ("troop", troop.word().into()),
            ("figures", figures.to_string()),
            ("points", points.to_string()),
        ];
        fields.extend(values.map(|(key, value)| (format!("{key}-{index}"), value)));
    }
    Fields(fields)
}

fn rows(fields: &Fields) -> std::ops::Range<usize> {
    0..fields.get("units").and_then(|it| it.parse().ok()).unwrap_or(0).min(MOST_TEAMS)
}

fn cell<'a>(fields: &'a Fields, key: &str, row: usize) -> &'a str {
    fields.get(&format!("{key}-{row}")).unwrap_or_default()
}

/// A unit whose name has been cleared is left out.
fn corrected(fields: &Fields) -> Result<Units, Vec<String>> {
    let (mut units, mut faults) = (Vec::new(), Vec::new());
    for row in rows(fields).filter(|&row| !cell(fields, "name", row).trim().is_empty()) {
        let [name, troop, figures, points] =
            ["name", "troop", "figures", "points"].map(|key| cell(fields, key, row));
        let unit = || {
            let figures = read_number(figures, 1, MOST_FIGURES)
                .map_err(|mend| format!("For its figures: {mend}"))?;
            let unit = Unit::new(name, Troop::read(troop)?, figures, points)?;
            Ok(Unit { general: fields.get("general") == Some(&row.to_string()), ..unit })
        };
        match unit() {
            Ok(unit) => units.push(unit),
            Err::<_, String>(mend) => faults.push(format!("Unit {}. {mend}", row + 1)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    Units::new(fields.get("title").unwrap_or_default(), units).map_err(|fault| vec![fault])
}

fn review(fields: &Fields, warnings: &[String], faults: &[String]) -> Markup {
    let value = |key| fields.get(key).unwrap_or_default();
    let shelves = [
        (Shelf::Units.word(), "An army"),
        (Shelf::Master.word(), "A master list, to draw an enemy from"),
    ];
    let generals = rows(fields).map(|row| (row.to_string(), cell(fields, "name", row).to_owned()));
    let body = html! {
        (fields.only(|key| key == "units" || key == "replaces" || key.starts_with("points-")).hidden())
        @for warning in warnings { p.news { (warning) } }
        label.field { span { "Its name" } input type="text" name="title" value=(value("title")) required maxlength="60" autocomplete="off"; }
        p.hint { "Troop types and figures are guesses where the list does not say. To leave a unit out, clear its name." }
        ol.units { @for row in rows(fields) { (unit(fields, row)) } }
        label.field { span { "Its general" } (form::select("general", value("general"), [(String::new(), "None".into())].into_iter().chain(generals))) }
        (form::segments("shelf", "Keep it as", value("shelf"), &shelves))
    };
    screen("Is this right?", faults, body, html! { button.main { "Keep this army" } })
}

fn unit(fields: &Fields, row: usize) -> Markup {
    let (value, number) = (|key| cell(fields, key, row), row + 1);
    html! {
        li.card {
            label.field.whole {
                span { "Unit " (number) @if value("points") != "0" { " · " (value("points")) " points" } }
                input type="text" name={ "name-" (row) } value=(value("name")) maxlength=(LONGEST_UNIT_NAME) autocomplete="off";
            }
            label.field {
                span { "Troop type" }
                select name={ "troop-" (row) } { @for &period in Period::ALL {
                    optgroup label=(plain(period.word())) { @for troop in Troop::ALL.iter().filter(|it| it.profile().period == period) {
                        option value=(troop.word()) selected[troop.word() == value("troop")] { (plain(troop.word())) }
                    } }
                } }
            }
            label.field { span { "Figures" } input type="number" name={ "figures-" (row) } value=(value("figures")) min="1" max=(MOST_FIGURES); }
        }
    }
}
