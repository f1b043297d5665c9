//! The quadratic sieve, from `rusqsieve`.
//!
//! On a large part it reports only every few seconds, and not at all during its linear algebra. So
//! it runs on a thread of its own while the caller keeps the watch. A stopped call returns at once,
//! and that thread ends at its next report.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rusqsieve::{FactorConfig, Parallelism, ProgressAction, ProgressPhase, ProgressSnapshot};

use crate::progress::{Pulse, Stage, Stopped};

/// The sieve's own integers, wide enough for any part that it takes.
type Wide = rusqsieve::Natural<7>;

enum News {
    Percent(Option<u8>),
    Factors(Vec<UBig>),
}

/// The effort to spend on curves before sieving `part`, or `None` if the sieve does not suit it.
///
/// It comes to about a twentieth of the sieve's time, and grows as that does.
pub(crate) fn curve_budget(part: &UBig) -> Option<u64> {
    let bits = part.bit_len();
    (104..=400)
        .contains(&bits)
        .then(|| 5_000 + (bits as f64 / 13.0 + 3.2).exp2() as u64)
}

/// A proper divisor of the composite `part`, or `None` if the sieve fails or is wrong.
pub(crate) fn divisor(
    part: &UBig,
    threads: usize,
    pulse: &mut Pulse,
) -> Result<Option<UBig>, Stopped> {
    let (sender, receiver) = mpsc::channel();
    let bytes = part.to_le_bytes();
    if thread::Builder::new()
        .spawn(move || sieve(&bytes, threads, &sender))
        .is_err()
    {
        return Ok(None);
    }
    pulse.enter(Stage::Sieve { percent: 0 });
    loop {
        match receiver.recv_timeout(Duration::from_millis(1)) {
            Ok(News::Factors(factors)) => return Ok(checked_divisor(part, factors)),
            Ok(News::Percent(Some(percent))) => pulse.enter(Stage::Sieve { percent }),
            Ok(News::Percent(None)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
        }
        pulse.report()?;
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
    use super::*;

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
