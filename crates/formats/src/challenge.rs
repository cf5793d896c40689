//! The code at the end of a report, which lets its reader face the same scenario and enemy.
//!
//! It is `FOE`, a number, a hyphen, and then JSON, zlib and base64url. The number is the save format
//! of a whole game, and 1 for a recipe. Codes are posted where they cannot be changed, so each
//! of these forms must always be read.

use crate::library::{Library, Shelf};
use crate::problem::{Origin, Problems};
use crate::save::upgrade::{Part, Upgrade};
use crate::save::{FORMAT, check_from_outside, codec};
use crate::written::{Checked, Written};
use crate::{MOST_BYTES, bulk, rulebook, scenario};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use foeman_engine::battle::{self, Scenario};
use foeman_engine::campaign::{self, Campaign};
use foeman_engine::play::Game;
use foeman_engine::procedure::RULEBOOK_SETTING;
use foeman_engine::rulebook::Rulebook;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io::Read;

const PREFIX: &str = "FOE";

/// How a game was made, in a form that needs nothing from its maker's library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe(
    /// A bundled id, or the text of a file.
    String,
    Vec<(String, String)>,
);

/// With no seed, the reader gets dice of their own.
#[derive(Debug, Serialize, Deserialize)]
pub struct Challenge(Option<u64>, Contents);

/// A whole game comes with its first state, so that it can be checked as an import is.
#[derive(Debug, Serialize, Deserialize)]
enum Contents {
    #[serde(rename = "r")]
    Recipe(Recipe),
    #[serde(rename = "battle")]
    Battle(Box<(Scenario, battle::State)>),
    #[serde(rename = "campaign")]
    Campaign(Box<(Campaign, campaign::State)>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeFault {
    #[error("That is not a code from a report. Copy the one that begins with {PREFIX}")]
    NotACode,
    #[error("That code was made by a newer Foeman. Update Foeman to play it.")]
    Newer,
    #[error("That code is cut short or mistyped. Copy all of it again.")]
    Damaged,
    #[error("That code cannot be played: {0}")]
    Unplayable(String),
    #[error("That code holds a whole game, which cannot be changed. Leave out the settings.")]
    Fixed,
}

impl Recipe {
    /// `scenario` is an id, or the text of a file.
    pub fn new(library: &Library, scenario: &str, settings: &[(String, String)]) -> Recipe {
        let own = library.find(Shelf::Scenario, scenario).map(|entry| &*entry.text);
        let text = library.scenario(scenario).unwrap_or(scenario);
        let collection = library
            .find(Shelf::Collection, "")
            .filter(|_| !crate::campaign::is_campaign(text.as_bytes()));
        let collection = collection.map(|it| ("collection".to_owned(), it.text.clone()));
        // The rulebook that the scenario names goes with it.
        let named = scenario::Draft::read("", text.as_bytes()).rulebook.name.map(|it| it.value);
        let carried = named.iter().filter(|it| library.rulebook_text(it).is_some());
        let carried = carried.map(|it| (RULEBOOK_SETTING.into(), it.clone()));
        let settings: Vec<_> = carried.chain(settings.iter().cloned()).collect();
        let settings = collection.into_iter().chain(scenario::spelt_out(
            library,
            &settings,
            named.and_then(|it| library.own_rules(&it)).as_ref(),
        ));
        Recipe(own.unwrap_or(scenario).into(), settings.collect())
    }

    /// The [warnings](Written::warnings) of the game that it makes, for some of its settings alone.
    pub fn warnings(&self, game: &Checked, settings: &[(String, String)]) -> Problems {
        let mut warnings = self.written().warnings(game, &Library::default(), &self.1);
        let is_given = |key: &str| settings.iter().any(|it| it.0.eq_ignore_ascii_case(key));
        warnings.list.retain(|it| matches!(it.origin, Origin::Setting(key) if is_given(key)));
        warnings
    }

    fn rulebook(&self) -> Option<Rulebook> {
        let Written::Battle(draft) = self.written() else { return None };
        draft.with_settings(&self.1).rulebook.book
    }

    /// A bundled battle may be given another rulebook in a later release, and its codes must still make the
    /// same game. So a recipe names that rulebook, and one that names none is by the quick rules.
    fn written(&self) -> Written {
        let nothing = Library::default();
        let bundled = nothing.scenario(&self.0);
        let is_named = self.1.iter().any(|it| it.0.eq_ignore_ascii_case(RULEBOOK_SETTING));
        match Written::read("Its scenario", bundled.unwrap_or(&self.0).as_bytes()) {
            Written::Battle(draft) if bundled.is_some() && !is_named => {
                let quick = [(RULEBOOK_SETTING.into(), rulebook::QUICK.into())];
                Written::Battle(Box::new(draft.with_settings(&quick)))
            }
            written => written,
        }
    }

    fn cook(&self, seed: u64) -> Result<Checked, ChallengeFault> {
        let nothing = Library::default();
        let checked = match self.written() {
            // Its settings are spelt out already, and nothing more may be read into them.
            Written::Battle(draft) => {
                let draft = draft.seeded(seed).with_library(&nothing, &[]).with_settings(&self.1);
                draft.check().map(|it| Checked::Battle(Box::new(it)))
            }
            campaign => campaign.check(seed, &nothing, &self.1),
        };
        checked.map_err(|problems| ChallengeFault::Unplayable(problems.to_string()))
    }

    /// The same without its idle settings, if it still makes this very game. A table's
    /// settings may be idle only with this seed, so they stay unless the reader will have that too.
    fn pared(mut self, game: &Checked, seed: u64, keeps_seed: bool) -> Option<Recipe> {
        let makes_it = |recipe: &Recipe| recipe.cook(seed).is_ok_and(|it| it.is_the_same_as(game));
        if !makes_it(&self) {
            // As a setting, the library's terrain throws a new table over one that the scenario draws.
            self.1.retain(|it| it.0 != "collection");
            if !makes_it(&self) {
                return None;
            }
        }
        // Most of a form is left as it comes, so settings are first tried in runs.
        let mut runs = vec![(0, self.1.len())];
        while let Some((from, to)) = runs.pop() {
            let shorter = Recipe(self.0.clone(), [&self.1[..from], &self.1[to..]].concat());
            let is_of_the_table = |(key, _): &(String, String)| {
                scenario::TABLE_SETTINGS.iter().any(|it| it.eq_ignore_ascii_case(key))
            };
            if from < to
                && (keeps_seed || !self.1[from..to].iter().any(is_of_the_table))
                && makes_it(&shorter)
            {
                self = shorter;
            } else if to - from > 1 {
                runs.extend([(from, from.midpoint(to)), (from.midpoint(to), to)]);
            }
        }
        Some(self)
    }
}

impl Challenge {
    /// The seed foretells the enemy's plan, and a whole game has its deployment. So until a game
    /// `is_over` its code has only its recipe, and with no recipe it has no code.
    pub(crate) fn of(
        game: &Checked,
        recipe: Option<Recipe>,
        seed: u64,
        is_over: bool,
    ) -> Option<Challenge> {
        let contents = match (recipe.and_then(|it| it.pared(game, seed, is_over)), game) {
            (Some(recipe), _) => Contents::Recipe(recipe),
            _ if !is_over => return None,
            (None, Checked::Battle(it)) => Contents::Battle(Box::new(((**it).clone(), it.start()))),
            (None, Checked::Campaign(it)) => {
                Contents::Campaign(Box::new(((**it).clone(), it.start())))
            }
        };
        Some(Challenge(is_over.then_some(seed), contents))
    }

    /// For a game that has yet to start.
    pub fn unplayed(game: &Checked, recipe: Recipe) -> Option<Challenge> {
        Challenge::of(game, Some(recipe), 0, false)
    }

    pub fn code(&self) -> String {
        let (json, mut packed) = (serde_json::to_vec(self).expect("it is plain data"), Vec::new());
        ZlibEncoder::new(&json[..], Compression::best())
            .read_to_end(&mut packed)
            .expect("it is all in memory");
        let format = if matches!(self.1, Contents::Recipe(_)) { 1 } else { FORMAT };
        format!("{PREFIX}{format}-{}", URL_SAFE_NO_PAD.encode(packed))
    }

    /// The number of the code that a text begins with, and all that follows its hyphen.
    fn begun(text: &str) -> Option<(u32, &str)> {
        let (number, rest) = text.strip_prefix(PREFIX)?.split_once('-')?;
        Some((number.parse().ok()?, rest))
    }

    /// A forum may have broken it over lines, and a reader may have copied what stands round it.
    pub fn read(text: &str) -> Result<Challenge, ChallengeFault> {
        let text = text.match_indices(PREFIX).find_map(|(at, _)| Challenge::begun(&text[at..]));
        let (format, letters) = text.ok_or(ChallengeFault::NotACode)?;
        if !(1..=FORMAT).contains(&format) {
            return Err(ChallengeFault::Newer);
        }
        let letters = letters
            .chars()
            .filter(|&it| !it.is_whitespace() && !matches!(it, '\u{ad}' | '\u{200b}'));
        let mut letters: String =
            letters.take_while(|&it| it.is_ascii_alphanumeric() || "-_".contains(it)).collect();
        // Zlib knows where it ends, so words that follow do no harm once they are whole bytes.
        letters.extend(std::iter::repeat_n('A', 4 - letters.len() % 4));
        let (packed, mut json) =
            (URL_SAFE_NO_PAD.decode(letters).map_err(|_| ChallengeFault::Damaged)?, Vec::new());
        let unpacked = ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64).read_to_end(&mut json);
        unpacked
            .ok()
            .and_then(
                |_| if Upgrade::is_needed(format) { upgraded(format, &json) } else { Some(json) },
            )
            .and_then(|json| serde_json::from_slice(&json).ok())
            .ok_or(ChallengeFault::Damaged)
    }

    pub fn seed(&self) -> Option<u64> {
        self.0
    }

    /// The game, with any further settings, and its recipe if it has one.
    pub fn game(
        self,
        seed: u64,
        settings: &[(String, String)],
    ) -> Result<(Checked, Option<Recipe>), ChallengeFault> {
        fn sound<G: Game>((game, state): (G, G::State)) -> Result<Box<G>, ChallengeFault> {
            let checked = check_from_outside(&game, &state).map(|()| Box::new(game));
            checked.map_err(|cause| {
                ChallengeFault::Unplayable(cause + ". Ask its author for another.")
            })
        }
        Ok(match self.1 {
            Contents::Recipe(mut recipe) => {
                let book = recipe.rulebook();
                recipe.1.extend(scenario::spelt_out(&Library::default(), settings, book.as_ref()));
                (recipe.cook(seed)?, Some(recipe))
            }
            _ if !settings.is_empty() => return Err(ChallengeFault::Fixed),
            Contents::Battle(it) => (Checked::Battle(sound(*it)?), None),
            Contents::Campaign(it) => (Checked::Campaign(sound(*it)?), None),
        })
    }
}

/// The JSON of a code of an older format, in this one.
fn upgraded(format: u32, json: &[u8]) -> Option<Vec<u8>> {
    bulk::of_json(json).check("").ok()?;
    let mut challenge: Value = codec::parse(json).ok()?;
    for kind in [Scenario::KIND, Campaign::KIND] {
        let whole = challenge.get_mut(1)?.get_mut(kind).and_then(Value::as_array_mut);
        if let Some([scenario, state]) = whole.map(Vec::as_mut_slice) {
            let upgrade = Upgrade::from(format, kind, scenario.take());
            upgrade.rewrite(Part::State, state);
            *scenario = upgrade.scenario;
        }
    }
    Some(codec::json(&challenge).into_bytes())
}
