//! What Foeman rolls or draws for the player is shown, once and truly, whatever comes of it.

use crate::play::mixes::scenario;
use crate::play::support::{RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::{Effect, Event, PlayerView, Reveal};
use foeman_engine::dice::Cup;
use std::collections::BTreeSet;

/// Makes a roll, and gives the notable things that came of it.
fn roll(table: &Table, id: &str) -> Vec<&'static str> {
    let told_before = table.open().whole_journal().count();
    let game = table.tap(id).open();
    let (page, state) = (table.get("play?game=game&panel=play").1, game.sitting.state());
    let lines: Vec<_> = game.whole_journal().skip(told_before).collect();
    let settled = lines.iter().find_map(|line| match line.event() {
        Some(Event::Settled(deed)) => Some((line.clause(&game.game), deed)),
        _ => None,
    });
    let (clause, deed) = settled.expect(id);
    // A hazard's is the screen's own instruction, and begins there with a capital.
    let told = &clause["By the quick rules, t".len()..];
    let times = game.whole_journal().filter(|it| it.clause(&game.game).contains(told)).count();
    assert!((1..=times).contains(&page.matches(told).count()), "{id}: “{told}” in {page}");
    let is_retold = |event: &Event| matches!(*event, Event::Acted { unit, action, .. } if unit == deed.unit && action.target().is_some());
    assert!(!lines.iter().filter_map(|line| line.event()).any(is_retold), "{id} is told twice");
    let (loser, _, effect) = deed.blow().unwrap();
    let is_lost = state.world.field.units[loser].at.is_lost();
    assert!(!is_lost || effect.is_final(), "{clause}");
    let notable = [
        ("a hit", effect == Effect::Casualties),
        ("an attacker lost", is_lost && loser == deed.unit),
        ("the end", state.ending().is_some()),
    ];
    notable.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

/// Plays with every combat handed over, and every move toward one.
fn rolls_of(id: &str, settings: &[(&str, &str)], seed: u64) -> BTreeSet<&'static str> {
    let table = Table::of(&scenario(id, settings), Cup::new(seed, false));
    let (mut player, mut seen) = (RandomPlayer::new(seed), BTreeSet::new());
    for _ in 0..sample_or_all(70, 200) {
        let game = table.open();
        let ids: Vec<String> = game.sitting.choices().iter().map(|it| it.id(&game.game)).collect();
        let Some(onward) = ids.first() else { break };
        let starting = |start| ids.iter().filter(|id| id.starts_with(start)).collect::<Vec<_>>();
        let attack = player.pick(&starting("settle:assault")).or(player.pick(&starting("settle:")));
        match attack.filter(|_| !player.one_in(4)) {
            Some(id) => seen.extend(roll(&table, id)),
            None if player.one_in(2) => drop(table.tap(onward)),
            None => drop(table.tap(player.pick(&starting("move:")).unwrap_or(onward))),
        }
    }
    seen
}

#[test]
fn a_close_combat_is_shown_though_it_kills_the_attacker_or_ends_the_battle() {
    let settings = [("doctrine", "envelopment")];
    let seen = (1..=sample_or_all(4, 40)).flat_map(|seed| rolls_of("hordes", &settings, seed));
    assert_eq!(seen.collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_roll_is_told_once_under_every_turn_order_and_hidden_enemy() {
    for id in ["patrol", "bocage", "fire-team", "pitched-battle"] {
        let seen = (1..=sample_or_all(2, 20)).flat_map(|seed| rolls_of(id, &[], seed));
        assert!(seen.collect::<BTreeSet<_>>().contains("a hit"), "{id}");
    }
}

#[test]
fn a_guides_card_says_which_of_its_points_have_the_enemy_in_them() {
    let mut bocage = scenario("bocage", &[("doctrine", "greedy")]);
    bocage.hidden.deck.retain(|card| card.title == "A marked map");
    (bocage.hidden.deck[0].count, bocage.initiative.tables.end_of_move_from) = (u8::MAX, 1);
    let table = Table::of(&bocage, Cup::new(1, false));
    let game = table.tap("ready end-turn").open();
    let view = PlayerView::of(&bocage, &game.sitting);
    let told = view.scene_instruction().unwrap();
    let (occupied, empty) = told.split_once("Empty, and now cleared:").unwrap();
    assert!(occupied.starts_with("The enemy is lying in wait:"), "{told}");
    let lairs = Reveal::of(&bocage, game.sitting.state()).lairs;
    for &point in &view.scene.unwrap().points {
        let list = if lairs.iter().any(|lair| lair.1 == point) { occupied } else { empty };
        assert!(list.contains(&view.words().point_located(point)), "{told}");
    }
    assert!(table.get("play?game=game").1.contains(&told));
}

#[test]
fn the_loss_of_a_bodys_last_element_is_told_as_its_destruction() {
    let table = Table::of(&scenario("hordes", &[("rulebook", "quick")]), Cup::new(1, false));
    let journal =
        table.tap("ready ready fire:lady-aldith:carrion:casualties").json()["journal"].to_string();
    assert!(journal.contains("on Carrion, which is destroyed"), "{journal}");
}
