//! The lines that a side is one or two marks from finishing.

use super::cells::Cells;

#[derive(Clone, Copy, Default)]
pub(super) struct Threats<const W: usize> {
    /// Cells that finish a line.
    pub(super) wins: Cells<W>,
    /// Cells that leave a line one mark short.
    pub(super) forcing: Cells<W>,
    /// Cells that leave two lines short of two different cells.
    pub(super) forks: Cells<W>,
}

impl<const W: usize> Threats<W> {
    /// No two of the lines may have the same two gaps.
    pub(super) fn of(lines: &[Cells<W>]) -> Self {
        let mut threats = Self::default();
        for &gaps in lines {
            let rest = gaps.without_first();
            if rest.is_empty() {
                threats.wins |= gaps;
            } else if !rest.has_several() {
                threats.forks |= threats.forcing & gaps;
                threats.forcing |= gaps;
            }
        }
        threats
    }
}

/// The cells of a fork: the gaps of the two-gap lines through its cell.
pub(super) fn fork_cells<const W: usize>(lines: &[Cells<W>], cell: usize) -> Cells<W> {
    let short = lines
        .iter()
        .filter(|gaps| gaps.contains(cell) && gaps.len() == 2);
    short.fold(Cells::NONE, |fork_cells, &gaps| fork_cells | gaps)
}

/// The cells where the other side's mark would stop every one of these forks.
pub(super) fn defences<const W: usize>(lines: &[Cells<W>], forks: Cells<W>) -> Cells<W> {
    forks.iter().fold(Cells::ALL, |defences, fork| {
        let cells = fork_cells(lines, fork);
        match cells.len() {
            3 => defences & cells,
            _ => defences & Cells::only(fork),
        }
    })
}
