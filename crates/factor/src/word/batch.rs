//! The large primes of many words, found together so that they can share vector lanes.

use std::array;

use crate::modulus::Word;
use crate::primality::{passes_base_two, passes_lucas};
use crate::progress::{Budget, Stopped};
use crate::trial::DIVISORS;
use crate::{ecm, rho};

/// How many of the [`DIVISORS`] a part has survived.
pub(super) const TRIALS: usize = 256;
/// How many words are tested for primes in step.
const IN_STEP: usize = 3;
/// Up to here rho is quicker than curves.
const RHO_LIMIT: u64 = 1 << 32;

/// Calls `found` with each prime factor of each part, in any order. A part has survived trial
/// division, and comes with a tag that `found` gets too.
pub(super) fn for_each_prime(
    mut parts: Vec<(usize, u64)>,
    budget: &mut Budget,
    mut found: impl FnMut(usize, u64),
) -> Result<(), Stopped> {
    while !parts.is_empty() {
        let words = Vec::from_iter(parts.iter().map(|&(_, part)| part));
        let (mut tags, mut composites) = (Vec::new(), Vec::new());
        for ((tag, part), is_prime) in parts.drain(..).zip(are_prime(&words, budget)?) {
            if is_prime {
                found(tag, part);
            } else {
                tags.push(tag);
                composites.push(part);
            }
        }
        let divisors = proper_divisors(&composites, budget)?;
        for ((tag, composite), divisor) in tags.into_iter().zip(composites).zip(divisors) {
            parts.extend([(tag, divisor), (tag, composite / divisor)]);
        }
    }
    Ok(())
}

fn are_prime(parts: &[u64], budget: &mut Budget) -> Result<Vec<bool>, Stopped> {
    let mut verdicts = vec![true; parts.len()];
    // Below the square of the least prime not tried, a part has no room for two.
    let least = DIVISORS[TRIALS].prime.pow(2);
    retest(parts, least, &mut verdicts, |moduli| {
        passes_base_two(moduli, budget)
    })?;
    retest(parts, least, &mut verdicts, |moduli| {
        passes_lucas(moduli, budget)
    })?;
    Ok(verdicts)
}

/// Puts to `test` the words from `least` up whose verdicts are still `true`, a few at a time.
pub(crate) fn retest(
    words: &[u64],
    least: u64,
    verdicts: &mut [bool],
    mut test: impl FnMut([&Word; IN_STEP]) -> Result<[bool; IN_STEP], Stopped>,
) -> Result<(), Stopped> {
    let open =
        Vec::from_iter((0..words.len()).filter(|&index| verdicts[index] && words[index] >= least));
    for indices in open.chunks(IN_STEP) {
        let moduli = array::from_fn(|lane| Word::new(words[indices[lane % indices.len()]]));
        for (&index, verdict) in indices.iter().zip(test(moduli.each_ref())?) {
            verdicts[index] = verdict;
        }
    }
    Ok(())
}

/// A proper divisor of each odd composite, which has no small factor.
pub(crate) fn proper_divisors(
    composites: &[u64],
    budget: &mut Budget,
) -> Result<Vec<u64>, Stopped> {
    let is_square = |word: u64| word.isqrt().pow(2) == word;
    let suits_curves = |&word: &u64| word >= RHO_LIMIT && !is_square(word);
    let for_curves = Vec::from_iter(composites.iter().copied().filter(suits_curves));
    let mut by_curves = ecm::divisors_of_words(&for_curves, budget)?.into_iter();
    let divisor = |&word: &u64| match suits_curves(&word).then(|| by_curves.next()) {
        Some(Some(Some(divisor))) => Ok(divisor),
        _ if is_square(word) => Ok(word.isqrt()),
        _ => by_rho(word, budget),
    };
    composites.iter().map(divisor).collect()
}

fn by_rho(composite: u64, budget: &mut Budget) -> Result<u64, Stopped> {
    let modulus = Word::new(composite);
    let mut increment = 0;
    loop {
        increment += 1;
        let found = rho::divisor(&modulus, increment, u64::MAX, budget)?;
        if let Some(divisor) = found.and_then(|divisor| divisor.try_into().ok()) {
            return Ok(divisor);
        }
    }
}
