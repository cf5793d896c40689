//! The pages on which a scenario is changed: its table, forces, systems and house rules.
//!
//! A change is saved only if the scenario is still sound, so one in the library can always be played.

mod controls;
pub mod draw;
mod entry;
mod fields;
mod mission;
mod odds;
mod overview;
pub mod photo;
mod section;
pub mod text;

use crate::http::{Fields, Method, Refusal, Request, Response, address};
use crate::new_game::{self, choices};
use crate::{form, layout, map, once};
use foeman_formats::library::{Library, Shelf, Way};
use foeman_formats::save::Store;
use foeman_formats::workshop::{Document, Section};
use maud::{Markup, html};

const STALE: &str = "This scenario had been changed elsewhere, so that was not saved.";

/// A scenario that is open to be changed.
struct Bench {
    id: String,
    /// For a bundled one, the id that its copy is to have. Its pages carry that in their addresses, so
    /// that going Back to one of them after the first change opens the copy, and does not make another.
    copy: Option<String>,
    library: Library,
    document: Document,
}

/// Why a change was not saved.
enum Unsaved {
    Faults(Vec<String>),
    Refused(Refusal),
}

pub async fn respond(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let mut bench = Bench::open(store, &query).await?;
    let form = (request.method == Method::Post).then(|| Fields::read(request.body));
    let no_such_part = || Refusal::new(404, "A scenario has no such part. Go back to its page.");
    match query.get("part") {
        None => overview::respond(store, &mut bench, &query, form.as_ref()).await,
        Some("text") => text::respond(store, &mut bench, form.as_ref()).await,
        Some(part) => {
            let section = bench
                .document
                .section(if part == "title" { "" } else { part })
                .filter(|it| it.name != "table");
            let section = section.ok_or_else(no_such_part)?;
            // The form is not shown again, since its entry may now be some other one.
            if form.as_ref().is_some_and(|form| bench.has_moved_on(form)) {
                return Ok(section::page(
                    &bench,
                    &bench.document,
                    section,
                    &[format!("{STALE} This is how it stands now.")],
                ));
            }
            match query.get("list") {
                None => section::respond(store, &mut bench, section, form.as_ref()).await,
                Some(list) => {
                    let entry = entry::Entry::find(section, list, query.get("entry"))
                        .ok_or_else(no_such_part)?;
                    entry.respond(store, &mut bench, form.as_ref()).await
                }
            }
        }
    }
}

/// Leads to a scenario's own page.
pub async fn way_in(store: &impl Store, id: &str) -> Result<Response, Refusal> {
    let bench = Bench::open(store, &Fields(vec![("id".into(), id.into())])).await?;
    Ok(Response::see_other(bench.address(None)))
}

impl Bench {
    /// The scenario that an address names.
    async fn open(store: &impl Store, query: &Fields) -> Result<Bench, Refusal> {
        let library = Library::open(store).await?;
        let named = query.get("as").filter(|it| Library::could_be_an_id(it));
        let made = named.filter(|it| library.find(Shelf::Scenario, it).is_some());
        let (id, document) = Bench::read(&library, made.map_or(query.need("id"), Ok)?)?;
        let copy = library.find(Shelf::Scenario, &id).is_none().then(|| {
            named.map_or_else(
                || library.id_for(&library.title_for_a_copy(&document.title())),
                String::from,
            )
        });
        Ok(Bench { id, copy, library, document })
    }

    /// A scenario, with its id as the library spells it.
    fn read(library: &Library, id: &str) -> Result<(String, Document), Refusal> {
        let text = library.scenario(id).ok_or_else(|| new_game::no_such_scenario(library, id))?;
        let document = Document::read(text).map_err(|fault| {
            Refusal::new(400, format!("{fault} Forget it, and restore a backup."))
        })?;
        Ok((library.find(Shelf::Scenario, id).map_or(id, |entry| &entry.name).into(), document))
    }

    fn is_own(&self) -> bool {
        self.copy.is_none()
    }

    /// The address of any of its pages.
    fn link(&self, path: &str, more: &[(&str, &str)]) -> String {
        let which = [("id", &*self.id), ("as", self.copy.as_deref().unwrap_or_default())];
        address(path, &[&which, more].concat())
    }

    /// Its own page, or that of a part. The top of the file is the part `title`.
    fn address(&self, section: Option<&str>) -> String {
        let part = section.map(|it| if it.is_empty() { "title" } else { it });
        self.link("scenario", &[("part", part.unwrap_or_default())])
    }

    /// A field that says which version of the scenario a form was made from.
    fn seen(&self) -> Markup {
        html! { input type="hidden" name="seen" value=(self.document.fingerprint()); }
    }

    fn has_moved_on(&self, form: &Fields) -> bool {
        form.get("seen").is_some_and(|seen| seen != self.document.fingerprint())
    }

    /// Saves a change that was made on `form`. The first to a bundled scenario makes a copy, with a new id.
    async fn save(
        &mut self,
        store: &impl Store,
        form: &Fields,
        changed: Document,
    ) -> Result<(), Unsaved> {
        if changed.to_string() == self.document.to_string() {
            return Ok(());
        }
        if self.has_moved_on(form) {
            return Err(Unsaved::Faults(vec![STALE.into()]));
        }
        faults(&changed, &self.library).map_err(Unsaved::Faults)?;
        self.keep(store, Some(changed)).await.map_err(Unsaved::Refused)
    }

    /// Makes it the player's own if it is not yet, with any change.
    async fn keep(&mut self, store: &impl Store, changed: Option<Document>) -> Result<(), Refusal> {
        let id = self.copy.clone().unwrap_or(self.id.clone());
        match (self.is_own(), changed) {
            (true, None) => return Ok(()),
            (true, Some(changed)) => self.library.change_scenario(store, &id, &changed).await?,
            (false, changed) => {
                self.library.adopt_scenario(store, &id, self.document.clone(), changed).await?
            }
        }
        self.catch_up(store, id).await
    }

    /// Undoes or redoes a change, and gives the first part that it touched. That is the table if it was the photo.
    async fn go(&mut self, store: &impl Store, way: Way) -> Result<&'static str, Refusal> {
        let before = self.document.clone();
        self.library.go(store, way, &self.id).await?;
        self.catch_up(store, self.id.clone()).await?;
        let has_changed = |it: &&Section| {
            it.keys
                .iter()
                .any(|key| before.get(it.name, key.name) != self.document.get(it.name, key.name))
        };
        let changed: Vec<_> =
            before.sections().iter().filter(has_changed).map(|it| it.name).collect();
        Ok(match changed[..] {
            _ if changed.contains(&"table") => "table",
            [] => "table",
            ["", ..] => "title",
            [part, ..] => part,
        })
    }

    /// Says which part an undo or a redo has just touched, if the address names one.
    fn news(&self, query: &Fields) -> Markup {
        let told = [("undo", "took back", " Redo puts it back."), ("redo", "put back", "")];
        html! { @for (key, did, mend) in told {
            @if let Some(part) = query.get(key).and_then(|it| self.document.section(if it == "title" { "" } else { it })) {
                p.news role="status" { "That " (did) " a change to “" (part.title) "”." (mend) }
            }
        } }
    }

    /// Reads what has been saved under `id`. A game that is being set up follows the change.
    async fn catch_up(&mut self, store: &impl Store, id: String) -> Result<(), Refusal> {
        let (id, document) = Bench::read(&self.library, &id)?;
        choices::follow(store, (&self.id, &self.document), (&id, &document)).await?;
        (self.id, self.copy, self.document) = (id, None, document);
        Ok(())
    }

    /// A form that fills the window, under a bar that leads to `back`.
    fn screen(
        &self,
        Screen { title, action, back, faults }: Screen,
        body: Markup,
        foot: Markup,
    ) -> Response {
        let page = html! {
            form.screen.sheet.workshop method="post" action=(action) data-address=[self.copy.as_ref().and(Some(&action))] {
                // Enter in a field presses a form's first button, which must be the one that saves.
                button hidden {}
                (self.seen())
                (once::field())
                (layout::bar_under(&back, "Back, without saving", &self.document.title(), ""))
                main.scroll { .page { h1 { (title) } (layout::alerts(faults)) (body) } }
                footer.foot { (foot) }
            }
        };
        Response::page(if faults.is_empty() { 200 } else { 400 }, layout::document(title, page))
    }
}

struct Screen<'a> {
    title: &'a str,
    action: String,
    back: String,
    faults: &'a [String],
}

impl Unsaved {
    /// Faults go back onto the form. Any other refusal has a page of its own.
    fn faults(self) -> Result<Vec<String>, Refusal> {
        match self {
            Unsaved::Faults(faults) => Ok(faults),
            Unsaved::Refused(refusal) => Err(refusal),
        }
    }
}

/// They have no lines, since the player has not seen the file.
fn faults(document: &Document, library: &Library) -> Result<(), Vec<String>> {
    let checked = document.written().check(map::SAMPLE, &library.rulebooks_alone(), &[]);
    checked.map(drop).map_err(|problems| form::explained(&problems, form::plain))
}
