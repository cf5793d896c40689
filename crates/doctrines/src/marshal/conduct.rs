//! What keeps a team from the faults that looking ahead does not see: going to and fro, standing
//! about, and leading an army from the front.

use super::Temperament;
use super::footing::{Footing, Goal, Troop, company};
use super::rollout::distinct;
use crate::goals::Brief;
use crate::greedy::Trail;
use crate::line;
use crate::sandtable::Seed;
use foeman_kernel::field::{Action, Actions, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Stance;
use serde::{Deserialize, Serialize};

/// After so many idle rounds, a team may go back the way that it came.
const SETTLED: u8 = 2;
/// After so many rounds in which no foe has moved and nobody has fallen, the manoeuvring is over.
const LONG_LULL: u16 = 8;

/// After so many moves that lead nowhere, a team must fight, go on or stay put.
const MOST_DETOURS: u8 = 2;
/// After failing so many times running to get into a place, it looks for another way.
const MOST_TRIES: u8 = 2;
/// With no more rounds than this to come, it does not leave empty what it is there to hold.
const LAST_ROUNDS: i32 = 2;
/// A general keeps within so many places of most of his troops.
const IN_TOUCH: i32 = 1;

/// The percentage chance at which troops who must press will charge.
const FAIR_CHANCE: i32 = 25;

/// How long the battle has stood as it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lull {
    /// Stands for where the other side is, and how strong both are.
    picture: u32,
    rounds: u16,
}

impl Lull {
    pub fn end_round(&mut self, view: SideView) {
        let theirs = view.foes().map(|it| (it.place.index() as u64) << 8 | u64::from(it.strength));
        let ours = view.fighters().map(|it| it.strength.into());
        let picture = theirs.chain(ours).fold(Seed(0), Seed::of).0 as u32;
        let rounds = if picture == self.picture { self.rounds.saturating_add(1) } else { 0 };
        *self = Lull { picture, rounds };
    }

    /// It is never long when time is short, since there may be an objective to go for.
    pub fn is_long(self, view: SideView) -> bool {
        self.rounds >= LONG_LULL && view.rounds_left().is_none_or(|left| left > LONG_LULL)
    }
}

/// What the marshal remembers of one of its units.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Conduct {
    trail: Trail,
    /// How many rounds running it has done nothing of note.
    idle: u8,
    has_stirred: bool,
    /// The places that it has left in this round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<PlaceId>,
    /// The moves that have not been toward its goal, since it last fought. One is forgotten in each idle round.
    #[serde(default)]
    detours: u8,
    /// The obstacle that it was last sent into, and how many times running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tries: Option<(PlaceId, u8)>,
    /// How many times it has been thought about in this round.
    pub thoughts: u8,
    /// A god or a dragon that has been called, and may come on.
    pub is_summoned: bool,
}

impl Conduct {
    /// `is_onward` says whether a move takes it nearer to its goal.
    pub fn note(&mut self, view: SideView, unit: UnitId, action: Action, is_onward: bool) {
        let tried = self.tries.take();
        match action {
            Action::Move(to) => {
                let times = tried.filter(|it| it.0 == to).map_or(0, |it| it.1);
                self.tries = view.crossing(unit, to).map(|_| (to, times.saturating_add(1)));
                self.detours = self.detours.saturating_add(u8::from(!is_onward && times == 0));
                self.left.extend(view.place(unit).filter(|it| !self.left.contains(it)));
            }
            _ if action.target().is_some() => self.detours = 0,
            _ => {}
        }
        self.trail.note(view.place(unit), action);
        self.has_stirred |= !matches!(action, Action::Hold | Action::Spot);
    }

    pub fn end_round(&mut self) {
        self.idle = if self.has_stirred { 0 } else { self.idle.saturating_add(1) };
        self.detours = self.detours.saturating_sub((!self.has_stirred).into());
        (self.has_stirred, self.thoughts) = (false, 0);
        self.left.clear();
    }

    /// Those of a team's actions that it will weigh.
    pub fn allows(
        &self,
        footing: &Footing,
        unit: UnitId,
        legal: &[Action],
        temperament: Temperament,
        lull: Lull,
    ) -> Actions {
        let (view, held) = (footing.view, footing.view.held_places());
        let mut actions = distinct(footing, unit, legal);
        let Some(here) = view.place(unit) else { return actions };
        let can_attack = actions.iter().any(|it| it.target().is_some());
        let is_last = view.rounds_left() == Some(0) && !view.scenario.allowance().repeated_actions;
        // On the table a team may move in among its foes, which is only wise if it must, to get at them.
        actions.retain(|action| match *action {
            Action::Move(to) if can_attack && held.contains(to) => false,
            Action::Move(to) => {
                is_last
                    || !(self.is_dithering(footing, unit, to)
                        || self.is_wandering(footing, unit, to)
                        || self.is_butting(footing, unit, to, legal)
                        || deserts_its_prize(footing, unit, to)
                        || is_running_ahead(footing, unit, to)
                        || leaves_the_line(footing, unit, to))
            }
            _ => !(footing.is_vital(unit) && is_long_odds(footing, unit, *action)),
        });
        if must_press(footing, unit) && !lull.is_long(view) {
            press(footing, unit, here, &mut actions);
            return actions;
        }
        let has_company = footing.foes.iter().any(|it| view.is_spotted(it.unit));
        let patience = if has_company { super::character::patience(temperament) } else { 1 };
        let may_stay = can_attack || is_at_its_post(footing, unit, here);
        let is_onward = |action: &Action| match *action {
            Action::Move(to) => footing.is_onward(unit, to),
            action => action == Action::Exit,
        };
        let is_late = (footing.aims.briefs.is_urgent(unit) || is_left_behind(footing, unit, here))
            && !is_at_its_post(footing, unit, here)
            && !lull.is_long(view);
        let must_go_on = is_late || (!may_stay && (self.idle >= patience || lull.is_long(view)));
        if must_go_on && actions.iter().any(is_onward) {
            actions.retain(|action| is_onward(action) || matches!(action, Action::Rally(_)));
        } else if lull.is_long(view) {
            settle(footing, unit, here, &mut actions);
        }
        actions
    }

    /// Whether a move would undo a recent one. A team may go back once, to score or to get out of
    /// danger.
    fn is_dithering(&self, footing: &Footing, unit: UnitId, to: PlaceId) -> bool {
        let (view, here) = (footing.view, footing.view.place(unit));
        let is_threatened =
            |at| footing.foes.iter().any(|it| view.covers(it, at) || view.can_charge(it, at));
        let has_cause =
            || footing.points(to) > 0 || (here.is_some_and(is_threatened) && !is_threatened(to));
        let is_needless =
            || match here.map_or(0, |it| self.trail.turns_about(view.map.ground, it, to)) {
                0 => self.trail.has_just_left(to) && !has_cause(),
                1 => !has_cause(),
                _ => footing.points(to) == 0,
            };
        self.trail.shuns(here, to)
            || self.left.contains(&to)
            || (self.idle < SETTLED && is_needless())
    }

    /// Whether a move would be one more that leads nowhere, by a team that is not fighting.
    fn is_wandering(&self, footing: &Footing, unit: UnitId, to: PlaceId) -> bool {
        self.detours >= MOST_DETOURS && !footing.is_vital(unit) && !footing.is_onward(unit, to)
    }

    /// Whether a move would be yet another try at an obstacle that has stopped it, when there is another way on.
    fn is_butting(&self, footing: &Footing, unit: UnitId, to: PlaceId, legal: &[Action]) -> bool {
        let moves = |place| footing.moves_to(footing.goal(unit), unit, place);
        let is_a_way_round = |&action: &Action| matches!(action, Action::Move(other) if other != to && moves(other) <= moves(to) + 1);
        self.tries.is_some_and(|(place, times)| place == to && times >= MOST_TRIES)
            && footing.view.moves_needed(unit, to) == 1
            && footing.points(to) == 0
            && legal.iter().any(is_a_way_round)
    }
}

/// An army that is to take a camp, and whose orders are rationed, has none to spare for manoeuvring.
/// Until it has come to blows, all but its general go straight at the other side.
fn must_press(footing: &Footing, unit: UnitId) -> bool {
    let view = footing.view;
    let is_attacking = view.camp().is_some() && view.stance() == Stance::Attack;
    is_attacking
        && view.scenario.ration().is_some()
        && !view.team(unit).commands()
        && footing.ours.iter().all(|it| !it.markers.engaged)
        && view.known_losses(view.side).lost + view.known_losses(view.side.other()).lost == 0
}

/// It charges if it has a fair chance. Otherwise it shoots or closes, if it can do either.
fn press(footing: &Footing, unit: UnitId, here: PlaceId, actions: &mut Actions) {
    let gap = |place| footing.moves_for(Brief::Foes, unit, place);
    let is_fair = |action| charge_odds(footing, unit, action).is_some_and(|it| it >= FAIR_CHANCE);
    let is_forward = |action| match action {
        Action::Move(to) => gap(to) < gap(here) || footing.view.camp() == Some(to),
        action => matches!(action, Action::Fire(_)),
    };
    for is_wanted in [&is_fair as &dyn Fn(Action) -> bool, &is_forward] {
        if actions.iter().any(|&it| is_wanted(it)) {
            return actions.retain(|&mut it| is_wanted(it));
        }
    }
}

/// In a long lull a team stays where it is. On the table a charge is a move too, so it charges at
/// once or not at all: when the odds are with it, or when it has no other use.
fn settle(footing: &Footing, unit: UnitId, here: PlaceId, actions: &mut Actions) {
    let is_here = |target| footing.foes.iter().any(|it| it.unit == target && it.place == here);
    let is_charge = |action| matches!(action, Action::Assault(target) if !is_here(target));
    let is_engaged = actions.iter().any(|it| it.target().is_some_and(is_here));
    let has_a_use = is_at_its_post(footing, unit, here)
        || actions.iter().any(|&it| it.target().is_some() && !is_charge(it));
    let is_due = |action| {
        is_charge(action) && !is_engaged && !(has_a_use && is_long_odds(footing, unit, action))
    };
    if actions.iter().any(|&it| is_due(it)) {
        actions.retain(|&mut it| is_due(it));
    } else {
        actions.retain(|&mut it| !is_charge(it) && !matches!(it, Action::Move(_)));
    }
}

/// Whether a team would be charging into a close combat that it is likely to lose.
fn is_long_odds(footing: &Footing, unit: UnitId, action: Action) -> bool {
    charge_odds(footing, unit, action).is_some_and(|percent| percent < 50)
}

/// Its percentage chance of winning, if an action is a charge.
fn charge_odds(footing: &Footing, unit: UnitId, action: Action) -> Option<i32> {
    let Action::Assault(target) = action else { return None };
    let team = footing.ours.iter().find(|it| it.unit == unit)?;
    footing.charge_odds(team, footing.foes.iter().find(|it| it.unit == target)?)
}

/// Whether a move would leave nobody in a place that a team is there to hold, when time is short or it
/// might lose the initiative before it could go back.
fn deserts_its_prize(footing: &Footing, unit: UnitId, to: PlaceId) -> bool {
    let (view, Some(here)) = (footing.view, footing.view.place(unit)) else { return false };
    let prize = match footing.goal(unit) {
        Goal::Brief(Brief::Guard(place)) => Some(place),
        Goal::Brief(brief) => brief.prize(view.scenario),
        _ => None,
    };
    prize == Some(here)
        && company(&footing.ours, unit, here) == 0
        && footing.points(to) < footing.points(here)
        && (footing.rounds_left <= LAST_ROUNDS || view.scenario.allowance().setbacks)
}

/// Whether a move would take formed troops out on their own, when they are in no hurry.
fn leaves_the_line(footing: &Footing, unit: UnitId, to: PlaceId) -> bool {
    let is_sent = matches!(footing.brief(unit), Brief::Hold(_) | Brief::Leave(_) | Brief::Block(_));
    let team = footing.ours.iter().find(|it| it.unit == unit && !is_sent);
    let friends = footing.ours.iter().map(|it| &it.fighter);
    team.is_some_and(|team| line::is_out_on_a_limb(footing.view, friends, team, to))
}

/// Whether a move would take a general nearer to his foes, and away from the last of his troops or,
/// where they are formed, out in front of them all. One who has been left behind must go alone to catch up.
fn is_running_ahead(footing: &Footing, unit: UnitId, to: PlaceId) -> bool {
    let view = footing.view;
    let Some(here) = view.place(unit).filter(|_| view.team(unit).commands()) else { return false };
    let troops = footing.ours.iter().filter(|it| it.unit != unit).map(|it| it.place);
    let gap = |place| footing.moves_for(Brief::Foes, unit, place);
    let is_alone = !troops.clone().any(|it| it == to || view.map.ground.adjoins(it, to))
        && !is_left_behind(footing, unit, here);
    let leads = || {
        let range = |place| view.nearest_foe(place).map(|it| it.1);
        view.scenario.is_formed() && troops.clone().all(|it| range(it) >= range(to))
    };
    troops.clone().next().is_some()
        && gap(to) < gap(here)
        && view.camp() != Some(to)
        && (is_alone || leads())
}

/// Whether it is a general, and a third of his troops are well ahead of him on the way to his goal.
pub(super) fn is_left_behind(footing: &Footing, unit: UnitId, here: PlaceId) -> bool {
    let (general, goal) = (footing.view.team(unit), footing.goal(unit));
    let moves = |place| footing.moves_to(goal, unit, place);
    let is_ahead = |it: &&Troop| moves(here) - moves(it.place) > IN_TOUCH;
    general.commands() && 3 * footing.ours.iter().filter(is_ahead).count() >= footing.ours.len()
}

/// Whether a team has a right to stay where it is. A general has, unless his troops have left him
/// behind. So has a team that waits a move from the objective, where there may be no room for it,
/// and one that has only the other side to fight, if its own would win when time ran out.
fn is_at_its_post(footing: &Footing, unit: UnitId, here: PlaceId) -> bool {
    let (view, goal) = (footing.view, footing.goal(unit));
    let moves = footing.moves_to(goal, unit, here);
    let is_taken = |place| {
        footing.ours.iter().chain(&footing.foes).any(|it| it.place == place && !it.is_baggage)
    };
    let may_wait = || {
        let is_ahead = view.rounds_left().is_some() && footing.aims.standing(view.side).verdict > 0;
        is_ahead || (view.stance() == Stance::Defend && !view.scenario.lists_goals())
    };
    (view.team(unit).commands() && !is_left_behind(footing, unit, here))
        || match goal {
            Goal::Brief(Brief::Objective) => moves <= 1,
            Goal::Brief(Brief::Hold(place)) => moves <= i32::from(is_taken(place)),
            Goal::Brief(Brief::Guard(_)) => true,
            Goal::Brief(Brief::Leave(_)) => false,
            Goal::Brief(Brief::Foes) if may_wait() => true,
            _ => moves == 0,
        }
}
