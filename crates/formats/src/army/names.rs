//! A plain list of names, each perhaps with a count, its figures and its points.
//!
//! ```text
//! 2 x Rifle Section (8 figures) - 90 pts
//! Sherman
//! ```

use super::Points;
use super::guess::Clues;
use super::points::is_points;
use super::units::{Found, MOST_FIGURES};
use crate::problem::{Origin, Problem};
use crate::scenario::parted;
use crate::scenario::troop as troop_named;
use crate::text::quote;

/// Anything longer is a sentence.
const LONGEST_LINE: usize = 120;

pub(super) fn read(text: &str) -> Result<Found, Vec<Problem>> {
    let lines =
        (1..).zip(text.lines().map(str::trim)).filter(|it| it.1.contains(char::is_alphanumeric));
    let mut lines: Vec<(usize, &str)> = lines.take(2000).collect();
    let mut found = Found::default();
    if let [(number, only)] = lines[..] {
        lines = parted(only, &[',', ';']).take(2000).map(|entry| (number, entry)).collect();
    } else if let [(first, title), (second, _), (third, _), ..] = lines[..]
        && second > first + 1
        && third == second + 1
        && !title.starts_with(|it: char| it.is_ascii_digit() || "-*•".contains(it))
    {
        found.title = title.trim_matches(['#', ':', ' ']).into();
        found
            .warnings
            .push(format!("{} stands apart, so it is taken for the list’s name.", quote(title)));
        lines.remove(0);
    }
    let mut problems = Vec::new();
    for (number, line) in lines {
        if line.starts_with("# ") || line.starts_with("##") || line.ends_with(':') {
            if found.title.is_empty() && found.units.is_empty() {
                found.title = line.trim_matches(['#', ':', ' ']).into();
            }
            continue;
        }
        let origin = Origin::Line(number);
        match entry(line) {
            Ok((unit, _)) if unit.name.eq_ignore_ascii_case("total") => {
                found.total = Some(unit.points)
            }
            Ok((unit, copies)) => {
                found.add(Clues { origin, ..unit }, copies).map_err(|it| vec![it])?
            }
            Err(mend) => {
                problems.push(origin.problem(format!("{} cannot be read.", quote(line)), mend))
            }
        }
    }
    if problems.is_empty() { Ok(found) } else { Err(problems) }
}

/// A line's unit, and how many there are of it. The error is a mend.
fn entry(line: &str) -> Result<(Clues, usize), &'static str> {
    if line.chars().count() > LONGEST_LINE {
        return Err("Put one unit’s name on each line.");
    }
    let is_number = |cell: &str| cell.trim().trim_matches('"').parse::<f64>().is_ok();
    if line.contains('\t') || parted(line, &[',', ';', '|']).skip(1).any(is_number) {
        return Err(
            "If these are columns, put headings over them, such as Name, Figures and Points.",
        );
    }
    let mut unit = Clues::default();
    let (mut copies, mut name) = counted(unlisted(line));
    while let Some((rest, details)) = last_part(name) {
        let (mut fuller, mut count) = (unit.clone(), copies);
        if !details.split(", ").all(|detail| add_detail(detail.trim(), &mut fuller, &mut count)) {
            break;
        }
        (unit, copies, name) =
            (fuller, count, rest.trim_end_matches([' ', '-', '–', '—', ':', ',', '@', '=']));
    }
    if copies == 0 || unit.figures.is_some_and(|it| it == 0 || it > MOST_FIGURES.into()) {
        return Err("Use counts from 1 to 999.");
    }
    Ok((Clues { name: name.trim_matches('"').into(), ..unit }, copies))
}

/// Without its bullet, or its number in a numbered list.
fn unlisted(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let numbered = after_digits.strip_prefix(". ").or(after_digits.strip_prefix(") "));
    numbered.unwrap_or(line).trim_start_matches(['-', '*', '•', '–', ' '])
}

/// A bare number is part of the name, as in "2 Platoon" and "25 pounder".
fn counted(line: &str) -> (usize, &str) {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let name = rest.trim_start().strip_prefix(['x', 'X', '×']).filter(|it| it.starts_with(' '));
    match name.filter(|_| rest.len() < line.len()) {
        Some(name) => (line[..line.len() - rest.len()].parse().unwrap_or(usize::MAX), name.trim()),
        None => (1, line),
    }
}

/// The brackets or the words at the end of a name that might be details, and what is before them.
fn last_part(name: &str) -> Option<(&str, &str)> {
    if let Some(inside) = name.strip_suffix([')', ']']) {
        return inside.rsplit_once(['(', '[']);
    }
    let (rest, last) = name.rsplit_once(' ')?;
    let start =
        if last.contains(|it: char| it.is_ascii_digit()) { rest } else { rest.rsplit_once(' ')?.0 };
    let details = &name[start.len()..];
    details.contains(|it: char| it.is_ascii_digit()).then_some((start, details))
}

/// It is false if this is no detail.
fn add_detail(detail: &str, unit: &mut Clues, copies: &mut usize) -> bool {
    let word = detail.trim_start_matches(|it: char| !it.is_alphabetic());
    let (number, word) = (detail[..detail.len() - word.len()].trim(), word.to_lowercase());
    if let Some(points) = Points::read(detail, ',').filter(|_| is_points(&word)) {
        unit.points = points;
    } else if let (Ok(figures), "figure" | "fig" | "model" | "men") =
        (number.parse(), word.trim_end_matches('s'))
    {
        unit.figures = Some(figures);
    } else if let Some(Ok(count)) = detail.strip_prefix(['x', '×']).map(|it| it.trim().parse()) {
        *copies = count;
    } else if number.is_empty() && ["general", "leader", "warlord"].contains(&&*word) {
        unit.general = true;
    } else if let Some(troop) = troop_named(detail) {
        unit.troop = Some(troop);
    } else {
        return false;
    }
    true
}
