//! Carries out fire and close combat, with the pins, hits and routs that follow.

use super::{Activation, Arena, Clash, Feat, Harm, LEADERS_FATES, Purpose, Volley};
use crate::field::{Fighter, Leader, Posture};
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;

impl<A: Arena> Activation<'_, A> {
    /// Q5, Q6 and Q11. A target that is `charging` has no cover.
    pub(super) fn shoot(
        &mut self,
        volley: Volley,
        by: UnitId,
        target: UnitId,
        charging: bool,
    ) -> Ruling<()> {
        let (tables, view) = (&self.scenario.quick, self.view_of(by));
        let (Some(firer), Some(mut victim)) = (view.fighter(by), view.fighter(target)) else {
            return Ok(());
        };
        victim.protected &= !charging;
        let shot = view.shot(volley, &firer, &victim);
        let unspotted = !self.arena.field().is_spotted(self.scenario, by);
        if volley == Volley::Strike {
            self.change(by, |it| {
                (it.strikes, it.posture) = (it.strikes.saturating_sub(1), Posture::Busy)
            });
        } else {
            self.engage(&firer, &victim);
        }
        if unspotted {
            self.give_away(by);
        }
        let (harm, feat) =
            shot.resolve(tables, volley, by, &victim, unspotted, self.arena.referee())?;
        self.record(by, feat);
        // Under the initiative, a team whose reaction fire tells may react again. That is ours.
        if volley == Volley::Reaction
            && self.scenario.allowance().repeated_actions
            && harm != Harm::default()
        {
            self.change(by, |it| it.posture = Posture::Watching);
        }
        self.suffer(victim, harm)?;
        if volley != Volley::Strike {
            self.arena.was_attacked(target, by)?;
        }
        Ok(())
    }

    /// Q9: the attacker must get over any obstacle, and through any reaction fire, before it fights.
    pub(super) fn assault(&mut self, target: UnitId) -> Ruling<()> {
        let id = self.unit;
        let (Some(attacker), Some(defender)) = (self.fighter(id), self.fighter(target)) else {
            return Ok(());
        };
        let on = defender.place;
        self.give_away(id);
        self.change(id, |it| it.posture = Posture::Attacked);
        let (crossing, true) = self.cross(on)? else { return Ok(()) };
        self.record(id, Feat::Charges { target, on, crossing });
        // The odds are those that the attacker was shown, whichever way the defender turns to fire.
        let clash = self.view_of(id).clash(&attacker, &defender);
        self.draw_fire(true)?;
        if !self.is_free_to_move() {
            return Ok(());
        }
        self.engage(&attacker, &defender);
        self.fight(clash, attacker, defender)?;
        self.arena.was_attacked(target, id)
    }

    fn fight(&mut self, clash: Clash, attacker: Fighter, defender: Fighter) -> Ruling<()> {
        let (id, target, on) = (attacker.unit, defender.unit, defender.place);
        let (tables, refuge) = (&self.scenario.quick, self.refuge(&defender, attacker.place));
        let (loser, harm, feat) =
            clash.resolve(tables, attacker, defender, refuge.is_none(), self.arena.referee())?;
        let won = loser.unit == target;
        self.arena.have_fought([id, target]);
        self.record(id, feat);
        self.suffer(loser, harm)?;
        if let Some(refuge) =
            refuge.filter(|_| won && !self.arena.field().units[target].at.is_lost())
        {
            self.arrive(target, Feat::FallsBack(refuge));
        }
        if won && self.holder(on, id).is_none() {
            self.arrive(id, Feat::Moves { to: on, crossing: None });
        }
        Ok(())
    }

    /// Q9: where a beaten defender falls back to: as far from its attacker as it can.
    fn refuge(&self, defender: &Fighter, attacker: PlaceId) -> Option<PlaceId> {
        let view = self.view_of(defender.unit);
        let ways = view.map.ways(defender.place, view.team(defender.unit).mobility());
        ways.filter(|&to| self.holder(to, defender.unit).is_none())
            .max_by_key(|&to| view.map.ground.distance(attacker, to))
    }

    /// Q10: the attacker faces its target, which turns to face it unless it is engaged already.
    fn engage(&mut self, attacker: &Fighter, target: &Fighter) {
        self.change(attacker.unit, |it| {
            (it.posture, it.facing) = (Posture::Attacked, Some(target.place))
        });
        self.change(target.unit, |it| it.facing = it.facing.or(Some(attacker.place)));
    }

    /// Q7 and Q8: gives a team its pins and hits, and removes it if they finish it.
    pub fn suffer(&mut self, victim: Fighter, harm: Harm) -> Ruling<()> {
        let (scenario, id, team) = (self.scenario, victim.unit, &self.scenario.roster[victim.unit]);
        let (after, effect) = (victim.after(harm), victim.effect_of(harm, &scenario.quick));
        let field = self.arena.field_mut();
        let figures =
            if harm.hits > 0 { team.figures_at(after.strength) } else { field.units[id].figures };
        field.hurt(scenario, id, after.pins, figures, victim.strength - after.strength);
        // A general of elements stands or falls with his own.
        if harm.hits > 0
            && ((victim.is_led && team.body.is_none()) || self.arena.has_leader_with(id))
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

    /// Q12: when a leader falls, each of his side's other teams that sees it takes a pin, though
    /// never the one that would rout it.
    fn risk_leader(&mut self, command: Fighter) -> Ruling<()> {
        let id = command.unit;
        let fate = match command.strength {
            0 => Leader::Killed,
            _ => self.dice(id, Purpose::Leader).consult(&LEADERS_FATES)?,
        };
        self.change(id, |it| it.leader = fate);
        self.record(id, Feat::Leader(fate));
        let roster = &self.scenario.roster;
        for friend in roster.of(roster.side(id)).filter(|&it| it != id && fate != Leader::Fit) {
            if let Some(witness) = self.fighter(friend).filter(|_| !roster[friend].is_medic())
                && self.scenario.ground.sees(witness.place, command.place)
                && witness.pins < witness.breaking_point(&self.scenario.quick) - 1
            {
                self.change(friend, |it| it.pins += 1);
            }
        }
        Ok(())
    }
}
