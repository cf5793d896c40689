//! The report in the app: to read, to print, and to take away.

use super::document::Document;
use super::{Format, html, write};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::upload::Upload;
use crate::{layout, story};
use foeman_engine::battle::review::Review;
use foeman_engine::keyword::Keyword;
use foeman_formats::chronicle::{Chronicle, Tale};
use foeman_formats::save::Store;
use maud::html;

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let chronicle = Chronicle::open(store, Fields::read(request.query).need("game")?).await?;
    let name = &*chronicle.head.name;
    let can_be_reviewed =
        matches!(&chronicle.tale, Tale::Battle(it, ..) if Review::is_possible(it));
    let body = html! {
        .screen.reader {
            (story::bar(name, "Report"))
            main.scroll tabindex="0" {
                @if chronicle.is_over && can_be_reviewed { .page.tools { (story::review::link(name)) } }
                (html::article(&Document::with_code(&chronicle), |note| story::notes::photo_address(name, note)))
                .page.tools {
                    (story::links(name, chronicle.is_over, "report"))
                }
            }
            footer.foot { .beside {
                a.main href=(address("share", &[("game", name)])) { "Save or post it" }
                button.main.plain.minor.scripted type="button" data-print { "Print" }
            } }
        }
    };
    Ok(Response::page(200, layout::document(name, body)))
}

/// Each way to take it away.
pub async fn share(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let chronicle = Chronicle::open(store, Fields::read(request.query).need("game")?).await?;
    let (name, document) = (&*chronicle.head.name, Document::with_code(&chronicle));
    let link = |path, format: Format| address(path, &[("game", name), ("format", format.word())]);
    let texts = [
        (
            Format::BbCode,
            "For a forum",
            "BBCode",
            super::markup::write::<super::BbCode>(&document, None),
        ),
        (
            Format::Markdown,
            "For a blog, Reddit or Discord",
            "Markdown",
            super::markup::write::<super::Markdown>(&document, None),
        ),
    ];
    let body = html! {
        (layout::bar_under(&address("report", &[("game", name)]), "The report", name, ""))
        main.page {
            h1 { "Save or post the report" }
            section.card.stacked {
                h2 { "One file, to keep, print or send" }
                a.main href=(link("report-file", Format::Html)) download { "Save as a web page" }
            }
            @for (format, heading, title, text) in texts {
                section.card.stacked {
                    label.field { span { (heading) ": " (title) } textarea id=(format.word()) rows="3" readonly { (text) } }
                    .chips {
                        button.chip.scripted type="button" data-copies=(format.word()) { "Copy the words" }
                        a.chip href=(link("report.zip", format)) download data-packs { "Save with pictures" }
                    }
                }
            }
            p #packing role="status" {}
            p.hint {
                "With pictures, it is a zip of the text, your photos, and the maps as PNG. Upload those to your forum or blog, "
                "and put their addresses where the text has their names."
            }
            details.fold.scripted {
                summary { "One map at a time" }
                .chips { @for picture in document.pictures() {
                    button.chip type="button" data-name=(picture.name) data-png=(address("picture.svg", &[("game", name), ("name", &picture.name)])) {
                        (crate::form::plain(&picture.name))
                    }
                } }
            }
        }
    };
    Ok(Response::page(200, layout::document(name, body)))
}

pub async fn picture(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let (chronicle, name) =
        (Chronicle::open(store, query.need("game")?).await?, query.need("name")?);
    let document = Document::of(&chronicle);
    let picture = document.pictures().find(|it| it.name == name);
    let picture = picture
        .ok_or_else(|| Refusal::new(404, "The report has no such picture. Open it again."))?;
    Ok(Response::picture(picture.svg()))
}

pub async fn download(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (chronicle, format) = asked(store, request).await?;
    let text = write(store, &chronicle, format, None).await?.text;
    Ok(Response::new(200, "application/octet-stream", text.into())
        .saved_as(&chronicle.head.name, format.extension()))
}

/// A browser posts the maps that it has drawn as PNG. With none, they are SVG. Nothing is kept.
pub async fn pack(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let ((chronicle, format), drawn) =
        (asked(store, request).await?, Upload::read(request).await?.pictures);
    let report =
        write(store, &chronicle, format, Some(if drawn.is_empty() { "svg" } else { "png" }))
            .await?;
    let mut files = vec![(format!("report.{}", format.extension()), report.text.into_bytes())];
    files.extend(report.files);
    for picture in Document::of(&chronicle).pictures().filter(|_| !drawn.is_empty()) {
        let file = drawn.iter().find(|it| it.0 == format!("{}.png", picture.name));
        files.push(
            file.cloned().ok_or_else(|| {
                Refusal::new(409, "The game has moved on. Open its report again.")
            })?,
        );
    }
    let zip = foeman_formats::zipped(&files).ok_or_else(|| {
        Refusal::new(400, "The report is too large to pack. Save it as a web page.")
    })?;
    Ok(Response::new(200, "application/zip", zip)
        .saved_as(&format!("{} {}", chronicle.head.name, format.word()), "zip"))
}

async fn asked(store: &impl Store, request: &Request<'_>) -> Result<(Chronicle, Format), Refusal> {
    let query = Fields::read(request.query);
    let unknown = |mend| Refusal::new(400, format!("A report has no such format. {mend}"));
    Ok((
        Chronicle::open(store, query.need("game")?).await?,
        Format::read(query.need("format")?).map_err(unknown)?,
    ))
}
