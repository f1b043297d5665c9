//! What happens when the watch says stop.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use dashu_int::UBig;
use parlour_factor::{Factorization, Natural, Primality, factor, primality};

fn mersenne(exponent: usize) -> Natural {
    ((UBig::ONE << exponent) - 1u8).to_string().parse().unwrap()
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}

/// Stops at the first report that holds these words, and checks that there was one.
fn stopped_at(words: &str, number: &Natural) -> Factorization {
    let seen = AtomicBool::new(false);
    let found = factor(number, |progress| {
        seen.fetch_or(progress.to_string().contains(words), Relaxed);
        stop_if(seen.load(Relaxed))
    });
    assert!(seen.into_inner(), "never got to {words}");
    found
}

#[test]
fn small_primes_are_found_and_the_hard_part_is_left_over() {
    let hard = &mersenne(521) * &mersenne(607);
    let found = stopped_at("curve 17", &(&hard * &Natural::from(12 * 1_000_003u64)));
    assert!(
        found
            .primes()
            .eq(&[2, 2, 3, 1_000_003u64].map(Natural::from))
    );
    assert_eq!(found.unfactored(), Some(&hard));
}

#[test]
fn the_power_of_a_hard_part_is_left_over_whole() {
    let hard = &mersenne(521) * &mersenne(607);
    let square = &hard * &hard;
    assert_eq!(stopped_at("curve", &square).unfactored(), Some(&square));
}

#[test]
fn a_prime_whose_test_was_stopped_is_not_called_prime() {
    let prime = mersenne(4_423);
    let found = stopped_at("1332 digits: testing for a prime", &prime);
    assert_eq!(
        (found.primes().count(), found.unfactored()),
        (0, Some(&prime))
    );
}

#[test]
fn the_watch_is_called_often_on_a_long_number_and_never_after_a_stop() {
    let calls = AtomicUsize::new(0);
    let verdict = primality(&mersenne(11_213), |progress| {
        assert_eq!(progress.digits(), 3_376);
        stop_if(calls.fetch_add(1, Relaxed) >= 1_000)
    });
    assert_eq!((verdict, calls.into_inner()), (Primality::Untested, 1_001));
}

#[test]
fn a_word_is_finished_whatever_the_watch_says() {
    let primes = [4_294_967_279u64, 4_294_967_291].map(Natural::from);
    let found = factor(&(&primes[0] * &primes[1]), |_| ControlFlow::Break(()));
    assert!(found.primes().eq(&primes) && found.unfactored().is_none());
}

#[cfg(feature = "sieve")]
#[test]
fn the_sieve_can_be_stopped() {
    let hard = &mersenne(89) * &mersenne(107);
    assert_eq!(stopped_at("sieving", &hard).unfactored(), Some(&hard));
}
