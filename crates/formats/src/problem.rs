//! Faults in a scenario or an army list: where each is, what is wrong, and how to mend it.

use std::fmt;

/// Where a value came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The file as a whole.
    #[default]
    File,
    Line(usize),
    Setting(&'static str),
}

/// A value that remembers where it came from, for a fault that shows only beside other values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placed<T> {
    pub value: T,
    pub origin: Origin,
}

impl Origin {
    pub(crate) fn of<T>(self, value: T) -> Placed<T> {
        Placed { value, origin: self }
    }

    pub(crate) fn problem(self, fault: impl Into<String>, mend: impl Into<String>) -> Problem {
        Problem { origin: self, fault: fault.into(), mend: mend.into(), on_a_form: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub origin: Origin,
    pub fault: String,
    pub mend: String,
    /// The two in a form's terms, if those differ from the file's.
    on_a_form: Option<Box<str>>,
}

impl Problem {
    /// The same, with what to tell a player who knows the key only as a field with this label.
    pub(crate) fn labelled(self, label: &str, fault: &str, mend: &str) -> Problem {
        // What follows a comma is a hint.
        let label = label.split(", ").next().unwrap_or_default();
        let on_a_form = (!label.is_empty()).then(|| format!("“{label}” {fault} {mend}").into());
        Problem { on_a_form, ..self }
    }

    pub fn for_a_form(&self) -> String {
        self.on_a_form
            .as_deref()
            .map_or_else(|| format!("{} {}", self.fault, self.mend), String::from)
    }
}

/// Everything that is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems {
    pub file: String,
    pub list: Vec<Problem>,
}

impl Problems {
    /// In the order of their lines, and no more than anyone would mend in one sitting.
    pub(crate) fn of(file: String, mut list: Vec<Problem>) -> Problems {
        const MOST: usize = 1000;
        list.sort_by_key(|problem| problem.origin);
        list.dedup();
        if list.len() > MOST {
            let fault = format!("It has {} more faults.", list.len() - MOST);
            list.truncate(MOST);
            list.push(Origin::File.problem(fault, "Check that it is the right file."));
        }
        Problems { file, list }
    }
}

impl Problems {
    /// Each as a line that begins with its setting, or with its place in the file.
    pub fn lines(&self) -> Vec<String> {
        let line = |Problem { origin, fault, mend, .. }: &Problem| match origin {
            Origin::File => format!("{}: {fault} {mend}", self.file),
            Origin::Line(line) => format!("{}:{line}: {fault} {mend}", self.file),
            Origin::Setting(key) => format!("setting {key}: {fault} {mend}"),
        };
        self.list.iter().map(line).collect()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.lines().join("\n"))
    }
}

impl std::error::Error for Problems {}
