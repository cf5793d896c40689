//! Plays what the hidden enemy brings about. A card is two steps: the secret draw settles a scene and
//! sets it out, and the next shows it and takes its results. So a correction in between cannot
//! change the card.

use super::{Driver, Incident, World, incident};
use crate::field::{Action, Posture};
use crate::hidden;
use crate::hidden::{Attack, Due, Reply, Scene, Search};
use crate::sequence::initiative::Setback;
use foeman_base::umpire::Ruling;
use foeman_model::forces::Side;
use foeman_model::options::hidden::Kind;
use foeman_model::scenario::Scenario;

/// I9: has one of the player's teams scout or watch a point, as its action.
pub fn search(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    reply: Reply,
) -> Ruling<()> {
    let unit = reply.unit();
    let Some(team) = world.field.view(scenario, Side::Player).fighter(unit) else { return Ok(()) };
    if !world.note_action(scenario, unit, Action::Spot) {
        world.hiding.searchers.push(unit);
        world.field.change(scenario, unit, |it| it.posture = Posture::Watching);
    }
    match hidden::search(scenario, &mut world.hiding, &team, reply, driver.referee())? {
        Search::Cleared => {}
        Search::Failed => world.note_setback(scenario, unit, Setback::SpotFailed),
        Search::Finds(due) => world.incidents.push(Incident::Hidden(due)),
    }
    Ok(())
}

pub(super) fn settle(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    due: Due,
) -> Ruling<()> {
    let (World { field, hiding, incidents, .. }, referee) = (&mut *world, driver.referee());
    let scene = match due {
        Due::EndOfMove => {
            let cards = hidden::end_of_move(scenario, field, hiding, referee)?;
            incidents.splice(..0, cards.into_iter().map(Incident::Hidden));
            None
        }
        Due::Patrols => return hidden::patrol(scenario, hiding, referee),
        Due::Scene => return play(scenario, world, driver),
        Due::Lair { unit, point, found } => {
            hidden::rouse(scenario, field, hiding, unit, point, found)
        }
        Due::Alarm => hidden::alarm(scenario, field, hiding),
        Due::Card { unit, point, forewarned } => {
            let halt = field.units[unit].place().filter(|_| point.is_some() && !forewarned);
            let scene =
                hidden::draw(scenario, field, hiding, unit, point, halt.is_some(), referee)?;
            scene.map(|it| Scene { forewarned, halt, ..it })
        }
    };
    let Some(scene) = scene else { return Ok(()) };
    incidents.extend(scene.set(scenario, field, hiding, referee).into_iter().map(Incident::Hidden));
    match (scene.kind(scenario), world.sequence.initiative_mut()) {
        (Some(Kind::Obstacle), _) => world.note_setback(scenario, scene.unit, Setback::Baulked),
        // Those who are caught unawares are not ready to react.
        (Some(Kind::Sighting), Some(initiative)) => {
            scene.teams.iter().for_each(|&team| initiative.tallies[team].is_spent = true)
        }
        _ => {}
    }
    driver.take_stock(world);
    world.hiding.scene = Some(scene);
    world.incidents.insert(0, Incident::Hidden(Due::Scene));
    Ok(())
}

/// Settles the attacks in the scene that has been set out, and shows it.
fn play(scenario: &Scenario, world: &mut World, driver: &mut impl Driver) -> Ruling<()> {
    let Some(scene) = world.hiding.scene.clone() else { return Ok(()) };
    let (unit, mut has_seen) = (scene.unit, false);
    match scene.attack {
        None => {}
        Some(Attack::Unseen(menace)) => {
            incident::beset(scenario, world, driver, menace, unit)?;
            has_seen = true;
        }
        Some(attack) => {
            for &by in &scene.teams {
                let from = world.field.units[by].place();
                if from
                    .is_some_and(|from| attack.is_possible(scenario, &world.field, by, from, unit))
                {
                    world.field.give_away(scenario, unit);
                    has_seen = driver.ambush(world, by, attack, unit)?;
                }
            }
        }
    }
    driver.show_scene(&scene, has_seen)?;
    if scene.attack.is_some() && !scene.forewarned {
        world.note_setback(scenario, unit, Setback::Surprised);
    }
    if let Some(initiative) = world.sequence.initiative_mut() {
        initiative.is_shown = initiative.is_in_doubt();
    }
    world.hiding.scene = None;
    Ok(())
}
