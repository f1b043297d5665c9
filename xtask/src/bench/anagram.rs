//! Anagram search beside Debian's `wordplay`, with `an` as an outside check.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::Bench;
use super::job::{Job, package_version};
use super::table::{Row, Table, Timing};

const WORDS: &str = "/usr/share/dict/american-english";
const POULTRY: &str = "poultry outwits ants";
const AMERICA: &str = "the united states of america";

pub(super) fn suite(bench: &Bench) -> anyhow::Result<Table> {
    let words = std::fs::read_to_string(WORDS).context("install wamerican")?;
    let is_plain = |word: &&str| {
        word.bytes().all(|byte| byte.is_ascii_lowercase())
            && (word.len() > 1 || matches!(*word, "a" | "i"))
    };
    let words: Vec<_> = words.lines().filter(is_plain).collect();
    let list = bench.file("words.txt", words.join("\n") + "\n")?;
    let mut suite = Suite {
        bench,
        list,
        table: Table::new("Anagrams"),
    };
    suite.listing_and_counting()?;
    suite.listing_of_four_words()?;
    suite.ranking()?;
    suite.start_up()?;
    suite.table.note(format!(
        "The peers are `wordplay` {} and `an` {}, on the {} plain words of `wamerican`. Our anagrams \
         equal those of each, but for the phrase's own words, which they also print.",
        package_version("wordplay"),
        package_version("an"),
        words.len()
    ));
    Ok(suite.table)
}

struct Suite<'a> {
    bench: &'a Bench,
    list: PathBuf,
    table: Table,
}

impl Suite<'_> {
    fn listing_and_counting(&mut self) -> anyhow::Result<()> {
        let (all, count) = (
            self.find(POULTRY, &["--all"]),
            self.find(POULTRY, &["--count"]),
        );
        let peer = self.wordplay(POULTRY, "-siav");
        let results = agreed(&all, &peer, POULTRY)?;
        ensure!(
            count.output()?.trim() == results.to_string(),
            "the count is not the number listed"
        );
        let peer_time = peer.time()?;
        self.row(
            format!("`{POULTRY} --all`, {results} results"),
            &all,
            "`wordplay`",
            peer_time,
            30.0,
        )?;
        self.row(
            format!("`{POULTRY} --count`"),
            &count,
            "`wordplay`'s listing",
            peer_time,
            300.0,
        )?;
        let megabytes = all.peak_megabytes()?;
        self.table
            .note(format!("Listing them all peaks at {megabytes:.0} MB."));
        Ok(())
    }

    fn listing_of_four_words(&mut self) -> anyhow::Result<()> {
        let ours = self.find(POULTRY, &["--all", "--max-words=4"]);
        let peer = self.wordplay(POULTRY, "-siavd4");
        let work = format!(
            "`{POULTRY} --all --max-words 4`, {} results",
            agreed(&ours, &peer, POULTRY)?
        );
        self.row(work, &ours, "`wordplay`", peer.time()?, 100.0)
    }

    fn ranking(&mut self) -> anyhow::Result<()> {
        let best = self.bench.parlour(&["anagram", "find", AMERICA]);
        ensure!(
            best.output()?.lines().count() == 50,
            "there should be 50 results"
        );
        let peer_time = self.wordplay(AMERICA, "-siavd3").time()?;
        let work = format!("`{AMERICA}`, best 50, built-in list");
        self.row(
            work,
            &best,
            "`wordplay`'s three-word listing",
            peer_time,
            50.0,
        )?;
        let count = best.clone().arg("--count");
        self.table.note(format!(
            "Ranking `{AMERICA}` peaks at {:.0} MB, and counting its {} anagrams at {:.0} MB.",
            best.peak_megabytes()?,
            count.output()?.trim(),
            count.peak_megabytes()?
        ));
        Ok(())
    }

    fn start_up(&mut self) -> anyhow::Result<()> {
        for phrase in ["dormitory", "clint eastwood"] {
            agreed(&self.find(phrase, &["--all"]), &self.an(phrase), phrase)?;
        }
        let ours = self.bench.parlour(&["anagram", "find", "dormitory"]);
        self.row(
            "`dormitory`, built-in list".into(),
            &ours,
            "`an`",
            self.an("dormitory").time()?,
            1.0,
        )
    }

    fn row(
        &mut self,
        work: String,
        ours: &Job,
        peer: &'static str,
        peer_time: Duration,
        target: f64,
    ) -> anyhow::Result<()> {
        self.table.row(Row {
            work,
            ours: Timing::of(ours)?,
            peer,
            peer_time,
            target: Some(target),
        });
        Ok(())
    }

    fn find(&self, phrase: &str, options: &[&str]) -> Job {
        let job = self
            .bench
            .parlour(&["anagram", "find", phrase, "--dictionary"]);
        options.iter().fold(job.arg(&self.list), Job::arg)
    }

    fn wordplay(&self, phrase: &str, flags: &str) -> Job {
        Job::new("/usr/games/wordplay", &[phrase, flags, "-f"]).arg(&self.list)
    }

    fn an(&self, phrase: &str) -> Job {
        Job::new("/usr/games/an", &["-d"])
            .arg(&self.list)
            .arg(phrase)
    }
}

/// The number of our anagrams, once they are seen to be the peer's without the phrase's own.
fn agreed(ours: &Job, peer: &Job, phrase: &str) -> anyhow::Result<usize> {
    let (ours, mut theirs) = (fingerprints(&ours.output()?), fingerprints(&peer.output()?));
    let own = fingerprints(phrase)[0];
    theirs.retain(|&anagram| anagram != own);
    ensure!(
        ours == theirs,
        "{phrase}: our {} anagrams are not the peer's {}",
        ours.len(),
        theirs.len()
    );
    Ok(ours.len())
}

/// A hash of each line that ignores case and the order of its words, sorted.
fn fingerprints(text: &str) -> Vec<u64> {
    let hash = |word: &str| {
        let mut hasher = DefaultHasher::new();
        word.hash(&mut hasher);
        hasher.finish()
    };
    let line = |line: &str| line.split_whitespace().map(hash).fold(0, u64::wrapping_add);
    let mut fingerprints: Vec<_> = text.to_lowercase().lines().map(line).collect();
    fingerprints.sort_unstable();
    fingerprints
}
