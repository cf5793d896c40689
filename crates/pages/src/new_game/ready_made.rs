//! Games that start with no form: the guided skirmish, and one from a report's code.

use crate::http::{Fields, Refusal, Request, Response};
use crate::story::page_of;
use foeman_engine::dice::Cup;
use foeman_formats::challenge::{Challenge, Recipe};
use foeman_formats::library::Library;
use foeman_formats::save::{self, Store};
use foeman_formats::written::Checked;

const SKIRMISH: &str = "skirmish";
/// With these dice, a player who does as they are told sees fire, pins and a win.
const SKIRMISH_SEED: u64 = 18;

pub async fn learn(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (library, settings) = (Library::default(), [("on".into(), "screen".into())]);
    let draft = super::battle(&library, SKIRMISH)?.seeded(SKIRMISH_SEED).with_settings(&settings);
    let mut scenario = draft.check().map_err(|problems| Refusal::new(500, problems.to_string()))?;
    scenario.guided = true;
    let game =
        (&Checked::Battle(Box::new(scenario)), Some(Recipe::new(&library, SKIRMISH, &settings)));
    let name = save::start(store, None, game, Cup::new(SKIRMISH_SEED, false), request.now).await?;
    Ok(Response::see_other(page_of("play", &name)))
}

pub async fn from_code(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let refused = |fault| Refusal::new(400, format!("{fault}"));
    let challenge = Challenge::read(Fields::read(request.body).need("code")?).map_err(refused)?;
    let seed = challenge.seed().unwrap_or(request.entropy);
    let (game, recipe) = challenge.game(seed, &[]).map_err(refused)?;
    let name =
        save::start(store, None, (&game, recipe), Cup::new(seed, false), request.now).await?;
    Ok(Response::see_other(page_of("play", &name)))
}
