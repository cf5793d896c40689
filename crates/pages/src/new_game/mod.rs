//! Setting up a new game. Every option has a default, so one tap starts it.

mod battle;
mod campaign;
pub mod choices;
mod fields;
mod frame;
mod leaders;
mod places;
pub mod ready_made;
mod rulebook;
mod systems;
pub mod usual;

use crate::http::{Fields, Refusal, Request, Response, address};
use fields::label;
use foeman_engine::army::Army;
use foeman_engine::battle::Scenario;
use foeman_engine::dice::Cup;
use foeman_engine::forces::Side;
use foeman_engine::keyword::{Keyword, suggest};
use foeman_formats::challenge::Recipe;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::{self, Store};
use foeman_formats::scenario::{Draft, GroundChoice, Problems, TABLE_SETTINGS, Thrower};
use foeman_formats::written::{Checked, Written};

pub use fields::Form;

/// The choices that are not settings of the scenario.
const OWN_FIELDS: [&str; 5] = ["scenario", "name", "seed", "dice", choices::COPY];

/// A set-up as it stands, for a page to show or a tap to act on.
struct SetUp<'a, S> {
    store: &'a S,
    request: &'a Request<'a>,
    library: Library,
    choices: Fields,
}

/// Why a game has not started.
#[derive(Default)]
struct Faults {
    status: Option<u16>,
    messages: Vec<String>,
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    let Some(choices) = choices::read(store, &library, &query).await? else {
        return afresh(&query);
    };
    let set_up = SetUp { store, request, library, choices };
    match set_up.written()? {
        Written::Battle(draft) => battle::page(&set_up, &draft, Faults::default()).await,
        Written::Campaign(draft) => campaign::page(&set_up, &draft, Faults::default()).await,
    }
}

/// Keeps a form's choices, and then goes on: to the game, unless its button says otherwise.
pub async fn start(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (form, mut library) = (Fields::read(request.body), Library::open(store).await?);
    let (id, choices) =
        (form.need("scenario")?, choices::keep(store, &mut library, form.clone()).await?);
    let own = choices.get(choices::COPY).filter(|it| library.scenario(it).is_some());
    match form.get("then") {
        Some("stay") => return afresh(&form),
        Some("forget") => return choices::forget_all(store, id).await.and_then(|()| afresh(&form)),
        Some("other-side") => {
            return choices::change_sides(store, choices).await.and_then(|()| afresh(&form));
        }
        Some("balance") => return Ok(Response::see_other(choices::address("balance", &choices))),
        Some("change") => return crate::workshop::way_in(store, own.unwrap_or(id)).await,
        _ => {}
    }
    let set_up = SetUp { store, request, library, choices };
    match set_up.written()? {
        Written::Battle(draft) => battle::start(set_up, &draft, &form).await,
        Written::Campaign(draft) => campaign::start(&set_up, &draft, &form).await,
    }
}

/// Leads to the first page of a scenario's set-up, with nothing added to its kept choices.
pub fn afresh(fields: &Fields) -> Result<Response, Refusal> {
    Ok(Response::see_other(address("new", &[("scenario", fields.need("scenario")?)])))
}

impl<S: Store> SetUp<'_, S> {
    fn id(&self) -> &str {
        self.choices.get("scenario").unwrap_or_default()
    }

    fn written(&self) -> Result<Written, Refusal> {
        find(&self.library, self.id())
    }

    /// Saves the game under its chosen name, and goes to it.
    async fn begin(
        &self,
        game: &Checked,
        settings: &[(String, String)],
        cup: Cup,
    ) -> Result<Response, Faults> {
        let recipe = Recipe::new(&self.library, self.id(), settings);
        let (store, now) = (self.store, self.request.now);
        let name =
            save::start(store, self.choices.get("name"), (game, Some(recipe)), cup, now).await;
        let name = name.map_err(Refusal::from)?;
        // The game has begun, and must not be reported as failed if this does.
        let _ = choices::forget(store, self.id()).await;
        Ok(Response::see_other(address("play", &[("game", &name)])))
    }

    fn cup(&self) -> Result<Cup, String> {
        let seed = seed(&self.choices, self.request.entropy)?;
        match self.choices.get("dice").unwrap_or("app") {
            dice @ ("app" | "own") => Ok(Cup::new(seed, dice == "own")),
            dice => Err(format!("Dice: it cannot be “{dice}”. Use app or own.")),
        }
    }
}

impl From<Refusal> for Faults {
    fn from(Refusal { status, message, .. }: Refusal) -> Faults {
        Faults { status: Some(status), messages: vec![message] }
    }
}

impl FromIterator<String> for Faults {
    fn from_iter<T: IntoIterator<Item = String>>(messages: T) -> Faults {
        Faults { status: Some(400), messages: messages.into_iter().collect() }
    }
}

/// The battle that some choices describe, as its seed throws it.
pub fn draft(choices: &Fields, library: &Library) -> Result<Draft, Refusal> {
    let seed = seed(choices, 0).map_err(|fault| Refusal::new(400, fault))?;
    let written = battle(library, choices.need("scenario")?)?;
    let settings = settings(choices, &written, library);
    Ok(written.with_library(library, &settings).seeded(seed))
}

/// A battle as it is written, from the side that the player has chosen.
fn seated(written: &Draft, choices: &Fields) -> Draft {
    written.clone().with_settings(&choices.only(|key| key == "side").0)
}

fn settings(choices: &Fields, written: &Draft, library: &Library) -> Vec<(String, String)> {
    let own_table = choices.get("ground").filter(|id| library.find(Shelf::Scenario, id).is_some());
    let is_thrown =
        choices.get("ground").map_or(written.is_thrown(), |it| it == GroundChoice::Thrown.word());
    let is_idle = |key: &str| match key {
        "ground" => own_table.is_some(),
        // They are kept in case the player comes back to a thrown table.
        _ if TABLE_SETTINGS.contains(&key) => !is_thrown,
        _ if Thrower::of_setting(key).is_some_and(Thrower::is_for_terrain) => !is_thrown,
        _ => OWN_FIELDS.contains(&key),
    };
    let table = own_table.map(|id| ("table".into(), id.into()));
    table.into_iter().chain(choices.only(|key| !is_idle(key)).0).collect()
}

/// A draft's scenario, or all that is wrong with it under the names of the fields.
pub fn check(draft: Draft) -> Result<Scenario, Vec<String>> {
    draft.check().map_err(|problems| explain_all(&problems))
}

/// A bundled battle, or one of the player's own.
pub fn battle(library: &Library, id: &str) -> Result<Draft, Refusal> {
    match find(library, id)? {
        Written::Battle(draft) => Ok(*draft),
        Written::Campaign(_) => Err(Refusal::new(404, "That is a campaign. Choose a battle.")),
    }
}

fn find(library: &Library, id: &str) -> Result<Written, Refusal> {
    Written::find(library, id).ok_or_else(|| no_such_scenario(library, id))
}

pub fn no_such_scenario(library: &Library, id: &str) -> Refusal {
    Refusal::new(
        404,
        format!("There is no scenario called “{id}”. {}", suggest(id, library.scenario_ids())),
    )
}

pub fn seed(form: &Fields, entropy: u64) -> Result<u64, String> {
    let Some(seed) = form.get("seed").map(str::trim).filter(|seed| !seed.is_empty()) else {
        return Ok(entropy);
    };
    seed.parse()
        .map_err(|_| format!("Seed: it cannot be “{seed}”. Use a whole number, or leave it empty."))
}

fn explain_all(problems: &Problems) -> Vec<String> {
    crate::form::explained(problems, label)
}

/// The list that a side has been given, if any.
pub fn army(draft: &Draft, side: Side) -> Option<&Army> {
    draft.set_up.armies[side].as_ref().map(|it| &it.value)
}
