//! The initiative, the hidden enemy and their cards, as scenario files and settings give them.

use foeman_engine::battle::Scenario;
use foeman_engine::battle::hidden::{Kind, Method};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_formats::scenario::{Deck, Draft, PLAN_CARDS};
use std::collections::BTreeSet;

const TEAMS: &str = "title = 'T'\nplayer.team = [{ name = 'A' }]\nenemy.team = [{ name = 'B' }]\n";

fn set(id: &str, settings: &[(&str, &str)]) -> Result<Scenario, String> {
    let settings: Vec<_> = settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
    Draft::bundled(id).unwrap().with_settings(&settings).check().map_err(|it| it.to_string())
}

fn file(more: &str) -> Result<Scenario, String> {
    Draft::read("t", format!("{TEAMS}{more}").as_bytes()).check().map_err(|it| it.to_string())
}

fn points(typed: &str) -> Result<Vec<String>, String> {
    let scenario = set("own-table", &[("hidden", "cards"), ("points", typed)])?;
    let points = scenario.hidden.points.iter();
    Ok(points.map(|it| format!("{} {}", it.name, scenario.ground[it.place].name)).collect())
}

#[test]
fn each_deck_has_over_40_different_cards_of_every_kind_and_is_itself_scenario_text() {
    for &deck in Deck::ALL {
        let cards = file(deck.text()).unwrap().hidden.deck;
        assert_eq!(
            cards,
            set("fire-team", &[("hidden", "cards"), ("deck", deck.word())]).unwrap().hidden.deck
        );
        let stories: BTreeSet<_> = cards.iter().map(|card| &card.story).collect();
        let kinds: BTreeSet<_> = cards.iter().map(|card| card.kind).collect();
        assert!(stories.len() == cards.len() && cards.len() >= 40);
        assert!(kinds.len() == Kind::ALL.len() && kinds.len() >= 12);
    }
    assert_eq!(
        file(PLAN_CARDS).unwrap().opportunist.plan_cards,
        set("bocage", &[("doctrine", "opportunist")]).unwrap().opportunist.plan_cards
    );
}

#[test]
fn a_scenarios_own_cards_replace_the_deck_or_are_added_to_one_that_it_names() {
    let card =
        "[[hidden.card]]\nkind = 'volley'\ncount = 2\ntitle = 'Mine'\nstory = 'At {place}.'\n";
    assert_eq!(file(card).unwrap().hidden.deck.len(), 1);
    let whole = file("[hidden]\n").unwrap().hidden.deck.len();
    assert_eq!(
        file(&format!("[hidden]\ndeck = 'modern'\n{card}")).unwrap().hidden.deck.len(),
        whole + 1
    );
}

#[test]
fn a_faulty_card_is_refused_with_its_line_and_the_mend() {
    let cases = [
        (
            "kind = 'snipper'\nstory = 'S'",
            "t:6: “kind” cannot be “snipper”. Did you mean “sniper”?",
        ),
        (
            "kind = 'mine'\nstory = 'At {plaice}'",
            "t:7: “story” cannot be “At {plaice}”. Only {unit} and {place}",
        ),
        (
            "kind = 'mine'\nstory = 'S'\ncount = 2",
            "t:8: “count” cannot be 2. This kind of card counts nothing",
        ),
        ("kind = 'volley'\nstory = 'S'\nedge = 'left'", "Only an arrival has one"),
        ("kind = 'volley'", "There is no “story” here"),
    ];
    for (keys, fault) in cases {
        let refusal = file(&format!("[[hidden.card]]\ntitle = 'T'\n{keys}")).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn points_are_read_as_players_type_them() {
    for typed in
        ["A4: the Kopje, Donga", "the Kopje (A4)\r\nDonga (a4)\n", "the Kopje in A4; A4 Donga"]
    {
        assert_eq!(points(typed).unwrap(), ["the Kopje A4", "Donga A4"], "{typed}");
    }
    assert_eq!(points(" \n").unwrap().len(), 6);
}

#[test]
fn a_point_with_no_place_or_a_wrong_one_is_refused_with_the_mend() {
    let cases = [
        (
            "the Kopje\nDonga in A5",
            "It cannot be “the Kopje; Donga in A5”. Say where “the Kopje” is",
        ),
        ("A10: Kopje", "There is no place called “A10”"),
        ("A4: Kopje, the kopje", "Two ambush points in one place are called"),
    ];
    for (typed, fault) in cases {
        assert!(points(typed).unwrap_err().contains(fault), "{:?}", points(typed));
    }
}

#[test]
fn a_drawn_table_needs_no_points_entered_and_a_battle_with_no_hiding_keeps_none() {
    assert_eq!(set("bocage", &[]).unwrap().hidden.points.len(), 16);
    let plain = set("bocage", &[("hidden", "off")]).unwrap().hidden;
    assert_eq!((plain.method, plain.points.len(), plain.deck.len()), (Method::Off, 0, 0));
}

#[test]
fn i2_the_attacker_follows_the_stance_unless_it_is_given() {
    let attacker = |id, settings| set(id, settings).unwrap().initiative.attacker;
    assert_eq!([attacker("bocage", &[]), attacker("patrol", &[])], [Some(Side::Player), None]);
    assert_eq!(attacker("patrol", &[("first-initiative", "attacker")]), Some(Side::Enemy));
    assert!(set("patrol", &[("attacker", "both")]).unwrap_err().contains("player, enemy, none"));
}

#[test]
fn i1_no_team_is_slow_under_the_initiative() {
    let paces = |turns| {
        let roster = set("own-table", &[("turns", turns)]).unwrap().roster;
        roster.all().map(|unit| roster[unit].pace).max()
    };
    assert_eq!([paces("alternating"), paces("initiative")], [Some(2), Some(1)]);
}

#[test]
fn the_printed_numbers_can_be_replaced() {
    let rules = "[initiative]\nmorale-from = [5, 4, 3]\ncommand-stands = 2\nenemy-boldness = 1\n\
                 [hidden]\nambush-from = 5\nend-of-move-from = 4\nreach = 30\nedges = ['near']\n\
                 [opportunist]\nattempts-from = 2\nleadership = -1\n";
    let Scenario { initiative, hidden, opportunist, .. } = file(rules).unwrap();
    let tables = initiative.tables;
    assert_eq!(
        (tables.morale_from, tables.command_stands, initiative.boldness.enemy),
        ([5, 4, 3], 2, 1)
    );
    assert_eq!([tables.ambush_from, tables.end_of_move_from, tables.attempts_from], [5, 4, 2]);
    assert_eq!((hidden.reach, hidden.edges.len(), opportunist.leadership), (30, 1, -1));
}
