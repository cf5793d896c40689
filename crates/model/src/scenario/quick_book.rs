//! Foeman's own quick rules, Q5 to Q11, as a rulebook.
//!
//! Its troops are in [`Troop`], since they move by places and not by distances.

use crate::forces::{Profile, Troop};
use crate::ground::{Mobility, Terrains};
use crate::options::quick::{Factor, Tables};
use crate::rulebook::method::{Exception, Opposed, Row, Table};
use crate::rulebook::*;
use Condition::*;
use foeman_base::dice::{D6, Roll};
use foeman_base::keyword::Keyword;

/// In the order of [`Profile::stats`].
const VALUES: [&str; 4] = ["fire", "pierce", "melee", "armour"];
const FIRE: u8 = 0;
const PIERCE: u8 = 1;
const MELEE: u8 = 2;
const ARMOUR: Amount = Amount::Value { index: 3, of_target: true, negated: true };

/// Each row of the fire table: its name, its hits and its pins.
const ROWS: [(&str, u8, u8); 5] = [
    ("no-effect", 0, 0),
    ("one-pin", 0, 1),
    ("two-pins", 0, 2),
    ("one-hit", 1, 2),
    ("two-hits", 2, 3),
];

/// How much armour a strike ignores.
const STRIKE_PIERCES: i8 = 3;

impl Profile {
    #[inline]
    pub fn stats(&self) -> Stats {
        let mut values = [0; MOST_VALUES];
        values[..VALUES.len()].copy_from_slice(&[self.fire, self.pierce, self.melee, self.armour]);
        // A hit is worth the same on any team.
        Stats { values, tags: 0, hits: 4 }
    }
}

impl Rulebook {
    pub fn quick(tables: &Tables) -> Rulebook {
        Rulebook {
            title: "Foeman’s quick rules".into(),
            scale: Scale::Centimetres,
            turns: TurnOrder::Alternating,
            move_and_fire: false,
            formed: false,
            gives_ground: true,
            units_to_a_place: u16::MAX,
            troops: Troop::ALL.iter().map(|it| troop_type(it.profile())).collect(),
            values: VALUES.map(String::from).into(),
            tags: Vec::new(),
            from_lists: Vec::new(),
            fire: fire(tables),
            melee: melee(tables),
            strike: strike(tables),
            contact: Contact {
                lasts: false,
                break_off: true,
                strikes_back: false,
                follows_up: true,
                cornered: Some(Mishap::Destroyed),
            },
            morale: Morale {
                rally: Amount::Fixed(tables.rally_from.min(99) as i8),
                routs_at: Some(tables.routs_at.min(u8::MAX.into()) as u8),
                disorder_halts: false,
                test: None,
                break_point: None,
            },
            ration: None,
            parts: Parts::ALL,
            words: Vocabulary {
                unit: Noun::regular("team"),
                melee: "close combat".into(),
                ..Vocabulary::default()
            },
        }
    }
}

fn troop_type(profile: &Profile) -> TroopType {
    TroopType {
        name: profile.troop.word().into(),
        also: Vec::new(),
        role: profile.role,
        moves: Length(0),
        run: Length(0),
        charge: Some(Length(0)),
        range: Length(10 * profile.range),
        mobility: Mobility::Foot,
        slowed: Terrains::default(),
        stats: profile.stats(),
    }
}

/// Q5 and Q6.
fn fire(tables: &Tables) -> Attack {
    let modifiers = [
        modifier(Factor::Troops, &[], Change::Add(value(FIRE, false))),
        quality(AttackerGreen, -1),
        quality(AttackerElite, 1),
        modifier(Factor::Armour, &[], Change::AddLess(ARMOUR, value(PIERCE, false))),
    ];
    let factors: [(_, &[_]); 10] = [
        (Factor::Cover, &[Cover]),
        (Factor::CloseRange, &[CloseRange]),
        (Factor::LongRange, &[LongRange]),
        (Factor::Flank, &[Flank]),
        (Factor::Bunched, &[Bunched]),
        (Factor::Exposed, &[Reacting, Open]),
        (Factor::Hasty, &[Reacting, Moved]),
        (Factor::Pinned, &[AttackerPinned]),
        (Factor::Suppressed, &[AttackerSuppressed]),
        (Factor::Weak, &[AttackerWeak]),
    ];
    fire_table(tables, with_factors(tables, &modifiers, &factors))
}

/// Q11.
fn strike(tables: &Tables) -> Attack {
    let armour =
        modifier(Factor::Armour, &[], Change::AddLess(ARMOUR, Amount::Fixed(STRIKE_PIERCES)));
    let factors: [(_, &[_]); 2] = [(Factor::Strike, &[]), (Factor::Bunched, &[Bunched])];
    fire_table(tables, with_factors(tables, &[armour], &factors))
}

/// Q9: the loser takes a hit and two pins, and falls back. One that is suppressed is overrun.
fn melee(tables: &Tables) -> Attack {
    let own = |of_target, [green, elite]: [Condition; 2], factors: &[(Factor, &[Condition])]| {
        let troops = modifier(Factor::Troops, &[], Change::Add(value(MELEE, of_target)));
        with_factors(tables, &[troops, quality(green, -1), quality(elite, 1)], factors)
    };
    let attack: [(_, &[_]); 6] = [
        (Factor::Flank, &[Flank]),
        (Factor::Pinned, &[AttackerPinned]),
        (Factor::Suppressed, &[AttackerSuppressed]),
        (Factor::Weak, &[AttackerWeak]),
        (Factor::Support, &[AttackerSupported]),
        (Factor::Leader, &[AttackerLed]),
    ];
    let defence: [(_, &[_]); 6] = [
        (Factor::Pinned, &[TargetPinned]),
        (Factor::Suppressed, &[TargetSuppressed]),
        (Factor::Weak, &[TargetWeak]),
        (Factor::Defences, &[Cover]),
        (Factor::Support, &[TargetSupported]),
        (Factor::Leader, &[TargetLed]),
    ];
    let beaten = Harm { hits: 1, pins: 2, recoils: true, ..Harm::NONE };
    let overrun = beaten.and(Mishap::Destroyed);
    let when = [when(&[TargetSuppressed]), when(&[AttackerSuppressed])];
    Attack::from(Method::Opposed(Opposed {
        dice: D6.into(),
        modifiers: own(false, [AttackerGreen, AttackerElite], &attack),
        against: own(true, [TargetGreen, TargetElite], &defence),
        beaten,
        doubled: beaten,
        exceptions: vec![Exception { when, beaten: overrun, doubled: overrun }],
        throws_ties_again: true,
    }))
}

fn fire_table(tables: &Tables, modifiers: Vec<Modifier>) -> Attack {
    let row = |((name, hits, pins), from): ((&str, _, _), u16)| Row {
        name: name.into(),
        from: from.min(99) as i16,
        harm: Harm { hits, pins, ..Harm::NONE },
    };
    let rows = ROWS.into_iter().zip([0].into_iter().chain(tables.fire_from)).map(row).collect();
    Attack::from(Method::Table(Table { dice: Roll { count: 2, ..D6.into() }, modifiers, rows }))
}

/// Some modifiers, and then one for each factor, at the figure that the tables give it.
fn with_factors(
    tables: &Tables,
    first: &[Modifier],
    factors: &[(Factor, &[Condition])],
) -> Vec<Modifier> {
    let fixed = |&(factor, conditions): &(Factor, &[Condition])| {
        modifier(factor, conditions, Change::Add(Amount::Fixed(tables.factors.of(factor))))
    };
    first.iter().cloned().chain(factors.iter().map(fixed)).collect()
}

fn quality(condition: Condition, bonus: i8) -> Modifier {
    modifier(Factor::Quality, &[condition], Change::Add(Amount::Fixed(bonus)))
}

fn modifier(factor: Factor, conditions: &[Condition], change: Change) -> Modifier {
    Modifier { when: when(conditions), change, name: Some(factor.name().into()) }
}

fn when(conditions: &[Condition]) -> When {
    When { conditions: conditions.iter().copied().collect(), ..When::default() }
}

fn value(index: u8, of_target: bool) -> Amount {
    Amount::Value { index, of_target, negated: false }
}
