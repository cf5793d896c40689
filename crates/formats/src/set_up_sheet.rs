//! A set-up sheet: a table, and where everything starts on it. It is what is printed or saved.

use foeman_engine::battle::{Event, Reply, Scenario, armies};
use foeman_engine::dice::Cup;
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::play::{Happening, Line, Record, Sitting, Tap};
use foeman_engine::words::{Rank, Words};
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct SetUpSheet<'a> {
    pub scenario: &'a Scenario,
    pub starts: BTreeMap<UnitId, PlaceId>,
    pub camp: Option<PlaceId>,
}

impl<'a> SetUpSheet<'a> {
    /// The table with nobody on it.
    pub fn bare(scenario: &'a Scenario) -> SetUpSheet<'a> {
        SetUpSheet { scenario, starts: BTreeMap::new(), camp: None }
    }

    /// What a journal tells of the deployment. Given only open lines, it holds no secret.
    pub fn told<'l>(
        scenario: &'a Scenario,
        journal: impl IntoIterator<Item = &'l Line<Scenario>>,
    ) -> SetUpSheet<'a> {
        let listed =
            scenario.roster.teams(Side::Player).filter_map(|(id, team)| Some((id, team.start?)));
        let mut sheet = SetUpSheet { starts: listed.collect(), ..SetUpSheet::bare(scenario) };
        for line in journal {
            match line.what {
                Happening::Event(Event::Deployed { unit, place }) => {
                    sheet.starts.insert(unit, place);
                }
                Happening::Event(Event::Armies(armies::Event::Camp(place))) => {
                    sheet.camp = Some(place)
                }
                _ => {}
            }
        }
        sheet
    }

    /// Both sides, as they would start if the player changed nothing.
    pub fn as_thrown(scenario: &'a Scenario, seed: u64) -> SetUpSheet<'a> {
        let first = Record::first(scenario, Cup::new(seed, false));
        let ready = Tap::Reply(Reply::Ready).id(scenario);
        let second = Sitting::resume(scenario, first.checkpoint).tap(scenario, &ready);
        SetUpSheet::told(scenario, first.lines.iter().chain(second.iter().flat_map(|it| &it.lines)))
    }

    pub fn has(&self, side: Side) -> bool {
        self.starts.keys().any(|&unit| self.scenario.roster.side(unit) == side)
    }

    pub fn ranks(&self, side: Side) -> Vec<Rank> {
        Words(self.scenario).ranks(side, |unit| self.starts.get(&unit).copied())
    }

    /// Programs depend on these fields, so they are only ever added to.
    pub fn json(&self) -> Value {
        let (scenario, drawing) = (self.scenario, self.scenario.ground.drawing());
        let place = |id: PlaceId| {
            let it = &scenario.ground[id];
            json!({
                "name": Words(scenario).place(id), "terrain": it.terrain, "going": it.going, "cover": it.cover,
                "at": [it.centre.x, it.centre.y], "size": [it.size.x, it.size.y],
            })
        };
        let pieces: Vec<_> =
            drawing.pieces(scenario.table_measure()).into_iter().map(|it| it.what).collect();
        // Unnamed ground is listed only where something starts on it.
        let is_used = |it| self.camp == Some(it) || self.starts.values().any(|&start| start == it);
        let places = scenario
            .ground
            .places()
            .filter(|&it| scenario.ground[it].rank.is_a_landmark() || is_used(it));
        let mut fields = json!({
            "size": [drawing.size.x, drawing.size.y],
            "pieces": pieces,
            "places": places.map(place).collect::<Vec<_>>(),
        });
        if let Some(record) = &scenario.thrown {
            fields["quarters"] = json!(record.quarters);
            fields["seat"] = json!(record.seat);
            fields["warnings"] = json!(Words(scenario).table_remarks());
        }
        for (role, side) in
            [("defender", scenario.defender()), ("attacker", scenario.defender().other())]
        {
            if let Some(name) = Words(scenario).army_name(side).filter(|_| self.has(side)) {
                fields[role] = json!({ "name": name, "bodies": self.bodies(side) });
            }
        }
        if let Some(camp) = self.camp {
            fields["camp"] = json!(Words(scenario).place(camp));
        }
        fields
    }

    fn bodies(&self, side: Side) -> Vec<Value> {
        let (scenario, words) = (self.scenario, Words(self.scenario));
        let body = |(strip, unit)| {
            let team = &scenario.roster[unit];
            let place = |unit| self.starts.get(&unit).copied();
            json!({
                "name": team.name, "troop": team.body.map(|body| body.kind),
                "elements": team.elements(team.figures), "points": team.figures,
                "general": team.is_general(), "strip": strip,
                "place": place(unit).map(|it| words.place(it)),
                "out_of_sight": scenario.starts_unseen(unit, place),
            })
        };
        let ranks = self.ranks(side);
        ranks
            .iter()
            .flat_map(|rank| rank.bodies.iter().map(|it| (rank.strip, it.0)))
            .map(body)
            .collect()
    }
}
