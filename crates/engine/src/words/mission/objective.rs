//! The words of a battle for a place, or to the last team.

use crate::battle::story::Story;
use crate::battle::{Piece, PlayerView, Question, Venue, mission};
use crate::forces::Side;
use crate::words::{Teller, capital, count};

pub fn starts(view: &PlayerView) -> Vec<String> {
    let (words, is_setting_up) = (view.words(), view.question == Some(Question::SetUp));
    let line = |(place, pieces): (_, Vec<&Piece>)| {
        let teams: Vec<_> = pieces.iter().map(|piece| piece.unit).collect();
        format!("{} {}.", (words.venue().enemy_starts)(words, &teams), words.at(place))
    };
    view.by_place(Side::Enemy).into_iter().filter(|_| is_setting_up).map(line).collect()
}

pub fn aim(view: &PlayerView) -> String {
    let words = view.words();
    let place = view.scenario.objective.map(|place| words.place(place));
    match (place, view.last_round.map(|last| words.deadline(last)), view.scenario.venue) {
        (Some(place), Some(last), Venue::Screen) => {
            format!(
                "Be ahead after {last}: {} at {place} scores 2, and one next to it 1.",
                words.noun().with_article()
            )
        }
        (Some(place), Some(last), Venue::Table) => {
            let (near, opponent) = (words.map().near, words.name(Side::Player).opponent);
            format!("Have more {} {near} {place} than {opponent} after {last}.", words.noun().many)
        }
        (Some(place), None, _) => format!("Take and hold {place}."),
        (None, Some(last), _) => format!("Fight to the end of {last}."),
        (None, None, _) => "Fight until one side is gone, or your own rules give a result.".into(),
    }
}

pub fn strengths(view: &PlayerView) -> String {
    let (roster, leaders) = (&view.scenario.roster, &view.scenario.leaders);
    let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| {
        let teams = view.pieces.iter().filter(|it| it.side == side && !roster[it.unit].is_medic());
        if teams.clone().all(|it| roster[it.unit].outline.is_some()) && !leaders.is_empty() {
            return count(leaders.of(side).count(), "command");
        }
        if view.scenario.rulebook.is_some() {
            return view.words().noun().count(teams.count());
        }
        let figures = teams.clone().map(|piece| usize::from(piece.figures)).sum();
        format!("{} of {} in all", count(teams.count(), "team"), count(figures, "figure"))
    });
    let has = |side| capital(&view.words().side_has(side));
    format!("{} {ours}. {} {theirs}.", has(Side::Player), has(Side::Enemy))
}

/// Q14: each side's score at the objective, as far as the player knows.
pub fn score(view: &PlayerView) -> String {
    let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| {
        mission::score(view.scenario, Piece::claimants(&view.pieces, view.scenario, side))
    });
    let known = if view.scenario.fog { ", as far as you know" } else { "" };
    let [us, them] = [Side::Player, Side::Enemy].map(|side| view.words().side(side));
    let tally = format!("It stands at {ours} to {us} and {theirs} to {them}{known}.");
    view.scenario.objective.map(|_| tally).unwrap_or_default()
}

pub fn stakes(Teller(words): Teller, _: &Story) -> Option<String> {
    let place = words.place(words.0.objective?);
    let by = words.0.last_round().map(|it| format!(" at the end of {}", words.deadline(it)));
    Some(format!("The objective was to hold {place}{}.", by.unwrap_or_default()))
}

pub fn time_up(view: &PlayerView, holder: Option<Side>) -> String {
    let Some(objective) = view.scenario.objective else {
        return "Who has won, by your own rules?".into();
    };
    let who = match holder {
        Some(side) => view.words().side_does(side, "are ahead", "is ahead"),
        None => "neither side is ahead".into(),
    };
    let mut counts = Piece::count_by_objective(&view.pieces, view.scenario);
    counts.sort_unstable();
    let near = view.words().by(objective);
    let why = match counts {
        [_, 0] => format!("no {} {near}", view.words().noun().one),
        [fewer, more] => format!("{} {near} against {fewer}", view.words().noun().count(more)),
    };
    format!("By Foeman’s count {who}, with {why}. You have the last word.")
}
