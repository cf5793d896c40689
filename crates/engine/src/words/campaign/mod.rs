//! The words of a campaign: its names, its ids and, in the files beside, its sentences.

mod directive;
mod events;
mod offers;
mod prompts;
mod rules;
mod why;

use super::sides::Party;
use super::{Name, capital, count, list};
use crate::battle::Verdict;
use crate::campaign::{
    AreaId, Banner, Campaign, Cause, Change, Correction, Ending, Force, GOVERNMENT, Gains,
    LeaderId, Policy, Reply, Tally, Troops, ZoneId,
};
use crate::forces::Side;
use crate::keyword::Keyword;

pub use directive::Directive;

/// The words for one campaign's zones, leaders and sides.
#[derive(Clone, Copy)]
pub struct CampaignWords<'a>(pub &'a Campaign);

impl<'a> CampaignWords<'a> {
    pub fn zone(self, zone: ZoneId) -> &'a str {
        &self.0.chart[zone].name
    }

    pub fn area(self, area: AreaId) -> &'a str {
        &self.0.chart[area].name
    }

    pub fn leader(self, leader: LeaderId) -> &'a str {
        &self.0[leader].name
    }

    pub fn leaders(self, leaders: &[LeaderId]) -> String {
        list(leaders.iter().map(|&it| self.leader(it)))
    }

    /// "Jacobite", to stand before a noun.
    pub fn side(self, side: Side) -> &'a str {
        &self.0.sides[side].name
    }

    pub fn force(self, force: Banner) -> String {
        force.name(self.0)
    }

    /// "Cope’s army (5)".
    pub fn sized(self, force: Banner) -> String {
        format!("{} ({})", self.force(force), force.strength)
    }

    /// "5 foot, 2 French and 1 horse".
    pub fn troops(self, troops: Troops) -> String {
        let arms =
            [(troops.foot, "foot"), (troops.allies, &*self.0.names.ally), (troops.horse, "horse")];
        list(
            arms.into_iter()
                .filter(|it| it.0 > 0)
                .map(|(strength, arm)| format!("{strength} {arm}")),
        )
    }

    /// "at Perth: 5 foot and 1 horse, 1 scouting, dug in".
    pub fn condition(self, force: &Force) -> String {
        let parts = [
            Some(format!("at {}: {}", self.zone(force.zone), self.troops(force.troops))),
            (force.scouts > 0).then(|| format!("{} scouting", force.scouts)),
            force.dug_in.then(|| "dug in".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn policy(self, policy: Policy) -> &'static str {
        [
            "Negotiation",
            "Hesitation",
            "Containment",
            "Consolidation",
            "Indirect action",
            "Direct action",
        ][policy as usize]
    }

    pub fn tally(self, tally: Tally) -> String {
        capital(&self.tally_for(tally, Party::You))
    }

    /// For the middle of a sentence. `player` is who the player is in it.
    pub(in crate::words) fn tally_for(self, tally: Tally, player: Party) -> String {
        let Name { subject: you, own: your, .. } = Name::of(player);
        let (names, theirs) = (&self.0.names, self.side(GOVERNMENT));
        let ([heartland, heartlands], [homeland, homelands]) = (&names.heartland, &names.homeland);
        match tally {
            Tally::RebelLeaders => format!("value of {your} leaders"),
            Tally::GovernmentLeaders => format!("value of {theirs} leaders"),
            Tally::Won => format!("major battles {you} have won"),
            Tally::Lost => format!("major battles {you} have lost"),
            Tally::Ports => format!("major ports {you} hold"),
            Tally::Fortresses => format!("fortresses {you} hold"),
            Tally::Towns => format!("news towns {you} hold"),
            Tally::Scouts => format!("{your} strength out scouting"),
            Tally::Cavalry => format!("{your} cavalry units"),
            Tally::KnownCavalry => format!("{theirs} cavalry units {you} know of"),
            Tally::HeartlandPorts => format!("{heartlands} ports {you} hold"),
            Tally::HeartlandZones => format!("{heartlands} zones {you} hold"),
            Tally::HomelandZones => format!("{homelands} zones with {theirs} troops"),
            Tally::AlliesInHeartland => format!("{} strength in {heartland}", names.ally),
            Tally::AlliesInHomeland => format!("{} strength in {homeland}", names.ally),
            Tally::SeaWins => format!("{theirs} victories at sea"),
        }
    }

    pub fn turn(self, turn: u16) -> String {
        match self.0.turn(turn) {
            Some(turn) => turn.name.clone(),
            None if turn == 0 => "Before the first turn".into(),
            None => format!("Turn {turn}"),
        }
    }

    pub fn progress(self, turn: u16, ending: Option<Ending>) -> String {
        ending.map_or_else(|| self.turn(turn), |it| self.verdict(it.verdict))
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Player => "You have won".into(),
            Verdict::Enemy => "You have lost".into(),
            Verdict::Draw => "Neither side has won".into(),
        }
    }

    pub fn cause(self, Ending { verdict, cause }: Ending) -> String {
        let (capital, seat) = (self.capital(), self.seat());
        match (cause, verdict) {
            (Cause::Capital, _) => format!("{capital} is yours"),
            (Cause::Claimant, _) => format!("{} is lost, and the cause with him", self.claimant()),
            (Cause::Terms, Verdict::Player) => format!("Terms are agreed, and you keep {seat}"),
            (Cause::Terms, _) => format!("Terms are agreed, but you do not hold {seat}"),
            (Cause::Time, Verdict::Player) => {
                format!("Time is up, and you hold {seat} and enough towns to stand on")
            }
            (Cause::Time, Verdict::Draw) => {
                format!("Time is up, and you hold {seat} but too little else")
            }
            (Cause::Time, Verdict::Enemy) => format!("Time is up, and you do not hold {seat}"),
            (Cause::Called, _) => "You ended the campaign".into(),
        }
    }

    /// What the player, who is called `who`, had to show for it at the end.
    pub(in crate::words) fn final_score(
        self,
        ending: Ending,
        gains: &Gains,
        who: &str,
    ) -> Vec<String> {
        let Gains { towns, battles_won, battles_lost } = gains;
        let held = match towns.len() {
            0 => "none of the towns that count".into(),
            held => format!(
                "{held} of the towns that count ({})",
                list(towns.iter().map(|&it| self.zone(it)))
            ),
        };
        let needed = match ending.cause {
            Cause::Time => {
                format!(", and needed {}, one of them {}", self.0.house.towns_to_win, self.seat())
            }
            _ => String::new(),
        };
        let towns = (!self.0.is_companion()).then(|| format!("{who} held {held}{needed}."));
        let battles = match [battles_won, battles_lost].map(|&it| (it > 0).then_some(it as usize)) {
            [None, None] => format!("{who} neither won nor lost a major battle."),
            [Some(won), None] => {
                format!("{who} won {}, and lost none.", count(won, "major battle"))
            }
            [None, Some(lost)] => {
                format!("{who} lost {}, and won none.", count(lost, "major battle"))
            }
            [Some(won), Some(lost)] => {
                format!("{who} won {}, and lost {lost}.", count(won, "major battle"))
            }
        };
        towns.into_iter().chain([battles]).collect()
    }

    /// How the campaign is won.
    pub fn objective(self) -> String {
        let (last, towns) = (self.turn(self.0.calendar.len() as u16), self.0.house.towns_to_win);
        let (capital, seat, claimant) = (self.capital(), self.seat(), self.claimant());
        format!(
            "End a turn in {capital} to win. Or, at the end of {last}, hold {towns} of the towns named in bold, one of them {seat}. Lose {claimant}, and you lose."
        )
    }

    pub(super) fn capital(self) -> &'a str {
        self.0.capital.map_or(&self.0.names.capital, |it| self.zone(it))
    }

    pub(super) fn seat(self) -> &'a str {
        self.0.seat.map_or(&self.0.names.seat, |it| self.zone(it))
    }

    pub(super) fn claimant(self) -> &'a str {
        self.0.claimant().map_or("the claimant", |it| self.leader(it))
    }

    pub fn reply_id(self, reply: &Reply) -> String {
        let zone = |zone: ZoneId| &self.0.chart[zone].key;
        match *reply {
            Reply::Done => "continue".into(),
            Reply::EndTurn => "end-turn".into(),
            Reply::March { force, to } => format!("march:{force}:{}", zone(to)),
            Reply::Sail { force, to } => format!("sail:{force}:{}", zone(to)),
            Reply::DigIn { force } => format!("dig-in:{force}"),
            Reply::Detach { force, leader: None, strength } => format!("detach:{force}:{strength}"),
            Reply::Detach { force, leader: Some(leader), strength } => {
                format!("detach:{force}:{strength}:{}", self.0[leader].key)
            }
            Reply::Scouts { force, strength } => format!("scouts:{force}:{strength}"),
            Reply::Garrison { force, strength } => format!("garrison:{force}:{strength}"),
            Reply::Intercept(true) => "intercept".into(),
            Reply::Intercept(false) => "let-pass".into(),
            Reply::Evade => "evade".into(),
            Reply::Fight(venue) => format!("fight:{}", venue.word()),
            Reply::Settle => "settle".into(),
            Reply::Pick(among) => format!("pick:{among}"),
            Reply::Battle(ref reply) => reply.words.clone(),
        }
    }

    pub fn correction_id(self, correction: &Correction) -> String {
        let flag = |on| if on { "yes" } else { "no" };
        match *correction {
            Correction::End(verdict) => format!("end:{}", verdict.word()),
            Correction::Board(Change::Tally(tally, count)) => {
                format!("tally:{}:{count}", tally.word())
            }
            Correction::Board(Change::Winter(is)) => format!("winter:{}", flag(is)),
            Correction::Board(Change::Met(have)) => format!("met:{}", flag(have)),
            Correction::Board(Change::Present(side, area, is)) => {
                format!("weather:{}:{}:{}", side.word(), self.0.chart[area].key, flag(is))
            }
            Correction::Board(Change::Intervention) => "intervention".into(),
            Correction::Battle(ref correction) => correction.words.clone(),
        }
    }
}
