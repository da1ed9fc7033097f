//! The routes.

use crate::board;
use crate::country::{self, Country};
use crate::database::{Database, boards, runs};
use crate::limiter::Limiter;
use crate::player::{self, Player};
use crate::refusal::Refusal;
use crate::site::Site;
use crate::verifier::Verifier;
use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{ConnectInfo, MatchedPath, Path, Query, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

const MAX_BODY_BYTES: usize = 32_768;
const BODY_TIME: Duration = Duration::from_secs(10);
const ROWS: u8 = 50;
const MAX_ROWS: u8 = 100;

pub const NO_GAME: &str =
    "the browser game is not built in; start with `cargo xtask serve`, or give --web";

/// All that the routes share.
pub struct Server {
    pub site: Site,
    pub countries: country::Source,
    pub address_header: Option<HeaderName>,
    pub runs: Limiter,
    pub reads: Limiter,
    pub verifier: Verifier,
    pub database: Database,
}

type Shared = State<Arc<Server>>;

/// All that a handler learns of who is calling. The address goes no further than [`admit`].
#[derive(Clone, Copy)]
struct Caller {
    player: Option<Player>,
    country: Option<Country>,
}

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/api/runs", post(send_run).delete(remove_runs))
        .route("/api/runs/{id}", get(show_run))
        .route("/api/boards/{*board}", get(show_board))
        .route_layer(middleware::from_fn_with_state(server.clone(), admit))
        .route("/health", get(health))
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "this path does not take that method")
        })
        .fallback(file)
        .layer(middleware::from_fn(log))
        .with_state(server)
}

/// Logs the route and not the path, so that nothing a caller writes reaches the log.
async fn log(request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    let (route, status) =
        (route.as_ref().map_or("(a file)", MatchedPath::as_str), response.status().as_u16());
    let method = if [Method::GET, Method::HEAD, Method::POST, Method::DELETE].contains(&method) {
        method.as_str()
    } else {
        "(other)"
    };
    tracing::info!(
        method,
        route,
        status,
        microseconds = began.elapsed().as_micros() as u64,
        "request"
    );
    response
}

async fn admit(
    State(server): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let headers = request.headers();
    let address = server
        .address_header
        .as_ref()
        .and_then(|name| forwarded(headers, name))
        .unwrap_or(peer.ip());
    match *request.method() {
        Method::POST => server.runs.admit(address, "attempts to send a run"),
        _ => server.reads.admit(address, "calls"),
    }?;
    let caller = Caller {
        player: Player::of(headers)?,
        country: server.countries.country(address, headers),
    };
    request.extensions_mut().insert(caller);
    Ok(next.run(request).await)
}

/// The last address is the one that the operator's proxy added. The caller may have written any before it.
fn forwarded(headers: &HeaderMap, name: &HeaderName) -> Option<IpAddr> {
    headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

async fn health(State(server): Shared) -> Result<Json<Value>, Refusal> {
    server.database.read(|db| boards::players(db, "survival")).await?;
    Ok(Json(json!({ "status": "ok", "rules": kingfall::replay::KIND.version })))
}

async fn file(
    State(server): Shared,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let cause = if server.site.is_empty() && uri.path() == "/" {
        NO_GAME
    } else {
        "there is nothing at this path"
    };
    let file = server
        .site
        .get(uri.path(), &headers)
        .filter(|_| matches!(method, Method::GET | Method::HEAD));
    file.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, cause))
}

#[derive(Deserialize)]
struct Sent {
    name: Option<String>,
    replay: String,
}

#[derive(Serialize)]
struct Entered {
    #[serde(flatten)]
    run: runs::Run,
    board: String,
    mode: &'static str,
    code: String,
    /// That of the player's best run on the board, which may be an earlier one.
    rank: Option<i64>,
    /// For a caller who brought none.
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<String>,
}

async fn read_sent(headers: &HeaderMap, body: Body) -> Result<Sent, Refusal> {
    let too_large = || {
        Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("a request's body is at most {MAX_BODY_BYTES} bytes"),
        )
    };
    let length =
        headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse::<u64>().ok());
    if length > Some(MAX_BODY_BYTES as u64) {
        return Err(too_large());
    }
    let late = |_| {
        Refusal::new(
            StatusCode::REQUEST_TIMEOUT,
            format!("a body must arrive within {BODY_TIME:?}"),
        )
    };
    let bytes = tokio::time::timeout(BODY_TIME, axum::body::to_bytes(body, MAX_BODY_BYTES))
        .await
        .map_err(late)?;
    let json = bytes.map_err(|_| too_large())?;
    serde_json::from_slice(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json)).map_err(
        |error| {
            Refusal::malformed(format!(
                r#"send JSON with a "name" and a "replay": {:.200}"#,
                error.to_string()
            ))
        },
    )
}

async fn send_run(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Refusal> {
    let Sent { name, replay } = read_sent(&headers, body).await?;
    let verified = server.verifier.verify(replay).await?;
    let (board, header) = (board::of(&verified.header)?, verified.header);
    let (player, token) = match caller.player {
        Some(player) => (player, None),
        None => player::new_token().map(|token| (Player::with_token(&token), Some(token)))?,
    };
    let sender = runs::Sender {
        player,
        name: player.name(&name.unwrap_or_default()),
        country: caller.country,
    };
    let entered = server.database.write(move |db| {
        let Some(run) = runs::enter(db, &board, &sender, &verified)? else { return Ok(None) };
        let (rank, code) = (boards::rank_of(db, &board, player)?, header.code.text().to_string());
        Ok(Some(Entered { run, board, mode: header.mode(), code, rank, token }))
    });
    let repeated = || Refusal::new(StatusCode::CONFLICT, "this run has already been sent");
    Ok((StatusCode::CREATED, Json(entered.await?.ok_or_else(repeated)?)))
}

async fn show_run(
    State(server): Shared,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Json<runs::Watchable>, Refusal> {
    let missing = || {
        Refusal::new(StatusCode::NOT_FOUND, "there is no such run; its player may have removed it")
    };
    let Path(id) = id.map_err(|_| missing())?;
    server.database.read(move |db| runs::find(db, id)).await?.map(Json).ok_or_else(missing)
}

async fn remove_runs(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
) -> Result<Json<Value>, Refusal> {
    let player = caller.player.ok_or_else(Player::unknown)?;
    let removed = server.database.write(move |db| runs::remove(db, player)).await?;
    Ok(Json(json!({ "removed": removed })))
}

#[derive(Deserialize)]
struct View {
    /// A country's code, or `mine`.
    country: Option<String>,
    around: Option<Around>,
    limit: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Around {
    Me,
}

#[derive(Serialize)]
struct Board {
    board: String,
    /// The country that the entries are limited to.
    country: Option<Country>,
    /// How many players are on it in the whole world.
    players: i64,
    entries: Vec<boards::Entry>,
}

async fn show_board(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    path: Result<Path<String>, PathRejection>,
    view: Result<Query<View>, QueryRejection>,
) -> Result<Json<Board>, Refusal> {
    let board = board::named(&path.map_err(Refusal::malformed)?)?;
    let Query(view) = view.map_err(Refusal::malformed)?;
    let limit = u8::try_from(view.limit.unwrap_or(ROWS.into()))
        .ok()
        .filter(|it| (1..=MAX_ROWS).contains(it));
    let limit =
        limit.ok_or_else(|| Refusal::malformed(format!("`limit` is from 1 to {MAX_ROWS}")))?;
    let country = match view.country.as_deref() {
        None => None,
        Some(_) if view.around.is_some() => {
            return Err(Refusal::malformed("give `country` or `around`, but not both"));
        }
        Some("mine") => {
            Some(caller.country.ok_or_else(|| {
                Refusal::invalid("the server cannot tell which country you are in")
            })?)
        }
        Some(code) => Some(
            country::parse(code)
                .ok_or_else(|| Refusal::malformed("`country` is a code such as SE, or `mine`"))?,
        ),
    };
    let centre =
        view.around.map(|Around::Me| caller.player.ok_or_else(Player::unknown)).transpose()?;
    let read = server.database.read(move |db| {
        let entries = match centre {
            Some(player) => boards::around(db, &board, player, limit),
            None => boards::top(db, &board, country, caller.player, limit),
        }?;
        Ok(Board { players: boards::players(db, &board)?, board, country, entries })
    });
    read.await.map(Json)
}
