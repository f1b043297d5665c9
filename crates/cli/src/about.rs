//! What the program prints about itself: help, completions, the manual page and licences.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::outcome::Outcome;
use crate::output::Output;

/// Each title, and the notice that goes with it.
const LICENSES: &[(&str, &str)] = &[
    ("Parlour", include_str!("../LICENSE")),
    (
        "The words: SCOWL, with The UK Advanced Cryptics Dictionary",
        parlour_words::SCOWL_COPYRIGHT,
    ),
    (
        "Their frequencies, pairs and triples: CMU Sphinx",
        parlour_words::SPHINX_COPYRIGHT,
    ),
    (
        "Phrases and meanings: WordNet",
        parlour_knowledge::WORDNET_COPYRIGHT,
    ),
    (
        "Synonyms, homophones and word vectors: Moby, CMU and all-MiniLM-L6-v2",
        parlour_thesaurus::NOTICE,
    ),
    ("Other crates in this program", include_str!("../NOTICES")),
];

pub(crate) fn help(mut program: Command, out: &mut Output) -> anyhow::Result<Outcome> {
    write!(out, "{}", program.render_help())?;
    Ok(Outcome::Done)
}

pub(crate) fn completions(
    mut program: Command,
    shell: Shell,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    // `generate` panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "parlour", &mut script);
    out.write_all(&script)?;
    Ok(Outcome::Done)
}

pub(crate) fn licenses(out: &mut Output) -> anyhow::Result<Outcome> {
    for (title, notice) in LICENSES {
        writeln!(out, "{title}\n{}\n\n{notice}", "=".repeat(title.len()))?;
    }
    Ok(Outcome::Done)
}

/// One page holds every command, since it is printed rather than installed beside others.
pub(crate) fn man(program: Command, out: &mut Output) -> anyhow::Result<Outcome> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    man_section(&program, out)?;
    Ok(Outcome::Done)
}

fn man_section(command: &Command, out: &mut Output) -> io::Result<()> {
    let page = Man::new(command.clone());
    let mut roff = Vec::new();
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    let title = command.get_bin_name().unwrap_or(command.get_name());
    writeln!(out, ".SH \"{}\"", title.to_uppercase())?;
    write!(
        out,
        "{}",
        String::from_utf8_lossy(&roff).replace("\n.SH ", "\n.SS ")
    )?;
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace('\\', r"\e");
        let examples = examples.replace('-', r"\-").replace('\'', r"\(aq");
        writeln!(out, ".PP\n.nf\n{examples}\n.fi")?;
    }
    command
        .get_subcommands()
        .try_for_each(|command| man_section(command, out))
}
