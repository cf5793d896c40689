//! All that a game holds at one step, in words that depend on neither the save format nor any name in the code.

use foeman_engine::battle::{Intel, Scenario, State, Whereabouts};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::Words;
use foeman_formats::fingerprint;
use foeman_formats::save::AnyGame;
use foeman_formats::view::{Secrets, Showing, Shown};
use serde_json::Value;

pub struct Moment {
    /// Those that a pin spells out.
    pub facts: Vec<String>,
    /// Lists that are too long for that, each under its title.
    pub lists: Vec<(&'static str, Vec<String>)>,
    /// The ids of its choices.
    pub choices: Vec<String>,
}

impl Moment {
    pub fn of(game: &AnyGame) -> Moment {
        let showing = Showing::of(game, Secrets::Revealed);
        let mut view = showing.json().to_value();
        let (journal, battle): (Vec<_>, _) = match &showing {
            Showing::Battle(it) => (
                it.journal.iter().map(|line| line.sentence(it.view.scenario)).collect(),
                Some(&**it),
            ),
            Showing::Campaign(it) => (
                it.journal.iter().map(|line| line.sentence(it.campaign())).collect(),
                it.battle.as_ref(),
            ),
            Showing::Series(_) => unreachable!("no release has saved one"),
        };
        let mut take = |at: &str| view.pointer_mut(at).map(Value::take).unwrap_or_default();
        let choices = take("/prompt/choices");
        let mut facts = match game {
            AnyGame::Battle(it) | AnyGame::Campaign(_, Some(it)) => {
                units(&it.game, it.sitting.state())
            }
            AnyGame::Campaign(_, None) | AnyGame::Series(..) => Vec::new(),
        };
        for (title, at) in
            [("plan", "/reveal/plan"), ("prompt", "/prompt/text"), ("notice", "/notice")]
        {
            facts.extend(texts(&take(at)).iter().map(|it| format!("{title}: {it}")));
        }
        let mut lists = vec![
            ("choices", texts(&choices)),
            ("extras", texts(&take("/extras"))),
            ("journal", journal),
            ("secrets", texts(&take("/reveal/journal"))),
            ("reasons", battle.map(reasons).unwrap_or_default()),
        ];
        let others = ["over", "turn", "leaders", "initiative", "points", "campaign", "ending"];
        lists.push(("others", others.map(|key| format!("{key}: {}", view[key])).into()));
        let ids = choices.as_array().into_iter().flatten().flat_map(|it| texts(&it["id"]));
        Moment { facts, lists, choices: ids.collect() }
    }

    pub fn in_full(&self) -> Vec<String> {
        let lists = self.lists.iter();
        let listed =
            lists.flat_map(|(title, list)| list.iter().map(move |it| format!("{title}: {it}")));
        self.facts.iter().cloned().chain(listed).collect()
    }
}

/// Six hexadecimal digits that stand for some lines.
pub fn digest(lines: &[String]) -> String {
    format!("{:06x}", fingerprint(lines.join("\n")) % 0xff_fffd)
}

fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => text.lines().map(String::from).collect(),
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        other => vec![other.to_string()],
    }
}

/// What "Why?" finds for each order on the sheet.
fn reasons(Shown { view, .. }: &Shown) -> Vec<String> {
    let whys = view.cards.iter().flat_map(|card| view.why_order(card));
    whys.map(|why| format!("{} {:?}", why.finding, why.working)).collect()
}

/// Each unit as it is, and as the other side knows it. Nothing else here reads the engine's state.
fn units(scenario: &Scenario, state: &State) -> Vec<String> {
    let (world, field, words) = (&state.world, &state.world.field, Words(scenario));
    let place = |it| &*scenario.ground[it].key;
    // A unit and a sighting of it have these in common.
    macro_rules! condition {
        ($it:expr) => {{
            let (nerve, pins) = (foeman_engine::battle::Nerve::of($it.pins).word(), $it.pins);
            let mut text = format!("x{} {nerve}/{pins} {}", $it.figures, $it.posture.word());
            text += &format!(" leader {}", $it.leader.word()).replace(" leader unhurt", "");
            text.extend($it.sheltered.then_some(" sheltered"));
            text.extend($it.attended.then_some(" attended"));
            text.extend($it.facing.map(|it| format!(" facing {}", place(it))));
            text
        }};
    }
    let unit = |id| {
        let (unit, side): (_, Side) = (field.units[id], scenario.roster.side(id));
        let at = match unit.at {
            Whereabouts::At(it) if !scenario.is_mapless() => place(it),
            Whereabouts::At(_) => "on the table",
            Whereabouts::Unfielded => "not fielded",
            Whereabouts::Attached => "attached",
            Whereabouts::OffTable => "off the table",
            Whereabouts::Routed => "routed",
            Whereabouts::Destroyed => "destroyed",
            Whereabouts::Concealed => "concealed",
            Whereabouts::Exited => "gone",
            Whereabouts::Awaited => "awaited",
        };
        let mut text = format!("{}: {at} {}", scenario.roster[id].key, condition!(unit));
        text.extend(unit.march.map(|(to, moves)| format!(" {moves} toward {}", place(to))));
        if unit.strikes + unit.medevacs > 0 {
            text += &format!(" {} strikes {} medevacs", unit.strikes, unit.medevacs);
        }
        let known = match field.intel[side.other()][id] {
            Intel::Seen(it) => {
                let when = if it.current { "seen" } else { "last seen" };
                match Some(it.place) == unit.place() && condition!(it) == condition!(unit) {
                    true => when.into(),
                    false => format!("{when} {} {}", place(it.place), condition!(it)),
                }
            }
            Intel::None => "unknown".into(),
            Intel::Unseen => "unseen".into(),
            Intel::Routed => "known routed".into(),
            Intel::Destroyed => "known destroyed".into(),
            Intel::Exited => "known gone".into(),
            Intel::Awaited => "awaited".into(),
        };
        format!("{text} | {known}")
    };
    let mut facts: Vec<String> = scenario.roster.all().map(unit).collect();
    facts.push(format!("round {} of {:?}", world.round, world.last_round));
    facts.extend(field.camp.map(|it| format!("camp: {}", place(it))));
    facts.extend(world.hazards.gates.iter().map(|it| format!("gate: {} {}", it.x, it.y)));
    facts.extend(field.lessons.iter().map(|&it| format!("taught: {}", words.lesson(it))));
    facts.extend(field.casualties.iter().map(|it| {
        format!("casualty: {} {} treated {}", words.unit(it.of), place(it.place), it.treated)
    }));
    facts
}
