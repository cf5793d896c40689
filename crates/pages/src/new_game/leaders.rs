//! The new-game page's fields for leaders.

use super::fields::{Form, label};
use foeman_engine::forces::Side;
use foeman_formats::scenario::{LEADER_SETTINGS, rated};
use maud::{Markup, html};

impl Form<'_> {
    /// All of the page for a scenario that is only its leaders.
    pub(super) fn leaders_alone(&self) -> Markup {
        html! {
            (self.names())
            (self.doctrine("Red is run by"))
            (self.turns_and_tests())
        }
    }

    pub(super) fn leaders_alone_options(&self) -> Markup {
        html! {
            (self.leaders_dice())
            (self.venue_and_ground())
            (self.fog_and_dice())
            (self.length())
        }
    }

    pub(super) fn leaders(&self) -> Markup {
        html! { (self.turns_and_tests()) (self.names()) (self.leaders_dice()) }
    }

    fn leaders_dice(&self) -> Markup {
        let ratings =
            [("kept", "As kept, or by dice"), ("dice", "All by dice"), ("average", "All average")];
        html! {
            (self.choice("ratings", &ratings))
            (self.choice("rota-die", &[("average", "Average die"), ("d6", "A d6: wilder")]))
        }
    }

    fn names(&self) -> Markup {
        html! {
            .sides { @for (key, side) in LEADER_SETTINGS { div { (self.side_of(key, side)) } } }
            details.aside {
                summary { "One to a line. A name is enough…" }
                p.hint {
                    "You may rate him, and list his bodies, with + between those in one group: "
                    i { "Ney (above average): Guard + Chasseurs, Cossacks (irregular), Hussars (impetuous)" }
                    ". Any other teams are shared out, from the left."
                }
            }
        }
    }

    fn side_of(&self, key: &str, side: Side) -> Markup {
        let (text, kept) = (self.value(key), self.library.leaders());
        let heading = match (self.draft.doctrine, side) {
            (None, Side::Player) => "Blue’s leaders".into(),
            (None, Side::Enemy) => "Red’s leaders".into(),
            _ => label(key),
        };
        html! {
            label.field {
                span { (heading) }
                textarea name=(key) rows=(text.lines().count().clamp(3, 9) + 1) spellcheck="false"
                    placeholder="Leave it empty for up to three." { (text) }
            }
            @if kept.clone().next().is_some() {
                label.field.scripted {
                    select data-adds=(key) aria-label={ (heading) ", from your library" } {
                        option value="" { "Add a leader…" }
                        @for (name, rating) in kept { option { (rated(name, Some(rating))) } }
                    }
                }
            }
        }
    }
}
