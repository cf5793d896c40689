//! Reads a stored game's rows, whichever format they are in. Reading never changes them.

use super::sieve::{self, Limits};
use super::upgrade::{Part, Upgrade};
use super::{FORMAT, Head, SaveError, StepRow, Whole, checkpoint, codec};
use foeman_engine::play::{Checkpoint, Game, Line, Tap};
use std::borrow::Cow;

pub(crate) struct Reader<'a> {
    head: &'a Head,
    setup: &'a [u8],
    /// None for a game that is in this format.
    upgrade: Option<Upgrade>,
}

impl<'a> Reader<'a> {
    pub fn of(head: &'a Head, setup: &'a [u8]) -> Result<Reader<'a>, SaveError> {
        codec::check_format(&head.name, head.format)?;
        if head.format == 0 {
            return Err(head.damaged("its entry in the list cannot be read".into()));
        }
        let upgrade = || codec::unpack(setup).map(|it| Upgrade::from(head.format, &head.kind, it));
        let upgrade = Upgrade::is_needed(head.format).then(upgrade).transpose();
        Ok(Reader { head, setup, upgrade: upgrade.map_err(|cause| head.damaged(cause))? })
    }

    /// What never changes in a game.
    pub fn game<G: Game>(&self) -> Result<G, SaveError> {
        codec::check_kind::<G>(&self.head.kind)?;
        self.or_damaged(match &self.upgrade {
            Some(upgrade) => codec::parse(codec::json(&upgrade.scenario).as_bytes()),
            None => codec::unpack(self.setup),
        })
    }

    pub fn checkpoint<G: Game>(&self, game: &G, packed: &[u8]) -> Result<Checkpoint<G>, SaveError> {
        let json = self.checkpoint_json(packed);
        let read: Checkpoint<G> =
            self.or_damaged(json.and_then(|it| codec::parse(it.as_bytes())))?;
        self.or_damaged(game.audit(&read.state)).map(|()| read)
    }

    /// A journal has no checksum, so its ids are checked before anything is looked up by them.
    pub fn lines<G: Game>(&self, json: &str, limits: Limits) -> Result<Vec<Line<G>>, SaveError> {
        let json = self.or_damaged(self.json(Part::Lines, json))?;
        self.or_damaged(
            sieve::check_ids(&json, limits).and_then(|()| codec::parse(json.as_bytes())),
        )
    }

    pub fn tap<G: Game>(&self, json: &str) -> Result<Option<Tap<G>>, SaveError> {
        self.or_damaged(self.json(Part::Tap, json).and_then(|it| codec::parse(it.as_bytes())))
    }

    /// One of this game's rows, in this format and for another setup. A part that cannot be read
    /// stays as it is, so that its step is still found to be damaged.
    pub(super) fn repack(&self, row: &StepRow, setup: &mut Vec<u8>) -> StepRow {
        let text = |part, old: &str| self.json(part, old).unwrap_or(old.into()).into_owned();
        StepRow {
            tap: text(Part::Tap, &row.tap),
            lines: text(Part::Lines, &row.lines),
            checkpoint: match self.checkpoint_json(&row.checkpoint) {
                Ok(json) => checkpoint::pack(&json, setup),
                Err(_) => row.checkpoint.clone(),
            },
            progress: row.progress.clone(),
            ..*row
        }
    }

    fn checkpoint_json(&self, packed: &[u8]) -> Result<String, String> {
        let json = checkpoint::unpack(packed, self.setup)?;
        match &self.upgrade {
            Some(upgrade) => upgrade.text(Part::Checkpoint, &json),
            None => Ok(json),
        }
    }

    fn json<'j>(&self, part: Part, json: &'j str) -> Result<Cow<'j, str>, String> {
        self.upgrade.as_ref().map_or(Ok(json.into()), |it| it.text(part, json).map(Cow::Owned))
    }

    fn or_damaged<T>(&self, read: Result<T, String>) -> Result<T, SaveError> {
        read.map_err(|cause| self.head.damaged(cause))
    }
}

impl Whole {
    pub(crate) fn reader(&self) -> Result<Reader<'_>, SaveError> {
        Reader::of(&self.head, &self.setup)
    }

    /// The same game in this format. A game's rows are all in one, so this comes before any is added.
    pub(super) fn upgraded(self) -> Result<Whole, SaveError> {
        let reader = self.reader()?;
        let Some(upgrade) = &reader.upgrade else { return Ok(self) };
        let mut setup = codec::pack(&upgrade.scenario);
        let steps = self.steps.iter().map(|row| reader.repack(row, &mut setup)).collect();
        Ok(Whole { head: Head { format: FORMAT, ..self.head }, setup, steps, ..self })
    }
}
