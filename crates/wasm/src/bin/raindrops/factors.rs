//! A number's factors. They owe nothing to the rules, so editing a rule loses none of this work.
//!
//! A busy worker hears no messages, so factoring goes in short slices, and is held here between them.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlour_factor::{Factorization, Natural, Pace, Primality};
use parlour_raindrops::{Explanation, Number, Progress, Rules, Tree, TreeKind};
use parlour_wasm::{Answer, watch};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The most forks on the way to a leaf. A product below them is left folded.
const DEEPEST_FORK: usize = 4;
const MOST_DIVISORS: u64 = 2000;
const SLICE: Duration = Duration::from_millis(200);
/// The first slice shows the easy factors at once.
const GLANCE: Duration = Duration::from_millis(50);
/// Work on so many numbers is held, so that a slip of the keys loses none.
const MOST_HELD: usize = 8;

thread_local! {
    static HELD: RefCell<Vec<Work>> = const { RefCell::new(Vec::new()) };
}

struct Work {
    found: Factorization,
    spent: Duration,
    pace: Pace,
}

/// What is known of a number's factors.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Factors {
    /// −1 if it is negative, then the primes in ascending order, with repeats.
    factors: Vec<String>,
    leftover: Option<Leftover>,
    is_too_long: bool,
    /// If it is prime, such as `prime, by the Lucas–Lehmer test` or `probably prime`.
    verdict: Option<String>,
    lacks_proof: bool,
    /// How long has gone on it, in all its slices.
    seconds: f64,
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

/// Takes the factoring of a number in decimal one slice further, and reports its progress as text.
#[wasm_bindgen]
pub fn factor(number: &str) -> Answer<Factors> {
    work_on(number, |explanation, spent, pace| {
        let (start, reports) = (watch::now(), AtomicU64::new(0));
        explanation.resume(|progress: Progress| {
            let elapsed = watch::since(start);
            let due = (spent + elapsed).div_duration_f64(SLICE) as u64;
            if reports.swap(due, Ordering::Relaxed) < due {
                watch::report(match pace.time_left(progress, spent + elapsed) {
                    Some(left) => format!("{progress}, {left}"),
                    None => progress.to_string(),
                });
            }
            let is_glance_over = spent.is_zero() && elapsed >= GLANCE;
            match is_glance_over || (elapsed >= SLICE && progress.is_checkpoint()) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
    })
}

/// Looks for a proof that a probable prime is prime, for so many seconds or else the usual time.
#[wasm_bindgen]
pub fn prove(number: &str, seconds: Option<f64>) -> Answer<Factors> {
    work_on(number, |explanation, _, _| {
        // Its test must be made again if the worker that held it was ended.
        explanation.resume(|_| ControlFlow::Continue(()));
        let usual = explanation
            .factorization()
            .map(Factorization::usual_proof_time);
        explanation.prove(watch::deadline(
            seconds.unwrap_or(usual.unwrap_or_default().as_secs_f64()),
        ));
    })
}

fn work_on(number: &str, work: impl FnOnce(&mut Explanation, Duration, &Pace)) -> Answer<Factors> {
    let (number, rules): (Number, _) = (number.parse()?, Rules::default());
    let Ok(magnitude) = number
        .to_string()
        .trim_start_matches('-')
        .parse::<Natural>()
    else {
        let too_long = rules.explain(&number, |_| ControlFlow::Break(()));
        return Ok(factors(&too_long, Duration::ZERO).into_ts()?);
    };
    let is_it = |work: &mut Work| *work.found.number() == magnitude;
    let held = HELD.with_borrow_mut(|held| held.extract_if(.., is_it).next());
    let Work { found, spent, pace } = held.unwrap_or_else(|| Work {
        found: Factorization::new(&magnitude),
        spent: Duration::ZERO,
        pace: Pace::default(),
    });
    let (mut explanation, start) = (rules.explain_from(&number, found), watch::now());
    work(&mut explanation, spent, &pace);
    let spent = spent + watch::since(start);
    let factors = factors(&explanation, spent);
    HELD.with_borrow_mut(|held| {
        // The cheapest work is the first to go.
        held.sort_by_key(|work| std::cmp::Reverse(work.spent));
        held.truncate(MOST_HELD - 1);
        held.extend(
            explanation
                .into_factorization()
                .map(|found| Work { found, spent, pace }),
        );
    });
    Ok(factors.into_ts()?)
}

fn factors(explanation: &Explanation, spent: Duration) -> Factors {
    let (found, primality) = (explanation.factorization(), explanation.primality());
    let is_prime = matches!(primality, Primality::Prime | Primality::ProbablePrime);
    let leftover = explanation.unfactored().map(|digits| Leftover {
        digits,
        primality: (found.and_then(Factorization::unfactored_primality))
            .map(|primality| primality.to_string()),
    });
    Factors {
        factors: explanation.factors().collect(),
        leftover,
        is_too_long: explanation.is_too_long(),
        verdict: found.filter(|_| is_prime).map(Factorization::verdict),
        lacks_proof: primality == Primality::ProbablePrime,
        seconds: spent.as_secs_f64(),
        tree: branch(&explanation.tree(), DEEPEST_FORK),
        divisors: found.and_then(divisors),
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
