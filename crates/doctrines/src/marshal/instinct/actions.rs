//! What can be seen at a glance of each kind of action.

use super::{Aspect, Aspects, Circumstance, Cue, Cues, Foe, Glance, Instinct};
use crate::goals::Brief;
use crate::marshal::footing::{Troop, company};
use crate::marshal::worth::{FRESH, body, expected_loss, expected_repulse, loss, value};
use foeman_kernel::field::{Action, Fighter, Posture};
use foeman_kernel::rules::{Combat, Volley};
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::PlaceId;

const NOTHING: Glance = Glance { cues: Cues::NONE, change: Aspects::NONE };

impl Instinct<'_> {
    pub fn glance(&self, action: Action) -> Glance {
        let (team, mut glance) = (&self.team, NOTHING);
        match (action, action.target().and_then(|it| self.foe(it))) {
            (Action::Fire(_), Some(target)) => self.fire(&mut glance.cues, Volley::Aimed, target),
            (Action::Strike(_), Some(target)) => {
                self.fire(&mut glance.cues, Volley::Strike, target)
            }
            (Action::Assault(_), Some(target)) => self.assault(&mut glance, target),
            (Action::TakeCover(place), _) if place == team.place => {
                let sheltered = team.as_if(Fighter { protected: true, ..team.fighter });
                self.lean(&mut glance.change, &self.standing(&sheltered).0, 100);
            }
            (Action::Move(to) | Action::TakeCover(to), _) => self.march(&mut glance, to),
            (Action::Recover, _) => self.rally(&mut glance.cues, Cue::Recovers, team),
            (Action::Rally(other), _) if let Some(other) = self.footing.find(other) => {
                self.rally(&mut glance.cues, Cue::Rallies, other)
            }
            (Action::Spot, _) => self.spot(&mut glance.cues),
            (Action::Exit, _) => glance.cues.add_if(Cue::Exits, true),
            _ => {}
        }
        glance
    }

    fn fire(&self, cues: &mut Cues, volley: Volley, (target, sums): (&Troop, Foe)) {
        let (view, foes, team) = (self.footing.view, &self.footing.foes, &self.team);
        let shot = view.shot_if(volley, team, target, company(foes, target.unit, target.place) > 0);
        self.harm(cues, (target, sums), &shot, 100);
        self.risk_failing(cues, shot.probability().opposite().percent());
        cues[Cue::ShowsItself] = self.context.now[Aspect::DangerUnseen];
        if volley == Volley::Strike {
            return cues.add_if(Cue::Strikes, true);
        }
        cues.add_if(Cue::Fires, true);
        cues.add_if(Cue::Fixes, target.facing.is_none() && sums.pressure_to_come > 0);
        let turned = Fighter { facing: Some(target.place), ..team.fighter };
        let threats = foes.iter().filter(|it| !it.is_suppressed() && view.covers(it, team.place));
        let behind = threats.filter(|it| view.outflanks(it.place, &turned));
        cues[Cue::TurnsItsBack] = 50 * behind.take(3).count() as i32;
    }

    fn assault(&self, Glance { cues, change }: &mut Glance, (target, sums): (&Troop, Foe)) {
        let (view, book) = (self.footing.view, self.footing.view.scenario.book());
        let team = self.team.as_if(view.closing(&self.team, target));
        let (there, fire) =
            self.standing(&team.as_if(Fighter { protected: false, ..team.fighter }));
        let (fire, crossing) =
            if team.markers.engaged { (0, 100) } else { (fire, self.crossing(target.place)) };
        let arrives = crossing * (100 - fire.min(80)) / 100;
        let clash = view.clash(&team, target);
        let wins = clash.of_ousting(target).of(arrives);
        let follows = if book.contact.follows_up { wins } else { 0 };
        if team.place != self.team.place {
            self.lean(change, &there, 100 - follows);
        }
        if follows > 0 {
            let beyond = team.as_if(view.moved(team.fighter, target.place));
            self.lean(change, &self.standing(&beyond).0, follows);
        }
        self.harm(cues, (target, sums), &clash, arrives);
        self.risk_failing(cues, 100 - clash.probability().of(arrives));
        let answer = view.is_answered(target).then(|| view.riposte(target, &team));
        let answer = answer.map_or(0, |it| expected_loss(&it, &team) * (100 - wins) / 100);
        let repulse = (expected_repulse(&clash, &team, target) + answer) * arrives / 100;
        cues.add_if(Cue::Assaults, true);
        cues[Cue::Repulsed] = value(repulse, team.worth);
        cues[Cue::VitalRepulsed] = value(repulse, 2 * self.footing.stake(team.unit));
        cues[Cue::Ousts] = wins * self.footing.points(target.place);
        (cues[Cue::DrawsFire], cues[Cue::Balks]) = (fire, 100 - crossing);
        if book.contact.lasts && !target.markers.engaged {
            cues[Cue::TiesDown] = 30 + sums.menace;
        }
    }

    fn march(&self, Glance { cues, change }: &mut Glance, to: PlaceId) {
        let (footing, view, crossing) = (self.footing, self.footing.view, self.crossing(to));
        let arrived = self.team.as_if(view.moved(self.team.fighter, to));
        let (then, fire) = self.standing(&arrived);
        // A slow team's move is worth more as it nears the end of it.
        let moves = i32::from(view.moves_needed(self.team.unit, to));
        self.lean(change, &then, crossing * 3 / (2 + moves));
        cues.add_if(Cue::Moves, true);
        (cues[Cue::DrawsFire], cues[Cue::Balks]) = (fire, 100 - crossing);
        self.risk_failing(cues, (100 - crossing + fire).min(100));
        if then[Aspect::BestShot] > 0
            && let Some(ready) = view.ready_after(&self.team, to)
        {
            let is_open = |it: &Troop| view.is_spotted(it.unit) && view.covers(&ready, it.place);
            let open = footing.foes.iter().zip(&self.foes).filter(|it| is_open(it.0));
            let shot = |it: &Troop| footing.encounter(&arrived, it).ours.fire;
            if let Some((foe, &sums)) = open.max_by_key(|it| shot(it.0)).filter(|it| shot(it.0) > 0)
            {
                self.harm(
                    cues,
                    (foe, sums),
                    &view.shot_if(Volley::Aimed, &ready, foe, false),
                    crossing,
                );
                cues.add_if(Cue::Fires, true);
            }
        }
    }

    fn rally(&self, cues: &mut Cues, kind: Cue, shaken: &Troop) {
        let passes = self.footing.view.odds_of_rallying(shaken, &self.team).percent();
        let if_so = |holds: bool| passes * i32::from(holds);
        cues.add_if(kind, true);
        cues[Cue::Relieves] = value(body(shaken) - shaken.condition, shaken.worth) * passes / 100;
        cues[Cue::Revives] = if_so(shaken.is_suppressed());
        cues[Cue::RevivesScorer] = if_so(shaken.pins > 1) * self.footing.points(shaken.place) / 2;
        cues[Cue::FreesFresh] = if_so(kind == Cue::Rallies && shaken.posture == Posture::Fresh);
        cues[Cue::FreesRunner] = if_so(self.is_runner(shaken));
        self.risk_failing(cues, 100 - passes);
    }

    fn spot(&self, cues: &mut Cues) {
        let (view, passes) =
            (self.footing.view, self.footing.view.odds_of_spotting(&self.team).percent());
        let is_sought =
            |it: &Troop| !view.is_spotted(it.unit) && view.map.sees(self.team.place, it.place);
        for (_, sums) in
            self.footing.foes.iter().zip(&self.foes).filter(|it| is_sought(it.0)).take(4)
        {
            cues[if sums.pressure_to_come > 0 { Cue::FindsTargets } else { Cue::Finds }] += passes;
        }
        cues.add_if(Cue::Spots, true);
        self.risk_failing(cues, 100 - passes);
    }

    /// Notes what an attack may do, if it has some percentage chance of being made at all.
    fn harm(&self, cues: &mut Cues, (target, sums): (&Troop, Foe), combat: &Combat, made: i32) {
        let footing = self.footing;
        // These are in hundredths, as the chances are percentages.
        let [mut lost, mut shaken, mut finishes, mut halts, mut suppresses] = [0; 5];
        for (harm, chance) in combat.harms(target) {
            let (chance, loss) = (chance.of(100 * made), loss(target, harm, combat.book));
            let after = target.after(harm);
            lost += chance * loss / 100;
            if Effect::is_final(target.effect_of(harm, combat.book)) {
                finishes += chance;
                continue;
            }
            shaken += chance * (loss - body(target) + body(&after)) / 100;
            halts += chance * i32::from(target.shock() == 0 && after.shock() > 0);
            suppresses += chance * i32::from(!target.is_suppressed() && after.is_suppressed());
        }
        let [lost, shaken, finishes, halts, suppresses] =
            [lost, shaken, finishes, halts, suppresses].map(|it| it / 100);
        let (harm, share) = (value(lost, target.worth), 100 * lost / target.condition.max(1));
        let stops = suppresses + finishes * i32::from(!target.is_suppressed());
        let menace = sums.menace.max(footing.encounter(&self.team, target).theirs.best());
        cues[Cue::Harms] = harm;
        cues[Cue::Shakes] = value(shaken, target.worth);
        cues[Cue::Finishes] = finishes * target.worth / 50;
        (cues[Cue::Halts], cues[Cue::Suppresses]) = (halts, suppresses);
        cues[Cue::PilesOn] = 2 * harm * (FRESH - target.condition) / FRESH;
        cues[Cue::JoinsIn] = harm * sums.pressure_to_come.min(200) / 100;
        cues[Cue::HurtsLeader] = harm * i32::from(target.is_led);
        cues[Cue::HurtsVital] = (share + finishes) * footing.stake(target.unit) / 33;
        cues[Cue::Silences] = (share + stops) * menace / 60;
        cues[Cue::Forestalls] = cues[Cue::Silences] * i32::from(target.is_yet_to_go);
        cues[Cue::StopsScorer] = (share + stops) * footing.points(target.place) / 2;
        if self.is_runner(target) {
            cues[Cue::StopsRunner] = share + halts + finishes;
        }
    }

    fn foe(&self, unit: UnitId) -> Option<(&Troop, Foe)> {
        self.footing.foes.iter().zip(self.foes.iter().copied()).find(|it| it.0.unit == unit)
    }

    /// Adds some percentage of the change from how the team stands now to how it would then.
    #[inline]
    fn lean(&self, change: &mut Aspects, then: &Aspects, percent: i32) {
        // A shift is much quicker than a division, and this is done for every move.
        let share = (percent << 8) / 100;
        for ((change, then), now) in change.0.iter_mut().zip(then.0).zip(self.context.now.0) {
            *change += ((then - now) * share + 128) >> 8;
        }
    }

    /// Whether a team is short of the place that it is to take, with few goes to spare, or is making for an exit.
    fn is_runner(&self, team: &Troop) -> bool {
        let footing = self.footing;
        match footing.brief(team.unit) {
            brief @ (Brief::Objective | Brief::Storm(_) | Brief::Hold(_)) => {
                let moves = footing.moves_for(brief, team.unit, team.place);
                let spare = footing.goes_left(team) - footing.turns_for(team, moves);
                moves > 0 && (0..=1).contains(&spare)
            }
            brief => matches!(brief, Brief::Leave(_)),
        }
    }

    /// The percentage chance of getting into a place.
    #[inline]
    fn crossing(&self, to: PlaceId) -> i32 {
        self.footing.view.odds_of_entering(self.team.unit, to).percent()
    }

    #[inline]
    fn risk_failing(&self, cues: &mut Cues, chance: i32) {
        if self.footing.view.scenario.allowance().setbacks {
            cues[Cue::Fails] = chance;
            cues[Cue::WastesGoes] =
                chance * self.context.circumstances[Circumstance::FriendsToGo] / 100;
        }
    }
}
