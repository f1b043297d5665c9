use parlour_tictactoe::{Game, Level, Mark, MoveError, Player, Rules, Scoreboard, Status, Terms};

use crate::{cell, game, rules};

fn against_the_computer(first: Mark, moves: &str) -> Game {
    let players = [Player::person("Ada"), Player::computer(Level::Hard)];
    let mut game = Terms {
        players,
        first,
        ..Terms::default()
    }
    .game();
    game.play_moves(moves).unwrap();
    game
}

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    let game = game(Rules::default(), "1 2 3 4 5 6 8 7 9");
    assert_eq!(game.result().unwrap(), "Ada wins!");
    let line: Vec<_> = game.position().winning_cells().collect();
    assert_eq!(line, ["a3", "b2", "c1"].map(cell));
}

#[test]
fn a_refused_move_changes_nothing() {
    let before = game(Rules::default(), "5");
    let mut after = before.clone();
    assert_eq!(
        after.play(cell("b2")),
        Err(MoveError::Taken(cell("b2"), Mark::X))
    );
    assert_eq!(after.play(cell("d1")), Err(MoveError::OffBoard(cell("d1"))));
    let error = after.play_moves("1, 2, 1").unwrap_err();
    assert!(error.to_string().starts_with("move 3: a3 is already taken"));
    assert_eq!(after, before);
}

#[test]
fn coordinates_may_run_together_in_either_case() {
    let moves = |text| game(rules(15, 15, 5), text).moves().to_vec();
    for text in [
        "h8i9j10a1",
        "H8I9J10A1",
        "h8_i9_j10_a1",
        "h8i9, J10\na1_",
        "113 i9j10a1",
    ] {
        assert_eq!(moves(text), ["h8", "i9", "j10", "a1"].map(cell), "{text}");
    }
    for (text, cause) in [
        ("h8i9h8", "move 3: h8 is already taken"),
        ("h8i9z1", "move 3: z1 is off the board"),
        ("h8ii9", "move 2: \"ii9\" is not a cell"),
        ("1e5", "move 1: \"1e5\" is not a cell"),
    ] {
        let error = game(rules(15, 15, 5), "").play_moves(text).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{error}");
    }
}

#[test]
fn nothing_can_be_played_after_a_win() {
    let mut game = game(Rules::default(), "1 4 2 5 3");
    assert_eq!(game.play(cell("c2")), Err(MoveError::GameOver(cell("c2"))));
}

#[test]
fn a_longer_line_counts_unless_the_rules_are_exact() {
    let status = |rules| game(rules, "a1 a3 b1 b3 d1 d3 c1").position().status();
    assert_eq!(status(rules(4, 3, 3)), Status::Won(Mark::X));
    assert_eq!(status(rules(4, 3, 3).misere(true)), Status::Won(Mark::O));
    assert_eq!(status(rules(4, 3, 3).exact(true)), Status::ToMove(Mark::O));
}

#[test]
fn undo_and_redo_walk_the_list_of_moves() {
    let whole = game(Rules::default(), "1 4 2 5 3");
    let mut walked = whole.clone();
    assert!(!walked.redo());
    for plies in (0..5).rev() {
        assert!(walked.undo());
        assert_eq!(walked.position(), &whole.position_after(plies));
        assert_eq!(walked.score(), Scoreboard::default());
    }
    assert!(!walked.undo());
    while walked.redo() {}
    assert_eq!(walked, whole);
}

#[test]
fn a_new_move_leaves_nothing_to_redo() {
    let mut game = game(Rules::default(), "1 2");
    game.undo();
    game.play(cell("b2")).unwrap();
    assert!(!game.can_redo());
}

#[test]
fn against_the_computer_undo_and_redo_take_both_moves() {
    let mut game = against_the_computer(Mark::X, "1 5 2 3");
    game.undo();
    assert_eq!(game.moves().len(), 2);
    game.redo();
    assert_eq!(game.moves().len(), 4);
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    assert!(!against_the_computer(Mark::O, "5").undo());
}

#[test]
fn in_a_rematch_the_other_player_starts_and_the_score_is_kept() {
    let mut second = game(Rules::default(), "1 4 2 5 3").rematch();
    assert_eq!(second.player(second.first()).name(), "Bo");
    second.play_moves("1 2 3 5 4 6 8 7 9").unwrap();
    assert_eq!(second.result().unwrap(), "It's a draw.");
    let Scoreboard { x, o, draws } = second.rematch().score();
    assert_eq!([x, o, draws], [1, 0, 1]);
}

#[test]
fn names_are_safe_to_show_and_never_empty() {
    let game = Game::new(
        Rules::default(),
        ["A\u{1b}[2J", " "].map(Player::person),
        Mark::O,
    );
    assert_eq!(game.player(Mark::O).name(), "A\\u{1b}[2J");
    assert_eq!(game.player(Mark::X).name(), "Player 2");
}
