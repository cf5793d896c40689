//! Makes a series of a battle that has been fought: its two armies, the enemy's general, and how the rest are to be fought.

use super::enlistment::Enlistment;
use crate::generate::MOST_UNITS;
use crate::library::Library;
use crate::problem::Problems;
use crate::save::{self, AnyGame, Journal, Opened, SaveError, Store, Time};
use crate::scenario::{LONGEST_NAME, apply_settings, rating, same_name};
use crate::text::{self, shortened};
use foeman_engine::battle::{Commander, Scenario, State, Verdict};
use foeman_engine::dice::{Cup, Generator};
use foeman_engine::forces::Side;
use foeman_engine::keyword::{Keyword, read_number};
use foeman_engine::leaders::{self, Command, Rating};
use foeman_engine::marshal::Temperament;
use foeman_engine::series::{Battles, Format, General, Outcome, Series, Table, Tables};
use foeman_engine::situation::Situation;
use foeman_engine::umpire::Umpire;

#[rustfmt::skip]
pub const SETTINGS: [&str; 14] = [
    "format", "general", "temperament", "rating", "recovery-1", "recovery-2", "recovery-3", "recovery-4", "recovery-5", "recovery-6",
    "replacements", "enemy-replacements", "reserve", "promotion",
];

#[rustfmt::skip]
const SURNAMES: [&str; 12] = ["Arnholt", "Corvane", "Draske", "Falkin", "Harrowby", "Lisk", "Marrok", "Orsay", "Quillon", "Strake", "Tarn", "Vossel"];

/// A series that has yet to be saved.
pub struct Founding {
    pub series: Series,
    own_dice: bool,
}

/// Whether each side has a unit to carry on with. A battle of leaders alone has none.
pub fn can_follow(scenario: &Scenario) -> bool {
    Side::ALL.iter().all(|&side| scenario.roster.listed(side).iter().any(|it| !it.is_baggage()))
}

impl Founding {
    /// The general is thrown for from the battle's own seed, so he is the same each time.
    pub async fn after(
        store: &impl Store,
        library: &Library,
        game: &str,
    ) -> Result<Founding, SaveError> {
        match save::open(store, game, Journal::Tail(0)).await? {
            AnyGame::Battle(it) if it.sitting.waiting().is_none() && can_follow(&it.game) => {
                Ok(Founding::of(&it, library))
            }
            other => Err(SaveError::NoSequel(other.head().name.clone())),
        }
    }

    fn of(battle: &Opened<Scenario>, library: &Library) -> Founding {
        let (scenario, state) = (&battle.game, battle.sitting.state());
        let mut armies = Enlistment::of(scenario, state);
        let units = armies.members.iter().filter(|it| !it.is_baggage).count().div_ceil(2);
        armies.add_the_rest(library, scenario.rulebook.as_deref());
        let general = general(scenario, state, library, battle.sitting.checkpoint().cup.seed());
        let opening = Outcome {
            title: scenario.title.clone(),
            situation: Situation::of(scenario),
            verdict: state.ending().map_or(Verdict::Draw, |it| it.verdict),
            fates: armies.fates,
        };
        let series = Series {
            title: title(&general),
            format: Format::BestOfThree,
            battles: battles(scenario, state, library, units),
            members: armies.members,
            general,
            tables: Tables::default(),
            opening,
        };
        Founding { series, own_dice: battle.sitting.own_dice() }
    }

    /// Takes [`SETTINGS`].
    pub fn set(&mut self, settings: &[(String, String)]) -> Result<(), Problems> {
        let series = &mut self.series;
        let faults = apply_settings(settings, &SETTINGS, |key, value| {
            match key {
                "format" => series.format = Keyword::read(value)?,
                "general" => series.general.name = text::name(value, LONGEST_NAME)?,
                "temperament" => series.general.temperament = Keyword::read(value)?,
                "rating" => series.general.rating = rating(value)?,
                _ => {
                    let (table, value) = (Table::read(key)?, value.trim().trim_end_matches('%'));
                    series.tables[table] =
                        read_number(value, *table.range().start(), *table.range().end())?;
                }
            }
            Ok(())
        });
        series.title = title(&series.general);
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Problems::of("The series cannot begin".into(), faults))
        }
    }

    /// Saves it, and gives its name.
    pub async fn start(
        &self,
        store: &impl Store,
        name: Option<&str>,
        seed: u64,
        now: Time,
    ) -> Result<String, SaveError> {
        let name = match name {
            Some(name) => name.into(),
            None => save::free_name(store, &self.series.title).await?,
        };
        save::create(store, &name, &self.series, Cup::new(seed, self.own_dice), now).await
    }
}

/// The enemy's first leader, if it had one of its own, with the rating that he had. Otherwise L1 rates a new man.
fn general(scenario: &Scenario, state: &State, library: &Library, seed: u64) -> General {
    let mut dice = Generator::numbered(seed, u64::MAX);
    let surname = dice.pick(&SURNAMES).ok().flatten().unwrap_or_default();
    let thrown = leaders::Tables::default().rating(&mut dice).unwrap_or(Rating::Average);
    let temperament = match scenario.marshal.enemy.temperament {
        Temperament::Steady => {
            dice.pick(Temperament::ALL).ok().flatten().unwrap_or(Temperament::Steady)
        }
        chosen => chosen,
    };
    let mut posts = scenario.leaders.commands.iter().zip(state.world.staff.posts.iter());
    let leader = posts.find(|it| it.0.side == Side::Enemy);
    let name = leader.map_or(format!("General {surname}"), |it| it.0.leader.clone());
    let kept = library.leaders().find(|it| same_name(it.0, &name)).map(|it| it.1);
    General {
        rating: leader.and_then(|it| it.1.rating).or(kept).unwrap_or(thrown),
        name,
        temperament,
    }
}

fn title(general: &General) -> String {
    shortened(&format!("Against {}", general.name), LONGEST_NAME)
}

/// The envelopment takes no notice of goals, so the marshal takes its place.
fn battles(scenario: &Scenario, state: &State, library: &Library, units: usize) -> Battles {
    let posts = scenario.leaders.commands.iter().zip(state.world.staff.posts.iter());
    Battles {
        venue: scenario.venue,
        rulebook: scenario.rulebook.clone(),
        quick: scenario.quick.clone(),
        measures_as_its_table: scenario.measures_as_its_table,
        size: scenario.ground.drawing().size,
        measure: scenario.table_measure(),
        mat: scenario.ground.grid().filter(|it| it.is_marked).map(|it| it.mat),
        collection: library.collection().type_out(),
        turns: scenario.turns,
        tests: scenario.leaders.tests,
        commands: posts.map(|(it, post)| Command { rating: post.rating, ..it.clone() }).collect(),
        fog: scenario.fog,
        doctrine: scenario
            .enemy
            .filter(|&it| it != Commander::Envelopment)
            .unwrap_or(Commander::Marshal),
        difficulty: scenario.marshal.enemy.difficulty,
        units: units.min(MOST_UNITS.into()) as u16,
    }
}
