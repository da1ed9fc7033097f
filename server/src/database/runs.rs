//! Entering, finding and removing runs.

use crate::country::Country;
use crate::player::Player;
use crate::verifier::Verified;
use kingfall::chess::Ending;
use kingfall::replay::Outcome;
use rusqlite::{OptionalExtension, Result, Row, Transaction, params};
use serde::Serialize;

/// What [`Run::from_row`] reads.
pub(super) const COLUMNS: &str =
    "runs.id, name, runs.country, wave, xp, handicap, won, runs.sort_key";

/// A run, as a board shows it.
#[derive(Serialize)]
pub struct Run {
    pub id: i64,
    name: String,
    country: Option<String>,
    wave: u16,
    xp: u32,
    handicap: u8,
    won: bool,
    #[serde(skip)]
    pub(super) sort_key: i64,
}

impl Run {
    pub(super) fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            country: row.get("country")?,
            wave: row.get("wave")?,
            xp: row.get("xp")?,
            handicap: row.get("handicap")?,
            won: row.get("won")?,
            sort_key: row.get("sort_key")?,
        })
    }
}

/// A run with its board and its replay.
#[derive(Serialize)]
pub struct Watchable {
    #[serde(flatten)]
    run: Run,
    board: String,
    replay: String,
}

/// Who sent a run.
pub struct Sender {
    pub player: Player,
    pub name: String,
    pub country: Option<Country>,
}

/// Enters a run, unless it has been entered before.
pub fn enter(
    db: &Transaction,
    board: &str,
    sender: &Sender,
    run: &Verified,
) -> Result<Option<Run>> {
    let (Sender { player, name, country }, Outcome { wave, xp, ending }) = (sender, run.outcome);
    let handicap = run.header.handicap().map_or(0, |it| it as u8);
    let won = ending == Some(Ending::Victory);
    let insert = format!(
        "INSERT INTO runs (board, player, name, country, wave, xp, handicap, won, fingerprint, replay)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (fingerprint) DO NOTHING RETURNING {COLUMNS}"
    );
    let values =
        params![board, player.0, name, country, wave, xp, handicap, won, run.fingerprint, run.text];
    db.prepare_cached(&insert)?.query_row(values, Run::from_row).optional()
}

pub fn find(db: &Transaction, id: i64) -> Result<Option<Watchable>> {
    let mut query =
        db.prepare_cached(&format!("SELECT {COLUMNS}, board, replay FROM runs WHERE id = ?"))?;
    let read = |row: &Row| {
        Ok(Watchable {
            run: Run::from_row(row)?,
            board: row.get("board")?,
            replay: row.get("replay")?,
        })
    };
    query.query_row([id], read).optional()
}

/// Removes all of a player's runs, and counts them.
pub fn remove(db: &Transaction, player: Player) -> Result<usize> {
    db.execute("DELETE FROM runs WHERE player = ?", [player.0])
}
