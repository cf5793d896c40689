//! Writes a team that has been played with as a file's entry again, so that it can fight another battle.

use super::{Origin, TeamDraft};
use foeman_engine::battle::Scenario;
use foeman_engine::forces::{Role, Team, UnitId};
use foeman_engine::rulebook::{Length, Line, Rulebook};
use serde_json::Value;

impl TeamDraft {
    /// It has no start and no timetable. Of a body, it is the entry of one element.
    pub(crate) fn entry_of(scenario: &Scenario, unit: UnitId) -> Value {
        let played = &scenario.roster[unit];
        let mut team = match played.body {
            Some(_) => Team::of(&played.name, played.profile().troop),
            None => Team { brigade: None, ..played.clone() },
        };
        team.role = if played.is_general() { Role::Command } else { team.role };
        let mut draft = TeamDraft::new(Origin::File.of(team.name.clone()), None, team.troop);
        (draft.team.value, draft.medic) = (team, scenario.roster.medic(unit).is_some());
        if let Some((book, line)) = scenario.rulebook.as_deref().zip(played.line)
            && let Some(troop) = book.troops.get(usize::from(line.troop))
        {
            let cell = scenario
                .ground
                .grid()
                .map_or(scenario.ground.drawing().size.y / 3, |it| it.spacing);
            let numbers = own_numbers(book, line, played, cell).into_iter();
            draft.numbers =
                numbers.map(|(name, tenths)| (Origin::File.of(name.into()), tenths)).collect();
            draft.troop = Some(Origin::File.of(troop.name.clone()));
            // Its type is the rulebook's own, and its numbers have been checked once.
            let _ = draft.settle_troop(Some(book));
        }
        draft.entry()
    }
}

/// Those that are not its troop type's, in tenths.
fn own_numbers<'a>(book: &'a Rulebook, line: Line, team: &Team, cell: u16) -> Vec<(&'a str, i16)> {
    let troop = &book.troops[usize::from(line.troop)];
    // A length is kept in centimetres. The roundest that comes to as many is the one that was written.
    let length = |usual: Length, centimetres| {
        let fits = |&it: &u16| book.scale.centimetres(Length(it), cell) == centimetres;
        let mut lengths =
            [10, 5, 1].into_iter().flat_map(|step| (0..=i16::MAX as u16).step_by(step));
        (!fits(&usual.0)).then(|| lengths.find(fits)).flatten().map(|it| it as i16)
    };
    let differs = |own: i16, usual: i16| (own != usual).then_some(10 * own);
    let values = book.values.iter().zip(line.stats.values).zip(troop.stats.values);
    let values = values.map(|((name, own), usual)| (&**name, differs(own.into(), usual.into())));
    let others = [
        ("move", length(troop.moves, line.stride.moves)),
        ("range", length(troop.range, team.range).filter(|_| !team.is_baggage())),
        ("hits", differs(line.stats.hits.into(), troop.stats.hits.into())),
    ];
    others.into_iter().chain(values).filter_map(|(name, it)| Some((name, it?))).collect()
}
