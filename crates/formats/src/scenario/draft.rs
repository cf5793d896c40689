//! A scenario as it was written, before it has been checked.

use super::by_the_book::{Chosen, Numbers};
use super::goals::GoalDraft;
use super::timetable::TimetableDraft;
use super::{Hidden, Initiative, Leaders, Placed, Problem, SetUp};
use crate::reader::shapes::{Number, Parsed, Text};
use crate::reader::{Keys, Kind};
use crate::text;
use foeman_engine::battle::{
    Commander, ForceChoice, ORACLE_YES_ON, SPOTTING, Stance, Venue, quick,
};
use foeman_engine::envelopment::{Position, Tables};
use foeman_engine::forces::{PerSide, Role, Side, Team, Troop};
use foeman_engine::ground::{Drawing, Mat, Point, Sector};
use foeman_engine::keyword::Keyword;
use foeman_engine::keywords;
use foeman_engine::marshal::Character;
use foeman_engine::procedure::HouseRules;
use foeman_engine::setup::{Dice, Measure};
use foeman_engine::umpire::Umpire;

/// The most characters in the name of a team or a place.
pub(crate) const LONGEST_NAME: usize = 60;
pub(crate) const NAME: Text = Text(LONGEST_NAME);
pub(super) const PLACE_NAME: Parsed<String> =
    Parsed(Kind::Place, |it| text::name(it, LONGEST_NAME), None);
pub(super) const MOST_ROUNDS: u16 = 999;

/// An unchecked scenario, with the faults found in reading it. [`Draft::check`] is the only way
/// from here to a scenario that can be played.
#[derive(Clone, Debug)]
pub struct Draft {
    pub title: String,
    /// One line, for a list of scenarios.
    pub summary: String,
    pub briefing: String,
    /// For a player who takes the enemy's side.
    pub(super) enemy_briefing: String,
    /// Which side of the scenario, as it was written, is the player's.
    pub side: Side,
    pub objective: Option<Placed<String>>,
    pub(super) goals: Vec<GoalDraft>,
    pub(super) otherwise: Option<Side>,
    pub(super) secret_timetables: PerSide<bool>,
    pub rounds: Option<u16>,
    /// With none, the side that the file calls the player is first if the sides take turns, and the other turn orders throw for it.
    pub first: Option<First>,
    pub as_printed: bool,
    pub fog: Placed<bool>,
    pub ground: Placed<GroundChoice>,
    pub no_vehicles: Placed<Vec<Sector>>,
    pub player: Placed<Vec<TeamDraft>>,
    pub enemy: Placed<Vec<TeamDraft>>,
    pub spares: Placed<Vec<TeamDraft>>,
    pub force: Placed<ForceChoice>,
    pub extra: Placed<u16>,
    pub stance: Placed<Stance>,
    pub(super) player_stance: Placed<Stance>,
    pub positions: Positions,
    pub venue: Placed<Venue>,
    /// With none, the player runs both sides.
    pub doctrine: Option<Commander>,
    pub marshal: Character,
    pub leaders: Leaders,
    pub set_up: SetUp,
    pub initiative: Initiative,
    pub hidden: Hidden,
    pub(crate) quick: quick::Tables,
    pub rulebook: Chosen,
    /// Its turn order is its own, and not to be its rulebook's.
    pub names_its_turns: bool,
    pub(super) drawing: Drawing,
    pub mat: Option<Placed<Mat>>,
    /// The names of the places that were filled in.
    pub(super) filled_in: Vec<String>,
    pub measure: Measure,
    /// Its open ground and crossings were filled in, so nobody has chosen its places with care.
    pub(super) is_filled: bool,
    /// Another scenario's table, to be played on in place of its own.
    pub(super) borrowed: Option<Drawing>,
    pub(super) tables: Tables,
    pub(super) oracle_yes_on: u16,
    pub(super) spotting: u16,
    pub(super) file: String,
    pub(super) keys: Keys,
    pub(super) problems: Vec<Problem>,
    /// The file could not be read far enough for any other check to mean anything.
    pub(super) unreadable: bool,
}

keywords! {
    pub enum GroundChoice { Drawn = "drawn", Sectors = "sectors", Thrown = "thrown" }
}

keywords! {
    pub enum First { Player = "player", Enemy = "enemy", Dice = "dice" }
}

keywords! {
    /// E2: who assigns the enemy's positions.
    pub enum Positions { Dice = "dice", ByHand = "by-hand" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamDraft {
    pub(super) team: Placed<Team>,
    /// Its troop type as it was written, which may be a rulebook's.
    pub(super) troop: Option<Placed<String>>,
    pub(super) numbers: Numbers,
    pub(super) medic: bool,
    /// When it is not given, it depends on the ground.
    pub(super) pace: Option<u16>,
    pub(super) at: Option<Placed<String>>,
    pub(super) position: Option<Placed<Position>>,
    pub(super) timetable: TimetableDraft,
}

/// One of a team's numbers, which is a key of a file and a detail of a typed team.
pub(super) struct TeamNumber {
    pub rank: u8,
    pub key: &'static str,
    pub label: &'static str,
    pub range: Number<u16>,
    /// It is none if that depends on the team.
    pub usual: Option<u16>,
    pub set: fn(&mut TeamDraft, u16),
}

#[rustfmt::skip]
pub(super) const TEAM_NUMBERS: &[TeamNumber] = &[
    TeamNumber { rank: 3, key: "figures", label: "Figures", range: Number(1, 999), usual: None, set: |it, number| it.team.value.figures = number },
    TeamNumber { rank: 8, key: "comms", label: "Comms: it can react on this or less", range: Number(0, 6), usual: None, set: |it, number| it.team.value.comms = number },
    TeamNumber { rank: 9, key: "range", label: "Range", range: Number(0, 2000), usual: None, set: |it, number| it.team.value.range = number },
    TeamNumber { rank: 10, key: "pace", label: "Moves needed to change place", range: Number(1, 9), usual: None, set: |it, number| it.pace = Some(number) },
    TeamNumber { rank: 11, key: "strikes", label: "Strikes, for a command team", range: Number(0, 99), usual: Some(0), set: |it, number| it.team.value.strikes = number },
    TeamNumber { rank: 12, key: "medevacs", label: "Medevacs, for a command team", range: Number(0, 99), usual: Some(0), set: |it, number| it.team.value.medevacs = number },
];

impl TeamDraft {
    /// A troop type brings its own role, unless another is given.
    pub(super) fn new(name: Placed<String>, role: Option<Role>, troop: Option<Troop>) -> TeamDraft {
        let team = name.origin.of(usual_team(&name.value, role, troop));
        TeamDraft {
            team,
            troop: troop.map(|it| name.origin.of(it.word().into())),
            numbers: Numbers::new(),
            medic: false,
            pace: None,
            at: None,
            position: None,
            timetable: TimetableDraft::default(),
        }
    }
}

/// A team with nothing given but its role and troop type.
pub(super) fn usual_team(name: &str, role: Option<Role>, troop: Option<Troop>) -> Team {
    match (troop.map(|troop| Team::of(name, troop)), role) {
        (Some(team), Some(Role::Baggage)) => Team { role: Role::Baggage, range: 0, ..team },
        (Some(team), Some(role)) => Team { role, comms: Team::new(name, role).comms, ..team },
        (Some(team), None) => team,
        (None, _) => Team::new(name, role.unwrap_or(Role::Fire)),
    }
}

impl Draft {
    pub(super) fn blank(file: &str) -> Draft {
        let whole = super::Origin::File;
        let size = Point { x: 120, y: 120 };
        Draft {
            title: String::new(),
            summary: String::new(),
            briefing: String::new(),
            enemy_briefing: String::new(),
            side: Side::Player,
            objective: None,
            goals: Vec::new(),
            otherwise: None,
            secret_timetables: PerSide::default(),
            rounds: None,
            first: None,
            as_printed: false,
            fog: whole.of(false),
            ground: whole.of(GroundChoice::Sectors),
            no_vehicles: Placed::default(),
            player: Placed::default(),
            enemy: Placed::default(),
            spares: Placed::default(),
            force: whole.of(ForceChoice::Listed),
            extra: Placed::default(),
            stance: whole.of(Stance::Attack),
            player_stance: whole.of(Stance::Attack),
            positions: Positions::Dice,
            venue: whole.of(Venue::Table),
            doctrine: Some(Commander::Marshal),
            marshal: Character::default(),
            leaders: Leaders::default(),
            set_up: SetUp::new(size),
            initiative: Initiative::default(),
            hidden: Hidden::default(),
            quick: quick::Tables::default(),
            drawing: Drawing { size, places: Vec::new(), rivers: Vec::new(), roads: Vec::new() },
            rulebook: Chosen::default(),
            names_its_turns: false,
            mat: None,
            filled_in: Vec::new(),
            measure: Measure::default(),
            is_filled: false,
            borrowed: None,
            tables: Tables::default(),
            oracle_yes_on: ORACLE_YES_ON,
            spotting: SPOTTING,
            file: file.into(),
            keys: Keys::new(),
            problems: Vec::new(),
            unreadable: false,
        }
    }

    /// Who begins each round. If that is thrown for, it is by the seed that the table is.
    pub(super) fn first_side(&self) -> Side {
        match self.first {
            None => self.side,
            Some(First::Player) => Side::Player,
            Some(First::Enemy) => Side::Enemy,
            Some(First::Dice) => {
                let thrown = Dice::First.seeded(self.set_up.recipe.seed).pick(Side::ALL);
                thrown.ok().flatten().unwrap_or(Side::Player)
            }
        }
    }

    /// Where it can be played as it stands.
    pub fn venues(&self) -> &'static [Venue] {
        if self.has_drawing() || self.is_thrown() {
            &[Venue::Table, Venue::Screen]
        } else {
            &[Venue::Table]
        }
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Its numbers, to throw any procedure by.
    pub fn house_rules(&self) -> HouseRules {
        HouseRules {
            envelopment: self.tables.clone(),
            leaders: self.leaders.tables.clone(),
            setup: self.set_up.recipe.tables.clone(),
            initiative: self.initiative.options.clone(),
            quick: self.quick.clone(),
            rulebook: self.rulebook.book.clone().map(Box::new),
            oracle_yes_on: self.oracle_yes_on,
            ..HouseRules::default()
        }
    }

    /// Whether its places may be other than those that its forces were given, which then stand for
    /// their sectors.
    pub(super) fn is_improvised(&self) -> bool {
        self.is_thrown()
            || (self.ground.value == GroundChoice::Drawn
                && (self.is_filled || self.borrowed.is_some()))
    }

    /// Whether it has a table of its own to offer, beside the bare sectors.
    pub fn has_drawing(&self) -> bool {
        !self.drawing.places.is_empty() || self.mat.is_some()
    }
}
