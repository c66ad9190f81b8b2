//! How many CPUs this process may use. Asking takes tens of microseconds.

#[cfg(not(target_os = "linux"))]
pub(super) fn permitted() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// What the standard library would say, without its allocations.
#[cfg(target_os = "linux")]
pub(super) fn permitted() -> usize {
    let quota = super::cgroup::cpu_quota().unwrap_or(usize::MAX);
    in_affinity_mask().min(quota).max(1)
}

#[cfg(target_os = "linux")]
fn in_affinity_mask() -> usize {
    /// As many as a kernel can be built for.
    const MOST_CPUS: usize = 8192;

    let mut mask = [0u64; MOST_CPUS / 64];
    // SAFETY: the call writes at most the stated bytes of plain integers.
    unsafe { libc::sched_getaffinity(0, size_of_val(&mask), mask.as_mut_ptr().cast()) };
    let cpus = mask.iter().map(|word| word.count_ones() as usize).sum();
    if cpus > 0 {
        return cpus;
    }
    // SAFETY: this only reads a number.
    let online = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) };
    usize::try_from(online).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_library() {
        let expected = std::thread::available_parallelism().unwrap();
        assert_eq!(super::permitted(), expected.get());
    }
}
