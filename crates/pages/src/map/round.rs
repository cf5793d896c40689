//! A battle at one moment, with arrows for all that led up to it.

use super::board::{Board, MARGIN};
use super::counters::{face, nerve};
use super::geometry::{Xy, curve, xy};
use super::stack::Stack;
use super::still::Still;
use foeman_engine::battle::Scenario;
use foeman_engine::battle::story::{Beat, Gait, Tableau, Trace};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{Teller, Words};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// How far short of a place's centre a line stops, to clear a counter there.
const CLEARANCE: f32 = 23.0;
const HEAD: f32 = 10.0;

/// One unit's unbroken move. With no place to start from, it comes from its own edge.
#[derive(PartialEq)]
struct Way {
    side: Side,
    from: Option<PlaceId>,
    through: Vec<PlaceId>,
    arrives: bool,
}

/// The way to draw it when it is wanted. There is none for a battle that is played with no map.
pub fn picture<'a>(
    scenario: &'a Scenario,
    tableau: &'a Tableau,
    traces: impl AsRef<[Trace]> + 'a,
) -> Option<impl Fn() -> Still + 'a> {
    Board::in_play(scenario).map(|board| move || draw(&board, tableau, traces.as_ref()))
}

fn draw(empty: &Board, tableau: &Tableau, traces: &[Trace]) -> Still {
    let scenario = empty.scenario;
    let mut counters: BTreeMap<PlaceId, Vec<(UnitId, &str)>> = BTreeMap::new();
    for (unit, place, class) in shown(scenario, tableau, traces) {
        counters.entry(place).or_default().push((unit, class));
    }
    let places = counters.iter().flat_map(|(&place, units)| vec![place; units.len()]);
    let board = Board {
        counters: Some(places.clone().collect()),
        camp: tableau.camp,
        gates: tableau.gates.clone(),
        ..*empty
    };
    let under = html! {
        @for (side, from, to) in attacks(scenario, traces) { (attack(side, board.centre(from), board.centre(to))) }
        @for way in ways(scenario, traces) { (draw_way(&board, &way)) }
    };
    let stacks = Stack::all(&board, places);
    let over = html! { @for (stack, units) in stacks.values().zip(counters.values()) {
        (stack.draw(|index| {
            let (unit, class) = units[index];
            html! { g class={ (scenario.roster.side(unit).word()) " " (class) } {
                (face(scenario, unit))
                @if class == "struck" { path.stroke d="M-17 12L17-12" {} }
                @if let Some(piece) = tableau.piece(unit).filter(|_| class.is_empty()) { (nerve(piece)) }
            } }
        }))
    } };
    Still {
        corner: xy(-3.0, -MARGIN),
        size: board.frame.size + xy(6.0, 2.0 * MARGIN),
        class: board.style.class,
        body: html! { (board.layers(under, over)) (board.edges(edges(scenario), 0.0)) },
    }
}

fn edges(scenario: &Scenario) -> [(&'static str, String); 2] {
    let teller = Teller(Words(scenario));
    [Side::Enemy, Side::Player].map(|it| (it.word(), format!("{} edge", teller.name(it).edge)))
}

/// Those on the table, those lying in wait, and those that have just been lost. Each has its class.
fn shown(
    scenario: &Scenario,
    tableau: &Tableau,
    traces: &[Trace],
) -> Vec<(UnitId, PlaceId, &'static str)> {
    let standing = tableau.pieces.iter().filter_map(|piece| {
        Some((piece.unit, piece.place()?, if piece.hidden && scenario.fog { "veiled" } else { "" }))
    });
    let lurking = tableau
        .lairs
        .iter()
        .filter(|it| tableau.piece(it.0).is_some_and(|it| it.place().is_none()));
    let fallen = traces.iter().filter_map(Trace::blow).filter_map(|(unit, place, effect)| {
        (effect.is_final() && tableau.piece(unit)?.at.is_lost()).then_some((unit, place?, "struck"))
    });
    let mut all: Vec<_> =
        standing.chain(fallen).chain(lurking.map(|it| (it.0, it.1, "veiled"))).collect();
    all.sort_by_key(|it| (scenario.roster.side(it.0).other(), it.0));
    all.dedup_by_key(|it| it.0);
    all
}

fn ways(scenario: &Scenario, traces: &[Trace]) -> Vec<Way> {
    let mut ways: Vec<(UnitId, Way)> = Vec::new();
    for trace in traces {
        let Beat::Moves { unit, to, gait } = trace.beat else { continue };
        let goes_on = |way: &&mut Way| {
            way.arrives
                && gait.arrives()
                && way.through.last() == trace.from.as_ref()
                && way.from != Some(to)
                && !way.through.contains(&to)
        };
        match ways.iter_mut().rfind(|it| it.0 == unit).map(|it| &mut it.1).filter(goes_on) {
            Some(way) => {
                way.through.truncate(way.through.len() - usize::from(gait == Gait::Put));
                way.through.push(to);
            }
            None => {
                let side = scenario.roster.side(unit);
                ways.push((
                    unit,
                    Way { side, from: trace.from, through: vec![to], arrives: gait.arrives() },
                ));
            }
        }
    }
    let mut distinct = Vec::new();
    for (_, way) in ways {
        distinct.extend((!distinct.contains(&way)).then_some(way));
    }
    distinct
}

fn attacks(scenario: &Scenario, traces: &[Trace]) -> Vec<(Side, PlaceId, PlaceId)> {
    let line =
        |trace: &Trace| Some((scenario.roster.side(trace.beat.actor()?), trace.from?, trace.on?));
    let mut lines: Vec<_> = traces.iter().filter_map(line).filter(|it| it.1 != it.2).collect();
    lines.sort();
    lines.dedup();
    lines
}

fn draw_way(board: &Board, way: &Way) -> Markup {
    let mut points: Vec<Xy> = way.through.iter().map(|&it| board.centre(it)).collect();
    let edge = if way.side == Side::Enemy { -CLEARANCE } else { board.frame.size.y + CLEARANCE };
    points.insert(0, way.from.map_or(xy(points[0].x, edge), |it| board.centre(it)));
    html! { g.faint[!way.arrives] { (thrust(way.side, points, CLEARANCE)) } }
}

/// An arrow through some points, which stops short of the last. The enemy's is hollow.
pub(super) fn thrust(side: Side, mut points: Vec<Xy>, short_by: f32) -> Markup {
    let [.., before, last] = points[..] else { return html! {} };
    let (way, length) = ((last - before).unit(), (last - before).length());
    let end = before + way * (length - short_by - HEAD).max(length * 0.3);
    points.pop();
    if points.len() == 1 {
        points.push((before + end) * 0.5 + (end - before).normal() * 0.07);
    }
    points.push(end);
    let (shaft, wing) = (curve(&points, false), way.normal() * (0.7 * HEAD));
    html! { g class={ "way " (side.word()) } {
        path.limb d=(shaft) {}
        path.barb d={ "M" (end + wing) "L" (end + way * HEAD) "L" (end - wing) "Z" } {}
        @if side == Side::Enemy { path.core d=(shaft) {} }
    } }
}

/// It is moved a little to one side, so that fire both ways shows as two lines.
fn attack(side: Side, from: Xy, to: Xy) -> Markup {
    let way = (to - from).unit();
    let (start, end) = (from + way.normal() * 4.0, to + way.normal() * 4.0 - way * CLEARANCE);
    html! { g class={ "volley " (side.word()) } {
        path d={ "M" (start) "L" (end) } {}
        rect x="-3" y="-3" width="6" height="6" rx=(if side == Side::Player { 3 } else { 0 }) transform={ "translate(" (end) ")" } {}
    } }
}
