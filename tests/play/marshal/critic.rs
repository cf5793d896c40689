//! Follows battles from outside, and counts the things that a wargamer would find silly.

use foeman_engine::battle::quick::{Deed, Feat};
use foeman_engine::battle::{Commander, Event, Scenario, Stance};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::play::{Game, Onlooker, play_fast};
use std::collections::BTreeMap;

/// Each is a count of the enemy's faults, over some games.
#[derive(Debug, Default, PartialEq)]
pub struct Faults {
    /// A team goes back to a place that it left in the same round.
    pub returns: u32,
    /// The last team in the objective moves out of it, in the last two rounds.
    pub desertions: u32,
    /// An attacking general has not moved by the end of the sixth round, though most of his army has moved thrice.
    pub idle_generals: u32,
    /// A team fails to get into the same place three times running.
    pub third_baulks: u32,
    /// A flyer moves ten times running with no attack.
    pub joyrides: u32,
    /// An initiative holds nothing but a failed rally, and its next begins with a move that it could have made then.
    pub wasted_initiatives: u32,
    /// The rounds in which these were counted.
    pub rounds: u32,
}

#[derive(Default)]
struct Record {
    place: Option<PlaceId>,
    left_this_round: Vec<PlaceId>,
    baulks: (Option<PlaceId>, u32),
    moves: u32,
    moves_since_attack: u32,
}

struct Critic<'a> {
    scenario: &'a Scenario,
    faults: &'a mut Faults,
    round: u16,
    teams: BTreeMap<UnitId, Record>,
    /// The enemy's own actions in the turn in hand, each as whether it was a failed rally.
    turn: Vec<bool>,
    /// That was all that it did in its last initiative.
    only_failed_to_rally: bool,
}

impl Faults {
    /// Adds those of a game between two marshals.
    pub fn watch(&mut self, scenario: &Scenario, seed: u64) {
        let scenario = &Scenario {
            player: Some(Commander::Marshal),
            enemy: Some(Commander::Marshal),
            ..scenario.clone()
        };
        let mut critic = Critic {
            scenario,
            faults: self,
            round: 0,
            teams: BTreeMap::new(),
            turn: Vec::new(),
            only_failed_to_rally: false,
        };
        play_fast(scenario, scenario.start(), seed, &mut critic);
    }
}

impl Onlooker<Scenario> for Critic<'_> {
    fn see(&mut self, event: &Event) {
        match event {
            &Event::RoundBegins(round) => self.begin_round(round),
            Event::TurnBegins(Side::Enemy) if self.scenario.is_by_initiative() => {
                self.only_failed_to_rally = std::mem::take(&mut self.turn) == [true];
            }
            &Event::Deployed { unit, place } if self.is_enemy(unit) => {
                self.teams.entry(unit).or_default().place = Some(place)
            }
            Event::Did(deed) => {
                if let Some((loser, ..)) = deed.blow().filter(|it| it.2.is_final()) {
                    self.teams.remove(&loser);
                }
                if self.is_enemy(deed.unit) {
                    self.judge(deed);
                }
            }
            _ => {}
        }
    }
}

impl Critic<'_> {
    fn is_enemy(&self, unit: UnitId) -> bool {
        self.scenario.roster.side(unit) == Side::Enemy && !self.scenario.roster[unit].is_medic()
    }

    fn begin_round(&mut self, round: u16) {
        (self.round, self.faults.rounds) = (round, self.faults.rounds + 1);
        let has_marched =
            2 * self.teams.values().filter(|it| it.moves >= 3).count() > self.teams.len();
        for (&unit, record) in &mut self.teams {
            record.left_this_round.clear();
            let attacks =
                self.scenario.roster[unit].commands() && self.scenario.stance == Stance::Attack;
            self.faults.idle_generals +=
                u32::from(round == 7 && attacks && has_marched && record.moves == 0);
        }
    }

    fn judge(&mut self, &Deed { unit, at, feat, ref order }: &Deed) {
        let (scenario, is_ordered) = (self.scenario, order.is_some());
        let is_last_there =
            |place| self.teams.values().filter(|it| it.place == Some(place)).count() == 1;
        let is_late = scenario.rounds.is_some_and(|last| self.round + 1 >= last);
        let may_desert = is_late && at == scenario.objective && at.is_some_and(is_last_there);
        let record = self.teams.entry(unit).or_default();
        if is_ordered && feat != Feat::Holds {
            let is_overdue = self.only_failed_to_rally && self.turn.is_empty();
            self.faults.wasted_initiatives +=
                u32::from(is_overdue && matches!(feat, Feat::Moves { .. }));
            self.turn.push(matches!(feat, Feat::Rallies { passed: false, .. }));
        }
        let (last_baulk, baulks) = std::mem::take(&mut record.baulks);
        match feat {
            Feat::Moves { to, .. } if is_ordered => {
                self.faults.returns += u32::from(record.left_this_round.contains(&to));
                self.faults.desertions += u32::from(may_desert);
                record.left_this_round.extend(at);
                (record.moves, record.moves_since_attack) =
                    (record.moves + 1, record.moves_since_attack + 1);
                self.faults.joyrides +=
                    u32::from(record.moves_since_attack == 10 && scenario.roster[unit].is_aerial());
            }
            Feat::Baulks { at, .. } => {
                record.baulks = (Some(at), if last_baulk == Some(at) { baulks + 1 } else { 1 });
                self.faults.third_baulks += u32::from(record.baulks.1 == 3);
            }
            Feat::Shoots { .. } | Feat::Charges { .. } => record.moves_since_attack = 0,
            _ => {}
        }
        record.place = feat.arrival().or(at);
    }
}
