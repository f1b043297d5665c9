//! Stopping the search, and starving it of nodes or memory.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use parlour_tictactoe::{
    Coach, ComputerOptions, ForcedWin, Level, Opponent, Position, Progress, Solver, StoppedError,
    Threats, Value, Variation,
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::tactics::{gomoku, problem};
use crate::twin::late_position;
use crate::{at_once, every_variant, patiently, rules};

#[test]
fn the_watch_hears_how_long_the_best_move_has_stood_and_stops_the_search() {
    let heard = Mutex::new(Vec::new());
    let watch = |progress: Progress| {
        heard.lock().unwrap().push(progress);
        match progress.nodes() {
            ..30_000 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    };
    let opening = problem(gomoku(), "h8 j9", "h9 i8");
    Opponent::new(ComputerOptions::default()).choose(&opening, Level::Best, watch);
    let heard = heard.into_inner().unwrap();
    assert!((30_000..30_500).contains(&heard.last().unwrap().nodes()));
    let mut stability: Vec<_> = heard.iter().map(|it| it.stability()).collect();
    stability.dedup();
    let follows = |a: &Option<u32>, b: &Option<u32>| *b == Some(0) || *b == a.map(|a| a + 1);
    assert!(stability[0].is_none() && stability.len() > 1);
    assert!(stability[1..].is_sorted_by(follows), "{stability:?}");
}

#[test]
fn a_search_stopped_at_once_still_values_every_move() {
    let boards = [rules(3, 3, 3), rules(26, 3, 26), rules(26, 26, 5)];
    for empty in boards
        .into_iter()
        .flat_map(every_variant)
        .map(Position::new)
    {
        let values = Coach::new(ComputerOptions::default()).values(&empty, at_once);
        assert!(values.iter().map(|&(cell, _)| cell).eq(empty.legal_moves()));
    }
}

#[test]
fn with_any_number_of_nodes_the_lines_are_distinct_legal_and_in_order() {
    let mut chance = Pcg64::seed_from_u64(9);
    for rules in every_variant(rules(10, 10, 5)) {
        for (marks, nodes) in [(0, 0), (4, 500), (7, 3000), (20, 3000)] {
            let (position, mut heard) =
                (late_position(rules, 100 - marks, &mut chance), Vec::new());
            let deepened = |lines: &[Variation]| heard.push(lines.to_vec());
            let mut coach = Coach::new(ComputerOptions::default().nodes(nodes));
            let lines = coach.analyse(&position, 4, patiently, deepened);
            assert_eq!(heard.last(), Some(&lines));
            assert!((1..).zip(&heard).all(|(depth, it)| it[0].depth() == depth));
            assert!(lines.is_sorted_by(|a, b| a.outlook().chance() >= b.outlook().chance()));
            assert_eq!(
                BTreeSet::from_iter(lines.iter().map(Variation::cell)).len(),
                4
            );
            for line in &lines {
                let play = |position: Position, &cell| position.after(cell);
                assert!(line.moves().iter().try_fold(position.clone(), play).is_ok());
            }
        }
    }
}

#[test]
fn the_seed_chooses_among_equal_moves() {
    let position = problem(gomoku(), "", "h8");
    let reply = |seed| {
        let mut opponent = Opponent::new(ComputerOptions::default().seed(seed).nodes(0));
        opponent
            .choose(&position, Level::Best, patiently)
            .unwrap()
            .cell()
    };
    let replies: BTreeSet<_> = (0..20).map(reply).collect();
    assert!(replies.len() >= 3, "{replies:?}");
}

#[test]
fn it_plays_with_no_memory_to_speak_of() {
    let position = problem(gomoku(), "f8 g8 h9 h10", "a1 o1 a15 o15");
    let mut opponent = Opponent::new(ComputerOptions::default().memory(0).nodes(20_000));
    let choice = opponent.choose(&position, Level::Best, patiently).unwrap();
    assert_eq!(choice.outlook().value(), Some(Value::Win));
}

#[test]
fn a_stopped_search_for_a_forced_win_claims_nothing_and_carries_on_in_little_memory() {
    let position = problem(gomoku().renju(true), "f8 g8 h9 h10", "a1 o1 a15 o15");
    for memory in [0, 48 << 20] {
        let mut solver = Solver::new(ComputerOptions::default().memory(memory).nodes(20_000));
        let mut hurried = Solver::new(ComputerOptions::default().memory(memory).nodes(1));
        let stopped = hurried.forced_win(&position, Threats::Threes, patiently);
        assert_eq!(stopped, Err(StoppedError));
        let _ = solver.forced_win(&position, Threats::Threes, at_once);
        let win = solver.forced_win(&position, Threats::Threes, patiently);
        assert!(matches!(win, Ok(ForcedWin::Line { .. })));
    }
}
