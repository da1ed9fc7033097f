//! The real program on loopback, and as much of an HTTP client as talking to it takes.

use kingfall::chess::{RunCode, Variant};
use kingfall::replay::{Header, RunKind};
use kingfall_chess_bots::{Bot, recorded};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_kingfall-server");

pub struct Server {
    pub process: Child,
    pub address: String,
    /// Gives the rest of the log, once the process has ended.
    pub log: Option<JoinHandle<String>>,
}

impl Server {
    pub fn start(data: &Path, options: &[&str]) -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data).args(options);
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines().map(Result::unwrap);
        let url = lines.by_ref().find_map(|line| {
            let record: Value = serde_json::from_str(&line).expect(&line);
            assert_ne!(record["level"], "ERROR", "{line}");
            record["url"].as_str().map(String::from)
        });
        let address = url.unwrap().trim_start_matches("http://").trim_end_matches('/').into();
        let log = thread::spawn(move || lines.map(|line| line + "\n").collect());
        Self { process, address, log: Some(log) }
    }

    pub fn connect(&self) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        Client(BufReader::new(stream))
    }
}

/// Ends it as `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Client(pub BufReader<TcpStream>);

impl Client {
    /// Sends a request such as `GET /health`, and gives the answer's status, headers and body.
    pub fn call(&mut self, request: &str, headers: &[&str], body: &str) -> (u16, String, String) {
        let headers: String = headers.iter().map(|it| format!("{it}\r\n")).collect();
        let length = body.len();
        self.exchange(&format!(
            "{request} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        ))
    }

    pub fn exchange(&mut self, request: &str) -> (u16, String, String) {
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        let mut head = String::new();
        while self.0.read_line(&mut head).unwrap() > 2 {}
        let length = head.lines().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
        let status = head[9..12].parse().unwrap();
        let mut body = String::new();
        self.0
            .by_ref()
            .take(length.filter(|_| status != 304).unwrap_or(0))
            .read_to_string(&mut body)
            .unwrap();
        (status, head, body)
    }
}

/// A bot's run, and the wave in which it ended.
pub fn played(bot: Bot, kind: RunKind, code: RunCode) -> (String, u16) {
    let (outcome, text) = recorded(bot, &Header { kind, code }, true);
    (text.unwrap(), outcome.wave)
}

pub fn survival(bot: Bot, seed: u32) -> (String, u16) {
    played(bot, RunKind::Endless(Variant::Chess), RunCode::new(seed, 0))
}

pub fn body(name: &str, replay: &str) -> String {
    json!({ "name": name, "replay": replay }).to_string()
}

pub fn bearer(player: u32) -> String {
    format!("Authorization: Bearer {player:032}")
}
