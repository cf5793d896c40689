//! What a battle's report says, and in what order.

use super::document::{Block, Document};
use super::fighting::Fighting;
use crate::map::losses::Losses;
use foeman_engine::battle::story::Story;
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
    document.heading(2, "The forces");
    forces(document, scenario, story, 3);
    let end = story.ending.map_or(u32::MAX, |_| last_step);
    let phases = story.phases(scenario);
    Fighting { scenario, story, phases: &phases, files: "", end }.write(document, 2, None);
    // The last phase has just said why it ended.
    let why = story.ending.filter(|_| phases.is_empty()).map(|it| teller.result(it));
    result(document, scenario, story, why);
    if let Some(reveal) = reveal.filter(|_| !scenario.plays_both_sides()) {
        papers(document);
        thinking(document, scenario, story, reveal, 3);
    }
}

/// One that was fought in a longer game, under a heading of some level. `name` is for its maps' files.
pub fn within<'a>(document: &mut Document<'a>, battle: &'a Recounted, name: &str, level: usize) {
    let Recounted { scenario, story, last_step, .. } = battle;
    document.notes(..story.rounds[0].first_step);
    document.heading(level, &scenario.title);
    document.text(Teller(Words(scenario)).verdict(story));
    forces(document, scenario, story, level + 1);
    let (phases, files) = (&story.phases(scenario), &format!("{name}-"));
    let fighting = Fighting { scenario, story, phases, files, end: last_step + 1 };
    fighting.write(document, level + 1, Some(&scenario.title));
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

fn result(document: &mut Document, scenario: &Scenario, story: &Story, why: Option<String>) {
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
    document.text([why.into_iter().chain(teller.overview(story)).collect::<Vec<_>>().join(" ")]);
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
