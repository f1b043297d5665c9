//! Marks as somebody wrote them down, and whether play can reach them.

use crate::order::{Undecided, has_order};
use crate::position::{MoveError, Position, count, starter};
use crate::size::{Size, SizeError};
use crate::{cell::Cell, mark::Mark, retrograde::is_unreachable, rules::Rules, ruleset::Ruleset};

/// A board as written, such as `XO./.X./..O`, not yet checked against any rules.
///
/// ```
/// use parlour_tictactoe::{Mark, Rules, Setup, Status};
///
/// let setup: Setup = "XXX/OO./...".parse()?;
/// let position = setup.position(Rules::for_size(setup.size()).misere(true), None)?;
/// assert_eq!(position.status(), Status::Won(Mark::O));
/// # Ok::<(), parlour_tictactoe::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) size: Size,
    pub(crate) marks: Vec<Option<Mark>>,
}

/// Why some text is not a position, or is one that play cannot reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text holds this character, which is no part of the notation.
    #[error(
        "{0:?} does not belong in a position: write rows of X, O and . joined by /, such as XO./.X./..O"
    )]
    Symbol(char),
    /// The text has no `/`.
    #[error("a position needs all its rows, from the top, joined by /, such as XO./.X./..O")]
    OneRow,
    /// This row, counted from 1 at the top, has this length, and the top row has that one.
    #[error(
        "row {0} from the top has length {1}, but the first has length {2}: write . for each empty cell"
    )]
    Ragged(usize, usize, usize),
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The position has this size, and the rules are for that one.
    #[error("the position is {0}, but the board is {1}")]
    WrongSize(Size, Size),
    /// There are so many crosses and so many noughts, so one side has moved twice running.
    #[error(
        "impossible position: X has {0} and O has {1}, but players take turns, so the counts differ by one at most"
    )]
    Counts(usize, usize),
    /// This mark is said to have started, but has fewer on the board.
    #[error("impossible position: {0} cannot have started, since {other} has more marks", other = .0.other())]
    WrongStarter(Mark),
    /// Each side has a line.
    #[error("impossible position: both X and O have a line, but the first line ends the game")]
    TwoWinners,
    /// This mark has a line, and the other has moved since.
    #[error("impossible position: {other} moved after {0} made a line, which ended the game", other = .0.other())]
    PlayAfterEnd(Mark),
    /// In a set-up, this mark is said to be to move, but has a line.
    #[error("{0} cannot be to move, since it has a line, which ends the game")]
    LineToMove(Mark),
    /// This mark has a line, and the counts are equal: had the other started, it would be legal.
    #[error("impossible position if {0} started: {other} moved after {0} made a line, which ended the game", other = .0.other())]
    OtherMustHaveStarted(Mark),
    /// In whatever order this mark was played, it made a line before the last move.
    #[error(
        "impossible position: in any order of moves, {0} made a line earlier, which ended the game"
    )]
    EarlierLine(Mark),
    /// Under exact rules, this mark's long runs cross so often that the check was given up.
    #[error(
        "the long runs of {0} cross too often to tell whether play can reach them: give the moves instead"
    )]
    Tangled(Mark),
    /// Under renju, this mark started, and cannot have been played without a forbidden move.
    #[error("impossible position if {0} started: in any order of moves, {0} made a forbidden one")]
    ForbiddenMove(Mark),
}

impl Setup {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let marks = vec![None; size.width() * size.height()];
        Self { size, marks }
    }

    /// Writes a mark in a free cell, whoever's turn it might be.
    pub fn put(&mut self, cell: Cell, mark: Mark) -> Result<(), MoveError> {
        let held = self.get_mut(cell).ok_or(MoveError::OffBoard(cell))?;
        if let Some(held) = *held {
            return Err(MoveError::Taken(cell, held));
        }
        *held = Some(mark);
        Ok(())
    }

    /// What a cell holds, to be changed at will; `None` if it is off the board.
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut Option<Mark>> {
        let number = Rules::for_size(self.size).number(cell)?;
        Some(&mut self.marks[number - 1])
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The position with these marks, if a game under `rules` can reach it.
    ///
    /// Unless `first` says who started, the side with more marks did, and X if the counts are equal.
    pub fn position(&self, rules: Rules, first: Option<Mark>) -> Result<Position, PositionError> {
        let turn = self.turn(first)?;
        let position = self.unchecked(rules, starter(&self.marks, turn), turn)?;
        if position.has_line(turn) && position.has_line(turn.other()) {
            return Err(PositionError::TwoWinners);
        }
        let restricted = position.ruleset().restricted();
        if let Some(mark) = restricted.filter(|&mark| has_forbidden_overline(&position, mark)) {
            return Err(PositionError::ForbiddenMove(mark));
        }
        for mark in [Mark::X, Mark::O] {
            if !has_order(&position, mark).map_err(|Undecided| PositionError::Tangled(mark))? {
                return Err(PositionError::EarlierLine(mark));
            }
        }
        match position.has_line(turn) {
            true if count(&self.marks, Mark::X) == count(&self.marks, Mark::O) => {
                Err(PositionError::OtherMustHaveStarted(turn))
            }
            true => Err(PositionError::PlayAfterEnd(turn)),
            false => match restricted.filter(|_| is_unreachable(&position, turn.other())) {
                Some(mark) => Err(PositionError::ForbiddenMove(mark)),
                None => Ok(position),
            },
        }
    }

    /// These marks as a composed problem, which play need not reach: the counts may be anything.
    /// Only a line of the side to move is refused; one of the other side's has ended the game.
    /// Under renju the side with more marks is taken to have started, or else the side to move.
    pub fn problem(&self, rules: Rules, to_move: Mark) -> Result<Position, PositionError> {
        self.problem_started_by(rules, starter(&self.marks, to_move), to_move)
    }

    /// A [problem](Self::problem) in which it is known who started.
    pub(crate) fn problem_started_by(
        &self,
        rules: Rules,
        first: Mark,
        to_move: Mark,
    ) -> Result<Position, PositionError> {
        let position = self.unchecked(rules, first, to_move)?;
        if position.has_line(to_move) {
            return Err(PositionError::LineToMove(to_move));
        }
        Ok(position)
    }

    fn unchecked(&self, rules: Rules, first: Mark, turn: Mark) -> Result<Position, PositionError> {
        if rules.size() != self.size {
            return Err(PositionError::WrongSize(self.size, rules.size()));
        }
        let ruleset = Ruleset::new(rules, first);
        Ok(Position::of(ruleset, self.marks.clone(), turn))
    }

    /// Who would move next, going by the counts alone.
    fn turn(&self, first: Option<Mark>) -> Result<Mark, PositionError> {
        let (x, o) = (count(&self.marks, Mark::X), count(&self.marks, Mark::O));
        let behind = if x < o { Mark::X } else { Mark::O };
        match x.abs_diff(o) {
            0 => Ok(first.unwrap_or(Mark::X)),
            1 if first == Some(behind) => Err(PositionError::WrongStarter(behind)),
            1 => Ok(behind),
            _ => Err(PositionError::Counts(x, o)),
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let (size, marks) = (position.rules().size(), position.marks().to_vec());
        Self { size, marks }
    }
}

/// Whether `mark` has a run that is too long, other than one made by a move that also won.
fn has_forbidden_overline(position: &Position, mark: Mark) -> bool {
    let (rules, marks) = (position.rules(), position.marks());
    let lines = position.ruleset().lines(mark);
    let mut full = lines.filter(|line| line.cells.iter().all(|&index| marks[index] == Some(mark)));
    let won = |&index: &usize| position.makes_line(rules.cell_at(index), mark);
    full.any(|line| !line.cells.iter().any(won))
}
