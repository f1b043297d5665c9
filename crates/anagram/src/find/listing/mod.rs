//! Visiting every anagram, depth first, on one thread or on many.

mod dag;
mod odometer;
mod ordering;
mod share;
mod walk;

use std::ops::ControlFlow;

pub(super) use self::ordering::COST_OF_A_BIT;
use self::ordering::MoveOrdering;
use self::walk::{Take, Walk};
use super::Anagrams;
use super::puzzle::Puzzle;
use parlour_words::progress::{Budget, Progress, StoppedError};

/// The memory for graphs of moves, and as much again for matchers, divided among the threads.
const MEMO_BYTES: usize = 8 << 20;
/// A walk that finds fewer anagrams than this in so many steps has stalled.
const TRIAL_ANAGRAMS: usize = 10_000;
const TRIAL_STEPS: u64 = 16 << 20;

/// Lists on this thread.
fn serial<const N: usize>(
    puzzle: &Puzzle<N>,
    take: Take,
    mut budget: Budget,
) -> Result<(), StoppedError> {
    let ordering = ordering(puzzle, &mut budget)?;
    Walk::new(puzzle, ordering.as_ref(), take, budget, MEMO_BYTES).list_all()
}

/// The move ordering, once a trial has shown whether it must dive.
fn ordering<const N: usize>(
    puzzle: &Puzzle<N>,
    budget: &mut Budget,
) -> Result<Option<MoveOrdering>, StoppedError> {
    let Some(mut ordering) = MoveOrdering::new(puzzle) else {
        return Ok(None);
    };
    let mut found = 0;
    let mut take = |batch: &Anagrams| {
        found += batch.len();
        if found < TRIAL_ANAGRAMS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let finished = budget.part(TRIAL_STEPS, |budget| {
        Walk::new(puzzle, Some(&ordering), &mut take, budget, MEMO_BYTES).list_all()
    })?;
    ordering.dives = found < TRIAL_ANAGRAMS && finished.is_none();
    Ok(Some(ordering))
}

/// Lists on every thread of the pool, if there is one and the puzzle is large enough to gain.
pub(super) fn parallel<const N: usize>(
    puzzle: &Puzzle<N>,
    mut take: &(dyn Fn(&Anagrams<'_>) -> ControlFlow<()> + Sync),
    #[cfg_attr(not(feature = "parallel"), expect(unused))] watch: &(
         dyn Fn(Progress) -> ControlFlow<()> + Sync
     ),
    budget: Budget,
) -> Result<(), StoppedError> {
    #[cfg(feature = "parallel")]
    if puzzle.classes.len() >= 200 {
        use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

        let mut budget = budget;
        let ordering = ordering(puzzle, &mut budget)?;
        let (unclaimed, all_steps) = (AtomicUsize::new(0), AtomicU64::new(budget.steps()));
        // Once a callback has told one thread to stop, none is called again.
        let stopped = AtomicBool::new(false);
        let unless_stopped = |callback: &dyn Fn() -> ControlFlow<()>| {
            if stopped.load(Relaxed) || callback().is_break() {
                stopped.store(true, Relaxed);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        let outcomes = rayon::broadcast(|pool| {
            let mut reported = 0;
            let mut watch = |own: Progress| {
                let new = own.steps() - std::mem::replace(&mut reported, own.steps());
                let steps = all_steps.fetch_add(new, Relaxed) + new;
                unless_stopped(&|| watch(Progress::new(steps)))
            };
            let mut take = |batch: &Anagrams| unless_stopped(&|| take(batch));
            let bytes = MEMO_BYTES / pool.num_threads();
            Walk::new(
                puzzle,
                ordering.as_ref(),
                &mut take,
                Budget::new(&mut watch),
                bytes,
            )
            .list(share::Share::new(&unclaimed))
        });
        return outcomes.into_iter().collect();
    }
    serial(puzzle, &mut take, budget)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Alphabet, Filter, Lexicon, Query, Search};

    #[test]
    fn a_dive_drops_no_anagram() {
        let list = "at tea sea set seat test state tastes estates attest stet".replace(' ', "\n");
        let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
        for phrase in [
            "tea state at seat attest estates sea set",
            "tea state at seat attest estates sea s?",
        ] {
            let search = Search::new(&lexicon, &Query::new(phrase).max_words(9)).unwrap();
            let (puzzle, mut listed) = (Puzzle::small(&search), 0);
            let mut ordering = MoveOrdering::new(&puzzle).unwrap();
            ordering.dives = true;
            let mut take = |batch: &Anagrams| {
                listed += batch.len() as u128;
                ControlFlow::Continue(())
            };
            let mut watch = |_| ControlFlow::Continue(());
            Walk::new(
                &puzzle,
                Some(&ordering),
                &mut take,
                Budget::new(&mut watch),
                MEMO_BYTES,
            )
            .list_all()
            .unwrap();
            assert!(listed > 50);
            assert_eq!(search.count(watch).unwrap().to_u128(), Some(listed));
        }
    }

    #[test]
    fn a_listing_is_the_same_however_little_memory_it_has() {
        let list = "a at as ta tea eat ate sea set sat tat tee see ass east".replace(' ', "\n");
        let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
        let slots = Filter::default().pattern("t?? ?e? ??t s?? ?a? ??".parse().unwrap());
        let query = Query::new("tea sea eat set ?at as");
        for query in [query.clone().filter(slots), query] {
            let search = Search::new(&lexicon, &query).unwrap();
            let puzzle = Puzzle::small(&search);
            let within = |bytes| {
                let mut lines = Vec::new();
                let mut take = |batch: &Anagrams| {
                    lines.extend(batch.iter().map(|anagram| anagram.to_string()));
                    ControlFlow::Continue(())
                };
                Walk::new(
                    &puzzle,
                    MoveOrdering::new(&puzzle).as_ref(),
                    &mut take,
                    Budget::new(&mut |_| ControlFlow::Continue(())),
                    bytes,
                )
                .list_all()
                .unwrap();
                lines.sort();
                lines
            };
            let (roomy, count) = (
                within(MEMO_BYTES),
                search.count(|_| ControlFlow::Continue(())),
            );
            assert!(roomy.len() > 20);
            assert_eq!(count.unwrap().to_u128(), Some(roomy.len() as u128));
            for bytes in [0, 300, 1000, 5000] {
                assert_eq!(within(bytes), roomy, "within {bytes} bytes");
            }
        }
    }
}
