//! Ground that suits a situation, from the pieces that the player owns.
//!
//! It is planned in hundredths of the table, as the attacker sees it, and turned round if that is the enemy.

use super::dice::{Dice, For};
use foeman_engine::forces::Side;
use foeman_engine::ground::{Drawing, Place, Point, Terrain};
use foeman_engine::keywords;
use foeman_engine::setup::{Collection, Country, Item, name_places};
use serde::{Deserialize, Serialize};

/// A length of road is a quarter's, so it takes two to cross the table.
const LENGTHS_ACROSS: usize = 2;
/// How many spots are tried for each piece that is only there to break up the ground.
const TRIES: usize = 20;

/// What any troops can hold, and what hides them. Each is the first of these that the player has.
const HOLDABLE: [[Item; 2]; 2] = [[Item::Village, Item::LowHill], [Item::LowHill, Item::Village]];
const COVER: [[Item; 4]; 2] = [
    [Item::Wood, Item::LowHill, Item::Village, Item::SteepHill],
    [Item::LowHill, Item::Wood, Item::SteepHill, Item::Village],
];
const SCATTERED: [Item; 6] =
    [Item::Wood, Item::Wood, Item::Wood, Item::LowHill, Item::Marsh, Item::SteepHill];

keywords! {
    pub(super) enum Layout {
        /// A river with two crossings, and a place beyond it.
        River = "river",
        /// A road from one side's edge to the other's, with cover on each hand.
        Road = "road",
        /// Three places in the defender's half.
        Farms = "farms",
        /// One place near the middle, with two outworks.
        Stronghold = "stronghold",
        /// Three places across the middle.
        Heights = "heights",
    }
}

/// All that a table is laid out from, beside its size and the player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Site {
    pub layout: Layout,
    pub attacker: Side,
    pub seed: u32,
}

/// A table whose first three places are the one that matters most, and one on each wing. A river's crossings come next.
pub(super) struct Table(pub Drawing);

type Spot = (i32, i32);

struct Planner {
    site: Site,
    is_mirrored: bool,
    drawing: Drawing,
    pieces: Collection,
    dice: Dice,
}

impl Layout {
    pub fn can_be_made_from(self, collection: &Collection) -> bool {
        self != Layout::River || collection.has_a_river()
    }
}

impl Site {
    pub fn lay_out(self, size: Point, collection: &Collection) -> Table {
        let mut dice = Dice::new(self.seed, For::Ground, 0);
        let drawing = Drawing { size, places: Vec::new(), rivers: Vec::new(), roads: Vec::new() };
        let (is_mirrored, pieces) = (dice.below(2) == 0, collection.clone());
        let mut planner = Planner { site: self, is_mirrored, drawing, pieces, dice };
        let main = planner.features();
        match self.layout {
            Layout::River => planner.river(main),
            Layout::Road | Layout::Stronghold | Layout::Farms => planner.road(&[main]),
            Layout::Heights => {}
        }
        (0..3 + planner.dice.below(3)).for_each(|_| planner.scatter());
        name_places(&mut planner.drawing, Country::Shire, self.seed.into());
        Table(planner.drawing)
    }
}

impl Table {
    pub fn main(&self) -> &Place {
        &self.0.places[0]
    }

    pub fn features(&self) -> &[Place] {
        &self.0.places[..3]
    }

    pub fn crossings(&self) -> impl Iterator<Item = &Place> {
        self.0.places.iter().filter(|it| it.terrain.crosses_rivers())
    }
}

impl Planner {
    /// It gives the spot of the one that matters most. For want of a piece, a feature is open ground with a name.
    fn features(&mut self) -> Spot {
        let spots = match self.site.layout {
            Layout::River => [(50, 77), (17, 72), (83, 72)],
            Layout::Road => [(50, 60), (19, 50), (81, 68)],
            Layout::Farms => [(50, 74), (18, 60), (82, 60)],
            Layout::Stronghold => [(50, 58), (20, 66), (80, 54)],
            Layout::Heights => [(50, 50), (18, 50), (82, 50)],
        };
        let are_all_prizes = matches!(self.site.layout, Layout::Farms | Layout::Heights);
        let spots = spots.map(|(x, y)| (self.dice.about(x, 3), self.dice.about(y, 3)));
        for (index, spot) in spots.into_iter().enumerate() {
            let order = usize::from(self.dice.below(3) == 0)
                ^ usize::from(self.site.layout == Layout::Heights);
            let liked =
                if index == 0 || are_all_prizes { &HOLDABLE[order][..] } else { &COVER[order] };
            let item = liked.iter().copied().find(|&it| self.pieces.take(it));
            let place = self.piece(item.and_then(Item::terrain).unwrap_or(Terrain::Open), spot);
            self.drawing.places.push(place);
        }
        spots[0]
    }

    fn river(&mut self, main: Spot) {
        let xs = [0, self.dice.about(32, 4), 50, self.dice.about(72, 5), 100];
        let bends = xs.map(|x| (x, self.dice.about(49, 4)));
        self.drawing.rivers.push(bends.map(|it| self.point(it)).into());
        let first = if self.pieces.bridges > 0 { Terrain::Bridge } else { Terrain::Ford };
        for (terrain, spot) in [(first, bends[1]), (Terrain::Ford, bends[3])] {
            let crossing = self.piece(terrain, spot);
            self.drawing.places.push(crossing);
        }
        self.road(&[
            (bends[1].0, bends[1].1 - 14),
            bends[1],
            (bends[1].0 + 4, bends[1].1 + 12),
            main,
        ]);
    }

    fn road(&mut self, through: &[Spot]) {
        if (0..LENGTHS_ACROSS).all(|_| self.pieces.take(Item::Road)) {
            let start = self.dice.about(through[0].0, 10);
            let bend = (self.dice.about(start.midpoint(through[0].0), 5), through[0].1 / 2);
            let spots = [&[(start, 0), bend], through, &[(self.dice.about(50, 10), 100)]].concat();
            self.drawing.roads.push(spots.into_iter().map(|it| self.point(it)).collect());
        }
    }

    fn scatter(&mut self) {
        let Some(item) = self.dice.pick(&SCATTERED).filter(|&it| self.pieces.take(it)) else {
            return;
        };
        for _ in 0..TRIES {
            let spot = (self.dice.about(50, 39), self.dice.about(50, 36));
            let place = self.piece(item.terrain().unwrap_or(Terrain::Open), spot);
            if self.has_room_for(&place) {
                return self.drawing.places.push(place);
            }
        }
    }

    /// There must be a way between it and every other piece, and it must site clear of the river and the road.
    fn has_room_for(&self, piece: &Place) -> bool {
        let Drawing { size, places, rivers, roads } = &self.drawing;
        let (reach, gap) =
            (|it: &Place| u32::from(it.size.x) / 2, u32::from(size.x.min(size.y)) / 16);
        let along = |ends: &[Point]| {
            let (from, to) = (ends[0], ends[1]);
            let part = |a: u16, b: u16, step| (a * (8 - step) + b * step) / 8;
            (0..=8).map(move |it| Point { x: part(from.x, to.x, it), y: part(from.y, to.y, it) })
        };
        let mut courses = rivers.iter().chain(roads).flat_map(|it| it.windows(2)).flat_map(along);
        places.iter().all(|it| it.centre.distance(piece.centre) > reach(it) + reach(piece) + gap)
            && courses.all(|it| it.distance(piece.centre) > reach(piece) + gap / 2)
    }

    /// A piece is a fifth of the table's shorter side, but no larger than most players' are.
    fn piece(&mut self, terrain: Terrain, spot: Spot) -> Place {
        let usual = i32::from(self.drawing.size.x.min(self.drawing.size.y) / 5).min(26);
        let width = match terrain {
            Terrain::Open | Terrain::Bridge | Terrain::Ford => usual / 2,
            Terrain::Village => usual * 9 / 10,
            _ => self.dice.about(usual, usual / 8),
        };
        let size = Point { x: width as u16, y: (width * 3 / 4) as u16 };
        Place::new("", "", terrain, self.point(spot), size)
    }

    fn point(&self, (x, y): Spot) -> Point {
        let x = if self.is_mirrored { 100 - x } else { x };
        let y = if self.site.attacker == Side::Enemy { 100 - y } else { y };
        let part = |side: u16, hundredths: i32| ((i32::from(side) * hundredths + 50) / 100) as u16;
        Point { x: part(self.drawing.size.x, x), y: part(self.drawing.size.y, y) }
    }
}
