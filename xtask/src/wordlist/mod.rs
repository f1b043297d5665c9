//! `cargo xtask wordlist`: rebuilds the built-in English list from Debian's packages.
//!
//! It needs `scowl` (the words), `hunspell-en-us` (a start on the offensive ones) and
//! `pocketsphinx-en-us` (how often words occur, and beside which others).

mod bigrams;
mod data;
mod offensive;
mod roles;
mod scowl;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use self::bigrams::Bigrams;
use self::offensive::Offensive;
use self::roles::Roles;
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
    let words = scowl::words(&share.join("dict/scowl"))?;
    let hunspell = read(&share.join("hunspell/en_US.dic"), "hunspell-en-us")?;
    let offensive = Offensive::new(&String::from_utf8(hunspell)?);
    let model = share.join("pocketsphinx/model/en-us");
    let bigrams = Bigrams::parse(&read(&model.join("en-us.lm.bin"), "pocketsphinx-en-us")?)?;
    let roles = Roles::learn(&bigrams, &words);
    let files = [
        (
            "english.bin",
            data::encode(&words, &offensive, &bigrams, &roles),
        ),
        (
            "SCOWL-COPYRIGHT",
            read(&share.join("doc/scowl/copyright"), "scowl")?,
        ),
        ("SPHINX-COPYRIGHT", sphinx_notice(share)?),
    ];
    for (name, contents) in files {
        let path = workspace::root().join("crates/anagram/data").join(name);
        if args.check {
            ensure!(fs::read(&path)? == contents, "{name} is out of date");
        } else {
            fs::write(&path, &contents)?;
            println!("{name}: {} bytes", contents.len());
        }
    }
    Ok(())
}

/// The paragraph of the package's copyright file that covers the model.
fn sphinx_notice(share: &Path) -> anyhow::Result<Vec<u8>> {
    let file = read(
        &share.join("doc/pocketsphinx-en-us/copyright"),
        "pocketsphinx-en-us",
    )?;
    let file = String::from_utf8(file)?;
    let notice = file
        .split("\n\n")
        .find_map(|paragraph| paragraph.strip_prefix("Files: *\n"));
    Ok(format!(
        "{}\n",
        notice.context("the model's copyright file has changed")?
    )
    .into_bytes())
}

fn read(path: &Path, package: &str) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}: install {package}", path.display()))
}
