//! Reading a board. Each query seeks in an index, so its time hardly grows with the entries.

use super::runs::{COLUMNS, Run};
use crate::country::Country;
use crate::player::Player;
use rusqlite::{OptionalExtension, Params, Result, Transaction, params};
use serde::Serialize;

/// A row of a board: one player's best run.
#[derive(Serialize)]
pub struct Entry {
    /// From 1. Equal scores share a rank.
    rank: i64,
    #[serde(flatten)]
    run: Run,
    /// Whether it is the caller's.
    you: bool,
}

/// A player's place in the order of a board.
#[derive(Clone, Copy)]
struct Standing {
    sort_key: i64,
    run: i64,
}

fn standing(db: &Transaction, board: &str, player: Option<Player>) -> Result<Option<Standing>> {
    let mut query =
        db.prepare_cached("SELECT sort_key, run FROM standings WHERE player = ? AND board = ?")?;
    let read = |row: &rusqlite::Row| Ok(Standing { sort_key: row.get(0)?, run: row.get(1)? });
    query.query_row(params![player.map(|it| it.0), board], read).optional()
}

/// The runs of the standings that the rest of a query picks.
fn select(db: &Transaction, rest: &str, values: impl Params) -> Result<Vec<Run>> {
    let query = format!(
        "SELECT {COLUMNS} FROM standings AS s CROSS JOIN runs ON runs.id = s.run WHERE s.board = ? {rest}"
    );
    db.prepare_cached(&query)?.query_map(values, Run::from_row)?.collect()
}

/// The standings in a range of tiers or of scores.
fn tally(db: &Transaction, board: &str, shift: u8, [first, end]: [i64; 2]) -> Result<i64> {
    let query = "SELECT coalesce(sum(count), 0) FROM tallies WHERE board = ? AND shift = ? AND prefix >= ? AND prefix < ?";
    db.prepare_cached(query)?.query_row(params![board, shift, first, end], |row| row.get(0))
}

fn rank(db: &Transaction, board: &str, sort_key: i64) -> Result<i64> {
    let tier = sort_key >> 32;
    Ok(1 + tally(db, board, 32, [i64::MIN, tier])? + tally(db, board, 0, [tier << 32, sort_key])?)
}

/// The rank of a player's best run.
pub fn rank_of(db: &Transaction, board: &str, player: Player) -> Result<Option<i64>> {
    standing(db, board, Some(player))?.map(|it| rank(db, board, it.sort_key)).transpose()
}

/// How many players are on a board.
pub fn players(db: &Transaction, board: &str) -> Result<i64> {
    tally(db, board, 32, [i64::MIN, i64::MAX])
}

/// The best in the world, or in one country.
pub fn top(
    db: &Transaction,
    board: &str,
    country: Option<Country>,
    caller: Option<Player>,
    limit: u8,
) -> Result<Vec<Entry>> {
    let runs = match country {
        None => select(db, "ORDER BY s.sort_key, s.run LIMIT ?", params![board, limit]),
        Some(country) => select(
            db,
            "AND s.country = ? ORDER BY s.sort_key, s.run LIMIT ?",
            params![board, country, limit],
        ),
    }?;
    let (own, mut entries) = (standing(db, board, caller)?.map(|it| it.run), Vec::<Entry>::new());
    for (place, run) in (1..).zip(runs) {
        let tied = entries.last().filter(|last| last.run.sort_key == run.sort_key);
        entries.push(Entry {
            rank: tied.map_or(place, |last| last.rank),
            you: own == Some(run.id),
            run,
        });
    }
    Ok(entries)
}

/// A player and their neighbours in the world, or nobody if they are not on the board.
pub fn around(db: &Transaction, board: &str, player: Player, limit: u8) -> Result<Vec<Entry>> {
    let Some(Standing { sort_key, run: own }) = standing(db, board, Some(player))? else {
        return Ok(Vec::new());
    };
    let above = "AND (s.sort_key, s.run) < (?, ?) ORDER BY s.sort_key DESC, s.run DESC LIMIT ?";
    let mut runs = select(db, above, params![board, sort_key, own, limit / 2])?;
    runs.reverse();
    let below = "AND (s.sort_key, s.run) >= (?, ?) ORDER BY s.sort_key, s.run LIMIT ?";
    runs.extend(select(db, below, params![board, sort_key, own, limit - runs.len() as u8])?);
    let mut entries = Vec::<Entry>::new();
    for run in runs {
        let rank = match entries.last() {
            None => rank(db, board, run.sort_key)?,
            Some(last) if last.run.sort_key == run.sort_key => last.rank,
            Some(last) => {
                last.rank + tally(db, board, 0, [last.run.sort_key, last.run.sort_key + 1])?
            }
        };
        entries.push(Entry { rank, you: own == run.id, run });
    }
    Ok(entries)
}
