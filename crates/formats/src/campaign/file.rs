//! The top of a campaign file, and its section `[campaign]`.

use super::map::Map;
use super::numbers;
use super::sides::Sides;
use crate::reader::{Section, Value};
use crate::scenario::LONGEST_NAME;
use foeman_engine::campaign::{Battles, Campaign, House, Names, Tables, Turn};

const MOST_TURNS: usize = 200;
/// The most depots, the most levels of intervention, and the most garrisons that one level calls for.
pub(super) const MOST_LISTED: usize = 50;

/// The campaign, and its summary.
pub(super) fn campaign(root: &mut Section) -> (Campaign, String) {
    let title = root.need("title", "\"The ’45\"").and_then(|it| it.text(60)).unwrap_or_default();
    let mut map = Map::read(root);
    let Sides { parties, leaders, expeditions } = Sides::read(root, &map);
    let mut campaign = Campaign {
        title,
        briefing: root.get("briefing").and_then(|it| it.text(2000)).unwrap_or_default(),
        names: Names::default(),
        chart: Default::default(),
        calendar: Vec::new(),
        sides: parties,
        leaders,
        capital: None,
        seat: None,
        depots: Vec::new(),
        demands: Vec::new(),
        expeditions,
        first_policy: None,
        tables: Tables::default(),
        house: House::default(),
        battles: Battles::default(),
        as_printed: false,
        plays_itself: false,
    };
    if let Some(mut section) =
        root.need("campaign", "{ capital = \"London\" }").and_then(Value::section)
    {
        names(&mut section, &mut campaign.names);
        campaign.first_policy = section.get("policy").and_then(Value::word);
        if map.has_zones() {
            places(&mut section, &map, &mut campaign);
            campaign.calendar = calendar(&mut section);
            map.join_up(&mut section, campaign.capital);
        }
    }
    campaign.chart = map.chart;
    numbers::read(root, &mut campaign);
    (campaign, root.get("summary").and_then(|it| it.text(200)).unwrap_or_default())
}

fn names(section: &mut Section, names: &mut Names) {
    let name = |value: Value| value.text(LONGEST_NAME);
    let pair = |value: Value| {
        value.array("Give a noun and an adjective, such as [\"England\", \"English\"].", |_, it| {
            name(it)
        })
    };
    section.fill("heartland", &mut names.heartland, pair);
    section.fill("homeland", &mut names.homeland, pair);
    section.fill("lowlands", &mut names.lowlands, name);
    section.fill("highlands", &mut names.highlands, name);
    section.fill("ally", &mut names.ally, name);
    section.fill("capital", &mut names.capital, name);
    section.fill("seat", &mut names.seat, name);
}

fn places(section: &mut Section, map: &Map, campaign: &mut Campaign) {
    let zones = |value: Value| map.zones.find_all(value, MOST_LISTED);
    campaign.capital = section.need("capital", "\"London\"").and_then(|it| map.zones.find(it));
    campaign.seat = section.need("seat", "\"Edinburgh\"").and_then(|it| map.zones.find(it));
    section.fill("depots", &mut campaign.depots, zones);
    section.fill("demands", &mut campaign.demands, |it| {
        Some(it.items(MOST_LISTED)?.into_iter().filter_map(zones).collect())
    });
}

fn calendar(section: &mut Section) -> Vec<Turn> {
    let listed = section.need("calendar", "[\"August\", \"September\"]");
    let names = listed.and_then(|value| match value.items(MOST_TURNS)? {
        names if names.is_empty() => value.refuse("Name at least one turn."),
        names => Some(names),
    });
    let names = names.unwrap_or_default();
    let last = if names.is_empty() { MOST_TURNS } else { names.len() };
    let winter = section.get("winter").and_then(|value| {
        let mend = "Give its first turn and its last, such as [8, 13].";
        let [first, last] = value.array(mend, |_, it| it.number(1, last))?;
        if first <= last { Some(first..=last) } else { value.refuse(mend) }
    });
    let turn = |(name, number): (Value, usize)| {
        Some(Turn {
            name: name.text(LONGEST_NAME)?,
            winter: winter.as_ref().is_some_and(|it| it.contains(&number)),
        })
    };
    names.into_iter().zip(1..).filter_map(turn).collect()
}
