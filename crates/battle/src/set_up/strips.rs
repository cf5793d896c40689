//! S14 to S16: brings two armies from their strips to places on the table.
//!
//! The player deploys first and blind, and the enemy's choices look only at its own strips. So it
//! makes no difference which of them is the defender.

use crate::dialogue::{Event, Referee, Reply, armies};
use crate::mind::Minds;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::course::{Phase, World};
use foeman_kernel::field::{Intel, SideView, Whereabouts};
use foeman_kernel::hidden;
use foeman_model::forces::{Posting, STRIPS, Side, Strip, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use foeman_model::setup::Strips;

/// Puts the player's army where the dice sent it, with its general and camp where they might go.
pub fn muster(scenario: &Scenario, world: &mut World, referee: &mut impl Referee) -> Ruling<()> {
    put_out(scenario, world, Side::Player, referee)?;
    world.phase = Phase::Strips;
    Ok(())
}

/// Takes one of the player's choices: a body's place in its strip, the general's strip, the camp.
pub fn deploy_player(
    scenario: &Scenario,
    world: &mut World,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let reply = match scenario.player {
        Some(_) => Reply::Ready,
        None => referee.ask(armies::Question::Strips.into(), on_offer(scenario, world))?,
    };
    match reply {
        Reply::SetUp { unit, place } => {
            world.field.units[unit].go(Whereabouts::At(place));
            referee.tell(Event::Deployed { unit, place });
        }
        Reply::Armies(armies::Reply::Pitch(place)) => {
            world.field.camp = Some(place);
            referee.tell(armies::Event::Camp(place).into());
        }
        _ => world.phase = Phase::Deployment,
    }
    Ok(())
}

fn on_offer(scenario: &Scenario, world: &World) -> Vec<Reply> {
    let (ground, field) = (&scenario.ground, &world.field);
    let within = |strips: &[Strip]| {
        let mut places: Vec<_> =
            strips.iter().flat_map(|&it| ground.strip_places(Side::Player, it)).collect();
        places.dedup();
        places.into_iter()
    };
    let is_free = !scenario.has_random_generals();
    let mut replies = vec![Reply::Ready];
    for (unit, team) in scenario.roster.teams(Side::Player) {
        let Some((here, body)) = field.units[unit].place().zip(team.body) else { continue };
        let places = match body.posting {
            Posting::In(strip) => within(&[strip]),
            _ if is_free => within(&STRIPS),
            _ => within(&[ground.strip(Side::Player, here)]),
        };
        replies.extend(places.filter(|&it| it != here).map(|place| Reply::SetUp { unit, place }));
    }
    let sites = within(&STRIPS).filter(|&site| field.camp.is_some_and(|camp| camp != site));
    replies.extend(sites.map(|site| Reply::Armies(armies::Reply::Pitch(site))));
    replies
}

pub fn deploy_enemy(
    scenario: &Scenario,
    world: &mut World,
    minds: &mut Minds,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let force: Vec<UnitId> = scenario.roster.of(Side::Enemy).collect();
    hidden::conceal(scenario, &mut world.field, &force);
    referee.tell(Event::Mustered(force));
    put_out(scenario, world, Side::Enemy, referee)?;
    for unit in scenario.roster.all() {
        world.field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
    }
    for side in [Side::Enemy, Side::Player] {
        if let Some(mind) = &mut minds[side] {
            mind.deployed_in_strips(world.view(scenario, side), referee)?;
        }
    }
    world.field.look(scenario, Side::Player, false);
    world.phase = Phase::SetUp;
    hidden::lay(scenario, &world.field, &mut world.hiding, referee)
}

/// S14 and S15: a side's bodies, then its general, and then its camp.
fn put_out(
    scenario: &Scenario,
    world: &mut World,
    side: Side,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let best_place = |strip| scenario.ground.strip_places(side, strip).first().copied();
    let is_secret = side == Side::Enemy && scenario.fog;
    let mut points = [0; 4];
    for (unit, team) in scenario.roster.teams(side) {
        if world.field.units[unit].at == Whereabouts::Concealed {
            continue;
        }
        let strip = match team.body.map(|body| body.posting) {
            Some(Posting::In(strip)) => Some(strip),
            Some(Posting::SetAside) => Some(generals_strip(scenario, unit, points, referee)?),
            _ => None,
        };
        let place = strip.and_then(|strip| stand_in(world.field.view(scenario, side), unit, strip));
        world.field.units[unit].go(place.map_or(Whereabouts::OffTable, Whereabouts::At));
        if let Some((strip, place)) = strip.zip(place) {
            points[strip as usize] += u32::from(team.figures);
            referee.record(!is_secret, Event::Deployed { unit, place });
        }
    }
    if side == scenario.defender() {
        // In fog, a camp with the strongest strip would show where that is, and the general too.
        let by_dice = if is_secret { referee.secret().pick(&STRIPS)? } else { None };
        world.field.camp = best_place(by_dice.unwrap_or(Strips::strongest(points)));
        if let Some(strip) = by_dice {
            referee.confide(armies::Event::CampStrip(strip).into());
        }
        world
            .field
            .camp
            .into_iter()
            .for_each(|camp| referee.tell(armies::Event::Camp(camp).into()));
    }
    Ok(())
}

/// The best place in a strip for a body. Where only so many may stand in a place it is the emptiest,
/// so that a full strip has its bodies one behind another, and none in the next strip.
fn stand_in(view: SideView, unit: UnitId, strip: Strip) -> Option<PlaceId> {
    let (ground, mobility) = (view.map.ground, view.team(unit).mobility());
    let crowd = |place| view.units().filter(|it| it.1.place() == Some(place)).count();
    let drawbacks = |&place: &PlaceId| {
        let is_barred = !ground[place].admits(mobility);
        view.rules().stacking.then(|| (is_barred, ground[place].terrain.is_hazard(), crowd(place)))
    };
    ground.strip_places(view.side, strip).into_iter().min_by_key(drawbacks)
}

/// S14: a general starts with the strongest strip, unless the dice are to place him.
fn generals_strip(
    scenario: &Scenario,
    unit: UnitId,
    points: [u32; 4],
    referee: &mut impl Referee,
) -> Ruling<Strip> {
    if !scenario.has_random_generals() {
        return Ok(Strips::strongest(points));
    }
    let is_open = !scenario.keeps_secrets(scenario.roster.side(unit));
    let strip =
        referee.labelled(is_open, |_, _| armies::Question::General(unit).into()).pick(&STRIPS)?;
    let strip = strip.unwrap_or(Strip::Left);
    referee.record(is_open, armies::Event::General { unit, strip }.into());
    Ok(strip)
}
