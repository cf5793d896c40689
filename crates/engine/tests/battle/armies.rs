//! S14 to S16, bodies and their drill, and how a battle of two armies is won.

use crate::battle::sitting::Live;
use crate::battle::support::{Centre, Left, Reserve, Right, on};
use foeman_engine::army::Army;
use foeman_engine::battle::armies::{self, Armies};
use foeman_engine::battle::{Scenario, Stance, TurnOrder, Venue};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::ground::{Drawing, Ground, Place, Point, Terrain};
use foeman_engine::leaders::{self, Command, CommandId, Rating};
use foeman_engine::play::Game;
use foeman_engine::setup::{Posting, STRIPS, Strips};

const TABLE: Point = Point { x: 60, y: 60 };

/// A list, and each element's strip from its own left as a digit, or `-` for one that has none.
type Dealt = (&'static str, &'static str);

const OURS: Dealt = ("Hero General (King), 3 Spears (Watch), 1 Knights (Lances)", "-2224");
const THEIRS: Dealt =
    ("Behemoth General (Troll), 3 Warband (Orcs), 1 Flyers (Bats), 1 Dragon", "-1113-");

const RAIDED: &str = "The enemy won. The enemy has taken your camp.\nThe camp fell to Raiders.\n\
    Neither side lost anything.";

/// Sixteen places, from a1 at the player's left to d4, 15 cm apart. There is a wood at c1.
fn drawing() -> Drawing {
    let place = |index: u16| {
        let (x, y) = (index % 4, index / 4);
        let name = format!("{}{}", ['a', 'b', 'c', 'd'][usize::from(x)], y + 1);
        let terrain = if name == "c1" { Terrain::Wood } else { Terrain::Open };
        Place::new(
            &name,
            &name,
            terrain,
            Point { x: 7 + 15 * x, y: 7 + 15 * y },
            Point { x: 10, y: 10 },
        )
    };
    Drawing { size: TABLE, places: (0..16).map(place).collect(), rivers: vec![], roads: vec![] }
}

fn scenario(ours: Dealt, theirs: Dealt, venue: Venue, stance: Stance) -> Scenario {
    scenario_on(drawing(), ours, theirs, venue, stance)
}

fn scenario_on(
    drawing: Drawing,
    ours: Dealt,
    theirs: Dealt,
    venue: Venue,
    stance: Stance,
) -> Scenario {
    let lists = PerSide { player: ours, enemy: theirs };
    let read = PerSide::new(|side| Army::typed(lists[side].0).unwrap());
    let strips = |side: Side| {
        let posting =
            |(mark, element): (char, &foeman_engine::army::Element)| match mark.to_digit(10) {
                Some(strip) => Posting::In(STRIPS[strip as usize - 1]),
                None if element.general => Posting::SetAside,
                None => Posting::OffTable,
            };
        Strips {
            postings: lists[side].1.chars().zip(&read[side].elements).map(posting).collect(),
            points: [0; 4],
        }
    };
    let mut set_up = on(Ground::drawn(drawing));
    set_up.lists = armies::lists(&PerSide::new(|side| (&read[side], strips(side))), TABLE, venue);
    let armies = Some(Armies { names: PerSide::default(), random_generals: false });
    Scenario { armies, venue, stance, ..set_up.scenario() }
}

fn begin(scenario: Scenario) -> Live {
    let state = scenario.start();
    Live::new(scenario, state)
}

fn defending(venue: Venue) -> Live {
    begin(scenario(OURS, THEIRS, venue, Stance::Attack))
}

fn order(game: &Live, name: &str) -> String {
    let view = game.view();
    let card = view.cards.iter().find(|it| view.words().unit(it.unit) == name).expect(name);
    view.order_line(card).split_once(": ").unwrap().1.into()
}

#[test]
fn like_elements_in_one_strip_are_one_body_of_six_points_at_most() {
    let big = ("Spears General, 5 Spears, 8 Hordes, 1 elf Spears", "-11112333333331");
    let roster =
        scenario(big, ("Hero General, 1 Spears", "-1"), Venue::Table, Stance::Attack).roster;
    let bodies = |side| {
        roster
            .teams(side)
            .map(|(_, it)| format!("{} {} {}", it.tag, it.name, it.elements(it.figures)))
            .collect::<Vec<_>>()
    };
    let expected = [
        "Sp1 Spears I 3",
        "Sp2 Spears II 1",
        "Sp3 Spears III 1",
        "Hd1 Hordes I 6",
        "Hd2 Hordes II 2",
        "Sp4 Elf Spears 1",
        "Gen Spears General 1",
    ];
    assert_eq!(bodies(Side::Player), expected);
    assert_eq!(bodies(Side::Enemy), ["Sp Enemy Spears 1", "Gen Hero General 1"]);
}

#[test]
fn the_player_deploys_with_nothing_of_the_enemy_to_be_seen() {
    let mut game = begin(scenario(OURS, THEIRS, Venue::Table, Stance::Defend));
    let view = game.view();
    assert!(
        view.pieces.iter().all(|piece| piece.side == Side::Player) && view.side.camp().is_none()
    );
    assert!(!game.text().contains("Orcs"));
    assert!(game.tap("ready").text().contains("Left: Orcs (3 × Warband at d4)"));
    assert_eq!(game.choices(), ["ready"], "nobody moves once the enemy has been seen");
}

#[test]
fn s14_the_general_goes_in_any_strip_and_nobody_else_leaves_theirs() {
    let mut game = defending(Venue::Table);
    let moves: Vec<String> =
        game.choices().into_iter().filter(|id| id.starts_with("move")).collect();
    assert_eq!(
        (game.place("king"), moves),
        ("b1", ["a1", "c1", "d1"].map(|it| format!("move:king:{it}")).to_vec())
    );
    game.tap("move:king:d1 ready");
    assert_eq!(["king", "troll", "dragon"].map(|it| game.place(it)), ["d1", "d4", "nowhere"]);
}

#[test]
fn s14_or_in_a_random_one() {
    let mut scenario = scenario(OURS, THEIRS, Venue::Table, Stance::Attack);
    scenario.armies.as_mut().unwrap().random_generals = true;
    let mut game = begin(scenario);
    assert_eq!(game.tap("3").place("king"), "c1");
    assert!(game.choices().iter().all(|id| !id.starts_with("move")));
}

#[test]
fn s15_the_defender_places_the_camp() {
    let mut game = defending(Venue::Table);
    assert!(game.tap("camp:a1 ready").text().contains("Your camp is at a1."));
    let mut game = begin(scenario(OURS, THEIRS, Venue::Table, Stance::Defend));
    assert!(game.choices().iter().all(|id| !id.starts_with("camp")));
    assert!(game.tap("ready").text().contains("The enemy’s camp is at d4."));
}

#[test]
fn s16_a_body_out_of_its_generals_sight_is_marked() {
    let mut game = defending(Venue::Table);
    assert!(game.text().contains("Lances (1 × Knights at d1, out of its general’s sight)"));
    assert!(!game.tap("move:king:c1").text().contains("sight"));
}

#[test]
fn strips_are_mapped_to_columns() {
    let mut game = begin(scenario(
        OURS,
        ("Hero General, Blades, Spears, Hordes, Riders, God", "-1234-"),
        Venue::Table,
        Stance::Attack,
    ));
    let plan = game
        .tap("ready")
        .sitting
        .state()
        .minds
        .enemy
        .as_ref()
        .and_then(foeman_engine::battle::Mind::plan)
        .unwrap()
        .clone();
    let positions: Vec<_> =
        game.scenario.roster.of(Side::Enemy).map(|unit| plan.teams[unit].position).collect();
    assert_eq!(positions, [Left, Centre, Centre, Right, Reserve, Centre]);
}

#[test]
fn an_attacker_advances_and_a_defender_keeps_to_its_camp() {
    let mut game = defending(Venue::Table);
    game.tap("ready ready end-turn 6");
    assert!(order(&game, "Orcs").starts_with("Advance toward d3"));
    let mut game = begin(scenario(OURS, THEIRS, Venue::Table, Stance::Defend));
    game.tap("ready ready end-turn 6");
    assert_eq!([order(&game, "Orcs"), order(&game, "Troll")], ["Hold at d4.", "Hold at d4."]);
    game.tap("done put:lances:d3 end-turn 6");
    assert!(order(&game, "Orcs").starts_with("Advance toward d3"));
}

#[test]
fn the_general_does_not_outrun_his_army_nor_pick_a_bad_fight() {
    let mut game = defending(Venue::Table);
    game.tap("ready ready put:troll:d2 put:lances:a1 end-turn 6");
    assert_eq!(order(&game, "Troll"), "Hold at d2.");
    assert!(order(game.tap("done put:lances:d1 end-turn 6"), "Troll").starts_with("Attack Lances"));
    let mut game = defending(Venue::Table);
    game.tap("camp:a1 ready ready put:troll:a2 put:king:a1 put:watch:d1 end-turn 6");
    assert_eq!(order(&game, "Troll"), "Hold at a2.");
}

#[test]
fn on_the_table_a_body_closes_charges_and_fights_on() {
    let mut game = defending(Venue::Table);
    game.tap("ready ready put:orcs:d2 end-turn 6");
    assert!(order(&game, "Orcs").starts_with("Advance toward d1"));
    game.tap("done end-turn 6");
    assert_eq!(order(&game, "Orcs"), "Attack Lances at d1. If it can’t reach them, advance to d1.");
    assert_eq!(game.tap("done").place("orcs"), "d1");
    assert!(order(game.tap("end-turn 6"), "Orcs").starts_with("Attack Lances"));
}

#[test]
fn a_charge_that_falls_short_teaches_nothing_about_sight() {
    let mut game = defending(Venue::Table);
    game.tap("ready ready put:bats:d2 end-turn 6 fallback:bats");
    assert!(order(&game, "Bats").starts_with("Advance") && game.view().map.lessons.is_empty());
}

#[test]
fn a_casualty_is_a_whole_element_and_half_the_points_lose_the_battle() {
    let mut game = defending(Venue::Table);
    game.tap("ready ready fire:watch:orcs:casualties fire:lances:bats:casualties");
    assert_eq!((game.unit("orcs").figures, game.place("bats")), (4, "nowhere"));
    assert_eq!(
        game.tap("lose-figure:orcs").view().strengths(),
        "Points lost: you 0 of 12, and the enemy 6 of 16."
    );
    assert_eq!(
        game.tap("fire:king:orcs:casualties").text(),
        "You won. The enemy has lost half its points.\nYou lost nothing, and the enemy 8 of its 16 points."
    );
}

#[test]
fn the_generals_fall_loses_the_battle() {
    assert_eq!(
        defending(Venue::Table).tap("ready ready routed:king").text(),
        "The enemy won. Your general has fallen.\nYou lost your general (King).\nYou lost 4 of your 12 points, and the enemy nothing."
    );
    assert_eq!(
        defending(Venue::Table).tap("ready ready fire:watch:troll:casualties").text(),
        "You won. The enemy’s general has fallen.\nThe enemy lost its general (Troll).\n\
        You lost nothing, and the enemy 4 of its 16 points."
    );
}

#[test]
fn s15_on_the_table_the_player_says_whether_the_camp_falls() {
    let mut game = defending(Venue::Table);
    assert_eq!(
        game.tap("camp:a1 ready ready put:bats:a1 end-turn 6").tap("done").heading(),
        "Your turn"
    );
    assert_eq!(order(game.tap("put:orcs:a1 end-turn 6"), "Orcs"), "Attack the camp at a1.");
    assert_eq!(game.tap("done").heading(), "Does the camp fall?");
    assert_eq!(game.tap("camp-holds").heading(), "Your turn");
    assert_eq!(
        game.tap("end-turn 6 done camp-falls").text(),
        "The enemy won. The enemy has taken your camp.\nThe camp fell to Orcs.\nNeither side lost anything."
    );
}

#[test]
fn s15_on_screen_it_must_be_held_through_the_defenders_turn() {
    let raiders = ("Hero General (Khan), 2 Knights (Raiders)", "-44");
    let mut game =
        begin(scenario(("Hero General, Spears", "-4"), raiders, Venue::Screen, Stance::Attack));
    game.tap("camp:a1 ready ready dice:app end-turn continue end-turn continue");
    assert_eq!((game.place("raiders"), game.heading().as_str()), ("a1", "Your turn"));
    assert_eq!(game.tap("end-turn").text(), RAIDED);
}

#[test]
fn s15_under_the_rota_it_falls_when_its_stormer_is_next_called_or_goes_first() {
    let raiders = ("Hero General (Khan), 2 Knights (Raiders)", "-44");
    let plain = scenario(("Hero General, Spears", "-4"), raiders, Venue::Screen, Stance::Attack);
    let command = |(key, side): (&str, _)| Command {
        leader: key.into(),
        key: key.into(),
        side,
        rating: Some(Rating::Average),
    };
    let under = |unit| match plain.roster.side(unit) {
        Side::Player => 0,
        Side::Enemy => 1 + usize::from(plain.roster[unit].key == "raiders"),
    };
    let leaders = leaders::Options {
        commands: [("ney", Side::Player), ("khan", Side::Enemy), ("batu", Side::Enemy)]
            .map(command)
            .into(),
        command_of: plain.roster.all().map(under).map(CommandId::new).collect(),
        ..Default::default()
    };
    for last in ["end-turn 2", "first:batu"] {
        let (turns, leaders) = (TurnOrder::Rota, leaders.clone());
        let mut game = begin(Scenario { turns, leaders, enemy: None, ..plain.clone() });
        game.tap("camp:a1 ready ready 5 2 2 end-turn 2 move:raiders:a2 end-turn 2");
        game.tap("end-turn 2 move:raiders:a1 end-turn 2 end-turn 5");
        assert_eq!(game.heading(), "khan’s command");
        assert_eq!(
            game.tap(last).text(),
            "Red won. Red has taken Blue’s camp.\n\
        The camp fell to Raiders.\n\
        Neither side lost anything."
        );
    }
}

#[test]
fn on_screen_a_defender_who_lasts_out_wins() {
    let mut game = begin(Scenario {
        rounds: Some(1),
        ..scenario(OURS, THEIRS, Venue::Screen, Stance::Defend)
    });
    assert_eq!(
        game.tap("ready ready dice:app end-turn continue").text(),
        "The enemy won. Time ran out, and the camp has held.\nNeither side lost anything."
    );
}

#[test]
fn on_screen_a_camp_that_is_taken_in_the_last_turn_has_not_held() {
    let raiders = ("Hero General (Khan), 2 Knights (Raiders)", "-44");
    let scenario = scenario(("Hero General, Spears", "-4"), raiders, Venue::Screen, Stance::Attack);
    let mut game = begin(Scenario { rounds: Some(2), ..scenario });
    game.tap("camp:a1 ready ready dice:app end-turn continue end-turn continue");
    assert_eq!(game.text(), RAIDED);
}

#[test]
fn when_its_pips_run_out_no_body_from_there_down_moves() {
    let mut game = defending(Venue::Table);
    game.tap("ready ready end-turn 6 no-pips:bats");
    assert!(order(&game, "Orcs").starts_with("Advance"));
    assert_eq!([order(&game, "Bats"), order(&game, "Troll")], ["Hold at b4.", "Hold at d4."]);
    assert!(order(game.tap("done end-turn 6"), "Bats").starts_with("Advance"));
}

#[test]
fn lurkers_wait_for_someone_to_come_into_bad_going() {
    let mut game = begin(scenario(
        OURS,
        ("Hero General, 1 Lurkers, 4 Blades", "--1111"),
        Venue::Table,
        Stance::Defend,
    ));
    game.tap("ready ready");
    for _ in 0..12 {
        assert!(!game.tap("end-turn 6").text().contains("Lurkers"));
        game.tap("done");
    }
    assert!(
        order(game.tap("move:watch:c1 end-turn 6"), "Lurkers").starts_with("Enter the table in c1")
    );
}

#[test]
fn a_body_goes_round_a_hazard_and_gets_out_of_one() {
    let mut drawing = defending(Venue::Table).scenario.ground.drawing().clone();
    drawing.places[9].terrain = Terrain::Plants;
    let ground = Ground::drawn(drawing);
    let mut game =
        begin(Scenario { ground, ..scenario(OURS, THEIRS, Venue::Table, Stance::Attack) });
    let first = order(game.tap("ready ready end-turn 6"), "Bats");
    assert!(first.starts_with("Advance") && !first.contains("b3"), "{first}");
    game.tap("done put:troll:b3 result:troll:no-effect end-turn 6");
    assert!(order(&game, "Troll").starts_with("Advance"));
}

#[test]
fn a_lone_body_waits_for_help_against_a_crowd() {
    let mut game = defending(Venue::Table);
    assert!(!order(game.tap("ready ready put:bats:b2 end-turn 6"), "Bats").starts_with("Attack"));
    assert!(
        order(game.tap("done put:bats:b2 put:orcs:a2 end-turn 6"), "Bats").starts_with("Attack")
    );
}

#[test]
fn a_body_fights_on_its_own_bank_rather_than_queue_for_a_ford() {
    let ours = ("Hero General (King), 1 Knights (Lances)", "-4");
    let theirs = ("Hero General (Khan), Blades, Spears, 1 Warband (Orcs)", "-111");
    let mut drawing = drawing();
    drawing.places[4].terrain = Terrain::Ford;
    drawing.rivers = vec![vec![Point { x: 0, y: 22 }, Point { x: 60, y: 22 }]];
    let first_move = |friends: &str| {
        let scenario = scenario_on(drawing.clone(), ours, theirs, Venue::Table, Stance::Attack);
        let mut game = begin(scenario);
        game.tap(&format!("camp:a1 ready ready put:lances:d3 put:orcs:b3 {friends} end-turn 6"));
        order(&game, "Orcs")
    };
    let alone = first_move("put:blades:b4 put:spears:c4");
    assert!(alone.contains("a2"), "{alone}");
    let behind_others = first_move("put:blades:a3 put:spears:a2");
    assert!(behind_others.contains("c3"), "{behind_others}");
}
