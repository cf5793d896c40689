//! What the marshal does at each point of a battle where a doctrine is asked.

use super::{Conduct, Duty, Event, Gain, Instinct, Marshal, Reason, Referee, Thought};
use crate::doctrine::{Candidate, Decision, Doctrine, first_fresh};
use crate::goals::Briefs;
use crate::greedy;
use foeman_base::dice::{D6, Test};
use foeman_base::referee::ForUnit;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::course::Notice;
use foeman_kernel::field::{Action, SideView, Whereabouts};
use foeman_kernel::sequence::Sequence;
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;

/// It thinks about its plan again each time that it has lost another such percentage of its strength.
const SETBACK: u32 = 25;

impl<R: Referee> Doctrine<R> for Marshal {
    type Reason = Reason;

    fn deploy(&mut self, view: SideView, referee: &mut R) -> Ruling<Vec<(UnitId, PlaceId)>> {
        self.throw_seed(referee)?;
        Ok(greedy::deploy(view))
    }

    fn deployed_in_strips(&mut self, _: SideView, referee: &mut R) -> Ruling<()> {
        self.throw_seed(referee)
    }

    fn hear(&mut self, view: SideView, notice: Notice, referee: &mut R) -> Ruling<()> {
        match notice {
            Notice::Activates(unit, _) => {
                self.conduct[unit].thoughts = 0;
                self.thoughts.clear();
            }
            Notice::Rota(outlook) => self.rota = Some(outlook.clone()),
            Notice::Round(known) => self.sequence = Some(known.clone()),
            Notice::Observe => {
                self.take_counsel(view, referee)?;
                self.sweep.keep_up(view, self.round, &mut self.tasks);
            }
            Notice::Acting(unit, action) => self.note(view, unit, action, referee),
            Notice::RoundEnds => self.end_round(view, referee)?,
            Notice::FiredOn { .. } => {}
        }
        Ok(())
    }

    fn next_to_act(&mut self, view: SideView, _: &mut R) -> Option<UnitId> {
        let first = self.on_its_footing(view, |it| it.running_order().first().copied());
        first.or_else(|| first_fresh(view))
    }

    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        _: &mut ForUnit<R>,
    ) -> Ruling<Option<Decision<Reason>>> {
        let team = view.team(unit);
        if team.is_medic() {
            return Ok(greedy::medics_order(view, unit, legal).map(|action| {
                let reason = Reason {
                    gain: (action != Action::Hold).then_some(Gain::Order),
                    rather_than: None,
                    errand: None,
                };
                Decision::because(action, reason)
            }));
        }
        if view.place(unit).is_some() {
            return Ok(self.decide(view, unit, legal, Marshal::share(view)));
        }
        let may_come = !must_be_summoned(view, unit) || self.conduct[unit].is_summoned;
        let entries: Vec<_> =
            legal.iter().copied().filter(|it| may_come && matches!(it, Action::Enter(_))).collect();
        Ok(if entries.is_empty() { None } else { self.decide(view, unit, &entries, 0) })
    }

    fn next_action(
        &mut self,
        view: SideView,
        candidates: &[Candidate],
        referee: &mut R,
    ) -> Ruling<Option<(UnitId, Decision<Reason>)>> {
        for &Candidate { unit, ref legal, is_seen, .. } in self.in_turn(view, candidates) {
            let decision =
                self.order(view, unit, legal, &mut ForUnit { referee: &mut *referee, is_seen })?;
            if let Some(decision) = decision.filter(Decision::does_something) {
                return Ok(Some((unit, decision)));
            }
        }
        Ok(None)
    }
}

impl Marshal {
    /// Remembers what a unit is about to do, and confides it if that is for the plan.
    fn note(&mut self, view: SideView, unit: UnitId, action: Action, referee: &mut impl Referee) {
        let is_onward = |to| self.on_its_footing(view, |it| it.is_onward(unit, to));
        let is_onward = matches!(action, Action::Move(to) if is_onward(to));
        self.conduct[unit].note(view, unit, action, is_onward);
        if let Some(initiative) = self.sequence.as_mut().and_then(Sequence::initiative_mut) {
            initiative.note(unit, action);
        }
        let is_for_the_plan = |it: &Thought| {
            it.unit == unit && it.reason_for(action).is_some_and(|it| it.gain == Some(Gain::Plan))
        };
        if self.thoughts.iter().any(is_for_the_plan) {
            let task = self.tasks[unit];
            let duty = match task.binds_in(self.round) {
                true => task.duty,
                false if view.scenario.lists_goals() => {
                    Duty::Brief(Briefs::of(view).brief(view, unit))
                }
                false => Duty::MainBody,
            };
            referee.confide(Event::Obeys { unit, action, duty }.into());
        }
        self.thoughts.retain(|it| it.unit != unit);
    }

    fn end_round(&mut self, view: SideView, referee: &mut impl Referee) -> Ruling<()> {
        self.conduct.0.iter_mut().for_each(Conduct::end_round);
        self.lull.end_round(view);
        self.thoughts.clear();
        self.round = self.round.saturating_add(1);
        for (unit, _) in view.teams().filter(|(_, it)| it.at == Whereabouts::OffTable) {
            if must_be_summoned(view, unit) && !self.conduct[unit].is_summoned {
                let test = Test::at_least(D6, view.scenario.envelopment.tables.arrives_from);
                let comes = referee.secret().passes(test)?;
                self.conduct[unit].is_summoned = comes;
                referee.confide(Event::Summons { unit, comes }.into());
            }
        }
        let setbacks = view.known_losses(view.side).percent() / SETBACK;
        self.is_in_doubt |= setbacks > self.setbacks && self.scheme.is_some();
        self.setbacks = self.setbacks.max(setbacks);
        Ok(())
    }

    /// Under the initiative, all that cannot fail is done first. Otherwise the teams take turns, and in each
    /// those least likely to fail go first.
    fn in_turn<'a>(&self, view: SideView, candidates: &'a [Candidate]) -> Vec<&'a Candidate> {
        let mut turns: Vec<_> = candidates.iter().collect();
        self.on_its_footing(view, |footing| {
            let risk = |it: &Candidate| {
                Instinct::of(footing, it.unit).map_or(0, |instinct| instinct.risk(&it.legal))
            };
            turns.sort_by_cached_key(|it| {
                let risk = risk(it);
                (risk > 0, it.actions, risk)
            });
        });
        turns
    }

    fn share(view: SideView) -> u32 {
        super::character::share(
            view.scenario.marshal[view.side].difficulty,
            view.fighters().count(),
        )
    }
}

/// Gods and dragons come when the dice say, as they do for the envelopment.
fn must_be_summoned(view: SideView, unit: UnitId) -> bool {
    view.team(unit).body.is_some() && !view.team(unit).lurks()
}
