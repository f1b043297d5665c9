//! `parlour tictactoe analyse` and `review`, and the questions about a position under renju and caro.

use serde_json::json;

use crate::tictactoe::tictactoe;

#[test]
fn under_renju_the_status_always_lists_the_forbidden_cells() {
    let forbidden = |arguments: &str| {
        let run = tictactoe(&format!("status --json {arguments}"), "");
        run.json()[0].get("forbidden").cloned()
    };
    assert_eq!(
        forbidden("--renju --moves g8a1h8c1i9e1i10g1"),
        Some(json!(["i8"]))
    );
    assert_eq!(
        forbidden("--renju --moves g8a1h8c1i9e1i10"),
        Some(json!([]))
    );
    assert_eq!(
        forbidden("--renju --moves h1a1h2a3h3a5h4a7h5"),
        Some(json!([]))
    );
    assert_eq!(forbidden("--size 15 --moves g8a1h8c1i9e1i10g1"), None);
}

#[test]
fn the_solver_knows_a_forbidden_block_and_a_closed_five() {
    let solved = |arguments: &str| {
        tictactoe(&format!("solve {arguments}"), "")
            .lines()
            .join("")
    };
    assert!(solved("--renju --moves g8h9h8j7i9l5i10a1n3k6").starts_with("loss"));
    let closed = "--size 15 --nodes 2000 --moves f8e8g8k8h8a1i8a15";
    assert_eq!(solved(closed), "win j8");
    assert_eq!(solved(&format!("--caro {closed}")), "unknown");
}

#[test]
fn analyse_gives_three_lines_with_a_value_only_where_it_is_proved() {
    let run = tictactoe("analyse --json --size 15 --nodes 5000 --moves h8i9j10", "");
    assert_eq!((run.json().len(), run.code), (3, 0));
    for line in run.json() {
        assert_eq!(
            (&line["value"], &line["line"][0]),
            (&json!(null), &line["move"])
        );
        assert!((0.01..=0.99).contains(&line["chance"].as_f64().unwrap()));
    }
    assert_eq!(
        tictactoe("analyse --json --lines 1 XX./OO./...", "").json(),
        [
            json!({"move": "c3", "value": "win", "chance": 1.0, "win_in": 1, "depth": 1, "line": ["c3"]})
        ]
    );
    tictactoe("analyse --lines 0", "").assert_refused("--lines");
}

#[test]
fn among_several_positions_each_line_names_its_own() {
    let run = tictactoe("analyse --lines 1 -", "XX./OO./...\nXXX/OO./...\n");
    let lines = ["XX./OO./...  c3   win in 1    depth 1   c3", "x won"];
    assert_eq!((&run.lines()[..], run.code), (&lines[..], 1));
}

#[test]
fn review_each_evaluates_every_move_and_names_the_one_that_lost() {
    let arguments = "review --each --json --size 15 --nodes 5000 --moves g8h8h7i8i6j8j5k8k4";
    let moves = tictactoe(arguments, "").json();
    assert!(
        moves
            .iter()
            .map(|each| each["ply"].as_u64().unwrap())
            .eq(1..=9)
    );
    let verdict = |ply: usize| ["value", "mistake"].map(|key| moves[ply - 1][key].clone());
    assert_eq!(verdict(1), [json!(null), json!(false)]);
    assert_eq!(verdict(6), [json!("loss"), json!(true)]);
    assert_eq!(verdict(9), [json!("win"), json!(false)]);
}

#[test]
fn solve_by_gives_a_whole_line_or_none_or_unknown() {
    let solved = |arguments: &str| {
        let run = tictactoe(&format!("solve {arguments}"), "");
        (run.lines().join(""), run.code)
    };
    let twos = "--size 15 --moves f8a1g8o1h9a15h10o15";
    assert_eq!(solved(&format!("--by fours {twos}")), ("none".into(), 1));
    let (line, code) = solved(&format!("--by threes {twos}"));
    assert_eq!((line.split(' ').count(), code), (6, 0), "{line}");
    let game = format!("status {twos}{}", line[3..].replace(' ', ""));
    assert_eq!(tictactoe(&game, "").lines(), ["x won"]);
    let open = "--by threes --renju --nodes 1 --moves h8i9j10g9h10i8i10g10g8h7";
    assert_eq!(solved(open), ("unknown".into(), 3));

    let trap = tictactoe(
        "solve --json --by fours --renju --moves g8h9h8j7i9l5i10a1n3",
        "",
    );
    let keys = ["line", "forbidden_block"].map(|key| trap.json()[0][key].clone());
    assert_eq!(keys, [json!(["k6"]), json!("i8")]);
    tictactoe("solve --by fours --misere", "").assert_refused("leave out --by");
    tictactoe("solve --by twos", "").assert_refused("choose fours or threes");
}

#[test]
fn a_review_names_the_choice_of_the_side_that_loses() {
    let arguments = "review --size 3 --opening swap2 --moves a1,b1,b2,take-o,c3,a2,a3,c2";
    let mistakes = tictactoe(&format!("{arguments} --json"), "").json();
    let keys = ["ply", "move", "better", "before", "after"].map(|key| mistakes[0][key].clone());
    assert_eq!(json!(keys), json!([3, "take-o", "take-x", "win", "loss"]));
    let each = tictactoe(&format!("{arguments} --each"), "");
    assert!(each.lines()[3].starts_with("After move 3: Player 2 took O"));
}
