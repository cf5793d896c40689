//! How a map of bare sectors differs from one of drawn terrain.

use super::battle::Marks;
use super::geometry::{Frame, Xy, xy};
use super::points;
use super::site::Site;
use foeman_engine::battle::PlayerView;
use foeman_engine::ground::{Ground, Place};
use foeman_engine::words::{MapKind, Term};

foeman_engine::terms! {
    /// A battle that is played with no map still has sectors on its set-up sheet.
    Style by MapKind [None | Sectors, Drawn]
    /// To follow the map's other classes.
    class: Term = [" bare", ""];
    /// The places whose names are written on it.
    named: fn(&Ground) -> &[Place] = [|_| &[], |ground| &ground.drawing().places];
    /// Whether its sectors are all that there is to see, and so are always ruled.
    needs_sectors: bool = [true, false];
    /// The radii of the shading on a place that counts for the objective.
    scoring_zone: fn(Frame) -> Xy = [|frame| frame.size * 0.14, |_| xy(33.0, 22.0)];
    mark_points: fn(&PlayerView, &Marks, Frame, &mut Vec<Site>) =
        [|view, marks, _, sites| points::list(view, marks, sites), points::place];
    /// The most counters that stand in one row when there are no more. Three would reach the
    /// counters of the next drawn place.
    single_row: usize = [3, 2];
    /// The share of a stack's extra rows that stand above its place's centre.
    rise: f32 = [0.5, 1.0];
    /// The scale of a stack of several rows, with up to four counters and with more. Drawn places
    /// are close together, so a second row has room only if all are smaller.
    squeeze: [f32; 2] = [[1.0, 1.0], [0.88, 0.72]];
}
