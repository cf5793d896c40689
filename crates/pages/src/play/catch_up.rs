//! Catch up: one screen on which to set the round and put the table right, after some play without Foeman.

use super::screen::Screen;
use super::shell::{Content, Panel};
use super::{corrections, together};
use crate::form;
use foeman_engine::battle::{Correction, Piece, Reply, When};
use foeman_engine::play::Tap;
use maud::{Markup, html};

/// A unit that can take many hits has a button for so many at once.
const SEVERAL_HITS: usize = 3;

pub fn content(screen: &Screen) -> Content {
    if screen.view.cards.iter().any(|it| !(it.effect.is_none() && it.repulse.is_none())) {
        return results_first(screen);
    }
    let (instruction, map) = screen.map.catching_up;
    let body = match &screen.selected {
        Some(piece) => screen.selection(piece, corrections::of_piece(screen, piece)),
        None if screen.picked.is_empty() => overview(screen),
        None => together::card(screen),
    };
    let is_choosing = screen.selected.is_none() && screen.picked.is_empty();
    let instruction = if is_choosing { instruction } else { screen.map.correcting.0 };
    Content { map, ..screen.aside("Catch up", instruction, body) }
}

/// No round is on offer while the order sheet has results.
fn results_first(screen: &Screen) -> Content {
    let instruction = "You have given results for some of the enemy’s orders. Finish those orders first, so that no loss counts twice.";
    let main = html! { button.main name="choice" value=(Tap::Reply(Reply::Done).id(screen.view.scenario)) { "Finish the orders" } };
    Content { main, ..screen.aside("Catch up", instruction, html! {}) }
}

/// The way to it, from Correct.
pub fn link(screen: &Screen) -> Markup {
    html! { @if screen.corrections().any(|it| matches!(it, Correction::Round(_) | Correction::Put { .. })) && screen.view.round > 0 {
        a.more href=(screen.link(Panel::CatchUp, None, None)) { "Played on without the phone? Catch up…" }
    } }
}

fn overview(screen: &Screen) -> Markup {
    let view = screen.view;
    let rounds = screen.corrections().filter(|it| matches!(it, Correction::Round(_)));
    let correctable = |it: &&Piece| screen.corrections().any(|fix| fix.unit() == Some(it.unit));
    let ask = format!("Foeman is in round {}. It is really your turn in round", view.round);
    let rounds = html! { .rounds { (screen.chips(&ask, rounds.map(Tap::Correct))) } };
    // The rounds that are skipped score by the table as it stands, so that must be put right first.
    let rounds_score = view.scoreboard.goals.iter().any(|it| it.goal.when == When::EachRound);
    html! {
        @if rounds_score { p.hint { "First put each unit where it is now. Then give the round, at the foot of this list." } } @else { (rounds) }
        (together::bar(screen))
        ul.card.catching-up { @for piece in view.pieces.iter().filter(correctable) {
            li {
                a href=(screen.link(Panel::CatchUp, Some(piece.unit), None)) { (screen.nameplate(piece)) }
                .chips role="group" aria-label=(view.words().unit(piece.unit)) { (changes(screen, piece)) }
            }
        } }
        @if rounds_score {
            (form::ask_first("Give the round", "Is every unit where it should be? The rounds between will score by the table as it is now.", rounds))
        }
    }
}

/// The commonest things to have happened to a unit. Its own card has the rest.
fn changes(screen: &Screen, piece: &Piece) -> Markup {
    use Correction::{Destroy, Disorder, LoseFigure, Nerve, RegainFigure, Return};
    let (view, words) = (screen.view, screen.view.words());
    let is_common = |it: &Correction| {
        it.unit() == Some(piece.unit)
            && matches!(
                it,
                LoseFigure(_)
                    | RegainFigure(_)
                    | Nerve { .. }
                    | Disorder { .. }
                    | Destroy(_)
                    | Return(_)
            )
    };
    let can_take_several =
        words.counts_hits(piece.unit) && usize::from(piece.figures) > SEVERAL_HITS;
    html! { @for change in screen.corrections().filter(is_common) {
        (screen.button("chip", &Tap::Correct(change)))
        @if let Some(tap) = Tap::all(vec![Tap::Correct(change); SEVERAL_HITS]).filter(|_| change == LoseFigure(piece.unit) && can_take_several) {
            button.chip name="choice" value=(tap.id(view.scenario)) {
                (words.terms().hit.count(SEVERAL_HITS))
            }
        }
    } }
}
