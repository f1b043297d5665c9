//! Finding relations: each prime adds its logarithm wherever it divides, and only the places with
//! a high total are really divided.

use std::num::NonZero;

use super::SPAN;
use super::base::Base;
use super::family::Polynomial;
use crate::progress::{Budget, Stopped};

/// Smaller primes take the longest to add and tell the least, so they are left out.
const LEAST_SIFTED: u16 = 128;
/// What is allowed for those, and for the quotients that are below the greatest.
const SLACK_BITS: f64 = 14.0;
/// A relation may have one factor beyond the base, up to this many times its largest prime.
const LARGE_RATIO: u32 = 100;
/// Totals start so that the threshold is this bit.
const PROMISING: u8 = 0x80;

/// Any `u16` is a place in it. What lands beyond the span is never read.
type Totals = [u8; 1 << 16];

/// y² is, modulo the part, the product of these factors.
#[derive(Clone)]
pub(super) struct Relation {
    pub(super) y: u128,
    /// With repeats: [`SIGN`], [`TWO`], or [`ODD`] plus an index into the base.
    pub(super) columns: Vec<u16>,
    /// The factor beyond the base, or 1.
    pub(super) large: u32,
}

pub(super) const SIGN: u16 = 0;
pub(super) const TWO: u16 = 1;
pub(super) const ODD: u16 = 2;

/// The relations of the family whose A has these primes.
pub(super) fn relations(
    base: &Base,
    choice: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Relation>, Stopped> {
    let large_limit = LARGE_RATIO * u32::from(base.largest());
    let quotient_bits = (base.kn_log2 - 1.0) / 2.0 + f64::from(SPAN / 2).log2();
    let threshold = (quotient_bits - f64::from(large_limit).log2() - SLACK_BITS) as u8;
    let sievers = sievers(base, choice);
    let mut polynomial = Polynomial::first(base, choice);
    let mut totals: Box<Totals> = Box::new([0; _]);
    let mut found = Vec::new();
    loop {
        budget.report()?;
        totals[..SPAN.into()].fill(PROMISING - threshold);
        add_logarithms(&sievers, &polynomial, &mut totals);
        let relations =
            promising(&totals).filter_map(|place| divided(base, choice, &polynomial, place));
        found.extend(relations.filter(|relation| relation.large < large_limit));
        if !polynomial.advance() {
            return Ok(found);
        }
    }
}

struct Sifter {
    prime: u16,
    /// The most multiples that the span can hold from one start.
    steps: u16,
    logarithm: u8,
}

/// One for each prime from [`LEAST_SIFTED`] to the end of the base.
fn sievers(base: &Base, choice: &[usize]) -> Vec<Sifter> {
    let sieved = base
        .primes
        .iter()
        .enumerate()
        .filter(|&(_, &prime)| prime >= LEAST_SIFTED);
    let sifter = |(index, &prime): (usize, &u16)| Sifter {
        prime,
        steps: SPAN.div_ceil(prime),
        logarithm: if choice.contains(&index) {
            0
        } else {
            (u32::from(prime) * 99 / 70).ilog2() as u8
        },
    };
    sieved.map(sifter).collect()
}

/// A prime takes the same number of steps wherever it starts, so that every branch is predicted.
#[inline(never)]
fn add_logarithms(sievers: &[Sifter], polynomial: &Polynomial, totals: &mut Totals) {
    let [first, second] = polynomial
        .starts
        .each_ref()
        .map(|starts| &starts[starts.len() - sievers.len()..]);
    for (sifter, (&first, &second)) in sievers.iter().zip(first.iter().zip(second)) {
        let mut places = [first, second];
        for _ in 0..sifter.steps {
            for place in &mut places {
                let total = &mut totals[usize::from(*place)];
                *total = total.wrapping_add(sifter.logarithm);
                *place = place.wrapping_add(sifter.prime);
            }
        }
    }
}

fn promising(totals: &Totals) -> impl Iterator<Item = u16> {
    const RUN: u16 = 64;
    let runs = totals[..SPAN.into()]
        .as_chunks::<{ RUN as usize }>()
        .0
        .iter()
        .zip(0..);
    runs.filter(|(run, _)| run.iter().fold(0, |all, total| all | total) >= PROMISING)
        .flat_map(|(_, index)| index * RUN..(index + 1) * RUN)
        .filter(|&place| totals[usize::from(place)] >= PROMISING)
}

/// The relation at `place`, unless what the base leaves of it is beyond 32 bits.
#[inline(never)]
fn divided(base: &Base, choice: &[usize], polynomial: &Polynomial, place: u16) -> Option<Relation> {
    let (y, quotient) = polynomial.at(place);
    let twos = NonZero::new(quotient)?.trailing_zeros();
    let mut rest = quotient.unsigned_abs() >> twos;
    let mut columns = Vec::with_capacity(32);
    columns.extend(choice.iter().map(|&index| ODD + index as u16));
    columns.extend((0..twos).map(|_| TWO).chain((quotient < 0).then_some(SIGN)));
    let mut divide = |index: usize| {
        let prime = u128::from(base.primes[index]);
        while rest.is_multiple_of(prime) {
            rest /= prime;
            columns.push(ODD + index as u16);
        }
    };
    choice.iter().copied().for_each(&mut divide);
    for (run, hits) in hits(base, polynomial, place)
        .as_chunks()
        .0
        .iter()
        .enumerate()
    {
        let mut hits = u64::from_le_bytes(*hits);
        while hits != 0 {
            divide(8 * run + hits.trailing_zeros() as usize / 8);
            hits &= hits - 1;
        }
    }
    Some(Relation {
        y: y.unsigned_abs(),
        columns,
        large: rest.try_into().ok()?,
    })
}

/// For each prime, 1 if `place` lies a multiple of it from either start. Zeros fill the last eight.
fn hits(base: &Base, polynomial: &Polynomial, place: u16) -> Vec<u8> {
    let count = base.primes.len();
    let (inverses, max_quotients) = (&base.inverses[..count], &base.max_quotients[..count]);
    let [first, second] = polynomial.starts.each_ref().map(|starts| &starts[..count]);
    let mut hits = vec![0; count.next_multiple_of(8)];
    for (i, (hit, prime)) in hits[..count].iter_mut().zip(&base.primes).enumerate() {
        let is_hit =
            |start: u16| (place + prime - start).wrapping_mul(inverses[i]) <= max_quotients[i];
        *hit = u8::from(is_hit(first[i]) | is_hit(second[i]));
    }
    hits
}
