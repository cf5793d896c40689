//! What carries from one battle to the next, and how a series is scored.

use super::{battle, ids, series_after, small, unit};
use crate::play::support::{NAME, Table};
use foeman_engine::dice::Cup;
use foeman_engine::forces::{Quality, Side, Team};
use foeman_engine::marshal::Temperament;
use foeman_formats::library::Library;
use foeman_formats::save::Act;
use foeman_formats::series::Founding;
use pollster::block_on;
use serde_json::{Value, json};

const NO_REPLACEMENTS: [(&str, &str); 2] = [("replacements", "0"), ("enemy-replacements", "0")];

fn next(table: &Table) -> String {
    let next = &table.json()["series"]["next"];
    format!("{} by {}", next["kind"].as_str().unwrap(), next["attacker"].as_str().unwrap())
}

fn fight(table: &Table, verdict: &str) {
    table.tap(&format!("fight:table end:{verdict} continue"));
}

fn team(table: &Table, name: &str) -> Option<Team> {
    let roster = table.open().game.roster;
    roster.all().map(|it| roster[it].clone()).find(|it| it.name == name)
}

#[test]
fn a_die_says_how_much_of_a_loss_comes_back_with_more_for_the_winner_and_less_for_the_wiped_out() {
    let left = |verdict: &str, face: &str| {
        let table = small(&format!("destroyed:ash end:{verdict}"), &NO_REPLACEMENTS, true);
        unit(table.tap(face), "ash")["strength"].as_u64().unwrap()
    };
    assert_eq!(["1", "2", "3", "4", "5", "6"].map(|it| left("enemy", it)), [0, 0, 1, 2, 2, 3]);
    assert_eq!(["1", "2", "3", "4", "5", "6"].map(|it| left("player", it)), [0, 1, 2, 2, 3, 4]);
}

#[test]
fn the_enemys_general_adds_his_rating_to_its_throws_and_to_nobody_elses() {
    let left = |rating| {
        let table = small(
            "destroyed:ash destroyed:crow end:draw",
            &[&[("rating", rating)], &NO_REPLACEMENTS[..]].concat(),
            true,
        );
        table.tap("3 3");
        [unit(&table, "ash"), unit(&table, "crow")].map(|it| it["strength"].as_u64().unwrap())
    };
    assert_eq!(["poor", "average", "above-average"].map(left), [[1, 0], [1, 1], [1, 2]]);
}

#[test]
fn a_unit_fights_the_next_battle_as_it_was_left_and_one_that_is_struck_off_does_not() {
    let table = small("end:player", &[("format", "open"), ("temperament", "rash")], false);
    table.tap("strength:ash:3 quality:ash:elite strength:birch:0 fight:screen");
    let ash = team(&table, "Ash").unwrap();
    assert_eq!((ash.figures, ash.quality, team(&table, "Birch")), (3, Quality::Elite, None));
    assert_eq!(table.open().game.marshal[Side::Enemy].temperament, Temperament::Rash);
}

#[test]
fn replacements_are_a_share_of_those_who_fought_go_to_the_weakest_and_the_enemys_run_out() {
    let settings = [
        ("format", "open"),
        ("replacements", "50"),
        ("enemy-replacements", "100"),
        ("reserve", "38"),
    ];
    let table = small("end:draw", &settings, false);
    table.tap("strength:ash:1 strength:birch:3 strength:crow:1 strength:daw:1");
    let strengths =
        || ["ash", "birch", "crow", "daw"].map(|it| unit(&table, it)["strength"].as_u64().unwrap());
    fight(&table, "draw");
    // Half of the four who fought. Half of the eight that the army began with would fill it.
    assert_eq!(strengths()[..2], [3, 3]);
    (0..3).for_each(|_| fight(&table, "draw"));
    assert_eq!((strengths(), &table.json()["series"]["reserve"]), ([4, 4, 3, 2], &json!(0)));
}

#[test]
fn a_unit_that_was_struck_off_is_raised_again_as_green_once_the_rest_are_full() {
    let table = small("destroyed:ash end:enemy", &[("replacements", "25")], true);
    let ash = unit(table.tap("1"), "ash");
    assert_eq!(
        [&ash["strength"], &ash["quality"], &ash["struck_off"]],
        [&json!(2), &json!("green"), &json!([1])]
    );
}

#[test]
fn a_unit_that_is_corrected_to_nothing_is_struck_off_and_is_not_once_that_is_taken_back() {
    let table = small("end:player", &[], false);
    assert_eq!(unit(table.tap("strength:ash:0"), "ash")["struck_off"], json!([1]));
    assert_eq!(unit(table.tap("strength:ash:2"), "ash")["struck_off"], json!([]));
}

#[test]
fn experience_comes_of_standing_and_winning_and_an_honour_of_holding_the_objective() {
    let table = small("put:ash:littlewell routed:birch end:player", &[("promotion", "2")], false);
    let told = |id| ["quality", "experience", "honours"].map(|key| unit(&table, id)[key].clone());
    assert_eq!(told("ash"), [json!("elite"), json!(0), json!([1])]);
    assert_eq!(told("birch"), [json!("regular"), json!(0), json!([])]);
    assert_eq!(told("crow"), [json!("regular"), json!(1), json!([])]);
}

#[test]
fn the_beaten_fight_a_rearguard_and_a_raid_brings_one_reprisal() {
    assert_eq!(next(&small("end:enemy", &[], false)), "rearguard by enemy");
    let table = small("end:player", &[("format", "open")], false);
    assert_eq!(next(&table), "rearguard by player");
    fight(&table, "player");
    assert_eq!(next(&table), "breakout by enemy");
    fight(table.tap("next:raid:attack"), "enemy");
    assert_eq!(next(&table), "raid by enemy");
    fight(&table, "player");
    assert_eq!(next(&table), "rearguard by player");
    assert_eq!(next(table.tap("result:4:enemy")), "rearguard by enemy");
}

#[test]
fn each_format_has_its_end() {
    let ends = |format, results: &[&str]| {
        let table = small("end:player", &[("format", format)], false);
        for result in results {
            assert_eq!(table.json()["over"], false, "{format}");
            fight(&table, result);
        }
        table.json()["ending"]["verdict"].clone()
    };
    assert_eq!(ends("best-of-3", &["player"]), "player");
    assert_eq!(ends("best-of-3", &["enemy", "draw"]), "draw");
    assert_eq!(ends("best-of-5", &["enemy", "enemy", "enemy"]), "enemy");
    assert_eq!(ends("ladder", &["draw", "player", "player"]), "player");
    assert_eq!(ends("open", &["player", "player", "player"]), Value::Null);
}

#[test]
fn a_spent_army_loses_and_the_player_may_end_it_by_the_score() {
    let table = small("end:player", &[("format", "open")], false);
    assert_eq!(table.tap("strength:ash:0 strength:birch:1").json()["ending"]["verdict"], "enemy");
    table.act(Act::Undo).unwrap();
    assert_eq!(table.tap("end-series").json()["ending"]["verdict"], "player");
}

#[test]
fn the_fresher_army_and_the_worse_general_give_the_player_the_better_chance() {
    let table = small("end:player", &[("format", "ladder")], false);
    let chance = |taps| table.tap(taps).json()["series"]["next"]["chance"].as_u64().unwrap();
    assert_eq!(
        ["oracle", "strength:crow:2", "rating:poor", "result:1:enemy"].map(chance),
        [45, 57, 62, 72]
    );
}

#[test]
fn undo_gives_the_same_next_battle_and_fresh_dice_another() {
    let table = small("end:player", &[], false);
    let first = table.tap("fight:table").open().game;
    table.act(Act::Undo).unwrap();
    assert!(table.tap("fight:table").open().game == first);
    table.act(Act::Undo).unwrap();
    assert!(table.tap("dice:fresh fight:table").open().game != first);
}

#[test]
fn a_rulebooks_units_keep_their_own_numbers() {
    let teams = [
        ("rulebook", "one-hour-musket"),
        ("player-teams", "Old Guard (infantry, hits 18, move 7.5)\nGuns (artillery, range 30)"),
        ("enemy-teams", "Horse (cavalry)"),
    ];
    let first = battle("skirmish", &teams, "ready end:draw", Cup::new(1, false));
    let table = series_after(&first, &[], 1);
    table.tap("strength:guns:9 fight:table");
    let numbers = |it: Team| (it.figures, it.range, it.line.unwrap().stride.moves);
    let (mut before, mut after) =
        (["Old Guard", "Guns"].map(|it| numbers(team(&first, it).unwrap())).to_vec(), Vec::new());
    before[1].0 = 9;
    after.extend(["Old Guard", "Guns"].iter().filter_map(|it| team(&table, it)).map(numbers));
    assert!(!after.is_empty() && after.iter().all(|it| before.contains(it)), "{after:?}");
    assert_eq!(before, [(18, 30, 19), (9, 76, 15)]);
}

#[test]
fn each_element_of_an_army_is_a_unit_and_the_rest_of_a_list_joins() {
    let hordes = battle("hordes", &[], "end:draw", Cup::new(1, false));
    let roster = hordes.open().game.roster;
    let elements: u16 = roster.all().map(|it| roster[it].elements(roster[it].figures)).sum();
    assert_eq!(
        ids(&series_after(&hordes, &[], 1).json()["series"]["units"]).len(),
        usize::from(elements)
    );

    let after = |enemy| {
        let teams =
            [("player-teams", "Guards (musketeers), Hussars (cavalry)"), ("enemy-teams", enemy)];
        series_after(&battle("skirmish", &teams, "end:draw", Cup::new(1, false)), &[], 1)
    };
    assert_eq!(ids(&after("Crow, Daw").json()["series"]["units"]).len(), 2 + 2);
    let table = after("First Line (musketeers)");
    assert_eq!(ids(&table.json()["series"]["units"]).len(), 12 + 12);
    assert_eq!(unit(&table, "buffs")["battles"], 0);
}

#[test]
fn leaders_keep_their_names_and_ratings() {
    let first = battle("skirmish", &[("tests", "true")], "ready end:draw", Cup::new(1, false));
    let table = series_after(&first, &[("general", "General Hay"), ("rating", "poor")], 1);
    let [before, after] = [first.open(), table.tap("fight:table").open()];
    let (ours, theirs) = after.game.leaders.commands.split_first().unwrap();
    let rated = before.sitting.state().world.staff.posts.first().unwrap().rating;
    assert!(rated.is_some() && ours.rating == rated);
    assert_eq!(theirs.last().map(|it| &*it.leader), Some("General Hay"));
}

#[test]
fn only_a_finished_battle_can_begin_one_and_a_battle_starts_by_itself() {
    let unfinished = battle("skirmish", &[], "ready", Cup::new(1, false));
    let table = small("end:player", &[], false);
    for table in [&unfinished, &table] {
        let refusal = block_on(Founding::after(&table.0, &Library::default(), NAME)).err().unwrap();
        assert!(refusal.to_string().contains("Choose a single battle that is over"));
    }
    assert!(
        table
            .act(Act::Tap("strength:ash:1+fight:table"))
            .unwrap_err()
            .to_string()
            .contains("by itself")
    );
}
