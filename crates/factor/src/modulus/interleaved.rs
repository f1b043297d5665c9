//! Several short rings side by side. One multiplication of theirs takes far longer to finish than to
//! issue, so the processor can overlap them.

use dashu_int::UBig;

use super::Ring;
use crate::simd::vectorized;

pub(crate) struct Interleaved<R>(pub(crate) [R; 4]);

/// The four results of `$body`, written out so that they are sure to be inlined.
macro_rules! each {
    ($rings:expr, |$ring:ident, $index:ident| $body:expr) => {
        each!($rings, $ring, $index, $body, 0 1 2 3)
    };
    ($rings:expr, $ring:ident, $index:ident, $body:expr, $($each:literal)*) => {
        vectorized!($rings, [$({
            let ($ring, $index) = (&$rings.0[$each], $each);
            $body
        }),*])
    };
}

impl<R: Ring> Ring for Interleaved<R> {
    type Residue = [R::Residue; 4];
    const LANES: usize = 4 * R::LANES;

    #[inline(always)]
    fn vectorize<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0[0].vectorize(work)
    }

    fn scaled(&self, values: impl Fn(usize) -> u64) -> Self::Residue {
        std::array::from_fn(|i| self.0[i].scaled(|lane| values(i * R::LANES + lane)))
    }

    fn lane(&self, a: &Self::Residue, lane: usize) -> UBig {
        self.0[lane / R::LANES].lane(&a[lane / R::LANES], lane % R::LANES)
    }

    #[inline(always)]
    fn add(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        each!(self, |ring, i| ring.add(&a[i], &b[i]))
    }

    #[inline(always)]
    fn sub(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        each!(self, |ring, i| ring.sub(&a[i], &b[i]))
    }

    #[inline(always)]
    fn mul(&self, a: &Self::Residue, b: &Self::Residue) -> Self::Residue {
        each!(self, |ring, i| ring.mul(&a[i], &b[i]))
    }
}
