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
#[cfg(test)]
mod tests;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use self::base::FactorBase;
use self::families::Families;
use self::graph::Graph;
use self::matrix::Matrix;
use self::parameters::Parameters;
use self::relation::ODD;
use crate::progress::{Budget, Stage, Stopped};
use crate::simd::masks::with_simd;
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
    let bits = part.bit_len();
    (72..=MAX_BITS)
        .contains(&bits)
        .then(|| 1_200 + (bits as f64 / 11.6 - 0.5).exp2() as u64)
}

/// A proper divisor of `part`, which is composite and no power, unless the sieve fails.
pub(crate) fn divisor(part: &UBig, budget: &mut Budget) -> Result<Option<UBig>, Stopped> {
    divisor_with(part, Parameters::for_bits(part.bit_len()), budget)
}

fn divisor_with(
    part: &UBig,
    parameters: Parameters,
    budget: &mut Budget,
) -> Result<Option<UBig>, Stopped> {
    budget.enter(Stage::Sieve { percent: 0 });
    let base = FactorBase::new(part, parameters, budget)?;
    let mut families = Families::new(&base);
    let mut graph = Graph::default();
    let width = ODD as usize + base.primes.len();
    let squares = (width / 32).clamp(8, 48);
    // Some primes are in no relation, or in only one, so fewer cycles than columns may be enough.
    let mut wanted = width * 97 / 100;
    let mut failures = 0;
    while failures < MAX_MATRICES {
        if !collect(&base, &mut families, &mut graph, wanted, budget)? {
            break;
        }
        let matrix = Matrix::new(graph.cycles(budget)?, &graph.relations, width, budget)?;
        let shortfall = matrix.shortfall(squares);
        if shortfall > squares / 2 {
            wanted = graph.cycle_count() + shortfall;
            continue;
        }
        budget.enter(Stage::Matrix);
        for square in matrix.squares(budget)? {
            let square = square.iter().map(|&index| &graph.relations[index as usize]);
            if let Some(divisor) = congruence::divisor(part, &base, square, budget)? {
                return Ok(Some(divisor));
            }
        }
        failures += 1;
        wanted = graph.cycle_count() + squares;
    }
    Ok(None)
}

/// Sieves until the graph has `wanted` cycles. It says `false` if the families ran out first.
fn collect(
    base: &FactorBase,
    families: &mut Families,
    graph: &mut Graph,
    wanted: usize,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    let per_round = match base.kn.bit_len() > SOLO_BITS {
        true if threads::count() > 1 => threads::count() * FAMILIES_PER_ROUND,
        _ => 1,
    };
    while graph.cycle_count() < wanted {
        budget.enter(Stage::Sieve {
            percent: graph.percent(wanted),
        });
        let round = Vec::from_iter(families.take(per_round));
        if round.is_empty() {
            return Ok(false);
        }
        let found = threads::try_map(0..round.len(), |job| {
            let budget = &mut budget.clone();
            let found = with_simd!(|simd| sieve::relations(simd, base, &round[job], budget))?;
            cofactors::split(found, base, budget)
        })?;
        found
            .into_iter()
            .flatten()
            .for_each(|relation| graph.add(relation));
    }
    Ok(true)
}

/// The next number of the SplitMix64 generator.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}
