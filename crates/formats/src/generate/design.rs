//! The few numbers that one battle is written from, the dice that give them, and the parts that can be kept.

use super::armies::Recruit;
use super::dice::Dice;
use super::ground::{Layout, Site};
use super::mission::Script;
use super::wanted::Wanted;
use crate::problem::{Origin, Problem};
use foeman_engine::forces::{PerSide, Role, Side};
use foeman_engine::keyword::Keyword;
use foeman_engine::keywords;
use foeman_engine::situation::{Kind, Situation};
use serde::{Deserialize, Serialize};

/// How far the timing may lean to either side.
pub(super) const MOST_TILT: i8 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    pub situation: Situation,
    /// For the enemy's secret, and who comes on where.
    pub(super) seed: u32,
    pub(super) site: Site,
    /// Each side's units that fight, by their places in its list, in the order that they were drawn.
    pub(super) forces: PerSide<Vec<usize>>,
    /// Above 0 the attacker has more time or less to bring off, and the defender's help comes later. Below 0 it is the other way.
    pub(super) tilt: i8,
}

keywords! {
    /// What can be kept while the rest is thrown again.
    pub enum Part { Situation = "situation", Ground = "ground", Player = "player", Enemy = "enemy" }
}

#[derive(Clone, Debug, Default)]
pub struct Kept {
    situation: Option<(Situation, u32)>,
    site: Option<Site>,
    pub(super) forces: PerSide<Option<Vec<usize>>>,
}

impl Design {
    /// The error says why no situation is open to the player.
    pub(super) fn throw(wanted: &Wanted, dice: &mut Dice) -> Result<Design, Problem> {
        let open = open_situations(wanted);
        let situation = dice.pick(&open).ok_or_else(|| no_situation(wanted))?;
        Ok(Design::throw_for(situation, wanted, dice))
    }

    pub(super) fn throw_for(situation: Situation, wanted: &Wanted, dice: &mut Dice) -> Design {
        let layout = dice.pick(&layouts(situation.kind, wanted)).unwrap_or(Layout::Heights);
        let site = Site { layout, attacker: situation.attacker, seed: dice.seed() };
        let mut design = Design {
            situation,
            seed: wanted.kept.situation.map_or(dice.seed(), |it| it.1),
            site: wanted.kept.site.unwrap_or(site),
            forces: PerSide::default(),
            tilt: 0,
        };
        for &side in Side::ALL {
            let sixths = Script::of(situation.kind).of_side(side == situation.attacker).sixths;
            match &wanted.kept.forces[side] {
                Some(kept) => design.forces[side].clone_from(kept),
                None => (0..((wanted.units * sixths + 3) / 6).max(1))
                    .for_each(|_| _ = design.draw(side, wanted, dice)),
            }
        }
        design
    }

    /// Adds a unit to a side, unless its list is used up. A force begins with its line troops, and then has its general.
    pub(super) fn draw(&mut self, side: Side, wanted: &Wanted, dice: &mut Dice) -> bool {
        let (army, force) = (&wanted.armies[side], &mut self.forces[side]);
        let has = |role| force.iter().any(|&it| army[it].role == role);
        let is_due = |it: &Recruit| match force.len() {
            0 | 1 => it.role == Role::Fire,
            2 => it.role == Role::Command && !has(Role::Command),
            _ => false,
        };
        let free = (0..army.len()).filter(|it| army[*it].fights() && !force.contains(it));
        let (due, others): (Vec<_>, Vec<_>) = free.partition(|&it| is_due(&army[it]));
        let drawn = dice.pick(if due.is_empty() { &others } else { &due });
        force.extend(drawn);
        drawn.is_some()
    }

    /// Whether one from outside could have been made from these lists.
    pub(super) fn fits(&self, wanted: &Wanted) -> bool {
        Side::ALL.iter().all(|&it| is_a_force(&self.forces[it], &wanted.armies[it]))
            && self.tilt.unsigned_abs() <= MOST_TILT.unsigned_abs()
    }

    /// The value of the setting that keeps a part of it.
    pub fn part(&self, part: Part) -> String {
        let Design { situation: Situation { kind, attacker }, seed, site, forces, .. } = self;
        let listed = |side| forces[side].iter().map(|it: &usize| (it + 1).to_string()).collect();
        let words: Vec<String> = match part {
            Part::Situation => vec![kind.word().into(), attacker.word().into(), seed.to_string()],
            Part::Ground => {
                vec![site.layout.word().into(), site.attacker.word().into(), site.seed.to_string()]
            }
            Part::Player => listed(Side::Player),
            Part::Enemy => listed(Side::Enemy),
        };
        words.join(".")
    }
}

impl Part {
    pub fn setting(self) -> &'static str {
        match self {
            Part::Situation => "keep-situation",
            Part::Ground => "keep-ground",
            Part::Player => "keep-player",
            Part::Enemy => "keep-enemy",
        }
    }

    fn of(side: Side) -> Part {
        if side == Side::Player { Part::Player } else { Part::Enemy }
    }
}

impl Kept {
    /// Takes what [`Design::part`] gave. The error is a mend.
    pub(super) fn read(&mut self, part: Part, value: &str) -> Result<(), String> {
        fn three<K: Keyword>(value: &str) -> Option<(K, Side, u32)> {
            let [first, side, seed] = value.split('.').collect::<Vec<_>>()[..] else { return None };
            Some((K::read(first).ok()?, Side::read(side).ok()?, seed.trim().parse().ok()?))
        }
        let numbers = || value.split('.').map(|it| it.trim().parse::<usize>().ok()?.checked_sub(1));
        let is_read = match part {
            Part::Situation => {
                let kept = |(kind, attacker, seed)| (Situation { kind, attacker }, seed);
                self.situation = three(value).map(kept);
                self.situation.is_some()
            }
            Part::Ground => {
                self.site =
                    three(value).map(|(layout, attacker, seed)| Site { layout, attacker, seed });
                self.site.is_some()
            }
            Part::Player | Part::Enemy => {
                let side = if part == Part::Player { Side::Player } else { Side::Enemy };
                self.forces[side] = numbers().collect();
                self.forces[side].is_some()
            }
        };
        is_read.then_some(()).ok_or("Copy it from the top of a battle that was made.".into())
    }

    pub(super) fn fault(&self, wanted: &Wanted) -> Option<Problem> {
        let is_lost = |&&side: &&Side| {
            self.forces[side].as_ref().is_some_and(|it| !is_a_force(it, &wanted.armies[side]))
        };
        let origin = Origin::Setting(Part::of(*Side::ALL.iter().find(is_lost)?).setting());
        Some(origin.problem("That force is not from this list.", "Let it be thrown again."))
    }
}

fn is_a_force(force: &[usize], army: &[Recruit]) -> bool {
    let is_sound = |(at, unit): (usize, &usize)| {
        army.get(*unit).is_some_and(Recruit::fights) && !force[..at].contains(unit)
    };
    !force.is_empty() && force.iter().enumerate().all(is_sound)
}

/// Those that suit a kind of battle, and that the player can lay out or has kept.
fn layouts(kind: Kind, wanted: &Wanted) -> Vec<Layout> {
    let is_open = |it: &Layout| {
        it.can_be_made_from(&wanted.collection)
            && wanted.kept.site.is_none_or(|site| site.layout == *it)
    };
    Script::of(kind).layouts.iter().copied().filter(is_open).collect()
}

/// Those that agree with all that is asked for or kept.
fn open_situations(wanted: &Wanted) -> Vec<Situation> {
    let both_ways =
        |&kind: &Kind| Side::ALL.iter().map(move |&attacker| Situation { kind, attacker });
    let is_open = |it: &Situation| {
        let attackers = [wanted.attacker, wanted.kept.site.map(|site| site.attacker)];
        wanted.kind.is_none_or(|kind| kind == it.kind)
            && wanted.kept.situation.is_none_or(|kept| kept.0 == *it)
            && attackers.into_iter().flatten().all(|side| side == it.attacker)
            && !layouts(it.kind, wanted).is_empty()
    };
    Kind::ALL.iter().flat_map(both_ways).filter(is_open).collect()
}

fn no_situation(wanted: &Wanted) -> Problem {
    let kind = wanted.kind.or(wanted.kept.situation.map(|it| it.0.kind));
    match kind == Some(Kind::Crossing) && !Layout::River.can_be_made_from(&wanted.collection) {
        true => Origin::Setting("kind").problem(
            "A crossing needs two lengths of river, and your terrain has fewer.",
            "Add them, or choose another kind of battle.",
        ),
        false => Origin::File.problem(
            "What is kept does not suit the battle that is asked for.",
            "Let the ground and the situation be thrown again.",
        ),
    }
}
