//! The solutions of a board, one after another, for the iterator and for every job that is built on
//! listing.

use super::crew::Crew;
use super::decode::{Column, MAX_NARROW, Yield};
use super::few::Few;
use super::parts::Parts;
use super::products::{Mirrors, Products};
use super::sorted::{self, Sorted};
use crate::board::{Board, PackedRemainder, Remainder, prepare, prepare_to_enumerate};
use crate::error::Result;
use crate::problem::{Order, Selection};
use crate::run::{Meter, Watch};
use crate::simd::Backend;
use std::fmt;

/// An empty board up to this size is listed fastest as one part, which makes its own reflections.
const MAX_ONE_PART: usize = 12;

/// Up to this limit, a list in any order comes from the solver.
const FEW: u64 = 16;
/// With fewer free rows, the whole board is listed as soon as the solver could be set up.
const FEWEST_ROWS_FOR_SOLVER: usize = 10;

/// The columns that [`SolutionStream::fill`] writes between two polls.
const BETWEEN_POLLS: usize = 1 << 20;

pub(crate) struct SolutionStream {
    pub n: usize,
    /// `None` if the board is proven impossible.
    source: Option<Source>,
    /// Whether [`Sorted`] could take the place of the source.
    can_sort: bool,
    pub(super) taken: u64,
    limit: u64,
}

#[allow(clippy::large_enum_variant)] // There is one for a whole list.
enum Source {
    Parts(Crew<Parts>),
    Products(Crew<Products>),
    Sorted(Sorted),
    Few(Few),
}

impl Source {
    fn new(remainder: &Remainder<'_>, selection: Selection, meter: &mut Meter<'_>) -> Result<Self> {
        let may_use_solver = selection.order == Order::Any && !selection.unique;
        let wants_few = selection.limit.is_some_and(|limit| limit <= FEW);
        if may_use_solver && wants_few && remainder.missing() >= FEWEST_ROWS_FOR_SOLVER {
            return Few::new(remainder, meter).map(Self::Few);
        }
        let packed = remainder.pack_with_queens(meter)?;
        if may_use_solver && Few::suit(&packed) {
            return Few::new(remainder, meter).map(Self::Few);
        }
        let yields = choose_yield(remainder, &packed, selection);
        // Products ignore `yields`. They make their own reflections, but only of an empty board.
        let may_use_products = match yields {
            Yield::Itself => selection.order == Order::Any,
            Yield::Images => remainder.is_empty_board(),
            Yield::Canonical => false,
        };
        if may_use_products
            && Products::suit(&packed)
            && let Some(products) = Products::crew(&packed, Mirrors::Needed, Backend::chosen())?
        {
            return Ok(Self::Products(products));
        }
        Parts::crew(packed, selection.order, yields).map(Self::Parts)
    }

    /// Takes up to `most` of the placements at hand, into `out` if there is one, and returns how many,
    /// which may be 0. `None` if nothing is at hand.
    fn take<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> Option<usize> {
        match self {
            Self::Parts(crew) => crew.take(most, out),
            Self::Products(crew) => crew.take(most, out),
            Self::Sorted(sorted) => sorted.take(most, out),
            Self::Few(few) => few.take(out),
        }
    }

    /// Whether there is no more to come, once nothing is at hand.
    fn is_exhausted(&self) -> bool {
        match self {
            Self::Parts(crew) => crew.is_exhausted(),
            Self::Products(crew) => crew.is_exhausted(),
            Self::Sorted(sorted) => sorted.is_exhausted(),
            Self::Few(few) => few.is_exhausted(),
        }
    }

    /// Does some work, once nothing is at hand. It may find nothing, and loses nothing when it fails.
    fn refill(&mut self, watch: &Watch<'_>) -> Result<()> {
        match self {
            Self::Parts(crew) => crew.refill(watch),
            Self::Products(crew) => crew.refill(watch),
            Self::Sorted(sorted) => sorted.refill(watch),
            Self::Few(few) => few.refill(),
        }
    }
}

/// In any order, a symmetric board is listed fastest as its canonical solutions and their images.
fn choose_yield(
    remainder: &Remainder<'_>,
    packed: &PackedRemainder,
    selection: Selection,
) -> Yield {
    let n = remainder.size();
    let is_one_part = remainder.is_empty_board() && n <= MAX_ONE_PART;
    let may_use_images = selection.order == Order::Any && n <= MAX_NARROW && !is_one_part;
    if n < 2 {
        Yield::Itself
    } else if selection.unique {
        Yield::Canonical
    } else if may_use_images && packed.check_symmetric().is_ok() {
        Yield::Images
    } else {
        Yield::Itself
    }
}

impl SolutionStream {
    pub(crate) fn new(board: &Board, selection: Selection, watch: &Watch<'_>) -> Result<Self> {
        let mut source = None;
        let prepared = if selection.unique {
            prepare_to_enumerate(board, true, watch)?
        } else {
            PackedRemainder::check_listing_limit(board)?;
            prepare(board, &mut Meter::new(watch))?.ok()
        };
        if let Some(remainder) = prepared {
            source = Some(Source::new(&remainder, selection, &mut Meter::new(watch))?);
        }
        let n = board.size() as usize;
        let is_whole = selection.limit.is_none() && !selection.unique;
        let is_in_order = selection.order == Order::Lexicographic;
        Ok(Self {
            n,
            source,
            can_sort: is_whole && is_in_order && board.is_empty() && sorted::SIZES.contains(&n),
            taken: 0,
            limit: selection.limit.unwrap_or(u64::MAX),
        })
    }

    /// The number of solutions of a prepared board, up to a limit, by listing them in any order.
    pub(crate) fn count(remainder: &Remainder<'_>, limit: u64, watch: &Watch<'_>) -> Result<u64> {
        let selection = Selection {
            order: Order::Any,
            limit: Some(limit),
            ..Selection::default()
        };
        let mut stream = Self {
            n: remainder.size(),
            source: Some(Source::new(remainder, selection, &mut Meter::new(watch))?),
            can_sort: false,
            taken: 0,
            limit,
        };
        stream.skip(limit, watch)
    }

    /// A guess at the nanoseconds that [`count`](Self::count) takes on a board with plenty.
    pub(crate) fn nanoseconds_to_count(limit: u64) -> f64 {
        const PER_SOLVED: f64 = 2000.0;
        const FIRST_PART: f64 = 1e6;
        const PER_LISTED: f64 = 200.0;
        match limit {
            ..=FEW => PER_SOLVED * limit as f64,
            _ => FIRST_PART + PER_LISTED * limit as f64,
        }
    }

    /// For a reader that wants the whole list, and can spare four bytes for each solution. If there are
    /// more than `most`, reading may then fail with [`BufferTooSmall`](crate::ErrorKind::BufferTooSmall).
    pub(super) fn sort_if_faster(&mut self, most: u64, watch: &Watch<'_>) -> Result<()> {
        if self.can_sort {
            let sorted = Sorted::new(self.n, self.taken, most, watch)?;
            self.source = Some(Source::Sorted(sorted));
            self.can_sort = false;
        }
        Ok(())
    }

    /// Fills `out`, which holds at least one placement, with as many as are at hand. 0 is the end.
    pub(crate) fn read<T: Column>(&mut self, out: &mut [T], watch: &Watch<'_>) -> Result<usize> {
        // A board of no rows has one solution, which takes no room.
        let room = out.len().checked_div(self.n).unwrap_or(1);
        self.advance(room, Some(out), watch)
    }

    /// Reads until `out` is full or the stream ends, and returns how many placements that was.
    pub(crate) fn fill(&mut self, out: &mut [u32], watch: &Watch<'_>) -> Result<usize> {
        let n = self.n;
        let mut count = 0;
        while out.len() - count * n >= n {
            let end = out.len().min((count + 1) * n + BETWEEN_POLLS);
            match self.read(&mut out[count * n..end], watch)? {
                0 => break,
                read => count += read,
            }
            watch.poll()?;
        }
        Ok(count)
    }

    /// Passes over `count` placements, and returns how many there were to pass.
    pub(crate) fn skip(&mut self, count: u64, watch: &Watch<'_>) -> Result<u64> {
        let mut passed = 0;
        while passed < count {
            let most = usize::try_from(count - passed).unwrap_or(usize::MAX);
            match self.advance::<u8>(most, None, watch)? {
                0 => break,
                more => passed += more as u64,
            }
            watch.poll()?;
        }
        Ok(passed)
    }

    /// Takes from 1 to `most` placements, or none at the end. It does some work before it first
    /// polls, so that even the shortest time limit lets it advance.
    fn advance<T: Column>(
        &mut self,
        most: usize,
        mut out: Option<&mut [T]>,
        watch: &Watch<'_>,
    ) -> Result<usize> {
        let Some(source) = &mut self.source else {
            return Ok(0);
        };
        let most = most.min(usize::try_from(self.limit - self.taken).unwrap_or(usize::MAX));
        let mut count = 0;
        let mut has_worked = false;
        while count < most {
            let rest_of_out = out.as_mut().map(|out| &mut out[count * self.n..]);
            if let Some(taken) = source.take(most - count, rest_of_out) {
                count += taken;
            } else if count > 0 || source.is_exhausted() {
                break;
            } else {
                if has_worked {
                    watch.poll()?;
                }
                has_worked = true;
                source.refill(watch)?;
            }
        }
        self.taken += count as u64;
        Ok(count)
    }
}

impl fmt::Debug for SolutionStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolutionStream").finish_non_exhaustive()
    }
}
