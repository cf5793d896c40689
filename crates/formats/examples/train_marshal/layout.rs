//! Which rows of each network are for which measures, and the source file that holds them.

use crate::network::Network;
use foeman_engine::marshal::net::Row;
use foeman_engine::marshal::{Aspect, Circumstance, Cue, Mark, Setting, weights};
use foeman_engine::sandtable::Seed;
use std::fmt::{Debug, Write};
use std::slice::from_ref;

/// Instinct's first row for what an action does, and the appraisal's for a side's lead.
pub const GLANCE: usize = Setting::COUNT + Circumstance::COUNT + Aspect::COUNT;
pub const LEAD: usize = Setting::COUNT + Mark::COUNT;

/// Instinct and the appraisal, as they are before any learning.
pub fn afresh() -> [Network; 2] {
    let cues = [
        (Cue::Harms, 3.0),
        (Cue::Repulsed, -2.0),
        (Cue::Relieves, 3.0),
        (Cue::Exits, 6.0),
        (Cue::DrawsFire, -1.0),
        (Cue::Fails, -1.0),
    ];
    let changes = [
        (Aspect::Danger, -1.0),
        (Aspect::BestShot, 1.0),
        (Aspect::BestCharge, 0.5),
        (Aspect::FromGoal, -2.0),
        (Aspect::Scores, 1.0),
        (Aspect::OnItsPlace, 1.0),
    ];
    let cues = cues.map(|(cue, it)| (GLANCE + cue as usize, it));
    let changes = changes.map(|(aspect, it)| (GLANCE + Cue::COUNT + aspect as usize, it));
    let leads = [Mark::Strength, Mark::ToCome, Mark::Prospects].map(|it| (LEAD + it as usize, 0.4));
    [
        Network::new(GLANCE + Cue::COUNT + Aspect::COUNT, &[cues, changes].concat(), Seed(1)),
        Network::new(LEAD + Mark::COUNT, &leads, Seed(2)),
    ]
}

/// The same, as the marshal has them now.
pub fn in_use() -> [Network; 2] {
    use weights::*;
    let instinct: [&[Row]; _] =
        [&INSTINCT_SETTINGS, &CIRCUMSTANCES, &ASPECTS, &CUES, &CHANGES, from_ref::<Row>(&LIKING)];
    let appraisal: [&[Row]; _] = [&APPRAISAL_SETTINGS, &MEANS, &LEADS, from_ref::<Row>(&FORTUNE)];
    [instinct.concat(), appraisal.concat()].map(|rows| Network::from_whole(rows.into_iter()))
}

pub fn source(instinct: &Network, appraisal: &Network) -> String {
    let mut rows = instinct.to_whole().chain(appraisal.to_whole());
    [
        "//! The weights of the marshal's two networks. The `train_marshal` example writes this file.\n\n\
        use super::net::Row;\nuse super::{Aspect, Circumstance, Cue, Mark, Setting};\n".into(),
        table("INSTINCT_SETTINGS", "Setting", Setting::ALL, &mut rows),
        table("CIRCUMSTANCES", "Circumstance", Circumstance::ALL, &mut rows),
        table("ASPECTS", "Aspect", Aspect::ALL, &mut rows),
        table("CUES", "Cue", Cue::ALL, &mut rows),
        table("CHANGES", "Aspect", Aspect::ALL, &mut rows),
        output("LIKING", &mut rows),
        table("APPRAISAL_SETTINGS", "Setting", Setting::ALL, &mut rows),
        table("MEANS", "Mark", Mark::ALL, &mut rows),
        table("LEADS", "Mark", Mark::ALL, &mut rows),
        output("FORTUNE", &mut rows),
    ]
    .join("\n")
}

fn table(name: &str, kind: &str, things: &[impl Debug], rows: impl Iterator<Item = Row>) -> String {
    let mut text = format!("pub static {name}: [Row; {kind}::COUNT] = [\n");
    for (thing, row) in things.iter().zip(rows) {
        writeln!(text, "    /* {thing:?} */ {row:?},").expect("a string takes anything");
    }
    text + "];\n"
}

fn output(name: &str, mut rows: impl Iterator<Item = Row>) -> String {
    format!("pub static {name}: Row = {:?};\n", rows.next().expect("each network has an output"))
}
