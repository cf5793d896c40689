//! The Balance page, as plain forms.

use crate::play::mixes::{MIXES, scenario};
use crate::play::support::Table;
use crate::soak::sample_or_all;
use foeman_engine::battle::{Commander, Verdict};
use foeman_engine::simulation::Simulation;
use foeman_formats::balance::{Balance, percentage};

/// The hidden fields of the form that asks for the next slice, if there is one.
fn next_slice(page: &str) -> Option<Vec<(String, String)>> {
    let form = page.split_once("class=\"carry-on\"")?.1.split_once("</form>")?.0;
    let field = |input: &str| {
        let parts: Vec<&str> = input.split('"').collect();
        (parts[0].to_owned(), parts[2].replace("&quot;", "\""))
    };
    Some(form.split("type=\"hidden\" name=\"").skip(1).map(field).collect())
}

fn post(table: &Table, fields: &[(String, String)]) -> (u16, String) {
    table.post("balance", &fields.iter().map(|(key, it)| (&**key, &**it)).collect::<Vec<_>>())
}

#[test]
fn a_run_in_slices_gives_what_one_run_does() {
    let table = Table::default();
    let (mut page, mut slices) = (
        table.get("balance?scenario=fire-team&seed=3&extra=1&player=envelopment&games=10000").1,
        1,
    );
    while let Some(fields) = next_slice(&page) {
        (page, slices) = (post(&table, &fields).1, slices + 1);
    }
    let scenario = MIXES[0].with(&[("on", "screen"), ("extra", "1")]);
    let simulation = Simulation::new(scenario, Commander::Envelopment, 3).unwrap();
    let mut tally = simulation.blank();
    simulation.play(0..10_000, &mut tally);
    let balance = Balance { scenario: simulation.scenario(), tally: &tally };
    assert!(slices > 1 && page.contains("10,000 games") && page.contains(balance.finding()));
    for verdict in [Verdict::Player, Verdict::Enemy] {
        assert!(page.contains(&format!(">{}<", percentage(balance.rate(verdict).share, 10_000))));
    }
    assert_eq!(table, Table::default());
}

#[test]
fn a_saved_games_scenario_can_be_tried_and_the_game_is_left_alone() {
    let table = Table::new(&MIXES[0], 1);
    let before = table.clone();
    assert!(table.get("balance?game=game&player=envelopment&games=1000").1.contains("1,000 games"));
    assert_eq!(table, before);
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause() {
    let table = Table::new(&MIXES[1], 1);
    let crowd = (0..300).map(|number| format!("T{number}")).collect::<Vec<_>>().join(",");
    for (query, cause) in [
        ("scenario=own-table", "Bare sectors"),
        ("game=game", "Bare sectors"),
        ("game=other", "no game called"),
        ("scenario=fire-team&games=7", "Games: "),
        ("scenario=fire-team&seed=x", "Seed: "),
        ("scenario=fire-team&player=genius", "greedy"),
        ("scenario=fire-team&rounds=0", "Rounds: "),
        ("scenario=fire-team&tally=[]", "cannot be read"),
        (&format!("scenario=fire-team&player=greedy&rounds=99&player-teams={crowd}"), "too large"),
    ] {
        let (status, page) = table.get(&format!("balance?{query}"));
        assert!((400..500).contains(&status) && page.contains(cause), "{query}: {status}");
    }
}

#[test]
fn a_tally_that_has_been_tampered_with_is_refused() {
    let table = Table::default();
    let mut fields = next_slice(&table.get("balance?scenario=fire-team&seed=3").1).unwrap();
    let tally: serde_json::Value = serde_json::from_str(&fields.last().unwrap().1).unwrap();
    for (key, value) in
        [("attacks", serde_json::json!([1])), ("actions", u64::MAX.into()), ("games", 1.into())]
    {
        let mut edited = tally.clone();
        edited[key] = value;
        fields.last_mut().unwrap().1 = edited.to_string();
        assert_eq!(post(&table, &fields).0, 400, "{key}");
    }
}

#[test]
fn unless_told_otherwise_both_sides_have_greedy_whatever_enemy_the_player_chose() {
    let page =
        |query| Table::default().get(&format!("balance?seed=1&scenario=duel&games=100{query}")).1;
    let queries = ["&doctrine=marshal&difficulty=hard", "", "&doctrine=none"];
    for query in queries.into_iter().take(sample_or_all(1, 3)) {
        let page = page(query);
        assert!(page.contains("greedy on both sides") && !page.contains("different commanders"));
    }
    let uneven = page("&player=envelopment&doctrine=greedy");
    assert!(uneven.contains("your envelopment against") && uneven.contains("different commanders"));
}

#[test]
fn the_games_have_either_one_table_or_a_table_each() {
    for (id, claims) in
        [("duel", [true, false]), ("hordes", [false, true]), ("fire-team", [false; 2])]
    {
        let page = Table::default().get(&format!("balance?seed=1&scenario={id}&games=100")).1;
        assert_eq!(["a table of its own", "had one set-up"].map(|it| page.contains(it)), claims);
    }
}

#[test]
fn if_the_dice_say_who_is_first_each_side_is_first_in_half_the_games() {
    let losses = |first, games| {
        let settings = [("on", "screen"), ("doctrine", "greedy"), ("first", first)];
        let simulation = Simulation::even(scenario("twin-hills", &settings), 1).unwrap();
        let mut tally = simulation.blank();
        simulation.play(games, &mut tally);
        (tally.actions, tally.lost)
    };
    let by_dice = [losses("dice", 0..1), losses("dice", 1..2)];
    let named = |[one, other]: [_; 2]| [losses(one, 0..1), losses(other, 1..2)];
    assert!([["player", "enemy"], ["enemy", "player"]].map(named).contains(&by_dice));
}
