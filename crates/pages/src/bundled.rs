//! The bundled scenarios on the home page, in groups by what a player might want of them.

use crate::http::address;
use crate::map;
use foeman_formats::library::Library;
use foeman_formats::workshop::Document;
use foeman_formats::written::Written;
use maud::{Markup, html};
use std::sync::LazyLock;

/// Each has a heading, a line about it, and its scenarios. The first of those gives it its picture.
const GROUPS: [(&str, &str, &[&str]); 6] = [
    (
        "A mission with a story",
        "Get through, hold out or get there first. You can take either side.",
        &["breakout", "powder-train", "the-wells", "twin-hills", "pretender", "three-shrines"],
    ),
    (
        "A straight fight",
        "Against an enemy that thinks ahead.",
        &["crossroads", "duel", "skirmish"],
    ),
    (
        "An enemy with secrets",
        "A plan that you cannot see, or an ambush behind any hedge.",
        &["fire-team", "patrol", "bocage"],
    ),
    (
        "Whole armies",
        "A thrown table, and two armies dealt out on it.",
        &["hordes", "pitched-battle"],
    ),
    (
        "A campaign",
        "March on a map, and fight the battles that come of it.",
        &["forty-five", "monmouth"],
    ),
    (
        "Help with a game that is set up already",
        "Orders for the enemy, a rota of leaders, or the books for a board game.",
        &["own-table", "rota", "own-board"],
    ),
];

/// They never change, and each picture means laying out a table or a map.
pub static ALL: LazyLock<Markup> = LazyLock::new(|| {
    let nothing = Library::default();
    let picture = |id| Written::find(&nothing, id)?.check(map::SAMPLE, &nothing, &[]).ok();
    let title = |id| Some(Document::read(nothing.scenario(id)?).ok()?.title());
    html! { ul.scenarios.groups { @for (heading, about, ids) in GROUPS {
        li.card {
            @if let Some(first) = picture(ids[0]) { (map::thumbnail_of(&first)) }
            div { h3 { (heading) } p.quiet { (about) } }
            .chips { @for &id in ids { a.chip href=(address("new", &[("scenario", id)])) { (title(id).unwrap_or_default()) } } }
        }
    } } }
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bundled_scenario_is_in_one_group() {
        let nothing = Library::default();
        let mut grouped: Vec<_> = GROUPS.iter().flat_map(|it| it.2).copied().collect();
        let mut bundled = nothing.scenario_ids();
        grouped.sort_unstable();
        bundled.sort_unstable();
        assert_eq!(grouped, bundled);
    }
}
