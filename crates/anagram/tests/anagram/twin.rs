//! The searches against an obvious twin, over every option.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;
use std::sync::Mutex;

use parlour_anagram::{Anagram, Query, Search};
use parlour_words::{Alphabet, Filter, Lexicon, WordQuery};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Words are in lower case, and `_` is a gap within one.
#[derive(Clone, Debug)]
struct Case {
    list: Vec<String>,
    phrase: String,
    min_length: usize,
    max_length: usize,
    max_words: usize,
    included: Vec<String>,
    excluded: Vec<String>,
    pattern: Option<String>,
}

type Sorted = Vec<String>;

fn letters(word: &str) -> String {
    word.replace(['_', ' '], "")
}

fn length(word: &str) -> usize {
    letters(word).chars().count()
}

fn sorted<'a>(words: impl IntoIterator<Item = &'a str>) -> Sorted {
    let mut words: Vec<_> = words.into_iter().map(letters).collect();
    words.sort();
    words
}

/// What is left of the rack after the word, with a `?` for each letter that it lacks.
fn without(rack: &str, word: &str) -> Option<String> {
    letters(word)
        .chars()
        .try_fold(letters(rack), |mut rack, letter| {
            rack.remove(rack.find(letter).or(rack.find('?'))?);
            Some(rack)
        })
}

/// Whether a spelling fills just these slots, crossing between them only at its gaps.
fn fills(spelling: &str, slots: &[&str]) -> bool {
    let Some((slot, others)) = slots.split_first() else {
        return spelling.is_empty();
    };
    let parts: Vec<_> = spelling.split('_').collect();
    (1..=parts.len()).any(|taken| {
        let head = parts[..taken].concat();
        length(&head) == length(slot)
            && head
                .chars()
                .zip(slot.chars())
                .all(|(letter, cell)| cell == '?' || cell == letter)
            && fills(&parts[taken..].join("_"), others)
    })
}

/// Whether some order of the words fills the slots. Each word is all its spellings. An order
/// that spells `phrase` does not count.
fn some_order_fills(words: &[Vec<&str>], slots: &[&str], phrase: Option<&str>) -> bool {
    if words.is_empty() {
        return slots.is_empty() && phrase.is_none();
    }
    (0..words.len()).any(|first| {
        let others = [&words[..first], &words[first + 1..]].concat();
        let rest = phrase.and_then(|phrase| phrase.strip_prefix(&letters(words[first].first()?)));
        (1..=slots.len()).any(|taken| {
            words[first]
                .iter()
                .any(|spelling| fills(spelling, &slots[..taken]))
                && some_order_fills(&others, &slots[taken..], rest)
        })
    })
}

/// Every collection of the words that uses up the rack.
fn collections<'a>(rack: &str, words: &'a [String]) -> Vec<Vec<&'a str>> {
    if rack.is_empty() {
        return vec![vec![]];
    }
    let mut all = Vec::new();
    for (index, word) in words.iter().enumerate() {
        for mut rest in
            without(rack, word).map_or(vec![], |rack| collections(&rack, &words[index..]))
        {
            rest.push(word);
            all.push(rest);
        }
    }
    all
}

impl Case {
    fn usable(&self) -> Vec<String> {
        let words = self.list.iter().map(|word| letters(word));
        let words =
            words.filter(|word| (self.min_length..=self.max_length).contains(&length(word)));
        let words = words.filter(|word| {
            !self
                .excluded
                .iter()
                .any(|excluded| letters(excluded) == *word)
        });
        BTreeSet::from_iter(words).into_iter().collect()
    }

    fn spellings(&self, word: &str) -> Vec<&str> {
        self.list
            .iter()
            .map(String::as_str)
            .filter(|spelling| letters(spelling) == word)
            .collect()
    }

    fn slots(&self) -> Option<Vec<&str>> {
        self.pattern
            .as_ref()
            .map(|pattern| pattern.split(' ').collect())
    }

    fn anagrams(&self) -> Vec<Sorted> {
        let Some(rack) = self
            .included
            .iter()
            .try_fold(letters(&self.phrase), |rack, word| without(&rack, word))
        else {
            return Vec::new();
        };
        let included = || self.included.iter().map(String::as_str);
        let phrase = letters(&self.phrase);
        let has_order = |words: &Vec<&str>| {
            let spellings = words.iter().map(|word| self.spellings(word));
            let spellings = Vec::from_iter(spellings.chain(included().map(|word| vec![word])));
            let all = sorted(words.iter().copied().chain(included()));
            let differ = |a: &String| all.iter().any(|b| format!("{a}{b}") != format!("{b}{a}"));
            match self.slots() {
                Some(slots) => some_order_fills(&spellings, &slots, Some(&phrase)),
                None => all.concat() != phrase || all.iter().any(differ),
            }
        };
        let mut anagrams: Vec<_> = collections(&rack, &self.usable())
            .into_iter()
            .filter(has_order)
            .map(|words| sorted(words.into_iter().chain(included())))
            .filter(|words| {
                words.len() <= self.max_words && *words != sorted(self.phrase.split(' '))
            })
            .collect();
        anagrams.sort();
        anagrams
    }

    fn lexicon(&self) -> Lexicon {
        let scored = self.list.iter().zip([50, 7, 90, 31].iter().cycle());
        let list: String = scored
            .map(|(word, score)| format!("{word};{score}\n"))
            .collect();
        Lexicon::from_list(&list, Alphabet::default()).unwrap()
    }

    fn filter(&self) -> Filter {
        let filter = Filter::default()
            .min_length(self.min_length)
            .max_length(self.max_length);
        self.pattern
            .iter()
            .map(|pattern| pattern.parse().unwrap())
            .fold(filter, Filter::pattern)
    }

    fn query(&self) -> Query {
        let query = Query::new(&self.phrase)
            .filter(self.filter())
            .max_words(self.max_words);
        self.excluded.iter().fold(
            self.included.iter().fold(query, Query::include),
            Query::exclude,
        )
    }

    /// The words of a result, once it is seen that their order is the pattern's and not the phrase's.
    fn checked(&self, anagram: Anagram) -> Sorted {
        assert_ne!(letters(&anagram.to_string()), letters(&self.phrase));
        if let Some(pattern) = &self.pattern {
            let printed = letters(&anagram.to_string());
            let agrees = |(cell, letter)| cell == '?' || cell == letter;
            assert!(
                letters(pattern).chars().zip(printed.chars()).all(agrees),
                "{anagram}"
            );
        }
        sorted(anagram.words())
    }

    fn assert_searches_agree(&self) {
        let (lexicon, expected) = (self.lexicon(), self.anagrams());
        let Ok(search) = Search::new(&lexicon, &self.query()) else {
            return assert_eq!(expected, [] as [Sorted; 0]);
        };
        let listed = Mutex::new(Vec::new());
        let listing = search.all(
            |batch| {
                let lines = batch.iter().map(|anagram| {
                    let words = anagram.words().map(|word| word.replace(' ', "_"));
                    Vec::from_iter(words).join(" ") + "\n"
                });
                assert_eq!(batch.lines(), String::from_iter(lines));
                listed
                    .lock()
                    .unwrap()
                    .extend(batch.iter().map(|anagram| self.checked(anagram)));
                Continue(())
            },
            |_| Continue(()),
        );
        let mut listed = listed.into_inner().unwrap();
        listed.sort();
        assert_eq!((listing, &listed), (Ok(()), &expected));
        assert_eq!(
            search.count(|_| Continue(())).unwrap().to_u128(),
            Some(expected.len() as u128)
        );

        let best = |limit| {
            let ranking = search.best(limit, |_| Continue(()));
            assert!(ranking.is_finished());
            Vec::from_iter(
                ranking
                    .anagrams()
                    .iter()
                    .map(|anagram| self.checked(anagram)),
            )
        };
        let mut ranked = best(usize::MAX);
        assert_eq!(best(5), ranked[..ranked.len().min(5)]);
        ranked.sort();
        assert_eq!(ranked, expected);
    }
}

/// The pattern of some words: `shown` says which letters it gives away.
fn pattern_of(words: &[&String], shown: u32) -> String {
    let text = Vec::from_iter(words.iter().map(|word| word.replace('_', " "))).join(" ");
    let cell = |(at, c)| {
        if c == ' ' || shown >> (at % 32) & 1 == 1 {
            c
        } else {
            '?'
        }
    };
    text.chars().enumerate().map(cell).collect()
}

prop_compose! {
    /// A phrase made of the list's own words, so that most cases have answers.
    fn cases(word: &'static str, most_words: usize)(
        list in vec(word, 3..24),
        picks in vec(any::<prop::sample::Index>(), 1..=most_words),
        blanks in prop_oneof![3 => Just(0), 2 => 1..=3_usize],
        (min_length, max_length) in (weighted(0.2, 1..=3_usize), weighted(0.2, 2..=4_usize)),
        max_words in weighted(0.4, 1..=4_usize),
        (include_own, stranger) in (weighted(0.25, 1..=2_usize), weighted(0.1, word)),
        excluded in weighted(0.2, word),
        shown in weighted(0.4, prop_oneof![Just(0), any::<(u32, u32)>().prop_map(|(a, b)| a & b)]),
    ) -> Case {
        let picked: Vec<_> = picks.iter().map(|pick| pick.get(&list)).collect();
        let phrase = Vec::from_iter(picked.iter().map(|word| letters(word))).join(" ");
        let own = picked.iter().rev().take(include_own.unwrap_or(0)).map(|&word| word.clone());
        Case {
            phrase: phrase.replacen(char::is_alphabetic, "?", blanks),
            min_length: min_length.unwrap_or(0),
            max_length: max_length.unwrap_or(usize::MAX),
            max_words: max_words.unwrap_or(usize::MAX),
            included: own.chain(stranger).collect(),
            excluded: excluded.into_iter().collect(),
            pattern: shown.map(|shown| pattern_of(&picked, shown)),
            list,
        }
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn listing_counting_and_ranking_agree_with_the_twin(case in cases("[a-dж]{1,3}", 4)) {
        case.assert_searches_agree();
    }

    #[test]
    fn they_agree_when_entries_have_gaps(case in cases("[a-c]{1,2}(_[a-c]){0,2}", 3)) {
        case.assert_searches_agree();
    }

    #[test]
    fn the_words_of_a_rack_agree_with_the_twin(mut case in cases("[a-d]{1,3}(_[ab])?", 2)) {
        case.excluded.clear();
        let fits = |word: &String| case.slots().is_none_or(|slots| some_order_fills(&[case.spellings(word)], &slots, None));
        let mut expected = case.usable();
        expected.retain(|word| without(&case.phrase, word).is_some() && fits(word));
        expected.sort_by_key(|word| std::cmp::Reverse(length(word)));
        let lexicon = case.lexicon();
        let found = WordQuery::default().rack(&case.phrase).filter(case.filter()).run(&lexicon, |_| Continue(())).unwrap_or_default();
        prop_assert_eq!(Vec::from_iter(found.iter().map(|word| letters(word.spelling()))), expected);
        for word in found {
            let rack = case.phrase.replace('?', "") + &word.blanks();
            let blanks_left = without(&case.phrase, word.spelling()).unwrap().matches('?').count();
            prop_assert!(without(&rack, word.spelling()).is_some());
            prop_assert_eq!(word.blanks().len() + blanks_left, case.phrase.matches('?').count());
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    /// Long words in a large alphabet need bags of two limbs and more. Two are cut in half, so
    /// that there is more than one answer.
    #[test]
    fn they_agree_with_many_different_letters(mut case in cases("[一-俿]{10,32}", 4)) {
        for word in case.phrase.clone().split(' ').take(2) {
            let word = word.replace('?', "a");
            let (head, tail) = word.split_at(word.floor_char_boundary(word.len() / 2));
            case.list.extend([head.to_owned(), tail.chars().rev().collect()]);
        }
        case.assert_searches_agree();
    }

    #[test]
    fn they_agree_with_many_of_one_letter(case in cases("a{5,20}b?", 4)) {
        case.assert_searches_agree();
    }
}
