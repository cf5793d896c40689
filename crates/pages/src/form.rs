//! Parts of forms that more than one page uses.

use maud::{Markup, html};

pub const DOCTRINES: [(&str, &str); 2] =
    [("envelopment", "Envelopment: a secret plan"), ("greedy", "Greedy: a hard fight")];

/// The same, or nobody.
pub const OPPONENTS: [(&str, &str); 3] = [("none", "Me: both sides"), DOCTRINES[0], DOCTRINES[1]];

/// A row of options, each a value and its words, of which one is chosen.
pub fn segments(key: &str, legend: &str, chosen: &str, options: &[(&str, &str)]) -> Markup {
    html! {
        fieldset.field {
            legend { (legend) }
            .segments { @for &(value, text) in options {
                label {
                    input type="radio" name=(key) value=(value) checked[value == chosen];
                    span { (text) }
                }
            } }
        }
    }
}
