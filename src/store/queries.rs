//! What a store must do, in SQL.

use super::SqliteStore;
use super::rows::{self, add_step, find, id_of, notes, salvaged};
use foeman_formats::library::Entry;
use foeman_formats::save::{
    Change, FORMAT, Filing, Journal, Listing, Loaded, Note, Photos, Shelving, Store, StoreFault,
    Update, Whole,
};
use rusqlite::{OptionalExtension, Row, params, params_from_iter};
use std::collections::BTreeSet;

impl Store for SqliteStore {
    async fn list(&self) -> Result<Vec<Listing>, StoreFault> {
        self.read(|it| {
            let mut query = it.prepare("SELECT * FROM games ORDER BY played_at DESC, name")?;
            let listing = |row: &Row| {
                let (id, head) = rows::game(row)?;
                let (step, (filing, _)) = (rows::step(it, id, head.step)?, rows::filing(it, id)?);
                Ok(Listing { head, progress: step.progress, over: step.over, filing })
            };
            query.query_map([], listing)?.collect()
        })
    }

    async fn apply(&self, Update { erased, added, shelved }: Update) -> Result<bool, StoreFault> {
        self.write(|it| {
            let (mut ids, mut names) = (Vec::new(), BTreeSet::new());
            for head in &erased {
                match find(it, &head.name)? {
                    Some((id, found)) if found == *head => ids.push(id),
                    _ => return Ok(false),
                }
            }
            for name in added.iter().map(|game| &game.head.name) {
                if id_of(it, name)?.is_some_and(|id| !ids.contains(&id)) || !names.insert(name) {
                    return Ok(false);
                }
            }
            ids.into_iter().try_for_each(|id| rows::erase_game(it, id))?;
            added.iter().try_for_each(|game| rows::add_game(it, game))?;
            for Shelving { shelf, name, text } in &shelved {
                match text {
                    Some(text) => {
                        it.execute("REPLACE INTO library VALUES (?, ?, ?)", [shelf, name, text])
                    }
                    None => it
                        .execute("DELETE FROM library WHERE shelf = ? AND name = ?", [shelf, name]),
                }?;
            }
            Ok(true)
        })
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        self.read(|it| {
            let Some((id, head)) = find(it, name)? else { return Ok(None) };
            let (setup, checkpoint) =
                (rows::setup(it, id)?, rows::step(it, id, head.step)?.checkpoint);
            let (first, most, untold_too) = journal.extent();
            let mut query = it.prepare_cached(
                "SELECT lines FROM steps WHERE game = ? AND number BETWEEN ? AND ? AND (told OR ?)
                 ORDER BY number DESC LIMIT ?",
            )?;
            let values =
                params![id, first, head.step, untold_too, i64::try_from(most).unwrap_or(-1)];
            let lines = query.query_map(values, |row| row.get(0))?;
            let read: Option<Vec<String>> = salvaged(lines.collect::<Result<_, _>>().map(Some))?;
            let mut journal = read.unwrap_or_else(|| vec![String::new()]);
            journal.reverse();
            Ok(Some(Loaded { head, setup, checkpoint, journal }))
        })
    }

    async fn checkpoint(&self, name: &str, step: u32) -> Result<Vec<u8>, StoreFault> {
        self.read(|it| match id_of(it, name)? {
            Some(id) => Ok(rows::step(it, id, step)?.checkpoint),
            None => Ok(Vec::new()),
        })
    }

    async fn load_whole(&self, name: &str, photos: Photos) -> Result<Option<Whole>, StoreFault> {
        self.read(|it| {
            let Some((id, head)) = find(it, name)? else { return Ok(None) };
            let mut query =
                it.prepare("SELECT number FROM steps WHERE game = ? ORDER BY number")?;
            let steps = query.query_map([id], |row| rows::step(it, id, row.get(0)?))?;
            let (setup, steps) = (rows::setup(it, id)?, salvaged(steps.collect())?);
            let (filing, recipe) = rows::filing(it, id)?;
            let mut query =
                it.prepare("SELECT id, photo FROM notes WHERE game = ? AND ? AND photo NOT NULL")?;
            let photos = query.query_map(params![id, photos == Photos::With], |row| {
                Ok((row.get(0)?, row.get(1)?))
            })?;
            let (notes, photos) = (notes(it, name)?, photos.collect::<Result<_, _>>()?);
            Ok(Some(Whole { head, setup, steps, recipe, filing, notes, photos }))
        })
    }

    async fn refile(&self, name: &str, new_name: &str, filing: Filing) -> Result<bool, StoreFault> {
        self.write(|it| {
            let renamed = it.query_row(
                "UPDATE OR IGNORE games SET name = ? WHERE name = ? RETURNING id",
                [new_name, name],
                |row| row.get::<_, i64>(0),
            );
            let Some(id) = renamed.optional()? else { return Ok(false) };
            it.execute(
                "INSERT INTO filings VALUES (?1, ?2, ?3, NULL, ?4)
                 ON CONFLICT DO UPDATE SET archived = ?2, deleted = ?3, identity = ?4",
                params![id, filing.archived, filing.deleted, filing.identity.map(|it| it.0)],
            )?;
            Ok(true)
        })
    }

    async fn notes(&self, name: &str) -> Result<Vec<Note>, StoreFault> {
        self.read(|it| notes(it, name))
    }

    async fn photo(&self, name: &str, note: u32) -> Result<Option<Vec<u8>>, StoreFault> {
        let query = "SELECT photo FROM notes WHERE game = ? AND id = ? AND photo NOT NULL";
        self.read(|it| {
            it.query_row(query, params![id_of(it, name)?, note], |row| row.get(0)).optional()
        })
    }

    async fn add_note(
        &self,
        name: &str,
        step: u32,
        text: &str,
        photo: Option<&[u8]>,
    ) -> Result<bool, StoreFault> {
        let query = "INSERT INTO notes SELECT ?1, ifnull(max(id), 0) + 1, ?2, ?3, ?4 FROM notes WHERE game = ?1";
        self.write(|it| match id_of(it, name)? {
            Some(game) => it.execute(query, params![game, step, text, photo]).map(|_| true),
            None => Ok(false),
        })
    }

    async fn change_note(
        &self,
        name: &str,
        note: u32,
        text: Option<&str>,
    ) -> Result<(), StoreFault> {
        let changed = self.write(|it| match (id_of(it, name)?, text) {
            (game, Some(text)) => it.execute(
                "UPDATE notes SET text = ? WHERE game = ? AND id = ?",
                params![text, game, note],
            ),
            (game, None) => {
                it.execute("DELETE FROM notes WHERE game = ? AND id = ?", params![game, note])
            }
        });
        changed.map(drop)
    }

    async fn library(&self, but: &[&str]) -> Result<Vec<Entry>, StoreFault> {
        self.read(|it| {
            let shelves = vec!["?"; but.len()].join(", ");
            let mut query = it.prepare_cached(&format!(
                "SELECT shelf, name, text FROM library WHERE shelf NOT IN ({shelves})"
            ))?;
            let entry =
                |row: &Row| Ok(Entry { shelf: row.get(0)?, name: row.get(1)?, text: row.get(2)? });
            let mut entries: Vec<Entry> =
                query.query_map(params_from_iter(but), entry)?.collect::<Result<_, _>>()?;
            // SQLite would sort photos by way of a temporary file.
            entries.sort_by(|one, other| (&one.name, &one.shelf).cmp(&(&other.name, &other.shelf)));
            Ok(entries)
        })
    }

    async fn shelved(&self, shelf: &str, name: &str) -> Result<Option<String>, StoreFault> {
        let query = "SELECT text FROM library WHERE shelf = ? AND name = ?";
        self.read(|it| it.query_row(query, [shelf, name], |row| row.get(0)).optional())
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let Change { from_revision, step, append, setup, upgraded, act, now } = change;
        self.write(|it| {
            let id = it.prepare_cached(
                "UPDATE games SET revision = revision + 1, step = ?1, last_act = ?2, played_at = ?3,
                     last_step = iif(?4, ?1, last_step)
                 WHERE name = ?5 AND revision = ?6 RETURNING id",
            )?.query_row(
                params![step, act, now, append.is_some(), name, from_revision],
                |row| row.get(0),
            );
            let Some(id) = id.optional()? else { return Ok(false) };
            if let Some(rows) = &upgraded {
                it.execute("UPDATE games SET format = ? WHERE id = ?", params![FORMAT, id])?;
                it.execute("DELETE FROM steps WHERE game = ?", [id])?;
                (0..).zip(rows).try_for_each(|(number, row)| add_step(it, id, number, row))?;
            }
            if let Some(setup) = &setup {
                it.execute("UPDATE setups SET setup = ? WHERE game = ?", params![setup, id])?;
            }
            if let Some(row) = &append {
                it.execute("DELETE FROM steps WHERE game = ? AND number >= ?", params![id, step])?;
                it.execute(
                    "UPDATE notes SET step = ?2 - 1 WHERE game = ?1 AND step >= ?2",
                    params![id, step],
                )?;
                add_step(it, id, step, row)?;
            }
            Ok(true)
        })
    }
}
