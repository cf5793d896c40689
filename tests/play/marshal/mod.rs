//! Whole games against the marshal, watched for the faults that players find in other bots.

mod conduct;
mod critic;
mod numbers;
mod review;

use crate::play::mixes::scenario;
use crate::play::support::{RandomPlayer, Table, watch};
use crate::soak::sample_or_all;
use foeman_engine::battle::quick::{Deed, Feat};
use foeman_engine::battle::{Action, Commander, Event, Intel, Mind, Scenario, State, Whereabouts};
use foeman_engine::dice::Cup;
use foeman_engine::doctrine::Doctrine;
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::marshal::{self, Marshal};
use foeman_engine::referee::ForUnit;
use foeman_engine::rulebook::Case;
use foeman_engine::sandtable::{ImaginedDice, Sandtable, Seed};
use foeman_formats::save;
use foeman_formats::scenario::Draft;
use foeman_formats::tournament::{Contender, Pairing, Score};
use pollster::block_on;
use std::collections::BTreeSet;

/// An easy marshal makes no plan but to come straight on.
const NORMAL: (&str, &str) = ("difficulty", "normal");

fn marshal(state: &State) -> &Marshal {
    state.minds.enemy.as_ref().and_then(Mind::marshal).unwrap()
}

fn score(contenders: [&str; 2], games: u64) -> Score {
    let contenders = contenders.map(|it| Contender::read(it).unwrap());
    let mut score = Score::default();
    Pairing::new(Draft::bundled("duel").unwrap(), contenders, 3)
        .unwrap()
        .play(0..games, &mut score);
    score
}

/// The states that a game goes through under random play.
fn states(scenario: &Scenario, seed: u64, taps: usize) -> Vec<State> {
    let (table, mut player) = (Table::of(scenario, Cup::new(seed, false)), RandomPlayer::new(seed));
    let next = |_| {
        let game = table.open();
        game.sitting.waiting()?;
        table.tap(&player.choose(&game));
        Some(game.sitting.state().clone())
    };
    (0..taps).map_while(next).collect()
}

/// Each of its teams' orders, were it asked for them now, with these dice to come.
fn orders(scenario: &Scenario, state: &State, dice: u64) -> Vec<(UnitId, Action)> {
    let (view, mut mind) = (state.world.view(scenario, Side::Enemy), marshal(state).clone());
    let order = |(unit, _)| {
        let decision = mind.order(
            view,
            unit,
            &view.actions(unit),
            &mut ForUnit { referee: &mut ImaginedDice::new(Seed(dice), false), is_seen: true },
        );
        Some((unit, decision.unwrap()?.action))
    };
    view.units().filter_map(order).collect()
}

#[test]
fn even_at_its_easiest_it_beats_the_envelopment() {
    let score = score(["marshal:easy", "envelopment"], 20);
    assert!(score.won() >= 14, "{score:?}");
}

#[test]
fn an_easy_marshal_walks_into_more_fire_than_a_normal_one_and_loses_to_it() {
    let score = score(["marshal:easy", "marshal"], sample_or_all(6, 60));
    assert!(score.losses[0] > score.losses[1] && score.lost() >= 2 * score.won(), "{score:?}");
}

#[test]
fn a_rash_marshal_is_shot_at_more_than_a_cautious_one() {
    let [rash, cautious] =
        ["marshal:easy:rash", "marshal:easy:cautious"].map(|it| score([it, "greedy"], 16));
    assert!(rash.shots_taken * 10 > cautious.shots_taken * 12, "{rash:?} {cautious:?}");
    assert!(rash.losses[0] > cautious.losses[0], "{rash:?} {cautious:?}");
}

#[test]
fn with_nobody_in_sight_it_neither_stalls_nor_huddles_but_finds_a_player_who_hides() {
    let settings = [
        ("on", "screen"),
        ("fog", "true"),
        ("doctrine", "marshal"),
        ("objective", "none"),
        ("rounds", "10"),
        ("player-teams", "Hiders (range 0)"),
    ];
    let scenario = scenario("fire-team", &settings);
    for seed in 0..6 {
        let (events, _) = watch(&scenario, seed);
        let is_found = |event: &Event| {
            matches!(
                event,
                Event::Did(Deed { feat: Feat::Shoots { .. } | Feat::Charges { .. }, .. })
            )
        };
        let found = events.iter().position(is_found).unwrap_or_else(|| panic!("seed {seed}"));
        let rounds = events[..found].split(|it| matches!(it, Event::RoundBegins(_)));
        // The first piece is the deployment, and the last is the round in which it attacks.
        let rounds: Vec<_> = rounds.collect();
        for round in rounds[1..rounds.len() - 1].iter().take(2) {
            let arrival = |event: &Event| {
                if let Event::Did(deed) = event { deed.feat.arrival() } else { None }
            };
            let places: BTreeSet<_> = round.iter().filter_map(arrival).collect();
            assert!(places.len() >= 3, "seed {seed}: {places:?}");
        }
    }
}

#[test]
fn on_bare_sectors_it_comes_to_grips_with_a_player_who_sits_still() {
    let scenario = scenario("own-table", &[("rounds", "12")]);
    for seed in 0..6 {
        let attacks = |event: &Event| matches!(event, Event::Acted { action, .. } if action.target().is_some());
        assert!(watch(&scenario, seed).0.iter().any(attacks), "seed {seed}");
    }
}

#[test]
fn a_defender_does_not_go_out_after_a_weak_team_and_leave_its_objective() {
    let settings = [
        ("on", "screen"),
        ("doctrine", "marshal"),
        ("stance", "defend"),
        ("player-teams", "Bait (green, 1 figure)"),
    ];
    let scenario = scenario("fire-team", &settings);
    for seed in 0..6 {
        let state = watch(&scenario, seed).1;
        assert!(state.world.field.picture(&scenario).score(Side::Enemy) >= 2, "seed {seed}");
    }
}

#[test]
fn it_does_not_throw_its_general_at_bait_that_is_well_guarded() {
    let armies =
        [("player-army", "Gen Kn, 6 x Kn, 1 x Ps"), ("enemy-army", "Gen Cv, 6 x Sp, 4 x Bw")];
    let settings =
        [&[("on", "screen"), ("stance", "defend"), ("rounds", "8")], &armies[..]].concat();
    let mut scenario = scenario("hordes", &settings);
    scenario.player = Some(Commander::Envelopment);
    let general = scenario.roster.teams(Side::Enemy).find(|it| it.1.commands()).unwrap().0;
    let (mut charges, mut generals) = (0, 0);
    for event in (0..12).flat_map(|seed| watch(&scenario, seed).0) {
        if let Event::Did(Deed { unit, feat: Feat::Fights { target, situation, .. }, .. }) = event {
            charges += 1;
            let [attacker, target] = [unit, target].map(|it| scenario.roster[it].stats());
            let terms = scenario.book().melee.method.terms(&Case { attacker, target, situation });
            generals += u32::from(unit == general && terms.add < terms.against);
        }
    }
    assert!(charges > 20 && generals == 0, "{generals} of {charges}");
}

#[test]
fn its_general_does_not_ride_on_ahead_of_all_his_troops() {
    let army = ("enemy-army", "Gen Kn, 8 x Sp");
    let scenario = scenario("hordes", &[("on", "screen"), ("rounds", "4"), army]);
    let general = scenario.roster.teams(Side::Enemy).find(|it| it.1.commands()).unwrap().0;
    let (ground, mut advances) = (&scenario.ground, 0);
    for seed in 0..6 {
        let state = watch(&scenario, seed).1;
        let place = |unit: UnitId| state.world.field.units[unit].place();
        let depth = |unit| place(unit).map(|it| ground[it].centre.y);
        let troops = || scenario.roster.of(Side::Enemy).filter(|&it| it != general);
        let here = place(general).unwrap();
        let is_leading = troops().filter_map(depth).all(|it| Some(it) > depth(general));
        let is_attended =
            troops().filter_map(place).any(|it| it == here || ground.adjoins(it, here));
        assert!(is_attended || !is_leading, "seed {seed}");
        advances += u32::from(ground.sector(here).row() < 2);
    }
    assert!(advances > 0);
}

#[test]
fn its_order_is_always_one_of_those_that_are_left_to_it() {
    let mut asked = 0;
    for (id, on) in
        [("duel", "screen"), ("hordes", "table"), ("bocage", "table"), ("own-table", "table")]
    {
        let scenario = scenario(id, &[("on", on)]);
        for state in states(&scenario, 1, 40).iter().filter(|it| it.world.round > 0).step_by(8) {
            let (view, mut mind) =
                (state.world.view(&scenario, Side::Enemy), marshal(state).clone());
            for (unit, _) in view.teams().filter(|it| it.1.place().is_some()) {
                let mut legal = view.actions(unit);
                while let Some(decision) = mind
                    .order(
                        view,
                        unit,
                        &legal,
                        &mut ForUnit {
                            referee: &mut ImaginedDice::new(Seed(0), false),
                            is_seen: true,
                        },
                    )
                    .unwrap()
                {
                    assert!(
                        decision.free.iter().chain([&decision.action]).all(|it| legal.contains(it)),
                        "{id}"
                    );
                    legal.retain(|it| *it != decision.action);
                    asked += 1;
                }
                assert!(!legal.contains(&Action::Hold), "{id}: it gave up with {legal:?} left");
            }
        }
    }
    assert!(asked > 200, "{asked}");
}

#[test]
fn it_keeps_its_plan_and_plays_on_alike_in_a_game_that_is_exported_and_brought_back() {
    let table = Table::of(&scenario("duel", &[("first", "player"), NORMAL]), Cup::new(5, false));
    let plan = |table: &Table| {
        let Marshal { scheme, tasks, .. } = marshal(table.open().sitting.state()).clone();
        (scheme.unwrap(), tasks)
    };
    let first = plan(table.tap("ready end-turn"));
    table.tap("done end-turn");
    let copy = Table::default();
    block_on(save::import(&copy.0, &table.export(), save::ImportAs::ItsOwnName, 0)).unwrap();
    assert_eq!(plan(&copy), first);
    let [one, other] = [&table, &copy].map(|it| it.tap("done end-turn").json());
    assert_eq!(one, other);
}

#[test]
fn it_gives_the_same_orders_whatever_is_true_of_teams_that_it_cannot_see_and_of_the_coming_dice() {
    let (mut compared, mut swayed) = (0, 0);
    for settings in [&[("on", "screen"), ("fog", "true")][..], &[("on", "table")]] {
        let scenario = scenario("duel", &[settings, &[("first", "player"), NORMAL]].concat());
        let mut player = RandomPlayer::new(1);
        let places: Vec<_> = scenario.ground.places().collect();
        let is_in_doubt = |it: &State| {
            let view = it.world.view(&scenario, Side::Enemy);
            it.world.round > 0
                && scenario.roster.of(Side::Player).any(|it| view.is_lost_to_sight(it))
        };
        let states = (2..5).flat_map(|seed| states(&scenario, seed, 30)).filter(is_in_doubt);
        for state in &states.step_by(5).take(6).collect::<Vec<_>>() {
            let (mut twin, mut informed) = (state.clone(), state.clone());
            for unit in scenario.roster.of(Side::Player) {
                if !state.world.field.intel.enemy[unit].is_spotted()
                    && state.world.field.units[unit].place().is_some()
                {
                    let hidden = &mut twin.world.field.units[unit];
                    (hidden.at, hidden.figures) =
                        (Whereabouts::At(player.pick(&places).unwrap()), 1);
                    informed.world.field.intel.enemy[unit] =
                        Intel::Seen(foeman_engine::battle::Contact::of(hidden).unwrap());
                    compared += 1;
                }
            }
            let given = orders(&scenario, state, 1);
            assert_eq!(given, orders(&scenario, &twin, 2));
            swayed += u32::from(given != orders(&scenario, &informed, 1));
        }
    }
    assert!(
        compared > 20 && swayed > 3,
        "{compared} teams were moved, and knowing it changed {swayed} sheets"
    );
}

#[test]
fn the_same_table_brings_different_plans_and_the_same_seed_the_same_game() {
    let scenario = scenario("duel", &[("on", "screen"), ("rounds", "6"), NORMAL]);
    let games: Vec<_> = (0..8).map(|seed| watch(&scenario, seed)).collect();
    let schemes: BTreeSet<_> =
        games.iter().map(|it| format!("{:?}", marshal(&it.1).scheme)).collect();
    assert!(schemes.len() >= 3, "{schemes:?}");
    assert_eq!(watch(&scenario, 0), games[0]);
}

#[test]
fn it_changes_its_plan_only_after_heavy_losses_and_seldom_then() {
    let mut scenario = scenario("twin-hills", &[("on", "screen"), ("rounds", "14"), NORMAL]);
    scenario.player = Some(Commander::Greedy);
    let changes = |seed| {
        let (events, state) = watch(&scenario, seed);
        let changes = events
            .iter()
            .filter(|it| matches!(it, Event::Marshal(marshal::Event::Rethinks(_))))
            .count();
        assert!(
            changes as u32 <= state.world.field.losses(&scenario, Side::Enemy).percent() / 25,
            "seed {seed}"
        );
        changes
    };
    let changes: usize = (0..16).map(changes).sum();
    assert!((1..=8).contains(&changes), "{changes}");
}

#[test]
fn no_plan_takes_a_garrison_from_the_place_that_it_is_to_hold() {
    let mut scenario = scenario("the-wells", &[("on", "screen"), ("doctrine", "greedy"), NORMAL]);
    (scenario.player, scenario.marshal.player) = (Some(Commander::Marshal), Default::default());
    let garrison = scenario.roster.of(Side::Player).next().unwrap();
    for seed in 0..4 {
        let state = watch(&scenario, seed).1;
        let tasks = &state.minds.player.as_ref().and_then(Mind::marshal).unwrap().tasks;
        assert_eq!(tasks[garrison].station, None, "seed {seed}");
    }
}

#[test]
fn it_imagines_that_a_team_may_get_no_order_only_where_orders_are_rationed() {
    let percent_able_to_move = |id, settings: &[_]| {
        let scenario = scenario(id, settings);
        let state = states(&scenario, 1, 40).into_iter().find(|it| it.world.round > 0).unwrap();
        let view = state.world.view(&scenario, Side::Enemy);
        let table = Sandtable::at_dawn(view, state.world.field.units.clone(), None);
        let unit = view.fighters().find(|it| !view.team(it.unit).impetuous).unwrap().unit;
        let is_able = |&seed: &u64| {
            let mut actions = table.view(Side::Enemy).actions(unit);
            table.ration(unit, ImaginedDice::new(Seed(seed), false), &mut actions);
            actions.iter().any(|it| matches!(it, Action::Move(_)))
        };
        (0..100).filter(is_able).count()
    };
    let [tests, pips] = ["pitched-battle", "hordes"].map(|id| percent_able_to_move(id, &[]));
    assert!((30..90).contains(&tests) && (30..90).contains(&pips), "{tests} {pips}");
    assert_eq!(percent_able_to_move("hordes", &[("on", "screen")]), 100);
}

#[test]
fn a_large_force_is_not_imagined_to_be_broken_by_the_loss_of_a_dozen() {
    let teams: String = (0..36).map(|it| format!("Team {it} (infantry)\n")).collect();
    let settings = [
        ("on", "screen"),
        ("rulebook", "gridded"),
        ("grid", "square 16x16"),
        ("player-teams", &teams),
    ];
    let scenario = scenario("duel", &settings);
    let state = states(&scenario, 1, 200).into_iter().find(|it| it.world.round > 0).unwrap();
    let chance_after_losing = |lost| {
        let mut field = state.world.field.clone();
        for side in [Side::Player, Side::Enemy] {
            // The other side has lost one fewer.
            for unit in scenario.roster.of(side).take(lost - usize::from(side == Side::Player)) {
                field.change(&scenario, unit, |it| it.at = Whereabouts::Destroyed);
            }
        }
        marshal::review::chance(field.view(&scenario, Side::Enemy), field.units.clone(), Some(8))
    };
    assert!(chance_after_losing(12) > 20, "{}", chance_after_losing(12));
}

#[test]
fn it_can_weigh_a_force_of_hundreds_against_nobody_in_sight() {
    let teams: String = (0..150).map(|it| format!("Team {it}\n")).collect();
    let settings = [
        ("on", "screen"),
        ("first", "enemy"),
        ("force", "listed"),
        ("player-teams", "Few"),
        ("enemy-teams", &teams),
        ("rounds", "1"),
    ];
    assert!(watch(&scenario("duel", &settings), 1).1.ending().is_some());
}

#[test]
fn its_plan_is_shown_nowhere_until_the_end() {
    let hints = ["marshal’s plan was", "marshal resolves", " posted ", " told to "];
    for on in ["table", "screen"] {
        let scenario = scenario("duel", &[("on", on), ("first", "enemy"), NORMAL]);
        let has_posts = |table: &Table| {
            marshal(table.tap("ready").open().sitting.state())
                .tasks
                .0
                .iter()
                .any(|it| it.station_in(2).is_some())
        };
        let table = (1..20)
            .map(|seed| Table::of(&scenario, Cup::new(seed, false)))
            .find(has_posts)
            .unwrap();
        for _ in 0..5 {
            let shown = table.everything_shown().concat();
            assert_eq!(hints.into_iter().find(|hint| shown.contains(hint)), None, "{on}");
            table.tap(table.json()["prompt"]["choices"][0]["id"].as_str().unwrap());
        }
        let shown = table.tap("end:draw").everything_shown();
        assert!(hints.iter().all(|hint| shown[0].contains(hint)), "{on}");
    }
}
