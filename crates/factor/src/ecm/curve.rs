//! Montgomery curves, By² = x³ + Ax² + x, on which multiples of a point need no y.

use std::mem;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Halt;
use crate::modulus::Modulus;
use crate::progress::{Budget, Stopped};

/// The point whose first coordinate is x/z. The zero of the group has z = 0.
#[derive(Clone)]
pub(super) struct Point<R> {
    pub(super) x: R,
    pub(super) z: R,
}

pub(super) struct Curve<'a, M: Modulus> {
    pub(super) modulus: &'a M,
    /// (A + 2) / 4.
    a24: M::Residue,
}

impl<'a, M: Modulus> Curve<'a, M> {
    /// Suyama's curve for a `sigma` of 6 or more, and the x of a point on it. Its order is a
    /// multiple of 12 modulo every prime, which leaves less that has to be smooth by luck.
    pub(super) fn suyama(m: &'a M, sigma: u64) -> Result<(Self, M::Residue), Halt> {
        let cube = |a: &M::Residue| m.mul(&m.square(a), a);
        let u = m.sub(&m.square(&m.small(sigma)), &m.small(5));
        let v = m.small(4 * sigma);
        // x = (u/v)³ and a24 = (v − u)³ (3u + v) / 16u³v, from the one inverse of uv.
        let inverse = m.inverse(&m.mul(&u, &v)).map_err(Halt::Shared)?;
        let (over_u, over_v) = (m.mul(&inverse, &v), m.mul(&inverse, &u));
        let over_4v = m.mul(&m.small(sigma), &m.square(&over_v));
        let over_16v = m.mul(&m.mul(&m.small(sigma), &over_v), &over_4v);
        let first = cube(&m.mul(&m.sub(&v, &u), &over_u));
        let second = m.mul(&m.add(&m.mul(&m.small(3), &u), &v), &over_16v);
        Ok((
            Self {
                modulus: m,
                a24: m.mul(&first, &second),
            },
            cube(&m.mul(&u, &over_v)),
        ))
    }

    #[inline(always)]
    pub(super) fn double(&self, p: &Point<M::Residue>) -> Point<M::Residue> {
        let m = self.modulus;
        let plus = m.square(&m.add(&p.x, &p.z));
        let minus = m.square(&m.sub(&p.x, &p.z));
        let four_xz = m.sub(&plus, &minus);
        Point {
            x: m.mul(&plus, &minus),
            z: m.mul(&four_xz, &m.add(&minus, &m.mul(&self.a24, &four_xz))),
        }
    }

    /// p + q, which x alone can tell from p − q only when given that `difference`.
    #[inline(always)]
    pub(super) fn sum(
        &self,
        p: &Point<M::Residue>,
        q: &Point<M::Residue>,
        difference: &Point<M::Residue>,
    ) -> Point<M::Residue> {
        let (m, Point { x, z }) = (self.modulus, self.unscaled_sum(p, q));
        Point {
            x: m.mul(&x, &difference.z),
            z: m.mul(&z, &difference.x),
        }
    }

    #[inline(always)]
    fn unscaled_sum(&self, p: &Point<M::Residue>, q: &Point<M::Residue>) -> Point<M::Residue> {
        let m = self.modulus;
        let a = m.mul(&m.sub(&p.x, &p.z), &m.add(&q.x, &q.z));
        let b = m.mul(&m.add(&p.x, &p.z), &m.sub(&q.x, &q.z));
        Point {
            x: m.square(&m.add(&a, &b)),
            z: m.square(&m.sub(&a, &b)),
        }
    }

    /// `scalar` times the point at `x`, by Montgomery's ladder: its two rungs always differ by
    /// that point, so their sum can be taken.
    pub(super) fn multiple(
        &self,
        x: &M::Residue,
        scalar: &UBig,
        budget: &mut Budget,
    ) -> Result<Point<M::Residue>, Stopped> {
        let mut low = Point {
            x: x.clone(),
            z: self.modulus.small(1),
        };
        let mut high = self.double(&low);
        for bit in (0..scalar.bit_len() - 1).rev() {
            budget.tick()?;
            let mut sum = self.unscaled_sum(&low, &high);
            sum.z = self.modulus.mul(&sum.z, x);
            let is_set = scalar.bit(bit);
            (low, high) = (self.double(if is_set { &high } else { &low }), sum);
            if is_set {
                mem::swap(&mut low, &mut high);
            }
        }
        Ok(low)
    }
}
