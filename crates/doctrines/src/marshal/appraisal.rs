//! Appraisal: how likely each side is to win from where a battle stands.
//!
//! The network is asked how well off each side is, and the one answer is taken from the other. So it is
//! as fair to both as the position is.

use super::aims::Standing;
use super::bearings::{Setting, Settings};
use super::footing::{Footing, Troop, company};
use super::measures::measures;
use super::net::Lanes;
use super::worth::{FRESH, body};
use super::{Gain, Gains, weights};
use crate::goals::Brief;
use foeman_kernel::field::{Posture, Whereabouts};
use foeman_kernel::mission;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::Going;
use foeman_model::scenario::Stance;
use smallvec::{SmallVec, smallvec};

measures! {
    /// Something about one side. Those before `ToAct` are summed over its teams.
    Mark, Marks {
        Teams, Strength, ToCome, Frail, Leaders, Shock, Pinned, Suppressed,
        Covered, Bunched, Hidden, Engaged, InLine, Rough, Ranged,
        /// Teams that have yet to go in this round, and the attacks that they could make.
        ToGo, ShotsToGo, ChargesToGo,
        Shots, Charges, Openings, Ready,
        /// The harm that it could do by massing its attacks, and the foes that it could finish so.
        Pressure, Finishers,
        InTime, NextDoor, FromGoal, Lateness, OnItsPlace, CoveredScore, ShakenScore, Runners,
        ToAct, Defends, Winning, Prospects, Score, FarAhead, Lost, NearlyBeaten,
        VitalHurt, ThreatensVital, NearestToCamp, HoldsCamp,
    }
}

/// What an average unit is taken to add to a side's advantage, in a battle of the usual size. With what a
/// point at the objective adds, it serves to allow for luck, and to say what a gain is made of.
const UNIT: i32 = 90;
const POINT: i32 = 30;

pub struct Appraisal {
    pub settings: Settings,
    /// Those of the side whose go it is less the other's, and the mean of the two.
    pub lead: Marks,
    pub mean: Marks,
    /// The percentage at which one team counts, which is 50 in a battle of the usual size.
    weight: i32,
    side: Side,
    /// Those of that side, and of the other.
    marks: [Marks; 2],
}

impl Appraisal {
    /// `standing` is that of the side whose go it is.
    pub(super) fn of(footing: &Footing, standing: Standing) -> Appraisal {
        let (view, settings) = (footing.view, footing.bearings.settings(footing.rounds_left));
        let sides = [view.side, view.side.other()];
        let mut marks = sides.map(|side| mark_side(footing, side));
        let scores = [marks[0][Mark::Score], marks[1][Mark::Score]];
        for ((marks, sign), theirs) in marks.iter_mut().zip([1, -1]).zip([scores[1], scores[0]]) {
            marks.add_if(Mark::ToAct, sign > 0);
            marks.add_if(Mark::Winning, sign * standing.verdict > 0);
            marks.add_if(Mark::FarAhead, marks[Mark::Score] > theirs + 100);
            marks[Mark::Prospects] = sign * standing.prospects / 6;
        }
        // One team matters more in a small battle: by chance alone, a lead grows as the root of the size.
        let teams = (settings[Setting::Size] / 6).max(2);
        let weight = (40_000 / teams).isqrt();
        let [mut lead, mut mean] = [Marks::NONE; 2];
        for (index, &mark) in Mark::ALL.iter().enumerate() {
            let (weight, count) =
                if index < Mark::ToAct as usize { (weight, teams) } else { (100, 2) };
            mean[mark] = (marks[0][mark] + marks[1][mark]) / count;
            marks.iter_mut().for_each(|it| it[mark] = it[mark] * weight / 100);
            lead[mark] = marks[0][mark] - marks[1][mark];
        }
        Appraisal { settings, lead, mean, weight, side: view.side, marks }
    }

    /// A side's advantage, in hundredths of the log of its odds of winning.
    pub fn advantage(&self, side: Side) -> i32 {
        let shared = (Lanes::NONE.with(&self.settings.0, &weights::APPRAISAL_SETTINGS))
            .with(&self.mean.0, &weights::MEANS);
        let fortune = |sign: i32| {
            shared.with(&self.lead.0.map(|it| sign * it), &weights::LEADS).output(&weights::FORTUNE)
        };
        let sign = if side == self.side { 1 } else { -1 };
        fortune(sign) - fortune(-sign)
    }

    /// The same, by what it is made of. What is not plainly anything else is position.
    pub(super) fn gains_of(&self, side: Side) -> Gains {
        let own = usize::from(side != self.side);
        let (ours, theirs, mut gains) = (self.marks[own], self.marks[1 - own], Gains::default());
        let units = |amount: i32| amount * UNIT / 50;
        gains[Gain::Safety] = units(ours[Mark::Strength] + ours[Mark::ToCome]);
        gains[Gain::Order] = -units(ours[Mark::Shock] / 2);
        gains[Gain::Harm] =
            -units(theirs[Mark::Strength] + theirs[Mark::ToCome] - theirs[Mark::Shock] / 2);
        gains[Gain::Objective] =
            3 * ours[Mark::Prospects] + (ours[Mark::Score] - theirs[Mark::Score]) * POINT / 50;
        gains[Gain::Position] = self.advantage(side) - gains.total() as i32;
        gains
    }

    /// About what some harm done adds to a side's advantage.
    pub(super) fn advantage_from(&self, harm: i32) -> i32 {
        harm * UNIT * self.weight / (300 * 50)
    }

    /// The lead of the side whose go it is in sheer strength, where 100 is two average units in a usual battle.
    pub fn material(&self) -> i32 {
        self.lead[Mark::Strength] + self.lead[Mark::ToCome]
    }
}

fn mark_side(footing: &Footing, side: Side) -> Marks {
    let (view, mut marks) = (footing.view, Marks::NONE);
    let (teams, foes) = match side == view.side {
        true => (&footing.ours, &footing.foes),
        false => (&footing.foes, &footing.ours),
    };
    let mut pressure: SmallVec<[i32; 12]> = smallvec![0; foes.len()];
    for team in teams {
        mark_team(&mut marks, footing, team);
        mark_attacks(&mut marks, footing, team, &mut pressure);
        mark_errand(&mut marks, footing, team);
    }
    for (foe, &loss) in foes.iter().zip(&pressure) {
        let share = (100 * loss / foe.condition.max(1)).min(150);
        marks[Mark::Pressure] += loss.min(foe.condition) * foe.worth / 500;
        marks[Mark::Finishers] += share * share * foe.worth / 15_000;
        marks[Mark::ThreatensVital] += share * footing.stake(foe.unit) / 100;
    }
    for unit in view.scenario.roster.fighting(side).map(UnitId::new) {
        let at = view.as_known(unit).at;
        let lives = i32::from(matches!(at, Whereabouts::Awaited | Whereabouts::OffTable))
            + i32::from(view.team(unit).timetable.returns.saturating_sub(view.returns_made(unit)))
                / 2;
        if lives > 0 && at.is_fielded() {
            let rounds = footing.rounds_left - i32::from(view.rounds_until_due(unit));
            marks[Mark::ToCome] +=
                footing.bearings.threats.worths.of(unit) * lives * rounds.clamp(0, 5) / 5;
        }
    }
    let claims = teams.iter().map(|it| (it.unit, it.place, it.is_suppressed()));
    let lost = view.known_losses(side).percent() as i32;
    marks[Mark::Score] = 50 * mission::score(view.scenario, claims) as i32;
    (marks[Mark::Lost], marks[Mark::NearlyBeaten]) = (4 * lost, 8 * (lost - 30).clamp(0, 25));
    marks.add_if(Mark::Defends, view.scenario.stance_of(side) == Stance::Defend);
    if let Some(camp) = view.camp() {
        let on_the_ground = teams.iter().filter(|it| !view.team(it.unit).is_aerial());
        let time = |it: &Troop| {
            footing.time_for(it, footing.moves_for(Brief::Storm(camp), it.unit, it.place))
        };
        marks[Mark::NearestToCamp] = on_the_ground.map(time).min().unwrap_or(600).min(600) / 3;
        marks.add_if(Mark::HoldsCamp, teams.iter().any(|it| it.place == camp));
    }
    marks
}

fn mark_team(marks: &mut Marks, footing: &Footing, team: &Troop) {
    let (view, (friends, _)) = (footing.view, footing.sides_of(team.unit));
    let is_beside = |it: &Troop| view.map.ground.adjoins(it.place, team.place);
    marks[Mark::Teams] += 100;
    marks[Mark::Strength] += team.worth * body(team) / FRESH;
    marks[Mark::Shock] += 2 * team.worth * (body(team) - team.condition) / FRESH;
    marks[Mark::Ranged] += team.worth * i32::from(team.range > 0);
    marks[Mark::VitalHurt] += footing.stake(team.unit) * (FRESH - team.condition) / 500;
    for (mark, holds) in [
        (Mark::Frail, team.is_weak()),
        (Mark::Leaders, team.is_led),
        (Mark::Pinned, team.shock() > 0),
        (Mark::Suppressed, team.is_suppressed()),
        (Mark::Covered, team.protected),
        (Mark::Bunched, company(friends, team.unit, team.place) > 0),
        (Mark::Hidden, is_unseen(footing, team)),
        (Mark::Engaged, team.markers.engaged),
        (Mark::InLine, friends.iter().any(is_beside)),
        (Mark::Rough, view.map.ground[team.place].going != Going::Good),
        (Mark::ToGo, team.is_yet_to_go),
        (Mark::Ready, team.range > 0 && matches!(team.posture, Posture::Watching | Posture::Moved)),
    ] {
        marks.add_if(mark, holds);
    }
}

/// `pressure` gathers the loss that each foe could suffer.
fn mark_attacks(marks: &mut Marks, footing: &Footing, team: &Troop, pressure: &mut [i32]) {
    let [mut shot, mut charge, mut opening] = [0; 3];
    let mut best = (0, 0, 0);
    for (index, foe) in footing.sides_of(team.unit).1.iter().enumerate() {
        let prospect = footing.encounter(team, foe).ours;
        opening = opening.max(prospect.looming);
        if prospect.loss > 0 {
            let doubt = if is_unseen(footing, foe) { 3 } else { 1 };
            (shot, charge) = (shot.max(prospect.fire / doubt), charge.max(prospect.charge / doubt));
            // It is taken to join in on a foe that its friends are attacking, or on one that matters.
            let urge = 1000 + pressure[index] + 10 * footing.stake(foe.unit);
            best = best.max((prospect.best() * urge / doubt, index, prospect.loss / doubt));
        }
    }
    if let Some(loss) = pressure.get_mut(best.1) {
        *loss += best.2;
    }
    let (shots, charges) = match team.is_yet_to_go {
        true => (Mark::ShotsToGo, Mark::ChargesToGo),
        false => (Mark::Shots, Mark::Charges),
    };
    marks[shots] += shot;
    marks[charges] += charge;
    marks[Mark::Openings] += opening;
}

fn mark_errand(marks: &mut Marks, footing: &Footing, team: &Troop) {
    let (brief, points) = (footing.brief(team.unit), 50 * footing.points(team.place));
    let moves = footing.moves_for(brief, team.unit, team.place);
    let (time, goes) = (footing.time_for(team, moves), footing.goes_left(team));
    marks[Mark::CoveredScore] += points * i32::from(team.protected);
    marks[Mark::ShakenScore] += points * (FRESH - team.condition) / 500;
    if !matches!(brief, Brief::Foes | Brief::Attack(_)) {
        marks[Mark::FromGoal] += time.min(800) / 4;
    }
    if matches!(brief, Brief::Objective | Brief::Storm(_) | Brief::Hold(_) | Brief::Leave(_)) {
        let turns = footing.turns_for(team, moves);
        marks.add_if(Mark::InTime, turns <= goes);
        marks.add_if(Mark::NextDoor, turns == 1 && goes > 0);
        marks.add_if(Mark::OnItsPlace, moves == 0);
        marks[Mark::Lateness] += (time / (goes + 1)).min(150);
        if matches!(brief, Brief::Leave(_)) && turns < goes {
            marks[Mark::Runners] += team.condition / (5 + turns);
        }
    }
}

fn is_unseen(footing: &Footing, team: &Troop) -> bool {
    let view = footing.view;
    if view.unit(team.unit).is_some() {
        view.is_hidden(team.unit)
    } else {
        !view.is_spotted(team.unit)
    }
}
