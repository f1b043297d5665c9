//! The last free cells of a game, a bit each, and the lines that can still be made on them.

use std::cmp::Reverse;

use crate::ruleset::{Line, Occupant};
use crate::{Cell, Mark, Position};

/// A set of the free cells.
pub(super) type Cells = u16;

/// What the side to move and the other side have played since the endgame began.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Node {
    ours: Cells,
    theirs: Cells,
}

pub(super) struct Board<'a> {
    start: &'a Position,
    /// The side that moves first, and the other.
    marks: [Mark; 2],
    lines: [Lines; 2],
    /// The most promising come first.
    cells: Vec<Cell>,
    /// The bit of each dense index; none for a cell that was taken before.
    bits: Vec<Cells>,
}

/// The lines that one side can still make. Only caro has any that can be enclosed, and they are
/// kept apart so that the loop over the others needs no branch.
#[derive(Default)]
struct Lines {
    plain: Vec<OpenLine>,
    /// Each with the free cells that the other side must take to enclose it.
    enclosable: Vec<(OpenLine, Cells)>,
}

/// The free cells of a [`Line`] that is not yet spoilt, and of the flanks that would make it too long.
struct OpenLine {
    gaps: Cells,
    overline: Cells,
}

/// What one side's lines offer it.
pub(super) struct Threats {
    /// Whether it can still make a line.
    pub(super) is_open: bool,
    /// The cells that would make one at once.
    pub(super) finishing: Cells,
    /// The cells where the other side's mark would leave it none of those.
    pub(super) blocks: Cells,
}

impl<'a> Board<'a> {
    pub(super) fn new(start: &'a Position, mover: Mark) -> Self {
        let cells = most_promising_first(start, mover);
        let mut bits = vec![0; start.rules().cell_count()];
        for (place, &cell) in cells.iter().enumerate() {
            bits[start.rules().index(cell)] = 1 << place;
        }
        let marks = [mover, mover.other()];
        Self {
            start,
            marks,
            lines: marks.map(|mark| open_lines(start, mark, &bits)),
            cells,
            bits,
        }
    }

    /// The cell that a set of one stands for.
    pub(super) fn cell(&self, bit: Cells) -> Cell {
        self.cells[bit.trailing_zeros() as usize]
    }

    pub(super) fn free(&self, node: Node) -> Cells {
        let all = Cells::MAX >> (Cells::BITS as usize - self.cells.len());
        all & !(node.ours | node.theirs)
    }

    /// The cells where the side to move may play.
    pub(super) fn legal(&self, node: Node) -> Cells {
        let (ruleset, mover) = (self.start.ruleset(), self.marks[node.side()]);
        if ruleset.restricted() != Some(mover) {
            return self.free(node);
        }
        let before = self.start.seen_by(mover);
        let occupant = |cell| match self.bits[ruleset.rules().index(cell)] {
            bit if bit & node.ours != 0 => Occupant::Own,
            bit if bit & node.theirs != 0 => Occupant::Other,
            _ => before(cell),
        };
        let is_legal = |&bit: &Cells| ruleset.foul(self.cell(bit), &occupant).is_none();
        each(self.free(node)).filter(is_legal).sum()
    }

    /// The threats of the side to move.
    pub(super) fn ours(&self, node: Node) -> Threats {
        Threats::of(&self.lines[node.side()], node)
    }

    /// The threats of the other side.
    pub(super) fn theirs(&self, node: Node) -> Threats {
        Threats::of(&self.lines[1 - node.side()], node.after(0))
    }
}

impl OpenLine {
    /// Whether the side to move can still make it, unless it is enclosed, and the cell that would
    /// make it at once.
    fn threat(&self, node: Node) -> (bool, Cells) {
        let is_open = (self.gaps & node.theirs) | (self.overline & node.ours) == 0;
        let gaps = self.gaps & !node.ours;
        (is_open, if is_open { only(gaps) } else { 0 })
    }
}

impl Threats {
    fn of(lines: &Lines, node: Node) -> Self {
        let (mut is_open, mut finishing) = (false, 0);
        for line in &lines.plain {
            let (is_line_open, cell) = line.threat(node);
            is_open |= is_line_open;
            finishing |= cell;
        }
        let mut blocks = match finishing {
            0 => Cells::MAX,
            _ => only(finishing),
        };
        for (line, enclosure) in &lines.enclosable {
            let open_ends = enclosure & !node.theirs;
            if let (true, cell) = line.threat(node)
                && open_ends != 0
            {
                is_open = true;
                if cell != 0 {
                    finishing |= cell;
                    blocks &= cell | only(open_ends);
                }
            }
        }
        Self {
            is_open,
            finishing,
            blocks,
        }
    }
}

impl Node {
    /// The node as the other side sees it after this move.
    pub(super) fn after(self, cell: Cells) -> Self {
        Self {
            ours: self.theirs,
            theirs: self.ours | cell,
        }
    }

    /// 0 if the side that began the endgame is to move, and otherwise 1.
    fn side(self) -> usize {
        (self.ours | self.theirs).count_ones() as usize % 2
    }

    pub(super) fn hash(self) -> usize {
        let key = u64::from(self.ours) << Cells::BITS | u64::from(self.theirs);
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
    }
}

/// The set itself if it has just one cell, and otherwise the empty set.
fn only(cells: Cells) -> Cells {
    if cells.is_power_of_two() { cells } else { 0 }
}

/// Each cell of a set, as a set of its own.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The free cells, led by those in most lines, or where lines lose in fewest.
fn most_promising_first(position: &Position, mover: Mark) -> Vec<Cell> {
    let (rules, ruleset) = (position.rules(), position.ruleset());
    let mut crossings = vec![0; rules.cell_count()];
    for index in ruleset.lines(mover).flat_map(|line| line.cells) {
        crossings[index] += if ruleset.lines_win() { 1 } else { -1 };
    }
    let mut cells: Vec<_> = position.free_cells().collect();
    cells.sort_by_key(|&cell| Reverse(crossings[rules.index(cell)]));
    cells
}

fn open_lines(position: &Position, mark: Mark, bits: &[Cells]) -> Lines {
    let marks = position.marks();
    let holds = |indices: &[usize], mark| indices.iter().any(|&index| marks[index] == Some(mark));
    let free = |indices: &[usize]| indices.iter().map(|&index| bits[index]).sum();
    let is_open = |line: &Line| !holds(&line.cells, mark.other()) && !line.is_spoilt(marks, mark);
    let mut lines = Lines::default();
    for line in position.ruleset().lines(mark).filter(is_open) {
        let open = OpenLine {
            gaps: free(&line.cells),
            overline: free(&line.overline),
        };
        if line.enclosure.is_empty() || holds(&line.enclosure, mark) {
            lines.plain.push(open);
        } else {
            lines.enclosable.push((open, free(&line.enclosure)));
        }
    }
    lines
}
