//! `cargo xtask notices`: the licence notices of the crates in the program, and in the page.
//!
//! A crate's notices are the files that it ships. One with no licence file also gets the standard text of the
//! licence that it declares, under its authors' names. A crate with neither is an error, and so is
//! one whose licence is not permissive.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::Deserialize;
use spdx::{Expression, LicenseId, Licensee, ParseMode};

use crate::workspace;

/// The licences that a crate may be used under. Where it offers a choice, the first is taken.
const ACCEPTED: [&str; 7] = [
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Unicode-3.0",
    "Zlib",
];

/// The systems that the program is built for.
const SYSTEMS: [&str; 3] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write nothing, and fail if the program's notices are out of date
    #[arg(long)]
    check: bool,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    /// `None` for the workspace's own.
    source: Option<String>,
    license: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let (path, notices) = (
        workspace::root().join("crates/cli/NOTICES"),
        of("parlour", &SYSTEMS)?,
    );
    if args.check {
        let is_current = fs::read_to_string(&path).is_ok_and(|written| written == notices);
        ensure!(
            is_current,
            "{} is out of date: run `cargo xtask notices`",
            path.display()
        );
        return Ok(());
    }
    fs::write(&path, notices).with_context(|| format!("cannot write {}", path.display()))
}

/// The notices of the crates that are compiled into `package`. Each text appears once, after the
/// names of all the crates that have it.
pub(crate) fn of(package: &str, targets: &[&str]) -> anyhow::Result<String> {
    let targets = targets.join(" --target ");
    let tree = cargo(&format!(
        "tree --package {package} --all-features --edges normal,no-proc-macro --prefix none --target {targets}"
    ))?;
    let used: BTreeSet<Vec<_>> = tree
        .lines()
        .map(|line| line.split(' ').take(2).collect())
        .collect();
    let Metadata { packages } =
        serde_json::from_str(&cargo("metadata --format-version 1 --all-features")?)?;
    let mut holders: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for other in packages.iter().filter(|other| other.source.is_some()) {
        if used.contains(&vec![&other.name[..], &format!("v{}", other.version)]) {
            for text in other
                .notices()
                .with_context(|| format!("no notice for {}", other.name))?
            {
                holders.entry(text).or_default().insert(&other.name);
            }
        }
    }
    let mit = spdx::license_id("MIT").context("MIT is unknown")?;
    let standard_library = standard_text(mit, "The Rust Project Contributors");
    holders.entry(standard_library).or_default().insert("std");
    let section = |(text, names): (String, BTreeSet<_>)| {
        format!("[{}]\n\n{text}\n", Vec::from_iter(names).join(", "))
    };
    let sections: BTreeSet<_> = holders.into_iter().map(section).collect();
    Ok(Vec::from_iter(sections).join("\n\n"))
}

impl Crate {
    fn notices(&self) -> anyhow::Result<Vec<String>> {
        let declared = self.license.as_deref().context("it declares no licence")?;
        let accepted = ACCEPTED.map(|name| Licensee::parse(name).expect("these are SPDX names"));
        let needed = Expression::parse_mode(declared, ParseMode::LAX)?
            .minimized_requirements(&accepted)
            .with_context(|| format!("{declared} is not an accepted licence"))?;
        let needed: Vec<_> = needed.iter().filter_map(|need| need.license.id()).collect();
        let needs_apache = needed.iter().any(|licence| licence.name == "Apache-2.0");
        let (mut texts, mut has_licence) = (Vec::new(), false);
        for file in fs::read_dir(self.manifest_path.with_file_name(""))? {
            let file = file?;
            let name = file.file_name().to_string_lossy().to_lowercase();
            let is_licence = name.starts_with("licen") || name.starts_with("copying");
            let is_notice =
                is_licence || name.starts_with("copyright") || name.starts_with("notice");
            if is_notice && file.path().is_file() && (needs_apache || !name.contains("apache")) {
                has_licence |= is_licence;
                let text = fs::read_to_string(file.path())?;
                texts.push(text.replace("\r\n", "\n").trim().to_owned());
            }
        }
        if !has_licence {
            texts.extend(
                needed
                    .into_iter()
                    .map(|licence| standard_text(licence, &self.holders())),
            );
        }
        Ok(texts)
    }

    fn holders(&self) -> String {
        match self.authors[..] {
            [] => format!("the authors of {}", self.name),
            _ => self.authors.join(", "),
        }
    }
}

fn standard_text(licence: LicenseId, holders: &str) -> String {
    let terms = licence
        .text()
        .lines()
        .filter(|line| !line.starts_with("Copyright (c) <"));
    format!(
        "Copyright (c) {holders}\n\n{}",
        Vec::from_iter(terms).join("\n").trim()
    )
}

fn cargo(arguments: &str) -> anyhow::Result<String> {
    let output = workspace::cargo()
        .args(arguments.split(' '))
        .arg("--locked")
        .output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notices(license: Option<&str>, files: &[&str]) -> anyhow::Result<Vec<String>> {
        let folder = tempfile::tempdir()?;
        for name in files {
            fs::write(folder.path().join(name), name)?;
        }
        let other = Crate {
            name: "other".into(),
            version: "1.0.0".into(),
            source: None,
            license: license.map(String::from),
            authors: Vec::new(),
            manifest_path: folder.path().join("Cargo.toml"),
        };
        other.notices()
    }

    #[test]
    fn the_apache_licence_is_left_out_only_where_it_is_a_choice() {
        let files = ["LICENSE-APACHE", "LICENSE-MIT", "README.md"];
        assert_eq!(
            notices(Some("Apache-2.0/MIT"), &files).unwrap(),
            ["LICENSE-MIT"]
        );
        assert_eq!(
            notices(Some("Apache-2.0 AND MIT"), &files).unwrap().len(),
            2
        );
    }

    #[test]
    fn a_crate_without_a_licence_file_gets_the_text_that_it_declares() {
        let text = notices(Some("MIT"), &["NOTICE.md"]).unwrap().concat();
        assert!(
            text.contains("the authors of other") && text.contains("Permission is hereby granted")
        );
    }

    #[test]
    fn an_undeclared_or_copyleft_licence_is_an_error() {
        assert!(notices(None, &["LICENSE"]).is_err());
        assert!(notices(Some("GPL-3.0-only"), &["LICENSE"]).is_err());
    }
}
