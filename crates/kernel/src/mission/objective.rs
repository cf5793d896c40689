//! What each team, and so each side, counts for at the objective.

use crate::field::Field;
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use smallvec::SmallVec;

/// What one team did for its side at the objective.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub unit: UnitId,
    pub place: PlaceId,
    pub worth: Worth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// On the table every team counts as one.
    Points(u32),
    Suppressed,
    /// Its place's frontage was taken up by others.
    CrowdedOut,
}

impl Claim {
    pub fn points(&self) -> u32 {
        if let Worth::Points(points) = self.worth { points } else { 0 }
    }
}

/// What a side's teams count for, given each one's place and whether it is suppressed. Where the
/// player gives the verdict, Foeman only counts them.
pub fn claims(
    scenario: &Scenario,
    teams: impl Iterator<Item = (UnitId, PlaceId, bool)>,
) -> SmallVec<[Claim; 8]> {
    let mut claims = scored_claims(scenario, teams);
    if !scenario.rules().verdicts {
        claims.iter_mut().for_each(|it| it.worth = Worth::Points(1));
    }
    claims
}

/// What such teams score by the quick rules.
pub fn score(scenario: &Scenario, teams: impl Iterator<Item = (UnitId, PlaceId, bool)>) -> u32 {
    scored_claims(scenario, teams).iter().map(Claim::points).sum()
}

/// The side whose teams count for more.
pub fn holder(scenario: &Scenario, field: &Field) -> Option<Side> {
    ahead(PerSide::new(|side| field.claims(scenario, side).iter().map(Claim::points).sum::<u32>()))
}

impl Field {
    pub fn claims(&self, scenario: &Scenario, side: Side) -> SmallVec<[Claim; 8]> {
        claims(scenario, self.claimants(scenario, side))
    }

    fn claimants(
        &self,
        scenario: &Scenario,
        side: Side,
    ) -> impl Iterator<Item = (UnitId, PlaceId, bool)> {
        let teams = self.units.run(scenario.roster.fighting(side));
        teams.filter_map(|(id, it)| Some((id, it.place()?, it.is_suppressed())))
    }
}

/// The side that has more of something.
pub(super) fn ahead<T: Ord>(of: PerSide<T>) -> Option<Side> {
    (of.player != of.enemy).then_some(if of.player > of.enemy { Side::Player } else { Side::Enemy })
}

/// Q14: a suppressed team scores nothing, and no more teams score from a place than its frontage.
fn scored_claims(
    scenario: &Scenario,
    teams: impl Iterator<Item = (UnitId, PlaceId, bool)>,
) -> SmallVec<[Claim; 8]> {
    let mut claims = SmallVec::<[Claim; 8]>::new();
    let counts =
        |it: &(UnitId, _, _)| scenario.is_by_objective(it.1) && !scenario.roster[it.0].is_baggage();
    for (unit, place, is_suppressed) in teams.filter(counts) {
        let scoring = claims.iter().filter(|it| it.place == place && it.points() > 0).count();
        let worth = match is_suppressed {
            true => Worth::Suppressed,
            false if scoring >= scenario.ground[place].frontage.into() => Worth::CrowdedOut,
            false => Worth::Points(scenario.points_at(place)),
        };
        claims.push(Claim { unit, place, worth });
    }
    claims
}
