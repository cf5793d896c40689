//! The command that makes a battle to order, on every core.

use super::{Output, key_and_value, keyword, rulebooks, scenarios, simulate};
use crate::failure::Failure;
use crate::host;
use foeman_engine::keyword::Keyword;
use foeman_engine::simulation::{Simulation, Tally};
use foeman_engine::situation::Kind;
use foeman_formats::generate::{GAMES, Part, Rules, SETTINGS, Search, Trial, Wanted};
use foeman_formats::library::Library;
use foeman_formats::scenario::Problems;
use serde_json::{Map, json};
use std::path::Path;

#[derive(clap::Args)]
pub struct Generate {
    /// The same seed and the same settings give the same battle
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The situation [default: by the dice]
    #[arg(long, value_parser = keyword::<Kind>())]
    kind: Option<Kind>,
    /// A rulebook's id, or its file [default: the quick rules]
    #[arg(long, value_name = "RULEBOOK")]
    rulebook: Option<String>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    #[arg(help = format!("Say what you have, or want. The keys are: {}", SETTINGS.join(", ")))]
    set: Vec<(String, String)>,
}

pub fn run(options: &Generate, library: &Library) -> Result<Output, Failure> {
    let seed = options.seed.unwrap_or_else(|| host::entropy() % 1_000_000);
    let flags = [("kind", options.kind.map(Kind::word)), ("rulebook", options.rulebook.as_deref())];
    let flags = flags.into_iter().filter_map(|(key, word)| Some((key.into(), word?.into())));
    let mut settings: Vec<_> = options.set.iter().cloned().chain(flags).collect();
    scenarios::warn_of_repeats(&settings);
    let named = settings.extract_if(.., |it| it.0.eq_ignore_ascii_case("rulebook")).last();
    let rules = named.map(|it| rules(&it.1, library)).transpose()?;
    let wanted = Wanted::read_by(rules, library, &settings).map_err(Failure::bad_input)?;
    let made = search(&wanted, seed).map_err(Failure::bad_input)?;
    made.apology(&wanted).iter().for_each(|it| host::warn(it));

    let parts = Part::ALL.iter().map(|&it| (it.setting(), made.design.part(it)));
    let keeping = parts.clone().map(|(key, value)| format!("#   --set {key}={value}\n"));
    let toml = format!(
        "# From seed {seed}. To keep a part while the rest is thrown again, add its line to the command.\n{}\n{}",
        keeping.collect::<String>(),
        made.document(&wanted)
    );
    let keep: Map<_, _> = parts.map(|(key, value)| (key.into(), value.into())).collect();
    let Trial { design, games, wins } = &made;
    let json = json!({
        "toml": toml, "seed": seed, "kind": design.situation.kind, "attacker": design.situation.attacker,
        "chance": made.chance(), "games": games, "wins": wins, "keep": keep,
    });
    Ok(Output { text: toml.trim_end().into(), json })
}

/// A file is named by its whole path, so that the battle can be saved in any folder.
fn rules(name: &str, library: &Library) -> Result<Rules, Failure> {
    if library.rulebook(name).is_some() {
        return Rules::find(library, name).map_err(Failure::BadInput);
    }
    let book = rulebooks::find(name, library)?;
    let path =
        std::path::absolute(Path::new(name)).map_or(name.into(), |it| it.display().to_string());
    Ok(Rules(Some((path, book))))
}

fn search(wanted: &Wanted, seed: u64) -> Result<Trial, Problems> {
    let (mut search, bar) = (Search::new(wanted, seed)?, simulate::progress_bar(GAMES.into()));
    let play = |it: &Simulation, games| {
        simulate::play_some(
            games,
            &bar,
            || it.blank(),
            |games, tally| it.play(games, tally),
            Tally::plus,
        )
    };
    let made = loop {
        bar.set_position(0);
        if let Some(made) = search.work(wanted, u64::MAX, play).transpose() {
            break made;
        }
    };
    bar.finish_and_clear();
    made
}
