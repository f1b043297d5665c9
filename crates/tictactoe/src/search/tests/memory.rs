//! What the search keeps: its table, its histories and its list of moves.

use super::fixtures::*;
use crate::search::board::Spot;
use crate::search::history::{History, Likeness};
use crate::search::score::WIN;
use crate::search::table::{Bound, Entry, TranspositionTable};
use crate::search::{margins::Margins, picker::MovePicker, worker::PLY};

#[test]
fn only_a_proof_displaces_a_much_deeper_search_of_the_same_position() {
    let table = TranspositionTable::new(1 << 16);
    for (score, plies, kept) in [(1, 9, 1), (2, 7, 1), (3, 8, 3), (WIN - 5, 1, WIN - 5)] {
        let entry = Entry {
            score,
            bound: Bound::Lower,
            depth: plies * PLY,
            best: Spot::new(0, 0),
        };
        table.put(77, 0, entry);
        assert_eq!(table.get(77, 0).unwrap().score, kept);
    }
}

#[test]
fn a_cutoff_and_a_surprise_count_most_after_the_same_move() {
    let (mut board, mut history) = (board(&gomoku("h8 i9"), 0), History::new());
    let (reply, margins) = (Spot::new(3, 3), &Margins::TUNED);
    board.play(Spot::new(5, 5));
    history.note(&board, reply, 8, true);
    history.correct(Likeness::of(&board), 100, 8 * PLY);
    let [same, other] = [5, 6].map(|column| {
        board.undo();
        board.play(Spot::new(column, 5));
        let correction = history.correction(Likeness::of(&board), margins);
        [history.bonus(&board, margins)(reply), correction]
    });
    assert!(same[0] > other[0] && other[0] > 0, "{same:?} {other:?}");
    assert!(same[1] > other[1] && same[1] < 100, "{same:?} {other:?}");
}

#[test]
fn a_node_gets_its_own_moves_best_first_however_many_they_are() {
    let mut picker = MovePicker::new();
    for count in [0, 1, 15, 16, 17, 50] {
        let (start, mut last) = (picker.end(), i32::MAX);
        let scored = |n: usize| (Spot::from_index(n), n as i32 * 7 % 11 - 5);
        let mut moves: Vec<_> = (0..count).map(scored).collect();
        moves.iter().for_each(|&(at, score)| picker.add(at, score));
        moves.sort_by_key(|&(spot, score)| std::cmp::Reverse((score, spot)));
        let picked = std::iter::from_fn(|| picker.next(start, &mut last));
        assert_eq!(Vec::from_iter(picked), moves);
    }
}
