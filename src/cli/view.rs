//! Shows a game in the terminal.

use super::columns;
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{Card, PlayerView, Scenario};
use foeman_engine::play::Tap;
use foeman_engine::words::Why;
use foeman_formats::save::{self, JOURNAL_TAIL, Journal, Store};
use foeman_formats::view::{Secrets, Shown};

/// How many lines of the journal, and how many choices, people are shown unless they ask for all.
const LATELY: usize = 6;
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
    let view = &game.view;
    let offers = |taps: &[Tap<Scenario>]| {
        let listed = taps.iter().take(if all { usize::MAX } else { MOST_CHOICES });
        columns(listed.map(|tap| view.offer(tap)).map(|offer| (offer.id, offer.label)))
    };
    let journal = game.journal_tail();
    let name = |unit| view.words().unit(unit).to_owned();
    let mut parts = vec![
        format!("{} · {} · step {}", game.head.name, view.progress(), game.head.step),
        game.notice.unwrap_or_default().into(),
        indented(&journal[journal.len().saturating_sub(LATELY)..]),
        columns(view.pieces.iter().map(|piece| (name(piece.unit), view.condition(piece)))),
        view.script(),
        offers(&view.choices),
    ];
    if all {
        parts.extend(view.cards.iter().map(|card| reasons(view, card)));
        parts.push(format!("At any time\n{}", offers(&view.extras)));
    } else if view.question.is_some() {
        let more = view.choices.len().saturating_sub(MOST_CHOICES) + view.extras.len();
        parts.push(format!(
            "Answer with an id. `show --all` lists {more} more, with the corrections."
        ));
    }
    if let Some(plan) = game.plan() {
        parts.push(format!("The enemy’s plan\n{}", indented(&plan)));
        parts.push(format!("Its secret dice and moves\n{}", indented(&game.secrets())));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn reasons(view: &PlayerView, card: &Card) -> String {
    let mut lines = Vec::new();
    for Why { finding, working, rules } in view.why_order(card) {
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
    format!("{}\n{}", view.words().unit(card.unit), indented(&lines))
}

fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}
