//! What a campaign's report says, and in what order.

use super::battle;
use super::document::{Block, Document};
use crate::map::chart::turn;
use crate::map::losses::Losses;
use foeman_engine::campaign::story::{Chapter, Story};
use foeman_engine::campaign::{Campaign, GOVERNMENT, REBEL};
use foeman_engine::forces::PerSide;
use foeman_engine::words::CampaignWords;

const KEY: &str =
    "Our forces are round and the enemy’s square, each with its strength. Blue towns are ours.";

pub fn write<'a>(
    document: &mut Document<'a>,
    campaign: &'a Campaign,
    story: &'a Story,
    last_step: u32,
) {
    let (words, has_map) = (CampaignWords(campaign), !campaign.is_companion());
    let (ours, theirs) = (words.side(REBEL), words.side(GOVERNMENT));
    let state = if story.ending.is_some() { "" } else { " It is not over yet." };
    let introduction = format!(
        "{}, a solo campaign. We took the {ours} side, and Foeman the {theirs} one.{state}",
        campaign.title
    );
    document.blocks.push(Block::Introduction(introduction));
    document.text(words.verdict_of(story));
    document.quote(&campaign.briefing);
    document.notes(..=0);
    let headlines = story.chapters.iter().map(|it| (words.headline(it), words.turn(it.turn)));
    document
        .in_brief(headlines.filter(|(headline, plain)| headline != plain).map(|it| it.0).collect());
    if let Some(start) = story.chapters.first().filter(|_| has_map) {
        document.heading(2, "The forces");
        document.map("turn-0".into(), format!("The start. {KEY}"), || {
            turn::draw(campaign, &start.closing, &[])
        });
        document.text([REBEL, GOVERNMENT].map(|side| words.order_of_battle(&start.closing, side)));
    }
    for (index, chapter) in story.chapters.iter().enumerate() {
        let next = story.chapters.get(index + 1).map(|it| it.first_step);
        let steps = ..next.or(story.ending.map(|_| last_step)).unwrap_or(u32::MAX);
        if index > 0
            && (next.is_some()
                || document.has_notes(steps)
                || !chapter.battles.is_empty()
                || !words.account(&chapter.lines).is_empty())
        {
            write_turn(document, campaign, chapter, story.ending.is_some());
        }
        document.notes(steps);
    }
    result(document, campaign, story);
    if story.ending.is_some() {
        thinking(document, campaign, story);
    }
}

fn write_turn<'a>(
    document: &mut Document<'a>,
    campaign: &'a Campaign,
    chapter: &'a Chapter,
    is_whole: bool,
) {
    let words = CampaignWords(campaign);
    document.heading(2, words.headline(chapter));
    if !campaign.is_companion() && chapter.deeds().any(|it| it.march().is_some()) {
        let known = if is_whole { "" } else { ", with the enemy as last reported" };
        let caption = format!(
            "{}{known}. Hollow arrows are the enemy’s, and a burst is a battle.",
            words.turn(chapter.turn)
        );
        let draw = || turn::draw(campaign, &chapter.closing, &chapter.deeds().collect::<Vec<_>>());
        document.map(format!("turn-{}", chapter.turn), caption, draw);
    }
    let mut told = 0;
    for (index, battle) in chapter.battles.iter().enumerate() {
        document.text(words.account(&chapter.lines[told..battle.after]));
        battle::within(
            document,
            &battle.told,
            &format!("turn-{}-battle-{}", chapter.turn, index + 1),
            3,
        );
        told = battle.after;
    }
    let rest = words.account(&chapter.lines[told..]);
    if told > 0 && !rest.is_empty() {
        document.heading(3, "Afterwards");
    }
    document.text(rest);
}

fn result(document: &mut Document, campaign: &Campaign, story: &Story) {
    let words = CampaignWords(campaign);
    document.heading(
        2,
        story.ending.map_or("So far".into(), |it| {
            format!("The result: {}", foeman_engine::words::outcome_name(it.verdict))
        }),
    );
    let so_far = story.chapters.iter().scan(PerSide::<u32>::default(), |total, chapter| {
        let (lost, before) = (chapter.losses(), total.clone());
        *total = PerSide::new(|side| before[side].saturating_add(lost[side]));
        Some((chapter.turn, total.clone()))
    });
    let so_far: Vec<_> = so_far.collect();
    // On a board of the player's own, Foeman is not told of losses.
    let total = so_far
        .last()
        .map(|it| it.1.clone())
        .filter(|_| so_far.len() > 1 && !campaign.is_companion());
    if total.is_some() {
        let names = PerSide { player: "Our losses".into(), enemy: "The enemy’s losses".into() };
        document.chart(
            "Strength points lost by the end of each turn.".into(),
            Losses { period: "Turn", unit: "", names, so_far },
        );
    }
    document.text(story.ending.map(|ending| words.result(ending)));
    let known = if story.ending.is_some() { "" } else { " that we know of" };
    document.text(total.map(|it| {
        format!("In strength points we lost {}, and the enemy {}{known}.", it.player, it.enemy)
    }));
    document.notes(..);
}

fn thinking(document: &mut Document, campaign: &Campaign, story: &Story) {
    let words = CampaignWords(campaign);
    let (reasons, throws) = (
        story.chapters.iter().filter_map(|it| words.motives(it)),
        story.chapters.iter().filter_map(|it| words.secret_throws(it)),
    );
    battle::papers(document);
    document.papers(3, words.policies(story), reasons.collect(), throws.collect());
    for battle in story.chapters.iter().flat_map(|it| &it.battles) {
        battle::thinking_within(document, &battle.told);
    }
}
