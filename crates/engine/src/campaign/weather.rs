//! C18 and C20: the weather. C19 is with the marches.

use super::{AreaId, Campaign, Event, GOVERNMENT, Known, Play, REBEL, Road, Subject, ZoneId};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// A sea that nobody could cross is thrown for like any other, but the player is not told of it.
    pub(super) fn throw_weather(&mut self, side: Side) -> Ruling<()> {
        let (chart, is_winter) = (&self.campaign.chart, self.known().is_winter());
        for area in chart.all_areas() {
            let is_touched = self.known().is_touched(side, area);
            if self.state.open.foul[side].contains(&area) {
                self.referee.record(is_touched, Event::StillFoul(area));
                continue;
            }
            if !is_touched && chart[area].sea.is_none() {
                continue;
            }
            let check = self.campaign.tables.weather(Some(area), chart[area].weather, is_winter);
            if !self.test_if_open(is_touched, Subject::Weather(side, area), check)? {
                let open = &mut self.state.open;
                open.foul[side].push(area);
                if open.first == Some(side) {
                    open.foul[side.other()].push(area);
                }
            }
        }
        Ok(())
    }
}

impl Known<'_> {
    /// Whether a side has a field force in a region, or one that could put out on a sea. The
    /// Government throws only when there is news, so its reports are then the truth.
    pub fn is_touched(self, side: Side, area: AreaId) -> bool {
        let chart = &self.campaign.chart;
        if self.campaign.is_companion() {
            return self.open.board.present[side].contains(&area);
        }
        let is_there = |zone: ZoneId| {
            let by_boat =
                |(road, to): (&Road, _)| road.sea == Some(area) && chart.admits(side, road, to);
            chart[zone].area == area
                || chart.exits(zone).any(by_boat)
                || (side == REBEL && self.seas_open_to(zone).contains(&area))
        };
        match side {
            REBEL => self.forces.iter().any(|it| is_there(it.zone)),
            GOVERNMENT => self.open.reports.iter().any(|it| is_there(it.zone)),
        }
    }
}
