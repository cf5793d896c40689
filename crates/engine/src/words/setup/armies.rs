//! A battle of two armies in words.

use super::rules::{DRILL, S10, S12, S14, S16, VICTORY};
use crate::battle::PlayerView;
use crate::battle::armies::{Event, Question};
use crate::envelopment::Drill;
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::keyword::Keyword;
use crate::setup::{Posting, STRIPS, Strip};
use crate::words::whereabouts::A_SPOT;
use crate::words::{Prompt, Why, Words, capital, list};

/// The bodies that start in one strip or, with none, off the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rank {
    pub strip: Option<Strip>,
    pub heading: String,
    /// Each with what it is made of, where it stands and whether its general can see it.
    pub bodies: Vec<(UnitId, String)>,
}

impl<'a> Words<'a> {
    /// It is none for a side of teams.
    pub fn army_name(self, side: Side) -> Option<&'a str> {
        Some(&self.0.armies.as_ref()?.names[side])
    }

    /// "3 × Spears", "2 of 3 × Spears", "Hero general". It is none for a team that is no body.
    pub fn elements(self, unit: UnitId, figures: u16) -> Option<String> {
        let team = &self.0.roster[unit];
        let (body, left, full) = (team.body?, team.elements(figures), team.elements(team.figures));
        let name = body.kind.facts().name;
        Some(match body.posting {
            Posting::SetAside => format!("{name} general"),
            _ if left == full => format!("{full} × {name}"),
            _ => format!("{left} of {full} × {name}"),
        })
    }

    /// A side's deployment, given where each of its bodies starts if that is known.
    pub fn ranks(self, side: Side, place: impl Fn(UnitId) -> Option<PlaceId>) -> Vec<Rank> {
        let (ground, teams) = (&self.0.ground, self.0.roster.teams(side));
        let line = |strip: Option<Strip>, unit: UnitId| {
            let team = &self.0.roster[unit];
            let (elements, at) = (self.elements(unit, team.figures)?, place(unit));
            let Some(at) = at else {
                return (strip.is_none() && team.body?.posting == Posting::OffTable)
                    .then_some((unit, elements));
            };
            let posted =
                if let Posting::In(it) = team.body?.posting { it } else { ground.strip(side, at) };
            let unseen = self.0.starts_unseen(unit, &place);
            let mark = if unseen { ", out of its general’s sight" } else { "" };
            let at = match (self.is_unnamed(at), self.0.is_on_screen()) {
                (true, true) => String::new(),
                (true, false) => format!(", {}", self.place(at).trim_start_matches(A_SPOT)),
                (false, _) => format!(" {}", self.at(at)),
            };
            (strip == Some(posted)).then(|| (unit, format!("{elements}{at}{mark}")))
        };
        let rank = |strip: Option<Strip>| Rank {
            strip,
            heading: strip
                .map_or("Off the table".into(), |it| capital(&it.word().replace('-', " "))),
            bodies: teams.clone().filter_map(|(unit, _)| line(strip, unit)).collect(),
        };
        let ranks = STRIPS.into_iter().map(Some).chain([None]).map(rank);
        ranks.filter(|rank| rank.strip.is_some() || !rank.bodies.is_empty()).collect()
    }

    /// "Left: Dyke Guard (3 × Spears at Crow Lea)."
    pub fn rank_line(self, rank: &Rank) -> String {
        let bodies =
            list(rank.bodies.iter().map(|(unit, it)| format!("{} ({it})", self.unit(*unit))));
        format!("{}: {}.", rank.heading, if bodies.is_empty() { "nobody" } else { &bodies })
    }

    /// "You defend the north edge".
    pub fn roles(self) -> String {
        let seat = self.0.thrown.as_ref().map(|record| record.seat.word());
        let (does, from) = match self.0.defender() {
            Side::Player => (self.side_does(Side::Player, "defend", "defends"), ""),
            Side::Enemy => (self.side_does(Side::Player, "attack", "attacks"), " from"),
        };
        capital(&does) + &seat.map(|seat| format!("{from} the {seat} edge")).unwrap_or_default()
    }

    /// The heading of a side's deployment.
    pub fn strips(self, side: Side) -> String {
        let from = if side == Side::Enemy { ", from its own left" } else { "" };
        format!("{} strips{from}", capital(self.sides_own(side)))
    }

    pub fn camp(self, place: PlaceId) -> String {
        let whose = capital(self.sides_own(self.0.defender()));
        format!("{whose} camp is {}", self.at(place))
    }

    pub(in crate::words) fn armies_event(self, event: Event) -> String {
        match event {
            Event::General { unit, strip } => {
                self.does(unit, &format!("draws the {} strip", strip.word().replace('-', " ")))
            }
            Event::Spent(unit) => {
                format!(
                    "The enemy has no {} left for {}, or any move after it",
                    self.order_word().many,
                    self.unit(unit)
                )
            }
            Event::CampStrip(strip) => {
                format!("The camp draws the {} strip", strip.word().replace('-', " "))
            }
            Event::Camp(place) => self.camp(place),
            Event::BeatenOff(unit) => format!("The camp holds out against {}", self.unit(unit)),
        }
    }

    pub(in crate::words) fn armies_prompt(self, question: Question) -> Prompt {
        match question {
            Question::General(unit) => Prompt::new(
                format!("Which strip for {}?", self.unit(unit)),
                "Throw for a number from 1 to 4, counting from your left.",
            ),
            Question::Strips => {
                let is_random = self.0.has_random_generals();
                let choice = match (is_random, self.0.defender()) {
                    (false, Side::Player) => "Place your general and your camp",
                    (false, Side::Enemy) => "Place your general",
                    (true, Side::Player) => "Place your camp",
                    (true, Side::Enemy) => "Look over your strips",
                };
                Prompt::new(
                    "Deploy your army",
                    format!("{}. {choice} before you see the enemy.", self.roles()),
                )
            }
            Question::Camp(unit) => Prompt::new(
                "Does the camp fall?",
                format!(
                    "If {} it, fight for it by your own rules.",
                    self.does(unit, "has reached")
                ),
            ),
        }
    }

    pub(in crate::words) fn armies_why(self, question: Question) -> Why {
        match question {
            Question::Camp(_) => Why::new("An attacker stands in the camp’s place.", &[VICTORY]),
            _ => Why::new(
                "The dice deal out both armies, so that neither gains by going second.",
                &[S10, S12, S14, S16],
            ),
        }
    }

    pub(in crate::words) fn drill_why(self, drill: Drill) -> Why {
        let finding = match drill {
            Drill::Engaged => "It is in among the other side.",
            Drill::Shoots => "This is its closest target.",
            Drill::Charges => "This is the best fight that it can pick.",
            Drill::Storms => "The camp is within its reach.",
            Drill::Waits => "The general is waiting for his army to come up.",
            Drill::Escapes => "It is standing in a hazard.",
            Drill::Ambushes => "Lurkers come on only in bad going, when the other side is there.",
            Drill::Guards => "It is guarding the camp.",
        };
        Why::new(finding, &[DRILL])
    }
}

impl PlayerView<'_> {
    /// A side's deployment, as the player knows it.
    pub fn ranks(&self, side: Side) -> Vec<Rank> {
        self.words().ranks(side, |unit| self.place(unit))
    }
}

/// "Crow Lea (left centre)", for the player's own deployment.
pub fn strip_label(words: Words, place: PlaceId) -> String {
    let strip = words.0.ground.strip(Side::Player, place).word().replace('-', " ");
    format!("{} ({strip})", words.place_label(place))
}
