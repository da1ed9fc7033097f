//! Serves Kingfall's browser game and its leaderboards. `docs/server.md` is its manual.

#![forbid(unsafe_code)]

mod api;
mod board;
mod country;
mod database;
mod folder;
mod limiter;
mod player;
mod refusal;
mod site;
mod verifier;

use anyhow::{Context, Result};
use axum::http::HeaderName;
use axum::serve::ListenerExt;
use clap::Parser;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::Notify;

/// How long the requests in hand may take once the server has been told to stop.
const GRACE: Duration = Duration::from_secs(5);
/// Bounds the threads that verify or query, and so the database's connections.
const BLOCKING_THREADS: usize = 64;

/// Serves Kingfall's browser game and its leaderboards.
#[derive(Parser)]
#[command(name = "kingfall-server", version)]
struct Arguments {
    /// The address and port. Port 0 takes any that is free, and the log says which.
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The folder for the database, which is made if need be.
    #[arg(long, value_name = "DIR", default_value = "kingfall-data")]
    data: PathBuf,
    /// The browser game's folder [default: the game built in, or else the checkout's target/web].
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// An MMDB file that gives each address's country.
    #[arg(long, value_name = "FILE", conflicts_with = "country_header")]
    countries: Option<PathBuf>,
    /// The header in which your proxy gives the country, such as CF-IPCountry.
    #[arg(long, value_name = "NAME")]
    country_header: Option<HeaderName>,
    /// The header in which your proxy gives the player's address last, such as X-Forwarded-For.
    #[arg(long, value_name = "NAME")]
    address_header: Option<HeaderName>,
    /// How many runs one address may send in a minute.
    #[arg(long, value_name = "N", default_value = "120")]
    runs_per_minute: NonZeroU32,
    /// How many other calls of the API one address may make in a minute.
    #[arg(long, value_name = "N", default_value = "1200")]
    reads_per_minute: NonZeroU32,
    /// Copies the database to this new file and exits. A server may be running on it.
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr)
        .init();
    let outcome = match &arguments.backup {
        Some(file) => database::back_up(&arguments.data, file),
        None => run(arguments),
    };
    outcome.map_or_else(
        |error| {
            tracing::error!("{error:#}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(arguments: Arguments) -> Result<()> {
    let site = site::Site::load(arguments.web.as_deref())?;
    if site.is_empty() {
        tracing::warn!("{}", api::NO_GAME);
    }
    let server = Arc::new(api::Server {
        site,
        countries: country::Source::new(arguments.countries.as_deref(), arguments.country_header)?,
        address_header: arguments.address_header,
        runs: limiter::Limiter::new(arguments.runs_per_minute),
        reads: limiter::Limiter::new(arguments.reads_per_minute),
        verifier: verifier::Verifier::new(),
        database: database::Database::open(&arguments.data)?,
    });
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    runtime
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?
        .block_on(serve(&arguments.listen, server))?;
    tracing::info!("stopped");
    Ok(())
}

async fn serve(address: &str, server: Arc<api::Server>) -> Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    let told_to_stop = stop_signal()?;
    tracing::info!(url = format!("http://{}/", listener.local_addr()?), "listening");
    let stopping = Arc::new(Notify::new());
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    let routes = api::routes(server).into_make_service_with_connect_info::<SocketAddr>();
    let serving =
        axum::serve(listener, routes).with_graceful_shutdown(stopping.clone().notified_owned());
    let deadline = async {
        told_to_stop.await;
        tracing::info!("stopping");
        stopping.notify_one();
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        served = serving => Ok(served?),
        () = deadline => Ok(()),
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
