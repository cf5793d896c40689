//! A picture that needs no script: it can stand in a page, or be a file of its own.

use super::geometry::Xy;
use super::terrain::tenths;
use maud::{Markup, PreEscaped, html};

/// Pixels to one of a picture's units: enough for a page of A4, and for a forum's column.
pub const FOR_PRINT: f32 = 4.0;
pub const FOR_POSTING: f32 = 2.5;
/// Those whose every rule is one plain line.
const PLAIN_SHEETS: [&str; 2] =
    [include_str!("../../assets/ground.css"), include_str!("../../assets/still.css")];

pub struct Still {
    pub(super) corner: Xy,
    pub(super) size: Xy,
    /// To follow its other classes in a page.
    pub(super) class: &'static str,
    pub(super) body: Markup,
}

impl Still {
    pub fn in_page(&self, label: &str) -> Markup {
        html! { svg class={ "map" (self.class) } viewBox={ (self.corner) " " (self.size) } role="img" aria-label=(label) { (self.body) } }
    }

    /// With its styles inside it.
    pub fn file(&self, title: &str, scale: f32) -> String {
        let (Still { corner, size, body, .. }, pixels) = (self, self.size * scale);
        let svg = html! {
            svg.map xmlns="http://www.w3.org/2000/svg" viewBox={ (corner) " " (size) }
                width=(pixels.x.round()) height=(pixels.y.round()) {
                title { (title) }
                style { (PreEscaped(styles())) }
                rect.paper x=(tenths(corner.x)) y=(tenths(corner.y)) width=(tenths(size.x)) height=(tenths(size.y)) {}
                (body)
            }
        };
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", svg.into_string())
    }
}

/// All that such a picture needs, away from the app.
pub fn styles() -> String {
    let lines = PLAIN_SHEETS.into_iter().flat_map(str::lines);
    in_light_colours(
        lines.filter(|line| line.starts_with(".map ") && line.ends_with('}')).collect(),
    )
}

/// Writes in each variable's light value, since few picture programs have variables.
pub fn in_light_colours(mut rules: String) -> String {
    let sheets = PLAIN_SHEETS.into_iter().chain([include_str!("../../assets/base.css")]);
    for line in sheets.flat_map(str::lines) {
        if let Some((name, value)) =
            line.trim().strip_prefix("--").and_then(|it| it.split_once(": "))
        {
            rules = rules.replace(&format!("var(--{name})"), value.trim_end_matches(';'));
        }
    }
    rules
}

#[test]
fn a_saved_map_has_every_rule_and_no_variable() {
    assert!(!styles().contains("var("), "{}", styles());
    assert_eq!(styles().matches('{').count(), PLAIN_SHEETS.concat().matches('{').count() - 1);
}
