//! What each field of a new game's page holds until the player changes it. Any other is empty.

use crate::http::Fields;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::marshal::Character;
use foeman_engine::setup::Size;
use foeman_formats::campaign::CampaignDraft;
use foeman_formats::rulebook::QUICK;
use foeman_formats::scenario::{ARMY_SETTINGS, Deck, Draft, LeaderDraft, type_out, type_out_grid};
use foeman_formats::written::Written;

/// In [`in_full`], it stands for the drawn table.
pub const DRAWING: &str = "drawing";

/// For the side that some `choices` take.
pub fn of(written: &Written, choices: &Fields) -> Fields {
    match written {
        Written::Battle(draft) => of_battle(&super::seated(draft, choices)),
        Written::Campaign(draft) => of_campaign(draft),
    }
}

/// The same, and what the scenario has for the fields that are left empty to mean "as usual". It is only
/// for telling what a change to the scenario has changed.
pub fn in_full(written: &Written) -> Fields {
    let mut fields = of(written, &Fields::default());
    if let Written::Battle(draft) = written {
        fields.set(DRAWING, serde_json::to_string(draft.drawing()).unwrap_or_default());
        fields.set("objective", draft.objective.iter().map(|it| &*it.value).collect());
        for (key, side) in ARMY_SETTINGS {
            fields.set(key, format!("{:?}", super::army(draft, side)));
        }
    }
    fields
}

pub fn of_battle(draft: &Draft) -> Fields {
    let Draft { leaders, set_up, hidden, initiative, .. } = draft;
    let Size { centimetres, measure } = set_up.recipe.size;
    let names = |side: Side| {
        leaders.sides[side].value.iter().map(LeaderDraft::type_out).collect::<Vec<_>>().join("\n")
    };
    let words = [
        ("side", Side::Player.word()),
        ("on", draft.venue.value.word()),
        ("ground", draft.ground.value.word()),
        ("first", draft.first.map_or("", Keyword::word)),
        ("doctrine", draft.doctrine.word()),
        ("force", draft.force.value.word()),
        ("stance", draft.stance.value.word()),
        ("positions", draft.positions.word()),
        ("generals", set_up.generals.word()),
        ("seat", draft.seat().word()),
        ("wizard", set_up.wizard()),
        ("turns", if draft.names_its_turns { leaders.turns.word() } else { "" }),
        ("rulebook", draft.rulebook.name.as_ref().map_or(QUICK, |it| &it.value)),
        ("ratings", leaders.ratings.word()),
        ("rota-die", leaders.tables.die.word()),
        ("first-initiative", initiative.options.opening.word()),
        ("tribal", initiative.options.tribal.word()),
        ("hidden", hidden.method.word()),
        ("hidden-share", hidden.share.word()),
        ("deck", hidden.deck.unwrap_or(Deck::Modern).word()),
    ];
    let others = [
        ("as-printed", draft.as_printed.to_string()),
        ("grid", draft.mat.as_ref().map(|it| type_out_grid(it.value)).unwrap_or_default()),
        ("fog", draft.fog.value.to_string()),
        ("extra", draft.extra.value.to_string()),
        ("rounds", draft.rounds.map(|it| it.to_string()).unwrap_or_default()),
        ("size", measure.area(centimetres)),
        ("gate", set_up.recipe.tables.gate.to_string()),
        ("tests", leaders.tests.to_string()),
        ("plan-cards", initiative.has_plan_cards().to_string()),
        ("player-teams", type_out(&draft.player.value)),
        ("enemy-teams", type_out(&draft.enemy.value)),
        ("spare-teams", type_out(&draft.spares.value)),
        ("player-leaders", names(Side::Player)),
        ("enemy-leaders", names(Side::Enemy)),
    ];
    fields(draft.marshal, &words, &others)
}

pub fn of_campaign(draft: &CampaignDraft) -> Fields {
    let Ok(campaign) = draft.clone().check() else { return Fields::default() };
    let (battles, tables) = (&campaign.battles, &campaign.tables);
    let others = [
        ("tests", battles.tests.to_string()),
        ("as-printed", campaign.as_printed.to_string()),
        ("overdue-news", tables.overdue_after.is_some().to_string()),
        ("banked-plus-one", tables.banked_plus_one.to_string()),
    ];
    fields(
        battles.marshal,
        &[("on", "table"), ("rulebook", "quick"), ("doctrine", battles.doctrine.word())],
        &others,
    )
}

fn fields(marshal: Character, words: &[(&str, &str)], others: &[(&str, String)]) -> Fields {
    let always = [
        ("dice", "app"),
        ("difficulty", marshal.difficulty.word()),
        ("temperament", marshal.temperament.word()),
    ];
    let words = always.iter().chain(words).map(|&(key, it)| (key.into(), it.into()));
    Fields(words.chain(others.iter().map(|(key, it)| ((*key).into(), it.clone()))).collect())
}
