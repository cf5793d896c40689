//! The marshal's review of a finished battle, in words.

use super::Words;
use crate::battle::review::{Mistake, Review};

impl Words<'_> {
    pub fn turning_point(self, review: &Review) -> String {
        let Some([before, after]) = review.turning_point() else {
            return "The marshal saw no round in which the battle turned.".into();
        };
        let (when, before) =
            (self.round(after.round).to_lowercase(), format!("{} chances in 100", before.percent));
        match review.chances.last() {
            Some(&last) if last == after => format!(
                "It all hung on {when}, at the very end. Before that, the marshal gave you about {before}."
            ),
            _ => format!(
                "The battle turned in {when}. The marshal gave you about {before} before it, and {} after.",
                after.percent
            ),
        }
    }

    pub fn mistake(self, review: &Review) -> String {
        let Some(Mistake { round, unit, action, better, cost, .. }) = review.mistake else {
            return "The marshal found no move or attack of yours that it could clearly better. It does not judge a unit that you left idle.".into();
        };
        format!(
            "In {}, you had {} {}. Knowing only what you knew, the marshal’s order would have been to {}. \
            It thinks that would have won you about {cost} more battles in 100.",
            self.round(round).to_lowercase(),
            self.unit(unit),
            self.to_have_done(action),
            self.to_have_done(better),
        )
    }
}
