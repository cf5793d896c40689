//! Spells out typed teams whose names say how many there are of them, or what they are.
//!
//! This is done before they are read, so that a report's code, which holds them spelt out, always means the same.

use super::draft::usual_team;
use super::typed_teams::{self, entries, listed_team};
use super::{Origin, Problem, TeamDraft, team_words};
use crate::army::{MOST_FIGURES, figures_in};
use crate::library::Library;
use foeman_engine::forces::{MOST_TEAMS, Team};
use foeman_engine::rulebook::Rulebook;
use serde_json::{Value, json};

/// A team after this is one team, and nothing is read into its name.
const AS_WRITTEN: &str = "1x ";

/// Writes teams as they would be typed, leaving out whatever is usual.
pub fn type_out(teams: &[TeamDraft]) -> String {
    typed_teams::type_out(teams).lines().map(as_written).collect::<Vec<_>>().join("\n")
}

impl TeamDraft {
    /// Typed teams as a file's entries, which leave out whatever is usual. The errors are messages.
    pub(crate) fn entries_of(
        typed: &str,
        book: Option<&Rulebook>,
    ) -> Result<Vec<Value>, Vec<String>> {
        let mut problems = Vec::new();
        let teams = typed_teams::read(
            &spelt_out(typed, book.is_none()),
            Origin::File,
            &[],
            book,
            &mut problems,
        );
        if !problems.is_empty() {
            return Err(problems.iter().map(|it| format!("{} {}", it.fault, it.mend)).collect());
        }
        Ok(teams.iter().map(TeamDraft::entry).collect())
    }

    /// The same for a battle that is made to order. Each has the numbers that the library's lists give it, and
    /// names one of the rulebook's own troop types.
    pub(crate) fn entries_by_the_book(
        library: &Library,
        typed: &str,
        book: Option<&Rulebook>,
        origin: Origin,
    ) -> Result<Vec<Value>, Vec<Problem>> {
        let numbered = book.map(|book| library.with_their_numbers(typed, book));
        let typed = spelt_out(numbered.as_deref().unwrap_or(typed), book.is_none());
        let mut problems = Vec::new();
        let teams = typed_teams::read(&typed, origin, &[], book, &mut problems);
        let entry = |mut team: TeamDraft| {
            team.team.value.brigade = None;
            team.settle_troop(book).map_err(|fault| problems.push(fault)).ok()?;
            Some(team.entry())
        };
        let entries = teams.into_iter().filter_map(entry).collect();
        if problems.is_empty() { Ok(entries) } else { Err(problems) }
    }

    pub(super) fn entry(&self) -> Value {
        let keys = |team: &Team| {
            json!({
                "quality": team.quality, "figures": team.figures, "comms": team.comms, "range": team.range,
                "strikes": team.strikes, "medevacs": team.medevacs, "irregular": team.irregular, "impetuous": team.impetuous,
            })
        };
        let team = &self.team.value;
        let (mut entry, usual) = (keys(team), keys(&usual_team("", Some(team.role), team.troop)));
        let role = (team.role != usual_team("", None, team.troop).role).then_some(team.role);
        let number = |tenths: i16| {
            if tenths % 10 == 0 { json!(tenths / 10) } else { json!(f64::from(tenths) / 10.0) }
        };
        let numbers: serde_json::Map<_, _> =
            self.numbers.iter().map(|(name, it)| (name.value.clone(), number(*it))).collect();
        let others = json!({ "name": team.name, "brigade": team.brigade, "troop": self.troop.as_ref().map(|it| &it.value), "numbers": Some(numbers).filter(|it| !it.is_empty()), "role": role, "pace": self.pace, "medic": self.medic.then_some(true) });
        if let Some((entry, others)) = entry.as_object_mut().zip(others.as_object()) {
            entry.extend(others.clone());
            entry.retain(|key, value| *value != usual[key]);
        }
        entry
    }
}

/// A team's line, marked if its name could be taken for shorthand.
pub(crate) fn as_written(line: &str) -> String {
    if teams_of(line, true).eq([line]) { line.into() } else { format!("{AS_WRITTEN}{line}") }
}

pub(super) fn spelt_out(typed: &str, guesses: bool) -> String {
    // One team past the limit, each under a heading, is enough to be refused for it.
    entries(typed)
        .flat_map(|it| teams_of(it, guesses))
        .take(2 * MOST_TEAMS + 2)
        .collect::<Vec<_>>()
        .join("\n")
}

/// "2x Rifles (8 men)" is Rifles 1 and Rifles 2. If it `guesses`, each gains the details that its name speaks of.
fn teams_of(entry: &str, guesses: bool) -> impl Iterator<Item = String> {
    let counted = entry.split_once(['x', 'X', '×']).filter(|it| it.1.starts_with(' '));
    let counted = counted
        .and_then(|it| Some((it.0.trim().parse::<u16>().ok().filter(|&it| it > 0)?, it.1.trim())));
    let (count, rest) = counted.unwrap_or((1, entry));
    let (name, details) = rest.split_at(rest.find(" (").unwrap_or(rest.len()));
    let is_a_heading = typed_teams::heading(entry).is_some();
    (1..=if is_a_heading { 1 } else { count }).map(move |number| match counted {
        _ if is_a_heading => entry.into(),
        Some((1, _)) => rest.into(),
        Some(_) if !guesses => format!("{name} {number}{details}"),
        Some(_) => with_details_from_its_name(&format!("{name} {number}{details}")),
        None if !guesses => rest.into(),
        None => with_details_from_its_name(rest),
    })
}

/// "Mortar - 2 men" and "Greys (heavy cavalry)" keep those names, and gain the details that they speak of.
fn with_details_from_its_name(entry: &str) -> String {
    let Ok(draft) = listed_team(entry, Origin::File) else { return entry.into() };
    let (name, details) = (&*draft.team.value.name, entry.rsplit_once('(').map_or("", |it| it.1));
    let has_details = name != foeman_engine::words::single_spaced(entry);
    let has_figures = has_details && details.contains(|it: char| it.is_ascii_digit());
    let figures =
        figures_in(name).filter(|it| !has_figures && (1..=MOST_FIGURES.into()).contains(it));
    let description =
        details.strip_suffix(')').filter(|it| !has_details && *it == it.to_lowercase());
    let kind = description.and_then(team_words::described).unwrap_or_default();
    match kind
        .into_iter()
        .chain(figures.map(|it| format!("{it} figures")))
        .collect::<Vec<_>>()
        .join(", ")
    {
        more if more.is_empty() => entry.into(),
        more if has_details => format!("{}, {more})", entry.trim_end_matches(')')),
        more => format!("{entry} ({more})"),
    }
}
