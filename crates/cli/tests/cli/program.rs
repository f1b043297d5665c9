//! Runs the program and captures what it did.

use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) code: i32,
}

impl Run {
    pub(crate) fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    pub(crate) fn json(&self) -> Vec<serde_json::Value> {
        let parse = |line| serde_json::from_str(line).expect("each line is JSON");
        self.stdout.lines().map(parse).collect()
    }

    /// Asserts exit code 2 and an error that holds these words.
    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.stderr.contains(cause),
            "no {cause:?} in {self:?}"
        );
    }
}

/// The program with all three streams piped, for tests that steer it themselves.
pub(crate) fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(arguments);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub(crate) fn parlour(arguments: &[&str]) -> Run {
    parlour_reading(arguments, "")
}

pub(crate) fn parlour_reading(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(arguments), input.as_ref())
}

pub(crate) fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().expect("the program starts");
    let stdin = child.stdin.take();
    let output = std::thread::scope(|scope| {
        // The program may rightly leave before it has read everything.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().expect("the program ends")
    });
    Run {
        stdout: String::from_utf8(output.stdout).expect("standard output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("standard error is UTF-8"),
        code: output.status.code().expect("the program was not killed"),
    }
}
