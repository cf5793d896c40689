//! The commands that list and check scenarios.

use super::{Output, columns, key_and_value, keyword};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{Commander, Scenario, Venue};
use foeman_engine::campaign::Campaign;
use foeman_engine::keyword::{Keyword, suggest};
use foeman_formats::army;
use foeman_formats::campaign::{self, CampaignDraft};
use foeman_formats::library::Library;
use foeman_formats::scenario::{
    Deck, Draft, Origin, PLAN_CARDS, Problem, Problems, bundled_ids, setting_keys,
};
use serde_json::json;
use std::path::Path;

/// It has a name so that clap takes `none` for a value, and not for the lack of one.
type Opponent = Option<Commander>;

/// A scenario, and the changes to make to it.
#[derive(clap::Args)]
pub struct Chosen {
    /// A bundled scenario's id, or a scenario file
    scenario: String,
    /// The enemy's doctrine, or none to run both sides [default: the scenario's]
    #[arg(long, value_name = "DOCTRINE", value_parser = keyword::<Opponent>())]
    enemy: Option<Opponent>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    #[arg(help = format!("Change the scenario. A battle's keys are: {}. A campaign's are: {}", setting_keys().collect::<Vec<_>>().join(", "), campaign::SETTINGS.join(", ")))]
    set: Vec<(String, String)>,
}

pub enum Checked {
    Battle(Box<Scenario>),
    Campaign(Box<Campaign>),
}

/// A scenario of either kind, as it was written.
enum Written {
    Battle(Box<Draft>),
    Campaign(Box<CampaignDraft>),
}

impl Written {
    fn read(file: &str, bytes: &[u8]) -> Written {
        match campaign::is_campaign(bytes) {
            true => Written::Campaign(Box::new(CampaignDraft::read(file, bytes))),
            false => Written::Battle(Box::new(Draft::read(file, bytes))),
        }
    }

    fn check(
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
}

impl Chosen {
    pub fn check(
        &self,
        on: Option<Venue>,
        seed: u64,
        library: &Library,
    ) -> Result<Checked, Failure> {
        find(&self.scenario)?.check(seed, library, &self.settings(on)).map_err(Failure::bad_input)
    }

    /// A battle, with its settings made but not yet checked.
    pub fn draft(&self, on: Option<Venue>) -> Result<Draft, Failure> {
        battle(&self.scenario, &self.settings(on))
    }

    /// A flag has the last word over a setting.
    fn settings(&self, on: Option<Venue>) -> Vec<(String, String)> {
        let flags = [("on", on.map(Keyword::word)), ("doctrine", self.enemy.map(Keyword::word))];
        let flags = flags.into_iter().filter_map(|(key, word)| Some((key.into(), word?.into())));
        self.set.iter().cloned().chain(flags).collect()
    }
}

/// A battle by its id or its file, with some settings made.
pub fn battle(scenario: &str, settings: &[(String, String)]) -> Result<Draft, Failure> {
    match find(scenario)? {
        Written::Battle(draft) => Ok(draft.with_library(&Library::default(), settings)),
        Written::Campaign(_) => Err(Failure::BadInput(format!(
            "“{scenario}” is a campaign. Name a battle, such as duel."
        ))),
    }
}

pub fn list() -> Output {
    let battles = bundled_ids().filter_map(|id| {
        let draft = Draft::bundled(id)?;
        Some((id, draft.venues(), draft.title, draft.summary))
    });
    let campaigns = campaign::bundled_ids().filter_map(|id| {
        let draft = CampaignDraft::bundled(id)?;
        let (summary, campaign) = (draft.summary.clone(), draft.check().ok()?);
        let venues = if campaign.is_companion() { &[Venue::Table] } else { Venue::ALL };
        Some((id, venues, campaign.title, summary))
    });
    let describe = |(id, venues, title, summary): (&str, &[Venue], String, String)| {
        (
            (id.to_owned(), format!("{title}. {summary}")),
            json!({ "id": id,  "title": title, "on": venues }),
        )
    };
    let (rows, entries): (Vec<_>, Vec<_>) = battles.chain(campaigns).map(describe).unzip();
    Output { text: columns(rows), json: json!({ "scenarios": entries }) }
}

/// One of the hidden enemy's decks or, by any other name, the battle-plan cards.
pub fn deck(name: &str) -> Output {
    let text = Deck::read(name).map_or(PLAN_CARDS, Deck::text);
    Output { text: text.into(), json: json!({ "toml": text }) }
}

/// A bundled scenario by its id, or else a file.
fn find(scenario: &str) -> Result<Written, Failure> {
    if let Some(draft) = Draft::bundled(scenario) {
        return Ok(Written::Battle(Box::new(draft)));
    }
    if let Some(draft) = CampaignDraft::bundled(scenario) {
        return Ok(Written::Campaign(Box::new(draft)));
    }
    let path = Path::new(scenario);
    if !path.exists() && path.extension().is_none() {
        let mend = suggest(scenario, bundled_ids().chain(campaign::bundled_ids()));
        return Err(Failure::BadInput(format!(
            "There is no scenario or file called “{scenario}”. {mend}"
        )));
    }
    Ok(Written::read(scenario, &host::read(path)?))
}

/// A file with faults is bad input, but a program that asked for JSON still gets the list.
pub fn check(file: &Path, as_json: bool) -> Result<Output, Failure> {
    let name = file.display().to_string();
    let bytes = host::read(file)?;
    let checked = match is_army(file, &bytes) {
        true => army::read(&name, &bytes).map(drop),
        false => Written::read(&name, &bytes).check(0, &Library::default(), &[]).map(drop),
    };
    let Err(problems) = checked else {
        return Ok(Output { text: format!("{name} is sound."), json: json!({ "problems": [] }) });
    };
    let entry = |Problem { origin, fault, mend }: &Problem| {
        let line = if let Origin::Line(line) = origin { Some(line) } else { None };
        json!({ "file": name, "line": line, "message": fault, "mend": mend })
    };
    if as_json {
        let list: Vec<_> = problems.list.iter().map(entry).collect();
        host::print(&json!({ "problems": list }).to_string())?;
    }
    Err(Failure::bad_input(problems))
}

/// Every scenario has a line such as `title = "…"` or `[player]`, and no army list does.
fn is_army(file: &Path, bytes: &[u8]) -> bool {
    let is_toml = |line: &str| {
        let value = line.split_once('=').map(|(_, value)| value.trim_start());
        ["[player", "[[player", "[enemy", "[[enemy"].iter().any(|it| line.starts_with(it))
            || value.is_some_and(|it| it.starts_with(['"', '\'', '“', '[', '{']))
    };
    file.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("toml"))
        && army::text("", bytes).is_ok_and(|text| !text.lines().map(str::trim).any(is_toml))
}
