//! What the base leaves of a value, as one or two large primes.

use super::base::FactorBase;
use super::relation::Relation;
use crate::progress::{Budget, Stopped};

pub(super) fn split(
    found: Vec<Relation<u64>>,
    base: &FactorBase,
    budget: &mut Budget,
) -> Result<Vec<Relation>, Stopped> {
    let bound = base.large_bound();
    let mut relations = Vec::new();
    for Relation { y, columns, rest } in found {
        budget.tick()?;
        let large = if rest <= bound {
            rest
        } else if rest < base.greatest().pow(2) {
            continue;
        } else {
            crate::factor_u64(rest).last().unwrap()
        };
        if large <= bound && rest / large <= bound {
            relations.push(Relation {
                y,
                columns,
                rest: [(rest / large) as u32, large as u32],
            });
        }
    }
    Ok(relations)
}
