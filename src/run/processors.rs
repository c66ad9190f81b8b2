//! How many CPUs this process may use. Asking takes tens of microseconds.
//!
//! On Linux the standard library allocates while it reads the control groups, and would abort if
//! memory had run out.

#[cfg(not(target_os = "linux"))]
pub(super) fn permitted() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(target_os = "linux")]
pub(super) use linux::permitted;

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io::{Read, Write};

    /// The standard library opens a path this short without allocating.
    const MAX_PATH: usize = 383;

    pub(in crate::run) fn permitted() -> usize {
        let mut text = [0; 4096];
        let groups = read(&["/proc/self/cgroup"], &mut text).unwrap_or("");
        affinity()
            .min(quota("/sys/fs/cgroup", groups).unwrap_or(usize::MAX))
            .max(1)
    }

    fn affinity() -> usize {
        // As many CPUs as a kernel can be built for.
        let mut mask = [0u64; 8192 / 64];
        // SAFETY: the call writes at most the stated bytes of plain integers.
        unsafe { libc::sched_getaffinity(0, size_of_val(&mask), mask.as_mut_ptr().cast()) };
        match mask.iter().map(|word| word.count_ones() as usize).sum() {
            // SAFETY: this only reads a number.
            0 => usize::try_from(unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }).unwrap_or(1),
            cpus => cpus,
        }
    }

    /// The whole CPUs in the tightest quota on these control groups and their ancestors, if any has
    /// one.
    fn quota(root: &str, groups: &str) -> Option<usize> {
        let number = |path: &[&str], word| -> Option<usize> {
            read(path, &mut [0; 64])?
                .split_whitespace()
                .nth(word)?
                .parse()
                .ok()
        };
        let of_line = |line: &str| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            // A version's folder, then the file and the word that hold the quota, and the period.
            let (folder, quota, period) = match controllers {
                "" => ("", ("/cpu.max", 0), ("/cpu.max", 1)),
                _ if controllers.split(',').any(|name| name == "cpu") => {
                    ("/cpu", ("/cpu.cfs_quota_us", 0), ("/cpu.cfs_period_us", 0))
                }
                _ => return None,
            };
            let of_group = |group| {
                let value = |(file, word)| number(&[root, folder, group, file], word);
                value(quota)?.checked_div(value(period)?)
            };
            std::iter::successors(Some(group), |group| Some(group.rsplit_once('/')?.0))
                .filter_map(of_group)
                .min()
        };
        groups.lines().filter_map(of_line).min()
    }

    /// The start of a small text file, whose path is given in parts.
    fn read<'a>(parts: &[&str], text: &'a mut [u8]) -> Option<&'a str> {
        let mut path = [0; MAX_PATH];
        let mut rest = &mut path[..];
        parts
            .iter()
            .try_for_each(|part| rest.write_all(part.as_bytes()))
            .ok()?;
        let len = MAX_PATH - rest.len();
        let len = File::open(str::from_utf8(&path[..len]).ok()?)
            .ok()?
            .read(text)
            .ok()?;
        str::from_utf8(&text[..len]).ok()
    }

    #[cfg(test)]
    mod tests {
        use std::{env, fs, process, thread};

        #[test]
        fn agrees_with_the_standard_library() {
            assert_eq!(
                super::permitted(),
                thread::available_parallelism().unwrap().get()
            );
        }

        #[test]
        fn the_tightest_quota_counts() {
            let root = env::temp_dir().join(format!("queens-cgroup-{}", process::id()));
            let files = [
                ("a/cpu.max", "350000 100000\n"),
                ("a/b/cpu.max", "max 100000\n"),
                ("a/b/c/cpu.max", "800000 100000\n"),
                ("cpu/cpu.cfs_quota_us", "200000\n"),
                ("cpu/cpu.cfs_period_us", "100000\n"),
                ("cpu/d/cpu.cfs_quota_us", "-1\n"),
            ];
            for (path, text) in files.map(|(path, text)| (root.join(path), text)) {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
            let groups = [
                "0::/a/b/c\n",
                "0::/\n",
                "5:cpuset:/d\n",
                "4:cpu,cpuacct:/d/e\n0::/a\n",
                "",
            ];
            let quotas = groups.map(|groups| super::quota(root.to_str().unwrap(), groups));
            fs::remove_dir_all(root).unwrap();
            assert_eq!(quotas, [Some(3), None, None, Some(2), None]);
        }
    }
}
