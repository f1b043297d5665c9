//! The pattern language and the options of a word query, against regular expressions.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use parlour_anagram::{Query, Search};
use parlour_words::{Alphabet, Filter, Language, Lexicon, Pattern, QueryError, Sort, WordQuery};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regex_lite::Regex;

const CELL: &str = r"[abeж]|[?._@#]|\[\^?[abeж]{1,3}\]";

/// The expression for a slot, in a phrase that may have a space after any letter.
fn expression(slot: &[String]) -> String {
    let cell = |sign: &String| match sign.as_str() {
        "?" | "." | "_" => "[^ ] ?".to_owned(),
        "@" => "[aeiou] ?".to_owned(),
        "#" => "[^aeiou ] ?".to_owned(),
        "*" if slot.iter().all(|sign| sign == "*") && std::ptr::eq(sign, &slot[0]) => {
            "([^ ] ?)+".to_owned()
        }
        "*" => "([^ ] ?)*".to_owned(),
        letters => letters.replace("[^", "[^ ") + " ?",
    };
    slot.iter().map(cell).collect()
}

fn regex(slots: &[Vec<String>]) -> Regex {
    let slots = Vec::from_iter(slots.iter().map(|slot| expression(slot)));
    Regex::new(&format!("^{}$", slots.join(" "))).unwrap()
}

fn pattern(slots: &[Vec<String>]) -> Pattern {
    Vec::from_iter(slots.iter().map(|slot| slot.concat()))
        .join(" ")
        .parse()
        .unwrap()
}

fn lexicon(list: &[String]) -> Lexicon {
    let list = String::from_iter(list.iter().map(|word| format!("{word};50\n")));
    Lexicon::from_list(&list, Alphabet::default()).unwrap()
}

fn found(query: &WordQuery, lexicon: &Lexicon) -> Vec<String> {
    let words = query.run(lexicon, |_| Continue(())).unwrap_or_default();
    words
        .iter()
        .map(|word| word.spelling().to_owned())
        .collect()
}

fn letters<'a>(words: impl IntoIterator<Item = &'a String>) -> BTreeSet<String> {
    words
        .into_iter()
        .map(|word| word.replace(' ', ""))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_pattern_fits_what_its_regular_expression_matches(
        list in vec("[abeж]{1,4}( [abe]{1,2}){0,2}", 80),
        slots in vec(vec(prop_oneof![2 => CELL, 1 => r"\*"], 1..=4), 1..=2),
        length in weighted(0.3, 3..=6_usize),
    ) {
        let (regex, mut filter) = (regex(&slots), Filter::default().pattern(pattern(&slots)));
        let length = length.filter(|_| slots.len() == 1);
        if let Some(length) = length {
            filter = filter.enumeration(length.to_string().parse().unwrap());
        }
        let mut expected = letters(list.iter().filter(|word| regex.is_match(word)));
        expected.retain(|word| length.is_none_or(|length| word.chars().count() == length));
        let found = found(&WordQuery::default().filter(filter), &lexicon(&list));
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(letters(&found), expected);
    }

    #[test]
    fn an_anagram_fits_a_pattern_if_some_order_of_it_matches(
        list in vec("[abeж]{2}", 12),
        slots in vec(vec(CELL, 2), 2),
    ) {
        let (lexicon, regex) = (lexicon(&list), regex(&slots));
        let anagrams = |filter| {
            let search = Search::new(&lexicon, &Query::new("a***").filter(filter)).unwrap();
            let ranking = search.best(1000, |_| Continue(()));
            Vec::from_iter(ranking.anagrams().lines().lines().map(str::to_owned))
        };
        let turned = |line: &str| Vec::from_iter(line.rsplit(' ')).join(" ");
        let mut expected = anagrams(Filter::default());
        expected.retain(|line| regex.is_match(line) || regex.is_match(&turned(line)));
        let fitting = anagrams(Filter::default().pattern(pattern(&slots)));
        prop_assert_eq!(fitting.len(), expected.len());
        prop_assert!(fitting.iter().all(|line| regex.is_match(line)));
    }

    #[test]
    fn reused_required_and_barred_letters_agree_with_regular_expressions(
        list in vec("[a-eж]{1,5}", 80),
        (rack, blanks) in ("[a-eж]{2,5}", 0..=2_usize),
        (contains, without) in ("[abж]{0,2}", "[a-e]{0,2}"),
    ) {
        let mut musts = vec![
            format!("^[{rack}]*(.[{rack}]*){{0,{blanks}}}$"),
            format!("^[^_{without}]*$"),
        ];
        let times = |letter| contains.matches(letter).count();
        musts.extend(contains.chars().map(|letter| format!("(.*{letter}){{{}}}", times(letter))));
        let musts = Vec::from_iter(musts.iter().map(|must| Regex::new(must).unwrap()));
        let expected = letters(list.iter().filter(|word| musts.iter().all(|must| must.is_match(word))));
        let query = WordQuery::default().rack(rack + &"*".repeat(blanks)).reuse(true);
        let query = query.contains(contains).without(without).sort(Sort::Alphabet);
        prop_assert_eq!(found(&query, &lexicon(&list)), Vec::from_iter(expected));
    }
}

#[test]
fn other_syntax_is_refused() {
    for sign in "^$+(){}|\\/!]~=%<>:;\"&".chars() {
        assert_eq!(
            format!("a{sign}b").parse::<Pattern>(),
            Err(QueryError::PatternSign(sign))
        );
    }
    for set in [
        "[", "[ab", "[]", "[^]", "[a-e]", "[!a]", "[a b]", "[@y]", "[?]", "[[a]",
    ] {
        assert_eq!(
            format!("a{set}").parse::<Pattern>(),
            Err(QueryError::LetterSet(set.into()))
        );
    }
    assert_eq!(
        " - ".parse::<Pattern>(),
        Err(QueryError::NoLetters(" - ".into()))
    );
    assert_eq!(
        "[ab]".repeat(129).parse::<Pattern>(),
        Err(QueryError::TooManyLetters(129))
    );
}

#[test]
fn the_letters_of_a_pattern_are_the_alphabets() {
    let fitting = |pattern: &str, alphabet| {
        let lexicon = Lexicon::from_list("año\nano\ncœur\no'clock", alphabet).unwrap();
        let filter = Filter::default().pattern(pattern.parse().unwrap());
        found(&WordQuery::default().filter(filter), &lexicon).join(" ")
    };
    let spanish = Alphabet::new(Language::Spanish);
    assert_eq!(fitting("A[N\u{303}x]@", spanish), "año");
    assert_eq!(fitting("?[^ñ]?", spanish), "ano");
    assert_eq!(fitting("#Œ*", spanish), "cœur");
    assert_eq!(fitting("o’…c?", spanish), "o'clock");
}

#[test]
fn each_order_breaks_ties_by_length_and_then_by_the_alphabet() {
    let list = "zoo;10\nåt;90\nquiz;10\nbox;90\nax;10";
    let lexicon = Lexicon::from_list(list, Alphabet::new(Language::Swedish)).unwrap();
    for (sort, expected) in [
        ("length", "quiz box zoo ax åt"),
        ("common", "box åt quiz zoo ax"),
        ("score", "quiz box zoo ax åt"),
        ("alphabet", "ax box quiz zoo åt"),
    ] {
        let query = WordQuery::default()
            .without("c")
            .sort(sort.parse().unwrap());
        assert_eq!(found(&query, &lexicon).join(" "), expected, "{sort}");
    }
    let words = WordQuery::default()
        .rack("uizbox?")
        .sort(Sort::Score)
        .run(&lexicon, |_| Continue(()))
        .unwrap();
    let scores = Vec::from_iter(words.iter().map(|word| (word.spelling(), word.score())));
    assert_eq!(scores, [("quiz", 12), ("box", 12), ("zoo", 11), ("ax", 8)]);
}
