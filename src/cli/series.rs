//! The command that makes a finished battle the first of a series. That is then played as any game is.

use super::view::{Style, show};
use super::{key_and_value, keyword, scenarios};
use crate::failure::Failure;
use crate::host;
use foeman_engine::keyword::Keyword;
use foeman_engine::series::Format;
use foeman_formats::library::Library;
use foeman_formats::save::Store;
use foeman_formats::series::{Founding, SETTINGS};

#[derive(clap::Args)]
pub struct Begin {
    /// A battle that is over
    game: String,
    /// What to call the series [default: after the enemy's general]
    #[arg(long, value_name = "GAME")]
    name: Option<String>,
    /// How long it lasts [default: best-of-3]
    #[arg(long, value_parser = keyword::<Format>())]
    format: Option<Format>,
    /// The same seed and the same answers give the same series
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    #[arg(help = format!("Change the enemy's general, or the tables. The keys are: {}", SETTINGS.join(", ")))]
    set: Vec<(String, String)>,
}

pub async fn begin(store: &impl Store, options: Begin, style: Style) -> Result<(), Failure> {
    let format = options.format.map(|it| ("format".into(), it.word().into()));
    let settings: Vec<_> = options.set.into_iter().chain(format).collect();
    let mut founding = Founding::after(store, &Library::open(store).await?, &options.game).await?;
    founding.set(&settings).map_err(Failure::bad_input)?;
    scenarios::warn_of_repeats(&settings);
    let seed = options.seed.unwrap_or_else(host::entropy);
    let name = founding.start(store, options.name.as_deref(), seed, host::now()).await?;
    show(store, &name, style).await
}
