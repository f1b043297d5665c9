//! Stage 2, which tries each prime between B1 and B2 as the order of a point.
//!
//! If giant ± baby is that order, then those two multiples of the point have the same x. So one
//! multiplication tries two numbers, and Montgomery's PAIR algorithm makes both prime where it can.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;

use dashu_int::ops::Gcd;

use super::group::{Group, Point};
use super::prac::Chain;
use crate::modulus::Ring;
use crate::primes::primes_in;
use crate::progress::{Budget, Stopped};
use crate::simd::vectorized;

/// How many giant steps are held at once.
const GIANTS_PER_BATCH: usize = 1024;
/// How many primes are paired in about a millisecond.
const PRIMES_PER_REPORT: usize = 1 << 15;

pub(super) struct StageTwo {
    /// Multiplies by a sixth of the stride.
    sixth: Chain,
    /// The numbers within the window that share no factor with the stride.
    babies: Vec<u64>,
    /// For each giant (1, 2, 3… strides), the indices of the babies to try it with.
    pairs: Vec<Vec<u16>>,
}

impl StageTwo {
    /// The giants lie `stride` apart, a multiple of 6, and the babies of each span so many `strides`.
    /// A wider span pairs more of the primes.
    pub(super) fn new(
        range: Range<u64>,
        stride: u64,
        strides: u64,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let babies = Vec::from_iter((1..strides * stride / 2).filter(|baby| baby.gcd(stride) == 1));
        let mut indices = vec![0; (strides * stride / 2) as usize];
        (0..)
            .zip(&babies)
            .for_each(|(index, &baby)| indices[baby as usize] = index);
        let giant_near = |number: u64| ((number + stride / 2) / stride).max(1);
        let mut pairs = vec![Vec::new(); giant_near(range.end) as usize];
        let mut cover = |prime: u64, giant: u64| {
            pairs[giant as usize - 1].push(indices[prime.abs_diff(giant * stride) as usize]);
        };
        // Two primes lie either side of a giant if their sum is a multiple of twice the stride.
        let period = 2 * stride;
        let mut waiting = vec![VecDeque::new(); period as usize];
        for (count, prime) in (1..).zip(primes_in(range)) {
            if count % PRIMES_PER_REPORT == 0 {
                budget.report()?;
            }
            let partners = &mut waiting[(period - prime % period) as usize];
            while let Some(lone) = partners.pop_front_if(|early| prime - *early >= strides * stride)
            {
                cover(lone, giant_near(lone));
            }
            match partners.pop_front() {
                Some(partner) => cover(prime, (prime + partner) / period),
                None => waiting[(prime % period) as usize].push_back(prime),
            }
        }
        waiting
            .into_iter()
            .flatten()
            .for_each(|lone| cover(lone, giant_near(lone)));
        let (mut sixth, mut rest) = (Chain::default(), stride / 6);
        for prime in primes_in(0..rest + 1) {
            while rest.is_multiple_of(prime) {
                sixth.push(prime);
                rest /= prime;
            }
        }
        Ok(Self {
            sixth,
            babies,
            pairs,
        })
    }

    /// A residue that is 0 modulo each prime for which the order of `point` is among those tried.
    pub(super) fn run<R: Ring>(
        &self,
        group: &impl Group<R>,
        point: &Point<R>,
        budget: &mut Budget,
    ) -> Result<R::Residue, Stopped> {
        let m = group.ring();
        let one = m.scaled(|_| 1);
        let (mut babies, six) = self.baby_steps(group, point, budget)?;
        let mut denominator = m.mul(&one, &over_one_denominator(m, &mut babies, &one, budget)?);
        let stride = self.sixth.run(group, &six, budget)?;
        let (mut giant, mut next) = (stride.clone(), group.double(&stride));
        // Four products take turns, so that no multiplication waits for the one before.
        let mut products = [(); 4].map(|()| one.clone());
        for batch in self.pairs.chunks(GIANTS_PER_BATCH) {
            let mut giants = Vec::with_capacity(batch.len());
            for _ in batch {
                budget.tick()?;
                let after = group.sum(&next, &stride, &giant);
                giants.push(mem::replace(&mut giant, mem::replace(&mut next, after)));
            }
            let factor = over_one_denominator(m, &mut giants, &denominator, budget)?;
            denominator = m.mul(&denominator, &factor);
            for baby in &mut babies {
                budget.tick()?;
                baby.x = m.mul(&baby.x, &factor);
            }
            for (giant, indices) in giants.iter().zip(batch) {
                vectorized!(m, gather(m, &mut products, giant, &babies, indices, budget))?;
            }
        }
        Ok(products
            .iter()
            .fold(one, |all, product| m.mul(&all, product)))
    }

    /// The multiples of `one` by each baby, and by 6.
    fn baby_steps<R: Ring>(
        &self,
        group: &impl Group<R>,
        one: &Point<R>,
        budget: &mut Budget,
    ) -> Result<(Vec<Point<R>>, Point<R>), Stopped> {
        let two = group.double(one);
        let three = group.sum(&two, one, one);
        let (five, six) = (group.sum(&three, &two, one), group.double(&three));
        let mut steps = Vec::with_capacity(self.babies.len());
        // The multiples 6k + 1 and 6k + 5 take turns. Before 1 and 5 come −5 and −1.
        let mut walks = [[five.clone(), one.clone()], [one.clone(), five]];
        let mut multiple = 1;
        while let Some(&baby) = self.babies.get(steps.len()) {
            budget.tick()?;
            let side = usize::from(multiple % 6 == 5);
            let [previous, current] = &mut walks[side];
            if baby == multiple {
                steps.push(current.clone());
            }
            let next = group.sum(current, &six, previous);
            *previous = mem::replace(current, next);
            multiple += [4, 2][side];
        }
        Ok((steps, six))
    }
}

/// Multiplies the products by the giant's x less that of each baby at `indices`.
#[inline(always)]
fn gather<R: Ring>(
    m: &R,
    products: &mut [R::Residue; 4],
    giant: &Point<R>,
    babies: &[Point<R>],
    indices: &[u16],
    budget: &mut Budget,
) -> Result<(), Stopped> {
    for (turn, &index) in indices.iter().enumerate() {
        if turn % 8 == 0 {
            budget.tick()?;
        }
        let product = &mut products[turn % 4];
        *product = m.mul(product, &m.sub(&giant.x, &babies[usize::from(index)].x));
    }
    Ok(())
}

/// Multiplies each x by `scale` and by every other point's z, so that the points compare without an
/// inversion. Each x is then x/z times `scale` times what this returns.
fn over_one_denominator<R: Ring>(
    m: &R,
    points: &mut [Point<R>],
    scale: &R::Residue,
    budget: &mut Budget,
) -> Result<R::Residue, Stopped> {
    let (mut before, mut after) = (scale.clone(), m.scaled(|_| 1));
    for (up, down) in (0..points.len()).zip((0..points.len()).rev()) {
        budget.tick()?;
        points[up].x = m.mul(&points[up].x, &before);
        points[down].x = m.mul(&points[down].x, &after);
        before = m.mul(&before, &points[up].z);
        after = m.mul(&after, &points[down].z);
    }
    Ok(after)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_pairs_cover_every_prime_between_b1_and_b2() {
        for (range, stride, strides, most) in [
            (46..1_500, 90, 1, 0.75),
            (1_401..110_000, 840, 1, 0.8),
            (12_001..1_200_000, 1_260, 6, 0.65),
        ] {
            let stage =
                Budget::unwatched(|budget| StageTwo::new(range.clone(), stride, strides, budget));
            let mut covered = HashSet::new();
            for (giant, indices) in (1..).zip(&stage.pairs) {
                for baby in indices
                    .iter()
                    .map(|&index| stage.babies[usize::from(index)])
                {
                    covered.extend([(giant * stride).abs_diff(baby), giant * stride + baby]);
                }
            }
            assert!(primes_in(range.clone()).all(|prime| covered.contains(&prime)));
            let pairs = stage.pairs.as_slice().concat().len();
            assert!((pairs as f64) < most * primes_in(range).count() as f64);
        }
    }
}
