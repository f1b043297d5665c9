//! The two ways to judge a position and order its moves without searching.

use super::board::{Board, Shape, Spot, Spots};
use super::network::Accumulator;
use super::score::LARGEST_ESTIMATE;

/// Added to the ordering score of a move in line with the mover's last, which keeps up an attack.
const FOLLOW_UP_BONUS: i32 = 8;

/// What it costs renju's restricted side, as the board fills up, that it will run out of moves.
const STRANDED: i32 = 900;

pub(super) enum Evaluator {
    /// The pair tables, whose sums the board keeps.
    Pairs,
    Network(Box<Accumulator>),
}

impl Evaluator {
    /// The estimate of the position for the mover, in points.
    pub(super) fn evaluation(&mut self, board: &Board) -> i32 {
        let evaluation = match self {
            Self::Pairs => board.evaluation(),
            Self::Network(accumulator) => accumulator.evaluation(board),
        };
        (evaluation + stranding(board)).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    /// Gives each of the mover's `moves` its ordering score.
    pub(super) fn order(&mut self, board: &Board, moves: &Spots, mut add: impl FnMut(Spot, i32)) {
        match self {
            Self::Pairs => moves.iter().for_each(|at| add(at, pair_order(board, at))),
            Self::Network(accumulator) => accumulator.order(board, moves, add),
        }
    }
}

/// What overlines are worth to the mover. They stay forbidden and the other side need not fill
/// them, so the restricted side loses a full board if it has two, or one and the last move.
/// Neither evaluator sees that far, so this counts from when a third of the board is full.
fn stranding(board: &Board) -> i32 {
    let (free, late) = (
        board.free_count(),
        board.ruleset().rules().cell_count() * 2 / 3,
    );
    let Some(side) = (0..2).find(|&side| free < late && board.is_restricted(side)) else {
        return 0;
    };
    let is_overline = |&spot: &Spot| board.shapes(spot, side)[3] == Shape::Foul;
    let overlines = board.fours(side).iter().filter(is_overline).count();
    let moves_last = (side == board.mover()) == (free % 2 == 1);
    let cost = STRANDED * (late - free) as i32 / late as i32;
    match overlines + usize::from(moves_last) {
        ..2 => 0,
        _ if side == board.mover() => -cost,
        _ => cost,
    }
}

fn pair_order(board: &Board, spot: Spot) -> i32 {
    let own = board.profile(spot, board.mover()).ordering[0];
    let other = board.profile(spot, board.opponent()).ordering[1];
    let last = board.earlier_move(1);
    let follows_up = last.is_some_and(|last| board.could_share_a_line(last, spot));
    i32::from(own) + i32::from(other) + FOLLOW_UP_BONUS * i32::from(follows_up)
}
