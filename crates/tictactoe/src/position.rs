//! The marks on a board, and whose turn it is.

use std::fmt;

use crate::ruleset::{Foul, Occupant, Ruleset};
use crate::{cell::Cell, mark::Mark, rules::Rules, value::Value};

/// A board that play can reach, from the start or from a [composed problem](crate::Setup::problem).
/// It is written as its rows from the top: `XO./.X./..O`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    ruleset: Ruleset,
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
    /// This mark has won: it made a line or, under misère rules, the other one did. Under renju
    /// it also wins when every free cell is forbidden to the other one, whose turn it is.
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
    /// Renju forbids the move to the side that started.
    #[error("{0} is forbidden: the side that started may not make {foul}", foul = .1.with_article())]
    Forbidden(Cell, Foul),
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
        Self::of(Ruleset::new(rules, starter(&marks, turn)), marks, turn)
    }

    /// The side that started, as far as the position tells.
    pub(crate) fn starter(&self) -> Mark {
        let restricted = self.ruleset.restricted();
        restricted.unwrap_or_else(|| starter(&self.marks, self.turn))
    }

    /// Takes it on trust that `turn` has no line.
    pub(crate) fn of(ruleset: Ruleset, marks: Vec<Option<Mark>>, turn: Mark) -> Self {
        let mut position = Self {
            ruleset,
            free: marks.iter().filter(|mark| mark.is_none()).count(),
            marks,
            turn,
            status: Status::ToMove(turn),
        };
        position.status = position.status_given(position.has_line(turn.other()));
        position
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.ruleset.rules()
    }

    /// The mark in a cell; `None` if it is free or off the board.
    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.rules()
            .contains(cell)
            .then(|| self.marks[self.rules().index(cell)])?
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
        self.rules()
            .cells()
            .zip(&self.marks)
            .filter(|(_, mark)| mark.is_none())
            .map(|(cell, _)| cell)
    }

    /// The cells where the side to move may play, in the order of their numbers; none if the game
    /// is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let mover = self.to_move().into_iter();
        mover.flat_map(|mover| self.cells_open_to(mover))
    }

    /// The free cells where renju forbids the side to move to play, in the order of their numbers.
    pub fn forbidden_cells(&self) -> impl Iterator<Item = (Cell, Foul)> {
        self.free_cells()
            .filter_map(|cell| Some((cell, self.foul(cell, self.to_move()?)?)))
    }

    /// The cells of the line, or lines, that ended the game; none if there is no line.
    pub fn winning_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_in_lines(self.turn.other())
    }

    /// Puts the mark of the side to move in `cell`. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mover = self.to_move().ok_or(MoveError::GameOver(cell))?;
        if !self.rules().contains(cell) {
            return Err(MoveError::OffBoard(cell));
        }
        if let Some(mark) = self.at(cell) {
            return Err(MoveError::Taken(cell, mark));
        }
        if let Some(foul) = self.foul(cell, mover) {
            return Err(MoveError::Forbidden(cell, foul));
        }
        let index = self.rules().index(cell);
        self.marks[index] = Some(mover);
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

    /// The position after moves that are known to be legal, with `turn` next.
    pub(crate) fn with_moves(&self, moves: impl Iterator<Item = (Cell, Mark)>, turn: Mark) -> Self {
        let (mut next, mut last) = (self.clone(), None);
        for (cell, mark) in moves {
            next.marks[self.rules().index(cell)] = Some(mark);
            next.free -= 1;
            last = Some((cell, mark));
        }
        if last.is_some() || turn != self.turn {
            next.turn = turn;
            let has_line = last.is_some_and(|(cell, mark)| next.makes_line(cell, mark));
            next.status = next.status_given(has_line);
        }
        next
    }

    /// Gives the turn to the other side, in a game that is not over.
    pub(crate) fn pass(&mut self) {
        self.turn = self.turn.other();
        self.status = self.status_given(false);
    }

    /// The side to move, or that would be if the game were not over.
    pub(crate) const fn turn(&self) -> Mark {
        self.turn
    }

    pub(crate) fn cells_of(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        let cells = self.rules().cells();
        cells.filter(move |&cell| self.at(cell) == Some(mark))
    }

    pub(crate) const fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The result of a finished game, for the side that would have moved next.
    pub(crate) fn result(&self) -> Option<Value> {
        match self.status {
            Status::ToMove(_) => None,
            Status::Won(winner) if winner == self.turn => Some(Value::Win),
            Status::Won(_) => Some(Value::Loss),
            Status::Draw => Some(Value::Draw),
        }
    }

    /// The board with a cell set or cleared, whoever's turn it is. Only its marks mean anything.
    pub(crate) fn supposing(&self, cell: Cell, mark: impl Into<Option<Mark>>) -> Self {
        let mut supposed = self.clone();
        supposed.marks[self.rules().index(cell)] = mark.into();
        supposed
    }

    /// What each cell holds, by dense index.
    pub(crate) fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }

    /// Whether `mark` in `cell` is, or would be, part of a line.
    pub(crate) fn makes_line(&self, cell: Cell, mark: Mark) -> bool {
        self.ruleset.makes_line(cell, mark, self.seen_by(mark))
    }

    /// Why `mark` may not play in a free cell, whoever's turn it is.
    pub(crate) fn foul(&self, cell: Cell, mark: Mark) -> Option<Foul> {
        self.ruleset.restricted().filter(|&side| side == mark)?;
        self.ruleset.foul(cell, &self.seen_by(mark))
    }

    /// The cells where `mark` may play, whoever's turn it is.
    pub(crate) fn cells_open_to(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.free_cells()
            .filter(move |&cell| self.foul(cell, mark).is_none())
    }

    pub(crate) fn has_line(&self, mark: Mark) -> bool {
        self.cells_in_lines(mark).next().is_some()
    }

    pub(crate) fn cells_in_lines(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.cells_of(mark)
            .filter(move |&cell| self.makes_line(cell, mark))
    }

    /// What each cell of the board holds, as `mark` sees it.
    pub(crate) fn seen_by(&self, mark: Mark) -> impl Fn(Cell) -> Occupant {
        move |cell| match self.marks[self.rules().index(cell)] {
            Some(held) if held == mark => Occupant::Own,
            Some(_) => Occupant::Other,
            None => Occupant::Nobody,
        }
    }

    fn status_given(&self, last_move_made_a_line: bool) -> Status {
        let is_stuck = || {
            self.ruleset.restricted() == Some(self.turn)
                && self.cells_open_to(self.turn).next().is_none()
        };
        match last_move_made_a_line {
            true if self.ruleset.lines_win() => Status::Won(self.turn.other()),
            true => Status::Won(self.turn),
            false if self.free == 0 => Status::Draw,
            false if is_stuck() => Status::Won(self.turn.other()),
            false => Status::ToMove(self.turn),
        }
    }
}

/// The side with more marks, or else the side to move.
pub(crate) fn starter(marks: &[Option<Mark>], turn: Mark) -> Mark {
    let is_behind = count(marks, turn) < count(marks, turn.other());
    if is_behind { turn.other() } else { turn }
}

pub(crate) fn count(marks: &[Option<Mark>], mark: Mark) -> usize {
    marks.iter().filter(|&&held| held == Some(mark)).count()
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
