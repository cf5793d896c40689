//! The Journal panel, and journal lines wherever they are shown.

use super::screen::Screen;
use super::shell::Content;
use crate::http::address;
use crate::{balance, layout, story};
use foeman_engine::battle::{Event, Scenario};
use foeman_engine::play::{Happening, Line};
use maud::{Markup, html};

pub fn content(screen: &Screen) -> Content {
    let mut rounds = rounds(screen, screen.game.journal.iter().copied());
    rounds.reverse();
    let body = html! {
        (story::links(&screen.game.head.name, screen.view.ending.is_some() && screen.game.sequel.is_none(), ""))
        @for round in rounds { (round) }
        a.more href=(address("export", &[("game", &screen.game.head.name)])) download {
            "Export this game as a file"
        }
        ((screen.map.print_link)(screen))
        @if balance::is_offered_for(screen.view.scenario) {
            a.more href=(address("balance", &[("game", &screen.game.head.name)])) { "Is this battle fair?" }
        }
    };
    let secrets = if screen.view.ending.is_some() { screen.seats.secrets_note } else { "" };
    screen.aside("Journal", &format!("The latest round comes first.{secrets}"), body)
}

/// Lines under the headings of their rounds. A round with none is left out.
pub fn rounds<'a>(screen: &Screen, lines: impl Iterator<Item = &'a Line<Scenario>>) -> Vec<Markup> {
    let (mut rounds, mut round) = (Vec::<(u16, Vec<&Line<Scenario>>)>::new(), 0);
    for line in lines {
        match (begins_round(line), rounds.last_mut()) {
            (Some(next), _) => round = next,
            (None, Some((last, lines))) if *last == round => lines.push(line),
            (None, _) => rounds.push((round, vec![line])),
        }
    }
    let section = |(round, lines): (u16, Vec<&Line<Scenario>>)| {
        html! {
            h2 { (screen.view.words().round(round)) }
            ul.journal { @for line in lines {
                li.secret[line.secret] {
                    span { (line.clause(screen.view.scenario)) "." }
                    (layout::dice(&line.throws(screen.view.scenario)))
                }
            } }
        }
    };
    rounds.into_iter().map(section).collect()
}

pub fn begins_round(line: &Line<Scenario>) -> Option<u16> {
    match line.what {
        Happening::Event(Event::RoundBegins(round)) => Some(round),
        _ => None,
    }
}
