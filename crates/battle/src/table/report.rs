//! The player's go on the table: reporting what changed in it.

use super::{Desk, LastMove, Table, handover, hits, initiative, results};
use crate::dialogue::{Event, Question, Referee, Reply, Report};
use crate::own_go;
use foeman_base::umpire::Ruling;
use foeman_kernel::commands;
use foeman_kernel::commands::Staff;
use foeman_kernel::course::{Driver, Notice, World};
use foeman_kernel::field::{Action, Nerve, SideView, Unit};
use foeman_kernel::rules::MOST_DESTINATIONS;
use foeman_kernel::sequence::initiative::{Reply::Suffers, Setback};
use foeman_model::forces::{Effect, Role, Side, UnitId};
use foeman_model::ground::{Lesson, PlaceId};
use std::mem::discriminant;

impl<R: Referee> Table<'_, R> {
    /// Takes one report, a leader's choice, or the end of the go.
    pub(super) fn take_report(&mut self, world: &mut World, side: Side) -> Ruling<()> {
        let scenario = self.scenario;
        let reply = match world.staff.active().is_some_and(|it| world.staff[it].destroyed) {
            true => Reply::EndTurn,
            false => self.referee.ask(
                Question::PlayerTurn,
                on_offer(world.field.view(scenario, side), world, &self.desk.reports),
            )?,
        };
        self.desk.clear_news(world);
        match reply {
            Reply::Report(report) => self.hear(world, report),
            Reply::Settle { unit, action: action @ Action::Assault(target) }
                if scenario.rules().exact_reports =>
            {
                let view = world.field.view(scenario, side);
                let from = results::closing_place(view, unit, target)
                    .filter(|&it| Some(it) != view.place(unit));
                let [effect, own] = self.throw_for(world, unit, action, from)?;
                self.apply(world, Report::Fought { unit, target, effect })?;
                if own == Effect::None {
                    Ok(())
                } else {
                    self.apply(world, Report::Repulsed { unit, target, effect: own })
                }
            }
            Reply::Settle {
                unit,
                action: action @ (Action::Fire(target) | Action::Assault(target)),
            } => {
                let has_moved = self.desk.reports.iter().any(|it| it.is_a_move_by(unit));
                let from = world.field.units[unit]
                    .place()
                    .filter(|_| has_moved && scenario.rules().exact_reports);
                let [effect, own] = self.throw_for(world, unit, action, from)?;
                world.field.harm(scenario, unit, own);
                self.apply(world, Report::Fired { unit, target, effect })
            }
            Reply::Hit { target, effect } => {
                self.take_hit(world, target, effect);
                Ok(())
            }
            Reply::Commands(commands::Reply::Follow(team)) => self.follow(world, side, team),
            Reply::Initiative(Suffers { unit, setback }) => {
                world.hiding.note(unit);
                world.note_setback(scenario, unit, setback);
                Ok(())
            }
            _ if own_go::take(scenario, world, self, side, reply)? => Ok(()),
            _ => {
                self.close_reports(world, side);
                self.end_go(world, side)
            }
        }
    }

    /// Notes what the go that is ending has not said of the units that were in it.
    fn close_reports(&mut self, world: &World, side: Side) {
        let mut acting = self.acting(world, side);
        if let Some(tally) = world.sequence.tally(self.scenario) {
            acting.retain(|&it| tally.in_hand.is_none_or(|in_hand| it == in_hand));
        }
        self.desk.count_unreported(world.field.view(self.scenario, side), &acting);
        let Desk { last_moves, reports, .. } = self.desk;
        let has_moved = |unit| reports.iter().any(|it| it.is_a_move_by(unit));
        last_moves.retain(|it| !acting.contains(&it.unit) || has_moved(it.unit));
    }

    /// Moves the rest of a team's group as it has moved, so that they keep their places beside it.
    fn follow(&mut self, world: &mut World, side: Side, team: UnitId) -> Ruling<()> {
        let view = world.field.view(self.scenario, side);
        for (unit, to) in followers(&world.staff, view, team).collect::<Vec<_>>() {
            if !world.is_interrupted() && self.desk.journey.is_none() {
                self.hear(world, Report::Moved { unit, to })?;
            }
        }
        Ok(())
    }

    pub(super) fn hear(&mut self, world: &mut World, report: Report) -> Ruling<()> {
        let scenario = self.scenario;
        let view = world.field.view(scenario, scenario.roster.side(report.unit()));
        if let (Report::Moved { unit, to }, Some(from)) = (report, view.place(report.unit())) {
            self.desk.last_moves.retain(|it| it.unit != unit);
            self.desk.last_moves.push(LastMove { unit, from, to });
        }
        let report = match report {
            // With no way there that Foeman knows of, it can only take the player's word.
            Report::Moved { unit, to }
                if scenario.follows_journeys() && !view.route(unit, to).is_empty() =>
            {
                return self.travel(world, unit, to);
            }
            Report::Fired { unit, target, effect } => Report::Fired {
                unit,
                target,
                effect: self.desk.upshot(scenario, &world.field, target, effect),
            },
            Report::Fought { unit, target, effect } => Report::Fought {
                unit,
                target,
                effect: self.desk.upshot(scenario, &world.field, target, effect),
            },
            Report::Repulsed { unit, target, effect } => Report::Repulsed {
                unit,
                target,
                effect: self.desk.upshot(scenario, &world.field, unit, effect),
            },
            _ => report,
        };
        self.referee.tell(Event::Reported(report));
        self.apply(world, report)
    }

    fn apply(&mut self, world: &mut World, report: Report) -> Ruling<()> {
        let scenario = self.scenario;
        self.desk.reports.push(report);
        world.note_action(scenario, report.unit(), report.action());
        let field = &mut world.field;
        match report {
            // The table is right: a team that moved was not pinned, nor one that fired suppressed.
            Report::Moved { unit, to } => {
                field.put(scenario, unit, to);
                field.units[unit].pins = 0;
                world.note_move(scenario, unit, false);
            }
            Report::Fired { unit, target, effect } => {
                field.units[unit].pins = field.units[unit].pins.min(Nerve::Pinned.pins());
                // On bare sectors sight is a guess, and a shot from a team that has not moved settles it.
                if let (Some(from), Some(to)) =
                    (field.units[unit].place(), field.units[target].place())
                    && scenario.ground.is_bare()
                    && !self.desk.reports.iter().any(|it| it.is_a_move_by(unit))
                    && !field.map(scenario).sees(from, to)
                {
                    let lesson = Lesson::Sight { from, to, clear: true };
                    field.learn(lesson);
                    self.referee.tell(Event::Learned(lesson));
                }
                if effect == Effect::None {
                    world.note_setback(scenario, unit, Setback::FireFailed);
                }
                return self.suffer_fire(world, unit, target, effect);
            }
            Report::Fought { unit, target, effect } => {
                return self.fight(world, unit, target, [effect, Effect::None]);
            }
            Report::Repulsed { unit, target, effect } => {
                return self.fight(world, unit, target, [Effect::None, effect]);
            }
            Report::Rallied(unit) => field.units[unit].rally(),
            Report::Left(unit) => field.leave(scenario, unit),
        }
        self.take_stock(world);
        Ok(())
    }

    /// Applies the result of fire, which gives the firer away and may draw its target after it.
    pub(super) fn suffer_fire(
        &mut self,
        world: &mut World,
        by: UnitId,
        target: UnitId,
        effect: Effect,
    ) -> Ruling<()> {
        let scenario = self.scenario;
        world.field.give_away(scenario, by);
        world.field.harm(scenario, target, effect);
        self.part(world, by, Action::Fire(target), None, [effect, Effect::None]);
        self.take_stock(world);
        self.notify(world, scenario.roster.side(target), Notice::FiredOn { unit: target, by })
    }

    /// Brings one of the player's units up to a foe, unless it is there, and applies what their melee did to each.
    fn fight(
        &mut self,
        world: &mut World,
        unit: UnitId,
        target: UnitId,
        results: [Effect; 2],
    ) -> Ruling<()> {
        let (scenario, on) = (self.scenario, world.field.units[target].place());
        let view = world.field.view(scenario, scenario.roster.side(unit));
        let is_first = self
            .desk
            .reports
            .iter()
            .filter(|it| it.unit() == unit && it.action() == Action::Assault(target))
            .count()
            == 1;
        if let Some(to) = results::closing_place(view, unit, target)
            .filter(|&it| is_first && Some(it) != view.place(unit))
        {
            world.field.put(scenario, unit, to);
            world.note_move(scenario, unit, false);
        }
        world.field.give_away(scenario, unit);
        if results[1] != Effect::None {
            world.note_setback(scenario, unit, Setback::Beaten);
        }
        world.field.harm(scenario, target, results[0]);
        world.field.harm(scenario, unit, results[1]);
        if is_first || results.iter().any(|it| it.harm().recoils) {
            self.part(world, unit, Action::Assault(target), on, results);
        }
        self.take_stock(world);
        self.notify(world, scenario.roster.side(target), Notice::FiredOn { unit: target, by: unit })
    }
}

/// Each team may report one attack, and one move or as many as it has passed tests for. Whatever
/// else the player's rules allow is a correction. Under the initiative there is no such limit.
fn on_offer(view: SideView, world: &World, reports: &[Report]) -> Vec<Reply> {
    let (scenario, staff, allowance) = (view.scenario, &world.staff, view.scenario.allowance());
    let made = if allowance.repeated_actions { &[] } else { reports };
    let (mut replies, mut unlikely) = (vec![Reply::EndTurn], Vec::new());
    replies.extend(own_go::on_offer(world, view));
    if scenario.is_mapless() {
        return replies;
    }
    let tested = staff.testing(scenario).into_iter().flat_map(|it| scenario.teams_of(it.command));
    let followed = tested.filter(|&team| followers(staff, view, team).next().is_some());
    replies.extend(followed.map(|team| Reply::Commands(commands::Reply::Follow(team))));
    let reports =
        |&(id, unit): &(UnitId, &Unit)| unit.at.is_in_play() && world.is_acting(scenario, id);
    for (unit, standing) in view.units().filter(reports) {
        let made = made.iter().filter(|report| report.unit() == unit);
        let has_moved = made.clone().any(|it| it.is_a_move_by(unit));
        if staff.may_report_move(view, unit).unwrap_or(!has_moved) {
            let moved = |to| Reply::Report(Report::Moved { unit, to });
            let likely = likely_moves(view, unit);
            unlikely.extend(other_places(view, unit, &likely).into_iter().map(moved));
            replies.extend(likely.into_iter().map(moved));
        }
        let Some(here) = standing.place() else { continue };
        replies.extend(may_leave(view, unit).then_some(Reply::Report(Report::Left(unit))));
        for (target, _) in
            view.nearest_contacts(here).into_iter().filter(|_| !view.team(unit).is_baggage())
        {
            replies.extend(attacks_on_offer(view, unit, target, made.clone()));
        }
        replies.extend(standing.is_shaken().then_some(Reply::Report(Report::Rallied(unit))));
        replies.extend(own_go::searches(scenario, world, unit));
        replies.extend(initiative::setbacks_on_offer(view, unit).filter(|_| allowance.setbacks));
    }
    replies.extend(hits::on_offer(scenario, world, &replies));
    replies.extend(unlikely);
    replies
}

/// What may be said of one unit's attack on another, given what it has `made` so far. A melee's two
/// results are given apart, and in either order.
fn attacks_on_offer<'a>(
    view: SideView,
    unit: UnitId,
    target: UnitId,
    made: impl Iterator<Item = &'a Report>,
) -> Vec<Reply> {
    let made: Vec<&Report> = made.filter(|it| it.action().target().is_some()).collect();
    let (is_exact, melee) = (view.rules().exact_reports, Action::Assault(target));
    let ways: Vec<Action> = handover::attacks(view, unit, target).collect();
    let mut reports = Vec::new();
    if made.is_empty() && (!is_exact || ways.contains(&Action::Fire(target))) {
        let [effects, _] = results::of_attack(view, unit, Action::Fire(target));
        reports.extend(effects.into_iter().map(|effect| Report::Fired { unit, target, effect }));
    }
    if is_exact
        && ways.contains(&melee)
        && made.len() < 2
        && made.iter().all(|it| it.action() == melee)
    {
        let [theirs, own] = results::of_attack(view, unit, melee);
        let is_new =
            |report: &Report| made.iter().all(|it| discriminant(*it) != discriminant(report));
        let theirs = theirs.into_iter().map(|effect| Report::Fought { unit, target, effect });
        let own = own.into_iter().filter(|it| !it.is_none()).map(|effect| Report::Repulsed {
            unit,
            target,
            effect,
        });
        reports.extend(theirs.chain(own).filter(is_new));
    }
    let throws =
        ways.into_iter().filter(|_| made.is_empty()).map(|action| Reply::Settle { unit, action });
    reports.into_iter().map(Reply::Report).chain(throws).collect()
}

/// Whether a goal that this side knows of could have a team leave the table. The player's own rules
/// say how near the edge it must be.
pub(super) fn may_leave(view: SideView, unit: UnitId) -> bool {
    view.exits_for(unit).next().is_some()
}

/// On the table: the places that a team is likely to have moved to, nearest first. They are next
/// door, or for a vehicle next door but one, or else within its rulebook's move. Where its way matters, it may have gone anywhere.
pub fn likely_moves(view: SideView, unit: UnitId) -> Vec<PlaceId> {
    let Some(here) = view.place(unit) else { return view.home_places(unit).collect() };
    if view.scenario.follows_journeys() {
        return view.destinations(unit);
    }
    let ways = |from| view.map.ways(from, view.team(unit).mobility());
    let mut places: Vec<PlaceId> =
        view.reach(unit).map_or_else(|| ways(here).collect(), |it| it.moves().collect());
    if !view.rules().stacking && view.team(unit).role == Role::Vehicle {
        places.extend(ways(here).flat_map(ways).filter(|&place| place != here));
    }
    places.sort_by_key(|&place| (view.map.ground.distance(here, place), place));
    places.dedup();
    places
}

/// The player's own rules may take a team further than Foeman expects, or where it knows of no way.
fn other_places(view: SideView, unit: UnitId, likely: &[PlaceId]) -> Vec<PlaceId> {
    let (ground, here) = (view.map.ground, view.place(unit));
    let from = here.or(likely.first().copied());
    let mut places: Vec<_> =
        ground.places().filter(|it| Some(*it) != here && !likely.contains(it)).collect();
    places.sort_by_key(|&place| from.map(|from| ground.distance(from, place)));
    places.truncate(MOST_DESTINATIONS);
    places
}

/// Those that passed a test with one of the player's teams and have yet to make its move, each with
/// where that move would take it.
fn followers(
    staff: &Staff,
    view: SideView,
    team: UnitId,
) -> impl Iterator<Item = (UnitId, PlaceId)> {
    let (led, ground) = (staff.parts[team].movement, view.map.ground);
    let way = led.left.zip(view.place(team)).filter(|(from, to)| from != to);
    let follows = move |other: UnitId| {
        let (own, here, (from, to)) = (staff.parts[other].movement, view.place(other)?, way?);
        let is_beside = view.rules().stacking && own.in_hand > led.in_hand;
        let goal = match here == from {
            _ if own.in_hand == 0 || own.with != led.with => None,
            true => Some(to),
            false if is_beside => ground.beside(to, ground.stand(from), ground.stand(here)),
            false => None,
        };
        let is_open = |&it: &PlaceId| {
            it == to
                || (ground[it].admits(view.team(other).mobility())
                    && !view.held_places().contains(it))
        };
        goal.filter(|&it| it != here).filter(is_open).map(|goal| (other, goal))
    };
    view.scenario.teams_of(view.scenario.command_of(team)).filter_map(follows)
}
