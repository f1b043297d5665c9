//! Rules, positions and engines to test with.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::search::{board::Board, engine::Engine};
use crate::{cell::Cell, mark::Mark, position::Position, rules::Rules};

pub(super) const MEMORY: usize = 16 << 20;

pub(super) fn rules(width: usize, height: usize, connect: usize) -> Rules {
    Rules::new(width, height, connect).unwrap()
}

/// The variants in which a line wins.
pub(super) fn line_variants(plain: Rules) -> [Rules; 5] {
    let (exact, caro) = (plain.exact(true), plain.caro(true));
    [plain, exact, caro, caro.exact(true), plain.renju(true)]
}

pub(super) fn engine() -> Engine {
    Engine::new(MEMORY, MEMORY, false)
}

/// A board whose caches take at most `memory` bytes.
pub(super) fn board(position: &Position, memory: usize) -> Board {
    let mut board = Board::new(position.ruleset(), memory);
    board.set_up(position, true);
    board
}

/// The cells where `mark` would make a line.
pub(super) fn fives(position: &Position, mark: Mark) -> Vec<Cell> {
    let makes_line = |&cell: &Cell| position.makes_line(cell, mark);
    position.free_cells().filter(makes_line).collect()
}

pub(super) fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().flat_map(|cell| position.after(cell))
}

/// Five in a row on 15×15, after these moves.
pub(super) fn gomoku(moves: &str) -> Position {
    let mut position = Position::new(rules(15, 15, 5));
    for name in moves.split(' ') {
        let cell = position.rules().parse_cell(name).unwrap();
        position.play(cell).unwrap();
    }
    position
}

/// Plays up to `moves` random moves, none of which ends the game.
pub(super) fn random_position(rules: Rules, moves: usize, chance: &mut Pcg64) -> Position {
    let mut position = Position::new(rules);
    for _ in 0..moves {
        let free: Vec<_> = position.legal_moves().collect();
        let mut tries = (0..20).map(|_| position.after(*free.choose(chance).unwrap()).unwrap());
        match tries.find(|next| next.to_move().is_some()) {
            Some(next) => position = next,
            None => break,
        }
    }
    position
}
