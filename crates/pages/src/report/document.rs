//! A report as blocks of plain text and pictures. Each format escapes the text in its own way.

use crate::map::losses::Losses;
use crate::map::still::{FOR_POSTING, Still};
use foeman_formats::chronicle::{Chronicle, Tale};
use foeman_formats::save::Note;
use std::ops::RangeBounds;

pub struct Document<'a> {
    pub title: &'a str,
    pub blocks: Vec<Block<'a>>,
    /// These go at the end.
    appendix: Vec<Block<'a>>,
    /// Those that have no place in it yet.
    notes: Vec<&'a Note>,
}

pub enum Block<'a> {
    /// The title's level is 1.
    Heading(usize, String),
    Introduction(String),
    Text(String),
    Small(String),
    /// These two may have several lines.
    Quote(String),
    Note(String),
    List(Vec<String>),
    Picture(Picture<'a>),
    /// That of the note with this id.
    Photo(u32),
    /// Lines to be shown in fixed type. None of it is the player's text.
    Typed(Vec<String>),
}

pub struct Picture<'a> {
    /// For its file.
    pub name: String,
    pub caption: String,
    /// It is drawn only if it is wanted.
    pub draw: Box<dyn Fn() -> Still + 'a>,
    /// What stands for it where there can be no picture.
    pub typed: Vec<String>,
}

impl Picture<'_> {
    pub fn svg(&self) -> String {
        (self.draw)().file(&self.caption, FOR_POSTING)
    }
}

impl<'a> Document<'a> {
    /// All but the code at its end, which takes longer to make than the rest.
    pub fn of(chronicle: &'a Chronicle) -> Document<'a> {
        let (title, notes) = (&*chronicle.head.name, chronicle.notes.iter().collect());
        let mut document = Document { title, blocks: Vec::new(), appendix: Vec::new(), notes };
        match &chronicle.tale {
            Tale::Battle(scenario, story, reveal) => super::battle::write(
                &mut document,
                scenario,
                story,
                reveal.as_deref(),
                chronicle.head.step,
            ),
            Tale::Campaign(campaign, story) => {
                super::campaign::write(&mut document, campaign, story, chronicle.head.step)
            }
            Tale::Series(series, story) => super::series::write(&mut document, series, story),
        }
        if !document.appendix.is_empty() {
            document.heading(2, "Appendix: blow by blow");
            document.blocks.append(&mut document.appendix);
        }
        document
    }

    pub fn with_code(chronicle: &'a Chronicle) -> Document<'a> {
        let mut document = Document::of(chronicle);
        if matches!(chronicle.tale, Tale::Series(..)) {
            return document;
        }
        document.heading(2, "Play it yourself");
        let Some(code) = chronicle.code() else {
            document.text(["The code for this game would give the enemy’s secrets away, so it comes when the game is over.".into()]);
            return document;
        };
        let gives = match chronicle.is_over {
            true => "the same scenario and the same enemy, from the same seed",
            false => {
                "the same scenario and enemy, with dice of your own, which also throw any terrain"
            }
        };
        document.text([format!(
            "Played with Foeman. For {gives}, paste this under “Play from a code” on its home page:"
        )]);
        document.blocks.push(Block::Typed(vec![code]));
        document
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture<'a>> {
        self.blocks
            .iter()
            .filter_map(|it| if let Block::Picture(picture) = it { Some(picture) } else { None })
    }

    pub(super) fn heading(&mut self, level: usize, text: impl Into<String>) {
        self.blocks.push(Block::Heading(level, text.into()));
    }

    pub(super) fn text(&mut self, paragraphs: impl IntoIterator<Item = String>) {
        self.blocks.extend(paragraphs.into_iter().filter(|it| !it.is_empty()).map(Block::Text));
    }

    pub(super) fn list(&mut self, items: Vec<String>) {
        self.blocks.extend((!items.is_empty()).then_some(Block::List(items)));
    }

    /// What `write` adds goes into the appendix, where the player's notes do not follow it.
    pub(super) fn in_the_appendix(&mut self, write: impl FnOnce(&mut Document<'a>)) {
        let mut aside = Document {
            title: self.title,
            blocks: Vec::new(),
            appendix: Vec::new(),
            notes: Vec::new(),
        };
        write(&mut aside);
        self.appendix.extend(aside.blocks);
    }

    pub(super) fn quote(&mut self, text: &str) {
        self.blocks.extend((!text.is_empty()).then(|| Block::Quote(text.into())));
    }

    pub(super) fn map(&mut self, name: String, caption: String, draw: impl Fn() -> Still + 'a) {
        self.blocks.push(Block::Picture(Picture {
            name,
            caption,
            draw: Box::new(draw),
            typed: Vec::new(),
        }));
    }

    pub(super) fn chart(&mut self, caption: String, losses: Losses) {
        let (name, typed) = ("losses".into(), losses.typed());
        self.blocks.push(Block::Picture(Picture {
            name,
            caption,
            draw: Box::new(move || losses.draw()),
            typed,
        }));
    }

    /// The enemy's plan, its reasons and its secret throws, each under a heading if there are any.
    pub(super) fn papers(
        &mut self,
        level: usize,
        plan: Vec<String>,
        reasons: Vec<String>,
        throws: Vec<String>,
    ) {
        for (heading, items) in
            [("Its plan", plan), ("Its reasons", reasons)].into_iter().filter(|it| !it.1.is_empty())
        {
            self.heading(level, heading);
            self.list(items);
        }
        if !throws.is_empty() {
            self.heading(level, "Its secret dice");
            self.blocks.extend(throws.into_iter().map(Block::Small));
        }
    }

    pub(super) fn has_notes(&self, steps: impl RangeBounds<u32>) -> bool {
        self.notes.iter().any(|note| steps.contains(&note.step))
    }

    /// Puts in the notes that were made at some steps, and are not in already.
    pub(super) fn notes(&mut self, steps: impl RangeBounds<u32>) {
        for note in self.notes.extract_if(.., |note| steps.contains(&note.step)).collect::<Vec<_>>()
        {
            self.blocks.extend((note.photo_bytes > 0).then_some(Block::Photo(note.id)));
            self.blocks.extend((!note.text.is_empty()).then(|| Block::Note(note.text.clone())));
        }
    }
}

pub fn photo_file(note: u32) -> String {
    format!("photo-{note}.jpg")
}
