//! How long the marshal takes over a whole sheet of orders, and over its plan, on one core.

use criterion::{Criterion, criterion_group, criterion_main};
use foeman_engine::battle::DriverState;
use foeman_engine::battle::table::Stage;
use foeman_engine::battle::{Commander, Event, Mind, Phase, Scenario, State};
use foeman_engine::forces::Side;
use foeman_engine::marshal::Scheme;
use foeman_engine::play::{Game, Onlooker, play_fast};
use foeman_formats::rulebook;
use foeman_formats::scenario::Draft;
use std::time::Duration;

/// Nobody answers, so a game stops at its first question.
struct Nobody;

impl Onlooker<Scenario> for Nobody {
    fn see(&mut self, _: &Event) {}
}

/// A duel with so many teams a side.
fn duel(teams: usize, more: &[(&str, &str)]) -> Scenario {
    let troop = |number: usize| match number % 12 {
        0 => "headquarters",
        1 | 5 | 9 => "machine-gun",
        6 => "carrier",
        _ => "rifles",
    };
    let list: String = (0..teams).map(|it| format!("Team {it} ({})\n", troop(it))).collect();
    let settings = [&[("player-teams", &*list), ("first", "player")], more].concat();
    let settings: Vec<_> = settings.into_iter().map(|(key, it)| (key.into(), it.into())).collect();
    let draft = Draft::bundled("duel").expect("it is bundled").seeded(1);
    draft.with_settings(&settings).check().expect("it is sound")
}

/// A game on the table that needs its next sheet, with the teams where some rounds have left them.
fn after(rounds: u16, teams: usize, more: &[(&str, &str)], table: &Scenario) -> State {
    let rounds_text = rounds.to_string();
    let on_screen = [("on", "screen"), ("doctrine", "opportunist"), ("rounds", &rounds_text)];
    let mut screen = duel(teams, &[more, &on_screen].concat());
    screen.player = Some(Commander::Opportunist);
    let mut state = play_fast(table, table.start(), 1, &mut Nobody);
    if let Some(Mind::Marshal(marshal)) = &mut state.minds.enemy {
        marshal.scheme = Some(Scheme::Thrust);
    }
    state.world.field = play_fast(&screen, screen.start(), 1, &mut Nobody).world.field;
    (state.world.round, state.world.phase) = (rounds + 1, Phase::Go(Side::Enemy));
    if let DriverState::Table(desk) = &mut state.driver {
        desk.stage = Stage::Thinking { amended: None };
    }
    state
}

fn marshal(criterion: &mut Criterion) {
    for teams in [12, 120] {
        let (table, mut group) =
            (duel(teams, &[]), criterion.benchmark_group(format!("{teams} a side")));
        let mut first = after(1, teams, &[], &table);
        first.minds.enemy = Some(Mind::new(Commander::Marshal, &table.roster));
        group.bench_function("plan and first sheet", |bench| {
            bench.iter(|| play_fast(&table, first.clone(), 1, &mut Nobody))
        });
        for rounds in [1, 4, 8] {
            let state = after(rounds, teams, &[], &table);
            group.bench_function(format!("sheet in round {}", rounds + 1), |bench| {
                bench.iter(|| play_fast(&table, state.clone(), 1, &mut Nobody))
            });
        }
        group.finish();
    }
}

/// Twelve a side of a rulebook's first few troop types, with each side taking a whole turn.
fn rulebooks(criterion: &mut Criterion) {
    for id in rulebook::bundled_ids() {
        let text = rulebook::bundled_text(id).expect("it is bundled");
        let troops = rulebook::read(id, text.as_bytes()).expect("it is sound").book.troops;
        let team = |it: usize| format!("Team {it} ({})\n", troops[it % troops.len().min(7)].name);
        let list: String = (0..12).map(team).collect();
        let more = [("rulebook", id), ("turns", "alternating"), ("player-teams", &list)];
        let (table, mut group) = (duel(12, &more), criterion.benchmark_group(id));
        for rounds in [1, 4] {
            let state = after(rounds, 12, &more, &table);
            group.bench_function(format!("sheet in round {}", rounds + 1), |bench| {
                bench.iter(|| play_fast(&table, state.clone(), 1, &mut Nobody))
            });
        }
        group.finish();
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = marshal, rulebooks
}
criterion_main!(benches);
