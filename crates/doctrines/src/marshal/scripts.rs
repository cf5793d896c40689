//! What plans are made of. The force is split into groups from wing to wing, and each is given a script.

use super::bearings::FAR;
use super::plan::{Duty, Scheme, Task};
use super::planning::Plan;
use crate::goals::{Brief, Briefs};
use foeman_kernel::field::SideView;
use foeman_model::forces::{PerUnit, Side, UnitId};
use foeman_model::ground::{Column, Cover, PlaceId, Point};
use foeman_model::scenario::Stance;

/// How many rounds a plan may take to come to a head, in a battle with no limit.
const USUAL_VIGIL: u16 = 6;
/// Of more places to hold than this, only the nearest are thought of as ones to mass on.
const MOST_PRIZES: usize = 3;

const WINGS: [Column; 3] = [Column::Right, Column::Centre, Column::Left];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    /// Each team goes about its own brief.
    Free,
    Take(PlaceId),
    Hunt,
    /// It works round its own wing.
    Flank,
    /// It gathers on this wing, short of the prize.
    Gather(Column),
    FireBase,
    /// It goes out in front of the prize.
    Screen,
    Reserve,
}

/// A script for each of the [`WINGS`], and when they end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Outline {
    pub scheme: Scheme,
    scripts: [Script; 3],
    /// The groups keep to them for as long as there is still time for their briefs. Otherwise all
    /// strike together when the last is in its place.
    is_patient: bool,
}

/// A force that a plan is being made for.
pub(super) struct Force<'a> {
    view: SideView<'a>,
    /// The round with which the plan begins.
    round: u16,
    briefs: Briefs,
    /// Each team, with where it stands or will come on.
    groups: [Vec<(UnitId, PlaceId)>; 3],
    /// What the battle is about, if it is one place, or else the middle of the other side.
    pub prize: PlaceId,
    /// The places to choose among, if there are several to hold.
    prizes: Vec<PlaceId>,
}

impl<'a> Force<'a> {
    pub fn new(view: SideView<'a>, round: u16) -> Force<'a> {
        let (ground, briefs) = (view.map.ground, Briefs::of(view));
        let place = |id| {
            view.place(id).or_else(|| view.home_places(id).nth(view.home_places(id).count() / 2))
        };
        // The general, a garrison, a roadblock, and any team that the battle hangs on are never detached.
        let is_free = |id| {
            let team = view.team(id);
            let brief = briefs.brief(view, id);
            let is_garrison = matches!(brief, Brief::Block(_))
                || brief.prize(view.scenario).is_some_and(|it| view.place(id) == Some(it));
            !team.commands() && !team.is_baggage() && !is_garrison && briefs.stake(id) == 0
        };
        let teams = view.teams().filter(|&(id, unit)| unit.at.remains() && is_free(id));
        let mut teams: Vec<_> = teams.filter_map(|(id, _)| Some((id, place(id)?))).collect();
        teams.sort_by_key(|&(_, at)| ground[at].centre.x);
        let wing = (teams.len() + 1) / 3;
        let groups = [0..wing, wing..teams.len() - wing, teams.len() - wing..teams.len()];
        let mut prizes: Vec<_> = ground.places().filter(|&it| briefs.is_contested(it)).collect();
        prizes.sort_by_key(|&to| teams.iter().map(|it| ground.distance(it.1, to)).sum::<u32>());
        prizes.truncate(if prizes.len() > 1 { MOST_PRIZES } else { 0 });
        let groups = groups.map(|range| teams[range].to_vec());
        Force { view, round, prize: prize(view, &briefs), briefs, groups, prizes }
    }

    /// The plan in which every team goes straight about its brief.
    pub fn plain(&self) -> Plan {
        let scheme = match self.view.stance() {
            _ if self.view.scenario.lists_goals() => Scheme::Direct,
            Stance::Attack => Scheme::Thrust,
            Stance::Defend => Scheme::Stand,
        };
        (scheme, PerUnit::new(&self.view.scenario.roster, |_| Task::default()))
    }

    /// The other plans that suit its stance and its mission.
    pub fn outlines(&self) -> Vec<Outline> {
        use {Column::*, Script::*};
        let by_wings = match self.view.stance() {
            _ if self.groups.iter().any(Vec::is_empty) => Vec::new(),
            Stance::Attack => vec![
                (Scheme::Pincer, [Flank, Free, Flank]),
                (Scheme::Envelop(Right), [Flank, FireBase, Free]),
                (Scheme::Envelop(Left), [Free, FireBase, Flank]),
                (Scheme::Refuse(Right), [Reserve, Gather(Left), Gather(Left)]),
                (Scheme::Refuse(Left), [Gather(Right), Gather(Right), Reserve]),
                (Scheme::Feint(Right), [Screen, Gather(Left), Gather(Left)]),
                (Scheme::Feint(Left), [Gather(Right), Gather(Right), Screen]),
            ],
            Stance::Defend => vec![
                (Scheme::Depth, [Screen, Reserve, Free]),
                (Scheme::Counterstroke(Right), [Reserve, Free, Free]),
                (Scheme::Counterstroke(Left), [Free, Free, Reserve]),
            ],
        };
        let mut teams = self.groups.iter().flatten();
        let has_a_goal = teams.any(|it| self.briefs.brief(self.view, it.0) != Brief::Foes);
        let mut all_together: Vec<_> =
            self.prizes.iter().map(|&it| (Scheme::Mass(it), Take(it))).collect();
        all_together.extend(
            has_a_goal
                .then_some([(Scheme::Hunt, Hunt), (Scheme::Bide, Reserve)])
                .into_iter()
                .flatten(),
        );
        let all_together = all_together.into_iter().flat_map(|(scheme, script)| {
            [false, true].map(|is_patient| Outline { scheme, scripts: [script; 3], is_patient })
        });
        let by_wings = by_wings.into_iter().map(|(scheme, scripts)| Outline {
            scheme,
            scripts,
            is_patient: false,
        });
        by_wings.chain(all_together).collect()
    }

    /// Gives every team its part.
    pub fn tasks(&self, outline: Outline) -> PerUnit<Task> {
        let Force { view, round, .. } = *self;
        let mut tasks = PerUnit::new(&view.scenario.roster, |_| Task::default());
        let (mut posted, mut ends, mut longest) = (Vec::new(), Vec::new(), 0);
        for ((teams, script), wing) in self.groups.iter().zip(outline.scripts).zip(WINGS) {
            for &(id, at) in teams.iter().filter(|_| script != Script::Free) {
                let prize = self.briefs.brief(view, id).place().unwrap_or(self.prize);
                let (duty, spot) = self.part(script, wing, prize);
                let station = spot.and_then(|spot| post(view, id, at, (spot, prize), &posted));
                let end = if let Script::Take(place) = script {
                    place
                } else {
                    station.unwrap_or(self.prize)
                };
                posted.extend(station);
                longest = longest.max(view.rounds_until_due(id) + turns(view, id, at, end));
                ends.push((id, turns(view, id, end, prize)));
                tasks[id] = Task { duty, station, until: 0 };
            }
        }
        let to_play = view.rounds_left().map(|it| it.saturating_add(1));
        let rounds = to_play.unwrap_or(2 * USUAL_VIGIL);
        for (id, last_leg) in ends {
            // A team that is sent to fight is given the time for that too.
            let fight = if tasks[id].station.is_none() { 2 } else { 0 };
            let wait = match view.stance() {
                _ if outline.is_patient => to_play.unwrap_or(USUAL_VIGIL),
                Stance::Attack => longest.max(2) + fight,
                Stance::Defend => rounds / 2,
            };
            let spare = rounds.saturating_sub(last_leg + 2);
            tasks[id].until = round.saturating_add(wait.min(spare)).saturating_sub(1);
        }
        tasks
    }

    /// A script's duty, and the spot that it sends a group to. That is so many hundredths of the table's
    /// width out on a wing, and so many of its depth back from the prize toward their own edge.
    fn part(&self, script: Script, wing: Column, prize: PlaceId) -> (Duty, Option<Point>) {
        let is_attacking = self.view.stance() == Stance::Attack;
        let (duty, wing, out, back) = match script {
            Script::Free => return (Duty::MainBody, None),
            Script::Take(place) => return (Duty::Brief(Brief::Hold(place)), None),
            Script::Hunt => return (Duty::Brief(Brief::Foes), None),
            Script::Flank => (Duty::Flank, wing, 27, 0),
            Script::Gather(wing) => (Duty::Blow, wing, 17, 14),
            Script::FireBase => (Duty::FireBase, wing, 12, 22),
            Script::Screen if is_attacking => (Duty::Feint, wing, 25, 10),
            Script::Screen => (Duty::Outpost, wing, 12, -20),
            Script::Reserve if is_attacking && wing != Column::Centre => {
                (Duty::Refused, wing, 17, 32)
            }
            Script::Reserve => (Duty::Reserve, wing, 20, if is_attacking { 32 } else { 14 }),
        };
        let (size, from) =
            (self.view.map.ground.drawing().size, self.view.map.ground[prize].centre);
        let shift = |from: u16, hundredths: i32, whole: u16| {
            (i32::from(from) + hundredths * i32::from(whole) / 100).clamp(0, whole.into()) as u16
        };
        let back = if self.view.side == Side::Enemy { back } else { -back };
        (
            duty,
            Some(Point {
                x: shift(from.x, (wing as i32 - 1) * out, size.x),
                y: shift(from.y, back, size.y),
            }),
        )
    }
}

fn prize(view: SideView, briefs: &Briefs) -> PlaceId {
    let (ground, size) = (view.map.ground, view.map.ground.drawing().size);
    let foes: Vec<Point> = view.foes().map(|it| ground[it.place].centre).collect();
    let mean = |part: fn(&Point) -> u16, or: u16| {
        let sum = foes.iter().map(|it| usize::from(part(it))).sum::<usize>();
        sum.checked_div(foes.len()).map_or(or, |it| it as u16)
    };
    // The other side will have come forward by the time that it is met.
    let middle =
        Point { x: mean(|it| it.x, size.x / 2), y: (mean(|it| it.y, size.y / 2) + size.y / 2) / 2 };
    let named = view.scenario.objective.or(view.camp().filter(|_| view.stance() == Stance::Attack));
    let mut contested = ground.places().filter(|&it| briefs.is_contested(it));
    let only = contested.next().filter(|_| contested.next().is_none());
    named.or(only).or_else(|| ground.nearest(middle)).unwrap_or(PlaceId::new(0))
}

/// The best place near a spot: in cover, in sight of the prize, and not taken already.
fn post(
    view: SideView,
    id: UnitId,
    at: PlaceId,
    (spot, prize): (Point, PlaceId),
    taken: &[PlaceId],
) -> Option<PlaceId> {
    let (ground, team) = (view.map.ground, view.team(id));
    let (moves, held) = (view.map.moves_to(at, team.mobility()), view.held_places());
    let is_fit = |&it: &PlaceId| {
        let is_open = ground[it].admits(team.mobility()) && !ground[it].terrain.is_hazard();
        moves[it.index()].is_some() && is_open && !held.contains(it)
    };
    let step = u32::from(ground.drawing().size.x) / 12;
    let mut crowds = vec![0; ground.count()];
    taken.iter().for_each(|it| crowds[it.index()] += 2);
    ground.places().filter(is_fit).min_by_key(|&place| {
        let faults =
            [view.map.cover(place) != Cover::Full && team.range > 0, !view.map.sees(place, prize)];
        let drawbacks = crowds[place.index()] + faults.iter().filter(|&&it| it).count();
        ground[place].centre.distance(spot) + step * drawbacks as u32
    })
}

fn turns(view: SideView, id: UnitId, from: PlaceId, to: PlaceId) -> u16 {
    let team = view.team(id);
    let moves = view.map.moves_to(to, team.mobility())[from.index()].unwrap_or(FAR as u32);
    team.turns_to_cross(moves, view.scenario.allowance().unmeasured_moves).min(1000) as u16
}
