//! What the play screen has around it in any kind of game: the bar, the heading and the foot.

use super::why;
use crate::form;
use crate::http::{Fields, address};
use crate::layout::{self, icon};
use crate::parts::Parts;
use crate::story::page_of;
use foeman_engine::keyword::Keyword;
use foeman_engine::keywords;
use foeman_engine::play::{Game, Tap};
use foeman_engine::words::{Offer, Why};
use foeman_formats::save::{Head, JOURNAL_TAIL, Journal};
use maud::{Markup, html};

const CAMERA: &str = "M3 8h4l2-3h6l2 3h4v11H3zM12 16.500a3.500 3.500 0 100-7 3.500 3.500 0 000 7";

keywords! {
    pub enum Panel {
        Play = "play",
        Map = "map",
        Correct = "correct",
        CatchUp = "catch-up",
        Oracle = "oracle",
        Journal = "journal",
    }
}

/// What a panel puts into the frame.
pub struct Content {
    pub heading: String,
    /// The class that colours the heading.
    pub tone: &'static str,
    pub instruction: String,
    /// Where a narrow screen has the map. A wide one always has it alongside.
    pub map: MapPlace,
    pub body: Markup,
    /// What stays under the thumb, and in view.
    pub main: Markup,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapPlace {
    /// Above the panel, with all the room that there is.
    Main,
    /// Above the panel, and in sight however far that is scrolled.
    Beside,
    Above,
    Below,
    Hidden,
}

pub enum Figure {
    Map(Markup),
    /// What stands in for one: a timeline, or tallies.
    Other(Markup),
}

/// What a request adds to the screen, whatever the game.
pub struct Visit<'a> {
    pub query: &'a Fields,
    /// What stands above all else: an alert, or a word about something other than the game.
    pub notice: &'a Markup,
    pub parts: &'a Parts,
}

pub struct Shell<'a> {
    pub visit: &'a Visit<'a>,
    /// Any that the screen has beside its own.
    pub class: &'static str,
    pub head: &'a Head,
    pub progress: String,
    pub panel: Panel,
    /// While this stays the same, a tap keeps the screen's scroll.
    pub scene: String,
    pub why: Vec<Why>,
    /// What stands under the instruction.
    pub lead: Markup,
    pub figure: Figure,
    /// What the Map and Correct panels are called.
    pub labels: [&'static str; 2],
    /// Where each panel is.
    pub link: &'a dyn Fn(Panel) -> String,
}

impl Panel {
    /// How much of the journal it needs.
    pub fn journal(self) -> Journal {
        if self == Panel::Journal { Journal::Whole } else { Journal::Tail(JOURNAL_TAIL) }
    }

    /// Whether a unit that is moved in it is being put right, and not reported.
    pub fn corrects(self) -> bool {
        matches!(self, Panel::Correct | Panel::CatchUp)
    }

    pub fn in_address(self) -> &'static str {
        if self == Panel::Play { "" } else { self.word() }
    }

    /// This panel of a game, with nothing chosen in it by the player.
    pub fn address(self, head: &Head) -> String {
        address("play", &[("game", &head.name), ("panel", self.in_address())])
    }
}

impl Content {
    /// A side panel's, whose main button leads back to the game.
    pub fn aside(
        heading: &str,
        instruction: &str,
        body: Markup,
        (back, label): (&str, &str),
    ) -> Content {
        Content {
            heading: heading.into(),
            tone: "",
            instruction: instruction.into(),
            map: MapPlace::Hidden,
            body,
            main: html! { a.main.plain href=(back) { (label) } },
        }
    }
}

pub fn button<G: Game>(class: &str, tap: &Tap<G>, offer: Offer) -> Markup {
    let key = match tap {
        _ if class.starts_with("main") => Some('e'),
        Tap::Die(Some(face)) | Tap::Oracle(Some(face)) => char::from_digit((*face).into(), 10),
        _ => None,
    };
    html! { button class=(class) name="choice" value=(offer.id) aria-keyshortcuts=[key] { (offer.short) } }
}

/// What came of the last tap, or what the main button will cost, to go above that button.
pub fn latest(body: Markup) -> Markup {
    html! { @if !body.0.is_empty() { .latest role="status" tabindex="0" { (body) } } }
}

/// What an ending leads with: why it was won or lost, and who scored what.
pub fn reckoning(why: &str, score: &[String]) -> Markup {
    html! { .reckoning { p { strong { (why) } } @for line in score { p { (line) } } } }
}

/// The main button once a game is over, with the way to a series if one `can_follow`.
pub fn to_the_report(head: &Head, can_follow: bool) -> Markup {
    html! { .beside {
        a.main href=(page_of("report", &head.name)) aria-keyshortcuts="e" { "Read the report" }
        @if can_follow { a.main.plain.minor href=(page_of("series", &head.name)) { "Fight the next" } } @else { a.main.plain.minor href="./" { "Home" } }
    } }
}

/// A row of buttons under a small heading, or nothing if there are none.
pub fn chips(heading: &str, buttons: impl Iterator<Item = Markup>) -> Markup {
    let buttons: Vec<_> = buttons.collect();
    html! {
        @if !buttons.is_empty() {
            .group role="group" aria-label=(heading) {
                h3 { (heading) }
                .chips { @for button in buttons { (button) } }
            }
        }
    }
}

/// The buttons that end a game, or nothing if there are none. Undo takes an ending back, but not what it shows.
pub fn endings(action: &str, has_secrets: bool, buttons: impl Iterator<Item = Markup>) -> Markup {
    let buttons: Vec<_> = buttons.collect();
    let cost = if has_secrets {
        " You will see the enemy’s secrets, and Undo cannot make you forget them."
    } else {
        ""
    };
    let answers = html! { @for button in &buttons { (button) } };
    html! { @if !buttons.is_empty() { (form::ask_first(action, &format!("End it now?{cost} Who has won?"), answers)) } }
}

impl Shell<'_> {
    pub fn page(&self, content: Content) -> Markup {
        let (head, Visit { query, notice, parts }) = (self.head, self.visit);
        let map_place = match content.map {
            MapPlace::Main => "map-main",
            MapPlace::Beside => "map-beside",
            MapPlace::Above => "map-above",
            MapPlace::Below => "map-below",
            MapPlace::Hidden => "map-hidden",
        };
        // A correction goes back to the game, but the oracle can be asked many times running.
        let after = if self.panel == Panel::Correct { Panel::Play } else { self.panel };
        // A campaign's date leaves no room on a phone for anything after it.
        let standing =
            format!("{}{}", self.progress, if self.progress.len() <= 14 { " · saved" } else { "" });
        let notes = html! { a.tool href=(page_of("notes", &head.name)) aria-label="Notes and photos" { (icon(CAMERA)) } };
        let body = html! {
            form class={ "screen play " (map_place) " " (self.class) } method="post" action=(after.address(head))
                data-frame="screen" data-here=(query.address("play"))
                data-step=(head.step) data-panel=(self.panel.word()) data-scene={ (self.scene) (content.heading) } {
                input type="hidden" name="revision" value=(head.revision);
                (layout::bar_with(("./", "Your games"), &head.name, &standing, notes, |it| parts.part(it)))
                .alerts { (notice) }
                main.scroll data-frame="scroll" {
                    .lead {
                        h1 class=(content.tone) tabindex="-1" { (content.heading) }
                        @if !content.instruction.is_empty() { p.quiet { (content.instruction) } }
                        (why::fold(&self.why))
                        (self.lead)
                    }
                    @match &self.figure {
                        Figure::Map(map) => figure.table.live data-frame="map-figure" { (map) },
                        Figure::Other(figure) => figure.table { (figure) },
                    }
                    section.panel tabindex="0" aria-label=(content.heading) { (content.body) }
                }
                footer.foot data-frame="foot" { (content.main) (self.navigation()) }
            }
        };
        if parts.are_wanted() { body } else { layout::document(&head.name, body) }
    }

    fn navigation(&self) -> Markup {
        let (head, [map, correct]) = (self.head, self.labels);
        let ways = [
            ("undo", "Undo", "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3", head.step == 0),
            ("redo", "Redo", "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3", head.step == head.last_step),
        ];
        let panels = [
            (Panel::Map, map, "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"),
            (Panel::Correct, correct, "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"),
            (Panel::Oracle, "Oracle", "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01"),
            (Panel::Journal, "Journal", "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3"),
        ];
        html! {
            nav aria-label="Game" data-frame="panels" {
                @for (way, label, drawing, is_spent) in ways {
                    (self.visit.parts.part(html! {
                        button name="go" value=(way) aria-keyshortcuts=(&way[..1]) disabled[is_spent] { (icon(drawing)) (label) }
                    }))
                }
                @for (panel, label, drawing) in panels {
                    @let open = self.panel == panel;
                    (self.visit.parts.part(html! {
                        a class={ "to-" (panel.word()) } aria-current=[open.then_some("page")]
                            href=((self.link)(if open { Panel::Play } else { panel })) {
                            (icon(drawing)) (label)
                        }
                    }))
                }
            }
        }
    }
}
