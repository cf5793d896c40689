//! The player's own screens: setting up, and reporting a turn.

use super::results::{fired_on, hits, shot, shot_results};
use super::screen::Screen;
use super::shell::{Content, MapPlace, Panel, latest};
use super::{activation, deeds, goals, hidden, initiative, timeline, together};
use crate::http::address;
use crate::set_up::print;
use foeman_engine::battle::quick::Feat;
use foeman_engine::battle::{Event, Piece, Question, Reply, Report, Scenario};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Line, Tap};
use maud::{Markup, html};
use std::collections::BTreeSet;

pub fn set_up(screen: &Screen) -> Content {
    let body = match &screen.selected {
        Some(piece) => screen.selection(
            piece,
            html! {
                (screen.chips("Sets up at", moves(screen, piece.unit)))
                (together::offer(screen, piece.unit))
                ((screen.venue.particulars)(screen, piece))
            },
        ),
        None if screen.picked.is_empty() => (screen.venue.set_up)(screen),
        None => together::card(screen),
    };
    framed(screen, body, Reply::Ready)
}

pub fn set_up_on_screen(screen: &Screen) -> Markup {
    let (view, words) = (screen.view, screen.view.words());
    html! {
        (briefing(screen))
        (hidden::briefing(screen))
        (own_tiles(screen))
        (timeline::commands(screen))
        @for side in [Side::Player, Side::Enemy] {
            @let teams = view.pieces.iter().filter(|it| it.side == side);
            p.quiet { (teams.map(|it| format!("{}: {}.", words.unit(it.unit), words.class(it.unit))).collect::<Vec<_>>().join(" ")) }
        }
        p.quiet { (view.strengths()) " " (view.unplaced().unwrap_or_default()) }
    }
}

pub fn set_up_on_table(screen: &Screen) -> Markup {
    let view = screen.view;
    html! {
        @if !view.by_place(Side::Enemy).is_empty() || view.unplaced().is_some() { ul.deployment.card {
            @for (place, pieces) in view.by_place(Side::Enemy) { @for piece in pieces {
                li { (screen.miniatures(piece.unit, &view.words().at(place))) }
            } }
            @if let Some(unplaced) = view.unplaced() { li.quiet { (unplaced) } }
        } }
        (hidden::briefing(screen))
        @if view.side.teams().any(|(_, it)| it.at.is_in_play()) { h2 { (view.words().termed("Your teams: tap one to move it")) } }
        (together::bar(screen))
        (own_tiles(screen))
        (timeline::commands(screen))
        h2 { "The battle" }
        (briefing(screen))
        p.quiet { (view.strengths()) }
        (screen.sheet())
    }
}

fn briefing(screen: &Screen) -> Markup {
    let briefing = (screen.seats.briefing)(screen.view.scenario);
    html! { @if !briefing.is_empty() { p { (briefing) } } (goals::aim(screen.view)) }
}

/// The terrain of a thrown table.
pub fn to_fetch(screen: &Screen) -> Markup {
    let scenario = screen.view.scenario;
    html! { @if scenario.thrown.is_some() { h2 { "To fetch" } (print::pieces(scenario)) } }
}

pub fn print_link(screen: &Screen) -> Markup {
    html! { a.more href=(address("print", &[("game", &screen.game.head.name)])) { "Print the set-up, or save its map" } }
}

pub fn content(screen: &Screen) -> Content {
    let body = html! {
        @if let Some(piece) = &screen.selected {
            (screen.selection(piece, report_card(screen, piece)))
        } @else if !screen.picked.is_empty() {
            (together::card(screen))
        } @else {
            (activation::controls(screen))
            ((screen.map.reporting)(screen))
            (reports(screen))
            ((screen.map.timeline)(screen))
        }
    };
    let content =
        Content { map: activation::map_place(screen), ..framed(screen, body, Reply::EndTurn) };
    let main = match screen
        .selected
        .zip(screen.target)
        .filter(|(it, target)| targets(screen, it.unit).contains(&target.unit))
    {
        Some((piece, target)) => {
            html! { (shot_results(screen, piece.unit, target.unit)) (another_target(screen)) }
        }
        None => html! {
            (latest(activation::last_test(screen).unwrap_or_else(|| html! { @if screen.selected.is_none() { (last_report(screen)) } })))
            (content.main)
        },
    };
    Content { main, ..content }
}

/// The main button while a target is picked.
pub fn another_target(screen: &Screen) -> Markup {
    let unit = screen.selected.map(|it| it.unit);
    html! { a.main.plain href=(screen.link(Panel::Play, unit, None)) { "Not that target" } }
}

/// What the last tap reported, or what the quick rules made of it.
fn last_report(screen: &Screen) -> Markup {
    let (view, latest) = (screen.view, screen.game.latest.iter());
    let is_a_report = |event: &Event| match event {
        Event::Reported(_) => !view.reports.is_empty(),
        event => matches!(event, Event::Hit { .. }),
    };
    let mover = |line: &&Line<Scenario>| match line.event() {
        Some(&Event::Reported(Report::Moved { unit, .. })) => Some(unit),
        _ => None,
    };
    let movers: BTreeSet<UnitId> = latest.clone().filter_map(mover).collect();
    html! {
        (deeds::list(screen, just_rolled(screen).as_slice()))
        @if movers.len() > 1 {
            p { (view.words().group(&view.group_of(movers.into_iter().collect()))) " moved." }
        } @else if let Some(line) = latest.rev().find(|it| it.event().is_some_and(is_a_report)) {
            p { (line.clause(view.scenario)) "." }
        }
    }
}

/// What the quick rules made of the last report, if it was the last tap that handed it to them.
pub fn just_rolled<'a>(screen: &Screen<'a>) -> Option<&'a Line<Scenario>> {
    let view = screen.view;
    let is_reporting = view.question == Some(Question::PlayerTurn) && view.scene.is_none();
    let (_, roll) = with_rolls(screen).next().filter(|_| is_reporting)?;
    roll.filter(|&line| screen.is_latest(line) && !view.scenario.follows_journeys())
}

/// The turn's reports, the latest first. One that has just been made is told in the foot.
fn reports(screen: &Screen) -> Markup {
    let view = screen.view;
    let is_told_below =
        screen.game.latest.iter().any(|line| matches!(line.event(), Some(Event::Reported(_))));
    html! { ul.reports { @for (report, roll) in with_rolls(screen).skip(is_told_below.into()) {
        @match roll {
            None => li { (view.words().report(report)) "." },
            Some(line) => @if !screen.is_latest(line) { li { (line.clause(view.scenario)) "." } },
        }
    } } }
}

/// Each report, the latest first, with the journal's line for it if the quick rules settled it.
fn with_rolls<'a>(
    screen: &Screen<'a>,
) -> impl Iterator<Item = (Report, Option<&'a Line<Scenario>>)> {
    let (game, view) = (screen.game, screen.view);
    let mut attacks = game.journal.iter().copied().rev().filter(move |line| match line.event() {
        Some(Event::Reported(report)) => is_an_attack(*report),
        Some(Event::Settled(deed)) => {
            view.side.unit(deed.unit).is_some()
                && !matches!(deed.feat, Feat::Beset { .. } | Feat::Tests { .. })
        }
        _ => false,
    });
    view.reports.iter().rev().map(move |&report| {
        let line = is_an_attack(report).then(|| attacks.next()).flatten();
        (report, line.filter(|line| deeds::deed(line).is_some()))
    })
}

fn is_an_attack(report: Report) -> bool {
    matches!(report, Report::Fired { .. } | Report::Fought { .. })
}

pub fn reporting(screen: &Screen) -> Markup {
    let view = screen.view;
    html! {
        @if view.staff.tests.is_some() { h2 { "Tap one to report a change of place, or an attack" } }
        (together::bar(screen))
        (hits(screen))
        (screen.tiles(screen.acting(), Panel::Play))
        (rest(screen))
        @if view.reports.is_empty() {
            p.hint {
                @if view.staff.tests.is_none() { (view.words().termed(screen.force.how_to_report)) }
                span.scripted { "To move a counter or a flag, you can also drag it. " }
                @if let Some(far_off) = view.far_off_text() { (far_off) " " }
                ((screen.force.strengths)(screen))
                (goals::hint(view))
            }
        }
    }
}

/// Where each go is one unit's: the way to let all those that are left stand still.
pub fn rest(screen: &Screen) -> Markup {
    html! { @if screen.replies().any(|it| it == Reply::Rest) { .chips { (screen.button("chip", &Tap::Reply(Reply::Rest))) } } }
}

pub fn framed(screen: &Screen, body: Markup, main: Reply) -> Content {
    let prompt = screen.view.prompt();
    let instruction = match (screen.selected, screen.target, main) {
        (None, ..) if screen.picked.is_empty() => prompt.instruction,
        (None, ..) => {
            "Tap where the one with the flag is to go. The rest keep their places.".into()
        }
        (Some(piece), _, Reply::Ready) if screen.view.scenario.keeps_secrets(piece.side) => {
            prompt.instruction
        }
        (Some(piece), _, Reply::Ready) if moves(screen, piece.unit).next().is_none() => screen
            .view
            .words()
            .termed("The scenario says where this team starts, or when it comes on."),
        (Some(piece), None, _) if screen.view.side.is_arriving(piece.unit) => {
            "Tap where it came on.".into()
        }
        (_, _, Reply::Ready) => "Tap the place where it starts.".into(),
        (Some(piece), None, _) if is_held_back(screen, piece.unit) => {
            let why = match activation::can_be_tested(screen, piece.unit) {
                true => "To move it, close this and test it first.",
                false => "It can move no more in this go.",
            };
            format!("{why} Tap an enemy that it attacked, if any.")
        }
        (Some(piece), None, _) if screen.view.scenario.roster[piece.unit].is_formal() => {
            "Tap where it went, or the enemy it attacked.".into()
        }
        (_, None, _) if screen.view.scenario.follows_journeys() => {
            "Tap any place to go there, or a target.".into()
        }
        (_, None, _) => "Tap where it went, or the enemy it fired on.".into(),
        (_, Some(_), _) => "Tap the result.".into(),
    };
    let class = if main == Reply::EndTurn { screen.turns.end_go_class } else { "main" };
    Content {
        heading: prompt.heading,
        tone: screen.view.side.side.word(),
        instruction,
        map: MapPlace::Main,
        body,
        main: screen.button(class, &Tap::Reply(main)),
    }
}

fn is_held_back(screen: &Screen, unit: UnitId) -> bool {
    let mut bodies = screen.view.staff.tests.iter().flat_map(|it| &it.bodies);
    bodies.any(|it| it.teams.contains(&unit)) && moves(screen, unit).next().is_none()
}

fn own_tiles(screen: &Screen) -> Markup {
    let is_ours = |it: &&Piece| !screen.view.scenario.keeps_secrets(it.side) && it.at.is_in_play();
    let ours = screen.view.pieces.iter().filter(is_ours);
    screen.tiles(ours, Panel::Play)
}

fn moves(screen: &Screen, unit: UnitId) -> impl Iterator<Item = Tap<Scenario>> {
    let is_move = move |reply: &Reply| reply.unit() == Some(unit) && reply.place().is_some();
    screen.replies().filter(is_move).map(Tap::Reply)
}

/// Those that a team may be said to have attacked.
fn targets(screen: &Screen, unit: UnitId) -> Vec<UnitId> {
    let mut targets: Vec<UnitId> = screen.replies().filter_map(|it| shot(it, unit)).collect();
    targets.dedup();
    targets
}

/// Those of the selected team's that Foeman thinks it can see and reach.
pub fn targets_in_reach(screen: &Screen) -> Vec<UnitId> {
    let (view, Some(piece)) = (screen.view, screen.selected) else { return Vec::new() };
    // An army sees far more than it can reach.
    let is_in_reach = |from, to| {
        let (ground, team) = (&view.scenario.ground, &view.scenario.roster[piece.unit]);
        (!team.is_formal() && team.line.is_none())
            || ground.adjoins(from, to)
            || ground.distance(from, to)
                <= u32::from(team.range.max(team.line.map_or(0, |it| it.stride.charge)))
                    + ground.slack()
    };
    let mut targets = targets(screen, piece.unit);
    targets.retain(|&target| {
        let places = piece.place().zip(view.place(target));
        places.is_some_and(|(from, to)| view.map.sees(from, to) && is_in_reach(from, to))
    });
    targets
}

/// Each target that Foeman thinks is in sight has its results laid out, so that a shot takes two
/// taps. Any other target takes one more, and then has its results in the foot.
fn report_card(screen: &Screen, piece: &Piece) -> Markup {
    let (view, unit) = (&screen.view, piece.unit);
    let (seen, mut unseen) = (targets_in_reach(screen), targets(screen, unit));
    let own_loss = view.scenario.roster[unit].body.map(|_| screen.own_loss(unit));
    if screen.target.is_some_and(|it| unseen.contains(&it.unit)) {
        return html! { @if let Some(loss) = own_loss { .chips { (loss) } } };
    }
    unseen.retain(|it| !seen.contains(it));
    let is_near =
        |tap: &Tap<Scenario>| matches!(*tap, Tap::Reply(reply) if screen.is_a_short_move(reply));
    let (near, far): (Vec<_>, Vec<_>) = moves(screen, unit).partition(is_near);
    let done = [Report::Rallied(unit), Report::Left(unit)].map(Reply::Report);
    let done = screen.replies().filter(|it| done.contains(it));
    html! {
        @for &target in &seen { (shot_results(screen, unit, target)) }
        (screen.chips("By your rules, it", done.map(Tap::Reply)))
        (hidden::searches(screen, unit))
        (together::offer(screen, unit))
        // The map has the moves too, so the buttons for them matter least.
        (screen.chips(if piece.place().is_some() { "Moved to" } else { "Came on at" }, near.into_iter()))
        (further(screen, far))
        @if !unseen.is_empty() {
            .group {
                h3 { (fired_on(screen)) @if !seen.is_empty() { " another" } }
                .chips { @for target in unseen {
                    a.chip href=(screen.link(Panel::Play, Some(unit), Some(target))) {
                        (view.words().unit(target))
                    }
                } }
            }
        }
        @if let Some(loss) = own_loss { .chips.handover { (loss) } }
        (initiative::setbacks(screen, unit))
        a.more href=(screen.link(Panel::Correct, Some(unit), None)) {
            @if view.scenario.follows_journeys() { "Is somewhere else, or was hurt…" } @else { "Went further, or was hurt…" }
        }
    }
}

/// Moves to places that are not next door, which are many, and are quicker to tap on the map.
pub fn further(screen: &Screen, moves: Vec<Tap<Scenario>>) -> Markup {
    let place = |tap: &Tap<Scenario>| match tap {
        Tap::Reply(reply) => reply.place(),
        _ => None,
    };
    let mut named: Vec<_> = moves
        .iter()
        .filter_map(|tap| Some((screen.view.words().place_label(place(tap)?), tap)))
        .collect();
    named.sort_by(|one, other| one.0.cmp(&other.0));
    html! {
        @if !named.is_empty() {
            details.aside {
                summary { "Further off…" }
                .chips {
                    @for (name, tap) in named { button.chip name="choice" value=(tap.id(screen.view.scenario)) { (name) } }
                }
            }
        }
    }
}
