//! `parlour anagram clue` and `define`, and what `find` takes from the knowledge.

use serde_json::json;

use crate::program::{parlour, parlour_reading};

#[test]
fn a_clue_prints_ten_answers_and_explains_them_in_json() {
    let clue = "Check islanders out for novelist (7,7)";
    let run = parlour(&["anagram", "clue", clue]);
    assert_eq!(
        (run.code, run.lines().len(), run.lines()[0]),
        (0, 10, "Charles Dickens")
    );
    let answers = parlour(&["anagram", "clue", clue, "--json"]).json();
    let expected = json!({
        "answer": "Charles Dickens",
        "fodder": "check islanders",
        "definition": "novelist",
        "meaning": "English writer whose novels depicted and criticized social injustice (1812-1870)",
    });
    assert_eq!(answers[0], expected);
    assert_eq!(answers[9].get("meaning"), Some(&json!(null)));
}

#[test]
fn the_list_options_narrow_a_clue() {
    let first = |options: &[&str]| {
        parlour(&[&["anagram", "clue", "stale", "--limit", "1"], options].concat()).stdout
    };
    assert_eq!(first(&["--pattern", "s?t??"]), "setal\n");
    assert_eq!(first(&["--pattern", "s?t??", "--vocabulary", "common"]), "");
    let run = parlour_reading(
        &["anagram", "clue", "stale (5)", "--dictionary", "-"],
        "astel\n",
    );
    assert_eq!(run.lines(), ["astel"]);
    parlour(&["anagram", "clue", "stale (5)", "--lengths", "2,3"]).assert_refused("(2,3)");
}

#[test]
fn each_line_is_a_clue_and_a_bad_one_spoils_no_other() {
    let input = "Melon’s rotten fruit (5)\r\n\nBig cat (5)\n(4)\nnodlon (6)\n";
    let run = parlour_reading(&["anagram", "clue", "-", "--limit", "1"], input);
    assert_eq!(
        (run.code, run.lines()),
        (2, vec!["lemon", "", "", "", "London"])
    );
    assert!(
        run.stderr
            .contains("\"Big cat (5)\": the clue may not be a plain anagram"),
        "{run:?}"
    );
    let answers =
        parlour_reading(&["anagram", "clue", "-", "--limit", "1", "--json"], input).json();
    assert_eq!(
        (&answers[1]["input"], &answers[2]["clue"]),
        (&json!("(4)"), &json!("nodlon (6)"))
    );
}

#[test]
fn no_answer_and_no_time_have_their_exit_codes() {
    let run = parlour(&["anagram", "clue", "Big cat (5)"]);
    assert!(
        run.code == 1 && run.stderr.contains("may not be a plain anagram"),
        "{run:?}"
    );
    let run = parlour(&["anagram", "clue", "stale (5)", "--time", "0.000001"]);
    assert!(
        run.code == 3 && run.stderr.contains("time ran out"),
        "{run:?}"
    );
}

#[test]
fn define_gives_meanings_or_says_why_not() {
    let meanings = parlour(&["anagram", "define", "red", "herrings", "--json"]).json();
    assert_eq!(
        (&meanings[0]["word"], &meanings[0]["part_of_speech"]),
        (&json!("red herring"), &json!("noun"))
    );
    for (word, cause) in [
        ("xyzzy", "no known meaning"),
        ("the", "in the word list"),
        ("turd", "--allow-offensive"),
    ] {
        let run = parlour(&["anagram", "define", word]);
        assert!(
            run.code == 1 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{run:?}"
        );
    }
    parlour(&["anagram", "define", "?!"]).assert_refused("has no letters");
}

#[test]
fn find_names_the_option_that_would_give_a_good_answer() {
    let run = parlour(&["anagram", "find", "check islanders (7,7)"]);
    assert!(
        run.code == 0
            && run
                .stderr
                .contains("--proper-nouns would also give Charles Dickens"),
        "{run:?}"
    );
    let run = parlour(&["anagram", "find", "check islanders (7,7)", "--proper-nouns"]);
    assert_eq!((run.lines()[0], &*run.stderr), ("Charles Dickens", ""));
}

#[test]
fn the_licences_of_all_the_data_are_printed() {
    let text = parlour(&["licenses"]).stdout;
    for holder in [
        "Princeton University",
        "J Ross Beresford",
        "Carnegie Mellon University",
    ] {
        assert!(text.contains(holder), "{holder}");
    }
}
