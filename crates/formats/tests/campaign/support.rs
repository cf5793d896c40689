//! A small map in a few words, and a campaign on it whose open dice the test throws.

use foeman_engine::campaign::{
    Campaign, Contest, Event, GOVERNMENT, Question, REBEL, State, Subject, ZoneId,
};
use foeman_engine::dice::{Cup, Face};
use foeman_engine::forces::Side;
use foeman_engine::play::{Checkpoint, Game, Happening, Line, Sitting, Waiting};
use foeman_formats::campaign::CampaignDraft;
use std::collections::{BTreeMap, VecDeque};

/// Every zone is in the heartland, and in the region Here, unless it is said to be otherwise. The
/// capital is Z and the seat is A. Both sides march 2, and the policy is never reviewed.
#[derive(Clone, Default)]
pub struct Map {
    roads: Vec<Vec<String>>,
    /// The keys that have been given for each section, zone or force.
    keys: BTreeMap<String, Vec<String>>,
    yonder: Vec<String>,
    held: Vec<String>,
    rulebook: String,
    seed: u64,
}

/// "A-B-Z, B-C" is two roads.
pub fn map(roads: &str) -> Map {
    let roads = roads.split(", ").map(|road| road.split('-').map(String::from).collect()).collect();
    Map { roads, ..Map::default() }
}

impl Map {
    /// Adds keys to a section, such as `rules`, or to a zone.
    pub fn with(mut self, place: &str, keys: &str) -> Map {
        self.keys.entry(place.into()).or_default().push(keys.into());
        self
    }

    /// The Prince's force. He is worth nothing.
    pub fn prince(self, at: &str, foot: u32) -> Map {
        self.with("rebel force", &format!("{{ at = '{at}', foot = {foot}, leaders = ['Prince'] }}"))
    }

    pub fn rebel(self, at: &str, keys: &str) -> Map {
        self.with("rebel force", &format!("{{ at = '{at}', {keys} }}"))
    }

    pub fn government(self, at: &str, foot: u32) -> Map {
        self.government_with(at, &format!("foot = {foot}"))
    }

    pub fn government_with(self, at: &str, keys: &str) -> Map {
        self.with("government force", &format!("{{ at = '{at}', {keys} }}"))
    }

    pub fn policy(self, policy: &str) -> Map {
        self.with("campaign", &format!("policy = '{policy}'"))
    }

    /// Puts zones in the region Yonder.
    pub fn yonder(mut self, zones: &str) -> Map {
        self.yonder.extend(zones.split(' ').map(String::from));
        self
    }

    /// Zones that the Rebel holds, beside those that he starts in.
    pub fn held(mut self, zones: &str) -> Map {
        self.held.extend(zones.split(' ').map(String::from));
        self
    }

    /// So that the Rebel is not asked whether to intercept.
    pub fn unhindered(self) -> Map {
        self.with("rules", "intercepts-from = 99")
    }

    pub fn seed(self, seed: u64) -> Map {
        Map { seed, ..self }
    }

    pub fn by(self, rulebook: &str) -> Map {
        Map { rulebook: rulebook.into(), ..self }
    }

    pub fn toml(&self) -> String {
        let keys = |place: &str, between: &str| {
            self.keys.get(place).map(|it| it.join(between)).unwrap_or_default()
        };
        let usual = |place: &str, key: &str, line: &str| {
            let given = keys(place, "\n");
            if given.lines().any(|it| it.starts_with(key)) {
                given
            } else {
                format!("{line}\n{given}")
            }
        };
        let mut names: Vec<&String> = self.roads.iter().flatten().collect();
        names.sort();
        names.dedup();
        let zones = |is_yonder| {
            let listed =
                names.iter().zip(0..).filter(|(name, _)| self.yonder.contains(name) == is_yonder);
            let zone = |(name, index): (&&String, i32)| {
                let all =
                    [format!("name = '{name}', at = [50, {}]", index % 100), keys(name, ", ")];
                format!("{{ {} }}", all.join(", ").trim_end_matches(", "))
            };
            listed.map(zone).collect::<Vec<_>>().join(", ")
        };
        format!(
            "title = 'Small'\n\
             [campaign]\ncapital = 'Z'\nseat = 'A'\nroads = {:?}\ncalendar = {:?}\n{}\n\
             [rebel]\nleader = [{{ name = 'Prince' }}, {{ name = 'Murray', value = 2, rating = 'good' }}, {}]\nforce = [{}]\n{}\n\
             [government]\nleader = [{{ name = 'Duke', value = 2, rating = 'poor' }}]\nforce = [{}]\n{}\n\
             [policy]\n{}\n[intelligence]\n{}\n[rules]\n{}\n[battles]\n{}\n\
             [[region]]\nname = 'Here'\nland = 'heartland'\nzone = [{}]\n\
             [[region]]\nname = 'Yonder'\nland = 'heartland'\nzone = [{}]\n\
             [[sea]]\nname = 'Sound'\nweather = 5\n{}\n[[sea]]\nname = 'Deep'\n{}\n",
            self.roads,
            (1..=12).map(|it| format!("Turn {it}")).collect::<Vec<_>>(),
            usual("campaign", "policy", "policy = 'hesitation'"),
            keys("rebel leader", ", "),
            keys("rebel force", ", "),
            keys("rebel", "\n"),
            keys("government force", ", "),
            keys("government", "\n"),
            usual("policy", "reviewed-from", "reviewed-from = 13"),
            keys("intelligence", "\n"),
            keys("rules", "\n"),
            keys("battles", "\n"),
            zones(false),
            zones(true),
            keys("Sound", "\n"),
            keys("Deep", "\n"),
        )
    }

    /// At the briefing, so that dice can be lined up for the first turn.
    pub fn ready(&self) -> War {
        let campaign = CampaignDraft::read("small", self.toml().as_bytes())
            .with_settings(&[
                ("difficulty".into(), "easy".into()),
                ("rulebook".into(), self.rulebook.clone()),
            ])
            .check()
            .unwrap_or_else(|it| panic!("{it}"));
        War::new(campaign, self.seed).changed(|war, state| {
            self.held.iter().for_each(|it| state.open.held[war.zone(it).index()] = true)
        })
    }

    /// At the Rebel's first move.
    pub fn start(&self) -> War {
        self.ready().play("continue")
    }

    /// After the Government's first half, with the Rebel having done nothing.
    pub fn first_news(&self) -> War {
        self.start().play("end-turn")
    }
}

/// Unless other dice are lined up, the Rebel moves first and wins each contest, the weather is
/// clear, there is news, detached commands obey, and every other die is a 1.
#[derive(Clone)]
pub struct War {
    pub campaign: Campaign,
    pub checkpoint: Checkpoint<Campaign>,
    pub lines: Vec<Line<Campaign>>,
    dice: Vec<(&'static str, VecDeque<Face>)>,
}

impl War {
    pub fn new(campaign: Campaign, seed: u64) -> War {
        let checkpoint =
            Checkpoint { state: campaign.start(), cup: Cup::new(seed, true), answers: Vec::new() };
        War { campaign, checkpoint, lines: Vec::new(), dice: Vec::new() }
    }

    pub fn changed(mut self, change: impl FnOnce(&War, &mut State)) -> War {
        let mut state = self.checkpoint.state.clone();
        change(&self, &mut state);
        self.checkpoint.state = state;
        self
    }

    /// Lines up dice for the throws whose question has this word in it.
    pub fn throwing(mut self, purpose: &'static str, faces: &[Face]) -> War {
        self.dice.push((purpose, faces.iter().copied().collect()));
        self
    }

    /// So many tests for news will miss.
    pub fn missing(self, tests: usize) -> War {
        self.throwing("Intelligence", &vec![1; 3 * tests])
    }

    /// Taps each id in turn, and throws whatever dice come between.
    pub fn play(mut self, ids: &str) -> War {
        for id in ids.split(' ') {
            self.tap(id);
            while let Some(Waiting::Die { purpose, die }) = self.sitting().waiting() {
                let face = self.face_for(purpose).clamp(*die.faces().start(), *die.faces().end());
                self.tap(&face.to_string());
            }
        }
        self
    }

    fn tap(&mut self, id: &str) {
        let record = self.sitting().tap(&self.campaign, id);
        let record = record.unwrap_or_else(|| {
            panic!("{id} is not among {:?}, after {:#?}", self.ids(), self.told())
        });
        self.lines.extend(record.lines);
        self.checkpoint = record.checkpoint;
    }

    fn face_for(&mut self, purpose: &Question) -> Face {
        let asked = format!("{purpose:?}");
        let lined_up =
            self.dice.iter_mut().filter(|it| asked.contains(it.0)).find_map(|it| it.1.pop_front());
        let is_this = |it: &&_| matches!(it, foeman_engine::play::Answer::Die { purpose: it, .. } if it == purpose);
        let is_first = self.checkpoint.answers.iter().filter(is_this).count() % 2 == 0;
        lined_up.unwrap_or(match purpose {
            Question::Contest(Contest::Priority | Contest::Battle(_) | Contest::Sea(_), _)
                if is_first =>
            {
                6
            }
            Question::Test(
                Subject::Weather(..) | Subject::Intelligence | Subject::Escape(_),
                _,
            ) => 6,
            Question::Test(Subject::Activation(_) | Subject::Independence(_), _) => 6,
            _ => 1,
        })
    }

    pub fn sitting(&self) -> Sitting<Campaign> {
        Sitting::resume(&self.campaign, self.checkpoint.clone())
    }

    pub fn state(&self) -> State {
        self.sitting().state().clone()
    }

    pub fn ids(&self) -> Vec<String> {
        self.sitting().choices().iter().map(|tap| tap.id(&self.campaign)).collect()
    }

    pub fn offers(&self, id: &str) -> bool {
        self.ids().iter().any(|it| it == id)
    }

    pub fn zone(&self, name: &str) -> ZoneId {
        self.campaign.chart.all_zones().find(|&it| self.campaign.chart[it].name == name).unwrap()
    }

    pub fn holds(&self, zone: &str) -> bool {
        self.state().open.held[self.zone(zone).index()]
    }

    /// "C 4, F 6*", where a star is dug in.
    fn forces(&self, side: Side) -> String {
        let state = self.state();
        let told = |it: &foeman_engine::campaign::Force| {
            format!(
                "{} {}{}",
                self.campaign.chart[it.zone].name,
                it.strength(),
                if it.dug_in { "*" } else { "" }
            )
        };
        let mut forces: Vec<String> = state.forces[side].iter().map(told).collect();
        forces.sort();
        forces.join(", ")
    }

    pub fn ours(&self) -> String {
        self.forces(REBEL)
    }

    pub fn theirs(&self) -> String {
        self.forces(GOVERNMENT)
    }

    fn journal(&self) -> Vec<Line<Campaign>> {
        self.lines.iter().chain(self.sitting().unrecorded_lines()).cloned().collect()
    }

    pub fn events(&self) -> Vec<Event> {
        let event = |line: Line<Campaign>| {
            if let Happening::Event(event) = line.what { Some(event) } else { None }
        };
        self.journal().into_iter().filter_map(event).collect()
    }

    /// What the player has been told.
    pub fn told(&self) -> Vec<String> {
        self.journal().iter().filter(|it| !it.secret).map(|it| it.clause(&self.campaign)).collect()
    }

    pub fn has_told(&self, words: &str) -> bool {
        self.told().iter().any(|it| it.contains(words))
    }
}
