//! Campaigns: read from TOML into a [`CampaignDraft`], changed by settings, and checked once.
//!
//! ```
//! use foeman_formats::campaign::CampaignDraft;
//!
//! let draft = CampaignDraft::bundled("forty-five").unwrap();
//! let campaign = draft.with_settings(&[("overdue-news".into(), "off".into())]).check().unwrap();
//! assert_eq!(campaign.tables.overdue_after, None);
//! ```

mod file;
mod idle;
mod index;
mod map;
mod numbers;
mod projection;
mod sides;

pub(crate) use file::declare_keys;

use crate::army::Units;
use crate::generate::Rules;
use crate::library::Library;
use crate::problem::{Problem, Problems};
use crate::reader::{self, Keys};
use crate::rulebook;
use crate::scenario::apply_settings;
use foeman_engine::campaign::{Campaign, GOVERNMENT, Policy, REBEL, Tables};
use foeman_engine::keyword::{Keyword, read_flag, read_number, suggest};
use foeman_engine::setup::{Collection, Size};

/// Each bundled campaign's id and file.
const BUNDLED: &[(&str, &str)] = &[
    ("forty-five", include_str!("../../scenarios/forty-five.toml")),
    ("monmouth", include_str!("../../scenarios/monmouth.toml")),
    ("own-board", include_str!("../../scenarios/own-board.toml")),
];

pub const SETTINGS: [&str; 15] = [
    "on",
    "rulebook",
    "policy",
    "banked-plus-one",
    "overdue-news",
    "doctrine",
    "difficulty",
    "temperament",
    "tests",
    "rounds",
    "size",
    "collection",
    "rebel-army",
    "government-army",
    "as-printed",
];

/// An unchecked campaign, with the faults found in reading it.
#[derive(Clone, Debug)]
pub struct CampaignDraft {
    /// One line, for a list of scenarios.
    pub summary: String,
    campaign: Option<Campaign>,
    /// The library's lists and rulebooks, for a setting to name.
    lists: Vec<Units>,
    rulebooks: Library,
    file: String,
    keys: Keys,
    problems: Vec<Problem>,
}

/// The ids of the campaigns that come with Foeman.
pub fn bundled_ids() -> impl Iterator<Item = &'static str> + Clone {
    BUNDLED.iter().map(|&(id, _)| id)
}

pub(crate) fn bundled_text(id: &str) -> Option<&'static str> {
    BUNDLED.iter().find(|(known, _)| known.eq_ignore_ascii_case(id)).map(|it| it.1)
}

/// Whether a scenario file is a campaign's, which it says with a section `[campaign]`.
pub fn is_campaign(bytes: &[u8]) -> bool {
    reader::has_key(bytes, "campaign")
}

impl CampaignDraft {
    pub fn bundled(id: &str) -> Option<CampaignDraft> {
        Some(CampaignDraft::read(&id.to_lowercase(), bundled_text(id)?.as_bytes()))
    }

    /// Reads as much of a file as can be read. Its faults come out of [`CampaignDraft::check`].
    pub fn read(file: &str, bytes: &[u8]) -> CampaignDraft {
        let (read, problems) = reader::read(bytes, "campaign", |mut root| {
            (file::campaign(&mut root), root.keys_read())
        });
        let (read, keys) = read.unzip();
        let (campaign, summary) = read.unzip();
        CampaignDraft {
            summary: summary.unwrap_or_default(),
            campaign,
            lists: Vec::new(),
            rulebooks: Library::default(),
            file: file.into(),
            keys: keys.unwrap_or_default(),
            problems,
        }
    }

    /// Its battles are thrown with the terrain that the player owns, and may be fought with their armies.
    pub fn with_library(mut self, library: &Library) -> CampaignDraft {
        if let Some(campaign) = &mut self.campaign {
            campaign.battles.collection = on_one_line(&library.collection());
        }
        self.lists = library.readable_lists().map(|kept| kept.units()).collect();
        self.rulebooks = library.rulebooks_alone();
        self
    }

    /// Applies settings in order.
    pub fn with_settings(mut self, settings: &[(String, String)]) -> CampaignDraft {
        if let Some(campaign) = &mut self.campaign {
            let faults = apply_settings(settings, &SETTINGS, |key, value| {
                set(campaign, (&self.lists, &self.rulebooks), key, value)
            });
            self.problems.extend(faults);
        }
        self
    }

    /// Gives the campaign, or every fault in the file and the settings.
    pub fn check(self) -> Result<Campaign, Problems> {
        let CampaignDraft { campaign, file, problems, .. } = self;
        let campaign = campaign.filter(|_| problems.is_empty());
        let mut campaign = campaign.ok_or_else(|| Problems::of(file, problems))?;
        if campaign.as_printed {
            drop_house_options(&mut campaign);
        }
        Ok(campaign)
    }
}

/// Those that change what an article says. The engine sees to the house rules that are no options.
fn drop_house_options(campaign: &mut Campaign) {
    (campaign.tables.overdue_after, campaign.tables.banked_plus_one) = (None, false);
    campaign.battles.collection.clear();
}

/// The error is a mend.
fn set(
    campaign: &mut Campaign,
    (lists, rulebooks): (&[Units], &Library),
    key: &str,
    value: &str,
) -> Result<(), String> {
    let (tables, battles) = (&mut campaign.tables, &mut campaign.battles);
    match key {
        "on" => battles.venue = Keyword::read(value)?,
        "rulebook" if rulebook::is_written_out(value) => {
            let file = rulebook::read("Its file", value.as_bytes()).map_err(|it| it.to_string())?;
            battles.rulebook = Some(Box::new(file.book));
        }
        "rulebook" => battles.rulebook = Rules::find(rulebooks, value)?.0.map(|it| Box::new(it.1)),
        "policy" if value.trim().eq_ignore_ascii_case("dice") => campaign.first_policy = None,
        "policy" => {
            let mend = |_| suggest(value, Policy::ALL.iter().map(|it| it.word()).chain(["dice"]));
            campaign.first_policy = Some(Policy::read(value).map_err(mend)?);
        }
        "as-printed" => campaign.as_printed = read_flag(value)?,
        "banked-plus-one" => tables.banked_plus_one = read_flag(value)?,
        "overdue-news" if read_flag(value)? => {
            tables.overdue_after = tables.overdue_after.or(Tables::default().overdue_after);
        }
        "overdue-news" => tables.overdue_after = None,
        "doctrine" => battles.doctrine = Keyword::read(value)?,
        "difficulty" => battles.marshal.difficulty = Keyword::read(value)?,
        "temperament" => battles.marshal.temperament = Keyword::read(value)?,
        "tests" => battles.tests = read_flag(value)?,
        "rounds" => battles.rounds = read_number(value, 1, numbers::MOST_ROUNDS)?,
        "size" => {
            Size { centimetres: battles.size, measure: battles.measure } = Size::typed(value)?
        }
        "collection" => battles.collection = on_one_line(&Collection::typed(value)?),
        "rebel-army" | "government-army" => {
            let list =
                lists.iter().find(|it| it.name.to_lowercase() == value.trim().to_lowercase());
            let side = if key == "rebel-army" { REBEL } else { GOVERNMENT };
            sides::enlist(&mut campaign.sides[side], list.ok_or("Name an army in your library.")?);
        }
        _ => return Err(suggest(key, SETTINGS)),
    }
    Ok(())
}

fn on_one_line(collection: &Collection) -> String {
    collection.type_out().replace('\n', ", ")
}
