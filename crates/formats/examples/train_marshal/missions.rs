//! A scenario file made by the dice: ground, two forces, a timetable and something to fight for.

use crate::dice::Dice;
use crate::rulebooks::Rules;

const FEATURES: [&str; 10] =
    ["wood", "wood", "hill", "hill", "village", "building", "orchard", "field", "ruin", "marsh"];
const PRIZES: [&str; 5] = ["hill", "village", "ruin", "open", "building"];

/// Places are named `Left`, `Centre` and `Right` across the middle of the table, `Fort` and `Keep` on the
/// enemy's side, and `Start` on the player's edge.
pub fn throw(dice: &mut Dice, rules: &Rules) -> String {
    let size = dice.within(4..=10);
    let ours: Vec<_> = (0..size).map(|_| dice.pick(rules.troops)).collect();
    let others: Vec<_> = (0..size).map(|_| dice.pick(rules.troops)).collect();
    let mut forces =
        [ours.clone(), if dice.one_in(2) { ours } else { others }].map(|it| teams(dice, &it));
    let rounds = dice.within(6..=13);
    let (battle, goals) = match dice.within(1..=14) {
        1..=3 => ("objective = 'Centre'".into(), String::new()),
        4 => (String::new(), String::new()),
        5..=9 => (String::new(), meeting(dice, &mut forces)),
        _ => ("otherwise = 'enemy'".into(), attack(dice, &mut forces, rounds)),
    };
    // Some battles are uneven, so that it learns to fight against the odds.
    if dice.one_in(4) {
        let force = &mut forces[dice.within(0..=1)];
        force.truncate(force.len() - force.len() / 4);
    }
    let [player, enemy] = [("A", &forces[0]), ("B", &forces[1])].map(|(letter, teams)| {
        let listed = teams
            .iter()
            .enumerate()
            .map(|(it, keys)| format!("{{ name = '{letter}{it}', {keys} }}"));
        listed.collect::<Vec<_>>().join(", ")
    });
    let stance = if battle.starts_with("otherwise") { "defend" } else { "attack" };
    format!(
        "title = 'Drill'\n[battle]\nrounds = {rounds}\nfirst = '{}'\n{battle}\n[player]\nteam = [{player}]\n\
        [enemy]\nstance = '{stance}'\nteam = [{enemy}]\n{goals}\n{}",
        dice.pick(&["player", "enemy"]),
        table(dice, rules),
    )
}

/// The keys of each team, but for its name.
fn teams(dice: &mut Dice, troops: &[&str]) -> Vec<String> {
    let quality = |dice: &mut Dice| {
        dice.pick(&["regular", "regular", "regular", "regular", "green", "elite"])
    };
    troops.iter().map(|it| format!("troop = '{it}', quality = '{}'", quality(dice))).collect()
}

/// Both sides have the same goals.
fn meeting(dice: &mut Dice, forces: &mut [Vec<String>; 2]) -> String {
    if dice.one_in(3) {
        let each_round = dice.within(2..=5);
        for (index, team) in forces.iter_mut().flat_map(|it| it.iter_mut().enumerate()) {
            *team += &format!(", arrives = {}", 1 + index / each_round);
        }
    }
    let places = dice.pick(&[
        "'Centre'",
        "'Left', 'Right'",
        "'Left', 'Centre'",
        "'Left', 'Centre', 'Right'",
    ]);
    let hold = format!("[[goal]]\nside = 'both'\nhold = [{places}]\nkeeps = {}\n", dice.one_in(3));
    let destroy = "[[goal]]\nside = 'both'\ndestroy = 'all'\nworth = 1\n";
    match dice.within(1..=7) {
        1 | 2 => format!("{hold}{destroy}"),
        3 => format!("{hold}worth = 3\n{destroy}"),
        4 | 5 => format!("{hold}worth = 1\nwhen = 'each-round'\n"),
        6 => format!("{hold}worth = 1\n"),
        _ => destroy.into(),
    }
}

/// The player has something to do, and the enemy wins by preventing it.
fn attack(dice: &mut Dice, [attackers, defenders]: &mut [Vec<String>; 2], rounds: usize) -> String {
    defenders.truncate((defenders.len() * dice.within(60..=100)).div_ceil(100));
    let late = if dice.one_in(2) { defenders.len() / 2 } else { 0 };
    for team in defenders.iter_mut().rev().take(late) {
        let from = dice.within(2..=rounds / 2);
        *team += &format!(
            ", arrives = {{ from = {from}, on = 3 }}, enters = '{}'",
            dice.pick(&["far", "far", "left", "right"])
        );
    }
    if dice.one_in(5) {
        attackers.iter_mut().step_by(2).for_each(|it| *it += ", returns = 1");
    }
    let goal = match dice.within(1..=7) {
        1..=3 => {
            defenders[0] += ", at = 'Fort'";
            dice.pick(&[
                "hold = ['Fort']",
                "hold = ['Fort', 'Keep']\ncount = 1",
                "hold = ['Fort', 'Centre']",
            ])
            .into()
        }
        4 | 5 => format!(
            "exit = 'far'\ncount = {}\nwhen = 'at-once'",
            attackers.len().div_ceil(dice.within(2..=3))
        ),
        6 => {
            if dice.one_in(2) {
                attackers.insert(0, "role = 'baggage', at = 'Start'".into());
            }
            let exit = dice.pick(&["far", "Keep"]);
            format!(
                "exit = '{exit}'\nteams = ['A0']\nwhen = 'at-once'\n[[goal]]\nside = 'enemy'\ndestroy = ['A0']\nwhen = 'at-once'"
            )
        }
        _ => "destroy = ['B0']\nwhen = 'at-once'".to_string(),
    };
    format!("[[goal]]\nside = 'player'\n{goal}\n")
}

fn table(dice: &mut Dice, rules: &Rules) -> String {
    let [width, depth] = dice.pick(rules.tables);
    let mut places = Vec::new();
    let mut put = |name: &str, terrain: &str, [x, y]: [usize; 2], size: usize| {
        let (x, y, size) = (x * width / 100, y * depth / 100, size * depth / 100);
        places.push(format!(
            "{{ name = '{name}', terrain = '{terrain}', at = [{x}, {y}], size = [{size}, {size}] }}"
        ));
    };
    for (name, x) in [("Left", 18), ("Centre", 50), ("Right", 82)] {
        put(name, dice.pick(&PRIZES), [x, dice.within(47..=53)], dice.within(12..=18));
    }
    put("Fort", dice.pick(&PRIZES), [dice.within(25..=45), 73], 14);
    put("Keep", "open", [dice.within(60..=80), 92], 12);
    put("Start", "open", [dice.within(30..=70), 8], 12);
    for (index, [x, y]) in [[12, 26], [38, 29], [64, 29], [88, 26], [10, 76], [64, 71], [88, 73]]
        .into_iter()
        .enumerate()
    {
        if !dice.one_in(3) {
            let at = [x + dice.within(0..=4) - 2, y + dice.within(0..=4) - 2];
            put(&format!("Feature {index}"), dice.pick(&FEATURES), at, dice.within(11..=17));
        }
    }
    format!("[table]\nsize = [{width}, {depth}]\nfill = true\nplace = [{}]\n", places.join(", "))
}
