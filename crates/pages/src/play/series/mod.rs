//! The play screen of a series, between its battles. Those are shown by the battle's own.

mod corrections;
mod roll;

use super::shell::{self, Content, Figure, MapPlace, Panel, Shell, Visit, to_the_report};
use super::{oracle, why};
use crate::http::{Fields, address};
use crate::{layout, series, story};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Line, Tap};
use foeman_engine::series::{Event, Question, Series, View};
use foeman_formats::view::ShownSeries;
use maud::{Markup, html};

const BACK: &str = "Back to the series";

struct Screen<'a> {
    game: &'a ShownSeries<'a>,
    view: &'a View<'a>,
    query: &'a Fields,
}

pub fn page(game: &ShownSeries, panel: Panel, own: &oracle::OwnDice, visit: &Visit) -> Markup {
    let screen = Screen { game, view: &game.view, query: visit.query };
    let shell = Shell {
        class: "series",
        head: game.head,
        progress: game.view.words().progress(game.view.standing),
        panel,
        scene: format!("{} {:?}", game.view.standing.fought.len(), visit.query.get("unit")),
        visit,
        why: game.view.why(),
        lead: html! {},
        figure: Figure::Other(roll::standing(&game.view)),
        labels: ["Armies", "Correct"],
        link: &|panel| panel.address(game.head),
    };
    shell.page(match panel {
        Panel::Play => screen.in_hand(),
        Panel::Map => screen.aside(
            "Roll of honour",
            "Every unit of both armies, and what it has done.",
            roll::all(&screen),
        ),
        Panel::Correct | Panel::CatchUp => corrections::content(&screen),
        Panel::Journal => screen.journal(),
        Panel::Oracle => {
            let (finished, back) = (
                &game.journal[..game.journal.len() - game.unfinished_lines],
                Panel::Play.address(game.head),
            );
            oracle::content(
                game.view.series,
                finished,
                |class, tap| screen.button(class, tap),
                (&back, BACK),
                own,
            )
        }
    })
}

impl Screen<'_> {
    fn in_hand(&self) -> Content {
        let (view, head, prompt) = (self.view, self.game.head, self.view.prompt());
        let main = match view.question {
            None => to_the_report(head, false),
            Some(Question::Next) => self.ways_to_fight(),
            Some(_) => html! {
                .faces { @for tap in view.choices.iter().filter(|it| **it != Tap::Die(None)) { (self.button("key", tap)) } }
                (self.button("main", &Tap::Die(None)))
            },
        };
        let (lately, whose) = (self.game.lately(), |line: &Line<Series>| {
            Some(view.series[line.event()?.member()?].side)
        });
        let of = |side| {
            lately.iter().copied().filter(move |it| {
                whose(it) == side && !matches!(it.event(), Some(Event::Next(_) | Event::Ended(_)))
            })
        };
        let body = html! {
            @if !prompt.working.is_empty() { .card { (why::working(&prompt.working)) } }
            @if view.question.is_none() { (story::links(&head.name, true, "report")) }
            (self.list(of(None)))
            @for (side, heading) in [(Side::Player, "Your army since the battle"), (Side::Enemy, "The enemy’s army since the battle")] {
                @if of(Some(side)).next().is_some() { h2 { (heading) } (self.list(of(Some(side)))) }
            }
        };
        Content {
            heading: prompt.heading,
            tone: view.standing.ending.map_or("", |it| it.verdict.word()),
            instruction: prompt.instruction,
            map: if prompt.working.is_empty() { MapPlace::Above } else { MapPlace::Below },
            body,
            main,
        }
    }

    /// These lead to the making of the battle, which takes longer than a tap should.
    fn ways_to_fight(&self) -> Markup {
        let head = self.game.head;
        html! { .beside { @for (index, offer) in self.view.choices.iter().map(|it| self.view.words().offer(it)).enumerate() {
            @let to = address(series::NEXT, &[("game", &head.name), ("choice", &offer.id), ("revision", &head.revision.to_string())]);
            @if index == 0 { a.main href=(to) aria-keyshortcuts="e" { (offer.label) } } @else { a.main.plain.minor href=(to) { (offer.short) } }
        } } }
    }

    fn journal(&self) -> Content {
        let (head, is_over) = (self.game.head, self.view.question.is_none());
        let is_of_a_battle = |line: &Line<Series>| matches!(line.event(), Some(Event::Battle(_)));
        let chapters = self
            .game
            .journal
            .chunk_by(|_, next| !matches!(next.event(), Some(Event::Begins { .. })));
        let body = html! {
            (story::links(&head.name, is_over, ""))
            @for (index, lines) in chapters.enumerate().collect::<Vec<_>>().into_iter().rev() {
                h2 { "Battle " (index + 1) }
                @for run in lines.chunk_by(|one, other| is_of_a_battle(one) == is_of_a_battle(other)) {
                    @let list = self.list(run.iter().copied());
                    @if is_of_a_battle(run[0]) { details.fold { summary { "The battle, blow by blow" } (list) } } @else { (list) }
                }
            }
            a.more href=(story::page_of("export", &head.name)) download { "Export this series as a file" }
        };
        let secrets = if is_over { " The enemy’s secrets are in red." } else { "" };
        self.aside("Journal", &format!("The latest battle comes first.{secrets}"), body)
    }

    fn list<'a>(&self, lines: impl Iterator<Item = &'a Line<Series>>) -> Markup {
        html! { ul.told { @for line in lines {
            li.secret[line.secret] { span { (line.clause(self.view.series)) "." (layout::dice(&line.throws(self.view.series))) } }
        } } }
    }

    fn button(&self, class: &str, tap: &Tap<Series>) -> Markup {
        shell::button(class, tap, self.view.words().offer(tap))
    }

    fn aside(&self, heading: &str, instruction: &str, body: Markup) -> Content {
        Content::aside(heading, instruction, body, (&Panel::Play.address(self.game.head), BACK))
    }
}
