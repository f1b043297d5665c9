//! The network's running account of a board.
//!
//! It catches up with the board only when asked, since many positions are never evaluated. A move
//! gives each cell that it changes a new *state*, and keeps the old one for when it is taken back.

use fearless_simd::{dispatch, prelude::*};

use super::kernels::{Pool, affine, exchanged, narrowed, relu, weighed};
use super::layer::{Row, Sum, WEIGHT_BITS};
use super::weights::{ACTIVATION_ONE, CHANNELS, FEATURE_ONE, HIDDEN, Head, head_for};
use super::{codebook::Network, line, regions::Regions};
use crate::outlook::POINTS_PER_LOGIT;
use crate::search::board::{Board, SPOTS, Spot, Spots, ones, weights::ORDERING_PER_LOGIT};

/// The number of the state of every cell that is taken or off the board.
const TAKEN: u16 = 0;

#[derive(Clone, Copy)]
struct State {
    /// The cell's four lines, 16 bits each.
    lines: u64,
    spot: Spot,
    block: u8,
    /// The number of its state before this one.
    former: u16,
}

/// A position on the way to the board's.
#[derive(Clone, Copy)]
struct Step {
    /// The sum of the free cells' features.
    sum: Sum,
    /// [`Board::marks_after`] it.
    marks: u64,
    /// How many states there are so far.
    states: usize,
}

pub(crate) struct Accumulator {
    network: &'static Network,
    /// For each cell, the number of its state.
    current: [u16; SPOTS],
    /// Those beyond the last step's count are room for more.
    states: Vec<State>,
    /// For each state, the sum of its lines' vectors.
    rows: Vec<Row>,
    steps: Vec<Step>,
    regions: Regions,
}

impl Accumulator {
    /// The account of a board that has just been set up.
    pub(crate) fn new(network: &'static Network, board: &Board) -> Self {
        let (lines, mut current, mut sum) = (line::of_board(board), [TAKEN; SPOTS], [0; _]);
        let mut regions = Regions::new(board);
        let taken = State {
            lines: 0,
            spot: Spot::new(0, 0),
            block: 0,
            former: TAKEN,
        };
        let (mut states, mut rows) = (vec![taken], vec![Row::ZERO]);
        for spot in board.free().iter() {
            let (mut row, mut packed) = (Row::ZERO, 0);
            for line in lines[spot.index()].into_iter().rev() {
                row = row.plus(&network.codebook[usize::from(line)]);
                packed = packed << 16 | u64::from(line);
            }
            for (sum, feature) in sum.iter_mut().zip(relu(row.0)) {
                *sum += i32::from(feature);
            }
            current[spot.index()] = states.len() as u16;
            let (lines, block) = (packed, regions.block_of(spot));
            dispatch!(network.vectors, simd => regions.replace(simd, block, &Row::ZERO, &row));
            states.push(State {
                lines,
                spot,
                block,
                ..taken
            });
            rows.push(row);
        }
        let start = Step {
            sum,
            marks: board.marks_after(0),
            states: states.len(),
        };
        Self {
            network,
            current,
            states,
            rows,
            steps: vec![start],
            regions,
        }
    }

    /// The evaluation of the board for the mover, in points.
    pub(crate) fn evaluation(&mut self, board: &Board) -> i32 {
        let head = &self.network.heads[head_for(board)];
        let logit = dispatch!(self.network.vectors, simd => {
            let hidden = affine(simd, &head.second, &self.hidden(simd, board, head));
            (head.value.0 + weighed(simd, &hidden, &head.value.1)) >> WEIGHT_BITS
        });
        logit * POINTS_PER_LOGIT / i32::from(ACTIVATION_ONE)
    }

    /// Gives each of the mover's `moves` its ordering score.
    pub(crate) fn order(&mut self, board: &Board, moves: &Spots, mut add: impl FnMut(Spot, i32)) {
        const LOGIT_PER_POINT: i32 = ACTIVATION_ONE as i32 / ORDERING_PER_LOGIT;
        let head = &self.network.heads[head_for(board)];
        dispatch!(self.network.vectors, simd => {
            let mut weights = affine(simd, &head.policy, &self.hidden(simd, board, head));
            if board.mover() == 1 {
                let (own, other) = weights.split_at_mut(CHANNELS);
                own.swap_with_slice(other);
            }
            let bonus = head.bonus(board);
            for spot in moves.iter() {
                let row = &self.rows[usize::from(self.current[spot.index()])];
                let logit = weighed(simd, &row.0, &weights) / i32::from(FEATURE_ONE);
                add(spot, (logit + bonus(spot)) / LOGIT_PER_POINT);
            }
        });
    }

    /// The head's first layer, once the account has caught up with the board.
    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, board: &Board, head: &Head) -> [i16; HIDDEN] {
        let (plies, mut known) = (board.ply() as usize, self.steps.len() - 1);
        let end = self.steps[known].states;
        while known > plies || self.steps[known].marks != board.marks_after(known) {
            known -= 1;
        }
        for state in self.states[self.steps[known].states..end].iter().rev() {
            self.current[state.spot.index()] = state.former;
        }
        self.steps.truncate(known + 1);
        for ply in known..plies {
            self.play(simd, board, ply);
        }
        let leads = self.regions.leads(simd, plies, &self.network.thresholds);
        let mut inputs = [0; 4 * CHANNELS];
        for (place, side) in [board.mover(), board.opponent()].into_iter().enumerate() {
            let inputs = inputs.as_chunks_mut().0;
            narrowed(simd, &self.steps[plies].sum, side).store_array(&mut inputs[place]);
            leads[side].store_array(&mut inputs[2 + place]);
        }
        relu(affine(simd, &head.first, &inputs))
    }

    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, board: &Board, ply: usize) {
        let ((spot, side), mut step) = (board.move_at(ply), self.steps[ply]);
        let room = step.states + 1 + line::NEIGHBOURS.len();
        if self.states.len() < room {
            self.states.resize(room, self.states[0]);
            self.rows.resize(room, Row::ZERO);
        }
        let (states, rows) = (&mut self.states[..room], &mut self.rows[..room]);
        let (codebook, mut gained, mut lost) =
            (&*self.network.codebook, Pool::new(simd), Pool::new(simd));

        let former = std::mem::replace(&mut self.current[spot.index()], TAKEN);
        let (state, row) = (states[usize::from(former)], &rows[usize::from(former)]);
        lost.add(simd, row);
        self.regions.step_from(ply);
        self.regions.replace(simd, state.block, row, &Row::ZERO);
        states[step.states] = State { former, ..state };
        step.states += 1;

        let mut free = 0;
        for (n, &(offset, _)) in line::NEIGHBOURS.iter().enumerate() {
            free |= u64::from(self.current[spot.shifted(offset).index()] != TAKEN) << n;
        }
        for n in ones(free) {
            let (offset, added) = line::NEIGHBOURS[n as usize % 32];
            let (spot, shift) = (spot.shifted(offset), n / 8 * 16);
            let former = std::mem::replace(&mut self.current[spot.index()], step.states as u16);
            let (state, row) = (states[usize::from(former)], &rows[usize::from(former)]);
            let lines = state.lines + (u64::from(added << side) << shift);
            let [old, new] = [state.lines, lines].map(|lines| usize::from((lines >> shift) as u16));
            let changed = exchanged(simd, row, &codebook[old], &codebook[new]);
            lost.add(simd, row);
            gained.add(simd, &changed);
            self.regions.replace(simd, state.block, row, &changed);
            states[step.states] = State {
                lines,
                former,
                ..state
            };
            rows[step.states] = changed;
            step.states += 1;
        }
        gained.replace(simd, lost, &mut step.sum);
        step.marks = board.marks_after(ply + 1);
        self.steps.push(step);
    }
}
