//! A game as a tree, and as text.

use parlour_tictactoe::{Format, Game, Mark, MovesError, Opening, Rules, Status, Step};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{cell, game, opened, rules, saved};

const WON: &str = "a1,a2,b1,b2,c1";

fn four(moves: &str) -> Game {
    game(rules(4, 4, 3), moves)
}

#[test]
fn after_an_undo_in_play_the_new_move_is_the_main_line_and_the_old_is_kept() {
    let mut game = four("a1 a2 b1");
    assert!(game.undo() && game.undo());
    game.play(cell("d4")).unwrap();
    assert_eq!(game.notation(), "a1,d4,(a2,b1)");
}

#[test]
fn a_finished_game_keeps_its_main_line_its_result_and_its_score() {
    let mut game = four(WON);
    game.undo();
    game.play_moves("d4 c2").unwrap();
    assert_eq!(game.notation(), "a1,a2,b1,b2,c1,(d4,c2,*)");
    assert_eq!(game.result().unwrap(), "Bo wins!");
    assert_eq!(game.outcome(), Some(Status::Won(Mark::X)));
    assert_eq!(
        [Mark::X, Mark::O].map(|mark| game.score().wins(mark)),
        [1, 0]
    );
    assert_eq!(game.as_played().moves(), four(WON).moves());
    assert!(game.promote());
    assert_eq!(
        (game.notation().as_str(), game.score().wins(Mark::O)),
        ("a1,a2,b1,b2,d4,(c1),c2", 1)
    );
}

#[test]
fn on_3x3_the_score_and_redo_follow_what_the_player_sees() {
    let mut game = game(Rules::default(), WON);
    game.undo();
    game.play_moves("c3 c2").unwrap();
    assert!(game.undo() && game.undo() && game.redo() && game.redo());
    assert_eq!(
        [Mark::X, Mark::O].map(|mark| game.score().wins(mark)),
        [0, 1]
    );
    assert_eq!(game.main_line().result().unwrap(), "Ada wins!");
}

#[test]
fn a_resigned_game_is_finished_until_it_is_played_on() {
    let mut game = four("a1 a2 1-0");
    game.undo();
    game.play(cell("b2")).unwrap();
    assert_eq!(game.notation(), "a1,a2,(b2,*),1-0");
    let mut game = game.main_line();
    game.play(cell("d4")).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_trial_can_be_entered_left_and_deleted() {
    let mut game = four("a1 a2 b1");
    let [a1, a2, d4] = ["a1", "a2", "d4"].map(|name| Step::Place(cell(name)));
    game.go_to_ply(1);
    game.try_step(d4).unwrap();
    game.set_comment(" Far\taway\u{1b}. ");
    assert_eq!(game.notation(), r"a1,a2,(d4,{Far away\\u{1b\}.},*),b1");
    assert_eq!(game.entries()[1].others, [a2]);
    assert!(game.go_to_main_line() && game.redo() && !game.go_to_main_line());
    assert_eq!(game.steps(), [a1, a2]);
    game.go_to(&[a1, a1]);
    assert_eq!(game.branches(), [a2, d4]);
    game.go_to(&[a1, d4]);
    assert!(game.delete());
    assert_eq!(game.notation(), "a1,*,a2,b1");
}

#[test]
fn a_win_that_was_only_tried_does_not_finish_the_game() {
    let mut game = four("a1 a2");
    for name in ["b1", "b2", "c1"] {
        game.try_step(Step::Place(cell(name))).unwrap();
    }
    assert!(game.go_to_main_line() && !game.redo());
    assert_eq!(
        (game.notation().as_str(), game.outcome()),
        ("a1,a2,^,b1,b2,c1", None)
    );
    game.play(cell("b1")).unwrap();
    assert_eq!(
        (game.notation().as_str(), game.outcome()),
        ("a1,a2,b1,^,b2,c1", None)
    );
    game.play_moves("c1").unwrap();
    assert_eq!(game.notation(), "a1,a2,b1,c1,(b2,c1)");
}

#[test]
fn numbered_moves_are_read_rightly_or_refused() {
    let read = |rules, text| {
        let mut game = game(rules, "");
        game.play_moves(text).map(|()| game.notation())
    };
    let five = rules(15, 15, 5);
    for text in ["1. h8 i9 2. j8", "1.h8 2.i9 3.j8", "1. h8 1... i9 3. j8"] {
        assert_eq!(read(five, text).unwrap(), "h8,i9,j8");
    }
    for text in [
        "1 h8 2 i9",
        "1 h8 i9 2 j8",
        "1 h8 i9 3 j8 k8 5",
        "1 h8",
        "1 h8i9",
    ] {
        assert_eq!(read(five, text), Err(MovesError::Ambiguous), "{text}");
    }
    for text in ["1. h8 5. i9", "1. h8 2.", "1. 1. h8"] {
        assert!(
            matches!(read(five, text), Err(MovesError::Misnumbered(_))),
            "{text}"
        );
    }
    for text in ["(h8)", "h8 (i9", "h8)", "h8 {open", "h8 }"] {
        assert!(
            matches!(read(five, text), Err(MovesError::Bracket(..))),
            "{text}"
        );
    }
    assert_eq!(read(Rules::default(), "1 b2 9").unwrap(), "a3,b2,c1");
    assert_eq!(read(Rules::default(), "1 b2").unwrap(), "a3,b2");
    assert_eq!(read(five, "1 2 h8").unwrap(), "a15,b15,h8");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_tree_comes_back_from_its_text_and_its_files(
        start in 0..3,
        edits in prop::collection::vec((0..12, 0..25_usize, any::<String>()), 0..60),
    ) {
        let plain = game(rules(5, 5, 5).renju(true), "");
        let blank = plain.with_opening(if start == 1 { Opening::Swap2 } else { Opening::Free });
        let mut game = blank.clone();
        game.play_moves(if start == 2 { "x:a1b1c1 o:e5 turn:o" } else { "" })?;
        for (edit, number, text) in edits {
            let cell = game.rules().cells().nth(number).unwrap();
            let (before, main) = (game.outline().count(), game.main_line().steps().to_vec());
            // A step that is refused is simply left out.
            match edit {
                0 => drop(game.undo()),
                1 => drop(game.redo()),
                2 => game.go_to_ply(number % 6),
                3 => drop(game.promote()),
                4 if number < 8 => drop(game.delete()),
                5 => game.set_comment(&format!("{text}\n#(;GM[4]}}\\n")),
                6 => drop(game.try_step(*game.choices().get(number % 3).unwrap_or(&Step::Pass))),
                7 => drop(game.try_step(Step::Place(cell))),
                _ => drop(game.play(cell)),
            }
            prop_assert!(![0, 1, 2, 5, 6, 7].contains(&edit) || game.main_line().steps() == main);
            prop_assert!(edit == 4 || game.outline().count() >= before);
        }
        let mut copy = blank;
        copy.play_moves(&game.notation())?;
        prop_assert_eq!((&copy, copy.notation()), (&game, game.notation()));
        prop_assert_eq!(&opened(saved(&game))?, &game);
        if start != 1 {
            prop_assert_eq!(opened(Format::Sgf.write(&game)?)?, game.main_line());
        }
    }
}
