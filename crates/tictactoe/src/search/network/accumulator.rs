//! The network's running account of a board.
//!
//! It catches up with the board only when asked, since many positions are never evaluated.

use std::sync::Arc;

use super::layer::{Change, Row, Sum, relu, saturated};
use super::weights::{ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HIDDEN, Head, proximity};
use super::{Network, line};
use crate::search::board::{Board, ORDERING_PER_LOGIT, SPOTS, Spot, Spots};
use crate::search::score::POINTS_PER_LOGIT;

pub(in crate::search) struct Accumulator {
    network: Arc<Network>,
    lines: Box<[[u16; 4]; SPOTS]>,
    is_free: [bool; SPOTS],
    /// The moves since the board was set up, each with its side.
    moves: Vec<(Spot, usize)>,
    /// The sum of the free cells' features before those moves, and after each.
    sums: Vec<Sum>,
}

impl Accumulator {
    /// The account of a board that has just been set up.
    pub(in crate::search) fn new(network: Arc<Network>, board: &Board) -> Self {
        let lines = line::of_board(board);
        // From an empty sum, each free cell changes from being taken to being what it is.
        let change = |spot: Spot| {
            let [a, b, c, d] = lines[spot.index()];
            [a, b, c, Network::TAKEN, d]
        };
        let changes: Vec<_> = board.free().iter().map(change).collect();
        let mut is_free = [false; SPOTS];
        board
            .free()
            .iter()
            .for_each(|spot| is_free[spot.index()] = true);
        let mut sum = [0; _];
        network.kernels.pool(&network.codebook, &mut sum, &changes);
        Self {
            sums: vec![sum],
            network,
            lines,
            is_free,
            moves: Vec::new(),
        }
    }

    /// The evaluation of the board for the mover, in points.
    pub(in crate::search) fn evaluation(&mut self, board: &Board) -> i32 {
        let (hidden, head) = (self.hidden(board), self.head(board));
        let hidden = relu(self.network.kernels.affine(&head.second, &hidden));
        let [logit] = head.value.apply(&hidden);
        i32::from(logit) * POINTS_PER_LOGIT / i32::from(ACTIVATION_ONE)
    }

    /// Gives each of the mover's `moves` its ordering score.
    pub(in crate::search) fn order(
        &mut self,
        board: &Board,
        moves: &Spots,
        mut scored: impl FnMut(Spot, i32),
    ) {
        let (hidden, head) = (self.hidden(board), self.head(board));
        let Network {
            codebook, kernels, ..
        } = &*self.network;
        let weights = mover_first(Row(kernels.affine(&head.policy, &hidden)), board);
        let earlier = [0, 1].map(|back| board.earlier_move(back));
        for spot in moves.iter() {
            let weighed = kernels.weighed(codebook, self.lines[spot.index()], &weights);
            let bonus =
                |back: usize| i32::from(head.proximity[back][proximity(earlier[back], spot)]);
            let logit = weighed / i32::from(FEATURE_ONE) + bonus(0) + bonus(1);
            scored(
                spot,
                logit / (i32::from(ACTIVATION_ONE) / ORDERING_PER_LOGIT),
            );
        }
    }

    fn head(&self, board: &Board) -> &Head {
        &self.network.heads[head_for(board)]
    }

    fn hidden(&mut self, board: &Board) -> [i16; HIDDEN] {
        self.catch_up(board);
        // A sum beyond 16 bits is far outside what the network has learnt from.
        let sum = mover_first(Row(self.sums[self.moves.len()].map(saturated)), board);
        relu(self.network.kernels.affine(&self.head(board).first, &sum.0))
    }

    fn catch_up(&mut self, board: &Board) {
        let pairs = board.moves().zip(&self.moves);
        let shared = pairs.take_while(|(played, known)| played == *known).count();
        while self.moves.len() > shared {
            self.undo();
        }
        for (spot, side) in board.moves().skip(shared) {
            self.play(spot, side);
        }
    }

    fn play(&mut self, spot: Spot, side: usize) {
        let [a, b, c, d] = self.lines[spot.index()];
        let mut changes: [Change; 2 + 8 * line::REACH] = [[0; 5]; _];
        changes[0] = [a, b, c, d, Network::TAKEN];
        let mut count = 1;
        for direction in 0..4 {
            for (other, added) in line::neighbours(spot, direction, side) {
                let lines = &mut self.lines[other.index()];
                let [old, a, b, c] = [0, 1, 2, 3].map(|turn| lines[direction ^ turn]);
                lines[direction] = old.wrapping_add(added);
                // Written whether or not it is kept, which spares a branch that is hard to predict.
                changes[count] = [a, b, c, old, lines[direction]];
                count += usize::from(self.is_free[other.index()]);
            }
        }
        let Network {
            codebook, kernels, ..
        } = &*self.network;
        self.sums.extend_from_within(self.moves.len()..);
        self.moves.push((spot, side));
        kernels.pool(
            codebook,
            &mut self.sums[self.moves.len()],
            &changes[..count],
        );
        self.is_free[spot.index()] = false;
    }

    fn undo(&mut self) {
        let Some((spot, side)) = self.moves.pop() else {
            return;
        };
        self.sums.pop();
        self.is_free[spot.index()] = true;
        for direction in 0..4 {
            for (other, added) in line::neighbours(spot, direction, side) {
                let line = &mut self.lines[other.index()][direction];
                *line = line.wrapping_sub(added);
            }
        }
    }
}

/// The number of the head that speaks for the mover.
pub(in crate::search) fn head_for(board: &Board) -> usize {
    usize::from(board.is_restricted(board.mover()))
        + 2 * usize::from(board.is_restricted(board.opponent()))
}

/// Turns X's half and then O's into the mover's and then the opponent's, or back.
fn mover_first(mut row: Row, board: &Board) -> Row {
    if board.mover() == 1 {
        let (first, second) = row.0.split_at_mut(CHANNELS);
        first.swap_with_slice(second);
    }
    row
}
