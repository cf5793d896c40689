//! A scenario file of either kind, for code that must take both.

use crate::campaign::{self, CampaignDraft};
use crate::library::Library;
use crate::problem::Problems;
use crate::rulebook::Source;
use crate::scenario::Draft;
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::Campaign;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;

#[derive(Clone, Debug)]
pub enum Written {
    Battle(Box<Draft>),
    Campaign(Box<CampaignDraft>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Checked {
    Battle(Box<Scenario>),
    Campaign(Box<Campaign>),
}

impl Checked {
    /// A battle that was saved with names for its open ground is the same one without them. A campaign that was
    /// saved with fewer regiments' names is the same one with more.
    pub(crate) fn is_the_same_as(&self, other: &Checked) -> bool {
        self == other || self.without_spare_names(other) == other.without_spare_names(self)
    }

    fn without_spare_names(&self, other: &Checked) -> Checked {
        let mut bare = self.clone();
        match (&mut bare, other) {
            (Checked::Battle(scenario), _) => scenario.ground.unname_open_ground(|_| false),
            (Checked::Campaign(ours), Checked::Campaign(theirs)) => {
                for &side in Side::ALL {
                    let (ours, theirs) = (&mut ours.sides[side], &theirs.sides[side]);
                    ours.horse.names.truncate(theirs.horse.names.len());
                    ours.allies.names.truncate(theirs.allies.names.len());
                }
            }
            (Checked::Campaign(_), _) => {}
        }
        bare
    }
}

impl Written {
    pub fn read(file: &str, bytes: &[u8]) -> Written {
        match campaign::is_campaign(bytes) {
            true => Written::Campaign(Box::new(CampaignDraft::read(file, bytes))),
            false => Written::Battle(Box::new(Draft::read(file, bytes))),
        }
    }

    /// A bundled scenario, or one of the player's own.
    pub fn find(library: &Library, id: &str) -> Option<Written> {
        library.scenario(id).map(|text| Written::read(id, text.as_bytes()))
    }

    /// The name of a rulebook that it needs, and that is not a bundled one.
    pub fn rulebook_wanted(&self) -> Option<&str> {
        match self {
            Written::Battle(draft) => draft.rulebook_wanted(),
            Written::Campaign(_) => None,
        }
    }

    /// Gives it that rulebook, if it has been found.
    pub fn with_rulebook(self, found: Option<&Source>) -> Written {
        match (self, found) {
            (Written::Battle(draft), Some(it)) => {
                Written::Battle(Box::new(draft.with_rulebook(&it.text)))
            }
            (written, _) => written,
        }
    }

    pub fn check(
        self,
        seed: u64,
        library: &Library,
        settings: &[(String, String)],
    ) -> Result<Checked, Problems> {
        Ok(match self {
            Written::Battle(draft) => Checked::Battle(Box::new(
                draft.seeded(seed).with_library(library, settings).check()?,
            )),
            Written::Campaign(draft) => Checked::Campaign(Box::new(
                draft.with_library(library).with_settings(settings).check()?,
            )),
        })
    }

    /// Says which settings and keys have no effect on the `game` that [`Written::check`] made of
    /// this with that library and those settings, each with its cause and a mend.
    ///
    /// A value that is left as the scenario had it gives no warning, and nor does a bundled
    /// scenario as it comes. A setting's warning has its key as its origin.
    pub fn warnings(
        &self,
        game: &Checked,
        library: &Library,
        settings: &[(String, String)],
    ) -> Problems {
        match (self, game) {
            (Written::Battle(it), Checked::Battle(game)) => it.warnings(game, library, settings),
            (Written::Campaign(it), Checked::Campaign(game)) => {
                it.warnings(game, library, settings)
            }
            _ => Problems::of(String::new(), Vec::new()),
        }
    }
}

impl Checked {
    pub fn title(&self) -> &str {
        match self {
            Checked::Battle(scenario) => &scenario.title,
            Checked::Campaign(campaign) => &campaign.title,
        }
    }
}
