//! `cargo xtask wordlist`: rebuilds the built-in English list and the knowledge from Debian's
//! packages.
//!
//! It needs `scowl` (the words), `hunspell-en-us` (a start on the offensive ones),
//! `pocketsphinx-en-us` (how often words occur, and beside which others) and `wordnet-base`
//! (phrases, names and meanings).

mod entries;
mod inflect;
mod ngrams;
mod offensive;
mod package;
mod roles;
mod scowl;
mod sphinx;
mod wordnet;

use std::fs;
use std::path::PathBuf;

use anyhow::ensure;
use parlour_words::store::write;

use self::offensive::Offensive;
use self::package::{notice, read, read_text};
use self::sphinx::Model;
use self::wordnet::WordNet;
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the packages are installed
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share")]
    share: PathBuf,

    /// Write nothing, and fail if the files in the checkout differ
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let share = &args.share;
    let mut words = scowl::words(&share.join("dict/scowl"))?;
    let hunspell = read_text(&share.join("hunspell/en_US.dic"), "hunspell-en-us")?;
    let offensive = Offensive::new(&hunspell);
    let model = share.join("pocketsphinx/model/en-us/en-us.lm.bin");
    let model = Model::parse(&read(&model, "pocketsphinx-en-us")?)?;
    let wordnet = WordNet::read(&share.join("wordnet"))?;
    let links = roles::assign(words.values_mut().collect(), &model, &wordnet);
    let entries = entries::gather(words, &wordnet, &model, &offensive);
    let tokens = ngrams::gather(&entries, &wordnet, &model);
    let [list, knowledge] = write::files(&entries, links.as_flattened(), &wordnet.senses, &tokens);
    let scowl_notice = read(&share.join("doc/scowl/copyright"), "scowl")?;
    let sphinx_notice = notice(share, "pocketsphinx-en-us")?;
    let wordnet_notice = notice(share, "wordnet-base")?;
    let files = [
        ("words/data/english.bin", &list),
        ("words/data/SCOWL-COPYRIGHT", &scowl_notice),
        ("words/data/SPHINX-COPYRIGHT", &sphinx_notice),
        ("knowledge/data/knowledge.bin", &knowledge),
        ("knowledge/data/SCOWL-COPYRIGHT", &scowl_notice),
        ("knowledge/data/SPHINX-COPYRIGHT", &sphinx_notice),
        ("knowledge/data/WORDNET-COPYRIGHT", &wordnet_notice),
    ];
    for (name, contents) in files {
        let path = workspace::root().join("crates").join(name);
        if args.check {
            ensure!(fs::read(&path)? == *contents, "{name} is out of date");
        } else {
            fs::write(&path, contents)?;
            println!("{name}: {} bytes", contents.len());
        }
    }
    Ok(())
}
