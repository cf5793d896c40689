//! Troop types, which give a team its numbers for the quick rules. All of them are ours.

use super::Role;
use foeman_base::keywords;

keywords! {
    pub enum Troop {
        Rifles = "rifles", MachineGun = "machine-gun", AntiTank = "anti-tank", Snipers = "snipers",
        Headquarters = "headquarters", Carrier = "carrier", Tank = "tank",
        Musketeers = "musketeers", Skirmishers = "skirmishers", Cavalry = "cavalry",
        Cannon = "cannon", General = "general",
        Breechloaders = "breechloaders", Warriors = "warriors", Camelry = "camelry",
        Gatling = "gatling",
        Spears = "spears", Blades = "blades", Warband = "warband", Shooters = "shooters",
        Riders = "riders", Knights = "knights",
        Hordes = "hordes", Beasts = "beasts", Flyers = "flyers", Behemoth = "behemoth",
        Hero = "hero", Magician = "magician",
        BaggageTrain = "baggage-train",
    }
}

keywords! {
    pub enum Period {
        Modern = "modern",
        Musket = "horse and musket",
        Colonial = "colonial",
        Ancient = "ancient",
        Fantasy = "fantasy",
    }
}

keywords! {
    pub enum Gait {
        Foot = "foot",
        /// Mounted or driven: two places a move over good going, but bad going is an obstacle.
        Fast = "fast",
        /// Two places a move, and nothing is an obstacle.
        Flying = "flying",
    }
}

keywords! {
    #[derive(Default)]
    pub enum Quality { Green = "green", #[default] Regular = "regular", Elite = "elite" }
}

/// A troop type's line in the list. A team may have its own role, figures, range and pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub troop: Troop,
    pub period: Period,
    pub role: Role,
    pub figures: u16,
    /// In centimetres. With none, it fights only in close combat.
    pub range: u16,
    pub fire: i8,
    /// How much of a target's armour its fire ignores.
    pub pierce: i8,
    pub melee: i8,
    pub armour: i8,
    pub gait: Gait,
    pub pace: u16,
}

/// In the order of [`Troop`].
#[rustfmt::skip]
static PROFILES: [Profile; 29] = {
    use {Gait::*, Period::*, Role::*, Troop::*};
    [//                                    figures range  fire pierce melee armour     pace
        line(Rifles,        Modern,   Fire,    [4,  45], [ 0, 0,  0, 0], Foot,   1),
        line(MachineGun,    Modern,   Support, [3,  70], [ 1, 1, -1, 0], Foot,   1),
        line(AntiTank,      Modern,   Support, [2,  70], [ 0, 4, -1, 0], Foot,   1),
        line(Snipers,       Modern,   Support, [2, 100], [ 1, 0, -2, 0], Foot,   1),
        line(Headquarters,  Modern,   Command, [3,  45], [-1, 0,  0, 0], Foot,   1),
        line(Carrier,       Modern,   Vehicle, [2,  70], [ 0, 1,  0, 2], Fast,   1),
        line(Tank,          Modern,   Vehicle, [2,  70], [ 2, 3,  2, 4], Fast,   1),
        line(Musketeers,    Musket,   Fire,    [6,  30], [ 0, 0,  1, 0], Foot,   1),
        line(Skirmishers,   Musket,   Fire,    [3,  45], [ 0, 0, -1, 0], Foot,   1),
        line(Cavalry,       Musket,   Fire,    [4,   0], [ 0, 0,  2, 0], Fast,   1),
        line(Cannon,        Musket,   Support, [3,  90], [ 2, 2, -2, 0], Foot,   2),
        line(General,       Musket,   Command, [2,   0], [ 0, 0,  1, 0], Fast,   1),
        line(Breechloaders, Colonial, Fire,    [4,  45], [ 1, 0,  0, 0], Foot,   1),
        line(Warriors,      Colonial, Fire,    [6,   0], [ 0, 0,  2, 0], Foot,   1),
        line(Camelry,       Colonial, Fire,    [4,  30], [ 0, 0,  1, 0], Fast,   1),
        line(Gatling,       Colonial, Support, [2,  60], [ 2, 0, -2, 0], Foot,   2),
        line(Spears,        Ancient,  Fire,    [6,   0], [ 0, 0,  1, 1], Foot,   1),
        line(Blades,        Ancient,  Fire,    [4,   0], [ 0, 0,  2, 2], Foot,   1),
        line(Warband,       Ancient,  Fire,    [4,   0], [ 0, 0,  2, 0], Foot,   1),
        line(Shooters,      Ancient,  Fire,    [4,  45], [ 0, 0, -1, 0], Foot,   1),
        line(Riders,        Ancient,  Fire,    [3,  30], [-1, 0,  0, 0], Fast,   1),
        line(Knights,       Ancient,  Fire,    [3,   0], [ 0, 0,  3, 1], Fast,   1),
        line(Hordes,        Fantasy,  Fire,    [6,   0], [ 0, 0, -1, 0], Foot,   1),
        line(Beasts,        Fantasy,  Fire,    [3,   0], [ 0, 0,  1, 0], Fast,   1),
        line(Flyers,        Fantasy,  Fire,    [3,   0], [ 0, 0,  0, 0], Flying, 1),
        line(Behemoth,      Fantasy,  Fire,    [3,   0], [ 0, 0,  4, 2], Foot,   1),
        line(Hero,          Fantasy,  Command, [3,   0], [ 0, 0,  3, 1], Fast,   1),
        line(Magician,      Fantasy,  Command, [2,  70], [ 1, 2, -1, 0], Foot,   1),
        line(BaggageTrain,  Musket,   Baggage, [4,   0], [ 0, 0, -2, 0], Foot,   1),
    ]
};

const fn line(
    troop: Troop,
    period: Period,
    role: Role,
    [figures, range]: [u16; 2],
    [fire, pierce, melee, armour]: [i8; 4],
    gait: Gait,
    pace: u16,
) -> Profile {
    Profile { troop, period, role, figures, range, fire, pierce, melee, armour, gait, pace }
}

impl Troop {
    pub fn profile(self) -> &'static Profile {
        &PROFILES[self as usize]
    }

    /// What a team is taken to be when only its role is given.
    pub fn usual(role: Role) -> Troop {
        match role {
            Role::Fire => Troop::Rifles,
            Role::Support => Troop::MachineGun,
            Role::Vehicle => Troop::Carrier,
            Role::Command => Troop::Headquarters,
            Role::Baggage => Troop::BaggageTrain,
        }
    }
}

impl Quality {
    /// What it adds to a team's throws.
    pub fn bonus(self) -> i8 {
        self as i8 - Quality::Regular as i8
    }
}

#[test]
fn every_troop_type_has_its_own_line() {
    use foeman_base::keyword::Keyword;
    assert_eq!(PROFILES.map(|profile| profile.troop), Troop::ALL);
}
