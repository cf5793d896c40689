//! The fields of the goal in hand. Read from the top, they are its sentence.

use super::{select, switch, ways};
use crate::form;
use foeman_engine::battle::{Reward, When};
use foeman_engine::keyword::Keyword;
use foeman_formats::workshop::{Document, GoalForm, Verb};
use maud::{Markup, html};

/// `told` is the goal as it now reads.
pub fn fields(document: &Document, goal: &GoalForm, told: &Markup) -> Markup {
    let whose = [("player", "You"), ("enemy", "The enemy"), ("both", "Both sides")];
    let verb = match goal.verb {
        Verb::Hold => "must hold",
        Verb::Exit => "must get off",
        Verb::Destroy => "must destroy",
        Verb::Save => "must keep alive",
    };
    let places = || {
        ways(document, "place", goal.verb == Verb::Exit, &goal.places, |it| goal.names_place(it))
    };
    html! {
        p.card.told role="status" { (told) }
        .clause { label { span.unseen { "Whose goal it is" } (select("side", goal.whose.word(), &whose)) } span { (verb) } (count(document, goal)) }
        @match goal.verb {
            Verb::Hold => { (places()) .chips { button.chip.adding name="act" value="another" { "+ Another flag to drag" } } }
            Verb::Exit => { (teams(document, goal)) .clause { "by" } (places()) }
            Verb::Destroy | Verb::Save => (teams(document, goal)),
        }
        (worth(goal))
        .chips {
            @if goal.verb == Verb::Hold { (switch("keeps", "Stays taken when left", goal.keeps)) }
            (switch("secret", "Secret", goal.secret))
            button.chip.unscripted name="act" value="change" { "Save" }
            button.chip name="act" value="remove" formnovalidate { "Take it out" }
        }
    }
}

fn count(document: &Document, goal: &GoalForm) -> Markup {
    let items = document.items_of(goal).max(goal.count.map_or(0, |it| usize::from(it) + 1));
    let some = (1..items).map(|it| (it.to_string(), format!("any {it} of")));
    let options = [(String::new(), "all of".into())].into_iter().chain(some);
    html! { @if items > 1 && !matches!(goal.reward, Reward::Points(_)) {
        label { span.unseen { "How many" } (form::select("count", &goal.count.map(|it| it.to_string()).unwrap_or_default(), options)) }
    } }
}

fn teams(document: &Document, goal: &GoalForm) -> Markup {
    let mut names: Vec<String> =
        goal.sides_named().into_iter().flat_map(|side| document.team_names(side)).collect();
    names.extend(goal.teams.iter().filter(|_| document.has_armies()).cloned());
    html! { .chips {
        button.chip name="act" value="all-teams" aria-pressed=(goal.teams.is_empty()) { "The whole force" }
        @for name in names { button.chip name="act" value={ "team:" (name) } aria-pressed=(goal.names_team(&name)) { (name) } }
    } }
}

fn worth(goal: &GoalForm) -> Markup {
    let worths = [("win", "to win"), ("draw", "for a draw"), ("points", "for points")];
    let (worth, points) = match goal.reward {
        Reward::Win => ("win", None),
        Reward::Draw => ("draw", None),
        Reward::Points(points) => ("points", Some(points)),
    };
    let timing = |&when: &When| match when {
        When::End => (when.word(), "at the end"),
        When::AtOnce => (when.word(), "at once"),
        When::EachRound => (when.word(), "in every round"),
    };
    let timings: Vec<_> = goal.timings().iter().map(timing).collect();
    html! { .clause {
        label { span.unseen { "What it is worth" } (select("worth", worth, &worths)) }
        @if let Some(points) = points { label { input type="number" name="points" value=(points) min="1" max="999"; " each" } }
        label { span.unseen { "When it is judged" } (select("when", goal.when.word(), &timings)) }
    } }
}
