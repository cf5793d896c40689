//! Battles by the bundled rulebooks: what the enemy is told to do, and what the player can report.

use crate::play::mixes::scenario;
use crate::play::support::{Table, watch};
use foeman_engine::battle::quick::Feat;
use foeman_engine::battle::{Commander, Event, Scenario};
use foeman_engine::dice::Cup;
use foeman_engine::forces::{Posting, Side};
use foeman_formats::rulebook::bundled_ids;
use foeman_formats::scenario::Draft;
use foeman_formats::set_up_sheet::SetUpSheet;
use foeman_pages::Format;

#[test]
fn in_a_napoleonic_battle_horse_charge_and_never_fire_and_foot_do_the_opposite() {
    let scenario =
        Scenario { player: Some(Commander::Greedy), ..scenario("crossroads", &[("on", "screen")]) };
    let (mut charges, mut volleys) = (0, 0);
    for event in watch(&scenario, 1).0 {
        let Event::Did(deed) = event else { continue };
        let (team, is_theirs) =
            (&scenario.roster[deed.unit], scenario.roster.side(deed.unit) == Side::Enemy);
        let is_horse =
            scenario.book().troops[usize::from(team.line.unwrap().troop)].name == "cavalry";
        let (is_a_charge, is_fire) =
            (matches!(deed.feat, Feat::Charges { .. }), matches!(deed.feat, Feat::Shoots { .. }));
        assert!(if is_horse { !is_fire } else { !is_a_charge }, "{}", team.name);
        charges += u32::from(is_a_charge && is_theirs);
        volleys += u32::from(is_fire && is_theirs);
    }
    assert!(charges >= 3 && volleys >= 20, "{charges} charges and {volleys} volleys");
}

fn lane(rulebook: &str, troops: [&str; 2], more: &[(&str, &str)]) -> Table {
    Table::of(&lane_of(rulebook, troops, more), Cup::new(1, false))
}

/// A lane of squares, with one unit at each end of it.
fn lane_of(rulebook: &str, troops: [&str; 2], more: &[(&str, &str)]) -> Scenario {
    let text = format!(
        "title = 'T'\n[battle]\nrulebook = '{rulebook}'\nturns = 'alternating'\nfirst = 'player'\n[table]\nsize = [45, 60]\ngrid = 'square'\ncells = [3, 4]\n\
        [player]\nteam = [{{ name = 'Ours', troop = '{}', at = 'B2' }}]\n[enemy]\ndoctrine = 'greedy'\nteam = [{{ name = 'Theirs', troop = '{}', at = 'B3' }}]\n",
        troops[0], troops[1]
    );
    let settings: Vec<_> = more.iter().map(|it| (it.0.into(), it.1.into())).collect();
    let scenario = Draft::read("", text.as_bytes()).with_settings(&settings).check();
    scenario.unwrap_or_else(|it| panic!("{it}"))
}

fn choices(table: &Table) -> Vec<String> {
    let game = table.open();
    game.sitting.choices().iter().map(|it| it.id(&game.game)).collect()
}

#[test]
fn hits_are_reported_by_number_and_add_up_to_a_units_loss() {
    let table = lane("one-hour-musket", ["infantry", "artillery"], &[]);
    table.tap("ready fire:ours:theirs:6-hits end-turn done fire:ours:theirs:6-hits end-turn done");
    let results: Vec<_> = choices(&table)
        .into_iter()
        .filter_map(|it| Some(it.strip_prefix("fire:ours:theirs:")?.to_owned()))
        .collect();
    assert_eq!(results, ["no-effect", "1-hit", "2-hits", "destroyed"]);
}

#[test]
fn a_melee_that_lasts_is_fought_on_in_the_enemys_turn() {
    let table = lane("one-hour-ancient", ["infantry", "infantry"], &[]);
    table.tap("ready fight:ours:theirs:3-hits end-turn");
    assert!(table.get("play?game=game").1.contains("Fight on against Ours"));
}

#[test]
fn a_melee_that_lasts_is_fought_on_with_no_command_test() {
    let more = [("on", "screen"), ("tests", "true")];
    let scenario = lane_of("one-hour-ancient", ["infantry", "infantry"], &more);
    let scenario = Scenario { player: Some(Commander::Greedy), ..scenario };
    for seed in 0..8 {
        let events = watch(&scenario, seed).0;
        let blows = events.split(|it| matches!(it, Event::RoundBegins(_))).map(|round| {
            let is_a_blow = |it: &&Event| matches!(it, Event::Did(deed) if matches!(deed.feat, Feat::Fights { .. }));
            round.iter().filter(is_a_blow).count()
        });
        let blows: Vec<_> = blows.skip_while(|&it| it == 0).collect();
        // Only in its first round and its last may one of the two not strike.
        assert!(
            blows.len() > 2 && blows[1..blows.len() - 1].iter().all(|&it| it == 2),
            "{blows:?}"
        );
    }
}

#[test]
fn a_unit_that_recoils_goes_back_a_cell_and_the_winner_follows_it() {
    let table = lane("gridded", ["infantry", "infantry"], &[]);
    let game = table.tap("ready fight:ours:theirs:recoils").open();
    let cells = game
        .sitting
        .state()
        .world
        .field
        .units
        .0
        .iter()
        .map(|it| game.game.ground[it.place().unwrap()].name.clone());
    assert_eq!(cells.collect::<Vec<_>>(), ["B3", "B4"]);
}

#[test]
fn no_screen_of_a_bundled_rulebooks_battle_speaks_of_teams() {
    for id in bundled_ids() {
        let table = Table::of(
            &scenario("crossroads", &[("rulebook", id), ("doctrine", "greedy")]),
            Cup::new(1, false),
        );
        for _ in 0..4 {
            for page in
                ["play?game=game", "play?game=game&unit=guards", "play?game=game&panel=correct"]
            {
                let page = table.get(page).1;
                let texts = page
                    .split('<')
                    .filter_map(|it| it.split_once('>'))
                    .map(|it| it.1.to_lowercase());
                assert_eq!(
                    texts.filter(|it| it.contains("team")).collect::<Vec<_>>(),
                    [""; 0],
                    "{id}"
                );
            }
            let next = choices(&table)
                .into_iter()
                .find(|it| ["ready", "end-turn", "done"].contains(&&**it));
            table.tap(&next.unwrap());
        }
    }
}

#[test]
fn a_rolled_attack_is_followed_by_the_morale_test_that_it_calls_for() {
    let rules = "title = 'R'\nmeasure = 'in'\n[troop.foot]\nmove = 6\nrange = 12\nhits = 9\n[fire]\nmethod = 'score'\ndice = 'd6'\n\
        [morale]\ntest = { after = 'any-hit', needs = 99, failure = 'disordered' }\n";
    let table = lane("one-hour-musket", ["infantry", "infantry"], &[("rulebook", rules)]);
    let game = table.tap("ready settle:fire:ours:theirs").open();
    let told: Vec<_> = game.whole_journal().map(|it| it.sentence(&game.game)).collect();
    let has_failed = told.iter().any(|it| it.contains("Theirs fail a morale test"));
    let theirs = game.sitting.state().world.field.units.0[1];
    assert!(has_failed && theirs.markers.disordered && theirs.figures < 9, "{told:?}");
}

#[test]
fn on_bare_sectors_a_move_is_a_distance_and_a_melee_lasts_and_cannot_be_fired_into() {
    let settings = [
        ("rulebook", "one-hour-ancient"),
        ("doctrine", "greedy"),
        ("player-teams", "Foot (infantry), Bows (archers)"),
        ("enemy-teams", "Line (infantry), Rear (infantry)"),
    ];
    let table = Table::of(&scenario("own-table", &settings), Cup::new(1, false));
    let page = table.clone().tap("ready end-turn").get("play?game=game").1;
    assert!(page.contains("Advance 6 in toward A"));
    table.tap("ready put:foot:a5 put:bows:a5 put:line:a5 fight:foot:line:2-hits");
    assert!(choices(&table).iter().all(|it| !it.contains("fire:bows:line")));
    assert!(table.tap("end-turn").get("play?game=game").1.contains("Fight on against Foot"));
}

#[test]
fn every_body_of_an_army_starts_in_its_own_strip() {
    for seed in 1..=10 {
        let scenario = Draft::bundled("hordes").unwrap().seeded(seed).check().unwrap();
        for (&unit, &place) in &SetUpSheet::as_thrown(&scenario, seed).starts {
            let (side, team) = (scenario.roster.side(unit), &scenario.roster[unit]);
            if let Posting::In(strip) = team.body.unwrap().posting {
                let is_in_it = scenario.ground.strip_places(side, strip).contains(&place);
                assert!(is_in_it, "seed {seed}: {}", team.name);
            }
        }
    }
}

#[test]
fn troops_side_by_side_test_as_one_group_and_follow_in_line() {
    let text = "title = 'T'\n[battle]\nrulebook = 'gridded'\nturns = 'alternating'\nfirst = 'player'\ntests = true\n\
        [table]\nsize = [90, 90]\ngrid = 'square'\ncells = [6, 6]\n[player]\nleader = [{ name = 'Ney', rating = 'average' }]\n\
        team = [{ name = 'A', at = 'A1' }, { name = 'B', at = 'C1' }, { name = 'C', at = 'B1' }, { name = 'D', at = 'F1' }]\n\
        [enemy]\ndoctrine = 'greedy'\nteam = [{ name = 'Foe', at = 'F6' }]\n";
    let table = Table::of(&Draft::read("", text.as_bytes()).check().unwrap(), Cup::new(1, false));
    let tests =
        || choices(&table).into_iter().filter(|it| it.starts_with("test:")).collect::<Vec<_>>();
    table.tap("ready");
    assert_eq!(tests(), ["test:a", "test:d"]);
    table.tap("dice:own test:a 1 1 move:c:b2 follow:c");
    let units = table.json()["units"].as_array().unwrap().clone();
    assert_eq!(
        units.iter().take(4).map(|it| &it["place"]).collect::<Vec<_>>(),
        ["a2", "c2", "b2", "f1"]
    );
    assert_eq!(tests(), ["test:a", "test:d"]);
    table.tap("put:c:b5");
    assert_eq!(tests(), ["test:a", "test:b", "test:c", "test:d"]);
}

#[test]
fn a_report_tells_where_by_the_terrain_and_never_by_measurements() {
    let table = Table::of(
        &scenario("hordes", &[("on", "screen"), ("doctrine", "greedy")]),
        Cup::new(1, false),
    );
    let report =
        table.tap("ready ready end-turn continue end-turn continue").report(Format::Markdown);
    assert!(
        report.contains(" near ") && !report.contains(" cm ") && !report.contains("a spot"),
        "{report}"
    );
}
