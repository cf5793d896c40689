//! The player's side of the table: setting up, and reporting what changed in a turn.

use super::initiative::{self, Setback};
use super::{Action, Whereabouts, commands, handover, hidden, incident, journey, turns};
use super::{Doctrine, Effect, Event, Nerve, Question, Reply, Scenario, SideView, State, Unit};
use crate::forces::{Role, Side, UnitId};
use crate::ground::{Lesson, PlaceId};
use crate::keyword::Keyword;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// Something that one of the player's teams did, by the player's own rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Moved { unit: UnitId, to: PlaceId },
    Fired { unit: UnitId, target: UnitId, effect: Effect },
    Rallied(UnitId),
}

impl Report {
    fn action(self) -> Action {
        match self {
            Report::Moved { to, .. } => Action::Move(to),
            Report::Fired { target, .. } => Action::Fire(target),
            Report::Rallied(_) => Action::Recover,
        }
    }

    pub fn unit(self) -> UnitId {
        let (Report::Moved { unit, .. } | Report::Fired { unit, .. } | Report::Rallied(unit)) =
            self;
        unit
    }
}

/// E4: the player sets up in A1 to A3, having seen the enemy's deployment. An army is in its strips
/// already.
pub(super) fn set_up(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if state.player_mind.is_some() {
        turns::begin_round(scenario, state, referee);
        return Ok(());
    }
    let (mut replies, is_free) = (vec![Reply::Ready], scenario.armies.is_none());
    for &side in Side::ALL.iter().filter(|&&side| is_free && !scenario.keeps_secrets(side)) {
        let view = state.field.view(scenario, side);
        for (unit, standing) in view.units().filter(|(_, unit)| unit.at.is_in_play()) {
            let mut places = view.fair_starts(view.home_places(unit));
            // A team that the scenario posts somewhere else can be put back there.
            places.extend(scenario.roster[unit].start.filter(|it| !places.contains(it)));
            let elsewhere = places.into_iter().filter(|&place| standing.place() != Some(place));
            replies.extend(elsewhere.map(|place| Reply::SetUp { unit, place }));
        }
    }
    if let Reply::SetUp { unit, place } = referee.ask(Question::SetUp, replies)? {
        state.field.units[unit].go(Whereabouts::At(place));
        state.field.look(scenario, Side::Player, false);
        referee.tell(Event::Deployed { unit, place });
    } else {
        turns::begin_round(scenario, state, referee);
        if !scenario.is_on_screen() {
            state.take_stock(scenario, referee);
        }
    }
    Ok(())
}

/// Takes one report, a leader's choice, or the end of the go.
pub(super) fn turn(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let replies = on_offer(state.field.view(scenario, side), state);
    let reply = match state.staff.active().is_some_and(|it| state.staff[it].destroyed) {
        true => Reply::EndTurn,
        false => referee.ask(Question::PlayerTurn, replies)?,
    };
    state.clear_news();
    match reply {
        Reply::Report(report) => hear(scenario, state, report, referee),
        Reply::Commands(reply) => commands::take(scenario, state, reply, referee),
        Reply::Hidden(reply) => hidden::take(scenario, state, reply, referee),
        Reply::Initiative(reply) => {
            initiative::take(scenario, state, reply);
            Ok(())
        }
        Reply::Settle {
            unit,
            action: action @ (Action::Fire(target) | Action::Assault(target)),
        } => {
            let effect = handover::settle(scenario, state, unit, action, referee)?;
            take(scenario, state, Report::Fired { unit, target, effect }, referee)
        }
        _ => {
            state.reports.clear();
            turns::end_go(scenario, state, side);
            Ok(())
        }
    }
}

pub(super) fn hear(
    scenario: &Scenario,
    state: &mut State,
    report: Report,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, scenario.roster.side(report.unit()));
    let report = match report {
        // With no way there that Foeman knows of, it can only take the player's word.
        Report::Moved { unit, to }
            if scenario.follows_journeys() && !view.route(unit, to).is_empty() =>
        {
            return journey::travel(scenario, state, unit, to, referee);
        }
        Report::Fired { unit, target, effect } => {
            Report::Fired { unit, target, effect: state.upshot(scenario, target, effect) }
        }
        _ => report,
    };
    referee.tell(Event::Reported(report));
    take(scenario, state, report, referee)
}

/// Each team may report one attack, and one move or as many as it has passed tests for. Whatever
/// else the player's rules allow is a correction. Under the initiative there is no such limit.
fn on_offer(view: SideView, state: &State) -> Vec<Reply> {
    let (staff, is_free) = (&state.staff, view.scenario.is_by_initiative());
    let made = if is_free { &[] } else { &state.reports[..] };
    let (mut replies, mut unlikely) = (vec![Reply::EndTurn], Vec::new());
    replies.extend(initiative::cede_on_offer(state));
    replies.extend(commands::replies(staff, view));
    let reports = |&(id, unit): &(UnitId, &Unit)| {
        unit.at.is_in_play() && staff.is_acting(view.scenario, id) && !view.scenario.is_mapless()
    };
    for (unit, standing) in view.units().filter(reports) {
        let mut made = made.iter().filter(|report| report.unit() == unit);
        let has_moved = made.clone().any(|report| matches!(report, Report::Moved { .. }));
        if staff.may_report_move(view, unit).unwrap_or(!has_moved) {
            let moved = |to| Reply::Report(Report::Moved { unit, to });
            let likely = view.likely_moves(unit);
            unlikely.extend(other_places(view, unit, &likely).into_iter().map(moved));
            replies.extend(likely.into_iter().map(moved));
        }
        let Some(here) = standing.place() else { continue };
        if !made.any(|report| matches!(report, Report::Fired { .. })) {
            for (target, _) in view.nearest_contacts(here) {
                let fired = |&effect| Reply::Report(Report::Fired { unit, target, effect });
                replies.extend(view.team(target).effects().iter().map(fired));
                let attacks = handover::attacks(view, unit, target);
                replies.extend(attacks.map(|action| Reply::Settle { unit, action }));
            }
        }
        replies.extend(standing.is_shaken().then_some(Reply::Report(Report::Rallied(unit))));
        replies.extend(hidden::replies(view.scenario, state, unit));
        replies.extend(initiative::setbacks_on_offer(view, unit).filter(|_| is_free));
    }
    replies.extend(unlikely);
    replies
}

impl SideView<'_> {
    /// On the table: the places that a team is likely to have moved to, nearest first. They are next
    /// door, or for a vehicle next door but one. Where its way matters, it may have gone anywhere.
    pub fn likely_moves(self, unit: UnitId) -> Vec<PlaceId> {
        let Some(here) = self.place(unit) else { return self.home_places(unit).collect() };
        if self.scenario.follows_journeys() {
            return self.destinations(unit);
        }
        let ways = |from| self.lie.ways(from, self.team(unit).mobility());
        let mut places: Vec<PlaceId> = ways(here).collect();
        if self.team(unit).role == Role::Vehicle {
            places.extend(ways(here).flat_map(ways).filter(|&place| place != here));
        }
        places.sort_by_key(|&place| (self.lie.ground.distance(here, place), place));
        places.dedup();
        places
    }
}

/// The player's own rules may take a team further than Foeman expects, or where it knows of no way.
fn other_places(view: SideView, unit: UnitId, likely: &[PlaceId]) -> Vec<PlaceId> {
    let (ground, here) = (view.lie.ground, view.place(unit));
    let from = here.or(likely.first().copied());
    let mut places: Vec<_> =
        ground.places().filter(|it| Some(*it) != here && !likely.contains(it)).collect();
    places.sort_by_key(|&place| from.map(|from| ground.distance(from, place)));
    places.truncate(journey::MOST_DESTINATIONS);
    places
}

fn take(
    scenario: &Scenario,
    state: &mut State,
    report: Report,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    state.reports.push(report);
    let side = scenario.roster.side(report.unit());
    state.staff.note(state.field.view(scenario, side), report.unit(), report.action());
    state.note_action(report.unit(), report.action());
    let field = &mut state.field;
    match report {
        // The table is right: a team that moved was not pinned, nor one that fired suppressed.
        Report::Moved { unit, to } => {
            field.units[unit].go(Whereabouts::At(to));
            field.units[unit].nerve = Nerve::Steady;
            incident::after_move(scenario, state, unit, false);
        }
        Report::Fired { unit, target, effect } => {
            field.units[unit].nerve = field.units[unit].nerve.min(Nerve::Pinned);
            // On bare sectors sight is a guess, and a shot from a team that has not moved settles it.
            let moved =
                |it: &Report| matches!(*it, Report::Moved { unit: mover, .. } if mover == unit);
            if let (Some(from), Some(to)) = (field.units[unit].place(), field.units[target].place())
                && scenario.ground.is_bare()
                && !state.reports.iter().any(moved)
                && !field.lie(scenario).sees(from, to)
            {
                let lesson = Lesson::Sight { from, to, clear: true };
                field.learn(lesson);
                referee.tell(Event::Learned(lesson));
            }
            if effect == Effect::None {
                initiative::suffer(scenario, state, unit, Setback::FireFailed);
            }
            return suffer_fire(scenario, state, unit, target, effect, referee);
        }
        Report::Rallied(unit) => field.units[unit].nerve = Nerve::Steady,
    }
    state.take_stock(scenario, referee);
    Ok(())
}

/// Applies the result of fire, which gives the firer away and may draw its target after it.
pub(super) fn suffer_fire(
    scenario: &Scenario,
    state: &mut State,
    by: UnitId,
    target: UnitId,
    effect: Effect,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    state.field.give_away(scenario, by);
    state.field.harm(scenario, target, effect);
    state.take_stock(scenario, referee);
    match state.command(scenario, scenario.roster.side(target)) {
        (view, Some(mind)) => mind.fired_on(view, target, by, referee),
        (_, None) => Ok(()),
    }
}

/// Asks what came of an attack that is not on the sheet: a result, the quick rules, or some other reply.
pub(super) fn ask_result(
    scenario: &Scenario,
    question: Question,
    by: UnitId,
    action: Action,
    others: &[Reply],
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Reply> {
    let results = |unit| {
        scenario.roster[unit].effects().iter().map(move |&effect| Reply::Result { unit, effect })
    };
    let replies =
        action.target().into_iter().flat_map(results).chain([Reply::Settle { unit: by, action }]);
    referee.ask(question, replies.chain(others.iter().copied()).collect())
}
