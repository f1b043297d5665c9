use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use dashu_int::IBig;

use super::parameters::BLOCK;
use super::polynomial::Polynomial;
use super::random::split_mix;
use super::relation::{Relation, SIGN, TWO};
use super::*;
use crate::is_prime_u64;
use crate::simd::levels;

fn prime(from: u64) -> UBig {
    UBig::from((from..).find(|&n| is_prime_u64(n)).unwrap())
}

fn mersenne(exponent: usize) -> UBig {
    (UBig::ONE << exponent) - 1u8
}

/// The parameters of a far larger part, so that a small one has long primes and two large primes.
fn large_parameters(blocks: usize) -> Parameters {
    Parameters {
        primes: 2_400,
        blocks,
        double_bits: 38.0,
        ..Parameters::for_bits(170)
    }
}

fn base_of(part: &UBig, parameters: Parameters) -> FactorBase {
    Budget::unwatched(|budget| FactorBase::new(part * knuth_schroeppel(part), parameters, budget))
}

fn divisor(part: &UBig, budget: &mut Budget) -> Result<Option<UBig>, Stopped> {
    Sieve::new(part, budget)?.divisor(budget)
}

#[test]
fn it_splits_parts_of_every_small_size_without_help_from_curves() {
    let pairs = (36..64).map(|bits| vec![prime(3 << (bits - 2)), prime((1 << bits) - 99_999)]);
    let triples = [30, 40, 48].map(|bits| [1, 2, 3].map(|k| prime(k << bits)).to_vec());
    for primes in pairs.chain(triples) {
        let part: UBig = primes.iter().product();
        let found = Budget::unwatched(|budget| divisor(&part, budget)).unwrap();
        assert!(
            primes.contains(&found) || primes.contains(&(&part / found)),
            "{part}"
        );
    }
}

#[test]
fn it_splits_a_part_on_one_thread_or_more() {
    let primes = [mersenne(61), mersenne(89)];
    let part = primes.iter().product();
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let found = pool.install(|| Budget::unwatched(|budget| divisor(&part, budget)));
        assert!(primes.contains(&found.unwrap()));
    }
}

#[test]
fn it_splits_a_part_with_long_primes_and_two_large_primes() {
    let primes = [mersenne(61), mersenne(89)];
    let part = primes.iter().product();
    let found = Budget::unwatched(|budget| {
        Sieve::with(&part, knuth_schroeppel(&part), large_parameters(2), budget)?.divisor(budget)
    });
    assert!(primes.contains(&found.unwrap()));
}

#[test]
fn progress_rises_through_the_sieving_and_then_comes_to_the_matrix() {
    let part = mersenne(61) * mersenne(89);
    let phrases = Mutex::new(Vec::new());
    let watch = |progress: crate::Progress| {
        phrases.lock().unwrap().push(progress.to_string());
        ControlFlow::Continue(())
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    pool.install(|| divisor(&part, &mut Budget::new(&part, &watch)))
        .unwrap();
    let phrases = phrases.into_inner().unwrap();
    let percent = |phrase: &String| {
        phrase
            .strip_prefix("46 digits: sieving, ")?
            .strip_suffix('%')?
            .parse()
            .ok()
    };
    let percents: Vec<u8> = phrases.iter().filter_map(percent).collect();
    assert!(percents.is_sorted() && percents.last() > Some(&85));
    assert!((35..65).contains(&percents[percents.len() / 2]));
    assert!(phrases.last().unwrap().ends_with("solving the matrix"));
}

#[test]
fn a_stop_does_not_wait_for_the_sieve() {
    let part = mersenne(107) * mersenne(127);
    let budget = &mut Budget::new(&part, &|_| ControlFlow::Break(()));
    assert_eq!(divisor(&part, budget), Err(Stopped));
}

#[test]
fn every_kind_of_vector_finds_the_same_relations_and_they_multiply_back() {
    let part = prime(1 << 63) * mersenne(89);
    assert_relations(&base_of(&part, large_parameters(3)), 0);
}

#[test]
fn a_base_may_have_more_primes_than_one_hit_can_name() {
    let parameters = Parameters {
        primes: 330_000,
        double_bits: 50.0,
        ..large_parameters(1)
    };
    let base = base_of(&(prime(1 << 43) * mersenne(89)), parameters);
    assert_relations(&base, 300_000);
}

/// Some relation must have a prime that lies so far into the long ones.
fn assert_relations(base: &FactorBase, depth: u32) {
    // With a base so large, one polynomial is plenty.
    let watch = |progress: crate::Progress| match depth > 0 && progress.is_checkpoint() {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let family = Families::new(base).next(base).unwrap();
    let mut found = Vec::from_iter(levels().into_iter().map(|level| {
        let mut found = Vec::new();
        let budget = &mut Budget::new(&base.kn, &watch);
        let outcome = dispatch!(level, simd => sieve::run(simd, base, &family, &mut found, budget));
        assert_eq!(outcome.is_err(), depth > 0);
        found
    }));
    assert!(found.iter().all(|relations| *relations == found[0]));
    let relations = Budget::unwatched(|budget| cofactors::split(found.remove(0), base, budget));
    let deep = ODD + base.medium_count() as u32 + depth;
    assert!(depth > 0 || relations.iter().any(|relation| !relation.rest.contains(&1)));
    assert!(
        relations
            .iter()
            .any(|relation| relation.columns.iter().max() >= Some(&deep))
    );
    for Relation { y, columns, rest } in relations {
        let factors = columns.into_iter().map(|column| match column {
            SIGN => IBig::NEG_ONE,
            TWO => IBig::from(2),
            _ => base.primes[(column - ODD) as usize].into(),
        });
        let product: IBig = factors.chain(rest.map(IBig::from)).product();
        assert_eq!(product + &base.kn, y.sqr().into());
    }
}

#[test]
fn the_roots_and_values_of_polynomials_are_right_up_to_the_longest_part() {
    for bits in [100, 250, MAX_BITS] {
        let base = base_of(&((mersenne(bits) / 7u8) | 1u8), large_parameters(16));
        let family = Families::new(&base).next(&base).unwrap();
        let a: UBig = family
            .iter()
            .map(|&index| UBig::from(base.primes[index]))
            .product();
        let mut polynomial = Budget::unwatched(|budget| Polynomial::first(&base, &family, budget));
        for _ in 0..6 {
            let value = |position| IBig::from(polynomial.y(position).sqr()) - &base.kn;
            for index in (0..base.primes.len()).filter(|index| !family.contains(index)) {
                for roots in &polynomial.roots {
                    assert!(roots[index] < base.primes[index]);
                    assert_eq!(
                        value(roots[index] as usize) % IBig::from(base.primes[index]),
                        IBig::ZERO
                    );
                }
            }
            for position in (0..16 * BLOCK).step_by(999) {
                assert_eq!(
                    value(position) >> 2 & u64::MAX,
                    polynomial.low_value(position)
                );
                let q = value(position) / (&a * 4u8);
                assert!(q.to_f64().value().abs() <= polynomial.size()(position));
            }
            polynomial.advance();
        }
    }
}

#[test]
fn each_cycle_has_every_large_prime_an_even_number_of_times() {
    let (mut graph, mut seed) = (Graph::default(), 1);
    for y in 0..300u32 {
        let rest = [(); 2].map(|()| (split_mix(&mut seed) % 400).saturating_sub(40) as u32 + 1);
        for _twice in 0..2 {
            graph.add(Relation {
                y: y.into(),
                columns: Vec::new(),
                rest,
            });
        }
    }
    let cycles = Budget::unwatched(|budget| graph.cycles(budget));
    assert_eq!(
        (graph.relations.len(), graph.cycle_count),
        (300, cycles.len())
    );
    assert!(cycles.iter().any(|cycle| cycle.len() > 4));
    let primes = Vec::from_iter(
        graph
            .relations
            .iter()
            .map(|relation| relation.rest.to_vec()),
    );
    assert!(cycles.iter().all(|cycle| sums_to_zero(&primes, cycle)));
    assert_eq!(rank(&cycles, 300), 300 - rank(&primes, 400));
}

fn sums_to_zero(rows: &[Vec<u32>], chosen: &[u32]) -> bool {
    let mut odd = BTreeSet::new();
    for column in chosen.iter().flat_map(|&row| &rows[row as usize]) {
        if !odd.remove(column) {
            odd.insert(column);
        }
    }
    odd.is_empty()
}

fn rank(rows: &[Vec<u32>], width: usize) -> usize {
    rows.len() - Budget::unwatched(|budget| gauss::dependencies(rows, width, budget)).len()
}

#[test]
fn block_lanczos_finds_most_of_the_dependencies_that_elimination_does() {
    let mut seed = 7;
    for width in [800, 1_111, 1_500] {
        let mut column = || (split_mix(&mut seed) % width as u64) as u32;
        let mut row = || Vec::from_iter(BTreeSet::from_iter((0..25).map(|_| column())));
        let rows = Vec::from_iter((0..width + 30).map(|_| row()));
        let all = Budget::unwatched(|budget| gauss::dependencies(&rows, width, budget));
        let rows = &rows[..];
        let lanczos = |jobs| lanczos::Lanczos { rows, width, jobs };
        let most = Budget::unwatched(|budget| lanczos(1).dependencies(&mut Vec::new(), budget));
        // This one is stopped after every step.
        let watch = |progress: crate::Progress| match progress.is_checkpoint() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let (budget, solved) = (&mut Budget::new(&UBig::ONE, &watch), &mut Vec::new());
        let shared = (0..50).find_map(|_| lanczos(3).dependencies(solved, budget).ok());
        assert_eq!(shared.as_ref(), Some(&most));
        assert!(
            all.iter()
                .chain(&most)
                .all(|chosen| sums_to_zero(rows, chosen))
        );
        assert!(all.len() >= 30 && rank(&most, rows.len()) >= 25);
    }
}
