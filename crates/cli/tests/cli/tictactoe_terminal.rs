//! The full-screen game, through a real pseudo-terminal.

use std::io::Read;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::sync::mpsc;
use std::thread;

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::terminal::{PARLOUR, PATIENCE, Terminal};

#[test]
fn a_whole_game_is_played_against_the_computer_by_keys_and_mouse() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("g.toml");
    let mut terminal = Terminal::running(&[
        "tictactoe",
        "--vs",
        "best",
        "--save",
        file.to_str().unwrap(),
    ]);
    terminal.wait_for("Opponent");
    assert!(terminal.is_raw());
    terminal.press("\x1b[BAda\r1");
    // Each reply is the computer's only good move, and shows up in the list of moves.
    terminal.wait_for("O 5");
    terminal.press("\x1b[<0;28;5M");
    terminal.wait_for("O 3");
    terminal.press("c1\r");
    terminal.wait_for("wins!");
    terminal.press("q");
    assert!(terminal.restored().success());
    terminal.wait_for("Moves: 1 5 2 3 9 7");
    terminal.wait_for("Score: Ada 0, Computer 1");
    terminal.wait_for("g.toml.");
}

#[test]
fn ctrl_c_ends_a_long_think_and_restores_the_terminal() {
    let options = "tictactoe --size 15 --vs best --time 3600 --name Ada --mark x";
    let mut terminal = Terminal::running(&options.split(' ').collect::<Vec<_>>());
    terminal.wait_for("Ada");
    terminal.press("h8\r");
    terminal.wait_for("…");
    terminal.press("\x03");
    assert_eq!(terminal.restored().signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::running(&["tictactoe"]);
        terminal.wait_for("Opponent");
        kill_process(Pid::from_child(&terminal.child), signal).unwrap();
        assert_eq!(terminal.restored().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn plain_keeps_to_the_dialogue_on_a_terminal() {
    let terminal = Terminal::running(&["tictactoe", "--plain"]);
    terminal.wait_for("what is your name?");
    assert!(!terminal.is_raw());
}

#[test]
fn q_leaves_the_dialogue_when_it_asks_for_a_name() {
    let terminal = Terminal::scripted(r#""$0" tictactoe --plain; echo "left with $?""#);
    terminal.wait_for("what is your name?");
    terminal.press("q\n");
    terminal.wait_for("left with 0");
}

#[test]
fn signals_that_were_ignored_stay_ignored_after_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"trap '' HUP INT; exec "$0" tictactoe --plain --name Ada --name Bo --mark x --save "$1/g""#;
    let path = folder.path().to_str().unwrap();
    let mut terminal = Terminal::of("sh", &["-c", script, PARLOUR, path]);
    terminal.wait_for("Ada (X), your move:");
    for signal in [Signal::HUP, Signal::INT] {
        kill_process(Pid::from_child(&terminal.child), signal).unwrap();
    }
    terminal.press("5\nq\n");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(0));
}

#[test]
fn ctrl_z_stops_a_wrapper_script_too_and_fg_brings_the_game_back() {
    let script =
        r#"set -m; sh -c '"$0" tictactoe; :' "$0"; echo stopped; read line; fg; echo ended"#;
    let terminal = Terminal::scripted(script);
    terminal.wait_for("Opponent");
    terminal.press("\x1a");
    terminal.wait_for("stopped");
    assert!(!terminal.is_raw());
    terminal.press("\n");
    terminal.wait_for("Opponent");
    assert!(terminal.is_raw());
    terminal.press("q");
    terminal.wait_for("ended");
}

#[test]
fn a_job_that_is_sent_to_the_background_stops_again_until_fg() {
    let script = r#"set -m; sh -c '"$0" tictactoe; :' "$0"; bg
        until jobs > "$1"; grep -q Stopped "$1"; do sleep 0.1; done; echo stopped; fg"#;
    let jobs = tempfile::NamedTempFile::new().unwrap();
    let terminal = Terminal::of(
        "sh",
        &["-c", script, PARLOUR, jobs.path().to_str().unwrap()],
    );
    terminal.wait_for("Opponent");
    terminal.press("\x1a");
    terminal.wait_for("stopped");
    terminal.wait_for("Opponent");
    assert!(terminal.is_raw());
}

#[test]
fn ctrl_z_does_not_freeze_a_terminal_that_has_no_shell_to_continue_it() {
    let mut terminal = Terminal::running(&["tictactoe"]);
    terminal.wait_for("Opponent");
    terminal.press("\x1a");
    terminal.wait_for("Opponent");
    terminal.press("q");
    assert!(terminal.restored().success());
}

#[test]
fn ctrl_c_reaches_a_wrapper_script_too() {
    let terminal = Terminal::scripted(r#"trap 'echo interrupted' INT; "$0" tictactoe; :"#);
    terminal.wait_for("Opponent");
    terminal.press("\x03");
    terminal.wait_for("interrupted");
}

#[test]
fn a_stop_from_outside_restores_the_terminal_until_the_game_is_continued() {
    let terminal = Terminal::running(&["tictactoe"]);
    let pid = Pid::from_child(&terminal.child);
    terminal.wait_for("Opponent");
    kill_process(pid, Signal::TSTP).unwrap();
    terminal.wait_for("\x1b[?1049l");
    let (_, status) = waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped() && !terminal.is_raw());
    kill_process(pid, Signal::CONT).unwrap();
    terminal.wait_for("Opponent");
    assert!(terminal.is_raw());
}

#[test]
fn the_game_ends_when_its_terminal_closes_without_a_signal() {
    // It is not the program's controlling terminal, so no SIGHUP is sent.
    let (pty, pts) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let end = || pts.as_fd().try_clone_to_owned().unwrap();
    let mut command = std::process::Command::new(PARLOUR);
    command.arg("tictactoe").env("TERM", "xterm");
    let mut child = command
        .stdin(end())
        .stdout(end())
        .stderr(end())
        .spawn()
        .unwrap();
    let screen = std::io::BufReader::new(pty).bytes().map(Result::unwrap);
    // This reads into the first frame, and then closes the terminal.
    assert!(screen.take_while(|&byte| byte != b'Y').count() > 0);
    let (pid, (sender, status)) = (Pid::from_child(&child), mpsc::channel());
    thread::spawn(move || sender.send(child.wait().unwrap()));
    let status = status
        .recv_timeout(PATIENCE)
        .inspect_err(|_| kill_process(pid, Signal::KILL).unwrap());
    assert_eq!(status.unwrap().code(), Some(2));
}
