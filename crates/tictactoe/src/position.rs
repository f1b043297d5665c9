//! The marks on a board, and whose turn it is.

use std::fmt;

use crate::line::{DIRECTIONS, Direction, opposite};
use crate::{Cell, Mark, Rules};

/// A board that play can reach, from the start or from a [composed problem](crate::Setup::problem).
/// It is written as its rows from the top: `XO./.X./..O`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    marks: Vec<Option<Mark>>,
    free: usize,
    turn: Mark,
    status: Status,
}

/// How a position stands. It prints as `x to move`, `o won` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on, with this mark to move.
    ToMove(Mark),
    /// This mark has won: it made a line or, under misère rules, the other one did.
    Won(Mark),
    /// The board is full, and there is no line.
    Draw,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell holds a mark.
    #[error("{0} is already taken by {1}: choose a free cell")]
    Taken(Cell, Mark),
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The game has been won or drawn.
    #[error("the game is over, so {0} cannot be played")]
    GameOver(Cell),
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self::started_by(rules, Mark::X)
    }

    /// The empty board, with `first` to move.
    pub fn started_by(rules: Rules, first: Mark) -> Self {
        Self::from_marks(rules, vec![None; rules.cell_count()], first)
    }

    /// Takes it on trust that play can reach these marks with `turn` next.
    pub(crate) fn from_marks(rules: Rules, marks: Vec<Option<Mark>>, turn: Mark) -> Self {
        let free = marks.iter().filter(|mark| mark.is_none()).count();
        let mut position = Self {
            rules,
            marks,
            free,
            turn,
            status: Status::ToMove(turn),
        };
        position.status = position.status_given(position.has_line(turn.other()));
        position
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark in a cell; `None` if it is free or off the board.
    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.rules
            .contains(cell)
            .then(|| self.marks[self.rules.index(cell)])?
    }

    /// Whose turn it is; `None` once the game is over.
    pub const fn to_move(&self) -> Option<Mark> {
        match self.status {
            Status::ToMove(mark) => Some(mark),
            Status::Won(_) | Status::Draw => None,
        }
    }

    /// Whether the game goes on, is won or is drawn.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// The cells that hold no mark, in the order of their numbers, even if the game is over.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules
            .cells()
            .zip(&self.marks)
            .filter(|(_, mark)| mark.is_none())
            .map(|(cell, _)| cell)
    }

    /// The cells of the line, or lines, that ended the game; none if there is no line.
    pub fn winning_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_in_lines(self.turn.other())
    }

    /// Puts the mark of the side to move in `cell`. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mover = self.to_move().ok_or(MoveError::GameOver(cell))?;
        if !self.rules.contains(cell) {
            return Err(MoveError::OffBoard(cell));
        }
        if let Some(mark) = self.at(cell) {
            return Err(MoveError::Taken(cell, mark));
        }
        self.marks[self.rules.index(cell)] = Some(mover);
        self.free -= 1;
        self.turn = mover.other();
        self.status = self.status_given(self.makes_line(cell, mover));
        Ok(())
    }

    /// The position that playing `cell` would make.
    pub fn after(&self, cell: Cell) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(cell)?;
        Ok(next)
    }

    /// The board with `mark` in a free cell, whoever's turn it is. Only its marks mean anything.
    pub(crate) fn supposing(&self, cell: Cell, mark: Mark) -> Self {
        let mut supposed = self.clone();
        supposed.marks[self.rules.index(cell)] = Some(mark);
        supposed
    }

    /// What each cell holds, by dense index.
    pub(crate) fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }

    /// Whether `mark` in `cell` is, or would be, part of a line.
    pub(crate) fn makes_line(&self, cell: Cell, mark: Mark) -> bool {
        DIRECTIONS
            .into_iter()
            .any(|direction| self.rules.is_line(self.run(cell, mark, direction)))
    }

    pub(crate) fn has_line(&self, mark: Mark) -> bool {
        self.cells_in_lines(mark).next().is_some()
    }

    pub(crate) fn cells_in_lines(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.rules
            .cells()
            .filter(move |&cell| self.at(cell) == Some(mark) && self.makes_line(cell, mark))
    }

    /// The length of the unbroken run through `cell`, were `mark` there.
    fn run(&self, cell: Cell, mark: Mark, direction: Direction) -> usize {
        let reach = |direction| {
            self.rules
                .ray(cell, direction)
                .take_while(|&next| self.at(next) == Some(mark))
                .count()
        };
        reach(opposite(direction)) + 1 + reach(direction)
    }

    fn status_given(&self, last_move_made_a_line: bool) -> Status {
        match last_move_made_a_line {
            true if self.rules.is_misere() => Status::Won(self.turn),
            true => Status::Won(self.turn.other()),
            false if self.free == 0 => Status::Draw,
            false => Status::ToMove(self.turn),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ToMove(mark) => write!(f, "{} to move", mark.name()),
            Self::Won(mark) => write!(f, "{} won", mark.name()),
            Self::Draw => f.write_str("draw"),
        }
    }
}
