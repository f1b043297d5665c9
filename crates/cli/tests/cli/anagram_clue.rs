//! `parlour anagram clue` and `define`, and what `find` takes from the knowledge.

use serde_json::json;

use crate::program::{parlour, parlour_reading};

#[test]
fn a_pipe_gets_only_the_answer_and_json_the_guesses_too() {
    let clue = "Check islanders out for novelist (7,7)";
    let run = parlour(&["anagram", "clue", clue]);
    assert_eq!((run.code, run.lines()), (0, vec!["Charles Dickens"]));
    let mut answers = parlour(&["anagram", "clue", clue, "--json"]).json();
    assert!(answers[0]["confidence"].take().as_f64() > Some(0.9));
    let expected = json!({
        "answer": "Charles Dickens",
        "confidence": null,
        "wordplay": "anagram of \"Check islanders\"",
        "fodder": "check islanders",
        "definition": "novelist",
        "meaning": "English writer whose novels depicted and criticized social injustice (1812-1870)",
    });
    assert_eq!((&answers[0], answers.len()), (&expected, 10));
}

#[test]
fn guesses_are_no_answer() {
    let run = parlour(&["anagram", "clue", "Big cat (5)"]);
    assert!(
        run.code == 1 && run.stdout.is_empty() && run.stderr.contains("--guesses"),
        "{run:?}"
    );
    let run = parlour(&["anagram", "clue", "Big cat (5)", "--guesses"]);
    assert!(run.code == 1 && run.lines().contains(&"tiger"), "{run:?}");
    let guess = &parlour(&["anagram", "clue", "Big cat (5)", "--json"]).json()[0];
    assert!(guess["confidence"].as_f64() < Some(0.5) && guess["fodder"].is_null());
}

#[test]
fn a_hint_keeps_the_answer_back() {
    for format in [&[][..], &["--json"]] {
        let run = parlour(
            &[
                &["anagram", "clue", "Seat with cold locks (5)", "--hint"],
                format,
            ]
            .concat(),
        );
        let says = |word| run.stdout.to_lowercase().contains(word);
        assert!(
            run.code == 0 && says("seat") && says("charade") && !says("hair"),
            "{run:?}"
        );
    }
}

#[test]
fn a_given_answer_is_explained_or_the_code_is_one() {
    let explain = |answer| {
        parlour(&[
            "anagram",
            "clue",
            "Seat with cold locks (5)",
            "--answer",
            answer,
        ])
    };
    assert_eq!(explain("chair").stdout, "C (cold) + HAIR (locks)\n");
    let run = explain("stool");
    assert!(
        run.code == 1 && run.stdout.is_empty() && run.stderr.contains("no parse"),
        "{run:?}"
    );
    explain("sofa").assert_refused("does not fit");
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
    let long = "x".repeat(70_000);
    let input = format!("Melon’s rotten fruit (5)\r\n\nBig cat (5)\nSee 5\n{long}\nnodlon (6)\n");
    let run = parlour_reading(&["anagram", "clue", "-", "--limit", "1"], &input);
    assert_eq!(
        (run.code, run.lines()),
        (2, vec!["lemon", "", "", "", "", "London"])
    );
    for cause in [
        "\"Big cat (5)\": no answer",
        "points to another clue",
        "limit of 64 KB",
    ] {
        assert!(run.stderr.contains(cause), "{run:?}");
    }
    let answers =
        parlour_reading(&["anagram", "clue", "-", "--limit", "1", "--json"], &input).json();
    assert_eq!(
        (&answers[2]["input"], &answers[4]["clue"]),
        (&json!("See 5"), &json!("nodlon (6)"))
    );
}

#[test]
fn when_time_runs_out_the_best_so_far_is_named() {
    let run = parlour(&[
        "anagram",
        "clue",
        "Players upset carthorse",
        "--time",
        "0.000001",
    ]);
    assert!(
        run.code == 3 && run.stderr.contains("best so far is \"orchestra\""),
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
        "Grady Ward",
    ] {
        assert!(text.contains(holder), "{holder}");
    }
}
