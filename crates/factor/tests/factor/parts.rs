//! Numbers that start out in several parts, and what is known of a part left over.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parlour_factor::{
    DivisorsError, Factorization, Natural, Notation, Primality, Progress, factor,
};

fn number(text: &str) -> Natural {
    Natural::read(text, Notation::Expressions).unwrap()
}

/// Stops at the watch's call of this number, counted from 0.
fn stop_at(calls: usize) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let count = AtomicUsize::new(0);
    move |_| match count.fetch_add(1, Relaxed) < calls {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

fn factored(text: &str, calls: usize) -> Factorization {
    let found = factor(&number(text), stop_at(calls));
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
        assert!(factored(text, 100).is_complete(), "{text}");
    }
}

#[test]
fn a_hard_part_does_not_hold_up_a_larger_one() {
    // The stored state starts it off in two parts.
    let [hard, large] = ["(2^521-1)*(2^607-1)", "(2^1279-1)*1000000007"].map(number);
    let parts = format!("untested {hard} 1 0 0 0 0\nuntested {large} 1 0 0 0 0");
    let state = format!("parlour factor state 1\nnumber {}\n{parts}", &hard * &large);
    let (mut found, _) = Factorization::read_state(state.as_bytes(), None).unwrap();
    found.resume(stop_at(2_000));
    assert_eq!(found.unfactored(), Some(&hard));
}

#[test]
fn two_close_primes_split_before_any_long_search() {
    for (start, gap) in [("3^100", "10^24"), ("7^180", "2"), ("7^180", "10^78")] {
        let text = format!("nextprime({start})*nextprime(nextprime({start})+{gap})");
        assert!(factored(&text, 30).is_complete(), "{text}");
    }
}

#[test]
fn a_part_left_over_is_composite_or_untested() {
    use Primality::*;
    for (text, calls, part, whole) in [
        ("(2^521-1)*(2^607-1)", 300, Composite, Composite),
        ("2^4423-1", 0, Untested, Untested),
        ("3*(2^4423-1)", 0, Untested, Composite),
    ] {
        let found = factored(text, calls);
        assert_eq!(
            (found.unfactored_primality(), found.primality()),
            (Some(part), whole)
        );
        assert_eq!(found.divisors(), Err(DivisorsError::Unfinished));
        assert!(!found.is_complete() && found.totient().is_none());
    }
}
