//! All that changes in a series, and the audit of it when it comes from outside.

use super::{MemberId, Outcome, Series, Service, Standing, Table};
use crate::battle::{self, Scenario};
use crate::forces::{MOST_TEAMS, PerSide, Side};
use crate::ground::{MOST_CELLS_ACROSS, TABLE_SIDES};
use crate::keyword::Keyword;
use crate::play::Game;
use crate::situation::Situation;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub standing: Standing,
    /// The last battle, until its losses have been thrown for.
    pub(super) unreckoned: Option<Outcome>,
    pub fight: Option<Fight>,
    /// The next battle, put here for the one tap that starts it.
    #[serde(skip)]
    pub ready: Option<Fight>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub situation: Situation,
    pub scenario: Arc<Scenario>,
    pub state: Box<battle::State>,
    /// For each of its units, the member that it is. A medic is none.
    pub members: Vec<Option<MemberId>>,
    pub fairness: Fairness,
}

/// How the player's side fared when a battle was played out beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fairness {
    pub games: u32,
    pub wins: u32,
}

impl State {
    pub(crate) fn new(series: &Series) -> State {
        let standing = Standing {
            general: series.general.clone(),
            tables: series.tables,
            units: series.members.iter().map(Service::of).collect(),
            accounts: PerSide::default(),
            fought: Vec::new(),
            next: None,
            ending: None,
        };
        State { standing, unreckoned: Some(series.opening.clone()), fight: None, ready: None }
    }

    pub(crate) fn audit(&self, series: &Series) -> Result<(), String> {
        let (standing, battles) = (&self.standing, &series.battles);
        let is_sound = |id: MemberId| {
            let unit = &standing[id];
            let mut battles = unit.honours.iter().chain(&unit.fell);
            (1..=999).contains(&series[id].full)
                && unit.strength <= series[id].full
                && battles.all(|&it| usize::from(it) < standing.fought.len())
        };
        let is_balanced = |&side: &Side| {
            standing.accounts[side].balance(series.full_strength(side))
                == standing.strength(series, side).into()
        };
        let checks = [
            (
                series.members.len() <= 2 * MOST_TEAMS
                    && standing.units.len() == series.members.len(),
                "its armies do not match their lists",
            ),
            (
                [battles.size.x, battles.size.y]
                    .iter()
                    .all(|it| (TABLE_SIDES.0..=TABLE_SIDES.1).contains(it)),
                "its battles have no table to be fought on",
            ),
            (
                battles.mat.is_none_or(|it| {
                    [it.columns, it.rows].iter().all(|it| (3..=MOST_CELLS_ACROSS).contains(it))
                }),
                "its mat has too few cells, or too many",
            ),
            (
                Table::ALL.iter().all(|&it| it.range().contains(&standing.tables[it])),
                "a number in its tables is past its limit",
            ),
        ];
        if let Some((_, fault)) = checks.into_iter().find(|it| !it.0) {
            return Err(fault.into());
        } else if !series.all().all(is_sound) || !Side::ALL.iter().all(is_balanced) {
            return Err("its armies’ strength does not add up".into());
        }
        battles.rulebook.as_ref().map_or(Ok(()), |it| it.audit())?;
        match &self.fight {
            Some(fight) if fight.members.len() != fight.scenario.roster.all().count() => {
                Err("its battle has other units than it says".into())
            }
            Some(fight) => fight.scenario.audit(&fight.state),
            None => Ok(()),
        }
    }
}
