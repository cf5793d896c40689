//! What the player is told when the quick rules wait for an action or for a die.

use super::deeds::{PLANTS, check_working};
use super::rules::*;
use crate::battle::quick::{Combat, Posture, Purpose, Throw, Volley};
use crate::battle::{Piece, PlayerView};
use crate::forces::{Quality, UnitId};
use crate::keyword::Keyword;
use crate::rulebook::{AttackKind, Line};
use crate::words::rulebook::RULEBOOK;
use crate::words::setup::menace_rule;
use crate::words::{Prompt, Why, Words, capital, count};

impl PlayerView<'_> {
    /// The player's teams that have yet to act this turn.
    pub fn yet_to_act(&self) -> impl Iterator<Item = &Piece> + Clone {
        let ours = self.pieces.iter().filter(|piece| piece.side == self.side.side);
        ours.filter(|piece| piece.posture == Posture::Fresh && piece.at.is_in_play())
            .filter(|piece| self.unit_go.is_none() || self.acting.contains(&piece.unit))
    }

    /// What kind of team a piece is, and how near it is to breaking.
    pub fn particulars(&self, piece: &Piece) -> String {
        let team = &self.scenario.roster[piece.unit];
        if team.is_medic() {
            return "A medic: he cannot fight, and nobody attacks him.".into();
        }
        if let Some(line) = team.line {
            return self.particulars_by_the_book(piece.unit, line);
        }
        let range = match team.range {
            _ if team.is_baggage() => {
                "baggage, which is lost if it is beaten in close combat".into()
            }
            0 => "close combat only".into(),
            range => format!("range {}", self.scenario.measure().length(range.into())),
        };
        let mut parts = vec![capital(&self.words().class(piece.unit)), range];
        if let Some(fighter) = self.side.fighter(piece.unit) {
            let frontage = self.scenario.ground[fighter.place].frontage;
            parts.push(format!("in a place with frontage for {frontage}"));
            parts.push(format!("can take {}", count(fighter.strength.into(), "hit")));
            parts.push(format!("routs at {} pins", fighter.breaking_point(self.scenario.book())));
        }
        let strikes = self.side.unit(piece.unit).map_or(0, |unit| unit.strikes);
        parts.extend((strikes > 0).then(|| format!("{} left", count(strikes.into(), "strike"))));
        let is_ready = self.side.intel(piece.unit).contact().is_some_and(|it| it.is_ready());
        parts.extend(
            (is_ready && team.range > 0)
                .then(|| self.words().termed("ready to fire on a team that moves")),
        );
        parts.join(", ") + "."
    }

    fn particulars_by_the_book(&self, unit: UnitId, Line { stride, .. }: Line) -> String {
        let (words, range) = (self.words(), self.scenario.roster[unit].range);
        let length = |name: &str, centimetres: u16| {
            format!("{name} {}", self.scenario.length(centimetres.into()))
        };
        let parts = [
            Some(capital(&words.class(unit))),
            Some(length("moves", stride.moves)),
            (stride.run > stride.moves).then(|| length("runs", stride.run)),
            match stride.charge {
                0 => Some("never charges".into()),
                charge => (charge != stride.moves).then(|| length("charges", charge)),
            },
            (range > 0).then(|| length("range", range)),
            self.side
                .fighter(unit)
                .map(|it| format!("can take {}", words.terms().hit.count(it.strength.into()))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ") + "."
    }

    pub(in crate::words) fn command_prompt(&self) -> Prompt {
        Prompt::new(self.turn_heading(), (self.words().turns().play_on_screen)(self))
    }

    pub(in crate::words) fn teams_to_act(&self) -> String {
        match self.yet_to_act().count() {
            0 => format!("All your {} have acted.", self.words().noun().many),
            teams => {
                let rest =
                    if self.scenario.book().parts.reaction_fire { "keep watch" } else { "hold" };
                format!("{} to act. Any you leave will {rest}.", self.words().noun().count(teams))
            }
        }
    }
}

impl Words<'_> {
    /// What the player needs to pick out its miniatures: "5 figures, elite rifles".
    pub fn miniatures(self, unit: UnitId) -> String {
        match &self.0.roster[unit] {
            team if team.body.is_some() || team.line.is_some() => self.class(unit),
            team => format!("{}, {}", count(team.figures.into(), "figure"), self.class(unit)),
        }
    }

    /// A team's quality and troop type: "elite rifles".
    pub fn class(self, unit: UnitId) -> String {
        let team = &self.0.roster[unit];
        let troops = || match (team.line, team.quality) {
            (Some(_), Quality::Regular) => self.troop(unit),
            _ => format!("{} {}", team.quality.word(), self.troop(unit)),
        };
        self.elements(unit, team.figures).unwrap_or_else(troops)
    }

    pub(in crate::words) fn throw_prompt(self, throw: Throw) -> Prompt {
        let (name, u) = (self.unit(throw.unit), |unit| self.unit(unit));
        let one_die = |heading, check| Prompt {
            working: check_working(check, None),
            ..Prompt::new(heading, "Throw one die.")
        };
        let attack = |heading, combat: Combat, names: [&str; 2]| {
            let Throw { first, again, part, .. } = throw;
            let is_opposed = combat.book.attack(combat.kind).method.is_opposed();
            let again = if is_opposed && again && (part.stage, part.thrown) == (0, 0) {
                "That was level. "
            } else {
                ""
            };
            let instruction = again.to_owned() + &self.which_die(&combat, names, part, first);
            let working = self.working(&combat, names, [first.filter(|_| part.dice == 1), None]);
            Prompt { heading, instruction, working }
        };
        match throw.purpose {
            Purpose::Shot { volley, target, situation } => {
                let verb = match volley {
                    Volley::Aimed => "fires on",
                    Volley::Reaction => "reacts to",
                    Volley::Strike => "calls a strike on",
                };
                let shot = self.combat(volley.kind(), throw.unit, target, situation);
                attack(
                    self.does(throw.unit, &format!("{verb} {}", u(target))),
                    shot,
                    [name, u(target)],
                )
            }
            Purpose::Clash { target, situation } => {
                let clash = self.combat(AttackKind::Melee, throw.unit, target, situation);
                attack(
                    self.does(throw.unit, &format!("fights {}", u(target))),
                    clash,
                    [name, u(target)],
                )
            }
            Purpose::Menace { by, situation } => attack(
                self.menaces(by, throw.unit),
                by.combat(self.0, throw.unit, situation),
                [PLANTS, name],
            ),
            Purpose::Morale(check) => {
                let keep = format!("keep {} nerve", self.number(throw.unit).its());
                one_die(self.whether(throw.unit, &keep), check)
            }
            Purpose::Cross(to, it) => {
                one_die(self.whether(throw.unit, &format!("get into {}", self.place(to))), it)
            }
            Purpose::Spot(check) => one_die(self.whether(throw.unit, "spot anything"), check),
            Purpose::Rally(team, check) => one_die(self.whether(team, "rally"), check),
            Purpose::Treat(team, it) => {
                one_die(format!("Can the casualty rejoin {}?", u(team)), it)
            }
            Purpose::Leader => Prompt::new(
                format!("Does the leader of {name} fall?"),
                "Throw one die. He is wounded on a 5, and killed on a 6.",
            ),
        }
    }

    pub(in crate::words) fn why_thrown(self, throw: Throw) -> Why {
        let rule = match throw.purpose {
            Purpose::Menace { by, .. } => menace_rule(by),
            Purpose::Morale(_) => RULEBOOK,
            _ if self.0.rulebook.is_some() => RULEBOOK,
            Purpose::Shot { volley: Volley::Aimed, .. } => Q5,
            Purpose::Shot { volley: Volley::Reaction, .. } => Q6,
            Purpose::Shot { volley: Volley::Strike, .. } => Q11,
            Purpose::Clash { .. } => Q9,
            Purpose::Cross(..) => Q3,
            Purpose::Spot(_) => Q4,
            Purpose::Rally(..) => Q7,
            Purpose::Treat(..) => Q13,
            Purpose::Leader => Q12,
        };
        Why::own_dice(&[rule])
    }
}
