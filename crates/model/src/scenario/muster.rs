//! E1: which of the listed teams take part in a battle, and which are drawn for.

use crate::forces::{
    MOST_TEAMS, PerSide, Role, Roster, Side, Team, Timetable, UnitId, label_side, tag,
};
use foeman_base::keywords;
use foeman_base::labeller::{Labeller, claim};
use serde::{Deserialize, Serialize};

/// What a mirrored force has before each name.
pub const MIRRORED: &str = "Enemy ";

keywords! {
    /// How the enemy's force is chosen.
    pub enum ForceChoice { Listed = "listed", Mirror = "mirror", Random = "random" }
}

/// The teams that a scenario lists. Each comes with whether it has a medic.
#[derive(Clone, Debug, Default)]
pub struct Lists {
    pub player: Vec<(Team, bool)>,
    pub enemy: Vec<(Team, bool)>,
    /// More of the enemy's teams. With those above, they make the master list.
    pub spares: Vec<(Team, bool)>,
    /// On the table the player runs their own medics, and nothing hangs on them.
    pub players_medics_are_units: bool,
    /// A player who runs both sides by their leaders, with no map, need list nobody.
    pub may_be_empty: bool,
}

/// The enemy teams that are sure to take part, and those that the rest are drawn from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Muster {
    pub certain: Vec<UnitId>,
    pub pool: Vec<UnitId>,
    pub draws: u16,
    /// The scenario posts none of the player's teams, so their starts are only suggestions.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub player_is_free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusterFault {
    /// A team is drawn once at most.
    ListTooShort {
        needed: usize,
        listed: usize,
    },
    TooManyTeams(Side),
    NoTeams(Side),
}

impl Muster {
    /// E1: sorts the lists into the certain and the drawn, with `extra` teams added for difficulty.
    /// Every team is given its key, and a tag if it has none.
    pub fn plan(
        lists: Lists,
        choice: ForceChoice,
        extra: u16,
    ) -> Result<(Roster, Muster), MusterFault> {
        let Lists { mut player, enemy, spares, players_medics_are_units, may_be_empty } = lists;
        let (certain, pool, draws) = match choice {
            ForceChoice::Listed => (enemy, spares, 0),
            ForceChoice::Mirror => {
                (player.iter().map(mirror).collect(), [enemy, spares].concat(), 0)
            }
            ForceChoice::Random => (Vec::new(), [enemy, spares].concat(), player.len()),
        };
        let draws = draws + usize::from(extra);
        if draws > pool.len() {
            return Err(MusterFault::ListTooShort { needed: draws, listed: pool.len() });
        }
        let pool = if draws == 0 { Vec::new() } else { pool };
        player.iter_mut().for_each(|(_, medic)| *medic &= players_medics_are_units);
        let first = player.len() + player.iter().filter(|(_, medic)| *medic).count();
        let first_in_pool = first + certain.len();
        let muster = Muster {
            certain: (first..first_in_pool).map(UnitId::new).collect(),
            pool: (first_in_pool..first_in_pool + pool.len()).map(UnitId::new).collect(),
            draws: draws as u16,
            player_is_free: false,
        };
        let enemy = with_distinct_names([certain, pool].concat());
        for (side, teams) in [(Side::Player, &player), (Side::Enemy, &enemy)] {
            match teams.len() {
                0 if !may_be_empty => return Err(MusterFault::NoTeams(side)),
                0..=MOST_TEAMS => {}
                _ => return Err(MusterFault::TooManyTeams(side)),
            }
        }
        Ok((enrol(player, enemy), muster))
    }
}

fn mirror((team, medic): &(Team, bool)) -> (Team, bool) {
    let (name, tag) = (format!("{MIRRORED}{}", team.name), tag(team));
    let timetable = Timetable { enters: Vec::new(), ..team.timetable };
    (Team { name, tag, start: None, is_posted: false, timetable, ..team.clone() }, *medic)
}

/// A mirrored team may have come by the name of one in the master list.
fn with_distinct_names(mut teams: Vec<(Team, bool)>) -> Vec<(Team, bool)> {
    let mut taken = std::collections::BTreeSet::new();
    for (team, _) in &mut teams {
        let name = team.name.clone();
        team.name = claim(&mut taken, name.clone(), |number| format!("{name} {number}"));
    }
    teams
}

/// A side's teams and then their medics, when the first of them has this index.
fn with_medics(teams: Vec<(Team, bool)>, first: usize) -> Vec<Team> {
    let commands = teams.iter().enumerate().filter(|(_, (_, medic))| *medic);
    let medics: Vec<Team> = commands
        .map(|(index, (command, _))| Team {
            tag: "Med".into(),
            figures: 1,
            pace: command.pace,
            medic_of: Some(UnitId::new(first + index)),
            ..Team::new(&format!("{} medic", command.name), Role::Fire)
        })
        .collect();
    teams.into_iter().map(|(team, _)| team).chain(medics).collect()
}

fn enrol(player: Vec<(Team, bool)>, enemy: Vec<(Team, bool)>) -> Roster {
    let player = with_medics(player, 0);
    let mut sides = PerSide { enemy: with_medics(enemy, player.len()), player };
    let mut labeller = Labeller::default();
    for teams in [&mut sides.player, &mut sides.enemy] {
        label_side(&mut labeller, teams);
    }
    sides.into()
}
