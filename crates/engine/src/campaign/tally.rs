//! The counts that modify the article's throws, and how they follow from the map.

use super::{Campaign, Factor, GOVERNMENT, Known, Land, Modifier, State, Works, Zone, ZoneId};
use crate::forces::Side;
use crate::keywords;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

keywords! {
    /// The words are those of the '45.
    pub enum Tally {
        RebelLeaders = "rebel-leaders",
        GovernmentLeaders = "government-leaders",
        Won = "won",
        Lost = "lost",
        Ports = "ports",
        Fortresses = "fortresses",
        Towns = "towns",
        Scouts = "scouts",
        Cavalry = "cavalry",
        KnownCavalry = "known-cavalry",
        HeartlandPorts = "english-ports",
        HeartlandZones = "english-zones",
        HomelandZones = "scottish-zones",
        AlliesInHeartland = "french-in-england",
        AlliesInHomeland = "french-in-scotland",
        SeaWins = "sea-wins",
    }
}

/// One that is left out is 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tallies(pub BTreeMap<Tally, u32>);

impl Tallies {
    pub fn get(&self, tally: Tally) -> u32 {
        self.0.get(&tally).copied().unwrap_or(0)
    }

    pub(super) fn modifier(&self, tally: Tally, each: i8) -> Modifier {
        Factor::Tally(tally).times(self.get(tally), each)
    }

    pub fn modifiers(&self, table: &[(Tally, i8)]) -> Vec<Modifier> {
        Modifier::list(table.iter().map(|&(tally, each)| self.modifier(tally, each)))
    }
}

impl Known<'_> {
    /// All that the Rebel can count for himself, which is all but [`Tally::HomelandZones`].
    pub fn tallies(self) -> Tallies {
        let (campaign, open) = (self.campaign, self.open);
        if campaign.is_companion() {
            return open.board.tallies.clone();
        }
        let held = |fits: &dyn Fn(&Zone) -> bool| {
            self.held().filter(|&it| fits(&campaign.chart[it])).count() as u32
        };
        let is_fortress = |&it: &ZoneId| {
            campaign.chart[it].works == Works::Fortress && self.their_garrison(it) == 0
        };
        let allies = |is_in: fn(Land) -> bool| {
            let landed = self.forces.iter().filter(|it| is_in(campaign.chart[it.zone].land));
            landed.map(|it| it.troops.allies).sum()
        };
        let leaders = |side: Side| {
            let in_play = open.leaders.iter().map(|&it| &campaign[it]);
            in_play.filter(|it| it.side == side).map(|it| u32::from(it.value)).sum()
        };
        Tallies(BTreeMap::from([
            (Tally::RebelLeaders, leaders(super::REBEL)),
            (Tally::GovernmentLeaders, leaders(GOVERNMENT)),
            (Tally::Won, open.score.won.into()),
            (Tally::Lost, open.score.lost.into()),
            (Tally::Ports, held(&|it| it.port.is_some_and(|port| port.major))),
            (Tally::Fortresses, self.held().filter(is_fortress).count() as u32),
            (Tally::Towns, held(&|it| it.news)),
            (Tally::Scouts, self.forces.iter().map(|it| it.scouts).sum()),
            (Tally::Cavalry, self.forces.iter().map(|it| it.troops.horse).sum()),
            (Tally::KnownCavalry, open.reports.iter().map(|it| it.troops.horse).sum()),
            (Tally::HeartlandPorts, held(&|it| it.land == Land::Heartland && it.port.is_some())),
            (Tally::HeartlandZones, held(&|it| it.land == Land::Heartland)),
            (Tally::AlliesInHeartland, allies(|land| land == Land::Heartland)),
            (Tally::AlliesInHomeland, allies(Land::is_homeland)),
            (Tally::SeaWins, open.score.sea_defeats.into()),
        ]))
    }
}

impl State {
    /// C10: the Government's hands must have troops in them.
    pub fn tallies(&self, campaign: &Campaign) -> Tallies {
        let mut tallies = self.known(campaign).tallies();
        let is_in_hand = |&zone: &ZoneId| {
            campaign.chart[zone].land.is_homeland()
                && !self.open.held[zone.index()]
                && self.garrisons[GOVERNMENT][zone.index()] + self.strength_at(GOVERNMENT, zone) > 0
        };
        let in_hand = campaign.chart.all_zones().filter(is_in_hand).count();
        tallies.0.entry(Tally::HomelandZones).or_insert(in_hand as u32);
        tallies
    }
}
