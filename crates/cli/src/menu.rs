//! The menu that bare `parlour` shows on a terminal.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::Command;

use anyhow::Context;

use crate::input;
use crate::lines::{LINE_LIMIT, Lines};
use crate::outcome::Outcome;
use crate::output::{FAINT, Output, STRONG};

struct Pastime {
    name: &'static str,
    blurb: &'static str,
    command: &'static [&'static str],
    /// What to ask for as the command's last argument, time after time, if it does not ask for itself.
    question: Option<&'static str>,
}

const PASTIMES: [Pastime; 5] = [
    Pastime {
        name: "Anagrams",
        blurb: "are two phrases anagrams, antigrams or neither?",
        command: &["anagram", "check", "--again"],
        question: None,
    },
    Pastime {
        name: "Raindrops",
        blurb: "does a number go Pling, Plang or Plong?",
        command: &["raindrops"],
        question: None,
    },
    Pastime {
        name: "Tic-tac-toe",
        blurb: "play a friend or the computer",
        command: &["tictactoe"],
        question: None,
    },
    Pastime {
        name: "Find",
        blurb: "what else can a name or phrase spell?",
        command: &["anagram", "find", "--limit", "15"],
        question: Some("A name or phrase"),
    },
    Pastime {
        name: "Clue",
        blurb: "solve a crossword clue, cryptic or quick",
        command: &["anagram", "clue"],
        question: Some("The clue, with its (7,7) if it has one"),
    },
];

/// Offers the pastimes until the user leaves.
///
/// Each runs as a process of its own, so that it leaves nothing behind: the full screen has a
/// thread that reads the keyboard, and no way to stop it.
pub(crate) fn serve(threads: Option<NonZeroUsize>, out: &mut Output) -> anyhow::Result<Outcome> {
    let program = std::env::current_exe().context("cannot find this program")?;
    writeln!(out, "{STRONG}Welcome to the Parlour.{STRONG:#}")?;
    while let Some(pastime) = choose(out)? {
        let run = |answer: Option<&str>, out: &mut Output| {
            out.flush()?;
            Command::new(&program)
                .args(pastime.command)
                .args(threads.map(|threads| format!("--threads={threads}")))
                .args(answer.iter().flat_map(|answer| ["--", answer]))
                .status()
                .context("cannot start the pastime")
        };
        let command = pastime.command.join(" ");
        let Some(question) = pastime.question else {
            writeln!(out, "{FAINT}$ parlour {command}{FAINT:#}")?;
            run(None, out)?;
            continue;
        };
        writeln!(out, "{FAINT}$ parlour {command} …{FAINT:#}\nq leaves.")?;
        while let Some(answer) = ask(question, out)? {
            run(Some(&answer), out)?;
            writeln!(out)?;
        }
    }
    Ok(Outcome::Done)
}

/// The pastime that the user picks, unless they leave.
fn choose(out: &mut Output) -> io::Result<Option<&'static Pastime>> {
    writeln!(out)?;
    for (number, Pastime { name, blurb, .. }) in (1..).zip(&PASTIMES) {
        writeln!(out, "  {number}  {STRONG}{name:<12}{STRONG:#} {blurb}")?;
    }
    writeln!(out, "\n{FAINT}There is more in `parlour --help`.{FAINT:#}")?;
    while let Some(answer) = ask("Choose 1 to 5, or q to leave", out)? {
        if let Some(pastime) = pastime_named(&answer.to_lowercase()) {
            return Ok(Some(pastime));
        }
    }
    Ok(None)
}

/// The next line that is not empty, unless it asks to leave or the input ends.
fn ask(question: &str, out: &mut Output) -> io::Result<Option<String>> {
    loop {
        write!(out, "{question}: ")?;
        out.flush()?;
        match Lines::new(input::stdin(), LINE_LIMIT).next_text()? {
            None => return writeln!(out).map(|()| None),
            Some(answer) if answer.is_empty() => {}
            Some(answer) => return Ok(Some(answer).filter(|answer| !input::is_quit(answer))),
        }
    }
}

/// Takes a pastime's number, or the start of its name or command.
fn pastime_named(answer: &str) -> Option<&'static Pastime> {
    if let Ok(number) = answer.parse::<usize>() {
        return PASTIMES.get(number.checked_sub(1)?);
    }
    PASTIMES
        .iter()
        .filter(|_| !answer.is_empty())
        .find(|pastime| {
            pastime.name.to_lowercase().starts_with(answer) || pastime.command[0] == answer
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pastime_is_chosen_by_number_or_name() {
        let chosen = |answer| pastime_named(answer).map(|pastime| pastime.name);
        assert_eq!(chosen("2"), Some("Raindrops"));
        assert_eq!(chosen("ana"), Some("Anagrams"));
        assert_eq!(chosen("tictactoe"), Some("Tic-tac-toe"));
        assert_eq!(["", "0", "6", "chess"].map(chosen), [None; 4]);
    }
}
