//! Statuses, the last error and the version.

use crate::error::{Error, ErrorKind, Location};
use std::cell::Cell;
use std::ffi::c_char;
use std::fmt::{self, Write};

/// What a call came to: QUEENS_OK, or one of the other statuses above.
pub type queens_status = i32;

/// The call succeeded.
pub const QUEENS_OK: queens_status = 0;
/// The board is proven to have no solution.
pub const QUEENS_NO_SOLUTION: queens_status = 1;
/// A time limit, the progress callback or a cancel token stopped the work.
pub const QUEENS_STOPPED: queens_status = 2;
/// The buffer cannot hold the result.
pub const QUEENS_BUFFER_TOO_SMALL: queens_status = 3;
/// An argument is NULL, malformed or past a limit.
pub const QUEENS_INVALID_ARGUMENT: queens_status = 4;
/// Two queens attack each other.
pub const QUEENS_CONFLICT: queens_status = 5;
/// The text could not be read.
pub const QUEENS_PARSE_ERROR: queens_status = 6;
/// An allocation failed.
pub const QUEENS_OUT_OF_MEMORY: queens_status = 7;
/// A file could not be read or written.
pub const QUEENS_IO_ERROR: queens_status = 8;
/// The result does not fit its type.
pub const QUEENS_OVERFLOW: queens_status = 9;
/// A fault in the library. Please report it.
pub const QUEENS_INTERNAL_ERROR: queens_status = 10;

const FAILURES: [(ErrorKind, queens_status); 10] = [
    (ErrorKind::NoSolution, QUEENS_NO_SOLUTION),
    (ErrorKind::Stopped, QUEENS_STOPPED),
    (ErrorKind::BufferTooSmall, QUEENS_BUFFER_TOO_SMALL),
    (ErrorKind::InvalidArgument, QUEENS_INVALID_ARGUMENT),
    (ErrorKind::Conflict, QUEENS_CONFLICT),
    (ErrorKind::Parse, QUEENS_PARSE_ERROR),
    (ErrorKind::OutOfMemory, QUEENS_OUT_OF_MEMORY),
    (ErrorKind::Io, QUEENS_IO_ERROR),
    (ErrorKind::Overflow, QUEENS_OVERFLOW),
    (ErrorKind::Internal, QUEENS_INTERNAL_ERROR),
];

const MESSAGE_BYTES: usize = 1024;

thread_local! {
    /// Plain bytes, so that no thread needs a destructor.
    static LAST_ERROR: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
    static LAST_LOCATION: Cell<Option<Location>> = const { Cell::new(None) };
}

/// A C string that is cut short, between characters, when it is full.
struct Message {
    bytes: [u8; MESSAGE_BYTES],
    len: usize,
}

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text
            .chars()
            .map(|character| if character == '\0' { '?' } else { character })
        {
            let room =
                self.bytes[..MESSAGE_BYTES - 1].get_mut(self.len..self.len + character.len_utf8());
            self.len += character.encode_utf8(room.ok_or(fmt::Error)?).len();
        }
        Ok(())
    }
}

/// Makes `error` this thread's last, and returns its status.
#[cold]
pub(super) fn fail(error: &Error) -> queens_status {
    let mut message = Message {
        bytes: [0; MESSAGE_BYTES],
        len: 0,
    };
    let _cut_short = write!(message, "{error}");
    LAST_ERROR.set(message.bytes);
    LAST_LOCATION.set(error.location());
    FAILURES
        .iter()
        .find(|failure| failure.0 == error.kind())
        .map_or(QUEENS_INTERNAL_ERROR, |failure| failure.1)
}

/// ==== Version and errors ====
///
/// The version of the library that is loaded, such as "0.1.0". QUEENS_VERSION_STRING is this
/// header's.
#[unsafe(no_mangle)]
pub extern "C" fn queens_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A few fixed words for a status. Never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn queens_status_message(status: queens_status) -> *const c_char {
    match FAILURES.iter().find(|failure| failure.1 == status) {
        Some((kind, _)) => kind.summary().as_ptr(),
        None if status == QUEENS_OK => c"success".as_ptr(),
        None => c"unknown status".as_ptr(),
    }
}

/// The cause of this thread's last failure, in UTF-8: "queen 3 at (8, 1) is off the 8x8 board".
/// Never NULL, empty before the first failure, and valid until this thread's next call. (In Go,
/// hold runtime.LockOSThread around the call that fails and this one.)
#[unsafe(no_mangle)]
pub extern "C" fn queens_last_error() -> *const c_char {
    LAST_ERROR.with(|message| message.as_ptr().cast_const().cast())
}

/// The line of the text where this thread's last failure lies, counted from 1; 0 if it has no place.
#[unsafe(no_mangle)]
pub extern "C" fn queens_last_error_line() -> u32 {
    LAST_LOCATION.get().map_or(0, |location| location.line)
}

/// Likewise its column, in characters.
#[unsafe(no_mangle)]
pub extern "C" fn queens_last_error_column() -> u32 {
    LAST_LOCATION.get().map_or(0, |location| location.column)
}
