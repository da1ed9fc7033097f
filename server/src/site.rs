//! The browser game's files, held in memory, so that no request names a path on the disk.

use crate::folder;
use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use std::collections::HashMap;
use std::fs;
use std::path::Path;

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web.rs"));
/// Where `cargo xtask web` builds.
const IN_THE_CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/web");
const INDEX: &str = "index.html";

/// Each file with its entity tag, by name.
pub struct Site(HashMap<String, (Bytes, String)>);

impl Site {
    /// The files in `folder`; else those built in; else the checkout's, if it has any.
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let checkout = Some(Path::new(IN_THE_CHECKOUT))
            .filter(|it| BUILT_IN.is_empty() && it.join(INDEX).exists());
        let mut files: Vec<_> =
            BUILT_IN.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
        if let Some(folder) = folder.or(checkout) {
            ensure!(folder.join(INDEX).is_file(), "{} has no {INDEX}", folder.display());
            let read = |(name, path)| Ok((name, Bytes::from(fs::read(path)?)));
            let all: Result<_> = folder::files(folder)?.into_iter().map(read).collect();
            files = all.with_context(|| format!("cannot read {}", folder.display()))?;
        }
        let tagged = |(name, bytes): (String, Bytes)| {
            let tag = format!("\"{:x}-{:x}\"", bytes.len(), kingfall::store::checksum(&bytes));
            (name, (bytes, tag))
        };
        Ok(Self(files.into_iter().map(tagged).collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The file at a request's path.
    pub fn get(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let name = Some(path.strip_prefix('/')?).filter(|it| !it.is_empty()).unwrap_or(INDEX);
        let (bytes, tag) = self.0.get(name)?;
        let headers = [
            (header::CONTENT_TYPE, media_type(name)),
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, tag),
        ];
        Some(match request.get(header::IF_NONE_MATCH) {
            Some(known) if known == tag => (StatusCode::NOT_MODIFIED, headers).into_response(),
            _ => (headers, bytes.clone()).into_response(),
        })
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
