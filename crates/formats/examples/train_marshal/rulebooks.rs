//! The rules that a drill is played by: the quick rules, a bundled rulebook, or one made by the dice.
//!
//! The bundled `gridded`, `one-hour-ancient` and `order-dice` are left out, so that the gauntlet has
//! rulebooks which the marshal has never met.

use crate::dice::Dice;

/// The sizes of table that suit some rules, in centimetres.
type Tables = &'static [[usize; 2]];

pub struct Rules {
    /// An id, or the text of a rulebook.
    pub rulebook: String,
    /// Those that are common are listed more than once.
    pub troops: &'static [&'static str],
    pub tables: Tables,
}

const QUICK_TABLES: Tables = &[[120, 120], [120, 90], [150, 100]];
const MEASURED_TABLES: Tables = &[[92, 92], [120, 92], [120, 120], [150, 110]];

const QUICK_FORCES: [&[&str]; 5] = [
    &[
        "rifles",
        "rifles",
        "rifles",
        "rifles",
        "machine-gun",
        "machine-gun",
        "carrier",
        "headquarters",
    ],
    &["rifles", "rifles", "rifles", "machine-gun", "anti-tank", "snipers", "tank", "headquarters"],
    &["musketeers", "musketeers", "musketeers", "skirmishers", "cavalry", "cavalry", "cannon"],
    &["spears", "spears", "blades", "warband", "shooters", "shooters", "riders", "knights"],
    &[
        "hero", "magician", "spears", "shooters", "flyers", "behemoth", "hordes", "beasts",
        "warriors",
    ],
];

const BUNDLED: [(&str, &[&str], Tables); 4] = [
    (
        "one-hour-musket",
        &["infantry", "infantry", "infantry", "skirmishers", "artillery", "cavalry"],
        MEASURED_TABLES,
    ),
    (
        "one-hour-1940s",
        &["infantry", "infantry", "infantry", "mortars", "anti-tank", "tanks"],
        MEASURED_TABLES,
    ),
    (
        "one-page",
        &["infantry", "infantry", "veterans", "assault", "heavy-weapons", "riders", "hero", "tank"],
        &[[150, 120], [180, 120]],
    ),
    (
        "elements",
        &[
            "blades", "spears", "warband", "auxilia", "psiloi", "bows", "knights", "riders",
            "flyers",
        ],
        &[[60, 60], [80, 60]],
    ),
];

pub fn throw(dice: &mut Dice) -> Rules {
    match dice.within(1..=10) {
        1..=4 => Rules {
            rulebook: "quick".into(),
            troops: dice.pick(&QUICK_FORCES),
            tables: QUICK_TABLES,
        },
        5..=7 => {
            let (id, troops, tables) = dice.pick(&BUNDLED);
            Rules { rulebook: id.into(), troops, tables }
        }
        _ => Rules {
            rulebook: invent(dice),
            troops: &["line", "line", "line", "shock", "light", "horse", "heavy"],
            tables: MEASURED_TABLES,
        },
    }
}

fn invent(dice: &mut Dice) -> String {
    let mut text =
        format!("title = 'R'\nmeasure = 'in'\nunits-to-a-place = {}\n", dice.pick(&[1, 1, 1, 2]));
    text += &flags(dice, &["move-and-fire", "formed", "gives-ground"]);
    text += dice.pick(&["", "slowed = ['bad-going']\n"]);
    let (method, runs, range) =
        (dice.within(0..=3), dice.pick(&[1, 1, 2]), dice.pick(&[0, 6, 12, 12, 18, 24]));
    for (name, moves, ranges) in [
        ("line", 6, [range, range]),
        ("shock", dice.pick(&[6, 9]), [0, range / 2]),
        ("light", dice.pick(&[6, 9]), [6, 12]),
        ("horse", dice.pick(&[9, 12]), [0, range / 2]),
        ("heavy", 6, [24, 36]),
    ] {
        let hits = match method {
            0 => dice.pick(&[10, 12, 15]),
            1 => dice.pick(&[3, 4, 6]),
            _ => dice.pick(&[1, 2, 3]),
        };
        let [aim, blows] = [(); 2].map(|()| dice.within(1..=4));
        text += &format!(
            "[troop.{name}]\nmove = {moves}\nrun = {}\nrange = {}\nhits = {hits}\nvalues = {{ aim = {aim}, blows = {blows} }}\ncharges = {}\n",
            (moves * runs).min(15),
            dice.pick(&ranges),
            name != "heavy" && (range == 0 || !dice.one_in(6)),
        );
    }
    text += &format!(
        "[fire]\n{}",
        attack(dice, method, "aim", &["cover", "cover", "long-range", "moved"])
    );
    text += &format!("[melee]\n{}", attack(dice, method, "blows", &["cover", "uphill", "rough"]));
    text += &flags(dice, &["lasts", "break-off", "strikes-back", "follows-up"]);
    text += &format!(
        "[parts]\nspotting = {}\nreaction-fire = {}\nobstacles = {}\n",
        dice.one_in(6),
        dice.one_in(4),
        dice.one_in(4)
    );
    text +=
        &format!("[morale]\n{}", dice.pick(&["", "", "routs-at = 4\n", "break-point = '1/2'\n"]));
    let failure = dice.pick(&["pinned", "disordered", "recoils", "routs"]);
    text + &if dice.one_in(2) {
        format!("test = {{ needs = 3, after = 'half', failure = '{failure}' }}\n")
    } else {
        String::new()
    }
}

fn flags(dice: &mut Dice, keys: &[&str]) -> String {
    keys.iter().map(|key| format!("{key} = {}\n", dice.one_in(2))).collect()
}

/// `value` is the troops' own figure for it, and it is the worse for one of the `drawbacks`.
fn attack(dice: &mut Dice, method: usize, value: &str, drawbacks: &[&str]) -> String {
    let (drawback, edge) =
        (dice.pick(drawbacks), dice.pick(&["flank", "flank", "close-range", "charging"]));
    let adds = format!(
        "{{ when = '{drawback}', add = -{} }}, {{ when = '{edge}', add = 1 }}",
        dice.pick(&[1, 1, 2])
    );
    let shock = dice.pick(&["pinned", "disordered", "recoils"]);
    match method {
        0 => format!(
            "method = 'score'\ndice = 'd6'\nmodifiers = [{{ add = '{value}' }}, {{ add = -2 }}, {adds}]\n"
        ),
        1 => format!(
            "method = 'pool'\ndice = '{value}'\nstages = [{{ needs = {}, modifiers = [{adds}] }}, {{ needs = 5, save = true }}]\n",
            dice.pick(&[3, 4, 4])
        ),
        2 => format!(
            "method = 'opposed'\ndice = 'd6'\nmodifiers = [{{ add = '{value}' }}, {adds}]\nagainst = [{{ add = 'target.blows' }}]\nbeaten = '{shock}'\ndoubled = 'destroyed'\n"
        ),
        _ => format!(
            "method = 'table'\ndice = '2d6'\nmodifiers = [{{ add = '{value}' }}, {adds}]\nrows = [{{ name = 'a' }}, {{ from = 8, name = 'b', effect = '{shock}' }}, {{ from = {}, name = 'c', hits = 1 }}]\n",
            dice.within(10..=11)
        ),
    }
}
