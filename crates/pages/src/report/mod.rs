//! A game's report, in each format, with the files that go beside it.

mod battle;
mod campaign;
mod document;
mod fighting;
mod html;
mod markup;
pub(crate) mod routes;
mod series;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use document::{Document, photo_file};
use foeman_engine::keywords;
use foeman_formats::chronicle::Chronicle;
use foeman_formats::save::{SaveError, Store};
use markup::{BbCode, Markdown};

keywords! {
    pub enum Format { Html = "html", Markdown = "markdown", BbCode = "bbcode" }
}

pub struct Report {
    pub text: String,
    /// The maps and photos that it links to, each with its file's name.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Format::Html => "html",
            Format::Markdown => "md",
            Format::BbCode => "txt",
        }
    }
}

/// HTML has its pictures inside it. The other formats link to them only `with_files`, and the maps are then SVG.
pub async fn report(
    store: &impl Store,
    name: &str,
    format: Format,
    with_files: bool,
) -> Result<Report, SaveError> {
    let chronicle = Chronicle::open(store, name).await?;
    write(store, &chronicle, format, with_files.then_some("svg")).await
}

/// Maps with any `extension` but `svg` are left for a browser to draw.
async fn write(
    store: &impl Store,
    chronicle: &Chronicle,
    format: Format,
    extension: Option<&str>,
) -> Result<Report, SaveError> {
    let (document, mut files) = (Document::with_code(chronicle), Vec::new());
    for note in chronicle
        .notes
        .iter()
        .filter(|it| it.photo_bytes > 0 && (format == Format::Html || extension.is_some()))
    {
        files.extend(
            store.photo(&chronicle.head.name, note.id).await?.map(|it| (photo_file(note.id), it)),
        );
    }
    let text = match format {
        Format::Html => {
            let jpeg =
                |note| files.iter().find(|it| it.0 == photo_file(note)).map_or(&[][..], |it| &it.1);
            let text = html::file(&document, |note| {
                format!("data:image/jpeg;base64,{}", STANDARD.encode(jpeg(note)))
            });
            return Ok(Report { text, files: Vec::new() });
        }
        Format::Markdown => markup::write::<Markdown>(&document, extension),
        Format::BbCode => markup::write::<BbCode>(&document, extension),
    };
    let maps = document.pictures().filter(|_| extension == Some("svg"));
    files.extend(maps.map(|it| (format!("{}.svg", it.name), it.svg().into_bytes())));
    Ok(Report { text, files })
}
