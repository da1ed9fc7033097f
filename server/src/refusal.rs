//! An answer other than success, with its cause.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use std::fmt::Display;

pub struct Refusal {
    status: StatusCode,
    cause: String,
    /// The seconds after which to try again, if that may help.
    retry_after: Option<u64>,
}

impl Refusal {
    pub fn new(status: StatusCode, cause: impl Display) -> Self {
        Self { status, cause: cause.to_string(), retry_after: None }
    }

    /// The request is not as the manual says.
    pub fn malformed(cause: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }

    /// The request is, but its run cannot be entered.
    pub fn invalid(cause: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, cause)
    }

    pub fn too_many(cause: impl Display, seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..Self::new(StatusCode::TOO_MANY_REQUESTS, cause) }
    }
}

/// The server's own failures are logged, and their detail is kept from the caller.
impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        tracing::error!(%error, "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; try again later")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, Json(serde_json::json!({ "error": self.cause }))).into_response()
    }
}
