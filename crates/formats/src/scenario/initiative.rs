//! What a scenario says of the initiative order and the opportunist.

use super::house_rules::FROM;
use super::{Draft, cards};
use crate::reader::shapes::{Flag, MODIFIER, Number, Parsed, Row, Word};
use crate::reader::{Kind, Section};
use foeman_engine::battle::{Commander, Stance};
use foeman_engine::forces::Side;
use foeman_engine::initiative::{Opening, Options, Sides};
use foeman_engine::keyword::{Keyword, read_flag, suggest};
use foeman_engine::opportunist::{self, MOST_PLAN_CARDS};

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
    #[rustfmt::skip]
    pub(super) fn read(&mut self, mut section: Section) {
        const CASE: &str = "When it is thrown for";
        const BOLDNESS: Number<i8> = Number(-5, 5);
        let Options { opening, tribal, boldness, tables, .. } = &mut self.options;
        section.key(1, "first", "I2: the first initiative").fill(opening, Word);
        self.attacker = section.key(2, "attacker", "I2: the attacker, if not by the enemy’s stance").get(Parsed(Kind::Word(|| ATTACKERS.into()), one_side, None));
        section.key(3, "tribal", "I2: tribal forces").shown_by("first-initiative", CASE).fill(tribal, Word);
        section.key(4, "player-boldness", "I2: your boldness").shown_by("first-initiative", CASE).fill(&mut boldness.player, BOLDNESS);
        section.key(5, "enemy-boldness", "I2: the enemy’s boldness").shown_by("first-initiative", CASE).fill(&mut boldness.enemy, BOLDNESS);
        section.key(6, "command-stands", "I3: command stands").fill(&mut tables.command_stands, Number(0, 9));
        let by_quality = Row(FROM, &["Green", "Regular", "Elite"], "List three scores: for green, regular and elite.");
        section.key(7, "morale-from", "I5: morale holds on this or more").shown_by("morale quality=*", "A morale test").fill(&mut tables.morale_from, by_quality);
    }

    /// The section `[opportunist]`.
    #[rustfmt::skip]
    pub(super) fn read_opportunist(&mut self, mut section: Section) {
        section.key(2, "leadership", "I17: added for every leader").shown_by("opportunity leadership=*", "Any unit").fill(&mut self.opportunist.leadership, MODIFIER);
        section.key(1, "attempts-from", "I17: a chance is seized on this or more").shown_by("opportunity", "With no modifier").fill(&mut self.options.tables.attempts_from, FROM);
        self.plan_cards = section.key(3, "plan-cards", "I15: it draws battle-plan cards").get(Flag);
        self.opportunist.plan_cards = section.key(4, "card", "Battle-plan cards").entries("card", MOST_PLAN_CARDS, cards::plan).value;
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

const ATTACKERS: [&str; 3] = ["player", "enemy", "none"];

fn one_side(word: &str) -> Result<Sides, String> {
    let sides = Sides::read(word).ok().filter(|&sides| sides != Sides::Both);
    sides.ok_or_else(|| suggest("", ATTACKERS))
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
