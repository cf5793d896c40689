//! A card, or a sprung ambush, as the player reads it: a moment in a story, and an exact instruction.

use crate::battle::hazards::{self, Menace};
use crate::battle::hidden::{self, Attack, Kind, Method, Scene, Source};
use crate::battle::{PlayerView, Question, Venue};
use crate::forces::UnitId;
use crate::words::{Prompt, Term, Words, capital};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneText {
    pub title: String,
    pub story: String,
    pub instruction: String,
}

crate::terms! {
    /// On the table the player is told what to do with the miniatures, and on screen what is done.
    SceneTerms by Venue [Table, Screen]
    halts: fn(&str, &str) -> String = [|unit, at| format!("Stop {unit} {at}. "), |_, _| "".into()];
    hides: fn(Words, &[UnitId]) -> String = [
        |it, teams| format!("Take {} off the table, and back into hiding.", it.units(teams)),
        |it, teams| it.all_do(teams, "goes back into hiding.")];
    arrives: fn(&str, &str) -> String =
        [|teams, at| format!("Bring on {teams} at the table’s edge, {at}."),
        |teams, at| format!("Onto the table: {teams}, {at}.")];
    appears: fn(&str, &str) -> String = [|teams, at| format!("Put {teams} {at}, in cover."),
        |teams, at| format!("Out of hiding: {teams}, {at}.")];
    charge_ends: Term = [", ending in contact only on a win", ""];
}

pub(super) fn verb(attack: Attack) -> &'static str {
    if attack == Attack::Charge { "charges" } else { "fires on" }
}

impl Words<'_> {
    pub fn scene(self, scene: &Scene) -> SceneText {
        let unit = self.unit(scene.unit);
        let place = scene.point.map_or(self.place(scene.place), |point| self.point(point));
        let (title, story) = match scene.source {
            Source::Card(card) => {
                let card = &self.0.hidden[card];
                // Each is filled in by itself, so that a name with braces in it stays as it is.
                let parts = card.story.split("{unit}").map(|part| part.replace("{place}", place));
                (card.title.clone(), capital(&parts.collect::<Vec<_>>().join(unit)))
            }
            Source::Sprung(point) => (
                "Ambush".into(),
                format!(
                    "They have lain at {} all along, and let {unit} come close.",
                    self.point(point)
                ),
            ),
            Source::Alarm => (
                "The alarm".into(),
                format!(
                    "Word is out that {} the objective, and the enemy is coming.",
                    self.does(scene.unit, "has reached")
                ),
            ),
            Source::Found(point) => (
                "Found them".into(),
                format!(
                    "There is somebody at {}, and {} them first.",
                    self.point(point),
                    self.does(scene.unit, "has seen")
                ),
            ),
        };
        let halts = SceneTerms::of(self.0.venue).halts;
        let halt = scene.halt.map(|it| halts(unit, &self.at(it))).unwrap_or_default();
        SceneText { title, story, instruction: halt + &self.instruction(scene) }
    }

    fn instruction(self, scene: &Scene) -> String {
        let unit = self.unit(scene.unit);
        let part = scene.point.filter(|&point| self.point(point) != self.place(scene.place));
        let at = part
            .map_or_else(|| self.at(scene.place), |it| format!("at {}", self.point_located(it)));
        let teams = self.units(&scene.teams);
        let points = self.points(scene.points.iter().copied());
        let (terms, method) = (SceneTerms::of(self.0.venue), self.0.hidden.method);
        match (scene.kind(self.0), scene.attack) {
            (_, Some(Attack::Unseen(Menace::Sniper))) => {
                format!("One aimed shot at {unit}, from a marksman {at} who is never seen.")
            }
            (_, Some(Attack::Unseen(_))) => {
                format!("One explosive attack on {unit}. Cover is no help against it.")
            }
            (Some(Kind::FalseAlarm), _) => "Nothing happens, and nothing is cleared.".into(),
            (Some(Kind::Panic), _) => self.does(scene.unit, "is pinned."),
            (Some(Kind::Obstacle), _) => self.does(scene.unit, "has failed to cross an obstacle."),
            (Some(Kind::Rally), _) => format!("Steady again: {teams}."),
            (Some(Kind::Withdrawal), _) => (terms.hides)(self, &scene.teams),
            (Some(Kind::Infiltration), _) if method == Method::Blinds => {
                format!("A new blind goes to each of these: {points}.")
            }
            (Some(Kind::Infiltration), _) => format!("No longer cleared: {points}."),
            (Some(Kind::Guide), _) => self.guidance(scene),
            (kind, attack) => {
                let comes = if kind == Some(Kind::Arrival) { terms.arrives } else { terms.appears };
                let number = self.number_of(&scene.teams);
                let who =
                    if scene.teams.len() > 1 { "They each" } else { number.either("It", "They") };
                let ends = if attack == Some(Attack::Charge) { terms.charge_ends } else { "" };
                let then = attack
                    .map(|it| format!(" {who} {} {unit} at once{ends}.", number.verb(verb(it))));
                comes(&teams, &at) + &then.unwrap_or_default()
            }
        }
    }

    /// What a guide's card shows to be at each of its points.
    fn guidance(self, scene: &Scene) -> String {
        let (points, method) = (scene.points.iter().copied(), self.0.hidden.method);
        let occupied = match &scene.occupied {
            _ if method == Method::Cards => return format!("Cleared: {}.", self.points(points)),
            None => {
                return format!(
                    "You learn what is at {}. Any that is empty is cleared.",
                    self.points(points)
                );
            }
            Some(occupied) => occupied,
        };
        let empty = if method == Method::Blinds {
            "Only a dummy, so take the blind away"
        } else {
            "Empty, and now cleared"
        };
        let findings = [
            ("The enemy is lying in wait", self.points(occupied.iter().copied())),
            (empty, self.points(points.filter(|it| !occupied.contains(it)))),
        ];
        let told = findings.iter().filter(|(_, points)| !points.is_empty());
        told.map(|(finding, points)| format!("{finding}: {points}.")).collect::<Vec<_>>().join(" ")
    }
}

impl PlayerView<'_> {
    /// The scene's title and story, unless a die is wanted for it.
    pub(in crate::words) fn scene_prompt(&self) -> Option<Prompt> {
        let text = self.words().scene(self.scene.filter(|_| self.die.is_none())?);
        Some(Prompt::new(text.title, text.story))
    }

    /// The scene's instruction, unless the player has carried it out for an earlier attack.
    pub fn scene_instruction(&self) -> Option<String> {
        let scene = self.scene?;
        let is_later = match self.question? {
            Question::Hidden(hidden::Question::Result(by)) => scene.teams.first() != Some(&by),
            Question::Hazard(hazards::Question::Attack { .. }) => false,
            _ => scene.attack.is_some() && !self.scenario.is_on_screen(),
        };
        (!is_later).then(|| self.words().scene(scene).instruction)
    }

    /// What the scene wants of the player, beyond its instruction.
    pub fn scene_question(&self) -> Option<String> {
        let (words, scene) = (self.words(), self.scene?);
        Some(match self.question? {
            Question::Hidden(hidden::Question::Result(by)) => {
                let (attacks, unit) = (words.does(by, verb(scene.attack?)), words.unit(scene.unit));
                format!("{attacks} {unit}. What came of it?")
            }
            Question::Hazard(hazards::Question::Attack { unit, .. }) => {
                format!("What does it do to {}?", words.unit(unit))
            }
            _ => return None,
        })
    }
}
