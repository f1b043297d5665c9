//! The manager's lines, cut into words and numbers.

use std::io::{self, BufRead};

use parlour_tictactoe::Size;

use crate::lines::{LINE_LIMIT, Lines};

/// One line from the manager, or one block of lines up to `DONE`.
pub(super) struct Request {
    /// In capitals.
    pub(super) command: String,
    pub(super) rest: String,
    /// The [`numbers`] on each line of a block.
    pub(super) block: Vec<Vec<usize>>,
    pub(super) is_overlong: bool,
}

impl Request {
    /// The next one; `None` at the end of the input.
    ///
    /// A block is read up to `DONE` even past a bad line, so that all of it gets one reply.
    pub(super) fn read(lines: &mut Lines<impl BufRead>) -> io::Result<Option<Self>> {
        let Some(line) = lines.next_lossy()? else {
            return Ok(None);
        };
        let mut request = Self::of(&line);
        if !matches!(&*request.command, "BOARD" | "YXBOARD" | "SWAP2BOARD") {
            return Ok(Some(request));
        }
        while let Some(line) = lines.next_lossy()? {
            match line.to_ascii_uppercase().as_str() {
                "END" => return Ok(Some(Self::of("END"))),
                "DONE" => return Ok(Some(request)),
                "" => {}
                // More stones than any board has cells are enough to get the block refused.
                _ if request.block.len() > Size::MAX_SIDE.pow(2) => {}
                _ => request.block.push(numbers(&line)),
            }
        }
        Ok(None)
    }

    fn of(line: &str) -> Self {
        let is_overlong = line.len() > LINE_LIMIT;
        let line = if is_overlong { "" } else { line };
        let (command, rest) = first_word(line.trim_start_matches('\u{feff}'));
        Self {
            command: command.to_ascii_uppercase(),
            rest: rest.to_owned(),
            block: Vec::new(),
            is_overlong,
        }
    }

    pub(super) fn asks_for_a_move(&self) -> bool {
        matches!(&*self.command, "BEGIN" | "BOARD" | "SWAP2BOARD" | "TURN")
    }
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Up to four whole numbers with commas between them; none if the text is anything else.
pub(super) fn numbers(text: &str) -> Vec<usize> {
    let numbers = text.splitn(4, ',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<_>>().unwrap_or_default()
}
