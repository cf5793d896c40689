//! Walks a game back to its start, and compares what it meets with the game's two pins.
//!
//! `held/` has what was saved, which only a change of wording may alter. `played-on/` has what comes
//! of a few more taps, which shows the parts of a state that no view does, and which a change of
//! rules may alter too. `FOEMAN_PIN=played-on scripts/soak past::from_an_export past::from_a_reports_code`
//! writes that folder afresh, and `held,played-on` both.

use super::moment::{Moment, digest};
use crate::play::support::unzip;
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::Campaign;
use foeman_engine::play::{Game, Tap};
use foeman_formats::save::{self, Act, Head, Journal, SaveError, Store};
use foeman_pages::Format;
use pollster::block_on;
use serde_json::Value;
use std::fs;
use std::path::Path;

const TAPS_PLAYED_ON: usize = 6;

/// One pin as it is found now.
#[derive(Default)]
struct Pin {
    lines: Vec<String>,
    /// All that its digests stand for.
    in_full: Vec<String>,
}

struct Walk<'a, S> {
    store: &'a S,
    name: &'a str,
    held: Pin,
    played_on: Pin,
    /// Those of the step that was last spelt out.
    facts: Vec<String>,
}

pub fn check(store: &impl Store, name: &str) {
    walk(store, name).iter().for_each(|(folder, pin)| pin.compare(folder, name));
}

pub fn check_or_write(store: &impl Store, name: &str) {
    for (folder, pin) in walk(store, name) {
        if std::env::var("FOEMAN_PIN").is_ok_and(|it| it.split(',').any(|it| it == folder)) {
            fs::write(path(folder, name), pin.lines.join("\n") + "\n").unwrap();
        }
        pin.compare(folder, name);
    }
}

fn path(folder: &str, name: &str) -> String {
    format!("{}/tests/past/{folder}/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

fn walk(store: &impl Store, name: &str) -> [(&'static str, Pin); 2] {
    let (held, played_on, facts) = Default::default();
    let mut walk = Walk { store, name, held, played_on, facts };
    let head = block_on(save::listing(store, name)).unwrap().head;
    let last = head.last_step;
    walk.note_the_whole_game(&head);
    (head.step..last).for_each(|_| walk.act(Act::Redo).unwrap());
    let mut digests = Vec::new();
    for step in (0..=last).rev() {
        let moment = walk.moment();
        digests.push(walk.held.digest(&format!("step {step}"), moment.in_full()));
        if [0, last / 3, last * 2 / 3, last].contains(&step) {
            walk.spell_out(step, &moment);
            walk.play_on(step, moment);
        }
        assert_eq!(walk.act(Act::Undo).err(), (step == 0).then_some(SaveError::NothingToUndo));
    }
    digests.reverse();
    let rows = digests.chunks(10).enumerate();
    walk.held.lines.push(String::new());
    walk.held
        .lines
        .extend(rows.map(|(row, it)| format!("from step {}: {}", row * 10, it.join(" "))));
    [("held", walk.held), ("played-on", walk.played_on)]
}

impl<S: Store> Walk<'_, S> {
    fn act(&self, act: Act) -> Result<(), SaveError> {
        block_on(save::play(self.store, self.name, act, None, 0)).map(drop)
    }

    fn moment(&self) -> Moment {
        Moment::of(&block_on(save::open(self.store, self.name, Journal::Whole)).unwrap())
    }

    /// It comes before any act, and so reads the rows as they were saved.
    fn note_the_whole_game(&mut self, head: &Head) {
        let (store, name) = (self.store, self.name);
        let report = block_on(foeman_pages::report(store, name, Format::Markdown, false)).unwrap();
        // A code is the save format in other letters.
        let report = report.text.lines().take_while(|it| !it.contains("FOE")).map(String::from);
        // An import is in this format, whichever the game is in.
        let copy = super::imported(&block_on(save::export(store, name)).unwrap(), name);
        let file = unzip(&block_on(save::export(&copy, name)).unwrap());
        let taps = if head.kind == Campaign::KIND { taps::<Campaign> } else { taps::<Scenario> };
        let view = self.moment().in_full();
        self.held
            .lines
            .push(format!("{}, at step {} of {}", head.title, head.step, head.last_step));
        self.held.sum_up([("view", view), ("taps", taps(&file)), ("report", report.collect())]);
        let notes = block_on(store.notes(name)).unwrap();
        self.held.lines.extend(notes.iter().map(|it| format!("note at {}: {}", it.step, it.text)));
    }

    fn spell_out(&mut self, step: u32, moment: &Moment) {
        let but = if self.facts.is_empty() { "" } else { ", where it differs" };
        self.held.lines.push(format!("\nstep {step}{but}"));
        self.held.lines.extend(moment.facts.iter().filter(|it| !self.facts.contains(it)).cloned());
        self.held.sum_up(moment.lists.clone());
        self.facts = moment.facts.clone();
    }

    /// The first choice moves a game on, so that the enemy acts. It comes back to the same step.
    fn play_on(&mut self, step: u32, mut moment: Moment) {
        let mut taps = Vec::new();
        while taps.len() < TAPS_PLAYED_ON && !moment.choices.is_empty() {
            let id = moment.choices.swap_remove(0);
            self.act(Act::Tap(&id)).unwrap();
            moment = self.moment();
            let digest =
                self.played_on.digest(&format!("{id} after step {step}"), moment.in_full());
            taps.push(format!("{id} {digest}"));
        }
        taps.iter().for_each(|_| self.act(Act::Undo).unwrap());
        self.played_on.lines.push(format!("step {step}: {}", taps.join(", ")).trim_end().into());
    }
}

fn taps<G: Game>(file: &Value) -> Vec<String> {
    let game: G = serde_json::from_str(&file["game"].to_string()).unwrap();
    let tap = |step: &Value| serde_json::from_str::<Option<Tap<G>>>(&step["tap"].to_string());
    let steps = file["steps"].as_array().unwrap();
    steps.iter().filter_map(|step| tap(step).unwrap()).map(|it| it.id(&game)).collect()
}

impl Pin {
    fn digest(&mut self, title: &str, lines: Vec<String>) -> String {
        let digest = digest(&lines);
        self.in_full.push(format!("\n== {title}"));
        self.in_full.extend(lines);
        digest
    }

    /// Adds a line with each list's length and digest.
    fn sum_up(&mut self, lists: impl IntoIterator<Item = (&'static str, Vec<String>)>) {
        let sum = |(title, list): (&str, Vec<String>)| {
            format!("{title} {} {}", list.len(), self.digest(title, list))
        };
        let sums: Vec<_> = lists.into_iter().map(sum).collect();
        self.lines.push(sums.join(", "));
    }

    fn compare(&self, folder: &str, name: &str) {
        let (path, found) = (path(folder, name), self.lines.join("\n"));
        let pinned = fs::read_to_string(&path).unwrap();
        let is_same = pinned.lines().eq(found.lines());
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("past");
        let kept = kept.join(if is_same { "passed" } else { "failed" }).join(folder);
        fs::create_dir_all(&kept).unwrap();
        fs::write(kept.join(format!("{name}.txt")), self.in_full.join("\n")).unwrap();
        assert!(
            is_same,
            "{path} no longer holds. The first line to differ, as pinned and as found: {:#?}\n\
             All that was found is in {}. Compare it with the same under `passed`, from a run that did.",
            pinned.lines().zip(found.lines()).find(|(pinned, found)| pinned != found),
            kept.display(),
        );
    }
}
