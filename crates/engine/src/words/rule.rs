//! A rule as "Why?" quotes it, and the one way of writing such rules down.

/// A rule, in our own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its id in the manual, or empty for a rule that the article has no place for.
    pub id: &'static str,
    pub title: &'static str,
    pub clauses: &'static [(Origin, &'static str)],
}

impl Rule {
    /// "E7 Fire".
    pub fn name(&self) -> String {
        format!("{} {}", self.id, self.title).trim_start().into()
    }
}

/// Whose a clause is. Ours are never passed off as the author's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Printed,
    /// Our reading of something that the article leaves unclear.
    Reading,
    House,
    /// A house rule that changes what the article says, and so is off in a game played as printed.
    Change,
}

impl Origin {
    pub fn mark(self) -> Option<&'static str> {
        match self {
            Origin::Printed => None,
            Origin::Reading => Some("our reading"),
            Origin::House => Some("our house rule"),
            Origin::Change => Some("our house rule, unless played as printed"),
        }
    }
}

/// Defines each rule as a constant: its name, id and title, and then each clause after its [`Origin`].
macro_rules! rules {
    ($($name:ident $id:literal $title:literal: $($origin:ident $text:literal),+;)+) => {
        $(pub const $name: $crate::words::Rule = $crate::words::Rule {
            id: $id,
            title: $title,
            clauses: &[$(($crate::words::Origin::$origin, $text)),+],
        };)+
    };
}

pub(super) use rules;
