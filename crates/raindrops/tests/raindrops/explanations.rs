//! Factors, and the rules that sounded.

use std::ops::ControlFlow;

use parlour_factor::Primality;
use parlour_raindrops::{Explanation, Rules};

/// (2^89 − 1) × (2^107 − 1), which takes far more than one look at the watch.
const HARD: &str = "100433627766186892221372630609062766858404681029709092356097";
const THREE_TIMES_HARD: &str = "301300883298560676664117891827188300575214043089127277068291";

fn explained<'a>(rules: &'a Rules, number: &str) -> Explanation<'a> {
    rules.explain(&number.parse().unwrap(), |_| ControlFlow::Break(()))
}

fn line(number: &str) -> String {
    explained(&Rules::default(), number).to_string()
}

#[test]
fn a_line_shows_the_factors_and_the_sound() {
    assert_eq!(line("1755"), "1755 = 3 × 3 × 3 × 5 × 13 → PlingPlang");
    assert_eq!(line("13"), "13 = 13 → 13");
}

#[test]
fn zero_and_one_have_no_factors_and_a_negative_number_has_minus_one() {
    assert_eq!(["0", "1"].map(line), ["0 → PlingPlangPlong", "1 → 1"]);
    assert_eq!(
        ["-1", "-9"].map(line),
        ["-1 = -1 → -1", "-9 = -1 × 3 × 3 → Pling"]
    );
}

#[test]
fn a_stopped_explanation_marks_what_is_left_over() {
    assert_eq!(
        line(THREE_TIMES_HARD),
        format!("{THREE_TIMES_HARD} = 3 × [{HARD}] → Pling")
    );
}

#[test]
fn a_number_too_long_to_factor_is_all_left_over_and_still_sounds() {
    let (rules, digits) = (Rules::default(), "7".repeat(5_002));
    let explanation = explained(&rules, &format!("-{digits}"));
    assert!(explanation.factorization().is_none());
    assert_eq!(Vec::from_iter(explanation.factors()), ["-1"]);
    assert_eq!(
        (explanation.unfactored(), explanation.sound()),
        (Some(digits), "Plong".into())
    );
}

#[test]
fn a_stopped_explanation_carries_on() {
    let rules = Rules::default();
    let mut explanation = explained(&rules, "-340282366920938463463374607431768211457");
    assert!(explanation.unfactored().is_some());
    explanation.resume(|_| ControlFlow::Continue(()));
    assert_eq!(
        Vec::from_iter(explanation.factors()),
        ["-1", "59649589127497217", "5704689200685129054721"]
    );
}

#[test]
fn an_explanation_proves_its_prime_on_request() {
    let (rules, go) = (Rules::default(), |_| ControlFlow::Continue(()));
    let mut explanation = rules.explain(&i128::MAX.into(), go);
    assert_eq!(explanation.primality(), Primality::ProbablePrime);
    explanation.prove(go);
    assert_eq!(
        explanation.verdict().unwrap(),
        "prime, by the Lucas–Lehmer test"
    );
}

#[test]
fn a_negative_number_is_not_prime() {
    let primality = |number| explained(&Rules::default(), number).primality();
    assert_eq!(
        ["7", "-7"].map(primality),
        [Primality::Prime, Primality::Neither]
    );
}
