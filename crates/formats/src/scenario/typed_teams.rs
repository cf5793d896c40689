//! Teams as a player types them: a name, and perhaps some details in brackets.
//!
//! ```text
//! Alpha
//! Gun Team (support, 2 figures)
//! HQ (command, 2 strikes, medic)
//! 1st Brigade:
//! Guards (cavalry, elite)
//! ```

use super::draft::{LONGEST_NAME, TEAM_NUMBERS, TeamNumber, usual_team};
use super::{Origin, Problem, TeamDraft, team_words};
use crate::text::{self, quote};
use foeman_engine::forces::{MOST_TEAMS, Quality, Role, Troop};
use foeman_engine::keyword::{Keyword, nearest, read_number};
use foeman_engine::rulebook::Rulebook;
use foeman_engine::words::count;

/// Writes teams as they would be typed, leaving out whatever is usual.
pub(super) fn type_out(teams: &[TeamDraft]) -> String {
    let line = |draft: &TeamDraft| {
        let team = &draft.team.value;
        let usual = usual_team("", Some(team.role), team.troop);
        let is_named_so = without_habits(&team.name) != team.name;
        let details = [
            team.troop
                .map(|troop| troop.word().into())
                .or(draft.troop.as_ref().map(|it| it.value.clone())),
            (team.role != usual_team("", None, team.troop).role).then(|| team.role.word().into()),
            (team.quality != Quality::Regular).then(|| team.quality.word().into()),
            (team.figures != usual.figures).then(|| count(team.figures.into(), "figure")),
            (team.comms != usual.comms).then(|| format!("comms {}", team.comms)),
            (team.range != usual.range).then(|| format!("range {}", team.range)),
            draft.pace.map(|pace| format!("pace {pace}")),
            (team.strikes > 0).then(|| count(team.strikes.into(), "strike")),
            (team.irregular && !is_named_so).then(|| "irregular".into()),
            (team.impetuous && !is_named_so).then(|| "impetuous".into()),
            draft.medic.then(|| "medic".into()),
            (team.medevacs > 0).then(|| count(team.medevacs.into(), "medevac")),
        ];
        let numbers = draft
            .numbers
            .iter()
            .map(|(name, tenths)| format!("{} {}", name.value, f64::from(*tenths) / 10.0));
        match details.into_iter().flatten().chain(numbers).collect::<Vec<String>>().join(", ") {
            details if details.is_empty() => team.name.clone(),
            details => format!("{} ({details})", team.name),
        }
    };
    let (mut lines, mut brigade) = (Vec::new(), None);
    for draft in teams {
        let own = draft.team.value.brigade.as_deref();
        if std::mem::replace(&mut brigade, own) != own {
            lines.push(format!("{}:", own.unwrap_or(NO_BRIGADE)));
        }
        lines.push(line(draft));
    }
    lines.join("\n")
}

/// The heading for teams that are in no brigade, and come after some that are.
const NO_BRIGADE: &str = "Others";

/// The name in a line that heads a brigade's teams.
pub(super) fn heading(entry: &str) -> Option<&str> {
    entry.strip_suffix(':').map(str::trim_end).filter(|it| !it.is_empty())
}

/// Reads a list of teams. One that has the name of a `known` team keeps what cannot be typed: its
/// tag, its starting place, its timetable and its position.
pub(super) fn read(
    typed: &str,
    origin: Origin,
    known: &[TeamDraft],
    book: Option<&Rulebook>,
    problems: &mut Vec<Problem>,
) -> Vec<TeamDraft> {
    let (mut teams, mut brigade) = (Vec::new(), None);
    let mut entries = entries(typed).take(2 * MOST_TEAMS + 2).peekable();
    // One past the limit is enough to be refused for it.
    while let Some(entry) = entries.next().filter(|_| teams.len() <= MOST_TEAMS) {
        let has_teams = entries.peek().is_some_and(|it| heading(it).is_none());
        if let Some(name) = heading(entry) {
            let named = text::name(name, LONGEST_NAME).and_then(|it| {
                has_teams
                    .then_some(it)
                    .ok_or("List its teams under it, or take off the colon.".into())
            });
            match named {
                Ok(name) => brigade = Some(name).filter(|it| !it.eq_ignore_ascii_case(NO_BRIGADE)),
                Err(mend) => problems
                    .push(origin.problem(format!("{} cannot head a brigade.", quote(entry)), mend)),
            }
            continue;
        }
        let (rest, troop, numbers) = book.map_or_else(
            || (entry.into(), None, Vec::new()),
            |it| TeamDraft::typed_by_the_book(entry, it, origin),
        );
        match listed_team(&rest, origin) {
            Ok(mut draft) => {
                (draft.troop, draft.numbers) = (troop.or(draft.troop), numbers);
                draft.team.value.brigade.clone_from(&brigade);
                if let Some(same) =
                    known.iter().find(|it| it.team.value.name == draft.team.value.name)
                {
                    draft.team.value.tag.clone_from(&same.team.value.tag);
                    (draft.at, draft.position) = (same.at.clone(), same.position.clone());
                    draft.timetable.clone_from(&same.timetable);
                }
                teams.push(draft);
            }
            Err(mend) => {
                problems.push(origin.problem(format!("{} cannot be read.", quote(entry)), mend))
            }
        }
    }
    teams
}

/// One team to a line or, when there is only one line, teams parted by commas or semicolons.
pub(super) fn entries(typed: &str) -> impl Iterator<Item = &str> {
    parted(typed, if typed.trim().contains(['\n', '\r']) { &[] } else { &[',', ';'] })
}

/// The pieces of some text between its line ends, and between any of `marks` that is outside brackets.
pub(crate) fn parted<'a>(typed: &'a str, marks: &'static [char]) -> impl Iterator<Item = &'a str> {
    let mut depth = 0_usize;
    let parts = move |letter| {
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        matches!(letter, '\n' | '\r') || (depth == 0 && marks.contains(&letter))
    };
    typed.split(parts).map(str::trim).filter(|entry| !entry.is_empty())
}

/// In a list, brackets that hold only habits stay in the name, as in "Horse (Irregular)".
pub(super) fn listed_team(entry: &str, origin: Origin) -> Result<TeamDraft, String> {
    let has_only_habits = without_habits(entry) != entry;
    let mut draft = team(entry, origin, |name, rest| has_only_habits || are_details(name, rest))?;
    if has_only_habits {
        draft.team.value.name = text::name(entry, LONGEST_NAME)?;
    }
    Ok(draft)
}

/// On a leader's line, anything like a habit marks details.
pub(super) fn leaders_team(entry: &str, origin: Origin) -> Result<TeamDraft, String> {
    let is_like = |word: &str| !is_class(word) && nearest(word, HABITS).is_some();
    let has_habit = |rest: &str| rest.split([',', ';', ')']).map(str::trim).any(is_like);
    team(entry, origin, |name, rest| has_habit(rest) || are_details(name, rest))
}

/// The words that tell on command tests.
pub(super) const HABITS: [&str; 5] = ["impetuous", "irregular", "irregulars", "irreg", "irr"];

/// A name without its closing brackets, if those hold only habits.
pub(super) fn without_habits(name: &str) -> &str {
    let is_habit = |word: &str| HABITS.contains(&&*word.trim().to_lowercase());
    match name.strip_suffix(')').and_then(|it| it.rsplit_once('(')) {
        Some((plain, inside)) if !plain.is_empty() && inside.split([',', ';']).all(is_habit) => {
            plain.trim_end()
        }
        _ => name,
    }
}

fn team(
    entry: &str,
    origin: Origin,
    are_details: impl Fn(&str, &str) -> bool,
) -> Result<TeamDraft, String> {
    let (name, details) = match entry.rsplit_once('(') {
        Some((name, rest)) if are_details(name, rest) && !team_words::only_describes(rest) => {
            let closed = rest.strip_suffix(')');
            (name, closed.ok_or("End the line with the closing bracket after the details.")?)
        }
        // Other brackets, as in "Rifles (left)", are part of the name.
        _ => (entry, ""),
    };
    let details = details.split([',', ';']).map(str::trim).filter(|detail| !detail.is_empty());
    let details: Vec<String> = details.flat_map(team_words::details_in).collect();
    let details = details.iter().map(String::as_str);
    let troop = only(details.clone().filter_map(troop), "Give it one troop type.")?;
    // "Tank" is a word for a role and a troop type too. As a type, it yields to a role beside it.
    let roles = details.clone().filter(|&it| !is_class(it)).filter_map(role);
    let role = only(roles, "Give it one role: fire, support, vehicle or command.")?;
    let qualities = details.clone().filter_map(|detail| Quality::read(detail).ok());
    let quality = only(qualities, "Give it one quality: green, regular or elite.")?;
    let mut draft = TeamDraft::new(origin.of(text::name(name, LONGEST_NAME)?), role, troop);
    draft.team.value.quality = quality.unwrap_or_default();
    for detail in details.filter(|&detail| self::role(detail).is_none() && !is_class(detail)) {
        add_detail(&mut draft, &detail.to_lowercase())?;
    }
    Ok(draft)
}

/// Other words that players use for a role.
const SYNONYMS: [(&str, Role); 8] = [
    ("tank", Role::Vehicle),
    ("apc", Role::Vehicle),
    ("afv", Role::Vehicle),
    ("truck", Role::Vehicle),
    ("car", Role::Vehicle),
    ("hq", Role::Command),
    ("commander", Role::Command),
    ("infantry", Role::Fire),
];

pub(super) fn role(detail: &str) -> Option<Role> {
    let word = detail.to_lowercase();
    let synonym = SYNONYMS.iter().find(|(synonym, _)| *synonym == word).map(|&(_, role)| role);
    synonym.or_else(|| Role::read(word.trim_end_matches(" team")).ok())
}

/// In the singular or the plural, with a space for a hyphen.
pub(crate) fn troop(detail: &str) -> Option<Troop> {
    let word = detail.trim().to_lowercase().replace(' ', "-");
    let is_it = |troop: &Troop| troop.word().trim_end_matches('s') == word.trim_end_matches('s');
    Troop::ALL.iter().copied().find(is_it)
}

/// Whether a detail is a troop type or a quality.
fn is_class(detail: &str) -> bool {
    troop(detail).is_some() || Quality::read(detail).is_ok()
}

fn only<T>(mut found: impl Iterator<Item = T>, mend: &str) -> Result<Option<T>, String> {
    let first = found.next();
    if found.next().is_some() { Err(mend.into()) } else { Ok(first) }
}

pub(super) fn detail_words() -> impl Iterator<Item = &'static str> {
    let roles = Role::ALL.iter().map(|role| role.word());
    roles.chain(TEAM_NUMBERS.iter().map(|it| it.key)).chain(["medic"])
}

/// Whether the text after an opening bracket is meant as details, even if they are misspelt.
/// A number alone is, but only in brackets that stand apart at the end: "Owls (6)".
fn are_details(before: &str, after: &str) -> bool {
    let inside = after.split(')').next().unwrap_or(after);
    let stands_apart = before.ends_with(' ') && after.ends_with(')');
    // Troop types and qualities are everyday words, so "Platoon (Green)" is only a name. They mark
    // details only when spelt right, alone between commas, and in lower case.
    let marks = |it: &str| is_class(it) && it == it.to_lowercase();
    inside.split([',', ';']).any(marks)
        || inside.split([',', ';', ' ']).any(|word| {
            let is_count = stands_apart && word.parse::<u32>().is_ok();
            is_count || role(word).is_some() || nearest(word, detail_words()).is_some()
        })
}

/// "3 figures", "figures 3", or "3" alone; "strike" alone is one strike.
fn add_detail(draft: &mut TeamDraft, detail: &str) -> Result<(), String> {
    let is_number = |word: &&str| word.starts_with(|it: char| it.is_ascii_digit() || it == '-');
    let (numbers, words): (Vec<&str>, Vec<&str>) = detail.split_whitespace().partition(is_number);
    let (word, number) = match (&words[..], &numbers[..]) {
        (["medic"], [] | ["1"]) => {
            draft.medic = true;
            return Ok(());
        }
        (["impetuous"], []) => {
            draft.team.value.impetuous = true;
            return Ok(());
        }
        ([word], []) if HABITS.contains(word) => {
            draft.team.value.irregular = true;
            return Ok(());
        }
        (&[word @ ("strike" | "medevac")], []) => (word, "1"),
        (&[word], &[number]) => (word, number),
        ([], &[number]) => ("figures", number),
        _ => ("", ""),
    };
    let is_it = |key: &str| key == word || key.strip_suffix('s') == Some(word);
    let Some(TeamNumber { key, range, set, .. }) = TEAM_NUMBERS.iter().find(|it| is_it(it.key))
    else {
        let classes =
            Troop::ALL.iter().map(|it| it.word()).chain(Quality::ALL.iter().map(|it| it.word()));
        let near = words.first().and_then(|word| nearest(word, detail_words().chain(classes)));
        return Err(match near.filter(|near| !words.contains(near)) {
            Some(near) => format!("Did you mean “{near}”?"),
            None => "Write its details like this: (command, 3 figures, comms 5, 2 strikes, medic)."
                .into(),
        });
    };
    set(draft, read_number(number, range.0, range.1).map_err(|mend| format!("For {key}: {mend}"))?);
    Ok(())
}
