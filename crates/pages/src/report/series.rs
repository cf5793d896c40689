//! What a series' report says, and in what order.

use super::battle;
use super::document::{Block, Document};
use foeman_engine::forces::Side;
use foeman_engine::series::story::Story;
use foeman_engine::series::{Event, Series};
use foeman_engine::words::{SeriesWords, capital};

pub fn write<'a>(document: &mut Document<'a>, series: &'a Series, story: &'a Story) {
    let (words, standing) = (SeriesWords(series), &story.standing);
    document.blocks.push(Block::Introduction(words.introduction(standing)));
    document
        .list((1..).zip(&standing.fought).map(|(number, it)| words.in_brief(number, it)).collect());
    for (index, chapter) in story.chapters.iter().enumerate() {
        match &chapter.battle {
            Some(told) => battle::within(document, told, &format!("battle-{}", index + 1), 2),
            None => {
                document.heading(2, &series.opening.title);
                document.text(["This battle has a report of its own.".into()]);
            }
        }
        let events = || chapter.lines.iter().filter_map(|it| it.event());
        for (side, heading) in
            [(Side::Player, "Our army afterwards"), (Side::Enemy, "The enemy’s army afterwards")]
        {
            let befell = |member| events().filter(move |it| it.member() == Some(member));
            let told =
                series.army(side).filter_map(|member| words.fortunes(member, befell(member)));
            let told: Vec<_> = told.collect();
            if !told.is_empty() {
                document.heading(3, heading);
                document.list(told);
            }
        }
        document.text(
            events()
                .filter(|it| matches!(it, Event::Changed(_) | Event::ReserveSpent))
                .map(|it| words.event(it) + "."),
        );
        document.notes(..story.chapters.get(index + 1).map_or(u32::MAX, |it| it.first_step));
    }
    document.heading(2, "Roll of honour");
    for (side, heading) in [(Side::Player, "Our army"), (Side::Enemy, "The enemy’s army")] {
        let entry = |member| {
            let record =
                words.record(standing, member).map(|it| format!(" {it}")).unwrap_or_default();
            format!(
                "{}. {}.{record}",
                words.member(member),
                capital(&words.condition(standing, member))
            )
        };
        document.heading(3, heading);
        document.text([words.account(standing, side)]);
        document.list(standing.by_merit(series, side).into_iter().map(entry).collect());
    }
    let fought = story.chapters.iter().filter_map(|it| it.battle.as_ref());
    if fought.clone().any(|it| it.reveal.is_some()) {
        battle::papers(document);
        fought.for_each(|it| battle::thinking_within(document, it));
    }
}
