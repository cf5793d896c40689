//! How much structure a text has. It is measured before the text is parsed, since a parser may take a
//! hundred bytes of memory for each one of a hostile file.

use crate::MOST_DEPTH;
use crate::problem::{Origin, Problem};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Several times as many as a file has that is at every other limit.
const MOST_PARTS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bulk {
    pub depth: usize,
    /// Values, elements or words.
    pub parts: usize,
    /// Where it goes too deep, if its lines mean anything to its author.
    pub line: Option<usize>,
}

impl Bulk {
    /// `limits` are those that so large a file must be past.
    pub fn check(self, limits: &str) -> Result<(), Problem> {
        let fault = if self.depth > MOST_DEPTH {
            format!("This is nested more than the limit of {MOST_DEPTH} deep.")
        } else if self.parts > MOST_PARTS {
            format!("It has over a million parts, and so is far past the limit of {limits}.")
        } else {
            return Ok(());
        };
        Err(self
            .line
            .map_or(Origin::File, Origin::Line)
            .problem(fault, "Check that it is the right file."))
    }
}

pub(crate) fn of_json(json: &[u8]) -> Bulk {
    let (mut bulk, mut depth, mut in_text, mut bytes) = (Bulk::default(), 0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_text = !in_text,
            b'\\' => _ = bytes.next(),
            _ if in_text => {}
            b'[' | b'{' => {
                depth += 1;
                (bulk.depth, bulk.parts) = (bulk.depth.max(depth), bulk.parts + 1);
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => bulk.parts += 1,
            _ => {}
        }
    }
    bulk
}

/// Its depth is left to the reader, which takes no memory for it.
pub(crate) fn of_xml(xml: &str) -> Bulk {
    Bulk { parts: xml.bytes().filter(|&it| it == b'<').count(), ..Bulk::default() }
}

/// Each dot in a key is a level, as each bracket is.
pub(crate) fn of_toml(toml: &str) -> Bulk {
    let (mut bulk, mut brackets, mut dots) = (Bulk::default(), 0, 0);
    for token in Source::new(toml).lex().take(MOST_PARTS + 1) {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = usize::saturating_sub(brackets, 1);
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        (bulk.depth, bulk.parts) = (bulk.depth.max(brackets + dots), bulk.parts + 1);
        if bulk.depth > MOST_DEPTH {
            let line = 1 + toml[..token.span().start()].matches('\n').count();
            return Bulk { line: Some(line), ..bulk };
        }
    }
    bulk
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_text_and_comments_are_no_levels() {
        assert_eq!(
            of_json(br#"{"a\"[[": ["]]]\\", [1, 2]]}"#),
            Bulk { depth: 3, parts: 5, line: None }
        );
        assert_eq!(of_toml("a = [[1], ['[[[']] # [[[[\n").depth, 2);
        assert_eq!(of_toml("a.b.c.d = 1\ne.f = 2").depth, 3);
    }
}
