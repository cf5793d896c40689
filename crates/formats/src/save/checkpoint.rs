//! A checkpoint as a store holds it: gzipped, and without what stands still while a battle is fought within a campaign or a series.
//!
//! That is the campaign's own state with the battle's scenario, and is most of such a checkpoint. It is
//! gzipped onto the end of the game's setup, once for each battle. The checkpoint's `state` is then
//! `[the offset of that in the setup, the battle's state]`. A setup is only ever added to, so no offset changes.

use super::codec;
use serde::Deserialize;
use serde_json::value::RawValue;

/// A checkpoint, or a campaign's `fight`.
#[derive(Deserialize)]
struct WithState<'a> {
    #[serde(borrow)]
    state: &'a RawValue,
}

#[derive(Deserialize)]
struct CampaignState<'a> {
    #[serde(borrow)]
    fight: WithState<'a>,
}

pub(super) fn pack(json: &str, setup: &mut Vec<u8>) -> Vec<u8> {
    let campaign = state_if_it_has(r#""fight":{"#, json);
    let Some((campaign, battle)) = campaign.and_then(|it| Some((it, battle_in(it).ok()?))) else {
        return codec::zip(json.as_bytes());
    };
    let still = codec::zip(replaced(campaign, battle, "null").as_bytes());
    if !setup.ends_with(&still) {
        setup.extend(&still);
    }
    let state = format!("[{},{battle}]", setup.len() - still.len());
    codec::zip(replaced(json, campaign, &state).as_bytes())
}

/// Its JSON, whole again.
pub(super) fn unpack(packed: &[u8], setup: &[u8]) -> Result<String, String> {
    let json = codec::unzip_text(packed)?;
    let Some(state) = state_if_it_has(r#""state":["#, &json).filter(|it| it.starts_with('['))
    else {
        return Ok(json);
    };
    let (offset, battle): (usize, &RawValue) = codec::parse(state.as_bytes())?;
    let still = codec::unzip_text(setup.get(offset..).unwrap_or_default())?;
    Ok(replaced(&json, state, &replaced(&still, battle_in(&still)?, battle.get())))
}

/// Looking for some text is far quicker than parsing each large battle's checkpoint to no purpose.
fn state_if_it_has<'a>(text: &str, checkpoint: &'a str) -> Option<&'a str> {
    let parsed =
        checkpoint.contains(text).then(|| codec::parse::<WithState>(checkpoint.as_bytes()));
    Some(parsed?.ok()?.state.get())
}

fn battle_in(campaign: &str) -> Result<&str, String> {
    codec::parse(campaign.as_bytes()).map(|it: CampaignState| it.fight.state.get())
}

/// `part` must be a slice of `whole`.
fn replaced(whole: &str, part: &str, new: &str) -> String {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    [&whole[..start], new, &whole[start + part.len()..]].concat()
}
