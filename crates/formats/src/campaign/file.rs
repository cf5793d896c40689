//! The top of a campaign file, and its section `[campaign]`.

use super::map::Map;
use super::numbers;
use super::sides::Sides;
use crate::reader::shapes::Row;
use crate::reader::{Section, Value};
use crate::scenario::{LONGEST_NAME, NAME, shared_keys};
use foeman_engine::campaign::{Battles, Campaign, House, Names, Tables, Turn};

const MOST_TURNS: usize = 200;
/// The most depots, the most levels of intervention, and the most garrisons that one level calls for.
pub(super) const MOST_LISTED: usize = 50;

/// For [`crate::reader::catalogue::gather`].
pub(crate) fn declare_keys(mut root: Section) {
    campaign(&mut root);
}

/// The campaign, and its summary.
pub(super) fn campaign(root: &mut Section) -> (Campaign, String) {
    let title = shared_keys::title(root, "\"The ’45\"");
    let mut map = Map::read(root);
    let Sides { parties, leaders, expeditions } = Sides::read(root, &map);
    let mut campaign = Campaign {
        title,
        briefing: shared_keys::briefing(root),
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
    (campaign, shared_keys::summary(root))
}

fn names(section: &mut Section, names: &mut Names) {
    let mend = "Give a noun and an adjective, such as [\"England\", \"English\"].";
    for (key, pair) in [("heartland", &mut names.heartland), ("homeland", &mut names.homeland)] {
        section.unlisted(key).fill(pair, Row(NAME, &["Noun", "Adjective"], mend));
    }
    section.unlisted("lowlands").fill(&mut names.lowlands, NAME);
    section.unlisted("highlands").fill(&mut names.highlands, NAME);
    section.unlisted("ally").fill(&mut names.ally, NAME);
    section.unlisted("capital").fill(&mut names.capital, NAME);
    section.unlisted("seat").fill(&mut names.seat, NAME);
}

fn places(section: &mut Section, map: &Map, campaign: &mut Campaign) {
    let zones = |value: Value| map.zones.find_all(value, MOST_LISTED);
    campaign.capital = section.need("capital", "\"London\"").and_then(|it| map.zones.find(it));
    campaign.seat = section.need("seat", "\"Edinburgh\"").and_then(|it| map.zones.find(it));
    campaign.depots = section.get("depots").and_then(zones).unwrap_or_default();
    let levels = section.get("demands").and_then(|it| it.items(MOST_LISTED)).unwrap_or_default();
    campaign.demands = levels.into_iter().filter_map(zones).collect();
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
