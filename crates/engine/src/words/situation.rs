//! How a battle stands, as the player knows it: their aim, the two forces, and each piece's condition.

use super::{Words, capital, count, list};
use crate::battle::quick::Leader;
use crate::battle::{Piece, PlayerView, Venue, Whereabouts};
use crate::forces::Side;
use crate::ground::PlaceId;
use crate::keyword::Keyword;

impl PlayerView<'_> {
    /// The player's aim, in a sentence.
    pub fn objective(&self) -> String {
        if self.scenario.armies.is_some() {
            return self.armies_aim();
        }
        let reach = if self.scenario.ground.is_bare() { "in" } else { "at or next to" };
        match (
            self.scenario.objective.map(|place| self.words().place(place)),
            self.last_round.map(|last| self.words().deadline(last)),
        ) {
            (Some(place), Some(last)) if self.scenario.is_on_screen() => {
                format!("Lead after {last}: a team at {place} scores 2, and one next to it 1.")
            }
            (Some(place), Some(last)) => {
                let foe =
                    if self.scenario.plays_both_sides() { "the other side" } else { "the enemy" };
                format!("Have more teams {reach} {place} than {foe} after {last}.")
            }
            (Some(place), None) => format!("Take and hold {place}."),
            (None, Some(last)) => format!("Fight to the end of {last}."),
            (None, None) => "Fight until one side is gone, or your own rules give a result.".into(),
        }
    }

    /// E1: the two forces' strengths, so that the player can match them.
    pub fn strengths(&self) -> String {
        if self.scenario.armies.is_some() {
            return self.points_tally();
        }
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| {
            let fights = |piece: &&Piece| !self.scenario.roster[piece.unit].is_medic();
            let teams = self.pieces.iter().filter(|piece| piece.side == side).filter(fights);
            if teams.clone().all(|piece| self.scenario.roster[piece.unit].outline.is_some())
                && !self.scenario.leaders.is_empty()
            {
                return count(self.scenario.leaders.of(side).count(), "command");
            }
            let figures = teams.clone().map(|piece| usize::from(piece.figures)).sum();
            format!("{} of {} in all", count(teams.count(), "team"), count(figures, "figure"))
        });
        let has = |side| capital(&self.words().side_does(side, "have", "has"));
        format!("{} {ours}. {} {theirs}.", has(Side::Player), has(Side::Enemy))
    }

    /// A side's pieces on the table, gathered by place.
    pub fn by_place(&self, side: Side) -> Vec<(PlaceId, Vec<&Piece>)> {
        let there = |place| {
            self.pieces.iter().filter(|it| it.side == side && it.place() == Some(place)).collect()
        };
        let groups = self.scenario.ground.places().map(|place| (place, there(place)));
        groups.filter(|(_, pieces): &(_, Vec<_>)| !pieces.is_empty()).collect()
    }

    /// The enemy's teams that the player has no place for yet, as a sentence.
    pub fn unplaced(&self) -> Option<String> {
        let unseen = self.pieces.iter().filter(|piece| is_unseen(piece));
        let names = list(unseen.map(|it| self.words().unit(it.unit)));
        let lead = match self.scenario.venue {
            Venue::Table => "Not on the table yet, so keep to hand",
            Venue::Screen => "Not seen yet",
        };
        (!names.is_empty()).then(|| format!("{lead}: {names}."))
    }

    /// A piece's condition as the player knows it.
    pub fn condition(&self, piece: &Piece) -> String {
        if is_unseen(piece) && self.ending.is_none() && !self.scenario.plays_both_sides() {
            return "not seen".into();
        }
        let condition = self.words().condition(piece);
        match (piece.hidden && piece.place().is_some() && self.ending.is_none(), self.scenario.fog)
        {
            (true, true) => format!("last seen {condition}"),
            (true, false) if self.round > 0 => format!("{condition}, hidden"),
            _ => condition,
        }
    }
}

impl Words<'_> {
    /// Where a piece is and the state it is in: "in the Orchard, pinned, 3 of 4 figures".
    pub fn condition(self, piece: &Piece) -> String {
        let mut parts = vec![match piece.at {
            Whereabouts::At(_) if self.0.is_mapless() => return "in the battle".into(),
            Whereabouts::At(place) => self.at(place),
            Whereabouts::Routed => return "routed".into(),
            Whereabouts::Exited => return "gone from the table".into(),
            Whereabouts::Concealed => return "hidden".into(),
            Whereabouts::Destroyed => return "destroyed".into(),
            _ => "off the table".into(),
        }];
        let full = self.0.roster[piece.unit].figures;
        parts.extend(piece.sheltered.then(|| "in cover".into()));
        parts.extend(piece.is_shaken().then(|| match piece.pins {
            0 => piece.nerve.word().into(),
            pins => format!("{} ({})", piece.nerve.word(), count(pins.into(), "pin")),
        }));
        parts.extend(
            (piece.leader != Leader::Fit).then(|| format!("leader {}", piece.leader.word())),
        );
        match self.elements(piece.unit, piece.figures) {
            Some(elements) => parts.insert(0, elements),
            None if piece.figures != full => {
                parts.push(format!("{} of {full} figures", piece.figures))
            }
            None => {}
        }
        parts.join(", ")
    }
}

fn is_unseen(piece: &Piece) -> bool {
    piece.side == Side::Enemy && piece.at == Whereabouts::OffTable
}
