//! Where on the board each side leads.
//!
//! The board is cut into *blocks* of 3×3 cells, and every 2×2 blocks make a *region*, so regions
//! overlap. Threats that lie together are worth more than scattered ones, so a side's lead in a
//! feature counts only where it passes that feature's threshold within one region.

use fearless_simd::{i16x32, prelude::*};

use super::layer::Row;
use super::weights::{BLOCK, CHANNELS};
use crate::search::board::{Board, Spot};

/// For each feature, X's sum over a block less O's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([i16; CHANNELS]);

/// The blocks of each position on the way to the board's.
pub(super) struct Regions {
    across: usize,
    count: usize,
    blocks: Vec<Block>,
}

impl Regions {
    /// With no features in them yet.
    pub(super) fn new(board: &Board) -> Self {
        let rules = board.ruleset().rules();
        let across = rules.width().div_ceil(BLOCK);
        let count = across * rules.height().div_ceil(BLOCK);
        Self {
            across,
            count,
            blocks: vec![Block([0; _]); count],
        }
    }

    /// The number of the block that holds `spot`.
    pub(super) fn block_of(&self, spot: Spot) -> u8 {
        (spot.row() / BLOCK * self.across + spot.column() / BLOCK) as u8
    }

    /// Starts the position that follows the one after `plies`, as a copy of that.
    #[inline(always)]
    pub(super) fn step_from(&mut self, plies: usize) {
        self.blocks.truncate((plies + 1) * self.count);
        self.blocks.extend_from_within(plies * self.count..);
    }

    /// Accounts, in the latest position, for a cell whose lines no longer add up to `old`.
    #[inline(always)]
    pub(super) fn replace<S: Simd>(&mut self, simd: S, block: u8, old: &Row, new: &Row) {
        let place = self.blocks.len() - self.count + usize::from(block);
        let block = &mut self.blocks[place].0;
        (i16x32::load_array_ref(simd, block) + lead(simd, new) - lead(simd, old))
            .store_array(block);
    }

    /// X's and O's leads beyond the thresholds after `plies`, summed over the regions.
    #[inline(always)]
    pub(super) fn leads<S: Simd>(
        &self,
        simd: S,
        plies: usize,
        thresholds: &[i16; CHANNELS],
    ) -> [i16x32<S>; 2] {
        let blocks = &self.blocks[plies * self.count..][..self.count];
        let above = i16x32::load_array_ref(simd, thresholds);
        let mut leads = [i16x32::splat(simd, 0); 2];
        let (mut upper, mut rest) = blocks.split_at(self.across);
        while let Some((lower, further)) = rest.split_at_checked(self.across) {
            let mut left = sum(simd, &upper[0], &lower[0]);
            for (upper, lower) in upper[1..].iter().zip(&lower[1..]) {
                let right = sum(simd, upper, lower);
                let region = left.saturating_add(right);
                leads[0] = leads[0].saturating_add(region.max(above) - above);
                leads[1] = leads[1].saturating_sub(region.min(-above) + above);
                left = right;
            }
            (upper, rest) = (lower, further);
        }
        leads
    }
}

/// X's features less O's, in a cell whose lines add up to `row`.
#[inline(always)]
fn lead<S: Simd>(simd: S, row: &Row) -> i16x32<S> {
    let halves = row.0.as_chunks().0;
    i16x32::load_array_ref(simd, &halves[0]).max(0)
        - i16x32::load_array_ref(simd, &halves[1]).max(0)
}

/// A sum beyond 16 bits is far outside what the network has learnt from, and is cut off.
#[inline(always)]
fn sum<S: Simd>(simd: S, one: &Block, other: &Block) -> i16x32<S> {
    i16x32::load_array_ref(simd, &one.0).saturating_add(i16x32::load_array_ref(simd, &other.0))
}
