//! The rate limit of one connection: a token bucket.

use std::time::Instant;

use crate::commands::serve::limits::{BURST, REQUESTS_A_SECOND};

pub struct TokenBucket {
    tokens: f64,
    counted_at: Instant,
}

impl TokenBucket {
    pub fn full(now: Instant) -> Self {
        Self { tokens: BURST.into(), counted_at: now }
    }

    /// Takes a token, and tells whether there was one.
    pub fn take(&mut self, now: Instant) -> bool {
        let earned = (now - self.counted_at).as_secs_f64() * f64::from(REQUESTS_A_SECOND);
        self.tokens = (self.tokens + earned).min(BURST.into());
        self.counted_at = now;
        let allowed = self.tokens >= 1.0;
        if allowed {
            self.tokens -= 1.0;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_the_steady_rate() {
        let start = Instant::now();
        let mut bucket = TokenBucket::full(start);
        let mut allowed_at = |seconds| {
            (0..2000).filter(|_| bucket.take(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([0, 1, 3, 3600].map(&mut allowed_at), [1000, 120, 240, 1000]);
    }

    #[test]
    fn steady_play_with_no_pause_is_never_refused() {
        let start = Instant::now();
        let mut bucket = TokenBucket::full(start);
        assert!((0..10_000).all(|count| bucket.take(start + Duration::from_millis(10) * count)));
    }
}
