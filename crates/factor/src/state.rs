//! A factorisation as lines of ASCII text, from which it can be taken up again.
//!
//! ```text
//! parlour factor state 1
//! number N
//! prime PRIME EXPONENT
//! composite PART EXPONENT CURVES FAILURES EFFORT P−1-LEVELS     (or `untested`)
//! sieve PART MULTIPLIER SEED
//! Y PRIME PRIME …                                               (a line for each relation)
//! matrix WORD WORD …                                            (once it is being solved)
//! ```
//!
//! A sieve's line may come again, with a later seed and more relations, so that a file can grow.
//! Only the counts of curves and the matrix are taken on trust, and they can only cost time. The primes and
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

/// How much of a factorisation has been written, for [`Factorization::append_state`].
#[derive(Debug)]
pub struct Stored {
    heading: String,
    /// How many relations each part has, unless a matrix was written.
    extents: Option<Vec<usize>>,
}

impl Factorization {
    /// The longest state that is read.
    pub const MAX_STATE_BYTES: u64 = 8 << 30;

    /// Writes all the work so far as text: the primes, the parts, the curves done and the sieve's
    /// relations. It writes a little at a time, so give it a buffer. A proof is not kept.
    pub fn write_state(&self, mut out: impl Write) -> io::Result<Stored> {
        let stored = self.stored();
        out.write_all(stored.heading.as_bytes())?;
        for part in &self.parts.waiting {
            part.write_sieve(0, &mut out)?;
        }
        Ok(stored)
    }

    /// Writes what must follow an `earlier` state of this work to bring it up to date, which spares
    /// writing millions of relations again. If more than relations has changed, it writes nothing
    /// and gives `None`.
    pub fn append_state(&self, earlier: Stored, mut out: impl Write) -> io::Result<Option<Stored>> {
        let stored = self.stored();
        let has_only_grown = stored.heading == earlier.heading && stored.extents.is_some();
        let Some(extents) = earlier.extents.filter(|_| has_only_grown) else {
            return Ok(None);
        };
        for (part, first) in self.parts.waiting.iter().zip(extents) {
            part.write_sieve(first, &mut out)?;
        }
        Ok(Some(stored))
    }

    fn stored(&self) -> Stored {
        let mut heading = format!("{TITLE} {VERSION}\nnumber {}\n", self.number());
        for (prime, exponent) in self.powers() {
            heading += &format!("prime {prime} {exponent}\n");
        }
        for part in &self.parts.waiting {
            let kind = if part.is_composite {
                "composite"
            } else {
                "untested"
            };
            let counts = part.search.counts().map(|count| count.to_string());
            heading += &format!(
                "{kind} {} {} {}\n",
                part.number,
                part.exponent,
                counts.join(" ")
            );
        }
        let extents = self.parts.waiting.iter().map(Part::extent).collect();
        Stored { heading, extents }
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
            source: source.take(Self::MAX_STATE_BYTES),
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
        let (mut owner, mut damaged) = (None, 0);
        while let Some(line) = lines.next()? {
            let is_read =
                line.is_empty() || read_sieve_line(line, &mut parts.waiting, &mut owner).is_some();
            damaged += usize::from(!is_read);
        }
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

/// `owner` is the index of the part whose sieve is being read.
#[cfg(feature = "sieve")]
fn read_sieve_line(line: &str, parts: &mut [Part], owner: &mut Option<usize>) -> Option<()> {
    let Some(heading) = line.strip_prefix("sieve ") else {
        return parts[(*owner)?].sieve.as_mut()?.read_line(line);
    };
    let (number, settings) = heading.split_once(' ')?;
    let number: UBig = number.parse().ok()?;
    let index = owner.insert(parts.iter().position(|part| part.number == number)?);
    crate::siqs::Sieve::read(&mut parts[*index].sieve, &number, settings)
}

#[cfg(not(feature = "sieve"))]
fn read_sieve_line(_: &str, _: &mut [Part], _: &mut Option<usize>) -> Option<()> {
    None
}

#[cfg_attr(not(feature = "sieve"), expect(unused, reason = "it has no sieve"))]
impl Part {
    fn extent(&self) -> Option<usize> {
        #[cfg(feature = "sieve")]
        if let Some(sieve) = &self.sieve {
            return sieve.extent();
        }
        Some(0)
    }

    fn write_sieve(&self, first: usize, out: &mut impl Write) -> io::Result<()> {
        #[cfg(feature = "sieve")]
        if let Some(sieve) = &self.sieve {
            sieve.write(first, out)?;
        }
        Ok(())
    }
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
