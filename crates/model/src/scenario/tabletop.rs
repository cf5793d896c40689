//! What a scenario settles for play beside real miniatures: the tape, brigades, and rationed orders.

use super::{Scenario, TurnOrder, Venue};
use crate::forces::UnitId;
use crate::ground::{PlaceId, Tape};
use crate::options::leaders::CommandId;
use crate::rulebook::Ration;
use std::borrow::Cow;

/// Units that belong together: those that are listed as a brigade, or else one leader's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brigade<'a> {
    Named(&'a str),
    Led(CommandId),
}

impl Scenario {
    /// It is none on screen, on bare sectors and on a mat whose cells are marked.
    pub fn tape(&self) -> Option<Tape<'_>> {
        let ground = &self.ground;
        let is_measured = !ground.is_bare() && ground.grid().is_none_or(|it| !it.is_marked);
        (self.venue == Venue::Table && is_measured)
            .then(|| Tape { ground, measure: self.measure() })
    }

    pub fn brigade_of(&self, unit: UnitId) -> Option<Brigade<'_>> {
        let named = self.roster[unit].brigade.as_deref().map(Brigade::Named);
        named.or_else(|| (!self.leaders.is_empty()).then(|| Brigade::Led(self.command_of(unit))))
    }

    /// Whether units in two places stand side by side.
    pub fn touch(&self, one: PlaceId, other: PlaceId) -> bool {
        one == other || (self.rules().stacking && self.ground.adjoins(one, other))
    }

    /// Shares some starting places out afresh, so that each listed brigade stands together, from the left.
    pub fn form_up(&self, placings: &mut [(UnitId, PlaceId)]) {
        let brigade = |unit: UnitId| self.roster[unit].brigade.as_deref();
        let mut members: Vec<_> =
            placings.iter_mut().filter(|it| brigade(it.0).is_some()).collect();
        let mut places: Vec<PlaceId> = members.iter().map(|it| it.1).collect();
        places.sort_by_key(|&it| self.ground.stand(it).x);
        let first = |unit| self.roster.all().position(|it| brigade(it) == brigade(unit));
        members.sort_by_cached_key(|it| first(it.0));
        let admits = |(member, &place): (&&mut (UnitId, _), &PlaceId)| {
            self.ground[place].admits(self.roster[member.0].mobility())
        };
        if members.iter().zip(&places).all(admits) {
            members.into_iter().zip(places).for_each(|(member, place)| member.1 = place);
        }
    }

    /// How the program's orders are rationed on the table. Armies with no rulebook throw for PIPs.
    /// Command tests take the place of a ration, and so does a turn order that goes a unit at a time.
    pub fn ration(&self) -> Option<Cow<'_, Ration>> {
        let has_whole_goes = match self.turns {
            TurnOrder::Alternating | TurnOrder::Rota => true,
            TurnOrder::Cards => !self.leaders.is_empty(),
            TurnOrder::Initiative | TurnOrder::Units | TurnOrder::Bag => false,
        };
        let ration = match &self.rulebook {
            Some(book) => book.ration.as_ref().map(Cow::Borrowed),
            None => self.armies.as_ref().map(|_| Cow::Owned(Ration::default())),
        };
        ration.filter(|_| self.venue == Venue::Table && has_whole_goes && !self.leaders.tests)
    }
}
