//! Reads an army list as people type one. `docs/armies.md` shows the forms that it takes.
//!
//! A line is cut into scraps (`scan`), which are given senses (`tokens`) and parted into entries
//! (`split`), each of which is read (`entry`). `lines` knows the lines that are not entries.

mod columns;
mod entry;
mod lines;
mod names;
mod parts;
mod reading;
mod scan;
mod split;
mod tokens;

use super::Army;
use reading::read;

/// Room for the most elements, each on a long line of its own.
const MOST_BYTES: usize = 64 << 10;

/// Something in a list that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// Counted from 1. With none, the fault is the whole list's.
    pub line: Option<usize>,
    pub fault: String,
    pub mend: String,
}

/// What was read, and for each entry the number of its line and how many elements it gave.
pub type ByLine = (Result<Army, Vec<Unread>>, Vec<(usize, usize)>);

impl Unread {
    fn whole(fault: &str, mend: &str) -> Vec<Unread> {
        vec![Unread { line: None, fault: fault.into(), mend: mend.into() }]
    }
}

impl Army {
    /// Gives the army, or every line that could not be read.
    ///
    /// ```
    /// use foeman_model::army::Army;
    ///
    /// let army = Army::typed("Hero General, 3 x dwarf spears @ 2AP, Hordes (x2)").unwrap();
    /// assert_eq!(army.size(), "6 elements, 12 points");
    /// assert!(Army::typed("3 Speers").unwrap_err()[0].mend.contains("Spears"));
    /// ```
    pub fn typed(text: &str) -> Result<Army, Vec<Unread>> {
        Army::typed_by_line(text).0
    }

    /// The same, with where its elements came from.
    pub fn typed_by_line(text: &str) -> ByLine {
        if text.len() > MOST_BYTES {
            let fault = "It is longer than the limit of 64 KiB.";
            return (Err(Unread::whole(fault, "Check that it is an army list.")), Vec::new());
        }
        let text = text.replace("\r\n", "\n");
        let numbered = (1..).zip(text.split(['\n', '\r']).map(lines::tidy));
        let all: Vec<_> =
            numbered.filter(|(_, line)| line.contains(char::is_alphanumeric)).collect();
        if let [(_, first), rest @ ..] = &all[..]
            && !rest.is_empty()
        {
            let titled = read(rest, Some(first));
            if lines::is_title(first, titled.0.as_ref().ok()) {
                return titled;
            }
        }
        read(&all, None)
    }
}
