//! Reads dice as they are written: `2d6+1`, `(d6+1)x10`, `4d6kh3`, `2W6` or `3d6, drop the lowest`.

use super::pool::Pool;
use crate::dice::{AVERAGE, D6, Die};
use crate::text::{quote, single_spaced};

const MOST_DICE: usize = 200;
const MOST_SIDES: u32 = 10_000;
const MOST_NUMBER: u32 = 1_000_000;
/// The most that any part may be worth once it has been multiplied.
const MOST_PRODUCT: i64 = 1_000_000_000_000;
const LONGEST: usize = 100;

const HOW: &str =
    "Write dice like these: 2d6+1, dAv, d66, d%, 3d6x10, 3d6 drop lowest, or 8d6>=5 to count hits.";

const KEEP: &str = "keep keeping take taking pick picking use using choose choosing";
const DROP: &str = "drop dropping discard discarding remove removing ignore ignoring";
const HIGHEST: &str = "highest higher high best better top largest";
const LOWEST: &str = "lowest lower low worst worse bottom smallest";
const IDLE: &str =
    "roll rolls throw the and then of die dice result results score scores only single";
const COUNTS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// Some dice, and a number to add to them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sum {
    /// In the order in which they are thrown.
    pub pools: Vec<Pool>,
    pub constant: i64,
}

/// The sum, and how to write it. The error is a mend.
pub(super) fn read(typed: &str) -> Result<(Sum, String), String> {
    if typed.len() > LONGEST {
        return Err(format!("Shorten it to {LONGEST} characters."));
    }
    let (symbols, words) = parted(typed);
    let is_digit = |it: char| it.is_ascii_digit();
    if symbols.windows(2).any(|it| {
        it[0].ends_with(is_digit)
            && it[1].starts_with(|next| {
                is_digit(next)
                    || (next == 'd' && it[0].contains('d') && it[1][1..].starts_with(is_digit))
            })
    }) {
        return Err("Put + or - between its parts or, to count hits, write 6d6>=4.".into());
    }
    let text = in_english(
        &symbols.concat().replace(['−', '–'], "-").replace(['×', '*'], "x").replace('≥', ">="),
    );
    let mut reader =
        Reader { rest: &text, phrase: Dropped::of_words(&words)?, is_phrase_used: false };
    let sum = reader.sum()?;
    if !reader.rest.is_empty() || sum.pools.is_empty() {
        return Err(HOW.into());
    } else if reader.phrase.is_some() && !reader.is_phrase_used {
        return Err("To keep or drop a die, throw several, as in “3d6, drop lowest”.".into());
    }
    let has_a_phrase = words.iter().any(|it| !is_in(IDLE, it));
    Ok((sum, if has_a_phrase { single_spaced(&typed.to_lowercase()) } else { text }))
}

/// Whether some text is meant as dice, even if they are not sound.
pub(super) fn is_meant(typed: &str) -> bool {
    if typed.len() > 10 * LONGEST {
        return false;
    }
    let text = in_english(&parted(typed).0.concat()).replace("dav", "d6").replace("d%", "d6");
    let has_die = text.split('d').skip(1).any(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    let is_foreign = |it: char| (it.is_alphabetic() && !"dxkhl".contains(it)) || ",:".contains(it);
    has_die && !text.contains(is_foreign) && !typed.contains('\n')
}

fn is_in(set: &str, word: &str) -> bool {
    set.split(' ').any(|it| it == word)
}

/// What is in symbols, and the words that say which dice count. Both are in lower case.
fn parted(typed: &str) -> (Vec<String>, Vec<String>) {
    let (mut symbols, mut words) = (Vec::<String>::new(), Vec::<String>::new());
    let mut takes_a_count = false;
    let in_words = [(",", ", "), (" plus ", " + "), (" minus ", " - "), (" times ", " x ")];
    let typed =
        in_words.iter().fold(typed.to_lowercase(), |typed, (word, sign)| typed.replace(word, sign));
    let typed =
        match typed.split_once(" with ").filter(|it| it.0.trim_start_matches('1').starts_with('d'))
        {
            Some((die, "advantage")) => format!("2{} highest", die.trim_start_matches('1')),
            Some((die, "disadvantage")) => format!("2{} lowest", die.trim_start_matches('1')),
            _ => typed,
        };
    for piece in typed.split_whitespace() {
        let word = piece.trim_matches(['(', ')', ',', '.', ';']);
        let is_telling = [KEEP, DROP, HIGHEST, LOWEST].iter().any(|it| is_in(it, word));
        let is_a_count =
            takes_a_count && (COUNTS.contains(&word) || word.bytes().all(|it| it.is_ascii_digit()));
        if is_telling || is_a_count || is_in(IDLE, word) {
            if let Some(last) = symbols
                .last_mut()
                .filter(|_| is_telling || !words.is_empty() || word == "and" || word == "then")
            {
                last.truncate(last.trim_end_matches([',', ';', '.']).len());
            }
            takes_a_count = is_telling || (takes_a_count && !is_a_count);
            words.push(word.into());
        } else {
            takes_a_count = false;
            symbols.push(piece.into());
        }
    }
    (symbols, words)
}

/// Other languages write W6, T6 or K6. A tank or a unit's toughness may look the same, so only the usual dice are known.
fn in_english(text: &str) -> String {
    let is_a_die = |letter: char, sides: &[&str]| {
        let follows = |it: &str| {
            sides.contains(&it.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default())
        };
        text.contains(letter) && text.split(letter).skip(1).all(follows)
    };
    match () {
        () if text.contains('d') => text.into(),
        () if is_a_die('w', &["3", "4", "6", "8", "10", "12", "20", "66", "100", "666"]) => {
            text.replace('w', "d")
        }
        () => match ['t', 'k'].into_iter().find(|&it| is_a_die(it, &["6", "10", "20", "100"])) {
            Some(letter) => text.replace(letter, "d"),
            None => text.into(),
        },
    }
}

/// Which of some dice do not count.
#[derive(Clone, Copy, Debug)]
struct Dropped {
    /// `count` is of those that are kept, and not of those that are dropped.
    keeps: bool,
    count: usize,
    highest: bool,
    lowest: bool,
}

impl Dropped {
    fn of_words(words: &[String]) -> Result<Option<Dropped>, String> {
        let says = |set| words.iter().any(|it| is_in(set, it));
        let number = |word: &String| {
            word.parse().ok().or(COUNTS.iter().position(|it| it == word).map(|it| it + 1))
        };
        let counts: Vec<usize> = words.iter().filter_map(number).collect();
        let dropped = Dropped {
            keeps: !says(DROP),
            count: counts.first().copied().unwrap_or(1),
            highest: says(HIGHEST),
            lowest: says(LOWEST),
        };
        match (dropped.highest, dropped.lowest) {
            (false, false) if !says(KEEP) && !says(DROP) => Ok(None),
            (highest, lowest)
                if (highest || lowest)
                    && counts.len() < 2
                    && !(says(KEEP) && says(DROP))
                    && !(highest && lowest && dropped.keeps) =>
            {
                Ok(Some(dropped))
            }
            _ => Err("Say which dice count in one phrase, as in “4d6, keep the highest 3”.".into()),
        }
    }

    /// How many of the lowest and of the highest. The error is a mend.
    fn of(self, dice: usize) -> Result<(usize, usize), String> {
        let (lowest, highest) = match self.keeps {
            true => dice
                .checked_sub(self.count)
                .map(|it| if self.highest { (it, 0) } else { (0, it) })
                .unwrap_or((dice, 0)),
            false => {
                (self.count * usize::from(self.lowest), self.count * usize::from(self.highest))
            }
        };
        let is_sound = lowest.saturating_add(highest) < dice;
        is_sound
            .then_some((lowest, highest))
            .ok_or("Keep at least one die, and no more than are thrown.".into())
    }
}

struct Reader<'a> {
    rest: &'a str,
    /// What the words say. It is for the one lot of several dice.
    phrase: Option<Dropped>,
    is_phrase_used: bool,
}

impl Reader<'_> {
    fn takes(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> Result<Sum, String> {
        let mut sum = self.product()?;
        while self.rest.starts_with(['+', '-']) {
            let more = self.product()?;
            sum.pools.extend(more.pools);
            sum.constant += more.constant;
        }
        match sum.pools.iter().map(|it| it.count).sum::<usize>() {
            0..=MOST_DICE => Ok(sum),
            _ => Err(format!("The limit is {MOST_DICE} dice.")),
        }
    }

    fn product(&mut self) -> Result<Sum, String> {
        let mut product = self.signed()?;
        while self.takes("x") {
            product = match self.signed()? {
                Sum { constant: 0, pools } if pools.is_empty() => {
                    return Err(out_of_range("0", 1, MOST_NUMBER));
                }
                Sum { constant, pools } if pools.is_empty() => product.times(constant)?,
                dice if product.pools.is_empty() && product.constant != 0 => {
                    dice.times(product.constant)?
                }
                _ => return Err("Multiply dice by a number above 0, as in 3d6x10.".into()),
            };
        }
        Ok(product)
    }

    fn signed(&mut self) -> Result<Sum, String> {
        if self.takes("+") {
            self.signed()
        } else if self.takes("-") {
            self.signed()?.times(-1)
        } else if self.takes("(") {
            let sum = self.sum()?;
            if self.takes(")") { Ok(sum) } else { Err("Close each bracket.".into()) }
        } else {
            let is_a_count =
                self.rest.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with('d');
            let number = self.number(is_a_count.into(), MOST_NUMBER)?;
            match number {
                _ if self.takes("d") => self.dice(number.unwrap_or(1) as usize),
                Some(number) => Ok(Sum { pools: Vec::new(), constant: number.into() }),
                None => Err(HOW.into()),
            }
        }
    }

    /// From after the `d`.
    fn dice(&mut self, count: usize) -> Result<Sum, String> {
        if count > MOST_DICE {
            return Err(format!("The limit is {MOST_DICE} dice."));
        }
        let (die, digits) = match () {
            () if self.takes("avg") || self.takes("av") || self.takes("a") => (AVERAGE, 1),
            () if self.takes("%") => (Die::with_sides(100), 1),
            () => match self.number(1, MOST_SIDES)?.ok_or(HOW)? {
                sixes @ (66 | 666 | 6666) => (D6, sixes.ilog10() + 1),
                sides => (Die::with_sides(sides as u16), 1),
            },
        };
        let dropped = self.dropped(count)?.map(|it| it.of(count)).transpose()?;
        let hits_from = if self.takes(">=") {
            Some(self.number(1, MOST_SIDES)?.ok_or(HOW)? as u16)
        } else {
            None
        };
        let one = Pool { hits_from, ..Pool::one(die) };
        let pools = match dropped {
            _ if digits > 1 && (hits_from.is_some() || dropped.is_some()) => {
                return Err(
                    "Count hits on plain dice, as in 8d6>=5, and keep or drop only those.".into()
                );
            }
            _ if die.throws().all(|face| one.worth(face) == 0) => {
                return Err(
                    "No die can show so much. >= counts the dice that each show a number or more."
                        .into(),
                );
            }
            Some(dropped) => vec![Pool { count, dropped, ..one }],
            None => (0..digits)
                .rev()
                .map(|place| Pool { times: 10_i64.pow(place), ..one })
                .collect::<Vec<_>>()
                .repeat(count),
        };
        Ok(Sum { pools, constant: 0 })
    }

    /// By a suffix such as `kh3`, or else by the words.
    fn dropped(&mut self, dice: usize) -> Result<Option<Dropped>, String> {
        let suffixes = [
            ("kh", true, true),
            ("kl", true, false),
            ("k", true, true),
            ("dh", false, true),
            ("dl", false, false),
            ("d", false, false),
            ("-h", false, true),
            ("-l", false, false),
        ];
        match suffixes.into_iter().find(|it| self.takes(it.0)) {
            Some((_, keeps, highest)) => {
                let count = self.number(1, MOST_DICE as u32)?.unwrap_or(1) as usize;
                Ok(Some(Dropped { keeps, count, highest, lowest: !highest }))
            }
            None if dice == 1 || self.phrase.is_none() => Ok(None),
            None if std::mem::replace(&mut self.is_phrase_used, true) => {
                Err("Mark the dice that some are dropped from, as in 3d6kh2+2d8.".into())
            }
            None => Ok(self.phrase),
        }
    }

    /// It is none if no digit comes next.
    fn number(&mut self, least: u32, most: u32) -> Result<Option<u32>, String> {
        let digits;
        (digits, self.rest) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().ok().filter(|it| (least..=most).contains(it));
        if number.is_none() && !digits.is_empty() {
            Err(out_of_range(digits, least, most))
        } else {
            Ok(number)
        }
    }
}

fn out_of_range(digits: &str, least: u32, most: u32) -> String {
    format!("In place of {}, use a number from {least} to {most}.", quote(digits))
}

impl Sum {
    fn times(mut self, factor: i64) -> Result<Sum, String> {
        for number in self.pools.iter_mut().map(|it| &mut it.times).chain([&mut self.constant]) {
            *number = number
                .checked_mul(factor)
                .filter(|it| it.unsigned_abs() <= MOST_PRODUCT as u64)
                .ok_or("Multiply by smaller numbers.")?;
        }
        Ok(self)
    }
}
