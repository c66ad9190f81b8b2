//! The one error type. Making an error never aborts, even when memory has run out.

use crate::soft_string::Text;
use crate::square::Square;
use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt::{self, Write};

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. Each kind is one status of the C API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
// A whole word, so that a `Result` is copied in words and not around one byte.
#[repr(usize)]
pub enum ErrorKind {
    /// The board is proven to have no solution.
    NoSolution,
    /// A time limit, the progress callback or a cancel token stopped the work.
    Stopped,
    /// The caller's buffer cannot hold the result.
    BufferTooSmall,
    /// An argument is malformed or past a limit.
    InvalidArgument,
    /// Two queens attack each other; see [`Error::conflict`].
    Conflict,
    /// The text could not be read.
    Parse,
    /// An allocation failed.
    OutOfMemory,
    /// A file could not be read or written.
    Io,
    /// The result does not fit its type.
    Overflow,
    /// A fault in the library.
    Internal,
}

impl ErrorKind {
    pub(crate) fn summary(self) -> &'static CStr {
        match self {
            Self::NoSolution => c"the board has no solution",
            Self::Stopped => c"stopped before the work was done",
            Self::BufferTooSmall => c"the buffer is too small",
            Self::InvalidArgument => c"invalid argument",
            Self::Conflict => c"two queens attack each other",
            Self::Parse => c"the text could not be read",
            Self::OutOfMemory => c"out of memory",
            Self::Io => c"input or output failed",
            Self::Overflow => c"the result is too large",
            Self::Internal => c"internal error",
        }
    }
}

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// Lines end in LF, CR or CR LF.
    pub line: u32,
    /// In characters, not bytes.
    pub column: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A failure, with a message that names its cause.
// It is two words, so that a `Result` is passed in registers. A larger one is copied at every `?`.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    /// `None` when there is nothing to say but the kind, or no memory to say it. An array of one
    /// can be boxed without the risk of an abort.
    report: Option<Box<[Report; 1]>>,
}

#[derive(Clone, PartialEq, Eq)]
struct Report {
    cause: String,
    detail: Detail,
}

impl Report {
    /// `None` if memory runs out.
    fn boxed(cause: fmt::Arguments<'_>) -> Option<Box<[Self; 1]>> {
        let mut text = Text::default();
        text.write_fmt(cause).ok()?;
        let mut room = Vec::new();
        room.try_reserve_exact(1).ok()?;
        room.push(Self {
            cause: text.0,
            detail: Detail::None,
        });
        room.try_into().ok()
    }
}

/// What a program can learn from an error without reading its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Detail {
    None,
    Conflict([Square; 2]),
    Location(Location),
    /// Of a byte in a text that is still being read. The reader makes a location of it in the end.
    Address(usize),
}

/// `error!(InvalidArgument, "row {row} is off the board")` makes an [`Error`].
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($message)+))
    };
}
pub(crate) use error;

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(kind: ErrorKind, cause: fmt::Arguments<'_>) -> Self {
        let report = Report::boxed(cause);
        Self { kind, report }
    }

    pub(crate) fn with_conflict(self, queens: [Square; 2]) -> Self {
        self.with_detail(Detail::Conflict(queens))
    }

    pub(crate) fn with_location(self, location: Location) -> Self {
        self.with_detail(Detail::Location(location))
    }

    #[inline(never)]
    pub(crate) fn with_address(self, address: usize) -> Self {
        self.with_detail(Detail::Address(address))
    }

    /// Callers rely on the detail. So if there was no memory for a report, that is the error.
    fn with_detail(mut self, detail: Detail) -> Self {
        match self.report.as_deref_mut() {
            Some([report]) => report.detail = detail,
            None => self.kind = ErrorKind::OutOfMemory,
        }
        self
    }

    fn detail(&self) -> Detail {
        let report = self.report.as_deref();
        report.map_or(Detail::None, |[report]| report.detail)
    }

    pub(crate) fn address(&self) -> Option<usize> {
        match self.detail() {
            Detail::Address(address) => Some(address),
            _ => None,
        }
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The message, without its [`location`](Self::location).
    pub fn cause(&self) -> &str {
        match self.report.as_deref() {
            Some([report]) => &report.cause,
            None => self.kind.summary().to_str().unwrap_or(""),
        }
    }

    /// The two queens of an [`ErrorKind::Conflict`].
    pub fn conflict(&self) -> Option<[Square; 2]> {
        match self.detail() {
            Detail::Conflict(queens) => Some(queens),
            _ => None,
        }
    }

    /// Where in a board's text an [`ErrorKind::Parse`] lies.
    pub fn location(&self) -> Option<Location> {
        match self.detail() {
            Detail::Location(location) => Some(location),
            _ => None,
        }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, report: None }
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        ErrorKind::OutOfMemory.into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location() {
            write!(f, "{location}: ")?;
        }
        f.write_str(self.cause())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.kind)
            .field("cause", &self.cause())
            .field("detail", &self.detail())
            .finish()
    }
}

impl std::error::Error for Error {}
