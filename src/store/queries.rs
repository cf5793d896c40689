//! What a store must do, in SQL.

use super::SqliteStore;
use super::rows::{self, add_step, find, id_of, notes, salvaged};
use foeman_formats::library::Entry;
use foeman_formats::save::{
    Change, Filing, Head, Journal, Listing, Loaded, Note, Photos, Store, StoreFault, Whole,
};
use rusqlite::{OptionalExtension, Row, params};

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

    async fn create(&self, game: Whole) -> Result<bool, StoreFault> {
        let Whole { head, setup, steps, recipe, filing, notes, photos } = game;
        let Head { name, format, kind, title, revision, step, last_step, last_act, played_at } =
            head;
        self.write(|it| {
            let added = it.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                params![name, format, kind, title, revision, step, last_step, last_act, played_at],
            )?;
            if added == 1 {
                let id = it.last_insert_rowid();
                it.execute("INSERT INTO setups VALUES (?, ?)", params![id, setup])?;
                (0..).zip(&steps).try_for_each(|(number, row)| add_step(it, id, number, row))?;
                it.execute(
                    "INSERT INTO filings VALUES (?, ?, ?, ?)",
                    params![id, filing.archived, filing.deleted, recipe],
                )?;
                for note in &notes {
                    let values = params![id, note.id, note.step, note.text, photos.get(&note.id)];
                    it.execute("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", values)?;
                }
            }
            Ok(added == 1)
        })
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        self.read(|it| {
            let Some((id, head)) = find(it, name)? else { return Ok(None) };
            let (setup, checkpoint) =
                (rows::setup(it, id)?, rows::step(it, id, head.step)?.checkpoint);
            let (untold_too, most) = match journal {
                Journal::Tail(most) => (false, most as i64),
                Journal::Whole => (true, -1),
            };
            let mut query = it.prepare_cached(
                "SELECT lines FROM steps WHERE game = ? AND number <= ? AND (told OR ?)
                 ORDER BY number DESC LIMIT ?",
            )?;
            let lines =
                query.query_map(params![id, head.step, untold_too, most], |row| row.get(0))?;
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
            let renamed = it.query_row("UPDATE OR IGNORE games SET name = ? WHERE name = ? RETURNING id", [new_name, name], |row| row.get::<_, i64>(0));
            let Some(id) = renamed.optional()? else { return Ok(false) };
            it.execute(
                "INSERT INTO filings VALUES (?1, ?2, ?3, NULL) ON CONFLICT DO UPDATE SET archived = ?2, deleted = ?3",
                params![id, filing.archived, filing.deleted],
            )?;
            Ok(true)
        })
    }

    async fn erase(&self, name: &str) -> Result<(), StoreFault> {
        self.write(|it| {
            let id = id_of(it, name)?;
            for table in ["notes", "filings", "steps", "setups"] {
                it.execute(&format!("DELETE FROM {table} WHERE game = ?"), [id])?;
            }
            it.execute("DELETE FROM games WHERE id = ?", [id]).map(drop)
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

    async fn library(&self) -> Result<Vec<Entry>, StoreFault> {
        self.read(|it| {
            let mut query =
                it.prepare("SELECT shelf, name, text FROM library ORDER BY name, shelf")?;
            let entry =
                |row: &Row| Ok(Entry { shelf: row.get(0)?, name: row.get(1)?, text: row.get(2)? });
            query.query_map([], entry)?.collect()
        })
    }

    async fn shelve(&self, shelf: &str, name: &str, text: Option<&str>) -> Result<(), StoreFault> {
        let changed = self.write(|it| match text {
            Some(text) => it.execute("REPLACE INTO library VALUES (?, ?, ?)", [shelf, name, text]),
            None => it.execute("DELETE FROM library WHERE shelf = ? AND name = ?", [shelf, name]),
        });
        changed.map(|_| ())
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let Change { from_revision, step, append, act, now } = change;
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
