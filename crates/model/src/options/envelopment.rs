//! What a scenario settles about the envelopment, and its throws with the printed numbers as the defaults.

use crate::forces::UnitId;
use crate::ground::{Column, Sector};
use foeman_base::dice::{D6, Roll, Table, Test};
use foeman_base::keywords;
use foeman_base::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// What a scenario may settle about the envelopment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub tables: Tables,
    /// E2: the positions that the scenario assigns.
    pub positions: Vec<(UnitId, Position)>,
    /// E2: the player is asked for each of the others.
    pub by_hand: bool,
}

keywords! {
    pub enum Position { Right = "right", Centre = "centre", Left = "left", Reserve = "reserve" }
}

/// Each `_on` is the highest d6 that does the thing, and `arrives_from` the lowest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub reserve_on: u16,
    pub columns: Table<Column>,
    /// Where the Right, Centre and Left deploy. With no sector, they start off the table.
    pub deployment: [Table<Option<Sector>>; 3],
    pub arrives_from: u16,
    pub reserve_entry: Table<Column>,
    pub strike_on: u16,
    /// More soldiers than this in a sector make it a better target for a strike.
    pub crowd: u16,
    pub rally_on: u16,
    pub pursues_on: u16,
}

keywords! {
    pub enum Reaction { Unable = "unable", Ignores = "ignores", Pursues = "pursues" }
}

impl Default for Tables {
    fn default() -> Tables {
        use {Column::*, Sector::*};
        let flank = |near, far| [Some(near), Some(near), Some(far), Some(far), None, None];
        Tables {
            reserve_on: 1,
            columns: [Right, Right, Centre, Centre, Left, Left],
            deployment: [flank(A4, A7), [A5, A5, A8, A8, A8, A8].map(Some), flank(A6, A9)],
            arrives_from: 5,
            reserve_entry: [Right, Right, Centre, Centre, Left, Left],
            strike_on: 3,
            crowd: 4,
            rally_on: 3,
            pursues_on: 3,
        }
    }
}

impl Tables {
    /// E2: a team's position.
    pub fn position(&self, umpire: &mut impl Umpire) -> Ruling<Position> {
        if umpire.passes(Test::at_most(D6, self.reserve_on))? {
            return Ok(Position::Reserve);
        }
        Ok(umpire.consult(&self.columns)?.into())
    }

    /// E4: the sector that a position deploys in, or none if it starts off the table.
    pub fn deployment(
        &self,
        position: Position,
        umpire: &mut impl Umpire,
    ) -> Ruling<Option<Sector>> {
        match position.column() {
            Some(column) => umpire.consult(&self.deployment[column as usize]),
            None => Ok(None),
        }
    }

    /// E5: the column that an off-table position enters by next round, or none if it waits.
    pub fn arrival(&self, position: Position, umpire: &mut impl Umpire) -> Ruling<Option<Column>> {
        if !umpire.passes(Test::at_least(D6, self.arrives_from))? {
            return Ok(None);
        }
        match position.column() {
            Some(column) => Ok(Some(column)),
            None => umpire.consult(&self.reserve_entry).map(Some),
        }
    }

    /// E9: whether a sector holds enough to take 1 from the strike die.
    pub fn is_crowded(&self, vehicle: bool, soldiers: u32) -> bool {
        vehicle || soldiers > self.crowd.into()
    }

    /// E9: the test to call a strike.
    pub fn strike(&self, crowded: bool) -> Test {
        Test::at_most(Roll::from(D6).plus(-i32::from(crowded)), self.strike_on)
    }

    /// E10: the test to attempt a rally.
    pub fn rally(&self) -> Test {
        Test::at_most(D6, self.rally_on)
    }

    /// E14: can the team react, and will it?
    pub fn reaction(&self, comms: u16, umpire: &mut impl Umpire) -> Ruling<Reaction> {
        if !umpire.passes(Test::at_most(D6, comms))? {
            return Ok(Reaction::Unable);
        }
        let pursues = umpire.passes(Test::at_most(D6, self.pursues_on))?;
        Ok(if pursues { Reaction::Pursues } else { Reaction::Ignores })
    }
}

impl Position {
    pub fn column(self) -> Option<Column> {
        match self {
            Position::Right => Some(Column::Right),
            Position::Centre => Some(Column::Centre),
            Position::Left => Some(Column::Left),
            Position::Reserve => None,
        }
    }
}

impl From<Column> for Position {
    fn from(column: Column) -> Position {
        match column {
            Column::Right => Position::Right,
            Column::Centre => Position::Centre,
            Column::Left => Position::Left,
        }
    }
}
