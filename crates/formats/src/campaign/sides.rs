//! The sections `[rebel]` and `[government]`: leaders, forces and expeditions.

use super::file::MOST_LISTED;
use super::index::Index;
use super::map::{MOST_WRITTEN, Map, entries, strength};
use crate::army::Units;
use crate::reader::shapes::{MODIFIER, Number, Word};
use crate::reader::{Section, Value};
use crate::scenario::{LONGEST_NAME, NAME, rating, same_name};
use crate::text::quote;
use foeman_engine::campaign::{
    Arm, Arrival, Expedition, GOVERNMENT, Land, Leader, LeaderId, Party, REBEL, Troops, ZoneId,
};
use foeman_engine::forces::{PerSide, Role, Side, Troop};
use foeman_engine::leaders::Rating;

const MOST_FORCES: usize = 200;

pub(super) struct Sides {
    pub parties: PerSide<Party>,
    pub leaders: Vec<Leader>,
    pub expeditions: Vec<Expedition>,
}

/// The sides as they are being read.
struct Muster<'a> {
    sides: Sides,
    map: &'a Map,
    names: Index<LeaderId>,
    /// The leaders who have been given somewhere to be.
    posted: Vec<LeaderId>,
}

fn usual_party(side: Side) -> Party {
    let arm = |troop, name: &str| Arm { troop, names: vec![name.into()] };
    let [name, foot, horse] = if side == REBEL {
        ["Rebel", "Foot", "Horse"]
    } else {
        ["Government", "Regulars", "Dragoons"]
    };
    Party {
        name: name.into(),
        march: 2,
        dash: 0,
        arrivals: Vec::new(),
        foot: arm(Troop::Musketeers, foot),
        horse: arm(Troop::Cavalry, horse),
        allies: arm(Troop::Musketeers, "Allies"),
    }
}

/// Gives a side's foot and horse the names of a list's units, and the commonest type of each. The campaign's
/// own names follow, for a battle that needs more.
pub(super) fn enlist(party: &mut Party, list: &Units) {
    let is_horse =
        |troop| matches!(troop, Troop::Cavalry | Troop::Camelry | Troop::Knights | Troop::Riders);
    let is_staff = |troop: Troop| troop.profile().role == Role::Command;
    for (arm, mounted) in [(&mut party.foot, false), (&mut party.horse, true)] {
        let all = list.units.iter().map(|it| it.troop).zip(list.team_names());
        let (troops, mut names): (Vec<_>, Vec<String>) =
            all.filter(|it| is_horse(it.0) == mounted && !is_staff(it.0)).take(MOST_LISTED).unzip();
        let commonest = troops
            .iter()
            .rev()
            .max_by_key(|&troop| troops.iter().filter(|&it| it == troop).count());
        if let Some(&troop) = commonest {
            arm.names.retain(|own| !names.iter().any(|it| same_name(it, own)));
            names.append(&mut arm.names);
            *arm = Arm { troop, names };
        }
    }
}

impl Sides {
    pub fn read(root: &mut Section, map: &Map) -> Sides {
        let sides = Sides {
            parties: PerSide::new(usual_party),
            leaders: Vec::new(),
            expeditions: Vec::new(),
        };
        let mut muster = Muster { sides, map, names: Index::new("leader"), posted: Vec::new() };
        for (key, side) in [("rebel", REBEL), ("government", GOVERNMENT)] {
            let value =
                if map.has_zones() { root.need(key, "{ march = 2 }") } else { root.get(key) };
            if let Some(mut section) = value.and_then(Value::section) {
                muster.read_party(&mut section, side);
            }
        }
        muster.sides
    }
}

impl Muster<'_> {
    fn read_party(&mut self, section: &mut Section, side: Side) {
        let party = &mut self.sides.parties[side];
        section.unlisted("name").fill(&mut party.name, NAME);
        section.unlisted("march").fill(&mut party.march, Number(1, 20));
        section.unlisted("dash").fill(&mut party.dash, MODIFIER);
        for (key, arm) in
            [("foot", &mut party.foot), ("horse", &mut party.horse), ("allies", &mut party.allies)]
        {
            if let Some(mut entry) = section.section(key) {
                entry.unlisted("troop").fill(&mut arm.troop, Word);
                let names = |it: Value| {
                    it.items(MOST_LISTED)?.into_iter().map(|it| it.text(LONGEST_NAME - 3)).collect()
                };
                arm.names = entry.get("names").and_then(names).unwrap_or(arm.names.clone());
            }
        }
        let first = LeaderId::new(self.sides.leaders.len());
        for mut entry in entries(section, "leader", MOST_LISTED) {
            self.read_leader(&mut entry, side);
        }
        for mut entry in entries(section, "force", MOST_FORCES) {
            let arrival = self.read_force(&mut entry, side);
            self.sides.parties[side].arrivals.extend(arrival);
        }
        if side == REBEL {
            for mut entry in entries(section, "expedition", MOST_LISTED) {
                let expedition = self.read_expedition(&mut entry);
                self.sides.expeditions.extend(expedition);
            }
            let mut at_the_start =
                self.sides.parties[REBEL].arrivals.iter().filter(|it| it.turn == 0);
            if self.map.has_zones()
                && section.is_all_well()
                && !at_the_start.any(|it| it.leaders.contains(&first))
            {
                let mend = "List him as the first leader, and name him among the leaders of a force that has no turn.";
                section.complain("The claimant is not on the map at the start.", mend);
            }
        }
    }

    fn read_leader(&mut self, entry: &mut Section, side: Side) {
        let id = LeaderId::new(self.sides.leaders.len());
        let (name, key) = self.names.enter(entry, id).unwrap_or_default();
        let joins = (side == REBEL)
            .then(|| entry.get("joins"))
            .flatten()
            .and_then(|it| self.map.zones.find(it));
        self.posted.extend(joins.map(|_| id));
        let value = entry.get("value").and_then(|it| it.number(0, 9)).unwrap_or(0);
        let rating =
            entry.get("rating").and_then(|it| it.parsed(rating)).unwrap_or(Rating::Average);
        self.sides.leaders.push(Leader { name, key, side, value, rating, joins });
    }

    fn read_force(&mut self, entry: &mut Section, side: Side) -> Option<Arrival> {
        let zone = entry.need("at", "\"Perth\"").and_then(|it| self.map.zones.find(it));
        let turn = entry.get("turn").and_then(|it| it.number(1, 200)).unwrap_or(0);
        let allies = if side == REBEL { strength(entry, "allies") } else { 0 };
        let troops =
            Troops { foot: strength(entry, "foot"), horse: strength(entry, "horse"), allies };
        let guard = side == GOVERNMENT && entry.get("guard").and_then(Value::flag) == Some(true);
        let (leaders, zone) = (self.post_leaders(entry, side), zone?);
        let is_taken = |it: &Arrival| (it.turn, it.zone, turn) == (0, zone, 0);
        if troops.strength() == 0 && entry.is_all_well() {
            entry.complain("This force has no troops.", "Give it some, such as foot = 3.");
        } else if side == GOVERNMENT && self.sides.parties[REBEL].arrivals.iter().any(is_taken) {
            entry.complain(
                format!("Both sides start at {}.", self.quoted(zone)),
                "Start one of them somewhere else.",
            );
        } else if side == GOVERNMENT && self.map.chart[zone].land == Land::Ally {
            entry.complain(
                format!("{} belongs to the Rebel’s ally.", self.quoted(zone)),
                "Put this force somewhere else.",
            );
        }
        Some(Arrival { turn, zone, troops, leaders, guard })
    }

    fn read_expedition(&mut self, entry: &mut Section) -> Option<Expedition> {
        let level = entry.need("level", "2").and_then(|it| it.number(1, MOST_LISTED as u16));
        let strength = entry.need("strength", "2").and_then(|it| it.number(1, MOST_WRITTEN));
        let port = entry.need("port", "\"Dunkirk\"").and_then(|value| {
            let zone = self.map.zones.find(value)?;
            let is_fit =
                self.map.chart[zone].land == Land::Ally && self.map.chart[zone].port.is_some();
            if is_fit { Some(zone) } else { value.refuse("Name a port whose land is \"ally\".") }
        });
        let leaders = self.post_leaders(entry, REBEL);
        Some(Expedition { level: level?, port: port?, strength: strength?, leaders })
    }

    /// A leader is of one side, and comes into the war once.
    fn post_leaders(&mut self, entry: &mut Section, side: Side) -> Vec<LeaderId> {
        let named = entry.get("leaders").and_then(|it| it.items(MOST_LISTED)).unwrap_or_default();
        let post = |value: Value| match self.names.find(value)? {
            leader if self.sides.leaders[leader.index()].side != side => {
                value.refuse("He leads the other side.")
            }
            leader if self.posted.contains(&leader) => {
                value.refuse("He has been placed already. Name him once.")
            }
            leader => {
                self.posted.push(leader);
                Some(leader)
            }
        };
        named.into_iter().filter_map(post).collect()
    }

    fn quoted(&self, zone: ZoneId) -> String {
        quote(&self.map.chart[zone].name)
    }
}
