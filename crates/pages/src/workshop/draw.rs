//! The table editor. Each change is a form, saved at once; `draw.js` fills the same forms by dragging.

use super::fields::length;
use super::{Bench, Unsaved, controls, mission};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::map;
use crate::new_game::{self, choices};
use crate::set_up::table::north_up;
use foeman_engine::ground::{Place, Point, TABLE_SIDES, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Measure, Size};
use foeman_formats::library::Way;
use foeman_formats::save::Store;
use foeman_formats::scenario::ARMY_SETTINGS;
use foeman_formats::workshop::{Document, Edit, Marker, Sketch, Thing};
use maud::html;

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let thing = query.get("thing").and_then(Thing::read);
    let bench = open(store, &query).await?;
    if is_of_the_mission(&query) {
        let marker = query.get("thing").and_then(Marker::read);
        return Ok(mission::page(&bench, marker, &Fields::default(), bench.news(&query), &[]));
    }
    controls::page(store, &bench, thing, bench.news(&query), &[]).await
}

pub async fn change(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, form) = (Fields::read(request.query), Fields::read(request.body));
    if query.get("id").is_none() {
        return copy_thrown(store, form).await;
    }
    let (mut bench, mut thing) =
        (open(store, &query).await?, form.get("thing").and_then(Thing::read));
    match form.need("act")? {
        act @ ("undo" | "redo") if is_of_the_mission(&query) => {
            bench.go(store, if act == "undo" { Way::Undo } else { Way::Redo }).await?;
            return Ok(Response::see_other(mission::link(
                &bench,
                form.get("thing").and_then(Marker::read),
            )));
        }
        _ if is_of_the_mission(&query) => return mission::change(store, &mut bench, &form).await,
        act @ ("undo" | "redo") => {
            let things = |bench: &Bench| Sketch::of(&bench.document, map::SAMPLE).count();
            let before = things(&bench);
            let part = bench.go(store, if act == "undo" { Way::Undo } else { Way::Redo }).await?;
            if part != "table" {
                return Ok(Response::see_other(bench.link("draw", &[(act, part)])));
            }
            // What was in hand may be gone, and another may have its number.
            thing = thing.filter(|_| things(&bench) == before);
        }
        "no-photo" if bench.is_own() => bench.library.change_photo(store, &bench.id, None).await?,
        act => {
            let saved = match edited(&bench.document, act, &form, &mut thing) {
                Ok(changed) => bench.save(store, &form, changed).await,
                Err(fault) => Err(Unsaved::Faults(vec![fault])),
            };
            if let Err(unsaved) = saved {
                return controls::page(store, &bench, thing, html! {}, &unsaved.faults()?).await;
            }
        }
    }
    let thing = thing.map(|it| it.to_string()).unwrap_or_default();
    Ok(Response::see_other(bench.link("draw", &[("thing", &thing)])))
}

fn is_of_the_mission(query: &Fields) -> bool {
    query.get(mission::TAB.0) == Some(mission::TAB.1)
}

async fn open(store: &impl Store, query: &Fields) -> Result<Bench, Refusal> {
    let bench = Bench::open(store, query).await?;
    match bench.document.is_campaign() {
        true => Err(Refusal::new(
            400,
            "A campaign throws a table for each battle. Choose a battle to draw.",
        )),
        false => Ok(bench),
    }
}

/// Begins a scenario of the player's own from the thrown table's page, with the armies chosen there.
async fn copy_thrown(store: &impl Store, form: Fields) -> Result<Response, Refusal> {
    let which = Fields(vec![("id".into(), form.need("scenario")?.into())]);
    let mut bench = open(store, &which).await?;
    let form = choices::keep(store, &mut bench.library, form).await?;
    let thrown = new_game::check(north_up(new_game::draft(&form, &bench.library)?));
    let thrown = thrown.map_err(|faults| Refusal::new(400, faults.join(" ")))?;
    let (mut document, mut sketch) =
        (bench.document.clone(), Sketch::of(&bench.document, map::SAMPLE));
    sketch
        .apply(Edit::Replace(Some(thrown.ground.drawing().clone())))
        .map_err(|it| Refusal::new(400, it))?;
    sketch.write(&mut document);
    document.set("table", "measure", Some(thrown.table_measure().word().into()));
    for (key, side) in ARMY_SETTINGS {
        if let Some(typed) =
            form.get(key).filter(|it| !it.trim().is_empty() && document.has_armies())
        {
            let list = match bench.library.list(typed) {
                Some(kept) => kept.playable().map_err(|it| Refusal::new(400, it))?.elements(),
                None => typed.replace("\r\n", "\n"),
            };
            document.set(side.word(), "army", Some(list.into()));
        }
    }
    document.set("", "title", Some(bench.library.title_for_a_copy(&document.title()).into()));
    super::faults(&document, &bench.library)
        .map_err(|faults| Refusal::new(400, faults.join(" ")))?;
    let id = bench.library.add_scenario(store, &document).await?;
    choices::follow(store, (&bench.id, &bench.document), (&id, &document)).await?;
    Ok(Response::see_other(address("draw", &[("id", &id)])))
}

/// The scenario with one change to its table. `thing` is what is in hand, before and after.
fn edited(
    document: &Document,
    act: &str,
    form: &Fields,
    thing: &mut Option<Thing>,
) -> Result<Document, String> {
    let (mut document, mut sketch) = (document.clone(), Sketch::of(document, map::SAMPLE));
    let typed = |key: &str| form.get(key).unwrap_or_default();
    // A drag is in centimetres, whatever the fields are in.
    let measure =
        if form.get("dragged").is_some() { Measure::Centimetres } else { document.measure() };
    let edit = match (act, *thing) {
        ("add-river", _) => Edit::AddRiver,
        ("add-road", _) => Edit::AddRoad,
        ("resize", _) if typed("size") == measure.area(sketch.drawing.size) => {
            Edit::Resize(sketch.drawing.size)
        }
        ("resize", _) => {
            let size = Size::typed(typed("size"))?;
            document.set("table", "measure", Some(size.measure.word().into()));
            Edit::Resize(size.centimetres)
        }
        ("clear", _) => Edit::Replace(None),
        ("remove", Some(thing)) => Edit::Remove(thing),
        ("change" | "objective", Some(Thing::Place(index))) => place(
            index,
            sketch.drawing.places.get(index).ok_or("That is no longer on the table.")?,
            form,
            measure,
        )?,
        ("change", Some(course)) => Edit::Course(
            course,
            points(typed("through"), sketch.course(course).map_or(&[], |it| it), measure)?,
        ),
        _ => Edit::AddPlace(Terrain::read(
            act.strip_prefix("add-").ok_or("Tap something on the table first.")?,
        )?),
    };
    *thing = sketch.apply(edit)?;
    sketch.write(&mut document);
    if let ("objective", Some(Thing::Place(index))) = (act, *thing) {
        document.set("battle", "objective", Some(sketch.drawing.places[index].name.clone().into()));
    }
    Ok(document)
}

/// What the form leaves out stays as it is.
fn place(index: usize, old: &Place, form: &Fields, measure: Measure) -> Result<Edit, String> {
    let number = |key: &str, old: u16| {
        let read = |typed| {
            length(typed, Some(old), measure, TABLE_SIDES.1)
                .map_err(|mend| format!("For “{key}”: {mend}"))
        };
        form.get(key).map_or(Ok(old), read)
    };
    Ok(Edit::Place {
        index,
        name: form.get("name").unwrap_or(&old.name).into(),
        terrain: form.get("terrain").map_or(Ok(old.terrain), Terrain::read)?,
        centre: Point { x: number("across", old.centre.x)?, y: number("away", old.centre.y)? },
        size: Point { x: number("width", old.size.x)?, y: number("depth", old.size.y)? },
    })
}

fn points(typed: &str, old: &[Point], measure: Measure) -> Result<Vec<Point>, String> {
    let point = |(index, pair): (usize, &str)| {
        let ((x, y), old) = (pair.split_once(',')?, old.get(index));
        let length = |typed, old| length(typed, old, measure, u16::MAX).ok();
        Some(Point { x: length(x, old.map(|it| it.x))?, y: length(y, old.map(|it| it.y))? })
    };
    let points: Option<_> = typed.split_whitespace().enumerate().map(point).collect();
    let unit = controls::unit(measure);
    points.ok_or(format!(
        "Write each point as {unit} across and away, with spaces between points: 0,30 20,25 40,28."
    ))
}
