//! The ids of replies and corrections. Programs depend on these, so a released one never changes.

use super::{Words, kind};
use crate::battle::{Action, Correction, Reply, Report, armies, hazards};
use crate::forces::UnitId;
use crate::ground::{Lesson, PlaceId};
use crate::keyword::Keyword;

impl Words<'_> {
    pub(crate) fn reply_id(self, reply: Reply) -> String {
        let (u, p) = (|unit| self.unit_key(unit), |place| self.place_key(place));
        match reply {
            Reply::Position(it) => format!("position:{}", it.map_or("dice", Keyword::word)),
            Reply::SetUp { unit, place: to } | Reply::Report(Report::Moved { unit, to }) => {
                format!("move:{}:{}", u(unit), p(to))
            }
            Reply::Ready => "ready".into(),
            Reply::Report(Report::Fired { unit, target, effect }) => {
                format!("fire:{}:{}:{}", u(unit), u(target), effect.id())
            }
            Reply::Report(Report::Fought { unit, target, effect }) => {
                format!("fight:{}:{}:{}", u(unit), u(target), effect.id())
            }
            Reply::Report(Report::Repulsed { unit, target, effect }) => {
                format!("repulsed:{}:{}:{}", u(unit), u(target), effect.id())
            }
            Reply::Repulsed { unit, effect } => format!("repulsed:{}:{}", u(unit), effect.id()),
            Reply::Hit { target, effect } => format!("hit:{}:{}", u(target), effect.id()),
            Reply::NoCoverNear(unit) => format!("no-cover-near:{}", u(unit)),
            Reply::Ration(total) => format!("orders:{total}"),
            Reply::Rest => "rest".into(),
            Reply::Report(Report::Rallied(unit)) => format!("rallied:{}", u(unit)),
            Reply::Report(Report::Left(unit)) => format!("exit:{}", u(unit)),
            Reply::Act { unit, action } => self.action_id(unit, action),
            Reply::Settle { unit, action } => format!("settle:{}", self.action_id(unit, action)),
            Reply::Continue => "continue".into(),
            Reply::EndTurn => "end-turn".into(),
            Reply::Result { unit, effect } => format!("result:{}:{}", u(unit), effect.id()),
            Reply::Fallback(unit) => format!("fallback:{}", u(unit)),
            Reply::Cant(unit) => format!("cant:{}", u(unit)),
            Reply::Skip { unit, action: Action::Detach(_) } => format!("cant:{}:medic", u(unit)),
            Reply::Skip { unit, .. } => format!("cant:{}:medevac", u(unit)),
            Reply::Remember { unit, why } => {
                format!("remember:{}:{}", u(unit), self.correction_id(why))
            }
            Reply::Played(unit) => format!("played:{}", u(unit)),
            Reply::Done => "done".into(),
            Reply::Verdict(verdict) => format!("verdict:{}", verdict.word()),
            Reply::PlayOn => "play-on".into(),
            Reply::Armies(armies::Reply::Pitch(place)) => format!("camp:{}", p(place)),
            Reply::Armies(armies::Reply::Spent(unit)) => format!("no-pips:{}", u(unit)),
            Reply::Armies(armies::Reply::Taken(true)) => "camp-falls".into(),
            Reply::Armies(armies::Reply::Taken(false)) => "camp-holds".into(),
            Reply::Commands(reply) => self.commands_reply_id(reply),
            Reply::Initiative(reply) => self.initiative_reply_id(reply),
            Reply::Hidden(reply) => self.hidden_reply_id(reply),
            Reply::Hazard(hazards::Reply::Roll) => "settle:hazard".into(),
            Reply::Hazard(hazards::Reply::Crossed(true)) => "crossed".into(),
            Reply::Hazard(hazards::Reply::Crossed(false)) => "not-crossed".into(),
            Reply::Hazard(hazards::Reply::LandedOn(unit)) => format!("landed-on:{}", u(unit)),
        }
    }

    fn action_id(self, unit: UnitId, action: Action) -> String {
        let object = match action {
            Action::Enter(place) | Action::Move(place) | Action::Medevac(place) => {
                Some(self.place_key(place))
            }
            Action::Rally(team) => Some(self.unit_key(team)),
            _ => action.target().map(|target| self.unit_key(target)),
        };
        [kind(action), self.unit_key(unit)].into_iter().chain(object).collect::<Vec<_>>().join(":")
    }

    pub(crate) fn correction_id(self, correction: Correction) -> String {
        let u = |unit| self.unit_key(unit);
        match correction {
            Correction::Put { unit, place } => format!("put:{}:{}", u(unit), self.place_key(place)),
            Correction::Withdraw(unit) => format!("withdraw:{}", u(unit)),
            Correction::Left(unit) => format!("exited:{}", u(unit)),
            Correction::Nerve { unit, nerve } => format!("{}:{}", nerve.word(), u(unit)),
            Correction::Disorder { unit, disordered: true } => format!("disordered:{}", u(unit)),
            Correction::Disorder { unit, disordered: false } => format!("in-order:{}", u(unit)),
            Correction::Disengage(unit) => format!("out-of-melee:{}", u(unit)),
            Correction::LoseFigure(unit) => format!("lose-figure:{}", u(unit)),
            Correction::RegainFigure(unit) => format!("regain-figure:{}", u(unit)),
            Correction::Rout(unit) => format!("routed:{}", u(unit)),
            Correction::Destroy(unit) => format!("destroyed:{}", u(unit)),
            Correction::Shelter { unit, sheltered: true } => format!("protected:{}", u(unit)),
            Correction::Shelter { unit, sheltered: false } => format!("exposed:{}", u(unit)),
            Correction::Target { unit, target } => format!("target:{}:{}", u(unit), u(target)),
            Correction::Return(unit) => format!("back:{}", u(unit)),
            Correction::Commands(correction) => self.commands_correction_id(correction),
            Correction::Hidden(correction) => self.hidden_correction_id(correction),
            Correction::Learn(lesson) => self.lesson_id(lesson),
            Correction::Forget(lesson) => format!("forget:{}", self.lesson_id(lesson)),
            Correction::Round(round) => format!("round:{round}"),
            Correction::End(verdict) => format!("end:{}", verdict.word()),
        }
    }

    fn lesson_id(self, lesson: Lesson) -> String {
        let pair = |from, to| format!("{}:{}", self.place_key(from), self.place_key(to));
        let not = |holds| if holds { "" } else { "no-" };
        match lesson {
            Lesson::Sight { from, to, clear } => format!("{}sight:{}", not(clear), pair(from, to)),
            Lesson::Range { unit, from, to, reaches } => {
                format!("{}range:{}:{}", not(reaches), self.unit_key(unit), pair(from, to))
            }
            Lesson::NoWay { mobility, from, to } => {
                format!("no-way:{}:{}", mobility.id(), pair(from, to))
            }
            Lesson::NoCover(place) => format!("no-cover:{}", self.place_key(place)),
            Lesson::Unseen { unit, target, .. } => {
                format!("unseen:{}:{}", self.unit_key(unit), self.unit_key(target))
            }
            Lesson::NoCoverNear { unit, .. } => format!("no-cover-near:{}", self.unit_key(unit)),
        }
    }

    pub(super) fn unit_key(&self, unit: UnitId) -> &str {
        &self.0.roster[unit].key
    }

    fn place_key(&self, place: PlaceId) -> &str {
        &self.0.ground[place].key
    }
}
