//! The map of a campaign: zones, the roads between them, and the areas that share their weather.

use super::{Scenery, Troops};
use crate::forces::Side;
use crate::ground::Point;
use crate::keywords;
use crate::memo::{Memo, Memos};
use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use petgraph::visit::{EdgeFiltered, EdgeRef};
use serde::{Deserialize, Serialize};
use std::ops::Index;

pub const MOST_ZONES: usize = 2000;

foeman_base::id!(ZoneId = "#zone");
foeman_base::id!(AreaId = "#area");

/// Points are for drawing only. They run east and south, and a usual road is [`Chart::ROAD`] long.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub zones: Vec<Zone>,
    pub areas: Vec<Area>,
    pub roads: Vec<Road>,
    pub size: Point,
    /// The outline of each piece of land.
    pub coast: Vec<Vec<[u16; 2]>>,
    #[serde(skip)]
    pub graph: Memo<DiGraph<(), Road>>,
    #[serde(skip)]
    pub ways: Memos<Ways>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub name: String,
    /// Stands for it in the ids of choices.
    pub key: String,
    pub at: Point,
    pub land: Land,
    pub area: AreaId,
    pub town: Town,
    /// C5: news comes to whoever holds it.
    pub news: bool,
    pub port: Option<Port>,
    pub works: Works,
    pub scenery: Scenery,
    /// The Government's, at the start.
    pub garrison: u32,
    /// H9: those who will join the Rebel, and those who will once he has won a major battle.
    pub recruits: Troops,
    pub waverers: Troops,
}

keywords! {
    /// In the '45: England, the Lowlands, the Highlands, Flanders, France and Ireland.
    pub enum Land {
        Heartland = "heartland",
        Lowlands = "lowlands",
        Highlands = "highlands",
        Friendly = "friendly",
        Ally = "ally",
        Other = "other",
    }
}

keywords! {
    #[derive(Default)]
    pub enum Town { #[default] None = "none", Town = "town", City = "city" }
}

keywords! {
    #[derive(Default)]
    pub enum Works { #[default] None = "none", Strongpoint = "strongpoint", Fortress = "fortress" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Port {
    pub sea: AreaId,
    pub major: bool,
}

/// C18: a region or a sea zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub name: String,
    pub key: String,
    /// What is added to its weather die.
    pub weather: i8,
    pub sea: Option<Sea>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sea {
    /// Where its name is written.
    pub at: Option<Point>,
    /// H11: what the Government's squadrons add to their throws.
    pub patrol: i8,
    pub adjoins: Vec<AreaId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road {
    pub ends: [ZoneId; 2],
    /// For a ferry or a packet, the water that it crosses.
    pub sea: Option<AreaId>,
    /// Only the Government has the ships for it.
    pub packet: bool,
}

/// The shortest ways out from one zone.
#[derive(Clone, Debug)]
pub struct Ways(Vec<Option<Leg>>);

#[derive(Clone, Copy, Debug)]
struct Leg {
    distance: u16,
    from: ZoneId,
}

impl Land {
    /// In the '45, Scotland.
    pub fn is_homeland(self) -> bool {
        matches!(self, Land::Lowlands | Land::Highlands)
    }

    /// In the '45, Britain.
    pub fn is_at_home(self) -> bool {
        self == Land::Heartland || self.is_homeland()
    }
}

impl Zone {
    /// H7: whether a garrison may be left in it.
    pub fn has_walls(&self) -> bool {
        self.works != Works::None || self.port.is_some()
    }

    /// Whether its changing hands is worth telling.
    pub fn is_notable(&self) -> bool {
        self.has_walls() || self.news || self.town != Town::None
    }
}

impl Chart {
    pub const ROAD: u16 = 240;

    pub fn all_zones(&self) -> impl Iterator<Item = ZoneId> + Clone + use<> {
        (0..self.zones.len()).map(ZoneId::new)
    }

    pub fn all_areas(&self) -> impl Iterator<Item = AreaId> + Clone + use<> {
        (0..self.areas.len()).map(AreaId::new)
    }

    /// The zones that a road on land joins to this one.
    pub fn neighbours(&self, zone: ZoneId) -> impl Iterator<Item = ZoneId> {
        self.exits(zone).filter(|(road, _)| road.sea.is_none()).map(|(_, to)| to)
    }

    /// Every road out of a zone, and where it leads.
    pub fn exits(&self, zone: ZoneId) -> impl Iterator<Item = (&Road, ZoneId)> {
        self.graph()
            .edges(node(zone))
            .map(|edge| (edge.weight(), ZoneId::new(edge.target().index())))
    }

    /// Whether a side could ever take a road to a zone.
    pub fn admits(&self, side: Side, road: &Road, to: ZoneId) -> bool {
        if side == super::REBEL { !road.packet } else { self[to].land != Land::Ally }
    }

    /// The ways that a side could take if nothing hindered it.
    pub fn ways(&self, side: Side, from: ZoneId) -> &Ways {
        let slot = self.ways.slot(2 * from.index() + side as usize, 2 * self.zones.len());
        slot.get(|| self.ways_by(side, from, |_, _, _| true))
    }

    /// The ways that a side can take by those roads that are open, each from a zone to a zone.
    pub fn ways_by(
        &self,
        side: Side,
        from: ZoneId,
        is_open: impl Fn(ZoneId, &Road, ZoneId) -> bool,
    ) -> Ways {
        let graph = self.graph();
        let ends = |edge: EdgeReference<Road>| {
            [edge.source(), edge.target()].map(|it| ZoneId::new(it.index()))
        };
        let can_take = |edge: EdgeReference<Road>| {
            let [start, end] = ends(edge);
            self.admits(side, edge.weight(), end) && is_open(start, edge.weight(), end)
        };
        let reached = dijkstra(&EdgeFiltered(graph, can_take), node(from), None, |_| 1_u16);
        let mut legs = vec![None; self.zones.len()];
        for (at, distance) in reached {
            legs[at.index()] = Some(Leg { distance, from: ZoneId::new(at.index()) });
        }
        // Of ways that are equally short, each keeps to the road that is listed first.
        for edge in graph.edge_references().rev() {
            let [start, end] = ends(edge);
            if let (Some(before), Some(leg)) = (legs[start.index()], &mut legs[end.index()])
                && before.distance + 1 == leg.distance
                && can_take(edge)
            {
                leg.from = start;
            }
        }
        Ways(legs)
    }

    /// How many zones a side would march between two, or the most there can be if it cannot.
    pub fn distance(&self, side: Side, from: ZoneId, to: ZoneId) -> u16 {
        self.ways(side, from).distance(to).unwrap_or(u16::MAX)
    }

    fn graph(&self) -> &DiGraph<(), Road> {
        self.graph.get(|| {
            let mut graph = DiGraph::new();
            for _ in &self.zones {
                graph.add_node(());
            }
            for &road in &self.roads {
                let [one, other] = road.ends.map(node);
                graph.extend_with_edges([(one, other, road), (other, one, road)]);
            }
            graph
        })
    }
}

fn node(zone: ZoneId) -> NodeIndex {
    NodeIndex::new(zone.index())
}

impl Ways {
    pub fn distance(&self, to: ZoneId) -> Option<u16> {
        self.0[to.index()].map(|leg| leg.distance)
    }

    /// Each zone that is entered on the way.
    pub fn path(&self, mut to: ZoneId) -> Option<Vec<ZoneId>> {
        let mut path = Vec::new();
        for _ in 0..self.distance(to)? {
            path.push(to);
            to = self.0[to.index()]?.from;
        }
        path.reverse();
        Some(path)
    }
}

impl Index<ZoneId> for Chart {
    type Output = Zone;

    fn index(&self, zone: ZoneId) -> &Zone {
        &self.zones[zone.index()]
    }
}

impl Index<AreaId> for Chart {
    type Output = Area;

    fn index(&self, area: AreaId) -> &Area {
        &self.areas[area.index()]
    }
}
