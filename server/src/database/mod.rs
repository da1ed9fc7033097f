//! The SQLite file: one connection that writes, and a pool of those that read.

pub mod boards;
pub mod runs;

use crate::refusal::Refusal;
use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const FILE: &str = "kingfall.sqlite";
/// A released migration never changes: add another.
const MIGRATIONS: &[M] = &[M::up(include_str!("../../migrations/1-boards.sql"))];

pub struct Database {
    path: PathBuf,
    /// Before the writer, so that it closes last and folds the log into the file.
    readers: Arc<Mutex<Vec<Connection>>>,
    writer: Arc<tokio::sync::Mutex<Connection>>,
}

impl Database {
    /// Opens the database in a folder, making or migrating it as need be.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let open = || -> Result<_> {
            fs::create_dir_all(folder)?;
            let mut writer = Connection::open(&path)?;
            // With FULL, a commit is on the disk before it is acknowledged.
            writer.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
            )?;
            Migrations::from_slice(MIGRATIONS).to_latest(&mut writer)?;
            Ok(writer)
        };
        let writer = open().with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self { path, readers: Arc::default(), writer: Arc::new(writer.into()) })
    }

    /// Runs queries on one snapshot, off the request threads.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Transaction) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (path, readers) = (self.path.clone(), self.readers.clone());
        let read = move || {
            let idle = lock(&readers).pop();
            let mut reader = idle.map_or_else(|| open_to_read(&path), Ok)?;
            let answer = query(&reader.transaction()?);
            lock(&readers).push(reader);
            answer
        };
        Ok(tokio::task::spawn_blocking(read).await??)
    }

    /// Makes a change off the request threads, and returns once it is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Transaction) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut writer = self.writer.clone().lock_owned().await;
        let write = move || {
            let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit().map(|()| answer)
        };
        Ok(tokio::task::spawn_blocking(write).await??)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )
}

/// Copies the database in a folder, as it stands, to a new file.
pub fn back_up(folder: &Path, copy: &Path) -> Result<()> {
    let path = folder.join(FILE);
    ensure!(!copy.exists(), "{} already exists", copy.display());
    let name = copy.to_str().context("the backup's path is not UTF-8")?;
    let copied = open_to_read(&path).and_then(|it| it.execute("VACUUM INTO ?", [name]));
    copied.with_context(|| format!("cannot copy {} to {name}", path.display()))?;
    tracing::info!(file = name, "backed up");
    Ok(())
}
