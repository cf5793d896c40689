//! Makes short, distinct labels from names: keys for ids, and tags for counters.

use crate::forces::Team;
use std::collections::BTreeSet;

/// Hands out keys, never the same one twice.
#[derive(Debug, Default)]
pub struct Labeller {
    keys: BTreeSet<String>,
}

impl Labeller {
    /// A name as lower-case letters, digits and hyphens: "the Mill Bridge" is `mill-bridge`.
    pub fn key(&mut self, name: &str) -> String {
        let name = name.to_lowercase().replace(['\'', '’'], "");
        let stem = words(name.strip_prefix("the ").unwrap_or(&name)).join("-");
        let stem = if stem.is_empty() { "x".into() } else { stem };
        claim(&mut self.keys, stem.clone(), |number| format!("{stem}-{number}"))
    }

    /// Gives each of one side's teams its key, and a tag that no other on that side has.
    pub(crate) fn label_side(&mut self, teams: &mut [Team]) {
        let mut tags = BTreeSet::new();
        for team in teams {
            team.key = self.key(&team.name);
            let wanted = tag(team);
            let initial: String = wanted.chars().take(1).collect();
            team.tag = claim(&mut tags, wanted, |number| match number {
                ..100 => format!("{initial}{number}"),
                _ => number.to_string(),
            });
        }
    }
}

/// Takes the first label if it is free, and otherwise the lowest-numbered other that is.
pub(crate) fn claim(
    taken: &mut BTreeSet<String>,
    first: String,
    other: impl Fn(usize) -> String,
) -> String {
    let free = std::iter::once(first).chain((2..).map(other)).find(|it| !taken.contains(it));
    let label = free.unwrap_or_default();
    taken.insert(label.clone());
    label
}

fn words(name: &str) -> Vec<&str> {
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// A team's own tag, or else one from its name:
/// "HQ" stays as it is, "Alpha" is "A", "Gun Team" is "GT", "Ney’s force" is "NF",
/// and "Squad 12" is "S12".
pub(crate) fn tag(team: &Team) -> String {
    if !team.tag.is_empty() {
        return team.tag.clone();
    }
    let initial = |word: &&str| -> String {
        let digits: String = word.chars().take_while(char::is_ascii_digit).collect();
        if digits.is_empty() { word.chars().take(1).collect() } else { digits }
    };
    let name = format!("{} ", team.name).replace("’s ", " ").replace("'s ", " ");
    let tag: String = match words(&name)[..] {
        [] => "?".into(),
        [word] if word.chars().count() <= 3 => word.into(),
        ref words => words.iter().map(initial).collect(),
    };
    tag.to_uppercase().chars().take(3).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::forces::Role;

    #[test]
    fn keys_are_distinct_and_safe_in_an_id() {
        let mut labeller = Labeller::default();
        let keys = ["the Miller's Wood", "Millers wood", "a:b <c>", "!!!", "Jäger"];
        let expected = ["millers-wood", "millers-wood-2", "a-b-c", "x", "jäger"];
        assert_eq!(keys.map(|name| labeller.key(name)), expected);
    }

    #[test]
    fn tags_are_short_and_distinct() {
        let names = ["HQ", "Alpha", "Able", "Gun Team", "Squad 12", "2nd Section", "Munro’s", "…"];
        let mut teams = names.map(|name| Team::new(name, Role::Fire));
        Labeller::default().label_side(&mut teams);
        assert_eq!(teams.map(|team| team.tag), ["HQ", "A", "A2", "GT", "S12", "2S", "M", "?"]);
    }
}
