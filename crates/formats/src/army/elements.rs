//! HOTT and DBA lists: their faults, and what was understood of them.

use crate::problem::{Origin, Problem};
use foeman_engine::army::{Army, Element, Unread};
use foeman_engine::keyword::Keyword;
use serde_json::{Value, json};

/// The faults of a list that is a file of its own.
pub(super) fn by_line(faults: Vec<Unread>) -> Vec<Problem> {
    let problem =
        |Unread { line, fault, mend }| line.map_or(Origin::File, Origin::Line).problem(fault, mend);
    faults.into_iter().map(problem).collect()
}

/// The faults of a list that is part of something else, which is at `origin`.
pub fn problems(faults: Vec<Unread>, origin: Origin) -> impl Iterator<Item = Problem> {
    faults.into_iter().map(move |Unread { line, fault, mend }| {
        let within = line.map(|line| format!("Line {line} of the list: ")).unwrap_or_default();
        origin.problem(within + &fault, mend)
    })
}

pub(super) fn json(army: &Army) -> Value {
    let unit = |it: &Element| {
        json!({
            "name": it.name,
            "points": it.points,
            "figures": it.figures,
            "troop": it.kind.word(),
            "race": it.race,
            "general": it.general,
        })
    };
    let units: Vec<Value> = army.elements.iter().map(unit).collect();
    json!({ "name": army.name(), "points": army.points(), "units": units, "warnings": army.warnings })
}

/// What was understood of each run of like elements: "3 × Dwarf Spears", and "Dyke Guard, 2 points each".
pub(super) fn understood(army: &Army) -> impl Iterator<Item = (String, String)> {
    army.entries().map(|run| {
        let (element, class) = (&run[0], run[0].class());
        let general = if element.general { ", general" } else { "" };
        let name =
            if element.name == class { String::new() } else { format!("{}, ", element.name) };
        let points = foeman_engine::words::count(element.points.into(), "point");
        let each = if run.len() > 1 { " each" } else { "" };
        (format!("{} × {class}{general}", run.len()), format!("{name}{points}{each}"))
    })
}
