//! "Why?": the rule behind an order or a prompt, with its open dice and modifiers.

use super::envelopment::rules;
use super::initiative::rules::{I15, I16, I17};
use super::quick::rules as quick;
use super::rule::rules;
use super::terms::TurnRules;
use super::{Rule, Words, greedy, initiative, leaders, mission, rulebook};
use crate::battle::{Card, Commander, PlayerView, Question, Reason, Reply, commands};
use crate::marshal::{self, Gain};
use crate::play::Tap;
use crate::rulebook::Noun;
use crate::{envelopment, opportunist};

/// One step of an explanation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Why {
    /// What was so in this case.
    pub finding: String,
    /// The die, each modifier and the need, as rows of a label and a figure.
    pub working: Vec<(String, String)>,
    pub rules: Vec<Rule>,
    /// The rulebook's word for what those rules call a team.
    pub noun: Option<Noun>,
}

impl Why {
    pub(super) fn new(finding: impl Into<String>, rules: &[Rule]) -> Why {
        Why { finding: finding.into(), rules: rules.to_vec(), ..Why::default() }
    }

    /// One of its rules' clauses, in the rulebook's words.
    pub fn clause(&self, text: &str) -> String {
        self.noun.as_ref().map_or_else(|| text.into(), |noun| noun.in_place_of_team(text))
    }

    /// Why the player is asked for a die.
    pub(super) fn own_dice(rules: &[Rule]) -> Why {
        Why::new("You chose to throw the open dice.", rules)
    }
}

rules! {
    ALTERNATING "" "Turns":
        House "Each side takes a whole turn, and the two make a round. Your rulebook settles \
            movement and combat. Foeman needs only changes of place, and who fired on whom with \
            what result.";
    VICTORY "" "Victory":
        House "A side with no team left, on the table or still to come, has lost. When time is up, \
            the side with more teams at the objective is ahead. On a drawn table, the places next \
            to it count.";
}

impl Words<'_> {
    pub(super) fn why_reason(self, reason: Reason) -> Why {
        match reason {
            Reason::Envelopment(reason) => self.envelopment_why(reason),
            Reason::Greedy(reason) => greedy::why(reason),
            Reason::Marshal(reason) => self.marshal_why(reason),
            Reason::KeepsFormation | Reason::MarchesOn | Reason::NoOrderLeft => {
                self.tabletop_why(reason)
            }
            Reason::Due => mission::why_due(),
            Reason::FollowsOn => rulebook::why_follow_on(),
            Reason::Leader(reason) => leaders::why(reason),
            Reason::Opportunist(reason) => initiative::opportunist_why(reason),
        }
    }

    /// The same once the battle is over. It is none for a reason that only points to a secret or a die.
    pub(super) fn reason_in_hindsight(self, reason: Reason) -> Option<String> {
        let gives_no_reason = matches!(
            reason,
            Reason::Envelopment(
                envelopment::Reason::NoTarget | envelopment::Reason::StrikeTest { .. }
            ) | Reason::Marshal(marshal::Reason {
                gain: Some(Gain::Plan) | None,
                errand: None,
                ..
            }) | Reason::Opportunist(opportunist::Reason::Opportunity)
                | Reason::Leader(commands::Reason::Unmoved | commands::Reason::Passed)
        );
        (!gives_no_reason).then(|| self.why_reason(reason).finding)
    }
}

impl PlayerView<'_> {
    pub fn why_order(&self, card: &Card) -> Vec<Why> {
        card.decision
            .reasons
            .iter()
            .map(|&reason| self.words().in_its_terms(self.words().why_reason(reason)))
            .collect()
    }

    /// Why there are corrections and an oracle.
    pub fn why_overrule(&self) -> Why {
        Why::new("No rules foresee everything, and it is your game.", &[rules::E16])
    }

    /// Why the player is being asked what they are.
    pub fn why_prompt(&self) -> Vec<Why> {
        let systems = [self.commands_why(), self.initiative_why(), self.hidden_why()];
        let mut steps: Vec<Why> = systems.into_iter().flatten().collect();
        let is_all_said = self.scenario.is_mapless()
            || (self.scene.is_some() && self.die.is_none())
            || matches!(
                self.question,
                Some(
                    Question::Commands(_)
                        | Question::Rota(_)
                        | Question::Initiative(_)
                        | Question::Hidden(_)
                )
            );
        if steps.is_empty() || !is_all_said {
            steps.push(self.why_asked());
        }
        steps.into_iter().map(|it| self.words().in_its_terms(it)).collect()
    }

    fn why_asked(&self) -> Why {
        use Commander::{Envelopment, Marshal, Opportunist};
        use Question::{Command, Orders, PlayerTurn, SetUp, Watch};
        let words = self.words();
        let fog = self.scenario.fog.then_some(words.venue().fog_rule);
        let with_fog = |rules: &[Rule]| rules.iter().copied().chain(fog).collect::<Vec<_>>();
        let turns = if self.staff.active.is_some() {
            &[]
        } else {
            TurnRules::of(self.scenario.turns).rules
        };
        match (self.question, self.scenario.enemy) {
            (Some(SetUp | Orders | Watch) | None, _) if self.scenario.enemy_draws_a_goal() => {
                Why::new(
                    "The enemy has an objective of its own, and seizes its chances.",
                    &[I15, I16, I17],
                )
            }
            _ if let Some(why) = (words.mission().why)(self) => why,
            (Some(Question::Mission(_)), _) => Why::own_dice(&[mission::ARRIVALS]),
            (Some(SetUp | Orders | Watch), Some(Opportunist)) => {
                Why::new("The enemy sees to its safety, and then seizes its chances.", &[I16, I17])
            }
            (Some(Question::Armies(question)), _) => words.armies_why(question),
            (Some(Question::Hazard(question)), _) => words.hazard_why(question),
            (Some(SetUp), None) => Why::new("You are running both sides.", &[]),
            (Some(SetUp), Some(Envelopment)) => Why::new(
                "The enemy has made its plan. You will see the dice for it when the battle is over.",
                &with_fog(&[rules::E2, rules::E4, rules::E5]),
            ),
            (Some(Orders | Watch), Some(Envelopment)) => Why::new(
                "Each team takes the first line of its drill that applies.",
                &[rules::E6, rules::E7, rules::E8],
            ),
            (Some(SetUp | Orders | Watch), Some(Marshal)) => words.why_a_marshal(),
            (Some(SetUp | Orders | Watch), _) => {
                Why::new("The enemy takes what it can get.", &[greedy::GREEDY])
            }
            (Some(Command), _) if self.scenario.rulebook.is_some() => {
                Why::new(self.objective(), &[&[rulebook::RULEBOOK], turns].concat())
            }
            (Some(Command), _) => Why::new(
                self.objective()
                    + " Cover, flanks, and several teams on one target win firefights.",
                &[quick::Q1, quick::Q4, quick::Q6, quick::Q7, quick::Q8, quick::Q10, quick::Q14],
            ),
            (Some(Question::Quick(throw)), _) => words.why_thrown(throw),
            (Some(Question::Ration(_)), _) => Why::own_dice(&[super::tabletop::RATIONED_ORDERS]),
            (Some(Question::Draw(_)), _) => {
                Why::new("The enemy’s force is being drawn.", &[rules::E1])
            }
            (Some(PlayerTurn), None) => {
                Why::new("You are running both sides, so report only what you want kept.", turns)
            }
            (Some(PlayerTurn), Some(Envelopment)) => Why::new(
                "Report fire even when it has no effect: the enemy may react to it in secret.",
                &with_fog(&[turns, &[rules::E13]].concat()),
            ),
            (Some(PlayerTurn), _) => {
                let asks = match self
                    .choices
                    .iter()
                    .any(|it| matches!(it, Tap::Reply(Reply::Hit { .. })))
                {
                    true => "The enemy needs to hear only what your fire did, and not who fired.",
                    false => "Report fire even when it has no effect.",
                };
                Why::new(asks, &with_fog(turns))
            }
            (Some(Question::Envelopment(question)), _) => words.envelopment_why_asked(question),
            (Some(Question::TimeUp { .. } | Question::Commands(_) | Question::Rota(_)), _)
            | (Some(Question::Initiative(_) | Question::Hidden(_)), _) => {
                Why::new(self.objective(), &[VICTORY])
            }
            (None, _) => Why::new(self.objective(), &[words.venue().victory_rule]),
        }
    }
}
