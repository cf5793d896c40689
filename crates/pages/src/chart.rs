//! Bar and column charts. Their words are HTML and their marks are sized in percentages, so they
//! fit any width with no script and no inline style.

use maud::{Markup, html};

#[derive(Default)]
pub struct Bar {
    pub label: String,
    /// From 0 to 1.
    pub share: f64,
    pub figure: String,
    /// Small print under the figure.
    pub note: String,
    /// The class that colours it.
    pub tone: &'static str,
    /// The range in which the true share may lie.
    pub interval: Option<(f64, f64)>,
}

pub fn bars(bars: impl IntoIterator<Item = Bar>) -> Markup {
    html! {
        dl.bars { @for bar in bars {
            div class=(bar.tone) {
                dt { (bar.label) }
                dd.track { svg aria-hidden="true" {
                    rect.fill width=(percent(bar.share)) height="100%" {}
                    @if let Some((low, high)) = bar.interval {
                        @let (low, high) = (percent(low), percent(high));
                        line.whisker x1=(low) x2=(high) y1="50%" y2="50%" {}
                        @for end in [&low, &high] { line.whisker x1=(end) x2=(end) y1="20%" y2="80%" {} }
                    }
                } }
                dd.figure { strong { (bar.figure) } @if !bar.note.is_empty() { small { (bar.note) } } }
            }
        } }
    }
}

/// A histogram of shares, each over its label. The tallest fills the height.
pub fn columns(tone: &str, columns: &[(String, f64)]) -> Markup {
    let tallest = columns.iter().map(|&(_, share)| share).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        dl class={ "columns " (tone) } { @for (label, share) in columns {
            div {
                dt { (label) }
                dd {
                    small { @if *share > 0.005 { (format!("{:.0}%", share * 100.0)) } }
                    svg aria-hidden="true" {
                        rect.fill y=(percent(1.0 - share / tallest)) width="100%" height="100%" {}
                    }
                }
            }
        } }
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share.clamp(0.0, 1.0) * 100.0)
}
