//! The player's reports: units moved together, hits with no firer, moves left unsaid, and catching up.

use super::Battle;
use crate::play::mixes::scenario;
use crate::play::support::Table;
use foeman_engine::battle::table::is_far_off;
use foeman_engine::battle::{Event, Question, TurnOrder, Whereabouts};
use foeman_engine::dice::Cup;
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::Offset;
use foeman_engine::keyword::Keyword;
use foeman_formats::save::Act;
use foeman_formats::scenario::Draft;

fn points(battle: &Battle, units: &[UnitId]) -> Vec<Offset> {
    units.iter().map(|&it| Offset::of(battle.view().point(it).unwrap())).collect()
}

/// The id of the tap that takes some units so many millimetres straight away from the player.
fn march(battle: &Battle, units: &[UnitId], y: i16) -> String {
    let (view, ground) = (battle.view(), &battle.scenario.ground);
    let from = Offset::of(view.point(view.middle_of(units).unwrap()).unwrap());
    let to = ground.nearest((from + Offset { x: 0, y }).point()).unwrap();
    let taps = view.moves_together(units, &view.moves());
    taps.iter().find(|it| it.0 == to).unwrap().1.id(&battle.scenario)
}

#[test]
fn a_brigade_moves_at_one_tap_keeps_its_places_and_can_do_the_same_again() {
    let mut battle = Battle::of_brigades(&[("doctrine", "greedy")]);
    let view = battle.view();
    let groups = view.groups(Side::Player);
    assert_eq!(
        groups.iter().map(|it| view.words().group(it)).collect::<Vec<_>>(),
        ["Red Brigade", "White Brigade", "Blue Brigade"]
    );
    let units = groups[2].units.clone();
    let start = points(&battle, &units);
    let gained = |battle: &Battle| {
        points(battle, &units)
            .iter()
            .zip(&start)
            .map(|(&now, &then)| now - then)
            .collect::<Vec<_>>()
    };
    battle.tap(&march(&battle, &units, 150));
    assert_eq!(gained(&battle), [Offset { x: 0, y: 150 }; 4]);
    battle.tap("end-turn done");
    battle.tap(&march(&battle, &units, -150));
    let again = |battle: &Battle| {
        battle
            .view()
            .again(&battle.view().acting, &battle.view().moves())
            .map(|it| it.id(&battle.scenario))
    };
    assert_eq!(again(&battle), None, "not twice in one turn");
    let id = again(battle.tap("end-turn done")).unwrap();
    assert_eq!(gained(battle.tap(&id)), [Offset { x: 0, y: -150 }; 4]);
    assert_eq!(
        again(battle.tap("end-turn done end-turn done")),
        None,
        "a march that has halted is over"
    );
}

#[test]
fn several_taps_are_saved_and_undone_as_one_and_refused_if_any_is_not_on_offer() {
    let table = Table::of(&scenario("fire-team", &[]), Cup::new(1, false));
    let before = table.tap("ready").json();
    let fault =
        table.act(Act::Tap("move:alpha:long-wall+move:bravo:orchad")).unwrap_err().to_string();
    assert!(fault.contains("move:bravo:orchard") && table.json() == before, "{fault}");
    let after = table.tap("move:alpha:long-wall+move:bravo:orchard").json();
    assert_eq!(
        [&after["units"][0]["place"], &after["units"][1]["place"], &after["step"]],
        [&"long-wall".into(), &"orchard".into(), &serde_json::json!(2)]
    );
    table.act(Act::Undo).unwrap();
    assert_eq!(table.json()["units"], before["units"]);
    let journal =
        table.tap("move:alpha:long-wall+move:alpha:orchard").json()["journal"].to_string();
    assert!(journal.contains("1 part of that tap did not count"), "{journal}");
}

#[test]
fn brigades_come_from_headings_from_a_key_or_from_leaders() {
    let brigades = |player: &str| {
        let file = format!("title = 'T'\n[enemy]\nteam = [{{ name = 'Foe' }}]\n[player]\n{player}");
        let scenario = Draft::read("t.toml", file.as_bytes()).check().unwrap();
        scenario
            .roster
            .teams(Side::Player)
            .map(|it| it.1.brigade.clone().unwrap_or_default())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        brigades("team = [{ name = 'A', brigade = 'Horse' }, { name = 'B' }]"),
        ["Horse", ""]
    );
    assert_eq!(
        brigades(
            "team = [{ name = 'A' }, { name = 'B' }]\nleader = [{ name = 'Ney', bodies = ['B'] }]"
        ),
        ["", "Ney’s command"]
    );
    let typed = |teams: &str| {
        Draft::bundled("own-table").unwrap().with_settings(&[("player-teams".into(), teams.into())])
    };
    let lines = "Scouts\nHorse:\nGreys\nOthers:\nGuns";
    assert_eq!(foeman_formats::scenario::type_out(&typed(lines).player.value), lines);
    assert!(
        typed("Scouts\nHorse:")
            .check()
            .unwrap_err()
            .to_string()
            .contains("List its teams under it")
    );
}

#[test]
fn a_hit_needs_no_firer_unless_the_enemy_would_turn_on_him() {
    let within_range = |doctrine| {
        let mut battle = Battle::of(scenario("fire-team", &[("doctrine", doctrine)]), 1);
        battle.tap("ready put:gun-team:crossroads");
        battle
    };
    let mut battle = within_range("marshal");
    let figures = |battle: &Battle| battle.view().piece(battle.unit("gun-team")).unwrap().figures;
    let before = figures(&battle);
    assert_eq!(figures(battle.tap("hit:gun-team:casualties")), before - 1);
    assert_eq!(
        battle.view().words().event(battle.events.last().unwrap()),
        "Fire falls on Gun Team, which takes casualties"
    );
    assert!(!within_range("envelopment").offers("hit:gun-team:casualties"));
}

#[test]
fn foeman_asks_after_unreported_moves_only_once_they_could_matter() {
    let mut battle = Battle::of_brigades(&[("doctrine", "greedy")]);
    let doubts = |battle: &mut Battle| battle.tap("end-turn").view().doubts;
    let far = battle.view().far_off_text();
    assert!(far.is_some() && doubts(&mut battle).is_empty(), "{far:?}");
    let asked = (0..4).map(|_| doubts(battle.tap("done"))).find(|it| !it.is_empty()).unwrap();
    assert!(battle.view().script().contains("Did you move "));
    let (view, unit) = (battle.view(), asked[0]);
    let put = view.moves_together(&[unit], &view.placings())[0].1.id(view.scenario);
    assert!(!battle.tap(&put).view().doubts.contains(&unit));
    assert!(
        doubts(battle.tap("done")).iter().all(|it| !asked.contains(it)),
        "to carry on is an answer"
    );
}

#[test]
fn no_move_is_too_far_off_for_an_enemy_that_goes_by_sight() {
    let is_far_off_in_sight = |doctrine| {
        let battle = Battle::of_brigades(&[("doctrine", doctrine)]);
        let view = battle.view().side;
        let mut far_off = view.fighters().filter(|it| is_far_off(view, it.unit));
        far_off.any(|it| view.foes().any(|foe| view.map.sees(foe.place, it.place)))
    };
    assert_eq!(["greedy", "envelopment"].map(is_far_off_in_sight), [true, false]);
}

#[test]
fn no_move_is_too_far_off_beside_a_hazard() {
    let is_far_off_beside = |terrain| {
        let file = format!(
            "title = 'T'
            battle.objective = 'the Hill'
            player.team = [{{ name = 'Alpha', at = 'the Barn' }}]
            enemy = {{ doctrine = 'greedy', team = [{{ name = 'Foe', at = 'the Hill' }}] }}
            table.size = [120, 300]
            table.place = [
              {{ name = 'the Barn', terrain = 'building', at = [50, 10] }},
              {{ name = 'the Grove', terrain = '{terrain}', at = [70, 10] }},
              {{ name = 'the Lane', at = [60, 30] }},
              {{ name = 'the Heath', at = [60, 270] }},
              {{ name = 'the Hill', terrain = 'hill', at = [60, 290] }},
            ]"
        );
        let mut battle = Battle::of(Draft::read("t.toml", file.as_bytes()).check().unwrap(), 1);
        let alpha = battle.unit("alpha");
        is_far_off(battle.tap("ready").view().side, alpha)
    };
    assert_eq!(["wood", "man-eating-plants"].map(is_far_off_beside), [true, false]);
}

#[test]
fn catching_up_comes_to_the_players_go_in_that_round_under_every_turn_order() {
    for turns in TurnOrder::ALL {
        let mut battle =
            Battle::of(scenario("fire-team", &[("turns", turns.word()), ("first", "enemy")]), 2);
        while !battle.offers("round:4") {
            battle.carry_on();
        }
        let places =
            |battle: &Battle| battle.view().pieces.iter().map(|it| it.place()).collect::<Vec<_>>();
        let before = places(&battle);
        let view = battle.tap("round:4").view();
        assert_eq!((view.round, view.question), (4, Some(Question::PlayerTurn)), "{turns:?}");
        assert_eq!(places(&battle), before, "{turns:?}");
        assert!(!battle.offers("round:4") && !battle.offers("round:9"), "there are 8 rounds");
    }
}

#[test]
fn orders_that_were_played_before_catching_up_still_count() {
    let mut battle = Battle::of_brigades(&[("doctrine", "greedy")]);
    let cards = battle.tap("end-turn").view().cards;
    let (first, last) = (&cards[0], battle.scenario.roster[cards[11].unit].key.clone());
    let view = battle.tap(&format!("cant:{last} round:3")).view();
    assert_eq!((view.round, view.place(first.unit)), (3, first.decision.action.destination()));
}

#[test]
fn troops_that_were_due_in_a_skipped_round_are_there_to_be_brought_on() {
    let mut battle = Battle::of(scenario("twin-hills", &[]), 1);
    while !battle.offers("round:10") {
        battle.carry_on();
    }
    let awaited = |battle: &Battle| {
        battle.view().pieces.iter().filter(|it| it.at == Whereabouts::Awaited).count()
    };
    let before = awaited(&battle);
    assert!(awaited(battle.tap("round:10")) < before);
    assert_eq!(battle.events.iter().filter(|it| matches!(it, Event::RoundBegins(_))).count(), 10);
}
