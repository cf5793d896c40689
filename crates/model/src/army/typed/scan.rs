//! Cuts a line into runs of letters, runs of digits, brackets and marks.

use super::names;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Letters,
    Digits,
    /// From an opening bracket to the one that closes it, or to the end of the line.
    Bracketed,
    /// A tab, or several spaces.
    Gap,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Scrap<'a> {
    pub shape: Shape,
    pub text: &'a str,
    pub span: Range<usize>,
    /// There is no space before it.
    pub glued: bool,
}

impl Scrap<'_> {
    pub fn is(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    pub fn is_times(&self) -> bool {
        self.is(&["x", "×", "*", "✕", "х"])
    }

    /// A number too large to hold is as good as any other that is past the limits.
    pub fn number(&self) -> Option<u32> {
        (self.shape == Shape::Digits).then(|| self.text.parse().unwrap_or(u32::MAX))
    }
}

pub fn scan(line: &str) -> Vec<Scrap<'_>> {
    let (mut scraps, mut at) = (Vec::<Scrap>::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let run = |fits: fn(char) -> bool| rest.find(|it| !fits(it)).unwrap_or(rest.len());
        let (shape, length) = match first {
            '(' | '[' | '{' => (Shape::Bracketed, bracketed(rest)),
            '0'..='9' => (Shape::Digits, run(|it| it.is_ascii_digit())),
            _ if first.is_whitespace() => (Shape::Gap, run(char::is_whitespace)),
            _ if first.is_alphabetic() => {
                let length = run(|it| it.is_alphabetic() || "'’".contains(it));
                let after_number = scraps.last().is_some_and(|it| it.shape == Shape::Digits);
                (Shape::Letters, without_times(rest, length, after_number))
            }
            _ => (Shape::Mark, first.len_utf8()),
        };
        let (text, span) = (&rest[..length], at..at + length);
        if shape != Shape::Gap || text.contains('\t') || text.chars().count() > 2 {
            let glued = !line[..at].ends_with(char::is_whitespace) && at > 0;
            scraps.push(Scrap { shape, text, span, glued });
        }
        at += length;
    }
    scraps
}

fn bracketed(text: &str) -> usize {
    let mut depth = 0_usize;
    let closes = |letter| {
        depth = depth + usize::from("([{".contains(letter)) - usize::from(")]}".contains(letter));
        depth == 0
    };
    text.find(closes).map_or(text.len(), |at| at + 1)
}

/// The length of a word once an `x` that is run into it is parted from it: "2xLH", "Spx4".
fn without_times(text: &str, length: usize, after_number: bool) -> usize {
    let (word, before_number) = (&text[..length], text[length..].starts_with(char::is_numeric));
    if after_number && word.starts_with(['x', 'X']) {
        return 1;
    }
    let stem = word.strip_suffix(['x', 'X']).filter(|_| before_number);
    stem.filter(|stem| names::kind(stem).is_some()).map_or(length, str::len)
}
