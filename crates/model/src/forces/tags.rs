//! Gives each team its key, and the short tag that is drawn on its counter.

use super::Team;
use foeman_base::labeller::{Labeller, claim, words};
use std::collections::BTreeSet;

const LONGEST_TAG: usize = 3;

/// Gives each of one side's teams its key, and a tag that no other on that side has.
pub(crate) fn label_side(labeller: &mut Labeller, teams: &mut [Team]) {
    let mut tags = BTreeSet::new();
    // No team loses its own tag to another's second choice.
    let is_first: Vec<bool> = teams.iter().map(|team| tags.insert(tag(team))).collect();
    for (team, is_first) in teams.iter_mut().zip(is_first) {
        team.key = labeller.key(&team.name);
        let wanted = tag(team);
        team.tag = if is_first { wanted } else { second_choice(&team.name, &wanted, &mut tags) };
    }
}

/// Another tag from the team's own name. A number in a tag is always one from the name, unless
/// every letter has been tried.
fn second_choice(name: &str, wanted: &str, taken: &mut BTreeSet<String>) -> String {
    let initial: String = wanted.chars().filter(|it| it.is_alphabetic()).take(1).collect();
    let number: String = wanted.chars().filter(char::is_ascii_digit).collect();
    let name = name.to_lowercase();
    let from_the_initial =
        words(&name).into_iter().skip_while(|it| !it.starts_with(&initial.to_lowercase()));
    let letters = from_the_initial.flat_map(str::chars).filter(|it| it.is_alphabetic()).skip(1);
    let tags = letters.chain('a'..='z').map(|letter| match number.len() {
        0 | 1 => format!("{initial}{letter}{number}"),
        2 => format!("{}{number}", letter.to_uppercase()),
        _ => wanted.into(),
    });
    let free = tags.into_iter().find(|it| !taken.contains(it)).unwrap_or(wanted.into());
    claim(
        taken,
        free,
        |number| if number < 100 { format!("{initial}{number}") } else { number.to_string() },
    )
}

/// A team's own tag, or else one from its name:
/// "HQ" stays as it is, "Alpha" is "A", "Gun Team" is "GT", "Ney’s force" is "NF",
/// and "Rifle Squad 12" is "R12", since a number is never cut short.
pub(crate) fn tag(team: &Team) -> String {
    if !team.tag.is_empty() {
        return team.tag.clone();
    }
    let initial = |word: &&str| -> String {
        let digits: String = word.chars().take_while(char::is_ascii_digit).collect();
        if digits.is_empty() { word.chars().take(1).collect() } else { digits }
    };
    let name = format!("{} ", team.name).replace("’s ", " ").replace("'s ", " ");
    let mut parts: Vec<String> = match words(&name)[..] {
        [] => vec!["?".into()],
        [word] if word.chars().count() <= LONGEST_TAG => vec![word.into()],
        ref words => words.iter().map(initial).collect(),
    };
    let is_a_number = |part: &String| part.starts_with(|it: char| it.is_ascii_digit());
    while parts.len() > 1 && parts.concat().chars().count() > LONGEST_TAG {
        let too_long = parts.iter().position(|it| it.len() > LONGEST_TAG);
        let spare = too_long.or(parts.iter().rposition(|it| !is_a_number(it)));
        parts.remove(spare.unwrap_or(0));
    }
    parts.concat().to_uppercase().chars().take(LONGEST_TAG).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::forces::Role;

    #[test]
    fn tags_are_short_and_distinct() {
        let names = ["HQ", "Alpha", "Able", "Gun Team", "Squad 12", "2nd Section", "Munro’s", "…"];
        assert_eq!(tag(&Team::new("Old Guard of 1815", Role::Fire)), "OGO");
        let mut teams = names.map(|name| Team::new(name, Role::Fire));
        label_side(&mut Labeller::default(), &mut teams);
        assert_eq!(teams.map(|team| team.tag), ["HQ", "A", "Ab", "GT", "S12", "2S", "M", "?"]);
    }

    #[test]
    fn a_tags_number_is_its_teams() {
        let squads = (1..=120).flat_map(|it| ["Rifle Squad", "Recon Squad"].map(|kind| (kind, it)));
        let mut teams: Vec<_> = squads
            .filter(|it| it.0 == "Rifle Squad" || it.1 < 100)
            .map(|(kind, it)| Team::new(&format!("{kind} {it}"), Role::Fire))
            .collect();
        label_side(&mut Labeller::default(), &mut teams);
        let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
        for team in &teams {
            assert_eq!(digits(&team.tag), digits(&team.name), "{} is {}", team.name, team.tag);
        }
        assert_eq!(
            [0, 1, 18, 19, 20].map(|it| &*teams[it].tag),
            ["RS1", "Re1", "R10", "E10", "R11"]
        );
    }
}
