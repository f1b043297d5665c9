//! Proofs of primality: the Lucas–Lehmer test, and the N − 1 and N + 1 tests of Brillhart, Lehmer
//! and Selfridge.
//!
//! Known factors of N − 1 and of N + 1 confine each prime of N to 1 or N, modulo their least common
//! multiple s. Once s³ > N, Lenstra's search for divisors in a residue class rules those out.

use std::collections::BTreeSet;
use std::{fmt, iter};

use dashu_int::ops::{BitTest, DivRem, Gcd, SquareRootRem, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::modulus::{Modulus, with_modulus};
use crate::parts::Parts;
use crate::primality::lucas_parameter;
use crate::progress::{Budget, Stage, Stopped, Watch};

/// The effort of the curves in the second round. The first has none, and each later one more.
const LEAST_EFFORT: u64 = 500;
/// Each try suits a prime with at least even odds, so this many failures are not bad luck.
const MAX_WITNESSES: u64 = 64;

/// How a number beyond 2^64 was proved prime. It displays as `the Lucas–Lehmer test` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// It is a Mersenne number, 2^p − 1.
    LucasLehmer,
    /// From factors of the number before it.
    NMinusOne,
    /// From factors of the number after it.
    NPlusOne,
    /// From factors of both.
    Combined,
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LucasLehmer => "the Lucas–Lehmer test",
            Self::NMinusOne => "the N−1 test",
            Self::NPlusOne => "the N+1 test",
            Self::Combined => "the N−1 and N+1 tests",
        })
    }
}

/// Why no proof came.
#[derive(Debug, PartialEq)]
pub(crate) enum Failure {
    /// The number is composite, or at least did not behave as a prime does.
    Refuted,
    Stopped,
}

impl From<Stopped> for Failure {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// Works on a proof for `number`, which is odd and beyond 2^64, for as long as that takes.
pub(crate) fn prove(number: &UBig, watch: Watch) -> Result<Proof, Failure> {
    let progress = Budget::new(number, watch).progress(Stage::Proof);
    let mut prover = Prover {
        watch: &|_| watch(progress),
        proved: BTreeSet::new(),
        tried: BTreeSet::new(),
    };
    prover.prove(number, u64::MAX)?.ok_or(Failure::Stopped)
}

struct Prover<'a> {
    watch: Watch<'a>,
    proved: BTreeSet<UBig>,
    /// Each with the effort that it was given.
    tried: BTreeSet<(UBig, u64)>,
}

/// The powers of proved primes in N − 1, and in N + 1.
type Known = [Vec<(UBig, usize)>; 2];

impl Prover<'_> {
    /// Factors both neighbours in rounds of growing effort, until enough of them is known.
    fn prove(&mut self, n: &UBig, max_effort: u64) -> Result<Option<Proof>, Failure> {
        let budget = &mut Budget::new(n, self.watch);
        if (n + 1u8).trailing_zeros() == Some(n.bit_len()) {
            return with_modulus!(n, |m| lucas_lehmer(m, budget)).map(Some);
        }
        let mut sides = [n - 1u8, n + 1u8].map(|neighbour| Parts::new(&neighbour));
        let efforts = iter::successors(Some(LEAST_EFFORT), |effort| effort.checked_mul(3));
        let efforts = iter::once(0)
            .chain(efforts)
            .take_while(|&effort| effort <= max_effort);
        let mut turns = efforts.flat_map(|effort| [(0, effort), (1, effort)]);
        let mut known = self.enough(n, &sides, 0)?;
        while known.is_none()
            && let Some((side, effort)) = turns.next()
        {
            sides[side].finish(effort, self.watch)?;
            known = self.enough(n, &sides, effort)?;
        }
        let proof = known.map(|known| with_modulus!(n, |m| conclude(m, &known, budget)));
        proof.transpose()
    }

    /// Just enough prime powers for a proof, if there are so many. Those beyond 2^64 come last,
    /// since each needs a proof of its own.
    fn enough(
        &mut self,
        n: &UBig,
        sides: &[Parts; 2],
        effort: u64,
    ) -> Result<Option<Known>, Failure> {
        let mut powers = Vec::new();
        for (side, parts) in sides.iter().enumerate() {
            // The lesser power of 2, which is 2 itself, adds nothing to the least common multiple.
            let all = parts
                .powers
                .iter()
                .map(|(q, &e)| (q.0.pow(e), side, &q.0, e));
            powers.extend(all.filter(|(power, ..)| *power != 2u8.into()));
        }
        let suffices = |s: &UBig| s.cubic() > *n;
        if !suffices(&powers.iter().map(|(power, ..)| power).product()) {
            return Ok(None);
        }
        powers.sort_by_key(|(power, _, q, _)| (q.bit_len().max(64), usize::MAX - power.bit_len()));
        let (mut known, mut s) = (Known::default(), UBig::ONE);
        for (power, side, q, exponent) in powers {
            if !self.is_proved(q, effort)? {
                continue;
            }
            known[side].push((q.clone(), exponent));
            s *= power;
            if suffices(&s) {
                return Ok(Some(known));
            }
        }
        Ok(None)
    }

    fn is_proved(&mut self, q: &UBig, effort: u64) -> Result<bool, Stopped> {
        if q.bit_len() <= 64 || self.proved.contains(q) {
            return Ok(true);
        }
        if !self.tried.insert((q.clone(), effort)) {
            return Ok(false);
        }
        match self.prove(q, effort) {
            Ok(Some(_)) => Ok(self.proved.insert(q.clone())),
            Ok(None) | Err(Failure::Refuted) => Ok(false),
            Err(Failure::Stopped) => Err(Stopped),
        }
    }
}

/// 2^p − 1 is prime just if p − 2 steps of x → x² − 2 take 4 to 0.
fn lucas_lehmer(m: &impl Modulus, budget: &mut Budget) -> Result<Proof, Failure> {
    let (two, mut x) = (m.small(2), m.small(4));
    for _ in 2..m.number().bit_len() {
        budget.tick()?;
        x = m.sub(&m.square(&x), &two);
    }
    require(x == m.small(0)).map(|()| Proof::LucasLehmer)
}

/// Every prime p of N is 1 modulo what is known of N − 1, and (D/p) modulo what is known of N + 1.
/// As (D/N) = −1, some p is N modulo s, and then N/p is 1 modulo s.
fn conclude(m: &impl Modulus, known: &Known, budget: &mut Budget) -> Result<Proof, Failure> {
    let n = m.number();
    let non_square = lucas_parameter(n).ok_or(Failure::Refuted)?.pow(2) - 4;
    let s = confine(m, 1, n - 1u8, &known[0], budget)?
        * confine(m, non_square, n + 1u8, &known[1], budget)?;
    require(!has_divisor_in_class(n, &s, budget)?)?;
    Ok(match known.each_ref().map(Vec::is_empty) {
        [_, true] => Proof::NMinusOne,
        [true, _] => Proof::NPlusOne,
        _ => Proof::Combined,
    })
}

/// Shows that the product of `powers`, which it returns, divides p − (D/p) for each prime p of N.
///
/// The order of α = (t + √D) / (t − √D) divides p − (D/p). If α^order = 1 but α^(order/q) ≠ 1
/// modulo p, it also has all the q that `order` has: Pocklington's theorem for D = 1, and otherwise
/// Morrison's. A power of α is held as V = α + 1/α, which is 2 just if the power is 1.
fn confine<M: Modulus>(
    m: &M,
    d: u64,
    order: UBig,
    powers: &[(UBig, usize)],
    budget: &mut Budget,
) -> Result<UBig, Failure> {
    let product: UBig = powers
        .iter()
        .map(|(q, exponent)| q.pow(*exponent))
        .product();
    let (cofactor, two, d) = (order / &product, m.small(2), m.small(d));
    let mut waiting = Vec::from_iter(powers.iter().map(|(q, _)| q));
    for attempt in 1..=MAX_WITNESSES {
        if waiting.is_empty() {
            break;
        }
        // Not small, since every small number is a square modulo a prime such as k! + 1.
        let t_squared = m.square(&m.small(attempt.wrapping_mul(0x9E37_79B9_7F4A_7C15)));
        let Ok(inverse) = m.inverse(&m.sub(&t_squared, &d)) else {
            continue;
        };
        let half = m.mul(&m.add(&t_squared, &d), &inverse);
        let v = lucas_v(m, &m.add(&half, &half), &cofactor, budget)?;
        require(lucas_v(m, &v, &product, budget)? == two)?;
        for q in std::mem::take(&mut waiting) {
            let lower = lucas_v(m, &v, &(&product / q), budget)?;
            if !m.gcd(&m.sub(&lower, &two)).is_one() {
                waiting.push(q);
            }
        }
    }
    require(waiting.is_empty()).map(|()| product)
}

/// α^index + α^−index, given `v` = α + 1/α.
fn lucas_v<M: Modulus>(
    m: &M,
    v: &M::Residue,
    index: &UBig,
    budget: &mut Budget,
) -> Result<M::Residue, Stopped> {
    let two = m.small(2);
    let mut pair = [two.clone(), v.clone()];
    for bit in (0..index.bit_len()).rev() {
        budget.tick()?;
        let doubled = usize::from(index.bit(bit));
        pair[1 - doubled] = m.sub(&m.mul(&pair[0], &pair[1]), v);
        pair[doubled] = m.sub(&m.square(&pair[doubled]), &two);
    }
    Ok(pair[0].clone())
}

/// Whether it finds a proper divisor of n, as it must if one is 1 modulo s, where s³ > n.
///
/// Write n = uv, with u = xs + 1 and v = ys + r, so that xy < s. Euclid's algorithm on s and r gives
/// pairs with a ≡ br, and so ax + by ≡ b⌊n/s⌋, modulo s. Where |b|/a passes x/y, one pair has
/// |ax + by| < 2s. That leaves four values of au + bv to try, and au × bv is known too.
fn has_divisor_in_class(n: &UBig, s: &UBig, budget: &mut Budget) -> Result<bool, Stopped> {
    let is_proper = |multiple: IBig| {
        let divisor = n.gcd(multiple.unsigned_abs());
        !divisor.is_one() && divisor != *n
    };
    let (quotient, r) = n.div_rem(s);
    let [n, s, quotient, r] = [n.clone(), s.clone(), quotient, r].map(IBig::from);
    let (mut pair, mut next) = ((s.clone(), IBig::ZERO), (r.clone(), IBig::ONE));
    loop {
        let (a, b) = &pair;
        let (near, product) = (b * &quotient % &s, (a * b * &n) << 2);
        for times in -2..=2 {
            budget.tick()?;
            let sum: IBig = (&near + &s * times) * &s + a + b * &r;
            if let Ok(discriminant) = UBig::try_from(&sum * &sum - &product)
                && let (root, remainder) = discriminant.sqrt_rem()
                && remainder.is_zero()
                && (is_proper((&sum + &root) >> 1) || is_proper((&sum - &root) >> 1))
            {
                return Ok(true);
            }
        }
        if a.is_zero() {
            // The argument needs y > 0, and otherwise v is r itself.
            return Ok(is_proper(r));
        }
        let times = if next.0.is_zero() {
            IBig::ZERO
        } else {
            a / &next.0
        };
        let after = (a - &times * &next.0, b - &times * &next.1);
        pair = std::mem::replace(&mut next, after);
    }
}

fn require(holds: bool) -> Result<(), Failure> {
    holds.then_some(()).ok_or(Failure::Refuted)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::modulus::Word;
    use crate::{factor_u64, is_prime_u64};

    #[test]
    fn a_divisor_in_the_class_is_always_found_and_a_prime_has_none() {
        for n in (1_001..30_000u64).step_by(7) {
            let least = (1..).find(|s: &u64| s.pow(3) > n).unwrap();
            for s in (least..least + 12).chain([150, 211]) {
                let is_there = (s + 1..n).step_by(s as usize).any(|u| n % u == 0);
                let is_found =
                    Budget::unwatched(|budget| has_divisor_in_class(&n.into(), &s.into(), budget));
                assert!(is_found || !is_there, "{n} modulo {s}");
                assert!(!is_found || !is_prime_u64(n), "{n} modulo {s}");
            }
        }
    }

    /// Carmichael numbers and strong pseudoprimes are among these, and each is given as little of
    /// its neighbours as will do.
    #[test]
    fn the_theorems_accept_just_the_primes_from_either_side_or_both() {
        let pseudoprimes = [3_215_031_751, 2_152_302_898_747, 3_825_123_056_546_413_051];
        for n in (100_001..130_000u64).step_by(2).chain(pseudoprimes) {
            for sides in [&[0][..], &[1], &[0, 1, 0, 1]] {
                let mut rests = [n - 1, n + 1].map(|side| Vec::from_iter(factor_u64(side)));
                let (mut known, mut s) = (Known::default(), 1u128);
                for &side in sides.iter().cycle().take(64) {
                    if let Some(&q) = rests[side]
                        .first()
                        .filter(|_| s.saturating_pow(3) <= n.into())
                    {
                        let exponent = rests[side].extract_if(.., |other| *other == q).count();
                        if (q, exponent) != (2, 1) {
                            known[side].push((q.into(), exponent));
                            s *= u128::from(q).pow(exponent as u32);
                        }
                    }
                }
                let outcome =
                    Budget::unwatched(|budget| Ok(conclude(&Word::new(n), &known, budget)));
                assert_eq!(outcome.is_ok(), is_prime_u64(n), "{n} from {known:?}");
            }
        }
    }

    #[test]
    fn composites_that_pass_weaker_tests_are_refuted() {
        let two = UBig::from(2u8);
        for number in [
            // Strong pseudoprimes to the first 12 and 13 prime bases.
            318_665_857_834_031_151_167_461u128.into(),
            3_317_044_064_679_887_385_961_981u128.into(),
            // Strong pseudoprimes to base 2, each with a neighbour that is a power of 2.
            two.pow(67) - 1u8,
            two.pow(257) - 1u8,
            two.pow(128) + 1u8,
            two.pow(256) + 1u8,
        ] {
            let outcome = prove(&number, &|_| ControlFlow::Continue(()));
            assert_eq!(outcome, Err(Failure::Refuted), "{number}");
        }
    }
}
