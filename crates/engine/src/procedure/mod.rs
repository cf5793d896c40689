//! Single procedures from the rules, found by name, to be rolled alone or to have their odds found.

mod settings;

use crate::battle::quick;
use crate::dice::{Face, Generator, Stream};
use crate::keyword::suggest;
use crate::umpire::{Noting, Odds, Ruling, ScriptFault, Scripted, Umpire, odds};
use crate::{campaign, envelopment, initiative, leaders, setup};
use std::cell::RefCell;

pub(crate) use settings::Settings;
pub use settings::{Input, Setting};

/// Every system's name and procedures.
pub const SYSTEMS: &[(&str, &[Listing])] = &[
    ("The envelopment", envelopment::PROCEDURES),
    ("Leaders", leaders::PROCEDURES),
    ("Set-up", setup::PROCEDURES),
    ("The initiative", initiative::PROCEDURES),
    ("The campaign", campaign::PROCEDURES),
    ("Foeman’s quick rules", quick::PROCEDURES),
];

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
    Campaign(campaign::Trial),
    Envelopment(envelopment::Throw),
    Initiative(initiative::Trial),
    Leaders(leaders::Trial),
    Quick(quick::Trial),
    SetUp(setup::Trial),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub outcome: String,
    pub dice: Vec<Face>,
}

/// A name or setting that cannot be used, and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadProcedure(pub(crate) String);

impl Procedure {
    pub fn find(name: &str, settings: &[(String, String)]) -> Result<Procedure, BadProcedure> {
        let listing = Listing::find(name)?;
        let known = listing.settings().into_iter().map(|setting| setting.key).collect::<Vec<_>>();
        // A misspelt key is the likelier cause of a missing one, so it is reported first.
        if let Some((key, _)) = settings.iter().find(|(key, _)| !known.contains(&&**key)) {
            let mend = suggest(key, known);
            return Err(BadProcedure(format!("“{name}” has no setting “{key}”. {mend}")));
        }
        (listing.settle)(&mut Settings { given: Some(settings), asked: Vec::new() })
    }

    pub fn roll_seeded(&self, seed: u64) -> Rolled {
        let mut umpire = Noting::new(Generator::new(seed, Stream::Aside));
        let outcome = self.outcome(&mut umpire).unwrap_or_default();
        Rolled { outcome, dice: umpire.faces }
    }

    /// Rolls with exactly these faces.
    pub fn roll_given(&self, faces: &[Face]) -> Result<Rolled, ScriptFault> {
        let mut umpire = Scripted::new(faces);
        let outcome = self.outcome(&mut umpire).unwrap_or_default();
        umpire.finish().map(|()| Rolled { outcome, dice: faces.to_vec() })
    }

    pub fn odds(&self) -> Odds<String> {
        self.own_odds().unwrap_or_else(|| odds(|umpire| self.outcome(umpire)))
    }

    /// Its odds, with the outcomes in the order of the dice that give them, lowest first.
    pub fn odds_in_order(&self) -> (Odds<String>, Vec<String>) {
        if let Some(odds) = self.own_odds() {
            let order = odds.chances.keys().cloned().collect();
            return (odds, order);
        }
        let order = RefCell::new(Vec::new());
        let odds = odds(|umpire| {
            let (outcome, mut order) = (self.outcome(umpire)?, order.borrow_mut());
            if !order.contains(&outcome) {
                order.push(outcome.clone());
            }
            Ok(outcome)
        });
        (odds, order.into_inner())
    }

    fn own_odds(&self) -> Option<Odds<String>> {
        match self {
            Procedure::SetUp(trial) => trial.odds(),
            _ => None,
        }
    }

    fn outcome(&self, umpire: &mut impl Umpire) -> Ruling<String> {
        match self {
            Procedure::Campaign(trial) => trial.outcome(umpire).map(String::from),
            Procedure::Envelopment(throw) => throw.outcome(umpire).map(String::from),
            Procedure::Quick(trial) => trial.outcome(umpire).map(String::from),
            Procedure::Initiative(trial) => trial.outcome(umpire),
            Procedure::Leaders(trial) => trial.outcome(umpire),
            Procedure::SetUp(trial) => trial.outcome(umpire),
        }
    }
}

/// A procedure's name, and how it is made from its settings.
#[derive(Debug)]
pub struct Listing {
    pub name: &'static str,
    /// Its rule's id, and the question that it answers.
    pub about: &'static str,
    pub(crate) settle: fn(&mut Settings) -> Result<Procedure, BadProcedure>,
}

impl Listing {
    pub fn find(name: &str) -> Result<&'static Listing, BadProcedure> {
        let listings = SYSTEMS.iter().flat_map(|&(_, listings)| listings);
        listings.clone().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let mend = suggest(name, listings.map(|listing| listing.name));
            BadProcedure(format!("There is no procedure called “{name}”. {mend}"))
        })
    }

    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = Settings { given: None, asked: Vec::new() };
        (self.settle)(&mut settings).map(|_| settings.asked).unwrap_or_default()
    }
}
