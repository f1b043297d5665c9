//! Numbers that start out in several parts, and what is known of a part left over.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parlour_factor::{DivisorsError, Factorization, Natural, Notation, Primality, factor_knowing};

fn number(text: &str) -> Natural {
    Natural::read(text, Notation::Expressions).unwrap()
}

/// Stops at the watch's call of this number, counted from 0.
fn factored(text: &str, known: &[&str], calls: usize) -> Factorization {
    let (known, count) = (
        Vec::from_iter(known.iter().copied().map(number)),
        AtomicUsize::new(0),
    );
    let found = factor_knowing(&number(text), &known, |_| {
        match count.fetch_add(1, Relaxed) < calls {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    let factors = found.primes().chain(found.unfactored());
    assert_eq!(
        factors.fold(number("1"), |product, next| &product * next),
        number(text)
    );
    found
}

#[test]
fn algebraic_factors_part_primes_that_no_search_would() {
    // Each has two primes of 38 digits or more. The second is Aurifeuillean.
    for text in ["(10^45+4250)^2-1", "2^566+1", "2^254-1", "(2^254-1)/3"] {
        assert!(factored(text, &[], 100).is_complete(), "{text}");
    }
}

#[test]
fn a_hard_part_does_not_hold_up_a_larger_one() {
    let (hard, large) = ("(2^521-1)*(2^607-1)", "(2^1279-1)*1000000007");
    let found = factored(&format!("{hard}*{large}"), &[hard], 2_000);
    assert_eq!(found.unfactored(), Some(&number(hard)));
}

#[test]
fn known_divisors_save_the_search_and_wrong_ones_do_no_harm() {
    let known = ["0", "1", "1000003", "7*(2^521-1)"];
    let found = factored("(2^521-1)^2*(2^607-1)", &known, 2_000);
    assert!(found.is_complete());
}

#[test]
fn a_part_left_over_is_composite_or_untested() {
    use Primality::*;
    for (text, calls, part, whole) in [
        ("(2^521-1)*(2^607-1)", 300, Composite, Composite),
        ("2^4423-1", 0, Untested, Untested),
        ("3*(2^4423-1)", 0, Untested, Composite),
    ] {
        let found = factored(text, &[], calls);
        assert_eq!(
            (found.unfactored_primality(), found.primality()),
            (Some(part), whole)
        );
        assert_eq!(found.divisors(), Err(DivisorsError::Unfinished));
        assert!(!found.is_complete() && found.totient().is_none());
    }
}
