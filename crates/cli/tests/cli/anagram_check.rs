//! `parlour anagram check`.

use crate::program::{Run, parlour, parlour_reading};
#[cfg(unix)]
use crate::terminal::Terminal;

fn check(arguments: &[&str]) -> Run {
    typing(arguments, "")
}

fn typing(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    parlour_reading(&[&["anagram", "check"], arguments].concat(), input)
}

fn check_files(first: &[u8], second: &[u8], options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let paths = [("a", first), ("b", second)].map(|(name, bytes)| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name).display().to_string()
    });
    check(&[&["--files", &paths[0], &paths[1]], options].concat())
}

#[test]
fn each_verdict_has_its_line_name_and_exit_code() {
    for (first, second, opening, name, code) in [
        (
            "a",
            "tea",
            "Please enter at least two letters",
            "too-short",
            1,
        ),
        (
            "sdfd",
            "dogsd",
            "\"sdfd\" is not an actual word",
            "not-a-word",
            1,
        ),
        (
            "Tea",
            "tea",
            "Not anagrams: the letters are in the same order",
            "identical",
            1,
        ),
        (
            "tea",
            "Eat",
            "Congratulations, these are anagrams!",
            "anagram",
            0,
        ),
        (
            "hi",
            "bye",
            "Congratulations, these are antigrams",
            "antigram",
            1,
        ),
        (
            "two",
            "four",
            "These words are not anagrams or antigrams",
            "neither",
            1,
        ),
    ] {
        let run = check(&[first, second]);
        assert!(run.stdout.starts_with(opening), "{run:?}");
        assert_eq!(
            (run.code, run.lines().len(), run.stderr.as_str()),
            (code, 1, "")
        );
        assert_eq!(check(&[first, second, "--json"]).json()[0]["verdict"], name);
    }
}

#[test]
fn two_entries_are_checked_without_the_command() {
    for (line, opening) in [
        ("anagram listen silent", "Congratulations"),
        ("anagram sword words", "Congratulations"),
        ("anagram Mr rm --require nothing", "Congratulations"),
        (
            "--threads 1 anagram --json listen silent",
            r#"{"verdict":"anagram""#,
        ),
        ("anagram --threads=1 --json find tea", r#"{"words":"#),
        ("anagram --require nothing Mr rm", "Congratulations"),
        ("anagram help", "Check anagrams"),
        ("anagram -h", "Check anagrams"),
    ] {
        let run = parlour(&Vec::from_iter(line.split(' ')));
        assert!(
            run.code == 0 && run.stdout.starts_with(opening),
            "{line}: {run:?}"
        );
    }
    parlour(&["anagram", "--lang", "en", "find", "tea"]).assert_refused("--lang");
    parlour(&["anagram"]).assert_refused("Usage: parlour anagram");
}

#[test]
#[cfg(unix)]
fn on_a_terminal_the_bare_command_asks_and_offers_no_option() {
    for (keys, ending, code) in [
        ("tea\nEat\n", "these are anagrams!", 0),
        ("Mr\n", "it has no vowel.\x1b[0m\r\n", 1),
        ("tea\nq\n", "Second word or phrase: ", 0),
    ] {
        let mut terminal = Terminal::running(&["anagram"]);
        terminal.wait_for("First word or phrase: ");
        terminal.press(keys);
        terminal.wait_for(ending);
        assert_eq!(terminal.child.wait().unwrap().code(), Some(code));
    }
}

#[test]
fn json_holds_the_surplus_letters() {
    let json = r#"{"verdict":"neither","only_first":"tw","only_second":"fru","not_words":[]}"#;
    assert_eq!(check(&["--json", "two", "four"]).lines(), [json]);
}

#[test]
fn a_refused_word_comes_with_the_option_that_lets_it_pass() {
    assert!(check(&["Mr", "rm"]).stdout.contains("--require nothing"));
    assert_eq!(check(&["Mr", "rm", "--require", "nothing"]).code, 0);
}

#[test]
fn missing_entries_are_asked_for_on_standard_error() {
    let run = typing(&[], "\u{feff}\r\n tea \r\n\r\nEat");
    assert_eq!(run.lines(), ["Congratulations, these are anagrams!"]);
    assert!(run.stderr.contains("First") && run.stderr.contains("Second"));
    let run = typing(&["ruby"], "bury\n");
    assert!(run.code == 0 && !run.stderr.contains("First"), "{run:?}");
}

#[test]
fn a_bad_first_entry_gets_its_verdict_at_once() {
    for run in [check(&["a"]), typing(&[], "sdfd\n"), typing(&[], "\n")] {
        assert!(run.code == 1 && !run.stderr.contains("Second"), "{run:?}");
    }
}

#[test]
fn input_that_ends_early_is_an_error() {
    typing(&[], "tea\n").assert_refused("ended before the second entry");
}

#[test]
fn the_language_and_accents_change_the_letters() {
    assert_eq!(check(&["año", "ona"]).code, 0);
    assert_eq!(check(&["año", "ona", "--lang", "es"]).code, 1);
    assert_eq!(check(&["año", "ona", "--keep-accents"]).code, 1);
    check(&["--lang", "xx"]).assert_refused("not a known language");
}

#[test]
fn whole_files_are_compared_in_any_encoding() {
    let wide: Vec<_> = "\u{feff}dirty\r\nroom é"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let legacy = b"dormitory\r\xe9";
    check_files(&wide, legacy, &[]).assert_refused("line 2 is not valid UTF-8. Use --encoding");
    let run = check_files(&wide, legacy, &["--keep-accents", "--encoding", "latin1"]);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    let run = check_files(b"\xb3ot", b"lto", &["--encoding", "latin2"]);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    check(&["--files", "no-such-poem", "-"]).assert_refused("no-such-poem");
    check(&["--files", "-", "-"]).assert_refused("only one");
    parlour(&["anagram", "check", "--encoding", "runes"]).assert_refused("not a known encoding");
}
