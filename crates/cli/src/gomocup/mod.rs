//! The Gomocup (Piskvork) protocol, in which a *manager* sends commands to a *brain*, a line each.

mod brain;
mod command;
mod settings;

use std::io::{self, BufRead, Write};

use crate::lines::Lines;
use brain::Brain;
use command::{Command, Stones};
pub(crate) use settings::Settings;

/// A line over `LINE_LIMIT` gets an `ERROR`, and play goes on. One of this length may never end.
const ENDLESS_LINE: usize = 16 << 20;

/// Answers commands until `END` or the end of the input.
pub(crate) fn serve(
    input: impl BufRead,
    output: &mut impl Write,
    settings: Settings,
) -> io::Result<()> {
    let mut brain = Brain::new(settings);
    let mut lines = Lines::new(input, ENDLESS_LINE);
    while let Some(line) = lines.next_text()? {
        let reply = match Command::parse(&line) {
            Ok(Command::End) => break,
            Ok(Command::Blank) => continue,
            Ok(Command::Info(key, value)) => {
                brain.set(&key, value);
                continue;
            }
            Ok(Command::About) => Ok(about()),
            Ok(Command::Start(size)) => brain.start(size).map(ok),
            Ok(Command::Restart) => brain.restart().map(ok),
            Ok(Command::Takeback(point)) => brain.take_back(point).map(ok),
            Ok(Command::Begin) => brain.begin().map(|point| point.to_string()),
            Ok(Command::Turn(point)) => brain.answer(point).map(|point| point.to_string()),
            Ok(Command::Board) => match stones(&mut lines)? {
                Some(stones) => stones
                    .and_then(|stones| brain.play_from(stones))
                    .map(|point| point.to_string()),
                None => break,
            },
            Ok(Command::Swap2Board) => match stones(&mut lines)? {
                Some(_) => Ok("UNKNOWN the Swap2 opening is not supported".to_owned()),
                None => break,
            },
            Ok(Command::Unknown) => Ok("UNKNOWN command".to_owned()),
            Err(error) => Err(error),
        };
        match reply {
            Ok(reply) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "ERROR {error:#}")?,
        }
        output.flush()?;
    }
    Ok(())
}

fn ok((): ()) -> String {
    "OK".to_owned()
}

fn about() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(r#"name="Parlour", version="{version}", author="The Parlour authors""#)
}

/// Reads up to `DONE`, even past a bad line, so that the whole block gets one reply.
/// `None` if the session ends first.
fn stones(lines: &mut Lines<impl BufRead>) -> io::Result<Option<anyhow::Result<Stones>>> {
    let mut stones = Ok(Stones::new());
    while let Some(line) = lines.next_text()? {
        match line.to_ascii_uppercase().as_str() {
            "END" => break,
            "DONE" => return Ok(Some(stones)),
            "" => {}
            _ => stones = stones.and_then(|stones| command::with_stone(stones, &line)),
        }
    }
    Ok(None)
}
