//! The sieve for large parts, from `rusqsieve`.
//!
//! On a large part it reports only every few seconds, and not at all during its linear algebra. So
//! it runs on a thread of its own while the caller keeps the watch. A stopped call returns at once,
//! and that thread ends at its next report.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use dashu_int::UBig;
use rusqsieve::{FactorConfig, Parallelism, ProgressAction, ProgressPhase, ProgressSnapshot};

use crate::progress::{Budget, Stage, Stopped};

/// The sieve's own integers, wide enough for any part that it takes.
type Wide = rusqsieve::Natural<7>;

enum News {
    Percent(Option<u8>),
    Factors(Vec<UBig>),
}

/// A proper divisor of the composite `part`, or `None` if the sieve fails or is wrong.
pub(super) fn divisor(
    part: &UBig,
    threads: usize,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    let (sender, receiver) = mpsc::channel();
    let bytes = part.to_le_bytes();
    if thread::Builder::new()
        .spawn(move || sieve(&bytes, threads, &sender))
        .is_err()
    {
        return Ok(None);
    }
    budget.enter(Stage::Sieve { percent: 0 });
    loop {
        match receiver.recv_timeout(Duration::from_millis(1)) {
            Ok(News::Factors(factors)) => return Ok(checked_divisor(part, factors)),
            Ok(News::Percent(Some(percent))) => budget.enter(Stage::Sieve { percent }),
            Ok(News::Percent(None)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
        }
        budget.report()?;
    }
}

/// Sends news until the factors are found or nobody is listening.
fn sieve(bytes: &[u8], threads: usize, news: &Sender<News>) -> Option<()> {
    let config = FactorConfig::default()
        .with_parallelism(Parallelism::threads(threads)?)
        .with_progress_interval(Duration::from_millis(10));
    let report = |snapshot: &ProgressSnapshot| match news.send(News::Percent(percent(snapshot))) {
        Ok(()) => ProgressAction::Continue,
        Err(_) => ProgressAction::Cancel,
    };
    let found = rusqsieve::factor_with_progress(Wide::from_le_bytes(bytes).ok()?, config, report);
    let factors = found
        .ok()?
        .expanded()
        .map(|factor| factor.to_string().parse().ok())
        .collect::<Option<_>>()?;
    news.send(News::Factors(factors)).ok()
}

fn percent(snapshot: &ProgressSnapshot) -> Option<u8> {
    match snapshot.phase() {
        ProgressPhase::Sieving => Some((snapshot.amount().fraction()?.min(1.0) * 100.0) as u8),
        ProgressPhase::LinearAlgebra => Some(100),
        _ => None,
    }
}

/// One of `factors`, if they multiply back to `part`. Nothing else about them is taken on trust.
fn checked_divisor(part: &UBig, factors: Vec<UBig>) -> Option<UBig> {
    let multiplies_back = factors.iter().product::<UBig>() == *part;
    factors
        .into_iter()
        .find(|factor| multiplies_back && !factor.is_one() && factor != part)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    fn mersenne(exponent: usize) -> UBig {
        (UBig::ONE << exponent) - 1u8
    }

    #[test]
    fn it_splits_a_part_on_one_thread_or_more() {
        let part = mersenne(31) * mersenne(89);
        for threads in [1, 2] {
            let found = Budget::unwatched(|budget| divisor(&part, threads, budget));
            assert_eq!(found, Some(mersenne(31)));
        }
    }

    #[test]
    fn a_stop_does_not_wait_for_the_sieve() {
        let part = mersenne(107) * mersenne(127);
        let budget = &mut Budget::new(&part, &|_| ControlFlow::Break(()));
        assert_eq!(divisor(&part, 1, budget), Err(Stopped));
    }

    #[test]
    fn an_answer_that_is_wrong_or_no_split_is_not_believed() {
        let checked = |factors: &[u8]| {
            checked_divisor(
                &35u8.into(),
                factors.iter().map(|&factor| factor.into()).collect(),
            )
        };
        assert_eq!(checked(&[5, 7]), Some(5u8.into()));
        assert_eq!(
            [checked(&[5, 11]), checked(&[35]), checked(&[1, 35])],
            [None, None, None]
        );
    }
}
