//! A set-up sheet to print, and its map to save. It is a game's, or a thrown table's before that.

use super::table::north_up;
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::new_game::{self, choices};
use crate::surprise::offer::{self, Offer};
use crate::{layout, map};
use foeman_engine::battle::{Goal, Scenario};
use foeman_engine::forces::{Side, Team, UnitId};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{Rank, Words, capital, count};
use foeman_formats::library::Library;
use foeman_formats::save::{self, Journal, Store};
use foeman_formats::set_up_sheet::SetUpSheet;
use foeman_formats::view::{Secrets, Shown};
use maud::{Markup, html};

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    with_sheet(store, request, |sheet, title, query| Response::page(200, page(sheet, title, query)))
        .await
}

pub async fn save_map(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    with_sheet(store, request, |sheet, title, _| {
        Response::picture(map::sheet::file(sheet)).saved_as(title, "svg")
    })
    .await
}

async fn with_sheet(
    store: &impl Store,
    request: &Request<'_>,
    respond: impl Fn(&SetUpSheet, &str, &Fields) -> Response,
) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    if let Some(name) = query.get("game") {
        let game = save::open_battle(store, name, Journal::Whole).await?;
        let shown = Shown::of(&game, Secrets::KeptUntilTheEnd);
        return Ok(respond(&SetUpSheet::told(&game.game, shown.journal), &game.head.name, &query));
    }
    let library = Library::open(store).await?;
    if query.get(offer::MADE).is_some() {
        let sheet =
            |it: Offer| respond(&SetUpSheet::bare(&it.scenario), &it.scenario.title, &query);
        return Ok(Offer::read(&query, &library).map_or_else(|| offer::again(&query), sheet));
    }
    let Some(choices) = choices::read(store, &library, &query).await? else {
        return new_game::afresh(&query);
    };
    let draft = north_up(new_game::draft(&choices, &library)?);
    let scenario = new_game::check(draft).map_err(|faults| Refusal::new(400, faults.join(" ")))?;
    Ok(respond(&SetUpSheet::bare(&scenario), &scenario.title, &query))
}

fn page(sheet: &SetUpSheet, title: &str, query: &Fields) -> Markup {
    let (scenario, picture) = (sheet.scenario, query.address("map.svg"));
    let back = match query.get("game") {
        Some(game) => address("play", &[("game", game)]),
        None => query.address(if query.get(offer::MADE).is_some() { offer::PATH } else { "table" }),
    };
    let body = html! {
        (layout::bar_under(&back, "Back", title, "set-up sheet"))
        main.page.printed {
            .chips.unprinted {
                button.chip.scripted type="button" data-print { "Print" }
                a.chip href=(picture) download { "Save as SVG" }
                button.chip.scripted type="button" data-png=(picture) { "Save as PNG" }
            }
            h1 { (title) " " span.quiet { (scenario.table_measure().area(scenario.ground.drawing().size)) } }
            figure { (map::sheet::measured(sheet)) }
            @if scenario.lists_goals() { (mission(scenario)) }
            .lists {
                @if !scenario.ground.is_bare() {
                    section { h2 { "To fetch" } (pieces(scenario)) }
                    section { h2 { "Where each goes" } (positions(scenario)) }
                }
                @for &side in Side::ALL {
                    @if sheet.has(side) { section { (deployment(sheet, side)) } (to_come(scenario, side)) }
                    @else if query.get(offer::MADE).is_some() { section { (force(scenario, side)) } }
                }
            }
            @for remark in Words(scenario).table_remarks() { p.hint { (remark) } }
        }
    };
    layout::document(title, body)
}

/// The story, and the goals that the player may know of.
pub fn mission(scenario: &Scenario) -> Markup {
    let words = Words(scenario);
    let goals = scenario.mission.goals.iter().filter(|it| scenario.knows_goal(Side::Player, it));
    let whose = |goal: &Goal| match goals
        .clone()
        .any(|it| *it == Goal { side: goal.side.other(), ..goal.clone() })
    {
        true => (goal.side == Side::Player).then_some("Each side"),
        false => Some(if goal.side == Side::Player { "You" } else { "The enemy" }),
    };
    let length = scenario.last_round().map(|it| format!("It lasts {}.", count(it.into(), "round")));
    html! {
        @if !scenario.briefing.is_empty() { p { (scenario.briefing) } }
        ul.card.entries {
            @for goal in goals.clone() { @if let Some(whose) = whose(goal) { li { strong { (whose) ":" } " " (words.goal(goal)) } } }
            @for line in words.otherwise().into_iter().chain(length) { li { (line) } }
        }
    }
}

/// A side's listed units, each with its type and what the mission says of its start.
pub fn force(scenario: &Scenario, side: Side) -> Markup {
    let words = Words(scenario);
    let told = |(unit, team): (UnitId, &Team)| {
        let is_seen = team.is_posted && (side == Side::Player || !scenario.fog);
        let start = team.start.filter(|_| is_seen).map(|it| format!("starts {}", words.at(it)));
        let timetable = known_timetable(scenario, unit);
        let details = [words.class(unit)].into_iter().chain(start).chain(timetable);
        (unit, details.collect::<Vec<_>>().join(", "))
    };
    let bodies = scenario.roster.teams(side).filter(|it| !it.1.is_medic()).map(told).collect();
    html! {
        h2 { @if side == Side::Player { "Your force" } @else { "The enemy" } }
        (ranks(scenario, &[Rank { strip: None, heading: String::new(), bodies }], |_| None))
    }
}

/// Those of a side who are not on the table at the start.
fn to_come(scenario: &Scenario, side: Side) -> Markup {
    let due = scenario.roster.teams(side).filter(|it| it.1.timetable.arrives.is_some());
    let bodies: Vec<_> =
        due.filter_map(|it| Some((it.0, known_timetable(scenario, it.0)?))).collect();
    html! { @if !bodies.is_empty() { section {
        h2 { "Still to come" }
        (ranks(scenario, &[Rank { strip: None, heading: String::new(), bodies }], |_| None))
    } } }
}

fn known_timetable(scenario: &Scenario, unit: UnitId) -> Option<String> {
    let is_known = scenario.roster.side(unit) == Side::Player
        || (!scenario.fog && scenario.knows_timetable(Side::Player, unit));
    Words(scenario).timetable(unit).filter(|_| is_known)
}

pub fn pieces(scenario: &Scenario) -> Markup {
    let pieces = scenario.ground.drawing().pieces(scenario.table_measure());
    html! {
        ul.card.entries {
            @for piece in &pieces { li { (capital(&piece.what)) " " span.quiet { (piece.sizes) } } }
            @if let Some(marker) = Words(scenario).opening().to_fetch { li { (marker) } }
            @else if pieces.is_empty() { li { "Nothing: the table is bare." } }
        }
    }
}

/// The middle of each piece, and of any open ground that is fought for, from the near left-hand corner.
fn positions(scenario: &Scenario) -> Markup {
    let (ground, measure) = (&scenario.ground, scenario.table_measure());
    let is_a_goal =
        |place| scenario.mission.goals.iter().any(|it| !it.secret && it.places().contains(&place));
    html! {
        table.card.positions {
            thead { tr { th { "Its middle (" (measure.word()) ")" } th { "Across" } th { "Up" } } }
            tbody { @for place in ground.landmarks().filter(|&it| ground[it].terrain.is_a_piece() || is_a_goal(it)) { tr {
                td { (Words(scenario).place_label(place)) " " span.quiet { @if ground[place].terrain.is_a_piece() { (ground[place].terrain.noun()) ", " (ground[place].going.in_words()) } @else { "open ground" } } }
                td { (measure.of(ground[place].centre.x.into())) }
                td { (measure.of(ground[place].centre.y.into())) }
            } } }
        }
    }
}

fn deployment(sheet: &SetUpSheet, side: Side) -> Markup {
    let (scenario, words) = (sheet.scenario, Words(sheet.scenario));
    let Some(name) = words.army_name(side) else {
        let starts = sheet.starts.iter().filter(|(unit, _)| scenario.roster.side(**unit) == side);
        let bodies = starts.map(|(&unit, &place)| (unit, words.at(place))).collect();
        return html! {
            h2 { @if side == Side::Player { (Words(scenario).termed("Your teams")) } @else { "The enemy" } }
            (ranks(scenario, &[Rank { strip: None, heading: String::new(), bodies }], |_| None))
        };
    };
    let (role, size) = (
        if side == scenario.defender() { "defends" } else { "attacks" },
        scenario.ground.drawing().size,
    );
    let depth = scenario.table_measure().length(u32::from(size.y) / 4);
    html! {
        h2 { (name) " " (role) ": strips from its own left, " (depth) " deep" }
        (ranks(scenario, &sheet.ranks(side), |_| None))
        @if let Some(camp) = sheet.camp.filter(|_| side == scenario.defender()) { p { (words.camp(camp)) "." } }
    }
}

/// A side's strips, and what starts in each. `link` is where tapping a body leads.
pub fn ranks(
    scenario: &Scenario,
    ranks: &[Rank],
    link: impl Fn(UnitId) -> Option<String>,
) -> Markup {
    html! {
        dl.card.ranks { @for rank in ranks { div {
            @if !rank.heading.is_empty() { dt { (rank.heading) } }
            dd {
                @for (unit, told) in &rank.bodies {
                    @let plate = html! { (layout::counter(scenario, *unit)) span.named { strong { (Words(scenario).unit(*unit)) } " " span.quiet { (told) } } };
                    @if let Some(link) = link(*unit) { a href=(link) { (plate) } } @else { p { (plate) } }
                }
                @if rank.bodies.is_empty() { span.quiet { "Nobody" } }
            }
        } } }
    }
}
