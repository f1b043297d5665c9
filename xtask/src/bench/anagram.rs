//! Anagram search beside Debian's `wordplay` and `an`, and patterns beside `grep`.
//!
//! Both sides of a row read the same list and print the same results. No peer counts or ranks.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::context::Bench;
use super::job::{Job, package_version};
use super::table::{Table, Timing};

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
    suite.listing()?;
    suite.patterns()?;
    suite.counting_and_ranking()?;
    suite.table.note(format!(
        "The peers are `wordplay` {}, `an` {} and `grep` {}. Unless the row says otherwise, both sides \
         read the {} plain words of `wamerican`. The results are equal, but for the phrase's own words, \
         which the peers also print.",
        package_version("wordplay"),
        package_version("an"),
        package_version("grep"),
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
    fn listing(&mut self) -> anyhow::Result<()> {
        for (phrase, options, wordplay_flags) in [
            (POULTRY, "--all", Some("-siav")),
            (POULTRY, "--all --max-words 4", Some("-siavd4")),
            (AMERICA, "--all --max-words 3", Some("-siavd3")),
            ("clint eastwood", "--all", None),
            ("dormitory", "--all", None),
        ] {
            let (name, peer) = match wordplay_flags {
                Some(flags) => ("`wordplay`", self.wordplay(phrase, flags)),
                None => ("`an`", self.an(phrase)),
            };
            let ours = self.find(phrase, options);
            let results = agreed(&ours, &peer, phrase)?;
            let count = self.find(phrase, &options.replace("--all", "--count"));
            ensure!(
                count.output()?.trim() == results.to_string(),
                "the count is not the number listed"
            );
            let work = format!("`find {phrase} {options}`, {results} results");
            let (ours, theirs) = (Timing::of(&ours)?, peer.time()?);
            self.table.row(&work, ours, Some((name, theirs)));
        }
        let megabytes = self.find(POULTRY, "--all").peak_megabytes()?;
        self.table.note(format!(
            "Listing all of `{POULTRY}` peaks at {megabytes:.0} MB."
        ));
        Ok(())
    }

    fn patterns(&mut self) -> anyhow::Result<()> {
        let pattern = "#*i[sz]e";
        let ours = [
            "anagram",
            "words",
            "--sort=alphabet",
            "--pattern",
            pattern,
            "--dictionary",
        ];
        let ours = self.bench.parlour(&ours).arg(&self.list);
        let peer = Job::new("grep", &["-Ex", "[^aeiou].*i[sz]e"]).arg(&self.list);
        let results = agreed(&ours, &peer, pattern)?;
        let work = format!("`words --pattern '{pattern}'`, {results} results");
        let (ours, theirs) = (Timing::of(&ours)?, peer.time()?);
        self.table.row(&work, ours, Some(("`grep -Ex`", theirs)));
        Ok(())
    }

    fn counting_and_ranking(&mut self) -> anyhow::Result<()> {
        let work = format!("`find {POULTRY} --count`");
        let ours = Timing::of(&self.find(POULTRY, "--count"))?;
        self.table.row(&work, ours, None);
        let [short, long] =
            ["dormitory", AMERICA].map(|phrase| self.bench.parlour(&["anagram", "find", phrase]));
        for (phrase, best) in [("dormitory", &short), (AMERICA, &long)] {
            ensure!(
                best.output()?.lines().count() == 50,
                "there should be 50 results"
            );
            let work = format!("`find {phrase}`, the best 50 of the built-in list");
            self.table.row(&work, Timing::of(best)?, None);
        }
        let count = long.clone().arg("--count");
        self.table.note(format!(
            "Ranking `{AMERICA}` peaks at {:.0} MB, and counting its {} anagrams at {:.0} MB.",
            long.peak_megabytes()?,
            count.output()?.trim(),
            count.peak_megabytes()?
        ));
        Ok(())
    }

    fn find(&self, phrase: &str, options: &str) -> Job {
        let job = self
            .bench
            .parlour(&["anagram", "find", phrase, "--dictionary"]);
        options.split(' ').fold(job.arg(&self.list), Job::arg)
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
