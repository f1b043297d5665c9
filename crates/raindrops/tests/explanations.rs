//! Factors, the rules that sounded, and factor trees.

use std::ops::ControlFlow;

use parlour_factor::Primality;
use parlour_raindrops::{Explanation, Rules, Tree, TreeKind};

/// (2^89 − 1) × (2^107 − 1), which takes far more than one look at the watch.
const HARD: &str = "100433627766186892221372630609062766858404681029709092356097";
const THREE_TIMES_HARD: &str = "301300883298560676664117891827188300575214043089127277068291";

fn explained<'a>(rules: &'a Rules, number: &str) -> Explanation<'a> {
    rules.explain(&number.parse().unwrap(), |_| ControlFlow::Break(()))
}

fn line(number: &str) -> String {
    explained(&Rules::default(), number).to_string()
}

fn drawn(tree: &Tree) -> String {
    let sounds: String = tree.rules().iter().map(|rule| rule.sound()).collect();
    match (tree.kind(), tree.branches()) {
        (TreeKind::Product, [a, b]) => format!("{}({} {})", tree.number(), drawn(a), drawn(b)),
        (TreeKind::Prime, []) => format!("{}{sounds}", tree.number()),
        (kind, _) => format!("{kind:?}:{}", tree.number()),
    }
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
    assert!(explanation.is_too_long());
    assert_eq!(Vec::from_iter(explanation.factors()), ["-1"]);
    assert_eq!(
        drawn(&explanation.tree()),
        format!("-{digits}(Trivial:-1 Unfactored:{digits})")
    );
    assert_eq!(
        (explanation.unfactored(), explanation.sound()),
        (Some(digits), "Plong".into())
    );
}

#[test]
fn a_tree_holds_every_product_down_to_the_primes() {
    let tree = |number| drawn(&explained(&Rules::default(), number).tree());
    assert_eq!(tree("28"), "28(4(2 2) 7Plong)");
    assert_eq!(tree("-15"), "-15(Trivial:-1 15(3Pling 5Plang))");
    assert_eq!(
        ["0", "1", "-1", "2"].map(tree),
        ["Trivial:0", "Trivial:1", "Trivial:-1", "2"]
    );
    assert_eq!(
        tree(THREE_TIMES_HARD),
        format!("{THREE_TIMES_HARD}(3Pling Unfactored:{HARD})")
    );
}

#[test]
fn the_part_left_over_branches_off_the_root() {
    let (rules, number) = (Rules::default(), format!("{HARD}00"));
    assert_eq!(
        drawn(&explained(&rules, &number).tree()),
        format!("{number}(100(4(2 2) 25(5Plang 5Plang)) Unfactored:{HARD})")
    );
}

#[test]
fn an_explanation_carries_on_from_work_on_its_own_number_alone() {
    let (rules, number) = (Rules::default(), "-340282366920938463463374607431768211457");
    let stopped = explained(&rules, number).into_factorization().unwrap();
    assert!(!stopped.is_complete());
    let other = rules.explain_from(&28.into(), stopped.clone());
    assert_eq!(other.to_string(), "28 = 2 × 2 × 7 → Plong");
    let mut resumed = rules.explain_from(&number.parse().unwrap(), stopped);
    resumed.resume(|_| ControlFlow::Continue(()));
    let done = rules.explain_from(resumed.number(), resumed.factorization().unwrap().clone());
    assert_eq!(
        Vec::from_iter(done.factors()),
        ["-1", "59649589127497217", "5704689200685129054721"]
    );
}

#[test]
fn an_explanation_proves_its_prime_on_request() {
    let (rules, go) = (Rules::default(), |_| ControlFlow::Continue(()));
    let mut explanation = rules.explain(&i128::MAX.into(), go);
    assert_eq!(explanation.primality(), Primality::ProbablePrime);
    explanation.prove(go);
    assert_eq!(explanation.primality(), Primality::Prime);
}

#[test]
fn a_negative_number_is_not_prime() {
    let primality = |number| explained(&Rules::default(), number).primality();
    assert_eq!(
        ["7", "-7"].map(primality),
        [Primality::Prime, Primality::Neither]
    );
}

#[test]
fn a_prime_sounds_with_each_rule_that_it_helped_to_set_off() {
    let rules: Rules = "6=Six\n4=Four".parse().unwrap();
    assert_eq!(drawn(&explained(&rules, "30").tree()), "30(6(2Six 3Six) 5)");
}
