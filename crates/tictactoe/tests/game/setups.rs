//! Games that start from a set-up.

use parlour_tictactoe::{
    Coach, ComputerOptions, Game, Mark, MovesError, Opening, Position, Review, Setup, Solver,
    Status, Value,
};

use crate::{cell, game, patiently, rules, successors};

fn brute_force(position: &Position) -> Value {
    let mover = position.to_move().unwrap();
    let values = successors(position).map(|(_, next)| match next.status() {
        Status::Won(winner) if winner == mover => Value::Win,
        Status::Won(_) => Value::Loss,
        Status::Draw => Value::Draw,
        Status::ToMove(_) => match brute_force(&next) {
            Value::Win => Value::Loss,
            Value::Draw => Value::Draw,
            Value::Loss => Value::Win,
        },
    });
    values.max().unwrap()
}

#[test]
fn uneven_set_ups_are_solved_for_the_side_that_is_said_to_move() {
    for text in ["XX.O/...X/O.XX", "X.X./.O../.X.X", "OO../...O/X..O"] {
        let setup: Setup = text.parse().unwrap();
        for rules in crate::every_variant(rules(4, 3, 3)) {
            for to_move in [Mark::X, Mark::O] {
                let game = game(rules, "").with_setup(&setup, to_move).unwrap();
                let solution = Solver::default().solve(game.position(), patiently);
                assert_eq!(
                    solution.unwrap().value(),
                    brute_force(game.position()),
                    "{text} {rules}"
                );
            }
        }
    }
}

#[test]
fn a_set_up_has_no_fouls_and_its_counts_do_not_change_who_is_restricted() {
    let renju = rules(15, 15, 5).renju(true);
    let overline = game(renju, "x:a1b1c1d1e1f1 turn:x");
    assert_eq!(overline.position().status(), Status::ToMove(Mark::X));
    let mut outnumbered = game(renju, "x:h8i8g9g10 o:a1a3a5a7a9a11 turn:o o15");
    assert!(outnumbered.play(cell("g8")).is_err());
    outnumbered.play_moves("o1").unwrap();
    assert!(outnumbered.position_after(1).after(cell("g8")).is_err());
}

#[test]
fn undo_review_and_rematch_go_back_to_the_set_up() {
    let mut game = game(rules(3, 3, 3), "x:a3b3c1 turn:o a1 c3");
    assert_eq!((game.mover(1), game.result().is_some()), (Mark::O, true));
    let (mut review, mut coach) = (Review::new(&game), Coach::new(ComputerOptions::default()));
    while !review.is_finished() {
        coach.review(&mut review, patiently);
    }
    assert_eq!(review.evaluations()[0].mover(), Mark::O);
    let again = game.rematch();
    while game.undo() {}
    assert_eq!(game.position().to_string(), "XX./.../..X");
    assert_eq!(
        (again.position(), again.score().wins(Mark::X)),
        (game.position(), 1)
    );
}

#[test]
fn a_set_up_only_starts_a_game() {
    let refusal = |mut game: Game, text| game.play_moves(text).unwrap_err();
    let new = || game(rules(3, 3, 3), "");
    for text in ["x:a1", "b2 x:a1 turn:x", "x:a1 o:a1 turn:x", "x:d1 turn:x"] {
        assert_eq!(refusal(new(), text), MovesError::MisplacedSetup);
    }
    let swap2 = new().with_opening(Opening::Swap2);
    assert_eq!(refusal(swap2, "x:a1 turn:o"), MovesError::MisplacedSetup);
    assert!(matches!(
        refusal(new(), "x:a1a2a3 turn:x"),
        MovesError::Setup(_)
    ));
}
