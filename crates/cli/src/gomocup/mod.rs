//! The Gomocup (Piskvork) protocol, in which a *manager* sends commands to a *brain*, a line each.

mod brain;
mod clock;
mod inbox;
mod request;
mod settings;

use std::io::{self, BufRead, Write};

use anyhow::{Context, bail, ensure};
use parlour_tictactoe::{Cell, Mark, Size};

use self::brain::{Brain, OWN, Stones};
use self::inbox::Inbox;
use self::request::{Request, first_word, numbers};
pub(crate) use self::settings::Settings;
use crate::lines::LINE_LIMIT;

/// Answers commands until `END` or the end of the input.
pub(crate) fn serve(
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    settings: Settings,
) -> io::Result<()> {
    let inbox = Inbox::reading(input)?;
    let mut brain = Brain::new(settings, &inbox);
    while let Some(request) = inbox.next()? {
        match reply_to(&request, &mut brain) {
            _ if inbox.has_ended() => break,
            Ok(None) => continue,
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "ERROR {error:#}")?,
        }
        output.flush()?;
    }
    Ok(())
}

fn reply_to(request: &Request, brain: &mut Brain) -> anyhow::Result<Option<String>> {
    let limit = LINE_LIMIT / 1024;
    ensure!(
        !request.is_overlong,
        "the line is over the limit of {limit} KB"
    );
    let (rest, block, ok) = (&*request.rest, &request.block, |()| "OK".to_owned());
    Ok(Some(match &*request.command {
        "" | "YXSTOP" => return Ok(None),
        "INFO" => {
            let (key, value) = first_word(rest);
            brain.settings.set(&key.to_ascii_lowercase(), value);
            return Ok(None);
        }
        "ABOUT" => {
            let version = env!("CARGO_PKG_VERSION");
            format!(r#"name="Parlour", version="{version}", author="The Parlour authors""#)
        }
        "START" => match <[&str; 2]>::from(first_word(rest)).map(str::parse) {
            [Ok(side), _] if !rest.contains(char::is_whitespace) => {
                brain.start(Size::new(side, side)?, false).map(ok)?
            }
            // Yixin-Board writes a cell's row first, so its board is kept transposed.
            [Ok(width), Ok(height)] => brain.start(Size::new(height, width)?, true).map(ok)?,
            _ => bail!("START needs a size, such as 20"),
        },
        "RECTSTART" => match numbers(rest)[..] {
            [width, height] => brain.start(Size::new(width, height)?, false).map(ok)?,
            _ => bail!("RECTSTART needs a width and a height, such as 20,15"),
        },
        "RESTART" => brain
            .start(brain.size()?, brain.settings.is_yixin)
            .map(ok)?,
        "TAKEBACK" => {
            let (cell, size) = (cell(&numbers(rest), brain.size()?)?, brain.size()?);
            let place = brain.stones.iter().position(|stone| stone.0 == cell);
            let absent = || format!("there is no stone at {}", points(&[cell], size));
            brain.stones.remove(place.with_context(absent)?);
            ok(())
        }
        "BEGIN" if !brain.stones.is_empty() => {
            bail!("the game has begun: send TURN, BOARD or RESTART")
        }
        "BEGIN" | "BOARD" => {
            let stones = stones(block, brain.size()?)?;
            points(&[brain.play_from(stones, 1)?], brain.size()?)
        }
        "TURN" => {
            let mut stones = brain.stones.clone();
            add(&mut stones, &numbers(rest), OWN.other(), brain.size()?)?;
            points(&[brain.play_from(stones, 1)?], brain.size()?)
        }
        "SWAP2BOARD" => {
            let mut stones = Vec::new();
            for (line, &mark) in block.iter().zip([OWN.other(), OWN].iter().cycle()) {
                add(&mut stones, line, mark, brain.size()?)?;
            }
            match &brain.swap2(stones)?[..] {
                [] => "SWAP".to_owned(),
                moves => points(moves, brain.size()?),
            }
        }
        "YXBOARD" => {
            brain.stones = stones(block, brain.size()?)?;
            return Ok(None);
        }
        "YXSHOWFORBID" => {
            let top = brain.size()?.height() - 1;
            let digits = |cell: Cell| format!("{:02}{:02}", cell.column(), top - cell.row());
            let cells = brain.forbidden()?.into_iter();
            format!("FORBID {}.", String::from_iter(cells.map(digits)))
        }
        _ => "UNKNOWN command".to_owned(),
    }))
}

/// The cell that the protocol calls `X,Y`, with Y counted from the top.
fn cell(numbers: &[usize], size: Size) -> anyhow::Result<Cell> {
    let &[x, y] = numbers else {
        bail!("a move is two numbers counted from 0, such as 7,7");
    };
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let row = bottom.checked_sub(y).filter(|_| x <= right);
    let off = || format!("{x},{y} is off the board, which runs from 0,0 to {right},{bottom}");
    row.and_then(|row| Cell::new(x, row)).with_context(off)
}

fn points(cells: &[Cell], size: Size) -> String {
    let point = |cell: &Cell| format!("{},{}", cell.column(), size.height() - 1 - cell.row());
    Vec::from_iter(cells.iter().map(point)).join(" ")
}

/// The stones of a block whose lines say whose each is.
fn stones(block: &[Vec<usize>], size: Size) -> anyhow::Result<Stones> {
    let mut stones = Vec::new();
    for (number, line) in (1..).zip(block) {
        match line[..] {
            [x, y, 1] => add(&mut stones, &[x, y], OWN, size)?,
            [x, y, 2] => add(&mut stones, &[x, y], OWN.other(), size)?,
            _ => bail!("stone {number} is not X,Y,1 (the brain's) or X,Y,2 (the opponent's)"),
        }
    }
    Ok(stones)
}

fn add(stones: &mut Stones, point: &[usize], mark: Mark, size: Size) -> anyhow::Result<()> {
    let cell = cell(point, size)?;
    let is_free = stones.iter().all(|stone| stone.0 != cell);
    ensure!(is_free, "{} is already taken", points(&[cell], size));
    stones.push((cell, mark));
    Ok(())
}
