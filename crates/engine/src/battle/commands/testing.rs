//! L7 to L11: what the active leader may do, and doing it. The player and the program share this.

use super::staff::Activity;
use super::{Body, Company, Event, Question, Reply, Staff, Stage, activation, on_table};
use crate::battle::quick::Leader;
use crate::battle::{self, Field, Scenario, SideView, State, Unit};
use crate::forces::UnitId;
use crate::leaders::{Attachment, CommandId, Outcome, Target};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// What the player may have the active leader do.
pub fn replies(staff: &Staff, view: SideView) -> Vec<battle::Reply> {
    let (scenario, Some(activity)) = (view.scenario, &staff.activity) else { return Vec::new() };
    let mut replies: Vec<Reply> = staff.testable(view).into_iter().map(Reply::Test).collect();
    replies.extend(staff.companies(view).into_iter().map(Reply::Join));
    if !activity.has_begun {
        let due = staff.due.iter().filter(|&&it| staff.is_next_for(view, it));
        replies.extend(due.map(|&command| Reply::First(command)));
    }
    if scenario.leaders.tests && !scenario.is_on_screen() && !scenario.is_mapless() {
        let is_followed = |&team: &UnitId| on_table::followers(staff, view, team).next().is_some();
        replies.extend(scenario.teams_of(activity.command).filter(is_followed).map(Reply::Follow));
    }
    replies.into_iter().map(battle::Reply::Commands).collect()
}

pub fn take(
    scenario: &Scenario,
    state: &mut State,
    reply: Reply,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let State { staff, field, .. } = state;
    let Some(command) = staff.active() else { return Ok(()) };
    match reply {
        Reply::Test(body) => {
            staff.test(field.view(scenario, scenario.leaders[command].side), body, referee)?;
        }
        Reply::Join(company) => staff.join(scenario, field, company, referee),
        Reply::First(command) => activation::give_way(scenario, state, command, referee),
        Reply::Halt => {
            staff.stop();
            referee.tell(Event::Halts(command).into());
        }
        Reply::Follow(team) => on_table::follow(scenario, state, team, referee)?,
    }
    Ok(())
}

/// L8: where the leader is for a body, given whether it is the one that he has joined.
pub(super) fn attachment(joined: Option<Company>, is_own: bool) -> Attachment {
    match joined {
        None => Attachment::Plain,
        Some(_) if is_own => Attachment::Attached,
        Some(_) => Attachment::Other,
    }
}

impl Staff {
    fn is_next_for(&self, view: SideView, command: CommandId) -> bool {
        view.scenario.leaders[command].side == view.side && !self[command].destroyed
    }

    /// The active command's bodies. One that lists no teams has a body of each kind.
    pub(super) fn active_bodies(&self, view: SideView) -> Vec<Body> {
        let Some(command) = self.testing(view.scenario).map(|it| it.command) else {
            return Vec::new();
        };
        if view.scenario.knows_bodies(command) || self[command].destroyed {
            return self.bodies(view, command).iter().map(|teams| Body::Of(teams[0])).collect();
        }
        let owners = self[command].joined.map(|_| true).into_iter().chain([false]);
        let kinds = |own| [false, true].map(|irregular| Body::Unlisted { own, irregular });
        owners.flat_map(kinds).collect()
    }

    /// A body's teams that are in the battle.
    pub(super) fn teams(&self, view: SideView, body: Body) -> Vec<UnitId> {
        let Body::Of(first) = body else { return Vec::new() };
        self.group(first).filter(|&it| view.unit(it).is_some_and(|it| it.at.is_in_play())).collect()
    }

    /// L6 to L10. A lost leader's tests so far still count against the initiative that replaces his.
    pub(super) fn target(&self, view: SideView, activity: &Activity, body: Body) -> Target {
        let (post, passed) = (&self[activity.command], activity.passed);
        let (own, irregular) = match body {
            Body::Unlisted { own, irregular } => (own, irregular),
            Body::Of(first) => (
                self.is_attended(activity.command, first),
                self.teams(view, body).iter().any(|&team| view.team(team).irregular),
            ),
        };
        let attachment = attachment(post.joined, own);
        let initiative = view.scenario.leaders.tables.initiative(post.rating_now());
        Target { initiative, passed, attachment, irregular }
    }

    /// L7: the bodies that may test now. On screen, one of its teams must be able to move.
    pub(super) fn testable(&self, view: SideView) -> Vec<Body> {
        let Some(activity) = self.activity.as_ref().filter(|it| it.stage == Stage::Moving) else {
            return Vec::new();
        };
        let is_able = |&team: &UnitId| view.unit(team).is_some_and(Unit::can_move);
        let mut bodies = self.active_bodies(view);
        bodies.retain(|&body| {
            self.target(view, activity, body).can_be_thrown()
                && (!view.scenario.is_on_screen() || self.teams(view, body).iter().any(is_able))
        });
        bodies
    }

    /// L8 and L9: the changes that the leader may make in whom he is with.
    pub(super) fn companies(&self, view: SideView) -> Vec<Option<Company>> {
        let Some(activity) = self.testing(view.scenario) else { return Vec::new() };
        let (command, post) = (activity.command, &self[activity.command]);
        let may_choose = !activity.has_begun && !post.engaged;
        if post.lost || post.destroyed {
            return Vec::new();
        }
        if !view.scenario.knows_bodies(command) {
            let change = post.joined.is_none().then_some(Company::Unlisted);
            return may_choose.then_some(change).into_iter().collect();
        }
        if view.scenario.is_whole(command) {
            return Vec::new();
        }
        let has_just_moved = |team: UnitId| {
            activity.last.is_some() && self.parts[team].movement.with == activity.last
        };
        let may_pick = post.team().is_some_and(has_just_moved) && activity.stage != Stage::Fighting;
        // A team that has lost a leader of its own would seem at once to have lost him.
        let is_fit = |&&team: &&UnitId| {
            view.unit(team).is_some_and(|it| it.place().is_some() && it.leader == Leader::Fit)
                && (may_choose || (may_pick && has_just_moved(team)))
        };
        let bodies = self.bodies(view, command);
        let others = bodies.iter().filter(|teams| !self.is_attended(command, teams[0]));
        let joined = others.filter_map(|teams| teams.iter().find(is_fit));
        let leaves = (may_choose && post.joined.is_some()).then_some(None);
        joined.map(|&team| Some(Company::Team(team))).chain(leaves).collect()
    }

    /// L8. A leader's figure stands with his team, so it is seen if that is. His leaving is not
    /// told, since it would say whether he had gone to a hidden team.
    pub(super) fn join(
        &mut self,
        scenario: &Scenario,
        field: &Field,
        company: Option<Company>,
        referee: &mut impl RefereeOf<Scenario>,
    ) {
        let Some(command) = self.active() else { return };

        self[command].joined = company;
        let is_seen = self[command].team().is_some_and(|team| field.is_in_view(scenario, team));
        let is_open = scenario.is_in_the_open(command) || is_seen;
        referee.record(is_open, Event::Joins { command, company }.into());
    }

    /// L7 and L11: a pass gives each of the body's teams a move, and anything else ends movement.
    pub(super) fn test(
        &mut self,
        view: SideView,
        body: Body,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        let Some(mut activity) = self.activity.clone() else { return Ok(()) };
        let (target, teams) = (self.target(view, &activity, body), self.teams(view, body));
        let is_open = view.scenario.is_in_the_open(activity.command);
        let label = |first, _| Question::Test { body, target, first }.into();
        let outcome = target.throw(&mut referee.labelled(is_open, label))?;
        activity.has_begun = true;
        if outcome == Outcome::Passed {
            (activity.passed, activity.last) =
                (activity.passed.saturating_add(1), teams.first().copied());
            for &team in &teams {
                let movement = &mut self.parts[team].movement;
                activity.movers.extend((movement.passes == 0).then_some(team));
                movement.passes = movement.passes.saturating_add(1);
                movement.in_hand = movement.in_hand.saturating_add(1);
                movement.with = activity.last;
            }
        } else {
            (activity.stage, activity.fumbled) = (Stage::Stopped, outcome == Outcome::Fumbled);
        }
        self.activity = Some(activity);
        referee.record(is_open, Event::Tested { body, teams, target, outcome }.into());
        Ok(())
    }

    /// L7: the leader may stop sooner.
    pub(super) fn stop(&mut self) {
        if let Some(activity) = self.activity.as_mut().filter(|it| it.stage == Stage::Moving) {
            (activity.stage, activity.has_begun) = (Stage::Stopped, true);
        }
    }
}
