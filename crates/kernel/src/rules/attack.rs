//! Carries out fire and melees, with the pins, hits, recoils and routs that follow.

use super::{Activation, Arena, Combat, Feat, LEADERS_FATES, Purpose, Refuge, Victim, Volley};
use crate::field::{Fighter, Leader, Posture};
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use foeman_model::rulebook::{AttackKind, Harm};

impl<A: Arena> Activation<'_, A> {
    /// Q5, Q6 and Q11. A target that is `charging` has no cover.
    pub(super) fn shoot(
        &mut self,
        volley: Volley,
        by: UnitId,
        target: UnitId,
        charging: bool,
    ) -> Ruling<()> {
        let (scenario, view) = (self.scenario, self.view_of(by));
        let (Some(firer), Some(mut victim)) = (view.fighter(by), view.fighter(target)) else {
            return Ok(());
        };
        victim.protected &= !charging;
        let case = view.case_of_shot(volley, &firer, &victim, view.is_bunched(&victim));
        let shot = Combat::new(scenario.book(), volley.kind(), case);
        let unspotted = !self.arena.field().is_spotted(scenario, by);
        if volley == Volley::Strike {
            self.change(by, |it| {
                (it.strikes, it.posture) = (it.strikes.saturating_sub(1), Posture::Busy)
            });
        } else {
            self.engage(by, target);
        }
        if unspotted {
            self.give_away(by);
        }
        let aim = self.as_victim(victim, firer.place, &shot);
        let (harm, feat) = shot.shoot(volley, by, aim, unspotted, self.arena.referee())?;
        self.record(by, feat);
        // Under the initiative, a team whose reaction fire tells may react again. That is ours.
        if volley == Volley::Reaction && scenario.allowance().repeated_actions && harm != Harm::NONE
        {
            self.change(by, |it| it.posture = Posture::Watching);
        }
        if self.suffer(victim, harm)?.recoils {
            self.fall_back(target, firer.place);
        }
        if volley != Volley::Strike {
            self.arena.was_attacked(target, by)?;
        }
        Ok(())
    }

    /// Q9: the attacker must come up to its target, and get over any obstacle and through any reaction
    /// fire, before it fights. One that is in the melee already just fights on.
    pub(super) fn assault(&mut self, target: UnitId) -> Ruling<()> {
        let id = self.unit;
        if !self.come_up_to(target)? {
            return Ok(());
        }
        let (Some(attacker), Some(defender)) = (self.fighter(id), self.fighter(target)) else {
            return Ok(());
        };
        // The odds are those that the attacker was shown, whichever way the defender turns to fire.
        let case = self.view_of(id).case_of_clash(&attacker, &defender);
        self.give_away(id);
        self.change(id, |it| it.posture = Posture::Attacked);
        if !attacker.markers.engaged {
            let on = defender.place;
            let (crossing, true) = self.cross(on)? else { return Ok(()) };
            self.record(id, Feat::Charges { target, on, crossing });
            self.draw_fire(true)?;
            if !self.is_still(&attacker) {
                return Ok(());
            }
        }
        self.engage(id, target);
        let attacker = self.fighter(id).unwrap_or(attacker);
        self.fight(Combat::new(self.scenario.book(), AttackKind::Melee, case), attacker, defender)?;
        self.arena.was_attacked(target, id)
    }

    /// Moves to where a charge closes from, and says whether it has got there.
    fn come_up_to(&mut self, target: UnitId) -> Ruling<bool> {
        let (id, view) = (self.unit, self.view_of(self.unit));
        let is_engaged = self.arena.field().units[id].markers.engaged;
        let Some(reach) = view.reach(id).filter(|_| !is_engaged) else { return Ok(true) };
        let from = view.fighter(target).and_then(|foe| reach.approach(&foe));
        let route = from.and_then(|from| reach.route(from));
        drop(reach);
        self.change(id, |it| it.posture = Posture::Moved);
        let Some(route) = route else { return Ok(false) };
        self.follow(route)?;
        Ok(self.arena.field().units[id].place() == from
            && self.is_free_to_move()
            && !self.arena.is_interrupted())
    }

    /// Whether a charger has come through reaction fire, where it was and in good order.
    fn is_still(&self, charger: &Fighter) -> bool {
        let unit = &self.arena.field().units[charger.unit];
        unit.place() == Some(charger.place) && !unit.is_shaken()
    }

    fn fight(&mut self, clash: Combat, attacker: Fighter, defender: Fighter) -> Ruling<()> {
        let (scenario, id, target) = (self.scenario, attacker.unit, defender.unit);
        let (contact, victim) =
            (scenario.book().contact, self.as_victim(defender, attacker.place, &clash));
        self.arena.have_fought([id, target]);
        let mut thrown_back = self.exchange(&clash, attacker, victim)?;
        let both = self.fighter(target).zip(self.fighter(id));
        if let Some((defender, attacker)) =
            both.filter(|it| contact.strikes_back && thrown_back.is_none() && !it.0.is_baggage)
        {
            let case = self.view_of(target).case_of_riposte(&defender, &attacker);
            let victim = Victim { fighter: attacker, is_cornered: false };
            thrown_back = self.exchange(
                &Combat::new(scenario.book(), AttackKind::Melee, case),
                defender,
                victim,
            )?;
        }
        match thrown_back {
            None => self.arena.field_mut().lock(scenario, id, target),
            // An attacker that recoils is back where it charged from.
            Some(unit) if unit == id => self.arena.field_mut().release(scenario, id),
            Some(_) => self.fall_back(target, attacker.place),
        }
        let (field, to) = (self.arena.field(), defender.place);
        let is_free = field.units[id].place().is_some() && !field.units[id].markers.engaged;
        let may_enter = scenario.ground[to].admits(scenario.roster[id].mobility());
        if contact.follows_up && is_free && may_enter && field.holder(scenario, to, id).is_none() {
            self.arrive(id, Feat::Moves { to, crossing: None });
        }
        Ok(())
    }

    /// One throw of a melee. It gives whoever must recoil.
    fn exchange(
        &mut self,
        clash: &Combat,
        attacker: Fighter,
        defender: Victim,
    ) -> Ruling<Option<UnitId>> {
        let (loser, harm, feat) = clash.fight(attacker, defender, self.arena.referee())?;
        self.record(attacker.unit, feat);
        Ok(self.suffer(loser, harm)?.recoils.then_some(loser.unit))
    }

    fn as_victim(&self, fighter: Fighter, from: PlaceId, combat: &Combat) -> Victim {
        let may_recoil = combat.chances.rows().any(|(upshot, _)| upshot.harm.recoils);
        let is_cornered = may_recoil
            && self.arena.field().refuge(self.scenario, fighter.unit, from) == Refuge::Cornered;
        Victim { fighter, is_cornered }
    }

    fn fall_back(&mut self, unit: UnitId, from: PlaceId) {
        if let Some(refuge) = self.arena.field_mut().recoil(self.scenario, unit, from) {
            self.arrive(unit, Feat::FallsBack(refuge));
        }
    }

    fn engage(&mut self, attacker: UnitId, target: UnitId) {
        self.change(attacker, |it| it.posture = Posture::Attacked);
        self.arena.field_mut().face(self.scenario, attacker, target);
    }

    /// Does a team some harm, and has it take any morale test. It gives all that it has suffered, and
    /// leaves any recoil to the caller.
    pub fn suffer(&mut self, victim: Fighter, harm: Harm) -> Ruling<Harm> {
        self.wound(victim, harm)?;
        let tester = self.scenario.book().morale.test.and_then(|_| self.fighter(victim.unit));
        let Some(tester) = tester else { return Ok(harm) };
        let (scenario, is_open) = (self.scenario, self.is_shown(tester.unit));
        let Some((more, feat)) =
            tester.test_morale(scenario, harm, is_open, self.arena.referee())?
        else {
            return Ok(harm);
        };
        self.record(tester.unit, feat);
        self.wound(tester, more)?;
        Ok(harm.and(more))
    }

    /// Q7 and Q8: gives a team its pins and hits, and removes it if they finish it.
    fn wound(&mut self, victim: Fighter, harm: Harm) -> Ruling<()> {
        let (scenario, id, team) = (self.scenario, victim.unit, &self.scenario.roster[victim.unit]);
        let (after, effect) = (victim.after(harm), victim.effect_of(harm, scenario.book()));
        let field = self.arena.field_mut();
        let figures =
            if harm.hits > 0 { team.figures_at(after.strength) } else { field.units[id].figures };
        field.hurt(scenario, id, after.pins, figures, victim.strength - after.strength);
        if harm.disorders {
            field.change(scenario, id, |it| it.markers.disordered = true);
        }
        // A general of elements stands or falls with his own.
        if harm.hits > 0
            && ((victim.is_led && team.body.is_none() && team.line.is_none())
                || self.arena.has_leader_with(id))
        {
            self.risk_leader(after)?;
        }
        if effect.is_final() {
            let field = self.arena.field_mut();
            field.remove_for(id, effect);
            // With no team to go back to, there is nothing that a medic can do for them.
            field.casualties.iter_mut().filter(|it| it.of == id).for_each(|it| it.treated = true);
            self.team_lost = true;
            self.look();
        }
        Ok(())
    }

    /// Q12: when a leader falls, each of his other teams that sees it takes a pin, though never the one
    /// that would rout it. Where a side has several commands, only an army's general has them all.
    fn risk_leader(&mut self, command: Fighter) -> Ruling<()> {
        let id = command.unit;
        let fate = match command.strength {
            0 => Leader::Killed,
            _ => self.dice(id, Purpose::Leader).consult(&LEADERS_FATES)?,
        };
        self.change(id, |it| it.leader = fate);
        self.record(id, Feat::Leader(fate));
        let (scenario, roster) = (self.scenario, &self.scenario.roster);
        let leads_all = scenario.leaders.is_empty() || roster[id].commands();
        let is_his =
            |it| it != id && (leads_all || scenario.command_of(it) == scenario.command_of(id));
        for friend in roster.of(roster.side(id)).filter(|&it| is_his(it) && fate != Leader::Fit) {
            if let Some(witness) = self.fighter(friend).filter(|_| !roster[friend].is_medic())
                && self.scenario.ground.sees(witness.place, command.place)
                && witness.pins < witness.most_pins(self.scenario.book())
            {
                self.change(friend, |it| it.pins += 1);
            }
        }
        Ok(())
    }
}
