//! Why a thrown table is as it is.

use super::rules::{S1, S5};
use crate::keyword::Keyword;
use crate::setup::{Quarter, Record};
use crate::words::Words;
use crate::words::{Why, capital};

impl Why {
    pub fn of_table(record: &Record) -> Why {
        let row = |(quarter, dice): (&Quarter, &Vec<u16>)| {
            let faces: Vec<String> = dice.iter().map(u16::to_string).collect();
            (
                capital(quarter.word()),
                if dice.is_empty() { "given".into() } else { faces.join(", ") },
            )
        };
        let working = Quarter::ALL.iter().zip(&record.dice).map(row).collect();
        Why { working, ..Why::new("These are each quarter’s dice.", &[S1, S5]) }
    }
}

impl Words<'_> {
    /// What is worth saying of the table, if it was thrown.
    pub fn table_remarks(self) -> Vec<String> {
        self.0.thrown.iter().flat_map(|it| it.remarks(self.opening().wants_bad_going)).collect()
    }
}
