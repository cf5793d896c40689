//! A throw's odds before and after a house rule, as pairs of bars.

use crate::chart::{self, Bar};
use crate::form::plain;
use foeman_formats::balance::percentage;
use foeman_formats::workshop::Comparison;
use maud::{Markup, html};

pub fn comparison(Comparison { case, outcomes }: &Comparison) -> Markup {
    let pair = |(outcome, [before, after]): &(String, [f64; 2])| {
        let bar = |label, share: f64, tone| Bar {
            label,
            share,
            figure: percentage(share, 0),
            tone,
            ..Bar::default()
        };
        [bar(plain(outcome), *before, "before"), bar("now".into(), *after, "player after")]
    };
    let is_same = outcomes.iter().all(|(_, [before, after])| (before - after).abs() < 1e-9);
    html! {
        .card.compared {
            p.quiet { (case) ": " @if is_same { "the odds are as before." } @else { "before, and now." } }
            @if !is_same { (chart::bars(outcomes.iter().flat_map(pair))) }
        }
    }
}
