//! Battles that are made to order.

use crate::soak::sample_or_all;
use foeman_engine::battle::{Commander, Scenario, Venue, Verdict};
use foeman_engine::forces::Side;
use foeman_engine::ground::Terrain;
use foeman_engine::keyword::Keyword;
use foeman_engine::simulation::Simulation;
use foeman_engine::situation::{Kind, Situation};
use foeman_formats::army;
use foeman_formats::generate::{GAMES, Part, Search, Trial, Wanted};
use foeman_formats::library::Library;
use foeman_formats::rulebook;
use foeman_formats::save::MemoryStore;
use foeman_formats::written::{Checked, Written};
use pollster::block_on;
use std::collections::BTreeSet;

fn read(library: &Library, settings: &[(&str, &str)]) -> Result<Wanted, String> {
    let settings: Vec<_> = settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
    Wanted::read(library, &settings).map_err(|it| it.to_string())
}

fn wanted(settings: &[(&str, &str)]) -> Wanted {
    read(&Library::default(), settings).unwrap()
}

fn made(wanted: &Wanted, seed: u64) -> Trial {
    Search::new(wanted, seed).unwrap().finish(wanted).unwrap()
}

/// The first design of a seed, which has had no games.
fn thrown(wanted: &Wanted, seed: u64) -> Trial {
    let search = serde_json::to_value(Search::new(wanted, seed).unwrap()).unwrap();
    serde_json::from_value(search["in_hand"].clone()).unwrap()
}

/// What anyone would get from its file, which must give no warning.
fn from_its_file(trial: &Trial, wanted: &Wanted) -> Scenario {
    let (text, nothing) = (trial.document(wanted).to_string(), Library::default());
    let written = Written::read("made", text.as_bytes());
    let checked =
        written.clone().check(0, &nothing, &[]).unwrap_or_else(|it| panic!("{it}\n{text}"));
    assert_eq!(written.warnings(&checked, &nothing, &[]).lines(), [""; 0], "{text}");
    let Checked::Battle(scenario) = checked else { unreachable!() };
    *scenario
}

/// Each side's wins in a hundred, on dice that its making never saw.
fn replayed(mut scenario: Scenario, games: u64) -> [u64; 2] {
    scenario.enemy = Some(Commander::Greedy);
    let simulation = Simulation::even(scenario, 987_654_321).unwrap();
    let mut tally = simulation.blank();
    simulation.play(0..games, &mut tally);
    [Verdict::Player, Verdict::Enemy].map(|it| 100 * tally.wins(it) / games)
}

fn names(scenario: &Scenario, side: Side) -> BTreeSet<String> {
    scenario.roster.listed(side).iter().map(|it| it.name.clone()).collect()
}

#[test]
fn an_even_battle_is_even_on_fresh_dice_and_either_side_can_win() {
    let (wanted, seeds) = (wanted(&[("units", sample_or_all("3", "6"))]), sample_or_all(3, 200));
    let (mut even, mut kinds) = (0, BTreeSet::new());
    for seed in 0..seeds {
        let trial = made(&wanted, seed);
        let [ours, theirs] = replayed(from_its_file(&trial, &wanted), 200);
        assert!(ours > 0 && theirs > 0 && trial.games == GAMES, "seed {seed}");
        even += u64::from((35..=65).contains(&ours));
        kinds.insert(trial.design.situation.kind);
    }
    assert!(10 * even >= 9 * seeds, "{even} of {seeds}");
    assert!(kinds.len() >= sample_or_all(2, Kind::ALL.len()));
}

#[test]
fn a_hard_battle_is_harder_than_an_easy_one() {
    let [hard, easy] = ["25", "75"].map(|chance| {
        let wanted = wanted(&[("units", "3"), ("chance", chance)]);
        replayed(from_its_file(&made(&wanted, 1), &wanted), 100)[0]
    });
    assert!((10..=40).contains(&hard) && (60..=90).contains(&easy), "{hard} and {easy}");
}

#[test]
fn every_kind_is_sound_by_every_rulebook_from_either_side_and_is_never_drawn() {
    for (index, book) in ["quick"].into_iter().chain(rulebook::bundled_ids()).enumerate() {
        for (number, kind) in Kind::ALL.iter().enumerate() {
            for seed in 0..sample_or_all(1, 12) {
                let seed = seed + index + number;
                let (role, size) =
                    (["attack", "defend"][seed % 2], ["", "6 x 4 ft", "60 x 40 cm"][seed % 3]);
                let wanted = wanted(&[
                    ("rulebook", book),
                    ("kind", kind.word()),
                    ("role", role),
                    ("size", size),
                ]);
                let scenario = from_its_file(&thrown(&wanted, seed as u64), &wanted);
                let [ours, theirs] = replayed(scenario, sample_or_all(1, 4));
                assert_eq!(ours + theirs, 100, "{book} {kind:?} {seed}");
            }
        }
    }
}

#[test]
fn its_situation_can_be_told_from_its_goals() {
    for (seed, kind) in (0..96).zip(Kind::ALL.iter().cycle()) {
        let wanted = wanted(&[("kind", kind.word())]);
        let trial = thrown(&wanted, seed);
        assert_eq!(Situation::of(&from_its_file(&trial, &wanted)), Some(trial.design.situation));
    }
}

#[test]
fn the_enemy_sometimes_has_each_kind_of_secret_unless_it_may_not() {
    let secrets = |allowed| {
        let wanted = wanted(&[("secrets", allowed)]);
        let missions: Vec<_> =
            (0..24).map(|it| from_its_file(&thrown(&wanted, it), &wanted).mission).collect();
        let goals = missions.iter().filter(|it| it.goals.iter().any(|goal| goal.secret)).count();
        (goals, missions.iter().filter(|it| it.secret_timetables.enemy).count())
    };
    assert!(matches!(secrets("yes"), (1..12, 1..16)), "{:?}", secrets("yes"));
    assert_eq!(secrets("no"), (0, 0));
}

#[test]
fn it_never_asks_for_more_terrain_than_is_owned() {
    for (collection, most) in [
        ("1 wood, 1 low hill, 2 rivers", [1, 1, 0, 0]),
        ("2 villages, 1 river, 1 road", [0, 0, 2, 0]),
        ("no woods", [0; 4]),
    ] {
        let wanted = wanted(&[("collection", collection)]);
        for seed in 0..20 {
            let ground = from_its_file(&thrown(&wanted, seed), &wanted).ground;
            let (drawing, kinds) = (
                ground.drawing(),
                [Terrain::Wood, Terrain::Hill, Terrain::Village, Terrain::Bridge],
            );
            for (terrain, most) in kinds.into_iter().zip(most) {
                assert!(
                    drawing.places.iter().filter(|it| it.terrain == terrain).count() <= most,
                    "{collection} {seed}"
                );
            }
            assert!(drawing.places.iter().all(|it| kinds.contains(&it.terrain)
                || [Terrain::Open, Terrain::Ford].contains(&it.terrain)));
            assert!(
                drawing.roads.is_empty()
                    && drawing.rivers.len() <= usize::from(collection.contains("2 rivers"))
            );
        }
    }
    let dry = wanted(&[("collection", "1 river"), ("kind", "crossing")]);
    assert!(Search::new(&dry, 1).unwrap_err().to_string().contains("two lengths of river"));
}

#[test]
fn it_never_asks_for_more_units_than_are_owned_and_one_list_is_shared_out() {
    let (store, mut library) = (MemoryStore::default(), Library::default());
    let list =
        army::read("", b"Box\n\n1 x Guards\n1 x Militia\n1 x Hussars\n1 x Line\n1 x Jaegers\n")
            .unwrap();
    let name = block_on(library.keep_army(&store, &list)).unwrap();
    let owned: BTreeSet<_> = list.units().team_names().into_iter().collect();
    let wanted =
        read(&library, &[("player-army", &name), ("enemy-army", &name), ("units", "9")]).unwrap();
    for seed in 0..16 {
        let scenario = from_its_file(&thrown(&wanted, seed), &wanted);
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|it| names(&scenario, it));
        assert!(ours.is_disjoint(&theirs) && (&ours | &theirs) == owned, "seed {seed}");
    }
}

#[test]
fn one_unit_a_side_is_enough_for_any_kind() {
    for kind in Kind::ALL {
        let wanted = wanted(&[
            ("player-teams", "Ours"),
            ("enemy-teams", "Theirs (tank)"),
            ("kind", kind.word()),
        ]);
        for seed in 0..4 {
            assert_eq!(from_its_file(&thrown(&wanted, seed), &wanted).roster.all().count(), 2);
        }
    }
}

#[test]
fn a_part_that_is_kept_stays_while_the_rest_changes_and_through_the_trials() {
    let free = wanted(&[("units", "3")]);
    let first = thrown(&free, 3);
    let scenario = from_its_file(&first, &free);
    for &part in Part::ALL {
        let wanted = wanted(&[("units", "3"), (part.setting(), &first.design.part(part))]);
        let next = made(&wanted, 4);
        let is_same = |it| next.design.part(it) == first.design.part(it);
        assert!(is_same(part) && !Part::ALL.iter().all(|&it| is_same(it)), "{part:?}");
        let again = from_its_file(&next, &wanted);
        match part {
            Part::Ground => assert_eq!(again.ground.drawing(), scenario.ground.drawing()),
            Part::Situation => assert_eq!(next.design.situation, first.design.situation),
            Part::Player | Part::Enemy => {
                let side = if part == Part::Player { Side::Player } else { Side::Enemy };
                let troops = |it: &Scenario| {
                    it.roster
                        .listed(side)
                        .iter()
                        .filter(|it| !it.is_baggage())
                        .map(|it| it.name.clone())
                        .collect::<Vec<_>>()
                };
                assert_eq!(troops(&again), troops(&scenario));
            }
        }
    }
}

#[test]
fn slices_of_any_size_and_a_search_that_has_been_written_out_come_to_the_same_battle() {
    let wanted = wanted(&[("units", "2")]);
    let mut search = Search::new(&wanted, 5).unwrap();
    let sliced = loop {
        if let Some(made) = search.slice(&wanted, 7_000).unwrap() {
            break made;
        }
        search = serde_json::from_str(&serde_json::to_string(&search).unwrap()).unwrap();
        assert!(search.fits(&wanted));
    };
    assert_eq!(sliced, made(&wanted, 5));
    assert!(sliced.design.scenario(&wanted, Venue::Table).is_ok());
}

#[test]
fn a_battle_that_cannot_be_made_even_is_offered_with_its_true_chance() {
    let settings = [
        ("player-teams", "Boys (hordes, green, 1 figure)"),
        ("enemy-teams", "Tiger (tank, elite)"),
        ("kind", "last-stand"),
        ("role", "attack"),
    ];
    let wanted = wanted(&settings);
    let trial = made(&wanted, 1);
    assert!(trial.games == GAMES && trial.chance() < 35, "{trial:?}");
    assert!(
        trial.apology(&wanted).unwrap().contains(&format!("{}% is the nearest", trial.chance()))
    );
}

#[test]
fn what_cannot_be_meant_is_refused_with_its_mend() {
    let cases = [
        (("chance", "95"), "from 20 to 80"),
        (("units", "25"), "from 1 to 24"),
        (("kind", "rajd"), "Did you mean “raid”?"),
        (("rulebook", "one-pag"), "Did you mean “one-page”?"),
        (("colour", "red"), "There is no setting called"),
        (("player-teams", "Cart (baggage)"), "no unit that can fight"),
        (("keep-player", "1.1"), "not from this list"),
        (("keep-enemy", "99"), "not from this list"),
        (("keep-ground", "river"), "Copy it from"),
    ];
    for (setting, mend) in cases {
        let refusal = read(&Library::default(), &[setting]).unwrap_err();
        assert!(refusal.contains(mend), "{refusal}");
    }
    let mut unarmed = wanted(&[]);
    unarmed.armies.enemy.clear();
    assert!(Search::new(&unarmed, 1).unwrap_err().to_string().contains("no unit that can fight"));
    let twins = wanted(&[("player-teams", "Able, Able")]);
    assert!(
        Search::new(&twins, 1).unwrap().finish(&twins).unwrap_err().to_string().contains("Able")
    );
}
