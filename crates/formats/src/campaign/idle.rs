//! What each key and setting of a campaign needs, if it is to have any effect.

use super::{CampaignDraft, bundled_ids};
use crate::library::Library;
use crate::problem::Problems;
use crate::reader::Keys;
use crate::warnings::{self, Need, Setting, Source, flag, value};
use foeman_engine::battle::Commander;
use foeman_engine::campaign::{Campaign, GOVERNMENT, REBEL};

impl CampaignDraft {
    /// See [`crate::written::Written::warnings`].
    pub fn warnings(
        &self,
        campaign: &Campaign,
        library: &Library,
        settings: &[(String, String)],
    ) -> Problems {
        let written = self.clone().with_library(library);
        let settled = written.clone().with_settings(settings);
        Problems::of(self.file.clone(), warnings::idle(&written, &settled, campaign, settings))
    }

    fn asks(&self, asks: fn(&Campaign) -> Vec<String>) -> Vec<String> {
        self.campaign.as_ref().map(asks).unwrap_or_default()
    }
}

impl Source for CampaignDraft {
    type Game = Campaign;
    const NEEDS: &'static [Need<CampaignDraft>] = NEEDS;

    fn keys(&self) -> &Keys {
        &self.keys
    }

    fn games(&self) -> Vec<Campaign> {
        self.clone().check().into_iter().collect()
    }

    /// A copy has a title of its own, but keeps the summary.
    fn original(&self) -> Option<CampaignDraft> {
        bundled_ids().filter_map(CampaignDraft::bundled).find(|it| it.summary == self.summary)
    }
}

const AS_PRINTED: &str = "it is a house rule, and this campaign is played as printed";
const NOT_AS_PRINTED: &str = "Turn as-printed off";

#[rustfmt::skip]
const NEEDS: &[Need<CampaignDraft>] = &[
    Need {
        keys: &[
            "battles.*", "rules.forced-march", "rules.summer-losses", "rules.winter-losses",
            "rules.activates-from", "rules.independent-from", "rules.intercepts-from", "rules.evades-from",
            "rules.overrun", "rules.dug-in", "rules.falls-from", "rules.most-scouts", "rules.militia-from",
            "rules.wastes-from", "rules.forage", "rules.intervenes-from", "rules.found-from", "rules.major",
            "rules.terms-after", "rules.towns-to-win", "rebel.march", "rebel.dash", "rebel.foot", "rebel.horse",
            "rebel.allies", "rebel.leader.value", "rebel.leader.rating", "government.march", "government.dash",
            "government.foot", "government.horse", "government.allies", "government.leader", "region.land",
            "region.scenery", "sea.at", "sea.patrol", "sea.adjoins",
        ],
        settings: &[
            setting("on", |it| it.asks(|it| value(it.battles.venue))),
            RULEBOOK, DOCTRINE, DIFFICULTY, TEMPERAMENT, TESTS, ROUNDS, SIZE, COLLECTION, REBEL_ARMY, GOVERNMENT_ARMY,
        ],
        is_met: |_, game| !game.is_companion(),
        cause: "a campaign with no zones leaves its marches and battles to your own board",
        mend: "Play one that has a map",
    },
    Need {
        keys: &[],
        settings: &[RULEBOOK, DOCTRINE, DIFFICULTY, TEMPERAMENT, TESTS, ROUNDS, SIZE, COLLECTION, REBEL_ARMY, GOVERNMENT_ARMY],
        is_met: |_, game| !game.plays_itself,
        cause: "a campaign that plays itself settles every battle at once",
        mend: "",
    },
    Need {
        keys: &["battles.difficulty", "battles.temperament"],
        settings: &[DIFFICULTY, TEMPERAMENT],
        is_met: |_, game| game.battles.doctrine == Commander::Marshal,
        cause: "it is for the marshal, and the enemy is not the marshal",
        mend: "Choose that doctrine",
    },
    Need {
        keys: &["government.allies"],
        settings: &[],
        is_met: |_, _| false,
        cause: "only the Rebel has allies",
        mend: "",
    },
    Need {
        keys: &["rebel.allies"],
        settings: &[],
        is_met: |_, game| {
            !game.expeditions.is_empty() || game.sides[REBEL].arrivals.iter().any(|it| it.troops.allies > 0)
        },
        cause: "no force or expedition has any allies",
        mend: "Add some",
    },
    Need {
        keys: &["rules.winter"],
        settings: &[],
        is_met: |_, game| game.is_companion() || game.calendar.iter().any(|turn| turn.winter),
        cause: "the calendar has no winter",
        mend: "Give it one",
    },
    Need {
        keys: &["rules.found-from", "sea.patrol"],
        settings: &[],
        is_met: |_, game| !game.expeditions.is_empty(),
        cause: "only an expedition brings the Rebel a fleet",
        mend: "Add one",
    },
    Need {
        keys: &["rules.militia-from"],
        settings: &[],
        is_met: |_, game| !game.depots.is_empty(),
        cause: "the Government has no depots",
        mend: "Name some",
    },
    Need {
        keys: &["intelligence.overdue-after"],
        settings: &[setting("overdue-news", |it| it.asks(|it| flag(it.tables.overdue_after.is_some())))],
        is_met: |it, game| it.campaign.as_ref().is_none_or(|it| it.tables.overdue_after == game.tables.overdue_after),
        cause: AS_PRINTED,
        mend: NOT_AS_PRINTED,
    },
    Need {
        keys: &["intelligence.banked-plus-one"],
        settings: &[setting("banked-plus-one", |it| it.asks(|it| flag(it.tables.banked_plus_one))), COLLECTION],
        is_met: |_, game| !game.as_printed,
        cause: AS_PRINTED,
        mend: NOT_AS_PRINTED,
    },
];

type CampaignSetting = Setting<CampaignDraft>;

const fn setting(key: &'static str, asks: fn(&CampaignDraft) -> Vec<String>) -> CampaignSetting {
    Setting::new(key, asks)
}

const RULEBOOK: CampaignSetting =
    setting("rulebook", |it| it.asks(|it| value(&it.battles.rulebook)));
const DOCTRINE: CampaignSetting =
    setting("doctrine", |it| it.asks(|it| value(it.battles.doctrine)));
const DIFFICULTY: CampaignSetting =
    setting("difficulty", |it| it.asks(|it| value(it.battles.marshal.difficulty)));
const TEMPERAMENT: CampaignSetting =
    setting("temperament", |it| it.asks(|it| value(it.battles.marshal.temperament)));
const TESTS: CampaignSetting = setting("tests", |it| it.asks(|it| value(it.battles.tests)));
const ROUNDS: CampaignSetting = setting("rounds", |it| it.asks(|it| value(it.battles.rounds)));
const SIZE: CampaignSetting = setting("size", |it| it.asks(|it| value(it.battles.size)));
const COLLECTION: CampaignSetting =
    setting("collection", |it| it.asks(|it| value(&it.battles.collection)));
const REBEL_ARMY: CampaignSetting =
    setting("rebel-army", |it| it.asks(|it| value(&it.sides[REBEL])));
const GOVERNMENT_ARMY: CampaignSetting =
    setting("government-army", |it| it.asks(|it| value(&it.sides[GOVERNMENT])));
