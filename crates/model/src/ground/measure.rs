//! The size of a table, in the units that its owner measures it in.

use super::{Point, TABLE_SIDES};
use foeman_base::keywords;

keywords! {
    #[derive(Default)]
    pub enum Measure { #[default] Centimetres = "cm", Inches = "in" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// West to east, and south to north.
    pub centimetres: Point,
    pub measure: Measure,
}

/// Each unit's spellings, the measure that it belongs to, and its length in centimetres × 100.
const UNITS: [(&[&str], Measure, u64); 5] = [
    (&["cm", "cms", "centimetres", "centimeters"], Measure::Centimetres, 100),
    (&["mm"], Measure::Centimetres, 10),
    (&["m", "metre", "metres", "meter", "meters"], Measure::Centimetres, 10_000),
    (&["in", "ins", "inch", "inches", "\"", "”", "″", "''"], Measure::Inches, 254),
    (&["ft", "foot", "feet", "'", "’", "′"], Measure::Inches, 3048),
];

const INCHES: usize = 3;
const FEET: usize = 4;

impl Measure {
    /// A length in this measure, to the nearest whole one.
    pub fn of(self, centimetres: u32) -> u32 {
        match self {
            Measure::Centimetres => centimetres,
            Measure::Inches => (centimetres * 100 + 127) / 254,
        }
    }

    pub fn millimetres(self, length: u32) -> u32 {
        match self {
            Measure::Centimetres => 10 * length,
            Measure::Inches => (254 * length + 5) / 10,
        }
    }

    /// The centimetres in a length that is typed in this measure, such as "7" or "7.5".
    pub fn typed(self, typed: &str) -> Option<u32> {
        let (hundredths, unit) = side(&typed.to_lowercase())?;
        let unit = unit.unwrap_or(if self == Measure::Inches { INCHES } else { 0 });
        u32::try_from((hundredths * UNITS[unit].2 + 5000) / 10_000).ok()
    }

    /// "15 cm", "6 in".
    pub fn length(self, centimetres: u32) -> String {
        use foeman_base::keyword::Keyword;
        format!("{} {}", self.of(centimetres), self.word())
    }

    /// "60 × 60 cm".
    pub fn area(self, size: Point) -> String {
        format!("{} × {}", self.of(size.x.into()), self.length(size.y.into()))
    }
}

impl Size {
    /// Reads "60 x 60", "24 in", "6' by 4'" or "1.8 x 1.2 m". The error is a mend.
    pub fn typed(typed: &str) -> Result<Size, String> {
        let unreadable = || "Write it like 60 x 60 cm, 24 x 24 in or 6 x 4 ft.".to_owned();
        let text = typed.to_lowercase().replace("by", "x").replace("square", "");
        let sides: Option<Vec<_>> = text.split(['x', '×', '*']).map(side).collect();
        let (across, along) = match sides.as_deref() {
            Some(&[both]) => (both, both),
            Some(&[across, along]) => (across, along),
            _ => return Err(unreadable()),
        };
        // With no unit, a side too short to be centimetres is in feet or inches.
        let guess = match across.0.min(along.0) / 100 {
            _ if across.0.max(along.0) <= 1200 => FEET,
            ..30 => INCHES,
            _ => 0,
        };
        let usual = along.1.or(across.1).unwrap_or(guess);
        let centimetres = |(hundredths, unit): (u64, Option<usize>)| {
            let length = (hundredths * UNITS[unit.unwrap_or(usual)].2 + 5000) / 10_000;
            u16::try_from(length).ok().filter(|it| (TABLE_SIDES.0..=TABLE_SIDES.1).contains(it))
        };
        let (least, most) = TABLE_SIDES;
        let (x, y) = centimetres(across).zip(centimetres(along)).ok_or_else(|| {
            format!("Each side must be from {least} to {most} cm, which is about 1 to 32 ft.")
        })?;
        Ok(Size { centimetres: Point { x, y }, measure: UNITS[usual].1 })
    }
}

/// A number in hundredths, and the index of its unit if it has one.
fn side(text: &str) -> Option<(u64, Option<usize>)> {
    let text = text.trim();
    let (number, unit) = text.split_at(
        text.find(|it: char| !it.is_ascii_digit() && !".,".contains(it)).unwrap_or(text.len()),
    );
    let (whole, part) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let part: u64 = format!("{part:0<2}").parse().ok().filter(|_| part.len() <= 2)?;
    let hundredths = u64::from(whole.parse::<u32>().ok()?) * 100 + part;
    match unit.trim().trim_end_matches('.') {
        "" => Some((hundredths, None)),
        unit => Some((hundredths, Some(UNITS.iter().position(|it| it.0.contains(&unit))?))),
    }
}
