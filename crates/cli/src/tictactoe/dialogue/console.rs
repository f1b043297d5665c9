//! Asking and saying, a line each.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::input;
use crate::lines::{LINE_LIMIT, Lines};
use crate::output::Output;

/// Why the dialogue breaks off what it is doing.
pub(super) enum Break {
    /// The player is to be told this, and asked again.
    Refused(anyhow::Error),
    /// The player has left, or the input has ended.
    Left,
    Failed(io::Error),
}

impl From<anyhow::Error> for Break {
    fn from(cause: anyhow::Error) -> Self {
        Self::Refused(cause)
    }
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Console<'a> {
    lines: Lines<Box<dyn BufRead>>,
    pub(super) out: &'a mut Output,
}

impl<'a> Console<'a> {
    pub(super) fn new(out: &'a mut Output) -> Self {
        let lines = Lines::new(Box::new(input::stdin()) as _, LINE_LIMIT);
        Self { lines, out }
    }

    pub(super) fn say(&mut self, line: impl Display) -> Result<(), Break> {
        Ok(writeln!(self.out, "{line}")?)
    }

    /// The answer to a question, unless it asks to leave.
    pub(super) fn ask(&mut self, question: impl Display) -> Result<String, Break> {
        let answer = self.answer_to(question)?;
        if input::is_quit(&answer) || answer.eq_ignore_ascii_case("exit") {
            return Err(Break::Left);
        }
        Ok(answer)
    }

    /// A person who types `q` means to leave. In a script it is a name like any other.
    pub(super) fn ask_name(&mut self, player: usize) -> Result<String, Break> {
        let question = format!("Player {player}, what is your name?");
        match input::is_terminal() {
            true => self.ask(question),
            false => self.answer_to(question),
        }
    }

    fn answer_to(&mut self, question: impl Display) -> Result<String, Break> {
        write!(self.out, "{question} ")?;
        self.out.flush()?;
        let answer = self.lines.next_text();
        // Only a terminal echoes the end of the line that was typed.
        if !(matches!(answer, Ok(Some(_))) && input::is_terminal() && self.out.is_terminal()) {
            self.say("")?;
        }
        answer?.ok_or(Break::Left)
    }
}
