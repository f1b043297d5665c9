//! Asking and saying, a line each, and the questions that set up a game.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use parlour_tictactoe::Game;

use crate::input;
use crate::lines::{LINE_LIMIT, Lines};
use crate::output::{self, Output};
use crate::tictactoe::start::NewGame;
use crate::tictactoe::wording::sentence;

/// Why the dialogue ends.
pub(super) enum Exit {
    /// The player said so, or the input ended.
    Left,
    Failed(io::Error),
}

impl From<io::Error> for Exit {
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
        Self {
            lines: Lines::new(Box::new(input::stdin()), LINE_LIMIT),
            out,
        }
    }

    pub(super) fn say(&mut self, line: impl Display) -> Result<(), Exit> {
        Ok(writeln!(self.out, "{line}")?)
    }

    pub(super) fn note(&mut self, note: impl Display) -> Result<(), Exit> {
        self.out.flush()?;
        output::note(note);
        Ok(())
    }

    pub(super) fn report_failed_save(&mut self, failure: &anyhow::Error) -> Result<(), Exit> {
        self.out.flush()?;
        output::error(format_args!(
            "{failure:#}; the game goes on, so try save with another name"
        ));
        Ok(())
    }

    /// The answer to a question, unless it asks to leave.
    pub(super) fn ask(&mut self, question: impl Display) -> Result<String, Exit> {
        let answer = self.answer_to(question)?;
        if input::is_quit(&answer) || answer.eq_ignore_ascii_case("exit") {
            return Err(Exit::Left);
        }
        Ok(answer)
    }

    /// A person who types `q` means to leave. In a script it is a name like any other.
    fn ask_name(&mut self, player: usize) -> Result<String, Exit> {
        let question = format!("Player {player}, what is your name?");
        if input::is_terminal() {
            self.ask(question)
        } else {
            self.answer_to(question)
        }
    }

    fn answer_to(&mut self, question: impl Display) -> Result<String, Exit> {
        write!(self.out, "{question} ")?;
        self.out.flush()?;
        let answer = self.lines.next_text();
        // Only a terminal echoes the end of the line that was typed.
        if !(matches!(answer, Ok(Some(_))) && input::is_terminal() && self.out.is_terminal()) {
            self.say("")?;
        }
        answer?.ok_or(Exit::Left)
    }

    /// Asks whatever the command line left open.
    pub(super) fn set_up(&mut self, mut new_game: NewGame) -> Result<Game, Exit> {
        if new_game.names[0].is_none() {
            new_game.names[0] = Some(self.ask_name(1)?);
        }
        while new_game.mark.is_none() {
            let game = new_game.game();
            let answer = self.ask(format_args!(
                "{}, will you be X or O?",
                game.player(game.marks()[0]).name()
            ))?;
            match answer.parse() {
                Ok(mark) => new_game.mark = Some(mark),
                Err(error) => self.say(sentence(error))?,
            }
        }
        if !new_game.is_complete() {
            new_game.names[1] = Some(self.ask_name(2)?);
        }
        let game = new_game.game();
        if game.instruction().is_some() {
            self.say("The swap2 opening settles who is X and who is O.")?;
        } else {
            self.say(game.sides())?;
        }
        Ok(game)
    }
}
