//! Known numbers, an obvious twin, and products of known primes.

use std::ops::ControlFlow;

use dashu_int::UBig;
use parlour_factor::{
    Natural, NaturalError, Primality, factor, factor_u64, factor_u64_batch, is_prime_u64, primality,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn natural(number: &UBig) -> Natural {
    number.to_string().parse().unwrap()
}

fn primes_of(number: &UBig) -> Vec<UBig> {
    let found = factor(&natural(number), |_| ControlFlow::Continue(()));
    assert_eq!(found.unfactored(), None);
    found
        .primes()
        .map(|prime| prime.to_string().parse().unwrap())
        .collect()
}

fn is_prime(number: &UBig) -> bool {
    let verdict = primality(&natural(number), |_| ControlFlow::Continue(()));
    matches!(verdict, Primality::Prime | Primality::ProbablePrime)
}

fn numbers(text: &str) -> Vec<UBig> {
    text.split(' ')
        .map(|number| number.parse().unwrap())
        .collect()
}

fn two_to_the(exponent: usize) -> UBig {
    UBig::ONE << exponent
}

#[track_caller]
fn assert_recovered(mut primes: Vec<UBig>) {
    primes.sort();
    let product: UBig = primes.iter().product();
    assert_eq!(primes_of(&product), primes);
    assert_eq!(is_prime(&product), primes.len() == 1);
}

fn by_trial_division(mut number: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= number {
        if number.is_multiple_of(divisor) {
            primes.push(divisor);
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    primes.extend(Some(number).filter(|&rest| rest > 1));
    primes
}

/// Miller–Rabin to the first 13 prime bases, which shares no code with the crate.
fn is_obviously_prime(number: &UBig) -> bool {
    let bases = [2u8, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    if *number <= 41u8.into() {
        return bases.iter().any(|&base| *number == base.into());
    }
    if bases.iter().any(|&base| number % base == 0) {
        return false;
    }
    let ring = dashu_int::fast_div::ConstDivisor::new(number.clone());
    let minus_one = number - 1u8;
    let twos = minus_one.trailing_zeros().unwrap();
    bases.iter().all(|&base| {
        let power = |halvings: usize| ring.reduce(base).pow(&(&minus_one >> halvings)).residue();
        power(twos).is_one() || (1..=twos).any(|halvings| power(halvings) == minus_one)
    })
}

fn next_prime(mut number: UBig) -> UBig {
    while !is_obviously_prime(&number) {
        number += 1u8;
    }
    number
}

#[test]
fn words_agree_with_trial_division_in_and_beyond_the_table() {
    let around = |edge: u64, span: u64| edge - span..edge + span;
    let edges = around(1 << 24, 20_000)
        .chain(around(1 << 32, 1_500))
        .chain(around(1 << 36, 200));
    for number in (0..150_000).chain(edges).chain((0..1 << 24).step_by(1_009)) {
        let primes = by_trial_division(number);
        assert_eq!(Vec::from_iter(factor_u64(number)), primes);
        assert_eq!(is_prime_u64(number), primes == [number], "{number}");
    }
}

#[test]
fn a_batch_of_words_has_the_primes_that_each_has_alone() {
    let scattered = (0..3_000u64).map(|i| i.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (i % 48));
    let powers = [1_627u64, 4_093, 65_521, 2_097_143]
        .into_iter()
        .flat_map(|prime| (1..6).filter_map(move |exponent| prime.checked_pow(exponent)));
    let pseudoprimes = [10_425_511, 3_215_031_751, 3_825_123_056_546_413_051];
    let numbers = Vec::from_iter(
        scattered
            .chain(powers)
            .chain(pseudoprimes)
            .chain([1, u64::MAX]),
    );
    let mut answered = Vec::new();
    factor_u64_batch(&numbers, |number, primes| {
        assert_eq!(primes, Vec::from_iter(factor_u64(number)));
        assert_eq!(primes.iter().product::<u64>(), number.max(1));
        assert!(
            primes
                .iter()
                .all(|&prime| is_obviously_prime(&prime.into()))
        );
        answered.push(number);
    });
    assert_eq!(answered, numbers);
}

#[test]
fn zero_and_one_have_no_factors() {
    assert_eq!([primes_of(&UBig::ZERO), primes_of(&UBig::ONE)], [[], []]);
}

#[test]
fn pseudoprimes_and_carmichael_numbers_are_taken_apart() {
    for (number, primes) in [
        (10_425_511u128, "2441 4271"),
        (3_215_031_751, "151 751 28351"),
        (3_825_123_056_546_413_051, "149491 747451 34233211"),
        (318_665_857_834_031_151_167_461, "399165290221 798330580441"),
        (
            3_317_044_064_679_887_385_961_981,
            "1287836182261 2575672364521",
        ),
        (561, "3 11 17"),
        (1_729, "7 13 19"),
        (1_194_649, "1093 1093"),
        (12_327_121, "3511 3511"),
    ] {
        assert_eq!(primes_of(&number.into()), numbers(primes));
        assert!(!is_prime(&number.into()));
    }
}

#[test]
fn chernicks_carmichael_numbers_are_taken_apart_at_every_size() {
    for start in [300u64, 200_000, 1 << 24, 1 << 32] {
        let mut triples = (start..).map(|k| [6, 12, 18].map(|times| UBig::from(times * k + 1)));
        let primes = triples
            .find(|triple| triple.iter().all(is_obviously_prime))
            .unwrap();
        assert_recovered(primes.into());
    }
}

#[test]
fn powers_of_large_primes_are_seen_for_what_they_are() {
    for bits in [11, 12, 15, 20, 21, 31, 32, 42, 63, 64, 127, 300] {
        let prime = next_prime(two_to_the(bits));
        for exponent in [2, 3, 5, 6, 7] {
            assert_recovered(vec![prime.clone(); exponent]);
        }
    }
    assert_eq!(
        primes_of(&UBig::from(65_537u32).pow(1_031)),
        vec![65_537u32.into(); 1_031]
    );
}

#[test]
fn repeated_primes_are_counted_among_others() {
    let [p, q, r] = [20, 34, 200].map(|bits| next_prime(two_to_the(bits)));
    assert_recovered([vec![p.clone(); 40], vec![q.clone(); 7], vec![r; 2]].concat());
    assert_recovered([vec![p; 6], vec![q; 4]].concat());
}

#[test]
fn the_neighbours_of_word_boundaries_multiply_back_from_primes() {
    for (bits, span) in [(32, 100u32), (64, 100), (128, 6)] {
        for number in (0..=2 * span).map(|offset| two_to_the(bits) + offset - span) {
            let primes = primes_of(&number);
            assert!(
                primes.is_sorted() && primes.iter().all(is_obviously_prime),
                "{number}"
            );
            assert_eq!(primes.iter().product::<UBig>(), number);
        }
    }
}

#[test]
fn the_eighth_fermat_number_falls_to_curves() {
    let primes = "1238926361552897 93461639715357977769163558199606896584051237541638188580280321";
    assert_eq!(primes_of(&(two_to_the(256) + 1u8)), numbers(primes));
}

#[test]
fn many_primes_just_beyond_trial_division_are_told_apart() {
    for start in [1_620u64, 65_536] {
        let primes = (start..).map(UBig::from).filter(is_obviously_prime);
        for count in [2, 3, 5, 6, 9, 11, 120] {
            assert_recovered(primes.clone().take(count).collect());
        }
    }
}

#[test]
fn mersenne_primes_are_told_from_mersenne_composites() {
    let is_mersenne = |&exponent: &usize| is_prime(&(two_to_the(exponent) - 1u8));
    let known = [2, 3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127, 521, 607, 1279];
    assert_eq!(Vec::from_iter((1..1_300).filter(is_mersenne)), known);
}

#[test]
fn one_thread_and_many_give_the_same_factors() {
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        for sizes in [[50, 56], [48, 400]] {
            pool.install(|| {
                assert_recovered(sizes.map(|bits| next_prime(two_to_the(bits))).into())
            });
        }
    }
}

#[test]
fn a_natural_is_digits_with_an_optional_plus() {
    assert_eq!(" +007 ".parse(), Ok(Natural::from(7u64)));
    assert_eq!(
        "-5".parse::<Natural>(),
        Err(NaturalError::Negative("-5".into()))
    );
    for text in ["", "+", "++1", "1_0", "0x1f", "1.5", "1 2", "٣"] {
        let refusal = text.parse::<Natural>();
        assert!(matches!(refusal, Err(NaturalError::Notation(_))), "{text}");
    }
}

#[test]
fn a_natural_may_have_5000_digits_and_no_more() {
    assert!(
        format!("00{}", "9".repeat(5_000))
            .parse::<Natural>()
            .is_ok()
    );
    let refusal = "9"
        .repeat(5_001)
        .parse::<Natural>()
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("5,000 digits") && refusal.len() < 100);
}

fn prime_of(bits: std::ops::Range<usize>) -> impl Strategy<Value = UBig> {
    (bits, any::<[u8; 80]>())
        .prop_map(|(bits, seed)| next_prime(UBig::from_le_bytes(&seed) >> (640 - bits)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_two_primes_of_a_word_come_back(p in prime_of(10..33), q in prime_of(10..33)) {
        assert_recovered(vec![p, q]);
    }

    #[test]
    fn known_primes_come_back_from_their_product(
        small in prop::collection::vec((prime_of(1..36), 1..4usize), 0..5),
        large in prime_of(1..600),
    ) {
        let repeated = small.into_iter().flat_map(|(prime, exponent)| vec![prime; exponent]);
        assert_recovered(repeated.chain([large]).collect());
    }
}
