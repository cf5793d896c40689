//! Finds where one entry of a line ends and the next begins.

use super::names;
use super::tokens::{Sense, Side, Token};

/// How far ahead the start of another entry is looked for.
const LOOKAHEAD: usize = 40;
const LINKS: [&str; 7] = ["with", "of", "on", "by", "from", "the", "in"];

/// What the entry in hand has had so far.
#[derive(Default)]
struct Seen {
    troop: bool,
    /// Its troop type is a DBA code, of which several may follow each other with only spaces.
    code: bool,
    count: bool,
    words: bool,
    /// A dash or the like has opened a description, which may have commas in it.
    described: bool,
    or: bool,
}

pub fn entries<'t>(line: &str, tokens: &'t [Token]) -> Vec<&'t [Token]> {
    let mut telling = tokens.iter().filter(|it| is_count(it) || is_troop(it));
    let counts_follow =
        telling.clone().next().is_some_and(is_troop) && telling.next_back().is_some_and(is_count);
    let is_a_general = tokens.iter().filter(|it| is_troop(it)).count() == 1
        && tokens.iter().any(|it| it.sense == Sense::General);
    let (mut entries, mut start, mut seen) = (Vec::new(), 0, Seen::default());
    for (index, token) in tokens.iter().enumerate() {
        let ahead = &tokens[index + 1..tokens.len().min(index + LOOKAHEAD)];
        let after_count = index > 0 && is_count(&tokens[index - 1]);
        // "A Behemoth with 2 riders" is one element.
        let is_link = |it: &Token| LINKS.contains(&&*it.text(line).to_lowercase());
        let runs_on = index > 0 && is_link(&tokens[index - 1]);
        let parts = match token.sense {
            Sense::Comma if is_a_general && seen.troop && is_name(piece(ahead), line) => false,
            Sense::Comma | Sense::And => seen.ends_at(token.sense, piece(ahead), line),
            _ if !seen.troop || seen.or => false,
            Sense::Count(_, Side::Before) => seen.count || leads_to_troop(ahead),
            Sense::Count(_, Side::Either) if !counts_follow && !runs_on => {
                leads_to_troop(ahead) || leads_to_slip(ahead, line)
            }
            Sense::Troop(kind, ..) if seen.code && kind.is_dba() && !seen.described => {
                token.span.len() <= 4
            }
            Sense::Troop(..) | Sense::Word if counts_follow && after_count => {
                piece(ahead).iter().any(is_count)
            }
            _ => false,
        };
        if parts {
            entries.push(&tokens[start..index]);
            (start, seen) = (index, Seen::default());
        }
        seen.note(token);
    }
    entries.push(&tokens[start..]);
    entries
}

impl Seen {
    fn note(&mut self, token: &Token) {
        match token.sense {
            Sense::Troop(kind, ..) if !self.troop => {
                (self.troop, self.code) = (true, kind.is_dba() && token.span.len() <= 4);
            }
            Sense::Troop(..) => self.or = false,
            Sense::Or => self.or = self.troop,
            Sense::Count(..) => self.count = true,
            Sense::Word | Sense::Aside | Sense::NotWhole => self.words = true,
            Sense::Lead => self.described |= self.troop,
            _ => {}
        }
    }

    /// Whether a comma or an "and" ends it. Words that belong to no troop type become an entry of
    /// their own, so that they are reported.
    fn ends_at(&self, joint: Sense, next: &[Token], line: &str) -> bool {
        let has_words = next.iter().any(|it| matches!(it.sense, Sense::Word | Sense::Troop(..)));
        let is_counted = next.iter().any(is_count)
            || next.first().is_some_and(|it| matches!(it.sense, Sense::Troop(.., Some(_))));
        let has_troop = next.iter().any(is_troop);
        let starts_counted = next.first().is_some_and(|it| matches!(it.sense, Sense::Count(..)));
        match (self.troop, joint) {
            (false, Sense::Comma) => self.words,
            (false, _) => self.words && starts_counted,
            (true, _) if self.described => {
                (has_words && is_counted) || (has_troop && next.len() == 1)
            }
            (true, Sense::Comma) => has_words,
            (true, _) => has_troop || starts_counted || leads_to_slip(next, line),
        }
    }
}

/// As in "1 Hero General, King Thorin". It has a capital, and is neither a plural nor like a troop
/// type.
fn is_name(tokens: &[Token], line: &str) -> bool {
    let words = tokens.iter().map(|it| it.text(line));
    tokens.len() > 1
        && tokens.iter().all(|it| it.sense == Sense::Word)
        && words.clone().next().is_some_and(|first| first.starts_with(char::is_uppercase))
        && !words.clone().next_back().is_some_and(|last| last.ends_with('s'))
        && !names::is_slip(words)
}

/// The tokens up to the next comma or "and".
fn piece(tokens: &[Token]) -> &[Token] {
    let is_joint = |it: &Token| matches!(it.sense, Sense::Comma | Sense::And);
    let start = tokens.iter().take_while(|it| is_joint(it)).count();
    tokens[start..].split(is_joint).next().unwrap_or_default()
}

pub fn leads_to_troop(tokens: &[Token]) -> bool {
    piece(&tokens[..tokens.len().min(LOOKAHEAD)])
        .iter()
        .take_while(|it| !is_count(it))
        .any(is_troop)
}

fn leads_to_slip(tokens: &[Token], line: &str) -> bool {
    let words = tokens.iter().take_while(|it| it.sense == Sense::Word);
    names::is_slip(words.map(|it| it.text(line)))
}

pub fn is_count(token: &Token) -> bool {
    matches!(token.sense, Sense::Count(_, side) if side != Side::InWords)
}

pub fn is_troop(token: &Token) -> bool {
    matches!(token.sense, Sense::Troop(..))
}
