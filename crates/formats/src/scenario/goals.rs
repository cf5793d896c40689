//! A file's `[[goal]]`s: reading them, and finding the places and teams that they name.

use super::check::same_name;
use super::{Draft, Origin, Placed, Problem};
use crate::reader::shapes::{Flag, Names, Number, Shape, Word};
use crate::reader::{Kind, Named, Section, Value};
use crate::text::quote;
use foeman_engine::battle::{Goal, MOST_NAMED, Reward, Task, Teams, When};
use foeman_engine::forces::{MOST_TEAMS, Roster, Side, UnitId};
use foeman_engine::ground::{Ground, Location, Point, TableEdge};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::keywords;

/// The most points that one item may be worth.
const MOST_POINTS_EACH: u16 = 999;
/// In place of a list of teams.
pub(crate) const ALL_TEAMS: &str = "all";
/// In place of an edge, for a goal that both sides have: each one's own, and the other's.
const OWN_EDGE: &str = "own";
pub(crate) const OPPOSITE_EDGE: &str = "opposite";

keywords! {
    pub enum Whose { Player = "player", Enemy = "enemy", Both = "both" }
}

/// Where a name puts a marker on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Edge(TableEdge),
    Point(Point),
}

pub(super) type Listed = Vec<Placed<String>>;

#[derive(Clone, Debug)]
pub(super) struct GoalDraft {
    pub origin: Origin,
    pub whose: Whose,
    pub task: TaskDraft,
    pub reward: Reward,
    pub count: Option<Placed<u16>>,
    pub when: When,
    pub secret: bool,
}

#[derive(Clone, Debug)]
pub(super) enum TaskDraft {
    Hold { places: Listed, keeps: bool },
    Exit { by: Listed, teams: Listed },
    Destroy(Listed),
    Save(Listed),
}

/// `"win"`, `"draw"` or a number of points.
struct Worth;

impl Shape<Reward> for Worth {
    fn kind(&self) -> Kind {
        Kind::Worth(MOST_POINTS_EACH.into())
    }

    fn read(&self, value: Value) -> Option<Reward> {
        if !value.is_text() {
            return value.number(1, MOST_POINTS_EACH).map(Reward::Points);
        }
        value.parsed(|word| match word.trim().to_lowercase().as_str() {
            "win" => Ok(Reward::Win),
            "draw" => Ok(Reward::Draw),
            _ => Err("Use “win”, “draw”, or a number of points with no quotation marks.".into()),
        })
    }

    fn write(&self, _: &Reward) -> serde_json::Value {
        "win".into()
    }
}

#[rustfmt::skip]
pub(super) fn read(mut entry: Section) -> Option<GoalDraft> {
    let (teams, origin) = (|| Names(Named::Teams, MOST_TEAMS), entry.origin);
    let whose = entry.key(1, "side", "Whose goal it is").needed("\"both\"").get(Word);
    let hold = entry.key(2, "hold", "The places to hold");
    let exit = entry.key(4, "exit", "The edge or place to leave by");
    let destroy = entry.key(6, "destroy", "The other side’s teams to destroy, or all");
    let save = entry.key(7, "save", "Its own teams to keep alive, or all");
    let keeps = entry.key(3, "keeps", "A place stays its own until the other side holds it");
    let keeps = keeps.only_if(hold.is_given(), "It goes with “hold”. Leave it out.").or(false, Flag);
    let leavers = entry.key(5, "teams", "The teams that count, if not all");
    let leavers = leavers.only_if(exit.is_given(), "It goes with “exit”. Name the teams after “destroy” or “save”.").get(teams());
    let tasks = [
        hold.get(Names(Named::Places, MOST_NAMED)).map(|places| TaskDraft::Hold { places, keeps }),
        exit.get(Names(Named::Ways, MOST_NAMED)).map(|by| TaskDraft::Exit { by, teams: leavers.unwrap_or_default() }),
        destroy.get(teams()).map(TaskDraft::Destroy),
        save.get(teams()).map(TaskDraft::Save),
    ];
    let reward = entry.key(8, "worth", "A win, a draw, or points for each item").or(Reward::Win, Worth);
    let is_scored = matches!(reward, Reward::Points(_));
    let count = entry.key(9, "count", "How many items a win or a draw needs, if not all");
    let count = count.only_if(!is_scored, "Points are given for each item. Leave it out, or make it worth a win or a draw.");
    let count = count.placed(Number(1, MOST_TEAMS as u16));
    let timing = entry.key(10, "when", "When it is judged");
    let when = match timing.or(When::End, Word) {
        When::AtOnce if reward != Reward::Win => timing.refuse("Only a win can come at once. Use “end”."),
        When::AtOnce if save.is_given() => timing.refuse("Nobody is lost as the battle begins, so it would be won already. Use “end”."),
        When::EachRound if !is_scored => timing.refuse("Only points are given in each round. Give it a worth such as 1."),
        when => Some(when),
    };
    let secret = entry.key(11, "secret", "The other side is not told of it until the end").or(false, Flag);
    match [hold, exit, destroy, save].iter().filter(|it| it.is_given()).count() {
        0 => entry.complain("This goal has nothing to do.", "Give it “hold”, “exit”, “destroy” or “save”."),
        1 => {}
        _ => entry.complain("This goal has more than one thing to do.", "Give each its own [[goal]]."),
    }
    let task = tasks.into_iter().flatten().next()?;
    Some(GoalDraft { origin, whose: whose?, task, reward, count, when: when?, secret })
}

impl Whose {
    pub fn sides(self) -> &'static [Side] {
        match self {
            Whose::Player => &[Side::Player],
            Whose::Enemy => &[Side::Enemy],
            Whose::Both => Side::ALL,
        }
    }
}

impl Draft {
    pub fn lists_goals(&self) -> bool {
        !self.goals.is_empty()
    }

    /// Each goal, with its draft. One that is for both sides gives two.
    pub(super) fn find_goals(
        &self,
        ground: &Ground,
        roster: &Roster,
        problems: &mut Vec<Problem>,
    ) -> Vec<(Goal, &GoalDraft)> {
        let mut goals = Vec::new();
        for draft in &self.goals {
            let mut faults = Vec::new();
            for &side in draft.whose.sides() {
                let finder = Finder { draft: self, ground, roster, side, whose: draft.whose };
                let Some(task) = finder.task(&draft.task, &mut faults) else { continue };
                let GoalDraft { reward, when, secret, .. } = *draft;
                let count = draft.count.as_ref().map(|it| it.value);
                goals.push((Goal { side, task, reward, count, when, secret }, draft));
            }
            for fault in faults {
                problems.extend((!problems.contains(&fault)).then_some(fault));
            }
        }
        goals
    }

    pub fn spot(&self, name: &str, side: Side, ground: &Ground) -> Option<Spot> {
        Some(
            match self.find_location(
                &Origin::File.of(name.into()),
                side,
                ground,
                &mut Vec::new(),
            )? {
                Location::Edge(edge) => Spot::Edge(edge),
                Location::Place(place) => Spot::Point(ground[place].centre),
            },
        )
    }

    /// An edge or a place, for one side's teams to come on or leave by.
    pub(super) fn find_location(
        &self,
        name: &Placed<String>,
        side: Side,
        ground: &Ground,
        problems: &mut Vec<Problem>,
    ) -> Option<Location> {
        match name.value.to_lowercase().as_str() {
            OWN_EDGE => return side.own_edge().first().copied(),
            OPPOSITE_EDGE => return side.other().own_edge().first().copied(),
            word if let Ok(edge) = TableEdge::read(word) => return Some(Location::Edge(edge)),
            _ => {}
        }
        let place = self.find(name, ground, &mut Vec::new());
        if place.is_none() {
            let edges = TableEdge::ALL.iter().map(|it| it.word());
            let mend =
                suggest(&name.value, edges.chain(ground.places().map(|it| &*ground[it].name)));
            problems.push(name.origin.problem(
                format!("There is no edge or place called {}.", quote(&name.value)),
                mend,
            ));
        }
        place.map(Location::Place)
    }
}

/// Finds what one side's goal names.
struct Finder<'a> {
    draft: &'a Draft,
    ground: &'a Ground,
    roster: &'a Roster,
    side: Side,
    whose: Whose,
}

impl Finder<'_> {
    /// It is none after a fault, or if a goal of both sides' names no team for this one.
    fn task(&self, task: &TaskDraft, problems: &mut Vec<Problem>) -> Option<Task> {
        let Finder { draft, ground, side, .. } = *self;
        Some(match task {
            TaskDraft::Hold { places, keeps } => {
                let places = all_of(places, |name| draft.find(name, ground, problems))?;
                Task::Hold { places, keeps: *keeps }
            }
            TaskDraft::Exit { by, teams } => {
                let by = all_of(by, |name| draft.find_location(name, side, ground, problems));
                Task::Exit { teams: self.teams(teams, side, problems)?, by: by? }
            }
            TaskDraft::Destroy(teams) => {
                Task::Destroy(self.teams(teams, side.other(), problems)?)
            }
            TaskDraft::Save(teams) => Task::Save(self.teams(teams, side, problems)?),
        })
    }

    /// A goal of both sides' may name teams of both, and each takes those that suit it.
    fn teams(
        &self,
        names: &[Placed<String>],
        of: Side,
        problems: &mut Vec<Problem>,
    ) -> Option<Teams> {
        let teams = |side| self.roster.fighting(side).map(UnitId::new);
        let find =
            |side, name: &str| teams(side).find(|&it| same_name(&self.roster[it].name, name));
        if names.iter().all(|it| it.value.eq_ignore_ascii_case(ALL_TEAMS)) {
            return Some(Teams::All);
        }
        let is_others = |name: &str| find(of, name).is_none() && find(of.other(), name).is_some();
        let own: Listed = names
            .iter()
            .filter(|it| self.whose != Whose::Both || !is_others(&it.value))
            .cloned()
            .collect();
        let named = all_of(&own, |Placed { value: name, origin }| {
            let (whose, team) =
                (if of == Side::Player { "Your side" } else { "The enemy" }, find(of, name));
            let mend = match is_others(name) {
                true => "That team is on the other side. Check whose goal this is.".into(),
                false => suggest(name, teams(of).map(|it| &*self.roster[it].name)),
            };
            let fault =
                || origin.problem(format!("{whose} has no team called {}.", quote(name)), mend);
            problems.extend(team.is_none().then(fault));
            team
        });
        named.filter(|it| !it.is_empty()).map(Teams::Named)
    }
}

/// Tries every name, so that each fault is told. One that is found twice counts once.
pub(super) fn all_of<T: PartialEq>(
    names: &[Placed<String>],
    find: impl FnMut(&Placed<String>) -> Option<T>,
) -> Option<Vec<T>> {
    let mut found = Vec::new();
    for thing in names.iter().map(find).collect::<Vec<_>>() {
        found.extend(Some(thing?).filter(|it| !found.contains(it)));
    }
    Some(found)
}
