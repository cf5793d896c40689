//! The first steps of a battle, which bring both sides to the table.

mod starts;
mod strips;

use crate::dialogue::{Event, Question, Referee, Reply};
use crate::mind::Minds;
use foeman_base::keyword::Keyword;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_doctrines::greedy;
use foeman_kernel::course::{Phase, World};
use foeman_kernel::field::{Intel, Unit, Whereabouts};
use foeman_kernel::{hidden, mission};
use foeman_model::forces::{Side, UnitId};
use foeman_model::scenario::{ForceKind, Muster, Scenario};
use foeman_model::setup::Quarter;

pub use starts::line_up;

/// Plays one step of the set-up, and says whether that is still going on.
pub(crate) fn step(
    scenario: &Scenario,
    world: &mut World,
    minds: &mut Minds,
    referee: &mut impl Referee,
) -> Ruling<bool> {
    if world.phase == Phase::Muster && scenario.thrown.is_some() {
        Quarter::ALL.iter().for_each(|&quarter| referee.tell(Event::Thrown(quarter)));
    }
    match (world.phase, scenario.force_kind()) {
        (Phase::Muster, ForceKind::Teams) => muster(scenario, world, referee)?,
        (Phase::Muster, ForceKind::Armies) => strips::muster(scenario, world, referee)?,
        (Phase::Strips, _) => strips::deploy_player(scenario, world, referee)?,
        (Phase::Deployment, ForceKind::Teams) => deploy(scenario, world, minds, referee)?,
        (Phase::Deployment, ForceKind::Armies) => {
            strips::deploy_enemy(scenario, world, minds, referee)?
        }
        (Phase::SetUp, _) => adjust(scenario, world, referee)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// E1: draws the enemy's force. The dice are open, since the player must fetch the miniatures.
fn muster(scenario: &Scenario, world: &mut World, referee: &mut impl Referee) -> Ruling<()> {
    let Muster { certain: mut force, mut pool, draws, .. } = scenario.muster.clone();
    for draw in 0..draws {
        let Some(drawn) = referee.open(Question::Draw(draw)).pick(&pool)? else { break };
        referee.tell(Event::Drawn(drawn));
        pool.retain(|&team| team != drawn);
        force.push(drawn);
    }
    force.sort();
    let ours = scenario.roster.fighting(Side::Player).map(UnitId::new);
    for unit in ours.chain(force.iter().copied()) {
        let start = scenario.roster[unit].start;
        world.field.units[unit].at = start.map_or(Whereabouts::OffTable, Whereabouts::At);
        world.field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
        mission::await_arrival(scenario, &mut world.field, unit);
        if let Some(medic) = scenario.roster.medic(unit) {
            world.field.units[medic].at = Whereabouts::Attached;
        }
    }
    hidden::conceal(scenario, &mut world.field, &force);
    if !scenario.is_mapless() {
        referee.tell(Event::Mustered(force));
    }
    world.phase = Phase::Deployment;
    Ok(())
}

fn deploy(
    scenario: &Scenario,
    world: &mut World,
    minds: &mut Minds,
    referee: &mut impl Referee,
) -> Ruling<()> {
    if scenario.is_mapless() {
        // With no map there is nothing to set up.
        let units = world.field.units.0.iter_mut().filter(|unit| unit.at.is_in_play());
        units.for_each(|unit| unit.go(Whereabouts::SOMEWHERE));
        world.field.look_both_ways(scenario);
        world.phase = Phase::Opening;
        return Ok(());
    }
    starts::deploy_stand_in(scenario, &mut world.field, minds, referee)?;
    let view = world.field.view(scenario, Side::Enemy);
    let mut placings = match &mut minds.enemy {
        Some(mind) => mind.deploy(view, referee)?,
        // The player will move them, but they must start somewhere.
        None => greedy::deploy(view),
    };
    let chosen = placings.len();
    placings.extend(view.teams().filter_map(|(id, unit)| Some((id, unit.place()?))));
    // Posts stand, unless a table other than the scenario's own has put two where only one can be.
    let movable = if scenario.rules().shared_places { chosen } else { placings.len() };
    scenario.keep_clear_of_starts(&mut placings[..movable]);
    // The doctrine's own order would tell which teams belong together.
    placings.sort();
    for (unit, place) in placings {
        world.field.units[unit].go(Whereabouts::At(place));
        referee.record(!scenario.fog, Event::Deployed { unit, place });
    }
    world.field.look(scenario, Side::Player, false);
    world.phase = Phase::SetUp;
    hidden::lay(scenario, &world.field, &mut world.hiding, referee)
}

/// E4: the player sets up in A1 to A3, having seen the enemy's deployment. An army is in its strips
/// already.
fn adjust(scenario: &Scenario, world: &mut World, referee: &mut impl Referee) -> Ruling<()> {
    if scenario.player.is_some() {
        world.phase = Phase::Opening;
        return Ok(());
    }
    let (mut replies, is_free) = (vec![Reply::Ready], scenario.force_kind() == ForceKind::Teams);
    for &side in Side::ALL.iter().filter(|&&side| is_free && !scenario.keeps_secrets(side)) {
        let view = world.field.view(scenario, side);
        let is_movable =
            |&(id, unit): &(_, &Unit)| unit.at.is_in_play() && !view.team(id).is_posted;
        for (unit, standing) in view.units().filter(is_movable) {
            let mut places = view.starting_places(unit);
            // A team that the scenario posts somewhere else can be put back there.
            places.extend(scenario.roster[unit].start.filter(|it| !places.contains(it)));
            let elsewhere = places.into_iter().filter(|&place| standing.place() != Some(place));
            replies.extend(elsewhere.map(|place| Reply::SetUp { unit, place }));
        }
    }
    if let Reply::SetUp { unit, place } = referee.ask(Question::SetUp, replies)? {
        world.field.units[unit].go(Whereabouts::At(place));
        world.field.look(scenario, Side::Player, false);
        referee.tell(Event::Deployed { unit, place });
    } else {
        world.phase = Phase::Opening;
    }
    Ok(())
}
