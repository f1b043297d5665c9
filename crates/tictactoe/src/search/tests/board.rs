//! The board's running account of threats, beside what the rules themselves say.

use std::collections::BTreeSet;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use super::fixtures::*;
use crate::search::board::{Block, Board, Spot, Spots, Threat};
use crate::{cell::Cell, mark::Mark, position::Position, rules::Rules};

fn assorted_rules() -> impl Iterator<Item = Rules> {
    let usual = [(3, 3, 3), (7, 6, 4), (9, 9, 5), (11, 10, 7)];
    let narrow = [(26, 3, 6), (4, 26, 4), (26, 3, 26)];
    let sizes = usual.into_iter().chain(narrow);
    sizes.flat_map(|(w, h, k)| [false, true].map(|exact| rules(w, h, k).exact(exact)))
}

fn cells(spots: Spots) -> BTreeSet<Cell> {
    spots.iter().map(Spot::cell).collect()
}

#[test]
fn fives_fours_and_forks_are_what_the_rules_say() {
    let (mut chance, mut forks) = (Pcg64::seed_from_u64(1), 0);
    for (rules, tenths) in assorted_rules().flat_map(|it| (3..8).map(move |n| (it, n))) {
        let position = random_position(rules, rules.cell_count() * tenths / 10, &mut chance);
        let board = board(&position, MEMORY);
        for mark in [Mark::X, Mark::O] {
            let before = BTreeSet::from_iter(fives(&position, mark));
            let claimed = board.threats(mark as usize, Threat::Five).collect();
            assert_eq!(cells(claimed), before, "{position}");
            for cell in position.free_cells().filter(|it| !before.contains(it)) {
                let threat = board.threat(Spot::of(cell), mark as usize);
                let finishes = cells(board.finishes(Spot::of(cell), mark as usize));
                assert_eq!(threat == Threat::None, finishes.is_empty(), "{position}");
                assert_eq!(threat == Threat::Fork, finishes.len() > 1, "{position}");
                let after = BTreeSet::from_iter(fives(&position.supposing(cell, mark), mark));
                assert_eq!(&finishes - &before, &after - &before, "{position}");
                forks += usize::from(threat == Threat::Fork);
            }
        }
    }
    assert!(forks > 100, "only {forks} forks were met");
}

/// The legal moves after which the other side has no five.
fn blocks(position: &Position) -> Vec<Cell> {
    let mover = position.turn();
    let stops = |&cell: &Cell| fives(&position.supposing(cell, mover), mover.other()).is_empty();
    position.legal_moves().filter(stops).collect()
}

#[test]
fn under_renju_and_caro_legal_moves_blocks_and_forks_are_what_the_rules_say() {
    let mut chance = Pcg64::seed_from_u64(8);
    let (mut forbidden, mut choices, mut forks) = (0, 0, 0);
    for round in 0..3000 {
        let rules = line_variants([rules(9, 9, 5), rules(7, 7, 4)][round % 2])[round % 5];
        let position = random_position(rules, rules.cell_count() / 4 + round % 23, &mut chance);
        let (board, mover) = (board(&position, 0), position.turn());
        let legal = cells(board.legal(board.free()));
        assert_eq!(legal, position.legal_moves().collect(), "{position}");
        forbidden += board.free_count() - legal.len();
        if !fives(&position, mover).is_empty() {
            continue;
        }
        let is_faced = !fives(&position, mover.other()).is_empty();
        let block = match is_faced.then(|| blocks(&position)).as_deref() {
            None => Block::Unneeded,
            Some([]) => Block::Hopeless,
            Some(&[only]) => Block::Forced(Spot::of(only)),
            Some(_) => Block::Choice,
        };
        assert_eq!(board.block(), block, "{position}, {rules}");
        choices += usize::from(block == Block::Choice);
        for fork in board.forks(board.mover()) {
            let after = position.after(fork.cell()).unwrap();
            assert_eq!(blocks(&after), [], "{after}, {rules}");
            forks += 1;
        }
    }
    assert!(forbidden > 100 && choices > 10 && forks > 100);
}

/// Each side's fours, and how many forks and fives it has.
fn threats(board: &Board) -> [(Spots, u16, u16); 2] {
    [0, 1].map(|of| (*board.fours(of), board.fork_count(of), board.five_count(of)))
}

/// All that the search can learn from a board.
fn facts(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let profile = |spot| (spot, [0, 1].map(|side| *board.profile(spot, side)));
    let profiles: Vec<_> = board.free().iter().map(profile).collect();
    let sums = (board.key(), board.evaluation(), board.free_count());
    (sums, threats(board), profiles)
}

#[test]
fn playing_and_undoing_agree_with_setting_up_afresh_with_or_without_a_value() {
    let mut chance = Pcg64::seed_from_u64(2);
    let variants = line_variants(rules(9, 9, 5)).into_iter().cycle().take(25);
    for rules in assorted_rules().chain(variants) {
        let (mut position, mut history) = (Position::new(rules), Vec::new());
        let [mut played, mut quick] = [(); 2].map(|()| board(&position, MEMORY));
        quick.set_up(&position, false);
        while position.to_move().is_some() {
            let afresh = board(&position, 0);
            assert_eq!(facts(&played), facts(&afresh), "{position}");
            assert_eq!(threats(&quick), threats(&afresh), "{position}");
            history.push(facts(&afresh));
            // A line would end the game before the board was crowded.
            let mut moves: Vec<_> = position.legal_moves().collect();
            moves.shuffle(&mut chance);
            let goes_on = |&&cell: &&Cell| !position.makes_line(cell, position.turn());
            let cell = *moves.iter().find(goes_on).unwrap_or(&moves[0]);
            played.play(Spot::of(cell));
            quick.play(Spot::of(cell));
            position.play(cell).unwrap();
        }
        while let Some(expected) = history.pop() {
            played.undo();
            assert_eq!(facts(&played), expected);
        }
    }
}
