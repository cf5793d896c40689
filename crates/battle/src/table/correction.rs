//! The corrections that are on offer at the table, and making one.

use super::report::may_leave;
use super::{Desk, catch_up};
use crate::correction::Correction;
use crate::dialogue::Event;
use crate::piece::Piece;
use foeman_base::keyword::Keyword;
use foeman_kernel::course::{Phase, World};
use foeman_kernel::field::{Action, NEAREST_LISTED, Nerve, SideView, Whereabouts};
use foeman_kernel::hidden;
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::{Cover, Lesson, PlaceId};
use foeman_model::scenario::Scenario;

/// Worked out from the player's own view, so that what is offered gives nothing away.
pub fn corrections(scenario: &Scenario, world: &World, desk: &Desk) -> Vec<Correction> {
    let (World { field, staff, hiding, .. }, mut offers) = (world, Vec::new());
    if matches!(world.phase, Phase::Muster | Phase::Strips | Phase::Deployment) {
        return offers;
    }
    let (view, has_begun) = (field.view(scenario, Side::Player), world.round > 0);
    offers.extend(
        staff
            .corrections(scenario, field)
            .into_iter()
            .filter(|_| has_begun)
            .map(Correction::Commands),
    );

    offers.extend(catch_up::rounds_ahead(world, desk));
    if scenario.is_mapless() {
        offers.extend(Piece::all(view).map(|piece| match piece.at.is_lost() {
            true => Correction::Return(piece.unit),
            false => Correction::Destroy(piece.unit),
        }));
        return offers;
    }
    offers.extend(
        hidden::corrections(scenario, field, hiding).filter(|_| has_begun).map(Correction::Hidden),
    );
    offers.extend(view.map.lessons.iter().copied().map(Correction::Forget));
    for piece in Piece::all(view) {
        let unit = piece.unit;
        let elsewhere = scenario.ground.places().filter(|&place| piece.place() != Some(place));
        offers.extend(elsewhere.map(|place| Correction::Put { unit, place }));
        if piece.place().is_some() {
            offers.extend(conditions(view, &piece));
        }
        offers.extend(
            (piece.place().is_some() && has_begun && may_leave(view, unit))
                .then_some(Correction::Left(unit)),
        );
        if piece.at.is_in_play() {
            offers.extend([Correction::Rout(unit), Correction::Destroy(unit)]);
        }
    }
    if scenario.fog {
        offers.extend(glimpses(view));
    }
    offers
}

fn conditions(view: SideView, piece: &Piece) -> Vec<Correction> {
    let (unit, team) = (piece.unit, view.team(piece.unit));
    let (book, most_pins) = (
        view.scenario.book(),
        view.fighter(unit).map_or(0, |it| it.most_pins(view.scenario.book())),
    );
    let is_in_the_book = |nerve: Nerve| !view.rules().exact_reports || nerve.pins() <= most_pins;
    let other_nerves =
        Nerve::ALL.iter().filter(|&&nerve| nerve != piece.nerve && is_in_the_book(nerve));
    let mut offers: Vec<_> = other_nerves.map(|&nerve| Correction::Nerve { unit, nerve }).collect();
    let disordered = !piece.markers.disordered;
    offers.extend(book.has(|it| it.disorders).then_some(Correction::Disorder { unit, disordered }));
    offers.extend(piece.markers.engaged.then_some(Correction::Disengage(unit)));
    offers.extend((piece.figures > team.casualty()).then_some(Correction::LoseFigure(unit)));
    offers.extend((piece.figures < team.figures).then_some(Correction::RegainFigure(unit)));
    if team.is_medic() {
        return offers;
    }
    offers.push(Correction::Withdraw(unit));
    if let Some(here) = piece.place().filter(|_| view.scenario.keeps_secrets(piece.side)) {
        if view.map.cover(here) != Cover::Full {
            offers.push(Correction::Shelter { unit, sheltered: !piece.sheltered });
        }
        let ours = view.units().filter_map(|(target, it)| Some((target, it.place()?)));
        let mut beyond: Vec<_> = ours
            .filter(|&(target, to)| {
                view.map.is_unseen_by(target, unit)
                    || !view.map.sees(here, to)
                    || !view.map.reaches(unit, team.range, here, to)
            })
            .collect();
        beyond.sort_by_key(|&(_, to)| view.map.ground.distance(here, to));
        beyond.truncate(NEAREST_LISTED);
        offers.extend(beyond.into_iter().map(|(target, _)| Correction::Target { unit, target }));
    }
    offers
}

/// In fog, the player may say that a team can see somewhere that Foeman thought it could not.
fn glimpses(view: SideView) -> Vec<Correction> {
    let manned = |&place: &PlaceId| view.units().any(|(_, unit)| unit.place() == Some(place));
    let places = view.map.ground.places();
    let pairs = places.clone().filter(manned).flat_map(|it| places.clone().map(move |to| (it, to)));
    let blind = pairs.filter(|&(from, to)| !view.map.spots(from, to, view.scenario.spotting));
    blind.map(|(from, to)| Correction::Learn(Lesson::Sight { from, to, clear: true })).collect()
}

/// What it says about the table, that one team cannot see another. A sector is too large for it to say
/// anything of the other teams in either.
pub(super) fn no_sight(view: SideView, unit: UnitId, target: UnitId) -> Option<Lesson> {
    let (from, to) = (view.place(unit)?, view.last_seen(target)?);
    match view.map.ground.is_bare() {
        true => Some(Lesson::Unseen { unit, from, target, to }),
        false => (from != to).then_some(Lesson::Sight { from, to, clear: false }),
    }
}

/// The lasting reasons there could be for an enemy team's not being able to do something.
pub(super) fn reasons_against(view: SideView, unit: UnitId, action: Action) -> Vec<Correction> {
    let Some(from) = view.place(unit) else { return Vec::new() };
    let mut lessons = Vec::new();
    lessons.extend(action.target().and_then(|target| no_sight(view, unit, target)));
    if let Action::Fire(target) = action
        && let Some(to) = view.last_seen(target).filter(|&to| to != from)
    {
        lessons.push(Lesson::Range { unit, from, to, reaches: false });
    }
    if let Some(to) = action.destination().filter(|&to| to != from) {
        lessons.push(Lesson::NoWay { mobility: view.team(unit).mobility(), from, to });
    }
    let mut shelter = None;
    if let Action::TakeCover(place) = action {
        lessons.push(Lesson::NoCover(place));
        shelter = Some(Correction::Shelter { unit, sheltered: true });
    }
    lessons.into_iter().map(Correction::Learn).chain(shelter).collect()
}

impl Desk {
    pub(crate) fn correct(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        correction: Correction,
    ) -> Vec<Event> {
        self.take_correction(scenario, &world.field, correction);
        self.apply(scenario, world, correction)
    }

    /// Changes the field, and leaves the order sheet to the caller.
    pub(super) fn apply(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        correction: Correction,
    ) -> Vec<Event> {
        let field = &mut world.field;
        match correction {
            Correction::Put { unit, place } => {
                field.put(scenario, unit, place);
                self.forget_offset(unit);
                self.vouch_for(unit);
                if scenario.roster.side(unit) == Side::Enemy {
                    field.give_away(scenario, unit);
                }
                // A unit that moves in the other side's turn has been pushed.
                let is_ours = scenario.roster.side(unit) == Side::Player;
                let pushed = is_ours != (world.phase == Phase::Go(Side::Player));
                world.note_move(scenario, unit, pushed);
            }
            Correction::Withdraw(unit) => field.units[unit].go(Whereabouts::OffTable),
            Correction::Left(unit) => field.leave(scenario, unit),
            Correction::Nerve { unit, nerve } => field.units[unit].pins = nerve.pins(),
            Correction::Disorder { unit, disordered } => {
                field.units[unit].markers.disordered = disordered
            }
            Correction::Disengage(unit) => field.release(scenario, unit),
            Correction::LoseFigure(unit) => field.harm(scenario, unit, Effect::Casualties),
            Correction::RegainFigure(unit) => {
                field.units[unit].figures =
                    field.units[unit].figures.saturating_add(scenario.roster[unit].casualty());
                if let Some(last) = field.casualties.iter().rposition(|it| it.of == unit) {
                    field.casualties.remove(last);
                }
            }
            Correction::Rout(unit) => field.units[unit].go(Whereabouts::Routed),
            Correction::Destroy(unit) => field.units[unit].go(Whereabouts::Destroyed),
            Correction::Return(unit) => field.units[unit].go(Whereabouts::SOMEWHERE),
            Correction::Commands(correction) => world.staff.correct(scenario, field, correction),
            Correction::Hidden(correction) => hidden::correct(&mut world.hiding, correction),
            Correction::Shelter { unit, sheltered } => field.units[unit].sheltered = sheltered,
            Correction::Target { unit, target } => {
                if let (Some(from), Some(to)) =
                    (field.units[unit].place(), field.units[target].place())
                {
                    field.forget(Lesson::Unseen { unit, from, target, to });
                    if !field.map(scenario).sees(from, to) {
                        field.learn(Lesson::Sight { from, to, clear: true });
                    }
                    if !field.map(scenario).reaches(unit, scenario.roster[unit].range, from, to) {
                        field.learn(Lesson::Range { unit, from, to, reaches: true });
                    }
                }
            }
            Correction::Learn(lesson) => field.learn(lesson),
            Correction::Forget(lesson) => field.forget(lesson),
            Correction::Round(round) => {
                (self.skips_to, self.journey, self.unreported, self.last_moves) =
                    (Some(round), None, Vec::new(), Vec::new());
                return vec![Event::Corrected(correction)];
            }
            Correction::End(_) => return self.reported_attacks(scenario, field),
        }
        let mut events = vec![Event::Corrected(correction)];
        events.extend(self.look_around(scenario, world));
        events.extend(world.keep_up::<Event>(scenario));
        events
    }
}
