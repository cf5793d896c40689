//! The marshal in words: its reasons, and the plan that is told at the end.

use super::rule::rules;
use super::sides::Party;
use super::{Name, Why, Words};
use crate::battle::Action;
use crate::forces::{Side, UnitId};
use crate::goals::Brief;
use crate::ground::Column;
use crate::keyword::Keyword;
use crate::marshal::{Duty, Errand, Event, Gain, Garrison, Reason, Scheme};

rules! {
    MARSHAL "" "The marshal":
        House "This enemy has a secret plan. Before each order it plays a few choices out by the \
            rules in play, with dice of its own and a guess at what it cannot see, and gives the one \
            that went best.";
}

impl Words<'_> {
    pub(super) fn why_a_marshal(self) -> Why {
        let temperament = self.0.marshal[Side::Enemy].temperament.word();
        Why::new(
            format!("You face a {temperament} marshal, whose plan you will be told at the end."),
            &[MARSHAL],
        )
    }

    pub(super) fn marshal_why(self, reason: Reason) -> Why {
        Why::new(self.marshal_reason(reason), &[MARSHAL])
    }

    pub fn marshal_reason(self, Reason { gain, rather_than, errand }: Reason) -> String {
        if let Some(errand) = errand {
            return self.errand(errand);
        }
        let other = rather_than.map(|it| self.doing(it));
        let than = format!(" than {} would", other.as_deref().unwrap_or("its next best order"));
        let expects = |what: &str| format!("It expects this to {what}{than}.");
        match (gain, other) {
            (Some(Gain::Harm), _) => expects("do you more harm"),
            (Some(Gain::Safety), _) => expects("keep its troops safer"),
            (Some(Gain::Order), _) => expects("leave more of its troops fit to fight"),
            (Some(Gain::Position), _) => expects("set up a better attack"),
            (Some(Gain::Objective), _) => {
                expects(&format!("do more in the fight for the {}", self.mission().prize))
            }
            (Some(Gain::Victory), _) => expects("win the battle more often"),
            (Some(Gain::Plan), _) => {
                "This serves its plan, and you will be told how at the end.".into()
            }
            (None, Some(other)) => format!("It found nothing to choose between this and {other}."),
            (None, None) => "It found nothing better to do.".into(),
        }
    }

    fn errand(self, errand: Errand) -> String {
        match errand {
            Errand::MakesFor(place, garrison) => {
                let state = match garrison {
                    Garrison::None => ", which you have left empty",
                    Garrison::Own => ", to back up its troops there",
                    Garrison::Opposing => ", to take it from you",
                    Garrison::Untold => "",
                };
                format!("It makes for {}{state}.", self.loosely(place))
            }
            Errand::Keeps(place) => {
                format!("It has {}, and means to keep it.", self.loosely(place))
            }
            Errand::Clears(place) => format!("It wants you out of {}.", self.loosely(place)),
            Errand::Leaves => {
                "It means to get these troops off the table, while there is time.".into()
            }
            Errand::Closes => "It means to close with you.".into(),
            Errand::Bars => "It means to stand between you and your way out.".into(),
            Errand::Stops(unit) => format!("It must stop {} from getting away.", self.unit(unit)),
            Errand::Hunts(unit) => {
                format!("It is after {}, whom you cannot afford to lose.", self.unit(unit))
            }
            Errand::Escorts(unit) => {
                format!("It keeps close to {}, whom it cannot afford to lose.", self.unit(unit))
            }
        }
    }

    fn doing(self, action: Action) -> String {
        match action {
            Action::Move(to) | Action::Enter(to) => format!("moving to {}", self.loosely(to)),
            Action::TakeCover(_) => "taking cover".into(),
            Action::Fire(target) => format!("firing on {}", self.unit(target)),
            Action::Strike(target) => format!("a strike on {}", self.unit(target)),
            Action::Assault(target) => format!("charging {}", self.unit(target)),
            Action::Spot => "looking for you".into(),
            Action::Rally(team) => format!("rallying {}", self.unit(team)),
            Action::Recover => "rallying".into(),
            _ => "holding".into(),
        }
    }

    /// To follow "to". `player` is who the player is in the sentence.
    pub(super) fn scheme(self, scheme: Scheme, player: Party) -> String {
        let Name { object: you, own: your, .. } = Name::of(player);
        let (yours, other) = match scheme {
            Scheme::Envelop(Column::Right)
            | Scheme::Refuse(Column::Right)
            | Scheme::Feint(Column::Right)
            | Scheme::Counterstroke(Column::Right) => ("left", "right"),
            _ => ("right", "left"),
        };
        match scheme {
            Scheme::Thrust => "come straight on, holding nothing back".into(),
            Scheme::Envelop(_) => format!("hold {you} in front, and envelop {your} {yours}"),
            Scheme::Pincer => format!("close on {you} from both flanks"),
            Scheme::Refuse(_) => {
                format!(
                    "refuse the flank on {your} {yours}, and throw its weight on {your} {other}"
                )
            }
            Scheme::Feint(_) => {
                format!("feint at {your} {yours}, and then strike at {your} {other}")
            }
            Scheme::Direct => "go straight for its goals".into(),
            Scheme::Mass(place) => format!("throw its weight on {} first", self.place(place)),
            Scheme::Hunt => format!("beat {your} troops first, and see to the rest after"),
            Scheme::Bide => "hold back, and then come on all at once".into(),
            Scheme::Stand => self.termed("stand its ground, with every team in the line"),
            Scheme::Depth => "defend in depth, with outposts and a reserve".into(),
            Scheme::Counterstroke(_) => {
                format!("let {you} come on, and counter-attack from {your} {yours}")
            }
        }
    }

    pub(super) fn marshal_event(self, event: Event) -> String {
        match event {
            Event::Resolves(scheme) => {
                format!("The marshal resolves to {}", self.scheme(scheme, Party::You))
            }
            Event::Rethinks(scheme) => {
                format!(
                    "The marshal thinks again, and now means to {}",
                    self.scheme(scheme, Party::You)
                )
            }
            Event::Posts { unit, duty, station } => {
                let (station, purpose) = (self.vaguely_at(station), self.purpose(unit, duty));
                self.does(unit, &format!("is posted {station}, {purpose}"))
            }
            Event::Obeys { unit, action, duty } => {
                let (order, purpose) = (self.to_have_done(action), self.purpose(unit, duty));
                self.does(unit, &format!("is told to {order}, {purpose}"))
            }
            Event::Summons { unit, comes: true } => self.does(unit, "answers the call"),
            Event::Summons { unit, comes: false } => self.does(unit, "does not come yet"),
        }
    }

    fn purpose(self, unit: UnitId, duty: Duty) -> String {
        match duty {
            Duty::MainBody => "to go with the main body".into(),
            Duty::Flank => "to work round your flank".into(),
            Duty::FireBase => "to cover the attack with fire".into(),
            Duty::Refused => "to keep that wing out of your reach".into(),
            Duty::Feint => "to draw you away from the real attack".into(),
            Duty::Blow => "to gather for the real attack".into(),
            Duty::Outpost => "to delay you as an outpost".into(),
            Duty::Reserve => "to wait in reserve".into(),
            Duty::Search => "to search for you".into(),
            Duty::Brief(brief) => self.brief(unit, brief),
        }
    }

    fn brief(self, unit: UnitId, brief: Brief) -> String {
        match brief {
            Brief::Objective => "to take the objective".into(),
            Brief::Storm(_) => "to take the camp".into(),
            Brief::Guard(_) => "to guard the camp".into(),
            Brief::Foes => "to close with you".into(),
            Brief::Hold(place) => format!("to take and hold {}", self.place(place)),
            Brief::Leave(place) => format!("to get off the table {}", self.at(place)),
            Brief::Attack(foe) => format!("to go for {}", self.unit(foe)),
            Brief::Escort(ward) => format!("to escort {}", self.unit(ward)),
            Brief::Block(place) => format!("to bar your way {}", self.at(place)),
            Brief::Shelter => "to keep out of harm’s way".into(),
            Brief::Stand => format!("to stand {} ground", self.number(unit).its()),
        }
    }
}
