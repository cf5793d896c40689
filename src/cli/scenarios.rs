//! The commands that list and check scenarios.

use super::{Output, columns, key_and_value, keyword, rulebooks};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{Commander, Venue};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::procedure::RULEBOOK_SETTING;
use foeman_engine::words::quote;
use foeman_formats::challenge::{Challenge, ChallengeFault, Recipe};
use foeman_formats::kind::Kind;
use foeman_formats::library::Library;
use foeman_formats::rulebook::{self, Source};
use foeman_formats::scenario::{Deck, Draft, Origin, PLAN_CARDS, Problem, Problems, setting_keys};
use foeman_formats::written::{Checked, Written};
use foeman_formats::{army, campaign, dice_table, workshop};
use serde_json::json;
use std::path::Path;

/// It has a name so that clap takes `none` for a value, and not for the lack of one.
type Opponent = Option<Commander>;

/// A scenario, and the changes to make to it.
#[derive(clap::Args)]
pub struct Chosen {
    /// A scenario's id, bundled or your own, or a scenario file. `new` takes a report's code too
    scenario: String,
    /// The enemy's doctrine, or none to run both sides [default: the scenario's]
    #[arg(long, value_name = "DOCTRINE", value_parser = keyword::<Opponent>())]
    enemy: Option<Opponent>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    #[arg(help = format!("Change the scenario. A battle's keys are: {}. A campaign's are: {}", setting_keys().collect::<Vec<_>>().join(", "), campaign::SETTINGS.join(", ")))]
    set: Vec<(String, String)>,
}

impl Chosen {
    pub fn check(
        &self,
        on: Option<Venue>,
        seed: u64,
        library: &Library,
    ) -> Result<Checked, Failure> {
        find(&self.scenario, library)?
            .check(seed, library, &self.settings(on, library)?)
            .map_err(Failure::bad_input)
    }

    /// Warns of whatever has no effect on the game that [`Chosen::check`] gave.
    pub fn warn(
        &self,
        game: &Checked,
        on: Option<Venue>,
        library: &Library,
    ) -> Result<(), Failure> {
        let settings = self.settings(on, library)?;
        warn_of_repeats(&settings);
        warn(&find(&self.scenario, library)?.warnings(game, library, &settings));
        Ok(())
    }

    /// Checks and warns for a new game, which may also come from a report's code. It gives how it was made, and its seed.
    pub fn game(
        &self,
        on: Option<Venue>,
        seed: Option<u64>,
        library: &Library,
    ) -> Result<(Checked, Option<Recipe>, u64), Failure> {
        let settings = self.settings(on, library)?;
        let challenge = Challenge::read(&self.scenario);
        if !matches!(challenge, Err(ChallengeFault::NotACode))
            && !Path::new(&self.scenario).exists()
        {
            let challenge = challenge.map_err(Failure::bad_input)?;
            let seed = seed.or(challenge.seed()).unwrap_or_else(host::entropy);
            let (game, recipe) = challenge.game(seed, &settings).map_err(Failure::bad_input)?;
            warn_of_repeats(&settings);
            recipe.iter().for_each(|it| warn(&it.warnings(&game, &settings)));
            return Ok((game, recipe, seed));
        }
        let (seed, Found { written, source, rulebook }) =
            (seed.unwrap_or_else(host::entropy), find_with_source(&self.scenario, library)?);
        let game = written.clone().check(seed, library, &settings).map_err(Failure::bad_input)?;
        warn_of_repeats(&settings);
        warn(&written.warnings(&game, library, &settings));
        let carried = rulebook.map(|it| (RULEBOOK_SETTING.into(), it.text));
        let settings: Vec<_> = carried.into_iter().chain(settings).collect();
        Ok((game, Some(Recipe::new(library, &source, &settings)), seed))
    }

    /// A battle, with its settings made but not yet checked.
    pub fn draft(&self, on: Option<Venue>, library: &Library) -> Result<Draft, Failure> {
        battle(&self.scenario, library, &self.settings(on, library)?)
    }

    /// A flag has the last word over a setting.
    fn settings(
        &self,
        on: Option<Venue>,
        library: &Library,
    ) -> Result<Vec<(String, String)>, Failure> {
        let flags = [("on", on.map(Keyword::word)), ("doctrine", self.enemy.map(Keyword::word))];
        let flags = flags.into_iter().filter_map(|(key, word)| Some((key.into(), word?.into())));
        Ok(rulebooks::written_out(&self.set, library)?.into_iter().chain(flags).collect())
    }
}

pub fn warn(warnings: &Problems) {
    warnings.lines().iter().for_each(|line| host::warn(line));
}

/// Of two values for one setting, the later is used.
pub fn warn_of_repeats(settings: &[(String, String)]) {
    for (key, value) in settings {
        let last = settings.iter().rfind(|it| it.0.eq_ignore_ascii_case(key));
        if let Some((_, used)) = last.filter(|it| !it.1.eq_ignore_ascii_case(value)) {
            let (value, used) = (quote(value), quote(used));
            host::warn(&format!(
                "setting {key}: {value} has no effect, since {used} is used in its place. Leave it out."
            ));
        }
    }
}

/// Checks a scenario as it is written, and gives its warnings.
pub fn file_warnings(written: &Written, library: &Library) -> Result<Problems, Problems> {
    let books = library.rulebooks_alone();
    Ok(written.warnings(&written.clone().check(0, &books, &[])?, &books, &[]))
}

/// A battle by its id or its file, with some settings made.
pub fn battle(
    scenario: &str,
    library: &Library,
    settings: &[(String, String)],
) -> Result<Draft, Failure> {
    match find(scenario, library)? {
        Written::Battle(draft) => {
            Ok(draft.with_library(library, &rulebooks::written_out(settings, library)?))
        }
        Written::Campaign(_) => Err(Failure::BadInput(format!(
            "“{scenario}” is a campaign. Name a battle, such as duel."
        ))),
    }
}

pub fn list(library: &Library) -> Output {
    let describe = |id: &str| {
        let (venues, title, summary) = match Written::find(library, id)? {
            Written::Battle(draft) => (draft.venues(), draft.title, draft.summary),
            Written::Campaign(draft) => {
                let (summary, campaign) = (draft.summary.clone(), draft.check().ok()?);
                (
                    if campaign.is_companion() { &[Venue::Table] } else { Venue::ALL },
                    campaign.title,
                    summary,
                )
            }
        };
        Some((
            (id.to_owned(), format!("{title}. {summary}")),
            json!({ "id": id, "title": title, "on": venues }),
        ))
    };
    let (rows, entries): (Vec<_>, Vec<_>) =
        library.scenario_ids().into_iter().filter_map(describe).unzip();
    Output { text: columns(rows), json: json!({ "scenarios": entries }) }
}

pub fn schema() -> Output {
    let json = workshop::schema();
    Output { text: format!("{json:#}"), json }
}

/// One of the hidden enemy's decks or, by any other name, the battle-plan cards.
pub fn deck(name: &str) -> Output {
    let text = Deck::read(name).map_or(PLAN_CARDS, Deck::text);
    Output { text: text.into(), json: json!({ "toml": text }) }
}

/// A scenario by its id, or else a file.
fn find(scenario: &str, library: &Library) -> Result<Written, Failure> {
    find_with_source(scenario, library).map(|found| found.written)
}

struct Found {
    written: Written,
    /// Its id, or the text of its file.
    source: String,
    /// The rulebook in a file beside it.
    rulebook: Option<Source>,
}

fn find_with_source(scenario: &str, library: &Library) -> Result<Found, Failure> {
    if let Some(written) = Written::find(library, scenario) {
        return Ok(Found { written, source: scenario.into(), rulebook: None });
    }
    let path = Path::new(scenario);
    if !path.exists() && path.extension().is_none() {
        let mend = suggest(scenario, library.scenario_ids());
        return Err(Failure::BadInput(format!(
            "There is no scenario or file called “{scenario}”. {mend}"
        )));
    }
    let bytes = host::read(path)?;
    let (written, rulebook) = read(path, &bytes)?;
    Ok(Found { written, source: String::from_utf8_lossy(&bytes).into(), rulebook })
}

/// A scenario's file, and the rulebook beside it if it names one.
pub fn read(path: &Path, bytes: &[u8]) -> Result<(Written, Option<Source>), Failure> {
    let written = Written::read(&path.display().to_string(), bytes);
    let rulebook = rulebooks::beside(path, &written)?;
    Ok((written.with_rulebook(rulebook.as_ref()), rulebook))
}

/// A file with faults is bad input, but a program that asked for JSON still gets the list.
pub fn check(file: &Path, as_json: bool, library: &Library) -> Result<Output, Failure> {
    let name = file.display().to_string();
    let bytes = host::read(file)?;
    let kind = Kind::of(&name, &bytes);
    let checked = match kind {
        Kind::Army | Kind::ArmyOrTable => {
            army::read(&name, &bytes).map(|it| it.warnings().to_vec())
        }
        Kind::DiceTable => dice_table::read(&name, &bytes).map(|it| it.warnings),
        Kind::Rulebook => rulebook::read(&name, &bytes).map(|_| Vec::new()),
        Kind::Scenario => file_warnings(&read(file, &bytes)?.0, library).map(|it| it.lines()),
    };
    checked.iter().flatten().for_each(|it| host::warn(it));
    let Err(problems) = checked else {
        let what = match kind {
            Kind::Scenario => "",
            Kind::Rulebook => " It is a rulebook.",
            Kind::DiceTable => " It is a dice table.",
            Kind::Army => " It is an army list.",
            Kind::ArmyOrTable => " It can be an army list or a dice table.",
        };
        return Ok(Output {
            text: format!("{name} is sound.{what}"),
            json: json!({ "problems": [], "kind": kind }),
        });
    };
    let entry = |Problem { origin, fault, mend, .. }: &Problem| {
        let line = if let Origin::Line(line) = origin { Some(line) } else { None };
        json!({ "file": name, "line": line, "message": fault, "mend": mend })
    };
    if as_json {
        let list: Vec<_> = problems.list.iter().map(entry).collect();
        host::print(&json!({ "problems": list, "kind": kind }).to_string())?;
    }
    Err(Failure::bad_input(problems))
}
