//! Moving several units at once: a brigade, those that the player picks, or all that marched last time.

use super::screen::Screen;
use super::shell::{self, Panel};
use crate::layout::icon;
use crate::map::battle::{Marks, Spot, Standard};
use foeman_engine::battle::{Group, MOST_TOGETHER, Moves, Piece, Question, Scenario};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Tap;
use maud::{Markup, html};
use std::collections::BTreeSet;

impl<'a> Screen<'a> {
    /// What a tap on a place does in this panel: it reports a move, or corrects the table.
    pub fn moves(&self) -> Moves<'a> {
        if self.panel.corrects() { self.view.placings() } else { self.view.moves() }
    }

    /// The groups that this screen offers to move.
    fn groups(&self, moves: &Moves) -> Vec<Group<'a>> {
        let is_reporting =
            matches!(self.view.question, Some(Question::PlayerTurn | Question::SetUp));
        let is_wanted = self.panel == Panel::CatchUp
            || (self.panel == Panel::Play && is_reporting && self.view.unit_go.is_none());
        let mut groups: Vec<_> =
            Side::ALL.iter().filter(|_| is_wanted).flat_map(|&it| self.view.groups(it)).collect();
        groups.retain(|group| group.units.iter().filter(|&&it| moves.has(it)).count() > 1);
        groups
    }

    /// The address that picks a unit beside those that are picked, or lets go of it.
    pub fn toggle_link(&self, unit: UnitId) -> String {
        let mut units: Vec<UnitId> = self.picked.iter().copied().filter(|&it| it != unit).collect();
        units.extend(
            (units.len() == self.picked.len() && units.len() < MOST_TOGETHER).then_some(unit),
        );
        self.link_with(self.panel, &units)
    }

    /// The pieces that could be picked with those that are.
    pub fn pickable(&self, moves: &Moves) -> Vec<&'a Piece> {
        let side = self.picked.first().map(|&it| self.view.scenario.roster.side(it));
        let may_go =
            |it: &&Piece| Some(it.side) == side && it.place().is_some() && moves.has(it.unit);
        self.view.pieces.iter().filter(may_go).collect()
    }
}

/// A button for each group, and one to repeat every march.
pub fn bar(screen: &Screen) -> Markup {
    let (view, moves) = (screen.view, screen.moves());
    let (groups, all) = (screen.groups(&moves), again(screen, &view.acting, &moves));
    html! { @if !groups.is_empty() || !all.0.is_empty() {
        .chips.together role="group" aria-label="Move together" {
            (all)
            @for group in &groups {
                a class={ "chip " (view.scenario.roster.side(group.units[0]).word()) } href=(screen.link_with(screen.panel, &group.units)) {
                    (icon(crate::map::battle::FLAG)) (view.words().group(group))
                }
            }
        }
    } }
}

/// "The same again", if any of these units made a move in its last go that it could make again.
pub fn again(screen: &Screen, units: &[UnitId], moves: &Moves) -> Markup {
    let view = screen.view;
    let is_reporting = screen.panel == Panel::Play && (units.len() == 1 || view.unit_go.is_none());
    html! { @if let Some(tap) = view.again(units, moves).filter(|_| is_reporting) {
        button.chip.again name="choice" value=(tap.id(view.scenario)) {
            "The same again"
            @if units.len() > 1 { ": " (view.words().group(&view.group_of(movers(&tap)))) }
        }
    } }
}

fn movers(tap: &Tap<Scenario>) -> Vec<UnitId> {
    let mover = |tap: &Tap<Scenario>| if let Tap::Reply(it) = tap { it.unit() } else { None };
    let mut units: Vec<UnitId> = tap.parts().iter().filter_map(mover).collect();
    units.sort();
    units
}

/// For one unit's card: the way to pick others with it.
pub fn offer(screen: &Screen, unit: UnitId) -> Markup {
    let (view, moves) = (screen.view, screen.moves());
    let side = view.scenario.roster.side(unit);
    let others = view
        .pieces
        .iter()
        .filter(|it| it.side == side && it.place().is_some() && moves.has(it.unit));
    html! { @if moves.has(unit) && view.place(unit).is_some() { .chips.handover {
        (again(screen, &[unit], &moves))
        @if others.count() > 1 && view.unit_go.is_none() {
            a.chip href=(screen.link_with(screen.panel, &[unit])) { "Move others with it" }
        }
    } } }
}

/// The card of the units that are picked.
pub fn card(screen: &Screen) -> Markup {
    let (view, moves) = (screen.view, screen.moves());
    let all = view.moves_together(&screen.picked, &moves);
    let near = all
        .iter()
        .filter(|it| is_likely(screen, it.0, &it.1))
        .map(|it| screen.button("chip", &it.1));
    html! {
        section.card.selection #selection {
            header {
                span.named { strong { (view.words().group(&view.group_of(screen.picked.clone()))) } }
                a.close href=(screen.link(screen.panel, None, None)) aria-label="Let go of them" aria-keyshortcuts="Escape" { (icon("M6 6l12 12M18 6L6 18")) }
            }
            .chips { (again(screen, &screen.picked, &moves)) }
            .group role="group" aria-label="Who moves" {
                h3 { "Tap to add one, or to leave one out" }
                .chips.pickable { @for piece in screen.pickable(&moves) {
                    @let is_picked = screen.picked.contains(&piece.unit);
                    a.chip.picked[is_picked] href=(screen.toggle_link(piece.unit)) aria-current=[is_picked.then_some("true")] {
                        (view.words().unit(piece.unit))
                    }
                } }
            }
            (shell::chips("They moved", near))
        }
    }
}

/// Whether a tap takes the unit that the rest follow to the very place, by no more than an ordinary move.
fn is_likely(screen: &Screen, to: PlaceId, tap: &Tap<Scenario>) -> bool {
    let (view, ground) = (screen.view, &screen.view.scenario.ground);
    let Some(Tap::Reply(reply)) = tap.parts().into_iter().next() else { return false };
    let is_near = |unit: UnitId| {
        let run = view.scenario.roster[unit]
            .line
            .map_or(0, |it| u32::from(it.stride.run) + ground.slack());
        view.place(unit)
            .is_some_and(|from| ground.adjoins(from, to) || ground.distance(from, to) <= run)
    };
    reply.place() == Some(to) && reply.unit().is_some_and(is_near)
}

/// Gives each group a standard on the map or, once some units are picked, marks where they could go.
pub fn mark(screen: &Screen, marks: &mut Marks) {
    let (view, moves) = (screen.view, screen.moves());
    let groups = match screen.picked.is_empty() {
        true => screen.groups(&moves),
        false => vec![view.group_of(screen.picked.clone())],
    };
    let standard = |group: &Group| {
        let movers: Vec<UnitId> = group.units.iter().copied().filter(|&it| moves.has(it)).collect();
        let guide = view.middle_of(&movers)?;
        let (name, link) =
            (view.words().group(group), screen.link_with(screen.panel, &group.units));
        Some(Standard {
            place: view.place(guide)?,
            side: view.scenario.roster.side(guide),
            name,
            count: movers.len(),
            link,
        })
    };
    marks.standards = groups.iter().filter_map(standard).collect();
    marks.picked = screen.picked.iter().copied().collect();
    let spot = |(place, tap): (PlaceId, Tap<Scenario>)| Spot {
        place,
        offer: view.offer(&tap),
        likely: is_likely(screen, place, &tap),
        chance: None,
        risky: false,
    };
    marks.spots.extend(view.moves_together(&screen.picked, &moves).into_iter().map(spot));
    for piece in screen.pickable(&moves) {
        marks.links.insert(piece.unit, screen.toggle_link(piece.unit));
    }
}

/// The counters that a tap would select, and that could then be moved.
pub fn draggable(screen: &Screen, marks: &Marks) -> BTreeSet<UnitId> {
    let moves = screen.moves();
    let selects = |(&unit, link): (&UnitId, &String)| {
        (moves.has(unit) && *link == screen.link(screen.panel, Some(unit), None)).then_some(unit)
    };
    marks.links.iter().filter_map(selects).collect()
}
