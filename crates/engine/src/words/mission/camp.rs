//! The words of a battle between two armies, one of which defends a camp.

use crate::battle::story::Story;
use crate::battle::{Commander, Losses, Piece, PlayerView, Question, armies};
use crate::forces::Side;
use crate::words::quick::rules::{Q1, Q7, Q9, Q10};
use crate::words::setup::rules::{DRILL, VICTORY};
use crate::words::sides::Party;
use crate::words::{Prompt, Teller, Why, capital, count};

pub fn set_up(view: &PlayerView) -> Prompt {
    let mut instruction = format!("{}. Both armies start as shown.", view.words().roles());
    let placed: Vec<_> = view.pieces.iter().filter_map(Piece::place).collect();
    if view.scenario.tape().is_some()
        && (1..placed.len()).any(|it| placed[..it].contains(&placed[it]))
    {
        instruction += " Those that have the same spot stand side by side there.";
    }
    Prompt::new(view.words().venue().armies_heading, instruction)
}

pub fn starts(view: &PlayerView) -> Vec<String> {
    let (words, mut lines) = (view.words(), Vec::new());
    let is_known = |&side: &Side| !view.by_place(side).is_empty();
    for side in [Side::Player, Side::Enemy].into_iter().filter(is_known) {
        lines.push(words.strips(side) + ":");
        lines.extend(view.ranks(side).iter().map(|rank| format!("  {}", words.rank_line(rank))));
    }
    lines.extend(view.side.camp().map(|camp| words.camp(camp) + "."));
    if view.round == 0 { lines } else { Vec::new() }
}

pub fn aim(view: &PlayerView) -> String {
    let (words, defender) = (view.words(), view.scenario.defender());
    // A camp is its own landmark, once the set-up has said where it goes.
    let at = words.where_if_known(view.side.camp().filter(|&it| !words.is_unnamed(it)));
    let limit = view.last_round.filter(|_| view.scenario.rules().verdicts);
    let [through, by] = ["through", "by"]
        .map(|word| limit.map(|it| format!(" {word} {}", words.deadline(it))).unwrap_or_default());
    match words.party(defender, Party::You) {
        Party::Blue | Party::Red => format!(
            "{} must hold its camp{at}{through}. An army that loses its general, or half its points, is beaten.",
            words.side(defender),
        ),
        Party::You | Party::We => format!(
            "Hold your camp{at}{through}. Kill their general, or half their points, to win outright."
        ),
        Party::Enemy => {
            format!("Take their camp{at}, or kill their general or half their points{by}.")
        }
    }
}

/// The points that each side has, and has lost, as far as the player knows.
pub fn points(view: &PlayerView) -> String {
    let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| {
        Losses::of(
            view.scenario,
            view.pieces.iter().filter(|it| it.side == side).map(Piece::remnant),
        )
    });
    let words = view.words();
    let (us, them) = (words.side(Side::Player), words.side(Side::Enemy));
    if ours.lost + theirs.lost == 0 {
        let (has, points) = (words.side_has(Side::Player), count(ours.fielded as usize, "point"));
        return format!("{} {points}, and {them} {}.", capital(&has), theirs.fielded);
    }
    let [ours, theirs] = [ours, theirs].map(words.force().lost_in_short);
    format!("Points lost: {us} {ours}, and {them} {theirs}.")
}

pub fn stakes(teller: Teller, story: &Story) -> Option<String> {
    let side = teller.0.0.defender();
    let at = story.latest().camp.map(|it| format!(" {}", teller.at(it))).unwrap_or_default();
    let (defender, attacker) = (capital(teller.side(side)), teller.side(side.other()));
    Some(format!("{defender} had a camp to defend{at}, and {attacker} had to take it."))
}

pub fn why(view: &PlayerView) -> Option<Why> {
    Some(match (view.question, view.scenario.enemy) {
        (Some(Question::SetUp), _) => view.words().armies_why(armies::Question::Strips),
        (Some(Question::Orders | Question::Watch), Some(Commander::Envelopment)) => {
            Why::new("Each body takes the first line of its drill that applies.", &[DRILL])
        }
        (Some(Question::Command), _) => Why::new(view.objective(), &[Q1, Q7, Q9, Q10, VICTORY]),
        (Some(Question::TimeUp { .. }) | None, _) => Why::new(view.objective(), &[VICTORY]),
        _ => return None,
    })
}
