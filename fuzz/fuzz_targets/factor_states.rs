//! Stored factorisations: one that is read multiplies to its number, and is written as it reads.
#![no_main]

use std::ops::ControlFlow;

use parlour_factor::{Factorization, Natural};

fn written(found: &Factorization) -> Vec<u8> {
    let mut text = Vec::new();
    found.write_state(&mut text).unwrap();
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((mut found, _)) = Factorization::read_state(bytes, None) else {
        return;
    };
    let text = written(&found);
    let (again, damaged) = Factorization::read_state(&text[..], Some(found.number())).unwrap();
    assert_eq!((written(&again), damaged), (text, 0));
    found.resume(|_| ControlFlow::Break(()));
    let (one, factors) = (
        Natural::from(1u64),
        found.primes().chain(found.unfactored()),
    );
    let product = factors.fold(one.clone(), |product, factor| &product * factor);
    assert_eq!(&product, found.number().max(&one));
});
