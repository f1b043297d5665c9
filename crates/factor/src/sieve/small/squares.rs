//! Relations multiplied into squares, by Gaussian elimination on their exponents modulo 2.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::base::Base;
use super::sift::{ODD, Relation, TWO};

/// Each square splits the part with even odds, so this many failures are not bad luck.
const MAX_FAILURES: usize = 64;

pub(super) struct Squares<'a> {
    part: &'a UBig,
    base: &'a Base,
    /// The first relation met with each large factor. Times any other with it, that is a square.
    partners: HashMap<u32, Relation>,
    /// Independent rows, each one relation or two partners.
    rows: Vec<Vec<Relation>>,
    /// For each column, a product of rows whose last odd exponent is there.
    pivots: Vec<Option<Product>>,
    failures: usize,
}

/// Two sets of bits: the columns with odd exponents, and the rows that were multiplied.
#[derive(Clone)]
struct Product {
    odd: Vec<u64>,
    rows: Vec<u64>,
}

impl<'a> Squares<'a> {
    pub(super) fn new(part: &'a UBig, base: &'a Base) -> Self {
        let pivots = vec![None; usize::from(ODD) + base.primes.len()];
        Self {
            part,
            base,
            partners: HashMap::new(),
            rows: Vec::new(),
            pivots,
            failures: 0,
        }
    }

    pub(super) fn percent(&self) -> u8 {
        (100 * self.rows.len() / self.pivots.len()) as u8
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.failures >= MAX_FAILURES
    }

    /// A proper divisor of the part, if this relation completes a square that gives one.
    pub(super) fn add(&mut self, relation: Relation) -> Option<UBig> {
        let row = match self.partners.entry(relation.large) {
            _ if relation.large == 1 => vec![relation],
            Entry::Occupied(partner) => vec![relation, partner.get().clone()],
            Entry::Vacant(vacancy) => {
                vacancy.insert(relation);
                return None;
            }
        };
        self.rows.push(row);
        let square = self.eliminate_last_row()?;
        let divisor = self.shared_divisor(&square);
        self.rows.pop();
        self.failures += 1;
        Some(divisor).filter(|divisor| !divisor.is_one() && divisor != self.part)
    }

    /// A square that the last row completes. Otherwise it becomes a pivot.
    fn eliminate_last_row(&mut self) -> Option<Product> {
        let last = self.rows.len() - 1;
        let mut product = Product {
            odd: vec![0; self.pivots.len().div_ceil(64)],
            rows: vec![0; last / 64 + 1],
        };
        flip(&mut product.rows, last);
        for &column in self.rows[last]
            .iter()
            .flat_map(|relation| &relation.columns)
        {
            flip(&mut product.odd, column.into());
        }
        // The large primes go first: few rows have them, so the products stay sparse for longest.
        while let Some(&word) = product.odd.last() {
            let Some(bit) = word.checked_ilog2() else {
                product.odd.pop();
                continue;
            };
            let slot = &mut self.pivots[64 * (product.odd.len() - 1) + bit as usize];
            let Some(pivot) = slot else {
                *slot = Some(product);
                return None;
            };
            flip_all(&mut product.odd, &pivot.odd);
            flip_all(&mut product.rows, &pivot.rows);
        }
        Some(product)
    }

    /// gcd(X + Y, n), where X is the product of the relations' y, and Y the root of their factors.
    fn shared_divisor(&self, square: &Product) -> UBig {
        let (mut x, mut y) = (UBig::ONE, UBig::ONE);
        let mut exponents = vec![0; self.pivots.len()];
        let is_in_square =
            |&(index, _): &(usize, _)| square.rows[index / 64] >> (index % 64) & 1 == 1;
        for (_, row) in self.rows.iter().enumerate().filter(is_in_square) {
            y = y * row[0].large % self.part;
            for relation in row {
                x = x * relation.y % self.part;
                relation
                    .columns
                    .iter()
                    .for_each(|&column| exponents[usize::from(column)] += 1);
            }
        }
        for (&prime, exponent) in [2]
            .iter()
            .chain(&self.base.primes)
            .zip(&exponents[TWO.into()..])
        {
            y = y * UBig::from(prime).pow(exponent / 2) % self.part;
        }
        (x + y).gcd(self.part)
    }
}

fn flip(bits: &mut [u64], index: usize) {
    bits[index / 64] ^= 1 << (index % 64);
}

fn flip_all(bits: &mut [u64], others: &[u64]) {
    bits.iter_mut()
        .zip(others)
        .for_each(|(word, other)| *word ^= other);
}
