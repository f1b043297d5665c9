//! Matches between shell scripts.

use std::fs;

use crate::xtask;

/// An engine that fills the bottom row.
const STEADY: &str = "echo $x,0";

/// A match over a book between two scripts that run `turns` when asked to move. Gives the report,
/// and all that the second engine was told.
fn played(book: &str, turns: [&str; 2], options: &[&str]) -> Result<(String, String), String> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("book"), book).unwrap();
    for (name, turn) in ["first", "second"].into_iter().zip(turns) {
        let script = format!(
            "while read l; do echo $l >>{name}.log; case $l in \
             START*) echo ok;; ABOUT*) echo other;; *seed*|END*) exit;; PLAY*) echo $x,2;; \
             DONE*|TURN*) x=$((x+1)); {turn};; esac; done"
        );
        fs::write(path(name), script).unwrap();
    }
    let args = [
        "match",
        "sh first",
        "sh second",
        "--book",
        "book",
        "--moves",
    ];
    let report = xtask(folder.path(), &[&args, options].concat())?;
    Ok((report, fs::read_to_string(path("second.log")).unwrap()))
}

/// The report on the opening `o15`, where the second engine runs `turn`.
fn report(turn: &str, options: &[&str]) -> String {
    played("o15", [STEADY, turn], options).unwrap().0
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part} in {text}");
}

#[test]
fn the_first_line_wins_and_remarks_are_skipped() {
    let turn = r"printf 'MESSAGE 1,1\r\nERROR what\n\n%s,1\r' $x";
    let report = report(turn, &["--time=30"]);
    assert_has(&report, "opening 1: won in 10, lost in 10; so far 1.0/2");
}

#[test]
fn a_suggestion_is_played_as_the_engine_then_says() {
    let report = report("echo suggest $x,1", &["--time=30"]);
    assert_has(&report, "  o15 b3 b1 c3 c1 d3 d1 e3 e1 f3\n");
}

#[test]
fn each_fault_loses_the_game_under_its_own_name() {
    for (turn, result) in [
        ("echo 14,14", "won by an illegal move in 1;"),
        ("echo -1,40", "won by an illegal move in 1;"),
        (
            "echo ERROR no; exit",
            r#"won by a crash in 1 after "ERROR no";"#,
        ),
        ("exit", "won by a crash in 1;"),
    ] {
        assert_has(&report(turn, &["--time=30"]), result);
    }
}

#[test]
fn a_silent_engine_loses_on_time_but_may_load_during_its_first_move() {
    // The first engine answers at once, but only the allowance for loading lets it be in time.
    let report = report(":", &["--time=0", "--grace=0"]);
    assert_has(&report, "won on time in 2, won on time in 1;");
}

/// The report on a match that carries these counts, and adds a pair worth 2 points.
fn carrying(counts: &str) -> String {
    report("exit", &["--time=30", "--sprt=0,20", "--carry", counts])
}

#[test]
fn a_fault_is_charged_to_the_loser_and_pieces_add_up() {
    let report = carrying("1,0,0,1,1");
    assert_has(&report, "Score: 5.5/8");
    assert_has(&report, "1,0,0,1,2\nIn this run: 2 won, 0 drawn, 0 lost");
    assert_has(
        &report,
        "Second engine: 0 losses on time, 0 illegal moves, 2 crashes",
    );
}

#[test]
fn three_points_in_four_are_191_elo_and_a_clean_sweep_gives_only_a_lower_bound() {
    // These pairs vary as 150 single games would: Wilson's interval is 67.5% to 81.2%.
    assert_has(&carrying("0,0,25,0,24"), "+191 (95% interval +127 to +255)");
    assert_has(&carrying("0,0,0,0,49"), "+inf (95% interval +446 to +inf)");
}

#[test]
fn the_sequential_test_decides_only_on_enough_evidence() {
    assert_has(&carrying("0,0,0,0,4"), "Elo: undecided");
    assert_has(&carrying("20,0,60,0,23"), "Elo: undecided");
    assert_has(&carrying("50,0,150,0,99"), "Elo: passed");
    assert_has(&carrying("300,0,600,0,299"), "Elo: failed");
}

#[test]
fn an_engine_is_told_the_terms_and_that_the_last_stone_is_its_opponents() {
    let (_, told) = played("a9 d2 c6", [STEADY, "exit"], &["--nodes=9"]).unwrap();
    assert_has(&told, "INFO timeout_turn 600000\r\n");
    assert_has(&told, "INFO max_node 9\r\n");
    assert_has(&told, "BOARD\r\n0,8,2\r\n3,1,1\r\n2,5,2\r\nDONE");
}

#[test]
fn each_engine_can_have_a_time_of_its_own() {
    let (_, told) = played("h8", [STEADY, "exit"], &["--time=30,40"]).unwrap();
    assert_has(&told, "INFO timeout_turn 40000\r\n");
}

#[test]
fn a_book_has_an_opening_a_line_and_a_bad_one_is_named() {
    let played = |book| played(book, ["exit"; 2], &["--time=30"]);
    let (report, _) = played("\u{feff}h8i9j10\r\n\r\nA1 b2\r").unwrap();
    assert_has(&report, "  h8 i9 j10\nopening 2:");
    assert_has(&report, "  a1 b2\n\n");
    assert_has(&played("h8\nh8h8").unwrap_err(), "book, line 2");
}
