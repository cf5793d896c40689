//! "Why?" in a campaign: each modifier of a throw, and the rule behind a prompt or an event.

use super::offers::chance;
use super::{CampaignWords, rules};
use crate::campaign::{
    Aim, Check, Contest, Event, Factor, GOVERNMENT, Hardship, Loss, Modifier, Policy, Question,
    REBEL, Subject, View,
};
use crate::dice::Thrown;
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::words::{Rows, Rule, Why, capital, list, place_label, signed};

impl CampaignWords<'_> {
    fn factor(self, modifier: Modifier) -> String {
        let label = match modifier.factor {
            Factor::Tally(tally) => return format!("{} ({})", self.tally(tally), modifier.count),
            Factor::Climate(Some(area)) => return place_label(self.area(area)),
            Factor::Climate(None) => "The area",
            Factor::FirstLastTurn => "Moved first last turn",
            Factor::Winter => "Winter",
            Factor::Leader => "Best leader",
            Factor::Horse => "Has horse",
            Factor::Numbers => "Numbers",
            Factor::DugIn => "Dug in",
            Factor::Dash => "Dash",
            Factor::Garrison => "The garrison",
            Factor::Works => "Its walls",
            Factor::SatDown => "Has not marched this turn",
            Factor::Hunger => "More than the zone feeds",
            Factor::FarFromHome => "Far from home",
            Factor::Patrol => "The squadrons on this sea",
        };
        label.into()
    }

    fn rows(self, modifiers: &[Modifier]) -> Rows {
        modifiers.iter().map(|&it| (self.factor(it), signed(it.value()))).collect()
    }

    fn check_rows(self, check: &Check) -> Rows {
        let mut rows = self.rows(&check.modifiers);
        rows.push((
            format!("Needed on {}d6, with any modifiers", check.dice),
            format!("{} or more", check.need),
        ));
        rows
    }

    fn contest_rows(self, sides: &PerSide<Vec<Modifier>>) -> Rows {
        let of = |&side: &Side| {
            let whose = if side == REBEL { "You" } else { self.side(side) };
            self.rows(&sides[side])
                .into_iter()
                .map(move |(label, figure)| (format!("{whose}: {label}"), figure))
        };
        Side::ALL.iter().flat_map(of).collect()
    }

    fn straggler_rows(self, hardship: Hardship) -> Rows {
        let tenths = self.0.house.stragglers(hardship).map(|it| it.to_string()).join(" · ");
        let season = match hardship {
            Hardship::Summer => "summer",
            Hardship::Winter => "as in winter",
            Hardship::FoulWinter => "winter, +1 for foul weather",
        };
        vec![(format!("Tenths lost on 1 to 6 ({season})"), tenths)]
    }

    /// What is added to a throw that is to come, and what it needs.
    pub(super) fn working_of(self, question: &Question) -> Rows {
        match *question {
            Question::Test(_, ref check) => self.check_rows(check),
            Question::Contest(_, ref sides) => self.contest_rows(sides),
            Question::Battle { ref odds, .. } => self.contest_rows(&odds.sides),
            Question::Stragglers { hardship, .. } => self.straggler_rows(hardship),
            Question::Retreat(_, ref refuges) => {
                let faces = refuges.iter().scan(0_u16, |last, &(zone, weight)| {
                    let first = std::mem::replace(last, last.saturating_add(weight)) + 1;
                    Some((
                        self.zone(zone).into(),
                        if weight == 1 { first.to_string() } else { format!("{first} to {last}") },
                    ))
                });
                faces.collect()
            }
            _ => Vec::new(),
        }
    }

    /// The dice, the modifiers and the rule behind a line of the journal, if a rule lies behind it.
    pub fn why_event(self, event: &Event, dice: &[Thrown]) -> Option<Why> {
        let (rows, rules): (Rows, &[Rule]) = match *event {
            Event::Tested { subject, ref check, .. } => (self.check_rows(check), rules_of(subject)),
            Event::Contested { contest, ref sides, .. } => {
                (self.contest_rows(sides), contest_rules(contest))
            }
            Event::Policy { policy, ref modifiers } => {
                let why = self.why_thrown(event, dice, self.rows(modifiers), &[rules::C9]);
                return Some(Why { rules: [rules::C9, rule_of(policy)].into(), ..why });
            }
            Event::Lost { by: Loss::ForcedMarch(hardship), .. } => {
                (self.straggler_rows(hardship), &[rules::H1, rules::C18])
            }
            Event::StillFoul(_) => (Vec::new(), &[rules::C18]),
            Event::NewsIsDue { .. } | Event::Moves { .. } => (Vec::new(), &[rules::C6]),
            Event::Truce(_) => (Vec::new(), &[rules::C11]),
            Event::Ordered { aim: Aim::Garrison(_), .. } => (Vec::new(), &[rules::C17]),
            Event::Lost { by: Loss::Overrun, .. } => (Vec::new(), &[rules::H5]),
            Event::Withdrew { .. } | Event::Lost { by: Loss::Surrender, .. } => {
                (Vec::new(), &[rules::H13])
            }
            Event::Decided { .. } | Event::LeaderFlees(..) => (Vec::new(), &[rules::H12]),
            Event::Raised { .. } => (Vec::new(), &[rules::H9]),
            _ => return None,
        };
        Some(self.why_thrown(event, dice, rows, rules))
    }

    fn why_thrown(self, event: &Event, dice: &[Thrown], rows: Rows, rules: &[Rule]) -> Why {
        let faces = (!dice.is_empty())
            .then(|| ("Thrown".into(), list(dice.iter().map(|it| it.face.to_string()))));
        Why {
            finding: self.event(event) + ".",
            working: faces.into_iter().chain(rows).collect(),
            rules: rules.into(),
        }
    }
}

fn rule_of(policy: Policy) -> Rule {
    [rules::C11, rules::C12, rules::C13, rules::C14, rules::C15, rules::C16][policy as usize]
}

fn rules_of(subject: Subject) -> &'static [Rule] {
    match subject {
        Subject::Intelligence => &[rules::C5, rules::C6],
        Subject::Review => &[rules::C9],
        Subject::Weather(..) => &[rules::C18],
        Subject::Activation(_) | Subject::Independence(_) => &[rules::H2],
        Subject::Interception(..) => &[rules::H3],
        Subject::Evasion(_) => &[rules::H4],
        Subject::Siege(_) => &[rules::H7],
        Subject::Attrition(_) | Subject::Militia => &[rules::H9],
        Subject::Intervention => &[rules::H10, rules::C17],
        Subject::Patrol(_) => &[rules::H11],
        Subject::Escape(_) => &[rules::H12],
    }
}

fn contest_rules(contest: Contest) -> &'static [Rule] {
    match contest {
        Contest::Priority => &[rules::C1],
        Contest::Battle(_) => &[rules::H12],
        Contest::Sea(_) => &[rules::H11],
    }
}

impl View<'_> {
    /// Why the player is being asked what they are.
    pub fn why_prompt(&self) -> Vec<Why> {
        let (words, has_map) = (self.words(), !self.known.campaign.is_companion());
        let said = |rules: &[Rule]| Why::new(capital(&self.prompt().heading), rules);
        match self.question {
            Some(Question::Briefing | Question::Orders) if has_map => {
                let march = self.known.campaign.sides[REBEL].march;
                let moving = format!(
                    "You march {march} zones a turn, and they {} for each move.",
                    self.known.campaign.sides[GOVERNMENT].march
                );
                let moves = Why::new(
                    moving,
                    &[
                        rules::C2,
                        rules::H1,
                        rules::H2,
                        rules::H3,
                        rules::H6,
                        rules::H7,
                        rules::H8,
                        rules::H9,
                    ],
                );
                vec![self.why_news(), moves, Why::new(words.objective(), &[rules::H14])]
            }
            Some(Question::Briefing | Question::Orders) => {
                vec![self.why_news(), said(&[rules::C1, rules::C2, rules::C18])]
            }
            Some(Question::Despatch) => {
                let policies =
                    self.directive.iter().flat_map(|it| [it.policy, it.in_force]).map(rule_of);
                let mut rules: Vec<Rule> =
                    [rules::C6, rules::C9].into_iter().chain(policies).collect();
                rules.dedup();
                vec![said(&rules)]
            }
            Some(Question::Intercept { .. }) => vec![said(&[rules::H3])],
            Some(Question::Battle { .. }) => vec![said(&[rules::H12, rules::H4, rules::H13])],
            Some(Question::Aftermath(_) | Question::Casualties(_) | Question::Fight(_)) => {
                vec![said(&[rules::H12])]
            }
            Some(Question::Test(subject, _)) => vec![said(rules_of(*subject))],
            Some(Question::Contest(contest, _)) => vec![said(contest_rules(*contest))],
            Some(Question::Stragglers { .. }) => vec![said(&[rules::H1, rules::C18])],
            Some(Question::Retreat(..) | Question::Pick) => vec![said(&[rules::H13])],
            None if has_map => vec![Why::new(words.objective(), &[rules::H14])],
            None => vec![said(&[])],
        }
    }

    /// C5 as things stand.
    fn why_news(&self) -> Why {
        let check = self.known.campaign.tables.intelligence(&self.known.tallies());
        let finding = format!(
            "As things stand, the next test for news passes {} of the time.",
            chance(&check)
        );
        Why { finding, working: self.words().check_rows(&check), rules: vec![rules::C5, rules::C6] }
    }
}
