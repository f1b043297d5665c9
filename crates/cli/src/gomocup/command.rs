//! What the manager's lines mean.

use std::fmt;

use anyhow::{Context, bail, ensure};
use parlour_tictactoe::{Cell, Mark, Size};

use crate::lines::LINE_LIMIT;

/// The protocol knows only "own" and "opponent's" stones. The brain calls its own X.
pub(super) const OWN: Mark = Mark::X;

/// One line from the manager.
pub(super) enum Command<'a> {
    About,
    Begin,
    Blank,
    Board,
    End,
    /// A key in lower case, and its value.
    Info(String, &'a str),
    Restart,
    Start(Size),
    Swap2Board,
    Takeback(Point),
    Turn(Point),
    Unknown,
}

impl<'a> Command<'a> {
    pub(super) fn parse(line: &'a str) -> anyhow::Result<Self> {
        ensure!(
            line.len() <= LINE_LIMIT,
            "the line is over the limit of {} KB",
            LINE_LIMIT / 1024
        );
        let (word, rest) = first_word(line.trim_start_matches('\u{feff}'));
        Ok(match word.to_ascii_uppercase().as_str() {
            "" => Self::Blank,
            "ABOUT" => Self::About,
            "BEGIN" => Self::Begin,
            "BOARD" => Self::Board,
            "END" => Self::End,
            "INFO" => {
                let (key, value) = first_word(rest);
                Self::Info(key.to_ascii_lowercase(), value)
            }
            "RECTSTART" => {
                let [width, height] =
                    numbers(rest).context("RECTSTART needs a width and a height, such as 20,15")?;
                Self::Start(Size::new(width, height)?)
            }
            "RESTART" => Self::Restart,
            "START" => {
                let [side] = numbers(rest).context("START needs a size, such as 20")?;
                Self::Start(Size::new(side, side)?)
            }
            "SWAP2BOARD" => Self::Swap2Board,
            "TAKEBACK" => Self::Takeback(Point::parse(rest)?),
            "TURN" => Self::Turn(Point::parse(rest)?),
            _ => Self::Unknown,
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Exactly `N` whole numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers = text
        .split(',')
        .take(N + 1)
        .map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The protocol's `X,Y`, which may be off the board. Y is counted from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    x: usize,
    y: usize,
}

impl Point {
    fn parse(text: &str) -> anyhow::Result<Self> {
        let [x, y] = numbers(text).context("a move is two numbers counted from 0, such as 7,7")?;
        Ok(Self { x, y })
    }

    pub(super) fn of(cell: Cell, size: Size) -> Self {
        Self {
            x: cell.column(),
            y: size.height() - 1 - cell.row(),
        }
    }

    pub(super) fn cell(self, size: Size) -> anyhow::Result<Cell> {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let row = bottom.checked_sub(self.y).filter(|_| self.x <= right);
        row.and_then(|row| Cell::new(self.x, row)).with_context(|| {
            format!("{self} is off the board, which runs from 0,0 to {right},{bottom}")
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The stones on a board, in no particular order.
pub(super) type Stones = Vec<(Point, Mark)>;

/// Adds the stone on one line of a `BOARD` block.
pub(super) fn with_stone(mut stones: Stones, line: &str) -> anyhow::Result<Stones> {
    let number = stones.len() + 1;
    ensure!(
        number <= Size::MAX_SIDE.pow(2),
        "there are more stones than any board has cells"
    );
    stones.push(match numbers(line) {
        Some([x, y, 1]) => (Point { x, y }, OWN),
        Some([x, y, 2]) => (Point { x, y }, OWN.other()),
        _ => bail!("stone {number} is not X,Y,1 (the brain's) or X,Y,2 (the opponent's)"),
    });
    Ok(stones)
}
