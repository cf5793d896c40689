//! From latitudes and longitudes to the points of a chart. It is done once, and only drawing depends on it.

use crate::reader::Value;
use foeman_engine::campaign::{AreaId, Chart};
use foeman_engine::ground::Point;

const BRITAIN: &str = include_str!("../../coasts/britain.txt");
const MOST_OUTLINES: usize = 200;
const MOST_IN_AN_OUTLINE: usize = 5000;
/// The sea that is left round the zones, in usual roads.
const MARGIN: f64 = 2.0;
const WIDEST: f64 = 60_000.0;

/// Degrees north and east.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    north: f64,
    east: f64,
}

pub(super) fn position(value: Value) -> Option<Position> {
    let mend = "Give its latitude and longitude, such as [56.40, -3.44].";
    let [north, east] = value.array(mend, |index, it| it.decimal([90.0, 180.0][index]))?;
    Some(Position { north, east })
}

/// The coast that comes with Foeman, by its name, or a list of outlines.
pub(super) fn coast(value: Value) -> Option<Vec<Vec<Position>>> {
    if !value.is_text() {
        let outline = |it: Value| {
            Some(it.items(MOST_IN_AN_OUTLINE)?.into_iter().filter_map(position).collect())
        };
        return Some(value.items(MOST_OUTLINES)?.into_iter().filter_map(outline).collect());
    }
    let point = |pair: &str| {
        let (north, east) = pair.split_once(',')?;
        Some(Position {
            north: north.parse::<f64>().ok()? / 100.0,
            east: east.parse::<f64>().ok()? / 100.0,
        })
    };
    value.parsed(|name| match name.trim().eq_ignore_ascii_case("britain") {
        true => Ok(BRITAIN
            .lines()
            .filter(|it| !it.starts_with('#'))
            .map(|it| it.split(' ').filter_map(point).collect())
            .collect()),
        false => Err("Use \"britain\", or a list of outlines.".into()),
    })
}

/// Places the zones, the seas' names and the coast, so that the mean road is [`Chart::ROAD`] long.
pub(super) fn draw(
    chart: &mut Chart,
    zones: &[Position],
    seas: &[(AreaId, Position)],
    coast: &[Vec<Position>],
) {
    let middle = zones.iter().map(|it| it.north).sum::<f64>() / zones.len() as f64;
    let narrowing = middle.to_radians().cos().max(0.1);
    let flat = |it: &Position| (it.east * narrowing, -it.north);
    let spots: Vec<(f64, f64)> = zones.iter().map(flat).collect();
    let on_land = chart
        .roads
        .iter()
        .filter(|road| road.sea.is_none())
        .map(|road| road.ends.map(|it| spots[it.index()]));
    let lengths: Vec<f64> =
        on_land.map(|[one, other]| (one.0 - other.0).hypot(one.1 - other.1)).collect();
    let road = (lengths.iter().sum::<f64>() / lengths.len().max(1) as f64).max(1e-4);
    let bounds = |pick: fn(&(f64, f64)) -> f64| {
        let (least, most) = spots
            .iter()
            .map(pick)
            .fold((f64::MAX, f64::MIN), |all, it| (all.0.min(it), all.1.max(it)));
        (least - MARGIN * road, most - least + 2.0 * MARGIN * road)
    };
    let ((left, width), (top, height)) = (bounds(|it| it.0), bounds(|it| it.1));
    let scale = (f64::from(Chart::ROAD) / road).min(WIDEST / width.max(height));
    let size = Point { x: (width * scale) as u16, y: (height * scale) as u16 };
    let point = |position: &Position| {
        let (x, y) = flat(position);
        Point {
            x: (((x - left) * scale).round() as u16).min(size.x),
            y: (((y - top) * scale).round() as u16).min(size.y),
        }
    };
    chart.size = size;
    chart.zones.iter_mut().zip(zones).for_each(|(zone, position)| zone.at = point(position));
    for (area, position) in seas {
        chart.areas[area.index()].sea.iter_mut().for_each(|sea| sea.at = Some(point(position)));
    }
    let outlines =
        coast.iter().map(|outline| trimmed(outline.iter().map(point).map(|it| [it.x, it.y])));
    chart.coast = outlines.filter(|outline| outline.len() > 2).collect();
}

/// Land that runs off the chart has been pressed against its edge. This leaves out what that made idle.
fn trimmed(points: impl Iterator<Item = [u16; 2]>) -> Vec<[u16; 2]> {
    let mut outline: Vec<[u16; 2]> = Vec::new();
    for point in points {
        while let [.., before, last] = outline[..]
            && (0..2).any(|axis| before[axis] == last[axis] && last[axis] == point[axis])
        {
            outline.pop();
        }
        outline.push(point);
    }
    outline
}
