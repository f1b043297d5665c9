//! Results on standard output; notes, prompts and errors on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Once;

use anstyle::{AnsiColor, Style};
pub(crate) use parlour_text::escaped;
use serde::Serialize;

use crate::outcome::Outcome;

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Standard output, buffered. Flush it before waiting for input or starting long work.
///
/// A write larger than the buffer goes straight to the system, uncopied.
pub(crate) struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    json: bool,
    terminal: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        let terminal = io::stdout().is_terminal();
        let writer = if terminal {
            Box::new(anstream::stdout())
        } else {
            unbuffered_stdout()
        };
        Self {
            writer: BufWriter::with_capacity(32 * 1024, writer),
            json,
            terminal,
        }
    }

    /// Whether `--json` was given.
    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Whether a person is reading, so that headings and drawings belong.
    pub(crate) fn is_terminal(&self) -> bool {
        self.terminal && !self.json
    }

    /// The style itself on a terminal, and no style elsewhere. Use as `{style}text{style:#}`.
    pub(crate) fn style(&self, style: Style) -> Style {
        if self.is_terminal() {
            style
        } else {
            Style::new()
        }
    }

    pub(crate) fn json_line(&mut self, object: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, object)?;
        self.write_all(b"\n")
    }

    /// Drops what a failed write left behind, so that the failure is not met a second time.
    pub(crate) fn abandon(&mut self) {
        self.writer = BufWriter::new(Box::new(io::sink()));
    }

    /// Flushes an answer. Its outcome stays the exit code even if the reader has left.
    pub(crate) fn settle(&mut self, outcome: Outcome) -> io::Result<Outcome> {
        outcome.record();
        self.flush().map(|()| outcome)
    }

    /// [Settles](Self::settle) an answer, and then gives a note about it.
    pub(crate) fn conclude(&mut self, outcome: Outcome, why: impl Display) -> io::Result<Outcome> {
        let settled = self.settle(outcome);
        note(why);
        settled
    }

    /// Reports one bad input among many, in its place.
    pub(crate) fn reject(&mut self, input: &str, cause: impl Display) -> io::Result<Outcome> {
        self.json_rejection(input, &cause.to_string())?;
        let settled = self.settle(Outcome::Failed);
        error(cause);
        settled
    }

    /// With `--json`, writes the line that stands in for an answer.
    pub(crate) fn json_rejection(&mut self, input: &str, error: &str) -> io::Result<()> {
        #[derive(Serialize)]
        struct Rejected<'a> {
            input: &'a str,
            error: &'a str,
        }
        match self.json {
            true => self.json_line(&Rejected { input, error }),
            false => Ok(()),
        }
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(write_failure)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).map_err(write_failure)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(write_failure)
    }
}

#[cold]
pub(crate) fn write_failure(cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot write the output: {cause}"))
}

/// `io::Stdout` cuts every write at its last line end, which costs a second system call.
fn unbuffered_stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(copy));
    }
    Box::new(io::stdout())
}

/// If standard output is a pipe, asks for it to hold a megabyte, so that each end waits far less.
pub(crate) fn widen_pipe() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        // A refusal leaves the pipe as it was, which is only slower.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), crate::input::MEGABYTE);
    });
}

/// Whether the error is only that the other end of the pipe has closed.
pub(crate) fn reader_left(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub(crate) fn error(message: impl Display) {
    tell(BAD, "error:", message);
}

pub(crate) fn note(message: impl Display) {
    tell(STRONG, "note:", message);
}

/// Asks on standard error, and leaves the cursor on the line.
pub(crate) fn prompt(question: &str) {
    let _ = write!(io::stderr(), "{question}");
}

/// A failure to write to standard error is dropped: there is nowhere left to report it.
fn tell(style: Style, label: &str, message: impl Display) {
    let message = message.to_string();
    let line = format!("{style}{label}{style:#} {}\n", escaped(&message));
    let _ = anstream::stderr().write_all(line.as_bytes());
}
