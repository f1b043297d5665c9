//! Expressions and ranges in `parlour factor`.

use std::io::{BufRead, BufReader};

use crate::program::{command, parlour, parlour_reading};

#[test]
fn arguments_may_be_expressions_and_piped_input_only_if_asked() {
    let run = parlour(&["factor", "2^11 - 1", "-(2-8)", "0x10", "1_755"]);
    assert_eq!(
        run.lines(),
        ["2047: 23 89", "6: 2 3", "16: 2 2 2 2", "1755: 3 3 3 5 13"]
    );
    let input = "2024-01-05\n1\u{202f}755\n1,755\n";
    let run = parlour_reading(&["factor"], input);
    assert_eq!((run.lines(), run.code), (vec!["1755: 3 3 3 5 13"], 1));
    assert!(run.stderr.contains("--expressions") && run.stderr.contains("separator"));
    let run = parlour_reading(&["factor", "--expressions"], input);
    assert_eq!(run.lines(), ["2018: 2 1009", "1755: 3 3 3 5 13"]);
}

#[test]
fn a_bad_expression_is_refused_with_the_usual_exit_code() {
    // A command line on Windows holds 32,767 characters.
    let brackets = "(".repeat(30_000);
    for (name, code) in [("factor", 1), ("raindrops", 2)] {
        let run = parlour(&[name, "9^9^9", "100000000!", &brackets, "1..9^9^9", "7/2"]);
        assert_eq!((run.stdout.as_str(), run.code), ("", code));
        assert_eq!(run.stderr.matches("the limit is").count(), 4);
        assert!(run.stderr.contains("remainder"));
    }
}

#[test]
fn a_range_gives_the_lines_of_its_numbers() {
    for (range, numbers) in [
        ("0..40_000", 0..=40_000),
        ("2^64-300..=2^64+3", (1 << 64) - 300..=(1u128 << 64) + 3),
        ("1e25..1e25+1", 10u128.pow(25)..=10u128.pow(25) + 1),
    ] {
        let listed = Vec::from_iter(numbers.map(|number| number.to_string())).join("\n");
        let expected = parlour_reading(&["factor"], listed).stdout;
        assert!(parlour(&["factor", range]).stdout == expected, "{range}");
    }
    let run = parlour_reading(&["factor"], "4 5..6 -1..1 3..2 7");
    assert_eq!(run.lines(), ["4: 2 2", "5: 5", "6: 2 3", "7: 7"]);
    assert!(run.stderr.contains("negative") && run.stderr.contains("backwards"));
}

#[test]
fn an_endless_range_ends_with_its_reader_or_at_the_limit() {
    let mut child = command(&["factor", "1.."]).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(99_999);
    assert_eq!(line.unwrap().unwrap(), "100000: 2 2 2 2 2 5 5 5 5 5");
    assert!(child.wait().unwrap().success());
    let run = parlour(&["factor", "--time", "0", "10^5000-1.."]);
    assert_eq!((run.lines().len(), run.code), (1, 1));
}

#[test]
fn a_number_that_bc_wrapped_is_one_number() {
    let whole = parlour(&["factor", "-h", "2^300"]).stdout;
    let (first, second) = whole.split(':').next().unwrap().split_at(68);
    let (first, wrapped) = (format!("{first}\\"), format!("{first}\\\n{second}\n"));
    for run in [
        parlour_reading(&["factor", "-h"], &wrapped),
        parlour_reading(&["factor", "-h"], wrapped.replace('\n', "\r\n")),
        parlour(&["factor", "-h", &wrapped]),
        parlour(&["factor", "-h", &first, second]),
    ] {
        assert_eq!((&run.stdout, run.code), (&whole, 0));
    }
    assert_eq!(parlour_reading(&["raindrops"], wrapped).lines().len(), 1);
    let cut_off = parlour_reading(&["factor"], first + "\n");
    assert_eq!((cut_off.stdout.as_str(), cut_off.code), ("", 1));
}

#[test]
fn time_stops_the_working_out_and_the_rest_go_on() {
    for (name, slow, line) in [
        ("raindrops", "1000000!", "Pling"),
        ("factor", "sigma(M521*M607)", "9: 3 3"),
        ("factor", "1..nextprime(10^4000)", "9: 3 3"),
    ] {
        let run = parlour(&[name, "--time", "0", slow, "9"]);
        assert_eq!((run.lines(), run.code), (vec![line], 3));
        assert!(run.stderr.contains("not worked out in time"), "{run:?}");
    }
}
