//! `parlour raindrops`

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::program::{command, parlour, parlour_reading};

#[test]
fn each_number_and_range_is_answered_in_order() {
    let run = parlour(&["raindrops", "28", "1755", "34", "+7", "104..=105"]);
    assert_eq!(
        run.lines(),
        [
            "Plong",
            "PlingPlang",
            "34",
            "Plong",
            "104",
            "PlingPlangPlong"
        ]
    );
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn negative_numbers_and_ranges_mix_with_options() {
    let run = parlour(&["raindrops", "-34", "-1..0", "--json", "-9", "--", "-5"]);
    let expected = [
        ("-34", "-34"),
        ("-1", "-1"),
        ("0", "PlingPlangPlong"),
        ("-9", "Pling"),
        ("-5", "Plang"),
    ];
    assert_eq!(
        run.json(),
        expected.map(|(number, sound)| json!({"number": number, "sound": sound}))
    );
}

#[test]
fn arguments_may_be_expressions_and_piped_input_only_if_asked() {
    let run = parlour(&["raindrops", "2^11", "-2^2..-3!/2", "1e3+1"]);
    assert_eq!(run.lines(), ["2048", "-4", "Pling", "Plong"]);
    let input = "1\u{a0}755 2^4 + 1\n";
    let run = parlour_reading(&["raindrops"], input);
    run.assert_refused("--expressions");
    assert_eq!(run.lines(), ["PlingPlang", "1"]);
    let run = parlour_reading(&["raindrops", "--expressions"], input);
    assert_eq!(run.lines(), ["PlingPlang", "17"]);
}

#[test]
fn two_rules_given_as_one_are_one_sound_with_a_note() {
    let run = parlour(&["raindrops", "--rule", "3=Fizz, 5=Buzz", "3"]);
    assert_eq!((run.lines(), run.code), (vec!["Fizz, 5=Buzz"], 0));
    assert!(run.stderr.contains("its own --rule"));
    let long = format!("3=\\Fizz, 5={}", "z".repeat(100));
    let quoted = format!("\"\\Fizz, 5={}…\" is one sound", "z".repeat(31));
    let run = parlour(&["raindrops", "--rule", &long, "1"]);
    assert!(run.stderr.contains(&quoted), "{run:?}");
}

#[test]
fn rules_replace_the_usual_three() {
    let run = parlour(&["raindrops", "--rule", "5=Buzz", "--rule=3=Fizz", "14..15"]);
    assert_eq!(run.lines(), ["14", "BuzzFizz"]);
}

#[test]
fn bad_rules_are_refused_before_any_number_is_answered() {
    parlour(&["raindrops", "--rule", "0=Zero", "1"]).assert_refused("cannot be a divisor");
    parlour(&["raindrops", "--rule", "-3=Fizz", "1"]).assert_refused("cannot be a divisor");
    let too_many = [vec!["raindrops", "1"], vec!["--rule=2=a"; 65]].concat();
    parlour(&too_many).assert_refused("the limit is 64");
}

#[test]
fn a_bad_number_is_reported_in_its_place_and_the_rest_go_on() {
    let run = parlour_reading(&["raindrops", "--json"], b"3 1.5\r\n\xFF\x1B 5..1 5");
    run.assert_refused("decimal point");
    run.assert_refused("line 2 is not valid UTF-8. Use --encoding");
    let inputs = Vec::from_iter(
        run.json()
            .iter()
            .map(|line| line["input"].as_str().map(String::from)),
    );
    assert_eq!(
        inputs,
        [None, Some("1.5"), Some("\u{fffd}\x1B"), Some("5..1"), None]
            .map(|input| input.map(String::from))
    );
    assert!(!run.stderr.contains('\x1B'));
}

#[test]
fn the_longest_number_is_answered_and_a_longer_one_refused() {
    let digits = |count| "5".repeat(count);
    let input = format!(
        "{} {} {} 7",
        digits(10_000_000),
        digits(10_000_001),
        digits(21_000_000)
    );
    let run = parlour_reading(&["raindrops"], input);
    assert_eq!(run.lines(), ["Plang", "Plong"]);
    assert_eq!(
        run.stderr.matches("the limit is 10 million digits").count(),
        2
    );
}

#[test]
fn a_line_is_answered_before_the_next_arrives() {
    for (name, answer) in [("raindrops", "Plong\n"), ("factor", "7: 7\n")] {
        let mut child = command(&[name]).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap());
        for line_end in ["\n", "\r"] {
            write!(child.stdin.as_ref().unwrap(), "7{line_end}").unwrap();
            let mut line = String::new();
            answers.read_line(&mut line).unwrap();
            assert_eq!(line, answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn an_endless_range_ends_quietly_when_its_reader_leaves() {
    let mut child = command(&["raindrops", "1.."]).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.map(Result::unwrap).nth(999_997).unwrap(), "999998");
    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success() && ending.stderr.is_empty());
}

#[test]
fn explain_adds_the_factors_and_the_rules_that_sounded() {
    let run = parlour(&["raindrops", "--explain", "1755", "0..1"]);
    assert_eq!(
        run.lines(),
        [
            "1755 = 3 × 3 × 3 × 5 × 13 → PlingPlang",
            "0 → PlingPlangPlong",
            "1 → 1"
        ]
    );
    let expected = json!({
        "number": "-28",
        "sound": "Plong",
        "factors": ["-1", "2", "2", "7"],
        "rules": [{"divisor": "7", "sound": "Plong"}],
    });
    assert_eq!(
        parlour(&["raindrops", "--explain", "--json", "-28"]).json(),
        [expected]
    );
}

#[test]
fn an_explanation_cut_short_keeps_its_sound() {
    let number = format!("{}0", crate::factor::HARD);
    let run = parlour(&["raindrops", "--explain", "--time", "0.05", &number]);
    assert_eq!(
        run.lines(),
        [format!(
            "{number} = 2 × 5 × [{}] → Plang",
            crate::factor::HARD
        )]
    );
    assert_eq!(run.code, 3);
    assert_eq!(
        parlour(&["raindrops", "--explain", "--time", "0", "x", &number]).code,
        2
    );
}

#[test]
fn a_number_too_long_to_factor_is_all_left_over() {
    let number = "5".repeat(5_002);
    let run = parlour(&["raindrops", "--explain", "--json", &number]);
    let line = &run.json()[0];
    assert_eq!(
        [&line["sound"], &line["factors"], &line["unfactored"]],
        [&json!("Plang"), &json!([]), &json!(number)]
    );
    assert!(run.code == 3 && run.stderr.contains("5,000 digits"));
}

#[cfg(unix)]
#[test]
fn a_terminal_takes_expressions_and_is_told_of_a_prime() {
    let (mut pty, pts) = pty_process::blocking::open().unwrap();
    let mut child = pty_process::blocking::Command::new(env!("CARGO_BIN_EXE_parlour"))
        .args(["raindrops", "--explain"])
        .env("NO_COLOR", "1")
        .spawn(pts)
        .unwrap();
    pty.write_all(b"2^3 - 1 3^2\n\x04").unwrap();
    let lines = Vec::from_iter(BufReader::new(&pty).lines().map_while(Result::ok));
    assert!(child.wait().unwrap().success());
    let expected = [
        "7 = 7 → Plong  (prime, 7=Plong)",
        "9 = 3 × 3 → Pling  (3=Pling)",
    ];
    assert!(lines.ends_with(&expected.map(String::from)), "{lines:?}");
}
