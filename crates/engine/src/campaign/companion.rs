//! The companion to a board of the player's own: they keep a few tallies, and Foeman throws and remembers.

use super::{
    AreaId, Campaign, Event, GOVERNMENT, Phase, Play, Question, REBEL, Reply, State, Tallies, Tally,
};
use crate::dice::Die;
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

const MOST_IN_A_TALLY: u32 = 99;
const MOST_TO_PICK_AMONG: u16 = 6;

/// What the player has said of their board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub tallies: Tallies,
    pub winter: bool,
    /// C18: the areas that each side throws weather for.
    pub present: PerSide<Vec<AreaId>>,
    /// The latest intelligence test passed.
    pub has_news: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Tally(Tally, u32),
    Winter(bool),
    Present(Side, AreaId, bool),
    /// C8: forces have met.
    Met(bool),
    /// C17: foreign intervention has risen.
    Intervention,
}

impl Board {
    /// Each side starts in the first area, so that there is some weather with nothing set.
    pub(super) fn new(campaign: &Campaign) -> Board {
        let first = campaign.chart.all_areas().take(campaign.is_companion().into());
        Board { present: PerSide::new(|_| first.clone().collect()), ..Board::default() }
    }
}

/// Every change that may be made now.
pub(crate) fn changes(campaign: &Campaign, state: &State) -> Vec<Change> {
    if !campaign.is_companion() {
        return Vec::new();
    }
    let board = &state.open.board;
    let steps = Tally::ALL.iter().flat_map(|&tally| {
        let now = board.tallies.get(tally);
        let next = [now.checked_sub(1), (now < MOST_IN_A_TALLY).then(|| now + 1)];
        next.into_iter().flatten().map(move |count| Change::Tally(tally, count))
    });
    let areas = Side::ALL.iter().flat_map(|&side| {
        campaign
            .chart
            .all_areas()
            .map(move |area| Change::Present(side, area, !board.present[side].contains(&area)))
    });
    let met = campaign.tables.overdue_after.map(|_| Change::Met(!state.open.met));
    steps
        .chain(areas)
        .chain([Change::Winter(!board.winter), Change::Intervention])
        .chain(met)
        .collect()
}

impl State {
    pub(crate) fn change_board(&mut self, change: Change) -> Event {
        let open = &mut self.open;
        match change {
            Change::Tally(tally, count) => drop(open.board.tallies.0.insert(tally, count)),
            Change::Winter(winter) => open.board.winter = winter,
            Change::Present(side, area, true) => open.board.present[side].push(area),
            Change::Present(side, area, false) => open.board.present[side].retain(|&it| it != area),
            Change::Met(met) => open.met = met,
            Change::Intervention => open.intervention = open.intervention.saturating_add(1),
        }
        Event::Board(change)
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// The player plays one side's half on their board, with the dice to settle any doubt (C4).
    pub(super) fn wait_on_board(&mut self, side: Side) -> Ruling<Phase> {
        let (question, done) = match side {
            REBEL => (Question::Orders, Reply::EndTurn),
            GOVERNMENT => (Question::Despatch, Reply::Done),
        };
        let replies = [done].into_iter().chain((2..=MOST_TO_PICK_AMONG).map(Reply::Pick)).collect();
        let Reply::Pick(among) = self.ask(question, replies)? else {
            self.referee.tell(Event::MarchingOver);
            return Ok(self.after_half(side));
        };
        let number = self.referee.open(Question::Pick).face(Die::with_sides(among))?;
        self.referee.tell(Event::Picked { among, number });
        Ok(self.state.phase)
    }
}
