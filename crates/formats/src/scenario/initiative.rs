//! What a scenario says of the initiative order and the opportunist.

use super::{Draft, cards};
use crate::reader::{Section, Value};
use foeman_engine::battle::{Commander, Stance};
use foeman_engine::forces::Side;
use foeman_engine::initiative::{Opening, Options, Sides};
use foeman_engine::keyword::{Keyword, read_flag};
use foeman_engine::opportunist;

pub(super) const INITIATIVE_SETTINGS: [&str; 4] =
    ["first-initiative", "attacker", "tribal", "plan-cards"];

#[derive(Clone, Debug, Default)]
pub struct Initiative {
    pub options: Options,
    /// If it is not given, it follows from the enemy's stance.
    pub(super) attacker: Option<Sides>,
    pub(super) opportunist: opportunist::Options,
    /// If it is not given, there are battle-plan cards when the scenario has its own.
    plan_cards: Option<bool>,
}

impl Initiative {
    /// The section `[initiative]`.
    pub(super) fn read(&mut self, mut section: Section) {
        let Options { opening, tribal, boldness, tables, .. } = &mut self.options;
        section.fill("first", opening, Value::word);
        section.fill("attacker", &mut self.attacker, |it| it.parsed(one_side).map(Some));
        section.fill("tribal", tribal, Value::word);
        section.fill("player-boldness", &mut boldness.player, |it| it.number(-5, 5));
        section.fill("enemy-boldness", &mut boldness.enemy, |it| it.number(-5, 5));
        section.fill("command-stands", &mut tables.command_stands, |it| it.number(0, 9));
        section.fill("morale-from", &mut tables.morale_from, |list| {
            list.array("List three scores: for green, regular and elite.", |_, it| it.number(1, 7))
        });
    }

    /// The section `[opportunist]`.
    pub(super) fn read_opportunist(&mut self, mut section: Section) {
        section.fill("leadership", &mut self.opportunist.leadership, |it| it.number(-9, 9));
        section.fill("attempts-from", &mut self.options.tables.attempts_from, |it| it.number(1, 7));
        section.fill("plan-cards", &mut self.plan_cards, |it| it.flag().map(Some));
        section.fill("card", &mut self.opportunist.plan_cards, cards::plans);
    }

    /// Applies one of [`INITIATIVE_SETTINGS`]. The error is a mend.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "first-initiative" => self.options.opening = Keyword::read(value)?,
            "attacker" => self.attacker = Some(one_side(value)?),
            "tribal" => self.options.tribal = Keyword::read(value)?,
            _ => self.plan_cards = Some(read_flag(value)?),
        }
        Ok(())
    }

    pub fn has_plan_cards(&self) -> bool {
        self.plan_cards.unwrap_or(!self.opportunist.plan_cards.is_empty())
    }
}

fn one_side(word: &str) -> Result<Sides, String> {
    let sides = Sides::read(word).ok().filter(|&sides| sides != Sides::Both);
    sides.ok_or_else(|| "Use one of: player, enemy, none.".into())
}

impl Draft {
    pub(super) fn initiative_options(&self) -> Options {
        let by_stance =
            if self.stance.value == Stance::Attack { Side::Enemy } else { Side::Player };
        let is_needed = self.initiative.options.opening == Opening::Attacker;
        let attacker = self.initiative.attacker.map_or(Some(by_stance), Sides::only);
        let attacker = attacker.or(is_needed.then_some(by_stance));
        Options { attacker, ..self.initiative.options.clone() }
    }

    pub(super) fn opportunist_options(&self) -> opportunist::Options {
        let own = &self.initiative.opportunist;
        let plan_cards = match self.initiative.has_plan_cards() {
            true if !own.plan_cards.is_empty() => own.plan_cards.clone(),
            true if self.doctrine == Some(Commander::Opportunist) => cards::usual_plans(),
            _ => Vec::new(),
        };
        opportunist::Options { plan_cards, ..*own }
    }
}
