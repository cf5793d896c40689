//! The play screen of a campaign. Its battles are shown by the battle's own.

mod board;
mod news;
mod orders;
mod panels;

use super::shell::{self, Content, Figure, MapPlace, Panel, Shell, Visit};
use super::{oracle, why};
use crate::http::{Fields, address};
use crate::map::chart::{self, Marks};
use foeman_engine::campaign::{Campaign, Force, Question, Reply, View, ZoneId};
use foeman_engine::play::Tap;
use foeman_formats::view::ShownCampaign;
use maud::{Markup, html};

/// One showing of a campaign. Selecting is not an answer: it lives in the address, and changes nothing.
struct Screen<'a> {
    game: &'a ShownCampaign<'a>,
    view: &'a View<'a>,
    panel: Panel,
    force: Option<&'a Force>,
    zone: Option<ZoneId>,
}

pub fn page(game: &ShownCampaign, panel: Panel, own: &oracle::OwnDice, visit: &Visit) -> Markup {
    let screen = Screen::new(game, panel, visit.query);
    let (view, has_map) = (screen.view, !game.campaign().is_companion());
    let is_moving = panel == Panel::Play
        && (view.question == Some(&Question::Orders) || view.directive.is_some());
    let shell = Shell {
        class: "",
        head: game.head,
        progress: view.progress(),
        panel,
        scene: match has_map {
            true => format!(
                "{} {:?} {:?}",
                game.head.step,
                screen.force.map(|it| it.number),
                screen.zone.map(ZoneId::index)
            ),
            false => view.known.open.turn.to_string(),
        },
        visit,
        why: view.why_prompt(),
        lead: html! {
            @if panel == Panel::Play && view.ending.is_some() { (shell::reckoning(&view.prompt().instruction, &view.final_score())) }
            @if is_moving { @for note in view.hindrances() { p.news { (note) } } }
        },
        figure: if has_map {
            Figure::Map(chart::draw(view, &screen.marks(), visit.parts))
        } else {
            Figure::Other(board::tallies(&screen))
        },
        labels: [if has_map { "Map" } else { "Tallies" }, "Options"],
        link: &|panel| panel.address(game.head),
    };
    let content = screen.content(own);
    let latest = match panel {
        Panel::Play | Panel::Map if !has_map => board::last_change(&screen),
        Panel::Play if screen.zone.is_none() && view.ending.is_none() => {
            news::of_the_fighting(&screen)
        }
        _ => html! {},
    };
    shell.page(Content { main: html! { (shell::latest(latest)) (content.main) }, ..content })
}

impl<'a> Screen<'a> {
    /// With no force asked for, it is the first that has yet to move, so that most turns need no tap to choose one.
    fn new(game: &'a ShownCampaign<'a>, panel: Panel, query: &Fields) -> Screen<'a> {
        let (view, chart) = (&game.view, &game.campaign().chart);
        let known = view.known;
        let asked = query.get("force").and_then(|number| known.force(number.parse().ok()?));
        let can_go = |force: &&Force| {
            let mut replies = view
                .choices
                .iter()
                .filter_map(|tap| if let Tap::Reply(reply) = tap { Some(reply) } else { None });
            force.marched() == 0
                && replies.any(|it| it.force() == Some(force.number) && it.zone().is_some())
        };
        let usual = || known.forces.iter().min_by_key(|it| (!can_go(it), !known.has_claimant(it)));
        let is_ordering = panel == Panel::Play && view.question == Some(&Question::Orders);
        let zone =
            query.get("zone").and_then(|key| chart.all_zones().find(|&it| chart[it].key == key));
        Screen { game, view, panel, force: asked.or_else(usual).filter(|_| is_ordering), zone }
    }

    fn content(&self, own: &oracle::OwnDice) -> Content {
        let (game, has_map) = (self.game, !self.game.campaign().is_companion());
        match (self.panel, self.view.question) {
            (Panel::Map, _) if has_map => panels::situation(self),
            (Panel::Map, _) => Content {
                map: MapPlace::Above,
                ..self.aside("Tallies", "Keep them as your board stands.", html! {})
            },
            (Panel::Correct | Panel::CatchUp, _) => panels::options(self),
            (Panel::Oracle, _) => {
                let finished = &game.journal[..game.journal.len() - game.unfinished_lines];
                let back = Panel::Play.address(game.head);
                oracle::content(
                    game.campaign(),
                    finished,
                    |class, tap| self.button(class, tap),
                    (&back, BACK),
                    own,
                )
            }
            (Panel::Journal, _) => panels::journal(self),
            (Panel::Play, None) => panels::ending(self),
            (Panel::Play, Some(Question::Orders | Question::Despatch)) if !has_map => {
                board::half(self)
            }
            (Panel::Play, Some(Question::Orders)) => orders::content(self),
            (Panel::Play, Some(Question::Despatch)) => news::report(self),
            (Panel::Play, Some(_)) => self.plain_question(),
        }
    }

    /// Any question with no screen of its own, a die included: its working, and a button a choice.
    fn plain_question(&self) -> Content {
        let (view, prompt) = (self.view, self.view.prompt());
        let keys = |class| html! { @for tap in view.choices.iter().filter(|it| **it != Tap::Die(None)) { (self.button(class, tap)) } };
        let main = match view.die {
            Some(_) => html! { .faces { (keys("key")) } (self.button("main", &Tap::Die(None))) },
            None if view.choices.len() == 1 => keys("main"),
            None => html! { .options.ways { (keys("key")) } },
        };
        let is_briefing = view.question == Some(&Question::Briefing);
        let has_map = !self.game.campaign().is_companion();
        let body = html! {
            @if is_briefing { p { strong { (view.preamble()) } } }
            (orders::zone_card(self))
            @if !prompt.working.is_empty() { .card { (why::working(&prompt.working)) } }
            (news::lately(self))
        };
        let map = if has_map && view.die.is_none() { MapPlace::Main } else { MapPlace::Below };
        Content {
            heading: prompt.heading,
            tone: "",
            instruction: prompt.instruction,
            map,
            body,
            main,
        }
    }

    fn marks(&self) -> Marks<'_> {
        let is_despatch =
            self.panel == Panel::Play && self.view.question == Some(&Question::Despatch);
        let scene = match self.view.question.filter(|_| self.panel == Panel::Play) {
            Some(&Question::Battle { zone, .. }) => Some(zone),
            Some(Question::Intercept { of, .. }) => Some(of.zone),
            _ => None,
        };
        Marks {
            force: self.force,
            zone: self.zone.or(scene),
            reach: self
                .orders()
                .filter_map(|reply| Some((reply.zone()?, self.view.route(reply))))
                .collect(),
            trails: if is_despatch { &self.view.known.open.trails } else { &[] },
            truth: self.game.reveal.map(|it| it.forces),
            is_whole: self.panel == Panel::Map,
            link: Box::new(|force, zone| self.link(force, zone)),
        }
    }

    /// Those that the selected force may be given.
    fn orders(&self) -> impl Iterator<Item = &'a Reply> + Clone {
        let number = self.force.map(|it| it.number);
        self.view.choices.iter().filter_map(move |tap| match tap {
            Tap::Reply(reply) if number.is_some() && reply.force() == number => Some(reply),
            _ => None,
        })
    }

    /// A force is given its orders in the game, and a zone is looked at in the panel that is open.
    fn link(&self, force: Option<u16>, zone: Option<ZoneId>) -> String {
        let panel =
            if self.panel == Panel::Map && zone.is_some() { Panel::Map } else { Panel::Play };
        let force =
            force.or(self.force.map(|it| it.number)).map(|it| it.to_string()).unwrap_or_default();
        let zone = zone.map_or("", |it| &self.game.campaign().chart[it].key);
        address(
            "play",
            &[
                ("game", &self.game.head.name),
                ("panel", panel.in_address()),
                ("force", &force),
                ("zone", zone),
            ],
        )
    }

    fn button(&self, class: &str, tap: &Tap<Campaign>) -> Markup {
        shell::button(class, tap, self.view.offer(tap))
    }

    fn chips<'t>(&self, heading: &str, taps: impl Iterator<Item = &'t Tap<Campaign>>) -> Markup {
        shell::chips(heading, taps.map(|tap| self.button("chip", tap)))
    }

    fn aside(&self, heading: &str, instruction: &str, body: Markup) -> Content {
        Content::aside(heading, instruction, body, (&Panel::Play.address(self.game.head), BACK))
    }
}

const BACK: &str = "Back to the campaign";
