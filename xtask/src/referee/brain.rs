//! An engine's process, seen from the manager's side of the protocol.

use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use anyhow::Context;

/// Longer lines are cut to this many bytes.
const LINE_LIMIT: usize = 64 * 1024;

/// How long another engine is left alone after a reply, off its clock. Rapfi can drop a command
/// that arrives sooner.
const PAUSE: Duration = Duration::from_millis(20);

/// The ways to lose a game other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Late,
    /// A move off the board, or to a cell that is taken or forbidden.
    Illegal,
    Crash,
}

/// A running engine. Dropping it ends the process.
pub(super) struct Brain {
    process: Child,
    /// Each line that it printed, and when.
    lines: Receiver<(String, Instant)>,
    last_reply: Instant,
    pub(super) is_parlour: bool,
    /// The last `ERROR` or `UNKNOWN` that it printed, which may explain a fault.
    pub(super) complaint: Option<String>,
}

impl Brain {
    /// Starts `command`: a program's path, or else a program and its arguments.
    pub(super) fn launch(command: &str) -> anyhow::Result<Self> {
        let is_path = std::path::Path::new(command).is_file();
        let mut words = command.split(|symbol| symbol == ' ' && !is_path);
        let mut process = Command::new(words.next().unwrap_or_default())
            .args(words.filter(|word| !word.is_empty()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start the engine {command:?}"))?;
        let output = process.stdout.take().expect("the output is piped");
        let (sender, lines) = mpsc::sync_channel(1024);
        std::thread::spawn(move || forward(output, &sender));
        Ok(Self {
            process,
            lines,
            last_reply: Instant::now(),
            is_parlour: false,
            complaint: None,
        })
    }

    /// Sends lines that have no reply.
    pub(super) fn tell(&mut self, lines: &str) -> Result<(), Fault> {
        if !self.is_parlour {
            std::thread::sleep(PAUSE.saturating_sub(self.last_reply.elapsed()));
        }
        let input = self.process.stdin.as_mut().expect("the input is piped");
        let text = format!("{lines}\n").replace('\n', "\r\n");
        input.write_all(text.as_bytes()).map_err(|_| Fault::Crash)
    }

    /// Sends a command, and returns the first line that `read` accepts, with the time that it took.
    /// `read` is given each line in capitals.
    pub(super) fn ask<T>(
        &mut self,
        lines: &str,
        patience: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<(T, Duration), Fault> {
        self.tell(lines)?;
        let start = Instant::now();
        loop {
            let left = patience.saturating_sub(start.elapsed());
            let (line, when) = match self.lines.recv_timeout(left) {
                Ok((_, when)) if when - start > patience => return Err(Fault::Late),
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Late),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            };
            let capitals = line.to_ascii_uppercase();
            if is_complaint(&capitals) {
                self.complaint = Some(line);
            }
            if let Some(reply) = read(&capitals) {
                self.last_reply = when;
                return Ok((reply, when - start));
            }
        }
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // An engine that leaves closes its output, which ends the wait early.
        let _ = self.ask("END", Duration::from_secs(1), |_| None::<()>);
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub(super) fn is_complaint(line: &str) -> bool {
    line.starts_with("ERROR") || line.starts_with("UNKNOWN")
}

/// Passes on lines that end in LF, CR or both, until either side has gone.
fn forward(output: ChildStdout, sender: &SyncSender<(String, Instant)>) -> Option<()> {
    let mut line = Vec::new();
    for byte in BufReader::new(output).bytes() {
        match byte.ok()? {
            b'\n' | b'\r' => {
                let text = String::from_utf8_lossy(&line).trim().to_owned();
                sender.send((text, Instant::now())).ok()?;
                line.clear();
            }
            byte if line.len() < LINE_LIMIT => line.push(byte),
            _ => {}
        }
    }
    Some(())
}
