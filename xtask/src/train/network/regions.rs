//! Each side's leads in the regions of the board, and the gradient's way back through them.

use parlour_tictactoe::Cell;
use parlour_tictactoe::training::{BLOCK, CHANNELS};

use super::model::{THRESHOLDS, WIDE, add, relu};

type Vector = [f32; CHANNELS];

/// For each block of a square board, the mover's features less the opponent's, or their slopes.
pub(super) struct Blocks {
    across: usize,
    pub(super) sums: Vec<Vector>,
}

impl Blocks {
    pub(super) fn new(side: usize) -> Self {
        let across = side.div_ceil(BLOCK);
        let sums = vec![[0.0; _]; across * across];
        Self { across, sums }
    }

    /// The number of the block that holds `cell`.
    pub(super) fn number(side: usize, cell: Cell) -> u8 {
        (cell.row() / BLOCK * side.div_ceil(BLOCK) + cell.column() / BLOCK) as u8
    }

    /// The four blocks of each region.
    fn regions(&self) -> impl Iterator<Item = [usize; 4]> + use<> {
        let across = self.across;
        let corners = (0..across * (across - 1)).filter(move |n| n % across < across - 1);
        corners.map(move |n| [n, n + 1, n + across, n + across + 1])
    }

    /// How far the mover's lead in a region passes the thresholds, and then the opponent's.
    #[inline(always)]
    fn excess(&self, list: &[f32], region: [usize; 4]) -> [f32; WIDE] {
        let (mut lead, mut excess) = ([0.0; CHANNELS], [0.0; WIDE]);
        for block in region {
            add(&mut lead, &self.sums[block], 1.0);
        }
        for (n, threshold) in list[THRESHOLDS].iter().enumerate() {
            excess[n] = lead[n] - threshold.abs();
            excess[CHANNELS + n] = -lead[n] - threshold.abs();
        }
        relu(excess)
    }

    #[inline(always)]
    pub(super) fn forward(&self, list: &[f32]) -> [f32; WIDE] {
        let mut leads = [0.0; WIDE];
        for region in self.regions() {
            add(&mut leads, &self.excess(list, region), 1.0);
        }
        leads
    }

    /// Adds to the gradient, given the slope at each lead, and returns the slopes at each block.
    #[inline(always)]
    pub(super) fn backward(
        &self,
        list: &[f32],
        gradient: &mut [f32],
        slopes: &[f32; WIDE],
    ) -> Vec<Vector> {
        let (mut before, mut total) = (vec![[0.0; _]; self.sums.len()], [0.0; CHANNELS]);
        for region in self.regions() {
            let (excess, mut lead) = (self.excess(list, region), [0.0; CHANNELS]);
            for n in 0..CHANNELS {
                let own = slopes[n] * f32::from(excess[n] > 0.0);
                let other = slopes[CHANNELS + n] * f32::from(excess[CHANNELS + n] > 0.0);
                (lead[n], total[n]) = (own - other, total[n] + own + other);
            }
            for block in region {
                add(&mut before[block], &lead, 1.0);
            }
        }
        for (place, total) in THRESHOLDS.zip(total) {
            gradient[place] -= total * list[place].signum();
        }
        before
    }
}
