//! What one unit could do to another, from where each stands.
//!
//! The same few thousand pairs come up in trial after trial, so each answer is kept.

use super::worth::{expected_loss, expected_repulse};
use foeman_kernel::field::{Fighter, Posture, SideView};
use foeman_kernel::rules::Volley;
use foeman_model::forces::{Gait, UnitId};
use std::cell::{Cell, OnceCell};

/// Two to this power is how many answers are kept.
const KEPT_BITS: u32 = 13;
/// The percentage of a shot that counts, if the firer must first move into range, or into sight.
const AFTER_CLOSING: i32 = 85;
const AFTER_FINDING: i32 = 35;

/// Each is a loss, as `worth` measures it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Threat {
    /// From fire in its next go.
    pub fire: i16,
    /// From a charge in its next go, and to the attacker in making it.
    pub blows: i16,
    pub blows_back: i16,
    /// From the better attack that it could make in the go after, if it has none sooner.
    pub looming: i16,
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

/// All about a unit that a threat by it or to it depends on.
#[derive(Clone, Copy)]
pub(super) struct Signature(u64);

/// A threat, and the key of the pair that it is for.
type Answer = (u64, Threat);

pub(super) struct Threats<'a> {
    view: SideView<'a>,
    spans: Vec<Span>,
    kept: OnceCell<Vec<Cell<Answer>>>,
}

impl Signature {
    #[inline]
    pub fn of(team: &Fighter) -> Signature {
        let facing = team.facing.filter(|_| team.markers.engaged).map_or(0, |it| it.index() + 1);
        let flags = [team.protected, team.is_led, team.attended, team.markers.disordered];
        let flags =
            flags.iter().fold(u64::from(team.markers.engaged), |all, &it| all << 1 | u64::from(it));
        let places = (team.unit.index() << 11 | team.place.index()) as u64;
        let state = (places << 11 | facing as u64) << 21
            | u64::from(team.strength) << 13
            | u64::from(team.pins) << 5
            | flags;
        let mixed = (state + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Signature((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9))
    }
}

impl<'a> Threats<'a> {
    pub fn new(view: SideView<'a>) -> Threats<'a> {
        let spans = view.scenario.roster.all().map(|it| Span::of(view, it)).collect();
        Threats { view, spans, kept: OnceCell::new() }
    }

    #[inline]
    pub fn span(&self, unit: UnitId) -> Span {
        self.spans[unit.index()]
    }

    /// `gap` is the distance between them.
    #[inline]
    pub fn between(
        &self,
        (by, its): (&Fighter, Signature),
        (on, theirs): (&Fighter, Signature),
        gap: u32,
    ) -> Threat {
        if gap > self.span(by.unit).most {
            return Threat::default();
        }
        let key = its.0 ^ theirs.0.rotate_left(19);
        let kept = self.kept.get_or_init(|| vec![Cell::default(); 1 << KEPT_BITS]);
        let slot = &kept[(key >> (u64::BITS - KEPT_BITS)) as usize];
        if slot.get().0 != key {
            slot.set((key, self.work_out(&at_rest(by), &at_rest(on), gap)));
        }
        slot.get().1
    }

    #[cold]
    fn work_out(&self, by: &Fighter, on: &Fighter, gap: u32) -> Threat {
        let (view, span) = (self.view, self.span(by.unit));
        if by.is_baggage || by.is_suppressed() {
            return Threat::default();
        }
        let shot = |by: &Fighter| expected_loss(&view.shot_if(Volley::Aimed, by, on, false), on);
        let melee = || {
            let (clash, answer) = view.single_combat(by, on);
            let answer = answer.map_or(0, |it| expected_loss(&it, by));
            (expected_loss(&clash, on), expected_repulse(&clash, by, on) + answer)
        };
        let is_free = !by.markers.engaged && by.pins == 0;
        let may_fire = by.range > 0 && !by.markers.engaged && !on.markers.engaged;
        let is_seen = view.map.sees(by.place, on.place);
        let fire = match may_fire {
            true if view.covers(by, on.place) => shot(by),
            true if is_free && gap <= span.walk_and_fire => {
                let share = if is_seen { AFTER_CLOSING } else { AFTER_FINDING };
                shot(&Fighter { posture: Posture::Moved, ..*by }) * share / 100
            }
            _ => 0,
        };
        let can_charge = (is_free || by.markers.engaged) && view.can_charge(by, on.place);
        let (blows, blows_back) = if can_charge { melee() } else { (0, 0) };
        let mut looming = 0;
        if fire == 0 && !can_charge && is_free {
            let reach =
                span.run + span.walk_and_fire.max(by.range.into()) + view.map.ground.slack();
            if may_fire && gap <= reach {
                looming = shot(by) * if is_seen { 100 } else { AFTER_FINDING } / 100;
            }
            if span.charge > 0 && gap <= span.run + span.charge {
                let (blows, blows_back) = melee();
                looming = looming.max(blows - blows_back / 2);
            }
        }
        let [fire, blows, blows_back, looming] =
            [fire, blows, blows_back, looming].map(|it| it as i16);
        Threat { fire, blows, blows_back, looming }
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

/// A unit with only what its [`Signature`] holds, so that a kept answer is right for any that shares it.
fn at_rest(team: &Fighter) -> Fighter {
    let mut team = Fighter { posture: Posture::Watching, ..*team };
    team.facing = team.facing.filter(|_| team.markers.engaged);
    team.markers.has_moved = false;
    team
}
