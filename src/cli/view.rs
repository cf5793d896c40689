//! A game's view, as JSON for programs and as text for people.

use super::{Output, columns};
use crate::failure::Failure;
use foeman_engine::battle::{Card, PlayerView, Question, Reveal, Scenario};
use foeman_engine::forces::Side;
use foeman_engine::play::Tap;
use foeman_engine::words::{Why, list};
use foeman_formats::save::{self, JOURNAL_TAIL, Journal, Opened, Store};
use serde_json::{Value, json};

/// How many lines of the journal, and how many choices, people are shown unless they ask for all.
const LATELY: usize = 6;
const MOST_CHOICES: usize = 40;

#[derive(Clone, Copy, Default)]
pub struct Depth {
    pub reveal: bool,
    pub all: bool,
}

pub async fn show(store: &impl Store, name: &str, depth: Depth) -> Result<Output, Failure> {
    let extent = if depth.reveal { Journal::Whole } else { Journal::Tail(JOURNAL_TAIL) };
    let game = save::open::<Scenario>(store, name, extent).await?;
    let view = PlayerView::of(&game.game, &game.sitting);
    let mut output = Output { text: as_text(&game, &view, depth.all), json: as_json(&game, &view) };
    if depth.reveal || view.ending.is_some() {
        let (plan, secrets) = (plan(&game, &view), secrets(&game));
        output.text += &format!("\n\nThe enemy’s plan\n{}", indented(&plan));
        output.text += &format!("\n\nIts secret dice and moves\n{}", indented(&secrets));
        output.json["reveal"] = json!({ "plan": plan, "journal": secrets });
    }
    Ok(output)
}

fn as_json(game: &Opened<Scenario>, view: &PlayerView) -> Value {
    let extra = |tap| {
        let offer = view.offer(tap);
        json!({ "id": offer.id, "label": offer.label })
    };
    let choice = |tap| {
        let mut choice = extra(tap);
        if let Tap::Reply(reply) = *tap {
            if let Some(unit) = reply.unit() {
                choice["unit"] = json!(view.scenario.roster[unit].key);
            }
            if let Some(place) = reply.place() {
                choice["place"] = json!(view.scenario.ground[place].key);
            }
        }
        choice
    };
    let prompt = view.question.map(|_| {
        let choices: Vec<_> = view.choices.iter().map(choice).collect();
        json!({ "text": prompt(view, false), "choices": choices, "min": 1, "max": 1 })
    });
    let mut json = json!({
        "name": game.head.name,
        "step": game.head.step,
        "over": view.ending.is_some(),
        "prompt": prompt,
        "extras": view.extras.iter().map(extra).collect::<Vec<_>>(),
        "journal": game.journal_tail(),
    });
    if let Some(notice) = game.notice() {
        json["notice"] = notice.into();
    }
    json
}

fn as_text(game: &Opened<Scenario>, view: &PlayerView, all: bool) -> String {
    let offers = |taps: &[Tap<Scenario>]| {
        let listed = taps.iter().take(if all { usize::MAX } else { MOST_CHOICES });
        columns(listed.map(|tap| view.offer(tap)).map(|offer| (offer.id, offer.label)))
    };
    let journal = game.journal_tail();
    let name = |unit| view.words().unit(unit).to_owned();
    let mut parts = vec![
        format!("{} · {} · step {}", game.head.name, view.progress(), game.head.step),
        game.notice().unwrap_or_default().into(),
        indented(&journal[journal.len().saturating_sub(LATELY)..]),
        columns(view.pieces.iter().map(|piece| (name(piece.unit), view.condition(piece)))),
        prompt(view, all),
        offers(&view.choices),
    ];
    if all {
        parts.push(format!("At any time\n{}", offers(&view.extras)));
    } else if view.question.is_some() {
        let more = view.choices.len().saturating_sub(MOST_CHOICES) + view.extras.len();
        parts.push(format!(
            "Answer with an id. `show --all` lists {more} more, with the corrections."
        ));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// All that the player must read before answering.
fn prompt(view: &PlayerView, with_reasons: bool) -> String {
    let (prompt, words) = (view.prompt(), view.words());
    let stop = if prompt.heading.ends_with('?') { "" } else { "." };
    let mut lines = vec![format!("{}{stop} {}", prompt.heading, prompt.instruction)];
    lines.extend(view.news());
    lines.extend(prompt.working.iter().map(|(label, figure)| format!("{label}: {figure}")));
    if view.question == Some(Question::SetUp) {
        for (place, pieces) in view.by_place(Side::Enemy) {
            let names = list(pieces.iter().map(|piece| words.unit(piece.unit)));
            lines.push(format!("Put {names} {}.", words.at(place)));
        }
        lines.extend(view.unplaced().into_iter().chain([view.strengths(), view.objective()]));
    }
    for card in &view.cards {
        lines.push(view.order_line(card));
        lines.extend(with_reasons.then(|| reasons(view, card)));
    }
    lines.join("\n")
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
    indented(&lines)
}

fn plan(game: &Opened<Scenario>, view: &PlayerView) -> Vec<String> {
    let words = view.words();
    let teams = Reveal::of(&game.game, &game.sitting).teams.into_iter();
    teams
        .filter_map(|(piece, assignment)| {
            let (name, part) = (words.unit(piece.unit), words.assignment(&assignment)?);
            Some(format!("{name}: {part}; {}.", words.condition(&piece)))
        })
        .collect()
}

fn secrets(game: &Opened<Scenario>) -> Vec<String> {
    game.revealed_journal().filter(|it| it.secret).map(|it| it.sentence(&game.game)).collect()
}

fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}
