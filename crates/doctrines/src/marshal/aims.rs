//! What every team is about in one round: its brief, any station that the plan gives it, and how its
//! side's mission stands.

use super::plan::Task;
use crate::goals::{self, Brief, Briefs};
use foeman_kernel::field::SideView;
use foeman_kernel::mission::{Judge, Verdict};
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;

#[derive(Clone)]
pub struct Aims<'a> {
    pub(super) briefs: Briefs,
    /// For every unit, or none at all.
    tasks: &'a [Task],
    round: u16,
    /// The side as which these were seen. The standing is that side's.
    pub(super) side: Side,
    standing: Standing,
}

/// How a mission stands for one side.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// 1 if it would win were the battle to end now, and -1 if it would lose.
    pub verdict: i32,
    /// What the listed goals add to its advantage, in hundredths of the log of its odds.
    pub prospects: i32,
}

impl<'a> Aims<'a> {
    pub fn new(view: SideView, tasks: &'a [Task], round: u16) -> Aims<'a> {
        let (mut briefs, standing) = (Briefs::of_both(view), Standing::of(view));
        for (unit, task) in view.scenario.roster.all().zip(tasks) {
            // A team that has no time to spare for its own brief is let off.
            if let Some(brief) = task.brief_in(round).filter(|_| !briefs.is_urgent(unit)) {
                briefs.overrule(view, unit, brief);
            }
        }
        Aims { briefs, tasks, round, side: view.side, standing }
    }

    /// The same plan, so many rounds later, as the same side sees things then.
    pub(super) fn later<'b>(&self, view: impl Fn(Side) -> SideView<'b>, rounds: u16) -> Aims<'a> {
        Aims::new(view(self.side), self.tasks, self.round.saturating_add(rounds))
    }

    /// Where the plan wants a team, if not where its brief does.
    #[inline]
    pub(super) fn station(&self, unit: UnitId) -> Option<PlaceId> {
        self.tasks.get(unit.index())?.station_in(self.round)
    }

    #[inline]
    pub(super) fn brief(&self, view: SideView, unit: UnitId) -> Brief {
        self.briefs.brief(view, unit)
    }

    #[inline]
    pub(super) fn standing(&self, side: Side) -> Standing {
        if side == self.side { self.standing } else { self.standing.reversed() }
    }
}

impl Standing {
    pub fn of(view: SideView) -> Standing {
        let verdict = match Judge::as_known_to(view).ending().verdict {
            Verdict::Draw => 0,
            verdict if verdict == Verdict::for_side(Some(view.side)) => 1,
            _ => -1,
        };
        let prospects =
            if view.scenario.lists_goals() { goals::prospects(view) } else { Vec::new() };
        let signed =
            prospects.iter().map(|&(goal, it)| if goal.side == view.side { it } else { -it });
        Standing { verdict, prospects: signed.sum() }
    }

    /// As it is for the other side.
    pub fn reversed(self) -> Standing {
        Standing { verdict: -self.verdict, prospects: -self.prospects }
    }
}
