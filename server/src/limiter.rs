//! Limits how often an address may call, without keeping addresses.

use crate::refusal::Refusal;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Addresses are hashed into this many allowances, under a key that lasts as long as the process.
const BUCKETS: usize = 1 << 16;
const MINUTE: Duration = Duration::from_secs(60);

/// The generic cell rate algorithm: a minute's calls at once, and then an even trickle.
pub struct Limiter {
    per_minute: NonZeroU32,
    hasher: RandomState,
    /// When each allowance will be whole again.
    whole_at: Mutex<Vec<Instant>>,
}

impl Limiter {
    pub fn new(per_minute: NonZeroU32) -> Self {
        Self {
            per_minute,
            hasher: RandomState::new(),
            whole_at: Mutex::new(vec![Instant::now(); BUCKETS]),
        }
    }

    /// Counts a call, or refuses it. `calls` is what the refusal calls them.
    pub fn admit(&self, address: IpAddr, calls: &str) -> Result<(), Refusal> {
        // One IPv6 subscriber has a whole /64.
        let hash = match address.to_canonical() {
            IpAddr::V4(address) => self.hasher.hash_one(address),
            IpAddr::V6(address) => self.hasher.hash_one(address.to_bits() >> 64),
        };
        let mut buckets = self.whole_at.lock().unwrap_or_else(PoisonError::into_inner);
        let (whole_at, now) = (&mut buckets[hash as usize % BUCKETS], Instant::now());
        let next = now.max(*whole_at) + MINUTE / self.per_minute.get();
        if next > now + MINUTE {
            let cause = format!("one address may make {} {calls} a minute", self.per_minute);
            return Err(Refusal::too_many(cause, (next - now - MINUTE).as_secs() + 1));
        }
        *whole_at = next;
        Ok(())
    }
}
