//! The form that asks what the player has, and what kind of battle they would like.

use crate::form::{self, plain};
use crate::http::Fields;
use crate::layout;
use crate::set_up::collection;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Collection;
use foeman_engine::situation::Kind;
use foeman_formats::generate::Period;
use foeman_formats::library::{Library, Shelf};
use maud::{Markup, html};

pub const ARMIES: [&str; 2] = ["player-army", "enemy-army"];
const FLAG: [(&str, &str); 2] = [("true", "Yes"), ("false", "No")];

pub fn label(key: &str) -> &'static str {
    match key {
        "rulebook" => "Rules",
        "player-army" | "keep-player" => "Your army",
        "enemy-army" | "keep-enemy" => "The enemy’s army",
        "period" => "Foeman’s armies are",
        "size" => "Table size",
        "chance" => "Your chance of winning",
        "units" => "Units a side, about",
        "kind" | "keep-situation" => "The situation",
        "role" => "Your part in it",
        "on" => "Played",
        "dice" => "Dice",
        "secrets" => "The enemy may have a secret goal, or a surprise",
        "fog" => "Fog of war",
        "grid" => "Squares or hexes on your mat",
        "difficulty" => "The enemy’s skill",
        _ => "The ground",
    }
}

/// Whatever the player has of their own is likelier to be wanted than Foeman's.
pub fn first_time(library: &Library) -> Fields {
    let rulebook =
        library.on(Shelf::Rulebook).next().map(|it| ("rulebook".into(), it.name.clone()));
    // Of more than two lists, there is no telling which belong together.
    let lists = library.readable_lists().filter(|_| library.readable_lists().count() <= 2);
    let armies = ARMIES.into_iter().zip(lists);
    Fields(armies.map(|(key, it)| (key.into(), it.entry.name.clone())).chain(rulebook).collect())
}

pub fn page(answers: &Fields, library: &Library, faults: &[String]) -> Markup {
    let value = |key, usual| answers.get(key).unwrap_or(usual);
    let choice =
        |key, usual, options: &[_]| form::segments(key, label(key), value(key, usual), options);
    let select = |key, none: &str, options: Vec<(String, String)>| {
        let none = (!none.is_empty()).then(|| (String::new(), none.into()));
        html! { label.field { span { (label(key)) } (form::select(key, value(key, ""), none.into_iter().chain(options))) } }
    };
    let text = |key, example: &str| {
        html! {
            label.field { span { (label(key)) } input name=(key) value=(value(key, "")) placeholder=(example) autocapitalize="off"; }
        }
    };
    let lists: Vec<_> = library
        .readable_lists()
        .map(|it| (it.entry.name.clone(), format!("{} ({})", it.entry.name, it.size())))
        .collect();
    let kinds = Kind::ALL.iter().map(|it| (it.word().into(), plain(it.word()))).collect();
    let periods = Period::ALL.iter().map(|it| (it.word().into(), it.title().into())).collect();
    let has_faults = !faults.is_empty();
    let body = html! {
        form.screen.new method="post" action="surprise" {
            (layout::bar("Surprise me", ""))
            main.scroll { .page {
                (layout::alerts(faults))
                h1 { "What have you got?" }
                p.quiet { "Foeman makes a battle from these, and plays it out to see that it is fair. It remembers your answers." }
                (select("rulebook", "", library.rulebook_titles()))
                @for key in ARMIES { (select(key, "Foeman’s own", lists.clone())) }
                p.hint { "Forces are diced from these. One army for both sides is shared out." }
                a.more href="army" { "Add an army" }
                (text("size", "Such as 6 x 4 ft. Empty suits the rules"))
                (choice("chance", "even", &[("hard", "Hard: 35%"), ("even", "Even"), ("easy", "Easy: 65%")]))
                (choice("units", "6", &[("4", "4"), ("6", "6"), ("9", "9"), ("14", "14")]))
                (choice("on", "table", &[("table", "On my table"), ("screen", "On screen")]))
                details.fold open[has_faults] {
                    summary { "The terrain that you own" @if library.collection() == Collection::default() { ": plenty of everything" } }
                    (collection::fields(&library.collection()))
                }
                details.fold open[has_faults] {
                    summary { "More options" }
                    (select("kind", "Any", kinds))
                    (choice("role", "any", &[("any", "Either"), ("attack", "Attack"), ("defend", "Defend")]))
                    (choice("secrets", "true", &FLAG))
                    (choice("fog", "false", &FLAG))
                    (choice("difficulty", "normal", &[("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")]))
                    (choice("dice", "app", &[("app", "Foeman throws"), ("own", "I throw my own")]))
                    (text("grid", "Such as hex 13x9"))
                    (select("period", "To suit the rules", periods))
                }
            } }
            footer.foot { button.main { "Make a battle" } }
        }
    };
    layout::document("Surprise me", body)
}
