//! The fields of the team in hand: where it starts, or when and where it comes on.

use super::{Bench, link, switch, ways};
use crate::form;
use foeman_engine::battle::USUAL_ROUNDS;
use foeman_engine::forces::Arrival;
use foeman_engine::words::{count, place_label};
use foeman_formats::workshop::{Marker, TeamForm, TeamRef};
use maud::{Markup, html};

/// The most returns that are offered. A file may give more.
const RETURNS_OFFERED: u8 = 9;

pub fn fields(bench: &Bench, which @ TeamRef(side, index): TeamRef, team: &TeamForm) -> Markup {
    let document = &bench.document;
    let shown = |number: Option<u16>| number.map(|it| it.to_string()).unwrap_or_default();
    let last = document
        .get("battle", "rounds")
        .and_then(|it| it.as_u64())
        .map_or(2 * USUAL_ROUNDS, |it| it as u16);
    let round = team.arrives.map(|it| it.round);
    let rounds = (1..=last.max(round.unwrap_or(0)))
        .map(|it| (it.to_string(), format!("Comes on in round {it}")));
    let needs = (2..=6).map(|it| {
        (it.to_string(), format!("or later, on a d6 of {it}{}", if it < 6 { "+" } else { "" }))
    });
    let mut starts = document.places();
    starts.extend(team.at.clone().filter(|it| !starts.contains(it)));
    let starts = starts.into_iter().map(|it| (it.clone(), format!("at {}", place_label(&it))));
    let returns = (1..=RETURNS_OFFERED.max(team.returns))
        .map(|it| (it.to_string(), format!("Comes back {}", count(it.into(), "time"))));
    let choice = |key, label: &str, chosen: &str, none: &str, options: Vec<(String, String)>| {
        html! {
            label { span.unseen { (label) } (form::select(key, chosen, [(String::new(), none.into())].into_iter().chain(options))) }
        }
    };
    let neighbour = |index: Option<usize>| {
        index.and_then(|it| Some((TeamRef(side, it), document.team(TeamRef(side, it))?)))
    };
    html! {
        p.card.told role="status" { span.sentence { strong class=(foeman_engine::keyword::Keyword::word(which.0)) { (team.name) ":" } " " (gist(team)) "." } }
        .clause {
            (choice("round", "When it comes on", &shown(round), "Starts on the table", rounds.collect()))
            @match team.arrives {
                Some(arrival) => (choice("needs", "What it must throw", &shown(arrival.needs.map(u16::from)), "for certain", needs.collect())),
                None => (choice("at", "Where it starts", team.at.as_deref().unwrap_or_default(), "on its own side", starts.collect())),
            }
        }
        @if let Some(arrival) = team.arrives { .chips { (switch("one-by-one", "Only one such team a round", arrival.one_by_one)) } }
        .clause { (choice("returns", "Whether it comes back", &shown(Some(team.returns.into()).filter(|&it| it > 0)), "Stays lost", returns.collect())) "if it is lost" }
        @if team.comes_on() {
            .clause { "It comes on by its own edge, or by any that you pick:" }
            (ways(document, "way", true, &team.enters, |it| team.enters_by(it)))
        }
        .chips {
            button.chip.unscripted name="act" value="change" { "Save" }
            @if let Some((_, above)) = neighbour(index.checked_sub(1)) { button.chip name="act" value="as-above" { "The same as " (above.name) } }
            @if let Some((next, below)) = neighbour(Some(index + 1)) {
                button.chip name="act" value="for-the-rest" { "The same for all below it" }
                a.chip href=(link(bench, Some(Marker::Start(next)))) { "Next: " (below.name) }
            }
        }
    }
}

/// "due in round 5, by the left edge".
pub fn gist(team: &TeamForm) -> String {
    let start = match (team.arrives, &team.at) {
        (Some(Arrival { round, needs: None, one_by_one: false }), _) => {
            format!("due in round {round}")
        }
        (Some(Arrival { round, needs, one_by_one }), _) => {
            let throw = needs.map(|it| format!(", on {it}+")).unwrap_or_default();
            format!("from round {round}{}{throw}", if one_by_one { ", in its turn" } else { "" })
        }
        (None, Some(place)) => format!("at {place}"),
        (None, None) => "set up as usual".into(),
    };
    let returns =
        (team.returns > 0).then(|| format!("back {}", count(team.returns.into(), "time")));
    let ways = team.enters.iter().map(|it| way(it)).collect::<Vec<_>>().join(" or ");
    [Some(start), returns, (!ways.is_empty()).then_some(ways)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn way(name: &str) -> String {
    match name {
        "near" => "by your edge".into(),
        "far" => "by the enemy’s edge".into(),
        "own" => "by its own edge".into(),
        "left" | "right" | "opposite" => format!("by the {name} edge"),
        _ => format!("at {name}"),
    }
}
