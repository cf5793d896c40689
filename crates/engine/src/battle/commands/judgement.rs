//! How the program's leader spends his falling initiative. All of this is ours.
//!
//! His doctrine says what each team would like to do. He tests first for the body that it matters
//! most to, and joins whichever body gives his tests the most that they can be expected to gain.

use super::impetuous::Advance;
use super::orders::is_movement;
use super::testing::attachment;
use super::{Body, Company, Staff};
use crate::battle::{Action, Decision, Doctrine, Field, Scenario, SideView};
use crate::forces::{Gait, UnitId};
use crate::leaders::Target;
use crate::play::RefereeOf;
use crate::referee::ForUnit;
use crate::umpire::Ruling;
use std::cmp::Reverse;

/// The most moves that he gives one body, so that his command keeps together.
pub(super) const MOST_MOVES: u8 = 3;

// What a test is worth, for each hit that the team can take.
const STOPS_FOLLY: u32 = 24;
const CHARGES: u32 = 10;
const TAKES_COVER: u32 = 8;
const CLOSES_IN: u32 = 6;
const MARCHES: u32 = 4;
const KEEPS_IN_HAND: u32 = 2;
/// What his being with a team that is about to fight is worth.
const FIGHTS_BESIDE: u32 = 2;

/// How many of the most important bodies he thinks of joining.
const MOST_COMPANIES: usize = 8;

/// What a team would do, were it free to.
pub(super) struct Wish {
    pub team: UnitId,
    pub decision: Decision,
    /// How many passed tests it would take.
    pub moves: u8,
}

/// One test that he would like to pass.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub body: Body,
    worth: u32,
    /// How many tests the body would have passed before it.
    after: u8,
}

impl Staff {
    /// Asks the doctrine about each of the active command's teams that can still act.
    pub(super) fn wishes(
        &mut self,
        doctrine: &mut impl Doctrine,
        field: &Field,
        view: SideView,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Vec<Wish>> {
        let (scenario, mut wishes) = (view.scenario, Vec::new());
        let can_act = |&team: &UnitId| {
            view.unit(team).is_some_and(|it| it.is_fresh() || !scenario.is_on_screen())
        };
        for team in self.active().into_iter().flat_map(|it| scenario.teams_of(it)).filter(can_act) {
            let mut legal = view.actions(team);
            if self.is_loose(view, team) {
                let folly = Advance::of(view, team, &legal).filter(|it| it.is_folly(view, team));
                self.parts[team].movement.kept_from = folly.map(|it| it.foe);
            }
            self.discourage(view, team, &mut legal);
            let decision = match field.is_on_show(scenario, team) {
                true => doctrine.order(view, team, &legal, referee)?,
                false => {
                    doctrine.order(view, team, &legal, &mut ForUnit { referee, is_seen: false })?
                }
            };
            wishes.extend(decision.map(|decision| Wish { team, decision, moves: 1 }));
        }
        Ok(wishes)
    }

    /// The tests that are still wanted, in the order that he would try them. Every body has its
    /// first before any has a second, unless that matters far less.
    pub(super) fn errands(&self, view: SideView, wishes: &[Wish]) -> Vec<Errand> {
        let mut errands = Vec::new();
        for body in self.testable(view) {
            let teams = self.teams(view, body);
            let own = wishes.iter().filter(|wish| teams.contains(&wish.team));
            let passes = teams.iter().map(|&it| self.parts[it].movement.passes).min().unwrap_or(0);
            let most = if outruns_the_foot(view, &teams, wishes) { 1 } else { MOST_MOVES };
            for after in passes..most {
                let worth = own.clone().map(|wish| self.worth(view, wish, after - passes)).sum();
                errands.extend((worth > 0).then_some(Errand { body, worth, after }));
            }
        }
        errands.sort_by_key(|errand| (Reverse(errand.weight()), errand.after));
        errands
    }

    /// What a test would do for a team, were it to pass `more` others first.
    fn worth(&self, view: SideView, wish: &Wish, more: u8) -> u32 {
        let (team, action, movement) =
            (wish.team, wish.decision.action, self.parts[wish.team].movement);
        let is_loose = self.is_loose(view, team);
        let left_alone = || Advance::of(view, team, &view.actions(team)).map(|it| it.action);
        let is_wanted = is_movement(view, team, action) && movement.in_hand + more < wish.moves;
        let each = match action {
            // It will do that anyway, and at no cost.
            _ if is_loose && left_alone() == Some(action) => 0,
            _ if is_loose && more == 0 && movement.kept_from.is_some() => STOPS_FOLLY,
            Action::Assault(_) if is_wanted => CHARGES,
            Action::TakeCover(_) if is_wanted => TAKES_COVER,
            _ if is_wanted && action.destination().is_some_and(|to| view.is_by_a_foe(to)) => {
                CLOSES_IN
            }
            _ if is_wanted => MARCHES,
            _ if is_loose && more == 0 => KEEPS_IN_HAND,
            _ => 0,
        };
        each * strength(view, team)
    }

    /// L8: the change in whom he is with that he can expect most of, if any beats staying as he is.
    pub(super) fn best_company(
        &self,
        view: SideView,
        errands: &[Errand],
    ) -> Option<Option<Company>> {
        let activity = self.activity.as_ref()?;
        let is_with = |company: Option<Company>, body| matches!((company, body), (Some(Company::Team(own)), Body::Of(it)) if self.are_grouped(own, it));
        let gain = |company: Option<Company>| {
            let (mut chance, mut gain) = (1_u64 << 32, 0);
            for (errand, passed) in errands.iter().zip(0..u8::MAX) {
                let attachment = attachment(company, is_with(company, errand.body));
                let target =
                    Target { passed, attachment, ..self.target(view, activity, errand.body) };
                chance = chance * u64::from(target.chances()) / u64::from(Target::THROWS);
                if chance == 0 {
                    break;
                }
                gain += chance * u64::from(errand.weight());
            }
            gain + (u64::from(self.help_in_combat(view, company)) << 32)
        };
        let rank = |company| errands.iter().position(|it| is_with(company, it.body));
        let mut changes = self.companies(view);
        changes.sort_by_key(|&company| company.map(|_| rank(company).unwrap_or(usize::MAX)));
        let stays = gain(self[activity.command].joined);
        let weighed = changes.into_iter().take(MOST_COMPANIES).map(|it| (gain(it), it));
        weighed
            .filter(|&(gain, _)| gain > stays)
            .min_by_key(|&(gain, _)| Reverse(gain))
            .map(|it| it.1)
    }

    /// On the same scale as [`Errand::weight`].
    fn help_in_combat(&self, view: SideView, company: Option<Company>) -> u32 {
        let Some(Company::Team(own)) = company else { return 0 };
        let is_close = |&team: &UnitId| view.place(team).is_some_and(|here| view.is_by_a_foe(here));
        let worth =
            self.group(own).filter(is_close).map(|team| FIGHTS_BESIDE * strength(view, team));
        Errand::weigh(worth.sum(), 0)
    }
}

impl Errand {
    fn weight(self) -> u32 {
        Errand::weigh(self.worth, self.after)
    }

    /// Each move after the first counts a quarter of the one before.
    fn weigh(worth: u32, after: u8) -> u32 {
        worth << (2 * (MOST_MOVES - 1 - after))
    }
}

/// Whether a body is of horse, and already as far forward as some foot who are marching too.
fn outruns_the_foot(view: SideView, teams: &[UnitId], wishes: &[Wish]) -> bool {
    let is_horse = |team| view.team(team).profile().gait != Gait::Foot;
    let gap = |team| Some(view.nearest_foe(view.place(team)?)?.1);
    let is_left_behind = |wish: &Wish| {
        matches!(wish.decision.action, Action::Move(_))
            && !is_horse(wish.team)
            && teams.iter().all(|&team| is_horse(team) && gap(team) <= gap(wish.team))
    };
    wishes.iter().any(is_left_behind)
}

fn strength(view: SideView, team: UnitId) -> u32 {
    view.unit(team).map_or(0, |unit| view.team(team).strength(unit.figures).into())
}
