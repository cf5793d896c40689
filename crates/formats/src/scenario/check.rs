//! The checks that need the whole scenario, after which a draft becomes a [`Scenario`].

use super::{Draft, First, GroundChoice, Origin, Placed, Positions, Problem, Problems, TeamDraft};
use crate::text::quote;
use foeman_engine::battle::{
    Commander, ForceChoice, Lists, Mission, Muster, MusterFault, Scenario, Stance, TurnOrder,
    Unplayable, Venue,
};
use foeman_engine::envelopment::{self, Position};
use foeman_engine::forces::{MOST_TEAMS, PerSide, Role, Roster, Side, Team, UnitId};
use foeman_engine::ground::can_travel;
use foeman_engine::ground::{Column, Drawing, Going, Ground, Map, Mobility, PlaceId, Sector};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::setup::{Collection, Measure};
use foeman_engine::words::count;

impl Draft {
    /// Gives the scenario, or every fault in the file and the settings.
    pub fn check(mut self) -> Result<Scenario, Problems> {
        let mut list = std::mem::take(&mut self.problems);
        self.leaders.turns = self.turn_order();
        self.raise_commands();
        if self.as_printed {
            self.drop_house_options();
        }
        let scenario = if self.unreadable { None } else { self.build(&mut list) };
        scenario.filter(|_| list.is_empty()).ok_or_else(|| Problems::of(self.file, list))
    }

    /// Those that change what an article says. The engine sees to the house rules that are no options.
    fn drop_house_options(&mut self) {
        self.hidden.alarm = 0;
        self.initiative.options.boldness = PerSide::default();
        self.set_up.hazards.domain = false;
        self.set_up.recipe.collection = Collection::default();
    }

    /// An improvised table is played as it lies, and so is one with a grid. So is a mission's, or one whose
    /// enemy was written as the player's side, under any doctrine but the envelopment.
    fn needs_columns(&self, ground: &Ground) -> bool {
        let is_free = self.lists_goals() || self.has_a_timetable() || self.side == Side::Enemy;
        let is_as_drawn =
            !self.is_improvised() && ground.grid().is_none() && self.rulebook.book.is_none();
        is_as_drawn && (self.doctrine == Some(Commander::Envelopment) || !is_free)
    }

    fn build(&mut self, problems: &mut Vec<Problem>) -> Option<Scenario> {
        // A place or team that could not be read would set off false alarms about what is missing.
        let whole = problems.is_empty();
        let (thrown, drawing) =
            self.throw_table(problems).map(|it| (it.record, it.drawing)).unzip();
        self.check_faces(problems);
        let ground = self.lay_ground(drawing, problems);
        self.enrol_teams(&ground, problems);
        let (mut lists, armies) = self.deal_armies(&ground, problems).unzip();
        lists.iter_mut().for_each(|it| self.enrol_bodies(it, &ground, problems));
        let objective = self.find_objective(&ground, problems);
        let mustered = match lists {
            Some(lists) => Muster::plan(lists, ForceChoice::Listed, 0),
            None if self.set_up.has_armies() => return None,
            None => {
                Muster::plan(self.list_teams(&ground, problems), self.force.value, self.extra.value)
            }
        };
        let fault = mustered.as_ref().err().filter(|_| whole);
        problems.extend(fault.map(|&fault| self.explain(fault)));
        let (mut roster, muster) = mustered.ok()?;
        let leaders = self.form_commands(&mut roster, &muster, problems);
        let positions =
            if armies.is_some() { Vec::new() } else { self.assigned_positions(&roster) };
        if whole && armies.is_none() && self.needs_columns(&ground) {
            self.check_columns(&ground, &roster, &positions, problems);
        }
        if self.leaders.turns == TurnOrder::Initiative {
            // I1: moves are not measured.
            roster.all().for_each(|unit| roster[unit].pace = 1);
        }
        let hidden = self.hidden_options(&ground, problems);
        let (goals, drafts): (Vec<_>, Vec<_>) = match whole {
            true => self.find_goals(&ground, &roster, problems).into_iter().unzip(),
            false => Default::default(),
        };
        let mut scenario = Scenario {
            title: self.title.clone(),
            // A drawn table's story names its places.
            briefing: if self.borrowed.is_some() || (self.is_thrown() && self.has_drawing()) {
                String::new()
            } else {
                self.briefing.clone()
            },
            ground,
            roster,
            muster,
            objective,
            mission: Mission {
                goals,
                otherwise: self.otherwise,
                secret_timetables: self.secret_timetables.clone(),
                player_defends: self.player_stance.value == Stance::Defend && armies.is_none(),
            },
            rounds: self.rounds,
            first: self.first_side(),
            first_by_dice: self.first == Some(First::Dice),
            opener: self.opener(),
            fog: self.fog.value,
            spotting: self.spotting,
            stance: self.stance.value,
            oracle_yes_on: self.oracle_yes_on,
            envelopment: envelopment::Options {
                tables: self.tables.clone(),
                positions: positions.into_iter().map(|(unit, it)| (unit, it.value)).collect(),
                by_hand: self.positions == Positions::ByHand,
            },
            venue: self.venue.value,
            turns: self.leaders.turns,
            leaders,
            enemy: self.doctrine,
            player: None,
            quick: self.quick.clone(),
            rulebook: self.rulebook.book.clone().map(Box::new),
            thrown,
            measure: Some(self.measure).filter(|&it| it != Measure::default()),
            measures_as_its_table: self.measures_as_its_table(),
            armies,
            hazards: self.set_up.hazards,
            initiative: self.initiative_options(),
            hidden,
            opportunist: self.opportunist_options(),
            marshal: PerSide { enemy: self.marshal, ..PerSide::default() },
            as_printed: self.as_printed,
            guided: false,
            charts: Default::default(),
        };
        let unposted = self
            .player
            .value
            .iter()
            .enumerate()
            .filter(|(_, it)| it.at.is_none() && it.timetable.arrives.is_none());
        foeman_engine::battle::line_up(
            &mut scenario,
            unposted.map(|(index, _)| UnitId::new(index)).collect(),
        );
        problems.extend(scenario.check_mix().err().filter(|_| whole).map(|it| self.refuse_mix(it)));
        if problems.is_empty() {
            problems.extend(self.check_mission(&scenario, &drafts));
        }
        Some(scenario)
    }

    fn opener(&self) -> Option<Side> {
        let is_named = self.first.is_some_and(|it| it != First::Dice);
        (is_named && self.leaders.turns != TurnOrder::Alternating).then(|| self.first_side())
    }

    fn refuse_mix(&self, fault: Unplayable) -> Problem {
        let (origin, mend) = match fault {
            Unplayable::BareOnScreen => {
                (self.venue.origin, "Play it on the table, or choose a drawn or a thrown table.")
            }
            Unplayable::TestsByUnits => {
                (Origin::File, "Turn the command tests off, or use the turn order cards.")
            }
            _ => (self.fog.origin, "Turn the fog off, or give the enemy a doctrine."),
        };
        origin.problem(fault.to_string(), mend)
    }

    fn find_objective(&self, ground: &Ground, problems: &mut Vec<Problem>) -> Option<PlaceId> {
        if self.set_up.has_armies() || self.is_mapless() {
            return None;
        }
        if [&self.stance, &self.player_stance].iter().all(|it| it.value == Stance::Defend) {
            problems.push(
                self.stance.origin.problem("Both sides are defending.", "Let one of them attack."),
            );
        }
        if self.stance.value == Stance::Defend && self.objective.is_none() && !self.lists_goals() {
            let mend = "Name an objective, or let the enemy attack.";
            problems.push(self.stance.origin.problem("The enemy has nothing to defend.", mend));
        }
        self.find(self.objective.as_ref()?, ground, problems)
    }

    fn list_teams(&self, ground: &Ground, problems: &mut Vec<Problem>) -> Lists {
        self.check_teams(problems);
        let mut list = |teams: &[TeamDraft]| {
            teams
                .iter()
                .map(|it| self.listed(it, Side::Enemy, ground, problems))
                .collect::<Vec<_>>()
        };
        let (enemy, spares) = (list(&self.enemy.value), list(&self.spares.value));
        Lists {
            player: self.place_players(ground, &enemy, problems),
            enemy,
            spares,
            players_medics_are_units: self.venue.value == Venue::Screen,
            may_be_empty: self.is_mapless() && self.leaders.are_used(),
        }
    }

    fn lay_ground(&self, thrown: Option<Drawing>, problems: &mut Vec<Problem>) -> Ground {
        let closed = &self.no_vehicles.value;
        let mut drawing = thrown.or(self.borrowed.clone()).unwrap_or_else(|| self.drawing.clone());
        let has_places = self.ground.value != GroundChoice::Sectors && !drawing.places.is_empty();
        if has_places || self.mat_on(drawing.size).is_some() {
            for place in &mut drawing.places {
                if closed.contains(&Sector::of(place.centre, drawing.size)) {
                    place.going = place.going.max(Going::Bad);
                }
            }
            return self.lay_grid(&drawing, problems).unwrap_or_else(|| self.survey(drawing));
        }
        if self.ground.value == GroundChoice::Drawn && problems.is_empty() {
            let fault = "This scenario has no drawn table.";
            problems.push(self.ground.origin.problem(fault, "Use sectors or thrown."));
        }
        Ground::sectors(drawing.size, closed)
    }

    /// Ground with no grid.
    fn survey(&self, drawing: Drawing) -> Ground {
        let mut ground =
            if self.is_improvised() { Ground::thrown(drawing) } else { Ground::drawn(drawing) };
        if self.venue.value == Venue::Table {
            let is_invented = self.invented_ground();
            ground.unname_open_ground(|it| !is_invented(it));
        }
        ground
    }

    /// A place by its name, or by its sector's. When a drawn table is played as sectors or thrown afresh, each of its
    /// places stands for its sector.
    pub(super) fn find(
        &self,
        name: &Placed<String>,
        ground: &Ground,
        problems: &mut Vec<Problem>,
    ) -> Option<PlaceId> {
        let drawn = self.drawing.places.iter().find(|place| same_name(&place.name, &name.value));
        let sector = drawn.map(|place| Sector::of(place.centre, self.drawing.size));
        let is_a_sector = drawn.is_none()
            && Sector::read(&name.value).is_ok()
            && self.is_blind_to_the_grid(name.origin, ground);
        // A thrown place may chance to have the name of one that the file has drawn somewhere else.
        let is_thrown_afresh =
            self.is_thrown() && drawn.is_some() && !matches!(name.origin, Origin::Setting(_));
        let found = ground.places().find(|&place| {
            (!is_thrown_afresh && same_name(&ground[place].name, &name.value))
                || (ground.is_bare() && Some(ground.sector(place)) == sector)
        });
        let cell = ground.grid().filter(|it| it.is_marked).and_then(|it| it.mat.find(&name.value));
        let found = found
            .or(cell.and_then(|cell| ground.places().find(|&it| ground.cell(it) == Some(cell))))
            .filter(|_| !is_a_sector);
        let sector = sector.filter(|_| self.is_improvised()).or(Sector::read(&name.value).ok());
        let found = found.or(sector.and_then(|sector| landmark(ground, sector)));
        if found.is_none() {
            let mend = suggest(&name.value, ground.landmarks().map(|place| &*ground[place].name));
            let fault = format!("There is no place called {}.", quote(&name.value));
            problems.push(name.origin.problem(fault, mend));
        }
        found
    }

    /// Whether the ground has cells that whoever wrote a name could not see. Their A5 is then the sector.
    fn is_blind_to_the_grid(&self, name: Origin, ground: &Ground) -> bool {
        let is_set = |origin| matches!(origin, Origin::Setting(_));
        let mat = self.mat_on(ground.drawing().size);
        ground.grid().is_some() && mat.is_none_or(|mat| is_set(mat.origin) && !is_set(name))
    }

    fn check_teams(&self, problems: &mut Vec<Problem>) {
        let enemy: Vec<_> = self.enemy.value.iter().chain(&self.spares.value).collect();
        for side in [self.player.value.iter().collect(), enemy] {
            for (index, draft) in side.iter().enumerate() {
                let Placed { value: team, origin } = &draft.team;
                if side[..index].iter().any(|it| same_name(&it.team.value.name, &team.name)) {
                    let fault = format!("Two teams on one side are called {}.", quote(&team.name));
                    problems.push(origin.problem(fault, "Give each its own name, or number them."));
                }
                if team.is_baggage() && (team.range > 0 || team.impetuous) {
                    let fault = format!("{} is baggage, which never attacks.", quote(&team.name));
                    problems.push(
                        origin.problem(fault, "Give it no range, and do not make it impetuous."),
                    );
                }
                if team.role != Role::Command && (draft.medic || team.strikes + team.medevacs > 0) {
                    let fault = format!("{} has strikes, a medic or a medevac.", quote(&team.name));
                    problems.push(origin.problem(fault, "Only a command team can: make it one."));
                }
            }
        }
    }

    pub(super) fn assigned_positions(&self, roster: &Roster) -> Vec<(UnitId, Placed<Position>)> {
        let assigned = |unit| Some((unit, self.enemy_draft(&roster[unit])?.position.clone()?));
        roster.of(Side::Enemy).filter_map(assigned).collect()
    }

    fn enemy_draft(&self, team: &Team) -> Option<&TeamDraft> {
        self.team_draft(Side::Enemy, team)
    }

    /// A mirrored team has none, nor has a medic or a body.
    pub(super) fn team_draft(&self, side: Side, team: &Team) -> Option<&TeamDraft> {
        let lists: &[_] =
            if side == Side::Player { &[&self.player] } else { &[&self.enemy, &self.spares] };
        lists.iter().flat_map(|it| &it.value).find(|it| it.team.value.name == team.name)
    }

    /// E3 can only choose again if there is a column to choose.
    fn check_columns(
        &self,
        ground: &Ground,
        roster: &Roster,
        positions: &[(UnitId, Placed<Position>)],
        problems: &mut Vec<Problem>,
    ) {
        let map = Map { ground, lessons: &[] };
        for mobility in [Mobility::Foot, Mobility::Vehicle] {
            let open: Vec<Column> =
                Column::ALL.iter().copied().filter(|&it| can_travel(map, it, mobility)).collect();
            let mut teams = roster.of(Side::Enemy).map(|unit| &roster[unit]);
            if let Some(team) =
                teams.find(|it| it.mobility() == mobility).filter(|_| open.is_empty())
            {
                let origin = self.enemy_draft(team).map_or(self.force.origin, |it| it.team.origin);
                let fault = format!("{} has no way across the table.", quote(&team.name));
                let mend = "Leave one column a chain of places it can enter, from edge to edge.";
                problems.push(origin.problem(fault, mend));
                continue;
            }
            for (unit, position) in
                positions.iter().filter(|it| roster[it.0].mobility() == mobility)
            {
                if position.value.column().is_some_and(|column| !open.contains(&column)) {
                    let fault =
                        format!("{} cannot travel that column.", quote(&roster[*unit].name));
                    let mend = suggest("", open.iter().map(|it| it.word()).chain(["reserve"]));
                    problems.push(position.origin.problem(fault, mend));
                }
            }
        }
    }

    fn explain(&self, fault: MusterFault) -> Problem {
        let list = |side| if side == Side::Player { &self.player } else { &self.enemy };
        match fault {
            MusterFault::ListTooShort { needed, listed } => {
                let drawn_whole = self.force.value == ForceChoice::Random && self.extra.value == 0;
                let origin = if drawn_whole { self.force.origin } else { self.extra.origin };
                let needed = count(needed, "team");
                let fault = format!("The enemy must draw {needed} from a list of {listed}.");
                origin.problem(fault, "List more spare teams, or draw fewer.")
            }
            MusterFault::TooManyTeams(side) => list(side).origin.problem(
                format!("The {} has more than the limit of {MOST_TEAMS} teams.", side.word()),
                "Take some out.",
            ),
            MusterFault::NoTeams(side) => {
                let mend = match list(side).origin {
                    Origin::Setting(_) => "Name at least one.".into(),
                    _ => format!("Add [[{}.team]] with a name under it.", side.word()),
                };
                list(side).origin.problem(format!("The {} has no teams.", side.word()), mend)
            }
        }
    }
}

/// The place of a thrown table that stands for a sector: some feature in it, if there is one.
pub(super) fn landmark(ground: &Ground, sector: Sector) -> Option<PlaceId> {
    let usable =
        |&it: &PlaceId| ground[it].going != Going::Impassable && !ground[it].terrain.is_hazard();
    ground.places().filter(usable).min_by_key(|&place| {
        let is_outside = ground.sector(place) != sector;
        let is_plain = is_outside
            || !ground[place].terrain.is_a_piece()
            || !ground[place].rank.is_a_landmark();
        (is_outside, is_plain, ground[place].centre.distance(sector.centre(ground.drawing().size)))
    })
}

/// Letter case and a leading "the" make no difference.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().trim_start_matches("the ").to_owned();
    plain(one) == plain(other)
}
