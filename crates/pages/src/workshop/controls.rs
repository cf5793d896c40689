//! The table editor's page: the table, the pieces to add, and the fields of the thing in hand.

use super::Bench;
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
    };
    let body = html! {
        form.screen.thrown.draw method="post" action=(link(None)) {
            button hidden name="act" value=(if thing.is_some() { "change" } else { "resize" }) {}
            (bench.seen())
            @if let Some(thing) = thing { input type="hidden" name="thing" value=(thing); }
            (layout::bar_under(&bench.address(None), "Back to the scenario", &bench.document.title(), if bench.is_own() { "saved" } else { "" }))
            main.scroll {
                figure.table { (editor.draw()) }
                .page {
                    h1.unseen { "Draw the table" }
                    .alerts { (news) (layout::alerts(faults)) }
                    .palette role="group" aria-label="Add to the table" { @for word in PALETTE {
                        button.chip name="act" value={ "add-" (word) } formnovalidate { (plain(word)) }
                    } }
                    @match thing {
                        Some(Thing::Place(index)) => (place(&sketch.drawing.places[index], !bench.document.has_armies())),
                        Some(course) => (self::course(sketch.course(course).map_or(&[], |it| it))),
                        None => (table(bench, &sketch, photo.as_deref(), &link)),
                    }
                }
            }
            footer.foot { .beside {
                @match thing {
                    Some(_) => a.main.plain href=(link(None)) { "Put it down" },
                    None => a.main href=(bench.address(None)) { "Done" },
                }
                @for (way, act) in [(Way::Undo, "undo"), (Way::Redo, "redo")] {
                    button.main.plain.minor name="act" value=(act) formnovalidate disabled[!bench.library.can_go(way, &bench.id)] { (plain(act)) }
                }
            } }
        }
    };
    let status = if faults.is_empty() { 200 } else { 400 };
    Ok(Response::page(status, layout::document("Draw the table", body)))
}

fn place(place: &Place, can_be_objective: bool) -> Markup {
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
            legend { "Drag it, or its corner. In cm, from your left-hand corner:" }
            .row { @for (key, value) in numbers {
                label.field { span { (plain(key)) } input type="number" name=(key) value=(value) min="0" max="1000"; }
            } }
        }
    }
}

fn course(points: &[Point]) -> Markup {
    let typed: Vec<String> = points.iter().map(|it| format!("{},{}", it.x, it.y)).collect();
    html! {
        p.hint { "Drag a point, or a + to add a bend. Drop a point on the next to take it out. Where a road meets a river, Foeman puts a bridge." }
        .chips { (removal()) }
        label.field { span { "Its points, in cm across and away" } input type="text" name="through" value=(typed.join(" ")) autocomplete="off"; }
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
            label.field { span { "The table’s size, such as 6 x 4 ft" } input type="text" name="size" value=(Measure::Centimetres.area(drawing.size)) autocomplete="off"; }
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
