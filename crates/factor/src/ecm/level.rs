//! How hard each try is, and the tables that all tries of one level share.

use std::sync::OnceLock;

use super::prac::Chain;
use super::stage_two::StageTwo;
use crate::primes::primes_in;
use crate::progress::{Budget, Stopped};

/// How many chains are worked out in about a millisecond.
const CHAINS_PER_REPORT: usize = 1024;

/// A try finds a prime if the order of its group there is made of prime powers up to B1, and one
/// more prime up to B2.
pub(super) struct Level {
    /// How many tries to make before moving up.
    tries: u64,
    pub(super) b1: u64,
    b2: u64,
    /// As in [`StageTwo::new`]. With one stride to a span, the stride is at most twice B1.
    stride: u64,
    strides: u64,
    stage_one: OnceLock<Chain>,
    stage_two: OnceLock<StageTwo>,
}

/// Each level is for factors of the size beside it. Its bounds take the fewest multiplications to
/// find one, by Dickman's estimate of how often an order is smooth.
#[rustfmt::skip]
static CURVES: [Level; 15] = [
    Level::new(    1,        45,       1_500,    90, 1), //  6 digits
    Level::new(    2,        85,       3_500,   150, 1), //  8
    Level::new(    5,       130,       6_000,   210, 1), //  9
    Level::new(    8,       250,      13_000,   210, 1), // 10
    Level::new(    8,       650,      45_000,   630, 1), // 12
    Level::new(   16,     1_400,     110_000,   840, 1), // 14
    Level::new(   24,     3_000,     250_000,   840, 2), // 16
    Level::new(   48,     6_000,     550_000, 1_050, 3), // 18
    Level::new(   80,    12_000,   1_200_000, 1_260, 6), // 20
    Level::new(  120,    25_000,   2_800_000, 2_310, 6), // 22
    Level::new(  200,    50_000,   6_000_000, 2_310, 6), // 24
    Level::new(  320,   110_000,  14_000_000, 2_310, 6), // 27
    Level::new(  700,   260_000,  32_000_000, 2_310, 6), // 30
    Level::new(1_800, 1_000_000, 120_000_000, 2_310, 6), // 35
    Level::new(5_000, 3_000_000, 360_000_000, 2_310, 6), // 40
];

/// P − 1 has only one group to try, so it is tried once at each of these.
#[rustfmt::skip]
pub(super) static P_MINUS_ONE: [Level; 4] = [
    Level::new(1,       500,      10_000,   210, 1),
    Level::new(1,    20_000,     400_000, 1_050, 3),
    Level::new(1,   300_000,   6_000_000, 2_310, 6),
    Level::new(1, 5_000_000, 100_000_000, 2_310, 6),
];

impl Level {
    const fn new(tries: u64, b1: u64, b2: u64, stride: u64, strides: u64) -> Self {
        Self {
            tries,
            b1,
            b2,
            stride,
            strides,
            stage_one: OnceLock::new(),
            stage_two: OnceLock::new(),
        }
    }

    /// The level for the curve that follows so many `failures`. The last goes on for ever.
    pub(super) fn after(failures: u64) -> &'static Self {
        let mut curves = 0;
        let level = CURVES.iter().find(|level| {
            curves += level.tries;
            failures < curves
        });
        level.unwrap_or(&CURVES[CURVES.len() - 1])
    }

    /// Each prime, as many times as its greatest power up to B1 has it.
    pub(super) fn primes(&self) -> impl Iterator<Item = u64> {
        primes_in(0..self.b1 + 1)
            .flat_map(|prime| std::iter::repeat_n(prime, self.b1.ilog(prime) as usize))
    }

    pub(super) fn stage_one(&self, budget: &mut Budget) -> Result<&Chain, Stopped> {
        cached(&self.stage_one, || {
            let mut chain = Chain::default();
            for (count, prime) in (1..).zip(self.primes()) {
                if count % CHAINS_PER_REPORT == 0 {
                    budget.report()?;
                }
                chain.push(prime);
            }
            Ok(chain)
        })
    }

    pub(super) fn stage_two(&self, budget: &mut Budget) -> Result<&StageTwo, Stopped> {
        cached(&self.stage_two, || {
            StageTwo::new(self.b1 + 1..self.b2, self.stride, self.strides, budget)
        })
    }
}

fn cached<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, Stopped>) -> Result<&T, Stopped> {
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    let value = make()?;
    Ok(cell.get_or_init(|| value))
}
