//! Positions with one right idea. X is always to move.

use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use super::{best, cells, engine, gomoku, nodes, position, rules};
use crate::search::Score;
use crate::{Mark, Position, Status};

/// Asserts that the move is one of `answers`, with no work allowed and with plenty.
#[track_caller]
fn assert_always_plays(position: &Position, answers: &str) {
    for work in [0, 300, 20_000] {
        let cell = best(position, &nodes(work)).cell;
        assert!(
            cells(position.rules(), answers).contains(&cell),
            "{cell} after {work} nodes"
        );
    }
}

/// Asserts a proved win, and that it comes about in time against a defender with more nodes.
#[track_caller]
fn assert_wins(position: &Position, work: u64) {
    let choice = best(position, &nodes(work));
    let Score::Win { plies } = choice.score else {
        panic!("no win in {choice:?}")
    };
    let mut position = position.clone();
    let mut engines = [work, 2 * work].map(|work| (engine(), work));
    for ply in 0..usize::from(plies) {
        let (engine, work) = &mut engines[ply % 2];
        if let Some(choice) = engine.best(&position, 0, &nodes(*work), &mut |_| {}) {
            position.play(choice.cell).unwrap();
        }
    }
    assert_eq!(position.status(), Status::Won(Mark::X));
}

#[test]
fn it_opens_near_the_middle() {
    assert_always_plays(&Position::new(gomoku()), "g7 h7 i7 g8 h8 i8 g9 h9 i9");
}

#[test]
fn it_takes_a_win_rather_than_block_one() {
    assert_always_plays(&position(gomoku(), "d4 e4 g4 h4", "d8 e8 f8 g8"), "f4");
}

#[test]
fn it_blocks_a_four_rather_than_make_an_open_one() {
    assert_always_plays(&position(gomoku(), "e4 f4 g4 c8", "d8 e8 f8 g8"), "h8");
}

#[test]
fn it_blocks_one_end_of_an_open_four_though_it_is_lost() {
    let lost = position(gomoku(), "a1 c1 o1 a15", "d8 e8 f8 g8");
    assert_always_plays(&lost, "c8 h8");
    assert_eq!(best(&lost, &nodes(1000)).score, Score::Loss { plies: 2 });
}

#[test]
fn it_answers_an_open_three() {
    assert_always_plays(&position(gomoku(), "a1 o1 h9", "g8 h8 i8"), "f8 j8");
    assert_always_plays(&position(gomoku(), "a1 o1 h9", "f6 g7 i9"), "e5 h8 j10");
    assert_always_plays(&position(gomoku(), "e8 o1 h9", "g8 h8 i8"), "f8 j8 k8");
}

#[test]
fn it_still_answers_one_of_two_open_threes() {
    let lost = position(gomoku(), "a1 o1 a15 o15 a8 o8", "c3 d3 e3 j10 j11 j12");
    assert_always_plays(&lost, "b3 f3 j9 j13");
}

#[test]
fn it_opens_its_own_three_rather_than_answer_one() {
    assert_always_plays(&position(gomoku(), "e4 f4 g4", "g8 h8 i8"), "d4 h4");
}

#[test]
fn it_wins_by_a_four_and_a_three() {
    let position = position(gomoku(), "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15");
    assert_eq!(best(&position, &nodes(0)).score, Score::Win { plies: 5 });
    assert_wins(&position, 100);
}

#[test]
fn it_wins_by_two_threes() {
    assert_wins(&position(gomoku(), "f8 g8 h9 h10", "a1 o1 a15 o15"), 5000);
}

#[test]
fn it_stops_a_four_and_a_three_in_good_time() {
    let threatened = position(gomoku(), "d8 g9 i10 g11 j7", "e8 f8 g8 h9 h10");
    let cell = best(&threatened, &nodes(20_000)).cell;
    let reply = best(&threatened.after(cell).unwrap(), &nodes(20_000));
    assert!(
        matches!(reply.score, Score::Estimate(_)),
        "{cell} allows {reply:?}"
    );
}

#[test]
fn under_exact_rules_six_in_a_row_is_neither_a_win_nor_a_threat() {
    let (six, four) = ("c4 d4 e4 g4 h4", "d8 e8 f8 g8 a1");
    assert_always_plays(
        &position(gomoku(), &format!("{six} c8"), &format!("{four} o1")),
        "f4",
    );
    let exact = gomoku().exact(true);
    assert_always_plays(
        &position(exact, &format!("{six} c8"), &format!("{four} o1")),
        "h8",
    );
    assert_always_plays(&position(exact, "e8 f8 g8 a1 o1", six), "d8 h8");
}

#[test]
fn it_knows_threats_for_other_line_lengths_and_at_the_far_edges() {
    assert_always_plays(&position(rules(9, 9, 4), "a1 i9", "d5 e5"), "c5 f5");
    let scattered = "a1 c1 e1 g1 i1 k1";
    assert_always_plays(
        &position(rules(26, 26, 8), scattered, "z19 z20 z21 z22 z23 z24"),
        "z17 z18 z25",
    );
    assert_always_plays(
        &position(rules(26, 26, 7), scattered, "t20 u21 v22 w23 x24 z26"),
        "y25",
    );
}

#[test]
fn it_builds_a_long_line_against_an_opponent_who_does_not_look() {
    for connect in [6, 9, 14] {
        let mut position = Position::new(rules(20, 20, connect));
        let mut engine = engine();
        // O fills the two outer columns, skipping rows so as never to make a line.
        let mut idle = position
            .rules()
            .cells()
            .filter(|cell| cell.column() % 19 == 0 && cell.row() % 4 != 0);
        while let Some(choice) = engine.best(&position, 0, &nodes(500), &mut |_| {}) {
            position.play(choice.cell).unwrap();
            if position.to_move().is_some() {
                let cell = idle.find(|&cell| position.at(cell).is_none());
                position
                    .play(cell.expect("X wins before O runs out"))
                    .unwrap();
            }
        }
        assert_eq!(position.status(), Status::Won(Mark::X));
    }
}

#[test]
fn under_misere_it_makes_a_line_only_when_nothing_else_is_left() {
    for rules in [rules(5, 5, 3), rules(7, 6, 4).exact(true), rules(9, 9, 4)] {
        let mut position = Position::new(rules.misere(true));
        let mut engine = engine();
        while let Some(choice) = engine.best(&position, 0, &nodes(400), &mut |_| {}) {
            let mover = position.to_move().unwrap();
            let cornered = position
                .free_cells()
                .all(|cell| position.makes_line(cell, mover));
            assert_eq!(
                position.makes_line(choice.cell, mover),
                cornered,
                "{position}"
            );
            position.play(choice.cell).unwrap();
        }
    }
}

#[test]
fn under_misere_it_outlasts_an_opponent_who_merely_avoids_lines() {
    let mut chance = Pcg64::seed_from_u64(6);
    let won = |game: &usize| {
        let mut position =
            Position::started_by(rules(7, 7, 4).misere(true), [Mark::X, Mark::O][game % 2]);
        let mut engine = engine();
        while let Some(mover) = position.to_move() {
            let safe = position
                .free_cells()
                .filter(|&cell| !position.makes_line(cell, mover));
            let cell = match safe.choose(&mut chance) {
                Some(cell) if mover == Mark::O => cell,
                _ => {
                    engine
                        .best(&position, 0, &nodes(1000), &mut |_| {})
                        .unwrap()
                        .cell
                }
            };
            position.play(cell).unwrap();
        }
        position.status() == Status::Won(Mark::X)
    };
    let wins = (0..20).filter(won).count();
    assert!(wins >= 17, "only {wins} wins in 20");
}
