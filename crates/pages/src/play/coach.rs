//! The guided skirmish's advice. It goes by how the battle stands, so it follows whatever the player does.

use super::screen::Screen;
use super::shell::Panel;
use foeman_engine::battle::{Action, Piece, Question, Reply, Verdict};
use foeman_engine::forces::Side;
use maud::{Markup, html};

/// What a tip points at, as the screen's classes.
const MAIN: &str = "coached at-main";
const TEAM: &str = "coached at-team";
const RINGS: &str = "coached";

/// The screen's classes, and the tip.
pub fn tip(screen: &Screen) -> (&'static str, Markup) {
    let is_wanted = screen.view.scenario.guided && screen.panel == Panel::Play;
    let advice = is_wanted.then(|| advice(screen)).flatten();
    advice
        .map_or(("", html! {}), |(class, text)| (class, html! { p.coach role="status" { (text) } }))
}

fn advice(screen: &Screen) -> Option<(&'static str, String)> {
    let view = screen.view;
    let main = view.choices.first().map(|tap| view.offer(tap).short).unwrap_or_default();
    let (is_last, last) = (Some(view.round) == view.last_round, view.last_round?);
    Some(match (view.question, &screen.selected, view.yet_to_act().next()) {
        (None, ..) => {
            let has_won = view.ending.is_some_and(|it| it.verdict == Verdict::Player);
            let word = if has_won { "Well fought." } else { "Undo can take you back to try again." };
            (MAIN, format!("{word} With miniatures, Foeman gives the enemy’s orders and your own rules settle them. Now read the report."))
        }
        (Some(Question::SetUp), ..) => (MAIN, format!("Your teams are round and blue, and the enemy’s square and red. To win, score more after round {last}: 2 for a team at the flag, and 1 for one beside it. Tap “{main}”.")),
        (Some(Question::Watch), ..) => (MAIN, match view.round {
            1 => format!("That was the enemy’s turn. Any “Why?” gives its reason, the dice and the rule. Then tap “{main}”."),
            2 => "A yellow badge counts a team’s pins. One pin stops it moving, and three stop it firing.".into(),
            _ => "Every tap is saved, so you can stop at any time and come back in a month.".into(),
        }),
        (Some(Question::Command), Some(piece), _) => (RINGS, for_team(screen, piece)),
        (Some(Question::Command), None, None) => (MAIN, format!("All your teams have acted. Tap “{main}”.")),
        (Some(Question::Command), None, Some(next)) => {
            let (name, is_first) = (view.words().unit(next.unit), screen.game.this_turn().is_empty());
            (TEAM, match view.round {
                _ if !is_first => format!("Below the map is what came of that. Now tap {name}."),
                _ if is_last => format!("The last round. A team at the flag scores 2 and one beside it 1, unless it has three pins. {} Tap {name}.", view.score()),
                1 => format!("Each team has one action in a turn. Pale ones have not been spotted yet. Tap {name}."),
                2 => format!("Tap {name}. If you ever slip, Undo takes a tap back, and gives the same dice again."),
                _ => format!("Tap {name}. A team in cover is harder to hurt, and two on one target do best."),
            })
        }
        _ => return None,
    })
}

fn for_team(screen: &Screen, piece: &Piece) -> String {
    let (view, name) = (screen.view, screen.view.words().unit(piece.unit));
    let own = |reply| match reply {
        Reply::Act { unit, action } if unit == piece.unit => Some(action),
        _ => None,
    };
    let actions: Vec<Action> = screen.replies().filter_map(own).collect();
    let flag = view.scenario.objective.filter(|&it| actions.contains(&Action::Move(it)));
    let can_fire = actions.iter().any(|it| matches!(it, Action::Fire(_)));
    let can_move = actions.iter().any(|it| matches!(it, Action::Move(_)));
    match flag {
        _ if screen.target.is_some() => "That is the target. Tap the dark button to attack.".into(),
        _ if piece.side == Side::Enemy => "That team is the enemy’s. Tap one of your own.".into(),
        _ if actions.is_empty() => {
            format!("{name} has had its action. Tap another team, or end your turn.")
        }
        Some(flag) => format!(
            "The rings are where {name} can go. Tap the one at {}, by the flag.",
            view.words().place(flag)
        ),
        None if can_fire => {
            "The figure on an enemy is your chance of hurting it. Tap Fire, under the map.".into()
        }
        None if can_move => {
            format!("{name} has no target. Tap a ring that is nearer the flag, or hold.")
        }
        None => {
            format!("{name} is too shaken to move. Have it rally, from the list below the map.")
        }
    }
}
