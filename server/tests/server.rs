//! The server, as its callers and its operator meet it.

mod common;

use common::{PROGRAM, Server, bearer, body, played, survival};
use kingfall::chess::{Ending, RunCode, Variant};
use kingfall::replay::{KIND, Replay, RunKind};
use kingfall::share::{Bytes, Code};
use kingfall::siege::Handicap;
use kingfall_chess_bots::{Bot, campaign};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use tempfile::{TempDir, tempdir};

fn start(options: &[&str]) -> (Server, TempDir) {
    let data = tempdir().unwrap();
    (Server::start(data.path(), options), data)
}

impl Server {
    fn call(&self, request: &str, headers: &[&str], body: &str) -> (u16, Value) {
        let (status, _, text) = self.connect().call(request, headers, body);
        (status, serde_json::from_str(&text).expect(&text))
    }

    #[track_caller]
    fn send(&self, name: &str, replay: &str, headers: &[&str]) -> Value {
        let (status, answer) = self.call("POST /api/runs", headers, &body(name, replay));
        assert_eq!(status, 201, "{answer}");
        answer
    }

    #[track_caller]
    fn entries(&self, board: &str, headers: &[&str]) -> Vec<Value> {
        let (status, answer) = self.call(&format!("GET /api/boards/{board}"), headers, "");
        assert_eq!(status, 200, "{answer}");
        answer["entries"].as_array().unwrap().clone()
    }

    /// The status and the cause of a refusal.
    #[track_caller]
    fn refusal(&self, request: &str, headers: &[&str], body: &str) -> String {
        let (status, answer) = self.call(request, headers, body);
        format!("{status} {}", answer["error"].as_str().expect("it was accepted"))
    }
}

fn score(entry: &Value) -> (u64, u64) {
    (entry["wave"].as_u64().unwrap(), entry["xp"].as_u64().unwrap())
}

fn edited(text: &str, edit: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = Replay::read(text, &mut Bytes::new()).unwrap().bytes.to_vec();
    edit(&mut bytes);
    Code { kind: KIND, bytes: &bytes }.to_string()
}

#[test]
fn a_run_is_scored_by_the_rules_listed_and_watchable() {
    let (server, _data) = start(&[]);
    let (text, wave) = survival(Bot::Greedy, 1);
    let boast = json!({ "name": "Tin Cog", "replay": format!("{}\r\n", text.to_lowercase()), "wave": 999, "xp": 999_999 });
    let (status, sent) =
        server.call("POST /api/runs", &["Accept-Language: sv-SE,en-US;q=0.5"], &boast.to_string());
    assert_eq!(
        (status, score(&sent).0, &sent["mode"], &sent["rank"]),
        (201, wave.into(), &json!("survival"), &json!(1))
    );
    let [entry] = &server.entries("survival", &[])[..] else { panic!() };
    assert_eq!(
        (score(entry), &entry["name"], &entry["country"]),
        (score(&sent), &json!("Tin Cog"), &json!("SE"))
    );
    assert_eq!(server.call(&format!("GET /api/runs/{}", entry["id"]), &[], "").1["replay"], text);

    let token = format!("Authorization: Bearer {}", sent["token"].as_str().unwrap());
    assert_eq!(server.call("DELETE /api/runs", &[&token], ""), (200, json!({ "removed": 1 })));
    assert!(server.refusal(&format!("GET /api/runs/{}", entry["id"]), &[], "").starts_with("404"));
}

#[test]
fn a_campaign_that_is_won_ranks_above_one_that_is_lost_at_any_handicap() {
    let (server, _data) = start(&[]);
    let lost = campaign(Bot::Greedy, RunCode::new(1, 0), Handicap::Horde);
    let play = |seed| campaign(Bot::Search, RunCode::new(seed, 0), Handicap::ALL[1]);
    let won = (0..).map(play).find(|it| it.ending == Some(Ending::Victory)).unwrap();
    for run in [lost, won] {
        server.send("", &run.replay.unwrap(), &[]);
    }
    let standing = |it: &Value| json!([it["won"], it["handicap"]]);
    let board = Vec::from_iter(server.entries("campaign", &[]).iter().map(standing));
    assert_eq!(board, [json!([true, 1]), json!([false, Handicap::Horde as u8])]);
}

#[test]
fn every_view_agrees_with_sorting_each_players_best() {
    let (server, _data) = start(&[]);
    let (mut best, locales) =
        (std::collections::BTreeMap::new(), ["Accept-Language: fi-FI", "Accept-Language: pt-BR"]);
    // Random play ties often.
    for seed in 0..60 {
        let (player, bot) = (seed % 23, [Bot::Random, Bot::Random, Bot::Greedy][seed as usize % 3]);
        let sent = server.send(
            "",
            &survival(bot, seed).0,
            &[&bearer(player), locales[player as usize % 2]],
        );
        let known = best.entry(player).or_insert((0, 0));
        *known = score(&sent).max(*known);
    }
    for player in [3, 4] {
        server.call("DELETE /api/runs", &[&bearer(player)], "");
        best.remove(&player);
    }
    best.insert(
        50,
        score(&server.send("", &survival(Bot::Random, 100).0, &[&bearer(50), locales[0]])),
    );
    let expected = |country: Option<u32>| {
        let scores =
            || best.iter().filter(|it| country.is_none_or(|odd| it.0 % 2 == odd)).map(|it| *it.1);
        let mut rows: Vec<_> =
            scores().map(|own| (1 + scores().filter(|&it| it > own).count() as u64, own)).collect();
        rows.sort();
        rows
    };
    let ranked = |entries: &[Value]| {
        Vec::from_iter(entries.iter().map(|it| (it["rank"].as_u64().unwrap(), score(it))))
    };
    let world = server.entries("survival", &[]);
    assert_eq!(ranked(&world), expected(None));
    assert_eq!(ranked(&server.entries("survival?country=br", &[])), expected(Some(1)));
    assert_eq!(ranked(&server.entries("survival?country=mine", &[locales[0]])), expected(Some(0)));
    for (&player, &own) in &best {
        let near = server.entries("survival?around=me&limit=5", &[&bearer(player)]);
        let you = near.iter().position(|it| it["you"] == true).unwrap();
        let place = world.iter().position(|it| it["id"] == near[you]["id"]).unwrap();
        assert_eq!((score(&near[you]), you), (own, place.min(2)));
        assert_eq!(ranked(&near), ranked(&world[place - you..world.len().min(place - you + 5)]));
    }
    assert_eq!(server.entries("survival?around=me", &[&bearer(3)]), [""; 0]);
}

#[test]
fn each_mode_and_each_day_has_its_own_board() {
    let (server, _data) = start(&[]);
    let daily =
        |variant, day| played(Bot::Random, RunKind::Daily(variant, day), RunCode::daily(day)).0;
    let runs = [
        ("daily/2020-01-01", daily(Variant::Chess, 7305)),
        ("daily/2020-01-02", daily(Variant::Chess, 7306)),
        ("siege-daily/2020-01-01", daily(Variant::Siege, 7305)),
        ("siege", played(Bot::Greedy, RunKind::Endless(Variant::Siege), RunCode::new(1, 1)).0),
    ];
    let sent = runs.map(|(board, text)| (board, server.send("", &text, &[&bearer(1)])));
    for (board, sent) in sent {
        assert_eq!(
            Vec::from_iter(server.entries(board, &[]).iter().map(|it| &it["id"])),
            [&sent["id"]]
        );
    }
    assert_eq!(server.entries("survival", &[]).len() + server.entries("daily", &[]).len(), 0);
    let early = body("", &daily(Variant::Chess, 60_000));
    assert_eq!(
        server.refusal("POST /api/runs", &[], &early),
        "422 the Daily of 2164-04-10 has not begun"
    );
}

#[test]
fn the_same_run_counts_once_whoever_sends_it_and_however_it_is_padded() {
    let (server, _data) = start(&[]);
    let text = survival(Bot::Random, 2).0;
    let statuses = std::thread::scope(|scope| {
        let send = || server.call("POST /api/runs", &[], &body("", &text)).0;
        [(); 6].map(|()| scope.spawn(send)).map(|it| it.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&it| it == 201).count(), 1);
    // A turn of the element dial, which changes nothing here.
    let padded = edited(&text, |bytes| bytes.insert(5, 0xD6));
    assert_eq!(
        server.refusal("POST /api/runs", &[], &body("", &padded)),
        "409 this run has already been sent"
    );
    assert_eq!(server.entries("survival", &[]).len(), 1);
}

#[test]
fn a_name_that_the_game_could_not_make_up_is_replaced() {
    let (server, _data) = start(&[]);
    let name = |seed, wanted| {
        server.send(wanted, &survival(Bot::Random, seed).0, &[&bearer(1)])["name"].clone()
    };
    assert_eq!([name(0, "Wry Mitre"), name(1, "Rook SE")], ["Wry Mitre", "Rook SE"]);
    let given = name(2, "");
    for (seed, wanted) in
        (3..).zip(["<script>", "Ada", "Rook QQ", "Wry Mitre ", "'); DROP TABLE runs; --", "Ö"])
    {
        assert_eq!(name(seed, wanted), given);
    }
    assert_eq!(name(20, given.as_str().unwrap()), given);
}

#[test]
fn each_bad_request_gets_a_4xx_with_its_cause() {
    let (server, _data) = start(&[]);
    let text = survival(Bot::Greedy, 1).0;
    let sent = [
        ("{".into(), "400 send JSON with"),
        (
            r#"{"name":"Tin Cog"}"#.into(),
            "400 send JSON with a \"name\" and a \"replay\": missing field",
        ),
        (body("", "hello"), "422 there is no code here"),
        (body("", &text[..text.len() - 9]), "422 the code is cut short by 9 letters"),
        (
            body("", &edited(&text, |bytes| bytes[6] = 0xD1)),
            "422 decision 2, in wave 1, is not allowed",
        ),
        (
            body("", &edited(&text, |bytes| bytes.truncate(6))),
            "422 the run was given up in its first wave",
        ),
        (body("", &edited(&text, |bytes| bytes.resize(5000, 0))), "413 a replay is at most"),
    ];
    for (body, cause) in sent {
        let refusal = server.refusal("POST /api/runs", &[], &body);
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    for (request, cause) in [
        ("GET /api/boards/story", "404 the boards are"),
        ("GET /api/boards/daily/yesterday", "400 write the date as"),
        ("GET /api/boards/survival?limit=101", "400 `limit` is from 1 to 100"),
        ("GET /api/boards/survival?limit=x", "400 Failed to deserialize query string: limit"),
        ("GET /api/boards/survival?country=Sweden", "400 `country` is a code"),
        ("GET /api/boards/survival?country=mine", "422 the server cannot tell"),
        ("GET /api/boards/survival?around=me", "401 send `Authorization"),
        ("DELETE /api/runs", "401 send `Authorization"),
        ("PUT /api/runs", "405"),
        ("GET /api/runs/x", "404 there is no such run"),
    ] {
        let refusal = server.refusal(request, &[], "");
        assert!(refusal.starts_with(cause), "{request}: {refusal}");
    }
    // A body that is too large is refused before it is sent, or as it passes the limit.
    let chunked = format!("Transfer-Encoding: chunked\r\n\r\n8001\r\n{}\r\n", " ".repeat(0x8001));
    for rest in ["Content-Length: 999999999\r\n\r\n", &chunked] {
        let (status, _, cause) =
            server.connect().exchange(&format!("POST /api/runs HTTP/1.1\r\nHost: test\r\n{rest}"));
        assert_eq!((status, cause.contains("at most 32768 bytes")), (413, true));
    }
    assert_eq!(server.entries("survival", &[]).len(), 0);
}

#[test]
fn the_rate_is_limited_by_address_and_only_a_named_proxy_is_believed() {
    let statuses = |options: &[&str], forwarded: [&str; 4]| {
        let (server, _data) = start(&[&["--runs-per-minute", "2"], options].concat());
        let answers = forwarded.map(|it| {
            server.connect().call("POST /api/runs", &[&format!("X-Forwarded-For: {it}")], "")
        });
        assert!(
            answers[2].1.contains("retry-after: ")
                && answers[2].2.contains("2 attempts to send a run a minute")
        );
        assert_eq!(server.call("GET /api/boards/survival", &[], "").0, 200);
        answers.map(|it| it.0)
    };
    assert_eq!(
        statuses(&[], ["192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"]),
        [400, 400, 429, 429]
    );
    let proxied = ["2001:db8::1", "2001:db8::2", "192.0.2.9, 2001:db8::3", "192.0.2.9"];
    assert_eq!(statuses(&["--address-header", "X-Forwarded-For"], proxied), [400, 400, 429, 400]);
}

/// An MMDB file of one node: the lower half of IPv4 is in Norway, and the upper in Japan.
fn two_countries() -> Vec<u8> {
    let text = |text: &str| [&[0x40 | text.len() as u8], text.as_bytes()].concat();
    let record =
        |code| [vec![0xE1], text("country"), vec![0xE1], text("iso_code"), text(code)].concat();
    let (norway, japan) = (record("NO"), record("JP"));
    let metadata: [(_, &[u8]); 9] = [
        ("binary_format_major_version", &[0xA1, 2]),
        ("binary_format_minor_version", &[0xA0]),
        ("build_epoch", &[0x01, 2, 1]),
        ("database_type", &text("Country")),
        ("description", &[0xE0]),
        ("ip_version", &[0xA1, 4]),
        ("languages", &[0x00, 4]),
        ("node_count", &[0xC1, 1]),
        ("record_size", &[0xA1, 24]),
    ];
    let metadata = metadata.map(|(key, value)| [&text(key), value].concat()).concat();
    let node = [0, 0, 17, 0, 0, 17 + norway.len() as u8];
    [&node[..], &[0; 16], &norway, &japan, b"\xAB\xCD\xEFMaxMind.com\xE9", &metadata].concat()
}

#[test]
fn the_country_comes_from_the_source_that_the_operator_chose_and_no_address_is_kept() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("countries.mmdb");
    fs::write(&file, two_countries()).unwrap();
    let file = file.to_str().unwrap();
    let headers = ["Accept-Language: zh-Hant-TW", "CF-IPCountry: ke", "X-Real-IP: 203.0.113.77"];
    for (options, country) in [
        (&[][..], "TW"),
        (&["--country-header", "CF-IPCountry"], "KE"),
        (&["--countries", file], "NO"),
        (&["--countries", file, "--address-header", "X-Real-IP"], "JP"),
    ] {
        let (mut server, data) = start(options);
        assert_eq!(server.send("", &survival(Bot::Random, 1).0, &headers)["country"], country);
        server.call("GET /health", &[], "");
        server.process.kill().unwrap();
        let log = server.log.take().unwrap().join().unwrap();
        assert!(log.contains(r#""route":"/api/runs","status":201"#), "{log}");
        let files =
            fs::read_dir(data.path()).unwrap().map(|it| fs::read(it.unwrap().path()).unwrap());
        for kept in files.map(|it| String::from_utf8_lossy(&it).into()).chain([log]) {
            assert!(!kept.contains("203.0.113") && !kept.contains("127.0.0.1"));
        }
    }
}

#[test]
fn an_acknowledged_run_survives_a_kill_and_a_backup_holds_it() {
    let (data, restored) = (tempdir().unwrap(), tempdir().unwrap());
    for count in 1..=3 {
        let server = Server::start(data.path(), &[]);
        assert_eq!(server.entries("survival", &[]).len(), count - 1);
        server.send("", &survival(Bot::Greedy, count as u32).0, &[]);
    }
    let server = Server::start(data.path(), &[]);
    let back_up = || {
        let mut command = Command::new(PROGRAM);
        command
            .arg("--data")
            .arg(data.path())
            .arg("--backup")
            .arg(restored.path().join("kingfall.sqlite"));
        command.output().unwrap().status.code()
    };
    assert_eq!([back_up(), back_up()], [Some(0), Some(2)]);
    let entries = server.entries("survival", &[]);
    assert_eq!(
        (entries.len(), Server::start(restored.path(), &[]).entries("survival", &[])),
        (3, entries)
    );
}

#[cfg(unix)]
#[test]
fn told_to_stop_it_answers_the_request_in_hand_and_leaves_one_file() {
    let (mut server, data) = start(&[]);
    let (mut client, body) = (server.connect(), body("", &survival(Bot::Greedy, 1).0));
    let head = format!(
        "POST /api/runs HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    assert_eq!(client.exchange(&head).0, 100);
    server.entries("survival", &[]);
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {}", server.process.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(client.exchange(&body).0, 201);
    assert!(server.process.wait().unwrap().success());
    assert!(server.log.take().unwrap().join().unwrap().contains(r#""message":"stopped""#));
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 1);
}

#[test]
fn it_serves_the_games_files_and_no_others() {
    let folder = tempdir().unwrap();
    let web = folder.path().join("web");
    fs::create_dir(&web).unwrap();
    for name in ["web/index.html", "web/game.wasm", "web/.hidden", "beside.txt"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let (server, _data) = start(&["--web", web.to_str().unwrap()]);
    let mut client = server.connect();
    assert_eq!(client.call("GET /?from=a-friend", &[], "").2, "web/index.html");
    let (_, head, _) = client.call("GET /game.wasm", &[], "");
    assert!(head.contains("content-type: application/wasm"));
    let tag = head.lines().find_map(|it| it.strip_prefix("etag: ")).unwrap();
    assert_eq!(client.call("GET /game.wasm", &[&format!("If-None-Match: {tag}")], "").0, 304);
    for path in ["/../beside.txt", "/%2e%2e/beside.txt", "/.hidden", "/api/nothing"] {
        assert_eq!(client.call(&format!("GET {path}"), &[], "").0, 404, "{path}");
    }
    assert_eq!(server.call("GET /health", &[], "").1["status"], "ok");
}

#[test]
fn what_stops_it_starting_is_named() {
    let (server, data) = start(&[]);
    let (other, database) = (tempdir().unwrap(), data.path().join("kingfall.sqlite"));
    let newer = tempdir().unwrap();
    rusqlite::Connection::open(newer.path().join("kingfall.sqlite"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let file = database.to_str().unwrap();
    for (folder, option, value, cause) in [
        (&other, "--listen", &server.address[..], "cannot listen on"),
        (&other, "--countries", file, "cannot read"),
        (&other, "--web", file, "has no index.html"),
        (&newer, "--listen", "127.0.0.1:0", "cannot open"),
    ] {
        let output = Command::new(PROGRAM)
            .arg("--data")
            .arg(folder.path())
            .args([option, value])
            .output()
            .unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && log.contains(cause), "{log}");
    }
}
