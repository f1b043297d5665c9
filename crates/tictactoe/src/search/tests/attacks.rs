//! Wins by threats, beside their definition and beside a verifier that tries every defence.

use std::collections::HashMap;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use super::patterns::board;
use super::{
    MEMORY, engine, go_on, gomoku, line_variants, nodes, position, random_position, rules,
};
use crate::budget::UNLIMITED;
use crate::search::board::Spot;
use crate::search::{Attack, Score, ThreatSolver};
use crate::{Coach, ComputerOptions, Mark, Position, Rules, Solver, Status, Threats, Value};

/// More plies than any board here has cells.
const EVER: u16 = 999;

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position
        .legal_moves()
        .map(|cell| position.after(cell).unwrap())
}

fn has_five(position: &Position, mark: Mark) -> bool {
    position
        .free_cells()
        .any(|cell| position.makes_line(cell, mark))
}

/// The definition of a win by threats, with a memo.
#[derive(Default)]
struct Twin(HashMap<(Position, bool, u16), bool>);

impl Twin {
    /// Whether the side to move wins within `plies`.
    fn wins(&mut self, position: &Position, by: Threats, plies: u16) -> bool {
        let Some(attacker) = position.to_move().filter(|_| plies > 0) else {
            return false;
        };
        let key = (position.clone(), by == Threats::Fours, plies.min(50));
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let wins = has_five(position, attacker)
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
        has_five(position, attacker)
            || by == Threats::Threes && self.wins(&passed, Threats::Fours, EVER)
    }
}

fn plies(attack: &Attack) -> u16 {
    match attack.score() {
        Score::Win { plies } => plies,
        other => panic!("{other:?}"),
    }
}

/// Plays the line, which must win or leave a block that is forbidden. Says if it was the latter.
fn ends_in_a_foul(start: &Position, attack: &Attack) -> bool {
    let (attacker, mut end) = (start.to_move().unwrap(), start.clone());
    attack
        .moves
        .iter()
        .for_each(|&cell| end.play(cell).unwrap());
    let is_foul = end
        .forbidden_cells()
        .any(|(cell, _)| end.makes_line(cell, attacker));
    assert!(
        is_foul || end.status() == Status::Won(attacker),
        "{start}: {:?}",
        attack.moves
    );
    assert!(attack.moves.len() <= plies(attack).into());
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

/// The win that the solver finds, once the twin agrees that there is one, or that there is none.
fn agreed(position: &Position, by: Threats, solver: &mut ThreatSolver) -> Option<Attack> {
    let attack = solver
        .shortest_win(position, by, &nodes(UNLIMITED))
        .unwrap();
    let limit = attack.as_ref().map_or(EVER, plies);
    let wins = Twin::default().wins(position, by, limit);
    assert_eq!(
        attack.is_some(),
        wins,
        "{by} in {position}, {}",
        position.rules()
    );
    attack
}

#[test]
fn the_shortest_win_by_fours_is_found_wherever_the_definition_has_one() {
    let (mut chance, mut solver) = (Pcg64::seed_from_u64(12), ThreatSolver::new(MEMORY));
    let (mut long, mut none, mut fouls) = (0, 0, 0);
    for round in 0..64 {
        let rules = line_variants(rules(8, 8, 5))[(round % 8).min(4)];
        let position = lively_position(rules, 34 + round % 5, &mut chance);
        let Some(attack) = agreed(&position, Threats::Fours, &mut solver) else {
            none += 1;
            continue;
        };
        let shorter = plies(&attack) - 2;
        assert!(
            !Twin::default().wins(&position, Threats::Fours, shorter),
            "{position}, {rules}"
        );
        fouls += usize::from(ends_in_a_foul(&position, &attack));
        long += usize::from(shorter > 3);
    }
    assert!(
        long > 8 && none > 15 && fouls > 3,
        "{long}, {none}, {fouls}"
    );
}

#[test]
fn on_a_small_board_there_is_no_win_by_threes_just_where_the_definition_has_none() {
    let (mut chance, mut solver) = (Pcg64::seed_from_u64(14), ThreatSolver::new(MEMORY));
    let (mut wins, mut none) = (0, 0);
    for round in 0..60 {
        let rules = line_variants(rules(5, 5, 4))[round % 5];
        let position = lively_position(rules, 10 + round % 2, &mut chance);
        let Some(attack) = agreed(&position, Threats::Threes, &mut solver) else {
            none += 1;
            continue;
        };
        ends_in_a_foul(&position, &attack);
        wins += 1;
    }
    assert!(wins > 20 && none > 10, "{wins}, {none}");
}

/// Checks a win by the rules alone: the solver only suggests the attacker's moves, and every legal
/// defence is tried. Returns the number of positions.
fn verified(position: &Position, attacker: Mark, solver: &mut ThreatSolver) -> usize {
    assert_eq!(position.to_move(), Some(attacker), "{position}");
    if has_five(position, attacker) {
        return 1;
    }
    let attack = solver.any_win(position, 1_000_000, &nodes(UNLIMITED));
    let next = position
        .after(attack.expect("the attack goes on").moves[0])
        .unwrap();
    assert_ne!(next.status(), Status::Draw);
    successors(&next)
        .map(|reply| verified(&reply, attacker, solver))
        .sum()
}

#[test]
fn problems_from_self_play_are_won_against_every_defence() {
    let (mut chance, mut solver) = (Pcg64::seed_from_u64(13), ThreatSolver::new(MEMORY));
    let mut by_threes = 0;
    for round in 0..12 {
        let rules = line_variants(rules(11, 11, 5))[(round % 6).min(4)];
        let (mut position, mut engine) = (random_position(rules, 4, &mut chance), engine());
        while let Some(choice) = engine.best(&position, 0, &nodes(200), &mut |_| {}) {
            let attack = solver.any_win(&position, 400, &nodes(UNLIMITED));
            if let Some(attack) = attack.filter(|attack| plies(attack) <= 11) {
                ends_in_a_foul(&position, &attack);
                assert!(verified(&position, position.to_move().unwrap(), &mut solver) > 0);
                let fours = solver.shortest_win(&position, Threats::Fours, &nodes(UNLIMITED));
                by_threes += usize::from(fours.unwrap().is_none());
                break;
            }
            position.play(choice.cell).unwrap();
        }
    }
    assert!(by_threes >= 3, "{by_threes}");
}

#[test]
fn a_forced_reply_can_make_the_block_of_a_distant_four_forbidden() {
    // O started. X's l11 forces l10, so that i10 would be O's double three. Then h9 forces i10.
    let trap = position(
        gomoku().renju(true),
        "e6 f7 g8 l12 l13 l14",
        "d5 l15 k10 i11 i12 a1 o1",
    );
    let found = ThreatSolver::new(MEMORY).shortest_win(&trap, Threats::Fours, &nodes(UNLIMITED));
    let attack = found.unwrap().unwrap();
    assert!(ends_in_a_foul(&trap, &attack) && attack.moves.len() == 3);
    let mut coach = Coach::new(ComputerOptions::default().nodes(5_000));
    assert_eq!(
        coach.analyse(&trap, 3, go_on, |_| {})[0].verdict(),
        "win in 3"
    );
    let solution = Solver::default().solve(&trap, go_on).unwrap();
    assert_eq!(solution.value(), Value::Win);
}

#[test]
fn a_stopped_search_claims_nothing_and_carries_on_in_little_memory() {
    let position = position(gomoku().renju(true), "f8 g8 h9 h10", "a1 o1 a15 o15");
    for memory in [0, MEMORY] {
        let mut solver = ThreatSolver::new(memory);
        assert!(
            solver
                .shortest_win(&position, Threats::Threes, &nodes(1))
                .is_none()
        );
        let found = solver.shortest_win(&position, Threats::Threes, &nodes(20_000));
        assert!(!ends_in_a_foul(&position, &found.unwrap().unwrap()));
    }
}
