//! Makes a series of a battle that has been fought: its two armies, the enemy's general, and how the rest are to be fought.

use crate::generate::{MOST_UNITS, Period, Recruit, Rules, Wanted};
use crate::library::Library;
use crate::problem::Problems;
use crate::save::{self, AnyGame, Journal, Opened, SaveError, Store, Time};
use crate::scenario::{LONGEST_NAME, TeamDraft, apply_settings, rating, same_name};
use crate::text::{self, free_name, shortened};
use foeman_engine::battle::{Commander, Scenario, State, Verdict, Whereabouts};
use foeman_engine::dice::{Cup, Generator};
use foeman_engine::forces::{PerSide, Side, UnitId};
use foeman_engine::keyword::{Keyword, read_number};
use foeman_engine::leaders::{self, Rating};
use foeman_engine::marshal::Temperament;
use foeman_engine::rulebook::Rulebook;
use foeman_engine::series::{
    Battles, Fate, Format, General, Member, MemberId, Outcome, Series, Table, Tables,
};
use foeman_engine::situation::Situation;
use foeman_engine::umpire::Umpire;
use foeman_engine::words::Labeller;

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
        let (mut muster, book) = (Muster::default(), scenario.rulebook.as_deref());
        for &side in Side::ALL {
            let listed = || scenario.roster.fighting(side).map(UnitId::new);
            let took_part = |it: &UnitId| state.world.field.units[*it].at != Whereabouts::Unfielded;
            let has_fighters =
                listed().filter(took_part).any(|it| !scenario.roster[it].is_baggage());
            listed()
                .filter(|it| took_part(it) || !has_fighters)
                .for_each(|it| muster.take(scenario, state, it));
        }
        let units = muster.members.iter().filter(|it| !it.is_baggage).count().div_ceil(2);
        let rest = muster.rest_of_the_armies(library, book);
        Side::ALL
            .iter()
            .for_each(|&side| rest[side].iter().for_each(|it| _ = muster.add(side, it, book)));
        let general = general(scenario, state, library, battle.sitting.checkpoint().cup.seed());
        let opening = Outcome {
            title: scenario.title.clone(),
            situation: Situation::of(scenario),
            verdict: state.ending().map_or(Verdict::Draw, |it| it.verdict),
            fates: muster.fates,
        };
        let series = Series {
            title: title(&general),
            format: Format::BestOfThree,
            battles: battles(scenario, library, units),
            members: muster.members,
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

#[derive(Default)]
struct Muster {
    members: Vec<Member>,
    fates: Vec<Fate>,
    labeller: Labeller,
}

impl Muster {
    /// Each element of a body becomes a unit, since each is lost or spared by itself.
    fn take(&mut self, scenario: &Scenario, state: &State, unit: UnitId) {
        let (team, book) = (&scenario.roster[unit], scenario.rulebook.as_deref());
        let recruit = Recruit::new(TeamDraft::entry_of(scenario, unit), book);
        let elements = if team.body.is_some() { team.elements(team.figures) } else { 1 };
        for element in 0..elements {
            let name = format!("{} {}", shortened(&team.name, LONGEST_NAME - 8), element + 1);
            let named = if elements > 1 { recruit.called(&name) } else { recruit.clone() };
            let member = self.add(scenario.roster.side(unit), &named, book);
            let Some(mut fate) = Fate::of(member, unit, scenario, state) else { continue };
            if team.body.is_some() {
                let is_left = element < team.elements(fate.left);
                (fate.left, fate.stood) =
                    (if is_left { recruit.strength(book) } else { 0 }, fate.stood && is_left);
            }
            self.fates.push(fate);
        }
    }

    fn add(&mut self, side: Side, recruit: &Recruit, book: Option<&Rulebook>) -> MemberId {
        let stem = format!("{} ", shortened(recruit.name(), LONGEST_NAME - 4));
        let name = free_name(recruit.name().into(), &stem, |it| !self.has(side, it));
        self.members.push(Member {
            key: self.labeller.key(&name),
            side,
            troop: recruit.troop().replace('-', " "),
            full: recruit.strength(book),
            quality: recruit.quality(),
            is_baggage: !recruit.fights(),
            listing: recruit.called(&name).listing(),
            name,
        });
        MemberId::new(self.members.len() - 1)
    }

    fn has(&self, side: Side, name: &str) -> bool {
        self.members.iter().any(|it| it.side == side && same_name(&it.name, name))
    }

    /// Where all of a side's units are from one list, the library's or Foeman's, those that it left behind.
    fn rest_of_the_armies(
        &self,
        library: &Library,
        book: Option<&Rulebook>,
    ) -> PerSide<Vec<Recruit>> {
        let ours = |side| self.members.iter().filter(move |it| it.side == side);
        let kept = PerSide::new(|side| {
            let has_them = |names: Vec<String>| ours(side).all(|it| names.contains(&it.name));
            library
                .readable_lists()
                .find(|it| has_them(it.units().team_names()))
                .map(|it| it.entry.name.clone())
        });
        let named = |side: Side| Some((format!("{}-army", side.word()), kept[side].clone()?));
        let armies = |period: &Period| {
            let settings = Side::ALL
                .iter()
                .filter_map(|&it| named(it))
                .chain([("period".into(), period.word().into())]);
            let rules = Rules(book.map(|it| (String::new(), it.clone())));
            Wanted::read_by(Some(rules), library, &settings.collect::<Vec<_>>())
                .ok()
                .map(|it| it.armies)
        };
        let all: Vec<_> = Period::ALL.iter().filter_map(armies).collect();
        PerSide::new(|side| {
            let has_them = |army: &&Vec<Recruit>| {
                ours(side).all(|member| army.iter().any(|it| it.name() == member.name))
            };
            let army = all.iter().map(|it| &it[side]).find(has_them).into_iter().flatten();
            army.filter(|it| !self.has(side, it.name())).cloned().collect()
        })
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
fn battles(scenario: &Scenario, library: &Library, units: usize) -> Battles {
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
        fog: scenario.fog,
        doctrine: scenario
            .enemy
            .filter(|&it| it != Commander::Envelopment)
            .unwrap_or(Commander::Marshal),
        difficulty: scenario.marshal.enemy.difficulty,
        units: units.min(MOST_UNITS.into()) as u16,
    }
}
