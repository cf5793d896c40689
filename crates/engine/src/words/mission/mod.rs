//! What the sides fight for, in words. Teams hold a place or destroy each other, and armies fight
//! for a camp.

mod camp;
mod objective;

use super::{ForceKind, Prompt, Teller, Term, Why, Words};
use crate::battle::PlayerView;
use crate::battle::story::Story;

crate::terms! {
    Mission by ForceKind [Teams, Armies]
    prize: Term = ["objective", "camp"];
    set_up: fn(&PlayerView) -> Prompt = [|it| (it.words().venue().teams_set_up)(it), camp::set_up];
    /// Who starts where, as lines of plain text, while that needs saying.
    starts: fn(&PlayerView) -> Vec<String> = [objective::starts, camp::starts];
    aim: fn(&PlayerView) -> String = [objective::aim, camp::aim];
    strengths: fn(&PlayerView) -> String = [objective::strengths, camp::points];
    score: fn(&PlayerView) -> String = [objective::score, camp::points];
    /// What the two sides were fighting for, in a story.
    stakes: fn(Teller, &Story) -> Option<String> = [objective::stakes, camp::stakes];
    /// Why the player is asked what they are, where the mission has its own answer.
    why: fn(&PlayerView) -> Option<Why> = [|_| None, camp::why];
    /// What the table needs beside its terrain.
    to_fetch: Option<Term> = [None, Some("A camp")];
    /// Whether a thrown table is to be warned of too little bad going.
    wants_bad_going: bool = [false, true];
}

impl Words<'_> {
    pub fn mission(self) -> &'static Mission {
        Mission::of(ForceKind::of(self.0))
    }
}

impl PlayerView<'_> {
    /// The player's aim, in a sentence.
    pub fn objective(&self) -> String {
        (self.words().mission().aim)(self)
    }

    /// How the fight for it stands, as far as the player knows.
    pub fn score(&self) -> String {
        (self.words().mission().score)(self)
    }

    /// E1: the two forces' strengths, so that the player can match them.
    pub fn strengths(&self) -> String {
        (self.words().mission().strengths)(self)
    }
}
