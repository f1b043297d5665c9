//! A sieve's lines in a stored [state](crate::state).

use std::io::{self, Write};

use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign, UBig};

use super::base::multipliers;
use super::parameters::Parameters;
use super::relation::{ODD, Relation, SIGN, TWO};
use super::{Sieve, pretest_effort};
use crate::progress::Budget;

/// How many words of block Lanczos's work go on a line.
const WORDS_PER_LINE: usize = 256;

impl Sieve {
    /// How many relations it has, unless it has begun on the matrix, whose work does not only grow.
    pub(crate) fn extent(&self) -> Option<usize> {
        self.solved.is_empty().then_some(self.graph.relations.len())
    }

    /// Writes all but its `first` relations.
    pub(crate) fn write(&self, first: usize, out: &mut impl Write) -> io::Result<()> {
        let multiplier = &self.base.kn / &self.part;
        writeln!(
            out,
            "sieve {} {multiplier} {}",
            self.part, self.families.seed
        )?;
        let mut primes = Vec::new();
        for Relation { y, columns, rest } in self.graph.relations.iter().skip(first) {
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
        for words in self.solved.chunks(WORDS_PER_LINE) {
            write!(out, "matrix")?;
            words.iter().try_for_each(|word| write!(out, " {word:x}"))?;
            writeln!(out)?;
        }
        Ok(())
    }

    /// Gives `sieve` the multiplier and seed in `settings`, and first makes it if there is none.
    pub(crate) fn read(sieve: &mut Option<Box<Self>>, part: &UBig, settings: &str) -> Option<()> {
        let (multiplier, seed) = settings.split_once(' ')?;
        let (multiplier, seed) = (multiplier.parse().ok()?, seed.parse().ok()?);
        pretest_effort(part)?;
        multipliers(part).find(|&k| k == multiplier)?;
        let parameters = Parameters::for_bits(part.bit_len());
        let new = || Budget::unwatched(|budget| Self::with(part, multiplier, parameters, budget));
        sieve.get_or_insert_with(|| Box::new(new())).families.seed = seed;
        Some(())
    }

    /// Adds the relation or the words of the matrix's work that are on a line.
    pub(crate) fn read_line(&mut self, line: &str) -> Option<()> {
        let Some(words) = line.strip_prefix("matrix ") else {
            return self.read_relation(line);
        };
        for word in words.split_ascii_whitespace() {
            self.solved.push(u64::from_str_radix(word, 16).ok()?);
        }
        Some(())
    }

    /// A relation is taken only if its primes and 2 make up the whole of y² − kn.
    fn read_relation(&mut self, line: &str) -> Option<()> {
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
