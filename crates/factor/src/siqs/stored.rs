//! A sieve's lines in a stored [state](crate::state).

use std::io::{self, Write};

use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign, UBig};

use super::base::multipliers;
use super::parameters::Parameters;
use super::relation::{ODD, Relation, SIGN, TWO};
use super::{Sieve, pretest_effort};
use crate::progress::Budget;

impl Sieve {
    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let multiplier = &self.base.kn / &self.part;
        writeln!(
            out,
            "sieve {} {multiplier} {}",
            self.part, self.families.seed
        )?;
        let mut primes = Vec::new();
        for Relation { y, columns, rest } in &self.graph.relations {
            let indices = columns.iter().filter_map(|column| column.checked_sub(ODD));
            primes.extend(indices.map(|index| self.base.primes[index as usize]));
            primes.extend(rest.iter().filter(|&&prime| prime > 1));
            primes.sort_unstable();
            primes.dedup();
            write!(out, "{y:x}")?;
            primes
                .drain(..)
                .try_for_each(|prime| write!(out, " {prime}"))?;
            writeln!(out)?;
        }
        Ok(())
    }

    /// The sieve of `part`, as yet without relations, from the multiplier and seed in `settings`.
    pub(crate) fn read(part: &UBig, settings: &str) -> Option<Self> {
        let (multiplier, seed) = settings.split_once(' ')?;
        let (multiplier, seed) = (multiplier.parse().ok()?, seed.parse().ok()?);
        pretest_effort(part)?;
        multipliers(part).find(|&k| k == multiplier)?;
        let parameters = Parameters::for_bits(part.bit_len());
        let mut sieve =
            Budget::unwatched(|budget| Self::with(part, multiplier, parameters, budget));
        sieve.families.seed = seed;
        Some(sieve)
    }

    /// Adds the relation on a line, if its primes and 2 make up the whole of y² − kn.
    pub(crate) fn read_relation(&mut self, line: &str) -> Option<()> {
        let mut words = line.split_ascii_whitespace();
        let y = UBig::from_str_radix(words.next()?, 16).ok()?;
        let (sign, mut value) = (IBig::from(y.sqr()) - &self.base.kn).into_parts();
        let twos = value.trailing_zeros()?;
        value >>= twos;
        let (mut columns, mut large) = (vec![TWO; twos], Vec::new());
        columns.extend((sign == Sign::Negative).then_some(SIGN));
        for word in words {
            let prime: u32 = word.parse().ok().filter(|&prime| prime > 2)?;
            let place = self.base.primes.binary_search(&prime);
            while &value % prime == 0 {
                value /= prime;
                match place {
                    Ok(index) => columns.push(ODD + index as u32),
                    Err(_) => large.push(prime),
                }
            }
        }
        if !value.is_one() || large.len() > 2 {
            return None;
        }
        let rest = [large.pop().unwrap_or(1), large.pop().unwrap_or(1)];
        self.graph.add(Relation { y, columns, rest });
        Some(())
    }
}
