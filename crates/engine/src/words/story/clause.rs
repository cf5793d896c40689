//! One clause of a battle's account, with no capital or full stop.

use super::Teller;
use super::locale::Locale;
use super::passage::Clause;
use crate::battle::Effect;
use crate::battle::hazards::Menace;
use crate::battle::hidden::{Kind, Scene, Source};
use crate::battle::initiative::Setback;
use crate::battle::story::{Assault, Beat, Gait, Incident};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::keyword::Keyword;
use crate::words::{count, list};

/// A move that gains or loses less than this many centimetres toward the other side is sideways.
const SIDEWAYS: i32 = 6;

impl Teller<'_> {
    /// A unit's name, and its place where there is a map.
    fn located(self, unit: UnitId, place: Option<PlaceId>) -> String {
        let at = place.filter(|&it| (self.0.map().at)(self.0, it).is_some()).map(|it| self.at(it));
        self.0.unit(unit).to_owned() + &at.map(|at| format!(" {at}")).unwrap_or_default()
    }

    /// Whether a unit's own name says which side it is on, or can take no word before it.
    pub(super) fn says_whose(self, unit: UnitId) -> bool {
        let first = self.0.unit(unit).split(' ').next().unwrap_or_default().to_lowercase();
        ["enemy", "the", "your", "our", "my", "red", "blue"].contains(&&*first)
    }

    /// How many centimetres a move takes a unit toward the other side's edge.
    fn gain(self, unit: UnitId, from: PlaceId, to: PlaceId) -> i32 {
        let ground = &self.0.0.ground;
        let north = i32::from(ground[to].centre.y) - i32::from(ground[from].centre.y);
        if self.0.0.roster.side(unit) == Side::Player { north } else { -north }
    }

    pub(super) fn advances(self, unit: UnitId, from: PlaceId, to: PlaceId) -> bool {
        self.gain(unit, from, to) >= SIDEWAYS
    }

    /// A move's verb, and the words that follow it.
    pub(super) fn movement(self, clause: &Clause, variant: usize) -> (&'static str, String) {
        let words = self.0;
        let Beat::Moves { unit, to, gait } = clause.trace.beat else { return ("", String::new()) };
        let passed = |&place: &PlaceId| match self.locale(place) {
            Locale::In(it) if it == place && self.locale(to) != Locale::In(it) => Some(it),
            _ => None,
        };
        let by = list(clause.via.iter().filter_map(passed).map(|it| words.place(it)));
        let by = if by.is_empty() { by } else { format!(" by way of {by}") };
        let gain = |from| self.gain(unit, from, to);
        let verb = match (gait, clause.trace.from.map(gain)) {
            (Gait::SetsOut, _) => return ("set out", format!("for {}", self.place(to))),
            (Gait::Baulks, _) => return ("failed to get", format!("into {}", self.place(to))),
            _ if clause.trace.from == Some(to) => {
                let furthest = clause
                    .via
                    .first()
                    .map_or("a little way".into(), |&it| format!("as far as {}", self.place(it)));
                return ("went", format!("{furthest} and came back"));
            }
            (Gait::Flung, _) => return ("went through the gate and came down", self.at(to)),
            (_, None) if clause.via.is_empty() => return ("came on", self.at(to)),
            (_, None) => "came on and advanced",
            (Gait::FallsBack, _) => "fell back",
            _ if clause.follows_up => "followed up",
            // Those who share a clause may have come from different sides.
            _ if clause.units.len() > 1 => ["moved", "went"][variant % 2],
            (_, Some(SIDEWAYS..)) => ["advanced", "moved up", "pushed on"][variant % 3],
            // Its own edge is that way, but so may its goal or its foe be.
            (_, Some(gain)) if gain <= -SIDEWAYS => ["moved back", "went back"][variant % 2],
            _ => ["moved across", "shifted"][variant % 2],
        };
        (verb, self.way(clause.trace.from, to) + &by)
    }

    pub(super) fn clause(self, clause: &Clause, variant: usize) -> String {
        let (words, names, from) = (self.0, self.0.units(&clause.units), clause.trace.from);
        match clause.trace.beat {
            Beat::Attacks { by, target, repulsed: true, effect, .. } => {
                let target = self.located(target, clause.trace.on);
                let fate = match effect {
                    Effect::Routed => "broke and ran",
                    Effect::Destroyed => "fell to the last",
                    _ => ["came off worse", "lost the fight"][variant % 2],
                };
                format!("{} charged {target}, but {fate}", words.unit(by))
            }
            Beat::Attacks { target, assault, effect, .. } => {
                self.attack(clause, target, assault, effect, variant)
            }
            Beat::Suffers { unit, by: Some(by), effect, .. } => {
                struck(menace(by), &self.located(unit, from), effect)
            }
            Beat::Suffers { unit, by: None, effect, .. } => {
                let (owner, name) =
                    (self.side(words.0.roster.side(unit)), self.located(unit, from));
                match effect {
                    Effect::Destroyed => format!("{owner} lost {name}"),
                    Effect::Routed => format!("{name} broke and ran"),
                    Effect::Casualties => format!("{name} took casualties"),
                    Effect::Recoils => format!("{name} gave ground"),
                    _ => format!("{name} ended up {}", effect.word()),
                }
            }
            Beat::Unit(unit, incident) => match incident {
                Incident::Spotted(place) => format!("we spotted {names} {}", self.at(place)),
                Incident::Shelters => format!("{names} took cover"),
                Incident::Rallies => format!("{names} rallied"),
                Incident::Leaves => format!("{names} left the table"),
                Incident::Returns => format!("{names} came back into the fight"),
                Incident::Reforms => format!("{names} formed up again off the table"),
                Incident::HeldOffAtCamp => format!("the camp held out against {names}"),
                Incident::LosesLeader(fate) => {
                    format!("the leader of {} was {}", words.unit(unit), fate.word())
                }
            },
            Beat::Scene(ref scene) => self.scene(scene),
            Beat::LeaderFalls(command) => {
                format!("{} fell, and left his command leaderless", self.leader(command))
            }
            Beat::CommandFalls(command) => {
                format!("that was the end of {}’s command", self.leader(command))
            }
            Beat::LosesInitiative(side, unit, setback) => {
                let (cause, side) = (setback_phrase(setback), self.name(side).object);
                format!("{cause} {} cost {side} the initiative", words.unit(unit))
            }
            Beat::Stands(..) | Beat::Moves { .. } | Beat::Activates(..) | Beat::Tests(_) => {
                String::new()
            }
        }
    }

    fn attack(
        self,
        clause: &Clause,
        unit: UnitId,
        assault: Assault,
        effect: Effect,
        variant: usize,
    ) -> String {
        let (by, target) = (self.0.units(&clause.units), self.located(unit, clause.trace.on));
        let (again, is_other_way) = (if clause.is_again { " again" } else { "" }, variant % 2 == 1);
        let verb = match assault {
            Assault::Fire => self.0.force().fired_on,
            Assault::Reaction => {
                return struck(&format!("reaction fire from {by}"), &target, effect);
            }
            Assault::Strike => return struck(&format!("a strike called by {by}"), &target, effect),
            Assault::Charge => "charged",
            Assault::Unsaid => "attacked",
        };
        match (assault, effect) {
            (_, Effect::None) => format!("{by} {verb} {target}{again}, to no effect"),
            (_, Effect::Casualties) if self.0.loses_elements(unit) => {
                let lost = if clause.casualties > 1 {
                    count(clause.casualties, "element")
                } else {
                    "an element".into()
                };
                format!("{by} {verb} {target}{again}, and destroyed {lost}")
            }
            (_, Effect::Casualties) if clause.is_first_blood => {
                format!("{by} {verb} {target}{again}, and drew first blood")
            }
            (Assault::Fire, Effect::Casualties) if is_other_way => {
                format!("{target} took casualties under fire from {by}")
            }
            (_, Effect::Casualties) if is_other_way => {
                format!("{by} {verb} {target}{again}, and had the better of it")
            }
            (_, Effect::Casualties) => format!("{by} {verb} {target}{again}, causing casualties"),
            (Assault::Fire, Effect::Routed) if is_other_way => {
                format!("{target} broke and ran under fire from {by}")
            }
            (Assault::Fire, _) if is_other_way => {
                struck(&format!("fire from {by}"), &target, effect)
            }
            (Assault::Fire, _) if clause.is_again => {
                format!("{by} kept up the fire, and {} {target}", did(effect))
            }
            (Assault::Fire, _) => format!("{by} {} {target}", did(effect)),
            _ => format!("{by} {verb} and {} {target}", did(effect)),
        }
    }

    fn scene(self, scene: &Scene) -> String {
        let (words, teams) = (self.0, self.0.units(&scene.teams));
        let (unit, at) = (words.unit(scene.unit), self.at(scene.place));
        let card = match scene.source {
            Source::Sprung(_) => {
                return format!("{unit} walked into an ambush, sprung by {teams} {at}");
            }
            Source::Found(_) => return format!("{unit} found {teams} lying in wait {at}"),
            Source::Alarm => return format!("the alarm went up, and {teams} came on {at}"),
            Source::Card(card) => &words.0.hidden[card],
        };
        let sequel = match card.kind {
            Kind::FalseAlarm => ", which came to nothing".into(),
            Kind::Sniper | Kind::Mine | Kind::Shells => String::new(),
            Kind::Volley | Kind::Charge | Kind::Sighting => {
                format!(", and {teams} broke cover {at}")
            }
            Kind::FromBehind => format!(", and {teams} appeared behind us {at}"),
            Kind::Arrival => format!(", and {teams} came on {at}"),
            Kind::Infiltration => ", and ground that we had cleared was safe no longer".into(),
            Kind::Guide => ", and learned what lay in the cover nearby".into(),
            Kind::Panic => ", and ended up pinned".into(),
            Kind::Obstacle => ", and could not get on".into(),
            Kind::Rally => format!(", and {teams} rallied"),
            Kind::Withdrawal => format!(", and {teams} went back into hiding"),
        };
        format!("{unit} drew the card “{}”{sequel}", card.title)
    }
}

/// What an attacker did to its target: "pinned", "drove back".
fn did(effect: Effect) -> &'static str {
    if effect == Effect::Recoils { "drove back" } else { effect.word() }
}

fn struck(cause: &str, target: &str, effect: Effect) -> String {
    match effect {
        Effect::None => format!("{cause} did no harm to {target}"),
        Effect::Casualties => format!("{cause} hit {target}, causing casualties"),
        _ => format!("{cause} {} {target}", did(effect)),
    }
}

pub(super) fn menace(by: Menace) -> &'static str {
    match by {
        Menace::Plants => "the man-eating plants",
        Menace::Wizard => "the wizard",
        Menace::Sniper => "a hidden marksman",
        Menace::Mine => "the blast",
        Menace::Shells => "the shelling",
    }
}

/// To stand before the unit's name.
fn setback_phrase(setback: Setback) -> &'static str {
    match setback {
        Setback::Beaten => "the check to",
        Setback::Suppressed | Setback::Overwhelmed | Setback::Pinned => "the weight of fire on",
        Setback::Casualties | Setback::Shelled => "the casualties to",
        Setback::FireFailed => "a wasted attack by",
        Setback::SpotFailed => "a failure to spot by",
        Setback::RallyFailed => "a failed rally by",
        Setback::Surprised => "the surprise sprung on",
        Setback::Baulked => "the hold-up to",
        Setback::LeaderFell => "a leader’s fall in sight of",
    }
}
