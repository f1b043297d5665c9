//! `parlour tictactoe status`, `solve` and `best`.

use serde_json::json;

use crate::program::{Run, parlour_reading};

/// Runs `parlour tictactoe` with arguments that are parted by spaces.
pub(crate) fn tictactoe(arguments: &str, input: &str) -> Run {
    let words: Vec<_> = ["tictactoe"]
        .into_iter()
        .chain(arguments.split_whitespace())
        .collect();
    parlour_reading(&words, input)
}

#[track_caller]
fn assert_prints(arguments: &str, lines: &[&str], code: i32) {
    let run = tictactoe(arguments, "");
    assert_eq!((&run.lines()[..], run.code), (lines, code), "{run:?}");
}

#[test]
fn status_says_how_each_position_stands() {
    assert_prints("status", &["x to move"], 0);
    assert_prints(
        "status x../.../... OOO/XX./... OXO/OXX/XOO",
        &["o to move", "o won", "draw"],
        0,
    );
    assert_prints("status --first o XO./.../...", &["o to move"], 0);
    assert_prints("status --first o --moves 1,4,2,5,c3", &["o won"], 0);
}

#[test]
fn rules_may_come_before_or_after_the_command() {
    assert_prints("--misere status XXX/OO./...", &["o won"], 0);
    assert_prints("status --connect 3 XXXX/OO../...O/....", &["x won"], 0);
    assert_prints(
        "status --connect 3 --exact XXXX/OO../...O/....",
        &["o to move"],
        0,
    );
    tictactoe("--seed 1 best", "").assert_refused("put the options after the command's name");
}

#[test]
fn json_holds_the_position_and_whose_turn_it_is() {
    assert_eq!(
        tictactoe("status --json --size 4x3 --moves 1", "").json(),
        [
            json!({"position": "X.../..../....", "status": "ongoing", "winner": null, "to_move": "o"})
        ]
    );
    assert_eq!(
        tictactoe("status --json xxx/oo./...", "").json(),
        [json!({"position": "XXX/OO./...", "status": "won", "winner": "x", "to_move": null})]
    );
    assert_eq!(
        tictactoe("solve --json --each XOX/OOX/.X.", "").json(),
        [json!({
            "position": "XOX/OOX/.X.", "to_move": "o", "value": "draw", "move": "c1",
            "moves": {"a1": "loss", "c1": "draw"},
        })]
    );
    assert_eq!(
        tictactoe("best --json X../.../...", "").json(),
        [json!({"position": "X../.../...", "to_move": "o", "move": "b2"})]
    );
}

#[test]
fn a_bad_position_is_reported_in_its_place_and_the_rest_are_answered() {
    let run = tictactoe(
        "status --json -",
        "\u{feff}X../.../...\r\n\r\n XX./.../... \rXO./.../...",
    );
    run.assert_refused("X has 2 and O has 0");
    let objects = run.json();
    assert_eq!(
        (objects.len(), &objects[1]["input"], &objects[2]["to_move"]),
        (3, &json!("XX./.../..."), &json!("x"))
    );
}

#[test]
fn bad_rules_moves_and_positions_are_refused_with_the_cause() {
    for (arguments, cause) in [
        ("status --size 27", "3 to 26"),
        ("status --connect 4", "cannot be 4 long on a 3×3 board"),
        ("status --size 4 X../.../...", "leave out --size"),
        ("status XXX/OO./O..", "say --first o"),
        ("status XXX/OOO/...", "both X and O have a line"),
        ("status --moves 1,4,2,5,3,6", "move 6: the game is over"),
        ("status --moves 1 X../.../...", "already taken"),
        ("best --level brutal", "choose easy, medium, hard or best"),
    ] {
        tictactoe(arguments, "").assert_refused(cause);
    }
    tictactoe("status -", &".".repeat(70_000)).assert_refused("limit of 64 KB");
}

#[test]
fn solve_gives_the_value_and_a_move_that_keeps_it() {
    assert_prints("solve XX./OO./... X../.../...", &["win c3", "draw b2"], 0);
    assert_prints(
        "solve --misere --each --memory 1",
        &["draw b2 a1=loss b1=loss c1=loss a2=loss b2=draw c2=loss a3=loss b3=loss c3=loss"],
        0,
    );
}

#[test]
fn a_proof_that_is_cut_short_says_unknown() {
    assert_prints("solve --size 15 --time 0.01", &["unknown"], 3);
    let run = tictactoe("solve --size 12 --each --nodes 500 --json", "");
    let object = &run.json()[0];
    assert_eq!(
        (&object["value"], &object["move"], run.code),
        (&json!("unknown"), &json!(null), 3)
    );
    assert_eq!(object["moves"]["l12"], "unknown");
}

#[test]
fn on_a_finished_game_solve_and_best_print_the_status() {
    assert_prints("solve XXX/OO./...", &["x won"], 1);
    assert_prints("best OXO/OXX/XOO X../.../...", &["draw", "b2"], 1);
}

#[test]
fn best_answers_on_the_largest_board_with_no_time_at_all() {
    assert_prints(
        "best --size 26 --time 0 --moves a1,z1,a2,z2,a3,z3,a4",
        &["a5"],
        0,
    );
}

#[test]
fn a_seed_fixes_the_choice_and_without_one_it_varies() {
    let distinct = |arguments| {
        let run = tictactoe(arguments, &".../.../...\n".repeat(30));
        run.lines()
            .into_iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    assert_eq!(distinct("best --seed 3 -"), 1);
    assert!(distinct("best -") > 1);
}
