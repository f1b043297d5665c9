//! `parlour factor` loses no work: `--state`, and interrupts.

use std::fs;

use crate::factor::HARD;
use crate::program::{parlour, parlour_reading};

const FERMAT_7: &str =
    "340282366920938463463374607431768211457: 59649589127497217 5704689200685129054721\n";

fn scratch() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("work").to_str().unwrap().into();
    (folder, path)
}

#[test]
fn a_stopped_run_is_carried_on_and_a_finished_one_is_remembered() {
    let (_folder, path) = scratch();
    let stopped = parlour(&["factor", "fermat(7)", "--state", &path, "--time", "0"]);
    assert!(
        stopped.code == 3 && stopped.stdout.ends_with("]\n"),
        "{stopped:?}"
    );
    let resumed = parlour(&["factor", "--state", &path]);
    assert_eq!((resumed.stdout.as_str(), resumed.code), (FERMAT_7, 0));
    let digits = FERMAT_7.split(':').next().unwrap();
    let again = parlour_reading(&["factor", "--state", &path, "--time", "0"], digits);
    assert_eq!((again.stdout.as_str(), again.code), (FERMAT_7, 0));
}

#[test]
fn a_file_that_is_not_this_numbers_state_is_refused_and_left_alone() {
    let (folder, path) = scratch();
    parlour(&["factor", "15", "--state", &path]);
    let other = fs::read_to_string(&path).unwrap();
    for (text, cause) in [
        (other.as_str(), "another number, 15"),
        ("my notes\n", "not a saved factorisation"),
        ("parlour factor state 9\n", "newer"),
        ("parlour factor state 1\nnumber 21\nprime 21 1\n", "damaged"),
    ] {
        fs::write(&path, text).unwrap();
        parlour(&["factor", "21", "--state", &path]).assert_refused(cause);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    let folder = folder.path().to_str().unwrap();
    parlour(&["factor", "21", "--state", folder]).assert_refused("not a file");
    let nowhere = format!("{folder}/missing/work");
    parlour(&["factor", HARD, "--state", &nowhere]).assert_refused("cannot save");
}

/// Only on Unix does so long a file take no room.
#[cfg(unix)]
#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let (_folder, path) = scratch();
    let file = fs::File::create(&path).unwrap();
    file.set_len((8 << 30) + 1).unwrap();
    parlour(&["factor", "21", "--state", &path]).assert_refused("limit of 8 GB");
}

#[test]
fn a_state_is_for_exactly_one_number() {
    let (_folder, path) = scratch();
    parlour(&["factor", "4", "6", "--state", &path]).assert_refused("one number");
    parlour(&["factor", "1..", "--state", &path]).assert_refused("one number");
    parlour(&["factor", "--state", &path]).assert_refused("give a number");
    assert_eq!(parlour(&["factor", "x", "--state", &path]).code, 1);
    assert!(!fs::exists(&path).unwrap());
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_what_was_found_and_ends_as_an_interrupt_does() {
    use std::os::unix::process::ExitStatusExt;

    use crate::terminal::Terminal;

    let (_folder, path) = scratch();
    let number = format!("{HARD}*1000003");
    let line = format!("1000003 [{HARD}]");
    for (arguments, expected) in [
        (&["factor", &number, "--threads=1"][..], line.clone()),
        (&["factor", &number, "1.."], line.clone()),
        (&["factor", &number, "--state", &path], line.clone()),
        (
            &["raindrops", &number, "--explain", "--time=999"],
            format!("1000003 × [{HARD}]"),
        ),
    ] {
        let mut terminal = Terminal::running(arguments);
        terminal.wait_for("100 digits: trying");
        terminal.press("\x03");
        terminal.wait_for(&expected);
        assert_eq!(terminal.child.wait().unwrap().signal(), Some(2));
    }
    let state = fs::read_to_string(&path).unwrap();
    assert!(state.contains("prime 1000003 1\n"), "{state}");
}
