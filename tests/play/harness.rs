//! The random-play harness: what must hold at every step of every game.

use crate::play::mixes::{MIXES, Mix, scenario, tests_under};
use crate::play::support::{RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::{
    Action, Card, Commander, Correction, Fallback, PlayerView, Reason, Reply, Scenario, TurnOrder,
};
use foeman_engine::dice::Cup;
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{AND, Record, Sitting, Tap};
use foeman_formats::save::{Act, Opened};
use std::collections::BTreeSet;
use std::ops::Range;

const MOST_STEPS: usize = 250;
/// Trying every offer and every page is slow, so it is done at one step in this many.
const THOROUGHLY: usize = 12;

/// Plays one game, or six in a soak, between which one must end and one must last. That is a matter
/// of chance, so the soak plays more until there is one of each.
pub fn play_random_games(mix: &Mix) {
    let scenario = mix.scenario();
    let (seeds, steps) = sample_or_all((1, 32), (6, MOST_STEPS));
    let game = |seed| play(mix.name, &scenario, Cup::new(seed, mix.own_dice), seed, steps);
    let played: Vec<_> = (0..seeds).map(game).collect();
    if steps == MOST_STEPS {
        let has_ended = |it: &Opened<Scenario>| it.sitting.waiting().is_none();
        let long_enough = scenario.rounds.unwrap_or(5).min(5);
        let has_lasted = |it: &Opened<Scenario>| it.sitting.state().world.round >= long_enough;
        let is_met = |test: &dyn Fn(&Opened<Scenario>) -> bool| {
            played.iter().any(test) || (seeds..10 * seeds).any(|it| test(&game(it)))
        };
        assert!(is_met(&has_ended), "no game ended");
        assert!(is_met(&has_lasted), "no game lasted");
    }
}

pub fn play(
    name: &str,
    scenario: &Scenario,
    cup: Cup,
    seed: u64,
    steps: usize,
) -> Opened<Scenario> {
    let table = Table::of(scenario, cup.clone());
    let _evidence = Evidence { table: &table, name: format!("{name}-{seed}") };
    let mut player = RandomPlayer::new(seed);
    // The same game, played on without ever being saved or loaded.
    let mut unsaved = Sitting::resume(scenario, Record::first(scenario, cup).checkpoint);
    for step in 0..steps {
        let game = table.open();
        assert_eq!((&game.game, &game.sitting), (scenario, &unsaved), "saving changed the game");
        assert_eq!((game.head.step as usize, game.notice()), (step, None));
        let over = game.sitting.waiting().is_none();
        assert_eq!(over, game.sitting.state().ending().is_some(), "a step stopped with no prompt");
        if over || step % THOROUGHLY == seed as usize % THOROUGHLY {
            whatever_is_offered_is_accepted(&game, &mut player);
            looking_changes_nothing_and_pages_offer_only_what_the_engine_does(&table, &game);
            a_refusal_changes_nothing(&table);
        }
        if over {
            break;
        }
        assert!(!game.sitting.choices().is_empty(), "a dead end");
        let id = player.choose(&game);
        unsaved = tap_and_check_the_orders(scenario, &unsaved, &id);
        undo_restores_the_state_and_keeps_the_dice(&table, &game, &id);
    }
    table.open()
}

fn offered(game: &Opened<Scenario>) -> Vec<String> {
    let taps = [game.sitting.choices(), game.sitting.extras(&game.game)].concat();
    taps.iter().map(|tap| tap.id(&game.game)).collect()
}

/// Every choice is tried, and one in ten of the far more numerous extras.
fn whatever_is_offered_is_accepted(game: &Opened<Scenario>, player: &mut RandomPlayer) {
    let (ids, choices) = (offered(game), game.sitting.choices().len());
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "an id is offered twice");
    for (_, id) in ids.iter().enumerate().filter(|&(index, _)| index < choices || player.one_in(10))
    {
        let next = tap_and_check_the_orders(&game.game, &game.sitting, id);
        assert!(
            next.state().ending().is_some() || !next.choices().is_empty(),
            "{id} is a dead end"
        );
    }
}

/// Makes a tap, and holds what it does to the order sheet to what the player was told.
fn tap_and_check_the_orders(
    scenario: &Scenario,
    sitting: &Sitting<Scenario>,
    id: &str,
) -> Sitting<Scenario> {
    let record = sitting.tap(scenario, id).expect(id);
    let next = Sitting::resume(scenario, record.checkpoint);
    let (before, after) = (PlayerView::of(scenario, sitting), PlayerView::of(scenario, &next));
    // A die, a hazard or the end of the battle may come before the sheet is shown again.
    if let Some(tap) = record.tap.filter(|_| !after.cards.is_empty()) {
        match tap {
            Tap::Reply(Reply::Fallback(unit)) => {
                the_fallback_given_is_the_one_printed(&before, before.card(unit).unwrap(), &after)
            }
            Tap::Reply(Reply::Cant(unit)) => {
                let refused = goal(&before, before.card(unit).unwrap().decision.action, unit);
                cant_does_not_come_back(&after, unit, refused.as_slice());
            }
            _ => {}
        }
        played_orders_stand(&before, &tap, &after, id);
    }
    next
}

fn the_fallback_given_is_the_one_printed(before: &PlayerView, card: &Card, after: &PlayerView) {
    let Some(Fallback::Instead(action)) = card.fallback else { return };
    let (printed, given) = (before.order_text(card).proviso, after.card(card.unit));
    if before.scenario.is_by_initiative() {
        assert!(printed.ends_with(", say so."), "{printed}");
        assert_ne!(given.map(|it| it.decision.action), Some(card.decision.action));
        return;
    }
    let (given, text) = given.map(|it| (it, after.order_text(it))).expect(&printed);
    // The tail of a move is its way, and of any other order only where its target stands.
    let tail = if matches!(action, Action::Move(_)) { &*text.tail } else { "." };
    let sentence = format!(", {}{tail}", text.head).to_lowercase();
    // An order to move and then fire falls back on the move that it began with.
    let only_moves = printed.ends_with("it only moves.")
        && before.order_text(card).head.starts_with(&format!("{}, then fire", text.head));
    assert!(
        only_moves || printed.to_lowercase().ends_with(&sentence),
        "“{printed}” gave “{}”",
        text.head
    );
    assert_eq!((given.decision.action, given.played), (action, true), "{printed}");
    assert_eq!(given.decision.free, card.decision.free);
}

/// The other place that a move is for.
fn goal(view: &PlayerView, action: Action, unit: UnitId) -> Option<PlaceId> {
    action.destination().filter(|&to| view.place(unit) != Some(to))
}

fn cant_does_not_come_back(view: &PlayerView, unit: UnitId, refused: &[PlaceId]) {
    let Some(card) = view.card(unit) else { return };
    for order in [card].into_iter().chain(card.instead.as_deref()) {
        let charged = match order.decision.action {
            Action::Assault(target) => view.place(target),
            action => action.destination(),
        };
        let mut way = order.march.via.iter().chain(&charged);
        assert!(way.all(|place| !refused.contains(place)), "{}", view.order_line(card));
    }
}

/// An order is played once the player has said how it went, or has tapped one below it. Only a tap
/// on its own line changes it then, or a correction that says where its team is. One that holds for
/// want of a PIP has nothing to play, and may yet be given one.
fn played_orders_stand(before: &PlayerView, tap: &Tap<Scenario>, after: &PlayerView, id: &str) {
    use Correction::{Left, Put, Round, Withdraw};
    let (unit, has_reached) = match *tap {
        // These end the sheet, or call off all the moves below them.
        Tap::Reply(Reply::Done | Reply::Armies(_)) | Tap::Correct(Round(_)) => return,
        Tap::Reply(_) if before.scenario.is_by_initiative() => return,
        Tap::Reply(reply) => (reply.unit(), true),
        Tap::Correct(Put { unit, .. } | Withdraw(unit) | Left(unit)) => (Some(unit), false),
        _ => (None, false),
    };
    let line = before.cards.iter().position(|it| has_reached && Some(it.unit) == unit);
    for (index, card) in before.cards.iter().enumerate() {
        let is_gone = after.piece(card.unit).is_some_and(|it| it.at.is_lost());
        let is_passed = Some(index) < line && !card.decision.reasons.contains(&Reason::NoOrderLeft);
        if (card.played || is_passed) && Some(card.unit) != unit && !is_gone {
            let now = after.card(card.unit).map(|it| (&it.decision, &it.march, it.played));
            assert_eq!(now, Some((&card.decision, &card.march, true)), "{id}");
        }
    }
}

/// Tries the fallback and Can't on every line of the first few sheets, and corrections after each.
#[test]
fn every_doctrine_keeps_to_its_orders_under_every_turn_order() {
    let tables = ["fire-team", "own-table", "hordes", "duel"].into_iter().cycle();
    let systems =
        TurnOrder::ALL.iter().flat_map(|it| tests_under(*it).map(move |tests| (it, tests)));
    let mixes =
        Commander::ALL.iter().flat_map(|it| systems.clone().map(move |system| (it, system)));
    let mut fallbacks = 0;
    for seed in 0..sample_or_all(1, 20) {
        let tables = tables.clone().skip(seed as usize);
        for ((doctrine, (turns, tests)), id) in mixes.clone().zip(tables) {
            let settings =
                [("doctrine", doctrine.word()), ("turns", turns.word()), ("tests", tests)];
            fallbacks += try_each_sheet(&scenario(id, &settings), seed);
        }
    }
    assert!(fallbacks >= 50, "only {fallbacks} fallbacks were tried");
}

/// It gives how many printed fallbacks it took.
fn try_each_sheet(scenario: &Scenario, seed: u64) -> usize {
    let (mut player, mut fallbacks) = (RandomPlayer::new(seed), 0);
    let first = Record::first(scenario, Cup::new(seed, false));
    let mut sitting = Sitting::resume(scenario, first.checkpoint);
    for _ in 0..sample_or_all(14, 40) {
        for card in &PlayerView::of(scenario, &sitting).cards {
            let id = |reply| Tap::Reply(reply).id(scenario);
            if card.fallback.is_some() {
                let next =
                    tap_and_check_the_orders(scenario, &sitting, &id(Reply::Fallback(card.unit)));
                let extras = next.extras(scenario);
                if let Some(extra) = player.pick(&extras.iter().collect::<Vec<_>>()) {
                    tap_and_check_the_orders(scenario, &next, &extra.id(scenario));
                }
                fallbacks += usize::from(card.instead.is_some());
            }
            let (mut next, mut refused) = (sitting.clone(), Vec::new());
            while next.choices().contains(&Tap::Reply(Reply::Cant(card.unit))) && refused.len() < 3
            {
                let view = PlayerView::of(scenario, &next);
                refused.extend(goal(
                    &view,
                    view.card(card.unit).unwrap().decision.action,
                    card.unit,
                ));
                next = tap_and_check_the_orders(scenario, &next, &id(Reply::Cant(card.unit)));
                cant_does_not_come_back(&PlayerView::of(scenario, &next), card.unit, &refused);
            }
        }
        let Some(onward) = sitting.choices().first().map(|tap| tap.id(scenario)) else { break };
        sitting = tap_and_check_the_orders(scenario, &sitting, &onward);
    }
    fallbacks
}

fn looking_changes_nothing_and_pages_offer_only_what_the_engine_does(
    table: &Table,
    game: &Opened<Scenario>,
) {
    let before = table.clone();
    let shown = table.everything_shown().concat();
    assert_eq!(*table, before);
    let after = |mark| shown.split(mark).skip(1).map(|rest| rest.split('"').next().unwrap());
    let buttons: BTreeSet<&str> = after(r#"name="choice" value=""#)
        .chain(after(r#"data-choice=""#))
        .flat_map(|it| it.split(AND))
        .collect();
    let ids = offered(game);
    assert_eq!(buttons.iter().find(|&button| !ids.iter().any(|id| id == button)), None);
    // An attack on a team thought to be out of sight is a tap further in than these pages go.
    let mut unshown = ids.iter().filter(|id| !buttons.contains(id.as_str()));
    let is_further_in = |id: &str| {
        matches!(
            game.sitting.waiting(),
            Some(foeman_engine::play::Waiting::Reply {
                question: foeman_engine::battle::Question::PlayerTurn,
                ..
            })
        ) && ["fire:", "fight:", "repulsed:", "settle:"].iter().any(|it| id.starts_with(it))
    };
    // While this is offered, `end-turn` does the same, and is there only for programs.
    let is_a_halt = |id: &str| id == "end-turn" && buttons.contains("halt");
    assert_eq!(unshown.find(|id| !is_further_in(id) && !is_a_halt(id)), None, "no page offers it");
}

fn a_refusal_changes_nothing(table: &Table) {
    let before = table.clone();
    table.act(Act::Tap("no-such-choice")).unwrap_err();
    table.act(Act::Redo).unwrap_err();
    assert_eq!(*table, before);
}

fn undo_restores_the_state_and_keeps_the_dice(table: &Table, before: &Opened<Scenario>, id: &str) {
    let after = table.tap(id).rows().steps.pop();
    table.act(Act::Undo).unwrap();
    let undone = table.open();
    assert_eq!(undone.sitting, before.sitting, "undoing {id}");
    assert!(undone.whole_journal().eq(before.whole_journal()), "undoing {id}");
    assert!(undone.head.revision > before.head.revision);
    if before.head.step.is_multiple_of(2) {
        table.act(Act::Redo).unwrap();
    } else {
        assert_eq!(table.tap(id).rows().steps.pop(), after, "{id} again");
    }
}

/// Writes a failing game out as a file that `foeman import` opens.
struct Evidence<'a> {
    table: &'a Table,
    name: String,
}

impl Drop for Evidence<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let path = format!("{}/{}.foeman", env!("CARGO_TARGET_TMPDIR"), self.name);
            let written = std::fs::write(&path, self.table.export());
            eprintln!("The failing game is in {path}: {written:?}");
        }
    }
}

/// Left alone, the enemy ends up fighting or holding. It never walks in circles.
#[test]
fn against_a_player_who_stands_still_the_enemy_comes_to_rest() {
    let seeds = 0..sample_or_all(1, 20);
    let on_the_table = MIXES.iter().filter(|mix| !mix.scenario().is_on_screen());
    let on_the_table = on_the_table.step_by(sample_or_all(4, 1));
    for (mix, seed) in on_the_table.flat_map(|mix| seeds.clone().map(move |seed| (mix, seed))) {
        let mut scenario = Scenario { rounds: None, ..mix.scenario() };
        // A card of either kind may come in any round, and start things going again.
        scenario.opportunist.plan_cards.clear();
        scenario.initiative.tables.end_of_move_from = 7;
        // A poor leader can fail his tests for thirty rounds, so he is given longer, and the usual
        // time is allowed to one who seldom fails.
        if scenario.leaders.tests {
            comes_to_rest(&scenario, seed, 150..154, mix.name);
            scenario.leaders.tables.initiative = [14; 4];
        }
        comes_to_rest(&scenario, seed, 50..54, mix.name);
    }
}

/// In the first the player brings nobody on, and in the second a place scores in every round.
#[test]
fn nor_does_it_roam_in_a_mission() {
    for (id, seed) in [("twin-hills", 2), ("three-shrines", 0)] {
        comes_to_rest(&Scenario { rounds: None, ..scenario(id, &[]) }, seed, 50..54, id);
    }
}

/// In these games, impetuous troops stand next to foes whom they are unlikely to beat.
#[test]
fn a_leader_does_not_hold_impetuous_troops_back_for_ever() {
    let mut scenario = Scenario { rounds: None, ..scenario("pitched-battle", &[]) };
    scenario.leaders.tables.initiative = [14; 4];
    for seed in [9, 12, 16, 17].into_iter().take(sample_or_all(1, 4)) {
        comes_to_rest(&scenario, seed, 38..60, "pitched-battle");
    }
}

fn comes_to_rest(scenario: &Scenario, seed: u64, rounds: Range<u16>, name: &str) {
    let mut checkpoint = Record::first(scenario, Cup::new(seed, false)).checkpoint;
    let mut places_at = |round| {
        while checkpoint.state.world.round < round && checkpoint.state.ending().is_none() {
            let sitting = Sitting::resume(scenario, checkpoint.clone());
            let first = sitting.choices()[0].id(scenario);
            checkpoint = sitting.tap(scenario, &first).unwrap().checkpoint;
        }
        checkpoint.state.world.field.units.0.iter().map(|unit| unit.at).collect::<Vec<_>>()
    };
    let rested = places_at(rounds.start);
    for round in rounds {
        assert_eq!(places_at(round), rested, "{name} with seed {seed}");
    }
}
