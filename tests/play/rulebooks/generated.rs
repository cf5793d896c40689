//! Rulebooks made by the dice, played in missions that are made so too, under every turn order.

use crate::play::harness;
use crate::play::missions::generated::attempt;
use crate::play::support::RandomPlayer;
use crate::soak::sample_or_all;
use foeman_engine::battle::quick::{Feat, Volley};
use foeman_engine::battle::{Commander, Event, Scenario, TurnOrder};
use foeman_engine::dice::{Cup, Generator, Stream};
use foeman_engine::forces::UnitId;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Game, Onlooker, play_fast};
use foeman_engine::rulebook::{Case, Condition, Conditions, Situation};
use foeman_formats::rulebook;
use num_traits::ToPrimitive;
use std::collections::BTreeMap;

const TROOPS: [&str; 5] = ["rifles", "machine-gun", "cavalry", "spears", "shooters"];
const CONDITIONS: [&str; 9] = [
    "cover",
    "flank",
    "uphill",
    "long-range",
    "charging",
    "moved",
    "target.cavalry",
    "attacker.spears",
    "target.disordered",
];
const EFFECTS: [&str; 5] = ["pinned", "disordered", "recoils", "routs", "destroyed"];

struct Dice(RandomPlayer);

impl Dice {
    fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        self.0.pick(things).unwrap()
    }

    fn flags(&mut self, keys: &[&str]) -> String {
        keys.iter().map(|key| format!("{key} = {}\n", self.0.one_in(2))).collect()
    }

    fn rulebook(&mut self) -> String {
        let (measure, unit) = self.pick(&[("in", 3), ("cm", 8), ("cells", 1)]);
        let mut text = format!(
            "title = 'R'\nmeasure = '{measure}'\nunits-to-a-place = {}\n",
            self.pick(&[1, 1, 2])
        );
        text += &self.flags(&["move-and-fire", "formed", "gives-ground"]);
        for name in TROOPS {
            let (moves, range) = (unit * self.pick(&[1, 2, 2, 4]), unit * self.pick(&[0, 2, 4, 9]));
            let (hits, skill) = (self.pick(&[1, 3, 15]), self.pick(&[1, 2, 4]));
            let barred = self.pick(&["", "", "'building'"]);
            text += &format!(
                "[troop.{name}]\nmove = {moves}\nrun = {}\nrange = {range}\nhits = {hits}\nbarred = [{barred}]\nvalues = {{ skill = {skill} }}\ncharges = {}\n",
                moves * self.pick(&[1, 2]),
                !self.0.one_in(4)
            );
        }
        text += &format!("[fire]\n{}[melee]\n{}", self.attack(), self.attack());
        text += &self.flags(&["lasts", "break-off", "strikes-back", "follows-up"]);
        text += &format!("[parts]\n{}", self.flags(&["spotting", "reaction-fire", "obstacles"]));
        text += &format!("[morale]\n{}", self.flags(&["disorder-halts"]));
        text += self.pick(&["", "routs-at = 3\n", "break-point = '1/2'\n"]);
        text + &format!(
            "test = {{ needs = 3, after = '{}', failure = '{}' }}\n",
            self.pick(&["half", "any-hit"]),
            self.pick(&EFFECTS)
        )
    }

    fn attack(&mut self) -> String {
        let dice = self.pick(&["d6", "2d6", "d10+1"]);
        let adds = format!(
            "{{ add = 'skill' }}, {{ when = '{}', add = {} }}",
            self.pick(&CONDITIONS),
            self.pick(&[-2, 1])
        );
        let times = format!(
            "{{ when = '{}', times = {} }}",
            self.pick(&CONDITIONS),
            self.pick(&["2", "'1/2'"])
        );
        let [one, other] = [self.pick(&EFFECTS[..3]), self.pick(&EFFECTS)];
        match self.pick(&[0, 1, 2, 3]) {
            0 => format!("method = 'score'\ndice = '{dice}'\nmodifiers = [{adds}, {times}]\n"),
            1 => format!(
                "method = 'pool'\ndice = 'skill'\nmodifiers = [{times}]\nstages = [{{ needs = 5, modifiers = [{adds}] }}, {{ needs = 4, save = true }}]\n"
            ),
            2 => format!(
                "method = 'opposed'\ndice = '{dice}'\nmodifiers = [{adds}]\nagainst = [{{ add = 'target.skill' }}]\nbeaten = '{one}'\ndoubled = '{other}'\n"
            ),
            _ => format!(
                "method = 'table'\ndice = '{dice}'\nmodifiers = [{adds}]\nrows = [{{ name = 'a' }}, {{ from = 5, name = 'b', effect = '{one}' }}, {{ from = 8, name = 'c', hits = 1, effect = '{other}' }}]\n"
            ),
        }
    }
}

fn text(seed: u64) -> String {
    Dice(RandomPlayer::new(seed)).rulebook()
}

/// The turn orders take it in turns.
fn battle(seed: u64, more: &str) -> Scenario {
    let turns = TurnOrder::ALL[seed as usize % TurnOrder::ALL.len()].word();
    let grid = ["", "", "hex 11x9", "square 10x8", "square-diagonal 10x8"][seed as usize % 5];
    let settings =
        format!("rulebook={} & turns={turns} & tests=false & grid={grid} & {more}", text(seed));
    // Some missions send troops where this rulebook bars them.
    let mut missions = (0..20).map(|it| attempt(seed + 10_000 * it, &settings));
    missions
        .find_map(Result::ok)
        .unwrap_or_else(|| panic!("{}", attempt(seed, &settings).unwrap_err()))
}

#[test]
fn random_games_hold_to_the_invariants() {
    let (games, steps) = sample_or_all((6, 24), (180, 200));
    for seed in 0..games {
        harness::play("rulebook", &battle(seed, ""), Cup::new(seed, seed % 7 == 0), seed, steps);
    }
}

/// Elsewhere a marshal is an easy one, which never sets out a sand table.
#[test]
fn so_do_random_games_against_a_marshal_that_looks_ahead() {
    let (games, steps) = sample_or_all((6, 8), (36, 24));
    for seed in 0..games {
        let scenario = battle(seed, "doctrine=marshal & difficulty=normal");
        harness::play("marshal", &scenario, Cup::new(seed, false), seed, steps);
    }
}

/// Follows a battle from outside, and holds each deed to the rulebook.
struct Umpire<'a> {
    scenario: &'a Scenario,
    /// How far each unit has gone in this round, and how many attacks it has begun.
    done: BTreeMap<UnitId, (u32, u32)>,
    deeds: [usize; 3],
}

impl Onlooker<Scenario> for Umpire<'_> {
    fn see(&mut self, event: &Event) {
        let (scenario, ground) = (self.scenario, &self.scenario.ground);
        let deed = match *event {
            Event::RoundBegins(_) => return self.done.clear(),
            Event::Did(ref deed) => deed,
            _ => return,
        };
        let (team, done) = (&scenario.roster[deed.unit], self.done.entry(deed.unit).or_default());
        let (stride, cell) = (team.line.unwrap().stride, u32::from(ground.grid().unwrap().spacing));
        let is_once_a_round = !matches!(scenario.turns, TurnOrder::Rota | TurnOrder::Initiative);
        match deed.feat {
            Feat::Moves { to, .. } => {
                assert!(ground[to].admits(team.mobility()), "{} goes where it may not", team.name);
                done.0 += deed.at.map_or(0, |from| ground.distance(from, to));
                // It may follow up into one place more.
                let most =
                    u32::from(stride.run.max(stride.charge)).max(cell) + ground.slack() + cell;
                assert!(
                    !is_once_a_round || done.0 <= most + most / 5,
                    "{} goes {} cm",
                    team.name,
                    done.0
                );
                self.deeds[0] += 1;
            }
            Feat::Shoots { volley: Volley::Aimed, on, .. } => {
                let gap = ground.distance(deed.at.unwrap(), on);
                let is_in_range = gap <= u32::from(team.range) + ground.slack()
                    || ground.adjoins(deed.at.unwrap(), on);
                assert!(team.range > 0 && is_in_range, "{} fires {gap} cm", team.name);
                assert!(
                    !is_once_a_round || done.0 == 0 || scenario.book().move_and_fire,
                    "{} moves and fires",
                    team.name
                );
                done.1 += 1;
                self.deeds[1] += 1;
            }
            Feat::Charges { on, .. } => {
                assert!(
                    stride.charge > 0 && ground[on].admits(team.mobility()),
                    "{} charges",
                    team.name
                );
                done.1 += 1;
                self.deeds[2] += 1;
            }
            _ => {}
        }
        assert!(!is_once_a_round || done.1 <= 1, "{} attacks twice", team.name);
    }
}

#[test]
fn with_a_doctrine_on_each_side_a_battle_ends_and_nothing_is_done_that_the_rulebook_forbids() {
    let mut deeds = [0; 3];
    for seed in 0..sample_or_all(30, 1200) {
        let scenario = Scenario { player: Some(Commander::Greedy), ..battle(seed, "on=screen") };
        let mut umpire = Umpire { scenario: &scenario, done: BTreeMap::new(), deeds };
        assert!(
            play_fast(&scenario, scenario.start(), seed, &mut umpire).ending().is_some(),
            "{seed}"
        );
        deeds = umpire.deeds;
    }
    assert!(deeds.iter().all(|&it| it > 20), "{deeds:?}");
}

#[test]
fn what_is_thrown_and_what_a_doctrine_expects_agree_with_the_exact_odds() {
    const THROWS: u32 = 2000;
    for seed in 0..sample_or_all(16, 400) {
        let (book, mut dice) = (
            rulebook::read("", text(seed).as_bytes()).unwrap().book,
            Dice(RandomPlayer::new(!seed)),
        );
        let conditions: Conditions =
            Condition::ALL.iter().copied().filter(|_| dice.0.one_in(3)).collect();
        let [attacker, target] = [(); 2].map(|()| book.troops[dice.pick(&[0, 1, 2, 3, 4])].stats);
        for method in [&book.fire.method, &book.melee.method] {
            let terms = method.terms(&Case {
                attacker,
                target,
                situation: Situation { conditions, lost: 0 },
            });
            let (exact, ways) = (method.odds(terms), method.ways(terms));
            let (all, mut umpire) = (
                ways.iter().map(|it| f64::from(it.1)).sum::<f64>(),
                Generator::new(seed, Stream::Aside),
            );
            let thrown: Vec<_> =
                (0..THROWS).map(|_| method.throw(terms, &mut umpire).unwrap().outcome).collect();
            assert!(
                exact.exact && thrown.iter().all(|it| exact.chances.contains_key(it)),
                "{seed}"
            );
            for (outcome, chance) in &exact.chances {
                let chance = chance.to_f64().unwrap();
                let expected =
                    ways.iter().find(|it| it.0 == *outcome).map_or(0.0, |it| f64::from(it.1) / all);
                let seen =
                    thrown.iter().filter(|&it| it == outcome).count() as f64 / f64::from(THROWS);
                assert!(
                    (expected - chance).abs() < 1e-3 && (seen - chance).abs() < 0.06,
                    "{seed}: {chance}, {expected}, {seen}"
                );
            }
        }
    }
}
