//! Army lists in a page: the fields that they are pasted into, and what was understood of them.

use crate::form;
use foeman_engine::army::Army;
use foeman_formats::army::List;
use foeman_formats::library::{KeptList, Shelf};
use maud::{Markup, html};

/// A field for a list, with the library's armies a tap away. `empty` says what leaving it does.
pub fn field(key: &str, label: &str, typed: &str, empty: &str, kept: &[KeptList]) -> Markup {
    let armies = kept.iter().filter(|it| it.shelf != Shelf::Master);
    html! {
        label.field {
            span { (label) }
            textarea name=(key) rows=(typed.lines().count().clamp(2, 9) + 1) spellcheck="false"
                placeholder={ "Paste a list, such as “Hero General, 3 x Spears”. " (empty) } { (form::kept_whole(typed)) }
        }
        (picker(key, label, armies, List::elements))
    }
}

/// Fills the field `key` with any of some lists, as `typed` writes it.
pub fn picker<'a>(
    key: &str,
    label: &str,
    lists: impl Iterator<Item = &'a KeptList<'a>>,
    typed: fn(&List) -> String,
) -> Markup {
    let lists: Vec<_> = lists.collect();
    html! {
        @if !lists.is_empty() {
            label.field.scripted {
                select data-fills=(key) aria-label={ (label) ", from your library" } {
                    option value="" { "Or one from your library…" }
                    @for kept in lists { option value=(typed(&kept.list)) { (kept.entry.name) } }
                }
            }
        }
    }
}

/// An army that fights in several commands may be of any size.
pub fn in_commands(army: &Army) -> Army {
    let mut army = army.clone();
    let odd_size = army.odd_size();
    army.warnings.retain(|warning| Some(warning) != odd_size.as_ref());
    army
}

pub fn card(heading: &str, list: &List, footer: Markup) -> Markup {
    html! {
        section.card.army {
            header { span.named { strong { (heading) } " " span.quiet { (list.size()) } } }
            ul.entries { @for (what, detail) in list.understood() { li { (what) " " span.quiet { (detail) } } } }
            @for warning in list.warnings() { p.news { (warning) } }
            (footer)
        }
    }
}
