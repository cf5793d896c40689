//! The lines of a list, and the parts of lines, that are not entries: titles, headings and totals.

use super::columns::Columns;
use super::names;
use super::split::{self, is_count, is_troop};
use super::tokens::{Per, Sense, Side, Token, is_general, tokens};
use crate::army::Army;
use foeman_base::text::single_spaced;

const LONGEST_TITLE: usize = 60;

const REMARKS: [&str; 9] = [
    "stronghold",
    "strongholds",
    "camp",
    "note",
    "notes",
    "terrain",
    "aggression",
    "enemies",
    "allies",
];
const ALTERNATIVES: [&str; 4] = ["alternative", "alternatives", "option", "options"];
const HEADINGS: [&str; 8] =
    ["foot", "infantry", "mounted", "aerial", "aerials", "troops", "core", "elements"];
const TITULAR: [&str; 6] = ["of", "army", "list", "host", "hott", "dba"];
const FORUM_TAGS: [&str; 9] =
    ["[list]", "[/list]", "[*]", "[b]", "[/b]", "[i]", "[/i]", "[u]", "[/u]"];

/// A line without its bullet or number, and with nothing in it that cannot be seen.
pub fn tidy(line: &str) -> String {
    let visible = |it: char| (it == '\t' || !it.is_control()) && !"\u{feff}\u{200b}".contains(it);
    let narrow = |it: char| {
        if ('０'..='９').contains(&it) {
            char::from(b'0' + (it as u32 - '０' as u32) as u8)
        } else {
            it
        }
    };
    let is_wrapping = line.starts_with("```") || line.starts_with("sep=");
    let line: String = line.chars().filter(|&it| visible(it) && !is_wrapping).map(narrow).collect();
    let line = FORUM_TAGS.iter().fold(line, |line, tag| line.replace(tag, ""));
    let line = line.trim_start_matches(|it| " -–—*•·◦>\u{a0}".contains(it)).trim_end();
    let unnumbered = line.trim_start_matches(|it: char| it.is_ascii_digit());
    unnumbered.strip_prefix(". ").or(unnumbered.strip_prefix(") ")).unwrap_or(line).into()
}

/// Whether the first line names the army. `rest` is the army that the other lines make.
pub fn is_title(line: &str, rest: Option<&Army>) -> bool {
    let tokens = tokens(line);
    let has = |fits: fn(Sense) -> bool| tokens.iter().any(|it| fits(it.sense));
    let words = || tokens.iter().filter(|it| it.sense == Sense::Word).map(|it| it.text(line));
    let is_counted = matches!(tokens.first(), Some(it @ Token { sense: Sense::Count(..=48, _), .. }) if is_count(it))
        || has(|it| matches!(it, Sense::Count(_, Side::Before) | Sense::Count(..=12, Side::After)))
        || has(|it| matches!(it, Sense::Cost(_, Per::Element)));
    let rest_has_general = rest.is_some_and(|army| army.elements.iter().any(|it| it.general));
    let is_the_general = has(|it| it == Sense::General) && !rest_has_general;
    if is_counted || is_the_general || Columns::from_headings(line).is_some() || is_remark(line) {
        return false;
    }
    let is_whole = rest.is_some_and(Army::is_standard);
    if !tokens.iter().any(is_troop) {
        return is_whole || words().count() != 1 || !names::is_slip(words());
    }
    // "Riders of the Mark" could be either. It is an entry only if the army is the better for it.
    !has(|it| matches!(it, Sense::Count(..=12, Side::Either) | Sense::Troop(.., Some(_))))
        && (is_whole
            || line.ends_with(':')
            || has(|it| matches!(it, Sense::Cost(12.., _)))
            || words().any(|word| TITULAR.iter().any(|it| it.eq_ignore_ascii_case(word))))
}

pub fn is_like_troops(line: &str) -> bool {
    tokens(line).iter().any(is_troop) || names::is_slip(line.split_whitespace())
}

pub fn title(line: &str) -> String {
    let words = single_spaced(bare(line));
    words.chars().take(LONGEST_TITLE).collect::<String>().trim_end().into()
}

fn bare(line: &str) -> &str {
    line.trim_matches(|it: char| it.is_whitespace() || "#*_=:,;\"".contains(it))
}

pub fn first_word(line: &str) -> String {
    let mut words = line.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.next().unwrap_or_default().to_lowercase()
}

/// "Camp followers Hordes" is an entry, but "Stronghold: the Dragon's Tower" is not.
pub fn is_remark(line: &str) -> bool {
    let (label, _) = line.split_once([':', '(', '-', '–', '\t']).unwrap_or((line, ""));
    HEADINGS.contains(&&*bare(line).to_lowercase())
        || (REMARKS.contains(&&*first_word(line)) && !tokens(label).iter().any(is_troop))
}

pub fn is_alternative(line: &str) -> bool {
    ALTERNATIVES.contains(&&*first_word(line))
}

/// "Cavalry:", with the troops on the lines below.
pub fn is_heading(line: &str) -> bool {
    line.trim_end_matches('*').ends_with(':') && !tokens(line).iter().any(is_count)
}

/// "General", with his element on the line below.
pub fn is_generals_heading(line: &str) -> bool {
    is_general(bare(line))
}

/// Parts "Orcs: 1 Hero, 4 Warband" or "Peasant horde - 8 Hordes" into its label and the rest.
pub fn label<'a, 't>(line: &'a str, tokens: &'t [Token]) -> Option<(&'a str, &'t [Token])> {
    let lead = tokens.iter().position(|it| it.sense == Sense::Lead)?;
    let (label, rest) = (&tokens[..lead], &tokens[lead + 1..]);
    let (has_troop, says_general) =
        (label.iter().any(is_troop), label.iter().any(|it| it.sense == Sense::General));
    let starts_list = match rest.first()?.sense {
        Sense::Count(_, Side::Before | Side::Either) => split::leads_to_troop(&rest[1..]),
        _ => !has_troop && tokens[lead].text(line) == ":" && split::entries(line, rest).len() > 1,
    };
    let is_entry =
        says_general || (label.iter().any(is_count) && (has_troop || is_count(&label[0])));
    (starts_list && !is_entry && !label.is_empty())
        .then(|| (&line[..tokens[lead].span.start], rest))
}

/// Finds "Total: 24" on a line of its own, or "= 24 points" after several entries. It gives the
/// tokens before that, and the points if they are what is totalled.
pub fn total<'t>(line: &str, tokens: &'t [Token]) -> Option<(&'t [Token], Option<u32>)> {
    let is_total = |it: &Token| it.text(line).eq_ignore_ascii_case("total");
    let is_bare = |it: &Token| {
        matches!(it.sense, Sense::Cost(..) | Sense::Count(12.., _) | Sense::Filler | Sense::Lead)
    };
    let after_troops = tokens.iter().rposition(is_troop).map_or(0, |at| at + 1);
    let mut sums =
        (0..tokens.len()).filter(|&at| matches!(tokens[at].sense, Sense::Cost(_, Per::Sum)));
    let is_list = || split::entries(line, tokens).len() > 1;
    let from = match (tokens[after_troops..].iter().position(is_total), sums.next(), sums.next()) {
        _ if tokens.iter().all(is_bare) => 0,
        (Some(_), ..) if after_troops == 0 => 0,
        (Some(at), ..) if is_list() => after_troops + at,
        (None, Some(at), None) if at >= after_troops && is_list() => at,
        _ => return None,
    };
    let (rest, tail) = tokens.split_at(from);
    let of_elements = tail.iter().any(|it| it.text(line).to_lowercase().starts_with("element"));
    let figure = |it: &Token| match it.sense {
        Sense::Cost(points, _) => Some(points),
        Sense::Count(points, Side::Either) if !of_elements => Some(points),
        _ => None,
    };
    Some((rest, tail.iter().rev().find_map(figure)))
}
