//! A card, or a sprung ambush, as the player reads it: a moment in a story, and an exact instruction.

use crate::battle::hazards::{self, Menace};
use crate::battle::hidden::{self, Attack, Kind, Method, Scene, Source};
use crate::battle::{PlayerView, Question};
use crate::words::{Prompt, Words, capital, list};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneText {
    pub title: String,
    pub story: String,
    pub instruction: String,
}

impl Attack {
    pub(super) fn verb(self) -> &'static str {
        if self == Attack::Charge { "charges" } else { "fires on" }
    }
}

impl Words<'_> {
    pub fn scene(self, scene: &Scene) -> SceneText {
        let (unit, place) = (self.unit(scene.unit), self.place(scene.place));
        let (title, story) = match scene.source {
            Source::Card(card) => {
                let card = &self.0.hidden[card];
                // Each is filled in by itself, so that a name with braces in it stays as it is.
                let parts = card.story.split("{unit}").map(|part| part.replace("{place}", place));
                (card.title.clone(), capital(&parts.collect::<Vec<_>>().join(unit)))
            }
            Source::Sprung(point) => (
                "Ambush!".into(),
                format!(
                    "They have lain at {} all along, and let {unit} come close.",
                    self.point(point)
                ),
            ),
            Source::Found(point) => (
                "Found them".into(),
                format!(
                    "There is somebody at {}, and {unit} has seen them first.",
                    self.point(point)
                ),
            ),
        };
        SceneText { title, story, instruction: self.instruction(scene) }
    }

    fn instruction(self, scene: &Scene) -> String {
        let (unit, at) = (self.unit(scene.unit), self.at(scene.place));
        let teams = list(scene.teams.iter().map(|&team| self.unit(team)));
        let points = self.points(scene.points.iter().copied());
        let (on_screen, method) = (self.0.is_on_screen(), self.0.hidden.method);
        match (scene.kind(self.0), scene.attack) {
            (_, Some(Attack::Unseen(Menace::Sniper))) => {
                format!("One aimed shot at {unit}, from a marksman {at} who is never seen.")
            }
            (_, Some(Attack::Unseen(_))) => {
                format!("One explosive attack on {unit}, which its cover does not help against.")
            }
            (Some(Kind::FalseAlarm), _) => "Nothing happens, and nothing is cleared.".into(),
            (Some(Kind::Panic), _) => format!("{unit} is pinned."),
            (Some(Kind::Obstacle), _) => format!("{unit} stops {at}, held up as by an obstacle."),
            (Some(Kind::Rally), _) => format!("Steady again: {teams}."),
            (Some(Kind::Withdrawal), _) if on_screen => format!("{teams} goes back into hiding."),
            (Some(Kind::Withdrawal), _) => {
                format!("Take {teams} off the table. It is hidden again.")
            }
            (Some(Kind::Infiltration), _) if method == Method::Blinds => {
                format!("A new blind goes to each of these: {points}.")
            }
            (Some(Kind::Infiltration), _) => format!("No longer cleared: {points}."),
            (Some(Kind::Guide), _) if method == Method::Cards => format!("Cleared: {points}."),
            (Some(Kind::Guide), _) => format!("Cleared, unless somebody is found there: {points}."),
            (kind, attack) => {
                let comes = match (kind == Some(Kind::Arrival), on_screen) {
                    (true, true) => format!("Onto the table: {teams}, {at}."),
                    (true, false) => format!("Bring on {teams} at the table’s edge, {at}."),
                    (false, true) => format!("Out of hiding: {teams}, {at}."),
                    (false, false) => format!("Put {teams} {at}, in cover."),
                };
                let who = if scene.teams.len() > 1 { "Each" } else { "It" };
                match attack {
                    Some(attack) => format!("{comes} {who} {} {unit} at once.", attack.verb()),
                    None => format!("{comes} {who} does nothing yet."),
                }
            }
        }
    }
}

impl PlayerView<'_> {
    /// The scene's title and story, unless a die is wanted for it.
    pub(in crate::words) fn scene_prompt(&self) -> Option<Prompt> {
        let text = self.words().scene(self.scene.filter(|_| self.die.is_none())?);
        Some(Prompt::new(text.title, text.story))
    }

    /// What the scene wants of the player, beyond its instruction.
    pub fn scene_question(&self) -> Option<String> {
        let (words, scene) = (self.words(), self.scene?);
        Some(match self.question? {
            Question::Hidden(hidden::Question::Result(by)) => {
                let (by, unit) = (words.unit(by), words.unit(scene.unit));
                format!("{by} {} {unit}. What came of it?", scene.attack?.verb())
            }
            Question::Hazard(hazards::Question::Attack { unit, .. }) => {
                format!("What does it do to {}?", words.unit(unit))
            }
            _ => return None,
        })
    }
}
