//! The enemy's orders at the table: their words, formations, half moves, PIPs and bare sectors.

use super::{Battle, thrown};
use crate::play::mixes::scenario;
use crate::soak::sample_or_all;
use foeman_engine::battle::{Action, Event, Question, Reason, Scenario};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::{Rank, Terrain};
use foeman_engine::words::Words;
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn on_the_table_no_made_up_name_is_heard_and_on_screen_each_is_kept() {
    let on = |venue| {
        thrown("fire-team", &[("ground", "thrown"), ("size", "6 x 4 ft"), ("on", venue)], 3)
    };
    let (screen, mut battle) = (on("screen"), Battle::of(on("table"), 3));
    let open: Vec<_> =
        screen.ground.drawing().landmarks().filter(|it| it.terrain == Terrain::Open).collect();
    let keys = |places: &[foeman_engine::ground::Place]| {
        places.iter().map(|it| it.key.clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        keys(&screen.ground.drawing().places),
        keys(&battle.scenario.ground.drawing().places)
    );
    let mut heard = String::new();
    for _ in 0..9 {
        let view = battle.view();
        heard.extend(
            [view.script()].into_iter().chain(view.choices.iter().map(|it| view.offer(it).label)),
        );
        battle.carry_on();
    }
    heard.extend(battle.events.iter().map(|it| battle.view().words().event(it)));
    assert!(open.len() > 15 && heard.contains(" in, to "), "{heard}");
    assert_eq!(open.iter().find(|it| heard.contains(&it.name)), None);
}

#[test]
fn nor_is_an_ambush_point_on_a_river_called_after_one() {
    let on = |venue| {
        thrown("patrol", &[("ground", "thrown"), ("north-west", "river"), ("on", venue)], 3)
    };
    let (screen, table) = (on("screen"), on("table"));
    let names = |it: &Scenario| {
        it.hidden.all_points().map(|point| Words(it).point(point).to_owned()).collect::<Vec<_>>()
    };
    let open: Vec<_> =
        screen.ground.drawing().landmarks().filter(|it| it.terrain == Terrain::Open).collect();
    let is_made_up = |name: &String| open.iter().any(|it| name.contains(&it.name));
    assert!(
        names(&screen).iter().any(is_made_up) && !names(&table).iter().any(is_made_up),
        "{:?}",
        names(&table)
    );
    assert_eq!(screen.hidden.points, table.hidden.points, "its id is the same");
}

#[test]
fn a_spot_that_the_scenario_names_keeps_its_name() {
    let ground = scenario("powder-train", &[]).ground;
    let named = |name| ground.drawing().landmarks().any(|it| it.name == name);
    assert!(named("the Pass") && ground.places().any(|it| ground[it].rank == Rank::Spot));
}

#[test]
fn a_piece_that_covers_several_cells_is_fetched_once() {
    let to_fetch = |rulebook| {
        let scenario = thrown("hordes", &[("rulebook", rulebook)], 12);
        scenario.ground.drawing().pieces(scenario.table_measure())
    };
    assert!(to_fetch("elements").iter().any(|it| it.what == "a swamp"));
    assert_eq!(to_fetch("elements"), to_fetch("quick"));
}

#[test]
fn a_bundled_rulebook_is_told_in_the_measure_of_the_table() {
    let measure = |size| thrown("hordes", &[("size", size)], 1).length(8);
    assert_eq!([measure("24 in"), measure("60 cm")], ["3 in", "8 cm"]);
}

#[test]
fn a_formed_brigade_has_one_order_and_then_only_its_exceptions() {
    let mut battle = Battle::of_brigades(&[("doctrine", "greedy")]);
    let view = battle.tap("end-turn").view();
    let (script, together) = (view.script(), view.orders().max_by_key(|it| it.len()).unwrap());
    let (text, brigade) = (view.joint_text(together), view.addressee(together).expect(&script));
    assert!(view.orders().count() <= 6 && together.len() == 4, "{script}");
    assert!(brigade.ends_with(" Brigade") && text.tail.contains(", facing "), "{script}");
    assert!(
        text.tail.starts_with(", in ") && text.proviso.starts_with("Take the direction from "),
        "{script}"
    );

    let odd = together.iter().find(|it| it.guide != Some(it.unit)).unwrap().unit;
    let (key, name) = (view.scenario.roster[odd].key.clone(), view.words().unit(odd).to_owned());
    let script = battle.tap(&format!("cant:{key}")).view().script();
    let mut lines =
        script.lines().skip_while(|it| !it.starts_with(&format!("{brigade}, but for {name} (")));
    assert!(lines.next().expect(&script).contains(&text.head), "{script}");
    assert!(lines.any(|it| it.starts_with(&format!("{name}: "))), "{script}");
}

#[test]
fn a_formation_that_loses_its_guide_is_still_one_order_and_has_another() {
    for tap in ["destroyed", "cant", "fallback"] {
        let mut battle = Battle::of_brigades(&[("doctrine", "greedy")]);
        let view = battle.tap("end-turn").view();
        let cards = view.orders().find(|it| it.len() == 4).unwrap().to_vec();
        let guide = cards[0].guide.unwrap();
        let id = format!("{tap}:{}", battle.scenario.roster[guide].key);
        let view = battle.tap(&id).view();
        let mate = cards.iter().find(|it| it.unit != guide).unwrap().unit;
        let rest = view.orders().find(|it| it.iter().any(|it| it.unit == mate)).unwrap();
        assert!(
            rest.len() == 3 && rest.iter().any(|it| it.guide == Some(it.unit)),
            "{}",
            view.script()
        );
    }
}

/// By the quick rules, foot take two moves to change place.
#[test]
fn a_move_that_is_half_made_is_finished() {
    let games = [("pitched-battle", 465_870_923), ("hordes", 1), ("hordes", 2), ("hordes", 3)];
    let mut halves = 0;
    for (id, seed) in games.into_iter().take(sample_or_all(2, 4)) {
        let mut battle =
            Battle::of(thrown(id, &[("rulebook", "quick"), ("difficulty", "easy")], seed), seed);
        while battle.view().round < 8 && battle.view().ending.is_none() {
            battle.carry_on();
        }
        let mut begun = BTreeMap::new();
        for event in &battle.events {
            if let Event::Acted { unit, action: Action::Assault(_), .. } = *event {
                begun.remove(&unit);
            } else if let Event::Acted { unit, action: Action::Move(to), completed, .. } = *event {
                assert_eq!(
                    begun.remove(&unit).unwrap_or(to),
                    to,
                    "{id}: {}",
                    battle.view().words().event(event)
                );
                // A move in among the other side is a charge, which the enemy may think better of.
                let is_a_charge = battle.view().side.fighters().any(|it| it.place == to);
                begun.extend((!completed && !is_a_charge).then_some((unit, to)));
                halves += usize::from(!completed);
            }
        }
    }
    assert!(halves >= 10, "only {halves} half moves");
}

#[test]
fn ground_that_is_covered_is_kept_though_the_unit_has_not_changed_place() {
    let mut battle =
        Battle::of(thrown("hordes", &[("size", "6 x 4 ft"), ("doctrine", "envelopment")], 1), 1);
    while battle.view().cards.iter().all(|it| it.should_arrive) {
        battle.carry_on();
    }
    let unit = battle.view().cards.iter().find(|it| !it.should_arrive).unwrap().unit;
    let stand = |battle: &Battle| (battle.view().place(unit), battle.view().point(unit).unwrap());
    let before = stand(&battle);
    let after = stand(battle.tap("done"));
    assert_eq!(after.0, before.0);
    assert!((4..=8).contains(&after.1.distance(before.1)), "{before:?} {after:?}");
}

#[test]
fn a_move_that_falls_short_twice_gains_ground_both_times() {
    let settings =
        [("ground", "thrown"), ("size", "6 x 4 ft"), ("doctrine", "greedy"), ("first", "enemy")];
    let mut battle = Battle::of(thrown("fire-team", &settings, 3), 3);
    let view = battle.tap("ready").view();
    let card = view.cards.iter().find(|it| it.course.is_some() && it.should_arrive).unwrap();
    let (unit, key) = (card.unit, view.scenario.roster[card.unit].key.clone());
    let end = card.course.as_ref().unwrap().end.point();
    let gap = |battle: &Battle| battle.view().point(unit).unwrap().distance(end);
    let short = format!("fallback:{key} done end-turn");
    let gaps = [gap(&battle), gap(battle.tap(&short)), gap(battle.tap(&short))];
    assert!(gaps[1].abs_diff(gaps[0] / 2) <= 2 && gaps[2].abs_diff(gaps[0] / 4) <= 2, "{gaps:?}");
}

#[test]
fn in_fog_foot_that_take_two_moves_to_cross_a_cell_come_on_unseen() {
    let settings = [("size", "6 x 4 ft"), ("doctrine", "greedy"), ("fog", "true")];
    let mut battle = Battle::of(thrown("hordes", &settings, 1), 1);
    while battle.view().round < 1 {
        battle.carry_on();
    }
    let places = |battle: &Battle| {
        battle.sitting.state().world.field.units.0.iter().map(|it| it.place()).collect::<Vec<_>>()
    };
    let (start, mut crossed) = (places(&battle), false);
    while battle.view().round < 5 {
        battle.carry_on();
        let (view, now) = (battle.view(), places(&battle));
        let is_hidden_foot = |&it: &UnitId| {
            view.place(it).is_none() && view.scenario.roster[it].line.unwrap().stride.run < 10
        };
        crossed |= view
            .scenario
            .roster
            .of(Side::Enemy)
            .filter(is_hidden_foot)
            .any(|it| now[it.index()] != start[it.index()]);
    }
    assert!(crossed);
}

#[test]
fn one_of_a_hidden_formation_that_comes_to_light_names_no_other() {
    let mut battle = Battle::of_brigades(&[("doctrine", "greedy"), ("fog", "true")]);
    while battle.view().question != Some(Question::Orders) {
        battle.carry_on();
    }
    let puts: Vec<_> = battle
        .view()
        .extras
        .iter()
        .map(|it| it.id(&battle.scenario))
        .filter(|it| it.starts_with("put:red-1:"))
        .collect();
    let (before, mut lit) = (battle.sitting.clone(), 0);
    for put in puts.iter().step_by(5) {
        battle.sitting = before.clone();
        let shown = battle.view().cards.len();
        let view = battle.tap(put).view();
        lit += usize::from(view.cards.len() > shown);
        assert!(
            view.cards.iter().filter_map(|it| it.guide).all(|it| view.place(it).is_some()),
            "{}",
            view.script()
        );
    }
    assert!(lit > 0);
}

/// The moves on the sheet, with each formation's as one.
fn moves_ordered(battle: &Battle) -> usize {
    let view = battle.view();
    let moves = view
        .cards
        .iter()
        .filter(|it| it.decision.action.destination().is_some() || it.march.approach.is_some());
    moves.map(|it| it.guide.unwrap_or(it.unit)).collect::<BTreeSet<UnitId>>().len()
}

fn hordes(seed: u64) -> Battle {
    let mut battle = Battle::of(thrown("hordes", &[], seed), seed);
    while battle.view().question != Some(Question::Orders) {
        battle.carry_on();
    }
    battle
}

#[test]
fn the_enemy_moves_no_more_than_its_pips_allow_whoever_threw_them() {
    let mut battle = hordes(4);
    let thrown = battle.view().ration.unwrap();
    assert!(battle.view().script().contains(&format!("The enemy has {thrown} PIP")));
    let mut counts = Vec::new();
    for pips in [1, 6, 2].into_iter().filter(|&it| it != thrown || it == 2) {
        counts.push((pips, moves_ordered(battle.tap(&format!("orders:{pips}")))));
    }
    assert!(counts.iter().all(|&(pips, moves)| (1..=pips.into()).contains(&moves)), "{counts:?}");
    let view = battle.tap("orders:1").view();
    assert!(
        view.cards.iter().filter(|it| it.decision.action != Action::Hold).count() > 1,
        "one PIP moves a group"
    );
}

/// The key of the last unit on the sheet that is to move.
fn last_mover(battle: &Battle) -> String {
    let view = battle.view();
    let card = view.cards.iter().rfind(|it| it.decision.action.destination().is_some());
    view.scenario.roster[card.unwrap().unit].key.clone()
}

#[test]
fn a_guide_is_one_of_its_order_and_no_pip_is_left_while_the_general_waits() {
    for seed in 1..=sample_or_all(3, 40) {
        let mut battle = hordes(seed);
        while battle.view().round <= 6 && battle.view().ending.is_none() {
            let view = battle.view();
            for cards in view.orders().filter(|it| it.len() > 1 && it[0].guide.is_some()) {
                assert!(cards.iter().any(|it| it.guide == Some(it.unit)), "{}", view.script());
            }
            let general = view
                .scenario
                .roster
                .of(Side::Enemy)
                .find(|&it| view.scenario.roster[it].commands());
            let waits = general
                .and_then(|it| view.card(it))
                .is_some_and(|it| it.decision.reasons.contains(&Reason::NoOrderLeft));
            let acts = view.cards.iter().any(|it| {
                matches!(it.decision.action, Action::Move(_) | Action::Assault(_))
                    || it.march.approach.is_some()
            });
            assert!(acts || !waits, "seed {seed}: {}", view.script());
            battle.carry_on();
        }
    }
}

#[test]
fn a_pip_that_is_freed_goes_to_another() {
    let mut battle = hordes(2);
    let mover = last_mover(battle.tap("orders:1"));
    assert_eq!(moves_ordered(battle.tap(&format!("destroyed:{mover}"))), 1);
}

#[test]
fn no_pips_left_halts_the_whole_of_a_group_and_frees_none() {
    let mut battle = hordes(4);
    let mover = last_mover(battle.tap("orders:1"));
    assert!(battle.view().card(battle.unit(&mover)).unwrap().guide.is_some());
    assert_eq!(moves_ordered(battle.tap(&format!("no-pips:{mover}"))), 0);
}

#[test]
fn what_was_ruled_out_stays_so_when_the_pips_are_changed() {
    let mut battle = hordes(2);
    let first = battle.tap("orders:5").view().cards[0].clone();
    let key = battle.scenario.roster[first.unit].key.clone();
    let view = battle.tap(&format!("cant:{key} orders:6")).view();
    assert!(first.decision.action.destination().is_some());
    assert_ne!(view.card(first.unit).unwrap().decision.action, first.decision.action);
}

#[test]
fn a_player_who_throws_the_dice_is_asked_for_the_pips() {
    let mut battle = hordes(2);
    battle.tap("dice:own done end-turn");
    assert_eq!(battle.view().prompt().heading, "The enemy’s PIPs");
    assert_eq!(battle.tap("4").view().ration, Some(4));
}

#[test]
fn with_a_d6_of_pips_the_attacker_reaches_a_still_defender_by_round_8() {
    let tables = sample_or_all(10, 100);
    let first_contact = |seed| {
        let mut battle = hordes(seed);
        let is_a_charge = |it: &Event| {
            matches!(it, Event::Acted { action: Action::Assault(_), completed: true, .. })
        };
        while battle.view().round <= 12 && battle.view().ending.is_none() {
            let round = battle.view().round;
            battle.carry_on();
            if battle.events.iter().any(is_a_charge) {
                return Some(round);
            }
        }
        None
    };
    let rounds: Vec<Option<u16>> = (1..=tables).map(first_contact).collect();
    let in_time = rounds.iter().flatten().filter(|&&it| it <= 8).count() as u64;
    println!("{in_time} of {tables}: {rounds:?}");
    assert!(10 * in_time >= 9 * tables, "{rounds:?}");
}

/// Two enemy teams in A5, with two of the player's in A2.
fn face_to_face() -> Battle {
    let teams = [
        ("player-teams", "Alpha, Bravo"),
        ("enemy-teams", "One, Two"),
        ("doctrine", "envelopment"),
    ];
    let mut battle = Battle::of(scenario("own-table", &teams), 1);
    battle.tap("ready");
    for put in ["put:alpha:a2", "put:bravo:a2", "put:one:a5", "put:two:a5"] {
        if battle.offers(put) {
            battle.tap(put);
        }
    }
    battle.tap("end-turn");
    battle
}

fn order(battle: &Battle, key: &str) -> String {
    let view = battle.view();
    view.order_line(view.card(battle.unit(key)).unwrap())
}

#[test]
fn on_bare_sectors_cover_is_from_someone_and_its_two_snags_are_told_apart() {
    let mut battle = face_to_face();
    assert!(
        order(&battle, "one").starts_with(
            "One: Take the nearest cover in A5, against Alpha, where it can still see them."
        ),
        "{}",
        order(&battle, "one")
    );
    battle.tap("fallback:one no-cover-near:two done end-turn");
    let is_sheltered = |key| battle.view().piece(battle.unit(key)).unwrap().sheltered;
    assert_eq!(["one", "two"].map(is_sheltered), [true, false]);
    assert!(
        ["one", "two"].iter().all(|it| order(&battle, it).contains("Fire on Alpha")),
        "it is not asked twice"
    );
}

#[test]
fn an_order_that_has_been_played_keeps_its_fallback_and_one_to_come_does_not() {
    let mut battle = face_to_face();
    battle.tap("fallback:one no-cover-near:two done end-turn result:one:pinned");
    let fallbacks = |battle: &Battle| {
        ["one", "two"].map(|key| order(battle, key).rsplit(", ").next().unwrap().to_owned())
    };
    assert_eq!(fallbacks(&battle), ["advance toward A2."; 2]);
    battle.tap("pinned:one pinned:two");
    assert_eq!(fallbacks(&battle), ["advance toward A2.", "try to rally."]);
}

#[test]
fn on_bare_sectors_one_team_being_unsighted_blinds_no_other_and_lapses() {
    let mut battle = face_to_face();
    battle.tap("fallback:one fallback:two fallback:one");
    assert!(order(&battle, "two").contains("Fire on Alpha"));
    battle.tap("done");
    let view = battle.view();
    let unseen = |target| view.map.is_unseen_by(battle.unit(target), battle.unit("one"));
    assert_eq!(["alpha", "bravo"].map(unseen), [true, false]);
    assert!(battle.tap("move:alpha:a1").view().map.lessons.is_empty());
}
