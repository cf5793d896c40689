//! "Why?", which unfolds where it stands.

use foeman_engine::words::{Rule, Why};
use maud::{Markup, html};

pub fn fold(steps: &[Why]) -> Markup {
    html! {
        details.why {
            summary { "Why?" }
            @for step in steps {
                section {
                    p { strong { (step.finding) } }
                    @if !step.working.is_empty() { (working(&step.working)) }
                    @for it in &step.rules { (rule(it)) }
                }
            }
        }
    }
}

pub fn working(rows: &[(String, String)]) -> Markup {
    html! { dl.working { @for (label, figure) in rows { div { dt { (label) } dd { (figure) } } } } }
}

fn rule(rule: &Rule) -> Markup {
    html! {
        p.rule {
            b { (rule.name()) "." }
            @for (origin, clause) in rule.clauses {
                " " (clause)
                @if let Some(mark) = origin.mark() { " " mark { (mark) } }
            }
        }
    }
}
