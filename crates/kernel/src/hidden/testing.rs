//! I8 to I11: the tests that a move takes as it passes ambush points, and the one at its end.

use super::{Approach, Due, Event, Hiding, Method, PointId, Question, Referee, lairs};
use crate::field::Field;
use foeman_base::dice::D6;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::{Cover, PlaceId};
use foeman_model::options::initiative::Stir;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// I10: a foot, in centimetres.
const NEAR_HOME: u16 = 30;

/// One team's move, past points that are each tested once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub unit: UnitId,
    tested: SmallVec<[PointId; 16]>,
}

impl Passage {
    pub fn of(unit: UnitId) -> Passage {
        Passage { unit, tested: SmallVec::new() }
    }

    /// I8: tests the points in a place that the team is about to enter. If anything comes of that,
    /// it stops short. Whoever is really there attacks, with no test.
    pub fn approach(
        &mut self,
        scenario: &Scenario,
        field: &Field,
        hiding: &mut Hiding,
        place: PlaceId,
        referee: &mut impl Referee,
    ) -> Ruling<Option<Due>> {
        if !self.is_watched(scenario) {
            return Ok(None);
        }
        if let Some(ambush) = self.ambush(scenario, hiding, |at| at == place) {
            return Ok(Some(ambush));
        }
        let mut points = lairs::live_points(
            scenario,
            field,
            hiding,
            field.units[self.unit].place().unwrap_or(place),
        );
        points.retain(|&point| scenario.hidden[point].place == place);
        self.test(scenario, hiding, points, Approach::Entering, referee)
    }

    /// I8 and I9: clears the place that the team has come to and, if that is in the open and nothing
    /// else has `interrupted` it, tests the points that overlook it. Whoever is really next door
    /// attacks, with no test.
    pub fn look_about(
        &mut self,
        scenario: &Scenario,
        field: &mut Field,
        hiding: &mut Hiding,
        interrupted: bool,
        referee: &mut impl Referee,
    ) -> Ruling<Option<Due>> {
        let Some(here) = field.units[self.unit].place().filter(|_| self.is_watched(scenario))
        else {
            return Ok(None);
        };
        lairs::keep_up(scenario, field, hiding, true)
            .into_iter()
            .for_each(|it| referee.tell(it.into()));
        // A team that lies beside friends who are already seen has no more reason to wait.
        let held = field.view(scenario, Side::Player).held_places();
        let is_open = field.map(scenario).cover(here) != Cover::Full;
        let is_close = |at| scenario.ground.adjoins(here, at) && (is_open || held.contains(at));
        let ambush = self.ambush(scenario, hiding, is_close);
        if ambush.is_some() || !is_open || interrupted {
            return Ok(ambush);
        }
        let mut points = lairs::live_points(scenario, field, hiding, here);
        points.retain(|&point| overlooks(scenario, field, point, here));
        self.test(scenario, hiding, points, Approach::Passing, referee)
    }

    /// I13 and I14: the attack of a team that is really in some place, if there is one.
    fn ambush(
        &self,
        scenario: &Scenario,
        hiding: &Hiding,
        is_close: impl Fn(PlaceId) -> bool,
    ) -> Option<Due> {
        let is_manned =
            |&it: &PointId| hiding[it].team.is_some() && is_close(scenario.hidden[it].place);
        let point = scenario.hidden.all_points().find(is_manned)?;
        Some(Due::Lair { unit: self.unit, point, found: false })
    }

    fn is_watched(&self, scenario: &Scenario) -> bool {
        scenario.hidden.is_on()
            && scenario.roster.side(self.unit) == Side::Player
            && !scenario.roster[self.unit].is_medic()
    }

    /// Tests each of some points that this move has not, until something comes of one.
    fn test(
        &mut self,
        scenario: &Scenario,
        hiding: &mut Hiding,
        mut points: Vec<PointId>,
        approach: Approach,
        referee: &mut impl Referee,
    ) -> Ruling<Option<Due>> {
        let unit = self.unit;
        points.retain(|point| !self.tested.contains(point));
        for point in points {
            self.tested.push(point);
            match (throw(scenario, unit, point, approach, referee)?, hiding[point].team) {
                (false, _) => {}
                (true, Some(_)) => return Ok(Some(Due::Lair { unit, point, found: false })),
                (true, None) if scenario.hidden.method == Method::Blinds => {
                    lairs::clear(hiding, point, referee)
                }
                (true, None) => {
                    return Ok(Some(Due::Card { unit, point: Some(point), forewarned: false }));
                }
            }
        }
        Ok(None)
    }
}

/// I8: the die for one point.
pub(super) fn throw(
    scenario: &Scenario,
    unit: UnitId,
    point: PointId,
    approach: Approach,
    referee: &mut impl Referee,
) -> Ruling<bool> {
    let test = scenario.initiative.tables.ambush();
    let stirs = referee.open(Question::Test { unit, point }.into()).passes(test)?;
    referee.tell(Event::Tested { unit, point, approach, stirs }.into());
    Ok(stirs)
}

/// I8: whether a place is within sight and the shooting distance of a point.
pub(super) fn overlooks(
    scenario: &Scenario,
    field: &Field,
    point: PointId,
    place: PlaceId,
) -> bool {
    let (point, ground) = (&scenario.hidden[point], &scenario.ground);
    let is_near = point.at.distance(ground[place].centre) <= scenario.hidden.reach.into();
    field.map(scenario).sees(point.place, place) && (is_near || ground.adjoins(point.place, place))
}

/// I10 and I11: the test at the end of the player's move. It gives the cards that it brings.
pub fn end_of_move(
    scenario: &Scenario,
    field: &Field,
    hiding: &mut Hiding,
    referee: &mut impl Referee,
) -> Ruling<Vec<Due>> {
    let acted = hiding.acted.clone();
    hiding.acted.0.fill(false);
    hiding.searchers.clear();
    let stir = |(unit, place): (UnitId, PlaceId)| match scenario.ground[place].centre.y {
        _ if acted.0.get(unit.index()) == Some(&true) => (unit, Stir::Acted),
        ..=NEAR_HOME => (unit, Stir::Home),
        _ => (unit, Stir::Idle),
    };
    let on_the_table = field.view(scenario, Side::Player).fighters();
    let (units, stirs): (Vec<_>, Vec<_>) = on_the_table.map(|it| stir((it.unit, it.place))).unzip();
    let test = scenario.initiative.tables.end_of_move();
    if !referee.open(Question::EndOfMove.into()).passes(test)? || units.is_empty() {
        referee.tell(Event::EndOfMove(Vec::new()).into());
        return Ok(Vec::new());
    }
    referee.tell(Event::Stirs.into());
    let affected = Stir::affected(&stirs, |index, again| {
        let (unit, stir) = (units[index], stirs[index]);
        let face = referee.open(Question::Stir { unit, stir, again }.into()).face(D6)?;
        referee.tell(Event::Threw { unit, stir, face }.into());
        Ok(face)
    })?;
    let affected: Vec<UnitId> = affected.into_iter().map(|index| units[index]).collect();
    let cards =
        affected.iter().map(|&unit| Due::Card { unit, point: None, forewarned: false }).collect();
    referee.tell(Event::EndOfMove(affected).into());
    Ok(cards)
}
