//! The board's running account of threats, beside what the rules themselves say.

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::{MEMORY, line_variants, random_position, rules};
use crate::search::board::{Board, Spot, Spots, Threat};
use crate::{Cell, Mark, Position, Rules};

pub(super) fn board(position: &Position, memory: usize) -> Board {
    let ruleset = position.ruleset();
    let mut board = Board::new(ruleset, memory);
    board.set_up(position, true);
    board
}

fn assorted_rules() -> impl Iterator<Item = Rules> {
    let sizes = [
        (3, 3, 3),
        (7, 6, 4),
        (9, 9, 5),
        (26, 3, 6),
        (4, 26, 4),
        (11, 10, 7),
        (26, 3, 26),
    ];
    sizes.into_iter().flat_map(|(width, height, connect)| {
        [false, true].map(|exact| rules(width, height, connect).exact(exact))
    })
}

/// The cells that would make a line for `mark` if it also had `first`, and would not otherwise.
fn finishes(position: &Position, first: Cell, mark: Mark) -> Vec<Cell> {
    let mut marks = position.marks().to_vec();
    marks[position.rules().index(first)] = Some(mark);
    let after = Position::from_marks(position.rules(), marks, mark);
    let new = |&cell: &Cell| after.makes_line(cell, mark) && !position.makes_line(cell, mark);
    after.free_cells().filter(new).collect()
}

#[test]
fn fives_fours_and_forks_are_what_the_rules_say() {
    let mut chance = Pcg64::seed_from_u64(1);
    let mut forks = 0;
    for rules in assorted_rules() {
        for tenths in [3, 4, 5, 6, 7] {
            let position = random_position(rules, rules.cell_count() * tenths / 10, &mut chance);
            let board = board(&position, MEMORY);
            for (spot, mark) in board
                .free()
                .iter()
                .flat_map(|spot| [(spot, Mark::X), (spot, Mark::O)])
            {
                let threat = board.threat(spot, mark as usize);
                assert_eq!(
                    threat == Threat::Five,
                    position.makes_line(spot.cell(), mark),
                    "{position}"
                );
                if threat == Threat::Five {
                    continue;
                }
                let claimed: Vec<_> = board
                    .finishes(spot, mark as usize)
                    .iter()
                    .map(Spot::cell)
                    .collect();
                assert_eq!(threat == Threat::None, claimed.is_empty(), "{position}");
                assert_eq!(threat == Threat::Fork, claimed.len() > 1, "{position}");
                let mut new = claimed;
                new.retain(|&cell| !position.makes_line(cell, mark));
                let mut expected = finishes(&position, spot.cell(), mark);
                new.sort();
                expected.sort();
                assert_eq!(new, expected, "{position}");
                forks += usize::from(threat == Threat::Fork);
            }
        }
    }
    assert!(forks > 100, "only {forks} forks were met");
}

/// Each side's fours, and how many forks and fives it has.
fn threats(board: &Board) -> [(Spots, u16, u16); 2] {
    [0, 1].map(|side| {
        (
            *board.fours(side),
            board.fork_count(side),
            board.five_count(side),
        )
    })
}

/// All that the search can learn from a board.
fn facts(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let profile = |spot: Spot| [0, 1].map(|side| *board.profile(spot, side));
    let profiles: Vec<_> = board
        .free()
        .iter()
        .map(|spot| (spot, profile(spot)))
        .collect();
    (
        board.key(),
        board.evaluation(),
        board.free_count(),
        threats(board),
        profiles,
    )
}

#[test]
fn playing_and_undoing_agree_with_setting_up_afresh_without_a_cache() {
    let mut chance = Pcg64::seed_from_u64(2);
    for rules in assorted_rules() {
        let mut position = Position::new(rules);
        let mut played = board(&position, MEMORY);
        let mut history = Vec::new();
        while position.to_move().is_some() {
            let expected = facts(&board(&position, 0));
            assert_eq!(facts(&played), expected, "{position}");
            history.push(expected);
            let spot = played.free().iter().choose(&mut chance).unwrap();
            played.play(spot);
            position.play(spot.cell()).unwrap();
        }
        while let Some(expected) = history.pop() {
            played.undo();
            assert_eq!(facts(&played), expected);
        }
    }
}

#[test]
fn a_board_that_keeps_no_value_still_counts_every_threat() {
    let mut chance = Pcg64::seed_from_u64(3);
    for rules in line_variants(rules(9, 9, 5)).into_iter().cycle().take(50) {
        let mut position = Position::new(rules);
        let mut quick = board(&position, MEMORY);
        quick.set_up(&position, false);
        while position.to_move().is_some() {
            assert_eq!(threats(&quick), threats(&board(&position, 0)), "{position}");
            // A line would end the game before the board was crowded.
            let mut moves: Vec<_> = position.legal_moves().collect();
            moves.shuffle(&mut chance);
            let ends = |&&cell: &&Cell| position.after(cell).unwrap().to_move().is_none();
            let cell = *moves.iter().find(|cell| !ends(cell)).unwrap_or(&moves[0]);
            quick.play(Spot::of(cell));
            position.play(cell).unwrap();
        }
    }
}
