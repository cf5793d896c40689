//! Army lists in a page: the fields that they are pasted into, and what was understood of them.

use foeman_engine::army::Army;
use foeman_formats::army::understood;
use foeman_formats::library::{Library, Shelf};
use maud::{Markup, html};

/// A field for a list, with the library's armies a tap away. `empty` says what leaving it does.
pub fn field(key: &str, label: &str, typed: &str, empty: &str, library: &Library) -> Markup {
    let kept = library.on(Shelf::Army);
    html! {
        label.field {
            span { (label) }
            textarea name=(key) rows=(typed.lines().count().clamp(2, 9) + 1) spellcheck="false"
                placeholder={ "Paste a list, such as “Hero General, 3 x Spears”. " (empty) } { (typed) }
        }
        @if kept.clone().next().is_some() {
            label.field.scripted {
                select data-fills=(key) aria-label={ (label) ", from your library" } {
                    option value="" { "Or one from your library…" }
                    @for entry in kept { option value=(entry.text) { (entry.name) } }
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

pub fn card(heading: &str, army: &Army, footer: Markup) -> Markup {
    html! {
        section.card.army {
            header { span.named { strong { (heading) } " " span.quiet { (army.size()) } } }
            ul.entries { @for (what, detail) in understood(army) { li { (what) " " span.quiet { (detail) } } } }
            @for warning in &army.warnings { p.news { (warning) } }
            (footer)
        }
    }
}
