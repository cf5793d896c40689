//! The dice page, for those who suspect them.

use super::{bar, links};
use crate::http::{Fields, Refusal, Request, Response};
use crate::layout;
use foeman_engine::dice::{AVERAGE, Die};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{Words, capital, count};
use foeman_formats::chronicle::luck::{Spell, Tally};
use foeman_formats::chronicle::{Chronicle, Tale};
use foeman_formats::save::Store;
use maud::{Markup, html};

const SIDES: [Option<Side>; 3] = [Some(Side::Player), Some(Side::Enemy), None];

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let chronicle = Chronicle::open(store, Fields::read(request.query).need("game")?).await?;
    let (name, spells) = (&*chronicle.head.name, chronicle.dice());
    let whose = |side: Option<Side>| match (side, &chronicle.tale) {
        (None, _) => "Neither side’s".into(),
        (Some(side), Tale::Battle(scenario, ..)) => capital(Words(scenario).sides_own(side)),
        (Some(Side::Player), _) => "Your".to_owned(),
        (Some(Side::Enemy), _) => "The enemy’s".into(),
    };
    let body = html! {
        (bar(name, "Dice"))
        main.page {
            h1 { "Were the dice fair?" }
            p.quiet {
                @if spells.is_empty() { "None has been thrown in the open yet. " } @else { "Each bar is how often a face came up, and its line is what chance expects. " }
                @if !chronicle.is_over { "The enemy’s secret dice are left out until the game is over." }
            }
            @for side in SIDES { @for tally in Tally::all(&spells, side) { (card(&tally, side, &whose(side))) } }
            @if !spells.is_empty() {
                details.fold { summary { "Every throw" } @for spell in &spells { (throws(spell, &whose)) } }
                p.hint {
                    "Some tests want a low score, so a high average is not always good luck. Neither side’s dice are those for terrain, "
                    "plants, the wizard, the gate, ambush points and the oracle. Foeman’s dice come from a seed that is fixed when the game begins, "
                    "and it never looks at one before it is thrown."
                }
            }
            (links(name, chronicle.is_over, "dice"))
        }
    };
    Ok(Response::page(200, layout::document(name, body)))
}

fn card(tally: &Tally, side: Option<Side>, whose: &str) -> Markup {
    let tallest =
        tally.faces.iter().map(|&(_, seen, due)| due.max(seen as f64)).fold(1.0, f64::max) * 1.03;
    let top = |height: f64| format!("{:.1}%", 100.0 - 100.0 * height / tallest);
    let (fair, stray) = tally.fair_average();
    let (low, high) = (f64::from(*tally.die.faces().start()), f64::from(*tally.die.faces().end()));
    html! {
        section.card.stacked {
            h2.whose {
                @if let Some(side) = side { span class={ "counter " (side.word()) } aria-hidden="true" {} }
                (whose) " " (die_name(tally.die)) ": " (count(tally.throws(), "throw"))
                @if tally.by_hand > 0 { ", " (tally.by_hand) " by your own hand" }
            }
            dl class={ "luck " (side.map_or("", Side::word)) } { @for &(face, seen, due) in &tally.faces {
                div {
                    dt { (face) }
                    dd title=(format!("Chance expects {due:.1}")) {
                        (seen)
                        svg aria-hidden="true" { rect y=(top(seen as f64)) width="100%" height="100%" {} line x2="100%" y1=(top(due)) y2=(top(due)) {} }
                    }
                }
            } }
            p { strong { (verdict(tally.chance())) } }
            p.quiet {
                (format!("The average is {:.2}. Chance expects {fair:.2}, and over this many throws ", tally.average()))
                (format!("anything from {:.2} to {:.2} is usual.", (fair - stray).max(low), (fair + stray).min(high)))
            }
        }
    }
}

fn verdict(chance: Option<f64>) -> String {
    match chance {
        None => "Too few throws to judge.".into(),
        Some(0.05..) => "Nothing odd: a fair die often falls as unevenly as this.".into(),
        Some(chance @ 0.001..) => {
            format!("Uneven: a fair die does this in about one game in {:.0}.", 1.0 / chance)
        }
        Some(_) => "Very uneven: a fair die does this in under one game in 1,000.".into(),
    }
}

fn die_name(die: Die) -> String {
    if die == AVERAGE { "average die".into() } else { format!("d{}", die.sides()) }
}

fn throws(spell: &Spell, whose: &dyn Fn(Option<Side>) -> String) -> Markup {
    let faces = |side| {
        let own = spell.throws.iter().filter(|it| it.0 == side).map(|&(_, it)| match it.die {
            foeman_engine::dice::D6 => it.face.to_string(),
            die => format!("{} ({})", it.face, die_name(die)),
        });
        Some(own.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty())
    };
    html! { section {
        h3 { (spell.title) }
        @for side in SIDES { @if let Some(faces) = faces(side) { p { strong { (whose(side)) " dice: " } (faces) } } }
    } }
}
