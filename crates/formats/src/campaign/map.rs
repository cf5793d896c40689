//! A campaign's map as it is written: seas, regions and their zones, roads and crossings.

use super::index::Index;
use super::projection::{self, Position};
use crate::problem::Origin;
use crate::reader::{Section, Value};
use crate::text::quote;
use foeman_engine::campaign::{
    Area, AreaId, Chart, GOVERNMENT, Land, MOST_ZONES, Port, REBEL, Road, Scenery, Sea, Troops,
    Zone, ZoneId,
};
use foeman_engine::ground::Point;
use std::collections::BTreeSet;

const MOST_AREAS: usize = 100;
/// The most strength points in any one entry of a file.
pub(super) const MOST_WRITTEN: u32 = 99;

pub(super) struct Map {
    pub chart: Chart,
    pub zones: Index<ZoneId>,
    seas: Index<AreaId>,
    /// Where each zone is, and its line.
    sites: Vec<(Position, Origin)>,
    sea_sites: Vec<(AreaId, Position)>,
}

/// What a region gives each of its zones that does not say otherwise.
#[derive(Clone, Copy)]
struct Usual {
    area: AreaId,
    land: Option<Land>,
    scenery: Scenery,
}

/// The entries of a list of sections.
pub(super) fn entries<'a>(
    section: &mut Section<'a>,
    key: &'static str,
    most: usize,
) -> Vec<Section<'a>> {
    let items = section.get(key).and_then(|it| it.items(most));
    items.into_iter().flatten().filter_map(Value::section).collect()
}

pub(super) fn strength(entry: &mut Section, key: &'static str) -> u32 {
    entry.get(key).and_then(|it| it.number(0, MOST_WRITTEN)).unwrap_or(0)
}

fn modifier(entry: &mut Section, key: &'static str) -> i8 {
    entry.get(key).and_then(|it| it.number(-9, 9)).unwrap_or(0)
}

fn flag(entry: &mut Section, key: &'static str) -> bool {
    entry.get(key).and_then(Value::flag).unwrap_or(false)
}

impl Map {
    /// The regions come first among the areas, and the seas after them.
    pub fn read(root: &mut Section) -> Map {
        let (zones, seas) = (Index::new("zone"), Index::new("sea"));
        let mut map =
            Map { chart: Chart::default(), zones, seas, sites: Vec::new(), sea_sites: Vec::new() };
        let (mut regions, mut names) =
            (entries(root, "region", MOST_AREAS), Index::new("region or sea"));
        let mut seas = entries(root, "sea", MOST_AREAS);
        for entry in regions.iter_mut().chain(&mut seas) {
            let (name, key) = names.enter(entry, ()).unwrap_or_default();
            map.chart.areas.push(Area {
                name,
                key,
                weather: modifier(entry, "weather"),
                sea: None,
            });
        }
        map.read_seas(&mut seas, regions.len());
        for (index, mut region) in regions.into_iter().enumerate() {
            let (land, scenery) = (
                region.get("land").and_then(Value::word),
                region.get("scenery").and_then(Value::word),
            );
            let usual =
                Usual { area: AreaId::new(index), land, scenery: scenery.unwrap_or_default() };
            for mut entry in entries(&mut region, "zone", MOST_ZONES) {
                if map.sites.len() == MOST_ZONES {
                    entry.abandon(
                        format!("There are more zones than the limit of {MOST_ZONES}."),
                        "Take some out.",
                    );
                    continue;
                }
                map.read_zone(&mut entry, usual);
            }
        }
        map
    }

    pub fn has_zones(&self) -> bool {
        !self.chart.zones.is_empty()
    }

    fn read_seas(&mut self, seas: &mut [Section], first: usize) {
        for (entry, id) in seas.iter_mut().zip((first..).map(AreaId::new)) {
            self.seas.learn(&self.chart[id].name, id);
            self.sea_sites
                .extend(entry.get("at").and_then(projection::position).map(|at| (id, at)));
            self.chart.areas[id.index()].sea =
                Some(Sea { patrol: modifier(entry, "patrol"), ..Sea::default() });
        }
        for (entry, id) in seas.iter_mut().zip((first..).map(AreaId::new)) {
            for other in entry
                .get("adjoins")
                .and_then(|it| self.seas.find_all(it, MOST_AREAS))
                .unwrap_or_default()
            {
                for (from, to) in [(id, other), (other, id)] {
                    self.chart.areas[from.index()]
                        .sea
                        .iter_mut()
                        .for_each(|sea| sea.adjoins.push(to));
                }
            }
        }
    }

    fn read_zone(&mut self, entry: &mut Section, usual: Usual) {
        let (name, key) =
            self.zones.enter(entry, ZoneId::new(self.sites.len())).unwrap_or_default();
        let site = entry.need("at", "[56.40, -3.44]").and_then(projection::position);
        self.sites.push((site.unwrap_or_default(), entry.origin));
        let land = if usual.land.is_some() {
            entry.get("land")
        } else {
            entry.need("land", "\"lowlands\"")
        };
        let (sea, major) = (entry.get("port"), flag(entry, "major"));
        if major && sea.is_none() {
            entry.complain("Only a port can be major.", "Add port = \"the name of its sea\".");
        }
        self.chart.zones.push(Zone {
            name,
            key,
            at: Point::default(),
            land: land.and_then(Value::word).or(usual.land).unwrap_or(Land::Other),
            area: usual.area,
            town: entry.get("town").and_then(Value::word).unwrap_or_default(),
            news: flag(entry, "news"),
            port: sea.and_then(|it| self.seas.find(it)).map(|sea| Port { sea, major }),
            works: entry.get("works").and_then(Value::word).unwrap_or_default(),
            scenery: entry.get("scenery").and_then(Value::word).unwrap_or(usual.scenery),
            garrison: strength(entry, "garrison"),
            recruits: Troops {
                foot: strength(entry, "recruits"),
                horse: strength(entry, "horse"),
                allies: 0,
            },
            waverers: Troops::foot(strength(entry, "waverers")),
        });
    }

    /// Reads the roads, the crossings and the coast, and draws the map to the scale of its roads.
    pub fn join_up(&mut self, section: &mut Section, capital: Option<ZoneId>) {
        let chains = section
            .need("roads", "[[\"Perth\", \"Stirling\"]]")
            .and_then(|it| it.items(MOST_ZONES));
        let mut roads = Vec::new();
        for chain in
            chains.into_iter().flatten().filter_map(|it| self.zones.find_all(it, MOST_ZONES))
        {
            roads.extend(chain.windows(2).map(|it| Road {
                ends: [it[0], it[1]],
                sea: None,
                packet: false,
            }));
        }
        for mut entry in entries(section, "crossings", MOST_ZONES) {
            let mend = "Name two zones, such as [\"Skye\", \"Kintail\"].";
            let ends = entry
                .need("between", "[\"Skye\", \"Kintail\"]")
                .and_then(|it| it.array(mend, |_, it| self.zones.find(it)));
            let (sea, packet) = (
                entry.need("sea", "\"the North Sea\"").and_then(|it| self.seas.find(it)),
                flag(&mut entry, "packet"),
            );
            roads.extend(ends.map(|ends| Road { ends, sea, packet }));
        }
        let mut joined = BTreeSet::new();
        roads.retain(|&Road { ends: [one, other], .. }| {
            one != other && joined.insert((one.min(other), one.max(other)))
        });
        if roads.len() > 8 * MOST_ZONES {
            section.complain(
                format!("There are more roads than the limit of {}.", 8 * MOST_ZONES),
                "Take some out.",
            );
        }
        self.chart.roads = roads;
        let coast = section.get("coast").and_then(projection::coast).unwrap_or_default();
        let sites: Vec<Position> = self.sites.iter().map(|it| it.0).collect();
        projection::draw(&mut self.chart, &sites, &self.sea_sites, &coast);
        // A road that could not be read would set off false alarms.
        if let Some(capital) = capital.filter(|_| section.is_all_well()) {
            self.check_reach(section, capital);
        }
    }

    /// The ally's zones are reached by its fleets, and need no road.
    fn check_reach(&self, section: &Section, capital: ZoneId) {
        let chart = &self.chart;
        let is_cut_off = |&zone: &ZoneId| {
            chart[zone].land != Land::Ally
                && [REBEL, GOVERNMENT]
                    .iter()
                    .all(|&side| chart.ways(side, capital).distance(zone).is_none())
        };
        for zone in chart.all_zones().filter(is_cut_off) {
            let fault = format!(
                "No road leads from {} to {}.",
                quote(&chart[zone].name),
                quote(&chart[capital].name)
            );
            section.report(
                self.sites[zone.index()]
                    .1
                    .problem(fault, "Add it to one of the roads, or give it a crossing."),
            );
        }
    }
}
