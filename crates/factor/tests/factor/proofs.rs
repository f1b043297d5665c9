//! Proofs of primality. The primes here were confirmed with PARI/GP's `isprime`.

use std::ops::ControlFlow;

use parlour_factor::{Factorization, Natural, Notation, Primality, Proof, factor};

fn tested(text: &str) -> Factorization {
    let number = Natural::read(text, Notation::Expressions).unwrap();
    factor(&number, |_| ControlFlow::Continue(()))
}

fn proved(text: &str) -> Factorization {
    let mut found = tested(text);
    found.prove(|_| ControlFlow::Continue(()));
    found
}

#[test]
fn primes_of_special_forms_are_proved_by_the_method_that_suits_them() {
    for (text, proof) in [
        ("M127", Proof::LucasLehmer),
        ("M4423", Proof::LucasLehmer),
        ("3*2^534+1", Proof::NMinusOne),
        ("154!+1", Proof::NMinusOne),
        ("379#+1", Proof::NMinusOne),
        ("3*2^827-1", Proof::NPlusOne),
        ("166!-1", Proof::NPlusOne),
    ] {
        let found = proved(text);
        assert_eq!(
            (found.primality(), found.proof()),
            (Primality::Prime, Some(proof)),
            "{text}"
        );
    }
    assert_eq!(proved("M89").verdict(), "prime, by the Lucas–Lehmer test");
}

#[test]
fn primes_of_no_special_form_are_proved_up_to_sixty_digits() {
    let proofs = (24..=71).map(|exponent| proved(&format!("nextprime(5*7^{exponent}/7)")).proof());
    let proofs: Vec<_> = proofs.collect::<Option<_>>().unwrap();
    assert!(proofs.contains(&Proof::Combined));
}

#[test]
fn nothing_is_proved_of_a_composite_or_after_a_stop() {
    for text in ["M67", "3*M127", "1"] {
        assert_eq!(proved(text).proof(), None);
    }
    for text in ["M4423", "nextprime(3^700)"] {
        let mut found = tested(text);
        found.prove(|_| ControlFlow::Break(()));
        assert_eq!(found.verdict(), "probably prime");
    }
}
