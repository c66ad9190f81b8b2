//! The iterator's memory: its bound on any number of threads, a small stack, and losing nothing
//! when it runs out.
#![allow(unsafe_code)]

use queens::{ErrorKind, Order, Problem};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
/// The allocation that counts this down to zero fails.
static UNTIL_FAILURE: AtomicUsize = AtomicUsize::new(0);

struct Metered;

// SAFETY: every call is passed to the system's allocator, or refused.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if UNTIL_FAILURE.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)) == Ok(1) {
            return std::ptr::null_mut();
        }
        PEAK.fetch_max(
            HELD.fetch_add(layout.size(), Relaxed) + layout.size(),
            Relaxed,
        );
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Metered = Metered;

fn stays_under_64_mb() {
    for (n, threads, order, limit) in [
        (16, 100, Order::Lexicographic, None),
        (18, 2, Order::Lexicographic, Some(120_000)),
        (22, 100, Order::Any, Some(10_000_000)),
        (23, 100, Order::Any, Some(120_000)),
    ] {
        let mut problem = Problem::new(n).unwrap();
        problem.set_threads(threads).unwrap();
        problem.set_order(order);
        problem.set_limit(limit);
        let (mut iter, mut columns) = (problem.iter().unwrap(), [0; 4000]);
        while iter.next_batch_u8(&mut columns).unwrap() > 0 {}
        assert!(
            PEAK.load(Relaxed) < 64_000_000,
            "{PEAK:?} bytes on {threads} threads"
        );
    }
}

/// Fails each allocation of a whole run in turn.
fn goes_on_after_running_out(problem: &Problem) {
    let (n, expected) = (problem.size() as usize, problem.list().unwrap());
    let mut columns = vec![0; expected.columns().len() + n];
    for failing in 1.. {
        UNTIL_FAILURE.store(failing, Relaxed);
        let mut iter = problem.iter().unwrap_or_else(|error| {
            assert_eq!(error.kind(), ErrorKind::OutOfMemory);
            problem.iter().unwrap()
        });
        let mut count = 0;
        loop {
            match iter.next_batch(&mut columns[count * n..]) {
                Ok(0) => break,
                Ok(more) => count += more,
                Err(error) => assert_eq!(error.kind(), ErrorKind::OutOfMemory),
            }
        }
        let never_failed = UNTIL_FAILURE.swap(0, Relaxed) > 0;
        assert!(
            columns[..count * n] == *expected.columns(),
            "after allocation {failing} failed"
        );
        if never_failed {
            return assert!(failing > 5);
        }
    }
}

/// A sorted list allocates too often to fail each time in a run of its own.
fn a_sorted_list_goes_on_after_running_out_again_and_again() {
    let problem = Problem::new(15).unwrap();
    let expected = problem.list().unwrap();
    let mut unread = expected.columns();
    let (mut iter, mut columns) = (problem.iter().unwrap(), [0; 4000]);
    let mut failures = 0;
    // The gaps differ, and most are long enough for a unit's joins.
    UNTIL_FAILURE.store(1, Relaxed);
    while !unread.is_empty() {
        match iter.next_batch(&mut columns) {
            Ok(count) => {
                assert!(count > 0);
                assert!(unread.split_off(..15 * count) == Some(&columns[..15 * count]));
            }
            Err(error) => {
                assert_eq!(error.kind(), ErrorKind::OutOfMemory);
                failures += 1;
                UNTIL_FAILURE.store(1 + failures % 400, Relaxed);
            }
        }
    }
    UNTIL_FAILURE.store(0, Relaxed);
    assert_eq!(iter.next_batch(&mut columns), Ok(0));
    assert!(failures > 100);
}

/// One test, because the allocator is the whole process's.
#[test]
fn memory() {
    let checks = || {
        stays_under_64_mb();
        a_sorted_list_goes_on_after_running_out_again_and_again();
        for (n, unique, limit, order) in [
            (11, false, None, Order::Lexicographic),
            (10, true, None, Order::Lexicographic),
            (17, false, Some(3), Order::Lexicographic),
            (16, false, Some(3000), Order::Any),
        ] {
            let mut problem = Problem::new(n).unwrap();
            problem.set_order(order);
            problem.set_threads(1).unwrap();
            problem.set_unique(unique);
            problem.set_limit(limit);
            goes_on_after_running_out(&problem);
        }
    };
    std::thread::Builder::new()
        .stack_size(128 << 10)
        .spawn(checks)
        .unwrap()
        .join()
        .unwrap();
}
