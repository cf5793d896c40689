//! H12: makes a battle of two forces on the map, with its table, its teams and its leaders.

use super::{Campaign, Fight, Force, GOVERNMENT, LeaderId, Policy, REBEL, Town, Zone};
use crate::battle::{
    Commander, ForceChoice, Lists, Muster, ORACLE_YES_ON, Own, SPOTTING, Scenario, Stance,
    TurnOrder, Venue,
};
use crate::forces::{PerSide, Quality, Roster, Side, Team, Troop};
use crate::ground::{Drawing, Going, Ground, PlaceId, Point, TABLE_SIDES, Terrain};
use crate::keyword::Keyword;
use crate::keywords;
use crate::leaders::{self, Command, CommandId, Rating};
use crate::marshal::Character;
use crate::play::Game;
use crate::rulebook::Rulebook;
use crate::setup::{self, Collection, Edge, Item, Measure, Recipe, Size};
use crate::text::capital;
use serde::{Deserialize, Serialize};

/// The larger side has two teams for each strength point, but no more than this.
const MOST_TEAMS: u32 = 9;
/// A side has a command for every two teams, up to this many.
const MOST_COMMANDS: usize = 3;
/// The seeds that are tried for a table.
const TRIES: u64 = 8;

/// How a campaign's battles are fought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battles {
    /// A campaign that is played on screen offers no battle on the table.
    pub venue: Venue,
    pub size: Point,
    pub measure: Measure,
    /// The terrain that the player owns, as it would be typed.
    pub collection: String,
    pub doctrine: Commander,
    #[serde(default)]
    pub marshal: Character,
    pub tests: bool,
    pub rounds: u16,
    /// With none, they go by the quick rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rulebook: Option<Box<Rulebook>>,
}

/// What one arm of a side is on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arm {
    pub troop: Troop,
    /// They are used in turn, and numbered when they run out.
    pub names: Vec<String>,
}

keywords! {
    #[derive(Default)]
    pub enum Scenery { #[default] Farmland = "farmland", Moor = "moor", Hills = "hills", Mountains = "mountains", Fen = "fen" }
}

impl Default for Battles {
    fn default() -> Battles {
        Battles {
            venue: Venue::Table,
            size: Point { x: 90, y: 60 },
            measure: Measure::Centimetres,
            collection: String::new(),
            doctrine: Commander::Marshal,
            marshal: Character::default(),
            tests: true,
            rounds: 10,
            rulebook: None,
        }
    }
}

impl Battles {
    pub(super) fn audit(&self) -> Result<(), String> {
        let fits = [self.size.x, self.size.y]
            .iter()
            .all(|it| (TABLE_SIDES.0..=TABLE_SIDES.1).contains(it));
        if fits && self.rounds > 0 {
            self.rulebook.as_ref().map_or(Ok(()), |it| it.audit())
        } else {
            Err("its battles have no table to be fought on".into())
        }
    }

    fn ground(&self, mut drawing: Drawing, venue: Venue) -> Option<Ground> {
        let mut ground = match &self.rulebook {
            None => Ground::thrown(drawing),
            Some(book) => {
                // Open ground was there only to be stood on, which any cell now can be.
                drawing.places.retain(|it| it.terrain != Terrain::Open);
                let grid = book.grid(&drawing);
                Ground::gridded(drawing, grid, Some(book.units_to_a_place))?
            }
        };
        if venue == Venue::Table {
            ground.unname_open_ground(|_| false);
        }
        Some(ground)
    }

    /// Each is the rulebook's troops that its name or its arm speaks of, or else the most like.
    fn enrol(&self, teams: &mut [(Team, bool)], ground: &Ground) {
        let Some(book) = &self.rulebook else { return };
        let enrol = book.enroller(ground);
        for (team, _) in teams {
            let named =
                book.troop_in_name(&team.name).or(team.troop.and_then(|it| book.troop(it.word())));
            let troop = named.unwrap_or_else(|| book.most_like(team));
            team.role = book.troops[troop].role;
            enrol(team, troop, Own::default());
        }
    }

    /// It is the rulebook's, unless that cannot have command tests and they are wanted.
    fn turns(&self) -> TurnOrder {
        let own = self.rulebook.as_ref().map(|it| it.turns);
        own.filter(|it| !self.tests || !matches!(it, TurnOrder::Units | TurnOrder::Bag))
            .unwrap_or(TurnOrder::Rota)
    }
}

impl Scenery {
    /// S3 and S4 for this kind of country. Only mountains and fens have anything unusual.
    fn tables(self) -> setup::Tables {
        use Item::*;
        let (items, unusual) = match self {
            Scenery::Farmland => ([Wood, Village, Road, LowHill, River, Wood], None),
            Scenery::Moor => ([LowHill, Marsh, LowHill, Road, Marsh, Wood], None),
            Scenery::Hills => ([LowHill, SteepHill, Wood, LowHill, River, Road], None),
            Scenery::Mountains => {
                ([SteepHill, SteepHill, Wood, Marsh, River, LowHill], Some([Mountain, Lake, Cliff]))
            }
            Scenery::Fen => {
                ([Marsh, Marsh, River, Road, Village, Wood], Some([Swamp, Lake, Swamp]))
            }
        };
        let printed = setup::Tables::default();
        setup::Tables {
            items: [items; 3],
            unusual_from: if unusual.is_some() { 5 } else { 7 },
            unusual: unusual.map_or(printed.unusual, |it| std::array::from_fn(|face| it[face / 2])),
            ..printed
        }
    }
}

impl Campaign {
    /// The Government attacks on the table if it did on the map, or if its policy is Direct Action.
    pub(super) fn battlefield(
        &self,
        attacker: Side,
        stacks: &PerSide<Force>,
        policy: Policy,
        venue: Venue,
        seed: u64,
    ) -> Option<Fight> {
        let zone = stacks[REBEL].zone;
        let thrown = (0..TRIES).find_map(|it| {
            self.recipe(&self.chart[zone], seed * TRIES + it).throw(Edge::South).ok()
        })?;
        let ground = self.battles.ground(thrown.drawing, venue)?;
        let is_seeking_battle = attacker == GOVERNMENT
            || (policy == Policy::DirectAction && !stacks[GOVERNMENT].dug_in);
        let largest = stacks.player.strength().max(stacks.enemy.strength()).max(1);
        let scale = (2 * largest).min(MOST_TEAMS);
        let teams = |side| {
            self.teams(side, &stacks[side], |strength| {
                (2 * strength * scale + largest) / (2 * largest)
            })
        };
        let mut lists =
            Lists { player: teams(REBEL), enemy: teams(GOVERNMENT), ..Lists::default() };
        [&mut lists.player, &mut lists.enemy]
            .into_iter()
            .for_each(|it| self.battles.enrol(it, &ground));
        line_up(&mut lists.player, &ground);
        let (roster, muster) = Muster::plan(lists, ForceChoice::Listed, 0).ok()?;
        let (commands, leaders) = self.commands(&roster, stacks);
        // The objective lies with whoever is standing on the defensive, or else between the two.
        let depth = [(!is_seeking_battle, 3), (attacker == GOVERNMENT, 1)]
            .into_iter()
            .find(|it| it.0)
            .map_or(2, |it| it.1);
        let [attacking, defending] = [attacker, attacker.other()]
            .map(|side| stacks[side].banner(side))
            .map(|it| format!("{} ({})", it.name(self), it.strength));
        let trenches = if stacks[attacker.other()].dug_in {
            ", which is dug in, and so fights as elite"
        } else {
            ""
        };
        let scenario = Scenario {
            title: format!("Battle of {}", self.chart[zone].name),
            briefing: format!("{} attacks {defending}{trenches}.", capital(&attacking)),
            objective: vantage(&ground, depth),
            mission: Default::default(),
            measure: None,
            ground,
            roster,
            muster,
            rounds: Some(self.battles.rounds),
            first: attacker,
            first_by_dice: false,
            opener: None,
            fog: false,
            spotting: SPOTTING,
            stance: if is_seeking_battle { Stance::Attack } else { Stance::Defend },
            oracle_yes_on: ORACLE_YES_ON,
            venue,
            turns: self.battles.turns(),
            rulebook: self.battles.rulebook.clone(),
            leaders: commands,
            enemy: Some(self.battles.doctrine),
            player: None,
            thrown: Some(thrown.record),
            measures_as_its_table: false,
            armies: None,
            envelopment: Default::default(),
            quick: Default::default(),
            hazards: Default::default(),
            initiative: Default::default(),
            hidden: Default::default(),
            opportunist: Default::default(),
            marshal: PerSide { enemy: self.battles.marshal, ..PerSide::default() },
            as_printed: self.as_printed,
            guided: false,
            charts: Default::default(),
        };
        Some(Fight { zone, state: Box::new(scenario.start()), scenario: scenario.into(), leaders })
    }

    /// A town stands at the edge of its own battlefield.
    fn recipe(&self, zone: &Zone, seed: u64) -> Recipe {
        let Battles { size, measure, collection, .. } = &self.battles;
        let mut recipe = Recipe::new(seed, Size { centimetres: *size, measure: *measure });
        recipe.tables = zone.scenery.tables();
        recipe.collection = Collection::typed(collection).unwrap_or_default();
        recipe.given[seed as usize / TRIES as usize % 2] =
            (zone.town != Town::None).then(|| vec![Item::Village, Item::Road]);
        recipe
    }

    /// Any arm that is there at all has a team. Troops who are dug in fight as elite.
    fn teams(&self, side: Side, stack: &Force, scaled: impl Fn(u32) -> u32) -> Vec<(Team, bool)> {
        let (party, troops) = (&self.sides[side], stack.troops);
        let quality = if stack.dug_in { Quality::Elite } else { Quality::Regular };
        let arms = [
            (&party.foot, troops.foot),
            (&party.allies, troops.allies),
            (&party.horse, troops.horse),
        ];
        let mut teams = Vec::new();
        for (arm, strength) in arms.into_iter().filter(|it| it.1 > 0) {
            for index in 0..scaled(strength).max(1) as usize {
                let name = arm
                    .names
                    .get(index % arm.names.len().max(1))
                    .map_or(arm.troop.word(), String::as_str);
                let name = match index / arm.names.len().max(1) {
                    0 => name.into(),
                    again => format!("{name} {}", again + 1),
                };
                teams.push((Team { quality, ..Team::of(&name, arm.troop) }, false));
            }
        }
        teams
    }

    /// The most senior leaders share their side's teams, and keep their ratings.
    fn commands(
        &self,
        roster: &Roster,
        stacks: &PerSide<Force>,
    ) -> (leaders::Options, Vec<Option<LeaderId>>) {
        let mut options =
            leaders::Options { tests: self.battles.tests, ..leaders::Options::default() };
        let mut from_the_map = Vec::new();
        for &side in Side::ALL {
            let (teams, first) = (roster.span(side).len(), from_the_map.len());
            let count = (teams / 2).min(stacks[side].leaders.len()).clamp(1, MOST_COMMANDS);
            for leader in (0..count).map(|index| stacks[side].leaders.get(index).copied()) {
                let unnamed = || {
                    (
                        format!("The {} colonel", self.sides[side].name),
                        format!("{}-colonel", side.word()),
                        Rating::Average,
                    )
                };
                let (name, key, rating) = leader
                    .map(|it| &self[it])
                    .map_or_else(unnamed, |it| (it.name.clone(), it.key.clone(), it.rating));
                options.commands.push(Command { leader: name, key, side, rating: Some(rating) });
                from_the_map.push(leader);
            }
            options
                .command_of
                .extend((0..teams).map(|team| CommandId::new(first + team * count / teams)));
        }
        (options, from_the_map)
    }
}

/// A rulebook may bar most of its troops from bad going.
fn is_usable(ground: &Ground, place: PlaceId) -> bool {
    ground[place].going <= if ground.grid().is_some() { Going::Good } else { Going::Bad }
}

/// Spreads the player's teams along their own edge, from the left.
fn line_up(teams: &mut [(Team, bool)], ground: &Ground) {
    let (width, count) = (usize::from(ground.drawing().size.x), teams.len());
    let mut taken = Vec::new();
    for (index, (team, _)) in teams.iter_mut().enumerate() {
        let post =
            Point { x: (width * (index + 2) / (count + 3)) as u16, y: ground.drawing().size.y / 6 };
        let near = ground
            .places()
            .filter(|&it| ground[it].admits(team.mobility()) && !taken.contains(&it));
        team.start = near.min_by_key(|&it| {
            (
                ground.sector(it).row(),
                ground[it].going != Going::Good,
                ground[it].centre.distance(post),
            )
        });
        // A cell has room for only one.
        taken.extend(team.start.filter(|_| ground.grid().is_some()));
    }
}

/// The place nearest the middle of the table's width, so many quarters from the player's edge.
fn vantage(ground: &Ground, quarters: u16) -> Option<PlaceId> {
    let size = ground.drawing().size;
    let spot = Point { x: size.x / 2, y: size.y / 4 * quarters };
    let is_a_bare_cell = |it: PlaceId| ground.grid().is_some() && !ground[it].rank.is_a_landmark();
    ground
        .places()
        .filter(|&it| is_usable(ground, it))
        .min_by_key(|&it| (is_a_bare_cell(it), ground[it].centre.distance(spot)))
}
