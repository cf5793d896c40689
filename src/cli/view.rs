//! Shows a game in the terminal.

use super::columns;
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{Event, PlayerView, Scenario};
use foeman_engine::play::{Happening, Tap};
use foeman_engine::words::Why;
use foeman_formats::save::{self, JOURNAL_TAIL, Journal, Store};
use foeman_formats::view::{Secrets, Shown};

/// How many lines of the journal, and how many choices, people are shown unless they ask for all.
pub const LATELY: usize = 6;
const MOST_CHOICES: usize = 40;

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub json: bool,
    pub reveal: bool,
    pub all: bool,
}

/// Prints a game's view. A view can be large, so only the form that is asked for is built.
pub async fn show(store: &impl Store, name: &str, style: Style) -> Result<(), Failure> {
    let extent = if style.reveal { Journal::Whole } else { Journal::Tail(JOURNAL_TAIL) };
    let game = save::open::<Scenario>(store, name, extent).await?;
    let shown =
        Shown::of(&game, if style.reveal { Secrets::Revealed } else { Secrets::KeptUntilTheEnd });
    host::print(&if style.json { shown.json().to_string() } else { as_text(&shown, style.all) })
}

fn as_text(game: &Shown, all: bool) -> String {
    let (view, journal) = (&game.view, game.journal_tail());
    let listed =
        if all { &view.choices } else { &view.choices[..view.choices.len().min(MOST_CHOICES)] };
    let mut parts = vec![
        format!("{} · {} · step {}", game.head.name, view.progress(), game.head.step),
        game.notice.unwrap_or_default().into(),
        indented(&journal[journal.len().saturating_sub(LATELY.max(game.this_turn().len()))..]),
        teams(view),
        view.script(),
        offers(view, listed),
    ];
    if all {
        parts.extend([reasons(game), format!("At any time\n{}", offers(view, &view.extras))]);
    } else if view.question.is_some() {
        let more = view.choices.len() - listed.len() + view.extras.len();
        parts.push(format!(
            "Answer with an id. `show --all` lists {more} more, with the corrections."
        ));
    }
    parts.push(revealed(game));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

pub fn teams(view: &PlayerView) -> String {
    columns(view.pieces.iter().map(|it| (view.words().unit(it.unit).into(), view.condition(it))))
}

pub fn offers(view: &PlayerView, taps: &[Tap<Scenario>]) -> String {
    columns(taps.iter().map(|tap| view.offer(tap)).map(|offer| (offer.id, offer.label)))
}

/// The enemy's secrets, once they may be seen.
pub fn revealed(game: &Shown) -> String {
    let sections = [
        ("The enemy’s plan", game.plan().unwrap_or_default()),
        ("Its secret dice and moves", game.secrets()),
    ];
    let told = sections.iter().filter(|(_, lines)| !lines.is_empty());
    told.map(|(heading, lines)| format!("{heading}\n{}", indented(lines)))
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// "Why?" for each order on the sheet or each deed of the turn, and with neither for the prompt.
pub fn reasons(game: &Shown) -> String {
    let (view, words) = (&game.view, game.view.words());
    let orders = view.cards.iter().map(|card| (words.unit(card.unit).into(), view.why_order(card)));
    let deeds = game.this_turn().into_iter().filter_map(|line| match &line.what {
        Happening::Event(Event::Did(deed)) => {
            Some((line.sentence(view.scenario), words.why_deed(deed, &line.dice)))
        }
        _ => None,
    });
    let mut all: Vec<(String, Vec<Why>)> = orders.chain(deeds).collect();
    if all.is_empty() {
        all.push((view.prompt().heading, view.why_prompt()));
    }
    let told =
        all.into_iter().map(|(what, steps)| format!("{what}\n{}", indented(&explain(steps))));
    told.collect::<Vec<_>>().join("\n\n")
}

fn explain(steps: Vec<Why>) -> Vec<String> {
    let mut lines = Vec::new();
    for Why { finding, working, rules } in steps {
        lines.push(format!("Why? {finding}"));
        lines.extend(working.iter().map(|(label, figure)| format!("  {label}: {figure}")));
        for rule in rules {
            lines.push(format!("  {}", rule.name()));
            for (origin, clause) in rule.clauses {
                let mark = origin.mark().map(|mark| format!(" [{mark}]")).unwrap_or_default();
                lines.push(format!("    {clause}{mark}"));
            }
        }
    }
    lines
}

pub fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}
