//! The scripts in `examples/slurm`, with stand-ins for Slurm's commands, and the manual's shell
//! loop. `examples/slurm/check-on-one-node.sh` runs the scripts under the real thing.
#![cfg(all(feature = "cli", target_os = "linux"))]

use crate::common::scratch::{field, folder};
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;
use std::{env, thread};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// Tests that a script starts in the background ignore SIGINT, and so would this command. A shell
/// cannot trap a signal that was ignored when it started.
#[allow(unsafe_code)]
fn heed_ctrl_c(command: &mut Command) {
    // SAFETY: `signal` may be called between `fork` and `exec`.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
}

/// A home folder, in which Slurm's commands only write their arguments to `COMMAND.calls`.
struct Cluster {
    home: PathBuf,
    shards: PathBuf,
}

impl Cluster {
    fn new(test: &str) -> Self {
        let home = folder(&format!("slurm-{test}"));
        let shards = home.join("it's 100%\tof $shards");
        fs::create_dir(&shards).unwrap();
        let cluster = Self { home, shards };
        let record = r#"{ printf '%s\0' "$@"; echo; } >>"$0.calls""#;
        cluster.install("sbatch", &format!("{record}; echo '7;cluster'"));
        cluster.install("scontrol", record);
        cluster.install("squeue", "");
        cluster.install("queens", &format!(r#"exec "{QUEENS}" "$@""#));
        cluster
    }

    /// A shell writes the file. One that this process had open might be inherited by another test's
    /// child, and could not be run until that closed it.
    fn install(&self, name: &str, script: &str) {
        let write = r#"printf '#!/bin/bash\n%s\n' "$1" >"$0" && chmod +x "$0""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", write]).arg(self.home.join(name));
        assert!(shell.arg(script).status().unwrap().success());
    }

    /// The arguments of each call since this was last asked.
    fn take_calls(&self, name: &str) -> Vec<Vec<String>> {
        let file = self.home.join(format!("{name}.calls"));
        let calls = fs::read_to_string(&file).unwrap_or_default();
        fs::write(file, "").unwrap();
        let arguments = |call: &str| call.split_terminator('\0').map(String::from).collect();
        calls.lines().map(arguments).collect()
    }

    fn command(&self, program: &str) -> Command {
        let path = format!("{}:{}", self.home.display(), env::var("PATH").unwrap());
        let mut command = Command::new(program);
        command.env("PATH", path).current_dir(&self.home);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        heed_ctrl_c(&mut command);
        command
    }

    fn script(&self, name: &str, board: &str, shards: &str) -> Command {
        let script = format!("{}/examples/slurm/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut command = self.command(&script);
        command.args([board, shards]).arg(&self.shards);
        command
    }

    fn submit(&self, board: &str, shards: &str) -> Output {
        self.script("submit.sh", board, shards).output().unwrap()
    }

    /// What Slurm would run for a call of `sbatch`.
    fn job(&self, call: &[String], task: u32) -> Command {
        let mut words = call.iter().skip_while(|word| word.starts_with("--"));
        let mut command = self.command(words.next().unwrap());
        command.args(words).env("SLURM_ARRAY_JOB_ID", "7");
        command.env("SLURM_ARRAY_TASK_ID", task.to_string());
        command
    }

    /// The task of a count that has one shard.
    fn only_task(&self, board: &str) -> Command {
        let mut command = self.script("shard.sbatch", board, "1");
        command.env("SLURM_ARRAY_JOB_ID", "7");
        command.env("SLURM_ARRAY_TASK_ID", "0");
        command
    }

    fn checkpoint(&self, shard: u32) -> PathBuf {
        self.shards.join(format!("{shard}.checkpoint"))
    }
}

#[track_caller]
fn assert_ends(output: &Output, status: i32, words: &str) {
    let said = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert!(
        output.status.code() == Some(status) && said.contains(words),
        "{output:?}"
    );
}

/// Waits for a file, then sends a signal to a process, or to a group if `target` is negative.
fn signal_once_there_is(file: &Path, signal: &str, target: i64) {
    let nap = |_: &u32| thread::sleep(Duration::from_millis(1));
    assert!((0..60_000).inspect(nap).any(|_| file.exists()));
    let kill = format!("kill -{signal} {target}");
    let status = Command::new("bash").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

fn finish(child: Child) -> Output {
    child.wait_with_output().unwrap()
}

#[test]
fn tasks_share_the_shards_and_a_second_submission_takes_only_what_is_left() {
    let cluster = Cluster::new("resume");
    let submit = || {
        let mut script = cluster.script("submit.sh", "12", "10");
        script.env("TASKS", "3").output().unwrap()
    };
    let run = |call: &[String], task| cluster.job(call, task).output().unwrap();

    assert_ends(&submit(), 0, "10 of 10 shards in 3 tasks");
    let calls = cluster.take_calls("sbatch");
    assert!(calls[0].contains(&"--array=0-2".into()));
    assert!(calls[1].contains(&"--dependency=afterany:7".into()));
    assert_ends(&run(&calls[0], 0), 0, "shard 9/10");
    assert_ends(&run(&calls[0], 2), 0, "shard 8/10");
    assert_ends(&run(&calls[1], 0), 3, "missing: --array=1,4,7\n");

    assert_ends(&submit(), 0, "3 of 10 shards in 3 tasks");
    let calls = cluster.take_calls("sbatch");
    for (task, shard) in [(0, "1/10"), (1, "4/10"), (2, "7/10")] {
        assert_ends(&run(&calls[0], task), 0, shard);
    }
    assert_eq!(run(&calls[1], 0).stdout, b"14200\n");

    assert_eq!(submit().stdout, b"merge job 7\n");
}

#[test]
fn a_hundred_thousand_shards_are_one_array_within_the_default_limits() {
    let cluster = Cluster::new("many");
    assert_ends(&cluster.submit("29", "100000"), 0, "100000 of 100000");
    let calls = cluster.take_calls("sbatch");
    assert_eq!(calls.len(), 2);
    assert!(calls[0].contains(&"--array=0-999".into()));

    cluster.install("queens", r#"echo "$4""#);
    let last_task = cluster.job(&calls[0], 999).output().unwrap();
    let shards = (999..100_000).step_by(1000);
    let expected: String = shards.map(|shard| format!("{shard}/100000\n")).collect();
    assert_eq!(String::from_utf8(last_task.stdout).unwrap(), expected);
}

#[test]
fn a_submission_that_would_waste_the_cluster_is_refused() {
    let cluster = Cluster::new("refused");
    assert_ends(&cluster.submit("33", "4"), 2, "past the limit");
    assert_ends(&cluster.submit("-", "4"), 2, "standard input");
    assert_ends(&cluster.submit("20", "0"), 2, "no shard 0/0");
    assert_ends(&cluster.submit("20", "4"), 0, "array job 7");
    assert_ends(&cluster.submit("21", "4"), 2, "different counts");
    assert_ends(&cluster.submit("20", "5"), 2, "different counts");
    cluster.install("squeue", "echo 7_0");
    assert_ends(&cluster.submit("20", "4"), 2, "still in the queue");
    assert_eq!(cluster.take_calls("sbatch").len(), 2);
}

#[test]
fn a_damaged_shard_fails_its_task_but_not_the_shards_after_it() {
    let cluster = Cluster::new("damaged");
    let mut submit = cluster.script("submit.sh", "12", "3");
    assert_ends(&submit.env("TASKS", "1").output().unwrap(), 0, "1 tasks");
    fs::write(cluster.checkpoint(1), "something else").unwrap();
    let mut task = cluster.job(&cluster.take_calls("sbatch")[0], 0);
    assert_ends(&task.output().unwrap(), 2, "shard 2/3: partial sum");
}

#[test]
fn a_task_without_a_list_counts_the_shard_of_its_index_and_offset() {
    let cluster = Cluster::new("offset");
    let mut task = cluster.script("shard.sbatch", "12", "3000");
    task.env("SLURM_ARRAY_TASK_ID", "5").env("OFFSET", "2000");
    assert_ends(&task.output().unwrap(), 0, "shard 2005/3000");
}

#[test]
fn a_task_outlasts_the_lock_of_a_failed_node() {
    let cluster = Cluster::new("lock");
    let lock = File::create(cluster.shards.join("0.checkpoint.lock")).unwrap();
    lock.lock().unwrap();
    // The submission must not need the lock either.
    assert_ends(&cluster.submit("16", "1"), 0, "array job");
    let mut task = cluster.only_task("16");
    let output = task.env("LOCK_WAIT", "0.1").output().unwrap();
    assert_ends(&output, 0, "gone quiet");
    assert_eq!(field(&cluster.checkpoint(0), "partial-sum"), "14772512");
}

#[test]
fn a_task_leaves_the_lock_of_a_count_that_is_at_work() {
    let cluster = Cluster::new("live-lock");
    fs::write(cluster.shards.join("0.checkpoint.lock"), "").unwrap();
    // Two waits time out, and the holder has saved during each.
    let holder = r#"echo saved >>"${5%.lock}"; (($(wc -l <"${5%.lock}") > 2)) || exit 75"#;
    cluster.install("flock", holder);
    cluster.install("queens", r#"wc -l <"$8"; test -e "$8.lock""#);
    assert_ends(&cluster.only_task("8").output().unwrap(), 0, "3\n");
}

#[test]
fn kills_have_an_allowance_that_requeues_do_not_touch() {
    let cluster = Cluster::new("kills");
    let run_with_kills = |kills: u32| {
        let die = format!(r#"echo >>"$0.calls"; (($(wc -l <"$0.calls") > {kills})) || kill -9 $$"#);
        cluster.install("queens", &die);
        let mut task = cluster.only_task("8");
        task.env("SLURM_RESTART_COUNT", "50").output().unwrap()
    };
    assert_ends(&run_with_kills(9), 0, "");
    assert_eq!(cluster.take_calls("queens").len(), 10);
    assert_ends(&run_with_kills(100), 137, "giving up on shard 0");
    assert_eq!(cluster.take_calls("queens").len(), 10);
}

#[test]
fn a_task_requeues_itself_only_when_its_time_is_nearly_up() {
    for (signal, requeues) in [("USR1", 1), ("TERM", 0), ("INT", 0)] {
        let cluster = Cluster::new("signals");
        let task = cluster.only_task("24").spawn().unwrap();
        signal_once_there_is(&cluster.checkpoint(0), signal, task.id().into());
        assert_ends(&finish(task), 3, "stopped by a signal");
        let calls = cluster.take_calls("scontrol");
        assert_eq!(calls, vec![["requeue", "7_0"]; requeues], "{signal}");
    }
}

#[test]
fn the_manuals_loop_gives_the_total_and_ends_at_ctrl_c() {
    let manual = include_str!("../../docs/large-counts.md");
    let (_, example) = manual.split_once("```sh\n").unwrap();
    let (example, _) = example.split_once("```").unwrap();
    let shell = |cluster: &Cluster, n: &str| {
        let mut shell = cluster.command("bash");
        shell.args(["-c", &example.replace("count 20", &format!("count {n}"))]);
        shell.process_group(0).spawn().unwrap()
    };

    let cluster = Cluster::new("loop");
    assert_ends(&finish(shell(&cluster, "12")), 0, "\n14200\n");

    let cluster = Cluster::new("loop");
    let running = shell(&cluster, "22");
    let group = -i64::from(running.id());
    signal_once_there_is(&cluster.home.join("n20/0.checkpoint"), "INT", group);
    assert_ends(&finish(running), 3, "0 of 16 shards finished, 1 under way");
}
