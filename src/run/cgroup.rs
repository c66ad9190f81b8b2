//! The quota of CPU time that Linux's control groups set, as containers and schedulers do.
//!
//! The standard library and `num_cpus` read the same files, but allocate as they go, and so would
//! abort the host if memory had run out. This is on the way of every large call.

use super::system_file;
use std::iter;

/// The whole CPUs that this process's quota is worth, if it has one.
pub(super) fn cpu_quota() -> Option<usize> {
    let mut buffer = [0; 4096];
    let memberships = system_file::read(&["/proc/self/cgroup"], &mut buffer)?;
    tightest_quota("/sys/fs/cgroup", memberships)
}

/// Each line of `memberships` is `ID:CONTROLLERS:GROUP`. A group's ancestors limit it too.
fn tightest_quota(root: &str, memberships: &str) -> Option<usize> {
    let quota_of_line = |line: &str| {
        let mut fields = line.splitn(3, ':');
        let controllers = fields.nth(1)?;
        let group = fields.next()?;
        let quota_of = if controllers.is_empty() {
            quota_in_version_2
        } else if controllers.split(',').any(|name| name == "cpu") {
            quota_in_version_1
        } else {
            return None;
        };
        iter::successors(Some(group), |group| parent(group))
            .filter_map(|group| quota_of(root, group))
            .min()
    };
    memberships.lines().filter_map(quota_of_line).min()
}

fn parent(group: &str) -> Option<&str> {
    group.rsplit_once('/').map(|(parent, _name)| parent)
}

/// The quota and its period have a file each.
fn quota_in_version_1(root: &str, group: &str) -> Option<usize> {
    whole_cpus(
        system_file::read(&[root, "/cpu", group, "/cpu.cfs_quota_us"], &mut [0; 64])?,
        system_file::read(&[root, "/cpu", group, "/cpu.cfs_period_us"], &mut [0; 64])?,
    )
}

/// One file holds the quota and its period.
fn quota_in_version_2(root: &str, group: &str) -> Option<usize> {
    let mut buffer = [0; 64];
    let text = system_file::read(&[root, group, "/cpu.max"], &mut buffer)?;
    let (quota, period) = text.split_once(' ')?;
    whole_cpus(quota, period)
}

/// `None` for no quota, which is written `-1` or `max`.
fn whole_cpus(quota: &str, period: &str) -> Option<usize> {
    let quota: usize = quota.trim().parse().ok()?;
    quota.checked_div(period.trim().parse().ok()?)
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    #[test]
    fn the_tightest_quota_counts() {
        let root = env::temp_dir().join(format!("queens-cgroup-{}", process::id()));
        for (name, text) in [
            ("a/cpu.max", "350000 100000\n"),
            ("a/b/cpu.max", "max 100000\n"),
            ("a/b/c/cpu.max", "800000 100000\n"),
            ("cpu/cpu.cfs_quota_us", "200000\n"),
            ("cpu/cpu.cfs_period_us", "100000\n"),
            ("cpu/d/cpu.cfs_quota_us", "-1\n"),
            ("cpu/d/cpu.cfs_period_us", "100000\n"),
        ] {
            let path = root.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let quota = |memberships| super::tightest_quota(root.to_str().unwrap(), memberships);
        assert_eq!(quota("0::/a/b/c\n"), Some(3));
        assert_eq!(quota("0::/\n"), None);
        assert_eq!(quota("5:cpuset:/d\n"), None);
        assert_eq!(quota("4:cpu,cpuacct:/d/e\n0::/a\n"), Some(2));
        assert_eq!(quota(""), None);
        fs::remove_dir_all(root).unwrap();
    }
}
