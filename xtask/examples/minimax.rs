//! The solver's peer: the `minimax` crate on a bitboard, solving 6×5 with four in a row.
//!
//! It gets what a careful user of that crate would give it: lines found by shifts, a hash for its
//! table, and central moves first.

use std::sync::LazyLock;

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};

const WIDTH: i32 = 6;
const HEIGHT: i32 = 5;
/// A spare column keeps lines from wrapping round.
const STRIDE: i32 = WIDTH + 1;

static CENTRE_FIRST: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut cells: Vec<_> = (0..WIDTH)
        .flat_map(|x| (0..HEIGHT).map(move |y| (x, y)))
        .collect();
    cells.sort_by_key(|(x, y)| (2 * x + 1 - WIDTH).pow(2) + (2 * y + 1 - HEIGHT).pow(2));
    cells.iter().map(|(x, y)| (y * STRIDE + x) as u8).collect()
});

#[derive(Clone, Copy, Default)]
struct Board {
    mover: u64,
    waiter: u64,
}

struct FourInARow;

impl minimax::Game for FourInARow {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            let taken = board.mover | board.waiter;
            moves.extend(CENTRE_FIRST.iter().filter(|&&cell| taken >> cell & 1 == 0));
        }
        winner
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        Some(Board {
            mover: board.waiter,
            waiter: board.mover | 1 << cell,
        })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        let has_four = [1, STRIDE - 1, STRIDE, STRIDE + 1].iter().any(|step| {
            let twos = board.waiter & board.waiter >> step;
            twos & twos >> (2 * step) != 0
        });
        if has_four {
            return Some(Winner::PlayerJustMoved);
        }
        ((board.mover | board.waiter).count_ones() as i32 == WIDTH * HEIGHT).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Board) -> u64 {
        let fold = |word: u64| {
            let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        fold(fold(board.mover + 1) ^ board.waiter)
    }

    fn table_index(cell: u8) -> u16 {
        cell.into()
    }

    fn max_table_index() -> u16 {
        (STRIDE * HEIGHT) as u16
    }
}

/// Only won and lost positions have a score, which gives alpha-beta the most cut-offs.
impl minimax::Evaluator for FourInARow {
    type G = Self;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

fn main() {
    let options = IterativeOptions::new()
        .with_table_byte_size(256 << 20)
        .with_countermoves();
    let mut search = IterativeSearch::new(FourInARow, options);
    search.set_max_depth((WIDTH * HEIGHT) as u8);
    search.choose_move(&Board::default());
    println!(
        "{}",
        ["loss", "draw", "win"][(search.root_value().signum() + 1) as usize]
    );
}
