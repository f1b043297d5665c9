//! Hard numbers, beside YAFU and GMP-ECM.
//!
//! Each number is a process of its own, run once by each side in turn, so that a slow minute of the
//! machine falls on all alike.

use std::time::Instant;

use anyhow::ensure;
use parlour_factor::Natural;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::context::Bench;
use super::factor::prime;
use super::job::{Job, package_version};
use super::table::{Table, Timing};
use super::time::Time;

/// The digits of a product of two equal primes, the bits of each, and how many products to try.
const SIEVED: [(u32, u32, usize); 5] = [
    (50, 83, 20),
    (60, 99, 8),
    (70, 116, 3),
    (80, 132, 1),
    (90, 149, 1),
];
/// The bits of a 20-digit prime and of its cofactor in 100 digits, and how many to try. The time
/// that curves take is a matter of luck, so this needs more.
const CURVED: (u32, u32, usize) = (65, 267, 32);
/// GMP-ECM has to be told B1, and this is its own choice for 20 digits. It exits with 14 on success.
const GMP_ECM: &str = r#"echo "$1" | ecm -q -one -c 100000 11000; test $? = 14"#;
/// YAFU carries on from files in its working folder, so each run gets a new one.
const YAFU: &str =
    r#"d=$(mktemp -d) && trap 'rm -r "$d"' EXIT && cd "$d" && echo "siqs($1)" | "$0" -threads 1"#;

pub(super) fn suite(bench: &Bench) -> anyhow::Result<Table> {
    let mut table = Table::new("Hard numbers");
    let yafu = (bench.yafu.as_ref()).map(|path| ("YAFU", Job::new("sh", &["-c", YAFU]).arg(path)));
    for (digits, bits, count) in SIEVED {
        let work = format!("two equal primes, {digits} digits, mean of {count}");
        compare(bench, &mut table, &work, (bits, bits, count), yafu.as_ref())?;
    }
    let work = format!("a 20-digit prime in 100 digits, mean of {}", CURVED.2);
    let gmp_ecm = ("GMP-ECM", Job::new("sh", &["-c", GMP_ECM, "sh"]));
    compare(bench, &mut table, &work, CURVED, Some(&gmp_ecm))?;
    table.note(match bench.yafu {
        Some(_) => "YAFU runs `siqs()` on one thread.",
        None => "The sieve has no peer here: name YAFU's program with `--yafu`.",
    });
    table.note("The numbers are seeded, and each is a process of its own. The spread is that among the numbers. Every run printed the two primes.");
    table.note(format!(
        "GMP-ECM {} is told the size of the factor, by B1 = 11000. Parlour is not.",
        package_version("gmp-ecm")
    ));
    Ok(table)
}

fn compare(
    bench: &Bench,
    table: &mut Table,
    work: &str,
    (small, large, count): (u32, u32, usize),
    peer: Option<&(&'static str, Job)>,
) -> anyhow::Result<()> {
    if !bench.wants(work) {
        return Ok(());
    }
    let ours = [
        bench.parlour(&["factor"]),
        bench.parlour(&["factor", "--threads=1"]),
    ];
    let jobs = Vec::from_iter(ours.iter().chain(peer.map(|(_, job)| job)));
    let mut times = vec![Vec::new(); jobs.len()];
    let random = &mut Pcg64::seed_from_u64(small.into());
    for _ in 0..count {
        let (p, q) = (&prime(small, random), &prime(large, random));
        for (job, times) in jobs.iter().zip(&mut times) {
            let job = (*job).clone().arg((p * q).to_string());
            let start = Instant::now();
            let output = job.output()?;
            times.push(start.elapsed());
            let words = Vec::from_iter(output.split_whitespace());
            let has = |prime: &Natural| words.contains(&prime.to_string().as_str());
            ensure!(has(p) && has(q), "{job:?} printed {output}");
        }
    }
    let ours = Timing {
        all_cores: Time::of(&times[0]),
        one_thread: Time::of(&times[1]),
    };
    let peer = peer.map(|&(name, _)| (name, Time::of(&times[2])));
    table.row(work, ours, peer);
    Ok(())
}
