//! The clock that never goes back. Use this [`Instant`]: in WebAssembly the standard one traps.

#[cfg(not(javascript))]
pub(crate) use std::time::Instant;

#[cfg(javascript)]
pub(crate) use from_javascript::Instant;

#[cfg(javascript)]
mod from_javascript {
    use std::ops::Add;
    use std::time::Duration;

    /// The time since the host's clock started.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) struct Instant(Duration);

    impl Instant {
        pub(crate) fn now() -> Self {
            let seconds = crate::javascript::milliseconds() / 1000.0;
            Self(Duration::try_from_secs_f64(seconds).unwrap_or_default())
        }

        pub(crate) fn elapsed(&self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }

        pub(crate) fn checked_add(&self, duration: Duration) -> Option<Self> {
            self.0.checked_add(duration).map(Self)
        }
    }

    impl Add<Duration> for Instant {
        type Output = Self;

        fn add(self, duration: Duration) -> Self {
            Self(self.0.saturating_add(duration))
        }
    }
}
