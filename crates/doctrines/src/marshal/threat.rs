//! What one unit could do to another, from where each stands.
//!
//! The same few thousand pairs come up in trial after trial, so each answer is kept.

use super::kept::{Kept, Key};
use super::toll::Tolls;
use super::worth::{Worths, value};
use foeman_kernel::field::{Fighter, Posture, SideView};
use foeman_kernel::rules::Volley;
use foeman_model::forces::{Gait, UnitId};
use foeman_model::rulebook::AttackKind;

/// The percentage of the harm to itself that an attacker is taken to mind.
const CAUTION: i32 = 70;
/// The percentage of a shot that counts, if the firer must first move into range, or into sight.
const AFTER_CLOSING: i32 = 85;
const AFTER_FINDING: i32 = 35;

/// What one team's attacks on another are worth to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// From fire in its next go.
    pub fire: i32,
    /// From a charge then. It allows for the blows that it would take, and is nothing if those outweigh its own.
    pub charge: i32,
    /// From the better attack that it could make in the go after, if it has none sooner.
    pub looming: i32,
    /// The loss to the target from the better of the first two.
    pub loss: i32,
}

/// A team and a foe, as that team sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Encounter {
    pub ours: Prospect,
    pub theirs: Prospect,
    /// The distance between them.
    pub gap: u32,
}

/// How far a unit goes in one move, and how far off it can attack, in centimetres.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub run: u32,
    walk_and_fire: u32,
    charge: u32,
    /// Beyond this it is no threat for two goes.
    most: u32,
}

pub(super) struct Threats<'a> {
    view: SideView<'a>,
    pub worths: Worths<'a>,
    pub tolls: Tolls<'a>,
    spans: Vec<Span>,
    /// The prospects of the unit with the lower number, and of the other. They are kept small, to be quick.
    kept: Kept<[[i16; 4]; 2], 13>,
}

/// All about a unit that a threat by it or to it depends on.
#[inline]
pub(super) fn signature(team: &Fighter) -> Key {
    let facing = team.facing.filter(|_| team.markers.engaged).map_or(0, |it| it.index() + 1);
    let flags = [team.protected, team.is_led, team.attended, team.markers.disordered];
    let flags =
        flags.iter().fold(u64::from(team.markers.engaged), |all, &it| all << 1 | u64::from(it));
    let places = (team.unit.index() << 11 | team.place.index()) as u64;
    let state = u64::from(team.strength) << 13 | u64::from(team.pins) << 5 | flags;
    Key::default().with((places << 11 | facing as u64) << 21 | state)
}

impl Prospect {
    #[inline]
    pub fn best(self) -> i32 {
        self.fire.max(self.charge)
    }
}

impl<'a> Threats<'a> {
    pub fn new(view: SideView<'a>) -> Threats<'a> {
        let spans = view.scenario.roster.all().map(|it| Span::of(view, it)).collect();
        let (worths, tolls) = (Worths::new(view), Tolls::new(view.scenario));
        Threats { view, worths, tolls, spans, kept: Kept::default() }
    }

    #[inline]
    pub fn span(&self, unit: UnitId) -> Span {
        self.spans[unit.index()]
    }

    /// Each comes with its [`signature`].
    #[inline(always)]
    pub fn between(&self, team: (&Fighter, Key), foe: (&Fighter, Key)) -> Encounter {
        let gap = self.view.map.ground.distance(team.0.place, foe.0.place);
        if gap > self.span(team.0.unit).most.max(self.span(foe.0.unit).most) {
            return Encounter { gap, ..Encounter::default() };
        }
        let is_first = team.0.unit < foe.0.unit;
        let (first, second) = if is_first { (team, foe) } else { (foe, team) };
        let both = self.kept.get(first.1.and(second.1), || self.work_out(first.0, second.0, gap));
        let prospect = |index: bool| {
            let [fire, charge, looming, loss] = both[usize::from(index)].map(i32::from);
            Prospect { fire, charge, looming, loss }
        };
        Encounter { ours: prospect(!is_first), theirs: prospect(is_first), gap }
    }

    #[cold]
    #[inline(never)]
    fn work_out(&self, one: &Fighter, other: &Fighter, gap: u32) -> [[i16; 4]; 2] {
        let (one, other) = (at_rest(one), at_rest(other));
        [self.prospect(&one, &other, gap), self.prospect(&other, &one, gap)]
            .map(|it| [it.fire, it.charge, it.looming, it.loss].map(|amount| amount as i16))
    }

    fn prospect(&self, by: &Fighter, on: &Fighter, gap: u32) -> Prospect {
        let (view, span) = (self.view, self.span(by.unit));
        if by.is_baggage || by.is_suppressed() || gap > span.most {
            return Prospect::default();
        }
        let is_free = !by.markers.engaged && by.pins == 0;
        let may_fire = by.range > 0 && !by.markers.engaged && !on.markers.engaged;
        let is_seen = view.map.sees(by.place, on.place);
        let fire = match may_fire {
            true if view.covers(by, on.place) => self.shot(by, on),
            true if is_free && gap <= span.walk_and_fire => {
                let share = if is_seen { AFTER_CLOSING } else { AFTER_FINDING };
                self.shot(&Fighter { posture: Posture::Moved, ..*by }, on) * share / 100
            }
            _ => 0,
        };
        let can_charge = (is_free || by.markers.engaged) && view.can_charge(by, on.place);
        let (blows, blows_back) = if can_charge { self.melee(by, on) } else { (0, 0) };
        let mut looming = 0;
        if fire == 0 && !can_charge && is_free {
            let reach =
                span.run + span.walk_and_fire.max(by.range.into()) + view.map.ground.slack();
            if may_fire && gap <= reach {
                looming = self.shot(by, on) * if is_seen { 100 } else { AFTER_FINDING } / 100;
            }
            if span.charge > 0 && gap <= span.run + span.charge {
                let (blows, blows_back) = self.melee(by, on);
                looming = looming.max(blows - blows_back / 2);
            }
        }
        let worth = self.worths.of(on.unit);
        let minded = if by.markers.engaged { 0 } else { blows_back * CAUTION / 100 };
        let charge = (value(blows, worth) - value(minded, self.worths.of(by.unit))).max(0);
        let loss = if charge > value(fire, worth) { blows } else { fire };
        Prospect { fire: value(fire, worth), charge, looming: value(looming, worth), loss }
    }

    fn shot(&self, by: &Fighter, on: &Fighter) -> i32 {
        let case = self.view.case_of_shot(Volley::Aimed, by, on, false);
        self.tolls.of(AttackKind::Fire, case, by, on).target
    }

    /// The losses to the target of a charge, and to the unit that makes it.
    fn melee(&self, by: &Fighter, on: &Fighter) -> (i32, i32) {
        let (clash, answer) = self.view.single_combat(by, on);
        let clash = self.tolls.of(AttackKind::Melee, clash, by, on);
        let answer = answer.map_or(0, |it| self.tolls.of(AttackKind::Melee, it, on, by).target);
        (clash.target, clash.attacker + answer)
    }
}

impl Span {
    fn of(view: SideView, unit: UnitId) -> Span {
        let (ground, team) = (view.map.ground, view.team(unit));
        let size = ground.drawing().size;
        let place = (u32::from(size.x) * u32::from(size.y) / ground.count().max(1) as u32).isqrt();
        let (walk, run, charge) = match team.line.filter(|_| ground.grid().is_some()) {
            Some(line) => {
                let [walk, run, charge] = [line.stride.moves, line.stride.run, line.stride.charge];
                (walk.into(), run.into(), u32::from(charge) + ground.slack())
            }
            None => {
                let halves = if team.profile().gait == Gait::Foot { 2 } else { 3 };
                (place, place * halves / 2 / u32::from(team.pace.max(1)), place * 5 / 4)
            }
        };
        let range = if team.range > 0 { u32::from(team.range) + ground.slack() } else { 0 };
        let fires_on_the_move = view.scenario.book().move_and_fire && range > 0;
        let walk_and_fire = if fires_on_the_move { walk + range } else { 0 };
        let charge = if team.charges() { charge.max(place) } else { 0 };
        let most = run + range.max(walk_and_fire).max(charge).max(2 * place);
        Span { run: run.max(1), walk_and_fire, charge, most }
    }
}

/// A unit with only what its [`signature`] holds, so that a kept answer is right for any that shares it.
fn at_rest(team: &Fighter) -> Fighter {
    let mut team = Fighter { posture: Posture::Watching, ..*team };
    team.facing = team.facing.filter(|_| team.markers.engaged);
    team.markers.has_moved = false;
    team
}
