//! The labels of choices and extras.

use super::capital;
use crate::battle::{
    Action, Correction, Effect, PlayerView, Question, Reply, Report, Scenario, armies, hazards,
};
use crate::forces::{Side, UnitId};
use crate::ground::Lesson;
use crate::keyword::Keyword;
use crate::play::{Game, Tap};

/// A tap as it is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: String,
    /// Makes sense with nothing beside it.
    pub label: String,
    /// For a button that stands under its unit's name.
    pub short: String,
}

/// The long and short labels of the taps that every kind of game has.
pub(super) fn common_labels<G: Game>(tap: &Tap<G>) -> (String, String) {
    let label = match tap {
        Tap::Die(Some(face)) => &face.to_string(),
        Tap::Oracle(Some(face)) => {
            return (format!("Ask the oracle: I threw {face}"), face.to_string());
        }
        Tap::Die(None) => "Throw for me",
        Tap::Oracle(None) => "Ask the oracle",
        Tap::OwnDice(true) => "I’ll throw the open dice",
        Tap::OwnDice(false) => "Let Foeman throw all the dice",
        Tap::Aside => "Roll",
        Tap::FreshDice => "Fresh dice from here on",
        Tap::Reply(_) | Tap::Correct(_) | Tap::Several(_) => "",
    };
    (label.into(), label.into())
}

impl PlayerView<'_> {
    pub fn offer(&self, tap: &Tap<Scenario>) -> Offer {
        let (label, short) = match *tap {
            Tap::Reply(Reply::Commands(reply)) => self.commands_labels(reply),
            Tap::Reply(Reply::Initiative(reply)) => self.words().initiative_labels(reply),
            Tap::Reply(reply) => {
                let short = self.short_reply(reply);
                (self.long_reply(reply, &short), short)
            }
            Tap::Correct(it @ Correction::Hidden(_)) => {
                (capital(&self.words().fact(it)), self.short_correction(it))
            }
            Tap::Several(_) if let [first, rest @ ..] = &tap.parts()[..] => {
                let Offer { label, short, .. } = self.offer(first);
                (format!("{label}, with {} more", rest.len()), short)
            }
            Tap::Correct(it) => (self.words().fact(it), self.short_correction(it)),
            _ => common_labels(tap),
        };
        Offer { id: tap.id(self.scenario), label, short }
    }

    fn long_reply(&self, reply: Reply, short: &str) -> String {
        let words = self.words();
        match (reply, reply.unit()) {
            (Reply::SetUp { unit, place }, _) => {
                words.does(unit, &format!("sets up {}", words.at(place)))
            }
            (Reply::Report(Report::Moved { unit, to }), _) => {
                words.does(unit, &format!("moves to {}", words.place(to)))
            }
            (Reply::Report(report), _) => words.report(report),
            (Reply::Hit { target, effect }, _) => words.hit(target, effect),
            (Reply::Ration(total), _) => words.ration(total),
            (Reply::Act { unit, action }, _) => {
                format!("{}: {}", words.unit(unit), self.action_line(unit, action))
            }
            (Reply::Settle { unit, action }, _) => {
                format!("{}: {}, by {}", words.unit(unit), self.action_head(action), words.book())
            }
            (Reply::Skip { unit, action }, _) => {
                format!("{} can’t {}", words.unit(unit), words.to_do(action))
            }
            (Reply::Armies(armies::Reply::Pitch(place)), _) => {
                format!("Put the camp {}", words.at(place))
            }
            (Reply::Repulsed { unit, .. }, _) => format!("{}: {short}", words.itself(unit)),
            (Reply::Result { unit, .. }, _)
                if self.scenario.rulebook.is_some() && self.card(unit).is_some() =>
            {
                format!("{} target: {short}", words.own(unit))
            }
            (Reply::Hazard(_), _) => short.into(),
            (Reply::Remember { why, .. }, _) => words.fact(why),
            (_, Some(unit)) => format!("{}: {short}", words.unit(unit)),
            (_, None) => short.into(),
        }
    }

    fn short_reply(&self, reply: Reply) -> String {
        let words = self.words();
        match reply {
            Reply::Position(Some(position)) => capital(position.word()),
            Reply::Position(None) => "Let the dice decide".into(),
            Reply::SetUp { place, .. } | Reply::Armies(armies::Reply::Pitch(place)) => {
                (words.force().start_label)(words, place)
            }
            Reply::Report(Report::Moved { unit, to }) => self.move_label(unit, to),
            Reply::NoCoverNear(_) => "No cover in reach".into(),
            Reply::Ration(total) => total.to_string(),
            Reply::Ready if self.question == Some(armies::Question::Strips.into()) => {
                format!("Show {}", words.side(Side::Enemy))
            }
            Reply::Ready => words.venue().ready_label.into(),
            Reply::Report(Report::Repulsed { unit, effect, .. })
            | Reply::Repulsed { unit, effect } => match effect {
                Effect::None => "Unharmed".into(),
                _ => self.effect_label(effect, self.scenario.roster.side(unit)),
            },
            Reply::Rest => {
                format!("The rest of {} hold", words.name(self.side.side).my.replace("my", "mine"))
            }
            Reply::Report(
                Report::Fired { effect, target, .. } | Report::Fought { effect, target, .. },
            )
            | Reply::Hit { target, effect } => {
                self.effect_label(effect, self.scenario.roster.side(target))
            }
            // On the sheet it names the attacker, and elsewhere the unit that suffers.
            Reply::Result { effect, unit } => {
                let side = self.scenario.roster.side(unit);
                let is_an_order = self.question == Some(Question::Orders);
                self.effect_label(effect, if is_an_order { side.other() } else { side })
            }
            Reply::Report(Report::Rallied(_)) => "Rallied".into(),
            Reply::Report(Report::Left(unit)) => self.leaving(unit),
            Reply::Act { action, .. } => self.action_head(action),
            Reply::Settle { action: Action::Assault(_), .. } => {
                format!("Roll a {}", words.terms().melee)
            }
            Reply::Settle { .. } => "Roll it for me".into(),
            Reply::Continue => "Carry on".into(),
            Reply::EndTurn if self.staff.active.is_some() => "Done".into(),
            Reply::EndTurn => (words.turns().end_go_label)(words, self.side.side),
            Reply::Commands(reply) => self.commands_labels(reply).1,
            Reply::Initiative(reply) => words.initiative_labels(reply).1,
            Reply::Hidden(reply) => self.search_text(reply).head,
            Reply::Fallback(unit) => {
                self.card(unit).map_or("", |it| self.fallback_label(it)).into()
            }
            Reply::Cant(_) => "Can’t".into(),
            Reply::Played(_) => "Already done".into(),
            Reply::Skip { action: Action::Detach(_), .. } => "No medic".into(),
            Reply::Skip { .. } => "No medevac".into(),
            Reply::Remember { why, .. } => self.short_correction(why),
            Reply::Done => (words.turns().done_label)(self).into(),
            Reply::Verdict(it) => format!("End it: {}", words.verdict(it)),
            Reply::PlayOn => "Play another round".into(),
            Reply::Armies(armies::Reply::Spent(_)) => {
                format!("No {} left", words.order_word().many)
            }
            Reply::Armies(armies::Reply::Taken(true)) => "The camp falls".into(),
            Reply::Armies(armies::Reply::Taken(false)) => "The camp holds".into(),
            Reply::Hazard(hazards::Reply::Roll) => "Roll it for me".into(),
            Reply::Hazard(hazards::Reply::Crossed(true)) => "It crossed the gate".into(),
            Reply::Hazard(hazards::Reply::Crossed(false)) => "It kept clear".into(),
            Reply::Hazard(hazards::Reply::LandedOn(unit)) => {
                format!("The gate landed on {}", words.unit(unit))
            }
        }
    }

    fn short_correction(&self, correction: Correction) -> String {
        let words = self.words();
        let name = |unit: UnitId| words.unit(unit);
        match correction {
            Correction::Put { place, .. }
            | Correction::Learn(Lesson::Sight { to: place, clear: true, .. }) => {
                words.place_label(place)
            }
            Correction::Withdraw(_) => "Off the table".into(),
            Correction::Left(_) => "Gone by its exit".into(),
            Correction::Nerve { nerve, .. } => capital(words.nerve(nerve)),
            Correction::Disorder { disordered: true, .. } => capital(&words.terms().disordered),
            Correction::Disorder { disordered: false, .. } => {
                format!("Not {}", words.terms().disordered)
            }
            Correction::Disengage(_) => format!("Not in {}", words.terms().melee),
            Correction::LoseFigure(unit) if words.counts_hits(unit) => {
                capital(&words.terms().hit.with_article())
            }
            Correction::RegainFigure(unit) if words.counts_hits(unit) => {
                format!("One {} fewer", words.terms().hit.one)
            }
            Correction::LoseFigure(_) => words.force().lost_one_label.into(),
            Correction::RegainFigure(_) => words.force().one_back_label.into(),
            Correction::Rout(_) => "Routed".into(),
            Correction::Destroy(_) => "Destroyed".into(),
            Correction::Shelter { sheltered: true, .. } => "In cover".into(),
            Correction::Shelter { sheltered: false, .. } => "In the open".into(),
            Correction::Target { target, .. } => name(target).into(),
            Correction::Round(round) => round.to_string(),
            Correction::Learn(Lesson::NoCoverNear { .. }) => "No cover in reach".into(),
            Correction::Learn(Lesson::Sight { .. } | Lesson::Unseen { .. }) => {
                "No line of sight".into()
            }
            Correction::Learn(Lesson::Range { .. }) => "Out of range".into(),
            Correction::Learn(Lesson::NoWay { .. }) => "No way through".into(),
            Correction::Learn(Lesson::NoCover(_)) => "No cover there".into(),
            Correction::Forget(_) => "Forget".into(),
            Correction::End(it) => capital(&words.verdict(it)),
            Correction::Hidden(correction) => words.point_label(correction.point),
            Correction::Return(_) => "Back in the battle".into(),
            Correction::Commands(correction) => words.commands_fact_in_short(correction),
        }
    }

    /// `side` is the one that suffers it.
    pub fn effect_label(&self, effect: Effect, side: Side) -> String {
        match effect {
            Effect::None if self.scenario.rulebook.is_some() => "No effect".into(),
            Effect::Pinned | Effect::Disordered | Effect::Recoils | Effect::Exactly(_) => {
                self.words().result_label(effect)
            }
            Effect::None => self.words().force().no_effect_label.into(),
            Effect::Casualties => (self.words().force().casualties_label)(self.words(), side),
            _ => capital(effect.word()),
        }
    }
}
