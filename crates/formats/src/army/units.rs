//! A list of units from any game, and the forms in which Foeman's systems take it.

use super::guess::{self, Clues};
use super::{Account, Points, Profile};
use crate::problem::{Origin, Problem};
use crate::scenario::{LONGEST_NAME, as_written};
use crate::text::{self, quote, shortened};
use foeman_engine::army::{Army, Kind};
use foeman_engine::forces::{MOST_TEAMS, Role, Troop};
use foeman_engine::keyword::Keyword;
use foeman_engine::rulebook::Rulebook;
use foeman_engine::words::count;

pub const MOST_FIGURES: u16 = 999;
/// Builders' names for units run longer than a team's may.
pub const LONGEST_UNIT_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub name: String,
    pub points: Points,
    pub figures: u16,
    pub troop: Troop,
    pub general: bool,
    pub numbers: Profile,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Units {
    pub name: String,
    pub units: Vec<Unit>,
    /// What is unusual in the list. None of it stops the list from being used.
    pub warnings: Vec<String>,
}

/// A list as a reader finds it, before anything is guessed.
#[derive(Debug, Default)]
pub(super) struct Found {
    pub title: String,
    /// The game that it is for, if it says.
    pub game: String,
    pub units: Vec<Clues>,
    /// What it says that it comes to.
    pub total: Option<Points>,
    pub warnings: Vec<String>,
    /// What stops it from being used.
    pub problems: Vec<Problem>,
    pub account: Account,
    /// Some unit says in so many words how many figures it has.
    pub has_figures: bool,
}

impl Found {
    /// The unit's points are those of all its copies together.
    pub fn add_sharing(&mut self, unit: Clues, copies: usize) -> Result<(), Problem> {
        let (first, others) = unit.points.shared(copies);
        self.add(Clues { points: first, ..unit.clone() }, copies.min(1))?;
        self.add(Clues { points: others, ..unit }, copies.saturating_sub(1))
    }

    pub fn add(&mut self, unit: Clues, copies: usize) -> Result<(), Problem> {
        if self.units.len().saturating_add(copies) > MOST_TEAMS {
            let fault = format!("It has more than the limit of {MOST_TEAMS} units.");
            return Err(unit.origin.problem(fault, "Split it into smaller lists."));
        }
        let refuse = |mend| {
            unit.origin.problem(format!("A unit cannot be called {}.", quote(&unit.name)), mend)
        };
        let name = text::name(&unit.name, LONGEST_UNIT_NAME).map_err(refuse)?;
        self.units.extend(std::iter::repeat_n(Clues { name, ..unit }, copies));
        Ok(())
    }

    pub fn finish(self) -> Result<Units, Vec<Problem>> {
        if !self.problems.is_empty() {
            return Err(self.problems);
        } else if self.units.is_empty() {
            let mend = "Put one unit on each line, as in “2x Rifle Section (8 figures) - 90 pts”.";
            return Err(vec![Origin::File.problem("No unit was found in it.", mend)]);
        }
        let period = guess::period(&self.game, &self.units);
        let units = under_one_general(self.units.into_iter().map(|it| it.guess(period)).collect());
        let leader = units.iter().find(|it| it.general).unwrap_or(&units[0]);
        let name = Some(shortened(&self.title, LONGEST_NAME)).filter(|it| !it.is_empty());
        let name =
            name.unwrap_or_else(|| shortened(&format!("Army of {}", leader.name), LONGEST_NAME));
        let mut list = Units { name, units, warnings: self.warnings };
        if let Some(total) = self.total.filter(|&it| it != list.points()) {
            list.warnings.push(format!(
                "It says that it comes to {}, but its units add up to {}. The units are believed.",
                total.in_words(),
                list.points()
            ));
        }
        Ok(list)
    }
}

/// A list of units has one at most, which is the first that is marked.
fn under_one_general(mut units: Vec<Unit>) -> Vec<Unit> {
    units.iter_mut().filter(|it| it.general).skip(1).for_each(|it| it.general = false);
    units
}

impl Unit {
    /// As a player has corrected it. The error is a mend.
    pub fn new(name: &str, troop: Troop, figures: u16, points: &str) -> Result<Unit, String> {
        let points = if points.trim().is_empty() { "0" } else { points };
        let points = Points::read(points, ',').ok_or("Give its points as a number.")?;
        Ok(Unit {
            name: text::name(name, LONGEST_UNIT_NAME)?,
            points,
            figures,
            troop,
            general: false,
            numbers: Profile::default(),
        })
    }

    /// A general's team is a command team, which must be said unless its troop type makes it one.
    pub(crate) fn needs_the_command_role(&self) -> bool {
        self.general && self.troop.profile().role != Role::Command
    }
}

impl Units {
    /// As a player has corrected it. The error is a message.
    pub fn new(name: &str, units: Vec<Unit>) -> Result<Units, String> {
        let name = text::name(name, LONGEST_NAME)
            .map_err(|mend| format!("An army cannot be called {}. {mend}", quote(name)))?;
        if units.is_empty() {
            return Err("It has no units. Name at least one.".into());
        } else if units.len() > MOST_TEAMS {
            return Err(format!(
                "It has more than the limit of {MOST_TEAMS} units. Split it into smaller lists."
            ));
        }
        Ok(Units { name, units, warnings: Vec::new() })
    }

    pub fn points(&self) -> Points {
        self.units.iter().map(|unit| unit.points).sum()
    }

    /// "9 units, 305 points".
    pub fn size(&self) -> String {
        let units = count(self.units.len(), "unit");
        if self.points() == Points::default() {
            units
        } else {
            format!("{units}, {}", self.points().in_words())
        }
    }

    /// As typed teams, each with a name of its own.
    pub fn teams(&self) -> String {
        let line = |(unit, name): (&Unit, String)| {
            let role = if unit.needs_the_command_role() { "command, " } else { "" };
            let figures = count(unit.figures.into(), "figure");
            as_written(&format!("{name} ({}, {role}{figures})", unit.troop.word()))
        };
        let lines: Vec<String> = self.units.iter().zip(self.team_names()).map(line).collect();
        match &lines[..] {
            // A line by itself is parted at its commas.
            [only] => only.rsplit_once('(').map_or(only.clone(), |(name, rest)| {
                format!("{}({rest}", name.replace([',', ';', '(', ')'], ""))
            }),
            _ => lines.join("\n"),
        }
    }

    /// Each line of [`Units::teams`] whose unit brings numbers that a rulebook can use, and the same with those added.
    pub(crate) fn teams_by(&self, book: &Rulebook) -> Vec<(String, String)> {
        let numbered = |(line, unit): (&str, &Unit)| {
            let numbers = Some(unit.numbers.by(book, unit.figures)).filter(|it| !it.is_empty())?;
            Some((line.into(), format!("{}, {})", line.strip_suffix(')')?, numbers.join(", "))))
        };
        self.teams().lines().zip(&self.units).filter_map(numbered).collect()
    }

    /// Each unit's name, short enough for a team, and numbered if another would have the same.
    pub fn team_names(&self) -> Vec<String> {
        let plain = |name: &str| name.to_lowercase().trim_start_matches("the ").to_owned();
        let short: Vec<String> =
            self.units.iter().map(|it| shortened(&it.name, LONGEST_NAME - 4)).collect();
        let keys: Vec<String> = short.iter().map(|it| plain(it)).collect();
        let mut taken: std::collections::BTreeSet<String> = keys.iter().cloned().collect();
        let own =
            |(name, key): (&String, &String)| match keys.iter().filter(|it| *it == key).count() {
                1 => name.clone(),
                _ => text::free_name(format!("{name} 1"), &format!("{name} "), |it| {
                    taken.insert(plain(it))
                }),
            };
        short.iter().zip(&keys).map(own).collect()
    }

    /// As a typed HOTT list, with one element for each unit.
    pub fn elements(&self) -> String {
        let line = |unit: &Unit| {
            let name = unit.name.replace(['(', ')', '[', ']', '{', '}', ','], "");
            let general = if unit.general { " General" } else { "" };
            format!("1 x {}{general} ({})", kind(unit.troop).facts().name, shortened(&name, 30))
        };
        let elements = self.units.iter().map(line).collect::<Vec<_>>().join("\n");
        // A name such as "3 Knights of the Vale" would be read as troops, and one such as "1815" not at all.
        let titled = |title: &str| format!("{title}\n{elements}");
        let is_read_back =
            |list: &String| Army::typed(list).is_ok_and(|it| it.elements.len() == self.units.len());
        [titled(&self.name), titled(&format!("Army: {}", self.name))]
            .into_iter()
            .find(is_read_back)
            .unwrap_or(elements)
    }

    /// A unit for each element.
    pub fn of_elements(army: &Army) -> Units {
        let unit = |it: &foeman_engine::army::Element| Unit {
            name: it.name.clone(),
            points: Points::whole(it.points.into()),
            figures: it.figures.clamp(1, MOST_FIGURES),
            troop: troop(it.kind),
            general: it.general,
            numbers: Profile::default(),
        };
        Units {
            name: army.name(),
            units: under_one_general(army.elements.iter().map(unit).collect()),
            warnings: Vec::new(),
        }
    }
}

/// The HOTT type that fights most like it.
fn kind(troop: Troop) -> Kind {
    use Troop::*;
    match troop {
        Rifles | Snipers | Musketeers | Skirmishers | Breechloaders | Shooters => Kind::Shooters,
        MachineGun | AntiTank | Cannon | Gatling => Kind::Artillery,
        Headquarters | Blades => Kind::Blades,
        Carrier | Camelry | Riders | General => Kind::Riders,
        Tank | Behemoth => Kind::Behemoth,
        Cavalry | Knights => Kind::Knights,
        Warriors | Warband => Kind::Warband,
        Spears => Kind::Spears,
        Hordes | BaggageTrain => Kind::Hordes,
        Beasts => Kind::Beasts,
        Flyers => Kind::Flyers,
        Hero => Kind::Hero,
        Magician => Kind::Magician,
    }
}

/// The quick rules' type that fights most like it.
pub(super) fn troop(kind: Kind) -> Troop {
    use Kind::*;
    match kind {
        Hordes | Hd => Troop::Hordes,
        Lurkers | Sneakers | Ps => Troop::Skirmishers,
        Blades | Bd | Cleric => Troop::Blades,
        Spears | Sp | Pk => Troop::Spears,
        Shooters | Bw | WWg => Troop::Shooters,
        Warband | Wb | Ax => Troop::Warband,
        Artillery | Art => Troop::Cannon,
        Magician => Troop::Magician,
        Knights | Kn | HCh | SCh => Troop::Knights,
        Riders | Cv | LH | Cm | LCh => Troop::Riders,
        Beasts => Troop::Beasts,
        Hero | Paladin | AerialHero => Troop::Hero,
        Behemoth | El | God | Dragon => Troop::Behemoth,
        Flyers | Airboat => Troop::Flyers,
    }
}
