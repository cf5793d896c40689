//! The rows of the tables as values. What is damaged is read as empty, as a store's parts must be.

use foeman_formats::save::{Filing, Head, Identity, Note, StepRow, Whole};
use rusqlite::{Error, ErrorCode, OptionalExtension, Result, Row, Transaction, params};

/// Tells damage to a row or a page from trouble with the disk, which is still an error.
pub fn salvaged<T: Default>(read: Result<T>) -> Result<T> {
    match read {
        Err(Error::SqliteFailure(fault, _)) if fault.code != ErrorCode::DatabaseCorrupt => read,
        _ => Ok(read.unwrap_or_default()),
    }
}

/// A game's id and head.
pub fn find(transaction: &Transaction, name: &str) -> Result<Option<(i64, Head)>> {
    let mut query = transaction.prepare_cached("SELECT * FROM games WHERE name = ?")?;
    query.query_row([name], game).optional()
}

pub fn id_of(transaction: &Transaction, name: &str) -> Result<Option<i64>> {
    Ok(find(transaction, name)?.map(|(id, _)| id))
}

pub fn game(row: &Row) -> Result<(i64, Head)> {
    let name = String::from_utf8_lossy(row.get_ref("name")?.as_bytes().unwrap_or_default());
    let head = || -> Result<Head> {
        Ok(Head {
            name: String::new(),
            format: row.get("format")?,
            kind: row.get("kind")?,
            title: row.get("title")?,
            revision: row.get("revision")?,
            step: row.get("step")?,
            last_step: row.get("last_step")?,
            last_act: row.get("last_act")?,
            played_at: row.get("played_at")?,
        })
    };
    Ok((row.get("id")?, Head { name: name.into(), ..salvaged(head())? }))
}

pub fn setup(transaction: &Transaction, game: i64) -> Result<Vec<u8>> {
    let mut query = transaction.prepare_cached("SELECT setup FROM setups WHERE game = ?")?;
    salvaged(query.query_row([game], |row| row.get(0)))
}

pub fn step(transaction: &Transaction, game: i64, number: u32) -> Result<StepRow> {
    let mut query =
        transaction.prepare_cached("SELECT * FROM steps WHERE game = ? AND number = ?")?;
    salvaged(query.query_row(params![game, number], |row| {
        Ok(StepRow {
            tap: row.get("tap")?,
            lines: row.get("lines")?,
            told: row.get("told")?,
            progress: row.get("progress")?,
            over: row.get("over")?,
            checkpoint: row.get("checkpoint")?,
        })
    }))
}

pub fn add_game(transaction: &Transaction, game: &Whole) -> Result<()> {
    let Whole { head, setup, steps, recipe, filing, notes, photos } = game;
    let Head { name, format, kind, title, revision, step, last_step, last_act, played_at } = head;
    transaction.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![name, format, kind, title, revision, step, last_step, last_act, played_at],
    )?;
    let id = transaction.last_insert_rowid();
    transaction.execute("INSERT INTO setups VALUES (?, ?)", params![id, setup])?;
    (0..).zip(steps).try_for_each(|(number, row)| add_step(transaction, id, number, row))?;
    transaction.execute(
        "INSERT INTO filings VALUES (?, ?, ?, ?, ?)",
        params![id, filing.archived, filing.deleted, recipe, filing.identity.map(|it| it.0)],
    )?;
    notes.iter().try_for_each(|note| {
        let values = params![id, note.id, note.step, note.text, photos.get(&note.id)];
        transaction.execute("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", values).map(drop)
    })
}

pub fn erase_game(transaction: &Transaction, id: i64) -> Result<()> {
    for table in ["notes", "filings", "steps", "setups"] {
        transaction.execute(&format!("DELETE FROM {table} WHERE game = ?"), [id])?;
    }
    transaction.execute("DELETE FROM games WHERE id = ?", [id]).map(drop)
}

pub fn add_step(transaction: &Transaction, game: i64, number: u32, row: &StepRow) -> Result<()> {
    let StepRow { tap, lines, told, progress, over, checkpoint } = row;
    let mut query =
        transaction.prepare_cached("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
    query.execute(params![game, number, tap, lines, told, progress, over, checkpoint]).map(drop)
}

/// With its recipe.
pub fn filing(transaction: &Transaction, game: i64) -> Result<(Filing, Option<String>)> {
    let mut query = transaction.prepare_cached("SELECT * FROM filings WHERE game = ?")?;
    salvaged(query.query_row([game], |row| {
        // A store of 0.1.0's has no such column until it is first written to.
        let identity = row.get("identity").ok().map(Identity);
        let filing =
            Filing { identity, archived: row.get("archived")?, deleted: row.get("deleted")? };
        Ok((filing, row.get("recipe")?))
    }))
}

pub fn notes(transaction: &Transaction, name: &str) -> Result<Vec<Note>> {
    let mut query = transaction.prepare(
        "SELECT notes.id, notes.step, text, ifnull(length(photo), 0) FROM notes JOIN games ON game = games.id
         WHERE name = ? ORDER BY notes.id",
    )?;
    let note = |row: &Row| {
        Ok(Note { id: row.get(0)?, step: row.get(1)?, text: row.get(2)?, photo_bytes: row.get(3)? })
    };
    query.query_map([name], note)?.collect()
}
