//! Factoring, beside GNU `factor` and PARI/GP.

use std::fmt::Display;
use std::iter;
use std::ops::ControlFlow;

use anyhow::ensure;
use parlour_factor::{Natural, Notation, Primality, primality};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::context::Bench;
use super::job::{Job, package_version};
use super::table::{Table, Timing};

/// Prints each number's line as GNU `factor` would.
const PARI_LINE: &str = r#"line(n) = my(f = factor(n)); print1(n, ":"); for(i = 1, #f~, for(j = 1, f[i, 2], print1(" ", f[i, 1]))); print();"#;
const EIGHTH_FERMAT: &str =
    "115792089237316195423570985008687907853269984665640564039457584007913129639937";

enum Peer {
    Gnu,
    Pari,
}

pub(super) fn suite(bench: &Bench) -> anyhow::Result<Table> {
    let mut table = Table::new("Factoring");
    let mut add = |work: &str, numbers: String, peer: Peer| -> anyhow::Result<()> {
        if !bench.wants(work) {
            return Ok(());
        }
        let input = bench.file("numbers.txt", &numbers)?;
        let ours = bench.parlour(&["factor"]).reading(&input);
        let (peer, theirs) = match peer {
            Peer::Gnu => ("GNU `factor`", Job::new("factor", &[]).reading(&input)),
            Peer::Pari => ("PARI/GP", pari(bench, &numbers)?),
        };
        ensure!(
            ours.output()? == theirs.output()?,
            "{peer} disagrees on {work}"
        );
        table.row(work, Timing::of(&ours)?, Some((peer, theirs.time()?)));
        Ok(())
    };
    let random = &mut Pcg64::seed_from_u64(1755);

    add("1 to 10^7", lines(1..=10_000_000), Peer::Gnu)?;
    let words = lines(iter::repeat_with(|| random.random::<u64>()).take(100_000));
    add("100,000 random 64-bit numbers", words, Peer::Gnu)?;
    // Two primes of 83 bits always make 50 digits, and two of 99 bits make 60.
    for (work, count, bits, peer) in [
        (
            "10,000 products of two 32-bit primes",
            10_000,
            32,
            Peer::Gnu,
        ),
        ("20 products of two 64-bit primes", 20, 64, Peer::Pari),
        ("ten 50-digit products of two primes", 10, 83, Peer::Pari),
        ("three 60-digit products of two primes", 3, 99, Peer::Pari),
    ] {
        let products = (0..count).map(|_| &prime(bits, random) * &prime(bits, random));
        add(work, lines(products), peer)?;
    }
    add("2^256 + 1", lines([EIGHTH_FERMAT]), Peer::Pari)?;

    table.note("Inputs are seeded, and come from a file on standard input. Each output equals the peer's, byte for byte.");
    let gnu = Job::new("factor", &["--version"]).output()?;
    table.note(format!(
        "The peers are {} and PARI/GP {}. Both factor on one thread.",
        gnu.lines().next().unwrap_or_default(),
        package_version("pari-gp"),
    ));
    Ok(table)
}

fn pari(bench: &Bench, numbers: &str) -> anyhow::Result<Job> {
    let calls = lines(numbers.lines().map(|number| format!("line({number});")));
    let script = bench.file("numbers.gp", format!("{PARI_LINE}\n{calls}"))?;
    Ok(Job::new("gp", &["-q", "-f", "-s", "256M"]).reading(&script))
}

fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// A prime with its top two bits set, so that a product of two has twice as many bits.
pub(super) fn prime(bits: u32, random: &mut Pcg64) -> Natural {
    let high_bits = bits.min(127);
    let shift = bits - high_bits;
    loop {
        let high = random.random_range(3u128 << (high_bits - 2)..1 << high_bits);
        let low = if shift > 0 { random.random::<u64>() } else { 0 };
        if let Ok(candidate) =
            Natural::read(&format!("{high}*2^{shift}+{low}"), Notation::Expressions)
            && primality(&candidate, |_| ControlFlow::Continue(())) != Primality::Composite
        {
            return candidate;
        }
    }
}
