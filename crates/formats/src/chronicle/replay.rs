//! One step of a finished game, with the fog lifted.

use super::Steps;
use crate::save::{self, Head, Note, Photos, SaveError, Stage, Store, Whole};
use foeman_engine::battle::story::{Story, Tableau, Trace};
use foeman_engine::battle::{self, Scenario};
use foeman_engine::campaign::story::Theatre;
use foeman_engine::campaign::{Campaign, Event, Fight};
use foeman_engine::dice::Thrown;
use foeman_engine::play::{Game, Line};

#[derive(Debug)]
pub struct Replay {
    pub head: Head,
    pub step: u32,
    /// The nearest steps either way in which anything happened.
    pub earlier: Option<u32>,
    pub later: Option<u32>,
    pub stages: Vec<Stage>,
    /// Those made at this step, or before the next in which anything happened.
    pub notes: Vec<Note>,
    pub moments: Vec<Moment>,
    pub scene: Scene,
}

/// A line of the journal, in words.
#[derive(Debug)]
pub struct Moment {
    pub clause: String,
    pub dice: Vec<Thrown>,
    pub was_secret: bool,
}

/// The map as the step left it, and what moved on it.
#[derive(Debug)]
pub enum Scene {
    Battle(Box<Scenario>, Tableau, Vec<Trace>),
    Campaign(Box<Campaign>, Theatre, Vec<Event>),
}

impl Replay {
    pub async fn open(store: &impl Store, name: &str, step: u32) -> Result<Replay, SaveError> {
        let whole = save::fetch_whole(store, name, Photos::Without).await?;
        if !whole.is_over() {
            return Err(SaveError::NotOver(whole.head.name));
        }
        let step = save::within(&whole.head, Some(step))?;
        let steps = Steps::of(&whole)?;
        let (moments, scene) = match &*whole.head.kind {
            Campaign::KIND => of_campaign(&steps, step)?,
            _ => of_battle(&steps, step)?,
        };
        let is_eventful = |&it: &u32| it == 0 || steps.row(it).is_ok_and(|row| row.lines != "[]");
        let (earlier, later) =
            ((0..step).rfind(is_eventful), (step + 1..=whole.head.step).find(is_eventful));
        let stages = whole.stages();
        let Whole { head, mut notes, .. } = whole;
        notes.retain(|note| (step..later.unwrap_or(u32::MAX)).contains(&note.step));
        Ok(Replay { head, step, earlier, later, stages, notes, moments, scene })
    }
}

fn of_battle(steps: &Steps, step: u32) -> Result<(Vec<Moment>, Scene), SaveError> {
    let scenario: Scenario = steps.reader.game()?;
    let lines = steps.lines(&scenario, step)?;
    let before = step.checked_sub(1).map(|it| steps.checkpoint(&scenario, it)).transpose()?;
    let (after, moments) = (steps.checkpoint(&scenario, step)?, moments(&scenario, &lines));
    Ok((moments, field(scenario, before.as_ref().map(|it| &it.state), lines, &after.state)))
}

fn of_campaign(steps: &Steps, step: u32) -> Result<(Vec<Moment>, Scene), SaveError> {
    let campaign: Campaign = steps.reader.game()?;
    let lines = steps.lines(&campaign, step)?;
    let (after, moments) = (steps.checkpoint(&campaign, step)?.state, moments(&campaign, &lines));
    if let Some(Fight { scenario, state, .. }) = &after.fight {
        let before = steps.checkpoint(&campaign, step.saturating_sub(1))?.state.fight;
        let before = before.filter(|it| it.scenario == *scenario).map(|it| it.state);
        let lines = lines.iter().filter_map(Fight::line).collect();
        return Ok((moments, field((**scenario).clone(), before.as_deref(), lines, state)));
    }
    let events = lines.iter().filter_map(Line::event).cloned().collect();
    Ok((moments, Scene::Campaign(Box::new(campaign), Theatre::of(&after, true), events)))
}

fn field(
    scenario: Scenario,
    before: Option<&battle::State>,
    lines: Vec<Line<Scenario>>,
    after: &battle::State,
) -> Scene {
    let mut story = Story::new(&scenario, true, 0);
    if let Some(before) = before {
        story.add(&scenario, 0, None, [], before);
        story.rounds[0].traces.clear();
    }
    story.add(&scenario, 0, before, lines, after);
    let tableau = story.latest().clone();
    Scene::Battle(
        Box::new(scenario),
        tableau,
        story.rounds.into_iter().flat_map(|it| it.traces).collect(),
    )
}

fn moments<G: Game>(game: &G, lines: &[Line<G>]) -> Vec<Moment> {
    let moment = |line: &Line<G>| Moment {
        clause: line.clause(game),
        dice: line.dice.clone(),
        was_secret: line.secret,
    };
    lines.iter().map(moment).collect()
}
