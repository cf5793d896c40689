//! A report as HTML: the article in the app, and the same as one file that needs nothing else.

use super::document::{Block, Document};
use crate::map::still;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const PAGE: &str = "body { margin: 0; background: var(--paper); } @page { margin: 16mm; } @media print { body { background: none; } }";
const NOTHING_ELSE: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// `photo` gives the address of a note's photo.
pub fn article(document: &Document, photo: impl Fn(u32) -> String) -> Markup {
    let block = |block: &Block| {
        html! { @match block {
            Block::Heading(2, text) => h2 { (text) },
            Block::Heading(3, text) => h3 { (text) },
            Block::Heading(_, text) => h4 { (text) },
            Block::Introduction(text) => p.standfirst { (text) },
            Block::Text(text) => p { (text) },
            Block::Small(text) => p.small { (text) },
            Block::Quote(text) => blockquote { (text) },
            Block::Note(text) => blockquote.own { (text) },
            Block::List(items) => ul { @for item in items { li { (item) } } },
            Block::Picture(it) => figure.picture { ((it.draw)().in_page(&it.caption)) figcaption aria-hidden="true" { (it.caption) } },
            &Block::Photo(note) => figure.photo { img src=(photo(note)) alt="A photo of the game"; },
            Block::Typed(lines) => pre { (lines.join("\n")) },
        } }
    };
    // In print, a section that has a map is kept on one page if it fits.
    let sections = document.blocks.chunk_by(|_, next| !matches!(next, Block::Heading(..)));
    html! {
        article.report {
            h1 { (document.title) }
            @for blocks in sections {
                div.mapped[blocks.iter().any(|it| matches!(it, Block::Picture(_)))] { @for it in blocks { (block(it)) } }
            }
        }
    }
}

pub fn file(document: &Document, photo: impl Fn(u32) -> String) -> String {
    let styles = still::in_light_colours([PAGE, include_str!("../../assets/report.css")].concat())
        + &still::styles();
    let page = html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(NOTHING_ELSE);
                title { (document.title) }
                style { (PreEscaped(styles)) }
            }
            body { main { (article(document, photo)) } }
        }
    };
    page.into_string()
}
