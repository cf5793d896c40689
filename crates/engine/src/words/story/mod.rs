//! A game told afterwards, in the past tense and in the player's own voice, to be posted as theirs.

mod account;
mod campaign;
mod clause;
mod locale;
mod papers;
mod passage;
mod phases;
mod reckoning;

use super::sides::Party;
use super::{MapKind, Name, Term, Words, capital, count, list, rating_name};
use crate::battle::story::{Beat, Round, Story, Tableau, Trace};
use crate::battle::{Commander, Piece, Whereabouts};
use crate::forces::{Side, Team, UnitId};
use crate::keyword::Keyword;
use crate::leaders::{CommandId, Outcome};

pub use phases::phase_title;
pub use reckoning::outcome_name;

/// Paragraphs that are shorter than this many letters are run together.
const SHORT: usize = 130;

/// The words for one scenario's story.
#[derive(Clone, Copy)]
pub struct Teller<'a>(pub Words<'a>);

crate::terms! {
    /// With a map a story is of teams and where they went, and with none it is of commands.
    Focus by MapKind [None, Sectors | Drawn]
    is_listed: fn(&Team) -> bool = [|team| team.outline.is_none(), |_| true];
    tag: fn(&Team) -> Option<&str> = [|_| None, |team| Some(&team.tag)];
    deployment: fn(Teller, &Tableau) -> Vec<String> = [|_, _| Vec::new(), |it, at| it.deployment(at)];
    /// Whether a command's go is worth telling for the way that its tests fell.
    tells_tests: fn(&[Outcome]) -> bool = [|_| true, passage::went_wrong];
    losses: fn(Teller, &Tableau, Side) -> String = [reckoning::commands_lost, reckoning::troops_lost];
}

impl Teller<'_> {
    fn focus(self) -> &'static Focus {
        Focus::of(MapKind::of(self.0.0))
    }

    pub fn name(self, side: Side) -> &'static Name {
        Name::of(self.0.party(side, Party::We))
    }

    /// "we", "the enemy", "Blue".
    pub fn side(self, side: Side) -> Term {
        self.name(side).subject
    }

    /// A leader's name, for the middle of a sentence.
    fn leader(self, command: CommandId) -> String {
        let name = self.0.leader(command);
        let leads = [("The ", "the "), ("Your ", "our ")];
        leads
            .iter()
            .find_map(|(old, new)| Some(format!("{new}{}", name.strip_prefix(old)?)))
            .unwrap_or(name.into())
    }

    /// What was played, where, and against whom.
    pub fn introduction(self, story: &Story) -> String {
        let (scenario, marshal) = (self.0.0, self.0.0.marshal[Side::Enemy]);
        let venue = self.0.venue().played;
        let fog = if scenario.fog { ", in fog," } else { "" };
        let foe = match scenario.enemy {
            Some(Commander::Marshal) => format!(
                "against Foeman’s {} marshal, on {}",
                marshal.temperament.word(),
                marshal.difficulty.word()
            ),
            Some(doctrine) => format!("against Foeman’s “{}” enemy", doctrine.word()),
            None => "with Foeman as umpire".into(),
        };
        let state = if story.ending.is_some() { "" } else { " It is not over yet." };
        format!("{}, played solo {venue}{fog} {foe}.{state}", scenario.title)
    }

    /// A side's leaders, and then its teams.
    pub fn muster(self, tableau: &Tableau, side: Side) -> Vec<String> {
        let scenario = self.0.0;
        let leaders = tableau
            .leaders
            .iter()
            .filter(|it| scenario.leaders[it.command].side == side)
            .map(|it| {
                let rating =
                    it.rating.map(|it| format!(", rated {}", rating_name(it))).unwrap_or_default();
                format!("Leader: {}{rating}", self.leader(it.command))
            });
        let is_listed = |it: &&Piece| (self.focus().is_listed)(&scenario.roster[it.unit]);
        let teams = tableau.teams(scenario, side).filter(is_listed);
        leaders.chain(teams.map(|it| self.muster_line(it.unit))).collect()
    }

    /// "Alpha (A): elite rifles, 4 figures, under Ney".
    fn muster_line(self, unit: UnitId) -> String {
        let (scenario, team) = (self.0.0, &self.0.0.roster[unit]);
        let mut parts = Vec::new();
        if team.outline.is_none() {
            parts.push(self.0.class(unit));
            parts.extend(team.body.is_none().then(|| match self.0.counts_hits(unit) {
                true => self.0.terms().hit.count(team.figures.into()),
                false => count(team.figures.into(), "figure"),
            }));
        }
        let has_several = scenario.leaders.of(scenario.roster.side(unit)).count() > 1;
        parts.extend(
            has_several.then(|| format!("under {}", self.leader(scenario.command_of(unit)))),
        );
        let tag = (self.focus().tag)(team).filter(|&tag| tag != team.name);
        let tag = tag.map(|tag| format!(" ({tag})")).unwrap_or_default();
        let rest = if parts.is_empty() { "".into() } else { format!(": {}", parts.join(", ")) };
        format!("{}{tag}{rest}", team.name)
    }

    /// Where each side began.
    fn deployment(self, tableau: &Tableau) -> Vec<String> {
        let (words, scenario) = (self.0, self.0.0);
        let of_side = |&side: &Side| {
            let teams = tableau.teams(scenario, side);
            let names = |fits: &dyn Fn(&Piece) -> bool| {
                list(teams.clone().filter(|it| fits(it)).map(|it| words.unit(it.unit)))
            };
            let mut told = Vec::new();
            let posts = scenario.ground.places().filter_map(|place| {
                let locale = Some(self.locale(place)).filter(|it| !told.contains(it))?;
                told.push(locale);
                let there = names(&|it| it.place().is_some_and(|at| self.locale(at) == locale));
                (!there.is_empty()).then(|| format!("{there} {}", self.at(place)))
            });
            let lurking = tableau.lairs.iter().filter(|_| side == Side::Enemy);
            let lurking =
                lurking.map(|&(unit, place)| format!("{} {}", words.unit(unit), self.at(place)));
            let is_laid = |it: &Piece| tableau.lairs.iter().any(|lair| lair.0 == it.unit);
            let is_due = |it: &Piece| {
                let is_known = side == Side::Player || !scenario.fog;
                it.at == Whereabouts::OffTable
                    && is_known
                    && scenario.roster[it.unit].timetable.arrives.is_some()
            };
            let sentences = [
                (self.began_with(side), series(posts.collect())),
                (
                    "Not yet in view: ".into(),
                    names(&|it| it.at == Whereabouts::OffTable && !is_due(it)),
                ),
                (
                    format!("Still to come for {}: ", self.name(side).object),
                    names(&|it| it.at == Whereabouts::Awaited || is_due(it)),
                ),
                ("Lying in wait: ".into(), series(lurking.collect())),
                (
                    "Somewhere in hiding: ".into(),
                    names(&|it| it.at == Whereabouts::Concealed && !is_laid(it)),
                ),
            ];
            let told = sentences.into_iter().filter(|it| !it.1.is_empty());
            told.map(|(lead, rest)| format!("{lead}{rest}.")).collect::<Vec<_>>().join(" ")
        };
        Side::ALL.iter().map(of_side).filter(|it| !it.is_empty()).collect()
    }

    /// The enemy's units are often called "Enemy" something, so its own name does not lead them.
    fn began_with(self, side: Side) -> String {
        match self.0.party(side, Party::We) {
            Party::Enemy => "Against us stood ".into(),
            _ => format!("{} began with ", capital(self.side(side))),
        }
    }

    /// "Round 3: Gun Team routed".
    pub fn headline(self, story: &Story, index: usize) -> String {
        let (round, earlier) = (&story.rounds[index], &story.rounds[..index]);
        if round.number == 0 {
            return "Deployment".into();
        }
        let (words, traces) = (self.0, || round.traces.iter());
        let has_fighting = |it: &Round| it.traces.iter().any(Trace::is_a_clash);
        let fallen: Vec<_> =
            traces().filter_map(|it| it.blow()).filter(|it| it.2.is_final()).collect();
        let loss = match fallen[..] {
            [] => None,
            [(unit, _, effect)] => Some(format!("{} {}", words.unit(unit), effect.word())),
            [(one, ..), (other, ..)] => {
                Some(format!("{} and {} lost", words.unit(one), words.unit(other)))
            }
            _ => Some(format!("{} units lost", fallen.len())),
        };
        let news = traces().find_map(|trace| match &trace.beat {
            &Beat::LeaderFalls(command) => {
                Some(format!("{} falls", capital(&self.leader(command))))
            }
            Beat::Scene(scene) if !scene.teams.is_empty() => Some(words.scene(scene).title),
            _ => None,
        });
        let prizes = story.prizes(words.0);
        let is_a_prize = |place| prizes.contains(&words.0.ground.whole(place));
        let arrival = |trace: &Trace| match trace.beat {
            Beat::Moves { unit, to, gait } if gait.arrives() && is_a_prize(to) => Some((unit, to)),
            _ => None,
        };
        let was_there = |side| {
            earlier
                .iter()
                .flat_map(|it| &it.traces)
                .filter_map(arrival)
                .any(|it| words.0.roster.side(it.0) == side)
        };
        let prize = traces().filter_map(arrival).find(|&(unit, to)| {
            !was_there(words.0.roster.side(unit))
                && round.closing.piece(unit).and_then(Piece::place) == Some(to)
        });
        let prize = prize.map(|(unit, to)| format!("{} {}", words.unit(unit), self.at(to)));
        let first = (has_fighting(round) && !earlier.iter().any(has_fighting))
            .then(|| "First contact".into());
        match loss.or(news).or(prize).or(first) {
            Some(headline) => format!("{}: {headline}", words.round(round.number)),
            None => words.round(round.number),
        }
    }

    /// How the fight for the objective stood, if anyone was there.
    pub fn standing(self, tableau: &Tableau) -> Option<String> {
        let scenario = self.0.0;
        let [ours, theirs] = Piece::count_by_objective(&tableau.pieces, scenario);
        let (us, them) = (self.side(Side::Player), self.side(Side::Enemy));
        let near = self.0.map().near_in_story;
        let place = self.0.place(scenario.objective.filter(|_| ours + theirs > 0)?);
        let number = |teams| if teams == 0 { "none".into() } else { format!("{teams}") };
        let (ours, theirs) = (number(ours), number(theirs));
        Some(format!(
            "{} {near} {place}: {us} had {ours}, and {them} {theirs}.",
            self.0.termed("Teams")
        ))
    }
}

/// Clauses as sentences, one after another.
fn sentences(clauses: Vec<String>) -> String {
    clauses.iter().map(|it| capital(it) + ".").collect::<Vec<_>>().join(" ")
}

fn paragraphs(passages: impl Iterator<Item = String>) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for passage in passages.filter(|it| !it.is_empty()) {
        match paragraphs.last_mut() {
            Some(last) if last.len().max(passage.len()) < SHORT => *last += &format!(" {passage}"),
            _ => paragraphs.push(passage),
        }
    }
    paragraphs
}

/// A list of phrases that may have lists inside them.
fn series(phrases: Vec<String>) -> String {
    match &phrases[..] {
        [most @ .., last] if !most.is_empty() => {
            let gap = if phrases.iter().any(|it| it.contains(", ")) { "; " } else { ", " };
            format!("{}{gap}and {last}", most.join(gap))
        }
        _ => phrases.concat(),
    }
}
