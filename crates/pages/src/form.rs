//! Parts of forms that more than one page uses.

use maud::{Markup, html};

pub const DOCTRINES: [(&str, &str); 3] = [
    ("envelopment", "Envelopment: a secret plan"),
    ("opportunist", "Opportunist: a secret aim"),
    ("greedy", "Greedy: a hard fight"),
];

/// The same, or nobody.
pub const OPPONENTS: [(&str, &str); 4] =
    [DOCTRINES[0], DOCTRINES[1], DOCTRINES[2], ("none", "Me: both sides")];

/// A row of options, each a value and its words, of which one is chosen.
pub fn segments(key: &str, legend: &str, chosen: &str, options: &[(&str, &str)]) -> Markup {
    html! {
        fieldset.field {
            legend { (legend) }
            // Four long options would not fit across a phone.
            .segments.paired[options.len() == 4 && options.iter().any(|it| it.1.len() > 12)] { @for &(value, text) in options {
                label {
                    input type="radio" name=(key) value=(value) checked[value == chosen];
                    span { (text) }
                }
            } }
        }
    }
}
