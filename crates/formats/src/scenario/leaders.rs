//! A scenario's leaders as they are written: in a file, or typed one to a line.
//!
//! ```text
//! Labienus
//! Caesar (above average): Tenth Legion + Seventh Legion, Gauls (irregular, impetuous)
//! ```

use super::draft::{LONGEST_NAME, NAME};
use super::leader_shorthand::without_a_command;
use super::typed_teams::{self, parted};
use super::{Origin, Placed, Problem, TeamDraft};
use crate::reader::shapes::{Number, Parsed, Row, Text, Word};
use crate::reader::{Kind, Section};
use crate::text::{self, quote};
use foeman_engine::battle::TurnOrder;
use foeman_engine::forces::{MOST_TEAMS, PerSide};
use foeman_engine::keyword::nearest;
use foeman_engine::keywords;
use foeman_engine::leaders::{COMMAND_RATINGS, INITIATIVES, MOST_LEADERS, Rating, Tables};
use foeman_engine::words::rating_name;
use std::ops::RangeInclusive;

keywords! {
    /// L1: what a leader is who has been given no rating.
    #[derive(Default)]
    pub enum Ratings {
        /// As the library has him, or else by the dice.
        #[default]
        Kept = "kept",
        Dice = "dice",
        Average = "average",
    }
}

#[derive(Clone, Debug, Default)]
pub struct Leaders {
    pub turns: TurnOrder,
    pub tests: bool,
    pub ratings: Ratings,
    pub tables: Tables,
    pub sides: PerSide<Placed<Vec<LeaderDraft>>>,
    /// The library's leaders.
    pub(super) kept: Vec<(String, Rating)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeaderDraft {
    pub name: Placed<String>,
    pub rating: Option<Rating>,
    /// Each is one team, or the teams of a group.
    pub(super) bodies: Vec<Vec<TeamDraft>>,
}

impl Leaders {
    /// Whether the battle is fought command by command. If not, its leaders are left out.
    pub fn are_used(&self) -> bool {
        self.tests || self.turns == TurnOrder::Rota
    }

    /// The section `[leaders]`.
    #[rustfmt::skip]
    pub(super) fn read(&mut self, mut section: Section) {
        let tables = &mut self.tables;
        section.key(1, "ratings", "L1: a leader with no rating is").fill(&mut self.ratings, Word);
        section.key(4, "rota-die", "L2: the rota’s die").shown_by("rota leader=average", "Turns that an average leader waits").fill(&mut tables.die, Word);
        section.key(2, "average-from", "L1: average on this or more").shown_by("leader", "Any leader").fill(&mut tables.average_from, Number(0, 10));
        section.key(3, "above-average-from", "L1: above average on this or more").shown_by("leader", "Any leader").fill(&mut tables.above_average_from, Number(0, 10));
        section.key(5, "command", "L2: added to the wait").shown_by("rota leader=*", "Turns that he waits").fill(&mut tables.command, by_rating(COMMAND_RATINGS));
        section.key(6, "initiative", "L7: initiative").shown_by("moves leader=*", "One body’s moves").fill(&mut tables.initiative, by_rating(INITIATIVES));
    }
}

fn by_rating(range: RangeInclusive<i8>) -> Row<Number<i8>, 4> {
    let mend = "List four numbers: for above average, average, poor and leaderless.";
    let labels = &["Above average", "Average", "Poor", "Leaderless"];
    Row(Number(*range.start(), *range.end()), labels, mend)
}

/// An entry of a side's `leader` list in a file.
#[rustfmt::skip]
pub(super) fn listed(mut entry: Section) -> Option<LeaderDraft> {
    let name = entry.key(1, "name", "Name").needed("\"Ney\"").placed(NAME);
    let rating = entry.key(2, "rating", "Rating").get(Parsed(Kind::Word(|| vec!["above average", "average", "poor"]), rating, None));
    let bodies = entry.key(3, "bodies", "His bodies, one to a line, with + between the teams of a group").items(&Text(2000), MOST_TEAMS);
    let bodies = bodies.unwrap_or_default().into_iter().filter_map(|it| it.parsed(|typed| body(typed, it.origin())));
    Some(LeaderDraft { bodies: bodies.collect(), name: name?, rating })
}

/// One leader to a line. On a single line they are parted by semicolons or, if commas have no
/// other use in it, by those.
pub(super) fn typed(typed: &str, origin: Origin, problems: &mut Vec<Problem>) -> Vec<LeaderDraft> {
    let needs_commas =
        typed.contains([':', ';']) || parted(typed, &[',']).skip(1).any(|it| rating(it).is_ok());
    let parts: &'static [char] = match (typed.trim().contains(['\n', '\r']), needs_commas) {
        (true, _) => &[],
        (false, true) => &[';'],
        (false, false) => &[','],
    };
    let lines: Vec<&str> = parted(typed, parts).take(MOST_LEADERS + 1).collect();
    if lines.len() > MOST_LEADERS {
        let fault = format!("It has more than the limit of {MOST_LEADERS} leaders.");
        problems.push(origin.problem(fault, "Take some out."));
        return Vec::new();
    }
    let read = |line: &str| {
        let unread = |mend| origin.problem(format!("{} cannot be read.", quote(line)), mend);
        LeaderDraft::typed(line, origin).map_err(|mend| problems.push(unread(mend))).ok()
    };
    lines.into_iter().filter_map(read).collect()
}

impl LeaderDraft {
    /// One leader's line. The error is a mend.
    pub fn typed(line: &str, origin: Origin) -> Result<LeaderDraft, String> {
        let (head, bodies) = line.split_once(':').unwrap_or((line, ""));
        let (name, rating) = name_and_rating(without_bullet(head.trim()))?;
        let bodies = parted(bodies, &[',', ';']).take(MOST_TEAMS + 1).map(|it| body(it, origin));
        Ok(LeaderDraft {
            name: origin.of(text::name(name, LONGEST_NAME)?),
            rating,
            bodies: bodies.collect::<Result<_, _>>()?,
        })
    }

    /// As he would be typed.
    pub fn type_out(&self) -> String {
        let body = |teams: &Vec<TeamDraft>| typed_teams::type_out(teams).replace('\n', " + ");
        let bodies: Vec<String> = self.bodies.iter().map(body).collect();
        let head = rated(&self.name.value, self.rating);
        let line = if bodies.is_empty() { head } else { format!("{head}: {}", bodies.join(", ")) };
        // The comma shows that in "Reserve: Alpha," the second is a team.
        if without_a_command(&line) == line { line } else { line + "," }
    }
}

/// "Ney (poor)".
pub fn rated(name: &str, rating: Option<Rating>) -> String {
    rating.map_or(name.into(), |rating| format!("{name} ({})", rating_name(rating)))
}

/// A pasted list may have a bullet or a number before each name.
pub(super) fn without_bullet(line: &str) -> &str {
    let numbered = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = match numbered.len() < line.len() {
        true => numbered.strip_prefix(['.', ')']),
        false => line.strip_prefix(['-', '*', '•', '–']),
    };
    rest.filter(|rest| rest.starts_with(char::is_whitespace)).unwrap_or(line)
}

/// Brackets that hold nothing like a rating, as in "Scipio (the Younger)", are part of the name.
fn name_and_rating(head: &str) -> Result<(&str, Option<Rating>), String> {
    let bracket =
        head.rsplit_once('(').map(|(name, rest)| (name, rest.trim_end_matches(')').trim()));
    let dashed = [" - ", " – ", " — "].into_iter().find_map(|dash| head.rsplit_once(dash));
    let after = || dashed.or(head.rsplit_once([',', '\t'])).map(|(name, rest)| (name, rest.trim()));
    let Some((name, word)) = bracket.or_else(after) else { return Ok((head, None)) };
    let is_number = word.replace('−', "-").parse::<i8>().is_ok();
    let is_slip = nearest(&word.replace(' ', "-"), RATING_WORDS.map(|it| it.0)).is_some();
    // "Ney, poor, Soult, good" would otherwise be one leader, and "Ney (good, slow)" unrated.
    let mut others = name.split(',').skip(1).chain(word.split(',').filter(|_| word.contains(',')));
    if others.any(|it| rating(it).is_ok()) {
        return Err("Give each leader his own line, with only his rating in brackets.".into());
    }
    match rating(word) {
        Ok(rating) => Ok((name, Some(rating))),
        Err(mend) if is_number || is_slip => Err(mend),
        Err(_) => Ok((head, None)),
    }
}

const RATING_WORDS: [(&str, Option<Rating>); 10] = [
    ("above-average", Some(Rating::AboveAverage)),
    ("good", Some(Rating::AboveAverage)),
    ("average", Some(Rating::Average)),
    ("poor", Some(Rating::Poor)),
    ("below-average", Some(Rating::Poor)),
    // These are meant as ratings, and would be misread as part of a name.
    ("leaderless", None),
    ("bad", None),
    ("excellent", None),
    ("brilliant", None),
    ("inert", None),
];

/// The error is a mend.
pub fn rating(word: &str) -> Result<Rating, String> {
    let word = word.split_whitespace().collect::<Vec<_>>().join("-");
    let found = RATING_WORDS.iter().find(|it| it.0.eq_ignore_ascii_case(&word));
    let mend = || {
        let words = Rating::LEADERS.map(rating_name);
        format!("Rate him {}, {} or {}.", words[0], words[1], words[2])
    };
    found.and_then(|it| it.1).ok_or_else(mend)
}

/// A team, or several with a plus sign between them.
fn body(typed: &str, origin: Origin) -> Result<Vec<TeamDraft>, String> {
    let teams =
        parted(typed, &['+']).take(MOST_TEAMS + 1).map(|it| typed_teams::leaders_team(it, origin));
    let teams: Vec<TeamDraft> = teams.collect::<Result<_, _>>()?;
    if teams.is_empty() { Err("Name a team.".into()) } else { Ok(teams) }
}
