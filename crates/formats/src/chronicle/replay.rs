//! One step of a finished game, with the fog lifted.

use super::Steps;
use crate::save::{self, Head, Note, Photos, SaveError, Stage, Store, Whole};
use foeman_engine::battle::story::{Story, Tableau, Trace};
use foeman_engine::battle::{self, Scenario};
use foeman_engine::campaign::story::Theatre;
use foeman_engine::campaign::{Campaign, Event};
use foeman_engine::fight::{self, Host};
use foeman_engine::play::{Game, LabelledDice, Line};
use foeman_engine::series::Series;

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
    pub throws: Vec<LabelledDice>,
    pub was_secret: bool,
}

/// The map as the step left it, and what moved on it.
#[derive(Debug)]
pub enum Scene {
    Battle(Box<Scenario>, Tableau, Vec<Trace>),
    Campaign(Box<Campaign>, Theatre, Vec<Event>),
    /// A series has none between its battles.
    Nothing,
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
            Campaign::KIND => of_host(&steps, step, |campaign: Campaign, lines, after| {
                let events = lines.iter().filter_map(Line::event).cloned().collect();
                Scene::Campaign(Box::new(campaign), Theatre::of(after, true), events)
            })?,
            Series::KIND => of_host(&steps, step, |_: Series, _, _| Scene::Nothing)?,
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

/// `between` gives the scene when no battle is being fought.
fn of_host<H: Host>(
    steps: &Steps,
    step: u32,
    between: impl FnOnce(H, &[Line<H>], &H::State) -> Scene,
) -> Result<(Vec<Moment>, Scene), SaveError> {
    let host: H = steps.reader.game()?;
    let lines = steps.lines(&host, step)?;
    let (after, moments) = (steps.checkpoint(&host, step)?.state, moments(&host, &lines));
    let Some((scenario, state)) = H::battle(&after) else {
        return Ok((moments, between(host, &lines, &after)));
    };
    let before = steps.checkpoint(&host, step.saturating_sub(1))?.state;
    let before = H::battle(&before).filter(|it| it.0 == scenario).map(|it| it.1);
    let lines = lines.iter().filter_map(fight::line).collect();
    Ok((moments, field((**scenario).clone(), before, lines, state)))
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
        throws: line.throws(game),
        was_secret: line.secret,
    };
    lines.iter().map(moment).collect()
}
