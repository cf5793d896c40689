//! Names the assets' folder, and turns the manual into HTML, so that the app carries it and no Markdown parser.

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A table with a cell of more letters than this is stacked on a phone. One of figures scrolls.
const WORDY: usize = 45;
/// The folder of the walks, within the manual's, and that of their pictures within it.
const GUIDE: &str = "guide";
const PICTURES: &str = "pictures";

fn main() -> io::Result<()> {
    name_the_assets_folder()?;
    write_the_manual()
}

/// In order. The build runs again when any of them changes.
fn files_in(folder: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

fn name_the_assets_folder() -> io::Result<()> {
    let mut contents = DefaultHasher::new();
    // That file gives the order of the styles.
    for file in files_in("assets")?.into_iter().chain(["src/assets.rs".into()]) {
        contents.write(&fs::read(file)?);
    }
    println!("cargo::rerun-if-changed=src/assets.rs");
    println!("cargo::rustc-env=ASSETS_FOLDER=assets-{:x}", contents.finish() >> 24);
    Ok(())
}

fn write_the_manual() -> io::Result<()> {
    // `manual` is a link to `docs`, which `cargo package` follows. Git for Windows makes no links.
    let manual = if Path::new("manual").is_dir() { "manual" } else { "../../docs" };
    let mut files = [files_in(manual)?, files_in(&format!("{manual}/{GUIDE}"))?].concat();
    files.retain(|file| file.extension().is_some_and(|it| it == "md"));
    let ids: Vec<_> = files.iter().filter_map(|it| it.file_stem()?.to_str()).collect();
    let mut pages = String::new();
    for file in &files {
        let (id, text) = (file.file_stem().unwrap_or_default(), fs::read_to_string(file)?);
        let title = text.lines().next().unwrap_or_default().trim_start_matches("# ");
        let (html, rules) = render(&text, &ids);
        pages +=
            &format!("Page {{ id: {id:?}, title: {title:?}, rules: &{rules:?}, html: {html:?} }},");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("manual.rs"), format!("&[{pages}]"))?;
    let mut pictures = String::new();
    for file in files_in(&format!("{manual}/{GUIDE}/{PICTURES}"))? {
        let (name, path) = (file.file_name().unwrap_or_default(), std::path::absolute(&file)?);
        pictures += &format!("({name:?}, include_bytes!({path:?})),");
    }
    fs::write(out.join("pictures.rs"), format!("&[{pictures}]"))
}

/// A page, and the ids of the rules that it states.
fn render(text: &str, ids: &[&str]) -> (String, Vec<String>) {
    let events: Vec<Event> = Parser::new_ext(text, Options::ENABLE_TABLES).collect();
    let (mut page, mut rules) = (Vec::new(), Vec::new());
    let (mut headings, mut column, mut in_head, mut is_linked) = (Vec::new(), 0, false, false);
    for (index, event) in events.iter().enumerate() {
        let rest = &events[index..];
        let event = match event {
            Event::Start(Tag::Heading { level, .. }) => {
                raw(format!("<{level} id=\"{}\">", slug(&words(rest, TagEnd::Heading(*level)))))
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let link = address(dest_url, ids).map(|address| format!("<a href=\"{address}\">"));
                is_linked = link.is_some();
                raw(link.unwrap_or_default())
            }
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                let name = dest_url.trim_start_matches(PICTURES).trim_start_matches('/');
                let (dest_url, title) = (format!("manual?picture={name}").into(), title.clone());
                Event::Start(Tag::Image { link_type: *link_type, dest_url, title, id: id.clone() })
            }
            Event::End(TagEnd::Link) if !is_linked => continue,
            Event::Start(Tag::CodeBlock(_)) => raw("<pre tabindex=\"0\"><code>".into()),
            Event::Start(Tag::Table(_)) => {
                headings.clear();
                let class = if is_wordy(rest) { "wordy" } else { "figures" };
                page.push(raw(format!("<div class=\"{class}\" tabindex=\"0\">")));
                event.clone()
            }
            Event::End(TagEnd::Table) => raw("</tbody></table></div>".into()),
            Event::Start(tag @ (Tag::TableHead | Tag::TableRow)) => {
                (column, in_head) = (0, *tag == Tag::TableHead);
                event.clone()
            }
            Event::Start(Tag::TableCell) if in_head => {
                headings.push(
                    words(rest, TagEnd::TableCell).replace('&', "&amp;").replace('"', "&quot;"),
                );
                event.clone()
            }
            Event::Start(Tag::TableCell) => {
                let rule = rule_id(&words(rest, TagEnd::TableCell))
                    .filter(|it| column < 2 && !rules.contains(it));
                let id = rule.as_ref().map(|it| format!(" id=\"{it}\"")).unwrap_or_default();
                rules.extend(rule);
                column += 1;
                raw(format!("<td{id} data-label=\"{}\">", headings[column - 1]))
            }
            // Whatever looks like HTML in the manual is meant as text.
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text.clone()),
            _ => event.clone(),
        };
        page.push(event);
    }
    let mut html = String::new();
    html::push_html(&mut html, page.into_iter());
    (html, rules)
}

fn raw(html: String) -> Event<'static> {
    Event::InlineHtml(CowStr::from(html))
}

/// The text up to the end of the element that `events` begins with.
fn words(events: &[Event], end: TagEnd) -> String {
    let inside = events.iter().take_while(|it| **it != Event::End(end));
    inside
        .filter_map(|it| {
            if let Event::Text(text) | Event::Code(text) = it { Some(&**text) } else { None }
        })
        .collect()
}

fn is_wordy(table: &[Event]) -> bool {
    let length = table.iter().position(|it| *it == Event::End(TagEnd::Table)).unwrap_or(0);
    let mut cells = (0..length).filter(|&it| table[it] == Event::Start(Tag::TableCell));
    cells.any(|cell| words(&table[cell..], TagEnd::TableCell).len() > WORDY)
}

/// As GitHub makes them, so that the same links work in both.
fn slug(heading: &str) -> String {
    let kept =
        heading.to_lowercase().replace(|it: char| !it.is_alphanumeric() && !" -".contains(it), "");
    kept.replace(' ', "-")
}

/// It is none for a file that the app does not carry.
fn address(link: &str, ids: &[&str]) -> Option<String> {
    let (file, anchor) = link.split_at(link.find('#').unwrap_or(link.len()));
    match file.rsplit('/').next()?.strip_suffix(".md").filter(|it| ids.contains(it)) {
        Some(page) => Some(format!("manual?page={page}{anchor}")),
        None => file.is_empty().then(|| link.into()),
    }
}

/// "E7", from a cell that begins with it.
fn rule_id(cell: &str) -> Option<String> {
    let word = cell.split(' ').next()?;
    let number = word.strip_prefix(['C', 'E', 'H', 'I', 'L', 'Q', 'S'])?;
    number.parse::<u8>().is_ok().then(|| word.into())
}
