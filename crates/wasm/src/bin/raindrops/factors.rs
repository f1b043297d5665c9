//! A number's factors. They owe nothing to the rules, so editing a rule loses none of this work.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use parlour_factor::{Factorization, Natural};
use parlour_raindrops::{Number, Progress, Rules, Tree, TreeKind};
use parlour_wasm::{Answer, watch};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The most forks on the way to a leaf. A product below them is left folded.
const DEEPEST_FORK: usize = 4;
const MOST_DIVISORS: u64 = 2000;
const REPORTS_A_SECOND: f64 = 5.0;

thread_local! {
    /// The work of the last round.
    static EARLIER: Cell<Option<Factorization>> = const { Cell::new(None) };
}

/// One round of factoring. Stop ends the worker, so the page sees only what finished rounds found.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    /// The primes that earlier rounds found.
    #[expect(dead_code, reason = "the worker keeps them")]
    known: Vec<String>,
    /// The length of the part that they left.
    leftover_digits: usize,
    /// After this long the round ends if that part has split, so that the page can show it.
    least_seconds: f64,
    most_seconds: f64,
}

/// What is known of a number's factors.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Factors {
    /// −1 if it is negative, then the primes in ascending order, with repeats.
    factors: Vec<String>,
    leftover: Option<Leftover>,
    is_too_long: bool,
    /// Such as `probably prime`.
    primality: String,
    tree: Branch,
    divisors: Option<Divisors>,
}

/// The part that has not been split.
#[derive(Serialize, Tsify)]
pub struct Leftover {
    digits: String,
    /// `composite` or `untested`.
    primality: Option<String>,
}

/// A factor tree.
#[derive(Serialize, Tsify)]
pub struct Branch {
    number: String,
    #[tsify(type = r#""product" | "prime" | "unfactored" | "trivial""#)]
    kind: &'static str,
    /// In a leaf, the primes that it stands for.
    primes: Vec<String>,
    branches: Vec<Branch>,
}

/// The positive divisors. They are listed unless there are too many.
#[derive(Serialize, Tsify)]
pub struct Divisors {
    count: String,
    sum: String,
    totient: String,
    list: Option<Vec<String>>,
}

/// Factors a number that is in decimal, and reports its progress as text.
#[wasm_bindgen]
pub fn factor(number: &str, round: Ts<Round>) -> Answer<Factors> {
    let (number, round): (Number, _) = (number.parse()?, round.to_rust()?);
    let rules = Rules::default();
    let earlier = EARLIER
        .take()
        .unwrap_or_else(|| Factorization::new(&1u64.into()));
    let mut explanation = rules.explain_from(&number, earlier);
    explanation.resume(watch(&round));
    let found = explanation.factorization();
    let leftover = explanation.unfactored().map(|digits| Leftover {
        digits,
        primality: (found.and_then(Factorization::unfactored_primality))
            .map(|primality| primality.to_string()),
    });
    let factors = Factors {
        factors: explanation.factors().collect(),
        leftover,
        is_too_long: explanation.is_too_long(),
        primality: explanation.primality().to_string(),
        tree: branch(&explanation.tree(), DEEPEST_FORK),
        divisors: found.and_then(divisors),
    };
    EARLIER.set(explanation.into_factorization());
    Ok(factors.into_ts()?)
}

fn watch(round: &Round) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let start = watch::now();
    let reports = AtomicU64::new(0);
    move |progress| {
        let seconds = (watch::now() - start) / 1000.0;
        let due = (seconds * REPORTS_A_SECOND) as u64;
        if reports.swap(due, Ordering::Relaxed) < due {
            watch::report(progress.to_string());
        }
        let has_split = progress.digits() != round.leftover_digits;
        if seconds >= round.most_seconds || has_split && seconds >= round.least_seconds {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

fn divisors(found: &Factorization) -> Option<Divisors> {
    let count = found.divisor_count()?;
    let is_short = count.to_u64().is_some_and(|count| count <= MOST_DIVISORS);
    let list = is_short.then(|| found.divisors().ok()).flatten();
    Some(Divisors {
        count: count.to_string(),
        sum: found.divisor_sum()?.to_string(),
        totient: found.totient()?.to_string(),
        list: list.map(|list| list.iter().map(Natural::to_string).collect()),
    })
}

fn branch(tree: &Tree, forks: usize) -> Branch {
    let branches = if forks == 0 { &[] } else { tree.branches() };
    Branch {
        number: tree.number().to_owned(),
        kind: match tree.kind() {
            TreeKind::Product => "product",
            TreeKind::Prime => "prime",
            TreeKind::Trivial => "trivial",
            _ => "unfactored",
        },
        primes: if branches.is_empty() {
            primes_in(tree)
        } else {
            Vec::new()
        },
        branches: branches
            .iter()
            .map(|tree| branch(tree, forks - 1))
            .collect(),
    }
}

fn primes_in(tree: &Tree) -> Vec<String> {
    match tree.kind() {
        TreeKind::Prime => vec![tree.number().to_owned()],
        _ => tree.branches().iter().flat_map(primes_in).collect(),
    }
}
