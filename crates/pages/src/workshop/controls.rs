//! The table editor's page: the table, the pieces to add, and the fields of the thing in hand.

use super::{Bench, mission};
use crate::form::{self, plain};
use crate::http::{Refusal, Response};
use crate::layout;
use crate::map::{self, sketch::Editor};
use foeman_engine::ground::{Place, Point, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Measure;
use foeman_engine::words::place_label;
use foeman_formats::fingerprint;
use foeman_formats::library::{Shelf, Way};
use foeman_formats::save::Store;
use foeman_formats::workshop::{Sketch, Thing};
use foeman_formats::written::Checked;
use maud::{Markup, html};

/// A piece can be made any other terrain once it is on the table.
const PALETTE: [&str; 12] = [
    "wood", "hill", "building", "wall", "road", "river", "village", "field", "ruin", "marsh",
    "bridge", "ford",
];

pub async fn page(
    store: &impl Store,
    bench: &Bench,
    thing: Option<Thing>,
    news: Markup,
    faults: &[String],
) -> Result<Response, Refusal> {
    let sketch = Sketch::of(&bench.document, map::SAMPLE);
    let thing = thing.filter(|&it| sketch.has(it));
    let link = |thing: Option<Thing>| {
        bench.link("draw", &[("thing", &thing.map(|it| it.to_string()).unwrap_or_default())])
    };
    let mut drawn = bench.document.clone();
    sketch.write(&mut drawn);
    let scenario = match drawn.written().check(map::SAMPLE, &bench.library, &[]) {
        Ok(Checked::Battle(scenario)) => Some(scenario),
        _ => None,
    };
    // The address changes with the photo, so that the browser fetches a new one.
    let photo = Shelf::Photo.fetch(store, &bench.id).await?;
    let photo = photo.map(|it| bench.link("photo", &[("v", &fingerprint(it).to_string())]));
    let editor = Editor {
        sketch: &sketch,
        scenario: scenario.as_deref(),
        in_hand: thing,
        photo: photo.as_deref(),
        link: &link,
        markers: None,
    };
    let measure = bench.document.measure();
    let body = html! {
        @if thing.is_none() { (tabs(bench, false)) }
        .palette role="group" aria-label="Add to the table" { @for word in PALETTE {
            button.chip name="act" value={ "add-" (word) } formnovalidate { (plain(word)) }
        } }
        @match thing {
            Some(Thing::Place(index)) => (place(&sketch.drawing.places[index], measure, !bench.document.has_armies() && bench.document.goals().is_empty())),
            Some(course) => (self::course(sketch.course(course).map_or(&[], |it| it), measure)),
            None => (table(bench, &sketch, photo.as_deref(), &link)),
        }
    };
    let (enter, thing) =
        (if thing.is_some() { "change" } else { "resize" }, thing.map(|it| it.to_string()));
    Ok(Sheet {
        title: "Draw the table",
        action: link(None),
        thing,
        enter,
        map: editor.draw(),
        news,
        faults,
    }
    .page(bench, body))
}

/// What either of the editor's tabs has around its fields.
pub struct Sheet<'a> {
    pub title: &'a str,
    /// The tab's address, with nothing in hand.
    pub action: String,
    pub thing: Option<String>,
    /// What the Enter key does.
    pub enter: &'a str,
    pub map: Markup,
    pub news: Markup,
    pub faults: &'a [String],
}

impl Sheet<'_> {
    pub(super) fn page(self, bench: &Bench, fields: Markup) -> Response {
        let body = html! {
            form.screen.thrown.draw method="post" action=(self.action) {
                button hidden name="act" value=(self.enter) {}
                (bench.seen())
                @if let Some(thing) = &self.thing { input type="hidden" name="thing" value=(thing); }
                (layout::bar_under(&bench.address(None), "Back to the scenario", &bench.document.title(), if bench.is_own() { "saved" } else { "" }))
                main.scroll {
                    figure.table { (self.map) }
                    .page {
                        h1.unseen { (self.title) }
                        .alerts { (self.news) (layout::alerts(self.faults)) }
                        (fields)
                    }
                }
                footer.foot { .beside {
                    @match self.thing {
                        Some(_) => a.main.plain href=(self.action) { "Put it down" },
                        None => a.main href=(bench.address(None)) { "Done" },
                    }
                    @for (way, act) in [(Way::Undo, "undo"), (Way::Redo, "redo")] {
                        button.main.plain.minor name="act" value=(act) formnovalidate disabled[!bench.library.can_go(way, &bench.id)] { (plain(act)) }
                    }
                } }
            }
        };
        Response::page(
            if self.faults.is_empty() { 200 } else { 400 },
            layout::document(self.title, body),
        )
    }
}

pub(super) fn tabs(bench: &Bench, is_mission: bool) -> Markup {
    html! { nav.tabs aria-label="What to change" {
        a.chip href=(bench.link("draw", &[])) aria-current=[(!is_mission).then_some("page")] { "Terrain" }
        a.chip href=(mission::link(bench, None)) aria-current=[is_mission.then_some("page")] { "Mission" }
    } }
}

fn place(place: &Place, measure: Measure, can_be_objective: bool) -> Markup {
    let terrains = Terrain::ALL
        .iter()
        .filter(|&&it| it != Terrain::Unknown)
        .map(|it| (it.word().into(), plain(it.word())));
    let numbers = [
        ("across", place.centre.x),
        ("away", place.centre.y),
        ("width", place.size.x),
        ("depth", place.size.y),
    ];
    html! {
        .pair {
            label.field { span { "Its name" } input type="text" name="name" value=(place.name) required maxlength="60" autocomplete="off"; }
            label.field { span { "Terrain" } (form::select("terrain", place.terrain.word(), terrains)) }
        }
        .chips {
            @if can_be_objective { button.chip name="act" value="objective" { "Make it the objective" } }
            (removal())
        }
        fieldset.field {
            legend { "Drag it, or its corner. In " (unit(measure)) ", from your left-hand corner:" }
            .row { @for (key, value) in numbers {
                label.field { span { (plain(key)) } input type="number" name=(key) value=(measure.of(value.into())) min="0" step="any"; }
            } }
        }
    }
}

pub fn unit(measure: Measure) -> &'static str {
    match measure {
        Measure::Centimetres => "cm",
        Measure::Inches => "inches",
    }
}

pub fn typed_points(points: &[Point], measure: Measure) -> String {
    let pair = |it: &Point| format!("{},{}", measure.of(it.x.into()), measure.of(it.y.into()));
    points.iter().map(pair).collect::<Vec<_>>().join(" ")
}

fn course(points: &[Point], measure: Measure) -> Markup {
    html! {
        p.hint { "Drag a point, or a + to add a bend. Drop a point on the next to take it out. Where a road meets a river, Foeman puts a bridge." }
        .chips { (removal()) }
        label.field { span { "Its points, in " (unit(measure)) " across and away" } input type="text" name="through" value=(typed_points(points, measure)) autocomplete="off"; }
    }
}

fn removal() -> Markup {
    html! {
        button.chip.unscripted name="act" value="change" { "Save" }
        button.chip name="act" value="remove" formnovalidate { "Take it off" }
    }
}

fn table(
    bench: &Bench,
    sketch: &Sketch,
    photo: Option<&str>,
    link: &dyn Fn(Option<Thing>) -> String,
) -> Markup {
    let drawing = &sketch.drawing;
    let places = drawing
        .places
        .iter()
        .enumerate()
        .map(|(index, it)| (Thing::Place(index), place_label(&it.name)));
    let rivers =
        (0..drawing.rivers.len()).map(|it| (Thing::River(it), format!("River {}", it + 1)));
    let roads = (0..drawing.roads.len()).map(|it| (Thing::Road(it), format!("Road {}", it + 1)));
    let things: Vec<_> = places.chain(rivers).chain(roads).collect();
    html! {
        .chips.scripted data-photo=(bench.link("photo", &[])) {
            label.chip.chooser { input type="file" accept="image/*"; @if photo.is_some() { "Another photo" } @else { "Draw over a photo" } }
            @if let Some(photo) = photo {
                button.chip type="button" data-turns=(photo) { "Turn it" }
                button.chip name="act" value="no-photo" { "No photo" }
            }
        }
        @if photo.is_none() { p.hint.scripted { "Take it from above, with your edge at the bottom, and crop it to the table." } }
        p.hint { "Tap a piece to add it, and drag it to where it stands. Foeman fills in the open ground between." }
        .quick {
            label.field { span { "The table’s size, such as 6 x 4 ft" } input type="text" name="size" value=(bench.document.measure().area(drawing.size)) autocomplete="off"; }
            button.chip.unscripted name="act" value="resize" { "Resize" }
        }
        @if !things.is_empty() {
            details.fold {
                summary { "On the table" }
                .chips { @for (thing, name) in things { a.chip href=(link(Some(thing))) { (name) } } }
                (form::ask_first("Clear the table", "Take everything off this table?", html! { button.chip name="act" value="clear" { "Yes, clear it" } }))
            }
        }
    }
}
