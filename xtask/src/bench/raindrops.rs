//! Ranges, beside `seq` and a pipe full of zeros.

use anyhow::ensure;

use super::context::Bench;
use super::job::{Job, package_version};
use super::table::{Table, Timing};
use super::time::Time;

const CLASSIC: &[(u64, &str)] = &[(3, "Pling"), (5, "Plang"), (7, "Plong")];
/// These repeat only after 105 million lines, so the last is spliced into a template.
const LONG_PERIOD: &[(u64, &str)] = &[
    (3, "Pling"),
    (5, "Plang"),
    (7, "Plong"),
    (1_000_003, "Plung"),
];
const THROUGH_CAT: &[&str] = &["sh", "-c", r#""$@" | cat"#, "sh"];

pub(super) fn suite(bench: &Bench) -> anyhow::Result<Table> {
    let mut table = Table::new("Raindrops");
    let seq = Rate::of(&Job::new("seq", &["100000000"]))?;
    let zeros = Job::new(
        "dd",
        &["if=/dev/zero", "bs=128K", "count=30000", "status=none"],
    );
    let zeros = Rate::of(&zeros.under(THROUGH_CAT))?;

    let billion = range(bench, CLASSIC, 1_000_000_000);
    let bytes = bytes_of(&billion)?;
    let mut add = |work: &str, job: &Job, bytes, (peer, rate): (_, &Rate)| {
        Timing::of(job).map(|ours| table.row(work, ours, Some((peer, rate.time_for(bytes)))))
    };
    add("1 to 10^9, to /dev/null", &billion, bytes, ("`seq`", &seq))?;
    add(
        "the same through `cat`",
        &billion.under(THROUGH_CAT),
        bytes,
        ("`dd` through `cat`", &zeros),
    )?;
    let dense = Vec::from_iter((2..=65).map(|divisor| (divisor, "Pling")));
    // A long period with no large divisor, so that every line is sieved.
    let primes = [2, 3, 5, 7, 11, 13, 17, 19, 23].map(|divisor| (divisor, "Pling"));
    for (work, rules) in [
        ("1 to 10^8, rules with a long period", LONG_PERIOD),
        ("1 to 10^8, a rule for each prime to 23", &primes),
        ("1 to 10^8, a rule for each of 2 to 65", &dense),
    ] {
        let general = range(bench, rules, 100_000_000);
        add(work, &general, bytes_of(&general)?, ("`seq`", &seq))?;
    }

    for rules in [CLASSIC, LONG_PERIOD, &primes, &dense] {
        let printed = range(bench, rules, 3_000_000).output()?;
        let obvious = (1..=3_000_000).map(|number| obvious_line(rules, number));
        ensure!(
            printed.lines().eq(obvious),
            "the range is wrong under {rules:?}"
        );
    }
    ensure!(
        bytes == classic_bytes(1_000_000_000),
        "1 to 10^9 has the wrong length"
    );
    table.note(format!(
        "1 to 10^9 is {:.2} GB, written in {:.1} MB of memory at its peak.",
        bytes as f64 / 1e9,
        billion.peak_megabytes()?,
    ));
    table.note(format!(
        "A peer's time is scaled to as many bytes as Parlour writes: `seq 100000000` ran at {:.2} GB/s \
         and `dd if=/dev/zero bs=128K | cat` at {:.2} GB/s (coreutils {}).",
        seq.gigabytes_a_second(),
        zeros.gigabytes_a_second(),
        package_version("coreutils"),
    ));
    table.note("The first 3 million lines equal a plain loop's, and the length of the whole equals a count by formula.");
    Ok(table)
}

/// How long a peer takes to write so many bytes.
struct Rate {
    bytes: f64,
    time: Time,
}

impl Rate {
    fn of(job: &Job) -> anyhow::Result<Self> {
        Ok(Self {
            bytes: bytes_of(job)? as f64,
            time: job.time()?,
        })
    }

    fn time_for(&self, bytes: u64) -> Time {
        self.time.scaled(bytes as f64 / self.bytes)
    }

    fn gigabytes_a_second(&self) -> f64 {
        self.bytes / 1e9 / self.time.mean
    }
}

fn range(bench: &Bench, rules: &[(u64, &str)], last: u64) -> Job {
    let job = bench.parlour(&["raindrops", &format!("1..{last}")]);
    rules.iter().fold(job, |job, (divisor, sound)| {
        job.arg(format!("--rule={divisor}={sound}"))
    })
}

fn bytes_of(job: &Job) -> anyhow::Result<u64> {
    Ok(job
        .under(&["sh", "-c", r#""$@" | wc -c"#, "sh"])
        .output()?
        .trim()
        .parse()?)
}

fn obvious_line(rules: &[(u64, &str)], number: u64) -> String {
    let sounding = rules
        .iter()
        .filter(|(divisor, _)| number.is_multiple_of(*divisor));
    let sounds: String = sounding.map(|(_, sound)| *sound).collect();
    if sounds.is_empty() {
        number.to_string()
    } else {
        sounds
    }
}

/// The length of the lines from 1 to `last`, by inclusion and exclusion.
fn classic_bytes(last: u64) -> u64 {
    let silent = |n: u64| n + n / 15 + n / 21 + n / 35 - n / 3 - n / 5 - n / 7 - n / 105;
    let digits = (0..=last.ilog10()).map(|place| silent(last) - silent(10u64.pow(place) - 1));
    last + 5 * (last / 3 + last / 5 + last / 7) + digits.sum::<u64>()
}
