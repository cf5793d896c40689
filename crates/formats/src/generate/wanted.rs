//! What a battle is to be made from, and what is asked of it.

use super::armies::{Period, Recruit};
use super::design::{Kept, Part};
use super::rules::Rules;
use crate::army;
use crate::library::Library;
use crate::problem::{Origin, Problem, Problems};
use crate::scenario::{TeamDraft, apply_settings, typed_grid};
use foeman_engine::battle::{Commander, TurnOrder, quick};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::ground::{Mat, Size};
use foeman_engine::keyword::{Keyword, read_flag, read_number, suggest};
use foeman_engine::leaders::Command;
use foeman_engine::marshal::Character;
use foeman_engine::series::General;
use foeman_engine::setup::Collection;
use foeman_engine::situation::Kind;
use std::ops::RangeInclusive;

/// The most units that may be asked for on a side. Larger battles take too long to play out.
pub const MOST_UNITS: u16 = 24;
/// The chances of winning that may be asked for, in a hundred.
pub const CHANCES: RangeInclusive<u16> = 20..=80;

#[rustfmt::skip]
pub const SETTINGS: [&str; 24] = [
    "kind", "role", "chance", "units", "secrets", "rulebook", "period", "player-teams", "enemy-teams", "player-army", "enemy-army",
    "size", "collection", "grid", "turns", "tests", "fog", "doctrine", "difficulty", "temperament",
    "keep-situation", "keep-ground", "keep-player", "keep-enemy",
];

#[derive(Clone, Debug)]
pub struct Wanted {
    pub kind: Option<Kind>,
    pub attacker: Option<Side>,
    /// The player's, of winning, in a hundred.
    pub chance: u16,
    /// About how many each side is to have, if it has them.
    pub units: u16,
    /// The enemy may have a secret goal or a surprise.
    pub secrets: bool,
    /// A unit that is lost may come on again, so that a few figures can stand for a horde.
    pub returns: bool,
    pub rules: Rules,
    pub armies: PerSide<Vec<Recruit>>,
    pub size: Size,
    pub collection: Collection,
    pub mat: Option<Mat>,
    pub turns: Option<TurnOrder>,
    pub tests: bool,
    pub fog: bool,
    pub doctrine: Commander,
    pub marshal: Character,
    pub kept: Kept,
    pub(crate) inherited: Option<Inherited>,
}

/// What a series' battles take from its first, and from its general, without a file's saying so.
#[derive(Clone, Debug)]
pub(crate) struct Inherited {
    pub quick: quick::Tables,
    pub measures_as_its_table: bool,
    pub commands: Vec<Command>,
    pub general: General,
}

impl Wanted {
    /// An even battle of any kind, with nobody yet to fight it.
    pub fn by(rules: Rules, collection: Collection) -> Wanted {
        Wanted {
            kind: None,
            attacker: None,
            chance: 50,
            units: 6,
            secrets: true,
            returns: true,
            size: rules.usual_size(),
            rules,
            armies: PerSide::default(),
            collection,
            mat: None,
            turns: None,
            tests: false,
            fog: false,
            doctrine: Commander::Marshal,
            marshal: Character::default(),
            kept: Kept::default(),
            inherited: None,
        }
    }

    /// From [`SETTINGS`], with the library's terrain unless they give other.
    pub fn read(library: &Library, settings: &[(String, String)]) -> Result<Wanted, Problems> {
        Wanted::read_by(None, library, settings)
    }

    /// The same, by a rulebook that the library may not have.
    pub fn read_by(
        rules: Option<Rules>,
        library: &Library,
        settings: &[(String, String)],
    ) -> Result<Wanted, Problems> {
        let mut wanted = Wanted::by(rules.unwrap_or_default(), library.collection());
        let (mut lists, mut size, mut period) = (PerSide::<Option<_>>::default(), None, None);
        let mut faults = apply_settings(settings, &SETTINGS, |key, value| {
            let given = Some(value.trim()).filter(|it| !it.is_empty());
            match key {
                "rulebook" => wanted.rules = Rules::find(library, value)?,
                "period" => period = given.map(Period::read).transpose()?,
                "size" => size = given.map(Size::typed).transpose()?,
                "player-teams" | "player-army" => {
                    lists.player = given.map(|it| (key, it.to_owned()))
                }
                "enemy-teams" | "enemy-army" => lists.enemy = given.map(|it| (key, it.to_owned())),
                _ => wanted.set(key, value)?,
            }
            Ok(())
        });
        wanted.size = size.unwrap_or(wanted.rules.usual_size());
        if faults.is_empty() {
            let period = period.unwrap_or(Period::suiting(wanted.rules.book()));
            wanted.enlist(library, &lists, period, &mut faults);
        }
        if faults.is_empty() {
            faults.extend(wanted.kept.fault(&wanted));
        }
        if faults.is_empty() { Ok(wanted) } else { Err(refusal(faults)) }
    }

    fn set(&mut self, key: &'static str, value: &str) -> Result<(), String> {
        let given =
            Some(value.trim()).filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("any"));
        match key {
            "kind" => self.kind = given.map(|it| Kind::read(&it.replace(' ', "-"))).transpose()?,
            "role" => self.attacker = given.map(attacker).transpose()?,
            "chance" => self.chance = chance(value)?,
            "units" => self.units = read_number(value, 1, MOST_UNITS)?,
            "secrets" => self.secrets = read_flag(value)?,
            "collection" => self.collection = Collection::typed(value)?,
            "grid" => self.mat = given.filter(|&it| it != "none").map(typed_grid).transpose()?,
            "turns" => self.turns = given.map(TurnOrder::read).transpose()?,
            "tests" => self.tests = read_flag(value)?,
            "fog" => self.fog = read_flag(value)?,
            "doctrine" => self.doctrine = Commander::read(value)?,
            "difficulty" => self.marshal.difficulty = Keyword::read(value)?,
            "temperament" => self.marshal.temperament = Keyword::read(value)?,
            _ => self.kept.read(Part::read(key.trim_start_matches("keep-"))?, value)?,
        }
        Ok(())
    }

    /// One list of the library's that is named for both sides is one box of figures, and is shared out.
    fn enlist(
        &mut self,
        library: &Library,
        lists: &PerSide<Option<(&'static str, String)>>,
        period: Period,
        faults: &mut Vec<Problem>,
    ) {
        let kept = |side| Some(library.list(&lists[side].as_ref()?.1)?.entry);
        let is_shared = kept(Side::Player).is_some_and(|it| Some(it) == kept(Side::Enemy));
        for &side in Side::ALL {
            let ours = ("period", period.army(side).to_owned());
            let (key, list) = lists[side].as_ref().unwrap_or(&ours);
            let (origin, book) = (Origin::Setting(key), self.rules.book());
            let entries = typed_teams(library, key, list)
                .and_then(|it| TeamDraft::entries_by_the_book(library, &it, book, origin));
            let Ok(entries) = entries.map_err(|it| faults.extend(it)) else { continue };
            let is_dealt = |index: &usize| !is_shared || index % 2 == side as usize;
            let dealt = entries.into_iter().enumerate().filter(|it| is_dealt(&it.0));
            self.armies[side] =
                dealt.map(|it| Recruit::new(it.1, book).weakened_if_baggage(book)).collect();
            if !self.armies[side].iter().any(Recruit::fights) {
                let mend = match is_shared {
                    true => "One list for both sides is shared out, so it needs two at least.",
                    false => "List one that is not baggage.",
                };
                faults.push(origin.problem("It has no unit that can fight.", mend));
            }
        }
    }
}

pub(super) fn refusal(faults: Vec<Problem>) -> Problems {
    Problems::of("The battle cannot be made".into(), faults)
}

/// A side's list as typed teams. An army may be a list of any kind that Foeman reads.
fn typed_teams(library: &Library, key: &'static str, list: &str) -> Result<String, Vec<Problem>> {
    let unusable = |why: String| Origin::Setting(key).problem("That list cannot be used.", why);
    match library.list(list) {
        Some(kept) => kept.playable().map(|it| it.units().teams()).map_err(|it| vec![unusable(it)]),
        None if key.ends_with("-army") => army::read("Its list", list.as_bytes())
            .map(|it| it.units().teams())
            .map_err(|faults| faults.lines().into_iter().map(unusable).collect()),
        None => Ok(list.into()),
    }
}

fn attacker(role: &str) -> Result<Side, String> {
    match &*role.to_lowercase() {
        "attack" => Ok(Side::Player),
        "defend" => Ok(Side::Enemy),
        other => Err(suggest(other, ["attack", "defend", "any"])),
    }
}

fn chance(typed: &str) -> Result<u16, String> {
    match &*typed.trim().to_lowercase() {
        "hard" => Ok(35),
        "even" => Ok(50),
        "easy" => Ok(65),
        other => read_number(other.trim_end_matches('%'), *CHANCES.start(), *CHANCES.end())
            .map_err(|mend| format!("{mend} Or say hard, even or easy.")),
    }
}
