//! Two games that differ only in the enemy's secrets look the same, until a secret comes into play.

use crate::play::missions::generated::generate;
use crate::play::mixes::MIXES;
use crate::play::support::{NAME, RandomPlayer, Table, unzip, zip};
use crate::soak::sample_or_all;
use foeman_engine::battle::course::Incident;
use foeman_engine::battle::hazards::Due;
use foeman_engine::battle::hidden::{self, Status};
use foeman_engine::battle::sequence::{Rota, Sequence, rota};
use foeman_engine::battle::table::Stage;
use foeman_engine::battle::{
    Decision, Event, Mind, Phase, PlayerView, Question, Reason, Scenario, State, Whereabouts,
};
use foeman_engine::battle::{DriverState, Goal, Reward, Task as GoalTask, Teams, When, course};
use foeman_engine::dice::Cup;
use foeman_engine::envelopment::Position;
use foeman_engine::forces::{Arrival, Side};
use foeman_engine::ground::Location;
use foeman_engine::keyword::Keyword;
use foeman_engine::leaders::Rating;
use foeman_engine::marshal::{Duty, Scheme, Task};
use foeman_engine::opportunist::Aim;
use foeman_engine::play::{Checkpoint, Happening, Line, Waiting};
use foeman_pages::Format;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

#[test]
fn redrawing_the_secrets_changes_nothing_that_the_player_can_see() {
    compare_twins(sample_or_all(6, 150), |mix, seed| Table::new(&MIXES[mix], seed));
}

#[test]
fn nor_does_redrawing_a_missions_secret_goals_and_timetable() {
    let game = |_, seed| Table::of(&generate(seed, ""), Cup::new(seed, false));
    compare_twins(sample_or_all(6, 200), game);
}

/// `begin` is given the index of a mix, and a seed.
fn compare_twins(cases: u32, begin: fn(usize, u64) -> Table) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // A smaller seed is no simpler a game.
        max_shrink_iters: 0,
        ..Config::default()
    };
    let later_comparisons = Cell::new(0);
    let games = (0..MIXES.len(), any::<u64>(), 0..40_usize);
    let property = |(mix, seed, fork): (usize, u64, usize)| {
        let (table, mut player) = (begin(mix, seed), RandomPlayer::new(seed));
        // When a mission's time is up, the player is told who has won, by its secret goals too.
        let over = |table: &Table| {
            let game = table.open();
            game.sitting.waiting().is_none_or(|it| {
                let is_time_up =
                    matches!(it, Waiting::Reply { question: Question::TimeUp { .. }, .. });
                is_time_up && game.game.lists_goals()
            })
        };
        // While the enemy is thinking, or a die is wanted for a team that reacts from hiding, its secrets are in play.
        // So they are while the player throws for a turn that is shared with it, and while the wizard attacks
        // whoever a secret die has picked.
        let thinking = |table: &Table| {
            let (game, state) = (table.open(), checkpoint(table).state);
            let is_theirs = |unit| game.game.roster.side(unit) == Side::Enemy;
            matches!(game.sitting.waiting(), Some(Waiting::Die { purpose: Question::Quick(it), .. }) if is_theirs(it.unit))
                || matches!(
                    game.sitting.waiting(),
                    Some(Waiting::Die { purpose: Question::Rota(rota::Question::Toss { .. }), .. })
                )
                || (game.game.fog
                    && state
                        .world
                        .incidents
                        .iter()
                        .any(|it| matches!(it, Incident::Hazard(Due::Wizard(_)))))
                || match &state.driver {
                    DriverState::Table(desk) => {
                        matches!(desk.stage, Stage::Thinking { .. } | Stage::Testing)
                    }
                    DriverState::Screen(stage) => {
                        *stage == course::Stage::Acting
                            && state.world.phase == Phase::Go(Side::Enemy)
                    }
                }
        };
        while !over(&table) && (table.open().head.step < fork as u32 || thinking(&table)) {
            table.tap(&player.choose(&table.open()));
        }
        prop_assume!(!over(&table));
        let twin = with_other_secrets(&table, &mut player);
        prop_assert_eq!(first_difference(&table, &twin, Table::everything_shown), None);
        prop_assert_eq!(first_difference(&table, &twin, Table::everything_told), None);
        for later in 0..8 {
            let id = player.choose(&table.open());
            if in_play(table.tap(&id)) != in_play(twin.tap(&id)) || over(&table) {
                break;
            }
            prop_assert_eq!(
                first_difference(&table, &twin, Table::everything_shown),
                None,
                "after {}",
                id
            );
            if later == 3 {
                prop_assert_eq!(
                    first_difference(&table, &twin, Table::everything_told),
                    None,
                    "after {}",
                    id
                );
            }
            later_comparisons.set(later_comparisons.get() + 1);
        }
        Ok(())
    };
    TestRunner::new(config).run(&games, property).unwrap();
    assert!(later_comparisons.get() > cases, "{later_comparisons:?} is too few to mean much");
}

#[test]
fn the_same_redrawing_shows_once_the_game_is_over() {
    let table = Table::new(&MIXES[0], 1);
    let twin = with_other_secrets(&table, &mut RandomPlayer::new(1));
    let page = |table: &Table| table.tap("end:draw").get("play?game=game").1;
    assert_ne!(page(&table), page(&twin));
    assert_ne!(table.report(Format::Markdown), twin.report(Format::Markdown));
}

/// The property above takes whatever is seen done as rightly shown, so this checks that it is.
#[test]
fn on_screen_in_fog_no_enemy_team_is_seen_to_act_before_it_is_spotted() {
    let (mut seen, mut unseen) = (0, 0);
    let foggy = MIXES.iter().filter(|mix| mix.scenario().is_on_screen() && mix.scenario().fog);
    for (mix, seed) in foggy.flat_map(|mix| (0..sample_or_all(1, 4)).map(move |seed| (mix, seed))) {
        let (table, mut player) = (Table::new(mix, seed), RandomPlayer::new(seed));
        while table.open().sitting.waiting().is_some() {
            table.tap(&player.choose(&table.open()));
        }
        let (game, mut spotted) = (table.open(), Vec::new());
        for line in game.whole_journal() {
            match &line.what {
                Happening::Event(Event::Spotted { unit, .. }) => spotted.push(*unit),
                Happening::Event(Event::Hidden(hidden::Event::Played(scene))) => {
                    spotted.extend(&scene.teams)
                }
                Happening::Event(Event::Did(_)) if line.secret => unseen += 1,
                Happening::Event(Event::Did(deed))
                    if game.game.roster.side(deed.unit) == Side::Enemy =>
                {
                    assert!(spotted.contains(&deed.unit), "{}", line.sentence(&game.game));
                    seen += 1;
                }
                _ => {}
            }
        }
    }
    assert!(seen > 20 && unseen > 20, "{seen} seen and {unseen} unseen");
}

/// The ways in which a secret may rightly show: where teams and the camp stand on the table, the
/// state of those in sight (a hidden medic or leader may have been at work), what they are ordered or
/// seen to do and a marshal's reason for it, which command is acting and when, whom its leader has
/// joined, which open dice are thrown, who has the initiative, which card is played or point cleared,
/// whether a team fled from it, who takes a place or scores for an open goal, where a team is seen to
/// leave the table, and who holds the objective at the end.
fn in_play(table: &Table) -> String {
    let game = table.open();
    let view = PlayerView::of(&game.game, &game.sitting);
    let places: Vec<_> = view
        .pieces
        .iter()
        .map(|it| (it.unit, it.at, (!it.hidden).then_some((it.figures, it.pins))))
        .collect();
    let orders = view.cards.iter().map(|it| {
        let Decision { free, action, reasons } = &it.decision;
        (it.unit, free, action, it.fallback, &it.march, marshals(reasons))
    });
    let with: Vec<_> = view.staff.leaders.iter().map(|it| (it.joined, &it.seen_on)).collect();
    let acting = (view.side.camp(), view.staff.turn, view.staff.active, with);
    let is_news = |line: &&Line<Scenario>| {
        !line.secret
            && matches!(
                line.what,
                Happening::Event(Event::Mission(_) | Event::Hidden(hidden::Event::Fled(_)))
            )
    };
    let news: Vec<_> = game.whole_journal().filter(is_news).map(|it| &it.what).collect();
    let exits = &game.sitting.state().world.field.ledger.exits;
    let hiding = (view.scene, &view.points, view.initiative, &view.shifted);
    let dice: usize =
        game.whole_journal().filter(|line| !line.secret).map(|line| line.dice.len()).sum();
    let open = game.whole_journal().filter(|line| !line.secret);
    let deeds: Vec<_> = open
        .filter_map(|line| match &line.what {
            Happening::Event(Event::Did(deed)) => {
                Some((deed.unit, line.clause(&game.game), deed.order.as_deref().and_then(marshals)))
            }
            _ => None,
        })
        .collect();
    format!(
        "{places:?} {deeds:?} {:?} {dice} {acting:?} {hiding:?} {news:?} {exits:?} {:?}",
        orders.collect::<Vec<_>>(),
        view.question
    )
}

/// It is the true one, so it differs with all that the marshal knows. It names no plan and no place.
fn marshals(reasons: &[Reason]) -> Option<Reason> {
    reasons.iter().copied().find(|it| matches!(it, Reason::Marshal(_)))
}

/// What each game shows, from where they first differ.
fn first_difference(
    table: &Table,
    twin: &Table,
    pages: fn(&Table) -> Vec<String>,
) -> Option<[String; 2]> {
    let shown = [table, twin].map(|it| pages(it).join("\n"));
    if shown[0] == shown[1] {
        return None;
    }
    let same = shown[0].chars().zip(shown[1].chars()).take_while(|(one, other)| one == other);
    let from = same.count().saturating_sub(100);
    Some(shown.map(|it| it.chars().skip(from).take(300).collect()))
}

fn checkpoint(table: &Table) -> Checkpoint<Scenario> {
    serde_json::from_value(unzip(&table.rows().steps.pop().unwrap().checkpoint)).unwrap()
}

/// The same game with another plan or objective, other hiding places, other ratings and booked turns, other
/// secret goals and timetables, other secret dice to come, and no record of those already thrown.
fn with_other_secrets(table: &Table, player: &mut RandomPlayer) -> Table {
    let (mut redrawn, mut scenario) = (checkpoint(table), table.open().game);
    redraw(&scenario, &mut redrawn.state, player);
    redraw_the_mission(&mut scenario, &mut redrawn.state, player);
    let mut json = serde_json::to_value(redrawn).unwrap();
    json["cup"]["used"][1] = 1_000_000.into();
    let mut rows = table.rows();
    rows.setup = Table::of(&scenario, Cup::new(0, false)).rows().setup;
    rows.steps.last_mut().unwrap().checkpoint = zip(json.to_string().as_bytes());
    for step in &mut rows.steps {
        let mut lines: Vec<Line<Scenario>> = serde_json::from_str(&step.lines).unwrap();
        lines.retain(|line| !line.secret);
        step.lines = serde_json::to_string(&lines).unwrap();
    }
    let twin = Table::default();
    twin.0.0.borrow_mut().insert(NAME.into(), rows);
    twin
}

fn redraw_the_mission(scenario: &mut Scenario, state: &mut State, player: &mut RandomPlayer) {
    let (field, places) = (&mut state.world.field, scenario.ground.places().collect::<Vec<_>>());
    for index in 0..scenario.mission.goals.len() {
        if !scenario.knows_goal(Side::Player, &scenario.mission.goals[index]) {
            let place = player.pick(&places).unwrap();
            let task = match player.one_in(2) {
                true => GoalTask::Hold { places: vec![place], keeps: true },
                false => GoalTask::Exit { by: vec![Location::Place(place)], teams: Teams::All },
            };
            let (goal, reward) = (Goal::win(Side::Enemy, task, When::EachRound), Reward::Points(7));
            scenario.mission.goals[index] = Goal { reward, secret: true, ..goal };
            field.ledger.points.get_mut(index).into_iter().for_each(|it| *it += 7);
        }
    }
    for unit in scenario.roster.of(Side::Enemy).collect::<Vec<_>>() {
        let is_secret = !scenario.knows_timetable(Side::Player, unit);
        let timetable = &mut scenario.roster[unit].timetable;
        if is_secret && timetable.arrives.is_some() {
            let (round, needs) = (player.pick(&[1, 2, 4]).unwrap(), player.pick(&[None, Some(5)]));
            timetable.arrives =
                Some(Arrival { round, needs: needs.flatten(), one_by_one: player.one_in(2) });
            timetable.enters = vec![Location::Place(player.pick(&places).unwrap())];
            if field.units[unit].at == Whereabouts::Awaited && player.one_in(2) {
                field.units[unit].at = Whereabouts::OffTable;
            }
        }
    }
}

fn redraw(scenario: &Scenario, state: &mut State, player: &mut RandomPlayer) {
    let ours = state.world.field.view(scenario, Side::Player);
    let watched = |to| {
        ours.units()
            .filter_map(|(_, it)| it.place())
            .any(|from| ours.map.sees(from, to) || ours.map.ground.adjoins(from, to))
    };
    let unwatched = scenario.ground.places().filter(|&place| !watched(place)).map(Whereabouts::At);
    let hiding_places: Vec<_> = unwatched.chain([Whereabouts::OffTable]).collect();
    for command in scenario.leaders.all().filter(|&it| !scenario.is_in_the_open(it)) {
        let is_active = state.world.staff.active() == Some(command);
        let post = &mut state.world.staff[command];
        post.rating = post.rating.and(player.pick(&Rating::LEADERS));
        if let Sequence::Rota(Rota { turn, bookings, .. }) = &mut state.world.sequence
            && let (turn, booked) = (*turn, &mut bookings[command.index()].turn)
            && !is_active
            && *booked > Some(turn)
        {
            *booked = player.pick(&[turn + 1, turn + 2, turn + 4, turn + 6]);
        }
    }
    if let Some(Mind::Opportunist(opportunist)) = &mut state.minds.enemy {
        let place = player.pick(&scenario.ground.places().collect::<Vec<_>>()).unwrap();
        opportunist.aim =
            player.pick(&[Aim::Deny, Aim::Seize(place), Aim::Route(place), Aim::Exit]).unwrap();
        opportunist.boldness = player.pick(&[-1, 0, 2]).unwrap();
    }
    if let Some(Mind::Marshal(marshal)) = &mut state.minds.enemy {
        let places: Vec<_> = scenario.ground.places().collect();
        marshal.scheme =
            marshal.scheme.and(player.pick(&[Scheme::Thrust, Scheme::Pincer, Scheme::Depth]));
        for task in &mut marshal.tasks.0 {
            *task = Task { duty: Duty::Flank, station: player.pick(&places), until: 9 };
        }
    }
    let may_be_laid = |&it: &hidden::PointId| {
        state.world.hiding[it].status == Status::Live
            && scenario.ground.sector(scenario.hidden[it].place).row() > 0
    };
    let live: Vec<_> = scenario.hidden.all_points().filter(may_be_laid).collect();
    for &point in &live {
        let (other, team) = (player.pick(&live).unwrap(), state.world.hiding[point].team);
        state.world.hiding[point].team =
            std::mem::replace(&mut state.world.hiding[other].team, team);
    }
    let quarries: Vec<_> = scenario.roster.of(Side::Player).map(Some).chain([None]).collect();
    for unit in scenario.roster.of(Side::Enemy) {
        if let Some(Mind::Envelopment(plan)) = &mut state.minds.enemy {
            let part = &mut plan.teams[unit];
            part.position = player.pick(Position::ALL).unwrap();
            part.first = part.first.and(player.pick(Position::ALL));
            part.waypoint = player.pick(&quarries).unwrap();
            part.entering = player.one_in(2);
            part.met.clear();
        }
        let hidden = state.world.field.intel.player[unit].contact().is_none();
        if scenario.fog && hidden && state.world.field.units[unit].at.is_in_play() {
            state.world.field.units[unit].at = player.pick(&hiding_places).unwrap();
        }
    }
}
