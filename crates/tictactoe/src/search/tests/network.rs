//! The network's running account, beside a fresh one and beside the board's symmetries.

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use super::patterns::board;
use super::{MEMORY, gomoku, position, random_position, rules};
use crate::search::board::{Board, Spot};
use crate::search::network::{Accumulator, Network};
use crate::{Cell, Position, Setup};

fn evaluation(board: &Board) -> i32 {
    Accumulator::new(Network::shared(), board).evaluation(board)
}

#[test]
fn catching_up_after_any_moves_and_undos_agrees_with_starting_afresh() {
    let mut chance = Pcg64::seed_from_u64(10);
    for rules in [
        gomoku(),
        gomoku().renju(true),
        rules(26, 26, 5),
        rules(11, 26, 5),
    ] {
        let mut positions = vec![random_position(rules, 12, &mut chance)];
        let mut played = board(&positions[0], MEMORY);
        let mut accumulator = Accumulator::new(Network::shared(), &played);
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
                let afresh = evaluation(&board(positions.last().unwrap(), 0));
                assert_eq!(accumulator.evaluation(&played), afresh);
            }
        }
    }
}

#[test]
fn turning_the_board_or_exchanging_the_marks_changes_no_evaluation() {
    let mut chance = Pcg64::seed_from_u64(11);
    for marks in [3, 10, 41] {
        let position = random_position(gomoku(), marks, &mut chance);
        let mut turned = Setup::new(gomoku().size());
        for cell in gomoku().cells() {
            if let Some(mark) = position.at(cell) {
                turned
                    .put(Cell::at(14 - cell.row(), cell.column()), mark.other())
                    .unwrap();
            }
        }
        let turned = turned
            .problem(gomoku(), position.to_move().unwrap().other())
            .unwrap();
        assert_eq!(
            evaluation(&board(&turned, 0)),
            evaluation(&board(&position, 0))
        );
    }
}

#[test]
fn it_prefers_the_middle_to_the_corners_and_sees_the_answers_to_a_three() {
    let evaluation = |position: Position| evaluation(&board(&position, 0));
    assert!(evaluation(position(gomoku(), "h8 i9", "a1 o15")) > 400);
    assert!(evaluation(position(gomoku(), "a1 o15", "h8 i9")) < -100);

    let threatened = board(&position(gomoku(), "a1 o1 h9", "g8 h8 i8"), 0);
    let mut scores = Vec::new();
    let mut accumulator = Accumulator::new(Network::shared(), &threatened);
    accumulator.order(&threatened, threatened.free(), |spot, score| {
        scores.push((score, spot))
    });
    let likeliest = scores.iter().max().unwrap().1.cell().to_string();
    assert!(["f8", "j8"].contains(&&likeliest[..]), "{likeliest}");
}
