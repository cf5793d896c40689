//! How the goals stand: as far as the player knows, or in truth once nothing is secret.

use foeman_kernel::course::World;
use foeman_kernel::field::SideView;
use foeman_kernel::mission::{Cause, Judge, Standing};
use foeman_model::forces::{PerSide, Side};
use foeman_model::ground::{PlaceId, PlaceSet};
use foeman_model::scenario::{Goal, Scenario, When};

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    /// In the scenario's order.
    pub goals: Vec<Entry>,
    pub points: PerSide<u32>,
    /// Each place that those goals are to hold, and the side that has it.
    pub places: Vec<(PlaceId, Option<Side>)>,
    /// The sides that are out of the fight, if that has ended the battle.
    pub gone: Vec<Side>,
    /// They reached their break point, and had troops left.
    pub is_broken: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Among the scenario's goals.
    pub index: usize,
    pub goal: Goal,
    pub standing: Standing,
}

impl Scoreboard {
    pub fn known(view: SideView) -> Scoreboard {
        Scoreboard::of(&Judge::as_known_to(view), Vec::new())
    }

    /// The truth about the goals that are no secret, for agreeing the result.
    pub fn open(scenario: &Scenario, world: &World) -> Scoreboard {
        Scoreboard::of(&Judge::of(scenario, &world.field, None).open_to(Side::Player), Vec::new())
    }

    /// With the secret goals that the scenario lists.
    pub fn whole(scenario: &Scenario, world: &World) -> Scoreboard {
        let judge = Judge::of(scenario, &world.field, None);
        let left = PerSide::new(|side| judge.fights_on(side));
        let is_at_once = |index: u16| {
            scenario.goals().get(usize::from(index)).is_some_and(|it| it.when == When::AtOnce)
        };
        let was_judged = world.ending().is_some_and(|ending| match ending.cause {
            Cause::Goal(index) => !is_at_once(index),
            cause => !matches!(cause, Cause::Called | Cause::General | Cause::Points),
        });
        let gone = [Side::Player, Side::Enemy]
            .into_iter()
            .filter(|&side| was_judged && !left[side])
            .collect();
        let judge = if was_judged { judge.allowing_for(left) } else { judge };
        Scoreboard::of(&judge, gone)
    }

    fn of(judge: &Judge, gone: Vec<Side>) -> Scoreboard {
        let entry =
            |(index, goal, standing): (_, &Goal, _)| Entry { index, goal: goal.clone(), standing };
        let goals: Vec<Entry> = judge.standings().map(entry).collect();
        let places: PlaceSet = goals.iter().flat_map(|it| it.goal.places()).copied().collect();
        let is_kept =
            |place| goals.iter().any(|it| it.goal.keeps() && it.goal.places().contains(&place));
        let tenure = judge.picture().tenure();
        let places = places.iter().map(|it| (it, tenure.owner(it, is_kept(it)))).collect();
        let is_broken = gone.iter().any(|&it| judge.has_teams(it));
        Scoreboard { points: judge.points(), places, goals, gone, is_broken }
    }

    pub fn of_side(&self, side: Side) -> impl Iterator<Item = &Entry> + Clone {
        self.goals.iter().filter(move |it| it.goal.side == side)
    }
}
