//! Curves on many composite words at once, with a word to each lane.

use std::array;

use super::curves::Curves;
use super::level::Level;
use crate::modulus::{Interleaved, Word};
use crate::progress::{Budget, Stopped};

/// No word needs the levels that follow so many failures.
const MAX_FAILURES: u64 = 10;
/// A word whose primes are all found together this often has only small ones, and is left to rho.
const MAX_WHOLES: usize = 2;

/// A proper divisor of each odd composite, or `None` where curves do not suit it.
pub(crate) fn divisors_of_words(
    words: &[u64],
    budget: &mut Budget,
) -> Result<Vec<Option<u64>>, Stopped> {
    let mut divisors = vec![None; words.len()];
    let mut wholes = vec![0; words.len()];
    let mut waiting = Vec::from_iter(0..words.len());
    let (mut first_curve, mut failures) = (0, 0);
    while !waiting.is_empty() {
        let level = Level::after(MAX_FAILURES.min(failures));
        let (mut done, mut widest) = (0, 0);
        while done < waiting.len() {
            // The last few words fill the lanes by repeating, each time with another curve. That
            // suits those which have failed often, as they are likely to need many more.
            let rest = &waiting[done..];
            let index = |lane: usize| rest[lane % rest.len()];
            let wanted = rest.len() * (1 + failures.min(3) as usize);
            let ring = ring_for(wanted, &|lane| words[index(lane)]);
            for (lane, ending) in ring.run(level, first_curve, budget)?.iter().enumerate() {
                let index = index(lane);
                match ending.divisor(&words[index].into()).try_into() {
                    Ok(1) | Err(_) => {}
                    Ok(whole) if whole == words[index] => wholes[index] += 1,
                    Ok(divisor) => divisors[index] = Some(divisor),
                }
            }
            done += ring.lanes();
            widest = widest.max(ring.lanes());
        }
        waiting.retain(|&index| divisors[index].is_none() && wholes[index] < MAX_WHOLES);
        first_curve += widest as u64;
        failures += 1;
    }
    Ok(divisors)
}

/// The ring that is quickest for about so many curves, with a modulus for each of its lanes.
fn ring_for(curves: usize, moduli: &dyn Fn(usize) -> u64) -> Box<dyn Curves> {
    if curves < 3 {
        return Box::new(Word::new(moduli(0)));
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = fearless_simd::Level::new().as_avx512() {
        use crate::modulus::{HEADROOM, Lanes};
        use crate::simd::multiplier::{Ifma, Multiplier};
        let m = Ifma(simd);
        let words = |ring: usize| move |lane| moduli(ring * Ifma::LANES + lane);
        let is_short = |lane| moduli(lane) >> (Ifma::BITS - HEADROOM) == 0;
        return if curves < 3 * Ifma::LANES {
            Box::new(Lanes::<_, 2>::of_words(m, moduli))
        } else if (0..4 * Ifma::LANES).all(is_short) {
            Box::new(Interleaved(array::from_fn(|ring| {
                Lanes::<_, 1>::of_words(m, words(ring))
            })))
        } else {
            Box::new(Interleaved(array::from_fn(|ring| {
                Lanes::<_, 2>::of_words(m, words(ring))
            })))
        };
    }
    Box::new(Interleaved(array::from_fn(|lane| Word::new(moduli(lane)))))
}
