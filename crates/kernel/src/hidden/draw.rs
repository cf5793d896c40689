//! I12: draws a card that can be played, and settles who appears and where.
//!
//! A card that cannot be played, for want of teams or of anywhere to put them, stays in the pack.

use super::{
    Attack, CardId, Event, Flank, Hiding, Kind, PointId, Referee, Scene, Source, Status, lairs,
    testing,
};
use crate::field::Field;
use crate::hazards::Menace;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::{Role, Side, UnitId};
use foeman_model::ground::{Cover, PlaceId, PlaceSet, Point};
use foeman_model::scenario::Scenario;

/// How many ways on to the table the alarm's teams take in turn.
const ALARM_WAYS: usize = 3;

/// `point` is any that was tested, and a team that `is_moving` has drawn the card as it went.
pub fn draw(
    scenario: &Scenario,
    field: &Field,
    hiding: &mut Hiding,
    unit: UnitId,
    point: Option<PointId>,
    is_moving: bool,
    referee: &mut impl Referee,
) -> Ruling<Option<Scene>> {
    let Some(setting) = Setting::new(scenario, field, hiding, unit, point, is_moving) else {
        return Ok(None);
    };
    let whole: Vec<CardId> = (0..scenario.hidden.deck.len()).map(CardId::new).collect();
    let playable = |pack: &[CardId]| -> Vec<CardId> {
        pack.iter().copied().filter(|&card| setting.scene(card).is_some()).collect()
    };
    let (mut pack, mut cards) = (&hiding.pack, playable(&hiding.pack));
    if cards.is_empty() {
        (pack, cards) = (&whole, playable(&whole));
    }
    let Some(card) = referee.secret().pick(&cards)? else {
        referee.tell(Event::Fizzled(unit).into());
        return Ok(None);
    };
    referee.confide(Event::Drawn(card).into());
    let (scene, left) =
        (setting.scene(card), pack.iter().copied().filter(|&it| it != card).collect());
    hiding.pack = left;
    Ok(scene)
}

/// While the player is at the objective, the reserve comes on as for an arrival. It keeps out of the player's
/// fire if it can, and each wave takes another of the best few ways.
pub fn alarm(scenario: &Scenario, field: &Field, hiding: &Hiding) -> Option<Scene> {
    let mut teams = field.view(scenario, Side::Player).fighters();
    let unit = teams.find(|it| scenario.is_by_objective(it.place))?.unit;
    let setting = Setting::new(scenario, field, hiding, unit, None, false)?;
    let view = field.view(scenario, Side::Player);
    let is_swept = |&place: &PlaceId| {
        view.map.cover(place) != Cover::Full && view.fighters().any(|it| view.covers(&it, place))
    };
    let mut places = setting.edge_places(None);
    places.sort_by_key(is_swept);
    let ways_on = places.len().min(ALARM_WAYS);
    let waves_to_come = setting.reserve.len() / usize::from(scenario.hidden.alarm.max(1));
    places[..ways_on].rotate_left(waves_to_come % ways_on.max(1));
    let (place, teams, _) =
        setting.cast((scenario.hidden.alarm, None), places.into_iter(), None)?;
    Some(Scene { teams, ..Scene::at(Source::Alarm, unit, place) })
}

/// What a card has to work with.
struct Setting<'a> {
    scenario: &'a Scenario,
    field: &'a Field,
    hiding: &'a Hiding,
    unit: UnitId,
    here: PlaceId,
    /// The point that was tested, and then the other live ones, the nearest first.
    live: Vec<PointId>,
    is_tested: bool,
    is_moving: bool,
    reserve: Vec<UnitId>,
    manned: PlaceSet,
}

impl<'a> Setting<'a> {
    fn new(
        scenario: &'a Scenario,
        field: &'a Field,
        hiding: &'a Hiding,
        unit: UnitId,
        point: Option<PointId>,
        is_moving: bool,
    ) -> Option<Setting<'a>> {
        let (here, manned) = (field.units[unit].place()?, lairs::manned(scenario, field));
        let mut live = lairs::live_points(scenario, field, hiding, here);
        live.retain(|&it| !manned.contains(scenario.hidden[it].place));
        live.sort_by_key(|&it| Some(it) != point);
        let is_tested = point.is_some() && live.first().copied() == point;
        let reserve = lairs::reserve(scenario, field, hiding);
        Some(Setting {
            scenario,
            field,
            hiding,
            unit,
            here,
            live,
            is_tested,
            is_moving,
            reserve,
            manned,
        })
    }

    fn scene(&self, id: CardId) -> Option<Scene> {
        let (options, card) = (&self.scenario.hidden, &self.scenario.hidden[id]);
        let (wanted, is_on_foot) =
            ((card.count, card.role), self.scenario.roster[self.unit].role != Role::Vehicle);
        let points = if card.kind == Kind::FromBehind { &self.cleared() } else { &self.live };
        let at = |place| {
            let point = points.iter().copied().find(|&it| options[it].place == place);
            Scene {
                point: point.filter(|_| card.kind != Kind::Arrival),
                ..Scene::at(Source::Card(id), self.unit, place)
            }
        };
        let unseen = |menace, place| Scene { attack: Some(Attack::Unseen(menace)), ..at(place) };
        let changing = |points: Vec<PointId>| {
            let points: Vec<_> = points.into_iter().take(card.count.into()).collect();
            let first = *points.first()?;
            Some(Scene { point: Some(first), points, ..at(options[first].place) })
        };
        let with = |(place, teams, attack)| Scene { teams, attack, ..at(place) };
        match card.kind {
            Kind::FalseAlarm => self.live.first().map(|&point| at(options[point].place)),
            Kind::Panic => is_on_foot.then(|| at(self.here)),
            Kind::Obstacle => self.is_tested.then(|| at(self.here)),
            Kind::Sniper if is_on_foot => {
                Some(unseen(Menace::Sniper, self.lurking_places().next()?))
            }
            Kind::Sniper => None,
            Kind::Mine => self.is_moving.then(|| unseen(Menace::Mine, self.here)),
            Kind::Shells => Some(unseen(Menace::Shells, self.here)),
            Kind::Volley => self.cast(wanted, self.lurking_places(), Some(Attack::Fire)).map(with),
            Kind::Charge => {
                self.cast(wanted, self.lurking_places(), Some(Attack::Charge)).map(with)
            }
            Kind::Sighting => self.cast(wanted, self.lurking_places(), None).map(with),
            Kind::Arrival => {
                self.cast(wanted, self.edge_places(card.edge).into_iter(), None).map(with)
            }
            Kind::FromBehind => {
                let behind = self.cleared().into_iter().map(|point| options[point].place);
                let attacks = [Attack::Fire, Attack::Charge].into_iter();
                attacks
                    .filter_map(|it| self.cast(wanted, behind.clone(), Some(it)))
                    .next()
                    .map(with)
            }
            Kind::Infiltration => changing(self.cleared()),
            Kind::Guide => changing(self.live.clone()).map(|scene| {
                let points = scene.points.iter().copied();
                let occupied = points.filter(|&it| self.hiding[it].team.is_some()).collect();
                Scene { occupied: Some(occupied), ..scene }
            }),
            Kind::Rally => {
                let shaken = self.seen_foes(|it| self.field.units[it].is_shaken());
                let teams: Vec<UnitId> = shaken.iter().map(|it| it.0).collect();
                shaken.first().map(|&(_, place)| with((place, teams, None)))
            }
            Kind::Withdrawal => {
                let may_go = |team| {
                    self.scenario.roster[team].role == Role::Fire
                        && !self.scenario.roster[team].is_general()
                };
                let free =
                    self.seen_foes(may_go).into_iter().rfind(|it| !self.manned.contains(it.1));
                free.map(|(team, place)| with((place, vec![team], None)))
            }
        }
    }

    /// The place of the point that was tested or, at the end of a move, of each that overlooks the unit.
    fn lurking_places(&self) -> impl Iterator<Item = PlaceId> {
        let overlooks = |point: &&PointId| {
            self.is_tested || testing::overlooks(self.scenario, self.field, **point, self.here)
        };
        let points =
            self.live.iter().filter(overlooks).take(if self.is_tested { 1 } else { usize::MAX });
        points.map(|&point| self.scenario.hidden[point].place)
    }

    /// The cleared points where none of the player's units stands, the nearest first.
    fn cleared(&self) -> Vec<PointId> {
        let (options, centre) = (&self.scenario.hidden, self.scenario.ground[self.here].centre);
        let is_left = |&point: &PointId| {
            self.hiding[point].status == Status::Cleared
                && !self.manned.contains(options[point].place)
        };
        let mut points: Vec<PointId> = options.all_points().filter(is_left).collect();
        points.sort_by_key(|&point| options[point].at.distance(centre));
        points
    }

    /// The places along a live edge that are neither cleared nor the player's. Those not next to
    /// any of the player's units come first, and of them the nearest.
    fn edge_places(&self, wanted: Option<Flank>) -> Vec<PlaceId> {
        let (ground, options) = (&self.scenario.ground, &self.scenario.hidden);
        let size = ground.drawing().size;
        let depth = |place: PlaceId| {
            let Point { x, y } = ground[place].centre;
            let edges = options.edges.iter().filter(|&&edge| wanted.is_none_or(|it| it == edge));
            let depths = edges.map(|edge| match edge {
                Flank::Far => (size.y.saturating_sub(y), size.y),
                Flank::Near => (y, size.y),
                Flank::Left => (x, size.x),
                Flank::Right => (size.x.saturating_sub(x), size.x),
            });
            depths.filter(|&(depth, whole)| depth <= whole / 5).map(|it| u32::from(it.0)).min()
        };
        let cleared: PlaceSet = self.cleared().into_iter().map(|it| options[it].place).collect();
        let is_free = |&place: &PlaceId| {
            !self.manned.contains(place)
                && !cleared.contains(place)
                && !ground[place].terrain.is_hazard()
        };
        let rank = |place| {
            let is_close = ground.neighbours(place).iter().any(|&it| self.manned.contains(it));
            Some((is_close, 3 * depth(place)? + ground.distance(self.here, place), place))
        };
        let mut places: Vec<_> = ground.places().filter(is_free).filter_map(rank).collect();
        places.sort();
        places.into_iter().map(|it| it.2).collect()
    }

    /// The first of some places where any teams of the reserve could stand and do as a card says.
    /// Command teams are the last to be used.
    fn cast(
        &self,
        (count, role): (u8, Option<Role>),
        mut places: impl Iterator<Item = PlaceId>,
        attack: Option<Attack>,
    ) -> Option<(PlaceId, Vec<UnitId>, Option<Attack>)> {
        let (scenario, field) = (self.scenario, self.field);
        places.find_map(|place| {
            let fits = |&team: &UnitId| {
                let listed = &scenario.roster[team];
                role.is_none_or(|role| role == listed.role)
                    && scenario.ground[place].admits(listed.mobility())
                    && attack
                        .is_none_or(|it| it.is_possible(scenario, field, team, place, self.unit))
            };
            let mut teams: Vec<UnitId> = self.reserve.iter().copied().filter(fits).collect();
            teams.sort_by_key(|&team| {
                let listed = &scenario.roster[team];
                (listed.role == Role::Command, attack == Some(Attack::Charge) && listed.range > 0)
            });
            teams.truncate(usize::from(count).min(scenario.ground[place].frontage.max(1).into()));
            (!teams.is_empty()).then_some((place, teams, attack))
        })
    }

    /// The enemy's teams that the player can see and that fit, the nearest first.
    fn seen_foes(&self, fits: impl Fn(UnitId) -> bool) -> Vec<(UnitId, PlaceId)> {
        let (scenario, field) = (self.scenario, self.field);
        let teams = scenario.roster.fighting(Side::Enemy).map(UnitId::new);
        let seen = teams.filter(|&team| field.is_in_view(scenario, team) && fits(team));
        let mut foes: Vec<_> = seen.filter_map(|it| Some((it, field.units[it].place()?))).collect();
        foes.sort_by_key(|&(_, place)| scenario.ground.distance(self.here, place));
        foes
    }
}
