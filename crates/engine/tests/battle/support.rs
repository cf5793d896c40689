//! Builds tiny battles, and plays them with the scripted umpire.

use foeman_engine::battle::*;
use foeman_engine::dice::{Cup, Die, Face};
use foeman_engine::envelopment::{self, Assignment, Position};
use foeman_engine::forces::{Role, Side, Team, UnitId};
use foeman_engine::ground::{Drawing, Ground, Place, PlaceId, Point, Sector, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Checkpoint, Game, Sitting};
use foeman_engine::referee::Referee;
use foeman_engine::umpire::{Halt, Ruling, Scripted, Umpire};
use foeman_engine::{leaders, opportunist};

pub use foeman_engine::envelopment::Position::*;
pub use foeman_engine::ground::Sector::*;

const TABLE: Point = Point { x: 120, y: 120 };

/// A battle that has not begun.
pub struct SetUp {
    pub ground: Ground,
    pub lists: Lists,
    pub choice: ForceChoice,
    pub extra: u16,
    postings: Vec<(Option<Position>, Option<Sector>)>,
    tweak: fn(&mut Scenario),
    venue: Venue,
    pub doctrine: Option<Commander>,
    pub turns: TurnOrder,
    pub leaders: leaders::Options,
    pub initiative: foeman_engine::initiative::Options,
    pub hidden: hidden::Options,
    pub opportunist: opportunist::Options,
}

/// Nine places, one a sector, written from the enemy's edge: `.` open, `W` wood, `#` wall,
/// `~` ford, `s` scrub, `P` plants, `Z` the wizard, `G` the gate.
/// Each is 40 cm from those beside it and 56 from those at its corners, and all are neighbours.
pub fn table(rows: &str) -> SetUp {
    let marks: Vec<char> = rows.split(' ').rev().flat_map(str::chars).collect();
    let place = |(&sector, mark): (&Sector, char)| {
        let terrain = match mark {
            'W' => Terrain::Wood,
            '#' => Terrain::Wall,
            '~' => Terrain::Ford,
            's' => Terrain::Scrub,
            'P' => Terrain::Plants,
            'Z' => Terrain::Wizard,
            'G' => Terrain::Gate,
            _ => Terrain::Open,
        };
        let key = sector.word().to_lowercase();
        Place::new(sector.word(), &key, terrain, sector.centre(TABLE), Point { x: 30, y: 30 })
    };
    let places = Sector::ALL.iter().zip(marks).map(place).collect();
    on(Ground::drawn(Drawing { size: TABLE, places, rivers: vec![], roads: vec![] }))
}

pub fn open_table() -> SetUp {
    table("... ... ...")
}

pub fn bare_sectors() -> SetUp {
    on(Ground::sectors(TABLE, &[]))
}

pub fn on(ground: Ground) -> SetUp {
    let (lists, choice) = (Lists::default(), ForceChoice::Listed);
    let (venue, doctrine) = (Venue::Table, Some(Commander::Envelopment));
    let (turns, leaders, initiative, hidden, opportunist) = Default::default();
    SetUp {
        ground,
        lists,
        choice,
        extra: 0,
        postings: Vec::new(),
        tweak: |_| {},
        venue,
        doctrine,
        turns,
        leaders,
        initiative,
        hidden,
        opportunist,
    }
}

/// Four figures, with a range that reaches the next place but not the one at the corner.
pub fn team(name: &str) -> Team {
    Team::new(name, Role::Fire)
}

/// A team that never has a target but in its own place.
pub fn unarmed(name: &str) -> Team {
    Team { range: 0, ..team(name) }
}

pub fn vehicle(name: &str) -> Team {
    Team { range: 0, ..Team::new(name, Role::Vehicle) }
}

pub fn command(strikes: u16, medevacs: u16) -> Team {
    Team { strikes, medevacs, ..Team::new("HQ", Role::Command) }
}

impl SetUp {
    pub fn player(mut self, team: Team, at: Sector) -> SetUp {
        self.lists.player.push((Team { start: Some(PlaceId::new(at as usize)), ..team }, false));
        self
    }

    /// An enemy team whose position and deployment are left to the rules.
    pub fn listing(mut self, team: Team) -> SetUp {
        self.lists.enemy.push((team, false));
        self.postings.push((None, None));
        self
    }

    /// An enemy team with its position assigned, left to deploy by the rules.
    pub fn assigning(self, team: Team, position: Position) -> SetUp {
        self.listing(team).posted(position, None)
    }

    /// An enemy team with its position assigned, put where the test wants it.
    pub fn enemy(self, team: Team, position: Position, at: Sector) -> SetUp {
        self.listing(team).posted(position, Some(at))
    }

    fn posted(mut self, position: Position, at: Option<Sector>) -> SetUp {
        *self.postings.last_mut().unwrap() = (Some(position), at);
        self
    }

    /// Gives the last enemy team a medic.
    pub fn with_medic(mut self) -> SetUp {
        self.lists.enemy.last_mut().unwrap().1 = true;
        self
    }

    pub fn on_screen(mut self) -> SetUp {
        (self.venue, self.lists.players_medics_are_units) = (Venue::Screen, true);
        self
    }

    pub fn with(self, tweak: fn(&mut Scenario)) -> SetUp {
        SetUp { tweak, ..self }
    }

    pub fn scenario(&self) -> Scenario {
        let (roster, muster) = Muster::plan(self.lists.clone(), self.choice, self.extra).unwrap();
        let assigned = roster.of(Side::Enemy).zip(&self.postings);
        let positions = assigned.filter_map(|(unit, it)| Some((unit, it.0?))).collect();
        let mut scenario = Scenario {
            title: "Test".into(),
            briefing: String::new(),
            ground: self.ground.clone(),
            roster,
            muster,
            rulebook: None,
            objective: None,
            mission: Default::default(),
            measure: None,
            measures_as_its_table: false,
            rounds: None,
            first: Side::Player,
            first_by_dice: false,
            opener: None,
            fog: false,
            spotting: SPOTTING,
            stance: Stance::Attack,
            oracle_yes_on: ORACLE_YES_ON,
            envelopment: envelopment::Options { positions, ..Default::default() },
            venue: self.venue,
            turns: self.turns,
            leaders: self.leaders.clone(),
            enemy: self.doctrine,
            player: None,
            quick: Default::default(),
            thrown: None,
            armies: None,
            hazards: Default::default(),
            initiative: self.initiative.clone(),
            hidden: self.hidden.clone(),
            opportunist: self.opportunist.clone(),
            marshal: Default::default(),
            as_printed: false,
            guided: false,
            charts: Default::default(),
        };
        (self.tweak)(&mut scenario);
        scenario
    }

    /// Plays up to the first question with exactly these dice.
    pub fn deploy(&self, dice: &[Face]) -> Battle {
        self.begin(Some(dice))
    }

    /// Plays up to the player's first turn.
    pub fn start(&self) -> Battle {
        self.ready(None)
    }

    /// The same, with exactly these dice once the table is set up.
    pub fn start_with(&self, dice: &[Face]) -> Battle {
        self.ready(Some(dice))
    }

    fn ready(&self, dice: Option<&[Face]>) -> Battle {
        let mut battle = self.begin(None);
        for (unit, (_, at)) in battle.scenario.roster.of(Side::Enemy).zip(&self.postings) {
            if let Some(sector) = at {
                battle.state.world.field.units[unit].at =
                    Whereabouts::At(PlaceId::new(*sector as usize));
            }
        }
        battle.play(Some("ready"), dice);
        battle
    }

    fn begin(&self, dice: Option<&[Face]>) -> Battle {
        let scenario = self.scenario();
        let mut battle = Battle {
            state: scenario.start(),
            scenario,
            replies: vec![],
            told: vec![],
            secrets: vec![],
        };
        battle.play(None, dice);
        battle
    }
}

pub struct Battle {
    pub scenario: Scenario,
    pub state: State,
    replies: Vec<Reply>,
    /// The journal of the last tap.
    pub told: Vec<String>,
    pub secrets: Vec<String>,
}

impl Battle {
    /// Makes some taps. Every die that they need is a 6: no strike, no rally and no reaction.
    pub fn tap(&mut self, ids: &str) -> &mut Battle {
        ids.split(' ').for_each(|id| self.play(Some(id), None));
        self
    }

    /// Makes one tap, or several that are answers within one step, which must take exactly these dice.
    pub fn throw(&mut self, id: &str, dice: &[Face]) -> &mut Battle {
        self.play(Some(id), Some(dice));
        self
    }

    /// A round in which the player does nothing, and the enemy does as it is told.
    pub fn round(&mut self) -> &mut Battle {
        self.tap("end-turn");
        if self.offers("done") { self.tap("done") } else { self }
    }

    pub fn offers(&self, id: &str) -> bool {
        self.replies.iter().any(|reply| self.scenario.reply_id(reply) == id)
    }

    pub fn unit(&self, key: &str) -> UnitId {
        let roster = &self.scenario.roster;
        roster.all().find(|&unit| roster[unit].key == key).expect(key)
    }

    /// The truth about a unit.
    pub fn condition(&self, key: &str) -> Unit {
        self.state.world.field.units[self.unit(key)]
    }

    /// On screen: sets the scene by changing a unit, and what the other side knows of it.
    pub fn with_unit(&mut self, key: &str, change: impl FnOnce(&mut Unit)) -> &mut Battle {
        let (id, field) = (self.unit(key), &mut self.state.world.field);
        change(&mut field.units[id]);
        if let Intel::Seen(known) = &mut field.intel[self.scenario.roster.side(id).other()][id] {
            *known = Contact { current: known.current, ..Contact::of(&field.units[id]).unwrap() };
        }
        self.play(None, Some(&[]));
        self
    }

    pub fn with_pins(&mut self, key: &str, pins: u8) -> &mut Battle {
        self.with_unit(key, |unit| unit.pins = pins)
    }

    /// The ids on offer that begin in some way.
    pub fn offered(&self, start: &str) -> Vec<String> {
        let ids = self.replies.iter().map(|reply| self.scenario.reply_id(reply));
        ids.filter(|id| id.starts_with(start)).collect()
    }

    /// The same for corrections.
    pub fn offered_extras(&self, start: &str) -> Vec<String> {
        let ids = self
            .scenario
            .corrections(&self.state)
            .into_iter()
            .map(|it| self.scenario.correction_id(&it));
        ids.filter(|id| id.starts_with(start)).collect()
    }

    /// A choice as the player reads it.
    pub fn label(&self, id: &str) -> String {
        self.view(|view| {
            view.choices.iter().map(|tap| view.offer(tap)).find(|it| it.id == id).expect(id).label
        })
    }

    pub fn sector(&self, key: &str) -> Option<Sector> {
        self.condition(key).place().map(|place| self.scenario.ground.sector(place))
    }

    pub fn part(&self, key: &str) -> &Assignment {
        &self.state.minds.enemy.as_ref().and_then(Mind::plan).unwrap().teams[self.unit(key)]
    }

    pub fn view<T>(&self, read: impl FnOnce(&PlayerView) -> T) -> T {
        let now =
            Checkpoint { state: self.state.clone(), cup: Cup::new(0, false), answers: vec![] };
        read(&PlayerView::of(&self.scenario, &Sitting::resume(&self.scenario, now)))
    }

    /// A team's order, free actions first: "detach the medic; fire on Alpha".
    pub fn order(&self, key: &str) -> String {
        self.view(|view| {
            let Some(Card { decision, .. }) = view.card(self.unit(key)) else {
                return "none".into();
            };
            let actions = decision.free.iter().chain([&decision.action]);
            actions.map(|&action| view.words().to_do(action)).collect::<Vec<_>>().join("; ")
        })
    }

    /// A team's order as the player reads it.
    pub fn card(&self, key: &str) -> String {
        self.view(|view| view.order_line(view.card(self.unit(key)).expect(key)))
    }

    fn play(&mut self, id: Option<&str>, dice: Option<&[Face]>) {
        let scenario = &self.scenario;
        let mut referee = Rehearsal {
            scenario: Some(scenario),
            script: dice.map(Scripted::new),
            ..Rehearsal::default()
        };
        if let Some(ids) = id {
            let id = ids.split(' ').next().unwrap();
            if self.offers(id) {
                referee.answers = ids.split(' ').rev().collect();
            } else {
                let mut corrections = scenario.corrections(&self.state).into_iter();
                let found = corrections.find(|it| scenario.correction_id(it) == id);
                let correction = found.unwrap_or_else(|| panic!("{id} is not on offer"));
                referee.told = scenario.correct(&mut self.state, &correction);
            }
        }
        while !scenario.is_over(&self.state) {
            let mut copy = self.state.clone();
            match scenario.step(&mut copy, &mut referee) {
                Ok(()) => self.state = copy,
                Err(Halt) => break,
            }
        }
        referee.script.map(Scripted::finish).transpose().unwrap();
        self.replies = referee.replies;
        self.told = referee.told.iter().map(|event| scenario.tell(event)).collect();
        self.secrets = referee.secrets.iter().map(|event| scenario.tell(event)).collect();
    }
}

#[derive(Default)]
struct Rehearsal<'a> {
    scenario: Option<&'a Scenario>,
    script: Option<Scripted>,
    last_face: Face,
    /// The ids of those still to be given, the last first.
    answers: Vec<&'a str>,
    replies: Vec<Reply>,
    told: Vec<Event>,
    secrets: Vec<Event>,
}

impl Referee for Rehearsal<'_> {
    type Question = Question;
    type Reply = Reply;
    type Event = Event;

    fn throw(&mut self, _: Option<&Question>, die: Die) -> Ruling<Face> {
        self.last_face = self.script.as_mut().map_or(Ok(*die.faces().end()), |it| it.face(die))?;
        Ok(self.last_face)
    }

    fn last_face(&self) -> Face {
        self.last_face
    }

    fn ask(&mut self, _: Question, replies: Vec<Reply>) -> Ruling<Reply> {
        self.replies = replies;
        let (scenario, id) = self.scenario.zip(self.answers.pop()).ok_or(Halt)?;
        Ok(*self.replies.iter().find(|it| scenario.reply_id(it) == id).expect(id))
    }

    fn record(&mut self, is_open: bool, event: Event) {
        if is_open { self.told.push(event) } else { self.secrets.push(event) }
    }
}
