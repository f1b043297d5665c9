//! The Gomocup protocol, spoken to both binaries as a manager would.

use std::process::{Command, Stdio};

use crate::program::{Run, finish, parlour_reading};

fn pbrain(input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-parlour"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    finish(&mut command, input)
}

/// The replies to commands parted by `;`, which must be the same from both binaries.
#[track_caller]
fn replies(commands: &str) -> Vec<String> {
    let input = format!("INFO max_node 2000;INFO seed 1;{commands};").replace(';', "\r\n");
    let run = pbrain(input.as_bytes());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(
        parlour_reading(&["tictactoe", "gomocup"], input).stdout,
        run.stdout
    );
    run.lines().into_iter().map(str::to_owned).collect()
}

/// Asserts that each reply starts as expected; `move` stands for any `X,Y`.
#[track_caller]
fn assert_replies(commands: &str, expected: &[&str]) {
    let replies = replies(commands);
    let is_move = |reply: &str| {
        reply
            .split(',')
            .map(|n| n.parse::<u8>().is_ok())
            .eq([true, true])
    };
    let fits = |(reply, expected): (&String, &&str)| match *expected {
        "move" => is_move(reply),
        _ if is_move(expected) => reply == expected,
        _ => reply.starts_with(expected),
    };
    assert!(
        replies.len() == expected.len() && replies.iter().zip(expected).all(fits),
        "{replies:?}"
    );
}

#[test]
fn it_names_itself_and_stops_at_end() {
    assert_replies("ABOUT;END;ABOUT", &[r#"name="Parlour", version=""#]);
}

#[test]
fn it_opens_and_answers_on_every_size() {
    for side in [5, 6, 15, 20, 26] {
        assert_replies(
            &format!("START {side};BEGIN;TURN 0,{}", side - 1),
            &["OK", "move", "move"],
        );
    }
}

#[test]
fn sizes_that_cannot_be_played_are_refused() {
    for start in [
        "START 4",
        "START 27",
        "START -1",
        "START",
        "START 1e99",
        "RECTSTART 20",
        "RECTSTART 4,4",
    ] {
        assert_replies(&format!("{start};START 15"), &["ERROR ", "OK"]);
    }
}

#[test]
fn x_runs_along_the_width_of_a_rectangle() {
    let board = "BOARD;19,5,1;18,5,1;17,5,1;16,5,1;0,0,2;2,0,2;4,0,2;6,0,2;DONE";
    assert_replies(
        &format!("RECTSTART 20,6;TURN 5,19;{board}"),
        &["OK", "ERROR 5,19 is off the board", "15,5"],
    );
}

#[test]
fn a_board_may_come_in_any_order_case_and_number() {
    assert_replies(
        "start 20;board;3,0,2; 0,0,2 ;;9,9,1;1, 0, 2;2,0,2;done",
        &["OK", "4,0"],
    );
    assert_replies(
        "START 20;BOARD;0,3,1;0,0,1;0,1,1;0,4,1;DONE;BOARD;DONE",
        &["OK", "0,2", "move"],
    );
}

#[test]
fn rule_one_does_not_count_six_in_a_row() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;14,14,2;DONE";
    assert_replies(
        &format!("START 15;{board};INFO rule 1;{board}"),
        &["OK", "3,0", "4,9"],
    );
    let six = "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;5,0,2;DONE";
    assert_replies(&format!("INFO rule 1;START 15;{six}"), &["OK", "move"]);
}

#[test]
fn a_setting_that_cannot_be_met_is_refused_when_a_move_is_due() {
    for rule in [2, 4, 8, 9] {
        let commands = format!("INFO rule {rule};START 15;TURN 7,7;INFO rule 0;TURN 7,7");
        assert_replies(
            &commands,
            &["OK", &format!("ERROR rule {rule} is not supported"), "move"],
        );
    }
    let commands = "INFO max_memory 1000;START 15;BEGIN;INFO max_memory 8388608;BEGIN";
    assert_replies(commands, &["OK", "ERROR max_memory", "move"]);
}

#[test]
fn info_never_gets_a_reply() {
    assert_replies(
        "INFO;INFO folder C:\\a b;INFO evaluate 1,1;INFO time_left soon;INFO game_type 2",
        &[],
    );
}

#[test]
fn it_moves_with_no_time_at_all() {
    let threat = "START 20;INFO max_node 0;BOARD;5,5,2;6,6,2;7,7,2;8,8,2;4,4,1;DONE;TURN 0,9";
    for clock in [
        "INFO timeout_turn 0",
        "INFO timeout_turn 99999999;INFO time_left -5",
    ] {
        let input = format!("{clock};{threat}").replace(';', "\n");
        assert!(matches!(
            pbrain(input.as_bytes()).lines()[..],
            ["OK", "9,9", _]
        ));
    }
}

#[test]
fn a_refused_command_changes_nothing() {
    let errors = "TURN 0,0;TURN 15,0;TURN 3;TURN -1,2;BEGIN;TAKEBACK 1,9;BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,3;x;DONE";
    let commands = format!(
        "START 15;BOARD;0,0,2;1,0,2;2,0,2;9,9,1;9,10,1;9,11,1;9,12,1;9,8,2;DONE;TAKEBACK 9,13;{errors};TURN 3,0"
    );
    assert_replies(
        &commands,
        &[&["OK", "9,13", "OK"][..], &["ERROR "; 8], &["9,13"]].concat(),
    );
}

#[test]
fn nothing_can_be_played_before_start_or_after_the_game() {
    assert_replies(
        "BEGIN;TURN 1,1;RESTART;TAKEBACK 1,1;BOARD;DONE",
        &["ERROR there is no board"; 5],
    );
    let lost = "START 15;BOARD;1,0,2;2,0,2;3,0,2;4,0,2;5,0,2;DONE;RESTART;BEGIN";
    assert_replies(lost, &["OK", "ERROR ", "OK", "move"]);
}

#[test]
fn restart_and_takeback_free_their_cells() {
    let commands = "START 15;TURN 0,0;TAKEBACK 0,0;TURN 0,0;RESTART;TURN 0,0";
    assert_replies(commands, &["OK", "move", "OK", "move", "OK", "move"]);
}

#[test]
fn strange_lines_get_unknown_and_swap2_gets_it_once() {
    assert_replies(
        "hello;DONE;PLAY 1,1;SWAP2BOARD;7,7;8,8;9,7;DONE;START 15",
        &[&["UNKNOWN"; 4][..], &["OK"]].concat(),
    );
    assert_eq!(
        pbrain(b"\xff\x00\x1b[2J\rSTART 15\r").lines(),
        ["UNKNOWN command", "OK"]
    );
}

#[test]
fn an_overlong_line_is_refused_and_an_endless_one_ends_the_session() {
    assert_replies(
        &format!("{};START 15", "x".repeat(70_000)),
        &["ERROR the line is over the limit of 64 KB", "OK"],
    );
    pbrain(&vec![0; 17 << 20]).assert_refused("over the limit");
}

#[test]
fn connect_sets_the_length_of_a_line() {
    assert_replies(
        "INFO connect 3;INFO thread_num 2;START 3;BOARD;0,0,2;1,1,2;1,0,1;DONE",
        &["OK", "2,2"],
    );
}
