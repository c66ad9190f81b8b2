//! The total of a merge, and the symmetry test that it has to pass.
//!
//! The test is Burnside's lemma, which `count/burnside.rs` explains: Q + H + 2T is a multiple of 8.
//! H and T come from a search that knows nothing of shards, so a slip in any one sum is likely to
//! show.

use super::{Merge, with_options};
use crate::board::PackedRemainder;
use crate::count::burnside::Fixed;
use crate::count::shard::record::MAX_SUM;
use crate::count::shard::{scheme, sum};
use crate::error::{ErrorKind, Result, error};
use crate::problem::Problem;
use crate::run::{Control, Watch};

/// What has become of the symmetry test of a [`Merge`]'s total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SymmetryTest {
    /// No total has been given yet, or the test was stopped.
    NotRun,
    /// The total is one that the board's symmetry allows.
    Passed,
    /// The total is wrong.
    Failed,
    /// The constraints are not symmetric, or the board has fewer than two rows.
    NotApplicable,
    /// It would take over a second, and over a hundredth of the count's own time. Asking for unique
    /// solutions applies it anyway.
    TooCostly,
}

fn is_cheap(test_nanoseconds: f64, count_nanoseconds: f64) -> bool {
    const ONE_SECOND: f64 = 1e9;
    const SHARE_OF_COUNT: f64 = 0.01;
    test_nanoseconds <= ONE_SECOND.max(SHARE_OF_COUNT * count_nanoseconds)
}

impl Merge {
    /// The total, if every shard is finished; otherwise [`ErrorKind::Stopped`].
    ///
    /// Where the board is symmetric and the [symmetry test](Self::symmetry_test) is cheap beside
    /// the count, a total that fails it is an [`ErrorKind::Internal`]. A stop ends only the test,
    /// and the total is given without it. Unique solutions need the test whatever it costs.
    ///
    /// `options` lends its `unique`, threads, time limit, progress callback and cancel token; its
    /// board plays no part.
    pub fn total(&self, options: Option<&Problem>) -> Result<u128> {
        with_options(options, |options, watch| {
            options.refuse_limit()?;
            if options.selection.unique {
                return self.classes(watch);
            }
            let total = self.sum_of_all_shards()?;
            match self.test_if_cheap(total, watch) {
                Err(error) if error.kind() != ErrorKind::Stopped => Err(error),
                _ => Ok(total),
            }
        })
    }

    /// Whether [`total`](Self::total) has tested the total against the board's symmetry, and if
    /// not, why. Takes milliseconds.
    pub fn symmetry_test(&self) -> Result<SymmetryTest> {
        let Some(board) = self.board_to_test()? else {
            return Ok(SymmetryTest::NotApplicable);
        };
        if let Some(fixed) = self.fixed.get() {
            return Ok(match fixed.admits(self.sum_of_parts()) {
                true => SymmetryTest::Passed,
                false => SymmetryTest::Failed,
            });
        }
        Ok(match self.test_is_cheap(&board)? {
            true => SymmetryTest::NotRun,
            false => SymmetryTest::TooCostly,
        })
    }

    /// The number of unique solutions.
    pub(super) fn classes(&self, watch: &Watch<'_>) -> Result<u128> {
        let board = self.first()?.subject.symmetric()?;
        let total = self.sum_of_all_shards()?;
        match board.filter(Fixed::applies_to) {
            // Searching a board without solutions might take far longer than its count did.
            _ if total == 0 => self.test_if_cheap(total, watch).map(|()| 0),
            Some(board) => self.fixed(&board, watch)?.classes(total),
            None => Ok(total),
        }
    }

    /// Fails if the total fails the symmetry test, and does nothing if that would be costly.
    pub(super) fn test_if_cheap(&self, total: u128, watch: &Watch<'_>) -> Result<()> {
        if let Some(board) = self.board_to_test()?
            && (self.fixed.get().is_some() || self.test_is_cheap(&board)?)
        {
            self.fixed(&board, watch)?.classes(total)?;
        }
        Ok(())
    }

    fn board_to_test(&self) -> Result<Option<PackedRemainder>> {
        match self.first()?.subject.symmetric() {
            Ok(board) => Ok(board.filter(Fixed::applies_to)),
            Err(not_symmetric) if not_symmetric.kind() == ErrorKind::InvalidArgument => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The answer depends on the board alone.
    fn test_is_cheap(&self, board: &PackedRemainder) -> Result<bool> {
        let job = scheme::job(&self.first()?.subject)?;
        Control::default().run(|watch| {
            let test = Fixed::guess_nanoseconds(board, watch)?;
            Ok(is_cheap(test, sum::guess_nanoseconds(&job, watch)?))
        })
    }

    /// Searches only the first time.
    fn fixed(&self, board: &PackedRemainder, watch: &Watch<'_>) -> Result<Fixed> {
        if let Some(&fixed) = self.fixed.get() {
            return Ok(fixed);
        }
        let fixed = Fixed::count(board, watch)?;
        Ok(*self.fixed.get_or_init(|| fixed))
    }

    /// The total before any test, or the reason why there is none.
    pub(super) fn sum_of_all_shards(&self) -> Result<u128> {
        let subject = &self.first()?.subject;
        self.refuse_if_in_doubt()?;
        let progress = self.progress();
        if progress.finished < progress.shards {
            // Rounding down keeps unfinished work from showing as 100.0%.
            let percent = (1000.0 * progress.fraction).floor() / 10.0;
            return Err(error!(
                Stopped,
                "no total yet for {subject}: {} of {} shards finished, {} under way, \
                 {percent:.1}% of the units done",
                progress.finished,
                progress.shards,
                progress.started - progress.finished
            ));
        }
        match self.sum_of_parts() {
            total @ ..MAX_SUM => Ok(total),
            _ => Err(error!(
                Overflow,
                "the shards add up to more than any count can reach"
            )),
        }
    }

    fn sum_of_parts(&self) -> u128 {
        let sums = self.parts.values().map(|part| part.sum);
        sums.fold(0, u128::saturating_add)
    }
}
