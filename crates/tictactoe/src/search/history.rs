//! What the search has learnt lately about moves and about its evaluation.

use super::board::{Board, SPOTS, Spot, splitmix64};
use super::margins::Margins;

/// The credit of a move that always causes a cutoff.
const FULL_CREDIT: i32 = 1024;

/// The lengths of the tables that are indexed by a hash.
const SEQUELS: usize = 1 << 14;
const CORRECTIONS: usize = 1 << 12;

/// One search counts as no further from its estimate than this many points.
const GREATEST_SURPRISE: i32 = 200;

pub(super) struct History {
    /// How often a side's move in each cell has caused a cutoff, rather than been tried in vain.
    credit: [[i16; SPOTS]; 2],
    /// The same after a given last move, and after a given move before that (continuation history).
    sequels: [[i16; SEQUELS]; 2],
    /// How far searches have come out from their estimates in like positions (correction history).
    corrections: [[i16; CORRECTIONS]; 3],
}

/// A position's places among the corrections: by its last move, its last two, and its fours.
#[derive(Clone, Copy)]
pub(super) struct Likeness([usize; 3]);

impl Likeness {
    pub(super) fn of(board: &Board) -> Self {
        let (last, before) = (earlier(board, 0), earlier(board, 1));
        let fours = splitmix64(board.fours(0).folded()) ^ board.fours(1).folded();
        let keys = [last, last << 16 | before, fours ^ board.mover() as u64];
        Self(keys.map(|key| splitmix64(key) as usize % CORRECTIONS))
    }
}

/// A number for the mover together with the move `back` plies before the last.
fn earlier(board: &Board, back: usize) -> u64 {
    let spot = board.earlier_move(back).map_or(SPOTS, Spot::index);
    (2 * spot + board.mover()) as u64
}

/// Where the sequels to the last move start, and those to the one before.
fn starts(board: &Board) -> [usize; 2] {
    [0, 1].map(|back| splitmix64(earlier(board, back)) as usize % SEQUELS)
}

impl History {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            credit: [[0; _]; _],
            sequels: [[0; _]; _],
            corrections: [[0; _]; _],
        })
    }

    /// What it adds to the ordering score of each of the mover's moves.
    pub(super) fn bonus(&self, board: &Board, margins: &Margins) -> impl Fn(Spot) -> i32 {
        let (credit, starts) = (&self.credit[board.mover()], starts(board));
        move |spot| {
            let sequel =
                |n: usize| i32::from(self.sequels[n][(starts[n] + spot.index()) % SEQUELS]);
            let sequels = margins.reply_history * sequel(0) + margins.follow_up_history * sequel(1);
            (margins.history * i32::from(credit[spot.index()]) + sequels) / FULL_CREDIT
        }
    }

    /// Notes whether a move, searched to this many plies, caused a cutoff.
    pub(super) fn note(&mut self, board: &Board, spot: Spot, plies: i32, is_cutoff: bool) {
        let aim = FULL_CREDIT / if is_cutoff { 1 } else { -4 };
        let credit = &mut self.credit[board.mover()][spot.index()];
        approach(credit, aim, 8 * plies.clamp(1, 8));
        for (sequels, start) in self.sequels.iter_mut().zip(starts(board)) {
            let credit = &mut sequels[(start + spot.index()) % SEQUELS];
            approach(credit, aim, 21 * (plies + 1).clamp(1, 8));
        }
    }

    /// The points to add to the evaluation of a position.
    pub(super) fn correction(&self, Likeness(places): Likeness, margins: &Margins) -> i32 {
        let weights = [
            margins.correction_by_move,
            margins.correction_by_moves,
            margins.correction_by_fours,
        ];
        let terms = (0..3).map(|n| weights[n] * i32::from(self.corrections[n][places[n]]));
        terms.sum::<i32>() / 16
    }

    /// Notes that a search to `depth` came out so many points above its corrected evaluation.
    pub(super) fn correct(&mut self, Likeness(places): Likeness, surprise: i32, depth: i32) {
        let aim = 2 * surprise.clamp(-GREATEST_SURPRISE, GREATEST_SURPRISE);
        for (corrections, place) in self.corrections.iter_mut().zip(places) {
            approach(&mut corrections[place], aim, (8 + depth / 2).min(64));
        }
    }
}

/// Moves `value` so many 256ths of the way to `aim`.
fn approach(value: &mut i16, aim: i32, share: i32) {
    *value += ((aim - i32::from(*value)) * share / 256) as i16;
}
