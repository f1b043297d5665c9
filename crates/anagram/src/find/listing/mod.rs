//! Visiting every anagram, depth first, on one thread or on many.

mod dag;
mod odometer;
mod ordering;
mod share;
mod walk;

use std::ops::ControlFlow;

use parlour_words::progress::{Budget, Progress, StoppedError};

pub(super) use self::ordering::{MoveOrdering, costs};
pub(super) use self::walk::Walk;
use super::puzzle::Puzzle;
use super::results::Anagrams;

/// The memory for graphs of moves, and as much again for matchers, divided among the threads.
const MEMO_BYTES: usize = 8 << 20;
/// A walk that finds fewer anagrams than this in so many steps has stalled.
const TRIAL_ANAGRAMS: usize = 10_000;
const TRIAL_STEPS: u64 = 16 << 20;

/// Lists on every thread of the pool, if there is one and the puzzle is large enough to gain.
#[cfg_attr(not(feature = "parallel"), expect(unused_variables))]
pub(super) fn list<const N: usize>(
    puzzle: &Puzzle<N>,
    mut take: &(dyn Fn(&Anagrams<'_>) -> ControlFlow<()> + Sync),
    watch: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    mut budget: Budget,
) -> Result<(), StoppedError> {
    let ordering = ordering(puzzle, &mut budget)?;
    #[cfg(feature = "parallel")]
    if puzzle.classes.len() >= 200 {
        use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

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
        let outcomes = rayon::broadcast(|threads| {
            let mut reported = 0;
            let mut watch = |own: Progress| {
                let new = own.steps() - std::mem::replace(&mut reported, own.steps());
                let steps = all_steps.fetch_add(new, Relaxed) + new;
                unless_stopped(&|| watch(Progress::new(steps)))
            };
            let mut take = |batch: &Anagrams| unless_stopped(&|| take(batch));
            let (budget, bytes) = (Budget::new(&mut watch), MEMO_BYTES / threads.num_threads());
            let walk = Walk::new(puzzle, ordering.as_ref(), &mut take, budget, bytes);
            walk.list(share::Share::new(&unclaimed))
        });
        return outcomes.into_iter().collect();
    }
    Walk::new(puzzle, ordering.as_ref(), &mut take, budget, MEMO_BYTES).list_all()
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
        match found {
            ..TRIAL_ANAGRAMS => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    };
    let finished = budget.part(TRIAL_STEPS, |budget| {
        Walk::new(puzzle, Some(&ordering), &mut take, budget, MEMO_BYTES).list_all()
    })?;
    ordering.dives = found < TRIAL_ANAGRAMS && finished.is_none();
    Ok(Some(ordering))
}
