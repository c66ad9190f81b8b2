//! Makes a sequence of C API calls, with good and bad arguments, and compares each answer with the
//! naive reference.
//!
//! Buffers are exactly as long as the call is told, so that AddressSanitizer sees a step past
//! either end.
#![no_main]

#[allow(dead_code)]
#[path = "../../../tests/common/naive.rs"]
mod naive;
mod position;
mod problem;

use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

const OK: i32 = 0;
const NO_SOLUTION: i32 = 1;
const TOO_SMALL: i32 = 3;
const INVALID: i32 = 4;
const CONFLICT: i32 = 5;

type Handle = *mut std::ffi::c_void;

/// The fuzzer's bytes, read as choices. They are all 0 once the bytes run out.
struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    fn any<T: Arbitrary<'a>>(&mut self) -> T {
        self.0.arbitrary().unwrap()
    }

    fn below(&mut self, end: u32) -> u32 {
        self.0.int_in_range(0..=end.saturating_sub(1)).unwrap()
    }

    /// Usually below `end`, but sometimes just past it or anything at all.
    fn near(&mut self, end: u32) -> u32 {
        match self.any::<u8>() {
            255 => self.any(),
            254 => end,
            _ => self.below(end),
        }
    }

    fn square(&mut self, n: u32) -> queens::Square {
        queens::Square::new(self.near(n), self.near(n))
    }
}

/// Checks that a call succeeded if its arguments were good and refused them if not, and says which.
#[track_caller]
fn accepted(status: i32, are_good: bool) -> bool {
    assert_eq!(status, if are_good { OK } else { INVALID });
    are_good
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = Choices(Unstructured::new(bytes));
    // SAFETY: every pointer is a live handle, or a buffer of the length that goes with it.
    unsafe {
        if choices.below(4) == 0 {
            position::play(&mut choices)
        } else {
            problem::play(&mut choices)
        }
    }
});
