//! The part of a scenario that is thrown for: its table, and two armies' strips.

use super::own_dice::Faces;
use super::{Draft, GroundChoice, LONGEST_NAME, Origin, Placed, Problem, house_rules};
use crate::army;
use crate::reader::shapes::{Flag, Number, Parsed, Word};
use crate::reader::{Kind, Section};
use foeman_engine::army::Army;
use foeman_engine::battle::armies::{self, Armies};
use foeman_engine::battle::{ForceChoice, Lists, Stance, hazards};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::ground::{Ground, Point};
use foeman_engine::keyword::{Keyword, read_flag};
use foeman_engine::keywords;
use foeman_engine::setup::{Collection, Edge, Item, Measure, Quarter, Recipe, Size, Thrown};
use foeman_engine::simulation::Tables;
use std::sync::Arc;

/// The settings that only a thrown table has.
pub const TABLE_SETTINGS: [&str; 10] = [
    "size",
    "collection",
    "again",
    "seat",
    "wizard",
    "gate",
    "north-west",
    "north-east",
    "south-west",
    "south-east",
];
const MOST_THROWS_AGAIN: usize = 999;

keywords! {
    /// S14: who places each general.
    pub enum Generals { Chosen = "chosen", Dice = "dice" }
}

keywords! {
    /// The player's edge. With none given, it is thrown for if there are armies.
    pub enum Seat { Dice = "dice", North = "north", East = "east", South = "south", West = "west" }
}

#[derive(Clone, Debug)]
pub struct SetUp {
    pub recipe: Recipe,
    pub seat: Option<Seat>,
    pub generals: Generals,
    /// In self-play, every game has a table of its own.
    pub is_for_each_game: bool,
    pub hazards: hazards::Options,
    pub armies: PerSide<Option<Placed<Army>>>,
    pub(super) faces: Faces,
    /// The first of [`TABLE_SETTINGS`] that was given.
    setting: Option<Origin>,
}

impl SetUp {
    pub(super) fn new(size: Point) -> SetUp {
        SetUp {
            recipe: Recipe::new(0, Size { centimetres: size, measure: Measure::Centimetres }),
            seat: None,
            generals: Generals::Chosen,
            is_for_each_game: false,
            hazards: hazards::Options::default(),
            armies: PerSide::default(),
            faces: Faces::default(),
            setting: None,
        }
    }

    pub fn has_armies(&self) -> bool {
        self.armies.player.is_some() || self.armies.enemy.is_some()
    }

    /// The wizard's option, as a setting has it.
    pub fn wizard(&self) -> &'static str {
        match (self.recipe.tables.wizard, self.hazards.domain) {
            (false, _) => "false",
            (true, false) => "true",
            (true, true) => "domain",
        }
    }

    #[rustfmt::skip]
    pub(super) fn read(&mut self, mut section: Section) {
        self.seat = section.key(13, "seat", "S10: your edge").get(Word);
        section.key(15, "generals", "S14: generals are placed").fill(&mut self.generals, Word);
        section.key(16, "each-game", "In self-play, each game has its own table").fill(&mut self.is_for_each_game, Flag);
        section.key(12, "names", "The places’ names").fill(&mut self.recipe.country, Word);
        section.key(8, "domain", "S8: he keeps to his domain").fill(&mut self.hazards.domain, Flag);
        section.key(10, "fling", "S9: how far the gate flings, in cm").fill(&mut self.hazards.fling, Number(1, 200));
        for (quarter, given) in Quarter::ALL.iter().zip(&mut self.recipe.given) {
            let label = match quarter {
                Quarter::NorthWest => "The north-west quarter, as “wood+road”, if not thrown",
                Quarter::NorthEast => "The north-east quarter",
                Quarter::SouthWest => "The south-west quarter",
                Quarter::SouthEast => "The south-east quarter",
            };
            section.key(11, quarter.word(), label).fill(given, Parsed(Kind::Text(LONGEST_NAME), items, None));
        }
        house_rules::set_up(section, &mut self.recipe.tables);
    }

    /// An empty list leaves the army that there is.
    pub(super) fn read_army(
        &mut self,
        side: Side,
        typed: &str,
        origin: Origin,
        problems: &mut Vec<Problem>,
    ) {
        match Army::typed(typed) {
            _ if typed.trim().is_empty() => {}
            Ok(army) => self.armies[side] = Some(origin.of(army)),
            Err(faults) => problems.extend(army::problems(faults, origin)),
        }
    }

    /// Applies one of [`TABLE_SETTINGS`]. The error is a mend.
    pub(super) fn set(&mut self, key: &'static str, value: &str) -> Result<(), String> {
        self.setting.get_or_insert(Origin::Setting(key));
        let recipe = &mut self.recipe;
        match key {
            "size" => recipe.size = Size::typed(value)?,
            "collection" => recipe.collection = Collection::typed(value)?,
            "again" => {
                let words = value.split([',', ' ']).filter(|word| !word.is_empty());
                recipe.again = words.map(Quarter::read).collect::<Result<_, _>>()?;
                if recipe.again.len() > MOST_THROWS_AGAIN {
                    return Err(format!(
                        "The limit is {MOST_THROWS_AGAIN} throws. Use another seed."
                    ));
                }
            }
            "seat" => self.seat = Some(Seat::read(value)?),
            "wizard" => {
                self.hazards.domain = value.trim().eq_ignore_ascii_case("domain");
                let mend = |_| "Use true, false or domain.";
                recipe.tables.wizard = self.hazards.domain || read_flag(value).map_err(mend)?;
            }
            "gate" => recipe.tables.gate = read_flag(value)?,
            _ => recipe.given[Quarter::read(key)? as usize] = items(value)?,
        }
        Ok(())
    }
}

/// A quarter's items, as "wood+road". With none, it is thrown for. The error is a mend.
fn items(typed: &str) -> Result<Option<Vec<Item>>, String> {
    let words = typed.split(['+', ',']).map(str::trim).filter(|word| !word.is_empty());
    let items: Vec<Item> = words.map(Item::typed).collect::<Result<_, _>>()?;
    if items.len() > 3 || (items.len() > 1 && items.iter().any(|item| item.is_unusual())) {
        return Err("A quarter holds up to three ordinary items, or one unusual one.".into());
    }
    Ok(Some(items).filter(|items| !items.is_empty()))
}

impl Draft {
    /// The seed that its table and strips are thrown from.
    pub fn seeded(mut self, seed: u64) -> Draft {
        self.set_up.recipe.seed = seed;
        self
    }

    /// The tables for self-play, if each game is to have its own. Armies are dealt out afresh with
    /// each table, so their bodies could not be counted from one game to the next.
    pub fn tables(&self) -> Option<Tables> {
        let (draft, set_up) = (self.clone(), &self.set_up);
        let throw: Tables = Arc::new(move |seed| draft.clone().seeded(seed).check().ok());
        (set_up.is_for_each_game && self.is_thrown() && !set_up.has_armies()).then_some(throw)
    }

    pub fn is_thrown(&self) -> bool {
        self.ground.value == GroundChoice::Thrown
    }

    pub fn seat(&self) -> Seat {
        self.set_up.seat.unwrap_or(if self.set_up.has_armies() { Seat::Dice } else { Seat::South })
    }

    /// S10: the player's edge, and the defender's.
    pub fn edges(&self) -> (Edge, Edge) {
        let other =
            |edge: Edge| if self.stance.value == Stance::Defend { edge.opposite() } else { edge };
        match Edge::read(self.seat().word()) {
            Ok(given) => (given, other(given)),
            Err(_) => {
                let (thrown, _) = self.throw_edge();
                (other(thrown), thrown)
            }
        }
    }

    pub(super) fn throw_table(&self, problems: &mut Vec<Problem>) -> Option<Thrown> {
        if !self.is_thrown() {
            let fault = "It is for a thrown table, and this one is not.";
            problems
                .extend(self.set_up.setting.map(|it| it.problem(fault, "Choose thrown ground.")));
            return None;
        }
        let thrown = self.set_up.recipe.throw(self.edges().0);
        let mend = "Throw it again, or use a larger table.";
        thrown
            .map_err(|fault| problems.push(self.ground.origin.problem(fault.to_string(), mend)))
            .ok()
    }

    /// S11 to S13: each army's bodies, if it has armies.
    pub(super) fn deal_armies(
        &self,
        ground: &Ground,
        problems: &mut Vec<Problem>,
    ) -> Option<(Lists, Armies)> {
        let armies = &self.set_up.armies;
        let (Some(ours), Some(theirs)) = (&armies.player, &armies.enemy) else {
            let alone =
                armies.player.as_ref().or(armies.enemy.as_ref()).filter(|_| problems.is_empty());
            problems.extend(alone.map(|it| {
                it.origin.problem("Only one side has an army.", "Give the other one too.")
            }));
            return None;
        };
        self.refuse_what_armies_lack(problems);
        let led = PerSide { player: ours.value.clone().led(), enemy: theirs.value.clone().led() };
        let deal = |side| self.throw_strips(side, &led[side]).0;
        let lists = armies::lists(
            &PerSide::new(|side| (&led[side], deal(side))),
            ground.drawing().size,
            self.venue.value,
        );
        let random_generals = self.set_up.generals == Generals::Dice;
        Some((lists, Armies { names: PerSide::new(|side| led[side].name()), random_generals }))
    }

    /// Armies that come by a setting simply replace the file's teams and objective.
    fn refuse_what_armies_lack(&self, problems: &mut Vec<Problem>) {
        let is_files = |it: &Option<Placed<Army>>| {
            it.as_ref().is_some_and(|it| matches!(it.origin, Origin::Line(_)))
        };
        let in_file = is_files(&self.set_up.armies.player) || is_files(&self.set_up.armies.enemy);
        let lists = [&self.player, &self.enemy, &self.spares];
        let given =
            lists.into_iter().filter(|list| !list.value.is_empty()).map(|list| list.origin).chain(
                [
                    self.objective.as_ref().map(|objective| objective.origin),
                    (self.force.value != ForceChoice::Listed).then_some(self.force.origin),
                    (self.extra.value > 0).then_some(self.extra.origin),
                ]
                .into_iter()
                .flatten(),
            );
        for origin in given.filter(|origin| in_file || matches!(origin, Origin::Setting(_))) {
            problems.push(
                origin.problem("A battle between two armies has no use for it.", "Leave it out."),
            );
        }
    }
}
