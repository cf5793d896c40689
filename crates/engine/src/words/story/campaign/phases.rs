//! A phase of a long campaign as prose: our marches, the enemy's changes of policy, and each battle with what led to it.

use crate::campaign::story::{Chapter, Story};
use crate::campaign::{Campaign, Change, Event, Loss, REBEL, Subject};
use crate::play::Line;
use crate::words::CampaignWords;
use std::ops::Range;

impl CampaignWords<'_> {
    /// Some turns in which no battle was fought out, or a part of the lines of one in which it was.
    pub fn in_outline(
        self,
        story: &Story,
        span: Range<usize>,
        lines: impl Fn(&Chapter) -> &[Line<Campaign>],
    ) -> Vec<String> {
        let chapters = &story.chapters[span.clone()];
        let mut told = Vec::new();
        let mut start = span.start;
        // A turn with a clash or a new policy begins a paragraph.
        let is_news =
            |chapter: &Chapter| chapter.has_a_clash() || self.new_policy(story, chapter).is_some();
        for run in chapters.chunk_by(|last, next| !last.has_a_clash() && !is_news(next)) {
            let events: Vec<_> = run
                .iter()
                .flat_map(|chapter| {
                    let all = lines(chapter).iter().filter_map(|it| Some((it.event()?, it.secret)));
                    all.filter(move |it| self.matters(chapter, it.0))
                })
                .collect();
            let [first, last] =
                [start, start + run.len() - 1].map(|it| self.turn(story.chapters[it].turn));
            let is_whole = lines(&run[0]).as_ptr() == run[0].lines.as_ptr();
            let lead = match (is_whole, run.len()) {
                (false, _) => String::new(),
                (true, 1) => format!("{first}: "),
                (true, _) => format!("{first} to {}: ", in_a_sentence(&last)),
            };
            let policy = self.new_policy(story, &run[0]).filter(|_| is_whole);
            let lead = policy.map_or(lead.clone(), |it| format!("{lead}{it}. "));
            told.push(match self.paragraph("", &events) {
                rest if rest.is_empty() && !lead.ends_with(". ") => rest,
                _ if lead.ends_with(": ") => self.paragraph(&lead, &events),
                rest => (lead + &rest).trim_end().into(),
            });
            start += run.len();
        }
        told
    }

    /// A story has this only once it is no secret. On the player's own board, its orders say as much.
    fn new_policy(self, story: &Story, chapter: &Chapter) -> Option<String> {
        let changes = story.policies().into_iter().filter(|_| !self.0.is_companion());
        let (_, policy) = changes.rev().find(|it| it.0.max(1) == chapter.turn)?;
        Some(format!(
            "unknown to us, the enemy settled on a policy of {}",
            self.policy(policy).to_lowercase()
        ))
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
    let is_plain = ["Early ", "Late ", "Mid", "Turn "].iter().any(|it| turn.starts_with(it));
    if is_plain { turn[..1].to_lowercase() + &turn[1..] } else { turn.into() }
}
