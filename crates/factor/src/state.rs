//! A factorisation as lines of ASCII text, from which it can be taken up again.
//!
//! ```text
//! parlour factor state 1
//! number N
//! prime PRIME EXPONENT
//! composite PART EXPONENT CURVES FAILURES EFFORT P−1-LEVELS     (or `untested`)
//! sieve PART MULTIPLIER SEED
//! Y PRIME PRIME …                                               (a line for each relation)
//! ```
//!
//! Nothing is taken on trust but the counts of curves, which can only cost time. The primes and
//! parts must multiply to the number, and each is tested again. A relation holds y in hexadecimal
//! and the odd primes of y² − kn themselves, so it can be checked alone, against any factor base.

use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use parlour_text::excerpt;

use crate::ecm::Search;
use crate::part::Part;
use crate::parts::Parts;
use crate::primality::is_probable_prime;
use crate::{Factorization, Natural, trial};

const TITLE: &str = "parlour factor state";
const VERSION: u32 = 1;
const MAX_LINE_BYTES: u64 = 8 * 1024;
const MAX_BYTES: u64 = 8 << 30;

/// Why a stored factorisation cannot be taken up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// Its first line is not that of a state.
    #[error("it is not a saved factorisation")]
    Foreign,
    /// It has this version of the format, which is too new.
    #[error("it has version {0} of the format, which needs a newer Parlour")]
    Version(u32),
    /// It is the state of this number, and not of the one expected.
    #[error("it holds the work on another number, {}", excerpt(&.0.to_string()))]
    OtherNumber(Natural),
    /// The number, a prime or a part is wrong or missing, as this line shows.
    #[error("it is damaged: its primes and parts are not those of its number (line {0})")]
    Damaged(usize),
    /// It has over 8 GB.
    #[error("it is over the limit of 8 GB")]
    TooLong,
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Factorization {
    /// Writes all the work so far as text: the primes, the parts, the curves done and the sieve's
    /// relations. It writes a little at a time, so give it a buffer. A proof is not kept.
    pub fn write_state(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{TITLE} {VERSION}\nnumber {}", self.number())?;
        for (prime, exponent) in self.powers() {
            writeln!(out, "prime {prime} {exponent}")?;
        }
        for part in &self.parts.waiting {
            let kind = if part.is_composite {
                "composite"
            } else {
                "untested"
            };
            let counts = part
                .search
                .counts()
                .map(|count| count.to_string())
                .join(" ");
            writeln!(out, "{kind} {} {} {counts}", part.number, part.exponent)?;
        }
        #[cfg(feature = "sieve")]
        for sieve in self.parts.waiting.iter().flat_map(|part| &part.sieve) {
            sieve.write(&mut out)?;
        }
        Ok(())
    }

    /// Reads what [`Self::write_state`] wrote, of the `expected` number if one is given.
    ///
    /// Everything is verified, so damage cannot give a wrong factor. A damaged relation costs only
    /// itself: it is left out, and the second result counts such lines.
    pub fn read_state(
        source: impl BufRead,
        expected: Option<&Natural>,
    ) -> Result<(Self, usize), StateError> {
        let mut lines = Lines {
            source: source.take(MAX_BYTES),
            bytes: Vec::new(),
            count: 0,
        };
        let title = lines.next()?.and_then(|line| line.strip_prefix(TITLE));
        match title.and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => {}
            Some(version) => return Err(StateError::Version(version)),
            None => return Err(StateError::Foreign),
        }
        let digits = lines.next()?.and_then(|line| line.strip_prefix("number "));
        let number: Option<Natural> = digits.and_then(|digits| digits.parse().ok());
        let number = number.ok_or(StateError::Damaged(lines.count))?;
        if expected.is_some_and(|expected| *expected != number) {
            return Err(StateError::OtherNumber(number));
        }
        let (mut parts, mut rest) = (Parts::default(), number.0.clone());
        while rest > UBig::ONE {
            let added = lines
                .next()?
                .and_then(|line| add_part(&mut parts, &mut rest, line));
            added.ok_or(StateError::Damaged(lines.count))?;
        }
        let damaged = read_sieves(&mut lines, &mut parts)?;
        Ok((Self::from_parts(number, parts), damaged))
    }
}

/// Adds the prime or part on a line, and divides it out of `rest`, if it is what it claims to be.
fn add_part(parts: &mut Parts, rest: &mut UBig, line: &str) -> Option<()> {
    let mut words = line.split_ascii_whitespace();
    let kind = words.next()?;
    let number: Natural = words.next()?.parse().ok()?;
    let exponent: usize = words.next()?.parse().ok()?;
    let counts = words.map(|word| word.parse().ok());
    let counts: Vec<u64> = counts.collect::<Option<_>>()?;
    if number.0.bit_len() < 2 || exponent == 0 {
        return None;
    }
    for _ in 0..exponent {
        (&*rest % &number.0).is_zero().then(|| *rest /= &number.0)?;
    }
    let is_prime = || is_probable_prime(&number.0, &|_| ControlFlow::Continue(())) == Ok(true);
    match kind {
        "prime" if is_prime() => parts.add_prime(number.0, exponent),
        "untested" | "composite" if number.to_u64().is_none() => {
            let search = Search::from_counts(counts.try_into().ok()?)?;
            let mut part = Part::new(number.0.clone(), exponent, search);
            part.is_composite = kind == "composite";
            let has_small_primes = !trial::take_small_primes(&mut number.0.clone()).is_empty();
            if has_small_primes || part.is_composite && is_prime() {
                return None;
            }
            parts.waiting.push(part);
        }
        _ => return None,
    }
    Some(())
}

/// Reads the remaining lines, and counts those that were of no use.
#[cfg_attr(
    not(feature = "sieve"),
    expect(unused, reason = "only a sieve uses them")
)]
fn read_sieves(lines: &mut Lines<impl BufRead>, parts: &mut Parts) -> Result<usize, StateError> {
    let mut damaged = 0;
    #[cfg(feature = "sieve")]
    let mut owner = None;
    while let Some(line) = lines.next()? {
        #[cfg(feature = "sieve")]
        if line.is_empty() || read_sieve_line(line, &mut parts.waiting, &mut owner).is_some() {
            continue;
        }
        damaged += 1;
    }
    Ok(damaged)
}

/// `owner` is the index of the part whose sieve is being read.
#[cfg(feature = "sieve")]
fn read_sieve_line(line: &str, parts: &mut [Part], owner: &mut Option<usize>) -> Option<()> {
    let Some(heading) = line.strip_prefix("sieve ") else {
        return parts[(*owner)?].sieve.as_mut()?.read_relation(line);
    };
    let (number, settings) = heading.split_once(' ')?;
    let number: UBig = number.parse().ok()?;
    let index = (parts.iter()).position(|part| part.number == number && part.sieve.is_none())?;
    parts[index].sieve = Some(Box::new(crate::siqs::Sieve::read(&number, settings)?));
    *owner = Some(index);
    Some(())
}

struct Lines<R> {
    source: io::Take<R>,
    bytes: Vec<u8>,
    count: usize,
}

impl<R: BufRead> Lines<R> {
    /// An overlong line comes in pieces. One that is not text comes as a word that means nothing.
    fn next(&mut self) -> Result<Option<&str>, StateError> {
        self.bytes.clear();
        self.count += 1;
        let mut line = (&mut self.source).take(MAX_LINE_BYTES);
        match line.read_until(b'\n', &mut self.bytes)? {
            0 if self.source.limit() == 0 => Err(StateError::TooLong),
            0 => Ok(None),
            _ => {
                let text = str::from_utf8(&self.bytes).unwrap_or("?");
                Ok(Some(text.trim_start_matches('\u{feff}').trim_ascii()))
            }
        }
    }
}
