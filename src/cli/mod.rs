//! The command line. Programs depend on its commands, flags and JSON, so they are only added to.

mod armies;
mod backup;
mod campaign;
mod games;
mod generate;
mod help;
mod library;
mod procedures;
mod rulebooks;
mod scenarios;
mod series;
mod set_up;
mod simulate;
mod story;
mod terminal;
mod told;
mod tournament;
mod view;

use crate::failure::Failure;
use crate::store::SqliteStore;
use crate::{host, server};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{FromArgMatches, Parser, Subcommand};
use foeman_engine::keyword::Keyword;
use foeman_formats::library::Library;
use foeman_formats::save::Act;
use serde_json::Value;
use std::path::PathBuf;

/// An opponent and umpire for people who play wargames alone.
///
/// With no command, it opens in your browser. Games are kept in your data folder, or in FOEMAN_HOME.
#[derive(Parser)]
#[command(name = "foeman", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object, for programs
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app to this computer's browser, or to phones on your home network
    Serve(server::Options),
    /// List the bundled scenarios, and your own
    Scenarios,
    /// List the bundled rulebooks, and your own
    Rulebooks,
    /// Make a battle to order, play it out to see that it is fair, and print it as a scenario
    Generate(generate::Generate),
    /// Start a game
    New(games::New),
    /// Make a finished battle the first of a series, whose units carry on to the next
    Series(series::Begin),
    /// Show a game, and what it is waiting for
    Show {
        game: String,
        /// Show the enemy's plan and secret dice too
        #[arg(long)]
        reveal: bool,
        /// List every choice and correction, and the reason for each order
        #[arg(long)]
        all: bool,
    },
    /// Answer a game's prompt, correct it, or ask the oracle
    Answer {
        game: String,
        /// The id of a choice or an extra, as `show` lists them
        #[arg(value_name = "CHOICE")]
        choices: Vec<String>,
    },
    /// Play a game here in the terminal
    Play { game: String },
    /// Take back the last answer or correction
    Undo { game: String },
    /// Put back what was undone
    Redo { game: String },
    /// List your games
    Games {
        /// List the deleted ones instead
        #[arg(long)]
        deleted: bool,
    },
    /// Print a game's report. In mid-game it holds no secret
    Report(story::Report),
    /// Say where a finished battle turned, and which of your moves cost most
    Review { game: String },
    /// List, add or remove a game's notes and photos
    Notes(story::Notes),
    /// Show your results against each enemy
    Record,
    #[command(flatten)]
    Filing(story::Filing),
    /// Make a new game of all that can be read of a damaged one
    Rescue { game: String },
    /// Write a game to one file
    Export { game: String, file: PathBuf },
    /// Add a game from an exported file
    Import {
        file: PathBuf,
        /// What to call it [default: the name it had]
        #[arg(long, value_name = "GAME")]
        name: Option<String>,
    },
    /// Throw a table, and deploy two armies on it
    Setup(set_up::SetUp),
    /// Show what is understood of an army list
    Army(armies::Army),
    /// List or change the armies, scenarios, rulebooks, dice tables, leaders and terrain that are remembered
    Library(library::Changes),
    /// Write your library and every game to one file
    Backup { file: PathBuf },
    /// Add what is missing from a backup. Nothing is taken away
    Restore { file: PathBuf },
    /// Report every fault in a scenario, a rulebook, an army list or a dice table
    Check { file: PathBuf },
    /// Print the JSON Schema of a battle's scenario file, for an editor
    Schema,
    /// Print a deck of cards, to copy into a scenario file and change
    Deck {
        #[arg(value_parser = ["colonial", "modern", "plans"])]
        name: String,
    },
    /// Have a scenario play itself on screen, to see whether it is fair
    Simulate(simulate::Simulate),
    /// Play doctrines against each other from both seats, to see which is the stronger
    Tournament(tournament::Tournament),
    /// Roll a procedure of the rules, some dice, or a table of your own
    Roll(procedures::Roll),
    /// Work out the odds of a procedure of the rules, some dice, or a table of your own
    Odds(procedures::Named),
    /// Print a script that completes Foeman's commands in your shell
    Completions { shell: clap_complete::Shell },
}

/// What a command has to say, to people and to programs.
struct Output {
    text: String,
    json: Value,
}

impl Arguments {
    /// Those that the program was run with. Bad usage, `--help` and `--version` end it here.
    pub fn given() -> Arguments {
        Arguments::from_arg_matches(&help::command().get_matches()).unwrap_or_else(|it| it.exit())
    }

    pub async fn run(self) -> Result<(), Failure> {
        let store = || Ok::<_, Failure>(SqliteStore::open(&host::home()?)?);
        let style = view::Style { json: self.json, ..view::Style::default() };
        let print =
            |it: Output| host::print(&if self.json { it.json.to_string() } else { it.text });
        match self.command.unwrap_or(Command::Serve(server::Options::default())) {
            Command::Serve(options) => server::serve(store()?, &options),
            Command::Scenarios => print(scenarios::list(&library().await)),
            Command::Rulebooks => print(rulebooks::list(&library().await)),
            Command::Generate(options) => print(generate::run(&options, &library().await)?),
            Command::New(new) => games::new(&store()?, new, style).await,
            Command::Series(options) => series::begin(&store()?, options, style).await,
            Command::Show { game, reveal, all } => {
                view::show(&store()?, &game, view::Style { reveal, all, ..style }).await
            }
            Command::Answer { game, choices } => {
                games::answer(&store()?, &game, &choices, style).await
            }
            Command::Play { game } => terminal::play(&store()?, &game, style).await,
            Command::Undo { game } => games::act(&store()?, &game, Act::Undo, style).await,
            Command::Redo { game } => games::act(&store()?, &game, Act::Redo, style).await,
            Command::Games { deleted } => print(games::list(&store()?, deleted).await?),
            Command::Report(options) => print(story::report(&store()?, &options).await?),
            Command::Review { game } => print(story::review(&store()?, &game).await?),
            Command::Notes(options) => print(story::notes(&store()?, &options).await?),
            Command::Record => print(story::record(&store()?).await?),
            Command::Filing(filing) => print(story::file(&store()?, filing).await?),
            Command::Rescue { game } => print(games::rescue(&store()?, &game).await?),
            Command::Export { game, file } => print(games::export(&store()?, &game, &file).await?),
            Command::Import { file, name } => {
                print(games::import(&store()?, &file, name.as_deref()).await?)
            }
            Command::Setup(options) => {
                print(set_up::run(&options, &Library::open(&store()?).await?)?)
            }
            Command::Army(army) => print(armies::show(&army)?),
            Command::Backup { file } => print(backup::make(&store()?, &file).await?),
            Command::Restore { file } => print(backup::restore(&store()?, &file).await?),
            Command::Schema => print(scenarios::schema()),
            Command::Library(changes) => print(library::run(&store()?, &changes).await?),
            Command::Check { file } => print(scenarios::check(&file, self.json, &library().await)?),
            Command::Deck { name } => print(scenarios::deck(&name)),
            Command::Simulate(options) => print(simulate::run(&options, &library().await)?),
            Command::Tournament(options) => print(tournament::run(&options, &library().await)?),
            Command::Roll(roll) => print(procedures::roll(&roll, &library().await, store).await?),
            Command::Completions { shell } => print(help::completions(shell)),
            Command::Odds(named) => print(procedures::odds(&named, &library().await)?),
        }
    }
}

/// For commands that can do without it. They make no data folder, and are not stopped by a faulty one.
async fn library() -> Library {
    let Some(home) = host::home().ok().filter(|home| SqliteStore::is_in(home)) else {
        return Library::default();
    };
    let opened = async { Library::open(&SqliteStore::open(&home)?).await };
    opened.await.unwrap_or_else(|fault| {
        host::warn(&format!("Your library is left out. {fault}"));
        Library::default()
    })
}

/// Reads a flag's value as a keyword, and lists the choices in the help.
fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|it| it.word())).try_map(|word| K::read(&word))
}

fn key_and_value(setting: &str) -> Result<(String, String), &'static str> {
    let (key, value) = setting.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

/// Rows of two columns, with the second lined up.
fn columns(rows: impl IntoIterator<Item = (String, String)>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = rows.iter().map(|(first, _)| first.chars().count()).max().unwrap_or(0);
    let lines: Vec<_> = rows
        .iter()
        .map(|(first, rest)| format!("  {first:width$}  {rest}").trim_end().to_owned())
        .collect();
    lines.join("\n")
}
