//! Divides each side's teams among its leaders, and makes up whichever of the two was left out.

use super::check::same_name;
use super::leaders::{LeaderDraft, Ratings};
use super::typed_teams::without_habits;
use super::{Draft, GroundChoice, Origin, Problem, TeamDraft};
use crate::text::quote;
use foeman_engine::battle::hidden::Method;
use foeman_engine::battle::{ForceChoice, MIRRORED, Muster, Venue};
use foeman_engine::forces::{Outline, Roster, Side, Team, UnitId};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::leaders::{Command, CommandId, Options, Rating};
use foeman_engine::setup::Posting;
use foeman_engine::words::Labeller;

/// Those that a side is given if it names none. It gets one for every two teams.
const USUAL_LEADERS: [&str; 3] = ["First Leader", "Second Leader", "Third Leader"];

impl Draft {
    /// Whether the player runs both sides with no map, and so need list no teams.
    pub fn is_mapless(&self) -> bool {
        let is_bare =
            self.ground.value == GroundChoice::Sectors && self.venue.value == Venue::Table;
        self.doctrine.is_none()
            && is_bare
            && !self.set_up.has_armies()
            && self.hidden.method == Method::Off
            && !self.lists_goals()
            && !self.has_a_timetable()
    }

    /// Gives a side that lists no teams those that its leaders name. Where there is a map, a leader
    /// who names none has his whole command as one team.
    pub(super) fn raise_commands(&mut self) {
        let may_be_unlisted = self.is_mapless() && self.leaders.are_used();
        let by_sector = self.ground.value != GroundChoice::Drawn;
        let is_raised = [true, self.force.value == ForceChoice::Listed];
        for (&side, is_raised) in Side::ALL.iter().zip(is_raised) {
            let list = if side == Side::Player { &mut self.player } else { &mut self.enemy };
            let leaders = &mut self.leaders.sides[side].value;
            if !is_raised || !list.value.is_empty() || self.set_up.has_armies() {
                continue;
            }
            let count = leaders.len();
            tell_apart(leaders);
            for (index, leader) in leaders.iter_mut().enumerate() {
                let (origin, mut outline) = (leader.name.origin, Outline::Body);
                if leader.bodies.is_empty() && !may_be_unlisted {
                    let name = origin.of(format!("{}’s force", leader.name.value));
                    leader.bodies.push(vec![TeamDraft::new(name, None, None)]);
                    outline = Outline::WholeCommand;
                }
                leader
                    .bodies
                    .iter_mut()
                    .flatten()
                    .for_each(|it| it.team.value.outline = Some(outline));
                let sector = origin.of(format!("A{}", 1 + 3 * (2 * index + 1) / (2 * count)));
                let at = (side == Side::Player && by_sector).then_some(sector);
                let teams = leader.bodies.iter().flatten();
                list.value.extend(teams.map(|team| TeamDraft { at: at.clone(), ..team.clone() }));
            }
        }
    }

    pub(super) fn form_commands(
        &self,
        roster: &mut Roster,
        muster: &Muster,
        problems: &mut Vec<Problem>,
    ) -> Options {
        if !self.leaders.are_used() {
            Side::ALL.iter().for_each(|&side| self.brigade_by_leaders(side, roster));
            return Options::default();
        }
        let (tests, tables) = (self.leaders.tests, self.leaders.tables.clone());
        let mut options = Options { tests, tables, ..Options::default() };
        let mut labeller = Labeller::default();
        for &side in Side::ALL {
            let leaders = self.leaders_of(side, roster, muster);
            check_names(&leaders, problems);
            let mut division = Division::new(roster, side);
            for (index, leader) in leaders.iter().enumerate() {
                for group in division.take_named(index, leader, roster, problems) {
                    self.start_together(&group, roster);
                    options.groups.push(group);
                }
            }
            division.share_out(&leaders, roster, muster);
            let under = division.finish(roster);
            for (index, leader) in leaders.iter().enumerate() {
                if !under.contains(&index) && !self.is_mapless() {
                    let fault = format!("{} has nobody to command.", quote(&leader.name.value));
                    problems.push(
                        leader.name.origin.problem(fault, "Give him a team, or take him out."),
                    );
                }
            }
            let first = options.commands.len();
            options.command_of.extend(under.into_iter().map(|index| CommandId::new(first + index)));
            options.commands.extend(leaders.iter().map(|leader| Command {
                leader: leader.name.value.clone(),
                key: labeller.key(&leader.name.value),
                side,
                rating: self.rating_of(leader),
            }));
        }
        options
    }

    /// Leaders who take no part in the rules still say which teams belong together.
    fn brigade_by_leaders(&self, side: Side, roster: &mut Roster) {
        let mut division = Division::new(roster, side);
        for (index, leader) in self.leaders.sides[side].value.iter().enumerate() {
            let named = leader.bodies.iter().flatten().map(|it| &it.team.value.name);
            let units: Vec<UnitId> = named
                .flat_map(|it| division.claim(index, it, roster).unwrap_or_default())
                .collect();
            for unit in units {
                roster[unit]
                    .brigade
                    .get_or_insert_with(|| format!("{}’s command", leader.name.value));
            }
        }
    }

    /// A group starts in one place, but for any of its teams that are given places of their own.
    fn start_together(&self, group: &[UnitId], roster: &mut Roster) {
        let (posted, free): (Vec<UnitId>, Vec<_>) =
            group.iter().partition(|&&unit| self.posts(&roster[unit]));
        let start = posted.first().or(free.first()).and_then(|&unit| roster[unit].start);
        let is_posted = posted.first().is_some_and(|&unit| roster[unit].is_posted);
        for unit in free
            .into_iter()
            .filter(|&it| roster[it].timetable.arrives.is_none())
            .collect::<Vec<_>>()
        {
            (roster[unit].start, roster[unit].is_posted) =
                (start.or(roster[unit].start), is_posted);
        }
    }

    fn leaders_of(&self, side: Side, roster: &Roster, muster: &Muster) -> Vec<LeaderDraft> {
        let named = &self.leaders.sides[side].value;
        if !named.is_empty() {
            return named.clone();
        }
        let teams = match side {
            Side::Player => roster.fighting(side).len(),
            Side::Enemy => muster.certain.len() + usize::from(muster.draws),
        };
        let whose = match (side, self.doctrine) {
            (Side::Player, Some(_)) => "Your",
            (Side::Enemy, Some(_)) => "Enemy",
            (Side::Player, None) => "Blue",
            (Side::Enemy, None) => "Red",
        };
        let leader = |name| LeaderDraft {
            name: Origin::File.of(format!("{whose} {name}")),
            rating: None,
            bodies: Vec::new(),
        };
        USUAL_LEADERS.into_iter().take((teams / 2).max(1)).map(leader).collect()
    }

    /// L1: a leader's rating, unless it is to be thrown for.
    fn rating_of(&self, leader: &LeaderDraft) -> Option<Rating> {
        let mut kept = self.leaders.kept.iter();
        leader.rating.or_else(|| match self.leaders.ratings {
            Ratings::Kept => kept.find(|it| same_name(&it.0, &leader.name.value)).map(|it| it.1),
            Ratings::Dice => None,
            Ratings::Average => Some(Rating::Average),
        })
    }
}

/// Two commands may each have their "Knights", and one may have several.
fn tell_apart(leaders: &mut [LeaderDraft]) {
    let names = |leader: &LeaderDraft| -> Vec<String> {
        leader.bodies.iter().flatten().map(|it| it.team.value.name.to_lowercase()).collect()
    };
    let all: Vec<Vec<String>> = leaders.iter().map(names).collect();
    for (leader, own) in leaders.iter_mut().zip(&all) {
        for (index, draft) in leader.bodies.iter_mut().flatten().enumerate() {
            let (name, same) = (&mut draft.team.value.name, |it: &&String| **it == own[index]);
            if own.iter().filter(same).count() > 1 {
                *name = format!("{name} {}", own[..=index].iter().filter(same).count());
            }
            if all.iter().filter(|names| names.contains(&own[index])).count() > 1 {
                *name = format!("{}’s {name}", leader.name.value);
            }
        }
    }
}

fn check_names(leaders: &[LeaderDraft], problems: &mut Vec<Problem>) {
    for (index, LeaderDraft { name, .. }) in leaders.iter().enumerate() {
        if leaders[..index].iter().any(|it| same_name(&it.name.value, &name.value)) {
            let fault = format!("Two leaders on one side are called {}.", quote(&name.value));
            problems.push(name.origin.problem(fault, "Give each his own name, or number them."));
        }
    }
}

/// One side's fighting teams, and the leader that each has so far, counted among that side's.
struct Division {
    side: Side,
    teams: Vec<(UnitId, Option<usize>)>,
}

impl Division {
    fn new(roster: &Roster, side: Side) -> Division {
        Division { side, teams: roster.fighting(side).map(|it| (UnitId::new(it), None)).collect() }
    }

    /// Gives a leader the teams that he names, and gives back their groups.
    fn take_named(
        &mut self,
        index: usize,
        leader: &LeaderDraft,
        roster: &mut Roster,
        problems: &mut Vec<Problem>,
    ) -> Vec<Vec<UnitId>> {
        let mut groups = Vec::new();
        for body in &leader.bodies {
            let mut group = Vec::new();
            for named in body.iter().map(|draft| &draft.team) {
                match self.claim(index, &named.value.name, roster) {
                    Err((fault, mend)) => problems.push(named.origin.problem(fault, mend)),
                    Ok(units) => group.extend(units.into_iter().map(|unit| (unit, &named.value))),
                }
            }
            for &(unit, named) in &group {
                let team = &mut roster[unit];
                team.irregular |= named.irregular;
                team.impetuous |= named.impetuous;
            }
            groups.extend((group.len() > 1).then(|| group.iter().map(|it| it.0).collect()));
        }
        groups
    }

    /// The team that has a name or, in an army, all the bodies that an entry was dealt into.
    fn claim(
        &mut self,
        leader: usize,
        name: &str,
        roster: &Roster,
    ) -> Result<Vec<UnitId>, (String, String)> {
        let is_exact = self.teams.iter().any(|it| same_name(&roster[it.0].name, name));
        let is_called = |unit: UnitId| {
            let (team, plain) = (&roster[unit], roster[unit].name.trim_start_matches(MIRRORED));
            let entry = plain.trim_end_matches(['I', 'V', 'X']).strip_suffix(' ');
            [&*team.name, plain]
                .into_iter()
                .chain((!is_exact).then(|| without_habits(plain)))
                .chain(entry.filter(|_| team.body.is_some()))
                .any(|it| same_name(it, name))
        };
        let mut found: Vec<_> = self.teams.iter_mut().filter(|it| is_called(it.0)).collect();
        if found.is_empty() {
            let names = roster.fighting(self.side).map(|it| &*roster[UnitId::new(it)].name);
            return Err((
                format!("That side has no team called {}.", quote(name)),
                suggest(name, names),
            ));
        }
        found.retain(|(_, taken)| taken.is_none());
        if found.is_empty() {
            return Err((
                format!("{} is named twice.", quote(name)),
                "Give it to one leader, once.".into(),
            ));
        }
        found.iter_mut().for_each(|(_, taken)| *taken = Some(leader));
        Ok(found.into_iter().map(|it| it.0).collect())
    }

    /// Deals the other teams to the leaders who name none or, if all do, to all. An army goes by
    /// its strips, from the left, and other teams by their list.
    fn share_out(&mut self, leaders: &[LeaderDraft], roster: &Roster, muster: &Muster) {
        let mut takers: Vec<usize> =
            (0..leaders.len()).filter(|&it| leaders[it].bodies.is_empty()).collect();
        if takers.is_empty() {
            takers.extend(0..leaders.len());
        }
        let free = self.teams.iter_mut().filter(|(_, leader)| leader.is_none());
        let (mut pool, mut certain): (Vec<_>, Vec<_>) =
            free.partition(|it| muster.pool.contains(&it.0));
        certain.sort_by_key(|it| eighth(&roster[it.0]));
        let count = takers.len();
        let by_wing: Vec<usize> =
            certain.iter().map(|it| eighth(&roster[it.0]) * count / 8).collect();
        let has_wings = (0..count).all(|wing| by_wing.contains(&wing));
        let teams = certain.len();
        for (index, (team, wing)) in certain.iter_mut().zip(by_wing).enumerate() {
            team.1 = Some(takers[if has_wings { wing } else { index * count / teams }]);
        }
        // Any of these may be drawn, so they go round, beginning with whoever has fewest.
        for (team, &taker) in pool.iter_mut().zip(takers.iter().rev().cycle()) {
            team.1 = Some(taker);
        }
    }

    /// The leader of each of the side's units. A medic is under that of his command team.
    fn finish(self, roster: &Roster) -> Vec<usize> {
        let leader_of = |unit: UnitId| {
            let team = roster[unit].medic_of.unwrap_or(unit);
            self.teams.iter().find(|it| it.0 == team).and_then(|it| it.1).unwrap_or(0)
        };
        roster.of(self.side).map(leader_of).collect()
    }
}

/// How far across its army a team starts, in eighths. One with no strip is in the middle.
fn eighth(team: &Team) -> usize {
    match team.body.map(|body| body.posting) {
        Some(Posting::In(strip)) => 2 * strip as usize + 1,
        _ => 4,
    }
}
