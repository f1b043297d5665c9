use dashu_int::ops::BitTest;
use fearless_simd::dispatch;

use super::*;
use crate::is_prime_u64;
use crate::modulus::with_modulus;

fn prime(from: u64) -> u64 {
    (from..).find(|&n| is_prime_u64(n)).unwrap()
}

/// What each of the first 8 curves finds.
fn divisors(curves: &dyn Curves, number: &UBig) -> Vec<UBig> {
    let batches = (0..8).step_by(curves.lanes());
    let endings = batches
        .flat_map(|first| Budget::unwatched(|budget| curves.run(Level::after(1), first, budget)));
    endings.map(|ending| ending.divisor(number)).collect()
}

#[test]
fn curves_in_lanes_find_what_they_find_one_at_a_time() {
    let small = UBig::from(prime(1 << 21) * prime(1 << 24));
    // These fill each length of limbs to its last bit, or need one bit more.
    let edges = (2..=12)
        .chain([24])
        .flat_map(|limbs| [52 * limbs - 4, 28 * limbs - 4]);
    for bits in edges
        .flat_map(|bits| [bits, bits + 1])
        .chain([1_788])
        .filter(|&bits| bits > 64)
    {
        let number = (((UBig::ONE << bits) / &small - 1u8) | 1u8) * &small;
        assert_eq!(number.bit_len(), bits);
        let scalar = with_modulus!(&number, |modulus| divisors(modulus, &number));
        assert!(scalar.iter().any(|divisor| *divisor != scalar[0]));
        let widening =
            dispatch!(fearless_simd::Level::new(), simd => curves::widening(simd, &number));
        for lanes in curves::in_lanes(&number).chain(widening) {
            assert_eq!(
                divisors(&*lanes, &number),
                scalar,
                "{bits} bits in {} lanes",
                lanes.lanes()
            );
        }
    }
}

#[test]
fn curves_that_find_every_prime_at_once_give_way_to_weaker_ones_on_any_number_of_threads() {
    let part: UBig = (0..5)
        .map(|k| UBig::from(prime(66_000 + 100 * k)))
        .product();
    let mut search = Search {
        failures: 200,
        effort: SOLO_EFFORT,
        p_minus_one: P_MINUS_ONE.len(),
        curves: 0,
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(16)
        .build()
        .unwrap();
    let found = with_modulus!(&part, |modulus| pool.install(|| Budget::unwatched(
        |budget| search.divisor(modulus, 2_000_000, budget)
    )));
    assert!(found.is_some_and(|divisor| divisor < part && (&part % divisor).is_zero()));
}

#[test]
fn curves_split_words_of_every_size_in_batches_of_any_length() {
    let words = Vec::from_iter(
        (20..32).flat_map(|bits| [20, bits].map(|low| prime(3 << (low - 1)) * prime(2 << bits))),
    );
    for length in [1, 3, 8, words.len()] {
        for batch in words.chunks(length) {
            let found = Budget::unwatched(|budget| divisors_of_words(batch, budget));
            let is_proper = |(&word, divisor): (&u64, &Option<u64>)| {
                divisor.is_none_or(|divisor| (2..word).contains(&divisor) && word % divisor == 0)
            };
            assert!(batch.iter().zip(&found).all(is_proper));
            assert!(length < words.len() || found.iter().flatten().count() >= 20);
        }
    }
}

#[test]
fn p_minus_one_finds_a_prime_in_either_stage_and_no_other() {
    let hard = (UBig::ONE << 127) - 1u8;
    for (greatest, is_found) in [(499, true), (503, true), (9_973, true), (100_003, false)] {
        let smooth = 2 * 401 * 409 * 419 * greatest;
        let p = (1..500)
            .map(|k| k * smooth + 1)
            .find(|&p| is_prime_u64(p))
            .unwrap();
        let number = &hard * p;
        let outcome = with_modulus!(&number, |modulus| {
            Budget::unwatched(|budget| Ok(p_minus_one::run(modulus, &P_MINUS_ONE[0], budget)))
        });
        assert_eq!(outcome.err(), is_found.then(|| Halt::Shared(p.into())));
    }
}
