//! Work that is stopped, stored and taken up again.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parlour_factor::{Factorization, Natural, Notation, Primality, StateError};

/// Primes of 21 and 25 digits, which are beyond the curves that come before the sieve.
const SIEVED: &str = "12*nextprime(3^43)*nextprime(7^29)";

fn number(text: &str) -> Natural {
    Natural::read(text, Notation::Expressions).unwrap()
}

/// Carries on for so many checkpoints, and says how many there were.
fn run(found: &mut Factorization, checkpoints: usize) -> usize {
    let seen = AtomicUsize::new(0);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    pool.unwrap().install(|| {
        found.resume(|progress| {
            match progress.is_checkpoint() && seen.fetch_add(1, Relaxed) + 1 >= checkpoints {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })
    });
    seen.into_inner()
}

fn written(found: &Factorization) -> String {
    let mut text = Vec::new();
    found.write_state(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn stored(text: &str, checkpoints: usize) -> String {
    let mut found = Factorization::new(&number(text));
    run(&mut found, checkpoints);
    written(&found)
}

fn read(state: &str) -> Result<(Factorization, usize), StateError> {
    Factorization::read_state(state.as_bytes(), None)
}

fn primes(found: &Factorization) -> String {
    Vec::from_iter(found.primes().map(Natural::to_string)).join("*")
}

#[test]
fn curves_that_are_done_are_never_run_again() {
    let hard = "6*1000003^2*(2^521-1)*(2^607-1)";
    let (mut found, damaged) = read(&stored(hard, 4)).unwrap();
    run(&mut found, 3);
    assert_eq!((written(&found), damaged), (stored(hard, 7), 0));
    assert_ne!(stored(hard, 4), stored(hard, 7));
    assert_eq!(primes(&found), "2*3*1000003*1000003");
}

#[test]
fn the_shortest_slices_still_reach_the_test_of_a_long_prime() {
    let mut found = Factorization::new(&number("2^2203-1"));
    (0..10).for_each(|_| _ = run(&mut found, 1));
    assert_eq!(found.primality(), Primality::ProbablePrime);
}

#[cfg(feature = "sieve")]
#[test]
fn a_sieve_that_is_stored_again_and_again_takes_no_more_polynomials() {
    let mut found = Factorization::new(&number(SIEVED));
    let whole = run(&mut found.clone(), usize::MAX);
    let (mut total, mut slices) = (0, 0);
    while !found.is_complete() {
        total += run(&mut found, whole / 7);
        slices += 1;
        let state = written(&found);
        found = read(&state).unwrap().0;
        assert_eq!(written(&found), state);
    }
    assert!(slices >= 6 && total < whole * 12 / 10, "{total} of {whole}");
    assert_eq!(found.primes().count(), 5);
    assert_eq!(&number(&primes(&found)), found.number());
}

#[cfg(feature = "sieve")]
#[test]
fn a_state_that_is_added_to_reads_as_the_whole_would() {
    let (mut found, mut file) = (Factorization::new(&number(SIEVED)), Vec::new());
    let (mut stored, mut additions) = (found.write_state(&mut file).unwrap(), 0);
    while !found.is_complete() {
        run(&mut found, 100);
        let added = found.append_state(stored, &mut file).unwrap();
        additions += usize::from(added.is_some());
        stored = added.unwrap_or_else(|| {
            file.clear();
            found.write_state(&mut file).unwrap()
        });
        let (again, damaged) = read(str::from_utf8(&file).unwrap()).unwrap();
        assert_eq!((written(&again), damaged), (written(&found), 0));
    }
    assert!(additions > 2);
}

#[cfg(feature = "sieve")]
#[test]
fn the_matrix_goes_on_from_where_it_was_and_its_damage_only_costs_time() {
    let mut found = Factorization::new(&number(SIEVED));
    let whole = run(&mut found.clone(), usize::MAX);
    run(&mut found, whole - 3);
    let state = written(&found);
    assert_eq!(run(&mut read(&state).unwrap().0, usize::MAX), 3);
    let (relations, matrix) = state.split_once("matrix ").unwrap();
    let damaged = format!("{relations}matrix {}", matrix.replace('7', "8"));
    let mut damaged = read(&damaged).unwrap().0;
    assert!(run(&mut damaged, usize::MAX) > 3);
    assert_eq!(damaged.primes().count(), 5);
}

#[cfg(feature = "sieve")]
#[test]
fn a_damaged_relation_costs_only_itself() {
    let state = stored(SIEVED, 200);
    let mut lines = Vec::from_iter(state.lines().map(String::from));
    let count = lines.len();
    assert!(count > 100);
    lines[20] += "1";
    lines[21].insert(0, '1');
    lines[22] = lines[22].rsplit_once(' ').unwrap().0.into();
    lines[23] = "\0".repeat(100);
    // A sieve's own line comes again with each save.
    let heading = lines
        .iter()
        .find(|line| line.starts_with("sieve "))
        .unwrap();
    lines[24] = heading.replacen(' ', " 1", 1);
    lines[count - 1].truncate(5);
    let (mut found, damaged) = read(&lines.join("\r\n")).unwrap();
    assert_eq!((damaged, written(&found).lines().count()), (6, count - 6));
    run(&mut found, usize::MAX);
    assert_eq!(found.primes().count(), 5);
}

#[test]
fn a_false_claim_about_a_prime_or_a_part_is_refused() {
    let [prime, product] = ["2^89-1", "2^67-1"].map(number);
    for (number, lines) in [
        ("15".into(), "prime 15 1".into()),
        ("15".into(), "prime 3 1".into()),
        ("15".into(), "prime 3 1\nprime 7 1".into()),
        (
            "15".into(),
            "prime 1 99999999999\nprime 3 1\nprime 5 1".into(),
        ),
        ("9".into(), "prime 3 99999999999".into()),
        (product.to_string(), format!("prime {product} 1")),
        (prime.to_string(), format!("composite {prime} 1 0 0 0 0")),
        (
            prime.to_string(),
            format!("untested {prime} 1 {} 0 0 0", u64::MAX),
        ),
        (format!("{prime}0"), format!("untested {prime}0 1 0 0 0 0")),
    ] {
        let refusal = read(&format!(
            "parlour factor state 1\nnumber {number}\n{lines}\n"
        ));
        assert!(matches!(refusal, Err(StateError::Damaged(_))), "{lines}");
    }
}

#[test]
fn another_file_version_or_number_is_refused() {
    assert!(matches!(read("12: 2 2 3\n"), Err(StateError::Foreign)));
    let endless = std::io::BufReader::new(std::io::repeat(0));
    let refusal = Factorization::read_state(endless, None);
    assert!(matches!(refusal, Err(StateError::Foreign)));
    let refusal = read("parlour factor state 2\n");
    assert!(matches!(refusal, Err(StateError::Version(2))));
    let refusal = Factorization::read_state(stored("12", 1).as_bytes(), Some(&number("13")));
    assert!(matches!(refusal, Err(StateError::OtherNumber(other)) if other == number("12")));
}

/// Every later release must read this file.
#[cfg(feature = "sieve")]
#[test]
fn a_state_of_version_1_opens_whole() {
    let state = include_str!("state-1.txt");
    let (mut found, damaged) = read(state).unwrap();
    assert_eq!(
        (written(&found).lines().count(), damaged),
        (state.lines().count(), 0)
    );
    run(&mut found, usize::MAX);
    assert_eq!(found.number(), &number(SIEVED));
    assert_eq!(found.primes().count(), 5);
}
