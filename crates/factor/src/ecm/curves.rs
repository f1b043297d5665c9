//! A batch of curves, one to each lane of a ring, through both stages.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::group::Curve;
use super::level::Level;
use crate::modulus::{Ring, with_lanes};
use crate::progress::{Budget, Stopped};

/// Suyama's curves start here.
const FIRST_SIGMA: u64 = 6;

/// A [`Ring`] with its type forgotten, so that only this much is compiled for each.
pub(super) trait Curves: Sync {
    fn lanes(&self) -> usize;

    /// Runs the curves from the one numbered `first`.
    fn run(&self, level: &Level, first: u64, budget: &mut Budget) -> Result<Vec<Ending>, Stopped>;
}

/// The residues that the stages of one curve end with.
pub(super) struct Ending {
    stage_one: UBig,
    stage_two: UBig,
}

impl Ending {
    /// The divisor of the lane's modulus that the curve found: 1 for none, or even the whole.
    pub(super) fn divisor(&self, modulus: &UBig) -> UBig {
        // What stage 1 finds, stage 2 has too. Where that is all, stage 1 alone may have less.
        let divisor = (&self.stage_two).gcd(modulus);
        if divisor != *modulus {
            return divisor;
        }
        Some((&self.stage_one).gcd(modulus))
            .filter(|less| !less.is_one())
            .unwrap_or(divisor)
    }
}

impl<R: Ring> Curves for R {
    fn lanes(&self) -> usize {
        R::LANES
    }

    fn run(&self, level: &Level, first: u64, budget: &mut Budget) -> Result<Vec<Ending>, Stopped> {
        let (stage_one, stage_two) = (level.stage_one(budget)?, level.stage_two(budget)?);
        let (curve, point) = Curve::suyama(self, FIRST_SIGMA + first);
        let point = stage_one.run(&curve, &point, budget)?;
        let product = stage_two.run(&curve, &point, budget)?;
        let endings = (0..R::LANES).map(|lane| Ending {
            stage_one: self.lane(&point.z, lane),
            stage_two: self.lane(&product, lane),
        });
        Ok(endings.collect())
    }
}

/// Each way in which this processor's vectors can work modulo `number`, the fastest first.
#[cfg(target_arch = "x86_64")]
pub(super) fn in_lanes(number: &UBig) -> impl Iterator<Item = Box<dyn Curves>> {
    use crate::simd::multiplier::{Ifma, MulEven};
    let level = fearless_simd::Level::new();
    let ifma = level.as_avx512().map(Ifma).into_iter().filter_map(move |m| {
        with_lanes!(m: Ifma, number, [2, 3, 4, 5, 6, 7, 8, 10, 12, 24, 64], |ring| Box::new(ring) as _)
    });
    let avx2 = level.as_avx2().map(MulEven).into_iter().filter_map(move |m| {
        with_lanes!(m: MulEven, number, [4, 6, 8, 10, 12, 24, 64], |ring| Box::new(ring) as _)
    });
    ifma.chain(avx2)
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn in_lanes(number: &UBig) -> impl Iterator<Item = Box<dyn Curves>> {
    let level = fearless_simd::Level::new();
    let lanes = match level.is_fallback() {
        true => None,
        false => fearless_simd::dispatch!(level, simd => widening(simd, number)),
    };
    lanes.into_iter()
}

/// It has few sizes, as each adds to the page's download.
#[cfg(any(test, not(target_arch = "x86_64")))]
pub(super) fn widening<S: fearless_simd::Simd>(simd: S, number: &UBig) -> Option<Box<dyn Curves>> {
    use crate::simd::multiplier::Widening;
    let m = Widening(simd);
    with_lanes!(m: Widening<S>, number, [8, 24, 64], |ring| Box::new(ring) as _)
}
