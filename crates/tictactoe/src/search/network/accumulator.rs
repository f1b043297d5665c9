//! The network's running account of a board.
//!
//! It catches up with the board only when asked, since many positions are never evaluated.

use super::layer::{Change, Row, Sum, relu, saturated};
use super::weights::{ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HIDDEN, Head, head_for, proximity};
use super::{codebook::Network, line};
use crate::outlook::POINTS_PER_LOGIT;
use crate::search::board::{Board, SPOTS, Spot, Spots, weights::ORDERING_PER_LOGIT};

pub(crate) struct Accumulator {
    network: &'static Network,
    lines: Box<[[u16; 4]; SPOTS]>,
    is_free: [bool; SPOTS],
    /// The moves since the board was set up, each with its side.
    moves: Vec<(Spot, usize)>,
    /// The sum of the free cells' features before those moves, and after each.
    sums: Vec<Sum>,
}

impl Accumulator {
    /// The account of a board that has just been set up.
    pub(crate) fn new(network: &'static Network, board: &Board) -> Self {
        let lines = line::of_board(board);
        // From an empty sum, each free cell changes from being taken to being what it is.
        let change = |spot: Spot| {
            let [a, b, c, d] = lines[spot.index()];
            [a, b, c, Network::TAKEN, d]
        };
        let changes: Vec<_> = board.free().iter().map(change).collect();
        let mut is_free = [false; SPOTS];
        for spot in board.free().iter() {
            is_free[spot.index()] = true;
        }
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
    pub(crate) fn evaluation(&mut self, board: &Board) -> i32 {
        let (hidden, head) = (self.hidden(board), self.head(board));
        let hidden = relu(self.network.kernels.affine(&head.second, &hidden));
        let [logit] = head.value.apply(&hidden);
        i32::from(logit) * POINTS_PER_LOGIT / i32::from(ACTIVATION_ONE)
    }

    /// Gives each of the mover's `moves` its ordering score.
    pub(crate) fn order(&mut self, board: &Board, moves: &Spots, mut add: impl FnMut(Spot, i32)) {
        let (hidden, head) = (self.hidden(board), self.head(board));
        let (codebook, kernels) = (&self.network.codebook, self.network.kernels);
        let weights = mover_first(Row(kernels.affine(&head.policy, &hidden)), board);
        let earlier = [0, 1].map(|back| board.earlier_move(back));
        for spot in moves.iter() {
            let weighed = kernels.weighed(codebook, self.lines[spot.index()], &weights);
            let bonus =
                |back: usize| i32::from(head.proximity[back][proximity(earlier[back], spot)]);
            let logit = weighed / i32::from(FEATURE_ONE) + bonus(0) + bonus(1);
            add(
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
        self.sums.extend_from_within(self.moves.len()..);
        self.moves.push((spot, side));
        let (network, sum) = (self.network, &mut self.sums[self.moves.len()]);
        network
            .kernels
            .pool(&network.codebook, sum, &changes[..count]);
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

/// Turns X's half and then O's into the mover's and then the opponent's, or back.
fn mover_first(mut row: Row, board: &Board) -> Row {
    if board.mover() == 1 {
        let (first, second) = row.0.split_at_mut(CHANNELS);
        first.swap_with_slice(second);
    }
    row
}
