//! Parts of forms that more than one page uses.

use crate::once;
use foeman_engine::keyword::Keyword;
use foeman_engine::marshal::Character;
use foeman_engine::words::capital;
use foeman_formats::scenario::{Origin, Problem, Problems};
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

pub const TEMPERAMENTS: [(&str, &str); 3] =
    [("cautious", "Cautious"), ("steady", "Steady"), ("rash", "Rash")];
pub const AS_PRINTED: [(&str, &str); 2] =
    [("false", "With our house rules"), ("true", "As printed")];

/// The marshal's two settings, which are shown only when it is the doctrine. `chosen` gives what the
/// player has picked for a key, if anything.
pub fn marshal<'a>(usual: Character, chosen: impl Fn(&str) -> Option<&'a str>) -> Markup {
    let difficulties = [("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")];
    let choice =
        |key, legend, usual, options| segments(key, legend, chosen(key).unwrap_or(usual), options);
    html! {
        .with-marshal {
            (choice("difficulty", "The marshal’s skill", usual.difficulty.word(), &difficulties))
            (choice("temperament", "Its temperament", usual.temperament.word(), &TEMPERAMENTS))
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

/// Options are each a value and its words.
pub fn select(
    key: &str,
    chosen: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Markup {
    html! { select name=(key) { @for (value, label) in options { option value=(value) selected[value == chosen] { (label) } } } }
}

pub fn lines(key: &str, label: &str, text: &str, example: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            textarea name=(key) rows=(text.lines().count().clamp(2, 12) + 1) spellcheck="false"
                placeholder=[Some(example).filter(|it| !it.is_empty())] { (kept_whole(text)) }
        }
    }
}

/// A text area's text. A browser drops a line break that comes first, so one is given for it to drop.
pub fn kept_whole(text: &str) -> Markup {
    html! { @if text.starts_with(['\n', '\r']) { "\n" } (text) }
}

pub fn file(label: &str) -> Markup {
    html! { label.field { span { (label) } input type="file" name="file"; } }
}

/// A form that sends one file.
pub fn import(action: &str, label: &str, button: &str) -> Markup {
    html! {
        form.quick method="post" action=(action) enctype="multipart/form-data" {
            (once::field())
            label.field { span { (label) } input type="file" name="file" required; }
            button.chip { (button) }
        }
    }
}

/// What cannot be taken back is folded away behind `action`, under a question that says what it costs.
pub fn ask_first(action: &str, question: &str, answers: Markup) -> Markup {
    html! { details.sure { summary.chip { (action) "…" } div { p { (question) } .chips { (answers) } } } }
}

/// A keyword as a label: "steep-hill" is "Steep hill".
pub fn plain(word: &str) -> String {
    capital(&word.replace('-', " "))
}

/// The faults of some text that the player can see, each with its line.
pub fn faults(problems: &Problems) -> Vec<String> {
    problems.list.iter().map(placed_fault).collect()
}

/// In the file's own terms.
pub fn placed_fault(Problem { origin, fault, mend, .. }: &Problem) -> String {
    match origin {
        Origin::Line(line) => format!("Line {line}: {fault} {mend}"),
        _ => format!("{fault} {mend}"),
    }
}

/// For a player who has filled in a form, and has seen no file. `label` names a setting as that form does.
pub fn explained(problems: &Problems, label: impl Fn(&str) -> String) -> Vec<String> {
    let explain = |problem: &Problem| match problem.origin {
        Origin::Setting(key) => format!("{}: {}", label(key), problem.for_a_form()),
        _ => problem.for_a_form(),
    };
    problems.list.iter().map(explain).collect()
}
