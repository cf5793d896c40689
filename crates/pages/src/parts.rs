//! The parts of a play screen, of which a browser is sent only those that it does not have already.
//!
//! Each part carries a fingerprint of what it shows. A script sends back those on its screen, and
//! gets a stub in place of each that is still right. `graft.js` is the other half.

use crate::http::Fields;
use foeman_formats::fingerprint;
use maud::{Markup, PreEscaped, html};
use std::collections::BTreeSet;

/// The field that lists the fingerprints, with a full stop between each.
pub const FIELD: &str = "has";

/// What the browser has. With none, it has asked for a whole page.
#[derive(Default)]
pub struct Parts(Option<BTreeSet<u64>>);

impl Parts {
    /// Takes the list out of a request's fields.
    pub fn take(fields: &mut Fields) -> Parts {
        let read = |list: String| {
            list.split('.').filter_map(|it| u64::from_str_radix(it, 16).ok()).collect()
        };
        Parts(fields.take(FIELD).map(read))
    }

    /// Whether a script has asked, and will put what it gets into a page that it has.
    pub fn are_wanted(&self) -> bool {
        self.0.is_some()
    }

    /// `element` must be just one, and unlike any other part of its screen.
    pub fn part(&self, element: Markup) -> Markup {
        self.stub_or(fingerprint(&element.0), || element)
    }

    /// One that is drawn only if it must be. `facts` are all that it depends on.
    pub fn costly(&self, facts: impl AsRef<[u8]>, element: impl FnOnce() -> Markup) -> Markup {
        self.stub_or(fingerprint(facts), element)
    }

    fn stub_or(&self, print: u64, element: impl FnOnce() -> Markup) -> Markup {
        if self.0.as_ref().is_some_and(|held| held.contains(&print)) {
            // An `a` may stand anywhere, in HTML and in SVG alike.
            return html! { a data-kept=(format!("{print:x}")) {} };
        }
        let PreEscaped(mut element) = element();
        if let Some(end_of_name) = element.find([' ', '>']) {
            element.insert_str(end_of_name, &format!(r#" data-part="{print:x}""#));
        }
        PreEscaped(element)
    }
}
