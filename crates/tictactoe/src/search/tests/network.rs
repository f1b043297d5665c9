//! The network's running account, beside a fresh one and beside the board's symmetries.

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use super::fixtures::*;
use crate::search::board::Spot;
use crate::search::network::{Accumulator, Network};
use crate::{cell::Cell, mark::Mark, position::Position};

fn evaluation(position: &Position) -> i32 {
    let board = board(position, 0);
    Accumulator::new(Network::built_in(), &board).evaluation(&board)
}

#[test]
fn catching_up_after_any_moves_and_undos_agrees_with_starting_afresh() {
    let (mut chance, usual) = (Pcg64::seed_from_u64(10), rules(15, 15, 5));
    for rules in [usual, usual.renju(true), rules(26, 26, 5), rules(11, 26, 5)] {
        let mut positions = vec![random_position(rules, 12, &mut chance)];
        let mut played = board(&positions[0], MEMORY);
        let mut accumulator = Accumulator::new(Network::built_in(), &played);
        for _ in 0..150 {
            let now = positions.last().unwrap();
            let cell = now.legal_moves().choose(&mut chance).unwrap();
            let next = now.after(cell).unwrap();
            if positions.len() > 1 && chance.random_ratio(1, 3) {
                played.undo();
                positions.pop();
            } else if next.to_move().is_some() {
                played.play(Spot::of(cell));
                positions.push(next);
            }
            if chance.random_ratio(1, 3) {
                let afresh = evaluation(positions.last().unwrap());
                assert_eq!(accumulator.evaluation(&played), afresh);
            }
        }
    }
}

#[test]
fn turning_the_board_or_exchanging_the_marks_changes_no_evaluation() {
    let (mut chance, rules) = (Pcg64::seed_from_u64(11), rules(15, 15, 5));
    for count in [3, 10, 41] {
        let position = random_position(rules, count, &mut chance);
        let image = |cell: Cell| position.at(Cell::at(14 - cell.row(), cell.column()));
        let marks = rules.cells().map(|cell| image(cell).map(Mark::other));
        let turned = Position::from_marks(rules, marks.collect(), position.turn().other());
        assert_eq!(evaluation(&turned), evaluation(&position));
    }
}

#[test]
fn it_prefers_the_middle_to_the_corners_and_sees_the_answers_to_a_three() {
    assert!(evaluation(&gomoku("h8 a1 i9 o15")) > 400);
    assert!(evaluation(&gomoku("a1 h8 o15 i9")) < -100);

    let (board, mut scores) = (board(&gomoku("a1 g8 o1 h8 h9 i8"), 0), Vec::new());
    let add = |spot, score| scores.push((score, spot));
    Accumulator::new(Network::built_in(), &board).order(&board, board.free(), add);
    let likeliest = scores.iter().max().unwrap().1.cell().to_string();
    assert!(["f8", "j8"].contains(&&likeliest[..]), "{likeliest}");
}
