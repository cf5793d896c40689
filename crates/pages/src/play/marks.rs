//! What the play screen adds to the map: where each tap leads, and the deeds to draw.

use super::screen::Screen;
use super::shell::Panel;
use super::{command, deeds, hidden, together, turn};
use crate::map::battle::{Marks, Spot};
use foeman_engine::battle::{Correction, Piece, Question, Reply, armies};
use foeman_engine::forces::UnitId;
use foeman_engine::play::Tap;
use std::collections::BTreeSet;

pub fn of(screen: &Screen) -> Marks {
    let view = screen.view;
    let mut marks = Marks { selected: screen.selected.map(|it| it.unit), ..Marks::default() };
    if view.ending.is_some() {
        marks.reveal.clone_from(&screen.game.reveal);
        return marks;
    }
    marks.target = screen.target.map(|piece| piece.unit).or(view.scene.map(|it| it.unit));
    let link = screen.venue.counter_link;
    marks.links = view.pieces.iter().filter_map(|it| Some((it.unit, link(screen, it)?))).collect();
    if marks.selected.is_none() {
        marks.offered = offered(screen);
        together::mark(screen, &mut marks);
        let turn = screen.game.this_turn();
        let is_watching = view.question == Some(Question::Watch);
        let scene = view.scene.map(|_| hidden::since_it_was_played(screen));
        let drawn = scene.as_deref().unwrap_or(if is_watching {
            &turn
        } else {
            deeds::latest_action(&turn)
        });
        marks.deeds = drawn.iter().filter_map(|line| deeds::deed(line)).cloned().collect();
    } else if view.question == Some(Question::Command) && screen.panel == Panel::Play {
        command::mark(screen, &mut marks);
    } else {
        marks.offered = turn::targets_in_reach(screen).into_iter().collect();
        mark_places(screen, &mut marks);
    }
    marks.draggable = together::draggable(screen, &marks);
    marks
}

/// The teams that the screen asks the player to choose from.
fn offered(screen: &Screen) -> BTreeSet<UnitId> {
    match screen.view.question.filter(|_| {
        screen.panel == Panel::Play && screen.view.scene.is_none() && screen.picked.is_empty()
    }) {
        Some(Question::Command) => screen.view.yet_to_act().map(|it| it.unit).collect(),
        Some(
            Question::PlayerTurn | Question::SetUp | Question::Armies(armies::Question::Strips),
        ) => screen.acting().map(|it| it.unit).collect(),
        _ => BTreeSet::new(),
    }
}

fn mark_places(screen: &Screen, marks: &mut Marks) {
    let unit = marks.selected;
    let spot = |place, tap: Tap<_>, likely| Spot {
        place,
        offer: screen.view.offer(&tap),
        likely,
        chance: None,
        risky: false,
    };
    for reply in screen.replies().filter(|it| screen.panel == Panel::Play && it.unit() == unit) {
        marks.spots.extend(
            reply
                .place()
                .map(|place| spot(place, Tap::Reply(reply), screen.is_a_short_move(reply))),
        );
    }
    // The table is always right, so a team can be put anywhere else with the same two taps.
    if screen.panel.corrects() || screen.view.question == Some(Question::PlayerTurn) {
        for correction in screen.corrections().filter(|it| it.unit() == unit) {
            if let Correction::Put { place, .. } = correction
                && marks.spots.iter().all(|spot| spot.place != place)
            {
                marks.spots.push(spot(place, Tap::Correct(correction), false));
            }
        }
    }
}

pub fn link_on_screen(screen: &Screen, piece: &Piece) -> Option<String> {
    let can_select = is_deploying(screen) || screen.view.question == Some(Question::Command);
    let is_selected = screen.selected.is_some_and(|it| it.unit == piece.unit);
    can_select.then(|| screen.link(Panel::Play, Some(piece.unit).filter(|_| !is_selected), None))
}

pub fn link_on_table(screen: &Screen, piece: &Piece) -> Option<String> {
    if screen.panel == Panel::CatchUp {
        return Some(screen.link(Panel::CatchUp, Some(piece.unit), None));
    }
    let is_deploying = is_deploying(screen);
    let reporting = screen.panel != Panel::Correct
        && (is_deploying || screen.view.question == Some(Question::PlayerTurn));
    let may_fire = |&firer: &_| {
        screen.replies().any(|it: Reply| super::results::shot(it, firer) == Some(piece.unit))
    };
    let firer = screen.selected.map(|it| it.unit).filter(may_fire);
    let is_ours = match is_deploying {
        true => !screen.view.scenario.keeps_secrets(piece.side),
        false => screen.acting().any(|it| it.unit == piece.unit),
    };
    Some(match is_ours {
        true if reporting => screen.link(Panel::Play, Some(piece.unit), None),
        false if reporting && firer.is_some() => screen.link(Panel::Play, firer, Some(piece.unit)),
        _ => screen.link(Panel::Correct, Some(piece.unit), None),
    })
}

fn is_deploying(screen: &Screen) -> bool {
    matches!(
        screen.view.question,
        Some(Question::SetUp | Question::Armies(armies::Question::Strips))
    )
}
