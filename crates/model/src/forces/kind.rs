//! The troop types of HOTT and DBA. Their arms and points are those games' own, and their numbers
//! for the quick rules are ours.

use super::{Gait, Period, Profile, Role, Troop};
use foeman_base::keywords;

keywords! {
    /// HOTT's names, and then DBA's codes.
    pub enum Kind {
        Hordes = "hordes", Lurkers = "lurkers", Blades = "blades", Spears = "spears",
        Shooters = "shooters", Warband = "warband", Artillery = "artillery", Cleric = "cleric",
        Sneakers = "sneakers", Magician = "magician", Knights = "knights", Riders = "riders",
        Beasts = "beasts", Hero = "hero", Paladin = "paladin", Behemoth = "behemoth",
        Flyers = "flyers", Airboat = "airboat", God = "god", Dragon = "dragon",
        AerialHero = "aerial-hero",
        Sp = "sp", Pk = "pk", Bd = "bd", Ax = "ax", Bw = "bw", Ps = "ps", Wb = "wb", Hd = "hd",
        Art = "art", WWg = "wwg", Kn = "kn", Cv = "cv", LH = "lh", El = "el", Cm = "cm",
        HCh = "hch", LCh = "lch", SCh = "sch",
    }
}

/// In the order in which they deploy (S11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arm {
    Foot,
    Mounted,
    Aerial,
}

/// A troop type's line in the list.
#[derive(Debug)]
pub struct Facts {
    /// As a heading: "Light Horse".
    pub name: &'static str,
    /// For a counter.
    pub tag: &'static str,
    pub arm: Arm,
    pub points: u16,
    /// Its `figures` are those usual on one element, and its `range` is on a table of 60 cm.
    pub profile: Profile,
}

/// In the order of [`Kind`].
#[rustfmt::skip]
static FACTS: [Facts; 39] = {
    use Arm::*;
    [//                                        points figures range  melee armour
        line("Hordes",           "Hd",  Foot,    [1, 6,  0], [-1, 0]),
        line("Lurkers",          "Lk",  Foot,    [1, 2,  0], [ 0, 0]),
        line("Blades",           "Bd",  Foot,    [2, 4,  0], [ 2, 2]),
        line("Spears",           "Sp",  Foot,    [2, 4,  0], [ 1, 1]),
        line("Shooters",         "Sh",  Foot,    [2, 4, 16], [ 0, 0]),
        line("Warband",          "Wb",  Foot,    [2, 4,  0], [ 1, 0]),
        line("Artillery",        "Art", Foot,    [3, 1, 26], [-1, 0]),
        line("Cleric",           "Cl",  Foot,    [3, 2,  0], [ 1, 2]),
        line("Sneakers",         "Sn",  Foot,    [3, 2,  0], [ 2, 2]),
        line("Magician",         "Mg",  Foot,    [4, 1, 26], [ 1, 1]),
        line("Knights",          "Kn",  Mounted, [2, 3,  0], [ 2, 1]),
        line("Riders",           "Rd",  Mounted, [2, 3,  0], [ 1, 0]),
        line("Beasts",           "Be",  Mounted, [2, 3,  0], [ 1, 0]),
        line("Hero",             "He",  Mounted, [4, 1,  0], [ 3, 1]),
        line("Paladin",          "Pa",  Mounted, [4, 1,  0], [ 3, 2]),
        line("Behemoth",         "Bh",  Mounted, [4, 1,  0], [ 3, 2]),
        line("Flyers",           "Fl",  Aerial,  [2, 3,  0], [ 0, 0]),
        line("Airboat",          "Ab",  Aerial,  [3, 1,  0], [ 2, 1]),
        line("God",              "Gd",  Aerial,  [4, 1,  0], [ 4, 2]),
        line("Dragon",           "Dr",  Aerial,  [4, 1,  0], [ 4, 2]),
        line("Aerial Hero",      "AH",  Aerial,  [6, 1,  0], [ 3, 1]),
        line("Spears",           "Sp",  Foot,    [2, 4,  0], [ 1, 1]),
        line("Pikes",            "Pk",  Foot,    [2, 4,  0], [ 2, 1]),
        line("Blades",           "Bd",  Foot,    [2, 4,  0], [ 2, 2]),
        line("Auxilia",          "Ax",  Foot,    [2, 3,  0], [ 0, 0]),
        line("Bows",             "Bw",  Foot,    [2, 4, 16], [ 0, 0]),
        line("Psiloi",           "Ps",  Foot,    [2, 2,  0], [-1, 1]),
        line("Warband",          "Wb",  Foot,    [2, 4,  0], [ 1, 0]),
        line("Hordes",           "Hd",  Foot,    [2, 7,  0], [-1, 0]),
        line("Artillery",        "Art", Foot,    [2, 1, 26], [-1, 0]),
        line("War Wagons",       "WWg", Foot,    [2, 1, 16], [ 1, 2]),
        line("Knights",          "Kn",  Mounted, [2, 3,  0], [ 2, 1]),
        line("Cavalry",          "Cv",  Mounted, [2, 3,  0], [ 1, 0]),
        line("Light Horse",      "LH",  Mounted, [2, 2,  0], [ 0, 0]),
        line("Elephants",        "El",  Mounted, [2, 1,  0], [ 3, 1]),
        line("Camelry",          "Cm",  Mounted, [2, 3,  0], [ 1, 0]),
        line("Heavy Chariots",   "HCh", Mounted, [2, 1,  0], [ 2, 1]),
        line("Light Chariots",   "LCh", Mounted, [2, 1,  0], [ 1, 0]),
        line("Scythed Chariots", "SCh", Mounted, [2, 1,  0], [ 2, 0]),
    ]
};

const fn line(
    name: &'static str,
    tag: &'static str,
    arm: Arm,
    [points, figures, range]: [u16; 3],
    [melee, armour]: [i8; 2],
) -> Facts {
    let (troop, gait) = match arm {
        Arm::Foot => (Troop::Spears, Gait::Foot),
        Arm::Mounted => (Troop::Riders, Gait::Fast),
        Arm::Aerial => (Troop::Flyers, Gait::Flying),
    };
    // Shooting in these games drives an element back far more often than it kills.
    let (period, role, fire, pace) = (Period::Fantasy, Role::Fire, -2, 1);
    // Whatever outranges a bow is an engine or a spell, and armour is no help against it.
    let pierce = if range > 16 { 2 } else { 0 };
    let profile =
        Profile { troop, period, role, figures, range, fire, pierce, melee, armour, gait, pace };
    Facts { name, tag, arm, points, profile }
}

impl Kind {
    pub fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }

    pub fn is_dba(self) -> bool {
        self >= Kind::Sp
    }

    pub fn is_spears(self) -> bool {
        matches!(self, Kind::Spears | Kind::Sp)
    }

    /// L10: whether such troops are irregular. Neither game says, so this is ours.
    pub fn is_irregular(self) -> bool {
        use Kind::*;
        matches!(self, Warband | Wb | Hordes | Hd | Beasts | Behemoth | El | SCh)
    }

    /// L13: whether they are impetuous. This is ours too.
    pub fn is_impetuous(self) -> bool {
        use Kind::*;
        matches!(self, Warband | Wb | Knights | Kn | Beasts | SCh)
    }

    /// S11: whether it is left out of the strips, to come on later.
    pub fn starts_off_the_table(self) -> bool {
        matches!(self, Kind::Lurkers | Kind::God | Kind::Dragon)
    }
}

#[test]
fn every_kind_has_its_own_line() {
    use foeman_base::keyword::Keyword;
    assert_eq!(FACTS.len(), Kind::ALL.len());
    for &kind in Kind::ALL {
        let facts = kind.facts();
        let written = if kind.is_dba() { facts.tag } else { facts.name };
        assert_eq!(written.to_lowercase().replace(' ', "-"), kind.word());
    }
}
