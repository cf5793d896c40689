//! Choices that are typed as single words, and help for a word that is nearly right.

/// A closed set of choices, each with the word that stands for it in files, flags and ids.
pub trait Keyword: Copy + 'static {
    /// Every choice, in the order they are listed to a player.
    const ALL: &'static [Self];

    /// The word for this choice.
    fn word(self) -> &'static str;

    /// Reads a word in any letter case. The error is a mend: what to write instead.
    fn read(word: &str) -> Result<Self, String> {
        let word = word.trim();
        let found = Self::ALL.iter().find(|choice| choice.word().eq_ignore_ascii_case(word));
        found.copied().ok_or_else(|| suggest(word, Self::ALL.iter().map(|choice| choice.word())))
    }
}

/// A set of choices that may also be left out, by the word "none".
pub trait OrNone: Keyword {
    const ALL_OR_NONE: &'static [Option<Self>];
}

impl<K: OrNone> Keyword for Option<K> {
    const ALL: &'static [Self] = K::ALL_OR_NONE;

    fn word(self) -> &'static str {
        self.map_or("none", K::word)
    }
}

/// Defines an enum that implements [`Keyword`] and is saved under the same words.
#[macro_export]
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant),+
        }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }
    };
}

/// Reads a yes or a no, however it is spelt. The error is a mend.
pub fn read_flag(word: &str) -> Result<bool, String> {
    match word.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err("Use true or false.".into()),
    }
}

/// Reads a whole number from `least` to `most`. The error is a mend.
pub fn read_number(word: &str, least: u16, most: u16) -> Result<u16, String> {
    let number = word.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("Use a whole number from {least} to {most}."))
}

/// Reads a whole number from −9 to 9, with either kind of minus sign. The error is a mend.
pub fn read_modifier(word: &str) -> Result<i8, String> {
    let number = word.trim().replace('−', "-").parse().ok().filter(|it| (-9..=9).contains(it));
    number.ok_or_else(|| "Use a whole number from -9 to 9.".into())
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(100).collect();
    let slips_allowed = (word.chars().count() / 3).clamp(1, 3);
    known
        .into_iter()
        .map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other))
        .filter(|&(slips, _)| slips <= slips_allowed)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, other)| other)
}

/// A mend for an unknown word: the nearest known one, or else a list of them.
///
/// ```
/// use foeman_base::keyword::suggest;
/// assert_eq!(suggest("center", ["right", "centre"]), "Did you mean “centre”?");
/// assert_eq!(suggest("up", ["right", "centre"]), "Use one of: right, centre.");
/// ```
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 20;
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(word, known.iter().copied()) {
        Some(near) => format!("Did you mean “{near}”?"),
        None if known.is_empty() => "Leave it out.".into(),
        None if known.len() > MOST_LISTED => {
            format!("Use one such as: {}.", known[..MOST_LISTED].join(", "))
        }
        None => format!("Use one of: {}.", known.join(", ")),
    }
}
