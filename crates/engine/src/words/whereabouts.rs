//! Open ground that has no name, as it is told: by its distance from something that the player can see.

use super::Words;
use crate::ground::{Ground, Place, PlaceId, Point, Rank, Terrain};

/// What such a place is called begins with this.
pub(super) const A_SPOT: &str = "a spot ";

/// Open ground is told from a feature whose edge is no further off than this part of the table's depth.
const NEAR: u32 = 4;

impl<'a> Words<'a> {
    /// Whether a place is open ground that nothing marks.
    pub fn is_unnamed(self, place: PlaceId) -> bool {
        let ground = &self.0.ground;
        ground[place].rank == Rank::Spot && ground.grid().is_none_or(|it| !it.is_marked)
    }

    /// "a spot 8 in beyond the Mill", "a spot 6 in from your edge and 18 in from the left". It is exact
    /// enough to put figures down by.
    pub(super) fn spot(self, place: PlaceId) -> &'a str {
        let (ground, spots) = (&self.0.ground, &self.0.charts.spots);
        spots.slot(place.index(), ground.count()).get(|| {
            let at = ground.stand(place);
            let leeway = ground.slack().max(u32::from(ground.drawing().size.y) / 40);
            let is_in_line = |it: &Bearing| it.across.min(it.away) <= leeway;
            let nearest = bearings(ground, at).filter(is_in_line).min_by_key(|it| it.gap);
            let told = nearest.map_or_else(|| self.by_the_edges(at), |it| self.by_a_feature(it));
            format!("{A_SPOT}{told}")
        })
    }

    /// Where a unit has gone, for one who has seen it go: "the Orchard", "a spot 8 in off the far left of the Mill".
    pub(super) fn roughly(self, place: PlaceId) -> String {
        let bearing = nearest_bearing(&self.0.ground, place).filter(|_| self.is_unnamed(place));
        bearing.map_or_else(
            || self.place(place).into(),
            |it| format!("{A_SPOT}{}", self.by_a_feature(it)),
        )
    }

    /// The shortest way to say it: "in the Orchard", "near the Mill", "on the left".
    pub(super) fn vaguely_at(self, place: PlaceId) -> String {
        let ground = &self.0.ground;
        match self.neighbourhood(place) {
            _ if !self.is_unnamed(place) => self.at(place),
            Some(feature) => format!("near {}", self.place(feature)),
            None => THIRDS[ground.sector(place).column() as usize].into(),
        }
    }

    /// For one who need not find it with a tape: "the Orchard", "the ground near the Mill".
    pub(super) fn loosely(self, place: PlaceId) -> String {
        match self.is_unnamed(place) {
            true => format!("the ground {}", self.vaguely_at(place)),
            false => self.place(place).into(),
        }
    }

    /// The feature that some open ground is nearest, if it is near any.
    pub(super) fn neighbourhood(self, place: PlaceId) -> Option<PlaceId> {
        nearest_bearing(&self.0.ground, place).map(|it| it.feature)
    }

    fn by_a_feature(
        self,
        Bearing { feature, gap, across, away, is_right, is_far }: Bearing,
    ) -> String {
        let (name, measure) = (self.place(feature), self.0.measure());
        let (hand, end) =
            (if is_right { "right" } else { "left" }, if is_far { "far" } else { "near" });
        let length = if measure.of(gap) == 0 { "just".into() } else { measure.length(gap) };
        // The tangent of a sixteenth of a turn is about two fifths.
        match (5 * across <= 2 * away, 5 * away <= 2 * across) {
            (true, _) => format!("{length} {} {name}", if is_far { "beyond" } else { "short of" }),
            (_, true) => format!("{length} {hand} of {name}"),
            _ => format!("{length} off the {end} {hand} of {name}"),
        }
    }

    fn by_the_edges(self, at: Point) -> String {
        let (size, measure) = (self.0.ground.drawing().size, self.0.measure());
        let nearer =
            |along: u16, side: u16, edges: [&'static str; 2]| match side.saturating_sub(along) {
                beyond if beyond < along => (measure.length(beyond.into()), edges[1]),
                _ => (measure.length(along.into()), edges[0]),
            };
        let (depth, edge) = nearer(at.y, size.y, ["your", "the far"]);
        let (width, side) = nearer(at.x, size.x, ["left", "right"]);
        format!("{depth} from {edge} edge and {width} from the {side}")
    }
}

/// The thirds of the table's width, from the player's left.
pub(super) const THIRDS: [&str; 3] = ["on the left", "in the centre", "on the right"];

/// How a point lies from a feature, in centimetres.
#[derive(Clone, Copy)]
struct Bearing {
    feature: PlaceId,
    /// From its edge, as a tape would measure it.
    gap: u32,
    /// From its middle.
    across: u32,
    away: u32,
    is_right: bool,
    is_far: bool,
}

fn nearest_bearing(ground: &Ground, place: PlaceId) -> Option<Bearing> {
    bearings(ground, ground.stand(place)).min_by_key(|it| it.gap)
}

/// Those of the features that are near a point.
fn bearings(ground: &Ground, at: Point) -> impl Iterator<Item = Bearing> {
    let bearing = move |feature: PlaceId| {
        let Place { centre, size, .. } = ground[feature];
        let (across, away) =
            (u32::from(at.x.abs_diff(centre.x)), u32::from(at.y.abs_diff(centre.y)));
        let radius =
            (u32::from(size.x) * across + u32::from(size.y) * away) / (2 * (across + away)).max(1);
        let gap = centre.distance(at).saturating_sub(radius);
        Bearing { feature, gap, across, away, is_right: at.x > centre.x, is_far: at.y > centre.y }
    };
    let features = ground.landmarks().filter(|&it| ground[it].terrain != Terrain::Open);
    features.map(bearing).filter(|it| NEAR * it.gap <= ground.drawing().size.y.into())
}
