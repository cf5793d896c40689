//! A player who makes for the objective and fires when he can, so that there is a battle to tell of.

use crate::play::support::{NAME, RandomPlayer, Table};
use foeman_engine::battle::{Action, Effect, PlayerView, Reply, Report, Scenario};
use foeman_engine::campaign::{self, View};
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::play::Tap;
use foeman_formats::save::{self, AnyGame, Journal, Opened};
use pollster::block_on;

/// What his own rulebook makes of an attack.
const RESULTS: [Effect; 8] = {
    use Effect::*;
    [None, None, None, Pinned, Suppressed, Casualties, Casualties, Routed]
};

/// Plays until the game is over, and calls it a draw if it takes too many steps.
pub fn play_out(table: &Table, most_steps: usize) -> &Table {
    play_on(table, most_steps);
    while table.json()["over"] == false {
        let has_ending = table.json()["extras"].to_string().contains("end:draw");
        table.tap(if has_ending { "end:draw" } else { "continue" });
    }
    table
}

pub fn play_on(table: &Table, steps: usize) -> &Table {
    let (mut player, mut has_fought) = (RandomPlayer::new(3), false);
    for _ in 0..steps {
        let id = match block_on(save::open(&table.0, NAME, Journal::Tail(0))).unwrap() {
            AnyGame::Battle(battle) => in_battle(&battle, &mut player),
            AnyGame::Campaign(_, Some(battle)) => {
                has_fought = true;
                in_battle(&battle, &mut player).or(Some("continue".into()))
            }
            AnyGame::Campaign(war, None) => on_the_map(&war, has_fought),
            AnyGame::Series(..) => unreachable!("no bundled scenario is a series"),
        };
        let Some(id) = id else { break };
        table.tap(&id);
    }
    table
}

fn in_battle(game: &Opened<Scenario>, player: &mut RandomPlayer) -> Option<String> {
    let (scenario, view) = (&game.game, PlayerView::of(&game.game, &game.sitting));
    let goal = scenario.objective.or(view.side.camp());
    let gain = |unit, to| {
        let distance =
            |place: PlaceId| goal.map_or(0, |goal| scenario.ground.distance(place, goal) as i32);
        let from = view.place(unit);
        let is_next_door = from.is_none_or(|from| scenario.ground.adjoins(from, to));
        if is_next_door { from.map_or(99, distance) - distance(to) } else { 0 }
    };
    let is_idle = |unit: UnitId| {
        view.reports.iter().filter(|it| it.unit() == unit).count()
            < 1 + usize::from(scenario.is_by_initiative())
    };
    let in_reach = |unit, target| {
        let (from, to) = (view.place(unit), view.place(target));
        let range = scenario.roster[unit].range.min(45);
        from.zip(to).is_some_and(|(from, to)| {
            scenario.ground.adjoins(from, to)
                || (view.map.sees(from, to) && scenario.ground.distance(from, to) <= range.into())
        })
    };
    let result = player.pick(&RESULTS)?;
    let fits = |unit: UnitId, effect| {
        effect == result
            || (effect == Effect::None && !scenario.roster[unit].rough_effects().contains(&result))
    };
    let is_first_unplayed = |unit| {
        view.cards.iter().rev().take_while(|it| it.effect == Effect::None).any(|it| it.unit == unit)
    };
    let worth = |tap: &Tap<Scenario>| match *tap {
        Tap::Reply(Reply::Act { action: Action::Fire(_) | Action::Assault(_), .. }) => 300,
        Tap::Reply(
            Reply::Act { action: Action::Recover, .. } | Reply::Report(Report::Rallied(_)),
        ) => 200,
        Tap::Reply(Reply::Act { unit, action: Action::Move(to) }) => gain(unit, to),
        Tap::Reply(Reply::Report(Report::Moved { unit, to })) if is_idle(unit) => gain(unit, to),
        Tap::Reply(Reply::Report(Report::Fired { unit, target, effect }))
            if is_idle(unit) && in_reach(unit, target) && fits(target, effect) =>
        {
            300
        }
        Tap::Reply(Reply::Result { unit, effect })
            if effect == result
                && effect != Effect::None
                && (view.cards.is_empty() || is_first_unplayed(unit)) =>
        {
            300
        }
        _ if tap.id(scenario).starts_with("test:") || tap.id(scenario) == "test-regulars" => 1,
        _ => 0,
    };
    // The first of the best, which with nothing to gain is the one that moves play on.
    view.choices.iter().rev().max_by_key(|tap| worth(tap)).map(|tap| tap.id(scenario))
}

/// He marches on the capital with all that he has, fights his first battle out, and settles the rest.
fn on_the_map(game: &Opened<campaign::Campaign>, has_fought: bool) -> Option<String> {
    let (war, view) = (&game.game, View::of(&game.game, &game.sitting));
    let distance = |zone: campaign::ZoneId| {
        let (here, there) = (war.chart[zone].at, war.chart[war.capital.unwrap_or(zone)].at);
        i32::from(here.x.abs_diff(there.x)) + i32::from(here.y.abs_diff(there.y))
    };
    let worth = |tap: &Tap<_>| match tap {
        Tap::Reply(reply @ campaign::Reply::March { force, to }) => {
            let is_gentle = view.route(reply).is_some_and(|it| !it.forced && it.path.len() <= 2);
            let force = view.known.force(*force).filter(|it| is_gentle && it.marched() == 0);
            force.map_or(0, |it| distance(it.zone) - distance(*to))
        }
        _ if tap.id(war) == if has_fought { "settle" } else { "fight:screen" } => 1,
        _ => 0,
    };
    view.choices.iter().rev().max_by_key(|tap| worth(tap)).map(|tap| tap.id(war))
}
