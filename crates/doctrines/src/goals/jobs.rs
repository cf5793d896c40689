//! Turns the goals into jobs, and gives each team the one that it can do most for.
//!
//! A job is worth less with each team that is put on it, and less to a team that is further from it.
//! So a force splits when it has two places to take, and leans toward the one that is threatened.

use super::survey::{FAR, Origin, Survey};
use super::{Brief, Part};
use foeman_kernel::mission::{Judge, Verdict};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Cover, PlaceId};
use foeman_model::scenario::{Goal, Reward, Task, Teams, When};
use std::cmp::Reverse;

/// Only the weightiest are given out, so that a large battle takes no longer to think about.
const MOST_JOBS: usize = 24;
/// How many of the other side's teams that are making for an exit are headed off.
const MOST_RUNNERS: usize = 4;
/// Of more places than this on a runner's way, only a spread is thought of as posts.
const MOST_POSTS: usize = 24;
/// The percentage of a goal's weight that goes to thwarting it, and to guarding a team that it needs.
const THWARTING: i32 = 80;
const GUARDING: i32 = 60;
/// The weight of a side's own win or, if no goal is a win, of the goal that scores most.
const DECISIVE: i32 = 100;
/// A team keeps out of the fight if its loss would cost this much.
const PRECIOUS: i32 = 60;
/// A foe within so many turns is a threat.
const NEAR: i32 = 2;

struct Job<'a> {
    work: Work<'a>,
    weight: i32,
    /// How many teams it wants before each further one counts for less.
    wants: i32,
    /// How many foes are about it. The more there are, the more a further team counts.
    threat: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Work<'a> {
    /// Any of its teams can do this one, and it has the same brief for each.
    Plain(Brief),
    Leave(&'a Goal),
    /// Heading off one of the other side's teams, on its way out for a goal.
    HeadOff(UnitId, &'a Goal),
}

struct Board<'a> {
    survey: &'a Survey<'a>,
    ours: Vec<Origin>,
    theirs: Vec<Origin>,
    jobs: Vec<Job<'a>>,
    parts: &'a mut [Part],
}

pub(super) fn give_out<'a>(survey: &'a Survey<'a>, parts: &'a mut [Part]) {
    let (ours, theirs) = (survey.origins(survey.side), survey.origins(survey.side.other()));
    let mut board = Board { survey, ours, theirs, jobs: Vec::new(), parts };
    for (index, goal, weight) in survey.goals() {
        if board.is_in_doubt(index, goal) {
            board.add_goal(index, goal, weight);
        }
    }
    board.jobs.sort_by_key(|job| Reverse(job.weight));
    board.jobs.truncate(MOST_JOBS);
    board.share_out();
}

impl<'a> Board<'a> {
    /// Whether a goal can still be met, or still score.
    fn is_in_doubt(&self, index: usize, goal: &Goal) -> bool {
        let (picture, roster) = (self.survey.picture, &self.survey.view.scenario.roster);
        let standing = picture.standing(index, goal);
        let may_yet_be =
            |&unit: &UnitId| picture.has_team(goal, unit) == Some(false) && picture.remains(unit);
        let open = goal.teams(roster).filter(may_yet_be).count();
        match (&goal.task, goal.reward) {
            (Task::Save(_), _) => usize::from(standing.met) + open >= standing.needed.into(),
            (Task::Exit { .. } | Task::Destroy(_), Reward::Points(_)) => open > 0,
            (Task::Exit { .. } | Task::Destroy(_), _) => {
                !standing.is_met() && usize::from(standing.met) + open >= standing.needed.into()
            }
            _ => true,
        }
    }

    fn add_goal(&mut self, index: usize, goal: &'a Goal, weight: i32) {
        let (view, is_ours) = (self.survey.view, goal.side == self.survey.side);
        let worth = if is_ours { weight } else { weight * THWARTING / 100 };
        match (&goal.task, is_ours) {
            (Task::Hold { .. }, _) => self.add_places(goal, worth),
            (Task::Exit { .. }, true) => self.add_exit(index, goal, weight),
            (Task::Exit { .. }, false) => self.add_runners(goal, worth),
            (Task::Destroy(Teams::All), true) | (Task::Save(Teams::All), false) => {
                self.add(Work::Plain(Brief::Foes), worth, 2, 6)
            }
            (Task::Destroy(_), true) | (Task::Save(_), false) => self.add_quarries(goal, worth),
            (Task::Destroy(_) | Task::Save(_), _) => {
                goal.named().iter().for_each(|&ward| self.add_ward(ward, weight))
            }
            (Task::Outscore(_), true) => self.add(Work::Plain(Brief::Objective), weight, 2, 4),
            (Task::TakeCamp, _) => {
                let brief = view.camp().map(if is_ours { Brief::Storm } else { Brief::Guard });
                brief.into_iter().for_each(|it| self.add(Work::Plain(it), worth / 2, 1, 2))
            }
            _ => {}
        }
    }

    /// A job that two goals call for is worth what the weightier makes it.
    fn add(&mut self, work: Work<'a>, weight: i32, wants: i32, threat: i32) {
        match self.jobs.iter_mut().find(|job| job.work == work) {
            Some(job) => job.weight = job.weight.max(weight),
            None => self.jobs.push(Job { work, weight, wants, threat }),
        }
    }

    /// Of more places than it needs to win or to thwart the goal, it cares most for the nearest.
    fn add_places(&mut self, goal: &Goal, worth: i32) {
        let (survey, mut places) = (self.survey, goal.places().to_vec());
        let needed = goal.count.map_or(places.len(), usize::from).min(places.len());
        let enough = match goal.reward {
            Reward::Points(_) => places.len(),
            _ if goal.side == survey.side => needed,
            _ => places.len() - needed + 1,
        };
        places.sort_by_cached_key(|&place| {
            self.ours.iter().map(|it| survey.turns_to(it, place)).min()
        });
        for (rank, place) in places.into_iter().enumerate() {
            let near = self.theirs.iter().filter(|it| survey.turns_to(it, place) <= NEAR);
            let threat = near.count().min(6) as i32;
            let is_safe = threat == 0
                && goal.keeps()
                && survey.tenure.owner(place, true) == Some(survey.side);
            let weight = if rank >= enough || is_safe { worth / 4 } else { worth };
            self.add(Work::Plain(Brief::Hold(place)), weight, 1, threat);
        }
    }

    /// Teams that a goal names all go, with an escort. Of any others, as many go as it needs.
    fn add_exit(&mut self, index: usize, goal: &'a Goal, weight: i32) {
        let survey = self.survey;
        let standing = survey.picture.standing(index, goal);
        let is_bound = |it: &&Origin| {
            goal.named().contains(&it.unit) || survey.view.team(it.unit).is_baggage()
        };
        let may_go =
            |it: &&Origin| goal.teams(&survey.view.scenario.roster).any(|team| team == it.unit);
        let bound: Vec<_> = (self.ours.iter().filter(is_bound).filter(may_go))
            .filter_map(|it| Some((it.unit, self.way_out(it, goal)?)))
            .collect();
        for (unit, (brief, turns)) in bound {
            self.give(unit, brief, turns);
            self.add_ward(unit, weight);
        }
        if goal.named().is_empty() {
            let wants = match goal.reward {
                Reward::Points(_) => standing.items,
                _ => standing.needed,
            };
            self.add(Work::Leave(goal), weight, wants.saturating_sub(standing.met).into(), 4);
        }
    }

    fn add_runners(&mut self, goal: &'a Goal, worth: i32) {
        let (survey, roster) = (self.survey, &self.survey.view.scenario.roster);
        let runs = |it: &&Origin| goal.teams(roster).any(|team| team == it.unit);
        let timed = |it: &Origin| Some((survey.way_out(it, goal)?.1, it.unit));
        let mut runners: Vec<_> = self.theirs.iter().filter(runs).filter_map(timed).collect();
        runners.retain(|&(turns, _)| turns < survey.turns);
        runners.sort_unstable();
        for (turns, runner) in runners.into_iter().take(MOST_RUNNERS) {
            let stake = if goal.named().is_empty() { worth / (2 + turns) } else { worth };
            self.raise_stake(runner, stake);
            self.add(Work::HeadOff(runner, goal), worth, 1, 1);
        }
    }

    fn add_quarries(&mut self, goal: &Goal, worth: i32) {
        for &quarry in goal.named() {
            let Some(origin) = self.theirs.iter().find(|it| it.unit == quarry) else { continue };
            let brief = if origin.is_on_the_table { Brief::Attack(quarry) } else { Brief::Foes };
            self.raise_stake(quarry, worth);
            self.add(Work::Plain(brief), worth, 1, 2);
        }
    }

    /// A team that must not be lost keeps out of harm's way. Others keep by it, or go for its nearest foe.
    fn add_ward(&mut self, ward: UnitId, weight: i32) {
        let survey = self.survey;
        let Some(origin) = self.ours.iter().find(|it| it.unit == ward) else { return };
        let gap = |foe: &Origin| origin.places.first().map(|&it| survey.turns_to(foe, it));
        let foes = self.theirs.iter().filter(|it| it.is_on_the_table && origin.is_on_the_table);
        let nearest =
            foes.filter_map(|it| Some((gap(it)?, it.unit))).min().filter(|it| it.0 <= NEAR + 1);
        let brief = nearest.map_or(Brief::Escort(ward), |(_, foe)| Brief::Attack(foe));
        self.raise_stake(ward, weight);
        self.add(Work::Plain(brief), weight * GUARDING / 100, 1, 1);
        if weight >= PRECIOUS && self.parts[ward.index()].brief.is_none() {
            self.parts[ward.index()].brief = Some(Brief::Shelter);
        }
    }

    fn raise_stake(&mut self, unit: UnitId, stake: i32) {
        let part = &mut self.parts[unit.index()];
        part.stake = part.stake.max(stake.clamp(0, 100) as u8);
    }

    /// Again and again, it makes the best match between a job and a team that has none.
    fn share_out(mut self) {
        let is_free = |parts: &[Part], unit: UnitId| parts[unit.index()].brief.is_none();
        let view = self.survey.view;
        for origin in self.ours.iter().filter(|it| view.team(it.unit).is_baggage()) {
            self.parts[origin.unit.index()].brief.get_or_insert(Brief::Shelter);
        }
        let mut queues: Vec<_> = self.jobs.iter().map(|job| (self.candidates(job), 0)).collect();
        loop {
            for (queue, _) in &mut queues {
                while queue.pop_if(|it| !is_free(self.parts, it.0)).is_some() {}
            }
            let worth = |(job, (queue, given)): (&Job, &(Vec<Candidate>, i32))| {
                let &(_, _, turns) = queue.last()?;
                let share = 2 + job.threat;
                let worth =
                    1000 * job.weight * share / (share + 4 * (given + 1 - job.wants).max(0));
                // A job that the battle hangs on is manned first, however far off, if there is time.
                let is_due =
                    job.weight >= DECISIVE && *given < job.wants && turns <= self.survey.turns;
                Some(match turns {
                    0 => worth / 2,
                    _ if is_due => worth / 2 - turns,
                    _ => worth / (4 + turns),
                })
            };
            let worths = self.jobs.iter().zip(&queues).map(worth).enumerate();
            let best = worths.filter_map(|(index, it)| Some((it?, Reverse(index)))).max();
            let Some((_, Reverse(index))) = best else { break };
            queues[index].1 += 1;
            if let Some((unit, brief, turns)) = queues[index].0.pop() {
                self.give(unit, brief, turns);
                self.parts[unit.index()].is_urgent |=
                    queues[index].1 == 1 && self.scores_each_round(brief);
            }
        }
        let is_winning =
            Judge::as_known_to(view).ending().verdict == Verdict::for_side(Some(self.survey.side));
        for origin in &self.ours {
            let rest = if is_winning { Brief::Stand } else { Brief::Foes };
            self.parts[origin.unit.index()].brief.get_or_insert(rest);
        }
    }

    fn give(&mut self, unit: UnitId, brief: Brief, turns: i32) {
        // Troops use their spare time to clear the way. Baggage cannot, so it keeps more in hand.
        let is_urgent = match brief {
            Brief::Leave(_) if self.survey.view.team(unit).is_baggage() => {
                turns + 1 + turns / 2 >= self.survey.turns
            }
            Brief::Hold(_) | Brief::Leave(_) => turns + 1 >= self.survey.turns,
            _ => false,
        };
        let part = &mut self.parts[unit.index()];
        (part.brief, part.is_urgent) = (Some(brief), is_urgent);
    }

    /// Whether it is for a place that is costing points for as long as it is left empty.
    fn scores_each_round(&self, brief: Brief) -> bool {
        let (survey, Brief::Hold(place)) = (self.survey, brief) else { return false };
        let scores = |(_, it): (_, &Goal)| {
            it.side == survey.side
                && it.when == When::EachRound
                && it.places().contains(&place)
                && survey.tenure.owner(place, it.keeps()) != Some(survey.side)
        };
        survey.view.goals().any(scores) && survey.tenure.holder(place).is_none()
    }

    /// The teams that could do a job in time, the nearest last.
    fn candidates(&self, job: &Job) -> Vec<Candidate> {
        let survey = self.survey;
        let free = self.ours.iter().filter(|it| self.parts[it.unit.index()].brief.is_none());
        let corridor = match job.work {
            Work::HeadOff(runner, goal) => self.corridor(runner, goal),
            _ => Vec::new(),
        };
        let terms = |origin: &Origin| match job.work {
            Work::Leave(goal) => self.way_out(origin, goal),
            Work::HeadOff(runner, goal) => self.head_off(origin, runner, goal, &corridor),
            Work::Plain(brief) => Some((brief, self.turns_for(origin, brief)?)),
        };
        let mut candidates: Vec<Candidate> =
            free.filter_map(|it| terms(it).map(|(brief, turns)| (it.unit, brief, turns))).collect();
        candidates.retain(|it| it.2 < FAR + survey.turns);
        candidates.sort_by_key(|&(unit, _, turns)| Reverse((turns, unit)));
        candidates
    }

    /// A team that cannot get to a place in time may still be able to fire on it.
    fn turns_for(&self, origin: &Origin, brief: Brief) -> Option<i32> {
        let survey = self.survey;
        let to_team = |unit, teams: &[Origin]| {
            let places = teams.iter().filter(|it| it.unit == unit).flat_map(|it| &it.places);
            places.map(|&it| survey.turns_to(origin, it)).min()
        };
        match brief {
            Brief::Attack(foe) => to_team(foe, &self.theirs).map(|it| it.max(1)),
            Brief::Escort(ward) if ward == origin.unit => None,
            Brief::Escort(ward) => to_team(ward, &self.ours).map(|it| it.max(1)),
            Brief::Objective => Some(survey.turns_to(origin, survey.view.scenario.objective?)),
            _ => match brief.place().map(|it| survey.turns_to(origin, it)) {
                Some(turns) if turns > survey.turns => Some(turns + survey.turns),
                Some(turns) => Some(turns),
                None => Some(NEAR),
            },
        }
    }

    /// Leaving takes a turn of its own.
    fn way_out(&self, origin: &Origin, goal: &Goal) -> Option<(Brief, i32)> {
        let (exit, turns) = self.survey.way_out(origin, goal)?;
        (turns < self.survey.turns).then_some((Brief::Leave(exit), turns + 1))
    }

    /// The places that a runner could pass through without going far out of its way. Each comes with the
    /// turn in which it would, and with how poor a place it is to stand in its way.
    fn corridor(&self, runner: UnitId, goal: &Goal) -> Vec<(PlaceId, i32, i32)> {
        let (survey, map) = (self.survey, self.survey.view.map);
        let Some(origin) = self.theirs.iter().find(|it| it.unit == runner) else {
            return Vec::new();
        };
        let legs = |place| {
            let there = survey.moves(runner, &origin.places, place);
            let on = map
                .ground
                .places_of(goal.exits())
                .map(|to| survey.moves(runner, &[place], to))
                .min()?;
            Some((place, there, on)).filter(|_| there < FAR && on < FAR)
        };
        let mut ways: Vec<_> = map.ground.places().filter_map(legs).collect();
        let shortest = ways.iter().map(|&(_, there, on)| there + on).min().unwrap_or(0);
        ways.retain(|&(_, there, on)| there + on <= shortest + 1);
        let post = |&(place, there, on): &(PlaceId, i32, i32)| {
            let abreast = ways.iter().filter(|it| it.2 == on).count().min(4) as i32;
            let is_open = i32::from(map.cover(place) != Cover::Full);
            (place, survey.turns_to(origin, place), there + on - shortest + abreast + is_open)
        };
        ways.iter().step_by(ways.len().div_ceil(MOST_POSTS).max(1)).map(post).collect()
    }

    /// A team gets in front of a runner if it can. It goes straight for one that it cannot, or that it
    /// would do better to destroy.
    fn head_off(
        &self,
        origin: &Origin,
        runner: UnitId,
        goal: &Goal,
        corridor: &[(PlaceId, i32, i32)],
    ) -> Option<(Brief, i32)> {
        let survey = self.survey;
        let chase = survey
            .picture
            .unit(runner)
            .place()
            .map(|it| (Brief::Attack(runner), survey.turns_to(origin, it).max(1)));
        let timed = corridor.iter().map(|&(place, passes, faults)| {
            (place, survey.turns_to(origin, place), passes, faults)
        });
        let posts = timed.filter(|&(_, turns, passes, _)| turns <= passes && passes > 0);
        let post = posts.min_by_key(|&(_, turns, passes, faults)| (2 * turns + faults, passes));
        let pounce = chase.filter(|it| it.1 <= NEAR && !goal.named().is_empty());
        pounce
            .or(post.map(|(place, turns, ..)| (Brief::Block(place), turns)))
            .or(chase.map(|(brief, turns)| (brief, turns + NEAR)))
    }
}

/// A team that could do a job, the brief that it would have, and the turns that it would take.
type Candidate = (UnitId, Brief, i32);
