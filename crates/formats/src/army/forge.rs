//! One Page Rules' Army Forge, as its Share as Text writes a list.
//!
//! ```text
//! ++ Fen Folk [AOF 130pts] ++
//!
//! 2x Eel Catchers [5] Q5+ D6+ | 65pts | Strider
//! 5x Tridents (A1)
//! ```

use super::Points;
use super::guess::Clues;
use super::units::Found;
use crate::problem::{Origin, Problem};
use crate::text::quote;

pub(super) fn is_one(text: &str) -> bool {
    text.lines().any(|line| headline(line).is_some())
}

pub(super) fn read(text: &str) -> Result<Found, Problem> {
    let mut found = Found::default();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let origin = Origin::Line(number);
        let unread = || {
            origin.problem(
                format!("{} cannot be read.", quote(line)),
                "In Army Forge choose Share as Text, and paste all of it.",
            )
        };
        if let Some(heading) = line.strip_prefix("++") {
            read_heading(heading.trim_end_matches('+').trim(), &mut found);
        } else if let Some((named, figures, rest)) = headline(line) {
            let mut parts = rest.splitn(3, '|').skip(1);
            let points = parts.next().and_then(|it| Points::read(it, ',')).ok_or_else(unread)?;
            let rules = parts.next().unwrap_or_default();
            let (copies, name) = copies(named).ok_or_else(unread)?;
            let general = rules.split(',').any(|it| it.trim() == "Hero");
            let unit = Clues {
                origin,
                name: name.into(),
                points,
                figures: Some(figures),
                troop: None,
                general,
                tags: tags(rules),
            };
            found.add(unit, copies)?;
        } else if line.contains("pts") && line.contains('|') {
            // Any other line is a unit's weapons, or says that two units are joined.
            return Err(unread());
        }
    }
    Ok(found)
}

/// "Fen Folk (v3.4) [AOF 130pts] [2 Units]".
fn read_heading(heading: &str, found: &mut Found) {
    let mut parts = heading.split('[');
    let mut title = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let words = part.trim().trim_end_matches(']').rsplit_once(' ');
        match words.and_then(|(game, points)| Some((game, Points::read(points, ',')?))) {
            Some((game, points)) => {
                (found.game, found.total) =
                    (game.into(), Some(found.total.into_iter().chain([points]).sum()));
                break;
            }
            None => title = format!("{title}[{part}"),
        }
    }
    if found.title.is_empty() {
        found.title = title;
    }
}

/// What comes before a unit's size, that size, and what comes after.
fn headline(line: &str) -> Option<(&str, u32, &str)> {
    line.match_indices('[').take(20).find_map(|(at, _)| {
        let (size, rest) = line[at + 1..].split_once(']')?;
        let is_score = |word: Option<&str>, letter| {
            word.is_some_and(|it| it.starts_with(letter) && it.ends_with('+'))
        };
        let mut words = rest.split_whitespace();
        (is_score(words.next(), 'Q') && is_score(words.next(), 'D')).then_some((
            line[..at].trim_start_matches(['|', '#', '-', '*', ' ']),
            size.parse().ok()?,
            rest,
        ))
    })
}

fn copies(named: &str) -> Option<(usize, &str)> {
    match named
        .split_once("x ")
        .filter(|it| !it.0.is_empty() && it.0.bytes().all(|it| it.is_ascii_digit()))
    {
        Some((copies, name)) => Some((copies.parse().ok().filter(|&it| it > 0)?, name)),
        None => Some((1, named)),
    }
}

/// Of its special rules, those that say what sort of unit it is.
fn tags(rules: &str) -> String {
    let telling = ["Hero", "Wizard", "Caster", "Aircraft", "Transport", "Artillery"];
    rules
        .split([',', '(', ')', ' '])
        .filter(|it| telling.contains(it))
        .collect::<Vec<_>>()
        .join(" ")
}
