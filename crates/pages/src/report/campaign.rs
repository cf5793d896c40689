//! What a campaign's report says, and in what order.

use super::battle;
use super::document::{Block, Document};
use crate::map::chart::turn;
use crate::map::losses::Losses;
use foeman_engine::campaign::story::{Chapter, Story};
use foeman_engine::campaign::{Campaign, GOVERNMENT, REBEL};
use foeman_engine::forces::PerSide;
use foeman_engine::phase::Phase;
use foeman_engine::words::{CampaignWords, phase_title};
use std::ops::{Range, RangeTo};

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
    if let Some(start) = story.chapters.first().filter(|_| has_map) {
        document.heading(2, "The forces");
        document.map("turn-0".into(), format!("The start. {KEY}"), || {
            turn::draw(campaign, &start.closing, &[])
        });
        document.text([REBEL, GOVERNMENT].map(|side| words.order_of_battle(&start.closing, side)));
    }
    // On a board of the player's own, the tallies that they began with.
    document.text(
        story.chapters.iter().take(1).filter(|_| !has_map).flat_map(|it| words.account(&it.lines)),
    );
    let course = Course { campaign, story, end: story.ending.map_or(u32::MAX, |_| last_step) };
    let phases = story.phases(campaign);
    if phases.is_empty() {
        course.turns(document, 2, |document, turn| {
            with_battles(document, turn, 3, |part| words.account(&turn.lines[part]))
        });
    } else {
        // The battles' own rounds follow the turns.
        document.in_the_appendix(|appendix| {
            course.turns(appendix, 3, |appendix, turn| appendix.text(words.account(&turn.lines)))
        });
        phases.iter().for_each(|phase| course.phase(document, phase));
    }
    result(document, campaign, story);
    if story.ending.is_some() {
        thinking(document, campaign, story);
    }
}

/// A campaign from its first turn to its last.
#[derive(Clone, Copy)]
struct Course<'a> {
    campaign: &'a Campaign,
    story: &'a Story,
    /// The notes from this step on go with its result.
    end: u32,
}

impl<'a> Course<'a> {
    /// Those up to the end of a turn.
    fn steps(self, index: usize) -> RangeTo<u32> {
        ..self.story.chapters.get(index + 1).map_or(self.end, |it| it.first_step)
    }

    fn phase(self, document: &mut Document<'a>, phase: &Phase) {
        let (words, chapters) = (CampaignWords(self.campaign), &self.story.chapters);
        let span = phase.span.start.max(1)..phase.span.end;
        if span.is_empty() {
            return;
        }
        let is_all = span.len() + 1 == chapters.len();
        document.heading(
            2,
            if is_all {
                "What happened".into()
            } else {
                phase_title(phase, self.story.ending.is_some())
            },
        );
        let turns = &chapters[span.clone()];
        self.map(document, format!("phase-to-turn-{}", phase.last()), turns);
        let mut index = span.start;
        for run in turns.chunk_by(|last, next| last.battles.is_empty() && next.battles.is_empty()) {
            match run {
                [turn] if !turn.battles.is_empty() => with_battles(document, turn, 3, |part| {
                    vec![words.part_in_outline(self.story, turn, part)]
                }),
                _ => document.text(words.in_outline(self.story, run)),
            }
            index += run.len();
            document.notes(self.steps(index - 1));
        }
    }

    fn turns(
        self,
        document: &mut Document<'a>,
        level: usize,
        tell: impl Fn(&mut Document<'a>, &'a Chapter),
    ) {
        let (words, chapters) = (CampaignWords(self.campaign), &self.story.chapters);
        for (index, chapter) in chapters.iter().enumerate() {
            let (account, steps) = (words.account(&chapter.lines), self.steps(index));
            let is_idle =
                account.is_empty() && chapter.battles.is_empty() && !document.has_notes(steps);
            if index > 0 && (index + 1 < chapters.len() || !is_idle) {
                document.heading(level, words.headline(chapter));
                self.map(document, format!("turn-{}", chapter.turn), std::slice::from_ref(chapter));
                tell(document, chapter);
            }
            document.notes(steps);
        }
    }

    /// How things stood after some turns, if anyone marched in them.
    fn map(self, document: &mut Document<'a>, name: String, turns: &'a [Chapter]) {
        let (campaign, deeds) = (self.campaign, turns.iter().flat_map(Chapter::deeds));
        let deeds: Vec<_> = deeds.collect();
        let has_marches = !campaign.is_companion() && deeds.iter().any(|it| it.march().is_some());
        let Some(last) = turns.last().filter(|_| has_marches) else { return };
        let known =
            if self.story.ending.is_some() { "" } else { ", with the enemy as last reported" };
        let caption = format!(
            "{}{known}. Hollow arrows are the enemy’s, and a burst is a battle.",
            CampaignWords(campaign).turn(last.turn)
        );
        document.map(name, caption, move || turn::draw(campaign, &last.closing, &deeds));
    }
}

/// The battles that were fought out in a turn, with what `tell` makes of its lines before, between and after them.
fn with_battles<'a>(
    document: &mut Document<'a>,
    chapter: &'a Chapter,
    level: usize,
    tell: impl Fn(Range<usize>) -> Vec<String>,
) {
    let mut told = 0;
    for (number, battle) in (1..).zip(&chapter.battles) {
        document.text(tell(told..battle.after));
        battle::within(
            document,
            &battle.told,
            &format!("turn-{}-battle-{number}", chapter.turn),
            level,
        );
        told = battle.after;
    }
    let rest = tell(told..chapter.lines.len());
    if told > 0 && rest.iter().any(|it| !it.is_empty()) {
        document.heading(level, "Afterwards");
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
