//! The top of a rulebook's file, and its sections for morale, parts and words.

use super::names::{Names, plain};
use super::troops::{self, Usual, terrains};
use super::{RulebookFile, attack};
use crate::army::EACH;
use crate::problem::Placed;
use crate::reader::{Section, Value};
use crate::scenario::shared_keys;
use crate::text::quote;
use foeman_engine::keyword::suggest;
use foeman_engine::own_dice::Expression;
use foeman_engine::rulebook::method::{MOST_DICE, Table};
use foeman_engine::rulebook::*;

/// The most units that may stand in one place, and the most pins that a unit may need to rout it.
const MOST_TO_A_PLACE: u16 = 9;
const MOST_PINS: u8 = 30;
/// The most letters in one of a rulebook's words.
const LONGEST_WORD: usize = 30;

/// What it gives is sound only if no fault has been reported.
pub(super) fn read(mut root: Section) -> RulebookFile {
    let title = shared_keys::title(&mut root, "\"My rules\"");
    let summary = shared_keys::summary(&mut root);
    let [credit, leaves_out] = ["credit", "leaves-out"]
        .map(|key| root.get(key).and_then(|it| it.text(1000)).unwrap_or_default());
    let scale = root.need("measure", "\"in\"").and_then(Value::word).unwrap_or(Scale::Inches);
    let (mut fire, mut melee, mut strike) =
        (root.section("fire"), root.section("melee"), root.section("strike"));
    let slowed = root.get("slowed").and_then(terrains).unwrap_or_default();
    let (usual, mut names) =
        (Usual { slowed, has_fire: fire.is_some(), has_melee: melee.is_some() }, Names::default());
    let listed = root.get("troop");
    let mut troops = listed.map(|it| troops::read(it, &usual, &mut names)).unwrap_or_default();
    if troops.is_empty() && !root.is_all_well() {
        // Every name in an attack would be a false alarm.
        [&mut fire, &mut melee, &mut strike]
            .into_iter()
            .filter_map(Option::take)
            .for_each(|mut it| it.ignore_the_rest());
    } else if troops.is_empty() {
        root.complain(
            "It has no troops.",
            "Add a section such as [troop.infantry], with its move and its hits.",
        );
    }
    if fire.is_none() && melee.is_none() && root.is_all_well() {
        root.complain(
            "It has no way of attacking.",
            "Add a [fire] or a [melee] section, with its method.",
        );
    }
    let mut contact = Contact {
        lasts: true,
        break_off: false,
        strikes_back: false,
        follows_up: false,
        cornered: None,
    };
    let melee = melee.and_then(|mut section| {
        read_contact(&mut section, &mut contact);
        attack::read(&mut section, &names)
    });
    let [fire, strike] = [fire, strike].map(|it| attack::read(&mut it?, &names));
    let morale = morale(root.section("morale"), &names);
    for (index, troop) in troops.iter_mut().enumerate() {
        troop.stats.tags = names.bits_of(index);
    }
    // A value may only seem unnamed because what names it could not be read.
    if root.is_all_well() {
        names.unnamed().into_iter().for_each(|it| root.report(it));
    }
    let attack = |method: Option<Method>| {
        Attack::from(method.unwrap_or_else(|| Method::Table(Table::harmless())))
    };
    let (origins, (values, tags)) = (std::mem::take(&mut names.origins), names.into_lists());
    let mut book = Rulebook {
        title,
        scale,
        turns: root.get("turns").and_then(Value::word).unwrap_or_default(),
        move_and_fire: flag(&mut root, "move-and-fire", false),
        formed: flag(&mut root, "formed", false),
        gives_ground: flag(&mut root, "gives-ground", true),
        units_to_a_place: root
            .get("units-to-a-place")
            .and_then(|it| it.number(1, MOST_TO_A_PLACE))
            .unwrap_or(1),
        troops,
        values,
        tags,
        strike: attack(strike.or(fire.clone())),
        fire: attack(fire),
        melee: attack(melee),
        contact,
        morale,
        parts: root.section("parts").map(parts).unwrap_or_default(),
        ration: root.section("orders").and_then(ration),
        words: root.section("words").map(words).unwrap_or_default(),
        from_lists: Vec::new(),
    };
    book.from_lists = root.get("lists").and_then(|it| from_lists(it, &book)).unwrap_or_default();
    for (troop, origin) in book.troops.iter().zip(origins) {
        let values = troop.stats.values.into_iter().enumerate();
        if let Some((_, dice)) = values
            .into_iter()
            .find(|&(index, it)| it > MOST_DICE as i8 && book.counts_dice_by(index))
        {
            let fault = format!("{} would throw {dice} dice.", quote(&troop.name));
            root.report(origin.problem(fault, format!("The limit is {MOST_DICE} in a pool.")));
        }
    }
    RulebookFile { book, summary, credit, leaves_out }
}

fn from_lists(value: Value, book: &Rulebook) -> Option<Vec<(String, String)>> {
    let pair = |(ours, theirs): (Placed<String>, Value)| match plain(&ours.value) {
        name if book.numbers().any(|it| it == name) => {
            let typed = theirs.text(2 * LONGEST_WORD)?.to_lowercase().replace(['×', '*'], "x");
            Some((
                name,
                typed.strip_suffix(EACH).map_or_else(|| plain(&typed), |it| plain(it) + EACH),
            ))
        }
        name => theirs.refuse(format!(
            "This rulebook has no such number. {}",
            suggest(&name, book.numbers())
        )),
    };
    Some(
        value
            .entries(MOST_VALUES + OWN_NUMBERS.len(), "numbers")?
            .into_iter()
            .filter_map(pair)
            .collect(),
    )
}

fn flag(section: &mut Section, key: &'static str, usual: bool) -> bool {
    section.get(key).and_then(Value::flag).unwrap_or(usual)
}

fn read_contact(melee: &mut Section, contact: &mut Contact) {
    contact.lasts = flag(melee, "lasts", contact.lasts);
    contact.break_off = flag(melee, "break-off", contact.break_off);
    contact.strikes_back = flag(melee, "strikes-back", contact.strikes_back);
    contact.follows_up = flag(melee, "follows-up", contact.follows_up);
    contact.cornered = melee.get("cornered").and_then(Value::word);
}

fn morale(section: Option<Section>, names: &Names) -> Morale {
    let usual = Morale {
        rally: Amount::Fixed(4),
        routs_at: None,
        disorder_halts: false,
        test: None,
        break_point: None,
    };
    let Some(mut section) = section else { return usual };
    let test = |mut test: Section| {
        let after = test.get("after").and_then(Value::word).unwrap_or(Trigger::Half);
        let needs = test.need("needs", "4").and_then(|it| names.amount(it));
        let failure = test.need("failure", "\"routs\"").and_then(Value::word);
        Some(MoraleTest { after, needs: needs?, failure: failure? })
    };
    let share = |value| match attack::fraction(value, 100)? {
        share if share.over == 0 || share.over > share.under => {
            value.refuse("Use a share of the army, such as \"1/3\".")
        }
        share => Some(share),
    };
    Morale {
        rally: section.get("rally").and_then(|it| names.amount(it)).unwrap_or(usual.rally),
        routs_at: section.get("routs-at").and_then(|it| it.number(2, MOST_PINS)),
        disorder_halts: flag(&mut section, "disorder-halts", false),
        test: section.section("test").and_then(test),
        break_point: section.get("break-point").and_then(share),
    }
}

fn parts(mut section: Section) -> Parts {
    let [spotting, reaction_fire, obstacles, strikes, medics] =
        ["spotting", "reaction-fire", "obstacles", "strikes", "medics"]
            .map(|key| flag(&mut section, key, false));
    Parts { spotting, reaction_fire, obstacles, strikes, medics }
}

fn ration(mut section: Section) -> Option<Ration> {
    let word = section.get("called").and_then(noun).unwrap_or_else(|| Noun::regular("order"));
    let reach = section.get("reach").and_then(troops::length);
    let value = section.need("dice", "\"d6\"")?;
    let dice = Expression::read(&value.text(LONGEST_WORD)?).ok().and_then(|it| it.as_roll());
    dice.map(|dice| Ration { dice, word, reach }).filter(Ration::is_sound).or_else(|| {
        value.refuse(format!(
            "Give dice that add up to {MOST_ORDERS} at most, such as \"d6\" or \"2d6+1\"."
        ))
    })
}

fn noun(value: Value) -> Option<Noun> {
    if value.is_text() {
        return value.text(LONGEST_WORD).map(|it| Noun::regular(&it));
    }
    let mend = "Give one word, or the word and its plural: [\"company\", \"companies\"].";
    value.array(mend, |_, it| it.text(LONGEST_WORD)).map(|[one, many]| Noun { one, many })
}

fn words(mut section: Section) -> Vocabulary {
    let usual = Vocabulary::default();
    let [unit, hit] = ["unit", "hit"].map(|key| section.get(key).and_then(noun));
    let [melee, pinned, disordered] = ["melee", "pinned", "disordered"]
        .map(|key| section.get(key).and_then(|it| it.text(LONGEST_WORD)));
    Vocabulary {
        unit: unit.unwrap_or(usual.unit),
        hit: hit.unwrap_or(usual.hit),
        melee: melee.unwrap_or(usual.melee),
        pinned: pinned.unwrap_or(usual.pinned),
        disordered: disordered.unwrap_or(usual.disordered),
    }
}
