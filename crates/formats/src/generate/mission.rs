//! What each kind of battle asks of its two sides: who starts where, who comes later, and the goals.

use super::armies::Recruit;
use super::design::Design;
use super::dice::{Dice, For};
use super::ground::{Layout, Table};
use super::wanted::Wanted;
use foeman_engine::forces::{PerSide, Role, Side};
use foeman_engine::ground::{Mat, Place};
use foeman_engine::rulebook::Scale;
use foeman_engine::situation::{Kind, Situation};
use serde_json::{Value, json};

/// The most wagons in a convoy. With none in its list, a side escorts so many of its own units.
const MOST_WAGONS: usize = 2;

/// One kind of battle. Times are in hundredths of a march, which is the rounds that foot take to cross the table.
pub(super) struct Script {
    pub layouts: &'static [Layout],
    /// How long it lasts, beside a few rounds of fighting.
    length: i32,
    attacker: Orders,
    defender: Orders,
}

/// What it says of one side.
pub(super) struct Orders {
    /// Its strength, where an even battle has six.
    pub sixths: u16,
    /// Which of the table's features it has a unit in at the start.
    posts: &'static [usize],
    late: Option<Wave>,
}

/// Troops who come on later.
#[derive(Clone, Copy)]
struct Wave {
    /// The part of its side that it is.
    sixths: usize,
    after: i32,
    by: Way,
}

/// Troops who come by any but their own edge must throw to arrive.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Own,
    Flank,
    Behind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Secret {
    /// Some of the enemy come on by a flank, and the player is not told when or where.
    Surprise,
    /// It wins by destroying one of the player's units.
    Quarry,
}

/// A design, worked out. Its teams and goals are as a file has them.
pub(super) struct Mission {
    pub teams: PerSide<Vec<Value>>,
    pub goals: Vec<Value>,
    pub rounds: i32,
    pub otherwise: Side,
    pub secret: Option<Secret>,
    /// The names of whoever a convoy is to bring through.
    pub convoy: Vec<String>,
}

impl Script {
    #[rustfmt::skip]
    pub fn of(kind: Kind) -> Script {
        use {Layout::*, Way::*};
        let orders = |sixths, posts, late| Orders { sixths, posts, late };
        let wave = |sixths, after, by| Some(Wave { sixths, after, by });
        let (layouts, length, attacker, defender): (&[Layout], _, _, _) = match kind {
            Kind::Crossing => (&[River], 120, orders(7, &[], None), orders(5, &[1, 2], wave(2, 60, Own))),
            Kind::Rearguard => (&[Road, River, Heights], 120, orders(7, &[], wave(3, 30, Own)), orders(4, &[0, 1, 2], None)),
            Kind::Raid => (&[Farms], 90, orders(6, &[], None), orders(6, &[0], wave(3, 40, Flank))),
            Kind::Convoy => (&[Road], 150, orders(7, &[], None), orders(5, &[1, 2], wave(2, 60, Flank))),
            Kind::Relief => (&[Stronghold, Road], 100, orders(6, &[0], wave(6, 0, Own)), orders(6, &[], wave(3, 50, Flank))),
            Kind::Breakout => (&[River, Road, Heights], 130, orders(6, &[], None), orders(5, &[0, 1, 2], wave(2, 60, Behind))),
            Kind::Meeting => (&[Heights], 100, orders(6, &[], wave(3, 30, Own)), orders(6, &[], wave(3, 30, Own))),
            Kind::LastStand => (&[Stronghold, Farms], 110, orders(7, &[], wave(2, 50, Flank)), orders(5, &[0, 1, 2], None)),
        };
        Script { layouts, length, attacker, defender }
    }

    pub fn of_side(&self, is_the_attacker: bool) -> &Orders {
        if is_the_attacker { &self.attacker } else { &self.defender }
    }
}

struct Planner<'a> {
    design: &'a Design,
    wanted: &'a Wanted,
    table: &'a Table,
    script: Script,
    march: i32,
    secret: Option<Secret>,
    flank: &'static str,
}

impl Mission {
    pub fn of(design: &Design, wanted: &Wanted, table: &Table) -> Mission {
        let Situation { kind, attacker } = design.situation;
        let mut dice = Dice::new(design.seed, For::Mission, 0);
        let secret =
            dice.pick(&[None, None, Some(Secret::Surprise), Some(Secret::Quarry)]).flatten();
        // Against a player who has the goal, a quarry adds nothing to the enemy's win, and could turn its defeat into a draw.
        let has_the_goal = match kind {
            Kind::Meeting => false,
            Kind::LastStand => attacker == Side::Enemy,
            _ => attacker == Side::Player,
        };
        let secret = secret.map(|it| if has_the_goal { Secret::Surprise } else { it });
        let is_possible = |&it: &Secret| {
            let side = if it == Secret::Surprise { Side::Enemy } else { Side::Player };
            wanted.secrets && design.forces[side].len() > 2
        };
        let planner = Planner {
            design,
            wanted,
            table,
            script: Script::of(kind),
            march: march(wanted, matches!(kind, Kind::Rearguard | Kind::Convoy | Kind::Breakout)),
            secret: secret.filter(is_possible),
            flank: if dice.below(2) == 0 { "left" } else { "right" },
        };
        let (mut teams, convoy) = (PerSide::new(|side| planner.teams(side)), planner.convoy());
        teams[attacker].extend(convoy.iter().filter(|it| !it.fights()).map(|it| it.entry.clone()));
        let convoy: Vec<String> = convoy.iter().map(|it| it.name().into()).collect();
        let mut goals = vec![planner.goal(&convoy)];
        goals.extend((planner.secret == Some(Secret::Quarry)).then(|| planner.quarry(&mut dice)));
        let otherwise = if kind == Kind::LastStand { attacker } else { attacker.other() };
        Mission {
            teams,
            goals,
            rounds: planner.rounds(),
            otherwise,
            secret: planner.secret,
            convoy,
        }
    }
}

impl Planner<'_> {
    fn force(&self, side: Side) -> Vec<&Recruit> {
        self.design.forces[side].iter().map(|&it| &self.wanted.armies[side][it]).collect()
    }

    /// Half the tilt moves the last round, and half moves the waves. In a long battle each step of it is several rounds.
    fn steps(&self, steps: i8) -> i32 {
        i32::from(steps) * (self.march / 6).max(1)
    }

    fn rounds(&self) -> i32 {
        const FIGHTING: i32 = 4;
        let is_even = self.design.situation.kind == Kind::Meeting;
        let extra = if is_even { 0 } else { self.steps(self.design.tilt - self.design.tilt / 2) };
        (self.march * self.script.length / 100 + FIGHTING + extra).max(FIGHTING + 1)
    }

    /// The wave of each unit that comes late. A surprise is taken from the last of them, but leaves one to come by its own edge.
    fn waves(&self, side: Side, units: usize) -> Vec<Wave> {
        let size = |sixths: usize| ((units * sixths + 2) / 6).min(units - 1);
        let late = self.script.of_side(side == self.design.situation.attacker).late;
        let mut waves = late.map_or(Vec::new(), |it| vec![it; size(it.sixths)]);
        if side == Side::Enemy && self.secret == Some(Secret::Surprise) {
            let after = late.map_or(0, |it| it.after).max(50);
            let surprise = Wave { sixths: 2, after, by: Way::Flank };
            waves.retain(|it| it.by == Way::Own);
            waves.truncate(waves.len().saturating_sub(size(surprise.sixths)).max(1));
            waves.extend(vec![surprise; size(surprise.sixths)]);
        }
        waves
    }

    /// The slow are posted, and the fast come late.
    fn teams(&self, side: Side) -> Vec<Value> {
        let (force, is_attacking) = (self.force(side), side == self.design.situation.attacker);
        let mut entries: Vec<Value> = force.iter().map(|it| it.entry.clone()).collect();
        let mut free: Vec<usize> = (0..force.len()).collect();
        free.sort_by_key(|&it| (force[it].is_fast, force[it].role == Role::Command));
        let waves = self.waves(side, force.len());
        let late = waves.len();
        for &post in self.script.of_side(is_attacking).posts {
            let place = &self.table.features()[post];
            let found = free.iter().position(|&it| force[it].can_enter(place));
            if let Some(at) = found.filter(|_| free.len() > late) {
                entries[free.remove(at)]["at"] = place.name.clone().into();
            }
        }
        let (first, later) = free.split_at(free.len() - late);
        for (&unit, wave) in later.iter().zip(waves) {
            self.bring_on(&mut entries[unit], side, wave);
        }
        if self.design.situation.kind == Kind::Meeting {
            first.iter().for_each(|&it| entries[it]["arrives"] = 1.into());
        }
        if self.wanted.returns && is_attacking && self.design.situation.kind == Kind::LastStand {
            first.iter().take(force.len() / 4).for_each(|&it| entries[it]["returns"] = 1.into());
        }
        entries
    }

    fn bring_on(&self, entry: &mut Value, side: Side, wave: Wave) {
        let (Situation { kind, attacker }, tilt) = (self.design.situation, self.design.tilt);
        let against = if side == attacker { -tilt } else { tilt };
        let delay = self.steps(if kind == Kind::Meeting { against.max(0) } else { against / 2 });
        // Any later, and they would be put on the table only to be packed away.
        let latest = self.rounds() / 2 + 1;
        let round = (1 + self.march * wave.after / 100 + delay).clamp(1, latest);
        entry["arrives"] = match wave.by {
            Way::Own => round.into(),
            Way::Flank | Way::Behind => json!({ "from": round, "on": 3 }),
        };
        match wave.by {
            Way::Own => {}
            Way::Flank => entry["enters"] = self.flank.into(),
            Way::Behind => entry["enters"] = edge_of(side.other()).into(),
        }
    }

    fn convoy(&self) -> Vec<&Recruit> {
        let Situation { kind: Kind::Convoy, attacker } = self.design.situation else {
            return Vec::new();
        };
        let wagons = self.wanted.armies[attacker].iter().filter(|it| !it.fights());
        let (wagons, force): (Vec<_>, _) =
            (wagons.take(MOST_WAGONS).collect(), self.force(attacker));
        let stand_ins = force.len().div_ceil(3).min(MOST_WAGONS);
        if wagons.is_empty() { force[..stand_ins].into() } else { wagons }
    }

    fn goal(&self, convoy: &[String]) -> Value {
        let Situation { kind, attacker } = self.design.situation;
        let names = |places: &[Place]| Vec::from_iter(places.iter().map(|it| it.name.clone()));
        let (all, main) = (names(self.table.features()), [&self.table.main().name]);
        let (exit, units) = (edge_of(attacker.other()), self.design.forces[attacker].len());
        // Each three steps of tilt add one to the number that must get off, or take one away.
        let count = |usual: usize, of| {
            usual.saturating_add_signed((-self.design.tilt / 3).into()).clamp(1, of)
        };
        let mut goal = match kind {
            Kind::Crossing | Kind::Relief => json!({ "hold": main }),
            Kind::Rearguard => {
                json!({ "exit": exit, "count": count(units.div_ceil(3), units), "when": "at-once" })
            }
            Kind::Breakout => {
                json!({ "exit": exit, "count": count(units.div_ceil(2), units), "when": "at-once" })
            }
            Kind::Convoy => {
                json!({ "exit": exit, "teams": convoy, "count": count(1, convoy.len()), "when": "at-once" })
            }
            Kind::Raid => json!({ "hold": all, "keeps": true, "when": "at-once" }),
            Kind::Meeting => return json!({ "side": "both", "hold": all, "worth": 1 }),
            Kind::LastStand => return json!({ "side": attacker.other(), "hold": main }),
        };
        goal["side"] = json!(attacker);
        goal
    }

    /// It is the player's general, if there is one on the field.
    fn quarry(&self, dice: &mut Dice) -> Value {
        let force = self.force(Side::Player);
        let general = force.iter().copied().find(|it| it.role == Role::Command);
        let name = general.or(dice.pick(&force[..2])).map(Recruit::name);
        let worth =
            if self.design.situation.kind == Kind::Meeting { json!(1) } else { json!("win") };
        json!({ "side": "enemy", "destroy": [name], "worth": worth, "secret": true })
    }
}

fn edge_of(side: Side) -> &'static str {
    if side == Side::Player { "near" } else { "far" }
}

/// The rounds that foot take to cross the table. By the quick rules a table has about 30 places, and a move is one.
/// Troops who have only to get away `may_run`.
fn march(wanted: &Wanted, may_run: bool) -> i32 {
    let (size, rows) = (wanted.size.centimetres, wanted.mat.map(|it| it.rows));
    let cell = size.y / rows.unwrap_or(Mat::usual(size).rows);
    let by_the_book = wanted.rules.book().and_then(|book| {
        let usual = book.slowest_ordinary_move()?;
        let run = book.troops.iter().find(|it| may_run && it.moves == usual).map(|it| it.run);
        let moves = book.scale.centimetres(run.unwrap_or(usual), cell);
        Some(if rows.is_some() && book.scale != Scale::Cells { moves.max(cell / 2) } else { moves })
    });
    let place = rows.map_or((u32::from(size.x) * u32::from(size.y) / 30).isqrt() as u16, |_| cell);
    i32::from(size.y.div_ceil(by_the_book.unwrap_or(place).max(1))).clamp(3, 40)
}
