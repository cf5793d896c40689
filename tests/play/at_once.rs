//! E17: two players who tap at the same moment.

use crate::play::mixes::scenario;
use crate::play::support::{NAME, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::{Card, Effect, Fallback, PlayerView, Reply};
use foeman_engine::dice::Cup;
use foeman_engine::play::Tap;
use foeman_formats::save::{self, Act, Played, SaveError};
use pollster::block_on;

/// A game at its first sheet that has two attacks on it.
fn firefight(id: &str, settings: &[(&str, &str)]) -> Table {
    let table = Table::of(&scenario(id, settings), Cup::new(2, false));
    while cards(&table).iter().filter(|it| it.decision.action.target().is_some()).count() < 2 {
        let game = table.open();
        table.tap(&game.sitting.choices()[0].id(&game.game));
    }
    table
}

fn cards(table: &Table) -> Vec<Card> {
    let game = table.open();
    PlayerView::of(&game.game, &game.sitting).cards
}

/// Two taps from one screen, and what came of the second.
fn at_once(table: &Table, ids: [&str; 2]) -> Result<Played, SaveError> {
    let seen = Some(table.open().head.revision);
    let tap = |id| block_on(save::play(&table.0, NAME, Act::Tap(id), seen, 0));
    assert_eq!(tap(ids[0]).unwrap(), Played::Now);
    tap(ids[1])
}

fn has_counted(reply: Reply, seen: &Card, now: &Card) -> bool {
    let is_as_seen = now.decision.action == seen.decision.action;
    match (reply, seen.fallback) {
        (Reply::Result { effect, .. }, _) => is_as_seen && now.effect == effect,
        (Reply::Settle { .. }, _) => is_as_seen && now.settled,
        (Reply::Fallback(_), Some(Fallback::Instead(action))) => now.decision.action == action,
        (Reply::Fallback(_), _) => is_as_seen && now.other_way,
        _ => now.refused == Some(seen.decision.action),
    }
}

#[test]
fn taps_on_two_orders_both_count_for_the_orders_that_were_seen() {
    for doctrine in ["envelopment", "marshal"] {
        let table = firefight("fire-team", &[("doctrine", doctrine)]);
        let (game, seen) = (table.open(), cards(&table));
        let is_tried = |reply: &Reply| match *reply {
            Reply::Result { effect, .. } => effect == Effect::Destroyed,
            _ => matches!(reply, Reply::Settle { .. } | Reply::Fallback(_) | Reply::Cant(_)),
        };
        let reply = |tap| if let Tap::Reply(reply) = tap { Some(reply) } else { None };
        let replies: Vec<Reply> =
            game.sitting.choices().into_iter().filter_map(reply).filter(is_tried).collect();
        let pairs = replies.iter().flat_map(|&one| replies.iter().map(move |&it| [one, it]));
        let pairs = pairs.filter(|[one, other]| one.unit() != other.unit());
        for pair in pairs.step_by(sample_or_all(3, 1)) {
            let (table, ids) = (table.clone(), pair.map(|it| Tap::Reply(it).id(&game.game)));
            assert_eq!(at_once(&table, [&ids[0], &ids[1]]).ok(), Some(Played::Now), "{ids:?}");
            let now = cards(&table);
            for reply in pair {
                let [seen, now] = [&seen, &now]
                    .map(|cards| cards.iter().find(|it| Some(it.unit) == reply.unit()).unwrap());
                assert!(has_counted(reply, seen, now), "{ids:?}: {seen:?} became {now:?}");
            }
        }
    }
}

#[test]
fn a_second_tap_on_the_same_order_or_after_done_is_refused() {
    let table = firefight("fire-team", &[]);
    let attack = cards(&table).into_iter().find(|it| it.decision.action.target().is_some());
    let key = table.open().game.roster[attack.unwrap().unit].key.clone();
    let (cant, result) = (format!("cant:{key}"), format!("result:{key}:pinned"));
    for ids in [[&*cant, &result], ["done", &result], [&result, "done"]] {
        assert!(matches!(at_once(&table.clone(), ids), Err(SaveError::Stale)), "{ids:?}");
    }
    assert_eq!(at_once(&table, [&result, &result]).unwrap(), Played::Already);
}
