//! The questions about the game as a whole, its troops, and their morale.

use super::Interview;
use super::question::{Asker, Group, Options, Question, option};
use super::tidy::{NEW_TROOP, tags_in};
use crate::army::EACH;
use crate::rulebook::names::{LARGEST, plain};
use foeman_engine::ground::Terrain;
use foeman_engine::keyword::Keyword;
use foeman_engine::rulebook::{MOST_HITS, Mishap, Rulebook, TroopType};
use foeman_engine::words::capital;
use serde_json::Value as Json;

pub(super) fn group(heading: &str, questions: Vec<Question>) -> Group {
    Group { heading: heading.into(), gist: None, questions }
}

pub(super) fn options(listed: &[(&str, &str)]) -> Options {
    listed
        .iter()
        .map(|&(value, words)| option(Some(value).filter(|it| !it.is_empty()), words))
        .collect()
}

pub(super) fn spaced(name: &str) -> String {
    name.replace('-', " ")
}

/// What can befall a unit, after an option for nothing.
pub(super) fn mishaps(nothing: &str) -> Options {
    let words = ["It is pinned", "It is disordered", "It recoils", "It routs", "It is destroyed"];
    let each = Mishap::ALL.iter().zip(words).map(|(it, words)| option(it.word(), words));
    [option(Json::Null, nothing)].into_iter().chain(each).collect()
}

/// What a d6 may need: a score, or one of a party's numbers.
pub(super) fn needs(book: &Rulebook, parties: &[(&str, &str)], stock: &[&str]) -> Options {
    let mut options: Options = (2..=6).map(|it| option(it, format!("{it} or more"))).collect();
    for &(prefix, whose) in parties {
        options
            .extend(values(book, stock).map(|it| {
                option(format!("{prefix}{it}"), format!("{whose} {} score", spaced(it)))
            }));
    }
    options
}

/// The rulebook's values, and some that it might gain.
pub(super) fn values<'a>(book: &'a Rulebook, stock: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let own = book.values.iter().map(String::as_str);
    own.clone()
        .chain(stock.iter().copied().filter(move |it| !own.clone().any(|known| known == *it)))
}

pub(super) fn game(interview: &Interview) -> Vec<Group> {
    let ask = Asker::of(&interview.file);
    let measures = [("in", "Inches"), ("cm", "Centimetres"), ("cells", "Squares or hexes")];
    let turns = [
        ("alternating", "Each side in turn"),
        ("units", "A unit each, turn about"),
        ("bag", "A die from a bag for each unit"),
        ("cards", "A card for each unit or command"),
        ("rota", "By a rota of leaders"),
        ("initiative", "Until something fails"),
    ];
    let (words, parts, orders) = (ask.at("words"), ask.at("parts"), ask.at("orders"));
    let the_game = vec![
        ask.at("title").text("What are your rules called?", "My rules"),
        ask.at("measure").choice("What do you measure in?", options(&measures)),
        ask.at("turns").choice("How do turns go?", options(&turns)),
        ask.at("move-and-fire").flag("May a unit move and fire in one turn?", false),
        ask.at("formed").flag("Do units fight in ranks, with a front and flanks?", false),
        ask.at("gives-ground").flag("Is a recoil about as far as a move?", true),
        ask.at("units-to-a-place").number("How many units may share a place?", (1, 9), "1"),
    ];
    let its_words = vec![
        words.at("unit").text("A unit is called a", "unit"),
        words.at("hit").text("A hit is called a", "hit"),
        words.at("melee").text("Melee is called", "melee"),
        words.at("pinned").text("A pinned unit is", "pinned"),
        words.at("disordered").text("A disordered unit is", "disordered"),
    ];
    let extras = vec![
        parts.at("spotting").flag("Must hidden units be spotted?", false),
        parts.at("reaction-fire").flag("May a unit fire at a foe that is moving?", false),
        parts.at("obstacles").flag("Is there a throw to get into rough ground?", false),
        parts.at("strikes").flag("Are there strikes from off the table?", false),
        parts.at("medics").flag("Are there medics?", false),
    ];
    let ration = vec![
        orders
            .at("dice")
            .text("Which dice give a side its orders? Leave this empty if all may move", "d6"),
        orders.at("called").text("One of them is called a", "order"),
        orders.at("reach").length("How far from the general does one cost double?", "Never"),
    ];
    let folded = |heading, gist: &str, questions| Group {
        gist: Some(gist.into()),
        ..group(heading, questions)
    };
    vec![
        group("The game", the_game),
        folded("Its own words", "Such as battalion, or wound", its_words),
        folded("Rationed orders", "Such as PIPs or command points", ration),
        folded("Extras", "Spotting, reaction fire and the like", extras),
    ]
}

pub(super) fn troops(interview: &Interview) -> Vec<Group> {
    let (ask, book) = (Asker::of(&interview.file), &interview.book);
    let keys = || interview.file["troop"].as_object().into_iter().flatten().map(|it| it.0);
    let key_of =
        |troop: &TroopType| keys().find(|it| plain(it) == troop.name).cloned().unwrap_or_default();
    let mut groups: Vec<Group> = book
        .troops
        .iter()
        .map(|it| troop(interview, &ask.at("troop").at(key_of(it)), it))
        .collect();
    let like = book
        .troops
        .iter()
        .map(|it| option(key_of(it), capital(&spaced(&it.name))))
        .collect::<Vec<_>>();
    let new = ask.at(NEW_TROOP);
    let questions = vec![
        new.at("name").text("What are they called?", "Such as grenadiers"),
        new.at("like").choice(
            "They are most like",
            [vec![option(Json::Null, "The first above")], like].concat(),
        ),
    ];
    groups.push(Group { gist: Some(String::new()), ..group("Add another kind", questions) });
    groups
}

fn troop(interview: &Interview, ask: &Asker, troop: &TroopType) -> Group {
    let (book, name) = (&interview.book, capital(&spaced(&troop.name)));
    let ground = || {
        use Terrain::*;
        let each = [Wood, Village, Building, Hill, SteepHill, Marsh, Rocks, Scrub, Ford];
        let each = each.map(|it| option(it.word(), capital(&spaced(it.word()))));
        [vec![option("bad-going", "All bad going")], each.into()].concat()
    };
    let mut questions = vec![
        ask.at("name").text("Name", "Leave it empty to take them out").showing(&name),
        ask.at("move").length("Move", ""),
        ask.at("run").length("Run, doing nothing else", "Same"),
    ];
    if interview.file.get("fire").is_some() {
        questions.push(ask.at("range").length("Range", "None"));
    }
    let hits = format!("{} to destroy them", capital(&book.words.hit.many));
    questions.push(ask.at("hits").number(&hits, (1, MOST_HITS.into()), ""));
    let value = |name: &String| {
        let own =
            ask.part["values"].as_object().into_iter().flatten().find(|it| plain(it.0) == *name);
        let limit = i16::from(LARGEST);
        ask.at("values").at(own.map_or(name, |it| it.0)).number(
            &capital(&spaced(name)),
            (-limit, limit),
            "0",
        )
    };
    questions.extend(book.values.iter().map(value));
    if interview.file.get("melee").is_some() {
        questions.push(ask.at("charges").flag("May they charge?", true));
        questions.push(ask.at("charge").length("Charge", "Same"));
    }
    let slowed = Asker::of(&interview.file).at("slowed");
    let slowed = if ask.part["slowed"].is_null() {
        ask.at("slowed").holding(slowed.part)
    } else {
        ask.at("slowed")
    };
    questions.push(ask.at("barred").ticks("They cannot enter", ground()));
    questions.push(slowed.ticks("They go at half speed in", ground()));
    let tags = tags_in(&interview.file)
        .into_iter()
        .filter(|it| *it != troop.name && book.tags.contains(it));
    let tags: Options = tags.map(|it| option(it.clone(), capital(&spaced(&it)))).collect();
    if !tags.is_empty() {
        questions.push(ask.at("is").ticks("For modifiers, they count as", tags));
    }
    let range = if troop.range.0 > 0 { format!(", range {}", troop.range) } else { String::new() };
    let gist =
        format!("Move {}{range}, {}", troop.moves, book.words.hit.count(troop.stats.hits.into()));
    Group { heading: name, gist: Some(gist), questions }
}

pub(super) fn morale(interview: &Interview) -> Vec<Group> {
    let ask = Asker::of(&interview.file).at("morale");
    let score = |usual: &str| {
        let own = needs(&interview.book, &[("", "Its")], &["morale"]);
        [vec![option(Json::Null, usual), option(1, "It always passes")], own].concat()
    };
    let shares = [
        ("", "Never"),
        ("1/4", "A quarter of its units"),
        ("1/3", "A third"),
        ("1/2", "Half"),
        ("2/3", "Two thirds"),
        ("3/4", "Three quarters"),
    ];
    let triggers =
        [("", "A hit leaves it at half strength or less"), ("any-hit", "It takes any hit")];
    let test = ask.at("test");
    let shaken = vec![
        ask.at("rally").choice("To rally, a d6 needs", score("4 or more, as usual")),
        ask.at("routs-at").number("Pins that rout a unit, if they add up", (2, 30), "Never"),
        ask.at("disorder-halts").flag("Does disorder stop a unit moving?", false),
    ];
    let tested = vec![
        test.at("failure")
            .choice("What befalls a unit that fails a test?", mishaps("There are no tests")),
        test.at("after").choice("It tests when", options(&triggers)),
        test.at("needs").choice("To pass, a d6 needs", score("4 or more, as usual")),
    ];
    let broken =
        vec![ask.at("break-point").choice("An army is beaten when it has lost", options(&shares))];
    vec![
        group("Shaken units", shaken),
        group("Morale tests", tested),
        group("The break point", broken),
    ]
}

pub(super) fn lists(interview: &Interview) -> Vec<Group> {
    let ask = Asker::of(&interview.file).at("lists");
    let ways = |it: &String| {
        let name = spaced(it).to_uppercase();
        [
            option(it.clone(), name.clone()),
            option(format!("{it}{EACH}"), format!("{name}, for each figure")),
            option(format!("-{it}"), format!("Minus {name}")),
        ]
    };
    let usual = options(&[
        ("", "The same name, or a usual one"),
        ("none", "Nothing: keep the troop type’s"),
    ]);
    let all: Options = usual.into_iter().chain(interview.listed.iter().flat_map(ways)).collect();
    let questions = interview
        .book
        .numbers()
        .map(|it| ask.at(it).choice(&format!("{} comes from", capital(&spaced(it))), all.clone()));
    vec![group("Numbers from your army lists", questions.collect())]
}
