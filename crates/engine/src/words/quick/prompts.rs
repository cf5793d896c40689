//! What the player is told when the quick rules wait for an action or for a die.

use super::deeds::{PLANTS, check_working, clash_working};
use super::rules::*;
use crate::battle::hazards::Menace;
use crate::battle::quick::{Factors, Posture, Purpose, Throw, Volley};
use crate::battle::{Piece, PlayerView};
use crate::forces::UnitId;
use crate::keyword::Keyword;
use crate::words::prompt::one_of_two_dice;
use crate::words::setup::menace_rule;
use crate::words::{Prompt, Why, Words, capital, count};

impl PlayerView<'_> {
    /// The player's teams that have yet to act this turn.
    pub fn yet_to_act(&self) -> impl Iterator<Item = &Piece> + Clone {
        let ours = self.pieces.iter().filter(|piece| piece.side == self.side.side);
        ours.filter(|piece| piece.posture == Posture::Fresh && piece.at.is_in_play())
    }

    /// What kind of team a piece is, and how near it is to breaking.
    pub fn particulars(&self, piece: &Piece) -> String {
        let team = &self.scenario.roster[piece.unit];
        if team.is_medic() {
            return "A medic: he cannot fight, and nobody attacks him.".into();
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
            parts.push(format!("routs at {} pins", fighter.breaking_point(&self.scenario.quick)));
        }
        let strikes = self.side.unit(piece.unit).map_or(0, |unit| unit.strikes);
        parts.extend((strikes > 0).then(|| format!("{} left", count(strikes.into(), "strike"))));
        let is_ready = self.side.intel(piece.unit).contact().is_some_and(|it| it.is_ready());
        parts.extend(
            (is_ready && team.range > 0).then(|| "ready to fire on a team that moves".into()),
        );
        parts.join(", ") + "."
    }

    pub(in crate::words) fn command_prompt(&self) -> Prompt {
        Prompt::new(self.turn_heading(), (self.words().turns().play_on_screen)(self))
    }

    pub(in crate::words) fn teams_to_act(&self) -> String {
        match self.yet_to_act().count() {
            0 => "All your teams have acted.".into(),
            teams => format!("{} to act. Any you leave will keep watch.", count(teams, "team")),
        }
    }
}

impl Words<'_> {
    /// What the player needs to pick out its miniatures: "5 figures, elite rifles".
    pub fn miniatures(self, unit: UnitId) -> String {
        match &self.0.roster[unit] {
            team if team.body.is_some() => self.class(unit),
            team => format!("{}, {}", count(team.figures.into(), "figure"), self.class(unit)),
        }
    }

    /// A team's quality and troop type: "elite rifles".
    pub fn class(self, unit: UnitId) -> String {
        let team = &self.0.roster[unit];
        let troops = || format!("{} {}", team.quality.word(), team.profile().troop.word());
        self.elements(unit, team.figures).unwrap_or_else(troops)
    }

    pub(in crate::words) fn throw_prompt(self, throw: Throw) -> Prompt {
        let (name, u) = (self.unit(throw.unit), |unit| self.unit(unit));
        let one_die = |heading, check| Prompt {
            working: check_working(check, None),
            ..Prompt::new(heading, "Throw one die.")
        };
        let shot = |heading, factors| Prompt {
            heading,
            instruction: one_of_two_dice(throw.first),
            working: self.shot_working(factors),
        };
        let clash = |heading, sides: [(&str, Factors); 2]| {
            let again = if throw.again && throw.first.is_none() { "That was level. " } else { "" };
            let (whose, _) = sides[usize::from(throw.first.is_some())];
            let working = clash_working(sides, [throw.first.map(i32::from), None]);
            Prompt { heading, instruction: format!("{again}Throw one die for {whose}."), working }
        };
        match throw.purpose {
            Purpose::Shot { volley, target, factors } => {
                let verb = match volley {
                    Volley::Aimed => "fires on",
                    Volley::Reaction => "reacts to",
                    Volley::Strike => "calls a strike on",
                };
                shot(format!("{name} {verb} {}", u(target)), factors)
            }
            Purpose::Clash { target, attack, defence } => clash(
                format!("{name} fights {}", u(target)),
                [(name, attack), (u(target), defence)],
            ),
            Purpose::Wizard(factors) => shot(self.menaces(Menace::Wizard, throw.unit), factors),
            Purpose::Unseen(by, factors) => shot(self.menaces(by, throw.unit), factors),
            Purpose::Plants { attack, defence } => {
                clash(self.menaces(Menace::Plants, throw.unit), [(PLANTS, attack), (name, defence)])
            }
            Purpose::Cross(to, it) => {
                one_die(format!("Does {name} get into {}?", self.place(to)), it)
            }
            Purpose::Spot(check) => one_die(format!("Does {name} spot anything?"), check),
            Purpose::Rally(team, check) => one_die(format!("Does {} rally?", u(team)), check),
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
            Purpose::Shot { volley: Volley::Aimed, .. } => Q5,
            Purpose::Shot { volley: Volley::Reaction, .. } => Q6,
            Purpose::Shot { volley: Volley::Strike, .. } => Q11,
            Purpose::Clash { .. } => Q9,
            Purpose::Cross(..) => Q3,
            Purpose::Spot(_) => Q4,
            Purpose::Rally(..) => Q7,
            Purpose::Treat(..) => Q13,
            Purpose::Leader => Q12,
            Purpose::Plants { .. } => menace_rule(Menace::Plants),
            Purpose::Wizard(_) => menace_rule(Menace::Wizard),
            Purpose::Unseen(by, _) => menace_rule(by),
        };
        Why::own_dice(&[rule])
    }
}
