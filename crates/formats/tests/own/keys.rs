//! The catalogue of keys, and files that are changed by key.

use foeman_formats::library::Library;
use foeman_formats::workshop::{self, Document, Key, Kind, Section};
use foeman_formats::written::Checked;
use serde_json::{Value, json};

const BATTLE: &str = "title = 'T'\n[player]\nteam = [{ name = 'Us' }]\n[enemy]\nteam = [{ name = 'Them' }]\n\
    [battle]\n[table]\n[quick]\n[envelopment]\n[leaders]\n[initiative]\n[hidden]\n[opportunist]\n[setup]\n";
const CAMPAIGN: &str = "title = 'T'\n[campaign]\n[intelligence]\n[policy]\n[rules]\n[battles]\n";

fn checked(document: &Document) -> Result<Value, String> {
    match document.written().check(1, &Library::default(), &[]).map_err(|it| it.to_string())? {
        Checked::Battle(it) => Ok(json!(it)),
        Checked::Campaign(it) => Ok(json!(it)),
    }
}

/// With a key written out, even if it is as usual.
fn with(file: &str, section: &Section, key: &Key, value: &Value) -> Document {
    let heading = format!("[{}]\n", section.name);
    Document::read(&file.replace(&heading, &format!("{heading}{} = {value}\n", key.name))).unwrap()
}

fn keys() -> impl Iterator<Item = (&'static str, &'static Section, &'static Key)> {
    let sections =
        |file| Document::read(file).unwrap().sections().iter().map(move |section| (file, section));
    let sections = [BATTLE, CAMPAIGN].into_iter().flat_map(sections);
    sections.flat_map(|(file, section)| section.keys.iter().map(move |key| (file, section, key)))
}

/// The least and greatest values of a number, or of a row of them.
fn extremes(kind: Kind) -> Vec<Value> {
    match kind {
        Kind::Number(least, most) => vec![json!(least), json!(most)],
        Kind::Row(each, labels) => {
            extremes(*each).into_iter().map(|it| json!(vec![it; labels.len()])).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_default_that_is_written_out_changes_nothing() {
    let plain = [BATTLE, CAMPAIGN].map(|it| checked(&Document::read(it).unwrap()).unwrap());
    for (file, section, key, usual) in
        keys().filter_map(|(file, section, key)| Some((file, section, key, key.usual()?)))
    {
        let written = checked(&with(file, section, key, &usual));
        assert!(
            written.as_ref().is_ok_and(|it| plain.contains(it)),
            "{}.{}: {:?}",
            section.name,
            key.name,
            written.err()
        );
    }
}

#[test]
fn a_section_with_a_form_reads_no_key_that_it_does_not_declare() {
    for (file, section, _) in keys()
        .filter(|(_, section, key)| !section.name.is_empty() && section.keys[0].name == key.name)
    {
        let heading = format!("[{}]\n", section.name);
        let fault = checked(
            &Document::read(&file.replace(&heading, &format!("{heading}zzzzzz = 1\n"))).unwrap(),
        )
        .unwrap_err();
        for name in fault.rsplit_once(": ").unwrap().1.trim_end_matches('.').split(", ") {
            assert!(section.key(name).is_some(), "{}.{name}", section.name);
        }
    }
}

#[test]
fn a_changed_rule_shows_its_odds_before_and_after() {
    let mut file = Document::read(BATTLE).unwrap();
    file.set("envelopment", "rally-on", Some(json!(5)));
    let found = file.comparisons(file.section("envelopment").unwrap());
    let [(key, comparisons)] = &found[..] else { panic!("{found:?}") };
    let chances: Vec<[f64; 2]> = comparisons[0].outcomes.iter().map(|it| it.1).collect();
    assert_eq!((key.name, chances), ("rally-on", vec![[0.5, 5.0 / 6.0], [0.5, 1.0 / 6.0]]));
}

#[test]
fn every_throw_that_is_shown_moves_with_its_key() {
    let mut shown = 0;
    for (file, section, key) in keys() {
        let changed = extremes(key.kind)
            .into_iter()
            .map(|value| with(file, section, key, &value).comparisons(section));
        let comparisons: Vec<_> = changed.flatten().flat_map(|it| it.1).collect();
        let moves = comparisons
            .iter()
            .flat_map(|it| &it.outcomes)
            .any(|(_, [before, after])| before != after);
        assert!(moves || comparisons.is_empty(), "{}.{}", section.name, key.name);
        shown += usize::from(moves);
    }
    assert!(shown >= 60, "{shown}");
}

#[test]
fn a_change_keeps_the_rest_of_the_file_as_it_was() {
    let text = "title = 'T' # mine\n\n# Ours is harsher.\n[quick]\ncover = -3 # hedges\n";
    let mut file = Document::read(text).unwrap();
    file.set("quick", "flank", Some(json!(2)));
    file.set("quick", "cover", Some(json!(-4)));
    assert_eq!(file.to_string(), text.replace("-3", "-4"));
}

#[test]
fn changing_a_card_copies_the_deck_and_does_not_turn_hiding_on() {
    let mut file = Document::read(&BATTLE.replace("[hidden]\n", "")).unwrap();
    let mut cards = file.entries("hidden", "card");
    cards[0]["title"] = json!("Geese \"again\"");
    file.set_entries("hidden", "card", cards.clone());
    assert_eq!(checked(&file).unwrap().get("hidden"), None);
    file.set("hidden", "method", Some(json!("cards")));
    let deck = &checked(&file).unwrap()["hidden"]["deck"];
    assert_eq!(
        (deck.as_array().unwrap().len(), &deck[0]["title"]),
        (cards.len(), &cards[0]["title"])
    );
}

#[test]
fn the_schema_in_the_manual_is_todays() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scenario.schema.json");
    let printed: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(printed == workshop::schema(), "Write it again with `foeman schema`.");
}

#[test]
fn a_value_that_is_refused_is_told_by_its_key_in_a_file_and_by_its_label_on_a_form() {
    let is_a_field = |it: &(_, &Section, &Key)| {
        !it.1.name.is_empty() && !matches!(it.2.kind, Kind::Entries(..) | Kind::Section(_))
    };
    for (file, section, key) in keys().filter(is_a_field) {
        let written = with(file, section, key, &json!([[[true]]])).written();
        let problem = written.check(1, &Library::default(), &[]).err().unwrap().list.remove(0);
        assert!(problem.fault.starts_with(&format!("“{}” cannot", key.name)), "{problem:?}");
        let named = problem.for_a_form();
        let named = named.strip_prefix('“').and_then(|it| it.split_once("” cannot")).unwrap().0;
        assert!(named != key.name && key.label.starts_with(named), "{problem:?}");
    }
}

#[test]
fn a_row_of_boxes_that_is_refused_is_told_by_what_is_in_them() {
    let file = BATTLE.replace("[quick]\n", "[quick]\nfire-from = [9, 5, 10, 12]\n");
    let written = Document::read(&file).unwrap().written();
    let named = written.check(1, &Library::default(), &[]).err().unwrap().list[0].for_a_form();
    let told = "the score that fire needs” cannot be 9, 5, 10 and 12. List four rising scores";
    assert!(named.contains(told), "{named}");
}

#[test]
fn no_comment_is_lost_when_a_list_is_changed_or_a_key_is_emptied() {
    let file = "title = 'T'\n[battle]\n# One\nrounds = 6 # Two\n[player]\n# Three\nteam = [ # Four\n  \
        { name = 'Us' }, # Five\n  # Six\n] # Seven\n[enemy]\nteam = [{ name = 'Them' }]\n\
        # Eight\n[[goal]] # Nine\n# Ten\nside = 'player' # Eleven\ndestroy = 'all'\n";
    let mut document = Document::read(file).unwrap();
    document.set("battle", "rounds", None);
    document.set_entries("player", "team", vec![json!({ "name": "We" })]);
    document.set_entries("", "goal", vec![json!({ "side": "enemy", "destroy": "all" })]);
    let text = document.to_string();
    for comment in "One Two Three Four Five Six Seven Eight Nine Ten Eleven".split(' ') {
        assert_eq!(text.matches(&format!("# {comment}\n")).count(), 1, "{comment} in {text}");
    }
    assert!(text.contains("# Five\n# Six\nteam = ["), "{text}");
    let scenario = checked(&Document::read(&text).unwrap()).unwrap();
    assert_eq!(
        (&scenario["rounds"], scenario.to_string().contains("\"We\"")),
        (&Value::Null, true)
    );
}
