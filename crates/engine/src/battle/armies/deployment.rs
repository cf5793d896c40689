//! S14 to S16: brings two armies from their strips to places on the table.
//!
//! The player deploys first and blind, and the enemy's choices look only at its own strips. So it
//! makes no difference which of them is the defender.

use super::{Event, Question, Reply};
use crate::battle::{self, Doctrine, Intel, Phase, Scenario, State, Whereabouts, hidden};
use crate::forces::{Side, UnitId};
use crate::play::RefereeOf;
use crate::setup::{Posting, STRIPS, Strip, Strips};
use crate::umpire::{Ruling, Umpire};

/// Puts the player's army where the dice sent it, with its general and camp where they might go.
pub fn muster(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    put_out(scenario, state, Side::Player, referee)?;
    state.phase = Phase::Strips;
    Ok(())
}

/// Takes one of the player's choices: a body's place in its strip, the general's strip, the camp.
pub fn deploy_player(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let reply = match state.player_mind {
        Some(_) => battle::Reply::Ready,
        None => referee.ask(Question::Strips.into(), on_offer(scenario, state))?,
    };
    match reply {
        battle::Reply::SetUp { unit, place } => {
            state.field.units[unit].go(Whereabouts::At(place));
            referee.tell(battle::Event::Deployed { unit, place });
        }
        battle::Reply::Armies(Reply::Pitch(place)) => {
            state.field.camp = Some(place);
            referee.tell(Event::Camp(place).into());
        }
        _ => state.phase = Phase::Deployment,
    }
    Ok(())
}

fn on_offer(scenario: &Scenario, state: &State) -> Vec<battle::Reply> {
    let (ground, field) = (&scenario.ground, &state.field);
    let within = |strips: &[Strip]| {
        let mut places: Vec<_> =
            strips.iter().flat_map(|&it| ground.strip_places(Side::Player, it)).collect();
        places.dedup();
        places.into_iter()
    };
    let is_free = scenario.armies.as_ref().is_some_and(|armies| !armies.random_generals);
    let mut replies = vec![battle::Reply::Ready];
    for (unit, team) in scenario.roster.teams(Side::Player) {
        let Some((here, body)) = field.units[unit].place().zip(team.body) else { continue };
        let places = match body.posting {
            Posting::In(strip) => within(&[strip]),
            _ if is_free => within(&STRIPS),
            _ => within(&[ground.strip(Side::Player, here)]),
        };
        replies.extend(
            places.filter(|&it| it != here).map(|place| battle::Reply::SetUp { unit, place }),
        );
    }
    let sites = within(&STRIPS).filter(|&site| field.camp.is_some_and(|camp| camp != site));
    replies.extend(sites.map(|site| battle::Reply::Armies(Reply::Pitch(site))));
    replies
}

pub fn deploy_enemy(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let force: Vec<UnitId> = scenario.roster.of(Side::Enemy).collect();
    hidden::conceal(scenario, state, &force);
    referee.tell(battle::Event::Mustered(force));
    put_out(scenario, state, Side::Enemy, referee)?;
    for unit in scenario.roster.all() {
        state.field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
    }
    for side in [Side::Enemy, Side::Player] {
        if let (view, Some(mind)) = state.command(scenario, side) {
            mind.deployed_in_strips(view, referee)?;
        }
    }
    state.field.look(scenario, Side::Player, false);
    state.phase = Phase::SetUp;
    hidden::lay(scenario, state, referee)
}

/// S14 and S15: a side's bodies, then its general, and then its camp.
fn put_out(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let best_place = |strip| scenario.ground.strip_places(side, strip).first().copied();
    let is_secret = side == Side::Enemy && scenario.fog;
    let mut points = [0; 4];
    for (unit, team) in scenario.roster.teams(side) {
        if state.field.units[unit].at == Whereabouts::Concealed {
            continue;
        }
        let strip = match team.body.map(|body| body.posting) {
            Some(Posting::In(strip)) => Some(strip),
            Some(Posting::SetAside) => Some(generals_strip(scenario, unit, points, referee)?),
            _ => None,
        };
        let place = strip.and_then(best_place);
        state.field.units[unit].go(place.map_or(Whereabouts::OffTable, Whereabouts::At));
        if let Some((strip, place)) = strip.zip(place) {
            points[strip as usize] += u32::from(team.figures);
            referee.record(!is_secret, battle::Event::Deployed { unit, place });
        }
    }
    if side == scenario.defender() {
        // In fog, a camp with the strongest strip would show where that is, and the general too.
        let by_dice = if is_secret { referee.secret().pick(&STRIPS)? } else { None };
        state.field.camp = best_place(by_dice.unwrap_or(Strips::strongest(points)));
        if let Some(strip) = by_dice {
            referee.confide(Event::CampStrip(strip).into());
        }
        state.field.camp.into_iter().for_each(|camp| referee.tell(Event::Camp(camp).into()));
    }
    Ok(())
}

/// S14
fn generals_strip(
    scenario: &Scenario,
    unit: UnitId,
    points: [u32; 4],
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Strip> {
    if scenario.armies.as_ref().is_none_or(|armies| !armies.random_generals) {
        return Ok(Strips::strongest(points));
    }
    let is_open = !scenario.keeps_secrets(scenario.roster.side(unit));
    let strip = match is_open {
        true => referee.open(Question::General(unit).into()).pick(&STRIPS)?,
        false => referee.secret().pick(&STRIPS)?,
    };
    let strip = strip.unwrap_or(Strip::Left);
    referee.record(is_open, Event::General { unit, strip }.into());
    Ok(strip)
}
