//! The Gomocup (Piskvork) protocol, in which a *manager* sends commands to a *brain*, a line each.

mod allowance;
mod brain;
mod command;
mod inbox;
mod point;
mod settings;

use std::io::{self, BufRead, Write};

use brain::Brain;
use command::Command;
use inbox::Inbox;
use settings::Manager;
pub(crate) use settings::Settings;

/// Answers commands until `END` or the end of the input.
pub(crate) fn serve(
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    settings: Settings,
) -> io::Result<()> {
    let mut brain = Brain::new(settings);
    let inbox = Inbox::reading(input)?;
    while let Some(command) = inbox.next()? {
        let reply = command.and_then(|command| reply_to(command, &mut brain, &inbox));
        match reply {
            _ if inbox.has_ended() => break,
            Ok(None) => continue,
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "ERROR {error:#}")?,
        }
        output.flush()?;
    }
    Ok(())
}

fn reply_to(command: Command, brain: &mut Brain, inbox: &Inbox) -> anyhow::Result<Option<String>> {
    let ok = |()| "OK".to_owned();
    let interrupt = &|| inbox.interrupt();
    Ok(Some(match command {
        Command::Blank | Command::End | Command::YxStop => return Ok(None),
        Command::Info(key, value) => {
            brain.set(&key, &value);
            return Ok(None);
        }
        Command::YxBoard(stones) => return brain.set_board(stones).map(|()| None),
        Command::About => about(),
        Command::Start(size) => brain.start(size, Manager::Gomocup).map(ok)?,
        Command::YxStart(size) => brain.start(size, Manager::YixinBoard).map(ok)?,
        Command::Restart => brain.restart().map(ok)?,
        Command::Takeback(point) => brain.take_back(point).map(ok)?,
        Command::Begin => brain.begin(interrupt)?.to_string(),
        Command::Turn(point) => brain.answer(point, interrupt)?.to_string(),
        Command::Board(stones) => brain.play_from(stones, interrupt)?.to_string(),
        Command::Swap2Board(points) => match &brain.swap2(&points, interrupt)?[..] {
            [] => "SWAP".to_owned(),
            moves => Vec::from_iter(moves.iter().map(ToString::to_string)).join(" "),
        },
        Command::YxShowForbid => {
            let points = brain.forbidden()?.into_iter();
            let digits = points.map(|point| format!("{:02}{:02}", point.x, point.y));
            format!("FORBID {}.", String::from_iter(digits))
        }
        Command::Unknown => "UNKNOWN command".to_owned(),
    }))
}

fn about() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(r#"name="Parlour", version="{version}", author="The Parlour authors""#)
}
