//! What the base leaves of a value, as one or two large primes.

use super::base::FactorBase;
use super::relation::Relation;
use crate::primality::passes_base_two;
use crate::progress::{Budget, Stopped};
use crate::word::{proper_divisors, retest};

/// Those of the relations whose large primes are within the bound. Nothing is lost if one of them is
/// not really prime.
pub(super) fn split(
    found: Vec<Relation<u64>>,
    base: &FactorBase,
    budget: &mut Budget,
) -> Result<Vec<Relation>, Stopped> {
    let bound = base.large_bound();
    let (mut relations, mut doubles) = (Vec::new(), Vec::new());
    let rests = Vec::from_iter(found.iter().map(|relation| relation.rest));
    let mut are_prime = vec![true; rests.len()];
    retest(&rests, base.greatest().pow(2), &mut are_prime, |moduli| {
        passes_base_two(moduli, budget)
    })?;
    for (relation, is_prime) in found.into_iter().zip(are_prime) {
        match relation.rest {
            rest if rest <= bound => relations.push(relation.with_large_primes([1, rest])),
            _ if is_prime => {}
            _ => doubles.push(relation),
        }
    }
    let composites = Vec::from_iter(doubles.iter().map(|relation| relation.rest));
    for (relation, divisor) in doubles
        .into_iter()
        .zip(proper_divisors(&composites, budget)?)
    {
        let primes = [divisor, relation.rest / divisor];
        if primes.iter().all(|&prime| prime <= bound) {
            relations.push(relation.with_large_primes(primes));
        }
    }
    Ok(relations)
}

impl Relation<u64> {
    fn with_large_primes(self, primes: [u64; 2]) -> Relation {
        Relation {
            y: self.y,
            columns: self.columns,
            rest: primes.map(|prime| prime as u32),
        }
    }
}
