//! The options of a new game, which change a draft before it is checked.

use super::check::same_name;
use super::draft::{LONGEST_NAME, MOST_ROUNDS};
use super::hidden::HIDDEN_SETTINGS;
use super::initiative::INITIATIVE_SETTINGS;
use super::{
    Draft, GroundChoice, Origin, Problem, TABLE_SETTINGS, TeamDraft, Thrower, grid,
    leader_shorthand, leaders, team_shorthand, typed_teams,
};
use crate::library::{Library, Shelf};
use crate::text::{self, quote};
use foeman_engine::forces::{MOST_TEAMS, Side};
use foeman_engine::ground::Sector;
use foeman_engine::keyword::{Keyword, read_flag, read_number, suggest};
use foeman_engine::procedure::RULEBOOK_SETTING;
use foeman_engine::rulebook::Rulebook;

const SETTINGS: [&str; 27] = [
    "side",
    RULEBOOK_SETTING,
    "grid",
    "on",
    "doctrine",
    "difficulty",
    "temperament",
    "ground",
    "table",
    "no-vehicles",
    "objective",
    "rounds",
    "first",
    "fog",
    "force",
    "extra",
    "stance",
    "positions",
    "player-teams",
    "enemy-teams",
    "spare-teams",
    "generals",
    "turns",
    "tests",
    "ratings",
    "rota-die",
    "as-printed",
];
/// The rest are for the seats as they then are, and their teams may name the rulebook's troops.
const FIRST: [&str; 2] = ["side", RULEBOOK_SETTING];
/// A table's own objective never replaces one that was chosen.
const LAST: [&str; 1] = ["objective"];

/// Those whose value is an army list.
pub const ARMY_SETTINGS: [(&str, Side); 2] =
    [("player-army", Side::Player), ("enemy-army", Side::Enemy)];

/// Those whose value is a list of teams.
pub const TEAM_SETTINGS: [&str; 3] = ["player-teams", "enemy-teams", "spare-teams"];

/// Those whose value is a list of leaders.
pub const LEADER_SETTINGS: [(&str, Side); 2] =
    [("player-leaders", Side::Player), ("enemy-leaders", Side::Enemy)];

pub fn setting_keys() -> impl Iterator<Item = &'static str> {
    let lists = ARMY_SETTINGS.into_iter().chain(LEADER_SETTINGS).map(|(key, _)| key);
    SETTINGS
        .into_iter()
        .chain(lists)
        .chain(TABLE_SETTINGS)
        .chain(Thrower::ALL.map(|(_, key)| key))
        .chain(INITIATIVE_SETTINGS)
        .chain(HIDDEN_SETTINGS)
}

/// Has each setting made under its known key, and gives back the faults. An error of `set` is a mend.
pub(crate) fn apply(
    settings: &[(String, String)],
    keys: &[&'static str],
    mut set: impl FnMut(&'static str, &str) -> Result<(), String>,
) -> Vec<Problem> {
    let fault = |(key, value): &(String, String)| {
        let Some(known) = keys.iter().find(|known| known.eq_ignore_ascii_case(key)) else {
            let fault = format!("There is no setting called {}.", quote(key));
            return Some(Origin::File.problem(fault, suggest(key, keys.iter().copied())));
        };
        let mend = set(known, value).err()?;
        let fault =
            format!("It cannot be {}.", quote(&value.lines().collect::<Vec<_>>().join("; ")));
        Some(Origin::Setting(known).problem(fault, mend))
    };
    settings.iter().filter_map(fault).collect()
}

/// Settings with whatever they name from the library, and any shorthand, written out in full.
/// Nothing is guessed from a team's name where there is a rulebook, whose troops those guesses are not.
pub(crate) fn spelt_out(
    library: &Library,
    settings: &[(String, String)],
    usual: Option<&Rulebook>,
) -> Vec<(String, String)> {
    let chosen = settings.iter().rfind(|it| it.0.eq_ignore_ascii_case(RULEBOOK_SETTING));
    let chosen = chosen.map(|it| library.own_rules(&it.1));
    let book = chosen.as_ref().map_or(usual, Option::as_ref);
    let listed = |(key, value): &(String, String)| {
        let is = |known: &str| known.eq_ignore_ascii_case(key);
        let list = || library.list(value).map(|kept| kept.list);
        let kept = match () {
            _ if ARMY_SETTINGS.iter().any(|it| is(it.0)) => list().map(|it| it.elements()),
            _ if TEAM_SETTINGS.into_iter().any(is) => list().map(|it| it.units().teams()),
            _ if is(RULEBOOK_SETTING) => {
                library.find(Shelf::Rulebook, value).map(|it| format!("{}\n", it.text))
            }
            _ if is("table") => library
                .scenario(value)
                .filter(|it| Draft::read("", it.as_bytes()).has_drawing())
                .map(String::from),
            _ => None,
        };
        let value = match kept.unwrap_or_else(|| value.clone()) {
            teams if TEAM_SETTINGS.into_iter().any(is) => {
                let numbered = book.map(|book| library.with_their_numbers(&teams, book));
                team_shorthand::spelt_out(numbered.as_ref().unwrap_or(&teams), book.is_none())
            }
            leaders if is("player-leaders") || is("enemy-leaders") => {
                leader_shorthand::spelt_out(&leaders)
            }
            value => value,
        };
        (key.clone(), value)
    };
    settings.iter().map(listed).collect()
}

impl Draft {
    /// Applies settings in order, but for those that are `FIRST` or `LAST`. Their faults come out of [`Draft::check`].
    pub fn with_settings(mut self, settings: &[(String, String)]) -> Draft {
        let (keys, mut settings): (Vec<_>, _) = (setting_keys().collect(), settings.to_vec());
        settings.sort_by_key(|(key, _)| {
            let among = |keys: &[&str]| keys.iter().position(|it| it.eq_ignore_ascii_case(key));
            (among(&FIRST).unwrap_or(FIRST.len()), among(&LAST))
        });
        let faults = apply(&settings, &keys, |key, value| self.set(key, value));
        self.problems.extend(faults);
        self
    }

    /// Applies settings in which an army or a table may be named from the library, whose terrain and leaders
    /// are used unless they give other.
    pub fn with_library(mut self, library: &Library, settings: &[(String, String)]) -> Draft {
        self.set_up.recipe.collection = library.collection();
        self.leaders.kept = library.leaders().map(|(name, rating)| (name.into(), rating)).collect();
        for key in ARMY_SETTINGS.iter().map(|it| it.0).chain(TEAM_SETTINGS) {
            let given = settings.iter().filter(|it| key.eq_ignore_ascii_case(&it.0));
            let faults = given.filter_map(|it| library.list(&it.1)?.playable().err());
            let problem = |why| Origin::Setting(key).problem("That list cannot be used.", why);
            self.problems.extend(faults.map(problem));
        }
        let draft = self.look_up_rulebook(library);
        let settings = spelt_out(library, settings, draft.rulebook.book.as_ref());
        draft.with_settings(&settings)
    }

    fn set(&mut self, key: &'static str, value: &str) -> Result<(), String> {
        if let Some(thrower) = Thrower::of_setting(key) {
            return self.set_faces(thrower, value);
        }
        let here = Origin::Setting(key);
        let given =
            Some(value.trim()).filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("none"));
        match key {
            "side" => self.take_side(Keyword::read(value)?),
            "on" => self.venue = here.of(Keyword::read(value)?),
            "doctrine" => self.doctrine = Keyword::read(value)?,
            "difficulty" => self.marshal.difficulty = Keyword::read(value)?,
            "temperament" => self.marshal.temperament = Keyword::read(value)?,
            "ground" => self.ground = here.of(Keyword::read(value)?),
            "table" => {
                let other = Draft::read("", value.as_bytes());
                if !other.has_drawing() || !other.problems.is_empty() {
                    return Err("Name a scenario that has a drawn table, such as fire-team.".into());
                }
                if let Some(flag) = other.objective.filter(|_| !self.set_up.has_armies()) {
                    self.objective = Some(Origin::File.of(flag.value));
                }
                let chosen = self.mat.take().filter(|it| it.origin == Origin::Setting("grid"));
                (self.mat, self.filled_in) =
                    (chosen.or(other.mat.map(|it| here.of(it.value))), other.filled_in);
                (self.borrowed, self.ground) = (Some(other.drawing), here.of(GroundChoice::Drawn));
            }
            "no-vehicles" => {
                let words = given.unwrap_or("").split([',', ' ']).filter(|word| !word.is_empty());
                let sector = |word| Sector::read(word).map_err(|_| "List sectors, such as A4, A7.");
                self.no_vehicles = here.of(words.map(sector).collect::<Result<_, _>>()?);
            }
            "objective" => {
                let name = given.map(|name| text::name(name, LONGEST_NAME)).transpose()?;
                self.objective = name.map(|name| here.of(name));
            }
            "rounds" => {
                self.rounds = given.map(|it| read_number(it, 1, MOST_ROUNDS)).transpose()?
            }
            "first" => self.first = given.map(Keyword::read).transpose()?,
            "as-printed" => self.as_printed = read_flag(value)?,
            "fog" => self.fog = here.of(read_flag(value)?),
            RULEBOOK_SETTING => self.name_rulebook(here.of(value.into())),
            "grid" => {
                self.mat = given.map(|it| grid::typed(it).map(|mat| here.of(mat))).transpose()?;
                if self.mat.is_some() && self.ground.value == GroundChoice::Sectors {
                    self.ground = here.of(GroundChoice::Drawn);
                }
            }
            "turns" => (self.leaders.turns, self.names_its_turns) = (Keyword::read(value)?, true),
            "tests" => self.leaders.tests = read_flag(value)?,
            "ratings" => self.leaders.ratings = Keyword::read(value)?,
            "rota-die" => self.leaders.tables.die = Keyword::read(value)?,
            "player-leaders" | "enemy-leaders" => {
                let side = if key == "player-leaders" { Side::Player } else { Side::Enemy };
                self.leaders.sides[side] = here.of(leaders::typed(value, here, &mut self.problems));
            }
            "force" => self.force = here.of(Keyword::read(value)?),
            "extra" => self.extra = here.of(read_number(value, 0, MOST_TEAMS as u16)?),
            "stance" => self.stance = here.of(Keyword::read(value)?),
            "positions" => self.positions = Keyword::read(value)?,
            "generals" => self.set_up.generals = Keyword::read(value)?,
            "player-army" => self.set_up.read_army(Side::Player, value, here, &mut self.problems),
            "enemy-army" => self.set_up.read_army(Side::Enemy, value, here, &mut self.problems),
            _ if INITIATIVE_SETTINGS.contains(&key) => self.initiative.set(key, value)?,
            _ if HIDDEN_SETTINGS.contains(&key) => self.hidden.set(key, value)?,
            _ if TABLE_SETTINGS.contains(&key) => self.set_up.set(key, value)?,
            _ => {
                let list = match key {
                    "player-teams" => &mut self.player,
                    "enemy-teams" => &mut self.enemy,
                    _ => &mut self.spares,
                };
                *list = here.of(typed_teams::read(
                    value,
                    here,
                    &list.value,
                    self.rulebook.book.as_ref(),
                    &mut self.problems,
                ));
                self.number_clashing_spares();
            }
        }
        Ok(())
    }

    /// A player who types the enemy's teams need not know the names of the scenario's spares, nor the other way about.
    fn number_clashing_spares(&mut self) {
        let is_typed = |origin| matches!(origin, Origin::Setting(_));
        if is_typed(self.enemy.origin) == is_typed(self.spares.origin) {
            return;
        }
        let names =
            |teams: &[TeamDraft]| Vec::from_iter(teams.iter().map(|it| it.team.value.name.clone()));
        let (enemy, mut taken) = (names(&self.enemy.value), names(&self.spares.value));
        for spare in self.spares.value.iter_mut().map(|it| &mut it.team.value) {
            if enemy.iter().any(|it| same_name(it, &spare.name)) {
                let is_free =
                    |name: &str| !enemy.iter().chain(&taken).any(|it| same_name(it, name));
                spare.name = crate::text::free_name(
                    spare.name.clone(),
                    &format!("{} ", spare.name),
                    is_free,
                );
                taken.push(spare.name.clone());
            }
        }
    }
}
