//! Wins by threats, beside their definition and beside a verifier that tries every defence.

use std::collections::HashMap;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use super::fixtures::*;
use crate::budget::{Budget, UNLIMITED};
use crate::position::{Position, Status};
use crate::search::{board::Spot, engine::Engine, hunt::Hunt};
use crate::{forced_win::Threats, mark::Mark, rules::Rules, variation::Variation};

/// More plies than any board here has cells.
const EVER: usize = 999;

/// The definition of a win by threats, with a memo.
#[derive(Default)]
struct Twin(HashMap<(Position, bool, usize), bool>);

impl Twin {
    /// Whether the side to move wins within `plies`.
    fn wins(&mut self, position: &Position, by: Threats, plies: usize) -> bool {
        let Some(attacker) = position.to_move().filter(|_| plies > 0) else {
            return false;
        };
        let key = (position.clone(), by == Threats::Fours, plies.min(50));
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let wins = !fives(position, attacker).is_empty()
            || successors(position).any(|next| {
                self.is_a_threat(&next, attacker, by)
                    && successors(&next).all(|reply| self.wins(&reply, by, plies.saturating_sub(2)))
            });
        self.0.insert(key, wins);
        wins
    }

    fn is_a_threat(&mut self, position: &Position, attacker: Mark, by: Threats) -> bool {
        let mut passed = position.clone();
        passed.pass();
        !fives(position, attacker).is_empty()
            || by == Threats::Threes && self.wins(&passed, Threats::Fours, EVER)
    }
}

/// Plays the line, which must win or leave a block that is forbidden. Says if it was the latter.
fn ends_in_a_foul(start: &Position, win: &Variation) -> bool {
    let play = |position: Position, &cell| position.after(cell).unwrap();
    let (attacker, end) = (start.turn(), win.moves.iter().fold(start.clone(), play));
    let is_foul = end
        .forbidden_cells()
        .any(|it| end.makes_line(it.0, attacker));
    assert!(is_foul || end.status() == Status::Won(attacker), "{start}");
    assert!(Some(win.moves.len()) <= win.plies);
    is_foul
}

/// Up to so many moves that leave no five and no fork, each the one of a few that leaves most fours.
fn lively_position(rules: Rules, moves: usize, chance: &mut Pcg64) -> Position {
    let mut position = Position::new(rules);
    let mut board = board(&position, 1 << 16);
    for _ in 0..moves {
        let mut cells: Vec<_> = position.legal_moves().collect();
        cells.shuffle(chance);
        let quiet = cells.into_iter().filter_map(|cell| {
            let side = board.mover();
            board.play(Spot::of(cell));
            let is_quiet = board.five_count(side) + board.fork_count(side) == 0;
            let fours = board.fours(0).len() + board.fours(1).len();
            board.undo();
            is_quiet.then_some((fours, cell))
        });
        let best = quiet.take(4).max();
        let Some((_, cell)) = best else { break };
        board.play(Spot::of(cell));
        position.play(cell).unwrap();
    }
    position
}

fn shortest_win(position: &Position, by: Threats) -> Option<Variation> {
    let budget = Budget::unwatched(UNLIMITED);
    engine().shortest_win(position, by, &budget).unwrap()
}

/// The win that the engine finds, once the twin agrees that there is one, or that there is none.
fn agreed(position: &Position, by: Threats) -> Option<Variation> {
    let (win, rules) = (shortest_win(position, by), position.rules());
    let limit = win.as_ref().and_then(|win| win.plies).unwrap_or(EVER);
    let wins = Twin::default().wins(position, by, limit);
    assert_eq!(win.is_some(), wins, "{by} in {position}, {rules}");
    win
}

#[test]
fn the_shortest_win_by_fours_is_found_wherever_the_definition_has_one() {
    let mut chance = Pcg64::seed_from_u64(12);
    let (mut long, mut none, mut fouls) = (0, 0, 0);
    for round in 0..64 {
        let rules = line_variants(rules(8, 8, 5))[(round % 8).min(4)];
        let position = lively_position(rules, 34 + round % 5, &mut chance);
        let Some(win) = agreed(&position, Threats::Fours) else {
            none += 1;
            continue;
        };
        let shorter = win.plies.unwrap() - 2;
        let has_shorter = Twin::default().wins(&position, Threats::Fours, shorter);
        assert!(!has_shorter, "{position}, {rules}");
        fouls += usize::from(ends_in_a_foul(&position, &win));
        long += usize::from(shorter > 3);
    }
    assert!(long > 8 && none > 15 && fouls > 3);
}

#[test]
fn on_a_small_board_there_is_no_win_by_threes_just_where_the_definition_has_none() {
    let (mut chance, mut wins) = (Pcg64::seed_from_u64(14), 0);
    for round in 0..30 {
        let rules = line_variants(rules(5, 5, 4))[round % 5];
        let position = lively_position(rules, 10 + round % 2, &mut chance);
        if let Some(win) = agreed(&position, Threats::Threes) {
            ends_in_a_foul(&position, &win);
            wins += 1;
        }
    }
    assert!((6..28).contains(&wins), "{wins} wins in 30");
}

/// Checks a win by the rules alone: the engine only suggests the attacker's moves, and every legal
/// defence is tried.
fn assert_wins(position: &Position, engine: &mut Engine) {
    let attacker = position.to_move().expect("the defender has not won");
    if fives(position, attacker).is_empty() {
        let win = engine.any_win(position, 1_000_000, &Budget::unwatched(UNLIMITED));
        let next = position
            .after(win.expect("the attack goes on").cell())
            .unwrap();
        assert_ne!(next.status(), Status::Draw);
        successors(&next).for_each(|reply| assert_wins(&reply, engine));
    }
}

#[test]
fn problems_from_self_play_are_won_against_every_defence() {
    let (mut chance, mut by_threes) = (Pcg64::seed_from_u64(13), 0);
    for round in 0..6 {
        let rules = line_variants(rules(11, 11, 5))[(round % 6).min(4)];
        let (mut position, mut engine) = (random_position(rules, 4, &mut chance), engine());
        while let Some(best) = engine.best(&position, 0, Hunt::NONE, &Budget::unwatched(200)) {
            let win = engine.any_win(&position, 400, &Budget::unwatched(UNLIMITED));
            if let Some(win) = win.filter(|win| win.plies <= Some(11)) {
                ends_in_a_foul(&position, &win);
                assert_wins(&position, &mut engine);
                by_threes += usize::from(shortest_win(&position, Threats::Fours).is_none());
                break;
            }
            position.play(best.cell()).unwrap();
        }
    }
    assert!(by_threes > 0, "{by_threes}");
}
