//! An engine's process, seen from the manager's side of the protocol.

use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use anyhow::Context;

/// Longer lines are cut to this many bytes.
const LINE_LIMIT: usize = 64 * 1024;

/// The ways to lose a game other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Late,
    /// Anything but a free cell where a move was due.
    Illegal,
    Crash,
}

/// A running engine. Dropping it ends the process.
pub(super) struct Brain {
    process: Child,
    /// Each line that it printed, and when.
    lines: Receiver<(String, Instant)>,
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
        Ok(Self { process, lines })
    }

    /// Sends lines that have no reply.
    pub(super) fn tell(&mut self, lines: &str) -> Result<(), Fault> {
        let input = self.process.stdin.as_mut().expect("the input is piped");
        let text = format!("{lines}\n").replace('\n', "\r\n");
        input.write_all(text.as_bytes()).map_err(|_| Fault::Crash)
    }

    /// Sends a command, and returns the reply with the time that it took.
    pub(super) fn ask(
        &mut self,
        lines: &str,
        patience: Duration,
    ) -> Result<(String, Duration), Fault> {
        let start = Instant::now();
        self.tell(lines)?;
        loop {
            let (line, when) = match self
                .lines
                .recv_timeout(patience.saturating_sub(start.elapsed()))
            {
                Ok((_, when)) if when - start > patience => return Err(Fault::Late),
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Late),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            };
            if !(line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")) {
                return Ok((line, when - start));
            }
        }
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // An engine that leaves closes its output, which ends the wait early.
        let _ = self.ask("END", Duration::from_secs(1));
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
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
