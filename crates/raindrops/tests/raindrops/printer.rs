//! Every path of the printer, against an obvious twin.

use std::io::{self, Write};

use dashu_int::IBig;
use parlour_raindrops::{Format, Printer, Rule, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Pairs<'a> = &'a [(u64, &'a str)];

const CLASSIC: Pairs = &[(3, "Pling"), (5, "Plang"), (7, "Plong")];
const FIZZ_BUZZ: Pairs = &[(3, "Fizz"), (5, "Buzz")];
const LONG_PERIOD: Pairs = &[(7, "a"), (1_009, "b"), (65_537, "c"), (u64::MAX, "d")];

fn obvious_line(pairs: Pairs, format: Format, number: &IBig) -> String {
    let sounding = pairs
        .iter()
        .filter(|(divisor, _)| (number % IBig::from(*divisor)).is_zero());
    let mut sound: String = sounding.map(|(_, sound)| *sound).collect();
    if sound.is_empty() {
        sound = number.to_string();
    }
    match format {
        Format::Json => format!(r#"{{"number":"{number}","sound":"{sound}"}}"#),
        _ => sound,
    }
}

fn printer(pairs: Pairs, format: Format) -> Printer {
    let rules = pairs
        .iter()
        .map(|&(divisor, sound)| Rule::new(divisor, sound).unwrap());
    Printer::new(&Rules::new(rules).unwrap(), format)
}

fn printed(pairs: Pairs, format: Format, range: &str) -> String {
    let mut bytes = Vec::new();
    printer(pairs, format)
        .write(&range.parse().unwrap(), &mut bytes)
        .unwrap();
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
fn assert_like_twin(pairs: Pairs, format: Format, first: IBig, count: usize) {
    let range = format!("{first}..{}", &first + count - 1);
    let text = printed(pairs, format, &range);
    assert!(text.ends_with('\n'));
    assert_eq!(text.lines().count(), count, "in {range}");
    for (offset, line) in text.lines().enumerate() {
        assert_eq!(
            line,
            obvious_line(pairs, format, &(&first + offset)),
            "at {offset} in {range}"
        );
    }
}

fn ten_to_the(exponent: usize) -> IBig {
    IBig::from(10).pow(exponent)
}

#[test]
fn every_change_of_digit_count_is_crossed_in_both_directions() {
    for exponent in 0..=45 {
        for edge in [ten_to_the(exponent), -ten_to_the(exponent)] {
            assert_like_twin(CLASSIC, Format::Plain, &edge - 1_100, 2_200);
            assert_like_twin(LONG_PERIOD, Format::Json, edge - 20, 40);
        }
    }
}

#[test]
fn templates_hand_over_at_a_change_of_digit_count() {
    for exponent in [6, 7, 11, 19] {
        for edge in [ten_to_the(exponent), -ten_to_the(exponent)] {
            assert_like_twin(CLASSIC, Format::Plain, edge - 70_001, 140_000);
        }
    }
}

#[test]
fn a_long_range_passes_through_zero() {
    for pairs in [CLASSIC, FIZZ_BUZZ, LONG_PERIOD, &[], &[(1, "All")]] {
        assert_like_twin(pairs, Format::Plain, (-110_000).into(), 220_000);
    }
}

#[test]
fn nothing_changes_at_two_to_the_64() {
    for edge in [IBig::ONE << 64, -IBig::ONE << 64] {
        for (pairs, format) in [(CLASSIC, Format::Json), (LONG_PERIOD, Format::Plain)] {
            assert_like_twin(pairs, format, &edge - 40_000, 80_000);
        }
    }
}

#[test]
fn a_carry_of_any_length_reaches_every_head_in_a_template() {
    for zeros in [6, 7, 8, 10, 11, 12, 24] {
        let round = ten_to_the(25) + ten_to_the(zeros);
        assert_like_twin(FIZZ_BUZZ, Format::Plain, &round - 15_000, 30_000);
        assert_like_twin(FIZZ_BUZZ, Format::Plain, -round - 15_000, 30_000);
    }
}

#[test]
fn a_range_may_start_or_end_on_either_side_of_a_block_edge() {
    for (first, last) in [(-1, -1), (-1, 0), (0, -1), (0, 0), (1, 1), (0, -2)] {
        let count = (63_000 + last - first + 1) as usize;
        assert_like_twin(CLASSIC, Format::Plain, (21_000_000 + first).into(), count);
    }
}

#[test]
fn longer_periods_work_with_shorter_tails() {
    let pairs = [(3, "a"), (5, "b"), (7, "c"), (11, "d")];
    for first in [123_456_789, -987_654_321] {
        assert_like_twin(&pairs, Format::Plain, first.into(), 100_000);
    }
}

#[test]
fn rules_that_seldom_sound_keep_their_place_among_the_rest() {
    // The large divisors also fall on lines that have other sounds, and next to each other.
    let pairs = [
        (21_000, "A"),
        (3, "b"),
        (1_001, "C"),
        (5, "d"),
        (9_973, "E"),
        (997, "F"),
    ];
    for format in [Format::Plain, Format::Json] {
        for first in [999_000_000, -123_456_789] {
            assert_like_twin(&pairs, format, first.into(), 100_000);
        }
    }
}

#[test]
fn very_long_numbers_and_sounds_are_written_whole() {
    assert_like_twin(CLASSIC, Format::Plain, ten_to_the(1_000) - 700, 1_400);
    let sound = "é".repeat(128);
    let pairs = Vec::from_iter((1..=64).map(|divisor| (divisor, sound.as_str())));
    assert_like_twin(&pairs, Format::Json, (-300).into(), 600);
}

#[test]
fn the_most_rules_join_their_sounds_in_order() {
    let sounds = Vec::from_iter((2..=65).map(|divisor| (divisor, format!("<{divisor}>"))));
    let pairs = Vec::from_iter(sounds.iter().map(|(divisor, sound)| (*divisor, &**sound)));
    for format in [Format::Plain, Format::Json] {
        assert_like_twin(&pairs, format, 99_990_000.into(), 20_000);
    }
}

#[test]
fn a_sound_of_any_length_leaves_its_neighbours_alone() {
    let letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN";
    for length in 1..=letters.len() {
        let pairs = [(3, &letters[..length]), (2, &letters[length - 1..])];
        for format in [Format::Plain, Format::Json] {
            assert_like_twin(&pairs, format, (-15).into(), 30);
        }
    }
}

#[test]
fn sounds_are_escaped_to_suit_the_format() {
    let pairs = [(1, "\"\\\t\u{1b}")];
    assert_eq!(printed(&pairs, Format::Plain, "1"), "\"\\\\t\\u{1b}\n");
    let line: serde_json::Value =
        serde_json::from_str(&printed(&pairs, Format::Json, "1")).unwrap();
    assert_eq!(line["sound"], pairs[0].1);
}

/// Takes a few bytes at a time, and hangs up when it has had enough.
struct Sipper(Vec<u8>);

impl Write for Sipper {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > 2_000_000 {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.0.write(&bytes[..bytes.len().min(777)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn an_endless_range_survives_short_writes_and_ends_with_its_reader() {
    let mut sipper = Sipper(Vec::new());
    let ending = printer(CLASSIC, Format::Plain).write(&"1..".parse().unwrap(), &mut sipper);
    assert_eq!(ending.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    assert!(
        printed(CLASSIC, Format::Plain, "1..400000")
            .as_bytes()
            .starts_with(&sipper.0)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_rules_from_any_start_match_the_twin(
        rules in prop::collection::vec((prop_oneof![3 => 1..30u64, 1 => 300..30_000u64], "[a-z]{1,40}"), 0..5),
        format in prop_oneof![Just(Format::Plain), Just(Format::Json)],
        (start, shift) in (any::<i128>(), 0..128u32),
        count in prop_oneof![1..4usize, 1..50_000usize],
    ) {
        let pairs = Vec::from_iter(rules.iter().map(|(divisor, sound)| (*divisor, sound.as_str())));
        assert_like_twin(&pairs, format, IBig::from(start >> shift), count);
    }
}
