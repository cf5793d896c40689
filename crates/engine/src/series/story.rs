//! A series looked back on: each battle, and what followed it.

use super::{Series, Standing, State};
use crate::fight::{self, Host, Recounted};
use crate::play::Line;

/// Unless it `is_whole`, its battles have only what the player knew.
#[derive(Clone, Debug)]
pub struct Story {
    is_whole: bool,
    pub chapters: Vec<Chapter>,
    pub standing: Standing,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub first_step: u32,
    /// The first has none, since it was a game of its own.
    pub battle: Option<Recounted>,
    /// Those that are not the battle's.
    pub lines: Vec<Line<Series>>,
}

impl Story {
    pub fn new(series: &Series, is_whole: bool) -> Story {
        let first = Chapter { first_step: 0, battle: None, lines: Vec::new() };
        Story { is_whole, chapters: vec![first], standing: State::new(series).standing }
    }

    /// Adds one step: the state before it if there was one, its lines, and the state that it left.
    pub fn add(
        &mut self,
        step: u32,
        before: Option<&State>,
        mut lines: Vec<Line<Series>>,
        after: &State,
    ) {
        if let Some((scenario, _)) = Series::battle(after).filter(|_| fight::begins_in(&lines)) {
            let battle = Some(Recounted::new(scenario, self.is_whole, step));
            self.chapters.push(Chapter { first_step: step, battle, lines: Vec::new() });
        }
        lines.retain(|line| self.is_whole || !line.secret);
        self.standing.clone_from(&after.standing);
        let Some(chapter) = self.chapters.last_mut() else { return };
        if let Some(battle) = &mut chapter.battle {
            battle.add(step, (before, after), &lines, self.is_whole);
        }
        lines.retain(|it| after.fight.is_none() || fight::line(it).is_none());
        chapter.lines.extend(lines);
    }
}
