//! Brings the JSON of a game that was saved in an older format up to this one.
//!
//! It knows where a save holds each of a game's own types, a battle's within a campaign or a series included.
//! What becomes of each is in the file for that step between formats, such as [`to_2`].

#[allow(dead_code, reason = "each step between formats needs only some of these")]
mod edit;
mod to_2;

use super::{FORMAT, codec};
use edit::each;
use foeman_engine::campaign::Campaign;
use foeman_engine::play::Game;
use foeman_engine::series::Series;
use serde_json::Value;

/// The first leads from format 1 to format 2.
const STEPS: &[Step; FORMAT as usize - 1] = &[to_2::STEP];

/// What changes between one format and the next.
struct Step {
    battle: Rewrites,
    /// These two are only for what is their own. The battles in them have been rewritten already.
    campaign: Rewrites,
    series: Rewrites,
}

impl Step {
    /// Those of a kind of game that has battles within it.
    fn of_host(&self, kind: &str) -> Option<&Rewrites> {
        match kind {
            Campaign::KIND => Some(&self.campaign),
            Series::KIND => Some(&self.series),
            _ => None,
        }
    }
}

/// Each rewrites the JSON of one of a [`Game`]'s types in place.
///
/// That JSON may be anything at all, so none may panic. What is not as expected is left as it is, to be
/// refused when it is read.
struct Rewrites {
    scenario: fn(&mut Value),
    /// It is also given the scenario, as that was before this step.
    state: fn(&mut Value, &Value),
    /// In a line of the journal.
    event: fn(&mut Value),
    /// In a checkpoint's answers.
    question: fn(&mut Value),
    /// In a tap, and in a checkpoint's answers.
    reply: fn(&mut Value),
    /// In a tap.
    correction: fn(&mut Value),
}

impl Rewrites {
    const NONE: Rewrites = Rewrites {
        scenario: |_| {},
        state: |_, _| {},
        event: |_| {},
        question: |_| {},
        reply: |_| {},
        correction: |_| {},
    };
}

/// The parts of a save that a step of a game has.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Tap,
    Lines,
    Checkpoint,
    /// By itself, as a report's code has it.
    State,
}

/// The way from one game's format to this one.
pub(crate) struct Upgrade {
    kind: String,
    /// Each with the game's scenario as it was before that step.
    steps: Vec<(&'static Step, Value)>,
    /// The game's scenario in this format.
    pub scenario: Value,
}

impl Upgrade {
    pub fn is_needed(format: u32) -> bool {
        (1..FORMAT).contains(&format)
    }

    /// `format` must be one for which it [is needed](Upgrade::is_needed).
    pub fn from(format: u32, kind: &str, scenario: Value) -> Upgrade {
        Upgrade::through(&STEPS[format as usize - 1..], kind, scenario)
    }

    fn through(steps: &'static [Step], kind: &str, mut scenario: Value) -> Upgrade {
        let take = |step: &'static Step| {
            let before = scenario.clone();
            (step.of_host(kind).unwrap_or(&step.battle).scenario)(&mut scenario);
            (step, before)
        };
        Upgrade { kind: kind.into(), steps: steps.iter().map(take).collect(), scenario }
    }

    /// It fails only if that is not JSON.
    pub fn text(&self, part: Part, json: &str) -> Result<String, String> {
        let mut value = codec::parse(json.as_bytes())?;
        self.rewrite(part, &mut value);
        Ok(codec::json(&value))
    }

    pub fn rewrite(&self, part: Part, value: &mut Value) {
        for (step, scenario) in &self.steps {
            let (battle, host) = (&step.battle, step.of_host(&self.kind));
            let own = host.unwrap_or(battle);
            // `within` is the way from one of a host's types to the battle's that it wraps.
            let mut rewrite = |path, within, of_battle: fn(&mut Value), own: fn(&mut Value)| {
                each(value, path, &mut |it| {
                    if host.is_some() {
                        each(it, within, &mut { of_battle });
                    }
                    own(it);
                })
            };
            let state = match part {
                Part::Tap => {
                    rewrite("Reply", "Battle/it", battle.reply, own.reply);
                    rewrite("Correct", "Battle/it", battle.correction, own.correction);
                    continue;
                }
                Part::Lines => {
                    rewrite("*/what/Event", "Battle/it", battle.event, own.event);
                    continue;
                }
                Part::Checkpoint => {
                    rewrite("answers/*/Reply/question", "Fight", battle.question, own.question);
                    rewrite("answers/*/Die/purpose", "Fight", battle.question, own.question);
                    rewrite("answers/*/Reply/reply", "Battle/it", battle.reply, own.reply);
                    "state"
                }
                Part::State => "",
            };
            each(value, state, &mut |state| {
                if let Some(fight) = state.get_mut("fight").filter(|_| host.is_some()) {
                    rewrite_fight(battle, fight);
                }
                (own.state)(state, scenario);
            });
        }
    }
}

fn rewrite_fight(battle: &Rewrites, fight: &mut Value) {
    let Some(mut scenario) = edit::take(fight, "scenario") else { return };
    each(fight, "state", &mut |state| (battle.state)(state, &scenario));
    (battle.scenario)(&mut scenario);
    edit::put(fight, "scenario", scenario);
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    /// Each wraps what it is given in an object that says which it was.
    const MARKS: Rewrites = Rewrites {
        scenario: |it| *it = json!({ "scenario": it }),
        state: |it, scenario| *it = json!({ "state": it, "of": scenario }),
        event: |it| *it = json!({ "event": it }),
        question: |it| *it = json!({ "question": it }),
        reply: |it| *it = json!({ "reply": it }),
        correction: |it| *it = json!({ "correction": it }),
    };
    const OF_BATTLES: Step =
        Step { battle: MARKS, campaign: Rewrites::NONE, series: Rewrites::NONE };

    fn upgraded(steps: &'static [Step], kind: &str, part: Part, mut value: Value) -> Value {
        Upgrade::through(steps, kind, json!("S")).rewrite(part, &mut value);
        value
    }

    fn checkpoint(state: Value, question: Value, reply: Value) -> Value {
        let (reply, die) =
            (json!({ "question": question, "reply": reply }), json!({ "purpose": question }));
        json!({ "state": state, "answers": [{ "Reply": reply }, { "Die": die }] })
    }

    #[test]
    fn each_of_a_battles_types_is_rewritten_wherever_a_save_holds_it() {
        let of = |part, value| upgraded(&[OF_BATTLES], "battle", part, value);
        assert_eq!(of(Part::Tap, json!({ "Reply": 1 })), json!({ "Reply": { "reply": 1 } }));
        assert_eq!(
            of(Part::Tap, json!({ "Correct": 1 })),
            json!({ "Correct": { "correction": 1 } })
        );
        let lines = |event| json!([{ "what": "FreshDice" }, { "what": { "Event": event } }]);
        assert_eq!(of(Part::Lines, lines(json!(1))), lines(json!({ "event": 1 })));
        assert_eq!(
            of(Part::Checkpoint, checkpoint(json!(1), json!(2), json!(3))),
            checkpoint(
                json!({ "state": 1, "of": "S" }),
                json!({ "question": 2 }),
                json!({ "reply": 3 })
            )
        );
    }

    #[test]
    fn a_battle_within_a_campaign_is_rewritten_with_its_own_scenario() {
        let of = |part, value| upgraded(&[OF_BATTLES], "campaign", part, value);
        let worded = |it: Value| json!({ "Battle": { "it": it, "words": "w" } });
        for (key, mark) in [("Reply", "reply"), ("Correct", "correction")] {
            let tap = |it| json!({ key: worded(it) });
            assert_eq!(of(Part::Tap, tap(json!(1))), tap(json!({ mark: 1 })));
        }
        let lines =
            |it| json!([{ "what": { "Event": "Own" } }, { "what": { "Event": worded(it) } }]);
        assert_eq!(of(Part::Lines, lines(json!(1))), lines(json!({ "event": 1 })));
        let fighting = |[scenario, state, question, reply]: [Value; 4]| {
            let state = json!({ "fight": { "scenario": scenario, "state": state } });
            checkpoint(state, json!({ "Fight": question }), worded(reply))
        };
        assert_eq!(
            of(Part::Checkpoint, fighting([0, 1, 2, 3].map(Value::from))),
            fighting([
                json!({ "scenario": 0 }),
                json!({ "state": 1, "of": 0 }),
                json!({ "question": 2 }),
                json!({ "reply": 3 }),
            ])
        );
        assert_eq!(of(Part::State, json!({ "fight": null })), json!({ "fight": null }));
    }

    #[test]
    fn each_step_is_given_what_the_one_before_it_made() {
        const TWICE: &[Step] =
            &[const { Step { battle: Rewrites::NONE, campaign: MARKS, series: Rewrites::NONE } };
                2];
        assert_eq!(
            upgraded(TWICE, "campaign", Part::State, json!(1)),
            json!({ "state": { "state": 1, "of": "S" }, "of": { "scenario": "S" } })
        );
        let scenario = |kind| Upgrade::through(TWICE, kind, json!("S")).scenario;
        assert_eq!(scenario("campaign"), json!({ "scenario": { "scenario": "S" } }));
        assert_eq!(scenario("battle"), "S");
    }
}
