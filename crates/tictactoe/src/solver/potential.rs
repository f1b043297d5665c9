//! The Erdős–Selfridge potential: a line with `n` gaps weighs 2^-n.
//!
//! A defender who always takes the cell with the most weight through it removes at least what the
//! attacker's next move adds. So if the attacker's lines weigh under 1/2 with the attacker to move,
//! they never reach 1, the weight of a finished line. That holds whenever a win means filling a
//! line, so under exact rules too, but not under misère.

use super::cells::Cells;

/// Weights are whole numbers, and this stands for 1. No line has more than 26 gaps.
const ONE: u64 = 1 << 26;

/// The weight of some lines: in all, and through each cell.
#[derive(Default)]
pub(super) struct Potential {
    total: u64,
    through: Vec<u64>,
}

impl Potential {
    pub(super) fn weigh<const W: usize>(&mut self, lines: &[Cells<W>]) {
        self.total = 0;
        self.through.clear();
        self.through.resize(64 * W, 0);
        for &gaps in lines {
            let weight = ONE >> gaps.len();
            self.total += weight;
            gaps.iter().for_each(|cell| self.through[cell] += weight);
        }
    }

    pub(super) fn through(&self, cell: usize) -> f32 {
        self.through[cell] as f32 / ONE as f32
    }

    /// Whether the attacker, to move, cannot fill any of these lines.
    pub(super) fn is_harmless(&self) -> bool {
        self.total < ONE / 2
    }

    /// For harmless lines: the free cells, less those that the attacker could be given harmlessly.
    pub(super) fn zone<const W: usize>(&self, lines: &[Cells<W>], free: Cells<W>) -> Cells<W> {
        let (mut zone, mut total) = (free, self.total);
        let is_light = |&cell: &usize| self.total + self.through[cell] < ONE / 2;
        for cell in free.iter().filter(is_light) {
            let through = lines.iter().filter(|gaps| gaps.contains(cell));
            let gain: u64 = through.map(|&gaps| ONE >> (gaps & zone).len()).sum();
            if total + gain < ONE / 2 {
                total += gain;
                zone -= Cells::only(cell);
            }
        }
        zone
    }
}
