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
use crate::scenario::{self, parted};
use crate::text::quote;

/// Anything longer is a sentence.
const LONGEST_LINE: usize = 120;
/// Room for the most units, and for headings between them.
const MOST_LINES: usize = 2000;

/// `heading` is the number of a line that only heads the names.
pub(super) fn read(text: &str, heading: Option<usize>) -> Result<Found, Vec<Problem>> {
    let lines =
        (1..).zip(text.lines().map(str::trim)).filter(|it| it.1.contains(char::is_alphanumeric));
    let mut lines: Vec<(usize, &str)> = lines.take(MOST_LINES + 1).collect();
    let mut is_too_long = lines.len() > MOST_LINES;
    let mut found = Found::default();
    if let Some(at) = lines.iter().position(|it| Some(it.0) == heading) {
        found.title = lines
            .drain(..=at)
            .next()
            .filter(|_| at > 0)
            .map_or("", |it| it.1.trim_matches(['#', ':', ' ', ',', ';']))
            .into();
    } else if let [(number, only)] = lines[..] {
        lines =
            parted(only, &[',', ';']).take(MOST_LINES + 1).map(|entry| (number, entry)).collect();
        is_too_long = lines.len() > MOST_LINES;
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
    if is_too_long {
        let fault = format!("It has more than the limit of {MOST_LINES} names and headings.");
        problems.push(Origin::File.problem(fault, "Split it into smaller lists."));
    }
    read_leading_numbers(&mut found);
    if problems.is_empty() { Ok(found) } else { Err(problems) }
}

/// In "20 Orc Boyz" the number is of figures, but not in "2 Platoon" or "25 pounder". Only the list as a
/// whole can tell which is meant.
fn read_leading_numbers(found: &mut Found) {
    const FEWEST_IN_A_LARGE_UNIT: u32 = 5;
    let leading = |unit: &Clues| {
        let (number, name) = unit.name.split_once(' ').filter(|_| unit.figures.is_none())?;
        let is_a_calibre = ["pounder", "pdr", "mm", "cm", "inch", "ton"]
            .iter()
            .any(|it| name.to_lowercase().starts_with(it));
        Some((
            number
                .parse::<u32>()
                .ok()
                .filter(|&it| !is_a_calibre && (1..=MOST_FIGURES.into()).contains(&it))?,
            name.to_owned(),
        ))
    };
    let numbers: Vec<u32> = found.units.iter().filter_map(leading).map(|it| it.0).collect();
    let counts_up = numbers.windows(2).all(|it| it[1] == it[0] + 1);
    if !counts_up && numbers.iter().any(|&it| it >= FEWEST_IN_A_LARGE_UNIT) {
        found.warnings.push("A number before a name is taken for the unit’s figures.".into());
        for unit in &mut found.units {
            if let Some((figures, name)) = leading(unit) {
                (unit.figures, unit.name) = (Some(figures), name);
            }
        }
    } else if !numbers.is_empty() {
        found.warnings.push(
            "A number before a name is taken as part of it. For several units, write “2x”.".into(),
        );
    }
}

/// A line's unit, and how many there are of it. The error is a mend.
fn entry(line: &str) -> Result<(Clues, usize), &'static str> {
    if line.chars().count() > LONGEST_LINE {
        return Err("Put one unit’s name on each line.");
    }
    let is_number = |cell: &str| cell.trim().trim_matches('"').parse::<f64>().is_ok();
    if line.contains('\t') || parted(line, &[',', ';', '|']).skip(1).any(is_number) {
        return Err(
            "If these are columns, put English headings over them, such as Name, Figures and Points.",
        );
    }
    let mut unit = Clues::default();
    if let Some(points) = line
        .to_lowercase()
        .strip_prefix("total")
        .and_then(|it| Points::read(it.trim_start_matches([':', '=', ' ']), ','))
    {
        return Ok((Clues { name: "total".into(), points, ..unit }, 1));
    }
    // "54e Ligne (24)" has its figures in brackets, but "Foot (1745)" has not.
    let counted_after = line
        .strip_suffix(')')
        .and_then(|it| it.rsplit_once(" ("))
        .and_then(|(name, it)| Some((name, it.parse().ok()?)));
    let (line, figures) = counted_after
        .filter(|it| (1..=MOST_FIGURES.into()).contains(&it.1))
        .map_or((line, None), |it| (it.0, Some(it.1)));
    unit.figures = figures;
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
    } else if let Some(troop) = scenario::troop(detail) {
        unit.troop = Some(troop);
    } else {
        return false;
    }
    true
}
