//! The new-game page. Every option has a default, so one tap starts the battle.

mod campaign;
mod fields;
mod leaders;
pub mod ready_made;
mod systems;

use crate::http::{Fields, Refusal, Request, Response, address};
use crate::set_up::table;
use crate::{layout, map};
use fields::label;
use foeman_engine::battle::Scenario;
use foeman_engine::dice::Cup;
use foeman_engine::keyword::suggest;
use foeman_formats::army::List;
use foeman_formats::challenge::Recipe;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::{self, Store, Time};
use foeman_formats::scenario::{ARMY_SETTINGS, Draft, Origin, Problem};
use foeman_formats::written::{Checked, Written};
use maud::{Markup, html};

pub use fields::Form;

/// The form's fields that are not settings of the scenario.
const OWN_FIELDS: [&str; 4] = ["scenario", "name", "seed", "dice"];

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    let id = query.need("scenario")?;
    match Written::find(&library, id).ok_or_else(|| no_such_scenario(&library, id))? {
        Written::Battle(draft) => page(store, &library, *draft, &query, 200, &[]).await,
        Written::Campaign(draft) => campaign::page(store, &library, *draft, &query, 200, &[]).await,
    }
}

/// Starts the battle or, if its table is to be thrown, shows that first.
pub async fn start(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (mut form, mut library) = (Fields::read(request.body), Library::open(store).await?);
    let id = form.need("scenario")?;
    let written = match Written::find(&library, id).ok_or_else(|| no_such_scenario(&library, id))? {
        Written::Battle(draft) => *draft,
        Written::Campaign(draft) => {
            return campaign::start(store, &library, request, *draft, &form).await;
        }
    };
    let has_seen_table = form.take("go").is_some();
    table::remember(store, &mut library, &mut form).await?;
    if table::has_changed(&mut form, &library)? {
        return table::go_to(form, &library, request.entropy);
    }
    let cup = cup(&form, request.entropy);
    let settings = settings(&form, &library);
    let draft = written.clone().with_library(&library, &settings);
    let draft = draft.seeded(seed(&form, request.entropy).unwrap_or_default());
    let (scenario, cup) = match (check(draft.clone()), cup) {
        (Ok(scenario), Ok(cup)) => (scenario, cup),
        _ if has_seen_table => return table::page(&form, &library, None),
        (checked, cup) => {
            let faults: Vec<String> =
                checked.err().into_iter().flatten().chain(cup.err()).collect();
            return page(store, &library, written, &form, 400, &faults).await;
        }
    };
    if draft.is_thrown() && !has_seen_table {
        return table::go_to(form, &library, request.entropy);
    }
    let recipe = Recipe::new(&library, form.need("scenario")?, &settings);
    match keep(store, &form, (&Checked::Battle(Box::new(scenario)), recipe), cup, request.now).await
    {
        Ok(started) => {
            keep_armies(store, &mut library, &form, &draft).await?;
            Ok(started)
        }
        Err(refusal) if has_seen_table => {
            table::page(&form.only(|key| key != "name"), &library, Some(refusal))
        }
        Err(Refusal { status, message, .. }) => {
            page(store, &library, written, &form, status, &[message]).await
        }
    }
}

/// Saves a new game under the form's name for it, and goes to it.
async fn keep(
    store: &impl Store,
    form: &Fields,
    (game, recipe): (&Checked, Recipe),
    cup: Cup,
    now: Time,
) -> Result<Response, Refusal> {
    let name = form.get("name").filter(|name| !name.trim().is_empty());
    let name = save::start(store, name, (game, Some(recipe)), cup, now).await?;
    Ok(Response::see_other(address("play", &[("game", &name)])))
}

async fn keep_armies(
    store: &impl Store,
    library: &mut Library,
    form: &Fields,
    draft: &Draft,
) -> Result<(), Refusal> {
    for (key, side) in ARMY_SETTINGS {
        let typed =
            form.get(key).filter(|typed| !typed.trim().is_empty() && library.list(typed).is_none());
        if let Some((typed, army)) = typed.zip(draft.set_up.armies[side].as_ref()) {
            library.keep_army(store, &List::Elements(army.value.clone(), typed.into())).await?;
        }
    }
    Ok(())
}

/// The scenario that this page's form describes, as its seed throws it.
pub fn draft(form: &Fields, library: &Library) -> Result<Draft, Refusal> {
    let seed = seed(form, 0).map_err(|fault| Refusal::new(400, fault))?;
    let written = battle(library, form.need("scenario")?)?;
    Ok(written.with_library(library, &settings(form, library)).seeded(seed))
}

fn settings(form: &Fields, library: &Library) -> Vec<(String, String)> {
    let own_table = form.get("ground").filter(|id| library.find(Shelf::Scenario, id).is_some());
    let is_idle = |key: &str| match key {
        // The field for the size is still in the form when the table is not to be thrown.
        "size" => own_table.is_some() || form.get("ground") == Some("sectors"),
        "ground" => own_table.is_some(),
        // Left empty, these leave the scenario's own.
        "points" | "no-vehicles" => form.get(key).is_some_and(|it| it.trim().is_empty()),
        _ => OWN_FIELDS.contains(&key),
    };
    let mut settings = form.only(|key| !is_idle(key));
    settings.0.extend(own_table.map(|id| ("table".into(), id.into())));
    settings.0
}

/// A draft's scenario, or all that is wrong with it under the names of the fields.
pub fn check(draft: Draft) -> Result<Scenario, Vec<String>> {
    draft.check().map_err(|problems| problems.list.iter().map(explain).collect())
}

/// A bundled battle, or one of the player's own.
pub fn battle(library: &Library, id: &str) -> Result<Draft, Refusal> {
    match Written::find(library, id) {
        Some(Written::Battle(draft)) => Ok(*draft),
        Some(Written::Campaign(_)) => {
            Err(Refusal::new(404, "That is a campaign. Choose a battle."))
        }
        None => Err(no_such_scenario(library, id)),
    }
}

pub fn no_such_scenario(library: &Library, id: &str) -> Refusal {
    Refusal::new(
        404,
        format!("There is no scenario called “{id}”. {}", suggest(id, library.scenario_ids())),
    )
}

/// The way from a new game's page to its scenario's.
fn workshop_link(id: &str, parts: &str) -> Markup {
    html! { a.more href=(address("scenario", &[("id", id)])) { "Change its " (parts) } }
}

pub fn seed(form: &Fields, entropy: u64) -> Result<u64, String> {
    let Some(seed) = form.get("seed").map(str::trim).filter(|seed| !seed.is_empty()) else {
        return Ok(entropy);
    };
    seed.parse()
        .map_err(|_| format!("Seed: it cannot be “{seed}”. Use a whole number, or leave it empty."))
}

fn cup(form: &Fields, entropy: u64) -> Result<Cup, String> {
    let seed = seed(form, entropy)?;
    match form.get("dice").unwrap_or("app") {
        dice @ ("app" | "own") => Ok(Cup::new(seed, dice == "own")),
        dice => Err(format!("Dice: it cannot be “{dice}”. Use app or own.")),
    }
}

fn explain(Problem { origin, fault, mend }: &Problem) -> String {
    match origin {
        Origin::Setting(key) => format!("{}: {fault} {mend}", label(key)),
        _ => format!("{fault} {mend}"),
    }
}

/// The page, with whatever the player has typed kept in it.
async fn page(
    store: &impl Store,
    library: &Library,
    written: Draft,
    typed: &Fields,
    status: u16,
    faults: &[String],
) -> Result<Response, Refusal> {
    let (id, draft) = (typed.need("scenario")?, written.seeded(map::SAMPLE));
    let scenario = draft.clone().check().map_err(|it| Refusal::new(400, it.to_string()))?;
    let name = save::free_name(store, &scenario.title).await?;
    let form = Form { typed, draft: &draft, library };
    let name_and_seed = html! {
        (form.text("name", "", &name, "text"))
        (form.text("seed", "", "A new one each time", "numeric"))
        p.hint { "The same seed and the same answers give the same battle." }
    };
    let hidden_enemy = html! {
        details.fold open[!faults.is_empty()] { summary { "Hidden enemy" } (form.hidden_enemy()) }
    };
    let leaders = html! {
        details.fold open[!faults.is_empty()] { summary { "Turns and leaders" } (form.leaders()) }
        (hidden_enemy)
    };
    let body = html! {
        form.screen.new method="post" action="new" {
            input type="hidden" name="scenario" value=(id);
            (layout::bar("New battle", ""))
            main.scroll { .page {
                @for fault in faults { (layout::alert(fault)) }
                .intro {
                    (map::thumbnail(&scenario))
                    div { h1 { (scenario.title) } p.quiet { (draft.summary) } }
                }
                @if draft.is_mapless() {
                    (form.leaders_alone())
                    (hidden_enemy)
                    details.fold open[!faults.is_empty()] { summary { "More options" } (form.leaders_alone_options()) (name_and_seed) }
                } @else if draft.set_up.has_armies() {
                    (form.armies())
                    (leaders)
                    details.fold open[!faults.is_empty()] { summary { "More options" } (form.armies_options()) (name_and_seed) }
                } @else {
                    (form.venue_and_ground())
                    (form.fog_and_dice())
                    details.fold open[!(draft.has_drawing() || draft.is_thrown()) || typed.get("player-teams").is_some() || !faults.is_empty()] { summary { "Teams" } (form.teams()) }
                    (leaders)
                    details.fold open[!faults.is_empty()] { summary { "The enemy" } (form.enemy()) }
                    details.fold open[!faults.is_empty()] {
                        summary { "Objective, length and name" }
                        (form.battle(&scenario))
                        (name_and_seed)
                    }
                }
                (workshop_link(id, "table, forces or house rules"))
            } }
            footer.foot { .beside {
                button.main { @if draft.is_thrown() { "Throw the table" } @else { "Start the battle" } }
                @if draft.has_drawing() { button.main.plain.minor formaction="balance" { "Is it fair?" } }
            } }
        }
    };
    Ok(Response::page(status, layout::document(&scenario.title, body)))
}
