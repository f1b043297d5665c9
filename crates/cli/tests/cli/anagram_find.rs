//! `parlour anagram find` and `words`, and the word lists that they read.

use crate::program::{Run, command, finish, parlour, parlour_reading};

const LIST: &str = "dirty\nroom\nmoor\nMoor\ndormitory\ndry\nriot\nmo\nice cream\n";

/// Runs `parlour anagram` on a command line split at spaces, in which `+` is a space.
fn anagram(line: &str) -> Run {
    with_input(line, b"")
}

fn with_list(line: &str) -> Run {
    with_input(&format!("{line} --dictionary -"), LIST.as_bytes())
}

fn with_input(line: &str, input: &[u8]) -> Run {
    let words: Vec<_> = line.split(' ').map(|word| word.replace('+', " ")).collect();
    let arguments: Vec<_> = ["anagram"]
        .into_iter()
        .chain(words.iter().map(String::as_str))
        .collect();
    parlour_reading(&arguments, input)
}

#[test]
fn the_best_fifty_are_printed_and_nothing_else() {
    let run = anagram("find dormitory");
    assert_eq!(
        (
            run.code,
            run.lines().len(),
            run.lines()[0],
            run.stderr.as_str()
        ),
        (0, 50, "dirty room", "")
    );
    assert_eq!(
        anagram("find dormitory --limit 1 --json").lines(),
        [r#"{"words":["dirty","room"]}"#]
    );
}

#[test]
fn all_and_count_agree_and_leave_out_the_phrase_itself() {
    let run = with_list("find dirty room --all");
    let mut lines = run.lines();
    lines.sort();
    assert_eq!(lines, ["dirty moor", "dormitory", "riot dry mo"]);
    assert_eq!(with_list("find dirty room --count").lines(), ["3"]);
    assert_eq!(
        with_list("find dirty room --count --json").lines(),
        [r#"{"count":"3"}"#]
    );
}

#[test]
fn one_thread_and_many_list_the_same() {
    let [one, many] = [1, 8].map(|threads| {
        let run = anagram(&format!(
            "find clint eastwood --all --max-words 4 --min-length 3 --threads {threads}"
        ));
        let mut lines: Vec<_> = run.stdout.lines().map(str::to_owned).collect();
        lines.sort();
        lines
    });
    assert!(one.len() > 1000 && one == many);
}

#[test]
fn each_option_narrows_the_results() {
    for (options, expected) in [
        ("--max-words 2 --exclude Moor", "dirty room\n"),
        ("--min-length 3 --include moor", "dirty moor\n"),
        ("--max-length 4", "riot dry mo\n"),
        ("--lengths (2-3,4)", "mo dry riot\n"),
        ("--pattern r._?+?????", "room dirty\n"),
        (
            "--include Dry --include tomori --lengths 3,6",
            "Dry tomori\n",
        ),
    ] {
        assert_eq!(
            with_list(&format!("find dormitory {options}")).stdout,
            expected,
            "{options}"
        );
    }
}

#[test]
fn an_entry_with_a_space_is_joined_except_in_json() {
    assert_eq!(with_list("find ceramic?").lines(), ["ice_cream"]);
    assert_eq!(
        with_list("find ceramic? --json").lines(),
        [r#"{"words":["ice cream"]}"#]
    );
}

#[test]
fn the_built_in_list_can_be_widened() {
    for (rack, option) in [
        ("London", "--proper-nouns"),
        ("crwth", "--vocabulary=large"),
        ("shit", "--allow-offensive"),
    ] {
        assert!(!anagram(&format!("words {rack}")).lines().contains(&rack));
        assert!(
            anagram(&format!("words {rack} {option}"))
                .lines()
                .contains(&rack)
        );
    }
}

#[test]
fn no_result_says_what_to_loosen() {
    let run = anagram("find dormitory --max-words 1");
    assert!(
        run.code == 1 && run.stdout.is_empty() && run.stderr.contains("--max-words"),
        "{run:?}"
    );
    let run = with_list("find dryq --count");
    assert!(
        run.code == 1 && run.stdout == "0\n" && run.stderr.contains("has q"),
        "{run:?}"
    );
    assert_eq!(
        (anagram("find qqq --all").code, anagram("words qqq").code),
        (1, 1)
    );
}

#[test]
fn the_reason_for_no_result_is_the_true_one() {
    for (line, reason) in [
        ("find rimdot (6)", "letters make no usable word of length 6"),
        (
            "find dormitory --pattern ?????+[xy]???",
            "word that fits word 2",
        ),
        (
            "find dormitory --min-length 10",
            "letters make no usable word.",
        ),
        (
            "find dormitory --max-words 1",
            "the only one is the phrase itself",
        ),
        (
            "find dirtymo --max-words 1",
            "no usable word has all the available letters",
        ),
        (
            "find dirtymo --max-words 1 --include mo",
            "leave d, i, r, t, y over",
        ),
        ("find dryqz", "none has q or z"),
        ("find dirtymod --include dirty", "none has d."),
        (
            "find mriot (4,1) --include m --exclude riot",
            "no usable word of length 4",
        ),
        (
            "find mmmooo --max-words 2",
            "no set of up to 2 usable words",
        ),
        ("find mmo", "no set of usable words"),
        ("find mmmo --lengths 2,2", "each slot has words that fit"),
    ] {
        let run = with_list(line);
        assert!(
            run.code == 1 && run.stderr.contains(reason),
            "{line}: {run:?}"
        );
    }
}

#[test]
fn an_enumeration_may_be_pasted_and_may_go_with_a_pattern() {
    for options in [
        "(4,5) --exclude moor",
        "[4-5] --lengths 4,5 --exclude moor",
        "(4,+5) --pattern r????????",
        "--lengths 4,5 --pattern [^m]@@#+?????",
    ] {
        let run = with_list(&format!("find dormitory {options}"));
        assert_eq!(run.stdout, "room dirty\n", "{options}");
    }
    assert_eq!(
        with_list("find dormitory (9,+two+words) --count").stdout,
        "2\n"
    );
    assert_eq!(with_list("words dormitory (3)").stdout, "dry\n");
}

#[test]
fn the_phrase_is_no_answer_however_its_words_are_joined() {
    for phrase in ["dirty-room", "dirty_room", "Dirty,room!", "room—dirty"] {
        let run = with_list(&format!("find {phrase}"));
        assert!(
            run.lines().len() == 3 && !run.stdout.contains("room"),
            "{run:?}"
        );
        assert_eq!(with_list(&format!("find {phrase} --count")).stdout, "3\n");
    }
    for (mode, expected) in [("--all", "toady\n"), ("--count", "1\n")] {
        let run = with_input(
            &format!("find to-day {mode} --dictionary -"),
            b"to\nday\ntoday\ntoady",
        );
        assert_eq!(run.stdout, expected);
    }
}

#[test]
fn a_star_among_the_letters_is_a_blank() {
    assert_eq!(with_list("find ceramic*").lines(), ["ice_cream"]);
    assert_eq!(with_list("words dr*").lines(), ["dry"]);
}

#[test]
fn each_option_of_words_narrows_or_orders_them() {
    for (line, expected) in [
        ("--pattern *r*y", "dormitory dirty dry"),
        ("--pattern *r*y --lengths 5", "dirty"),
        ("--contains oo --without t", "moor room"),
        ("--contains c --contains c", "ice_cream"),
        ("mor --reuse", "moor room mo"),
        ("dormitory --sort alphabet --limit 3", "dirty dormitory dry"),
        (
            "dormitory --sort score --limit 4",
            "dormitory dirty dry moor",
        ),
        (
            "dr? --sort score --json",
            r#"{"word":"dry","blanks":"y","score":3}"#,
        ),
        ("dormitory --count", "7"),
        ("dormitory --count --json", r#"{"count":"7"}"#),
    ] {
        assert_eq!(
            with_list(&format!("words {line}")).lines().join(" "),
            expected,
            "{line}"
        );
    }
    assert_eq!(
        anagram("words heat --sort common --limit 1").stdout,
        "the\n"
    );
    let none = with_list("words q --count");
    assert_eq!((none.code, none.stdout.as_str()), (1, "0\n"));
}

#[test]
fn words_can_be_phrases_and_be_ranked_by_meaning() {
    let none = anagram("words --pattern red+h@rr*");
    assert!(
        none.code == 1 && none.stderr.contains("--phrases"),
        "{none:?}"
    );
    for (line, expected) in [
        (
            "--pattern red+h@rr* --phrases",
            "red herrings\nred herring\n",
        ),
        ("--pattern motherinlaw --phrases", "mother-in-law\n"),
        ("--pattern takeoff --phrases", "takeoff\ntake off\n"),
        ("tale --means duck --limit 1", "teal\n"),
        (
            "--pattern ?@#?# --means citrus+fruit --contains m --limit 1",
            "lemon\n",
        ),
    ] {
        assert_eq!(anagram(&format!("words {line}")).stdout, expected, "{line}");
    }
    let sorted = |line| {
        let mut lines = Vec::from_iter(anagram(line).stdout.lines().map(str::to_owned));
        lines.sort();
        lines
    };
    assert_eq!(sorted("words tale --means duck"), sorted("words tale"));
}

#[test]
fn a_question_that_makes_no_sense_is_refused_with_the_reason() {
    for (line, cause) in [
        ("find dormitory --include moose", "short of e, s"),
        (
            "find dormitory --lengths 3,4",
            "has 7 letters, but there are 9",
        ),
        ("find dormitory --lengths 3,x", "not an enumeration"),
        ("find dormitory --lengths 5,4 --include dry", "no free slot"),
        ("find dormitory --pattern d*", "write ?"),
        ("find dormitory --min-length 5 --max-length 4", "at least 5"),
        (
            "find dormitory --include dry --include riot --max-words 1",
            "at most 1",
        ),
        ("find !!", "no letters"),
        ("find ?????????", "limit of 8"),
        ("find chat --lang fr", "wfrench"),
        ("find chat --dictionary -", "no usable word"),
        ("words", "--pattern"),
        ("find dormitory (4,4)", "has 8 letters, but there are 9"),
        ("find dormitory (4,5) --lengths 9", "end in (4,5)"),
        (
            "find dormitory --lengths 4,5 --pattern ?????+????",
            "lengths (4,5)",
        ),
        (
            "find dormitory --lengths 4,5 --pattern ????",
            "lengths (4,5)",
        ),
        ("words --pattern ^a.+$", "cannot hold \"^\""),
        ("words --pattern [a-e]", "not a set of letters"),
        ("words c[ao]t", "only in a pattern"),
        ("words --contains e --without Ex", "both has e"),
        ("words tea --pattern ????", "has 4 letters, but there are 3"),
    ] {
        anagram(line).assert_refused(cause);
    }
}

#[test]
fn running_out_of_time_is_exit_code_3_and_no_count() {
    for mode in ["--limit=5", "--all", "--count"] {
        let run = anagram(&format!(
            "find ask not what your country can do for you --time 0 {mode}"
        ));
        assert!(
            run.code == 3 && run.stderr.contains("time ran out"),
            "{mode}"
        );
        assert!(mode != "--count" || run.stdout.is_empty());
    }
}

#[test]
fn an_endless_listing_ends_quietly_when_the_reader_leaves() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = finish(
        command(&["anagram", "find", "the united states of america", "--all"]).stdout(writer),
        b"",
    );
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn words_stop_at_their_time_limit() {
    let run = anagram("words --pattern * --time 0");
    assert!(run.code == 3 && run.stdout.is_empty() && run.stderr.contains("--time"));
}

#[test]
fn the_huge_vocabulary_serves_words_and_find() {
    assert_eq!(
        anagram("words taq --min-length 3 --vocabulary large").code,
        1
    );
    for command in ["words", "find"] {
        let line = format!("{command} taq --min-length 3 --vocabulary huge");
        assert_eq!(anagram(&line).lines(), ["qat"]);
    }
}

#[test]
fn unquoted_phrases_are_shown_with_their_quotes() {
    anagram("dirty room dormitory").assert_refused("parlour anagram 'dirty room' dormitory");
    anagram("check one two three").assert_refused("Put quotes around a phrase");
}

#[test]
fn words_go_longest_first_and_name_their_blanks() {
    assert_eq!(
        with_list("words dormitory").lines(),
        ["dormitory", "dirty", "moor", "riot", "room", "dry", "mo"]
    );
    assert!(
        anagram("words retain. --json")
            .lines()
            .contains(&r#"{"word":"nastier","blanks":"s"}"#)
    );
    assert_eq!(with_list("words --pattern ?oo?").lines(), ["moor", "room"]);
}

#[test]
fn a_list_in_a_legacy_encoding_is_read_once_that_is_named() {
    let (line, list) = ("words lås --lang sv --dictionary -", b"sal\ns\xe5l\n");
    with_input(line, list).assert_refused("line 2 is not valid UTF-8. Use --encoding");
    let run = with_input(&format!("{line} --encoding latin1"), list);
    assert_eq!((run.lines(), run.stderr.as_str()), (vec!["sål"], ""));
}

#[test]
fn check_can_require_the_words_of_a_list() {
    assert_eq!(anagram("check ruby bury --require dictionary").code, 0);
    assert!(
        anagram("check ruby yurb --require dictionary")
            .stdout
            .starts_with("\"yurb\" is not an actual word")
    );
    assert_eq!(with_list("check room moor --require dictionary").code, 0);
    assert_eq!(with_list("check ruby bury").code, 1);
}

#[test]
fn the_licences_include_those_of_the_word_list() {
    let licences = parlour(&["licenses"]).stdout;
    assert!(licences.contains("Kevin Atkinson") && licences.contains("Carnegie Mellon"));
}
