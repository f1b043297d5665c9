//! The menu that bare `parlour` shows on a terminal.

use std::io::{self, Write};

use crate::input;
use crate::lines::{LINE_LIMIT, Lines};
use crate::output::{FAINT, Output, STRONG};

struct Pastime {
    name: &'static str,
    blurb: &'static str,
    command: &'static [&'static str],
}

const PASTIMES: [Pastime; 3] = [
    Pastime {
        name: "Anagrams",
        blurb: "are two phrases anagrams, antigrams or neither?",
        command: &["parlour", "anagram", "check"],
    },
    Pastime {
        name: "Raindrops",
        blurb: "does a number go Pling, Plang or Plong?",
        command: &["parlour", "raindrops"],
    },
    Pastime {
        name: "Tic-tac-toe",
        blurb: "play a friend or the computer",
        command: &["parlour", "tictactoe"],
    },
];

/// The command line of the pastime that the user picks, unless they leave.
pub(crate) fn choose(out: &mut Output) -> io::Result<Option<&'static [&'static str]>> {
    writeln!(out, "{STRONG}Welcome to the Parlour.{STRONG:#}\n")?;
    for (number, Pastime { name, blurb, .. }) in (1..).zip(&PASTIMES) {
        writeln!(out, "  {number}  {STRONG}{name:<12}{STRONG:#} {blurb}")?;
    }
    writeln!(out, "\n{FAINT}There is more in `parlour --help`.{FAINT:#}")?;
    let mut lines = Lines::new(input::stdin(), LINE_LIMIT);
    loop {
        write!(out, "Choose 1, 2 or 3, or q to leave: ")?;
        out.flush()?;
        let Some(answer) = lines.next_text()? else {
            return writeln!(out).map(|()| None);
        };
        let answer = answer.to_lowercase();
        if matches!(answer.as_str(), "q" | "quit") {
            return Ok(None);
        }
        if let Some(Pastime { command, .. }) = pastime_named(&answer) {
            writeln!(out, "{FAINT}$ {}{FAINT:#}", command.join(" "))?;
            out.flush()?;
            return Ok(Some(command));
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
            pastime.name.to_lowercase().starts_with(answer) || pastime.command[1] == answer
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
        assert_eq!(["", "0", "4", "chess"].map(chosen), [None; 4]);
    }
}
