//! No search loses an anagram for want of memory, by pruning or by diving. The twin is a plain
//! listing, which `tests/anagram/twin.rs` checks.

use std::ops::ControlFlow::Continue;

use parlour_words::progress::Budget;
use parlour_words::{Alphabet, Filter, Lexicon};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::candidate::WordId;
use super::counting::count;
use super::listing::{MoveOrdering, Walk, costs};
use super::pool::Pool;
use super::puzzle::{Cost, Layout, Puzzle};
use super::query::Query;
use super::ranking::{branch_and_bound::fill_within, shortlist::Shortlist};
use super::results::Anagrams;
use super::search::Search;

const ROOMY: usize = 1 << 20;

fn unwatched<T>(work: impl FnOnce(Budget) -> T) -> T {
    work(Budget::new(&mut |_| Continue(())))
}

fn puzzle<'a>(pool: &'a Pool, costs: &'a [Cost]) -> Puzzle<'a, 1> {
    let layout = unwatched(|mut budget| Layout::new(pool, &mut budget)).unwrap();
    unwatched(|mut budget| Puzzle::new(pool, costs, layout, &mut budget)).unwrap()
}

/// Each anagram's cost and words, sorted.
fn listed(
    puzzle: &Puzzle<1>,
    ordering: Option<&MoveOrdering>,
    bytes: usize,
) -> Vec<(Cost, Box<[WordId]>)> {
    let mut all = Vec::new();
    let mut take = |batch: &Anagrams| {
        for anagram in batch.iter() {
            let mut ids = Box::from_iter(anagram.words().flat_map(|word| puzzle.pool.id_of(word)));
            ids.sort_unstable();
            all.push((ids.iter().map(|&id| puzzle.costs[id as usize]).sum(), ids));
        }
        Continue(())
    };
    unwatched(|budget| Walk::new(puzzle, ordering, &mut take, budget, bytes).list_all()).unwrap();
    all.sort();
    all
}

/// It gives the number of anagrams.
fn assert_searches_agree(list: &str, query: &Query) -> usize {
    let lexicon = Lexicon::from_list(&list.replace(' ', "\n"), Alphabet::default()).unwrap();
    let pool = &Search::new(&lexicon, query).unwrap().pool;
    let costs = costs(pool);
    let whole = puzzle(pool, &costs);
    let (all, mut dive) = (listed(&whole, None, ROOMY), MoveOrdering::new(&whole));
    dive.iter_mut().for_each(|ordering| ordering.dives = true);
    for bytes in [0, 1000, ROOMY] {
        assert_eq!(listed(&whole, dive.as_ref(), bytes), all);
        let count = unwatched(|budget| count(&whole, bytes, budget)).unwrap();
        assert_eq!(count.to_u128(), Some(all.len() as u128));
    }
    for capacity in [1, 5, 20, 1000] {
        // Without beams, branch and bound must find everything itself. Ties may go either way.
        for (bytes, widths) in [(ROOMY, &[][..]), (ROOMY, &[2]), (0, &[2])] {
            let (mut best, puzzle) = (Shortlist::new(capacity), puzzle(pool, &costs));
            unwatched(|budget| fill_within(&mut best, puzzle, bytes, widths, budget)).unwrap();
            let cheapest = all.iter().take(capacity).map(|each| each.0);
            assert!(best.entries.iter().map(|each| each.0).eq(cheapest));
            assert!(
                best.entries
                    .iter()
                    .all(|each| all.binary_search(each).is_ok())
            );
        }
    }
    all.len()
}

#[test]
fn they_agree_on_many_slots_and_on_long_phrases() {
    let short = "at as ta tea eat ate sea set sat tat tee see ass";
    let slots = Filter::default().pattern("t?? ?e? ??t s?? ?a? ??".parse().unwrap());
    assert!(assert_searches_agree(short, &Query::new("tea sea eat set ?at as").filter(slots)) > 20);
    let long = "at tea sea set seat test state tastes estates attest stet";
    for ending in ["sea set", "sea s?"] {
        let query = Query::new(format!("tea state at seat attest estates {ending}"));
        assert!(assert_searches_agree(long, &query.max_words(9)) > 50);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn they_agree_on_any_list(
        list in vec(("[a-d]{1,4}", 1..100), 20..40),
        blanks in 0..=2_usize,
        max_words in 3..=6_usize,
        has_pattern in proptest::bool::weighted(0.3),
    ) {
        let phrase = Vec::from_iter(list[..4].iter().map(|(word, _)| word.as_str())).join(" ");
        let list = String::from_iter(list.iter().map(|(word, score)| format!("{word};{score} ")));
        let mut query = Query::new(phrase.replacen(char::is_alphabetic, "?", blanks));
        if has_pattern {
            let pattern = phrase.replace(['b', 'c', 'd'], "?").parse().unwrap();
            query = query.filter(Filter::default().pattern(pattern));
        }
        // With fewer, the cutoff would hardly move.
        prop_assume!(assert_searches_agree(&list, &query.max_words(max_words)) > 10);
    }
}
