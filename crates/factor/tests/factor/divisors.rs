//! Divisors, their count and sum, the totient and primality, against their definitions.

use std::ops::ControlFlow;

use parlour_factor::{DivisorsError, Factorization, Natural, Notation, Primality, factor};

fn factored(text: &str) -> Factorization {
    let number = Natural::read(text, Notation::Expressions).unwrap();
    factor(&number, |_| ControlFlow::Continue(()))
}

#[test]
fn small_numbers_agree_with_the_definitions() {
    for n in 1..=720u64 {
        let found = factored(&n.to_string());
        let divisors = Vec::from_iter((1..=n).filter(|&d| n.is_multiple_of(d)));
        let is_coprime = |k: &u64| divisors[1..].iter().all(|&d| !k.is_multiple_of(d));
        let expected = [
            divisors.len() as u64,
            divisors.iter().sum(),
            (1..=n).filter(is_coprime).count() as u64,
        ];
        assert_eq!(
            [found.divisor_count(), found.divisor_sum(), found.totient()],
            expected.map(|value| Some(value.into()))
        );
        assert_eq!(found.primality() == Primality::Prime, divisors.len() == 2);
        let divisors = divisors.into_iter().map(Natural::from);
        assert_eq!(found.divisors(), Ok(divisors.collect()));
    }
}

#[test]
fn a_large_perfect_number_is_half_its_divisors() {
    let twice = Natural::read("2^127*(2^127-1)", Notation::Expressions).ok();
    assert_eq!(factored("2^126*(2^127-1)").divisor_sum(), twice);
}

#[test]
fn zero_has_no_list_count_sum_or_totient() {
    let zero = factored("0");
    assert_eq!(zero.divisors(), Err(DivisorsError::Zero));
    assert_eq!(
        [zero.divisor_count(), zero.divisor_sum(), zero.totient()],
        [None, None, None]
    );
}

#[test]
fn too_many_divisors_are_counted_but_not_listed() {
    let primorial = factored("71#");
    assert_eq!(primorial.divisor_count(), Some((1u64 << 20).into()));
    assert_eq!(primorial.divisors(), Err(DivisorsError::TooMany(1_000_000)));
    assert_eq!(
        factored("10^999").divisors(),
        Err(DivisorsError::TooMany(100_000))
    );
}

#[test]
fn a_prime_is_certain_only_below_two_to_the_64() {
    use Primality::*;
    let texts = ["0", "1", "2^64-59", "2^64+13", "2^64+1", "(2^64+13)^2"];
    assert_eq!(
        texts.map(|text| factored(text).primality()),
        [Neither, Neither, Prime, ProbablePrime, Composite, Composite]
    );
}
