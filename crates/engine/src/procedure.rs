//! Single procedures from the rules, found by name, to be rolled alone or to have their odds found.

use crate::dice::{Die, Face, Generator, Stream};
use crate::envelopment;
use crate::keyword::{Keyword, read_flag, read_number, suggest};
use crate::umpire::{Odds, Ruling, ScriptFault, Scripted, Umpire, odds};

/// Every system's procedures.
const SYSTEMS: &[&[Listing]] = &[envelopment::PROCEDURES];

/// A procedure with its settings read.
///
/// ```
/// use foeman_engine::procedure::Procedure;
///
/// let reaction = Procedure::find("reaction", &[("comms".into(), "4".into())]).unwrap();
/// assert_eq!(reaction.roll_given(&[4, 1]).unwrap().outcome, "pursues");
/// assert_eq!(reaction.odds().chances["unable"].to_string(), "1/3");
/// ```
#[derive(Clone, Debug)]
pub enum Procedure {
    Envelopment(envelopment::Throw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub outcome: String,
    pub dice: Vec<Face>,
}

/// A name or setting that cannot be used, and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadProcedure(String);

impl Procedure {
    pub fn find(name: &str, settings: &[(String, String)]) -> Result<Procedure, BadProcedure> {
        let listings = SYSTEMS.iter().copied().flatten();
        let Some(listing) = listings.clone().find(|it| it.name.eq_ignore_ascii_case(name)) else {
            let mend = suggest(name, listings.map(|listing| listing.name));
            return Err(BadProcedure(format!("There is no procedure called “{name}”. {mend}")));
        };
        let mut reader = Settings { given: settings, known: Vec::new() };
        let procedure = (listing.settle)(&mut reader);
        // A misspelt key is the likelier cause of a missing one, so it is reported first.
        if let Some((key, _)) = settings.iter().find(|(key, _)| !reader.known.contains(&&**key))
            && (procedure.is_ok() || settings.len() <= reader.known.len())
        {
            let mend = suggest(key, reader.known);
            return Err(BadProcedure(format!("“{name}” has no setting “{key}”. {mend}")));
        }
        procedure
    }

    pub fn roll_seeded(&self, seed: u64) -> Rolled {
        let mut umpire = Noting(Generator::new(seed, Stream::Aside), Vec::new());
        let outcome = self.outcome(&mut umpire).unwrap_or_default();
        Rolled { outcome, dice: umpire.1 }
    }

    /// Rolls with exactly these faces.
    pub fn roll_given(&self, faces: &[Face]) -> Result<Rolled, ScriptFault> {
        let mut umpire = Scripted::new(faces);
        let outcome = self.outcome(&mut umpire).unwrap_or_default();
        umpire.finish().map(|()| Rolled { outcome, dice: faces.to_vec() })
    }

    pub fn odds(&self) -> Odds<String> {
        odds(|umpire| self.outcome(umpire))
    }

    fn outcome(&self, umpire: &mut impl Umpire) -> Ruling<String> {
        match self {
            Procedure::Envelopment(throw) => throw.outcome(umpire).map(String::from),
        }
    }
}

/// A procedure's name, and how it is made from its settings.
pub(crate) struct Listing {
    pub name: &'static str,
    pub settle: fn(&mut Settings) -> Result<Procedure, BadProcedure>,
}

/// The settings given for a procedure, which notes the keys that the procedure asks for.
pub(crate) struct Settings<'a> {
    given: &'a [(String, String)],
    known: Vec<&'static str>,
}

impl Settings<'_> {
    pub fn word<K: Keyword>(&mut self, key: &'static str, among: &[K]) -> Result<K, BadProcedure> {
        self.read(key, None, |value| {
            let found = among.iter().find(|it| it.word().eq_ignore_ascii_case(value));
            found.copied().ok_or_else(|| suggest(value, among.iter().map(|it| it.word())))
        })
    }

    pub fn number(&mut self, key: &'static str, default: Option<u16>) -> Result<u16, BadProcedure> {
        self.read(key, default, |value| read_number(value, 0, 9999))
    }

    pub fn flag(&mut self, key: &'static str) -> Result<bool, BadProcedure> {
        self.read(key, Some(false), read_flag)
    }

    fn read<T>(
        &mut self,
        key: &'static str,
        default: Option<T>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, BadProcedure> {
        self.known.push(key);
        let mut values = self.given.iter().filter(|(it, _)| it == key).map(|(_, value)| value);
        match (values.next(), values.next(), default) {
            (Some(_), Some(_), _) => Err(format!("“{key}” is given twice. Give it once.")),
            (Some(value), ..) => {
                parse(value).map_err(|it| format!("{key} cannot be “{value}”. {it}"))
            }
            (None, _, Some(default)) => Ok(default),
            (None, _, None) => {
                let mend = parse("").err().unwrap_or_default();
                Err(format!("A setting is missing: add {key}=VALUE. {mend}"))
            }
        }
        .map_err(BadProcedure)
    }
}

/// Seeded dice that keep a list of their faces.
struct Noting(Generator, Vec<Face>);

impl Umpire for Noting {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        let face = self.0.throw(die);
        self.1.push(face);
        Ok(face)
    }
}
