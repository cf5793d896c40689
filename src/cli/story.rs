//! The commands about a game, as against those that play it: its report, its notes and its filing.

use super::{Output, columns, keyword};
use crate::failure::Failure;
use crate::host;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::Words;
use foeman_formats::chronicle::Reviewed;
use foeman_formats::record::{self, Advice, Foe, Outcome};
use foeman_formats::save::{self, Note, Photos, Store};
use foeman_pages::Format;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Report {
    game: String,
    /// HTML is one file, with its maps and photos inside it
    #[arg(long, default_value = "html", value_parser = keyword::<Format>())]
    format: Format,
    /// For Markdown or BBCode: write the maps, as SVG, and the photos into this folder, and link to them
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Notes {
    game: String,
    /// A note to add
    text: Option<String>,
    /// A JPEG or PNG to add. It is scaled down, and loses its location
    #[arg(long, value_name = "FILE")]
    photo: Option<PathBuf>,
    /// The step that it belongs to [default: the one that the game stands at]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Remove the note that has this id
    #[arg(long, value_name = "ID", conflicts_with_all = ["text", "photo", "step"])]
    remove: Option<u32>,
}

#[derive(clap::Subcommand)]
pub enum Filing {
    /// Give a game another name
    Rename { game: String, name: String },
    /// Copy a game, or branch a new one from an earlier step
    Copy {
        game: String,
        /// What to call the copy
        name: Option<String>,
        /// Leave out all that came after this step
        #[arg(long, value_name = "N")]
        step: Option<u32>,
    },
    /// Put a game out of the way
    Archive { game: String },
    /// Take a game out of the archive
    Unarchive { game: String },
    /// Delete a game. It is kept until it is erased
    Delete { game: String },
    /// Bring back a deleted game
    Undelete { game: String },
    /// Remove a deleted game for good
    Erase { game: String },
}

pub async fn report(store: &impl Store, options: &Report) -> Result<Output, Failure> {
    let report =
        foeman_pages::report(store, &options.game, options.format, options.pictures.is_some())
            .await?;
    if let Some(folder) = &options.pictures {
        host::make_folder(folder)?;
        report.files.iter().try_for_each(|(name, bytes)| host::write(&folder.join(name), bytes))?;
    }
    Ok(Output {
        json: json!({ "format": options.format.word(), "text": report.text }),
        text: report.text,
    })
}

pub async fn review(store: &impl Store, game: &str) -> Result<Output, Failure> {
    let Reviewed { scenario, review, .. } =
        Reviewed::open(store, game).await?.map_err(Failure::bad_input)?;
    let (turn, mistake) =
        (Words(&scenario).turning_point(&review), Words(&scenario).mistake(&review));
    let chances =
        review.chances.iter().map(|it| json!({ "round": it.round, "percent": it.percent }));
    let turning_point =
        review.turning_point().map(|[_, after]| json!({ "round": after.round, "text": turn }));
    let costliest =
        review.mistake.map(|it| json!({ "round": it.round, "step": it.step, "text": mistake }));
    Ok(Output {
        text: format!("{turn}\n{mistake}"),
        json: json!({ "chances": chances.collect::<Vec<_>>(), "turning_point": turning_point, "mistake": costliest }),
    })
}

pub async fn notes(store: &impl Store, options: &Notes) -> Result<Output, Failure> {
    let Notes { game, text, photo, step, remove } = options;
    let listed = async || save::fetch_whole(store, game, Photos::Without).await.map(|it| it.notes);
    if let Some(id) = *remove {
        if listed().await?.iter().all(|note| note.id != id) {
            return Err(Failure::BadInput(format!(
                "This game has no note {id}. `foeman notes` lists their ids."
            )));
        }
        save::change_note(store, game, id, None).await?;
    } else if text.is_some() || photo.is_some() || step.is_some() {
        let photo = photo.as_deref().map(host::read).transpose()?;
        save::add_note(store, game, *step, text.as_deref().unwrap_or_default(), photo.as_deref())
            .await?;
    }
    let notes = listed().await?;
    let row = |note: &Note| {
        let photo = if note.photo_bytes > 0 { "(photo) " } else { "" };
        (
            format!("{}  step {}", note.id, note.step),
            format!("{photo}{}", note.text.replace('\n', " / ")),
        )
    };
    let entry = |it: &Note| json!({ "id": it.id, "step": it.step, "text": it.text, "photo": it.photo_bytes > 0 });
    Ok(Output {
        text: if notes.is_empty() {
            "This game has no notes.".into()
        } else {
            columns(notes.iter().map(row))
        },
        json: json!({ "notes": notes.iter().map(entry).collect::<Vec<_>>() }),
    })
}

pub async fn file(store: &impl Store, filing: Filing) -> Result<Output, Failure> {
    let (done, name) = match filing {
        Filing::Rename { game, name } => ("Renamed to", save::rename(store, &game, &name).await?),
        Filing::Copy { game, name, step } => {
            ("Copied to", save::copy(store, &game, name.as_deref(), step, host::now()).await?)
        }
        Filing::Archive { game } => {
            ("Archived", save::archive(store, &game, true).await.map(|()| game)?)
        }
        Filing::Unarchive { game } => {
            ("Brought back", save::archive(store, &game, false).await.map(|()| game)?)
        }
        Filing::Delete { game } => (
            "Deleted. Until it is erased, `foeman undelete` brings back",
            save::delete(store, &game).await?,
        ),
        Filing::Undelete { game } => ("Brought back", save::undelete(store, &game).await?),
        Filing::Erase { game } => ("Erased", save::erase(store, &game).await.map(|()| game)?),
    };
    Ok(Output { text: format!("{done} “{name}”."), json: json!({ "name": name }) })
}

pub async fn record(store: &impl Store) -> Result<Output, Failure> {
    let outcomes = record::outcomes(store).await?;
    let advice = Advice::after(&outcomes).map(|it| it.text);
    let row = |(foe, [won, drawn, lost]): (Foe, [usize; 3])| {
        (foe.name(), format!("won {won}, drawn {drawn}, lost {lost}"))
    };
    let table = match outcomes.is_empty() {
        true => "No game has been finished yet.".into(),
        false => columns(Foe::tallies(&outcomes).into_iter().map(row)),
    };
    let entry = |it: &Outcome| json!({ "name": it.head.name, "enemy": it.foe.name(), "winner": it.verdict });
    Ok(Output {
        json: json!({ "results": outcomes.iter().map(entry).collect::<Vec<_>>(), "advice": advice }),
        text: [table].into_iter().chain(advice).collect::<Vec<_>>().join("\n"),
    })
}
