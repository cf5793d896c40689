//! The odds of an action before it is taken, as far as its own side can know them.

use super::{Check, Clash, Factors, Shot, Volley};
use crate::field::{Action, Fighter, SideView};
use foeman_base::dice::Probability;
use foeman_base::keyword::Keyword;
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::PlaceId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// How many throws give each outcome that can happen, the worst first. With no dice it is empty.
    pub outcomes: Vec<(Outcome, u32)>,
    pub factors: Factors,
    /// For an assault, the fight itself. The outcomes allow for the crossing and the risk as well.
    pub clash: Option<Clash>,
    pub crossing: Option<Check>,
    pub risk: Option<Risk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Fails,
    Succeeds,
    Inflicts(Effect),
}

/// Reaction fire that an action may draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub from: UnitId,
    pub shot: Shot,
    /// How many of the [`Shot::THROWS`] would at least pin the mover.
    pub telling: u8,
}

impl Forecast {
    pub fn throws(&self) -> u32 {
        self.outcomes.iter().map(|&(_, throws)| throws).sum()
    }

    /// How many throws do at least something of what was meant.
    pub fn successes(&self) -> u32 {
        let is_idle = |it| matches!(it, Outcome::Fails | Outcome::Inflicts(Effect::None));
        self.outcomes.iter().filter(|it| !is_idle(it.0)).map(|&(_, throws)| throws).sum()
    }

    fn either(successes: u32, throws: u32, factors: Factors) -> Forecast {
        let outcomes = [(Outcome::Fails, throws - successes), (Outcome::Succeeds, successes)];
        let outcomes = outcomes.into_iter().filter(|&(_, throws)| throws > 0).collect();
        Forecast { outcomes, factors, ..Forecast::default() }
    }
}

impl From<Check> for Forecast {
    fn from(check: Check) -> Forecast {
        Forecast::either(check.chances().into(), 6, check.factors)
    }
}

impl SideView<'_> {
    pub fn forecast(self, unit: UnitId, action: Action) -> Forecast {
        self.try_forecast(unit, action).unwrap_or_default()
    }

    fn try_forecast(self, unit: UnitId, action: Action) -> Option<Forecast> {
        let (tables, own) = (&self.scenario.quick, self.fighter(unit)?);
        Some(match action {
            Action::Fire(target) => self.forecast_shot(Volley::Aimed, &own, &self.fighter(target)?),
            Action::Strike(it) => self.forecast_shot(Volley::Strike, &own, &self.fighter(it)?),
            Action::Assault(target) => self.forecast_assault(&own, &self.fighter(target)?),
            Action::Move(to) => {
                let crossing = self.crossing(unit, to).filter(|_| self.moves_needed(unit, to) == 1);
                let risk = self.risk_of_move(&own, to);
                Forecast { risk, crossing, ..crossing.map(Forecast::from).unwrap_or_default() }
            }
            Action::Spot => Check::to_spot(tables, &own).into(),
            Action::Recover => Check::to_rally(tables, &own, &own).into(),
            Action::Rally(team) => Check::to_rally(tables, &self.fighter(team)?, &own).into(),
            Action::Treat(_) => Check::to_treat(tables).into(),
            _ => return None,
        })
    }

    fn forecast_shot(self, volley: Volley, firer: &Fighter, target: &Fighter) -> Forecast {
        let (tables, shot) = (&self.scenario.quick, self.shot(volley, firer, target));
        let throws_for = |&effect: &Effect| {
            let rows = shot.chances(tables).into_iter();
            let fitting = rows.filter(|&(harm, _)| target.effect_of(harm, tables) == effect);
            (Outcome::Inflicts(effect), fitting.map(|(_, throws)| u32::from(throws)).sum())
        };
        let outcomes = Effect::ALL.iter().map(throws_for).filter(|it| it.1 > 0).collect();
        Forecast { outcomes, factors: shot.factors, ..Forecast::default() }
    }

    fn forecast_assault(self, attacker: &Fighter, defender: &Fighter) -> Forecast {
        let (clash, risk) = (self.clash(attacker, defender), self.risk_of_charge(attacker));
        let crossing = self.crossing(attacker.unit, defender.place);
        let Probability { ways, out_of } =
            self.odds_of_closing(attacker, defender.place, risk).and(clash.probability());

        Forecast {
            clash: Some(clash),
            crossing,
            risk,
            ..Forecast::either(ways, out_of, Factors::default())
        }
    }

    /// Q3: that of a team's getting into a place next door.
    #[inline]
    pub fn odds_of_entering(self, unit: UnitId, to: PlaceId) -> Probability {
        self.crossing(unit, to).map_or(Probability::CERTAIN, |check| check.probability())
    }

    /// That of a charge's getting over any obstacle, and through any reaction fire that it `risks`.
    pub fn odds_of_closing(
        self,
        attacker: &Fighter,
        on: PlaceId,
        risks: Option<Risk>,
    ) -> Probability {
        let stopped = Probability::new(risks.map_or(0, |risk| risk.telling), Shot::THROWS);
        self.odds_of_entering(attacker.unit, on).and(stopped.opposite())
    }

    pub fn odds_of_spotting(self, spotter: &Fighter) -> Probability {
        Check::to_spot(&self.scenario.quick, spotter).probability()
    }

    pub fn odds_of_rallying(self, shaken: &Fighter, by: &Fighter) -> Probability {
        Check::to_rally(&self.scenario.quick, shaken, by).probability()
    }

    /// The first fire that a move is likely to draw from a team that this side knows of.
    pub fn risk_of_move(self, mover: &Fighter, to: PlaceId) -> Option<Risk> {
        if self.team(mover.unit).is_medic() || self.moves_needed(mover.unit, to) > 1 {
            return None;
        }
        let is_spotted_at = |place| {
            !self.is_hidden(mover.unit)
                || self.contacts().any(|(_, it)| self.scenario.plain_from(it.place).contains(place))
        };
        let stages = self.stages(mover.unit, to).into_iter();
        stages.filter(|&it| is_spotted_at(it)).find_map(|it| self.risk(&self.moved(*mover, it)))
    }

    pub fn risk_of_charge(self, attacker: &Fighter) -> Option<Risk> {
        self.risk(&Fighter { protected: false, facing: None, ..*attacker })
    }

    fn risk(self, mover: &Fighter) -> Option<Risk> {
        if !self.rules().reaction_fire {
            return None;
        }
        let firer = self.reactor(self.contacts(), mover.place)?;
        let shot = self.shot(Volley::Reaction, &firer, mover);
        let (_, misses) = shot.chances(&self.scenario.quick)[0];
        Some(Risk { from: firer.unit, shot, telling: Shot::THROWS - misses })
    }
}
