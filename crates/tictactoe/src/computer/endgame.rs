//! The finest move when few cells are left: the quickest win, the longest loss, the trickiest draw.
//!
//! The solver knows who wins, but not how soon. Here a win scores the number of cells that were
//! free before its last move, a loss the negative of that, and a draw nothing. A score therefore
//! belongs to a position however it was reached, and can be remembered.

use std::cmp::Reverse;

use crate::progress::Watch;
use crate::{Cell, Mark, Position, Progress, Value};

/// A set of the free cells.
type Cells = u16;
type Score = i8;

const NODES_BETWEEN_REPORTS: u64 = 8_192;

/// What one side still needs for a line, and the flanks that under exact rules would spoil it.
struct OpenLine {
    needs: Cells,
    flanks: Cells,
}

/// What the side to move and the other side have played since the endgame began.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Board {
    ours: Cells,
    theirs: Cells,
}

#[derive(Clone, Copy)]
struct Bounds {
    board: Board,
    at_least: Score,
    at_most: Score,
}

pub(super) struct Endgame<'a> {
    /// The most promising come first.
    cells: Vec<Cell>,
    /// For the side that moves first, and the other.
    lines: [Vec<OpenLine>; 2],
    misere: bool,
    table: Vec<Bounds>,
    nodes: u64,
    watch: Watch<'a>,
}

impl<'a> Endgame<'a> {
    /// Whether few enough cells are free.
    pub(super) fn covers(position: &Position) -> bool {
        position.free_cells().count() <= Cells::BITS as usize
    }

    /// The value of a position that it [`covers`](Self::covers), and all its finest moves.
    /// `None` if `watch` says stop, or the game is over.
    pub(super) fn finest_moves(
        position: &Position,
        watch: Watch<'a>,
    ) -> Option<(Value, Vec<Cell>)> {
        let mut endgame = Self::new(position, position.to_move()?, watch);
        let start = Board::default();
        let score = endgame.score(start)?;
        let mut ranked = Vec::new();
        for cell in each(endgame.free(start)) {
            if endgame.move_reaches(start, cell, score)? {
                let traps = if score == 0 {
                    endgame.losing_moves(start.after(cell))?
                } else {
                    0
                };
                ranked.push((traps, endgame.cells[cell.trailing_zeros() as usize]));
            }
        }
        let most = ranked.iter().map(|&(traps, _)| traps).max()?;
        let finest = ranked.into_iter().filter(|&(traps, _)| traps == most);
        let value = match score {
            ..0 => Value::Loss,
            0 => Value::Draw,
            1.. => Value::Win,
        };
        Some((value, finest.map(|(_, cell)| cell).collect()))
    }

    fn new(position: &Position, mover: Mark, watch: Watch<'a>) -> Self {
        let cells = most_promising_first(position);
        Self {
            lines: [mover, mover.other()].map(|mark| open_lines(position, mark, &cells)),
            misere: position.rules().is_misere(),
            table: vec![Bounds::unknown(Board::default()); 8 << cells.len()],
            nodes: 0,
            cells,
            watch,
        }
    }

    fn score(&mut self, board: Board) -> Option<Score> {
        let mut score = if self.reaches(board, 1)? {
            self.free(board).count_ones() as Score
        } else {
            0
        };
        while !self.reaches(board, score)? {
            score -= 1;
        }
        Some(score)
    }

    fn losing_moves(&mut self, board: Board) -> Option<usize> {
        each(self.free(board))
            .map(|cell| Some(usize::from(!self.move_reaches(board, cell, 0)?)))
            .sum()
    }

    /// Whether playing `cell` scores `target` or more.
    fn move_reaches(&mut self, board: Board, cell: Cells, target: Score) -> Option<bool> {
        if self.prospects(board.side(), board).finishing & cell == 0 {
            return Some(!self.reaches(board.after(cell), 1 - target)?);
        }
        let left = self.free(board).count_ones() as Score;
        Some(target <= if self.misere { -left } else { left })
    }

    /// Whether the side to move can score `target` or more.
    fn reaches(&mut self, board: Board, target: Score) -> Option<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) {
            (self.watch)(Progress::new(self.nodes)).continue_value()?;
        }
        let slot = board.hash() % self.table.len();
        let mut known = Some(self.table[slot])
            .filter(|known| known.board == board)
            .unwrap_or(Bounds::unknown(board));
        if target <= known.at_least || target > known.at_most {
            return Some(target <= known.at_least);
        }
        let (moves, at_least, at_most) = self.survey(board);
        if target <= at_least || target > at_most {
            return Some(target <= at_least);
        }
        let mut reached = false;
        for cell in each(moves) {
            reached = !self.reaches(board.after(cell), 1 - target)?;
            if reached {
                break;
            }
        }
        if reached {
            known.at_least = target;
        } else {
            known.at_most = target - 1;
        }
        self.table[slot] = known;
        Some(reached)
    }

    /// The moves worth trying, none of which makes a line, and the least and most they can score.
    /// A move that is left out loses as soon as any move can.
    fn survey(&self, board: Board) -> (Cells, Score, Score) {
        let free = self.free(board);
        let left = free.count_ones() as Score;
        let ours = self.prospects(board.side(), board);
        let theirs = self.prospects(1 - board.side(), board.after(0));
        // A side with no line left open cannot end the game.
        let soonest = |side: &Prospects, plies: Score| {
            if side.is_open {
                (left - plies).max(0)
            } else {
                0
            }
        };
        if self.misere {
            (
                free & !ours.finishing,
                -soonest(&ours, 0),
                soonest(&theirs, 1),
            )
        } else if ours.finishing != 0 {
            (0, left, left)
        } else {
            let moves = each(theirs.finishing).next().unwrap_or(free);
            (moves, -soonest(&theirs, 1), soonest(&ours, 2))
        }
    }

    fn prospects(&self, side: usize, board: Board) -> Prospects {
        let mut prospects = Prospects {
            is_open: false,
            finishing: 0,
        };
        for line in &self.lines[side] {
            let is_open = (line.needs & board.theirs) | (line.flanks & board.ours) == 0;
            let missing = line.needs & !board.ours;
            prospects.is_open |= is_open;
            prospects.finishing |= if is_open && missing.is_power_of_two() {
                missing
            } else {
                0
            };
        }
        prospects
    }

    fn free(&self, board: Board) -> Cells {
        let all = Cells::MAX >> (Cells::BITS as usize - self.cells.len());
        all & !(board.ours | board.theirs)
    }
}

/// Whether one side can still make a line, and the cells that would finish one.
struct Prospects {
    is_open: bool,
    finishing: Cells,
}

impl Board {
    /// The board as the other side sees it after this move.
    fn after(self, cell: Cells) -> Self {
        Self {
            ours: self.theirs,
            theirs: self.ours | cell,
        }
    }

    /// 0 if the side that began the endgame is to move, and otherwise 1.
    fn side(self) -> usize {
        (self.ours | self.theirs).count_ones() as usize % 2
    }

    fn hash(self) -> usize {
        let key = u64::from(self.ours) << Cells::BITS | u64::from(self.theirs);
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
    }
}

impl Bounds {
    fn unknown(board: Board) -> Self {
        Self {
            board,
            at_least: Score::MIN,
            at_most: Score::MAX,
        }
    }
}

/// Each cell of a set, as a set of its own.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The free cells, led by those in most lines, or under misère rules in fewest.
fn most_promising_first(position: &Position) -> Vec<Cell> {
    let rules = position.rules();
    let mut crossings = vec![0; rules.cell_count()];
    for index in rules.lines().flat_map(|line| line.cells) {
        crossings[index] += if rules.is_misere() { -1 } else { 1 };
    }
    let mut cells: Vec<_> = position.free_cells().collect();
    cells.sort_by_key(|&cell| Reverse(crossings[rules.index(cell)]));
    cells
}

fn open_lines(position: &Position, mark: Mark, cells: &[Cell]) -> Vec<OpenLine> {
    let rules = position.rules();
    let any_holds = |indices: &[usize], mark| {
        indices
            .iter()
            .any(|&index| position.marks()[index] == Some(mark))
    };
    let free_among = |indices: &[usize]| {
        let bits = cells.iter().enumerate();
        bits.map(|(bit, &cell)| Cells::from(indices.contains(&rules.index(cell))) << bit)
            .sum()
    };
    let open = rules.lines().filter_map(|line| {
        let flanks: Vec<_> = line
            .flanks
            .into_iter()
            .flatten()
            .filter(|_| rules.is_exact())
            .collect();
        let is_spoilt = any_holds(&line.cells, mark.other()) || any_holds(&flanks, mark);
        (!is_spoilt).then(|| OpenLine {
            needs: free_among(&line.cells),
            flanks: free_among(&flanks),
        })
    });
    open.collect()
}
