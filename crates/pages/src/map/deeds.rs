//! Draws what was done under the quick rules. Each deed is a beat, which `replay.js` plays in turn.

use super::arrows::{CLEARANCE, march, shot};
use super::geometry::{Frame, Xy, xy};
use super::{Marks, counters, tag};
use foeman_engine::battle::quick::{Deed, Feat, Leader};
use foeman_engine::battle::{Effect, PlayerView};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use maud::{Markup, html};

/// The arrows and lines of fire, which go under the counters.
pub fn lines(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    let centre = |place: PlaceId| frame.point(view.scenario.ground[place].centre);
    html! { @for (beat, deed) in marks.deeds.iter().enumerate() {
        g class=(view.scenario.roster.side(deed.unit).word()) data-beat=(beat) {
            @match deed.feat {
                Feat::Moves { to, .. } | Feat::FallsBack(to) => (march(origin(view, deed, to, frame), centre(to))),
                Feat::Plods(to) | Feat::Baulks { at: to, .. } | Feat::Charges { on: to, .. } => {
                    g.attempt { (march(origin(view, deed, to, frame), centre(to))) }
                }
                Feat::Shoots { on, .. } => (shot(origin(view, deed, on, frame), centre(on))),
                _ => {}
            }
        }
    } }
}

/// A word on what came of each deed, which goes over the counters. Where several fall in one place,
/// the gravest stays and the others are seen only in passing.
pub fn results(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    let results = marks.deeds.iter().enumerate().filter_map(|(beat, it)| Some((beat, result(it)?)));
    let results: Vec<_> = results.collect();
    let gravest = |place| {
        let there = results.iter().filter(|(_, (at, ..))| *at == place);
        there.max_by_key(|(_, (_, gravity, _))| gravity).map(|&(beat, _)| beat)
    };
    html! { @for &(beat, (place, gravity, word)) in &results {
        @let tone = if gravity >= Effect::Casualties { "grave" } else if gravity > Effect::None { "shaken" } else { "" };
        g.outcome.passing[gravest(place) != Some(beat)] data-beat=(beat) {
            (tag(tone, word, frame.point(view.scenario.ground[place].centre) - xy(0.0, counters::headroom(view, place)), frame))
        }
    } }
}

/// The counters of teams that were lost, which are seen only until the beat that takes them.
pub fn fallen(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    let blows =
        marks.deeds.iter().enumerate().filter_map(|(beat, deed)| Some((beat, deed.blow()?)));
    html! { @for (beat, (unit, place, _)) in blows.filter(|(_, blow)| blow.2.is_final()) {
        g.fallen data-beat=(beat) aria-hidden="true" transform={ "translate(" (frame.point(view.scenario.ground[place].centre)) ")" } {
            g.stack { g class=(view.scenario.roster.side(unit).word()) { (counters::face(view.scenario, unit)) } }
        }
    } }
}

/// The last beat on which a unit was harmed, since its pins should not show before then.
pub fn last_harmed(marks: &Marks, unit: UnitId) -> Option<usize> {
    let harms = |deed: &Deed| {
        deed.blow().is_some_and(|(it, _, effect)| it == unit && effect != Effect::None)
    };
    marks.deeds.iter().rposition(harms)
}

/// For a unit that has moved: the beat on which it set out, and where from.
pub fn journey(view: &PlayerView, marks: &Marks, unit: UnitId, frame: Frame) -> Option<String> {
    let mut moves = marks.deeds.iter().enumerate().filter(|(_, deed)| deed.unit == unit);
    moves.find_map(|(beat, it)| {
        Some(format!("{beat} {}", origin(view, it, it.feat.arrival()?, frame)))
    })
}

/// Where a unit stood or, if it was off the table, a point beyond its own edge.
fn origin(view: &PlayerView, deed: &Deed, toward: PlaceId, frame: Frame) -> Xy {
    let centre = |place: PlaceId| frame.point(view.scenario.ground[place].centre);
    let edge = match view.scenario.roster.side(deed.unit) {
        Side::Enemy => -2.0 * CLEARANCE,
        Side::Player => frame.size.y + 2.0 * CLEARANCE,
    };
    deed.at.map_or(xy(centre(toward).x, edge), centre)
}

fn result(deed: &Deed) -> Option<(PlaceId, Effect, &'static str)> {
    if let Some((_, place, effect)) = deed.blow() {
        let word = match effect {
            Effect::None => "No effect",
            Effect::Pinned => "Pinned",
            Effect::Suppressed => "Suppressed",
            Effect::Casualties if matches!(deed.feat, Feat::Fights { .. }) => "Beaten",
            Effect::Casualties => "Hit",
            Effect::Routed => "Routed",
            Effect::Destroyed => "Destroyed",
        };
        return Some((place, effect, word));
    }
    let (gravity, word) = match deed.feat {
        Feat::Baulks { .. } => (Effect::None, "Stuck"),
        Feat::Exits => (Effect::None, "Gone"),
        Feat::Shelters => (Effect::None, "In cover"),
        Feat::Spots { passed: false, .. } => (Effect::None, "Nothing seen"),
        Feat::Rallies { passed: true, .. } => (Effect::None, "Rally"),
        Feat::Rallies { .. } => (Effect::None, "No rally"),
        Feat::Leader(Leader::Wounded | Leader::Killed) => (Effect::Casualties, "Leader down"),
        _ => return None,
    };
    Some((deed.at?, gravity, word))
}
