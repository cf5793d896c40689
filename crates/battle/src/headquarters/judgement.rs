//! How the program's leader spends his falling initiative. All of this is ours.
//!
//! His doctrine says what each team would like to do. He tests first for the body that it matters
//! most to, and joins whichever body gives his tests the most that they can be expected to gain.

use super::Headquarters;
use crate::dialogue::{Decision, Referee};
use foeman_base::referee::ForUnit;
use foeman_base::umpire::Ruling;
use foeman_kernel::commands::{Advance, Body, Company, attachment, is_movement};
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::{Gait, UnitId};
use foeman_model::ground::Going;
use foeman_model::options::leaders::Target;
use foeman_model::scenario::Stance;
use std::cmp::Reverse;

/// The most moves that he gives one body, so that his command keeps together.
pub(super) const MOST_MOVES: u8 = 3;

// What a test is worth, for each hit that the team can take.
const STOPS_FOLLY: u32 = 24;
const KEEPS_UP: u32 = 50;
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
pub struct Wish {
    pub team: UnitId,
    pub decision: Decision,
    /// How many passed tests it would take.
    pub moves: u8,
}

/// One test that he would like to pass.
#[derive(Clone, Copy)]
struct Errand {
    body: Body,
    worth: u32,
    /// How many tests the body would have passed before it.
    after: u8,
}

impl Headquarters<'_> {
    /// Asks the doctrine about each of the active command's teams that can still act.
    pub(super) fn wishes(&mut self, referee: &mut impl Referee) -> Ruling<Vec<Wish>> {
        let (view, mut wishes) = (self.view, Vec::new());
        let teams = self.staff.active().into_iter().flat_map(|it| view.scenario.teams_of(it));
        for team in teams.filter(|&it| view.may_act(it) && !view.is_arriving(it)) {
            let mut legal = view.actions(team);
            if self.staff.is_loose(view, team) {
                let folly = Advance::of(view, team, &legal).filter(|&it| is_folly(it, view, team));
                let folly = folly.filter(|_| self.holds_back_the_impetuous());
                self.staff.parts[team].movement.kept_from = folly.map(|it| it.foe);
            }
            self.discourage(team, &mut legal);
            let is_seen = self.is_seen(team);
            let decision =
                self.mind.order(view, team, &legal, &mut ForUnit { referee, is_seen })?;
            wishes.extend(decision.map(|decision| Wish { team, decision, moves: 1 }));
        }
        Ok(wishes)
    }

    /// L8: has the leader join whichever body suits these wishes best, if it is not too late.
    pub(super) fn choose_company(&mut self, wishes: &[Wish], referee: &mut impl Referee) {
        if self.staff.activity.as_ref().is_some_and(|it| !it.has_begun)
            && let Some(company) = self.best_company(&self.errands(wishes))
        {
            self.staff.join(self.view.scenario, self.field, company, referee);
        }
    }

    /// Throws the test that he most wants or, with none, has him stop. It says whether he threw.
    pub(super) fn test_next(
        &mut self,
        wishes: &[Wish],
        referee: &mut impl Referee,
    ) -> Ruling<bool> {
        let Some(&Errand { body, .. }) = self.errands(wishes).first() else {
            self.staff.stop();
            return Ok(false);
        };
        self.staff.test(self.view, body, referee).map(|()| true)
    }

    /// The tests that are still wanted, in the order that he would try them. Every body has its
    /// first before any has a second, unless that matters far less.
    fn errands(&self, wishes: &[Wish]) -> Vec<Errand> {
        let view = self.view;
        let mut errands = Vec::new();
        for body in self.staff.testable(view) {
            let teams = self.staff.teams(view, body);
            let own = wishes.iter().filter(|wish| teams.contains(&wish.team));
            let passes =
                teams.iter().map(|&it| self.staff.parts[it].movement.passes).min().unwrap_or(0);
            let most = if outruns_the_foot(view, &teams, wishes) { 1 } else { MOST_MOVES };
            for after in passes..most {
                let worth = own.clone().map(|wish| self.worth(wish, after - passes)).sum();
                errands.extend((worth > 0).then_some(Errand { body, worth, after }));
            }
        }
        errands.sort_by_key(|errand| (Reverse(errand.weight()), errand.after));
        errands
    }

    /// What a test would do for a team, were it to pass `more` others first.
    fn worth(&self, wish: &Wish, more: u8) -> u32 {
        let view = self.view;
        let (team, action, movement) =
            (wish.team, wish.decision.action, self.staff.parts[wish.team].movement);
        let is_loose = self.staff.is_loose(view, team);
        let left_alone = || Advance::of(view, team, &view.actions(team)).map(|it| it.action);
        let is_wanted = is_movement(view, team, action) && movement.in_hand + more < wish.moves;
        let each = match action {
            // It will do that anyway, and at no cost.
            _ if is_loose && left_alone() == Some(action) => 0,
            _ if is_loose && more == 0 && movement.kept_from.is_some() => STOPS_FOLLY,
            Action::Assault(_) if is_wanted => CHARGES,
            _ if is_wanted && movement.passes + more == 0 && self.is_a_straggling_general(team) => {
                KEEPS_UP
            }
            Action::TakeCover(_) if is_wanted => TAKES_COVER,
            _ if is_wanted && action.destination().is_some_and(|to| view.is_by_a_foe(to)) => {
                CLOSES_IN
            }
            _ if is_wanted => MARCHES,
            _ if is_loose && more == 0 && self.holds_back_the_impetuous() => KEEPS_IN_HAND,
            _ => 0,
        };
        each * strength(view, team)
    }

    fn is_a_straggling_general(&self, team: UnitId) -> bool {
        self.view.team(team).commands()
            && self.mind.marshal().is_some_and(|it| it.is_left_behind(self.view, team))
    }

    /// In a long lull he lets them go. Otherwise they would break loose whenever he first failed a
    /// test, and a battle that had come to rest could start again at any time.
    pub(super) fn holds_back_the_impetuous(&self) -> bool {
        !self.mind.marshal().is_some_and(|it| it.is_in_a_long_lull(self.view))
    }

    /// L8: the change in whom he is with that he can expect most of, if any beats staying as he is.
    fn best_company(&self, errands: &[Errand]) -> Option<Option<Company>> {
        let view = self.view;
        let activity = self.staff.activity.as_ref()?;
        let is_with = |company: Option<Company>, body| matches!((company, body), (Some(Company::Team(own)), Body::Of(it)) if self.staff.are_grouped(own, it));
        let gain = |company: Option<Company>| {
            let (mut chance, mut gain) = (1_u64 << 32, 0);
            for (errand, passed) in errands.iter().zip(0..u8::MAX) {
                let attachment = attachment(company, is_with(company, errand.body));
                let target =
                    Target { passed, attachment, ..self.staff.target(view, activity, errand.body) };
                chance = chance * u64::from(target.chances()) / u64::from(Target::THROWS);
                if chance == 0 {
                    break;
                }
                gain += chance * u64::from(errand.weight());
            }
            gain + (u64::from(self.help_in_combat(company)) << 32)
        };
        let rank = |company| errands.iter().position(|it| is_with(company, it.body));
        let mut changes = self.staff.companies(view);
        changes.sort_by_key(|&company| company.map(|_| rank(company).unwrap_or(usize::MAX)));
        let stays = gain(self.staff[activity.command].joined);
        let weighed = changes.into_iter().take(MOST_COMPANIES).map(|it| (gain(it), it));
        weighed
            .filter(|&(gain, _)| gain > stays)
            .min_by_key(|&(gain, _)| Reverse(gain))
            .map(|it| it.1)
    }

    /// On the same scale as [`Errand::weight`].
    fn help_in_combat(&self, company: Option<Company>) -> u32 {
        let view = self.view;
        let Some(Company::Team(own)) = company else { return 0 };
        let is_close = |&team: &UnitId| view.place(team).is_some_and(|here| view.is_by_a_foe(here));
        let worth =
            self.staff.group(own).filter(is_close).map(|team| FIGHTS_BESIDE * strength(view, team));
        Errand::weigh(worth.sum(), 0)
    }
}

/// Whether a leader should spend a test to stop it: it would lose the fight or be swamped, walk
/// into a hazard, ride into bad going, or leave ground that it is there to defend. This is ours.
fn is_folly(advance: Advance, view: SideView, team: UnitId) -> bool {
    let (Some(own), Some(foe)) = (view.fighter(team), view.fighter(advance.foe)) else {
        return false;
    };
    let (ground, to) = (view.map.ground, advance.action.destination().unwrap_or(foe.place));
    let is_rough = ground[to].going != Going::Good && view.team(team).is_mounted();
    if ground[to].terrain.is_hazard() || is_rough {
        return true;
    }
    if to != foe.place {
        return view.stance() == Stance::Defend;
    }
    view.clash(&own, &foe).probability().opposite().is_likely() || view.is_outnumbered_at(to)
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
    let is_horse =
        |team| view.team(team).is_mounted() || view.team(team).profile().gait == Gait::Flying;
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
