//! Parts of forms that more than one page uses.

use foeman_engine::keyword::Keyword;
use foeman_engine::marshal::Character;
use maud::{Markup, html};

pub const DOCTRINES: [(&str, &str); 4] = [
    ("marshal", "Marshal: thinks ahead"),
    ("envelopment", "Envelopment: a secret plan"),
    ("opportunist", "Opportunist: a secret aim"),
    ("greedy", "Greedy: takes what it can"),
];

/// The same, or nobody.
pub const OPPONENTS: [(&str, &str); 5] =
    [DOCTRINES[0], DOCTRINES[1], DOCTRINES[2], DOCTRINES[3], ("none", "Me: both sides")];

/// The marshal's two settings, which are shown only when it is the doctrine. `chosen` gives what the
/// player has picked for a key, if anything.
pub fn marshal<'a>(usual: Character, chosen: impl Fn(&str) -> Option<&'a str>) -> Markup {
    let difficulties = [("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")];
    let temperaments = [("cautious", "Cautious"), ("steady", "Steady"), ("rash", "Rash")];
    let choice =
        |key, legend, usual, options| segments(key, legend, chosen(key).unwrap_or(usual), options);
    html! {
        .with-marshal {
            (choice("difficulty", "The marshal’s skill", usual.difficulty.word(), &difficulties))
            (choice("temperament", "Its temperament", usual.temperament.word(), &temperaments))
        }
    }
}

/// A row of options, each a value and its words, of which one is chosen.
pub fn segments(key: &str, legend: &str, chosen: &str, options: &[(&str, &str)]) -> Markup {
    html! {
        fieldset.field {
            legend { (legend) }
            // Four long options would not fit across a phone.
            .segments.paired[options.len() >= 4 && options.iter().any(|it| it.1.len() > 12)] { @for &(value, text) in options {
                label {
                    input type="radio" name=(key) value=(value) checked[value == chosen];
                    span { (text) }
                }
            } }
        }
    }
}
