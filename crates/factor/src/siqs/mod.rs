//! The self-initialising quadratic sieve (SIQS), whose time follows the size of the part alone.
//!
//! A *relation* is a y for which y² − kn has only small primes, those of the *factor base*, and at
//! most two large ones. Given about as many relations as the base has primes, some multiply to a
//! square. That makes X² = Y² modulo n, and half the time X + Y shares a proper divisor with n.

mod base;
mod block;
mod cofactors;
mod congruence;
mod families;
mod gauss;
mod graph;
mod lanczos;
mod long;
mod matrix;
mod parameters;
mod polynomial;
mod random;
mod relation;
mod residues;
mod sieve;
mod square;
mod stored;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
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
use crate::{ecm, threads};

const MAX_BITS: usize = 400;
/// Up to here the whole job takes a few milliseconds, which is too little to share.
const SOLO_BITS: usize = 130;
/// Each square splits the part with even odds, so this many failed matrices are not bad luck.
const MAX_MATRICES: usize = 8;

/// The effort to spend on curves before sieving `part`, or `None` if the sieve does not suit it.
///
/// It comes to about a tenth of the sieve's time, and grows as that does.
pub(crate) fn pretest_effort(part: &UBig) -> Option<u64> {
    let bits = part.bit_len();
    (72..=MAX_BITS)
        .contains(&bits)
        .then(|| 1_200 + (bits as f64 / 11.6 - 0.5).exp2() as u64 / ecm::slowness())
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
    /// The share of the sieving that is done, which does not fall when more cycles are wanted.
    share: f32,
    /// How many matrices have split nothing.
    failures: usize,
    /// The matrix of the graph as it stands, once that has cycles enough.
    matrix: Option<Matrix>,
    /// How far block Lanczos had got with it, when it was stopped.
    solved: Vec<u64>,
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
            share: 0.0,
            failures: 0,
            matrix: None,
            solved: Vec::new(),
            base,
        })
    }

    /// A proper divisor of the part, unless the sieve fails.
    pub(crate) fn divisor(&mut self, budget: &mut Budget) -> Result<Option<UBig>, Stopped> {
        let width = ODD as usize + self.base.primes.len();
        let squares = (width / 32).clamp(8, 48);
        while self.failures < MAX_MATRICES && self.collect(budget)? {
            let relations = &self.graph.relations;
            let matrix = match &mut self.matrix {
                Some(matrix) => matrix,
                none => none.insert(Matrix::new(
                    self.graph.cycles(budget)?,
                    relations,
                    width,
                    budget,
                )?),
            };
            let mut shortfall = matrix.shortfall(squares);
            if shortfall <= squares / 2 {
                budget.enter(Stage::Matrix);
                for square in matrix.squares(&mut self.solved, budget)? {
                    let square = square.iter().map(|&index| &relations[index as usize]);
                    let divisor = congruence::divisor(&self.part, &self.base, square, budget)?;
                    if divisor.is_some() {
                        return Ok(divisor);
                    }
                }
                self.failures += 1;
                shortfall = squares;
            }
            self.wanted = self.graph.cycle_count + shortfall;
            self.matrix = None;
            self.solved.clear();
        }
        Ok(None)
    }

    /// Sieves until the graph has the cycles wanted. It says `false` if the families ran out first.
    fn collect(&mut self, budget: &mut Budget) -> Result<bool, Stopped> {
        let (base, wanted) = (&self.base, self.wanted);
        let shared = Mutex::new((&mut self.families, &mut self.graph, &mut self.share));
        let is_stopped = AtomicBool::new(false);
        // Hands in the relations of one family, and takes another if more are needed.
        let exchange = |found: Vec<_>, budget: &mut Budget| {
            let (families, graph, share) = &mut *shared.lock().expect("no thread has panicked");
            found.into_iter().for_each(|relation| graph.add(relation));
            **share = share.max(base.parameters.share(graph.cycle_count, wanted));
            budget.enter(Stage::Sieve(**share));
            let goes_on = graph.cycle_count < wanted && !is_stopped.load(Relaxed);
            goes_on.then(|| families.next(base))?
        };
        let jobs = if base.kn.bit_len() > SOLO_BITS {
            threads::count()
        } else {
            1
        };
        threads::map(0..jobs, |_| {
            let (budget, mut relations) = (&mut budget.clone(), Vec::new());
            while let Some(family) = exchange(relations, budget) {
                // A family that is stopped keeps the relations that it has found.
                let mut found = Vec::new();
                let outcome = dispatch!(Level::new(), simd => sieve::run(simd, base, &family, &mut found, budget));
                is_stopped.fetch_or(outcome.is_err(), Relaxed);
                relations = Budget::unwatched(|budget| cofactors::split(found, base, budget));
            }
        });
        if is_stopped.into_inner() {
            return Err(Stopped);
        }
        budget.enter(Stage::Sieve(self.share));
        Ok(self.graph.cycle_count >= wanted)
    }
}
