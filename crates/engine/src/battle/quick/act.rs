//! Carries out one unit's action on screen, and tells the player as much of it as they could see.

use super::{Check, Deed, Feat, Fighter, Leader, Posture, Purpose, Volley, hand, look_around};
use crate::battle::{Action, Casualty, Decision, Event, Reasons, Scenario, SideView, State, Unit};
use crate::battle::{Whereabouts, initiative};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

/// A unit's action, while it is being carried out.
pub struct Activation<'a, R> {
    pub(super) scenario: &'a Scenario,
    pub(super) state: &'a mut State,
    pub(super) referee: &'a mut R,
    pub(super) unit: UnitId,
    /// The reasons for the order, until its first deed has been told.
    order: Option<Reasons>,
    pub(super) team_lost: bool,
}

impl<'a, R: RefereeOf<Scenario>> Activation<'a, R> {
    pub fn new(
        scenario: &'a Scenario,
        state: &'a mut State,
        referee: &'a mut R,
        unit: UnitId,
    ) -> Self {
        Activation { scenario, state, referee, unit, order: None, team_lost: false }
    }

    /// Says whether any team was lost. Every action must be one that the unit's view offers. If the
    /// free ones make the main one needless, the unit keeps its action for another order.
    pub fn carry_out(mut self, decision: Decision) -> Ruling<bool> {
        for &action in &decision.free {
            self.act(action)?;
        }
        if !decision.free.is_empty()
            && !self.view_of(self.unit).actions(self.unit).contains(&decision.action)
        {
            return Ok(false);
        }
        self.order = Some(decision.reasons);
        self.act(decision.action)?;
        Ok(self.team_lost)
    }

    fn act(&mut self, action: Action) -> Ruling<()> {
        let (id, here) = (self.unit, self.state.field.units[self.unit].place());
        match action {
            Action::Hold => {
                self.change(id, |it| it.posture = Posture::Watching);
                self.record(id, Feat::Holds);
            }
            Action::TakeCover(place) if Some(place) == here => {
                self.change(id, |it| (it.posture, it.sheltered) = (Posture::Watching, true));
                self.record(id, Feat::Shelters);
            }
            Action::Enter(to) => self.enter(to)?,
            Action::Move(to) | Action::TakeCover(to) => self.march(to)?,
            Action::Fire(target) => self.shoot(Volley::Aimed, id, target, false)?,
            Action::Strike(target) => self.shoot(Volley::Strike, id, target, false)?,
            Action::Assault(target) => self.assault(target)?,
            Action::Spot => self.spot()?,
            Action::Rally(team) => self.rally(team)?,
            Action::Recover => self.rally(id)?,
            Action::Treat(place) => self.treat(place)?,
            Action::Detach(medic) => {
                self.state.field.units[medic].at = self.state.field.units[id].at;
                self.record(id, Feat::Detaches);
                self.look();
            }
            Action::Medevac(place) => self.medevac(place),
            Action::Exit => {
                self.give_away(id);
                self.record(id, Feat::Exits);
                self.state.field.units[id].go(Whereabouts::Exited);
                self.look();
            }
        }
        Ok(())
    }

    /// Q4: on a pass, every opposing team in its sight is spotted.
    fn spot(&mut self) -> Ruling<()> {
        let (id, view) = (self.unit, self.view_of(self.unit));
        let Some(spotter) = view.fighter(id) else { return Ok(()) };
        let check = Check::to_spot(&self.scenario.quick, &spotter);
        let passed = check.throw(&mut self.hand(id, Purpose::Spot(check)))?;
        let (scenario, field) = (self.scenario, &self.state.field);
        let is_found = |&other: &UnitId| {
            let in_sight = |place| scenario.ground.sees(spotter.place, place);
            passed
                && !field.is_spotted(scenario, other)
                && field.units[other].place().is_some_and(in_sight)
        };
        let others = scenario.roster.of(scenario.roster.side(id).other());
        let found: smallvec::SmallVec<[UnitId; 8]> = others.filter(is_found).collect();
        self.change(id, |it| it.posture = Posture::Watching);
        // In fog, whether the enemy has spotted anything is its secret.
        let is_known = !scenario.fog || scenario.roster.side(id) == Side::Player;
        self.record(
            id,
            Feat::Spots { check, passed, found: is_known.then_some(!found.is_empty()) },
        );
        for other in found {
            self.expose(other, true);
        }
        Ok(())
    }

    /// Q7: on a pass, the team loses all its pins. Failing, it still loses one, unless that is its last.
    fn rally(&mut self, team: UnitId) -> Ruling<()> {
        let (id, view) = (self.unit, self.view_of(self.unit));
        let Some((shaken, by)) = view.fighter(team).zip(view.fighter(id)) else { return Ok(()) };
        let check = Check::to_rally(&self.scenario.quick, &shaken, &by);
        let shown = self.is_shown(id) && self.is_shown(team);
        let purpose = Purpose::Rally(team, check);
        let passed = check.throw(&mut hand(self.referee, id, purpose, shown))?;
        self.change(team, |it| {
            it.set_pins(if passed { 0 } else { shaken.pins.saturating_sub(1).max(1) })
        });
        self.change(id, |it| it.posture = Posture::Busy);
        self.record_if(
            shown,
            id,
            Feat::Rallies { team, check, passed, eased: !passed && shaken.pins > 1 },
        );
        Ok(())
    }

    /// Q13: on a pass, the casualty goes back to his team, and a wounded leader with him.
    fn treat(&mut self, place: PlaceId) -> Ruling<()> {
        let (id, roster) = (self.unit, &self.scenario.roster);
        let casualties = &self.state.field.casualties;
        let waiting = casualties.iter().position(|it| {
            it.place == place && !it.treated && roster.side(it.of) == roster.side(id)
        });
        let Some(index) = waiting else { return Ok(()) };
        let (team, check) = (casualties[index].of, Check::to_treat(&self.scenario.quick));
        let shown = self.is_shown(id);
        let passed = check.throw(&mut self.hand(id, Purpose::Treat(team, check)))?;
        self.change(id, |it| it.posture = Posture::Busy);
        if passed {
            self.state.field.casualties.remove(index);
            self.change(team, |unit| {
                unit.figures = roster[team].figures_at(roster[team].strength(unit.figures) + 1);
                if unit.leader == Leader::Wounded {
                    unit.leader = Leader::Fit;
                }
            });
        } else {
            self.state.field.casualties[index].treated = true;
        }
        self.record_if(shown, id, Feat::Treats { team, check, passed });
        Ok(())
    }

    /// Q13: each team whose casualties are flown out takes heart, and is steady again.
    fn medevac(&mut self, place: PlaceId) {
        let (id, roster) = (self.unit, &self.scenario.roster);
        self.change(id, |it| it.medevacs = it.medevacs.saturating_sub(1));
        let is_taken = |it: &Casualty| it.place == place && roster.side(it.of) == roster.side(id);
        while let Some(index) = self.state.field.casualties.iter().position(is_taken) {
            let team = self.state.field.casualties.remove(index).of;
            self.change(team, |it| it.set_pins(0));
        }
        self.record(id, Feat::Evacuates(place));
    }

    pub(super) fn change(&mut self, unit: UnitId, change: impl FnOnce(&mut Unit)) {
        self.state.field.change(self.scenario, unit, change);
    }

    pub(super) fn view_of(&self, unit: UnitId) -> SideView<'_> {
        self.state.field.view(self.scenario, self.scenario.roster.side(unit))
    }

    pub(super) fn fighter(&self, unit: UnitId) -> Option<Fighter> {
        self.view_of(unit).fighter(unit)
    }

    pub(super) fn hand(&mut self, unit: UnitId, purpose: Purpose) -> impl Umpire {
        let open = self.is_shown(unit);
        hand(self.referee, unit, purpose, open)
    }

    pub(super) fn is_shown(&self, unit: UnitId) -> bool {
        self.state.field.is_on_show(self.scenario, unit)
    }

    /// Tells of a deed, or keeps it for the end if the player cannot see the unit.
    pub(super) fn record(&mut self, unit: UnitId, feat: Feat) {
        self.record_if(self.is_shown(unit), unit, feat);
    }

    fn record_if(&mut self, shown: bool, unit: UnitId, feat: Feat) {
        let order = if unit == self.unit { self.order.take() } else { None };
        let at = self.state.field.units[unit].place();
        let deed = Deed { unit, at, feat, order };
        if self.state.possession.holder.is_some() {
            initiative::note_deed(self.scenario, self.state, &deed);
        }
        let event = Event::Did(deed);
        if shown { self.tell(event) } else { self.referee.confide(event) }
    }

    fn tell(&mut self, event: Event) {
        self.state.enemy_was_quiet = false;
        self.referee.tell(event);
    }

    /// Has the other side spot a unit. That is news only in fog, where it was not on the map.
    pub(super) fn give_away(&mut self, unit: UnitId) {
        self.expose(unit, self.scenario.fog);
    }

    fn expose(&mut self, unit: UnitId, is_news: bool) {
        let was_spotted = self.state.field.is_spotted(self.scenario, unit);
        self.state.field.give_away(self.scenario, unit);
        if let Some(place) = self.state.field.units[unit].place()
            && is_news
            && !was_spotted
            && (self.scenario.roster.side(unit) == Side::Enemy || !self.scenario.fog)
        {
            self.tell(Event::Spotted { unit, place });
        }
    }

    pub(super) fn look(&mut self) {
        look_around(self.state, self.scenario, self.referee);
    }
}
