//! Bounds, seeds and stopping.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{best, engine, gomoku, nodes, position, rules, variants};
use crate::budget::{Budget, UNLIMITED};
use crate::search::{Engine, Score};
use crate::{Position, Progress};

fn opening() -> Position {
    position(gomoku(), "h8 j9", "h9 i8")
}

#[test]
fn a_node_bound_is_kept_and_repeats_exactly() {
    let budget = nodes(20_000);
    let choice = best(&opening(), &budget);
    assert!(
        (20_000..20_200).contains(&budget.used()),
        "{}",
        budget.used()
    );
    assert_eq!(best(&opening(), &nodes(20_000)), choice);
}

#[test]
fn the_watch_stops_the_search() {
    let watch = |progress: Progress| match progress.nodes() {
        ..5000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let budget = Budget::new(&watch, UNLIMITED);
    best(&opening(), &budget);
    assert!((5000..5500).contains(&budget.used()), "{}", budget.used());
}

#[test]
fn the_watch_hears_how_long_the_best_move_has_stood() {
    let heard = std::sync::Mutex::new(Vec::new());
    let watch = |progress: Progress| {
        heard.lock().unwrap().push(progress.stability());
        ControlFlow::Continue(())
    };
    best(&opening(), &Budget::new(&watch, 30_000));
    let mut heard = heard.into_inner().unwrap();
    heard.dedup();
    assert!(heard[0].is_none() && heard.len() > 1, "{heard:?}");
    assert!(
        heard[1..].is_sorted_by(|a, b| *b == Some(0) || *b == a.map(|a| a + 1)),
        "{heard:?}"
    );
}

#[test]
fn a_search_stopped_at_once_still_scores_every_move() {
    for rules in [rules(3, 3, 3), rules(26, 3, 26), rules(26, 26, 5)]
        .into_iter()
        .flat_map(variants)
    {
        let empty = Position::new(rules);
        let stop = |_| ControlFlow::Break(());
        let scores = engine().scores(&empty, None, &Budget::new(&stop, UNLIMITED));
        let cells: BTreeSet<_> = scores.iter().map(|(cell, _)| cell).collect();
        assert_eq!(cells.len(), rules.cell_count());
        assert!(scores.is_sorted_by(|a, b| a.1 >= b.1));
    }
}

#[test]
fn the_seed_chooses_among_equal_moves() {
    let position = position(gomoku(), "", "h8");
    let mut engine = engine();
    let reply = |seed| {
        engine
            .best(&position, seed, &nodes(0), &mut |_| {})
            .unwrap()
            .cell
    };
    let replies: BTreeSet<_> = (0..20).map(reply).collect();
    assert!(replies.len() >= 3, "{replies:?}");
}

#[test]
fn a_depth_bound_hides_what_lies_beyond_it_even_after_a_deeper_search() {
    let position = position(gomoku(), "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15");
    let mut engine = engine();
    let mut score = |plies| engine.scores(&position, Some(plies), &nodes(200_000))[0].1;
    assert_eq!(score(5), Score::Win { plies: 5 });
    assert!(matches!(score(4), Score::Estimate(_)));
}

#[test]
fn it_plays_with_no_memory_to_speak_of() {
    let position = position(gomoku(), "f8 g8 h9 h10", "a1 o1 a15 o15");
    let choice = Engine::new(0, false).best(&position, 0, &nodes(20_000), &mut |_| {});
    assert!(matches!(choice.unwrap().score, Score::Win { .. }));
}

#[test]
fn a_finished_game_has_no_move() {
    let won: Position = "XXX/OO./...".parse().unwrap();
    let mut engine = engine();
    assert_eq!(engine.best(&won, 0, &nodes(UNLIMITED), &mut |_| {}), None);
    assert_eq!(engine.scores(&won, None, &nodes(UNLIMITED)), []);
}
