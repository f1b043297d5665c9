//! What holds for every command.

use crate::program::{command, finish, parlour, parlour_reading};

#[test]
fn the_examples_in_the_manual_are_true() {
    trycmd::TestCases::new()
        .case("../../README.md")
        .case("../../docs/*.md");
}

#[test]
fn without_a_terminal_the_bare_program_prints_its_help() {
    let run = parlour(&[]);
    assert!(
        run.code == 0 && run.stdout.contains("Usage: parlour"),
        "{run:?}"
    );
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let mut commands = vec![vec![]];
    while let Some(words) = commands.pop() {
        let words: Vec<String> = words;
        let arguments: Vec<_> = words.iter().map(String::as_str).chain(["--help"]).collect();
        let help = parlour(&arguments).stdout;
        assert!(help.contains("\nExample"), "{words:?}");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !matches!(*name, "" | "help"));
        commands.extend(names.map(|name| [&words[..], &[name.to_owned()]].concat()));
    }
}

#[test]
fn completions_the_manual_page_and_licences_are_printed() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            parlour(&["completions", shell]).stdout.contains("licenses"),
            "{shell}"
        );
    }
    assert!(
        parlour(&["man"])
            .stdout
            .contains(".SH \"PARLOUR COMPLETIONS\"")
    );
    let licences = parlour(&["licenses"]).stdout;
    for part in ["MIT License", "SCOWL", "WordNet", "dashu-int", "clap"] {
        assert!(licences.contains(part), "no {part}");
    }
}

#[test]
fn a_usage_error_escapes_control_characters() {
    let run = parlour(&["a\x1b[2J\nb"]);
    run.assert_refused(r"a\u{1b}[2J\nb");
    assert!(!run.stderr.contains('\x1b'));
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_and_the_messages() {
    for (line, code) in [
        ("completions bash", 0),
        ("anagram two four", 1),
        ("anagram words qq --count", 1),
        ("anagram wordle qajaq=ggggg --count", 1),
        ("raindrops 3 x", 2),
        ("factor x 4", 1),
    ] {
        let arguments = Vec::from_iter(line.split(' '));
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let closed = finish(command(&arguments).stdout(writer), b"");
        let open = parlour(&arguments);
        assert_eq!((open.code, closed.code), (code, code), "{line}");
        assert_eq!(closed.stderr, open.stderr, "{line}");
    }
    for (line, code) in [
        ("anagram find qq --count", 1),
        ("tictactoe best XXX/OO./...", 1),
        ("tictactoe solve --size 15 --nodes 10", 3),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = command(&Vec::from_iter(line.split(' ')));
        assert_eq!(finish(command.stdout(writer), b"").code, code, "{line}");
    }
}

#[test]
fn piped_input_is_utf_8_unless_its_encoding_is_named() {
    for (line, input) in [
        ("anagram check", &b"cafe\nfac\xE9"[..]),
        ("anagram clue -", b"\ncaf\xE9 (4)"),
        ("raindrops", b"3\n5\xA0"),
        ("factor", b"4\r\n6\xA0"),
        ("tictactoe status -", b"\nX../.../...\xA0"),
    ] {
        let arguments = Vec::from_iter(line.split(' '));
        let run = parlour_reading(&arguments, input);
        let refusal = "line 2 is not valid UTF-8. Use --encoding";
        assert!(run.code != 0 && run.stderr.contains(refusal), "{run:?}");
        let named = [&["--encoding", "windows-1252"], &arguments[..]].concat();
        assert_eq!(parlour_reading(&named, input).code, 0, "{line}");
    }
}

#[test]
fn the_program_calls_itself_parlour_whatever_its_file_is_called() {
    let folder = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let link = folder.path().join("parlour.exe");
    std::fs::hard_link(env!("CARGO_BIN_EXE_parlour"), &link).unwrap();
    let help = std::process::Command::new(link)
        .args(["factor", "--help"])
        .output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    assert!(help.contains("Usage: parlour factor"), "{help}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [&["licenses"][..], &["--help"], &["anagram", "-h"], &["-V"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        finish(command(arguments).stdout(full), b"").assert_refused("cannot write the output");
    }
}

#[test]
fn every_pastime_escapes_the_same_characters() {
    for (raw, spelled) in [
        ('\u{1b}', r"\u{1b}"),
        ('\u{202e}', r"\u{202e}"),
        ('\u{2066}', r"\u{2066}"),
    ] {
        let (text, rule) = (format!("x{raw}y"), format!("3=x{raw}y"));
        for arguments in [
            &["raindrops", "--rule", &rule, "3"][..],
            &["raindrops", "--rule", &rule, "3..9"],
            &["raindrops", "--rule", &rule, "--explain", "3"],
            &["raindrops", &text],
            &["factor", &text],
            &["anagram", "find", "tea", "--include", &text],
            &["tictactoe", "status", "--moves", &text],
        ] {
            let run = parlour(arguments);
            let printed = run.stdout + &run.stderr;
            assert!(
                printed.contains(spelled) && !printed.contains(raw),
                "{arguments:?}: {printed}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn the_menu_comes_back_after_each_pastime_and_takes_q_everywhere() {
    const MENU: &str = "or q to leave: ";
    let mut terminal = crate::terminal::Terminal::running(&[]);
    terminal.wait_for(MENU);
    for (typed, shown) in [
        ("1", "First word or phrase: "),
        ("tea", "Second word or phrase: "),
        ("eat", "First word or phrase: "),
        ("q", MENU),
        ("3", "friend"),
        ("\r5q", MENU),
        ("2", "q leaves."),
        ("28", "Plong"),
        ("Q", MENU),
        ("find", "A name or phrase: "),
        ("-dormitory", "A name or phrase: "),
        ("???????????", "error:"),
        ("q", MENU),
        ("5", "if it has one: "),
        ("Novelist to check islanders (7,7)", "Charles Dickens"),
        ("Seat with cold locks (5)", "HAIR (locks)"),
        ("q", MENU),
    ] {
        // The full screen takes keys as they come, and everything else takes lines.
        terminal.press(typed);
        terminal.press(if typed.starts_with('\r') { "" } else { "\n" });
        terminal.wait_for(shown);
    }
    terminal.press("q\n");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(0));
}
