//! Who a player is: a secret token, and a name from the game's own words.

use crate::country;
use crate::refusal::Refusal;
use axum::http::{HeaderMap, StatusCode, header};
use kingfall::chess::Records;
use kingfall::math::Random;
use sha2::{Digest, Sha256};

/// The hash of a player's token. The token itself is never stored.
#[derive(Clone, Copy)]
pub struct Player(pub [u8; 16]);

/// The first half of a SHA-256.
pub fn digest(hash: Sha256) -> [u8; 16] {
    let whole = hash.finalize();
    std::array::from_fn(|at| whole[at])
}

/// A token for a caller who has none.
pub fn new_token() -> Result<String, Refusal> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}

impl Player {
    pub fn with_token(token: &str) -> Self {
        Self(digest(Sha256::new_with_prefix(token)))
    }

    /// The player whose token a request bears, if it bears one.
    pub fn of(headers: &HeaderMap) -> Result<Option<Self>, Refusal> {
        let Some(value) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
        let parts = value.to_str().ok().and_then(|it| it.split_once(' '));
        let token = parts.filter(|(scheme, token)| {
            scheme.eq_ignore_ascii_case("Bearer") && (32..=128).contains(&token.len())
        });
        token.map(|(_, token)| Some(Self::with_token(token))).ok_or_else(Self::unknown)
    }

    /// The refusal of a call that needs a token.
    pub fn unknown() -> Refusal {
        Refusal::new(
            StatusCode::UNAUTHORIZED,
            "send `Authorization: Bearer TOKEN`, with a token of 32 to 128 characters",
        )
    }

    /// The name that they ask for, if the game could have made it up; or else one that follows from their token.
    pub fn name(&self, wanted: &str) -> String {
        let mut records = Records::new();
        records.name = wanted.try_into().unwrap_or_default();
        // The game ends some names in any two capitals, which must be a real country's.
        let ends_well = |(_, last): (&str, &str)| last.len() > 2 || country::parse(last).is_some();
        if !(records.has_made_up_name() && wanted.split_once(' ').is_some_and(ends_well)) {
            let [a, b, c, d, ..] = self.0;
            records.name.clear();
            records.reroll_name(&mut Random::new(u32::from_le_bytes([a, b, c, d])));
        }
        records.name.to_string()
    }
}
