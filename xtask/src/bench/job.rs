//! A command to time.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context, bail, ensure};

use super::time::Time;
use crate::workspace;

/// hyperfine repeats a job for 3 seconds, within these bounds.
const RUNS: [&str; 2] = ["--min-runs=3", "--max-runs=100"];

#[derive(Clone, Debug)]
pub(super) struct Job {
    words: Vec<OsString>,
    stdin: Option<PathBuf>,
}

impl Job {
    pub(super) fn new(program: impl AsRef<OsStr>, arguments: &[&str]) -> Self {
        let job = Self {
            words: vec![program.as_ref().into()],
            stdin: None,
        };
        arguments.iter().fold(job, Self::arg)
    }

    pub(super) fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.words.push(argument.as_ref().into());
        self
    }

    pub(super) fn reading(mut self, file: &Path) -> Self {
        self.stdin = Some(file.into());
        self
    }

    /// The same job, started by another program, such as `time` or `sh -c '"$@" | cat' sh`.
    pub(super) fn under(&self, wrapper: &[&str]) -> Self {
        let mut job = self.clone();
        job.words.splice(..0, wrapper.iter().map(OsString::from));
        job
    }

    /// Runs once, for what it prints.
    pub(super) fn output(&self) -> anyhow::Result<String> {
        Ok(String::from_utf8(self.run(Stdio::piped())?.stdout)?)
    }

    /// The wall time, as hyperfine measures it, with the output thrown away.
    pub(super) fn time(&self) -> anyhow::Result<Time> {
        let quoted = |word: &OsStr| format!("'{}'", word.to_string_lossy().replace('\'', r"'\''"));
        let mut command = Vec::from_iter(self.words.iter().map(|word| quoted(word)));
        // hyperfine subtracts the time that the shell takes to start.
        command.extend(
            self.stdin
                .iter()
                .map(|path| format!("< {}", quoted(path.as_os_str()))),
        );
        let shell = if self.stdin.is_some() {
            "--shell=sh"
        } else {
            "--shell=none"
        };
        let report = workspace::target().join("bench/hyperfine.csv");
        let hyperfine = Self::new("hyperfine", &RUNS)
            .arg(shell)
            .arg("--command-name=job");
        hyperfine
            .arg("--export-csv")
            .arg(&report)
            .arg(command.join(" "))
            .output()?;
        let report = std::fs::read_to_string(report)?;
        match Vec::from_iter(report.lines().last().unwrap_or_default().split(','))[..] {
            [_, mean, deviation, ..] => Ok(Time {
                mean: mean.parse()?,
                deviation: deviation.parse()?,
            }),
            _ => bail!("hyperfine reported {report}"),
        }
    }

    /// The peak resident memory, as GNU `time` reports it.
    pub(super) fn peak_megabytes(&self) -> anyhow::Result<f64> {
        let report = self.under(&["time", "-f", "%M"]).run(Stdio::null())?.stderr;
        let report = String::from_utf8(report)?;
        let kilobytes: f64 = report.lines().last().unwrap_or_default().parse()?;
        Ok(kilobytes / 1024.0)
    }

    fn run(&self, stdout: Stdio) -> anyhow::Result<Output> {
        let program = &self.words[0];
        let stdin = match &self.stdin {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        };
        let output = Command::new(program)
            .args(&self.words[1..])
            .env("LC_ALL", "C")
            .stdin(stdin)
            .stdout(stdout)
            .output()
            .with_context(|| format!("cannot start {program:?}: see docs/performance.md"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "{:?} failed: {complaint}",
            self.words
        );
        Ok(output)
    }
}

/// The installed version of a Debian package, for naming a peer.
pub(super) fn package_version(package: &str) -> String {
    Job::new(
        "dpkg-query",
        &["--show", "--showformat=${Version}", package],
    )
    .output()
    .unwrap_or_else(|_| "of unknown version".into())
}
