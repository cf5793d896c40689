//! A line chart of what each side had lost, round by round.

use super::geometry::{Xy, xy};
use super::still::Still;
use super::terrain::tenths;
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::keyword::Keyword;
use maud::html;

const PLOT: Xy = xy(310.0, 140.0);
const MOST_LABELS: usize = 12;
const BAR: usize = 12;

#[derive(Clone)]
pub struct Losses {
    /// "Round" or "Turn".
    pub period: &'static str,
    /// What follows a figure.
    pub unit: &'static str,
    pub names: PerSide<String>,
    /// Each period's number, and all that had been lost by its end.
    pub so_far: Vec<(u16, PerSide<u32>)>,
}

impl Losses {
    fn most(&self) -> u32 {
        self.so_far.iter().map(|it| it.1.player.max(it.1.enemy)).max().unwrap_or(0).max(1)
    }

    /// The player's line is whole with round marks, and the enemy's broken with square ones.
    pub fn draw(&self) -> Still {
        let steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_u32.pow(power)));
        let step =
            steps.into_iter().find(|step| self.most().div_ceil(*step) <= 5).unwrap_or(u32::MAX);
        let (lines, last) =
            (self.most().div_ceil(step), self.so_far.len().saturating_sub(1).max(1));
        let at = |index: usize, lost: u32| {
            xy(index as f32 / last as f32, 1.0 - lost as f32 / (lines as f32 * step as f32))
                .stretch(PLOT)
        };
        let mark = |side, at: Xy| {
            html! {
                rect x="-3.5" y="-3.5" width="7" height="7" rx=(if side == Side::Player { 3.5 } else { 0.0 }) transform={ "translate(" (at) ")" } {}
            }
        };
        let body = html! {
            @for figure in (0..=lines).map(|line| line.saturating_mul(step)) {
                path.ruled d={ "M" (at(0, figure)) "h" (tenths(PLOT.x)) } {}
                text.axis.left x="-8" y=(tenths(at(0, figure).y + 3.5)) { (figure) (self.unit) }
            }
            @for (index, (number, _)) in self.so_far.iter().enumerate().step_by(last.div_ceil(MOST_LABELS)) {
                text.axis x=(tenths(at(index, 0).x)) y=(tenths(PLOT.y + 16.0)) { (number) }
            }
            text.axis x=(tenths(PLOT.x / 2.0)) y=(tenths(PLOT.y + 30.0)) { (self.period) }
            @for (side, key) in [(Side::Enemy, xy(130.0, -18.0)), (Side::Player, xy(-5.0, -18.0))] {
                @let points: Vec<Xy> = self.so_far.iter().enumerate().map(|(index, it)| at(index, it.1[side])).collect();
                g class={ "series " (side.word()) } {
                    path d={ "M" (key) "h28M" @for point in &points { (point) " " } } {}
                    @for &point in points.iter().chain([&(key + xy(14.0, 0.0))]) { (mark(side, point)) }
                    text x=(tenths(key.x + 35.0)) y=(tenths(key.y + 4.0)) { (self.names[side]) }
                }
            }
        };
        Still { corner: xy(-40.0, -32.0), size: PLOT + xy(54.0, 70.0), class: "", body }
    }

    /// The same as lines of type, for where there can be no picture.
    pub fn typed(&self) -> Vec<String> {
        let bar = |lost: u32| {
            let length = (u64::from(lost) * BAR as u64).div_ceil(self.most().into()) as usize;
            format!("{:·<BAR$} {:<5}", "█".repeat(length), format!("{lost}{}", self.unit))
        };
        let heading = format!("{:<6}{:<19}{}", self.period, self.names.player, self.names.enemy);
        let rows =
            self.so_far.iter().skip(1).map(|(number, lost)| {
                format!("{number:<6}{} {}", bar(lost.player), bar(lost.enemy))
            });
        [heading].into_iter().chain(rows).map(|line| line.trim_end().into()).collect()
    }
}
