//! `cargo xtask thesaurus`: rebuilds the thesaurus for the store as it now is.

mod homophones;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use parlour_words::Vocabulary;
use parlour_words::store::{EntryId, Knowledge, Relation, Sense, write};

use crate::workspace;

/// The most rows that the file can have is 65,535.
const WORDS: usize = 62_000;
/// A word that is in this many definitions says half as much as a rare one.
const HACKNEYED: f32 = 1500.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The Moby Thesaurus: words.txt in the npm package moby
    moby: PathBuf,

    /// The CMU pronouncing dictionary, from Debian's pocketsphinx-en-us
    #[arg(long, value_name = "FILE")]
    #[arg(default_value = "/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")]
    sounds: PathBuf,

    /// A Python that has numpy, scipy, onnxruntime, huggingface_hub and tokenizers<1
    #[arg(long, value_name = "PROGRAM", default_value = "python3")]
    python: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let read = |path: &PathBuf| {
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let list = workspace::data("words", "english")?;
    let knowledge = Knowledge::from_files(list, workspace::data("knowledge", "knowledge")?)?;
    let moby = moby(&knowledge, &read(&args.moby)?);
    let words = chosen(&knowledge, &moby);
    let row = |entry: &EntryId| words.binary_search(entry).ok();
    let mut synonyms = vec![BTreeSet::new(); words.len()];
    for list in &moby {
        let Some(head) = row(&list[0]) else { continue };
        for other in list.iter().filter_map(row).filter(|&other| other != head) {
            synonyms[head].insert(other);
            synonyms[other].insert(head);
        }
    }
    let mut python = Command::new(&args.python);
    python.args(["-c", include_str!("vectors.py")]);
    let python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut python = python.with_context(|| format!("cannot start {}", args.python.display()))?;
    let input = python.stdin.take().context("Python has no input")?;
    write_links(&knowledge, &words, &synonyms, BufWriter::new(input))?;
    let output = python.wait_with_output()?;
    ensure!(output.status.success(), "the vectors were not made");
    let homophones = homophones::pairs(&knowledge, &read(&args.sounds)?);
    let (entries, vectors) = (knowledge.size(), output.stdout);
    let bytes = write::thesaurus(entries, &words, vectors, &synonyms, &homophones);
    let file = workspace::root().join("crates/thesaurus/data/thesaurus.bin");
    Ok(fs::write(file, bytes)?)
}

/// Each headword, and then its synonyms, as far as they are entries.
fn moby(knowledge: &Knowledge, text: &str) -> Vec<Vec<EntryId>> {
    let mut known = BTreeMap::new();
    let mut entry = |word| {
        let find = || {
            knowledge
                .id(word)
                .or(knowledge.entries_of(word).first().copied())
        };
        *known.entry(word).or_insert_with(find)
    };
    let lists = text.lines().filter_map(|line| {
        let mut words = line.split(',').map(&mut entry);
        let head = words.next()??;
        Some([head].into_iter().chain(words.flatten()).collect())
    });
    lists.collect()
}

/// The words that most need a vector: those that are common, or that much is known of.
fn chosen(knowledge: &Knowledge, moby: &[Vec<EntryId>]) -> Vec<EntryId> {
    let mut mentions = vec![0_u16; knowledge.size()];
    (moby.iter().flatten()).for_each(|&entry| mentions[entry as usize] += 1);
    let worth = |entry: EntryId| {
        let (kind, mentions) = (knowledge.kind(entry), f32::from(mentions[entry as usize]));
        let is_defined = knowledge.own_senses(entry).next().is_some();
        let is_form = knowledge.lemmas(entry).next().is_some();
        let usual = match kind.vocabulary() {
            Some(Vocabulary::Common) => 5.0,
            Some(Vocabulary::Standard) => 3.0,
            Some(Vocabulary::Large) => 1.0,
            _ => 0.0,
        };
        let worth = usual + 3.0 * f32::from(is_defined) + 1.5 * mentions.ln_1p();
        let is_wanted = !kind.is_offensive() && (is_defined || !is_form);
        is_wanted.then_some((worth - knowledge.rarity(entry) / 8.0, entry))
    };
    let mut all = Vec::from_iter((0..knowledge.size() as EntryId).filter_map(worth));
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = all.iter().take(WORDS).map(|&(_, entry)| entry);
    BTreeSet::from_iter(best).into_iter().collect()
}

/// The input of `vectors.py`.
fn write_links(
    knowledge: &Knowledge,
    words: &[EntryId],
    synonyms: &[BTreeSet<usize>],
    mut out: impl Write,
) -> anyhow::Result<()> {
    let mut uses = vec![0.0; knowledge.size()];
    for sense in (0..knowledge.sense_count() as u32).map(|id| knowledge.sense(id)) {
        (sense.gloss_words()).for_each(|word| uses[word as usize] += 1.0);
    }
    let defining = |sense: &Sense| Vec::from_iter(sense.gloss_words());
    let related = |sense: &Sense| {
        use Relation::{Derived, Hypernym, InstanceOf, Pertainym, Similar};
        let mut entries = Vec::from_iter(sense.lemmas());
        for (relation, other) in sense.relations() {
            if matches!(
                relation,
                Hypernym | InstanceOf | Similar | Derived | Pertainym
            ) {
                entries.extend(knowledge.sense(other).lemmas().take(3));
            }
        }
        entries
    };
    for (&word, synonyms_of_word) in words.iter().zip(synonyms) {
        write!(out, "{}\t", knowledge.spelling(word))?;
        for links in [&defining as &dyn Fn(&Sense) -> Vec<EntryId>, &related] {
            let mut ranks = [0.0_f32; 4];
            for sense in knowledge.own_senses(word) {
                let rank = &mut ranks[sense.part_of_speech() as usize];
                *rank += 1.0;
                let links = Vec::from_iter(links(&sense).into_iter().filter_map(|entry| {
                    let weight = 1.0 / (1.0 + uses[entry as usize] / HACKNEYED);
                    Some((words.binary_search(&entry).ok()?, weight))
                }));
                let squares: f32 = links.iter().map(|(_, weight)| weight * weight).sum();
                for (row, weight) in links {
                    write!(out, "{row} {:.3} ", weight / (squares * *rank).sqrt())?;
                }
            }
            write!(out, "\t")?;
        }
        for &row in synonyms_of_word {
            write!(out, "{row} {:.3} ", (synonyms[row].len() as f32).powf(-0.5))?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
