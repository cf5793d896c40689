//! What the course of a battle leaves to the table: each thing that only the player can say.

use super::{Order, Stage, Table, handover, results};
use crate::correction::Correction;
use crate::dialogue::{Event, Question, Reasons, Referee, Reply, armies};
use crate::mind;
use foeman_base::keyword::Keyword;
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{Driver, Notice, World};
use foeman_kernel::field::{Fighter, NEAREST_LISTED};
use foeman_kernel::hazards::{Fling, Menace};
use foeman_kernel::hidden::{Attack, Scene};
use foeman_kernel::mission::{Aim, Cause, Ending, Judge, Verdict};
use foeman_kernel::sequence::initiative::{self, Blow, Loss, Setback};
use foeman_kernel::{course, hazards, hidden, mission, rules};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::rulebook::AttackKind;

impl<R: Referee> Driver for Table<'_, R> {
    type Referee = R;

    fn referee(&mut self) -> &mut R {
        self.referee
    }

    fn notify(&mut self, world: &World, side: Side, notice: Notice) -> Ruling<()> {
        mind::notify(self.minds, world.view(self.scenario, side), notice, self.referee)
    }

    fn secret_aim(&self) -> Option<Aim> {
        mind::secret_aim(self.minds)
    }

    /// Results on the sheet may have finished the other side too.
    fn has_results_to_apply(&self) -> bool {
        self.desk.sheet.iter().any(Order::has_result)
    }

    fn begin_go(&mut self, side: Side) {
        let tests_first =
            self.scenario.leaders.tests && !self.scenario.allowance().repeated_actions;
        self.desk.stage = match self.scenario.commander(side) {
            None => Stage::Reporting,
            Some(_) if tests_first => Stage::Testing,
            Some(_) => Stage::Thinking { amended: None },
        };
    }

    fn lose_go(&mut self, world: &mut World, side: Side, _: Loss) -> Ruling<()> {
        self.end_go(world, side)
    }

    fn take_stock(&mut self, world: &mut World) {
        let found = self.desk.look_around(self.scenario, world);
        self.tell_all(found);
    }

    fn bring_to_light(&mut self, unit: UnitId, place: PlaceId) {
        self.desk.note_spotted(unit);
        self.referee.tell(Event::Spotted { unit, place });
    }

    fn beset(&mut self, world: &mut World, by: Menace, victim: Fighter) -> Ruling<()> {
        let (scenario, unit) = (self.scenario, victim.unit);
        let effects = results::of_a_menace(world.view(scenario, scenario.roster.side(unit)), unit);
        let replies =
            handover::replies(unit, effects).chain([hazards::Reply::Roll.into()]).collect();
        if let Reply::Result { effect, .. } =
            self.referee.ask(hazards::Question::Attack { by, unit }.into(), replies)?
        {
            let effect = self.desk.upshot(scenario, &world.field, unit, effect);
            self.referee.tell(hazards::Event::Attacked { by, unit, effect }.into());
            self.suffer(world, unit, by.into(), effect);
            return Ok(());
        }
        let (harm, deed) = rules::beset(scenario, by, &victim, self.referee)?;
        let rough = victim.effect_of(harm, scenario.book());
        let effect =
            if scenario.rules().exact_reports && !rough.is_final() { harm.into() } else { rough };
        let effect = self.desk.upshot(scenario, &world.field, unit, effect);
        self.referee.tell(Event::Settled(deed.revised(|_, _| effect).explained(Reasons::new)));
        self.suffer(world, unit, by.into(), effect);
        self.referee
            .ask(hazards::Question::Attacked { by, unit, effect }.into(), vec![Reply::Continue])
            .map(drop)
    }

    fn ambush(
        &mut self,
        world: &mut World,
        by: UnitId,
        attack: Attack,
        unit: UnitId,
    ) -> Ruling<bool> {
        let (scenario, action, is_charge) =
            (self.scenario, attack.action(unit), attack == Attack::Charge);
        // A charge may be beaten, and the result is then the attacker's.
        let kind = if is_charge { AttackKind::Melee } else { AttackKind::Fire };
        let on = |victim, by| {
            results::against(world.view(scenario, scenario.roster.side(victim)), kind, by, victim)
        };
        let defeats = handover::replies(by, on(by, unit))
            .filter(|it| is_charge && !matches!(it, Reply::Result { effect: Effect::None, .. }));
        let replies = handover::replies(unit, on(unit, by))
            .chain([Reply::Settle { unit: by, action }])
            .chain(defeats);
        let reply = self.referee.ask(hidden::Question::Result(by).into(), replies.collect())?;
        let (loser, effect) = match reply {
            Reply::Result { unit: loser, effect } => {
                let effect = self.desk.upshot(scenario, &world.field, loser, effect);
                self.referee
                    .tell(hidden::Event::Attacked { by, unit, attack, loser, effect }.into());
                (loser, effect)
            }
            _ => (unit, self.hand_over(world, by, action)?),
        };
        if is_charge && loser == unit && effect != Effect::None && scenario.rules().shared_places {
            let met = world.field.units[unit].at;
            world.field.units[by].go(met);
        }
        self.suffer(
            world,
            loser,
            if is_charge { Blow::CloseCombat } else { Blow::Fire { unspotted: false } },
            effect,
        );
        Ok(matches!(reply, Reply::Result { .. }))
    }

    fn show_scene(&mut self, scene: &Scene, has_seen: bool) -> Ruling<()> {
        if !has_seen {
            self.referee.ask(hidden::Question::Scene.into(), vec![Reply::Continue])?;
        }
        self.desk.spotted.retain(|team| !scene.teams.contains(team));
        Ok(())
    }

    fn crosses_gate(&mut self, unit: UnitId) -> Ruling<bool> {
        let replies = [false, true].map(hazards::Reply::Crossed);
        Ok(self.referee.choose(hazards::Question::Crossed(unit).into(), &replies)? == replies[1])
    }

    fn flung(
        &mut self,
        world: &mut World,
        fling: Fling,
        others: &[UnitId],
    ) -> Ruling<Option<UnitId>> {
        let (scenario, ground) = (self.scenario, &self.scenario.ground);
        // If it was in the middle of the enemy's orders, this is where its move has ended.
        self.desk.take_correction(
            scenario,
            &world.field,
            Correction::Put { unit: fling.unit, place: fling.to },
        );
        self.referee.tell(hazards::Event::Flung(fling).into());
        self.take_stock(world);
        let field = &world.field;
        let placed = others
            .iter()
            .filter(|&&unit| scenario.roster.side(unit) == Side::Player || field.is_placed(unit));
        let mut near: Vec<_> =
            placed.filter_map(|&unit| Some((unit, field.units[unit].place()?))).collect();
        near.retain(|&(_, place)| place == fling.gate || ground.adjoins(place, fling.gate));
        near.sort_by_key(|&(_, place)| ground.distance(place, fling.gate));
        let landings =
            near.into_iter().take(NEAREST_LISTED).map(|it| hazards::Reply::LandedOn(it.0).into());
        let replies = [Reply::Continue].into_iter().chain(landings).collect();
        Ok(self.referee.ask(hazards::Question::Flung(fling).into(), replies)?.unit())
    }

    fn takes_camp(&mut self, unit: UnitId) -> Ruling<bool> {
        let replies = [false, true].map(armies::Reply::Taken);
        let is_taken =
            self.referee.choose(armies::Question::Camp(unit).into(), &replies)? == replies[1];
        self.tell_all((!is_taken).then_some(armies::Event::BeatenOff(unit).into()));
        Ok(is_taken)
    }

    fn morale(&mut self, unit: UnitId, setback: Setback) -> Ruling<Option<bool>> {
        let replies = [None, Some(true), Some(false)].map(initiative::Reply::Morale);
        let reply =
            self.referee.choose(initiative::Question::Morale { unit, setback }.into(), &replies)?;
        Ok(if let initiative::Reply::Morale(passed) = reply { passed } else { None })
    }

    /// Foeman says who is ahead, but the player's rulebook has the last word.
    fn time_up(&mut self, world: &mut World) -> Ruling<()> {
        let scenario = self.scenario;
        let by_goals =
            scenario.lists_goals().then(|| Judge::of(scenario, &world.field, None).ending());
        let holder = by_goals
            .map_or_else(|| mission::holder(scenario, &world.field), |it| it.verdict.winner());
        // E18: the count would give hidden teams away, so they are placed.
        for unit in scenario.roster.fighting(Side::Enemy).map(UnitId::new) {
            let is_counted = |place| {
                scenario.is_by_objective(place)
                    || scenario.goals().iter().any(|it| {
                        scenario.knows_goal(Side::Player, it) && it.places().contains(&place)
                    })
            };
            if world.field.units[unit].place().is_some_and(is_counted) {
                let placed = self.desk.place(scenario, &mut world.field, unit);
                self.tell_all(placed);
            }
        }
        let mut verdicts = Verdict::ALL.to_vec();
        verdicts.sort_by_key(|&verdict| verdict != Verdict::for_side(holder));
        let replies = verdicts.into_iter().map(Reply::Verdict).chain([Reply::PlayOn]).collect();
        if let Reply::Verdict(verdict) = self.referee.ask(Question::TimeUp { holder }, replies)? {
            let agreed = by_goals.filter(|it| it.verdict == verdict);
            self.referee
                .tell(world.end(agreed.unwrap_or(Ending { verdict, cause: Cause::Time })).into());
            return Ok(());
        }
        self.desk.clear_news(world);
        self.referee.tell(Event::PlayedOn);
        world.last_round = Some(world.round.saturating_add(1));
        course::begin_round(scenario, world, self)
    }
}

impl<R: Referee> Table<'_, R> {
    fn suffer(&mut self, world: &mut World, unit: UnitId, blow: Blow, effect: Effect) {
        world.note_blow(self.scenario, unit, blow, effect);
        world.field.harm(self.scenario, unit, effect);
        self.take_stock(world);
    }
}
