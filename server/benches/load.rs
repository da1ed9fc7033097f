//! Times boards at 100,000 and a million entries, and verified runs, over HTTP on loopback.
//!
//! The entries are written straight into the database, each for a player of its own. The runs
//! that are sent are real: a bot's, each of at least 20 waves.

#[path = "../tests/common/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod common;

use common::{Server, bearer, body, survival};
use kingfall::math::Random;
use kingfall_chess_bots::Bot;
use sha2::{Digest, Sha256};
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

const CALLS: usize = 2000;
const RUNS: usize = 1000;
const SENDERS: usize = 8;
const UNLIMITED: [&str; 4] = ["--runs-per-minute", "100000000", "--reads-per-minute", "100000000"];

fn main() {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(data.path(), &UNLIMITED);
    let runs = (0..).map(|seed| survival(Bot::Careful, seed)).filter(|run| run.1 >= 20);
    let runs: Vec<_> = runs.take(RUNS).collect();
    for players in [0..100_000, 100_000..1_000_000] {
        fill(data.path(), players.clone(), &runs[0].0);
        for view in ["", "?country=SE", "?around=me"] {
            let [median, slow] = time_board(&server, view, players.end);
            println!(
                "{:>9} entries  survival{view:<12} median {median:.2?}, 99th percentile {slow:.2?}",
                players.end
            );
        }
    }

    let (began, used) = (Instant::now(), cpu_seconds(&server));
    thread::scope(|scope| {
        for share in runs.chunks(RUNS / SENDERS) {
            let mut client = server.connect();
            scope.spawn(move || {
                for (text, _) in share {
                    assert_eq!(client.call("POST /api/runs", &[], &body("Tin Cog", text)).0, 201);
                }
            });
        }
    });
    let (seconds, waves) =
        (began.elapsed().as_secs_f64(), runs.iter().map(|run| usize::from(run.1)).sum::<usize>());
    println!(
        "{RUNS} runs of {} waves on average in {seconds:.2} s: {:.0} a second",
        waves / RUNS,
        RUNS as f64 / seconds
    );
    if let Some((after, before)) = cpu_seconds(&server).zip(used) {
        println!("They took {:.2} s of the server's CPU time", after - before);
    }
    println!(
        "The database has {} MB",
        fs::metadata(data.path().join("kingfall.sqlite")).unwrap().len() / 1_000_000
    );
}

fn fill(data: &Path, players: Range<u32>, replay: &str) {
    let mut db = rusqlite::Connection::open(data.join("kingfall.sqlite")).unwrap();
    db.execute_batch("PRAGMA cache_size = -1000000; PRAGMA temp_store = MEMORY").unwrap();
    let transaction = db.transaction().unwrap();
    let insert = "INSERT INTO runs (board, player, name, country, wave, xp, fingerprint, replay)
        VALUES ('survival', ?1, 'Tin Cog', ?2, ?3, ?4, ?1, ?5)";
    let mut insert = transaction.prepare(insert).unwrap();
    let mut random = Random::new(players.start);
    for player in players {
        // Most runs end early, with few scores to choose from, so many are tied.
        let wave = 1 + random.below(40) * random.below(40) / 36;
        let xp = 5 * (wave * wave + random.below(8 * wave));
        let country = random.pick(&["SE", "US", "US", "US", "JP", "DE", "GB", "FR", "BR", "CA"]);
        let hash = Sha256::digest(format!("{player:032}"));
        insert.execute(rusqlite::params![&hash[..16], country, wave, xp, replay]).unwrap();
    }
    drop(insert);
    transaction.commit().unwrap();
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
}

/// The median and the 99th percentile of one call after another, each by another player.
fn time_board(server: &Server, view: &str, players: u32) -> [Duration; 2] {
    let (mut client, mut random) = (server.connect(), Random::new(1));
    let call = |_| {
        let (token, began) = (bearer(random.below(players)), Instant::now());
        let (status, _, body) =
            client.call(&format!("GET /api/boards/survival{view}"), &[&token], "");
        let taken = began.elapsed();
        assert!(status == 200 && body.matches("\"rank\"").count() > 25, "{body}");
        taken
    };
    let mut times: Vec<_> = (0..CALLS).map(call).collect();
    times.sort();
    [times[CALLS / 2], times[CALLS * 99 / 100]]
}

/// The user and system time of the server so far, where Linux says.
fn cpu_seconds(server: &Server) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/stat", server.process.id())).ok()?;
    let ticks = status.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    ticks.map(|it| Some(it.parse::<f64>().ok()? / 100.0)).sum()
}
