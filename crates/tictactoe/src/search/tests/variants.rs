//! Renju and caro: the board's blocks and forks beside the rules, and tactics that turn on them.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::patterns::board;
use super::{MEMORY, best, gomoku, line_variants, nodes, position, random_position, rules};
use crate::search::Score;
use crate::search::board::{Block, Spot};
use crate::{Cell, Mark, Position};

fn has_five(position: &Position, mark: Mark) -> bool {
    position
        .free_cells()
        .any(|cell| position.makes_line(cell, mark))
}

/// The legal moves after which the other side has no five.
fn blocks(position: &Position) -> Vec<Cell> {
    let mover = position.to_move().unwrap();
    let stops = |&cell: &Cell| !has_five(&position.supposing(cell, mover), mover.other());
    position.legal_moves().filter(stops).collect()
}

#[test]
fn legal_moves_blocks_and_forks_are_what_the_rules_say() {
    let mut chance = Pcg64::seed_from_u64(8);
    let (mut forbidden, mut choices, mut forks) = (0, 0, 0);
    for round in 0..3000 {
        let rules = line_variants([rules(9, 9, 5), rules(7, 7, 4)][round % 2])[round % 5];
        let position = random_position(rules, rules.cell_count() / 4 + round % 23, &mut chance);
        let (board, mover) = (board(&position, MEMORY), position.to_move().unwrap());
        let legal = board.free().iter().filter(|&spot| board.is_legal(spot));
        let legal: BTreeSet<_> = legal.map(Spot::cell).collect();
        assert_eq!(legal, position.legal_moves().collect(), "{position}");
        forbidden += position.forbidden_cells().count();
        if has_five(&position, mover) {
            continue;
        }
        let block = match blocks(&position)[..] {
            _ if !has_five(&position, mover.other()) => Block::Unneeded,
            [] => Block::Hopeless,
            [only] => Block::Forced(Spot::of(only)),
            _ => Block::Choice,
        };
        assert_eq!(board.block(), block, "{position}, {rules}");
        choices += usize::from(block == Block::Choice);
        for fork in board.forks(board.mover()) {
            let after = position.after(fork.cell()).unwrap();
            assert!(
                after.to_move().is_none() || blocks(&after).is_empty(),
                "{after}, {rules}"
            );
            forks += 1;
        }
    }
    assert!(
        forbidden > 100 && choices > 10 && forks > 100,
        "{forbidden}, {choices}, {forks}"
    );
}

#[test]
fn under_renju_the_starter_does_not_win_by_two_threes() {
    let renju = position(gomoku().renju(true), "f8 g8 h9 h10", "a1 o1 a15 o15");
    assert_eq!(renju.forbidden_cells().next().unwrap().0.to_string(), "h8");
    for work in [0, 5000] {
        assert!(renju.after(best(&renju, &nodes(work)).cell).is_ok());
    }
}

#[test]
fn under_renju_the_free_side_forces_the_starter_onto_a_forbidden_cell() {
    // O started, and h8 would be its double three. X's four on the diagonal leaves no other block.
    let stones = ("d4 e5 f6 a1 o1 a15", "f8 g8 h9 h10 c3 o15 o8");
    let choice = best(
        &position(gomoku().renju(true), stones.0, stones.1),
        &nodes(0),
    );
    assert_eq!(choice.cell.to_string(), "g7");
    assert_eq!(choice.score, Score::Win { plies: 3 });
}

#[test]
fn under_caro_a_four_with_one_end_near_an_enemy_is_no_fork() {
    let stones = ("e8 f8 g8 a1", "c8 j8 o15 a15");
    let score = |rules| best(&position(rules, stones.0, stones.1), &nodes(2000)).score;
    assert_eq!(score(gomoku()), Score::Win { plies: 3 });
    assert!(matches!(score(gomoku().caro(true)), Score::Estimate(_)));
}
