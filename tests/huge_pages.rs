//! The library asks for huge pages only under memory that it has mapped itself, so that no request
//! stays behind on the host's heap.
#![cfg(all(target_os = "linux", target_env = "gnu"))]
#![allow(unsafe_code)]

use queens::Problem;
use std::ops::Range;

/// The mappings of this process for which huge pages have been asked: those with the flag `hg`.
fn advised() -> Vec<Range<usize>> {
    let address = |hex| usize::from_str_radix(hex, 16).ok();
    let smaps = std::fs::read_to_string("/proc/self/smaps").unwrap();
    let mut current = 0..0;
    let mut advised = Vec::new();
    for line in smaps.lines() {
        let mut words = line.split(' ');
        let first = words.next().unwrap();
        if let Some((start, end)) = first.split_once('-') {
            current = address(start).unwrap()..address(end).unwrap();
        } else if first == "VmFlags:" && words.any(|flag| flag == "hg") {
            advised.push(current.clone());
        }
    }
    advised
}

/// One test, because the mappings are the whole process's.
#[test]
fn no_request_for_huge_pages_outlasts_its_buffer() {
    // Like many a host's allocator, glibc's now serves large blocks from a heap that it keeps.
    // SAFETY: these settings may change at any time.
    unsafe {
        libc::mallopt(libc::M_MMAP_MAX, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
    }
    let before = advised();

    let solutions = queens::list(14).unwrap();
    if std::fs::exists("/sys/kernel/mm/transparent_hugepage").unwrap() {
        let columns = solutions.columns().as_ptr().addr();
        assert!(advised().iter().any(|mapping| mapping.contains(&columns)));
    }
    drop(solutions);
    assert_eq!(advised(), before, "after a list");

    // The caller owns this vector, so it is the allocator's.
    let placement = queens::solve(2_000_000).unwrap();
    assert_eq!(advised(), before, "with a solution in hand");
    queens::canonical(&placement).unwrap();
    assert_eq!(advised(), before, "after its images");

    let mut problem = Problem::new(28).unwrap();
    problem.set_threads(1).unwrap();
    problem.set_time_limit(Some(std::time::Duration::from_millis(300)));
    assert!(problem.count().is_err());
    assert_eq!(advised(), before, "after a count");
}
