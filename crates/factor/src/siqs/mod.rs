//! The self-initialising quadratic sieve (SIQS), whose time follows the size of the part alone.
//!
//! A *relation* is a y for which y² − kn has only small primes, those of the *factor base*, and at
//! most two large ones. Given about as many relations as the base has primes, some multiply to a
//! square. That makes X² = Y² modulo n, and half the time X + Y shares a proper divisor with n.

mod base;
mod block;
mod buckets;
mod cofactors;
mod congruence;
mod families;
mod gauss;
mod graph;
mod lanczos;
mod matrix;
mod parameters;
mod polynomial;
mod relation;
mod residues;
mod sieve;
mod stored;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use fearless_simd::{Level, dispatch};

use self::base::{FactorBase, knuth_schroeppel};
use self::families::Families;
use self::graph::Graph;
use self::matrix::Matrix;
use self::parameters::Parameters;
use self::relation::ODD;
use crate::progress::{Budget, Stage, Stopped};
use crate::threads;

const MAX_BITS: usize = 400;
/// Up to here the whole job takes a few milliseconds, which is too little to share.
const SOLO_BITS: usize = 130;
/// How many families each thread sieves between meetings, so that little time goes in waiting.
const FAMILIES_PER_ROUND: usize = 4;
/// Each square splits the part with even odds, so this many failed matrices are not bad luck.
const MAX_MATRICES: usize = 8;

/// The effort to spend on curves before sieving `part`, or `None` if the sieve does not suit it.
///
/// It comes to about a tenth of the sieve's time, and grows as that does.
pub(crate) fn pretest_effort(part: &UBig) -> Option<u64> {
    // WebAssembly's multiplications slow the curves far more than anything slows the sieve.
    const SLOWNESS: u64 = if cfg!(target_family = "wasm") { 6 } else { 1 };
    let bits = part.bit_len();
    (72..=MAX_BITS)
        .contains(&bits)
        .then(|| 1_200 + (bits as f64 / 11.6 - 0.5).exp2() as u64 / SLOWNESS)
}

/// The sieving of one part, which is composite and no power. It can be stopped and carried on.
#[derive(Clone)]
pub(crate) struct Sieve {
    part: UBig,
    base: FactorBase,
    families: Families,
    graph: Graph,
    /// How many cycles to collect before the next matrix.
    wanted: usize,
    /// How many matrices have split nothing.
    failures: usize,
}

impl Sieve {
    pub(crate) fn new(part: &UBig, budget: &mut Budget) -> Result<Self, Stopped> {
        let parameters = Parameters::for_bits(part.bit_len());
        Self::with(part, knuth_schroeppel(part), parameters, budget)
    }

    fn with(
        part: &UBig,
        multiplier: u64,
        parameters: Parameters,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        budget.enter(Stage::Sieve(0.0));
        let base = FactorBase::new(part * multiplier, parameters, budget)?;
        Ok(Self {
            part: part.clone(),
            families: Families::new(&base),
            graph: Graph::default(),
            // Some primes are in no relation, or in only one, so fewer cycles than columns may do.
            wanted: (ODD as usize + base.primes.len()) * 97 / 100,
            failures: 0,
            base,
        })
    }

    /// A proper divisor of the part, unless the sieve fails.
    pub(crate) fn divisor(&mut self, budget: &mut Budget) -> Result<Option<UBig>, Stopped> {
        let width = ODD as usize + self.base.primes.len();
        let squares = (width / 32).clamp(8, 48);
        while self.failures < MAX_MATRICES && self.collect(budget)? {
            let relations = &self.graph.relations;
            let matrix = Matrix::new(self.graph.cycles(budget)?, relations, width, budget)?;
            let shortfall = matrix.shortfall(squares);
            if shortfall > squares / 2 {
                self.wanted = self.graph.cycle_count() + shortfall;
                continue;
            }
            budget.enter(Stage::Matrix);
            for square in matrix.squares(budget)? {
                let square = square.iter().map(|&index| &relations[index as usize]);
                if let Some(divisor) = congruence::divisor(&self.part, &self.base, square, budget)?
                {
                    return Ok(Some(divisor));
                }
            }
            self.failures += 1;
            self.wanted = self.graph.cycle_count() + squares;
        }
        Ok(None)
    }

    /// Sieves until the graph has the cycles wanted. It says `false` if the families ran out first.
    fn collect(&mut self, budget: &mut Budget) -> Result<bool, Stopped> {
        let base = &self.base;
        let per_round = match base.kn.bit_len() > SOLO_BITS {
            true if threads::count() > 1 => threads::count() * FAMILIES_PER_ROUND,
            _ => 1,
        };
        loop {
            budget.enter(Stage::Sieve(self.graph.share(self.wanted)));
            if self.graph.cycle_count() >= self.wanted {
                return Ok(true);
            }
            let round = Vec::from_iter((0..per_round).map_while(|_| self.families.next(base)));
            if round.is_empty() {
                return Ok(false);
            }
            // A family that is stopped keeps the relations that it has found.
            let is_stopped = AtomicBool::new(false);
            let found = threads::map(0..round.len(), |job| {
                let (budget, mut found) = (&mut budget.clone(), Vec::new());
                if !is_stopped.load(Relaxed)
                    && dispatch!(Level::new(), simd => sieve::run(simd, base, &round[job], &mut found, budget))
                        .is_err()
                {
                    is_stopped.store(true, Relaxed);
                }
                Budget::unwatched(|budget| cofactors::split(found, base, budget))
            });
            let found = found.into_iter().flatten();
            found.for_each(|relation| self.graph.add(relation));
            if is_stopped.into_inner() {
                return Err(Stopped);
            }
        }
    }
}

/// The next number of the SplitMix64 generator.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}
