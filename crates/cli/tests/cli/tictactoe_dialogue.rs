//! `parlour tictactoe play`, line by line.

use crate::program::{Run, parlour_reading};
use crate::tictactoe::tictactoe;

/// A game between Ada, who is X, and Bo, with answers that are parted by commas.
pub(crate) fn played(options: &str, answers: &str) -> Run {
    tictactoe(
        &format!("--name Ada --name Bo --mark x {options}"),
        &answers.replace(',', "\n"),
    )
}

#[track_caller]
pub(crate) fn assert_says_in_order(run: &Run, sayings: &[&str]) {
    let mut rest = run.stdout.as_str();
    for saying in sayings {
        rest = rest
            .split_once(saying)
            .unwrap_or_else(|| panic!("no {saying:?} in\n{}", run.stdout))
            .1;
    }
}

#[test]
fn two_people_name_themselves_and_player_1_starts_with_either_mark() {
    let run = tictactoe("", "Ada\nzero\no\n\n1\n4\n2\n5\n3\nn\n");
    let sayings = [
        "\"zero\" is not a mark",
        "Ada is O, and Player 2 is X.",
        "| O | 2 | 3 |",
        "|[O]|[O]|[O]|",
        "\nAda wins!\n",
    ];
    assert_says_in_order(&run, &sayings);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn each_refused_move_has_its_own_reason_and_keeps_the_turn() {
    let run = played("", "5,5,0,10,-1,2abc,,1");
    let reasons = [
        "Cell 5 is already taken",
        "no cell 0",
        "past the last cell",
        "negative",
        "not a cell",
        "No cell was given",
    ];
    assert_says_in_order(&run, &reasons);
    assert_eq!(run.stdout.matches("Bo (O), your move").count(), 7);
}

#[test]
fn nothing_can_be_played_after_a_win() {
    let run = played("", "1,4,2,5,3,6,n");
    assert_says_in_order(&run, &["Ada wins!", "The game is over."]);
    assert!(!run.stdout.contains("Bo wins!"));
}

#[test]
fn in_a_rematch_the_other_player_starts_and_the_score_is_kept() {
    let run = played("", "1,4,2,5,3,y,1,2,3,5,4,6,8,7,9,Y,1,4,2,5,9,6,n");
    let sayings = [
        "Bo starts.",
        "\nIt's a draw.\n",
        "Ada starts.",
        "\nBo wins!\nScore: Ada 1, Bo 1, drawn 1\n",
    ];
    assert_says_in_order(&run, &sayings);
}

#[test]
fn undo_redo_hint_help_and_quit_stand_in_for_a_move() {
    let run = played("", "undo,1,UNDO,redo,redo,hint,help,quit,5");
    let sayings = [
        "no move to undo",
        "| X | 2 |",
        "| 1 | 2 |",
        "| X | 2 |",
        "no move to redo",
        "Play b2 (cell 5)",
        "save FILE",
    ];
    assert_says_in_order(&run, &sayings);
    assert!(run.code == 0 && !run.stdout.contains("| O |"));
}

#[test]
fn each_word_for_leaving_ends_the_game_but_a_script_may_use_it_as_a_name() {
    for word in ["q", "Quit", "EXIT"] {
        let run = parlour_reading(&["tictactoe"], format!("{word}\nx\nBo\n{word}\n5\n"));
        assert_says_in_order(&run, &[&format!("{word} (X), your move:")]);
        assert_eq!(run.stdout.matches("your move:").count(), 1, "{run:?}");
    }
}

#[test]
fn a_review_is_offered_and_the_question_is_then_asked_again() {
    let run = played("", "1,2,5,3,9,review,n");
    assert_says_in_order(
        &run,
        &[
            "review)",
            "X's chances after moves 1 to 5:\n win | ████\n     | ████\n     |█████\nloss |█████\n",
            "Move 2: Bo played b3 (cell 2)",
            "One move threw away",
            "review)",
        ],
    );
}

#[test]
fn the_input_may_end_at_any_point() {
    let script = [
        "Ada\n", "x\n", "Bo\n", "1\n", "4\n", "2\n", "5\n", "3\n", "y\n",
    ];
    for length in 0..=script.len() {
        let run = tictactoe("play --plain", &script[..length].concat());
        assert!(
            run.code == 0 && run.stderr.is_empty() && run.stdout.ends_with('\n'),
            "{run:?}"
        );
    }
}

#[test]
fn the_computers_name_is_not_asked_and_undo_takes_back_both_moves() {
    let run = tictactoe("--vs best", "Ada\nx\n1\nundo\n");
    assert_says_in_order(
        &run,
        &[
            "Computer plays b2 (cell 5).",
            "| 1 | 2 | 3 |",
            "| 4 | 5 | 6 |",
            "Ada (X)",
        ],
    );
}

#[test]
fn the_computer_may_start_and_punishes_careless_play() {
    let run = tictactoe(
        "--vs best --computer-first --name Ada --mark x",
        "2\n4\n6\n8\n1\n3\n7\n9\n",
    );
    assert_says_in_order(&run, &["Computer plays", "Ada (X)", "\nComputer wins!\n"]);
}

#[test]
fn under_misere_rules_the_other_player_wins() {
    assert_says_in_order(
        &played("--misere", "1,4,2,5,3"),
        &["3 in a row loses", "\nBo wins!\n"],
    );
}

#[test]
fn a_large_board_is_drawn_with_dots_and_the_last_move_marked() {
    assert_says_in_order(
        &played("--size 11", "a11,b11"),
        &["11  X (O) .  .", "    a  b  c"],
    );
}

#[test]
fn control_characters_in_a_name_or_a_move_are_escaped() {
    let run = tictactoe("", "A\x1b[2J\nx\nBo\n\x07\n");
    assert_says_in_order(&run, &[r"A\u{1b}[2J", r"\u{7}"]);
    assert!(!run.stdout.contains(['\x1b', '\x07']));
}

#[test]
fn an_overlong_line_and_clashing_options_are_refused() {
    played("", &"5".repeat(70_000)).assert_refused("limit of 64 KB");
    played("--name Cy", "").assert_refused("at most twice");
    played("--computer-first", "").assert_refused("--vs");
}

#[test]
fn renju_marks_a_forbidden_cell_and_refuses_it_with_the_reason() {
    let run = played("--renju --moves h8a1i8a3g9a5g10a7", "g8,g11");
    let sayings = [
        "15×15",
        " 8  .  .  .  .  .  .  !  X  X",
        "Forbidden to X (!): g8 (double three)",
        "double three",
        "Ada (X), your move",
        "Bo (O), your move",
    ];
    assert_says_in_order(&run, &sayings);
    played("--renju --caro", "").assert_refused("does not go with");
}

#[test]
fn under_caro_a_line_that_is_shut_at_both_ends_does_not_win() {
    let moves = "b1,a1,c1,g1,d1,a5,e1,a7,f1";
    assert!(!played("--caro", moves).stdout.contains("wins!"));
    assert!(played("--size 15", moves).stdout.contains("Ada wins!"));
}

#[test]
fn in_swap2_the_score_follows_the_player_who_swaps() {
    let run = played(
        "--opening swap2",
        "h8 z1,a1b1c1d1,h8 a1,h9,maybe,take-x,a2,h10,a3,h11,a4,h12,y,h8i9j10,two,a1,b1,two,white",
    );
    let sayings = [
        "Ada, place an X:",
        "Move 2: z1 is off the board",
        "Only 3 moves",
        "Bo, your choice (x, o or two):",
        "not one of the choices",
        "Ada is O, and Bo is X.",
        "Ada (O), your move:",
        "Bo wins!\nScore: Ada 0, Bo 1, drawn 0",
        "Bo, place an O:",
        "Ada, your choice",
        "Ada, place an X:",
        "Bo, your choice (x or o):",
        "not one of the choices",
        "Ada is O, and Bo is X.",
    ];
    assert_says_in_order(&run, &sayings);
}

#[test]
fn the_computer_opens_swap2_and_picks_a_side() {
    let options = "--opening swap2 --vs best --nodes 5000 --seed 1";
    let sayings = [
        "Bo plays ",
        "Ada, your choice",
        "the computer takes",
        "Ada (X), your move",
    ];
    assert_says_in_order(
        &played(&format!("{options} --computer-first"), "hint,x"),
        &sayings,
    );
    assert_says_in_order(
        &played(options, "h8a1h9"),
        &["Bo takes X.", "Ada (O), your move"],
    );
    let best = tictactoe("best --opening swap2 --nodes 5000 --moves h8a1h9", "");
    assert_eq!(best.lines(), ["take-x"]);
}

#[test]
fn analyse_gives_the_best_lines() {
    let run = played("--size 15 --nodes 20000 --moves h8a1h9a2h10a4", "analyse");
    assert_eq!(run.stdout.matches("  depth ").count(), 3);
    assert_says_in_order(&run, &["win in 2"]);
}
