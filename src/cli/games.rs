//! The commands that start, play, list and move games.

use super::scenarios::Chosen;
use super::view::{Style, show};
use super::{Output, columns, keyword};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::Venue;
use foeman_engine::dice::Cup;
use foeman_formats::library::Library;
use foeman_formats::save::{self, Act, Health, ImportAs, Journal, Listing, SaveError, Store};
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub struct New {
    #[command(flatten)]
    scenario: Chosen,
    /// What to call the game [default: the scenario's title]
    #[arg(long, value_name = "GAME")]
    name: Option<String>,
    /// The same seed and the same answers give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// On your table by your own rules, or on screen by the quick rules [default: table]
    #[arg(long, value_parser = keyword::<Venue>())]
    on: Option<Venue>,
    /// Who throws the open dice
    #[arg(long, default_value = "app", value_parser = ["app", "own"])]
    dice: String,
}

pub async fn new(store: &impl Store, new: New, style: Style) -> Result<(), Failure> {
    let (game, recipe, seed) = new.scenario.game(new.on, new.seed, &Library::open(store).await?)?;
    let cup = Cup::new(seed, new.dice == "own");
    let name = save::start(store, new.name.as_deref(), (&game, recipe), cup, host::now()).await?;
    show(store, &name, style).await
}

pub async fn answer(
    store: &impl Store,
    game: &str,
    choices: &[String],
    style: Style,
) -> Result<(), Failure> {
    let [choice] = choices else {
        // An unknown game is the greater fault, so it is looked for first.
        save::open(store, game, Journal::Tail(0)).await?;
        let given = choices.len();
        return Err(Failure::BadInput(format!(
            "This prompt takes one choice, and {given} were given. `foeman show` lists their ids."
        )));
    };
    act(store, game, Act::Tap(choice), style).await
}

pub async fn act(
    store: &impl Store,
    game: &str,
    act: Act<'_>,
    style: Style,
) -> Result<(), Failure> {
    // A tap reads no journal, but a game that cannot be shown is to be left as it is.
    save::open(store, game, Journal::Tail(save::JOURNAL_TAIL)).await?;
    save::play(store, game, act, None, host::now()).await?;
    show(store, game, style).await
}

pub async fn list(store: &impl Store, deleted: bool) -> Result<Output, Failure> {
    let mut games = save::survey(store).await?;
    games.retain(|(game, _)| game.filing.deleted == deleted);
    let row = |(game, health): &(Listing, Health)| {
        let archived = if game.filing.archived { ", archived" } else { "" };
        (
            game.head.name.clone(),
            format!("{}{archived}", health.warning().unwrap_or(&game.progress)),
        )
    };
    let entry = |(Listing { head, over, filing, .. }, health): &(Listing, Health)| {
        json!({
            "name": head.name, "title": head.title, "step": head.step, "over": over,
            "archived": filing.archived,
            "damaged": *health == Health::Damaged, "newer": *health == Health::Newer,
        })
    };
    let none = if deleted {
        "No game is deleted."
    } else {
        "No games yet. Start one with `foeman new fire-team`."
    };
    Ok(Output {
        text: if games.is_empty() { none.into() } else { columns(games.iter().map(row)) },
        json: json!({ "games": games.iter().map(entry).collect::<Vec<_>>() }),
    })
}

pub async fn rescue(store: &impl Store, game: &str) -> Result<Output, Failure> {
    let rescued = save::rescue(store, game, host::now()).await?;
    let json = json!({ "name": rescued.name, "steps_lost": rescued.steps_lost });
    Ok(Output { text: rescued.in_words(), json })
}

pub async fn export(store: &impl Store, game: &str, file: &Path) -> Result<Output, Failure> {
    super::backup::refuse_to_replace_one(file)?;
    host::write(file, &save::export(store, game).await?)?;
    let file = file.display().to_string();
    Ok(Output { text: format!("Exported to {file}."), json: json!({ "file": file }) })
}

pub async fn import(
    store: &impl Store,
    file: &Path,
    name: Option<&str>,
) -> Result<Output, Failure> {
    let wanted = name.map_or(ImportAs::ItsOwnName, ImportAs::Name);
    match save::import(store, &host::read(file)?, wanted, host::now()).await {
        Ok(name) => {
            Ok(Output { text: format!("Imported as “{name}”."), json: json!({ "name": name }) })
        }
        Err(taken @ SaveError::NameTaken(_)) => {
            Err(Failure::BadInput(format!("{taken} Give it with --name.")))
        }
        Err(bad @ SaveError::BadExport(_)) => {
            Err(Failure::BadInput(format!("{}: {bad}", file.display())))
        }
        Err(error) => Err(error.into()),
    }
}
