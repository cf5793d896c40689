//! Whole games in which each order is carried out from its words alone, on a table with true coordinates.

use super::cloth::{Cloth, Xy, length, minus, plus, stretched, xy};
use super::{Battle, thrown};
use crate::play::support::RandomPlayer;
use crate::soak::sample_or_all;
use foeman_engine::battle::{
    Action, Card, Event, PlayerView, Question, Reply, Report, Scenario, hazards,
};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::play::Tap;
use foeman_formats::rulebook::bundled_ids;
use std::collections::BTreeMap;

/// Centimetres from middle to middle, for units that are in contact.
const IN_CONTACT: f64 = 4.0;
/// Foeman keeps a move to the nearest centimetre.
const ROUNDING: f64 = 0.5;

struct Figures {
    cloth: Cloth,
    /// Where each of the enemy's truly stands.
    points: BTreeMap<UnitId, Xy>,
    /// How many moves have been measured, and the furthest that Foeman has been out, in moves.
    moves: usize,
    worst: f64,
}

#[test]
fn by_each_rulebook_no_order_is_too_long_and_foeman_keeps_track_of_the_figures() {
    let tables =
        [("crossroads", &[][..]), ("fire-team", &[("ground", "thrown"), ("size", "6 x 4 ft")])];
    let games = bundled_ids().flat_map(|book| tables.map(|table| (book, table)));
    let (mut moves, mut worst) = (0, 0.0_f64);
    for (index, (book, (id, settings))) in games.enumerate() {
        // Each rulebook is tried on one table, and in a soak on both, many times over.
        let seeds = sample_or_all(u64::from(index % 2 == index / 2 % 2), 10);
        for seed in 0..seeds {
            let doctrine = ["greedy", "envelopment", "marshal", "opportunist"]
                [(seed as usize + index / 2 % 2) % 4];
            let chosen = [("rulebook", book), ("doctrine", doctrine)];
            let figures = play(thrown(id, &[&chosen, settings].concat(), seed), seed);
            (moves, worst) = (moves + figures.moves, worst.max(figures.worst));
        }
    }
    println!("{moves} moves; at worst Foeman was out by {worst:.2} of a move");
    assert!(moves > 100, "only {moves} moves were measured");
}

#[test]
fn nor_does_it_lose_track_of_armies_that_march_in_formation() {
    for seed in 0..sample_or_all(1, 20) {
        let sizes = [("hordes", "60 x 60"), ("hordes", "6 x 4 ft"), ("pitched-battle", "90 x 60")];
        for (id, size) in sizes {
            let figures = play(thrown(id, &[("size", size), ("difficulty", "easy")], seed), seed);
            println!("{id} {size} {seed}: {} moves, {:.2}", figures.moves, figures.worst);
            assert!(figures.moves > 5, "{id} with seed {seed}");
        }
    }
}

fn play(scenario: Scenario, seed: u64) -> Figures {
    let cloth = Cloth::of(&scenario.ground);
    let mut figures = Figures { cloth, points: BTreeMap::new(), moves: 0, worst: 0.0 };
    let (mut battle, mut player, mut heard) =
        (Battle::of(scenario, seed), RandomPlayer::new(seed), 0);
    while battle.view().ending.is_none() && battle.view().round <= sample_or_all(8, 15) {
        let before = battle.view().pieces;
        match battle.view().question {
            Some(Question::Orders) => figures.carry_out(&mut battle),
            Some(Question::PlayerTurn) => take_a_turn(&mut battle, &mut player),
            _ => battle.carry_on(),
        }
        let view = battle.view();
        let was = |unit| before.iter().find(|it| it.unit == unit).and_then(|it| it.place());
        let mut places: BTreeMap<UnitId, PlaceId> =
            view.scenario.roster.all().filter_map(|it| Some((it, was(it)?))).collect();
        battle.events[heard..].iter().for_each(|it| figures.hear(&view, it, &mut places));
        heard = battle.events.len();
        figures.check(&view);
    }
    figures
}

/// Some of the player's units close with the enemy or attack it.
fn take_a_turn(battle: &mut Battle, player: &mut RandomPlayer) {
    let view = battle.view();
    let gap = |to| view.side.nearest_foe(to).map(|it| it.1);
    let is_bold = |tap: &&Tap<Scenario>| match **tap {
        Tap::Reply(Reply::Report(Report::Moved { unit, to })) => {
            foeman_engine::battle::table::likely_moves(view.side, unit).contains(&to)
                && view.place(unit).is_none_or(|from| gap(to) < gap(from))
        }
        Tap::Reply(Reply::Settle { .. }) => true,
        _ => false,
    };
    let bold: Vec<_> = view.choices.iter().take(150).filter(is_bold).collect();
    match player.pick(&bold).filter(|_| !player.one_in(3)).map(|it| it.id(view.scenario)) {
        Some(id) => _ = battle.tap(&id),
        None => battle.carry_on(),
    }
}

impl Figures {
    /// Plays the sheet from the top. A charge that cannot reach takes its fallback.
    fn carry_out(&mut self, battle: &mut Battle) {
        let mut done: Vec<UnitId> = Vec::new();
        while battle.view().question == Some(Question::Orders) {
            let view = battle.view();
            let Some(cards) = view.orders().find(|it| !done.contains(&it[0].unit)) else {
                return battle.carry_on();
            };
            let (card, key) = (&cards[0], &view.scenario.roster[cards[0].unit].key);
            let tap = match card.decision.action {
                Action::Assault(target) if !self.charge(&view, card, target) => {
                    Some(format!("fallback:{key}"))
                }
                action => {
                    self.march(&view, cards);
                    done.extend(cards.iter().map(|it| it.unit));
                    let settle = view.choices.iter().find(|it| matches!(it, Tap::Reply(Reply::Settle { unit, .. }) if *unit == card.unit));
                    action.target().and(settle).map(|it| it.id(view.scenario))
                }
            };
            tap.into_iter().for_each(|id| _ = battle.tap(&id));
        }
    }

    fn charge(&mut self, view: &PlayerView, card: &Card, target: UnitId) -> bool {
        let (ground, at) = (&view.scenario.ground, self.points[&card.unit]);
        if view.scenario.tape().is_none() {
            self.points.extend(card.march.approach.map(|it| (card.unit, xy(ground.stand(it)))));
            return true;
        }
        let way = minus(xy(ground.stand(view.place(target).unwrap())), at);
        let gap = length(way) - IN_CONTACT;
        let is_reached = gap <= view.scenario.roster[card.unit].line.unwrap().stride.charge.into();
        self.points.extend(
            (is_reached || card.fallback.is_none())
                .then_some((card.unit, plus(at, stretched(way, gap)))),
        );
        is_reached || card.fallback.is_none()
    }

    fn march(&mut self, view: &PlayerView, cards: &[Card]) {
        let (text, words, ground) = (view.joint_text(cards), view.words(), &view.scenario.ground);
        if !["Advance ", "Retire ", "Move "].iter().any(|it| text.head.starts_with(it)) {
            return;
        }
        let named = |it: &UnitId| text.proviso.contains(&format!(" {}. The rest", words.unit(*it)));
        let guide = view.scenario.roster.of(Side::Enemy).find(named).unwrap_or(cards[0].unit);
        let (from, mat) = (self.points[&guide], ground.grid().filter(|it| it.is_marked));
        let stretches = match mat {
            Some(grid) => {
                let cell = text.head.split(',').next().unwrap().split_once(" to ").unwrap().1;
                let to = ground.places().find(|&it| words.place(it) == cell).unwrap();
                let steps = grid.mat.steps(
                    ground.cell(view.place(guide).unwrap()).unwrap(),
                    ground.cell(to).unwrap(),
                );
                assert!(
                    steps * u32::from(grid.spacing)
                        <= view.scenario.roster[guide].line.unwrap().stride.run.into()
                );
                vec![minus(xy(ground.stand(to)), from)]
            }
            None => self.cloth.follow(&text.head, from),
        };
        let moves = text
            .tail
            .rsplit_once(": ")
            .map_or(1.0, |it| it.1.split(' ').next().unwrap().parse().unwrap());
        for card in cards {
            let Some(stride) = view.scenario.roster[card.unit].line.map(|it| it.stride) else {
                continue;
            };
            let most =
                f64::from(if text.head.contains("then fire") { stride.moves } else { stride.run })
                    + ROUNDING;
            let whole: f64 = stretches.iter().map(|&it| length(it)).sum();
            assert!(mat.is_some() || whole <= moves * most, "too long: {}", view.order_line(card));
            self.points.insert(
                card.unit,
                stretches.iter().fold(self.points[&card.unit], |at, &it| plus(at, it)),
            );
            self.moves += 1;
        }
    }

    /// Puts out, or shifts, whatever the player is told to. `places` follows the journal.
    fn hear(&mut self, view: &PlayerView, event: &Event, places: &mut BTreeMap<UnitId, PlaceId>) {
        let ground = &view.scenario.ground;
        let put = |place| match view.scenario.tape() {
            Some(_) => self.cloth.find(&view.words().at(place)),
            None => xy(ground.stand(place)),
        };
        let (unit, place, point) = match *event {
            Event::Deployed { unit, place }
            | Event::Spotted { unit, place }
            | Event::Acted { unit, action: Action::Enter(place), .. }
            | Event::Hazard(hazards::Event::Flung(hazards::Fling { unit, to: place, .. })) => {
                (unit, place, Some(put(place)))
            }
            Event::Acted { unit, action: Action::Detach(medic), .. } => {
                (medic, places[&unit], Some(put(places[&unit])))
            }
            Event::Shifts { unit, to, recoils: false } => (unit, to, Some(xy(ground.stand(to)))),
            Event::Shifts { unit, to, recoils: true } => {
                let back = minus(xy(ground.stand(to)), xy(ground.stand(places[&unit])));
                (unit, to, self.points.get(&unit).map(|&at| plus(at, back)))
            }
            Event::Acted { unit, action: Action::Move(to), completed: true, .. } => {
                (unit, to, None)
            }
            _ => return,
        };
        places.insert(unit, place);
        self.points.extend(
            point.filter(|_| view.scenario.roster.side(unit) == Side::Enemy).map(|it| (unit, it)),
        );
    }

    /// A medic, and troops who cannot move, have no move to go by.
    fn check(&mut self, view: &PlayerView) {
        for (&unit, &truth) in self.points.iter().filter(|_| view.ending.is_none()) {
            let team = &view.scenario.roster[unit];
            let run = team.line.map(|it| it.stride.run).filter(|&it| it > 0);
            let Some((idea, run)) = view.point(unit).zip(run) else { continue };
            let out_by = length(minus(xy(idea), truth)) / f64::from(run);
            let book = &view.scenario.book().title;
            assert!(
                out_by <= 1.0,
                "{} is at {truth:?}, not {idea:?}, in round {} of {book}",
                team.name,
                view.round
            );
            self.worst = self.worst.max(out_by);
        }
    }
}
