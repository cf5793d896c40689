//! What a battle's report says, and in what order.

use super::document::{Block, Document};
use crate::map::losses::Losses;
use crate::map::round;
use foeman_engine::battle::story::{Round, Story};
use foeman_engine::battle::{Reveal, Scenario};
use foeman_engine::fight::Recounted;
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{ForceKind, Teller, Words, capital};

pub fn write<'a>(
    document: &mut Document<'a>,
    scenario: &'a Scenario,
    story: &'a Story,
    reveal: Option<&Reveal>,
    last_step: u32,
) {
    let teller = Teller(Words(scenario));
    document.blocks.push(Block::Introduction(teller.introduction(story)));
    document.text(teller.verdict(story));
    document.quote(&scenario.briefing);
    document.text((teller.0.mission().stakes)(teller, story));
    document.notes(..=0);
    document.in_brief(teller.highlights(story));
    document.heading(2, "The forces");
    forces(document, scenario, story, 3);
    for (index, round) in story.rounds.iter().enumerate() {
        let next = story.rounds.get(index + 1).map(|it| it.first_step);
        let steps = ..next.or(story.ending.map(|_| last_step)).unwrap_or(u32::MAX);
        let account = teller.account(story, index);
        let traces = if index == 0 { &[] } else { &round.traces[..] };
        let map = round::picture(scenario, &round.closing, traces);
        let is_idle = account.is_empty() && (next.is_none() || map.is_none());
        if is_idle && !document.has_notes(steps) {
            continue;
        }
        document.heading(2, teller.headline(story, index));
        if let Some(draw) = map {
            let caption =
                caption(teller, round, next.is_some() || story.ending.is_some(), reveal.is_some());
            document.map(format!("round-{index}"), caption, draw);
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

/// One that was fought in a longer game, under a heading of some level. `name` is for its maps' files.
pub fn within<'a>(document: &mut Document<'a>, battle: &'a Recounted, name: &str, level: usize) {
    let (scenario, rounds, teller) =
        (&*battle.scenario, &battle.story.rounds, Teller(Words(&battle.scenario)));
    document.heading(level, &scenario.title);
    document.text(teller.verdict(&battle.story));
    forces(document, scenario, &battle.story, level + 1);
    for (index, round) in rounds.iter().enumerate() {
        let account = teller.account(&battle.story, index);
        if !account.is_empty() {
            let caption =
                format!("{}: {}.", scenario.title, teller.0.round(round.number).to_lowercase());
            let traces = if index == 0 { &[] } else { &round.traces[..] };
            document.heading(level + 1, teller.headline(&battle.story, index));
            if let Some(draw) = round::picture(scenario, &round.closing, traces) {
                document.map(format!("{name}-round-{index}"), caption, draw);
            }
            document.text(account);
        }
        document.notes(
            round.first_step
                ..rounds.get(index + 1).map_or(battle.last_step + 1, |it| it.first_step),
        );
    }
}

pub fn thinking_within(document: &mut Document, battle: &Recounted) {
    if let Some(reveal) = &battle.reveal {
        document.heading(3, &battle.scenario.title);
        thinking(document, &battle.scenario, &battle.story, reveal, 4);
    }
}

fn forces(document: &mut Document, scenario: &Scenario, story: &Story, level: usize) {
    let teller = Teller(Words(scenario));
    for &side in Side::ALL {
        let name = teller.0.army_name(side).filter(|it| !it.is_empty());
        let whose = format!("{} force", capital(teller.name(side).own));
        let teams = teller.muster(story.latest(), side);
        document.heading(level, name.map_or(whose.clone(), |name| format!("{whose}: {name}")));
        document.text(teams.is_empty().then(|| "Nothing has been seen of it.".into()));
        document.list(teams);
    }
}

fn caption(teller: Teller, round: &Round, is_finished: bool, is_whole: bool) -> String {
    let (ours, theirs) = (capital(teller.name(Side::Player).own), teller.name(Side::Enemy).own);
    let when = teller.0.round(round.number).to_lowercase();
    let fog = teller.0.0.fog;
    let known = if fog && !is_whole { ", as far as we knew" } else { "" };
    let veiled = if fog || !round.closing.lairs.is_empty() {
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
    if story.rounds.len() > 1 && !scenario.is_mapless() {
        let caption = format!("{} lost as the battle went on.", teller.0.force().measure);
        document.chart(caption, losses(scenario, story));
    }
    let summary =
        story.ending.map(|ending| teller.result(ending)).into_iter().chain(teller.overview(story));
    document.text([summary.collect::<Vec<_>>().join(" ")]);
    document.text(Side::ALL.iter().map(|&side| {
        let best = teller.best_unit(story, side).map(|it| format!(" {it}")).unwrap_or_default();
        teller.losses(story.latest(), side) + &best
    }));
    document.notes(..);
}

fn losses(scenario: &Scenario, story: &Story) -> Losses {
    let teller = Teller(Words(scenario));
    let fielded = PerSide::new(|side| story.latest().losses(scenario, side).fielded.max(1));
    let (unit, figure): (_, fn(u32, u32) -> u32) = match scenario.force_kind() {
        ForceKind::Teams => ("%", |lost, fielded| lost * 100 / fielded),
        ForceKind::Armies => ("", |lost, _| lost),
    };
    let (period, in_a_round) = teller.0.period();
    let so_far = story.rounds.iter().map(|round| {
        let lost = |side| figure(round.closing.losses(scenario, side).lost, fielded[side]);
        (round.number.saturating_mul(in_a_round), PerSide::new(lost))
    });
    let names = PerSide::new(|side| format!("{} losses", capital(teller.name(side).own)));
    Losses { period, unit, names, so_far: so_far.collect() }
}

pub fn papers(document: &mut Document) {
    document.heading(2, "What the enemy was thinking");
    document
        .text(["These are its own papers, secret until the end, in which “you” means us.".into()]);
}

fn thinking(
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
