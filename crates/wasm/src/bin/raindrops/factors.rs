//! A number's factors. They owe nothing to the rules, so editing a rule loses none of this work.
//!
//! A busy worker hears no messages, so factoring goes in short slices, and is held here between them.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlour_factor::{Factorization, Natural, Pace, Primality};
use parlour_raindrops::{Explanation, Number, Progress};
use parlour_wasm::{Answer, watch};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::tree::Branch;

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
    explanation: Explanation<'static>,
    spent: Duration,
    pace: Pace,
}

/// What is known of a number's factors.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Factors {
    /// −1 if it is negative, then the primes in ascending order, with repeats.
    factors: Vec<String>,
    /// The part that has not been split, and whether that is `composite` or `untested`.
    unfactored: Option<String>,
    unfactored_primality: Option<String>,
    is_too_long: bool,
    /// If it is prime, such as `prime, by the Lucas–Lehmer test` or `probably prime`.
    verdict: Option<String>,
    lacks_proof: bool,
    /// How long has gone on it, in all its slices.
    seconds: f64,
    tree: Branch,
    divisors: Option<Divisors>,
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
    work_on(number, |work| {
        let (spent, pace) = (work.spent, &work.pace);
        let (start, reports) = (watch::now(), AtomicU64::new(0));
        work.explanation.resume(|progress: Progress| {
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
    work_on(number, |Work { explanation, .. }| {
        // Its test must be made again if the worker that held it was ended.
        explanation.resume(|_| ControlFlow::Continue(()));
        let usual = explanation.factorization().map(|it| it.usual_proof_time());
        let seconds = seconds.unwrap_or(usual.unwrap_or_default().as_secs_f64());
        explanation.prove(watch::deadline(seconds));
    })
}

fn work_on(number: &str, advance: impl FnOnce(&mut Work)) -> Answer<Factors> {
    let number: Number = number.parse()?;
    let is_it = |work: &mut Work| *work.explanation.number() == number;
    let held = HELD.with_borrow_mut(|held| held.extract_if(.., is_it).next());
    let mut work = held.unwrap_or_else(|| Work {
        explanation: Explanation::new(number),
        spent: Duration::ZERO,
        pace: Pace::default(),
    });
    let start = watch::now();
    advance(&mut work);
    work.spent += watch::since(start);
    let factors = factors(&work.explanation, work.spent);
    HELD.with_borrow_mut(|held| {
        // The cheapest work is the first to go.
        held.sort_by_key(|work| std::cmp::Reverse(work.spent));
        held.truncate(MOST_HELD - 1);
        held.push(work);
    });
    Ok(factors.into_ts()?)
}

fn factors(explanation: &Explanation, spent: Duration) -> Factors {
    let found = explanation.factorization();
    let part = found.and_then(Factorization::unfactored_primality);
    Factors {
        factors: explanation.factors().collect(),
        unfactored: explanation.unfactored(),
        unfactored_primality: part.map(|primality| primality.to_string()),
        is_too_long: found.is_none(),
        verdict: explanation.verdict(),
        lacks_proof: explanation.primality() == Primality::ProbablePrime,
        seconds: spent.as_secs_f64(),
        tree: Branch::of(explanation),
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
