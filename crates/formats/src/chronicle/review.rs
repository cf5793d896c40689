//! A finished battle, read from its first step for the marshal to review.

use super::{Steps, walk};
use crate::save::{self, Head, Photos, SaveError, Store};
use foeman_engine::battle::Scenario;
use foeman_engine::battle::review::{Review, Reviewer};
use foeman_engine::play::Game;

pub struct Reviewed {
    pub head: Head,
    pub scenario: Scenario,
    pub review: Review,
}

/// Why a game has no review.
#[derive(Debug, thiserror::Error)]
pub enum Unreviewed {
    #[error(
        "The marshal reviews a battle only when it is over, since it would give secrets away. Finish it first."
    )]
    Unfinished,
    #[error(
        "The marshal reviews only a single battle, with a map, against one of Foeman’s enemies. Try its report."
    )]
    Unsuited,
}

impl Reviewed {
    pub async fn open(
        store: &impl Store,
        name: &str,
    ) -> Result<Result<Reviewed, Unreviewed>, SaveError> {
        let whole = save::fetch_whole(store, name, Photos::Without).await?;
        let steps = Steps::of(&whole)?;
        let scenario =
            (whole.head.kind == Scenario::KIND).then(|| steps.reader.game()).transpose()?;
        let Some(scenario) = scenario.filter(Review::is_possible) else {
            return Ok(Err(Unreviewed::Unsuited));
        };
        if !whole.is_over() {
            return Ok(Err(Unreviewed::Unfinished));
        }
        let mut reviewer = Reviewer::new(&scenario);
        walk(&steps, &scenario, |step, before, lines, after| {
            before.into_iter().for_each(|before| reviewer.add(step, before, &lines, after))
        })?;
        let review = reviewer.finish();
        Ok(Ok(Reviewed { head: whole.head, scenario, review }))
    }
}
