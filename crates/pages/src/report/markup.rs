//! A report as Markdown, or as a forum's BBCode.

use super::document::{Block, Document, photo_file};

/// A way of marking up plain text.
pub trait Dialect {
    /// Makes text stay text.
    fn escape(text: &str) -> String;

    /// The rest are given text that has been escaped.
    fn heading(level: usize, text: &str) -> String;
    fn italic(text: &str) -> String;
    fn quote(lines: Vec<String>) -> String;
    fn list(items: Vec<String>) -> String;
    fn image(file: &str, description: &str) -> String;
    fn typed(lines: &[String]) -> String;
}

/// `extension` is that of the pictures' files. With none, there are no files, and no links to them.
pub fn write<D: Dialect>(document: &Document, extension: Option<&str>) -> String {
    let block = |block: &Block| {
        Some(match block {
            Block::Heading(level, text) => D::heading(*level, &D::escape(text)),
            Block::Introduction(text) => D::italic(&D::escape(text)),
            Block::Text(text) | Block::Small(text) => D::escape(text),
            Block::Quote(text) | Block::Note(text) => {
                D::quote(text.lines().map(D::escape).collect())
            }
            Block::List(items) => D::list(items.iter().map(|it| D::escape(it)).collect()),
            Block::Picture(picture) => {
                let caption = D::escape(&picture.caption);
                let shown = match extension {
                    Some(extension) => D::image(&format!("{}.{extension}", picture.name), &caption),
                    None if picture.typed.is_empty() => return None,
                    None => D::typed(&picture.typed),
                };
                format!("{shown}\n\n{}", D::italic(&caption))
            }
            &Block::Photo(note) => {
                extension.map(|_| D::image(&photo_file(note), "A photo of the game"))?
            }
            Block::Typed(lines) => D::typed(lines),
        })
    };
    let title = D::heading(1, &D::escape(document.title));
    [title]
        .into_iter()
        .chain(document.blocks.iter().filter_map(block))
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub struct Markdown;

impl Dialect for Markdown {
    fn escape(text: &str) -> String {
        let (text, mut escaped) = (text.trim(), String::new());
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        for (at, letter) in text.char_indices() {
            let begins_a_block = match letter {
                '-' | '+' | '=' | ':' => at == 0,
                '.' | ')' => at == digits && digits > 0,
                _ => false,
            };
            match letter {
                // Not every Markdown lets a backslash escape these.
                '<' => escaped += "&lt;",
                '>' => escaped += "&gt;",
                '&' => escaped += "&amp;",
                _ if begins_a_block || "\\`*_[]#|~${}".contains(letter) => {
                    escaped.extend(['\\', letter])
                }
                _ => escaped.push(letter),
            }
        }
        escaped
    }

    fn heading(level: usize, text: &str) -> String {
        format!("{} {text}", "#".repeat(level))
    }

    fn italic(text: &str) -> String {
        format!("*{text}*")
    }

    fn quote(lines: Vec<String>) -> String {
        let lines = lines.iter().filter(|line| !line.is_empty()).map(|line| format!("> {line}"));
        lines.collect::<Vec<_>>().join("\n>\n")
    }

    fn list(items: Vec<String>) -> String {
        items.iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
    }

    fn image(file: &str, description: &str) -> String {
        format!("![{description}]({file})")
    }

    fn typed(lines: &[String]) -> String {
        format!("```\n{}\n```", lines.join("\n"))
    }
}

/// Only the tags that phpBB, vBulletin, SMF and XenForo all read alike, which `size` is not.
pub struct BbCode;

impl Dialect for BbCode {
    /// BBCode has no escape that every forum knows. A space of no width breaks a tag, and does not show.
    fn escape(text: &str) -> String {
        text.replace('[', "[\u{200b}")
    }

    fn heading(level: usize, text: &str) -> String {
        if level <= 2 { format!("[b][u]{text}[/u][/b]") } else { format!("[b]{text}[/b]") }
    }

    fn italic(text: &str) -> String {
        format!("[i]{text}[/i]")
    }

    fn quote(lines: Vec<String>) -> String {
        format!("[quote]{}[/quote]", lines.join("\n"))
    }

    fn list(items: Vec<String>) -> String {
        format!("[list]\n[*]{}\n[/list]", items.join("\n[*]"))
    }

    fn image(file: &str, _: &str) -> String {
        format!("[img]{file}[/img]")
    }

    fn typed(lines: &[String]) -> String {
        format!("[code]{}[/code]", lines.join("\n"))
    }
}
