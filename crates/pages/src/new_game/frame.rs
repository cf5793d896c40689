//! What the new-game page has around its fields, for a battle and a campaign alike.

use super::{Faults, SetUp, choices};
use crate::http::{Fields, Response, address};
use crate::{layout, once};
use foeman_formats::fingerprint;
use foeman_formats::save::Store;
use foeman_formats::workshop::Document;
use maud::{Markup, html};

pub struct Frame<'a> {
    pub heading: &'a str,
    pub title: &'a str,
    pub summary: &'a str,
    pub picture: Markup,
    /// What is said of each choice that will have no effect.
    pub unheeded: Vec<String>,
    /// The parts of its scenario that can be changed.
    pub parts: &'a str,
    pub fields: Markup,
    pub foot: Markup,
}

/// Whether a form was sent from a page that said all this, or from one that comes after that.
pub fn has_said(form: &Fields, unheeded: impl Fn() -> Vec<String>) -> bool {
    let is_said = |it: Vec<String>| it.is_empty() || form.get("heeded") == Some(&version(&it));
    form.get("go").or(form.get("die")).is_some() || is_said(unheeded())
}

fn version(unheeded: &[String]) -> String {
    fingerprint(unheeded.concat()).to_string()
}

impl Frame<'_> {
    pub(super) fn page(self, set_up: &SetUp<impl Store>, faults: &Faults) -> Response {
        let body = html! {
            form.screen.new method="post" action="new" data-choices {
                // Enter in a field presses a form's first button, which must be the one that starts.
                button hidden {}
                (set_up.choices.only(|key| key == "scenario" || key == choices::COPY).hidden())
                (once::field())
                (layout::bar(self.heading, ""))
                main.scroll { .page {
                    (layout::alerts(&faults.messages))
                    .intro { #picture data-afresh { (self.picture) } div { h1 { (self.title) } p.quiet { (self.summary) } } }
                    (copy(set_up))
                    (self.fields)
                    button.more name="then" value="change" { "Change its " (self.parts) }
                    #afresh data-afresh { @if choices::are_any(&set_up.choices) {
                        p.hint { "Your choices are kept until you start the game." }
                        (crate::form::ask_first("Start afresh", "Put every choice on this page back as it was?", html! { button.chip name="then" value="forget" { "Yes, start afresh" } }))
                    } }
                } }
                footer.foot {
                    #unheeded data-afresh role="status" {
                        input type="hidden" name="heeded" value=(version(&self.unheeded));
                        @for warning in &self.unheeded { p.news { (warning) } }
                    }
                    (self.foot)
                }
            }
        };
        Response::page(faults.status.unwrap_or(200), layout::document(self.title, body))
    }
}

/// A player who has come Back past their changes is on the bundled scenario, which has none of them.
fn copy(SetUp { choices, library, .. }: &SetUp<impl Store>) -> Markup {
    let copy = choices
        .get(choices::COPY)
        .and_then(|id| Some((id, Document::read(library.scenario(id)?).ok()?)));
    html! { @if let Some((id, document)) = copy {
        a.news.away href=(address("new", &[("scenario", id)])) { "Your changes to this scenario are in “" (document.title()) "”. Play that instead" }
    } }
}
