//! E2 to E5: positions, deployment and arrivals.

use super::charts::starting_places;
use super::plan::teams;
use super::route::route;
use super::{Event, Plan, Position, Question, Referee};
use foeman_base::keyword::Keyword;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::field::{Action, SideView, Whereabouts};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Column, Cover, PlaceId};
use smallvec::SmallVec;

/// E2: gives every team a position, by the scenario, by hand or by the dice. Where a side has several
/// commands, each keeps together: its first team settles it for the rest. That is ours.
pub(super) fn assign_positions(
    plan: &mut Plan,
    view: SideView,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let options = &view.scenario.envelopment;
    for (unit, _) in teams(view) {
        let mut chosen = options.positions.iter().find(|it| it.0 == unit).map(|it| it.1);
        chosen = chosen.or_else(|| position_of_command(plan, view, unit));
        if chosen.is_none() && options.by_hand {
            chosen = ask_position(view, unit, referee)?;
        }
        let position = match chosen {
            Some(position) => position,
            None => options.tables.position(&mut referee.secret())?,
        };
        referee.confide(Event::Assigned { unit, position }.into());
        let position = match position.column() {
            Some(column) => common_sense(view, unit, column, referee)?.into(),
            None => Position::Reserve,
        };
        (plan.teams[unit].first, plan.teams[unit].position) = (Some(position), position);
    }
    Ok(())
}

fn position_of_command(plan: &Plan, view: SideView, unit: UnitId) -> Option<Position> {
    let scenario = view.scenario;
    scenario.leaders.of(view.side).nth(1).filter(|_| !scenario.as_printed)?;
    scenario.teams_of(scenario.command_of(unit)).find_map(|team| plan.teams[team].first)
}

fn ask_position(
    view: SideView,
    unit: UnitId,
    referee: &mut impl Referee,
) -> Ruling<Option<Position>> {
    let positions = open_columns(view, unit).into_iter().map(Position::from);
    let offered = positions.chain([Position::Reserve]).map(Some).chain([None]);
    referee.choose(Question::Position(unit).into(), &offered.collect::<Vec<_>>())
}

/// E3: a team is never sent down a column that it cannot travel.
fn common_sense(
    view: SideView,
    unit: UnitId,
    from: Column,
    referee: &mut impl Referee,
) -> Ruling<Column> {
    let open = open_columns(view, unit);
    if open.contains(&from) {
        return Ok(from);
    }
    let Some(to) = referee.secret().pick(&open)? else { return Ok(from) };
    referee.confide(Event::Diverted { unit, from, to }.into());
    Ok(to)
}

fn open_columns(view: SideView, unit: UnitId) -> SmallVec<[Column; 3]> {
    let is_open = |&column: &Column| !starting_places(view, unit, route(column)[0]).is_empty();
    Column::ALL.iter().copied().filter(is_open).collect()
}

/// E4: one throw for each position that has teams. Within a sector they take the cover first, as
/// far as it has room.
pub(super) fn deploy(
    plan: &Plan,
    view: SideView,
    referee: &mut impl Referee,
) -> Ruling<Vec<(UnitId, PlaceId)>> {
    let mut placings: Vec<(UnitId, PlaceId)> = Vec::new();
    for &position in Position::ALL {
        let members = teams(view).filter(|&(id, unit)| {
            unit.at == Whereabouts::OffTable && plan.teams[id].position == position
        });
        if members.clone().next().is_none() {
            continue;
        }
        let sector =
            view.scenario.envelopment.tables.deployment(position, &mut referee.secret())?;
        referee.confide(Event::Deploys { position, sector }.into());
        let Some(sector) = sector else { continue };
        for (unit, _) in members {
            // Where the sector has no place for the team, it starts at the head of its column.
            let head = || starting_places(view, unit, route(sector.column())[0]);
            let mut places = starting_places(view, unit, sector);
            if places.is_empty() {
                places = head();
            }
            // Ours: a thrown table may have brought the objective next to any sector.
            if view.scenario.thrown.is_some() && !view.scenario.as_printed {
                let is_fair = |place: &PlaceId| !view.is_a_head_start(*place);
                let near = [&*places, &*head()]
                    .map(|it| it.iter().copied().filter(is_fair).collect::<Vec<_>>());
                let near = near.into_iter().find(|it| !it.is_empty());
                *places.to_mut() = near.unwrap_or_else(|| view.fair_starts(view.home_places(unit)));
            }
            let best = places.iter().copied().min_by_key(|&place| {
                let there = placings.iter().filter(|&&(_, taken)| taken == place).count();
                let times_filled = there / usize::from(view.map.ground[place].frontage.max(1));
                (times_filled, view.map.cover(place) != Cover::Full, there)
            });
            placings.extend(best.map(|place| (unit, place)));
        }
    }
    Ok(placings)
}

/// E5: one throw for each position with teams still to come.
pub(super) fn arrivals(plan: &mut Plan, view: SideView, referee: &mut impl Referee) -> Ruling<()> {
    if view.teams().all(|(_, unit)| unit.at != Whereabouts::OffTable) {
        return Ok(());
    }
    for &position in Position::ALL {
        let off_table = teams(view).filter(|&(id, unit)| {
            unit.at == Whereabouts::OffTable && !view.team(id).lurks() && !view.is_arriving(id)
        });
        let waits = |&id: &UnitId| plan.teams[id].position == position && !plan.teams[id].entering;
        let waiting: SmallVec<[UnitId; 16]> = off_table.map(|(id, _)| id).filter(waits).collect();
        if waiting.is_empty() {
            continue;
        }
        let column = view.scenario.envelopment.tables.arrival(position, &mut referee.secret())?;
        referee.confide(Event::Arrives { position, column }.into());
        let Some(column) = column else { continue };
        for unit in waiting {
            plan.teams[unit].position = common_sense(view, unit, column, referee)?.into();
            plan.teams[unit].entering = true;
        }
    }
    Ok(())
}

/// E5: a team enters at the head of its column, in the place nearest the table's edge.
pub(super) fn entry(view: SideView, unit: UnitId, column: Column, legal: &[Action]) -> Action {
    let (ground, head) = (view.map.ground, route(column)[0]);
    let through = starting_places(view, unit, head);
    let middle = ground.drawing().size.y / 2;
    let places = legal.iter().filter_map(|action| action.destination());
    let best = places.min_by_key(|&place| {
        let columns_off = (view.sector(place).column() as u8).abs_diff(column as u8);
        let outward = ground[place].centre.y.abs_diff(middle);
        (columns_off, !through.contains(&place), std::cmp::Reverse(outward))
    });
    best.map_or(Action::Hold, Action::Enter)
}
