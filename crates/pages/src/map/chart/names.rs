//! Finds each zone's name the side of its dot on which it has most room, at the usual zoom.

use foeman_engine::campaign::{Chart, Zone};

/// The chart's units in a pixel, and a name's height and the width of a letter in pixels.
const USUAL_ZOOM: f32 = 3.6;
const HEIGHT: f32 = 14.0;
const LETTER: f32 = 6.8;
const DOT: f32 = 9.0;

#[derive(Clone, Copy)]
pub enum Side {
    Below,
    Right,
    Left,
    Above,
}

/// A middle, and half the width and height, in pixels.
struct Patch([f32; 2], [f32; 2]);

impl Patch {
    fn overlap(&self, other: &Patch) -> f32 {
        let along = |axis: usize| {
            (self.1[axis] + other.1[axis] - (self.0[axis] - other.0[axis]).abs()).max(0.0)
        };
        along(0) * along(1)
    }
}

/// Above comes last, since that is where counters stand.
pub fn place(chart: &Chart) -> Vec<Side> {
    let spots: Vec<[f32; 2]> = chart
        .zones
        .iter()
        .map(|it| [it.at.x, it.at.y].map(|it| f32::from(it) / USUAL_ZOOM))
        .collect();
    let mut taken: Vec<Patch> = spots.iter().map(|&spot| Patch(spot, [DOT; 2])).collect();
    let place = |(zone, [x, y]): (&Zone, [f32; 2])| {
        let half = [zone.name.chars().count() as f32 * LETTER / 2.0, HEIGHT / 2.0];
        let (across, down) = (half[0] + DOT, half[1] + DOT);
        let sides = [
            (Side::Below, [x, y + down]),
            (Side::Right, [x + across, y]),
            (Side::Left, [x - across, y]),
            (Side::Above, [x, y - down]),
        ];
        let crowding = |&(_, middle): &(Side, [f32; 2])| {
            taken.iter().map(|it| it.overlap(&Patch(middle, half))).sum::<f32>() as u32
        };
        let (side, middle) = sides.into_iter().min_by_key(crowding).unwrap_or(sides[0]);
        taken.push(Patch(middle, half));
        side
    };
    chart.zones.iter().zip(spots.iter().copied()).map(place).collect()
}
