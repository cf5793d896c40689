//! Events as the journal tells them. Each is one sentence, less its full stop.

use super::{Number, Words, capital};
use crate::battle::quick::{Deed, Feat, Volley};
use crate::battle::{Action, Correction, Effect, Event, Report, cards};
use crate::forces::{Side, UnitId};
use crate::ground::{Lesson, Mobility};
use crate::keyword::Keyword;

impl Words<'_> {
    pub fn event(self, event: &Event) -> String {
        let u = |unit| self.unit(unit);
        match *event {
            Event::Thrown(quarter) => {
                let contents = self.0.thrown.as_ref().map(|record| record.contents(quarter));
                format!("The {} quarter has {}", quarter.word(), contents.unwrap_or_default())
            }
            Event::Armies(event) => self.armies_event(event),
            Event::Hazard(event) => self.hazard_event(event),
            Event::Rota(event) => self.rota_event(event),
            Event::Cards(cards::Event::EndCard) => "The card that ends the round is turned".into(),
            Event::Repulsed { unit, target, effect } => {
                self.report(Report::Repulsed { unit, target, effect })
            }
            Event::Shifts { unit, to, recoils } => {
                let does = if recoils { "falls back" } else { "follows up" };
                self.does(unit, &format!("{does} to {}", self.roughly(to)))
            }
            Event::Commands(ref event) => self.commands_event(event),
            Event::Initiative(event) => self.initiative_event(event),
            Event::Hidden(ref event) => self.hidden_event(event),
            Event::Opportunist(event) => self.opportunist_event(event),
            Event::Marshal(event) => self.marshal_event(event),
            Event::Mission(event) => self.mission_event(event),
            Event::Drawn(unit) => self.does(unit, "is drawn from the list"),
            Event::Mustered(ref force) => {
                let against = self.name(Side::Player).object;
                self.all_do(force, &format!("takes the field against {against}"))
            }
            Event::Deployed { unit, place } => {
                let ours = self.0.roster.side(unit) == Side::Player;
                let does = if ours { "sets up" } else { "deploys" };
                self.does(unit, &format!("{does} {}", self.at(place)))
            }
            Event::RoundBegins(round) => format!("Round {round} begins"),
            Event::TurnBegins(side) => (self.turns().go_begins)(self, side),
            Event::Did(ref deed) => self.quick_deed(deed),
            Event::Settled(ref deed) => self.settled(deed),
            Event::Reported(report) => self.report(report),
            Event::Hit { target, effect } => self.hit(target, effect),
            Event::Ration(total) => self.ration(total),
            Event::Spotted { unit, place } => {
                self.does(unit, &format!("is spotted {}", self.at(place)))
            }
            Event::NothingSeen => "Nothing is seen of the enemy’s turn".into(),
            Event::Acted { unit, action, completed, effect } => {
                self.does(unit, &self.deed(self.number(unit), action, completed, effect))
            }
            Event::Refused { unit, action } => format!("{} can’t {}", u(unit), self.to_do(action)),
            Event::Learned(lesson) | Event::Corrected(Correction::Learn(lesson)) => {
                format!("Remembered: {}", self.lesson(lesson))
            }
            Event::Corrected(Correction::Forget(it)) => format!("Forgotten: {}", self.lesson(it)),
            Event::Corrected(Correction::Round(round)) => {
                format!("Play has gone on to round {round}")
            }
            Event::Corrected(correction) => format!("On the table, {}", self.fact(correction)),
            Event::PlayedOn => "Time is up, but the battle goes on".into(),
            Event::Ended(ending) => {
                format!("{}: {}", capital(&self.verdict(ending.verdict)), self.cause(ending))
            }
            Event::Envelopment(event) => self.envelopment_event(event),
        }
    }

    /// "Fire falls on Gun Team, which is pinned".
    pub(super) fn hit(self, target: UnitId, effect: Effect) -> String {
        let attack = if self.0.rulebook.is_some() { "Fire" } else { self.force().an_attack };
        format!("{attack} falls on {}, {}", self.unit(target), self.result(target, effect))
    }

    pub fn report(self, report: Report) -> String {
        let number = self.number(report.unit());
        let deed = match report {
            Report::Moved { to, .. } => format!("moves to {}", self.roughly(to)),
            Report::Fired { target, effect, .. } if self.0.rulebook.is_some() => {
                self.attack("fires", target, effect)
            }
            Report::Fired { target, effect, .. } => self.attack(self.force().fires, target, effect),
            Report::Fought { target, effect, .. } => {
                self.deed(number, Action::Assault(target), true, effect)
            }
            Report::Repulsed { unit, target, effect } => {
                let fate = self.fate(unit, effect).unwrap_or_else(|| number.verb("is unharmed"));
                let (name, melee, foe) = (self.unit(unit), &self.terms().melee, self.unit(target));
                return format!("{name} {fate} in {} {melee} with {foe}", number.its());
            }
            Report::Rallied(_) => "rallies".into(),
            Report::Left(_) => "leaves the table".into(),
        };
        self.does(report.unit(), &deed)
    }

    /// Something remembered about the table, to follow a colon.
    pub fn lesson(self, lesson: Lesson) -> String {
        let between = |from, to| format!("between {} and {}", self.place(from), self.place(to));
        match lesson {
            Lesson::Sight { from, to, clear } => {
                let kind = if clear { "a clear" } else { "no" };
                format!("{kind} line of sight {}", between(from, to))
            }
            Lesson::Range { unit, from, to, reaches } => {
                let has = if reaches { "has" } else { "lacks" };
                self.does(unit, &format!("{has} the range to fire {}", between(from, to)))
            }
            Lesson::NoWay { mobility, from, to } => {
                let who = match mobility {
                    Mobility::Foot => "on foot",
                    Mobility::Vehicle => "for vehicles",
                    Mobility::Troops { .. } => "for such troops",
                };
                format!("no way {who} {}", between(from, to))
            }
            Lesson::NoCover(place) => format!("no cover {}", self.at(place)),
            Lesson::Unseen { unit, target, .. } => {
                format!("{} can’t see {}, until either moves", self.unit(unit), self.unit(target))
            }
            Lesson::NoCoverNear { unit, .. } => {
                let moves = self.number(unit).either("it moves", "they move");
                self.does(unit, &format!("has no cover in reach, until {moves}"))
            }
        }
    }

    /// What a correction says is so.
    pub(super) fn fact(self, correction: Correction) -> String {
        let so = match correction {
            Correction::Put { place, .. } => format!("is {}", self.at(place)),
            Correction::Withdraw(_) => "is taken off, to come on later".into(),
            Correction::Left(_) => "has left the table".into(),
            Correction::Nerve { nerve, .. } => format!("is {}", self.nerve(nerve)),
            Correction::Disorder { disordered, .. } => {
                format!("is {}{}", if disordered { "" } else { "not " }, self.terms().disordered)
            }
            Correction::Disengage(_) => format!("is not in {}", self.terms().melee),
            Correction::LoseFigure(unit) if self.counts_hits(unit) => {
                format!("has taken {}", self.terms().hit.with_article())
            }
            Correction::RegainFigure(unit) if self.counts_hits(unit) => {
                format!("has one {} fewer", self.terms().hit.one)
            }
            Correction::LoseFigure(_) => self.force().has_lost_one.into(),
            Correction::RegainFigure(_) => self.force().has_one_back.into(),
            Correction::Rout(_) => "is routed".into(),
            Correction::Destroy(_) => "is destroyed".into(),
            Correction::Return(_) => "is back".into(),
            Correction::Commands(correction) => return self.commands_fact(correction),
            Correction::Hidden(correction) => return self.hidden_fact(correction),
            Correction::Shelter { sheltered: true, .. } => "has all the cover that there is".into(),
            Correction::Shelter { sheltered: false, .. } => "is in the open".into(),
            Correction::Target { target, .. } => format!("can fire on {}", self.unit(target)),
            Correction::Learn(lesson) => return format!("Remember: {}", self.lesson(lesson)),
            Correction::Forget(lesson) => return format!("Forget: {}", self.lesson(lesson)),
            Correction::Round(round) => return format!("Catch up to round {round}"),
            Correction::End(it) => {
                return format!("End the battle: {}", self.verdict(it));
            }
        };
        correction.unit().map(|unit| self.does(unit, &so)).unwrap_or_default()
    }

    /// An action, to follow "can't" or "it is to".
    pub fn to_do(self, action: Action) -> String {
        let (verb, rest) = self.verb_and_object(action);
        format!("{} {rest}", verb.to_lowercase()).trim_end().into()
    }

    /// The same, for an order that is told of afterwards, when a move may have been in any direction.
    pub(super) fn to_have_done(self, action: Action) -> String {
        match action {
            Action::Move(to) => format!("move to {}", self.place(to)),
            _ => self.to_do(action),
        }
    }

    /// An action as a command: its verb, and the words that follow.
    pub(super) fn verb_and_object(self, action: Action) -> (&'static str, String) {
        match action {
            Action::Hold => ("Hold", String::new()),
            Action::Enter(place) => ("Enter", format!("the table {}", self.at(place))),
            Action::Move(to) => ("Advance", format!("to {}", self.place(to))),
            Action::TakeCover(place) => ("Take cover", self.at(place)),
            Action::Fire(target) => ("Fire", format!("on {}", self.unit(target))),
            Action::Strike(target) => ("Call a strike", format!("on {}", self.unit(target))),
            Action::Assault(target) if self.0.rulebook.is_some() => {
                ("Charge", self.unit(target).into())
            }
            Action::Assault(target) => (self.force().assault, self.unit(target).into()),
            Action::Spot => ("Try to spot", String::new()),
            Action::Exit if self.0.lists_goals() => ("Leave", "the table".into()),
            Action::Exit => ("Leave", "the table by your edge".into()),
            Action::Rally(team) => ("Rally", self.unit(team).into()),
            Action::Recover => ("Try to rally", String::new()),
            Action::Treat(place) => ("Treat", format!("a casualty {}", self.at(place))),
            Action::Detach(_) => ("Detach", "the medic".into()),
            Action::Medevac(it) => {
                ("Call a medevac", format!("for the casualties {}", self.at(it)))
            }
        }
    }

    /// What a unit did, for [`Words::does`].
    fn deed(self, number: Number, action: Action, completed: bool, effect: Effect) -> String {
        match (action, completed) {
            (Action::Hold, _) => "holds".into(),
            (Action::Enter(place), _) => format!("enters the table {}", self.at(place)),
            (Action::Move(to), true) if self.0.rulebook.is_some() => {
                format!("moves to {}", self.roughly(to))
            }
            (Action::Move(to), true) => format!("advances to {}", self.roughly(to)),
            (Action::Move(to), false) => {
                format!("{} {}", self.turns().falls_short, self.roughly(to))
            }
            (Action::TakeCover(place), _) => format!("takes cover {}", self.at(place)),
            (Action::Fire(target), _) => self.attack("fires", target, effect),
            (Action::Strike(target), _) => self.attack("calls a strike", target, effect),
            (Action::Assault(target), _) if self.0.rulebook.is_some() => {
                format!("fights {}, {}", self.unit(target), self.result(target, effect))
            }
            (Action::Assault(target), _) => self.attack("makes an assault", target, effect),
            (Action::Spot, _) => "tries to spot".into(),
            (Action::Exit, _) => "leaves the table".into(),
            (Action::Rally(team), true) => format!("rallies {}", self.unit(team)),
            (Action::Rally(team), false) => format!("fails to rally {}", self.unit(team)),
            (Action::Recover, true) => "rallies".into(),
            (Action::Recover, false) => "fails to rally".into(),
            (Action::Treat(place), true) => format!("treats a casualty {}", self.at(place)),
            (Action::Treat(place), false) => format!("works on a casualty {}", self.at(place)),
            (Action::Detach(_), _) => format!("detaches {} medic", number.its()),
            (Action::Medevac(it), _) => format!("has the casualties {} flown out", self.at(it)),
        }
    }

    /// On the table only the rough result counts, so pins and hits are not told.
    fn settled(self, deed: &Deed) -> String {
        let told = match deed.feat {
            Feat::Shoots { volley, target, effect, .. } => {
                let verb = if volley == Volley::Strike { "calls a strike" } else { "fires" };
                self.does(deed.unit, &self.attack(verb, target, effect))
            }
            Feat::Beset { by, effect, .. } => {
                self.menaced(by, deed.unit, effect).replacen("The", "the", 1)
            }
            _ => self.quick_deed(deed),
        };
        format!(
            "By {}, {told}",
            if let Feat::Beset { .. } = deed.feat { "the quick rules" } else { self.book() }
        )
    }

    fn attack(self, verb: &str, target: UnitId, effect: Effect) -> String {
        format!("{verb} on {}, {}", self.unit(target), self.result(target, effect))
    }

    /// Whether a unit's casualties are whole elements. On screen they are hits.
    pub(super) fn loses_elements(self, unit: UnitId) -> bool {
        self.0.roster[unit].body.is_some()
            && (!self.0.rules().counted_harm || self.0.rulebook.is_some())
    }

    /// What an attack did to a unit, to follow its name and a comma.
    pub(super) fn result(self, unit: UnitId, effect: Effect) -> String {
        self.fate(unit, effect)
            .map_or("to no effect".into(), |it| format!("{} {it}", self.which(unit)))
    }

    /// The word that refers back to a unit's name.
    pub(super) fn which(self, unit: UnitId) -> &'static str {
        self.number(unit).either("which", "who")
    }

    /// The same, to follow its name directly, if the attack did anything.
    fn fate(self, unit: UnitId, effect: Effect) -> Option<String> {
        let number = self.number(unit);
        Some(match effect {
            Effect::None => return None,
            Effect::Casualties if self.loses_elements(unit) => number.verb("loses an element"),
            Effect::Casualties => number.verb("takes casualties"),
            Effect::Pinned => number.verb(&format!("is {}", self.terms().pinned)),
            Effect::Disordered | Effect::Recoils | Effect::Exactly(_) => {
                self.bears(number, effect.harm(), false)
            }
            _ => number.verb(&format!("is {}", effect.word())),
        })
    }
}
