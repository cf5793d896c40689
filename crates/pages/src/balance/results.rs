//! A run's results as charts and a map.

use super::Run;
use crate::chart::{self, Bar};
use crate::map;
use foeman_engine::battle::Verdict;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{Words, list};
use foeman_formats::balance::{Balance, Rate, percentage, thousands};
use maud::{Markup, html};

/// Longer games have several rounds to a column.
const MOST_COLUMNS: usize = 12;
const HOTTEST_PLACES: usize = 3;

pub(super) fn all(run: &Run) -> Markup {
    let balance @ Balance { scenario, tally } = run.balance;
    let fighting = balance.fighting();
    let hottest = fighting.iter().take(HOTTEST_PLACES).map(|&(place, share)| {
        format!("{} ({})", Words(scenario).place(place), percentage(share, 0))
    });
    html! {
        header {
            h1 { (balance.finding()) }
            p.quiet {
                (thousands(tally.games)) " games by the quick rules: "
                @if scenario.enemy == Some(run.player) { (run.player.word()) " on both sides" }
                @else { "your " (run.player.word()) " against the enemy’s " (scenario.enemy.word()) }
                ". Seed " (run.seed) "."
            }
            @if scenario.enemy == Some(run.player) {
                p.hint { "That is between equal generals. To see how you might fare against another enemy, choose it below." }
            }
            @if let Some(caveat) = balance.caveat() { p.hint { (caveat) } }
        }
        section.card {
            h2 { "Who wins" }
            (wins(balance))
            p.hint { "The small figures are 95% confidence intervals." }
        }
        @if !tally.attacks.is_empty() {
            section.card.fighting {
                h2 { "Where the fighting falls" }
                figure.table { (map::heat(scenario, &fighting)) }
                p.hint {
                    @if fighting.is_empty() { "Nobody fired a shot." }
                    @else { "The largest shares of all attacks fall on " (list(hottest)) "." }
                }
            }
        }
        section.card {
            h2 { "The round in which it ends" }
            (lengths(balance))
            p.hint {
                (format!("{:.1}", balance.mean_rounds())) " rounds on average. "
                (percentage(balance.eliminations(), tally.games)) " end with a side wiped out."
            }
        }
        (losses(balance, Side::Player, "Your losses"))
        (losses(balance, Side::Enemy, "The enemy’s losses"))
    }
}

fn wins(balance: Balance) -> Markup {
    let figure = |share| percentage(share, balance.tally.games);
    let verdicts =
        [(Verdict::Player, "You"), (Verdict::Enemy, "The enemy"), (Verdict::Draw, "A draw")];
    chart::bars(verdicts.map(|(verdict, label)| {
        let Rate { share, low, high } = balance.rate(verdict);
        Bar {
            label: label.into(),
            share,
            figure: figure(share),
            note: format!("{}–{}", figure(low).trim_end_matches('%'), figure(high)),
            tone: verdict.word(),
            interval: Some((low, high)),
        }
    }))
}

fn lengths(Balance { tally, .. }: Balance) -> Markup {
    let width = tally.lengths.len().div_ceil(MOST_COLUMNS);
    let column = |(index, games): (usize, &[u64])| {
        let last = index * width + games.len();
        let label = if width > 1 { format!("≤{last}") } else { last.to_string() };
        (label, games.iter().sum::<u64>() as f64 / tally.games as f64)
    };
    chart::columns("draw", &tally.lengths.chunks(width).enumerate().map(column).collect::<Vec<_>>())
}

fn losses(balance: Balance, side: Side, heading: &str) -> Markup {
    let Balance { scenario, tally } = balance;
    let band = |(tenths, &games): (usize, &u64)| {
        ((10 * tenths).to_string(), games as f64 / tally.games as f64)
    };
    let team = |(unit, share)| Bar {
        label: Words(scenario).unit(unit).into(),
        share,
        figure: percentage(share, 0),
        tone: side.word(),
        ..Bar::default()
    };
    html! {
        section.card {
            h2 { (heading) }
            (chart::columns(side.word(), &tally.losses[side].iter().enumerate().map(band).collect::<Vec<_>>()))
            p.hint {
                "Games by the percentage of its strength that the side lost: "
                (percentage(balance.strength_lost(side), 0)) " on average."
            }
            h3 { (Words(scenario).termed("How often each team is routed or destroyed")) }
            (chart::bars(balance.teams_lost(side).map(team)))
        }
    }
}
