//! The page that takes an army from a file or from pasted text, and has the player check it before it is kept.

mod draft;
mod elements;
mod lines;
mod review;

use crate::http::{Fields, Refusal, Request, Response};
use crate::upload::Upload;
use crate::{form, layout};
use draft::Draft;
use foeman_engine::keyword::Keyword;
use foeman_formats::army::{self, Account, Form, List, Meaning, Reading, Rulings, Sense};
use foeman_formats::library::Library;
use foeman_formats::save::Store;
use foeman_formats::scenario::Problem;
use maud::{Markup, html};

/// With a name in the address, that list is opened to be corrected.
pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    let Some(name) = query.get("name") else { return Ok(Response::page(200, ask("", None, &[]))) };
    let kept = library
        .list(name)
        .ok_or_else(|| Refusal::new(404, "There is no such army. Look for it in your library."))?;
    let replaces = Some(&*kept.entry.name);
    Ok(match &kept.list {
        _ if !kept.is_readable => Response::page(200, ask(&kept.entry.text, replaces, &[])),
        List::Elements(_, text) => elements::page(&elements::read(text), replaces),
        List::Units(units) => {
            let draft = Draft { shelf: kept.shelf, ..Draft::of(units, &[]) };
            Response::page(
                200,
                review::page(
                    &draft,
                    &Account::default(),
                    &Rulings::default(),
                    replaces,
                    &review::Notes::default(),
                ),
            )
        }
    })
}

/// Reads a list and shows it, shows it again as the player has changed it, or keeps it.
pub async fn take(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (upload, mut library) = (Upload::read(request).await?, Library::open(store).await?);
    let (fields, replaces) = (&upload.fields, upload.fields.get("replaces"));
    let rulings = rulings_in(fields);
    let reading = match fields.get("go") {
        Some("text") => {
            return Ok(Response::page(
                200,
                ask(fields.get("text").unwrap_or_default(), replaces, &[]),
            ));
        }
        _ if fields.get("units").is_some() => return reviewed(store, &mut library, fields).await,
        _ if rulings.form == Some(Form::Elements) => elements::read(&elements::as_ruled(fields)),
        _ => army::study("", upload.content(), &rulings),
    };
    match &reading.list {
        Ok(list @ List::Elements(..)) if fields.get("keep").is_some() => {
            match replaces {
                Some(old) => library.replace_elements(store, old, list).await?,
                None => drop(library.keep_army(store, list).await?),
            }
            Ok(kept(replaces))
        }
        _ if reading.account.is_of_elements => Ok(elements::page(&reading, replaces)),
        Err(problems)
            if reading.account.lines.is_empty() && reading.account.questions.is_empty() =>
        {
            let text = reading.account.text.as_deref().or(fields.get("text"));
            Ok(Response::page(
                400,
                ask(text.unwrap_or_default(), replaces, &form::faults(problems)),
            ))
        }
        _ => Ok(shown(&Draft::of_reading(&reading), &reading, &rulings, replaces)),
    }
}

/// Answers the page on which a list of units is checked.
async fn reviewed(
    store: &impl Store,
    library: &mut Library,
    fields: &Fields,
) -> Result<Response, Refusal> {
    let (mut draft, rulings, replaces) =
        (Draft::of_fields(fields), rulings_in(fields), fields.get("replaces"));
    let study = |rulings: &Rulings| match fields.get("text") {
        Some(text) => army::study("", text.as_bytes(), rulings),
        None => Reading { list: Ok(List::Units(Default::default())), account: Account::default() },
    };
    let before = study(&rulings);
    if let Some(changed) = changed(&rulings, fields, &before.account) {
        let after = study(&changed);
        // With no units to carry them, the player's changes would be lost.
        if let (Err(problems), true) = (&after.list, before.list.is_ok()) {
            let faults = form::faults(problems)
                .into_iter()
                .map(|it| format!("That was not changed. {it}"))
                .collect();
            let notes = review::Notes { faults, warnings: &[] };
            return Ok(Response::page(
                400,
                review::page(&draft, &before.account, &rulings, replaces, &notes),
            ));
        }
        let draft = Draft::of_reading(&after).with_changes(&Draft::of_reading(&before), draft);
        return Ok(shown(&draft, &after, &changed, replaces));
    } else if fields.get("go").is_some() {
        draft.rows.extend((fields.get("go") == Some("add")).then(Default::default));
        return Ok(shown(&draft, &before, &rulings, replaces));
    }
    match (draft.units(), replaces) {
        _ if before.list.is_err() && draft.rows.is_empty() => {
            return Ok(shown(&draft, &before, &rulings, replaces));
        }
        (Err(faults), _) => {
            let notes = review::Notes { faults, warnings: &[] };
            return Ok(Response::page(
                400,
                review::page(&draft, &before.account, &rulings, replaces, &notes),
            ));
        }
        (Ok(units), Some(old)) => library.replace_list(store, old, draft.shelf, &units).await?,
        (Ok(units), None) => drop(library.keep_units(store, draft.shelf, &units).await?),
    }
    Ok(kept(replaces))
}

/// The address tells `unkept.js` that it need no longer remember a new list.
fn kept(replaces: Option<&str>) -> Response {
    Response::see_other(if replaces.is_none() { "library?army-kept=1" } else { "library" }.into())
}

fn shown(draft: &Draft, reading: &Reading, rulings: &Rulings, replaces: Option<&str>) -> Response {
    let left_out =
        |it: &Problem| format!("{} Until then, the row is left out.", form::placed_fault(it));
    let mut faults: Vec<String> = reading.account.faults.iter().map(left_out).collect();
    faults.extend(reading.list.as_ref().err().into_iter().flat_map(form::faults));
    let notes =
        review::Notes { faults, warnings: reading.list.as_ref().map_or(&[], List::warnings) };
    let status = if reading.list.is_ok() { 200 } else { 400 };
    Response::page(status, review::page(draft, &reading.account, rulings, replaces, &notes))
}

/// What the player has said so far travels in the form.
fn fields_of(rulings: &Rulings) -> Fields {
    let senses =
        rulings.senses.iter().map(|(line, sense)| (format!("sense-{line}"), sense.word().into()));
    let meanings = rulings
        .meanings
        .iter()
        .map(|(key, meaning)| (format!("meaning-{key}"), meaning.word().into()));
    Fields(senses.chain(meanings).chain([("form".into(), Form::Units.word().into())]).collect())
}

fn rulings_in(fields: &Fields) -> Rulings {
    let after = |prefix| {
        fields.0.iter().filter_map(move |(key, value)| Some((key.strip_prefix(prefix)?, value)))
    };
    // A button's value comes after the form's own.
    let form = fields.0.iter().rfind(|it| it.0 == "form").and_then(|it| Form::read(&it.1).ok());
    Rulings {
        senses: after("sense-")
            .filter_map(|(line, sense)| Some((line.parse().ok()?, Sense::read(sense).ok()?)))
            .collect(),
        meanings: after("meaning-")
            .filter_map(|(key, meaning)| Some((key.into(), Meaning::read(meaning).ok()?)))
            .collect(),
        form,
    }
}

/// With whatever the player has just said of a list that was shown with this account. It is none if there was nothing.
fn changed(rulings: &Rulings, fields: &Fields, account: &Account) -> Option<Rulings> {
    let mut rulings = rulings.clone();
    let tapped = fields.get("sense").and_then(|it| it.split_once(':'));
    let tapped = tapped
        .and_then(|(line, sense)| Some((line.parse::<usize>().ok()?, Sense::read(sense).ok()?)));
    rulings.senses.extend(tapped);
    let mut has_changed = tapped.is_some();
    for question in &account.questions {
        let answer =
            fields.get(&format!("answer-{}", question.key)).and_then(|it| Meaning::read(it).ok());
        if let Some(answer) = answer.filter(|&it| it != question.answer) {
            rulings.answer(&question.key, answer);
            has_changed = true;
        }
    }
    has_changed.then_some(rulings)
}

fn screen(
    title: &str,
    replaces: Option<&str>,
    faults: &[String],
    body: Markup,
    foot: Markup,
) -> Markup {
    let bar = layout::bar_under("library", "Your library", "An army", "");
    layout::document(
        title,
        html! {
            form.screen.sheet.army-form method="post" action="army" enctype="multipart/form-data" {
                @if let Some(name) = replaces { input type="hidden" name="replaces" value=(name); }
                (bar)
                main.scroll { .page { h1 { (title) } .alerts { (layout::alerts(faults)) } (body) } }
                footer.foot { (foot) }
            }
        },
    )
}

fn ask(typed: &str, replaces: Option<&str>, faults: &[String]) -> Markup {
    let body = html! {
        (form::lines("text", "Paste a list", typed, "First Section (8 figures)\n2x Rifle Squad - 90 pts\nSherman"))
        p.hint { "The text from an army builder, a HOTT or DBA list, cells from a spreadsheet, or just names, one to a line." }
        (form::file("Or choose a file"))
        p.hint { "From BattleScribe or New Recruit (.rosz, .ros or JSON), a spreadsheet (.xlsx, .ods or CSV), or text." }
    };
    screen("Add an army", replaces, faults, body, html! { button.main { "Read it" } })
}
