//! What a method says after a turn of work.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved,
    /// There is proven to be no solution.
    Impossible,
    /// The budget ran out; the method can go on.
    NotYet,
    /// The method has nothing more to try.
    Retired,
}
