//! Guesses a unit's troop type and figures from its name and whatever else its list says of it.

use super::Points;
use super::units::{MOST_FIGURES, Unit};
use crate::problem::Origin;
use foeman_engine::forces::{Period, Troop};
use foeman_engine::keyword::Keyword;

/// What a list says of one unit.
#[derive(Clone, Debug, Default)]
pub(super) struct Clues {
    pub origin: Origin,
    pub name: String,
    pub points: Points,
    pub figures: Option<u32>,
    pub troop: Option<Troop>,
    pub general: bool,
    /// Its categories, special rules or type. They are surer than its name.
    pub tags: String,
}

/// Words for a sort of unit, and its troop type in each [`Period`]. The first sort that fits is taken.
#[rustfmt::skip]
const SORTS: [(&str, [Troop; 5]); 18] = {
    use Troop::*;
    [
        ("wizard psyker sorcerer sorceress mage magician shaman witch warlock necromancer caster", [Magician; 5]),
        ("rat bat spider swarm", [Beasts; 5]),
        ("monster monstrous behemoth titan giant troll ogre elephant mumak dragon", [Behemoth; 5]),
        ("aircraft flyer gunship helicopter eagle harpy harpies", [Flyers; 5]),
        ("anti-tank antitank atgm bazooka piat panzerschreck rpg pak", [AntiTank, Cannon, Cannon, Cannon, Cannon]),
        ("transport carrier apc ifv halftrack half-track truck jeep sdkfz kfz lorry car", [Carrier, Cavalry, Carrier, Riders, Riders]),
        ("tank vehicle walker dreadnought mech panzer sherman stug tiger panther churchill cromwell t-34", [Tank, Tank, Tank, Behemoth, Behemoth]),
        ("hero character leader hq headquarters command commander general captain lieutenant colonel officer staff king queen lord warlord chief chieftain prince champion", [Headquarters, General, General, Hero, Hero]),
        ("mg lmg mmg hmg machine machine-gun gatling maxim vickers", [MachineGun, Gatling, Gatling, Gatling, Gatling]),
        ("artillery cannon gun battery mortar howitzer catapult ballista trebuchet", [AntiTank, Cannon, Cannon, Cannon, Cannon]),
        ("camel camelry", [Camelry, Camelry, Camelry, Riders, Riders]),
        ("knight cataphract chariot cuirassier", [Cavalry, Cavalry, Cavalry, Knights, Knights]),
        ("cavalry horse mounted rider cheval hussard hussar dragoon lancer uhlan cossack bike biker", [Cavalry, Cavalry, Cavalry, Riders, Riders]),
        ("sniper marksman marksmen sharpshooter", [Snipers, Skirmishers, Skirmishers, Shooters, Shooters]),
        ("skirmisher scout voltigeur jäger jager chasseur tirailleur ranger", [Rifles, Skirmishers, Skirmishers, Skirmishers, Skirmishers]),
        ("beast wolf wolves warg hound", [Beasts; 5]),
        ("archer bow bowmen longbow longbowmen crossbow crossbowmen slinger shooter", [Shooters; 5]),
        ("spear spearmen pike pikemen hoplite phalanx halberdier", [Spears, Spears, Warriors, Spears, Spears]),
    ]
};

/// The most figures in a hero's or a magician's unit.
const MOST_RETAINERS: u32 = 4;

/// Foot of no sort above, in each period, and those that are a mob.
const FOOT: [Troop; 5] =
    [Troop::Rifles, Troop::Musketeers, Troop::Breechloaders, Troop::Blades, Troop::Blades];
const MOBS: [(&str, Troop); 3] = [
    ("horde mob peasant zombie skeleton goblin rabble", Troop::Hordes),
    ("warband orc barbarian berserker", Troop::Warband),
    ("impi tribesmen dervish", Troop::Warriors),
];

/// Words for each period, in a game's name or its units'.
const PERIODS: [&str; 5] = [
    "40k 40,000 gf gff grimdark heresy necromunda infinity bolt squad section platoon team rifle mg tank panzer sniper hq",
    "napoleonic napoleon powder musket musketeer battalion bataillon regiment grenadier voltigeur hussar dragoon fusilier line ligne highlander hussard garde cannon",
    "colonial zulu impi dervish askari sepoy gatling maxim camel",
    "ancient medieval saga legion legionary legionaries hoplite phalanx cohort auxilia slinger spearmen archer knight chariot",
    "fantasy sigmar aof aofs aofr aofq middle-earth warcry mordheim frostgrave world kings elf elves dwarf dwarves orc goblin troll wizard dragon undead",
];

/// The period that the game's name speaks of or, failing that, the most units' names do.
pub(super) fn period(game: &str, units: &[Clues]) -> Period {
    let score = |index: usize| {
        let by_name = units.iter().filter(|it| mentions(&it.name, PERIODS[index])).count();
        let by_type = units
            .iter()
            .filter(|it| it.troop.is_some_and(|it| it.profile().period as usize == index));
        (mentions(game, PERIODS[index]), by_name + by_type.count())
    };
    // Of equals the last is taken, so with nothing to go on it is modern.
    Period::ALL[(0..PERIODS.len()).rev().max_by_key(|&index| score(index)).unwrap_or(0)]
}

impl Clues {
    pub fn guess(self, period: Period) -> Unit {
        // A squad may have a wizard's keyword, or a hero's name, without being one.
        let fits = |troop: &Troop| {
            self.figures.is_none_or(|it| it <= MOST_RETAINERS)
                || ![Troop::Magician, Troop::Hero].contains(troop)
        };
        let sort = |text: &str| {
            SORTS
                .iter()
                .filter(|it| mentions(text, it.0))
                .map(|it| it.1[period as usize])
                .find(fits)
        };
        let mob = || MOBS.iter().find(|it| mentions(&self.name, it.0)).map(|it| it.1);
        let troop = self.troop.or_else(|| sort(&self.tags)).or_else(|| sort(&self.name));
        let troop = troop
            .or_else(|| mob().filter(|_| period != Period::Modern))
            .unwrap_or(FOOT[period as usize]);
        let figures = self
            .figures
            .map_or(troop.profile().figures, |it| it.clamp(1, MOST_FIGURES.into()) as u16);
        Unit { name: self.name, points: self.points, figures, troop, general: self.general }
    }
}

/// Whether some text has one of these words, in the singular or the plural, or with a mark's number.
fn mentions(text: &str, words: &str) -> bool {
    let text = text.to_lowercase();
    let is_one = |word: &str| words.split(' ').any(|it| it == word);
    text.split(|it: char| !it.is_alphanumeric() && !"-,".contains(it)).any(|word| {
        let word = word.trim_matches(',');
        is_one(word) || is_one(word.trim_end_matches(|it: char| it == 's' || it.is_ascii_digit()))
    })
}
