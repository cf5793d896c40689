//! Who starts where, and who goes first, as a scenario and its settings say.

use foeman_engine::battle::{Commander, Event, Scenario, commands, hidden, initiative};
use foeman_engine::envelopment;
use foeman_engine::forces::Side;
use foeman_engine::ground::Sector;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Game, Onlooker, play_fast};
use foeman_formats::library::Library;
use foeman_formats::scenario::Draft;

fn pairs(settings: &str) -> Vec<(String, String)> {
    let pairs = settings.split(" & ").filter_map(|it| it.split_once('='));
    pairs.map(|(key, value)| (key.into(), value.into())).collect()
}

fn checked(draft: Draft, settings: &str) -> Scenario {
    draft.with_settings(&pairs(settings)).check().unwrap_or_else(|it| panic!("{it}"))
}

/// Aldmoor Bridge, with Alpha put somewhere else.
fn with_alpha_at(place: &str) -> Draft {
    let text = Library::default().scenario("fire-team").unwrap().to_owned();
    Draft::read("t", text.replace(r#"at = "Beacon Knoll""#, &format!("at = {place:?}")).as_bytes())
}

fn sector_of(scenario: &Scenario, name: &str) -> Sector {
    let (_, team) = scenario.roster.teams(Side::Player).find(|it| it.1.name == name).unwrap();
    scenario.ground.sector(team.start.unwrap())
}

struct Events(Vec<Event>);

impl Onlooker<Scenario> for Events {
    fn see(&mut self, event: &Event) {
        self.0.push(event.clone());
    }
}

fn self_play(mut scenario: Scenario, seed: u64) -> Vec<Event> {
    scenario.player = Some(Commander::Greedy);
    let mut events = Events(Vec::new());
    play_fast(&scenario, scenario.start(), seed, &mut events);
    events.0
}

#[test]
fn a_team_starts_in_the_sector_of_its_place_on_any_ground() {
    let drawn = checked(with_alpha_at("Beacon Knoll"), "").ground;
    for place in drawn.places() {
        for ground in ["", "on=screen", "ground=sectors", "ground=thrown", "player-teams=Alpha"] {
            let scenario = checked(with_alpha_at(&drawn[place].name).seeded(3), ground);
            assert_eq!(sector_of(&scenario, "Alpha"), drawn.sector(place), "{ground}");
        }
    }
}

const FILLED: &str = "title = 'T'\n[enemy]\nteam = [{ name = 'X' }]\n[table]\nfill = true\n\
    place = [{ name = 'the Wood', terrain = 'wood', at = [60, 100] }]\n[player]\n";

#[test]
fn a_vehicle_that_cannot_enter_its_place_starts_beside_it_with_a_warning() {
    let file = format!("{FILLED}team = [{{ name = 'Jeep', role = 'vehicle', at = 'the Wood' }}]");
    let draft = Draft::read("t", file.as_bytes());
    let scenario = checked(draft.clone(), "");
    assert_eq!(sector_of(&scenario, "Jeep").row(), 2);
    let said = draft.warnings(&scenario, &Library::default(), &[]).to_string();
    assert!(said.contains("“Jeep” cannot enter the Wood, so it starts at "), "{said}");
}

#[test]
fn on_a_table_drawn_in_full_that_is_a_fault() {
    let file = format!("{FILLED}team = [{{ name = 'Jeep', role = 'vehicle', at = 'the Wood' }}]");
    let faults = Draft::read("t", file.replace("fill = true", "").as_bytes()).check().unwrap_err();
    assert!(faults.to_string().contains("t:8: “Jeep” cannot start there."), "{faults}");
}

#[test]
fn an_enemy_team_that_cannot_travel_its_column_is_warned_of() {
    let file = FILLED.replace("'X'", "'X', role = 'vehicle', position = 'left'");
    let draft = Draft::read("t", format!("{file}team = [{{ name = 'A' }}]").as_bytes());
    let said = |settings: &str| {
        let scenario = checked(draft.clone(), settings);
        draft.warnings(&scenario, &Library::default(), &pairs(settings)).to_string()
    };
    assert_eq!(said("doctrine=envelopment"), "");
    assert!(said("doctrine=envelopment & no-vehicles=A9").starts_with("t:3: “X” cannot travel"));
}

#[test]
fn a_group_gathers_on_a_team_that_has_a_place_and_moves_none_that_has() {
    let file = format!(
        "{FILLED}team = [{{ name = 'A' }}, {{ name = 'B', at = 'the Wood' }}, {{ name = 'C', at = 'A4' }}]"
    );
    let draft = Draft::read("t", file.as_bytes());
    let scenario = checked(draft, "tests=true & player-leaders=Ney: A + B + C");
    assert_eq!(["A", "B", "C"].map(|it| sector_of(&scenario, it).word()), ["A8", "A8", "A4"]);
}

#[test]
fn the_side_that_is_chosen_to_go_first_does_under_the_rota_and_the_initiative() {
    let first_to_act = |settings: &str, seed| {
        let settings = format!("on=screen & rounds=2 & {settings}");
        let scenario = checked(Draft::bundled("fire-team").unwrap(), &settings);
        let side = |event| match event {
            Event::Initiative(initiative::Event::First(side)) => Some(side),
            Event::Commands(commands::Event::Activates { command, .. }) => {
                Some(scenario.leaders[command].side)
            }
            _ => None,
        };
        self_play(scenario.clone(), seed).into_iter().find_map(side).unwrap()
    };
    for turns in ["turns=rota", "turns=initiative", "turns=initiative & tests=true"] {
        for &side in Side::ALL {
            let given = format!("{turns} & first={}", side.word());
            assert!((0..12).all(|seed| first_to_act(&given, seed) == side), "{given}");
            assert!((0..12).any(|seed| first_to_act(turns, seed) == side), "{turns}");
        }
    }
}

#[test]
fn the_rota_is_opened_by_a_command_that_is_on_the_table() {
    let settings = "on=screen & rounds=1 & turns=rota & first=enemy";
    let scenario = checked(Draft::bundled("fire-team").unwrap(), settings);
    for seed in 0..30 {
        let events = self_play(scenario.clone(), seed);
        let actor = |event: &Event| match event {
            Event::Did(deed) => Some(scenario.roster.side(deed.unit)),
            _ => None,
        };
        if events.iter().any(|it| matches!(it, Event::Deployed { .. })) {
            assert_eq!(events.iter().find_map(actor), Some(Side::Enemy), "seed {seed}");
        }
    }
}

#[test]
fn no_enemy_deploys_on_a_team_that_starts_far_forward() {
    let drawn = checked(with_alpha_at("Beacon Knoll"), "").ground;
    for place in drawn.places().filter(|&it| drawn.sector(it).row() > 0) {
        for enemy in ["", "doctrine=greedy & stance=defend", "hidden=laid"] {
            let settings = format!("on=screen & rounds=1 & {enemy}");
            let scenario = checked(with_alpha_at(&drawn[place].name), &settings);
            for event in (0..3).flat_map(|seed| self_play(scenario.clone(), seed)) {
                let enemys = match event {
                    Event::Deployed { place, .. } => place,
                    Event::Hidden(hidden::Event::LiesInWait { point, .. }) => {
                        scenario.hidden[point].place
                    }
                    _ => continue,
                };
                assert_ne!(enemys, place, "{enemy}");
            }
        }
    }
}

#[test]
fn a_team_that_is_given_a_position_is_not_the_one_that_hides() {
    let file = "title = 'T'\n[player]\nteam = [{ name = 'A' }]\n[hidden]\n[enemy]\n\
        doctrine = 'envelopment'\nteam = [{ name = 'X' }, { name = 'Y', position = 'centre' }]";
    let scenario = checked(Draft::read("t", file.as_bytes()), "");
    let state = play_fast(&scenario, scenario.start(), 1, &mut Events(Vec::new()));
    let places =
        scenario.roster.of(Side::Enemy).map(|it| state.world.field.units[it].place().is_some());
    assert_eq!(places.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn i13_some_blinds_are_dummies_however_little_cover_there_is() {
    for seed in 1..=12 {
        let scenario = checked(Draft::bundled("patrol").unwrap().seeded(seed), "hidden=blinds");
        let state = play_fast(&scenario, scenario.start(), seed, &mut Events(Vec::new()));
        let blinds = state.world.hiding.lairs.iter().filter(|it| it.status == hidden::Status::Live);
        let (real, dummies): (Vec<&hidden::Lair>, Vec<_>) =
            blinds.partition(|it| it.team.is_some());
        assert!(!real.is_empty() && !dummies.is_empty(), "seed {seed}");
        assert!(real.len() <= dummies.len() + 1, "seed {seed}");
    }
}

#[test]
fn e2_as_printed_each_team_throws_for_its_position_and_not_each_command() {
    let is_split = |settings: &str, seed| {
        let scenario = checked(Draft::bundled("fire-team").unwrap(), settings);
        let mut events = Events(Vec::new());
        play_fast(&scenario, scenario.start(), seed, &mut events);
        let positions: Vec<_> = events
            .0
            .into_iter()
            .filter_map(|event| match event {
                Event::Envelopment(envelopment::Event::Assigned { position, .. }) => Some(position),
                _ => None,
            })
            .collect();
        positions[0] != positions[1]
    };
    assert!(!(0..9).any(|seed| is_split("turns=rota", seed)));
    assert!((0..9).any(|seed| is_split("turns=rota & as-printed=true", seed)));
}
