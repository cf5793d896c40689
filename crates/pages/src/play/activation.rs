//! What the player's leader can do in his activation: test, join a body, or let another go first.

use super::screen::Screen;
use super::shell::MapPlace;
use super::{deeds, initiative, why};
use crate::layout;
use foeman_engine::battle::commands::{self, Body, BodyView, Company, Event};
use foeman_engine::battle::{self, Correction, Reply, Scenario};
use foeman_engine::forces::UnitId;
use foeman_engine::leaders::{Outcome, Target};
use foeman_engine::play::{Happening, Line, Tap};
use foeman_engine::words::{Offer, TestText, Why};
use maud::{Markup, html};

const WHAT_JOINING_DOES: &str = "Join puts the leader with that body: its test is easier, the others’ harder, and he falls if it does.";

/// The bodies' buttons come first, so that they stay under the thumb from one test to the next.
pub fn controls(screen: &Screen) -> Markup {
    let view = screen.view;
    let offered = |is_wanted: fn(&commands::Reply) -> bool| {
        let wanted = move |reply: &Reply| matches!(reply, Reply::Commands(it) if is_wanted(it));
        screen.replies().filter(wanted).map(Tap::Reply)
    };
    let bodies = view.staff.tests.iter().flat_map(|tests| &tests.bodies);
    let can_test = |body: &&BodyView| screen.replies().any(|it| it == test_of(body.body));
    let leader = view.staff.active.and_then(|command| view.staff.leader(command));
    let has_begun = tests_thrown(screen).next().is_some();
    let joins = match leader.is_some_and(|leader| leader.joined.is_some()) {
        true if has_begun => "His group has split. He may go instead with",
        true => "The leader may go instead to",
        false => "First the leader may join",
    };
    let beside_a_test: Vec<_> =
        bodies.clone().filter(can_test).filter_map(|body| join_of(screen, body)).collect();
    let other_joins = offered(|it| matches!(it, commands::Reply::Join(_)))
        .filter(|tap| !beside_a_test.contains(tap));
    html! {
        @for tap in offered(|it| matches!(it, commands::Reply::Follow(_))) { (screen.button("chip follow", &tap)) }
        @if bodies.clone().any(|body| can_test(&body)) {
            .actions.tests { @for body in bodies.clone().filter(can_test) {
                .body { (test_button(screen, body)) (join_button(screen, body)) }
            } }
        }
        @if !beside_a_test.is_empty() { p.hint { (WHAT_JOINING_DOES) } }
        @for warning in view.impetuous_warnings() { p.news { (warning) } }
        (screen.chips(joins, other_joins))
        (screen.chips("Also due now", offered(|it| matches!(it, commands::Reply::First(_)))))
        (initiative::cede(screen))
        (results(screen))
        (changes(screen))
    }
}

/// What came of the test, if the last tap threw one and nothing has happened since.
pub fn last_test(screen: &Screen) -> Option<Markup> {
    let (line, _, outcome) = tests_thrown(screen).last().filter(|it| screen.is_latest(it.0))?;
    let is_followed = screen.game.this_go().last().is_some_and(|it| deeds::deed(it).is_some());
    let word = match outcome {
        Outcome::Passed => "Passed",
        Outcome::Failed => "Failed",
        Outcome::Fumbled => "Fumbled",
    };
    (!is_followed).then(|| html! {
        p.verdict.passed[outcome == Outcome::Passed] {
            strong { (word) } " " span.named { (line.clause(screen.view.scenario)) "." } (layout::dice(&line.throws(screen.view.scenario)))
        }
    })
}

/// Where the figure goes in the player's turn.
pub fn map_place(screen: &Screen) -> MapPlace {
    let can_test =
        screen.replies().any(|it| matches!(it, Reply::Commands(commands::Reply::Test(_))));
    if can_test && screen.selected.is_none() { screen.map.while_testing } else { MapPlace::Main }
}

/// Whether a team is in a body that can still be tested.
pub fn can_be_tested(screen: &Screen, unit: UnitId) -> bool {
    let mut bodies = screen.view.staff.tests.iter().flat_map(|it| &it.bodies);
    bodies.any(|body| {
        body.teams.contains(&unit) && screen.replies().any(|it| it == test_of(body.body))
    })
}

fn test_of(body: Body) -> Reply {
    Reply::Commands(commands::Reply::Test(body))
}

fn test_button(screen: &Screen, body: &BodyView) -> Markup {
    let TestText { name, notes, needs, chance } = screen.view.test_text(body);
    html! {
        button.action name="choice" value=(Tap::Reply(test_of(body.body)).id(screen.view.scenario)) {
            @if !body.teams.is_empty() {
                span.counters { @for &team in &body.teams { (screen.counter(team)) } }
            }
            span.named { strong { (name) } @if !notes.is_empty() { " " span.quiet { (notes) } } }
            " " span.needs { strong { (needs) } " or less" }
            " " span.chance { (chance) }
        }
    }
}

/// L8: the tap that has the leader join a body.
fn join_of(screen: &Screen, body: &BodyView) -> Option<Tap<Scenario>> {
    let joins_it = |reply: &Reply| match *reply {
        Reply::Commands(commands::Reply::Join(Some(company))) => match company {
            Company::Team(team) => body.teams.contains(&team),
            Company::Unlisted => matches!(body.body, Body::Unlisted { .. }),
        },
        _ => false,
    };
    screen.replies().find(joins_it).map(Tap::Reply)
}

fn join_button(screen: &Screen, body: &BodyView) -> Markup {
    html! {
        @if let Some(Offer { id, label, .. }) = join_of(screen, body).map(|tap| screen.view.offer(&tap)) {
            button.join name="choice" value=(id) aria-label={ "Join: " (label) } {
                span aria-hidden="true" { "★" } "Join"
            }
        }
    }
}

fn tests_thrown<'a>(
    screen: &Screen<'a>,
) -> impl Iterator<Item = (&'a Line<Scenario>, Target, Outcome)> + use<'a> {
    screen.game.this_go().into_iter().filter_map(|line| match line.what {
        Happening::Event(battle::Event::Commands(Event::Tested { target, outcome, .. })) => {
            Some((line, target, outcome))
        }
        _ => None,
    })
}

/// The latest first.
fn results(screen: &Screen) -> Markup {
    let thrown: Vec<_> = tests_thrown(screen).collect();
    html! {
        @if !thrown.is_empty() {
            ol.deeds.card.thrown-tests {
                @for &(line, target, outcome) in thrown.iter().rev() {
                    li.failed[outcome != Outcome::Passed] {
                        span.named { (line.clause(screen.view.scenario)) ". " (layout::dice(&line.throws(screen.view.scenario))) }
                        (why::fold(&[Why::of_test(target)]))
                    }
                }
            }
        }
    }
}

/// On the table: the corrections that belong to this command, which save a trip to Correct.
fn changes(screen: &Screen) -> Markup {
    let (view, Some(tests)) = (screen.view, &screen.view.staff.tests) else { return html! {} };
    let own = |correction: &Correction| matches!(*correction, Correction::Commands(commands::Correction::Engaged { command, .. }) if Some(command) == view.staff.active);
    let groupings = |body: &BodyView| {
        let is_its = |correction: &Correction| matches!(correction, Correction::Commands(it) if it.team().is_some_and(|team| body.teams.contains(&team)));
        screen.corrections().filter(is_its).map(Tap::Correct).collect::<Vec<_>>()
    };
    let groupings: Vec<_> = tests.bodies.iter().map(|body| (body, groupings(body))).collect();
    html! {
        (screen.chips("His body, on your table, is now", screen.corrections().filter(own).map(Tap::Correct)))
        @if groupings.iter().any(|(_, taps)| !taps.is_empty()) {
            details.fold {
                summary { "Split or join groups" }
                @for (body, taps) in groupings { (screen.chips(&view.test_text(body).name, taps.into_iter())) }
            }
        }
    }
}
