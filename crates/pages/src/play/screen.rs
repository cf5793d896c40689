//! One showing of a game: its view, what the player has selected, and the parts all panels share.

use super::shell::{self, Content, Panel};
use super::variants::{ForceParts, MapParts, SeatParts, TurnParts, VenueParts};
use super::{deeds, journal};
use crate::http::{Fields, address};
use foeman_engine::battle::quick::{Deed, Feat};
use foeman_engine::battle::{
    Correction, Effect, MOST_TOGETHER, Piece, PlayerView, Question, Reply, Scenario,
};
use foeman_engine::forces::UnitId;
use foeman_engine::play::{Line, Tap};
use foeman_engine::words::MapKind;
use foeman_formats::view::Shown;
use maud::{Markup, html};

/// In an address, it lets go of a team that would otherwise be selected. No key is like it.
const NOBODY: &str = "-";

pub const BACK: &str = "Back to the battle";

pub struct Screen<'a> {
    pub game: &'a Shown<'a>,
    pub view: &'a PlayerView<'a>,
    pub panel: Panel,
    /// Selecting is not an answer: it lives in the address, and changes nothing.
    pub selected: Option<Piece>,
    /// Those that are to be moved together. There are none while one is selected.
    pub picked: Vec<UnitId>,
    /// The enemy team that the selected one is being said to have fired on.
    pub target: Option<Piece>,
    pub venue: &'static VenueParts,
    pub map: &'static MapParts,
    pub turns: &'static TurnParts,
    pub force: &'static ForceParts,
    pub seats: &'static SeatParts,
}

/// The key for each line of a list. The letters that it skips have other uses.
pub fn shortcut(line: usize) -> Option<char> {
    "123456789abcdfghijklm".chars().nth(line)
}

impl<'a> Screen<'a> {
    pub fn new(game: &'a Shown<'a>, panel: Panel, query: &Fields) -> Screen<'a> {
        let view = &game.view;
        let piece = |field| {
            let key = query.get(field)?;
            view.pieces.iter().copied().find(|piece| view.scenario.roster[piece.unit].key == key)
        };
        // A team whose body has just passed its test is selected without a tap.
        let to_move = view.staff.tests.as_ref().and_then(|it| view.piece(it.to_move?).copied());
        let is_choosing = panel == Panel::Play && view.question == Some(Question::Command);
        let to_move = to_move.filter(|_| is_choosing && query.get("unit").is_none());
        let (selected, keys) = (piece("unit").or(to_move), query.get("with").unwrap_or_default());
        let is_picked =
            |it: &&Piece| keys.split(',').any(|key| view.scenario.roster[it.unit].key == key);
        let is_movable = selected.is_none()
            && (panel.corrects()
                || matches!(view.question, Some(Question::PlayerTurn | Question::SetUp)));
        let picked =
            view.pieces.iter().filter(|it| is_movable && it.place().is_some()).filter(is_picked);
        Screen {
            game,
            panel,
            selected,
            picked: picked.map(|it| it.unit).take(MOST_TOGETHER).collect(),
            target: piece("target"),
            view,
            venue: VenueParts::of(view.scenario.venue),
            map: MapParts::of(MapKind::of(view.scenario)),
            turns: TurnParts::of(view.scenario.turns),
            force: ForceParts::of(view.scenario.force_kind()),
            seats: SeatParts::of(view.words().seats()),
        }
    }

    pub fn link(&self, panel: Panel, unit: Option<UnitId>, target: Option<UnitId>) -> String {
        let key = |unit: Option<UnitId>| unit.map(|it| &*self.view.scenario.roster[it].key);
        let lets_go = panel == Panel::Play
            && self.view.staff.tests.as_ref().is_some_and(|it| it.to_move.is_some());
        let unit = key(unit).unwrap_or(if lets_go { NOBODY } else { "" });
        let (game, panel) = (("game", &*self.game.head.name), ("panel", panel.in_address()));
        address("play", &[game, panel, ("unit", unit), ("target", key(target).unwrap_or_default())])
    }

    /// A panel with some units picked.
    pub fn link_with(&self, panel: Panel, units: &[UnitId]) -> String {
        let keys: Vec<&str> = units.iter().map(|&it| &*self.view.scenario.roster[it].key).collect();
        address(
            "play",
            &[
                ("game", &self.game.head.name),
                ("panel", panel.in_address()),
                ("with", &keys.join(",")),
            ],
        )
    }

    /// The pieces that the player is commanding in this go.
    pub fn acting(&self) -> impl Iterator<Item = &Piece> {
        let view = self.view;
        let is_acting = move |it: &&Piece| {
            view.staff.active.is_none_or(|command| view.scenario.command_of(it.unit) == command)
                && (view.unit_go.is_none() || view.acting.contains(&it.unit))
        };
        view.pieces
            .iter()
            .filter(move |it| it.side == view.side.side && it.at.is_in_play())
            .filter(is_acting)
    }

    pub fn replies(&self) -> impl Iterator<Item = Reply> + Clone {
        self.view.choices.iter().filter_map(|tap| match tap {
            Tap::Reply(reply) => Some(*reply),
            _ => None,
        })
    }

    /// Whether a reply moves its unit no further than an ordinary move.
    pub fn is_a_short_move(&self, reply: Reply) -> bool {
        let (view, scenario) = (self.view, self.view.scenario);
        let Some((unit, to)) = reply.unit().zip(reply.place()) else { return true };
        let is_measured = (self.venue.measures_moves)(scenario);
        match (reply, view.place(unit)) {
            (_, Some(from)) if !is_measured && view.round > 0 => scenario.ground.adjoins(from, to),
            (Reply::Report(_), _) => {
                foeman_engine::battle::table::likely_moves(view.side, unit).contains(&to)
            }
            _ => true,
        }
    }

    pub fn corrections(&self) -> impl Iterator<Item = Correction> + Clone {
        self.view.extras.iter().filter_map(|tap| match tap {
            Tap::Correct(correction) => Some(*correction),
            _ => None,
        })
    }

    pub fn button(&self, class: &str, tap: &Tap<Scenario>) -> Markup {
        shell::button(class, tap, self.view.offer(tap))
    }

    pub fn chips(&self, heading: &str, taps: impl Iterator<Item = Tap<Scenario>>) -> Markup {
        shell::chips(heading, taps.map(|tap| self.button("chip", &tap)))
    }

    pub fn aside(&self, heading: &str, instruction: &str, body: Markup) -> Content {
        Content::aside(heading, instruction, body, (&self.link(Panel::Play, None, None), BACK))
    }

    /// On the table: what the quick rules made of a unit's attack this round, if it was handed to them.
    pub fn settled(&self, unit: UnitId) -> Option<&'a Line<Scenario>> {
        let latest_first = self.game.journal.iter().copied().rev();
        let mut this_round = latest_first.take_while(|line| journal::begins_round(line).is_none());
        let is_its_attack = |it: &Deed| {
            it.unit == unit && !matches!(it.feat, Feat::Beset { .. } | Feat::Tests { .. })
        };
        this_round.find(|line| deeds::deed(line).is_some_and(is_its_attack))
    }

    /// Whether the last tap led to a line of the journal.
    pub fn is_latest(&self, line: &Line<Scenario>) -> bool {
        self.game.latest.iter().any(|it| std::ptr::eq(*it, line))
    }

    pub fn counter(&self, unit: UnitId) -> Markup {
        crate::layout::counter(self.view.scenario, unit)
    }

    /// For a table that is to be laid out: what to fetch, and the way to the whole set-up sheet.
    pub fn sheet(&self) -> Markup {
        html! { ((self.venue.to_fetch)(self)) ((self.map.print_link)(self)) }
    }

    /// A body's own loss in a fight that it began, which no result of its attack can tell.
    pub fn own_loss(&self, unit: UnitId) -> Markup {
        let losses = [Correction::LoseFigure(unit), Correction::Destroy(unit)];
        let loss = losses.into_iter().find(|&loss| self.corrections().any(|it| it == loss));
        html! { @if let Some(loss) = loss {
            button.chip name="choice" value=(Tap::Correct(loss).id(self.view.scenario)) {
                    @if self.view.scenario.roster[unit].body.is_some() { (self.view.effect_label(Effect::Casualties, self.view.scenario.roster.side(unit))) } @else { "The attacker took a casualty" }
                }
        } }
    }

    /// A team's counter and name, with all that the player needs to pick out its miniatures.
    pub fn miniatures(&self, unit: UnitId, place: &str) -> Markup {
        let words = self.view.words();
        html! {
            (self.counter(unit))
            span.named { (words.unit(unit)) " " strong { (place) } " " span.quiet { (words.miniatures(unit)) } }
        }
    }

    /// A piece's counter, name and condition.
    pub fn nameplate(&self, piece: &Piece) -> Markup {
        html! {
            (self.counter(piece.unit))
            span.named {
                strong { (self.view.words().unit(piece.unit)) }
                " "
                span.quiet { (self.view.condition(piece)) }
            }
        }
    }

    /// Pieces as large links that select them.
    pub fn tiles<'p>(&self, pieces: impl Iterator<Item = &'p Piece>, panel: Panel) -> Markup {
        html! {
            .tiles { @for (index, piece) in pieces.enumerate() {
                a.tile.gone[!piece.at.is_in_play()] aria-keyshortcuts=[shortcut(index)] href=(self.link(panel, Some(piece.unit), None)) {
                    (self.nameplate(piece))
                }
            } }
        }
    }

    /// The card of the selected piece, with a way to let go of it.
    pub fn selection(&self, piece: &Piece, body: Markup) -> Markup {
        html! {
            section.card.selection #selection {
                header {
                    (self.nameplate(piece))
                    a.close href=(self.link(self.panel, None, None)) aria-label=(self.view.words().termed("Choose another team"))
                        aria-keyshortcuts="Escape" {
                        (crate::layout::icon("M6 6l12 12M18 6L6 18"))
                    }
                }
                (body)
            }
        }
    }
}
