//! The keys of a scenario file.

use super::draft::{LONGEST_NAME, MOST_ROUNDS, TEAM_NUMBERS};
use super::{Draft, GroundChoice, Placed, TeamDraft, house_rules, leaders};
use crate::reader::{self, Section, Value};

use foeman_engine::forces::{MOST_TEAMS, Side};
use foeman_engine::ground::{MOST_PLACES, Place, Point, TABLE_SIDES, Terrain};
use foeman_engine::setup::fill_in;
use foeman_engine::words::Labeller;

/// The most rivers, and the most roads.
pub(crate) const MOST_COURSES: usize = 50;
/// The most points in a river, a road or an outline.
pub(crate) const MOST_POINTS: usize = 64;

impl Draft {
    /// Reads as much of a file as can be read. Its faults come out of [`Draft::check`].
    pub fn read(file: &str, bytes: &[u8]) -> Draft {
        let mut draft = Draft::blank(file);
        let (read, problems) = reader::read(bytes, "scenario", |root| draft.read_sections(root));
        draft.unreadable = read.is_none();
        draft.problems.extend(problems);
        draft
    }

    fn read_sections(&mut self, mut root: Section) {
        self.title =
            root.need("title", "\"The Ford\"").and_then(|it| it.text(60)).unwrap_or_default();
        root.fill("summary", &mut self.summary, |it| it.text(200));
        root.fill("briefing", &mut self.briefing, |it| it.text(2000));
        if let Some(mut battle) = root.section("battle") {
            self.objective = battle.get("objective").and_then(placed_name);
            self.rounds = battle.get("rounds").and_then(|it| it.number(1, MOST_ROUNDS));
            self.first = battle.get("first").and_then(Value::word);
            battle.fill("as-printed", &mut self.as_printed, Value::flag);
            battle.fill("turns", &mut self.leaders.turns, Value::word);
            battle.fill("tests", &mut self.leaders.tests, Value::flag);
            battle.fill("fog", &mut self.fog, |it| it.placed(Value::flag));
            battle.fill("spotting", &mut self.spotting, |it| it.number(0, 2000));
            battle.fill("oracle-yes-on", &mut self.oracle_yes_on, |it| it.number(0, 6));
        }
        if let Some(table) = root.section("table") {
            self.read_table(table);
        }
        self.set_up.recipe.size.centimetres = self.drawing.size;
        if let Some(set_up) = root.section("setup") {
            if !self.has_drawing() && !self.is_filled {
                self.ground = set_up.origin.of(GroundChoice::Thrown);
            }
            self.set_up.read(set_up);
        }
        if self.is_filled {
            self.drawing = fill_in(self.drawing.clone(), self.set_up.recipe.country);
        }
        if let Some(mut player) = root.section("player") {
            self.read_army(Side::Player, &mut player);
            player.fill("leader", &mut self.leaders.sides.player, leaders::listed);
            player.fill("team", &mut self.player, |it| teams(it, Side::Player));
        }
        if let Some(mut enemy) = root.section("enemy") {
            self.read_army(Side::Enemy, &mut enemy);
            enemy.fill("leader", &mut self.leaders.sides.enemy, leaders::listed);
            enemy.fill("team", &mut self.enemy, |it| teams(it, Side::Enemy));
            enemy.fill("spare", &mut self.spares, |it| teams(it, Side::Enemy));
            enemy.fill("force", &mut self.force, |it| it.placed(Value::word));
            enemy.fill("extra", &mut self.extra, |it| {
                it.placed(|it| it.number(0, MOST_TEAMS as u16))
            });
            enemy.fill("stance", &mut self.stance, |it| it.placed(Value::word));
            enemy.fill("doctrine", &mut self.doctrine, Value::word);
            enemy.fill("difficulty", &mut self.marshal.difficulty, Value::word);
            enemy.fill("temperament", &mut self.marshal.temperament, Value::word);
            enemy.fill("positions", &mut self.positions, Value::word);
        }
        if let Some(envelopment) = root.section("envelopment") {
            house_rules::envelopment(envelopment, &mut self.tables);
        }
        if let Some(leaders) = root.section("leaders") {
            self.leaders.read(leaders);
        }
        if let Some(initiative) = root.section("initiative") {
            self.initiative.read(initiative);
        }
        if let Some(hidden) = root.section("hidden") {
            self.hidden.read(hidden, &mut self.initiative.options.tables);
        }
        if let Some(opportunist) = root.section("opportunist") {
            self.initiative.read_opportunist(opportunist);
        }
        if let Some(quick) = root.section("quick") {
            house_rules::quick(quick, &mut self.quick);
        }
        self.keys = root.keys_read();
    }

    fn read_army(&mut self, side: Side, section: &mut Section) {
        let list = section
            .get("army")
            .and_then(|it| it.placed(|it| it.parsed(|list| Ok(list.to_owned()))));
        if let Some(Placed { value, origin }) = list {
            self.set_up.read_army(side, &value, origin, &mut self.problems);
        }
    }

    fn read_table(&mut self, mut table: Section) {
        let (least, most) = TABLE_SIDES;
        let size = table.get("size").map(|it| pair(it, least, Point { x: most, y: most }));
        // With a size that cannot be read, nothing is blamed for lying outside it.
        self.drawing.size =
            size.map_or(self.drawing.size, |it| it.unwrap_or(Point { x: most, y: most }));
        let size = self.drawing.size;
        let mut labeller = Labeller::default();
        for entry in table.get("place").and_then(|it| it.items(MOST_PLACES)).unwrap_or_default() {
            self.ground = entry.origin().of(GroundChoice::Drawn);
            let place =
                entry.section().and_then(|it| place(it, size, &self.drawing.places, &mut labeller));
            self.drawing.places.extend(place);
        }
        if let Some(Placed { value: true, origin }) =
            table.get("fill").and_then(|it| it.placed(Value::flag))
        {
            (self.is_filled, self.ground) = (true, origin.of(GroundChoice::Drawn));
        }
        table.fill("river", &mut self.drawing.rivers, |it| courses(it, size));
        table.fill("road", &mut self.drawing.roads, |it| courses(it, size));
        let sectors = |it: Value| Some(it.items(9)?.into_iter().filter_map(Value::word).collect());
        table.fill("no-vehicles", &mut self.no_vehicles, |it| it.placed(sectors));
    }
}

fn placed_name(value: Value) -> Option<Placed<String>> {
    value.placed(|it| it.text(LONGEST_NAME))
}

fn pair(value: Value, least: u16, most: Point) -> Option<Point> {
    let mend = "Give two numbers of centimetres, across and then away from you: [60, 45].";
    let [x, y] = value.array(mend, |index, it| it.number(least, [most.x, most.y][index]))?;
    Some(Point { x, y })
}

fn courses(value: Value, table: Point) -> Option<Vec<Vec<Point>>> {
    let course = |entry: Value| {
        let through = entry.section()?.need("through", "[[0, 60], [120, 50]]")?;
        let points = through.items(MOST_POINTS)?;
        if points.len() < 2 {
            return through.refuse("Give at least two points.");
        }
        Some(points.into_iter().filter_map(|point| pair(point, 0, table)).collect())
    };
    Some(value.items(MOST_COURSES)?.into_iter().filter_map(course).collect())
}

fn outline(value: Value, table: Point) -> Option<Vec<Point>> {
    match value.items(MOST_POINTS)? {
        corners if corners.len() < 3 => value.refuse("Give at least three corners."),
        corners => corners.into_iter().map(|corner| pair(corner, 0, table)).collect(),
    }
}

fn place(
    mut entry: Section,
    table: Point,
    earlier: &[Place],
    labeller: &mut Labeller,
) -> Option<Place> {
    let name = entry.need("name", "\"the Mill\"").and_then(|value| {
        let name = value.text(LONGEST_NAME)?;
        let taken = earlier.iter().any(|place| super::check::same_name(&place.name, &name));
        if taken {
            value.refuse("Another place has that name. Give each its own.")
        } else {
            Some(name)
        }
    });
    let centre = entry.need("at", "[60, 45]").and_then(|value| {
        let centre = pair(value, 0, table)?;
        match earlier.iter().find(|place| place.centre == centre) {
            Some(other) => {
                value.refuse(format!("That is where {} is. Move one of them.", other.name))
            }
            None => Some(centre),
        }
    });
    let terrain = entry.get("terrain").and_then(Value::word).unwrap_or(Terrain::Open);
    let mut place = Place::new("", "", terrain, centre.unwrap_or_default(), Point { x: 16, y: 12 });
    entry.fill("size", &mut place.size, |it| pair(it, 1, table));
    if let Some(outline) = entry.get("outline").and_then(|it| outline(it, table)) {
        place = place.outlined(outline);
    }
    entry.fill("cover", &mut place.cover, Value::word);
    entry.fill("going", &mut place.going, Value::word);
    entry.fill("frontage", &mut place.frontage, |it| it.number(1, 99));
    let name = name?;
    Some(Place { key: labeller.key(&name), name, ..place })
}

fn teams(value: Value, side: Side) -> Option<Placed<Vec<TeamDraft>>> {
    let entries = value.items(MOST_TEAMS)?.into_iter().filter_map(Value::section);
    Some(value.origin().of(entries.filter_map(|entry| team(entry, side)).collect()))
}

fn team(mut entry: Section, side: Side) -> Option<TeamDraft> {
    let name = entry.need("name", "\"Alpha\"").and_then(placed_name);
    let role = entry.get("role").and_then(Value::word);
    let troop = entry.get("troop").and_then(Value::word);
    let mut draft = TeamDraft::new(name.clone().unwrap_or_default(), role, troop);
    entry.fill("quality", &mut draft.team.value.quality, Value::word);
    entry.fill("tag", &mut draft.team.value.tag, |it| it.text(3));
    for (key, least, most, set) in TEAM_NUMBERS {
        if let Some(number) = entry.get(key).and_then(|it| it.number(least, most)) {
            set(&mut draft, number);
        }
    }
    entry.fill("irregular", &mut draft.team.value.irregular, Value::flag);
    entry.fill("impetuous", &mut draft.team.value.impetuous, Value::flag);
    entry.fill("medic", &mut draft.medic, Value::flag);
    match side {
        Side::Player => draft.at = entry.get("at").and_then(placed_name),
        Side::Enemy => draft.position = entry.get("position").and_then(|it| it.placed(Value::word)),
    }
    name.map(|_| draft)
}
