//! What the manager's lines mean.

use std::io::{self, BufRead};

use anyhow::{Context, bail, ensure};
use parlour_tictactoe::{Mark, Size};

use super::point::Point;
use crate::lines::{LINE_LIMIT, Lines};

/// The protocol knows only "own" and "opponent's" stones. The brain calls its own X.
pub(super) const OWN: Mark = Mark::X;

/// The stones on a board, in the order in which they came.
pub(super) type Stones = Vec<(Point, Mark)>;

/// One line from the manager, or one block of lines up to `DONE`.
pub(super) enum Command {
    About,
    Begin,
    Blank,
    Board(Stones),
    End,
    /// A key in lower case, and its value.
    Info(String, String),
    Restart,
    Start(Size),
    /// The moves of the opening so far, in order.
    Swap2Board(Vec<Point>),
    Takeback(Point),
    Turn(Point),
    Unknown,
    /// Yixin-Board's `BOARD` that asks for no move.
    YxBoard(Stones),
    /// Yixin-Board's request for the cells that are forbidden to Black.
    YxShowForbid,
    /// Yixin-Board's `START`. It writes a cell's row first, so the board is kept transposed.
    YxStart(Size),
    /// Yixin-Board's "move now".
    YxStop,
}

impl Command {
    /// The next command, or why it makes no sense. `None` at the end of the input.
    ///
    /// A block is read up to `DONE` even past a bad line, so that all of it gets one reply.
    pub(super) fn read(
        lines: &mut Lines<impl BufRead>,
    ) -> io::Result<Option<anyhow::Result<Self>>> {
        let Some(line) = lines.next_lossy()? else {
            return Ok(None);
        };
        let mut command = Self::parse(&line);
        if !matches!(
            command,
            Ok(Self::Board(_) | Self::YxBoard(_) | Self::Swap2Board(_))
        ) {
            return Ok(Some(command));
        }
        while let Some(line) = lines.next_lossy()? {
            match line.to_ascii_uppercase().as_str() {
                "END" => return Ok(Some(Ok(Self::End))),
                "DONE" => return Ok(Some(command)),
                "" => {}
                _ => command = command.and_then(|command| command.with_line(&line)),
            }
        }
        Ok(None)
    }

    pub(super) fn asks_for_a_move(&self) -> bool {
        matches!(
            self,
            Self::Begin | Self::Board(_) | Self::Swap2Board(_) | Self::Turn(_)
        )
    }

    fn with_line(mut self, line: &str) -> anyhow::Result<Self> {
        match &mut self {
            Self::Board(stones) | Self::YxBoard(stones) => {
                stones.push(stone(line, stones.len() + 1)?)
            }
            Self::Swap2Board(points) => {
                ensure!(points.len() < 5, "SWAP2BOARD takes 0, 3 or 5 moves");
                points.push(point(line)?);
            }
            _ => {}
        }
        Ok(self)
    }

    fn parse(line: &str) -> anyhow::Result<Self> {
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
            "BOARD" => Self::Board(Stones::new()),
            "END" => Self::End,
            "INFO" => {
                let (key, value) = first_word(rest);
                Self::Info(key.to_ascii_lowercase(), value.to_owned())
            }
            "RECTSTART" => {
                let [width, height] =
                    numbers(rest).context("RECTSTART needs a width and a height, such as 20,15")?;
                Self::Start(Size::new(width, height)?)
            }
            "RESTART" => Self::Restart,
            "START" => {
                let side = |text| numbers(text).context("START needs a size, such as 20");
                match first_word(rest) {
                    (both, "") => {
                        side(both).map(|[side]| Size::new(side, side).map(Self::Start))??
                    }
                    (width, height) => {
                        let ([width], [height]) = (side(width)?, side(height)?);
                        Self::YxStart(Size::new(height, width)?)
                    }
                }
            }
            "SWAP2BOARD" => Self::Swap2Board(Vec::new()),
            "TAKEBACK" => Self::Takeback(point(rest)?),
            "TURN" => Self::Turn(point(rest)?),
            "YXBOARD" => Self::YxBoard(Stones::new()),
            "YXSHOWFORBID" => Self::YxShowForbid,
            "YXSTOP" => Self::YxStop,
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

fn point(text: &str) -> anyhow::Result<Point> {
    let [x, y] = numbers(text).context("a move is two numbers counted from 0, such as 7,7")?;
    Ok(Point { x, y })
}

/// The stone on this line of a block, counted from 1.
fn stone(line: &str, number: usize) -> anyhow::Result<(Point, Mark)> {
    ensure!(
        number <= Size::MAX_SIDE.pow(2),
        "there are more stones than any board has cells"
    );
    Ok(match numbers(line) {
        Some([x, y, 1]) => (Point { x, y }, OWN),
        Some([x, y, 2]) => (Point { x, y }, OWN.other()),
        _ => bail!("stone {number} is not X,Y,1 (the brain's) or X,Y,2 (the opponent's)"),
    })
}
