//! What stands before and after an entry's troop type: its count, race, description and cost.

use super::tokens::{Per, Sense, Side, Token};
use crate::army::Kind;

const MOST_POINTS: u32 = 24;

#[derive(Default)]
pub struct Parts {
    pub count: Option<u32>,
    pub figures: Option<u16>,
    pub race: String,
    pub description: String,
    pub costs: Vec<(u32, Per)>,
    /// Numbers after the troop type with nothing to say what they are, as in a spreadsheet.
    pub numbers: Vec<u32>,
}

impl Parts {
    pub fn read_before(&mut self, line: &str, tokens: &[Token], kind: Kind) -> Result<(), String> {
        for token in tokens {
            match token.sense {
                Sense::Count(_, Side::InWords) if self.count.is_some() => {}
                Sense::Count(count, _) if self.count.is_none() => self.count = Some(count),
                Sense::Count(figures @ 1..=9, Side::Either) if kind.is_dba() => {
                    self.figures = Some(figures as u16);
                }
                Sense::Count(count, Side::Either) => self.numbers.push(count),
                Sense::Count(..) => return Err(TWO_COUNTS.into()),
                Sense::NotWhole => return Err(NOT_WHOLE.into()),
                Sense::Cost(points, per) => self.costs.push((points, per)),
                // "n/a x Spears"
                Sense::Word if token.text(line).eq_ignore_ascii_case("x") => {
                    return Err(NOT_WHOLE.into());
                }
                Sense::Word if token.text(line).eq_ignore_ascii_case("the") => {}
                // "six of spearmen"
                Sense::Word
                    if self.race.is_empty() && token.text(line).eq_ignore_ascii_case("of") => {}
                Sense::Word | Sense::Troop(..) => append(&mut self.race, line, token),
                Sense::And | Sense::Or if !self.race.is_empty() => {
                    append(&mut self.race, line, token);
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn read_after(&mut self, line: &str, tokens: &[Token], kind: Kind) -> Result<(), String> {
        let mut is_choice = false;
        for (index, token) in tokens.iter().enumerate() {
            let runs_on = tokens.get(index + 1).is_some_and(|it| it.sense == Sense::Word);
            is_choice |= token.sense == Sense::Or;
            match token.sense {
                Sense::Count(count, Side::Either) if !runs_on && !is_choice => {
                    self.numbers.push(count);
                }
                Sense::Count(count, Side::After | Side::Before) if self.count.is_none() => {
                    self.count = Some(count);
                }
                // "2 Riders (4)"
                Sense::Count(points, Side::After)
                    if self.is_cost(points, kind) && !token.text(line).contains(['x', '×']) => {}
                Sense::Count(_, Side::After | Side::Before) if !is_choice => {
                    return Err(TWO_COUNTS.into());
                }
                Sense::NotWhole
                    if !self.description.contains(' ')
                        && !self.description.contains(char::is_uppercase) =>
                {
                    return Err(NOT_WHOLE.into());
                }
                Sense::Cost(points, per) => self.costs.push((points, per)),
                Sense::General | Sense::Aside => {}
                Sense::Lead | Sense::Comma if self.description.is_empty() => {}
                Sense::Lead => self.description.push(','),
                _ => append(&mut self.description, line, token),
            }
        }
        Ok(())
    }

    fn is_cost(&self, number: u32, kind: Kind) -> bool {
        let each = u32::from(kind.facts().points);
        number == each || Some(number) == self.count.map(|count| count.saturating_mul(each))
    }

    pub fn count(&self, kind: Kind) -> u32 {
        let each = u32::from(kind.facts().points);
        self.count.unwrap_or(match self.numbers[..] {
            [] => 1,
            // The cost comes first, since the second number is neither a cost nor a total.
            [first, second, ..] if first == each && second != each && second != each * each => {
                second
            }
            [first, ..] => first,
        })
    }

    /// The points of one element: as stated, or else as usual.
    pub fn points(
        &self,
        kind: Kind,
        count: u32,
        warnings: &mut Vec<String>,
    ) -> Result<u16, String> {
        let usual = u32::from(kind.facts().points);
        let stated = self.costs.iter().find(|it| it.1 == Per::Element).or(self.costs.first());
        let each = match stated.copied() {
            None => usual,
            Some((points, Per::Element)) => points,
            Some((points, Per::Unstated)) if points == usual => usual,
            Some((points, _)) if points.is_multiple_of(count.max(1)) => points / count.max(1),
            Some((points, _)) if points == usual => {
                warnings.push(format!("its {points} points were taken to be for each element"));
                usual
            }
            Some((points, _)) => {
                return Err(format!(
                    "{points} points cannot be shared among {count} elements. \
                     Give the cost of one, as in “@ {usual}AP”."
                ));
            }
        };
        if !(1..=MOST_POINTS).contains(&each) {
            return Err(format!("An element costs from 1 to {MOST_POINTS} points."));
        }
        if each != usual {
            warnings.push(format!("each element is costed at {each}, where {usual} is usual"));
        }
        Ok(each as u16)
    }
}

const TWO_COUNTS: &str = "It has two counts. Give one, and put a comma before the next entry.";
const NOT_WHOLE: &str = "Give its count and its cost as single whole numbers.";

/// Adds a token's text, with a space before it if the line has one there.
fn append(to: &mut String, line: &str, token: &Token) {
    if !to.is_empty() && line[..token.span.start].ends_with(char::is_whitespace) {
        to.push(' ');
    }
    to.push_str(token.text(line));
}
