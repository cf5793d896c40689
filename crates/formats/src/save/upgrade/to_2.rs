//! From format 1, which is 0.1.0's, to format 2, in which a battle's state is regrouped.
//!
//! A store now keeps the scenario of a campaign's battle once. That needs no rewrite here, since it
//! is done to each checkpoint as it is packed.

use super::edit::{each, move_key, put, take};
use super::{Rewrites, Step};
use serde_json::{Value, json};

pub(super) const STEP: Step = Step {
    battle: Rewrites { state, event, question, ..Rewrites::NONE },
    campaign: Rewrites::NONE,
    series: Rewrites::NONE,
};

fn state(state: &mut Value, scenario: &Value) {
    let Some(phase) = take(state, "phase") else { return };
    let (new_phase, stage) = split_phase(&phase);
    let driver = match scenario["venue"] == "screen" {
        true => json!({ "Screen": stage.unwrap_or(json!("Beginning")) }),
        false => json!({ "Table": desk(state, stage) }),
    };
    let sequence = sequence(state, scenario, &phase, &new_phase);
    for key in ["sheet", "reports", "spotted"] {
        take(state, key);
    }
    for key in ["round", "last_round", "field", "staff", "hiding", "enemy_was_quiet"] {
        move_key(state, key, &format!("world/{key}"));
    }
    let hazards = json!({ "gates": list(state, "world/field/gates"), "bitten": list(state, "incidents/bitten") });
    let mut incidents = list(state, "incidents/due");
    each(&mut incidents, "*", &mut |it| {
        if it != "Camp" && it.get("Hidden").is_none() {
            *it = json!({ "Hazard": it });
        }
    });
    take(state, "incidents");
    for (key, value) in [
        ("phase", new_phase),
        ("sequence", sequence),
        ("hazards", hazards),
        ("incidents", incidents),
    ] {
        put(state, &format!("world/{key}"), value);
    }
    put(state, "driver", driver);
    each(state, "world/field/units/*", &mut condition);
    each(state, "world/field/intel/*/*/Seen", &mut condition);

    let minds = json!({ "player": take(state, "player_mind"), "enemy": take(state, "mind") });
    put(state, "minds", minds);
    each(state, "minds/*/Marshal/thoughts/*/ranked/*", &mut |order| {
        *order = json!({ "action": order[0], "gains": order[1], "is_a_detour": false });
    });
    // A trail was once a row of four, with nulls at its end.
    for path in ["Greedy/trails/*", "Marshal/conduct/*/trail", "Opportunist/parts/*/trail"] {
        each(state, &format!("minds/*/{path}"), &mut |trail| {
            trail.as_array_mut().into_iter().for_each(|places| places.retain(|it| !it.is_null()));
        });
    }
}

/// The phase now says only whose go it is. How far that has got is the driver's to know.
fn split_phase(phase: &Value) -> (Value, Option<Value>) {
    let go = |side: &Value, stage: &Value| (json!({ "Go": side }), Some(stage.clone()));
    let (player, enemy) = (&json!("player"), &json!("enemy"));
    match variant(phase) {
        ("PlayerTurn", _) => go(player, &json!("Reporting")),
        ("EnemyTurn", _) => go(enemy, &json!("Reporting")),
        ("Thinking" | "Orders" | "Watching", _) => go(enemy, phase),
        ("TurnBegins", side) => go(side, &json!("Beginning")),
        ("Acting", side) => go(side, &json!("Acting")),
        ("Commands", step) if step == "Testing" => go(enemy, step),
        ("Commands", step) if step == "Closing" => (step.clone(), None),
        ("Commands" | "Initiative", _) => (json!("BetweenGoes"), None),
        _ => (phase.clone(), None),
    }
}

/// Gathers what only a battle on the table has.
fn desk(state: &mut Value, stage: Option<Value>) -> Value {
    let mut desk =
        json!({ "stage": stage.unwrap_or(json!("Reporting")), "journey": take(state, "journey") });
    for key in ["sheet", "reports", "spotted", "shifted"] {
        put(&mut desk, key, list(state, key));
    }
    each(&mut desk, "sheet/*", &mut |order| {
        ["settled", "halted"].into_iter().for_each(|key| fill(order, key, json!(false)));
    });
    let (mut barred, mut unit) = (Vec::new(), 0);
    let is_ordering = desk["stage"] != "Reporting";
    each(state, "possession/spells/*", &mut |spell| {
        let bars = spell["bars"].as_array().into_iter().flatten().filter(|_| is_ordering);
        barred.extend(bars.map(|bar| json!([{ "#unit": unit }, bar])));
        unit += 1;
    });
    put(&mut desk, "barred", barred.into());
    desk
}

/// Gathers the turn order's own state, from the leaders' and from the old phase.
fn sequence(state: &mut Value, scenario: &Value, phase: &Value, new_phase: &Value) -> Value {
    let (turn, due, again) =
        (take(state, "staff/turn"), list(state, "staff/due"), list(state, "staff/again"));
    let mut bookings = Vec::new();
    each(state, "staff/posts/*", &mut |post| {
        bookings.push(json!({ "turn": take(post, "booked"), "seen_on": list(post, "seen_on") }));
    });
    let active = state["staff"]["activity"]["command"]["#command"].as_u64();
    let active = active.map(|it| &scenario["leaders"]["commands"][it as usize]["side"]);
    let (side, is_called) = match variant(&phase["Commands"]) {
        ("Calling", side) => (Some(side), false),
        ("Within", side) => (Some(side), true),
        _ => (active, active.is_some()),
    };
    let side_turn = json!({ "side": side, "is_called": is_called, "due": due });
    match scenario["turns"].as_str() {
        Some("rota") => {
            json!({ "Rota": { "turn": turn, "bookings": bookings, "due": due, "again": again } })
        }
        Some("initiative") => {
            let mut initiative = take(state, "possession").unwrap_or_default();
            let stage = match (phase.get("Initiative"), &initiative["first"]) {
                (Some(step), _) => step.clone(),
                (None, Value::Null) => json!("Opening"),
                (None, first) if new_phase == "RoundEnd" || new_phase == "TimeUp" => {
                    json!({ "Gaining": first })
                }
                (None, _) => json!("Holding"),
            };
            put(&mut initiative, "stage", stage);
            put(&mut initiative, "turn", side_turn);
            move_key(&mut initiative, "spells", "tallies");
            each(&mut initiative, "tallies/*", &mut |tally| drop(take(tally, "bars")));
            json!({ "Initiative": initiative })
        }
        _ => json!({ "Alternating": { "turn": side_turn } }),
    }
}

/// A unit, or a sighting of one, had both its nerve and its pins. The nerve now follows from the pins.
fn condition(unit: &mut Value) {
    let least = match take(unit, "nerve").as_ref().and_then(Value::as_str) {
        Some("steady") => 0,
        Some("pinned") => 1,
        Some("suppressed") => 3,
        _ => return drop(take(unit, "pins")),
    };
    fill(unit, "pins", json!(0));
    if unit["pins"].as_u64().is_some_and(|pins| pins < least) {
        put(unit, "pins", least.into());
    }
    fill(unit, "posture", json!("watching"));
    fill(unit, "leader", json!("unhurt"));
}

fn event(event: &mut Value) {
    to_the_rota(event, &["Booked", "BroughtForward", "Tossed"]);
    each(event, "Did/feat", &mut attack);
    each(event, "Settled/feat", &mut attack);
}

fn question(question: &mut Value) {
    to_the_rota(question, &["Wait", "Toss"]);
    each(question, "Quick/purpose", &mut |purpose| {
        let menace = match variant(purpose) {
            ("Plants", sides) => Some(
                json!({ "by": "Plants", "attack": sides["attack"], "defence": sides["defence"] }),
            ),
            ("Wizard", factors) => Some(json!({ "by": "Wizard", "factors": factors })),
            ("Unseen", held) => Some(json!({ "by": held[0], "factors": held[1] })),
            _ => None,
        };
        menace.into_iter().for_each(|it| *purpose = json!({ "Menace": it }));
        attack(purpose);
    });
    each(question, "Quick", &mut |throw| {
        let is_second = u8::from(!throw["first"].is_null());
        let part = match (variant(&throw["purpose"]).0, &throw["purpose"]["Menace"]["by"]) {
            ("Clash", _) => json!({ "stage": is_second, "thrown": 0, "dice": 1 }),
            ("Menace", by) if by == "Plants" => {
                json!({ "stage": is_second, "thrown": 0, "dice": 1 })
            }
            ("Shot" | "Menace", _) => json!({ "stage": 0, "thrown": is_second, "dice": 0 }),
            _ => return,
        };
        put(throw, "part", part);
    });
}

/// An attack kept the figure of each factor. It now keeps the conditions that those came of.
fn attack(variant: &mut Value) {
    each(variant, "*", &mut |held| {
        let mut conditions = Vec::new();
        let lists = [("factors", "attacker"), ("attack", "attacker"), ("defence", "target")];
        let lists = lists.map(|(key, party)| (take(held, key), party));
        for (factors, party) in &lists {
            for (factor, figure) in factors.iter().filter_map(Value::as_object).flatten() {
                conditions.extend(conditions_of(factor, figure, party));
            }
        }
        if lists.iter().any(|it| it.0.is_some()) {
            put(held, "situation", json!({ "conditions": conditions }));
        }
    });
}

fn conditions_of(factor: &str, figure: &Value, party: &str) -> Vec<String> {
    let own = |state: &str| vec![format!("{party}.{state}")];
    match factor {
        "quality" => own(if figure.as_i64() > Some(0) { "elite" } else { "green" }),
        "pinned" | "suppressed" | "weak" => own(factor),
        "support" => own("supported"),
        "leader" => own("led"),
        "cover" | "close-range" | "long-range" | "flank" | "bunched" => vec![factor.into()],
        "defences" => vec!["cover".into()],
        "exposed" => vec!["reacting".into(), "open".into()],
        "hasty" => vec!["reacting".into(), "moved".into()],
        _ => Vec::new(),
    }
}

/// The rota's events and questions were among the leaders'.
fn to_the_rota(value: &mut Value, variants: &[&str]) {
    if variants.contains(&variant(&value["Commands"]).0) {
        move_key(value, "Commands", "Rota");
    }
}

/// An enum's variant, and what that holds.
fn variant(value: &Value) -> (&str, &Value) {
    let holding = || value.as_object()?.iter().next().map(|(name, held)| (&**name, held));
    value.as_str().map(|name| (name, &Value::Null)).or_else(holding).unwrap_or(("", &Value::Null))
}

/// Takes a list that was left out when it was empty.
fn list(value: &mut Value, path: &str) -> Value {
    take(value, path).unwrap_or(json!([]))
}

/// Gives a field the value that it had when it was left out.
fn fill(value: &mut Value, key: &str, usual: Value) {
    if value.get(key).is_none() {
        put(value, key, usual);
    }
}
