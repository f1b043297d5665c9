//! The Gomocup protocol, spoken to both binaries as a manager would.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::{thread, time::Duration};

use crate::program::{Run, command, finish, parlour_reading};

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
    for rule in [2, 3, 12, 16] {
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
fn strange_lines_get_unknown_and_a_refused_block_gets_one_reply() {
    assert_replies(
        "hello;DONE;PLAY 1,1;SWAP2BOARD;7,7;8,8;9,7;DONE;START 15",
        &[&["UNKNOWN"; 3][..], &["ERROR there is no board", "OK"]].concat(),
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

#[test]
fn under_renju_black_avoids_an_overline_and_white_wins_with_one() {
    let stones = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;14,14,2";
    assert_replies(
        &format!("INFO rule 4;START 15;{stones};DONE;{stones};12,14,2;DONE"),
        &["OK", "4,9", "3,0"],
    );
}

#[test]
fn under_renju_black_still_moves_if_every_cell_is_forbidden() {
    let black = "0,0,1;1,0,1;3,0,1;4,0,1;2,1,1;0,2,1;3,2,1";
    let white = "0,1,2;1,1,2;3,1,2;4,1,2;1,2,2;2,2,2;4,2,2";
    assert_replies(
        &format!("INFO rule 4;INFO connect 4;RECTSTART 5,3;BOARD;{black};{white};DONE"),
        &["OK", "2,0"],
    );
}

#[test]
fn under_caro_a_shut_five_does_not_win_and_six_wins_only_by_rule_8() {
    let threat = "0,9,2;1,9,2;2,9,2;3,9,2;DONE";
    let shut = format!("BOARD;0,0,2;1,0,1;2,0,1;3,0,1;4,0,1;6,0,2;{threat}");
    let six = format!("BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;{threat}");
    assert_replies(
        &format!("START 15;{shut};INFO rule 8;{shut};{six};INFO rule 9;{shut};{six}"),
        &["OK", "5,0", "4,9", "3,0", "4,9", "4,9"],
    );
}

#[test]
fn swap2_opens_with_three_moves_and_takes_the_better_side() {
    let opening = &replies("START 15;SWAP2BOARD;DONE")[1];
    assert_eq!(opening.split(' ').count(), 3);
    let board = format!("YXBOARD;{},1;DONE", opening.replace(' ', ",1;"));
    assert_replies(&format!("START 15;{board}"), &["OK"]);
    for (moves, reply) in [
        ("7,7;0,0;7,8", "SWAP"),
        ("0,0;7,7;14,14", "move"),
        ("7,7;0,0;7,8;0,14;8,8", "SWAP"),
        ("0,0;7,7;14,14;7,8;0,14", "move"),
        ("7,7;8,8", "ERROR SWAP2BOARD takes 0, 3 or 5"),
        ("7,7;8,8;7,7", "ERROR 7,7 is already taken"),
    ] {
        assert_replies(&format!("START 15;SWAP2BOARD;{moves};DONE"), &["OK", reply]);
    }
}

#[test]
fn yixin_board_sets_a_size_and_a_position_without_asking_for_a_move() {
    let commands = "START 15 15;yxboard;0,0,1;1,0,1;2,0,1;3,0,1;done;yxstop;TURN 9,9";
    assert_replies(commands, &["OK", "4,0"]);
    assert_replies(
        "START 20 6;TURN 19,5;TURN 5,19;START 15 x",
        &["OK", "ERROR 19,5 is off", "move", "ERROR START"],
    );
}

#[test]
fn yixin_board_plays_renju_by_rule_2_and_is_told_blacks_forbidden_cells() {
    for [black, white] in [[1, 2], [2, 1]] {
        let stones = ["7,5", "0,0", "7,6", "0,2", "8,7", "0,4", "9,7", "0,6"].into_iter();
        let stones = stones.zip([black, white].into_iter().cycle());
        let board = String::from_iter(stones.map(|(point, side)| format!("{point},{side};")));
        let ask = format!("start 20 15;yxboard;{board}done;yxshowforbid");
        assert_replies(
            &format!("INFO rule 2;{ask};INFO rule 0;{ask}"),
            &["OK", "FORBID 0707.", "OK", "FORBID ."],
        );
    }
}

#[test]
fn info_level_chooses_a_weaker_opponent() {
    let four = "BOARD;5,5,2;6,6,2;7,7,2;8,8,2;4,4,1;DONE;".repeat(20);
    let blocks = |level| {
        let replies = replies(&format!("INFO level {level};START 15;{four}"));
        replies.iter().filter(|reply| *reply == "9,9").count()
    };
    assert!(blocks(1) < 20 && blocks(3) == 20);
    assert_replies(
        "INFO level 11;START 15;BEGIN",
        &["OK", "ERROR there is no level"],
    );
}

/// What is printed after `OK`, when `last` is sent during a think of an hour.
fn cut_short(pause: Duration, last: &str) -> String {
    let mut child = command(&["tictactoe", "gomocup"]).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (mut output, mut text) = (BufReader::new(output), String::new());
    let think = "START 15\nINFO timeout_turn 3600000\nBOARD\n7,7,2\n8,8,1\n9,7,2\nDONE\n";
    input.write_all(think.as_bytes()).unwrap();
    output.read_line(&mut String::new()).unwrap();
    thread::sleep(pause);
    input.write_all(last.as_bytes()).unwrap();
    output.read_to_string(&mut text).unwrap();
    assert!(child.wait().unwrap().success());
    text
}

#[test]
fn end_and_yxstop_cut_a_think_short() {
    assert_eq!(cut_short(Duration::from_secs(1), "END\n"), "");
    assert!(cut_short(Duration::ZERO, "END\n").lines().count() <= 1);
    let stopped = cut_short(Duration::ZERO, "YXSTOP\nTURN 0,0\nYXSTOP\nEND\n");
    assert!(
        stopped
            .lines()
            .next()
            .is_some_and(|reply| reply.contains(',')),
        "{stopped}"
    );
}

#[test]
fn a_script_that_ends_with_end_gets_all_its_moves() {
    let script = "START 15;INFO max_node 50000;TURN 7,7;TURN 0,0";
    assert_eq!(replies(&format!("{script};END")), replies(script));
}

#[test]
fn both_binaries_read_a_script_in_utf_16() {
    let units = "\u{feff}START 15\r\nEND\r\n".encode_utf16();
    let script: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    assert_eq!(pbrain(&script).lines(), ["OK"]);
    let run = parlour_reading(&["tictactoe", "gomocup"], script);
    assert_eq!(run.lines(), ["OK"]);
}
