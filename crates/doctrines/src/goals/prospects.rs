//! How likely each goal is to be met in the end, for judging a battle that has not been played that far.

use super::survey::{Origin, Survey};
use foeman_kernel::field::{SideView, Whereabouts};
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::{Goal, Reward, Task, When};

/// What a win that is sure to be met is worth, in hundredths of the log of the odds of winning. A
/// draw is worth half of it, and so is a lead of half the points that a side could score.
const WIN: i32 = 600;

/// What each listed goal adds to its side's advantage.
pub(crate) fn prospects<'a>(view: SideView<'a>) -> Vec<(&'a Goal, i32)> {
    let survey = Survey::new(view, view.side);
    let (outlook, listed) = (Outlook::new(&survey), view.scenario.mission.goals.len());
    let goals = view.goals().filter(|&(index, _)| index < listed);
    let judged: Vec<_> = goals.map(|(index, goal)| (goal, outlook.judge(index, goal))).collect();
    let in_all =
        |side| judged.iter().filter(|it| it.0.side == side).map(|it| it.1.most_points).sum::<i64>();
    let at_stake = in_all(Side::Player).max(in_all(Side::Enemy)).max(1);
    let worth = |goal: &Goal, judged: &Judged| match goal.reward {
        Reward::Win => WIN * judged.chance / 100,
        Reward::Draw => WIN * judged.chance / 200,
        Reward::Points(_) => (i64::from(WIN) * 2 * judged.points / at_stake) as i32,
    };
    judged.iter().map(|(goal, judged)| (*goal, worth(goal, judged))).collect()
}

struct Outlook<'a> {
    survey: &'a Survey<'a>,
    teams: PerSide<Vec<Origin>>,
}

/// Points are in hundredths, and a chance is a percentage.
struct Judged {
    chance: i32,
    points: i64,
    most_points: i64,
}

impl<'a> Outlook<'a> {
    fn new(survey: &'a Survey<'a>) -> Outlook<'a> {
        Outlook { survey, teams: PerSide::new(|side| survey.origins(side)) }
    }

    /// The chance is the mean of as many of its likeliest items as it needs, so that each of them counts.
    fn judge(&self, index: usize, goal: &Goal) -> Judged {
        let (picture, scenario) = (self.survey.picture, self.survey.view.scenario);
        let places = goal.places().iter().map(|&place| self.of_place(goal, place));
        let fielded =
            goal.teams(&scenario.roster).filter(|&it| picture.has_team(goal, it).is_some());
        let mut chances: Vec<i32> =
            places.chain(fielded.map(|it| self.of_team(goal, it))).collect();
        chances.sort_unstable_by(|one, other| other.cmp(one));
        let standing = picture.standing(index, goal);
        let needed = usize::from(standing.needed.max(1));
        let chance = chances.iter().take(needed).sum::<i32>() / needed as i32;
        let (each, banked, rounds) = match (goal.reward, goal.when) {
            (Reward::Points(each), When::EachRound) => (each, standing.points, self.survey.turns),
            (Reward::Points(each), _) => (each, 0, 1),
            _ => (0, 0, 0),
        };
        let points = |chances: i32| {
            100 * i64::from(banked) + i64::from(each) * i64::from(rounds) * i64::from(chances)
        };
        Judged {
            chance,
            points: points(chances.iter().sum()),
            most_points: points(100 * chances.len() as i32),
        }
    }

    /// It goes by who has the place, and by how soon each side's nearest two teams could be there.
    fn of_place(&self, goal: &Goal, place: PlaceId) -> i32 {
        let (survey, left) = (self.survey, self.survey.turns);
        let [ours, theirs] = [goal.side, goal.side.other()].map(|side| {
            let troops =
                self.teams[side].iter().filter(|it| !survey.view.team(it.unit).is_baggage());
            let mut nearest = [left + 1; 2];
            for turns in troops.map(|it| survey.turns_to(it, place)) {
                nearest = [turns.min(nearest[0]), turns.max(nearest[0]).min(nearest[1])];
            }
            nearest
        });
        let owner = survey.tenure.owner(place, goal.keeps());
        let tenure = owner.map_or(0, |side| if side == goal.side { 1 } else { -1 });
        match (ours[0] <= left || tenure > 0, theirs[0] <= left || tenure < 0) {
            (false, _) => 0,
            (true, false) if tenure > 0 => 100,
            (true, false) => 88 - 4 * ours[0].min(12),
            (true, true) => {
                let lead = |rank: usize| (theirs[rank] - ours[rank]).clamp(-5, 5);
                (50 + (14 + 24 / (1 + left)) * tenure + 5 * lead(0) + 2 * lead(1)).clamp(2, 98)
            }
        }
    }

    fn of_team(&self, goal: &Goal, unit: UnitId) -> i32 {
        let (survey, picture) = (self.survey, self.survey.picture);
        match goal.task {
            Task::Exit { .. } if picture.has_team(goal, unit) == Some(true) => 100,
            Task::Exit { .. } => {
                let origin = self.teams[goal.side].iter().find(|it| it.unit == unit);
                let turns = origin.and_then(|it| survey.way_out(it, goal)).map(|it| it.1 + 1);
                let in_time = turns.filter(|&turns| turns <= survey.turns);
                let way =
                    in_time.map_or(0, |turns| (88 - 4 * turns - 20 * turns / survey.turns).max(10));
                way * (100 - self.harm(unit)) / 100
            }
            Task::Destroy(_) => self.harm(unit),
            _ => 100 - self.harm(unit),
        }
    }

    /// How far a team is on the way to being lost for good, as a percentage.
    fn harm(&self, id: UnitId) -> i32 {
        let (view, unit) = (self.survey.view, self.survey.picture.unit(id));
        let team = view.team(id);
        let (full, left) =
            (i32::from(team.full_strength()), i32::from(team.strength(unit.figures)));
        let now = match unit.at {
            Whereabouts::Exited => return 0,
            at if at.is_lost() => 100,
            _ => 50 * (full - left) / full.max(1) + 6 * i32::from(unit.pins.min(4)),
        };
        (now + 100 * i32::from(view.returns_made(id))) / (1 + i32::from(team.timetable.returns))
    }
}
