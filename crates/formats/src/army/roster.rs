//! The units of a BattleScribe or New Recruit roster.

use super::Points;
use super::guess::Clues;
use super::points::is_points;
use super::tree::{Node, SAVE_AGAIN};
use super::units::Found;
use crate::problem::{Origin, Problem};
use crate::text::quote;

pub(super) fn read(roster: &Node) -> Result<Found, Problem> {
    let mut found = Found {
        title: roster.field("name").into(),
        game: roster.field("gameSystemName").into(),
        total: own_cost(roster)?,
        ..Found::default()
    };
    add_forces(roster, &mut found)?;
    Ok(found)
}

fn add_forces(parent: &Node, found: &mut Found) -> Result<(), Problem> {
    for force in parent.all("force") {
        for selection in force.all("selection") {
            let family = family(selection);
            let costs = family.iter().map(|it| Ok(own_cost(it)?.unwrap_or_default()));
            let points = costs.sum::<Result<Points, Problem>>()?;
            if is_unit(selection, &family) {
                found.add(Clues { points, ..clues(selection, &family) }, 1)?;
            } else if points != Points::default() {
                let name = quote(selection.field("name"));
                found.warnings.push(format!(
                    "{name} costs {}, but it is no unit, so it is left out.",
                    points.in_words()
                ));
                found.total = found.total.map(|total| total.less(points));
            }
        }
        add_forces(force, found)?;
    }
    Ok(())
}

/// A selection, and all that are under it.
fn family(selection: &Node) -> Vec<&Node> {
    [selection].into_iter().chain(selection.all("selection").flat_map(family)).collect()
}

/// A selection's own `type` is not to be relied on: some games make every unit an upgrade.
fn is_unit(selection: &Node, family: &[&Node]) -> bool {
    let is_configuration = |it: &Node| {
        it.field("primary") == "true" && it.field("name").eq_ignore_ascii_case("configuration")
    };
    let is_units = |it: &Node| {
        ["typeName", "profileTypeName"].iter().any(|key| it.field(key).eq_ignore_ascii_case("unit"))
    };
    !selection.all("category").any(is_configuration)
        && (selection.field("type") != "upgrade"
            || family.iter().any(|it| it.field("type") == "model")
            || selection.all("profile").any(is_units))
}

fn clues(selection: &Node, family: &[&Node]) -> Clues {
    let categories = || selection.all("category").map(|it| it.field("name"));
    let leads = |name: &str| {
        let name = name.to_lowercase();
        ["warlord", "general", "leader", "army leader"]
            .contains(&name.split('(').next().unwrap_or("").trim())
    };
    // A faction's name says nothing of how a unit fights, and every regiment has its champion.
    let is_telling =
        |name: &&str| !name.contains(':') && !name.to_lowercase().starts_with("champion");
    Clues {
        origin: Origin::File,
        name: selection.field("name").into(),
        figures: Some(figures(selection))
            .filter(|&it| it > 0)
            .or(family.iter().any(|it| it.all("profile").next().is_some()).then_some(1)),
        general: family[1..].iter().map(|it| it.field("name")).chain(categories()).any(leads),
        tags: categories().filter(is_telling).collect::<Vec<_>>().join(" "),
        ..Clues::default()
    }
}

/// A model that has models under it stands for them, or is one of them.
fn figures(selection: &Node) -> u32 {
    let under = selection.all("selection").map(figures).fold(0, u32::saturating_add);
    let number = selection.field("number").parse::<f64>().map_or(1, |it| it as u32);
    if selection.field("type") == "model" { number.max(under) } else { under }
}

/// It is already multiplied by the selection's number.
fn own_cost(node: &Node) -> Result<Option<Points>, Problem> {
    let Some(cost) = node.all("cost").find(|it| is_points(it.field("name"))) else {
        return Ok(None);
    };
    let unread = || {
        let fault =
            format!("{} cannot cost {}.", quote(node.field("name")), quote(cost.field("value")));
        Origin::File.problem(fault, SAVE_AGAIN)
    };
    cost.field("value").parse().ok().and_then(Points::of).map(Some).ok_or_else(unread)
}
