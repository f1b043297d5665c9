//! Bounds, seeds and stopping.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{MEMORY, best, go_on, gomoku, nodes, position, rules, variants};
use crate::search::{Engine, Limits, Score};
use crate::{Position, Progress};

fn opening() -> Position {
    position(gomoku(), "h8 j9", "h9 i8")
}

#[test]
fn a_node_bound_is_kept_and_repeats_exactly() {
    let choice = best(&opening(), nodes(20_000));
    assert!((20_000..20_200).contains(&choice.nodes), "{choice:?}");
    assert_eq!(best(&opening(), nodes(20_000)), choice);
}

#[test]
fn the_watch_stops_the_search() {
    let watch = |progress: Progress| match progress.nodes() {
        ..5000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let choice = Engine::new(gomoku(), MEMORY).best(&opening(), Limits::default(), 0, &watch);
    assert!((5000..5500).contains(&choice.unwrap().nodes), "{choice:?}");
}

#[test]
fn a_search_stopped_at_once_still_scores_every_move() {
    for rules in [rules(3, 3, 3), rules(26, 3, 26), rules(26, 26, 5)]
        .into_iter()
        .flat_map(variants)
    {
        let empty = Position::new(rules);
        let stop = |_| ControlFlow::Break(());
        let scores = Engine::new(rules, MEMORY).scores(&empty, Limits::default(), &stop);
        let cells: BTreeSet<_> = scores.iter().map(|(cell, _)| cell).collect();
        assert_eq!(cells.len(), rules.cell_count());
        assert!(scores.is_sorted_by(|a, b| a.1 >= b.1));
    }
}

#[test]
fn the_seed_chooses_among_equal_moves() {
    let position = position(gomoku(), "", "h8");
    let mut engine = Engine::new(gomoku(), MEMORY);
    let reply = |seed| {
        engine
            .best(&position, Limits::default().depth(1), seed, &go_on)
            .unwrap()
            .cell
    };
    let replies: BTreeSet<_> = (0..20).map(reply).collect();
    assert!(replies.len() >= 3, "{replies:?}");
}

#[test]
fn a_depth_bound_hides_what_lies_beyond_it_even_after_a_deeper_search() {
    let position = position(gomoku(), "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15");
    let mut engine = Engine::new(gomoku(), MEMORY);
    let mut score = |limits| engine.best(&position, limits, 0, &go_on).unwrap().score;
    assert_eq!(score(Limits::default().depth(5)), Score::Win { plies: 5 });
    assert!(matches!(
        score(Limits::default().depth(4)),
        Score::Estimate(_)
    ));
}

#[test]
fn it_plays_with_no_memory_to_speak_of() {
    let position = position(gomoku(), "f8 g8 h9 h10", "a1 o1 a15 o15");
    let choice = Engine::new(gomoku(), 0).best(&position, nodes(20_000), 0, &go_on);
    assert!(matches!(choice.unwrap().score, Score::Win { .. }));
}

#[test]
fn a_finished_game_has_no_move() {
    let won: Position = "XXX/OO./...".parse().unwrap();
    let mut engine = Engine::new(won.rules(), MEMORY);
    assert_eq!(engine.best(&won, Limits::default(), 0, &go_on), None);
    assert_eq!(engine.scores(&won, Limits::default(), &go_on), []);
}
