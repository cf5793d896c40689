//! C4 and H12: a battle settled at once, and one that is made, fought and carried back.

use crate::campaign::support::{Map, War, map};
use foeman_engine::battle::{Commander, Scenario, Stance, Venue, Whereabouts};
use foeman_engine::campaign::{Cause, Question, View};
use foeman_engine::forces::{Quality, Side, Troop};
use foeman_engine::leaders::Rating;
use foeman_engine::setup::Item;
use foeman_engine::simulation::Simulation;
use foeman_formats::campaign::CampaignDraft;
use foeman_formats::library::Library;
use foeman_formats::save::MemoryStore;
use foeman_formats::{army, rulebook};
use std::collections::BTreeSet;

fn field() -> Map {
    map("A-B-C-Z")
}

/// The Rebel has attacked at B, and is asked how to fight.
fn attacking(map: Map) -> War {
    map.start().play("march:1:b end-turn")
}

fn generals(ours: u32, theirs: u32) -> Map {
    let map = field().rebel("A", &format!("foot = {ours}, leaders = ['Prince', 'Murray']"));
    map.government_with("B", &format!("foot = {theirs}, leaders = ['Duke']"))
}

fn scenario(war: &War) -> Scenario {
    (*war.state().fight.unwrap().scenario).clone()
}

#[test]
fn the_odds_count_numbers_the_best_leader_trenches_and_dash() {
    let war = generals(10, 5)
        .with("rebel", "dash = 1")
        .start()
        .changed(|_, it| it.forces.enemy[0].dug_in = true);
    let war = war.play("march:1:b end-turn");
    let sitting = war.sitting();
    let view = View::of(&war.campaign, &sitting);
    let rows: Vec<String> =
        view.prompt().working.iter().map(|(label, figure)| format!("{label} {figure}")).collect();
    assert_eq!(
        rows,
        [
            "You: Numbers +4",
            "You: Best leader +2",
            "You: Dash +1",
            "Government: Best leader +2",
            "Government: Dug in +2"
        ]
    );
    let Some(Question::Battle { odds, .. }) = view.question else { panic!() };
    assert_eq!(odds.chances(), (30, 33));
}

#[test]
fn settled_at_once_the_loser_bleeds_and_retreats_and_a_major_battle_is_counted() {
    let war = attacking(field().with("Z", "waverers = 2").prince("A", 10).government("B", 10))
        .throwing("Casualties", &[6])
        .play("settle");
    assert_eq!((war.ours(), war.theirs()), ("B 9".into(), "C 5".into()));
    let open = war.state().open;
    assert_eq!((open.score.won, open.recruits[war.zone("Z").index()].foot), (1, 2));
}

#[test]
fn a_battle_is_major_only_if_both_sides_are_strong_enough() {
    let lost = |ours| {
        attacking(field().prince("A", ours).government("B", 4))
            .throwing("Battle", &[1, 6])
            .play("settle")
            .state()
            .open
            .score
            .lost
    };
    assert_eq!([3, 4].map(lost), [0, 1]);
}

#[test]
fn a_retreat_is_most_likely_homeward_and_with_nowhere_to_go_a_force_surrenders() {
    let beaten = attacking(map("A-B-P-Z, B-C").held("C").prince("A", 10).government("B", 10));
    let ends =
        (1..=6).map(|face| beaten.clone().throwing("Retreat", &[face]).play("settle").theirs());
    assert_eq!(ends.collect::<Vec<_>>(), ["C 8", "P 8", "P 8", "P 8", "P 8", "P 8"]);
    let cornered = attacking(map("Z-A-B").prince("A", 10).government("B", 8));
    assert_eq!(cornered.play("settle").theirs(), "A 6");
    let trapped = field().prince("A", 10).rebel("C", "foot = 1").government("B", 10).start();
    let war = trapped.play("detach:1:1 march:1:b end-turn settle");
    assert!(war.has_told("surrenders") && war.theirs().is_empty());
}

#[test]
fn a_beaten_leader_falls_on_a_one_and_with_the_claimant_the_war_is_lost() {
    let beaten = attacking(generals(4, 4)).throwing("Battle", &[1, 6]);
    let war = beaten.clone().throwing("Escape", &[2, 1]).play("settle");
    assert!(war.has_told("Murray is killed or taken") && war.state().ending().is_none());
    assert_eq!(war.state().open.leaders.len(), 2);
    assert_eq!(
        beaten.throwing("Escape", &[1, 2]).play("settle").state().ending().map(|it| it.cause),
        Some(Cause::Claimant)
    );
}

#[test]
fn teams_are_scaled_from_the_strength_points() {
    let teams = |ours, theirs| {
        let roster = scenario(&attacking(generals(ours, theirs)).play("fight:table")).roster;
        [roster.listed(Side::Player).len(), roster.listed(Side::Enemy).len()]
    };
    assert_eq!(
        [teams(1, 1), teams(3, 2), teams(9, 6), teams(12, 36), teams(1, 60)],
        [[2, 2], [6, 4], [9, 6], [3, 9], [1, 9]]
    );
}

#[test]
fn each_arm_has_its_own_troops_and_trenches_make_them_elite() {
    let map = field()
        .with("rebel", "foot = { troop = 'warriors', names = ['Camerons'] }")
        .rebel("A", "foot = 7, allies = 1, horse = 1, leaders = ['Prince']");
    let war = map.government_with("B", "foot = 9, guard = true");
    let roster = scenario(&attacking(war).play("fight:screen")).roster.clone();
    let troops: Vec<_> = roster.listed(Side::Player)[5..]
        .iter()
        .map(|it| (it.name.as_str(), it.troop.unwrap()))
        .collect();
    assert_eq!(
        troops,
        [
            ("Camerons 6", Troop::Warriors),
            ("Camerons 7", Troop::Warriors),
            ("Allies", Troop::Musketeers),
            ("Horse", Troop::Cavalry)
        ]
    );
    assert!(
        roster.listed(Side::Enemy).iter().all(|it| it.quality == Quality::Elite)
            && roster.listed(Side::Player)[0].quality == Quality::Regular
    );
}

#[test]
fn by_the_players_rulebook_each_unit_is_its_troops_and_the_losses_come_back() {
    for (seed, book) in (0..).zip(rulebook::bundled_ids()) {
        let map = generals(6, 5).with("battles", "doctrine = 'greedy'").seed(seed).by(book);
        let war = attacking(map).play("fight:table");
        let battle = scenario(&war);
        assert!(
            battle.rulebook.is_some()
                && battle.roster.all().all(|it| battle.roster[it].line.is_some()),
            "{book}"
        );
        let starts: BTreeSet<_> =
            battle.roster.listed(Side::Player).iter().filter_map(|it| it.start).collect();
        assert_eq!(starts.len(), battle.roster.listed(Side::Player).len(), "{book}");
        let simulation = Simulation::new(battle, Commander::Greedy, seed).unwrap();
        let mut tally = simulation.blank();
        simulation.play(0..1, &mut tally);
        assert_eq!(tally.verdicts.iter().sum::<u64>(), 1, "{book}");
        assert_eq!(
            war.play("ready destroyed:foot destroyed:foot-2 end:player continue").ours(),
            "B 5",
            "{book}"
        );
    }
}

#[test]
fn by_a_rulebook_the_objective_is_something_that_can_be_found_on_the_table() {
    for (seed, book) in (0..).zip(rulebook::bundled_ids()) {
        let map = generals(6, 5).with("battles", "doctrine = 'greedy'").seed(seed).by(book);
        let battle = scenario(&attacking(map).play("fight:table"));
        let objective = &battle.ground[battle.objective.unwrap()];
        assert!(objective.rank.is_a_landmark(), "{book}: {objective:?}");
    }
}

#[test]
fn no_unit_of_a_bundled_campaign_goes_by_a_number_even_with_a_short_list() {
    let (store, mut library) = (MemoryStore::default(), Library::default());
    let list = army::read("", b"Mine\n\n1 x Brigade\n1 x Hussars\n").unwrap();
    let name = pollster::block_on(library.keep_army(&store, &list)).unwrap();
    for id in ["forty-five", "monmouth"] {
        let draft = CampaignDraft::bundled(id).unwrap().with_library(&library);
        let sides =
            draft.with_settings(&[("rebel-army".into(), name.clone())]).check().unwrap().sides;
        assert_eq!(sides.player.foot.names[0], "Brigade");
        for arm in [&sides.player.foot, &sides.player.horse, &sides.enemy.foot, &sides.enemy.horse]
        {
            assert!(arm.names.len() >= 9, "{id}: {:?}", arm.names);
        }
    }
}

#[test]
fn leaders_keep_their_ratings() {
    let commands = scenario(&attacking(generals(6, 6)).play("fight:table")).leaders.commands;
    let rated: Vec<_> =
        commands.iter().map(|it| (it.leader.as_str(), it.rating.unwrap())).collect();
    assert_eq!(
        rated,
        [("Prince", Rating::Average), ("Murray", Rating::AboveAverage), ("Duke", Rating::Poor)]
    );
}

#[test]
fn the_stance_follows_the_policy() {
    let stance =
        |policy| scenario(&attacking(generals(6, 6).policy(policy)).play("fight:table")).stance;
    assert_eq!(
        ["hesitation", "containment", "direct-action"].map(stance),
        [Stance::Defend, Stance::Defend, Stance::Attack]
    );
}

#[test]
fn the_terrain_suits_the_zone() {
    let items = |zone: &str| -> Vec<BTreeSet<Item>> {
        let table = |seed| {
            scenario(&attacking(generals(4, 4).with("B", zone).seed(seed)).play("fight:table"))
                .thrown
                .unwrap()
        };
        (0..8).map(|seed| table(seed).quarters.into_iter().flatten().collect()).collect()
    };
    let (mountains, farmland) = (items("scenery = 'mountains'"), items("scenery = 'farmland'"));
    assert!(
        mountains.iter().any(|it| it.contains(&Item::SteepHill))
            && mountains.iter().all(|it| !it.contains(&Item::Village))
    );
    assert!(farmland.iter().flatten().all(|it| !it.is_unusual() && *it != Item::SteepHill));
    assert!(
        items("scenery = 'mountains', town = 'town'").iter().all(|it| it.contains(&Item::Village))
    );
}

#[test]
fn losses_a_fallen_leader_and_the_victory_come_back_from_the_table() {
    let war = attacking(generals(9, 9)).play("fight:table ready").changed(|_, state| {
        let fight = state.fight.as_mut().unwrap();
        let mut theirs = fight.scenario.roster.of(Side::Enemy);
        for at in [
            Whereabouts::Destroyed,
            Whereabouts::Destroyed,
            Whereabouts::Routed,
            Whereabouts::Routed,
        ] {
            fight.state.world.field.units[theirs.next().unwrap()].at = at;
        }
    });
    let war = war.play("destroyed:foot leader-lost:murray end:player");
    assert_eq!((war.ids(), war.ours()), (vec!["continue".into()], "B 9".into()));
    let war = war.play("continue");
    assert_eq!(
        (war.ours(), war.theirs(), war.state().open.score.won),
        ("B 8".into(), "C 6".into(), 1)
    );
    assert!(war.has_told("Murray is killed or taken") && war.state().fight.is_none());
}

#[test]
fn after_a_draw_the_attacker_goes_back_and_nothing_is_counted() {
    let war = attacking(generals(9, 9)).play("fight:screen end:draw continue");
    assert_eq!(
        (war.ours(), war.theirs(), war.state().open.score),
        ("A 9".into(), "B 9".into(), Default::default())
    );
}

#[test]
fn every_battle_that_is_made_can_be_fought_to_its_end() {
    let sceneries = ["farmland", "moor", "hills", "mountains", "fen"];
    for (seed, scenery) in (0..20).zip(sceneries.into_iter().cycle()) {
        let doctrine = ["greedy", "envelopment", "opportunist"][seed as usize % 3];
        let map = generals(1 + seed as u32, 3 + seed as u32 % 7)
            .with("B", &format!("scenery = '{scenery}'"));
        let map =
            map.with("rules", "overrun = 99").with("battles", &format!("doctrine = '{doctrine}'"));
        let scenario = scenario(&attacking(map.seed(seed)).play("fight:screen"));
        assert_eq!(scenario.venue, Venue::Screen);
        let simulation = Simulation::new(scenario, Commander::Greedy, seed).unwrap();
        let mut tally = simulation.blank();
        simulation.play(0..2, &mut tally);
        assert_eq!(tally.verdicts.iter().sum::<u64>(), 2, "seed {seed}");
        assert!(tally.actions > 0, "seed {seed}");
    }
}

#[test]
fn a_beaten_attacker_goes_back_the_way_he_came_and_lays_no_siege() {
    let map = map("A-B-C-Z, B-P").with("A", "works = 'fortress', garrison = 1").prince("A", 6);
    for face in 1..=6 {
        let war = attacking(map.clone().government("B", 6)).throwing("Battle", &[1, 6]);
        let war =
            war.throwing("Retreat", &[face]).throwing("Siege", &[6]).missing(1).play("settle");
        assert_eq!(war.ours(), "A 4");
        assert!(!war.has_told("The fortress at A"), "{:#?}", war.told());
    }
}

#[test]
fn a_hostile_garrison_is_a_last_refuge_and_is_not_taken_by_it() {
    let beaten = |roads| {
        let map = map(roads).with("C", "works = 'fortress'").held("C").prince("A", 10);
        let war = map.government("B", 10).start();
        let war = war.changed(|war, it| it.garrisons.player[war.zone("C").index()] = 1);
        war.play("march:1:b end-turn settle")
    };
    assert_eq!(beaten("A-B-C-Z, B-P").theirs(), "P 8");
    let war = beaten("A-B-C-Z");
    assert_eq!((war.theirs().as_str(), war.holds("C")), ("C 8", true));
    assert!(!war.has_told("C is back in"));
}

#[test]
fn a_leader_who_is_lost_on_screen_may_yet_escape() {
    let fought = attacking(generals(9, 9)).play("fight:screen").changed(|_, state| {
        state.fight.as_mut().unwrap().state.world.staff.posts[1].lost = true;
    });
    let falls = |face| {
        let war = fought.clone().throwing("Escape", &[face]).play("end:player continue");
        war.has_told("Murray is killed or taken")
    };
    assert_eq!([2, 3].map(falls), [true, false]);
}

#[test]
fn a_leader_with_no_force_flees_to_one_in_the_field_if_it_is_near_enough() {
    let flight = |refuge| {
        let map = map("A-B-C-D-E-F-G-H-Z").prince("A", 5).government(refuge, 2);
        let map = map.government_with("B", "foot = 1, leaders = ['Duke']");
        let state = map.start().play("march:1:b").state();
        state.forces.enemy.iter().map(|it| it.leaders.len()).sum::<usize>()
    };
    assert_eq!(["H", "Z"].map(flight), [1, 0]);
    let map = field().prince("A", 5).government_with("B", "foot = 1, leaders = ['Duke']");
    let war = map.government_with("C", "foot = 2, guard = true").government("Z", 2).start();
    let war = war.play("march:1:b");
    let led = war.state().forces.enemy.into_iter().find(|it| !it.leaders.is_empty());
    assert_eq!(led.map(|it| it.zone), Some(war.zone("Z")));
    assert!(!war.has_told("escapes to"));
}
