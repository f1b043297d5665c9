//! `parlour factor`

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::program::{command, parlour, parlour_reading};

/// RSA-100, the product of two primes of 50 digits. No test waits for it.
pub(crate) const HARD: &str = "15226050279225333605356183781326374297180681149613\
                               80688657908494580122963258952897654000350692006139";

#[test]
fn lines_are_those_of_gnu_factor() {
    let run = parlour(&[
        "factor",
        "12",
        "0",
        "1",
        "+007",
        " 9",
        "18446744073709551617",
    ]);
    let expected = "12: 2 2 3\n0:\n1:\n7: 7\n9: 3 3\n18446744073709551617: 274177 67280421310721\n";
    assert_eq!(
        (run.stdout.as_str(), run.stderr.as_str(), run.code),
        (expected, "", 0)
    );
}

#[test]
fn exponents_have_a_short_flag_that_is_not_help() {
    for flag in ["-h", "--exponents"] {
        let run = parlour(&["factor", flag, "12", "1", "55340232221128654848"]);
        assert_eq!(
            run.lines(),
            ["12: 2^2 3", "1:", "55340232221128654848: 2^64 3"]
        );
    }
    assert!(parlour(&["factor", "--help"]).stdout.contains("Examples:"));
}

#[test]
fn json_lists_factors_as_strings_and_errors_in_their_place() {
    let lines = parlour(&["factor", "12", "-5", "1", "--json"]).json();
    assert_eq!(
        lines[0],
        json!({"number": "12", "factors": ["2", "2", "3"]})
    );
    assert_eq!(lines[1]["input"], "-5");
    assert_eq!(lines[2], json!({"number": "1", "factors": []}));
}

#[test]
fn bad_and_overlong_tokens_exit_with_1_and_the_rest_go_on() {
    let long = format!(" {} 8 {} 9", "1".repeat(5_001), "1".repeat(200_000));
    let run = parlour_reading(
        &["factor"],
        [b"\xEF\xBB\xBF4\r\nx \xFF6\t6", long.as_bytes()].concat(),
    );
    assert_eq!(run.lines(), ["4: 2 2", "6: 2 3", "8: 2 2 2", "9: 3 3"]);
    assert_eq!((run.code, run.stderr.lines().count()), (1, 4));
    assert_eq!(run.stderr.matches("the limit is 5,000 digits").count(), 2);
}

#[test]
fn an_argument_is_one_token_even_if_empty_or_spaced() {
    let run = parlour(&["factor", "", "1 2", "3"]);
    assert_eq!(
        (run.lines(), run.stderr.lines().count(), run.code),
        (vec!["3: 3"], 2, 1)
    );
}

#[test]
fn a_mixed_batch_keeps_its_order_on_any_number_of_threads() {
    let scaled = |n: u128| match n % 1_000 {
        0 => n << 100,
        1..10 => n * n * n * n + 1,
        _ => n,
    };
    let numbers = Vec::from_iter((1..60_000).map(|n| scaled(n).to_string()));
    let many = parlour_reading(&["factor"], numbers.join("\n"));
    assert_eq!(many.lines().len(), numbers.len());
    for (line, number) in many.lines().iter().zip(&numbers) {
        let (echo, primes) = line.split_once(':').unwrap();
        let product: u128 = primes
            .split_whitespace()
            .map(|prime| prime.parse::<u128>().unwrap())
            .product();
        assert_eq!([echo, &product.to_string()], [number; 2]);
    }
    assert!(parlour_reading(&["factor", "--threads=1"], numbers.join(" ")).stdout == many.stdout);
}

#[test]
fn time_leaves_the_rest_in_brackets_and_is_outranked_by_a_bad_token() {
    let number = format!("{HARD}0");
    let run = parlour(&["factor", "--time", "0.05", &number, "6"]);
    assert_eq!(run.stdout, format!("{number}: 2 5 [{HARD}]\n6: 2 3\n"));
    assert_eq!(run.code, 3);
    let run = parlour(&["factor", "--time", "0", "--json", HARD, "x"]);
    assert_eq!(
        run.json()[0],
        json!({"number": HARD, "factors": [], "unfactored": HARD})
    );
    assert_eq!(run.code, 1);
}

#[test]
fn a_part_left_over_is_called_composite_or_untested() {
    let run = parlour(&["factor", "--about", "--time", "0", "6*(2^4423-1)"]);
    assert!(
        run.stdout
            .ends_with("] (composite; the part left over is untested)\n")
    );
    assert!(
        run.code == 3 && run.stderr.contains("is untested"),
        "{run:?}"
    );
    // Its two algebraic factors show it to be composite without any test.
    let run = parlour(&["factor", "--divisors", "--json", "--time", "0", "2^8846-1"]);
    let line = &run.json()[0];
    assert_eq!(line["unfactored_primality"], "composite");
    assert!(line.get("divisors").is_none() && run.stderr.contains("is composite"));
}

#[test]
fn divisors_are_listed_up_to_a_limit() {
    let run = parlour(&["factor", "--divisors", "28", "0", "1..2", "71#"]);
    assert_eq!(
        (run.lines(), run.code),
        (vec!["28: 1 2 4 7 14 28", "1: 1", "2: 1 2"], 1)
    );
    assert!(run.stderr.contains("divides 0") && run.stderr.contains("the limit"));
}

#[test]
fn about_adds_primality_and_the_divisor_functions() {
    let run = parlour(&["factor", "--about", "-h", "0..2", "28", "2^89-1"]);
    assert_eq!(
        run.lines()[..4],
        [
            "0: (neither prime nor composite)",
            "1: (neither prime nor composite; 1 divisor, sum 1, totient 1)",
            "2: 2 (prime; 2 divisors, sum 3, totient 1)",
            "28: 2^2 7 (composite; 6 divisors, sum 56, totient 12)",
        ]
    );
    assert!(run.lines()[4].contains("(prime, by the Lucas–Lehmer test; 2 divisors"));
    let about = |number| {
        parlour(&["factor", "--about", "--json", number])
            .json()
            .remove(0)
    };
    let proved = about("3*2^189+1");
    assert_eq!(
        [&proved["primality"], &proved["proof"]],
        ["prime", "the N−1 test"]
    );
    let unproved = about("nextprime(3^700)");
    assert!(unproved["primality"] == "probably prime" && unproved.get("proof").is_none());
    let expected = json!({
        "number": "9", "factors": ["3", "3"], "divisors": ["1", "3", "9"],
        "primality": "composite", "divisor_count": "3", "divisor_sum": "13", "totient": "6",
    });
    assert_eq!(
        parlour(&["factor", "--about", "--divisors", "--json", "9"]).json(),
        [expected]
    );
}

#[test]
fn options_may_be_abbreviated_and_nul_parts_numbers() {
    for flag in ["--e", "--ex", "--exp", "--expo"] {
        let run = parlour_reading(&["factor", flag], "8\09\0\0");
        assert_eq!((run.lines(), run.code), (vec!["8: 2^3", "9: 3^2"], 0));
    }
    for flag in ["--version", "--v"] {
        assert!(
            parlour(&["factor", flag])
                .stdout
                .contains(env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn utf_16_without_a_mark_is_refused_and_not_read_as_single_digits() {
    for (name, code) in [("factor", 1), ("raindrops", 2)] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let input = Vec::from_iter("12\r\n35".encode_utf16().flat_map(bytes));
            let run = parlour_reading(&[name], input);
            assert_eq!((run.stdout.as_str(), run.code), ("", code));
            assert!(run.stderr.contains("UTF-16 without a byte-order mark"));
        }
        for input in ["2\x003\x005\0", "2\x003\x005\0\n", "2\x003 5\n"] {
            let run = parlour_reading(&[name], input);
            assert_eq!((run.lines().len(), run.code), (3, 0), "{input:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn copies_that_share_a_pipe_tear_no_line() {
    let (reader, writer) = std::io::pipe().unwrap();
    let start = |_| {
        let output = writer.try_clone().unwrap();
        command(&["factor", "1..200000"])
            .stdout(output)
            .spawn()
            .unwrap()
    };
    let children = Vec::from_iter((0..3).map(start));
    drop(writer);
    let text = std::io::read_to_string(reader).unwrap();
    for mut child in children {
        assert!(child.wait().unwrap().success());
    }
    let alone = parlour(&["factor", "1..200000"]).stdout;
    let whole: std::collections::HashSet<_> = alone.lines().collect();
    assert!(text.len() == 3 * alone.len() && text.lines().all(|line| whole.contains(line)));
}

#[test]
fn easy_numbers_are_not_held_up_by_a_hard_one_after_them() {
    let mut child = command(&["factor", "55340232221128654849", "6", HARD])
        .spawn()
        .unwrap();
    let second = BufReader::new(child.stdout.take().unwrap()).lines().nth(1);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(second.unwrap().unwrap(), "6: 2 3");
}

#[test]
fn a_closed_pipe_ends_it_quietly_even_with_a_hard_number_in_hand() {
    let mut child = command(&["factor"]).spawn().unwrap();
    drop(child.stdout.take());
    let input = format!("{} {HARD}\n", 1u128 << 100);
    std::io::Write::write_all(child.stdin.as_mut().unwrap(), input.as_bytes()).unwrap();
    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success() && ending.stderr.is_empty());
}

#[cfg(target_os = "linux")]
mod devices {
    use std::fs::File;

    use crate::program::{command, finish};

    /// Each command, with its exit code for a failure.
    const COMMANDS: [(&str, i32); 2] = [("factor", 1), ("raindrops", 2)];

    #[test]
    fn a_full_disk_is_one_error() {
        for (name, code) in COMMANDS {
            let full = File::create("/dev/full").unwrap();
            let run = finish(command(&[name, "12"]).stdout(full), b"");
            assert_eq!(
                (run.code, run.stderr.matches("cannot write").count()),
                (code, 1)
            );
        }
    }

    #[test]
    fn an_endless_token_is_refused() {
        for (name, code) in COMMANDS {
            let run = finish(
                command(&[name]).stdin(File::open("/dev/zero").unwrap()),
                b"",
            );
            assert!(
                run.code == code && run.stderr.contains("the limit is"),
                "{run:?}"
            );
        }
    }
}
