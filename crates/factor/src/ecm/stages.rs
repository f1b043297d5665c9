//! The two stages of one curve.

use std::mem;

use super::Halt;
use super::curve::{Curve, Point};
use super::plan::Plan;
use crate::modulus::Modulus;
use crate::progress::{Budget, Stopped};

/// How many giant steps are held at once.
const GIANTS_PER_BATCH: usize = 512;

/// Runs the curve for `sigma`. `Ok` means that it came to its end with nothing found.
pub(super) fn run<M: Modulus>(
    m: &M,
    plan: &Plan,
    sigma: u64,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let (curve, x) = Curve::suyama(m, sigma)?;
    let point = stage_one(&curve, &x, plan, budget)?;
    stage_two(&curve, &point, plan, budget)
}

/// Multiplies the point at `x` by every prime power up to B1.
fn stage_one<M: Modulus>(
    curve: &Curve<M>,
    x: &M::Residue,
    plan: &Plan,
    budget: &mut Budget,
) -> Result<Point<M::Residue>, Halt> {
    let m = curve.modulus;
    let mut point = curve.multiple(x, &plan.scalars[0], budget)?;
    for scalar in &plan.scalars[1..] {
        let x = m.mul(&point.x, &m.inverse(&point.z).map_err(Halt::Shared)?);
        point = curve.multiple(&x, scalar, budget)?;
    }
    ensure_coprime(m, &point.z)?;
    Ok(point)
}

/// Tries each further prime as the order of `point`. If giant ± baby is that order, then those two
/// multiples of the point have the same x, so one subtraction tries two numbers.
fn stage_two<M: Modulus>(
    curve: &Curve<M>,
    point: &Point<M::Residue>,
    plan: &Plan,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let m = curve.modulus;
    let (mut points, stride) = baby_steps(curve, point, plan, budget)?;
    let (mut giant, mut next) = (stride.clone(), curve.double(&stride));
    for batch in plan.pairs.chunks(GIANTS_PER_BATCH) {
        points.truncate(plan.babies.len());
        for _ in batch {
            budget.tick()?;
            let after = curve.sum(&next, &stride, &giant);
            points.push(mem::replace(&mut giant, mem::replace(&mut next, after)));
        }
        let xs = over_one_denominator(m, &points, budget)?;
        let (babies, giants) = xs.split_at(plan.babies.len());
        // Three products take turns, so that no multiplication waits for the one before.
        let [mut a, mut b, mut c] = [(); 3].map(|()| m.small(1));
        for (giant, indices) in giants.iter().zip(batch) {
            for &index in indices {
                budget.tick()?;
                let product = m.mul(&a, &m.sub(giant, &babies[usize::from(index)]));
                (a, b, c) = (b, c, product);
            }
        }
        ensure_coprime(m, &m.mul(&m.mul(&a, &b), &c))?;
    }
    Ok(())
}

type Steps<R> = (Vec<Point<R>>, Point<R>);

/// The multiples of `point` by each baby, and by the stride.
fn baby_steps<M: Modulus>(
    curve: &Curve<M>,
    point: &Point<M::Residue>,
    plan: &Plan,
    budget: &mut Budget,
) -> Result<Steps<M::Residue>, Stopped> {
    let mut steps = Vec::with_capacity(plan.babies.len() + plan.pairs.len().min(GIANTS_PER_BATCH));
    let two = curve.double(point);
    // The multiple before 1 is −1, which has the same x.
    let (mut previous, mut current) = (point.clone(), point.clone());
    for odd in (1..plan.stride / 2).step_by(2) {
        budget.tick()?;
        if plan.babies.get(steps.len()) == Some(&odd) {
            steps.push(current.clone());
        }
        let next = curve.sum(&current, &two, &previous);
        previous = mem::replace(&mut current, next);
    }
    Ok((steps, curve.double(&current)))
}

/// Each x times every other point's z, so that the points compare without an inversion.
fn over_one_denominator<M: Modulus>(
    m: &M,
    points: &[Point<M::Residue>],
    budget: &mut Budget,
) -> Result<Vec<M::Residue>, Stopped> {
    let mut xs = Vec::from_iter(points.iter().map(|point| point.x.clone()));
    let (mut before, mut after) = (m.small(1), m.small(1));
    for (up, down) in (0..points.len()).zip((0..points.len()).rev()) {
        budget.tick()?;
        xs[up] = m.mul(&xs[up], &before);
        xs[down] = m.mul(&xs[down], &after);
        before = m.mul(&before, &points[up].z);
        after = m.mul(&after, &points[down].z);
    }
    Ok(xs)
}

fn ensure_coprime<M: Modulus>(m: &M, residue: &M::Residue) -> Result<(), Halt> {
    let divisor = m.gcd(residue);
    if divisor.is_one() {
        Ok(())
    } else {
        Err(Halt::Shared(divisor))
    }
}
