//! What a battle's report says, and in what order.

use super::document::{Block, Document};
use crate::map::losses::Losses;
use crate::map::round;
use foeman_engine::battle::story::{Round, Story};
use foeman_engine::battle::{Reveal, Scenario, TURNS_IN_A_ROUND, TurnOrder};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{Teller, Words, capital};

pub fn write<'a>(
    document: &mut Document<'a>,
    scenario: &'a Scenario,
    story: &'a Story,
    reveal: Option<&Reveal>,
    last_step: u32,
) {
    let teller = Teller(Words(scenario));
    document.blocks.push(Block::Standfirst(teller.standfirst(story)));
    document.text(teller.verdict(story));
    document.quote(&scenario.briefing);
    document.text(teller.stakes(story));
    document.notes(..=0);
    document.in_brief(teller.highlights(story));
    document.heading(2, "The forces");
    forces(document, scenario, story, 3);
    for (index, round) in story.rounds.iter().enumerate() {
        let next = story.rounds.get(index + 1).map(|it| it.first_step);
        let steps = ..next.or(story.ending.map(|_| last_step)).unwrap_or(u32::MAX);
        let account = teller.account(story, index);
        let is_idle = account.is_empty() && (next.is_none() || scenario.is_mapless());
        if is_idle && !document.has_notes(steps) {
            continue;
        }
        document.heading(2, teller.headline(story, index));
        if !scenario.is_mapless() {
            let caption =
                caption(teller, round, next.is_some() || story.ending.is_some(), reveal.is_some());
            let traces = if index == 0 { &[] } else { &round.traces[..] };
            document.map(format!("round-{index}"), caption, move || {
                round::draw(scenario, &round.closing, traces)
            });
        }
        document.notes(steps);
        document.text((account.is_empty() && !is_idle).then(|| "Nothing of note happened.".into()));
        document.text(account);
    }
    result(document, scenario, story);
    if let Some(reveal) = reveal.filter(|_| !scenario.plays_both_sides()) {
        papers(document);
        thinking(document, scenario, story, reveal, 3);
    }
}

pub fn forces(document: &mut Document, scenario: &Scenario, story: &Story, level: usize) {
    let teller = Teller(Words(scenario));
    for &side in Side::ALL {
        let name = scenario.armies.as_ref().map(|it| &it.names[side]).filter(|it| !it.is_empty());
        let whose = format!("{} force", capital(teller.sides_own(side)));
        let teams = teller.muster(story.latest(), side);
        document.heading(level, name.map_or(whose.clone(), |name| format!("{whose}: {name}")));
        document.text(teams.is_empty().then(|| "Nothing has been seen of it.".into()));
        document.list(teams);
    }
}

fn caption(teller: Teller, round: &Round, is_finished: bool, is_whole: bool) -> String {
    let (ours, theirs) = (capital(teller.sides_own(Side::Player)), teller.sides_own(Side::Enemy));
    let when = teller.0.round(round.number).to_lowercase();
    let known = if is_whole || !teller.0.0.fog { "" } else { ", as far as we knew" };
    let veiled = if teller.0.0.fog || !round.closing.lairs.is_empty() {
        " A dashed one was out of our sight."
    } else {
        ""
    };
    let lead = match (round.number, is_finished) {
        (0, _) => {
            return format!(
                "The start{known}. {ours} counters are round, and {theirs} square.{veiled}"
            );
        }
        (_, true) => format!("After {when}{known}."),
        (_, false) => format!("So far in {when}{known}."),
    };
    let key = format!(
        "Arrows are moves, hollow for {theirs}. Dotted lines are attacks, yellow badges are pins, and the lost are struck out."
    );
    let parts = [Some(lead), teller.standing(&round.closing), (round.number == 1).then_some(key)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn result(document: &mut Document, scenario: &Scenario, story: &Story) {
    let teller = Teller(Words(scenario));
    document.heading(
        2,
        story
            .ending
            .map_or("So far".into(), |it| format!("The result: {}", teller.outcome(it.verdict))),
    );
    let fielded = PerSide::new(|side| story.latest().losses(scenario, side).fielded.max(1));
    let in_points = scenario.armies.is_some();
    let (spell, in_a_round) =
        if scenario.turns == TurnOrder::Rota { ("Turn", TURNS_IN_A_ROUND) } else { ("Round", 1) };
    let so_far = story.rounds.iter().map(|round| {
        let lost = |side| round.closing.losses(scenario, side).lost;
        (
            round.number.saturating_mul(in_a_round),
            PerSide::new(
                |side| if in_points { lost(side) } else { lost(side) * 100 / fielded[side] },
            ),
        )
    });
    let names = PerSide::new(|side| format!("{} losses", capital(teller.sides_own(side))));
    let losses =
        Losses { spell, unit: if in_points { "" } else { "%" }, names, so_far: so_far.collect() };
    if story.rounds.len() > 1 && !scenario.is_mapless() {
        document.chart(
            format!(
                "{} lost as the battle went on.",
                if in_points { "Points" } else { "Strength" }
            ),
            losses,
        );
    }
    let summary =
        story.ending.map(|ending| teller.result(ending)).into_iter().chain(teller.overview(story));
    document.text([summary.collect::<Vec<_>>().join(" ")]);
    document.text(Side::ALL.iter().map(|&side| {
        let honours = teller.honours(story, side).map(|it| format!(" {it}")).unwrap_or_default();
        teller.butchers_bill(story.latest(), side) + &honours
    }));
    document.notes(..);
}

pub fn papers(document: &mut Document) {
    document.heading(2, "What the enemy was thinking");
    document
        .text(["These are its own papers, secret until the end, in which “you” means us.".into()]);
}

pub fn thinking(
    document: &mut Document,
    scenario: &Scenario,
    story: &Story,
    reveal: &Reveal,
    level: usize,
) {
    let teller = Teller(Words(scenario));
    document.papers(
        level,
        teller.plan(story, reveal),
        teller.motives(story),
        teller.secret_throws(story),
    );
}
