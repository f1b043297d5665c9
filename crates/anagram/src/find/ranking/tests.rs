//! Pruning loses nothing. The twin lists every anagram, adds up its costs and sorts.

use std::ops::ControlFlow::Continue;
use std::sync::Mutex;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::find::puzzle::Cost;
use crate::weights::Weights;
use crate::{Alphabet, Anagram, Anagrams, Filter, Lexicon, Query, Search};

fn ranked(search: &Search, capacity: usize, bytes: usize, widths: &[usize]) -> Vec<(Cost, String)> {
    let (mut shortlist, mut ranked) = (Shortlist::with_capacity(capacity, capacity), Vec::new());
    let mut watch = |_| Continue(());
    cheapest_within(
        Puzzle::small(search),
        bytes,
        widths,
        &mut shortlist,
        Budget::new(&mut watch),
    )
    .unwrap();
    let sieve = Sieve::new(search, &Weights::fitted(), &mut Budget::new(&mut watch)).unwrap();
    let mut take = |band: &Anagrams| {
        ranked.extend(band.iter().map(|each| costed(search, each)));
        Continue(())
    };
    shortlist.rank(&sieve, &mut take).unwrap();
    ranked.sort();
    ranked
}

fn twin(search: &Search) -> Vec<(Cost, String)> {
    let all = Mutex::new(Vec::new());
    let take = |batch: &Anagrams| {
        all.lock()
            .unwrap()
            .extend(batch.iter().map(|anagram| costed(search, anagram)));
        Continue(())
    };
    search.all(take, |_| Continue(())).unwrap();
    let mut all = all.into_inner().unwrap();
    all.sort();
    all
}

/// What the words cost, and the words in alphabetical order.
fn costed(search: &Search, anagram: Anagram) -> (Cost, String) {
    let costs = search.rarities();
    let cost = |spelling: &&str| {
        let mut words = search.words.iter();
        costs[words.position(|word| word.spelling == *spelling).unwrap()]
    };
    let mut words: Vec<_> = anagram.words().collect();
    words.sort_unstable();
    (words.iter().map(cost).sum(), words.join(" "))
}

/// Without beams, branch and bound must find everything itself. Ties may go either way.
fn assert_pruning_loses_nothing(search: &Search, all: &[(Cost, String)]) {
    let costs = |ranked: &[(Cost, String)]| Vec::from_iter(ranked.iter().map(|each| each.0));
    for capacity in [1, 2, 5, 20] {
        for (bytes, widths) in [(MEMO_BYTES, &[][..]), (MEMO_BYTES, &[2]), (0, &[2])] {
            let ranked = ranked(search, capacity, bytes, widths);
            assert_eq!(costs(&ranked), costs(&all[..capacity.min(all.len())]));
            assert!(ranked.iter().all(|each| all.binary_search(each).is_ok()));
        }
    }
}

#[test]
fn a_ranking_is_the_same_with_no_memory_and_with_a_short_shortlist() {
    let list = "at as ta tea eat ate sea set sat tat tee see ass".replace(' ', "\n");
    let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
    let slots = Filter::default().pattern("t?? ?e? ??t s?? ?a? ??".parse().unwrap());
    let query = Query::new("tea sea eat set ?at as").filter(slots);
    let search = Search::new(&lexicon, &query).unwrap();
    let (all, within) = (twin(&search), |bytes| {
        ranked(&search, 1000, bytes, &BEAM_WIDTHS)
    });
    assert!(all.len() > 20);
    assert_eq!(within(MEMO_BYTES), all);
    assert_eq!(within(0), all);
    assert_pruning_loses_nothing(&search, &all);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_short_shortlist_holds_the_cheapest(
        list in vec(("[a-d]{1,4}", 1..100), 20..40),
        blanks in 0..=2_usize,
        max_words in weighted(0.3, 3..=5_usize),
        has_pattern in proptest::bool::weighted(0.3),
    ) {
        let phrase = Vec::from_iter(list[..4].iter().map(|(word, _)| word.as_str())).join(" ");
        let list = String::from_iter(list.iter().map(|(word, score)| format!("{word};{score}\n")));
        let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
        let mut query = Query::new(phrase.replacen(char::is_alphabetic, "?", blanks));
        if has_pattern {
            let pattern = phrase.replace(['b', 'c', 'd'], "?").parse().unwrap();
            query = query.filter(Filter::default().pattern(pattern));
        }
        let search = Search::new(&lexicon, &query.max_words(max_words.unwrap_or(6))).unwrap();
        let all = twin(&search);
        // With fewer, the cutoff would hardly move.
        prop_assume!(all.len() > 10);
        assert_pruning_loses_nothing(&search, &all);
    }
}
