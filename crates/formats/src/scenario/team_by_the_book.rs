//! One team by a rulebook: which of its troop types the team is, and the numbers that it has of its own.

use super::by_the_book::Numbers;
use super::draft::usual_team;
use super::{LONGEST_NAME, Origin, Placed, Problem, TeamDraft};
use crate::text::{self, quote};
use foeman_engine::battle::Own;
use foeman_engine::forces::{Role, Team, Troop};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::rulebook::method::MOST_DICE;
use foeman_engine::rulebook::{Length, MOST_HITS, Rulebook};

impl TeamDraft {
    /// When another rulebook takes the place of the one that it was written for, it loses its numbers, and
    /// gains the quick rules' type that is most like its own, as a hint.
    pub(super) fn leave(&mut self, old: &Rulebook) {
        self.numbers.clear();
        let Some(was) = self.troop.as_ref().and_then(|it| old.troop(&it.value)) else { return };
        let (was, team) = (&old.troops[was], &mut self.team.value);
        let is_fast = old.slowest_ordinary_move().is_some_and(|it| was.moves.0 > it.0 + it.0 / 2);
        let like = match (was.role, was.range.0 > 0, old.formed) {
            (Role::Vehicle, ..) => Troop::Tank,
            (Role::Command, ..) => Troop::Headquarters,
            (Role::Support, _, false) => Troop::MachineGun,
            (Role::Support, _, true) => Troop::Cannon,
            _ if is_fast => Troop::Cavalry,
            (_, false, _) => Troop::Blades,
            (_, true, true) => Troop::Musketeers,
            (_, true, false) => Troop::Rifles,
        };
        if team.troop.is_none() {
            let role = Some(team.role).filter(|&it| it != Role::Fire);
            *team = Team {
                tag: team.tag.clone(),
                quality: team.quality,
                ..usual_team(&team.name, role, Some(like))
            };
        }
    }

    /// Its troop type's index, and whether that is only a guess. A type of the quick rules' is a hint, unless
    /// the file that gives it `is_strict`, as one that names the rulebook too is.
    pub(super) fn troop_in(
        &self,
        book: &Rulebook,
        is_strict: bool,
    ) -> Result<(usize, bool), Problem> {
        let team = &self.team.value;
        let is_a_hint = |it: &Placed<String>| {
            team.troop.is_some() && !(is_strict && matches!(it.origin, Origin::Line(_)))
        };
        match self.troop.as_ref().map(|it| (it, book.troop(&it.value))) {
            Some((_, Some(troop))) => Ok((troop, false)),
            Some((named, None)) if !is_a_hint(named) => {
                Err(unknown_troop(named, book.troops.iter().map(|it| &*it.name)))
            }
            _ => Ok(book
                .troop_in_name(&team.name)
                .map_or_else(|| (book.most_like(team), true), |troop| (troop, false))),
        }
    }

    /// Gives it the rulebook's troop type that it would be taken for, and drops what only the quick rules go by.
    pub(super) fn settle_troop(&mut self, book: Option<&Rulebook>) -> Result<(), Problem> {
        let Some(book) = book else { return without_a_rulebook(self).map_or(Ok(()), Err) };
        let troop = &book.troops[self.troop_in(book, false)?.0];
        let Placed { value: team, origin } = &mut self.team;
        // A file's entry leaves out a role that is usual for its type, which the rulebook then gives.
        let role = Some(team.role).filter(|&it| it != Role::Fire && it != troop.role);
        let Team { figures, range, comms, role, .. } = usual_team("", role, None);
        *team = Team { troop: None, figures, range, comms, role, ..team.clone() };
        self.troop = Some(origin.of(troop.name.clone()));
        self.own_numbers(book).map(drop)
    }

    pub(super) fn own_numbers(&self, book: &Rulebook) -> Result<Own, Problem> {
        let mut own = Own::default();
        for (Placed { value: name, origin }, tenths) in &self.numbers {
            let fault = |mend: String| {
                origin.problem(
                    format!("{} cannot have that “{name}”.", quote(&self.team.value.name)),
                    mend,
                )
            };
            let whole = |least: i16, most: i16| {
                let number =
                    Some(tenths / 10).filter(|it| tenths % 10 == 0 && (least..=most).contains(it));
                number.ok_or_else(|| fault(format!("Use a whole number from {least} to {most}.")))
            };
            let length = || {
                u16::try_from(*tenths)
                    .map(Length)
                    .map_err(|_| fault("Use a distance of 0 or more.".into()))
            };
            match (
                &*name.to_lowercase(),
                book.values.iter().position(|it| it.eq_ignore_ascii_case(name)),
            ) {
                (_, Some(index)) => {
                    own.values[index] = Some(whole(
                        -99,
                        if book.counts_dice_by(index) { MOST_DICE.into() } else { 99 },
                    )? as i8)
                }
                ("move", _) => own.moves = Some(length()?),
                ("range", _) => own.range = Some(length()?),
                ("hits", _) => own.hits = Some(whole(1, MOST_HITS.into())? as u8),
                _ => {
                    return Err(fault(suggest(name, book.numbers())));
                }
            }
        }
        Ok(own)
    }

    /// Takes the troop type and the numbers out of a typed team's last brackets, and gives what is left
    /// of its line: "Guards (heavy foot, elite, move 8)" leaves "Guards (elite)".
    pub(super) fn typed_by_the_book(
        entry: &str,
        book: &Rulebook,
        origin: Origin,
    ) -> (String, Option<Placed<String>>, Numbers) {
        let Some((name, details)) = entry.strip_suffix(')').and_then(|it| it.rsplit_once('('))
        else {
            return (entry.into(), None, Numbers::new());
        };
        let (mut troop, mut numbers, mut others) = (None, Numbers::new(), Vec::new());
        for detail in details.split([',', ';']).map(str::trim).filter(|it| !it.is_empty()) {
            let is_known = |key: &str| book.numbers().any(|it| it == key);
            let number = |(key, number): (&str, &str)| {
                let key =
                    Some(key.trim().to_lowercase().replace(' ', "-")).filter(|it| is_known(it))?;
                let number: f64 = number
                    .trim()
                    .trim_end_matches(['+', '"', '”'])
                    .replace('−', "-")
                    .parse()
                    .ok()?;
                Some((origin.of(key), (number * 10.0).round() as i16))
            };
            let typed = detail
                .rsplit_once(' ')
                .and_then(number)
                .or_else(|| detail.split_once(' ').and_then(|(first, rest)| number((rest, first))));
            match typed {
                Some(number) => numbers.push(number),
                None if troop.is_none() && book.troop(detail).is_some() => {
                    troop = text::name(detail, LONGEST_NAME).ok().map(|it| origin.of(it));
                    others.extend(Troop::read(detail).is_ok().then_some(detail));
                }
                None => others.push(detail),
            }
        }
        let rest = match others.is_empty() {
            _ if troop.is_none() && numbers.is_empty() => entry.into(),
            true => name.trim_end().into(),
            false => format!("{name}({})", others.join(", ")),
        };
        (rest, troop, numbers)
    }
}

/// The fault in a team that has what only a rulebook can give it.
pub(super) fn without_a_rulebook(draft: &TeamDraft) -> Option<Problem> {
    let unknown = draft.troop.as_ref().filter(|_| draft.team.value.troop.is_none());
    let numbered = draft.numbers.first().map(|(name, _)| {
        name.origin.problem(
            "These numbers are for a rulebook, and there is none.",
            "Name a rulebook, or take them out.",
        )
    });
    unknown.map(|it| unknown_troop(it, Troop::ALL.iter().map(|it| it.word()))).or(numbered)
}

fn unknown_troop<'a>(named: &Placed<String>, known: impl Iterator<Item = &'a str>) -> Problem {
    let fault = format!("cannot be {}.", quote(&named.value));
    let mend = suggest(&named.value, known);
    named.origin.problem(format!("“troop” {fault}"), &mend).labelled("Troop type", &fault, &mend)
}
