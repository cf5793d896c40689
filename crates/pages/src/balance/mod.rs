//! The Balance page: a scenario plays itself, a slice of games at a time.
//!
//! Nothing is remembered between requests, so the tally so far travels in the form that asks for
//! the next slice.

mod results;

use crate::http::{Fields, Method, Refusal, Request, Response, address};
use crate::new_game::{self, choices};
use crate::{form, layout};
use foeman_engine::battle::{Commander, Scenario};
use foeman_engine::keyword::Keyword;
use foeman_engine::simulation::{FAIR_TRIAL, Simulation, Tables, Tally};
use foeman_formats::balance::{Balance, thousands};
use foeman_formats::library::Library;
use foeman_formats::save::{self, Journal, Store};
use maud::{Markup, html};

const STAND_INS: [(&str, &str); 4] = [
    ("envelopment", "Envelopment: a script"),
    ("opportunist", "Opportunist: a bold player"),
    ("greedy", "Greedy: a careful player"),
    ("marshal", "Marshal: a good player"),
];
const RUNS: [u64; 4] = [100, 1_000, 10_000, 100_000];
/// Enough to be right within three points, and few enough for a phone.
const USUAL_RUN: u64 = 1_000;

/// The work in one slice, as [`Simulation::effort`] counts it: about a fifth of a second's.
const SLICE: u64 = 3_000_000;
/// The most slices' worth of work that one game may be, since a game is never split.
const LONGEST_GAME: u64 = 100;

/// The fields that say what to run. All others say which scenario, and are passed on unchanged.
const OWN_FIELDS: [&str; 5] = ["player", "doctrine", "games", "seed", "tally"];

/// Bare sectors have no cover or lines of sight for a battle to play itself on.
pub fn is_offered_for(scenario: &Scenario) -> bool {
    !scenario.ground.is_bare()
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let encoded =
        if request.method == Method::Post { request.body } else { request.query.as_bytes() };
    let mut fields = Fields::read(encoded);
    if choices::are_needed(&fields) {
        let Some(chosen) = choices::read(store, &Library::open(store).await?, &fields).await?
        else {
            return new_game::afresh(&fields);
        };
        fields = chosen;
    }
    let seed =
        new_game::seed(&fields, request.entropy % 1_000_000).map_err(|it| Refusal::new(400, it))?;
    let (mut scenario, tables) = scenario(store, &fields, seed).await?;
    // The new-game form names the enemy that the player would face. Only this page's own form,
    // which names a doctrine for each side, makes the trial an uneven one.
    let is_chosen = fields.get("player").is_some();
    let fields =
        fields.only(|key| key != "doctrine" || (is_chosen && fields.get(key) != Some("none")));
    let usual_enemy = scenario.enemy.filter(|_| is_chosen).unwrap_or(FAIR_TRIAL);
    scenario.enemy = Some(commander(&fields, "doctrine", usual_enemy)?);
    let player = commander(&fields, "player", FAIR_TRIAL)?;
    let simulation = match scenario.enemy == Some(player) {
        true => Simulation::even(scenario, seed),
        false => Simulation::new(scenario, player, seed),
    };
    let simulation = simulation.map_err(|fault| {
        Refusal::new(400, format!("{fault} Go back, and choose a drawn table."))
    })?;
    let simulation = simulation.on(tables);
    let usual_run = simulation.usual_run().min(USUAL_RUN);
    let games = fields.get("games").map_or(Some(usual_run), |typed| typed.parse().ok());
    let games = games.filter(|games| RUNS.contains(games));
    let games = games.ok_or_else(|| Refusal::new(400, "Games: use 100, 1000, 10000 or 100000."))?;
    let tally = play_a_slice(&simulation, &fields, games)?;
    let run = Run {
        balance: Balance { scenario: simulation.scenario(), tally: &tally },
        player,
        games,
        seed,
    };
    Ok(Response::page(200, page(&run, &fields)))
}

struct Run<'a> {
    balance: Balance<'a>,
    player: Commander,
    games: u64,
    seed: u64,
}

/// A saved game's scenario, or a bundled one with the new-game page's settings.
async fn scenario(
    store: &impl Store,
    fields: &Fields,
    seed: u64,
) -> Result<(Scenario, Option<Tables>), Refusal> {
    if let Some(name) = fields.get("game") {
        let game = save::open_battle(store, name, Journal::Tail(0)).await?;
        return Ok((game.game, None));
    }
    let mut on_screen = fields.only(|key| !OWN_FIELDS.contains(&key));
    on_screen.set("on", "screen".into());
    let draft = new_game::draft(&on_screen, &Library::open(store).await?)?.seeded(seed);
    let tables = draft.tables();
    Ok((new_game::check(draft).map_err(|faults| Refusal::new(400, faults.join(" ")))?, tables))
}

fn commander(fields: &Fields, key: &str, usual: Commander) -> Result<Commander, Refusal> {
    let unknown = |mend| Refusal::new(400, format!("There is no such doctrine. {mend}"));
    fields.get(key).map_or(Ok(usual), |word| Commander::read(word).map_err(unknown))
}

fn play_a_slice(simulation: &Simulation, fields: &Fields, games: u64) -> Result<Tally, Refusal> {
    if simulation.effort() > LONGEST_GAME * SLICE {
        let mend = "Use fewer teams or rounds, or run `foeman simulate`.";
        return Err(Refusal::new(400, format!("This battle is too large to play here. {mend}")));
    }
    let mut tally = simulation.blank();
    if let Some(text) = fields.get("tally") {
        let fits = |it: &Tally| tally.can_carry_on(it) && it.games <= games;
        let damaged =
            || Refusal::new(400, "The results so far cannot be read. Start the run again.");
        tally = serde_json::from_str(text).ok().filter(fits).ok_or_else(damaged)?;
    }
    let slice = (SLICE / simulation.effort()).max(1);
    simulation.play(tally.games..games.min(tally.games + slice), &mut tally);
    Ok(tally)
}

fn page(run: &Run, fields: &Fields) -> Markup {
    let Balance { scenario, tally } = run.balance;
    let (back, label) = match fields.get("game") {
        Some(game) => (address("play", &[("game", game)]), "Back to the battle"),
        None => {
            let scenario = fields.get("scenario").unwrap_or_default();
            (address("new", &[("scenario", scenario)]), "Back to setting it up")
        }
    };
    let passed_on = fields.only(|key| !OWN_FIELDS.contains(&key)).hidden();
    let (games, runs) = (run.games.to_string(), RUNS.map(|it| (it.to_string(), thousands(it))));
    let runs = runs.each_ref().map(|(value, label)| (&**value, &**label));
    let body = html! { .screen.sheet {
        (layout::bar_under(&back, "Back", "Balance", &scenario.title))
        main.scroll { .page.balance {
            #results {
                @if tally.games < run.games {
                    form.carry-on method="post" action="balance" {
                        (passed_on)
                        @let so_far = serde_json::to_string(tally).unwrap_or_default();
                        @let values = [run.player.word(), scenario.enemy.word(), &games, &run.seed.to_string(), &so_far];
                        @for (key, value) in OWN_FIELDS.iter().zip(values) { input type="hidden" name=(key) value=(value); }
                        progress value=(tally.games) max=(run.games) aria-label="Games played" {}
                        button.chip.unscripted { "Play more of them" }
                    }
                }
                (results::all(run))
            }
            form.again method="post" action="balance" {
                (passed_on)
                h2 { "Try it another way" }
                (form::segments("player", "Your side is played by", run.player.word(), &STAND_INS))
                (form::segments("doctrine", "The enemy is played by", scenario.enemy.word(), &form::DOCTRINES))
                (form::segments("games", "Games", &games, &runs))
                p.hint { "A marshal takes a moment over each game, and the others next to no time." }
                button.main.plain { "Play them" }
            }
        } }
        footer.foot { a.main href=(back) { (label) } }
    } };
    layout::document("Balance", body)
}
