//! The groups in which a point is known by x alone, so that P and −P look the same.

use crate::modulus::{Modulus, Ring};
use crate::simd::vectorized;

/// The point whose first coordinate is x/z.
pub(super) struct Point<R: Ring> {
    pub(super) x: R::Residue,
    pub(super) z: R::Residue,
}

impl<R: Ring> Clone for Point<R> {
    fn clone(&self) -> Self {
        Self {
            x: self.x.clone(),
            z: self.z.clone(),
        }
    }
}

pub(super) trait Group<R: Ring> {
    fn ring(&self) -> &R;
    fn double(&self, p: &Point<R>) -> Point<R>;
    /// p + q, which x alone can tell from p − q only when given that `difference`.
    fn sum(&self, p: &Point<R>, q: &Point<R>, difference: &Point<R>) -> Point<R>;
}

/// A Montgomery curve, By² = x³ + Ax² + x, in each lane. Its zero has z = 0.
pub(super) struct Curve<'a, R: Ring> {
    ring: &'a R,
    /// (A + 2) / 4, as a fraction. That spares an inversion, and costs only the rare doublings.
    a24: Point<R>,
}

impl<'a, R: Ring> Curve<'a, R> {
    /// Suyama's curves for σ from `sigma` up, one to a lane, and a point on each. Their orders are
    /// multiples of 12 modulo every prime, which leaves less that has to be smooth by luck.
    pub(super) fn suyama(m: &'a R, sigma: u64) -> (Self, Point<R>) {
        let u = |lane: usize| (sigma + lane as u64).pow(2) - 5;
        let v = |lane: usize| 4 * (sigma + lane as u64);
        let cube = |a: R::Residue| m.mul(&m.square(&a), &a);
        // x = u³/v³ and a24 = (v − u)³ (3u + v) / 16u³v. Any scale cancels out of both.
        let point = Point {
            x: cube(m.scaled(u)),
            z: cube(m.scaled(v)),
        };
        let a24 = Point {
            x: m.mul(
                &cube(m.sub(&m.scaled(v), &m.scaled(u))),
                &m.scaled(|lane| 3 * u(lane) + v(lane)),
            ),
            z: m.mul(&point.x, &m.scaled(|lane| 16 * v(lane))),
        };
        (Self { ring: m, a24 }, point)
    }
}

impl<R: Ring> Group<R> for Curve<'_, R> {
    fn ring(&self) -> &R {
        self.ring
    }

    #[inline(never)]
    fn double(&self, p: &Point<R>) -> Point<R> {
        let m = self.ring;
        vectorized!(m, {
            let plus = m.square(&m.add(&p.x, &p.z));
            let minus = m.square(&m.sub(&p.x, &p.z));
            let four_xz = m.sub(&plus, &minus);
            let minus = m.mul(&minus, &self.a24.z);
            Point {
                x: m.mul(&plus, &minus),
                z: m.mul(&four_xz, &m.add(&minus, &m.mul(&self.a24.x, &four_xz))),
            }
        })
    }

    #[inline(never)]
    fn sum(&self, p: &Point<R>, q: &Point<R>, difference: &Point<R>) -> Point<R> {
        let m = self.ring;
        vectorized!(m, {
            let a = m.mul(&m.sub(&p.x, &p.z), &m.add(&q.x, &q.z));
            let b = m.mul(&m.add(&p.x, &p.z), &m.sub(&q.x, &q.z));
            let (x, z) = (m.square(&m.add(&a, &b)), m.square(&m.sub(&a, &b)));
            Point {
                x: m.mul(&x, &difference.z),
                z: m.mul(&z, &difference.x),
            }
        })
    }
}

/// The powers of a residue a, each known by x = aⁿ + a⁻ⁿ, with z = 1: a Lucas sequence.
pub(super) struct Lucas<'a, M>(pub(super) &'a M);

impl<M: Modulus> Group<M> for Lucas<'_, M> {
    fn ring(&self) -> &M {
        self.0
    }

    fn double(&self, p: &Point<M>) -> Point<M> {
        let two = Point {
            x: self.0.add(&p.z, &p.z),
            z: p.z.clone(),
        };
        self.sum(p, p, &two)
    }

    fn sum(&self, p: &Point<M>, q: &Point<M>, difference: &Point<M>) -> Point<M> {
        Point {
            x: self.0.sub(&self.0.mul(&p.x, &q.x), &difference.x),
            z: p.z.clone(),
        }
    }
}
