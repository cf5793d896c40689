//! A phase of a long campaign as prose: our marches, the enemy's changes of policy, and each battle with what led to it.

use crate::campaign::story::{Chapter, Story};
use crate::campaign::{Campaign, Change, Event, Loss, Policy, REBEL, Subject};
use crate::play::Line;
use crate::words::CampaignWords;
use std::collections::BTreeMap;
use std::ops::Range;

/// The Government's, by the turn in which it took each up.
type Policies = BTreeMap<u16, Policy>;

impl CampaignWords<'_> {
    /// Some turns in which no battle was fought out. One with a clash or a new policy begins a paragraph.
    pub fn in_outline(self, story: &Story, turns: &[Chapter]) -> Vec<String> {
        let policies = self.policies_to_tell(story);
        let goes_on = |last: &Chapter, next: &Chapter| {
            !last.has_a_clash() && !next.has_a_clash() && !policies.contains_key(&next.turn)
        };
        let of_run = |run: &[Chapter]| {
            let events: Vec<_> =
                run.iter().flat_map(|it| self.chief_events(it, &it.lines)).collect();
            self.dated(run, &policies, &events)
        };
        turns.chunk_by(goes_on).map(of_run).collect()
    }

    /// Those of a turn's lines that come before a battle that was fought out, or after one.
    pub fn part_in_outline(self, story: &Story, turn: &Chapter, part: Range<usize>) -> String {
        let events: Vec<_> = self.chief_events(turn, &turn.lines[part.clone()]).collect();
        match part.start {
            0 => self.dated(std::slice::from_ref(turn), &self.policies_to_tell(story), &events),
            _ => self.paragraph("", &events),
        }
    }

    /// A paragraph that begins with its turns' dates, and any new policy.
    fn dated(self, run: &[Chapter], policies: &Policies, events: &[(&Event, bool)]) -> String {
        let dates = match run {
            [first, .., last] => {
                format!("{} to {}", self.turn(first.turn), in_a_sentence(&self.turn(last.turn)))
            }
            _ => self.turn(run[0].turn),
        };
        let Some(&policy) = policies.get(&run[0].turn) else {
            return self.paragraph(&format!("{dates}: "), events);
        };
        let (policy, rest) = (self.policy(policy).to_lowercase(), self.paragraph("", events));
        format!("{dates}: unknown to us, the enemy settled on a policy of {policy}. {rest}")
            .trim_end()
            .into()
    }

    /// A story has these only once they are no secret. On the player's own board, its orders say as much.
    fn policies_to_tell(self, story: &Story) -> Policies {
        let changes = story.policies().into_iter().filter(|_| !self.0.is_companion());
        changes.map(|(turn, policy)| (turn.max(1), policy)).collect()
    }

    /// Each with whether it was a secret.
    fn chief_events<'l>(
        self,
        chapter: &Chapter,
        lines: &'l [Line<Campaign>],
    ) -> impl Iterator<Item = (&'l Event, bool)> {
        let all = lines.iter().filter_map(|it| Some((it.event()?, it.secret)));
        all.filter(move |it| self.matters(chapter, it.0))
    }

    fn matters(self, chapter: &Chapter, event: &Event) -> bool {
        match *event {
            Event::Marched { force, .. } | Event::Lost { force, by: Loss::ForcedMarch(_), .. } => {
                let is_ours = force.side == REBEL && force.leader == self.0.claimant();
                is_ours || chapter.fights(force)
            }
            Event::Lost { by, .. } => !matches!(by, Loss::Attrition | Loss::Scouts),
            Event::Taken { zone, .. } => self.0.chart[zone].news,
            Event::Sailed { force, .. } => force.side == REBEL,
            Event::Tested {
                subject: Subject::Siege(_) | Subject::Interception(..),
                passed,
                ..
            } => passed,
            Event::Board(change) => {
                matches!(change, Change::Tally(..) | Change::Met(true) | Change::Intervention)
            }
            Event::Moves { .. }
            | Event::Engaged { .. }
            | Event::Decided { .. }
            | Event::Withdrew { .. } => true,
            Event::Truce(_) | Event::LeaderFalls(_) | Event::LeaderFlees(..) => true,
            _ => false,
        }
    }
}

/// "late May 1685", "turn 4". A month keeps its capital.
fn in_a_sentence(turn: &str) -> String {
    let is_plain =
        ["Early ", "Late ", "Mid ", "Mid-", "Turn "].iter().any(|it| turn.starts_with(it));
    if is_plain { turn[..1].to_lowercase() + &turn[1..] } else { turn.into() }
}
