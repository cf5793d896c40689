//! A series' next battle, made to order from its armies as they now stand.

use crate::generate::{Inherited, Recruit, Rules, Search, Trial, Wanted};
use crate::problem::Problems;
use crate::save::{Act, SaveError};
use foeman_engine::battle::Venue;
use foeman_engine::dice::{Die, Stream};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::ground::Size;
use foeman_engine::marshal::Character;
use foeman_engine::play::{Game, Sitting, Tap, Waiting};
use foeman_engine::series::{Fairness, Fight, MemberId, Question, Reply, Series};
use foeman_engine::setup::Collection;

pub struct Next {
    pub wanted: Wanted,
    /// It comes from the series' own dice, so undo gives the same battle, and fresh dice another.
    pub seed: u64,
    /// For each unit of the wanted armies, the member that it is.
    members: PerSide<Vec<MemberId>>,
}

/// The series, with its next battle in its hands if an act is the one that starts that.
pub(crate) fn ready_for(
    act: Act,
    series: &Series,
    sitting: Sitting<Series>,
) -> Result<Sitting<Series>, SaveError> {
    let (Act::Tap(id) | Act::Fight(id, _), Some(next)) = (act, Next::of(series, &sitting)) else {
        return Ok(sitting);
    };
    let parts = sitting.offered(series, id).map(|it| it.parts()).unwrap_or_default();
    let venue = match parts[..] {
        [Tap::Reply(Reply::Fight(venue))] => venue,
        _ if parts.iter().all(|it| !matches!(it, Tap::Reply(_))) => return Ok(sitting),
        _ => {
            return Err(SaveError::NotOffered {
                id: id.into(),
                mend: "Start a battle by itself, after any corrections.".into(),
            });
        }
    };
    let made = match act {
        Act::Fight(_, made) if made.fits(&next.wanted) => Ok(made.clone()),
        _ => Search::new(&next.wanted, next.seed).and_then(|it| it.finish(&next.wanted)),
    };
    let fight = made
        .and_then(|it| next.fight(&it, venue))
        .map_err(|it| SaveError::Unmade(it.to_string()))?;
    Ok(sitting.prepared(|state| state.ready = Some(fight)))
}

impl Next {
    /// It is none unless the series is waiting for one.
    pub fn of(series: &Series, sitting: &Sitting<Series>) -> Option<Next> {
        let Some(Waiting::Reply { question: Question::Next, .. }) = sitting.waiting() else {
            return None;
        };
        let (standing, battles) = (&sitting.state().standing, &series.battles);
        let (situation, book) = (standing.next?.situation, battles.rulebook.as_deref());
        let members = PerSide::new(|side| {
            series.army(side).filter(|&it| standing[it].strength > 0).collect::<Vec<_>>()
        });
        let recruit = |&it: &MemberId| {
            let listed =
                Recruit::new(serde_json::from_str(&series[it].listing).unwrap_or_default(), book);
            listed.called(&series[it].name).worn(standing[it].strength, standing[it].quality, book)
        };
        let rules = Rules(book.map(|it| ("its own".into(), it.clone())));
        let wanted = Wanted {
            kind: Some(situation.kind),
            attacker: Some(situation.attacker),
            chance: standing.chance(series),
            units: battles.units.clamp(1, crate::generate::MOST_UNITS),
            // A unit that came back would be strength from nowhere.
            returns: false,
            armies: PerSide::new(|side| members[side].iter().map(recruit).collect()),
            size: Size { centimetres: battles.size, measure: battles.measure },
            mat: battles.mat,
            turns: Some(battles.turns),
            tests: battles.tests,
            fog: battles.fog,
            doctrine: battles.doctrine,
            marshal: Character {
                difficulty: battles.difficulty,
                temperament: standing.general.temperament,
                ..Character::default()
            },
            inherited: Some(Inherited {
                quick: battles.quick.clone(),
                measures_as_its_table: battles.measures_as_its_table,
                commands: battles.commands.clone(),
                general: standing.general.clone(),
            }),
            ..Wanted::by(rules, Collection::typed(&battles.collection).unwrap_or_default())
        };
        let mut cup = sitting.checkpoint().cup.clone();
        let thrown = u64::from(cup.throw(Stream::Secret, Die::with_sides(u16::MAX)));
        Some(Next { wanted, seed: (standing.fought.len() as u64) << 16 | thrown, members })
    }

    fn fight(&self, made: &Trial, venue: Venue) -> Result<Fight, Problems> {
        let scenario = made.design.scenario(&self.wanted, venue)?;
        let member = |unit| {
            let (side, team): (Side, _) = (scenario.roster.side(unit), &scenario.roster[unit]);
            let listed = self.wanted.armies[side].iter().position(|it| it.name() == team.name);
            listed.filter(|_| !team.is_medic()).map(|it| self.members[side][it])
        };
        Ok(Fight {
            situation: made.design.situation,
            members: scenario.roster.all().map(member).collect(),
            fairness: Fairness { games: made.games, wins: made.wins },
            state: Box::new(scenario.start()),
            scenario: scenario.into(),
        })
    }
}
