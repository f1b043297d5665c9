//! A game, ready to be drawn.

use parlour_tictactoe::{Game, Mark, Position};
use serde::Serialize;
use tsify::Tsify;

/// The board, and everything around it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    rules: String,
    board: Board,
    seats: [Seat; 2],
    draws: u32,
    moves: Vec<String>,
    last_mover: Option<Seat>,
    to_move: Option<Seat>,
    result: Option<String>,
    can_undo: bool,
    can_redo: bool,
}

/// A player, their mark and their score.
#[derive(Serialize, Tsify)]
pub struct Seat {
    name: String,
    mark: String,
    level: Option<&'static str>,
    wins: u32,
}

/// The cells, row by row from the top left, and the names of the columns and rows.
#[derive(Serialize, Tsify)]
pub struct Board {
    columns: Vec<char>,
    rows: Vec<usize>,
    squares: Vec<Square>,
}

/// A cell, and what is in it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Square {
    cell: String,
    mark: Option<String>,
    is_in_line: bool,
}

impl Scene {
    pub(super) fn of(game: &Game) -> Self {
        let seat = |mark: Mark| Seat {
            name: game.player(mark).name().to_owned(),
            mark: mark.to_string(),
            level: game.player(mark).level().map(|level| level.name()),
            wins: game.score().wins(mark),
        };
        let plies = game.moves().len();
        Self {
            rules: game.rules().to_string(),
            board: Board::of(game.position()),
            seats: game.marks().map(seat),
            draws: game.score().draws(),
            moves: game.moves().iter().map(ToString::to_string).collect(),
            last_mover: (plies > 0).then(|| seat(game.mover(plies))),
            to_move: game.position().to_move().map(seat),
            result: game.result(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
        }
    }
}

impl Board {
    pub(super) fn of(position: &Position) -> Self {
        let rules = position.rules();
        let line: Vec<_> = position.winning_cells().collect();
        let squares = rules.cells().map(|cell| Square {
            cell: cell.to_string(),
            mark: position.at(cell).map(|mark| mark.to_string()),
            is_in_line: line.contains(&cell),
        });
        Self {
            columns: rules
                .cells()
                .take(rules.width())
                .map(|cell| cell.letter())
                .collect(),
            rows: (1..=rules.height()).rev().collect(),
            squares: squares.collect(),
        }
    }
}
