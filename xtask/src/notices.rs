//! `cargo xtask notices`: the licence notices of the crates in the program, and in the page.
//!
//! A crate's notices are the files that it ships. If its licence files lack the terms of a licence
//! that it is used under, it also gets the standard text, under its authors' names. A crate that
//! declares no licence is an error, and so is one whose licence is not permissive.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::Deserialize;
use spdx::{Expression, LicenseId, Licensee, ParseMode};

use crate::workspace;

/// The licences that a crate may be used under, each with words that show its terms to be in a
/// text. Where a crate offers a choice, the first is taken.
const ACCEPTED: [(&str, &str); 7] = [
    ("MIT", "Permission is hereby granted, free of charge"),
    ("Apache-2.0", "Grant of Copyright License"),
    ("BSD-2-Clause", "Redistributions in binary form must"),
    ("BSD-3-Clause", "to endorse or promote products"),
    ("ISC", "with or without fee is hereby granted"),
    ("Unicode-3.0", "UNICODE LICENSE V3"),
    ("Zlib", "this software must not be misrepresented"),
];

/// How the names of a crate's licence files start.
const LICENCE_FILES: [&str; 2] = ["licen", "copying"];
/// Any terms in these files may be a third party's, so they do not stand for the crate's own.
const OTHER_NOTICES: [&str; 2] = ["copyright", "notice"];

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
    workspace_members: Vec<String>,
}

#[derive(Deserialize)]
struct Crate {
    id: String,
    name: String,
    version: String,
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
    let metadata: Metadata =
        serde_json::from_str(&cargo("metadata --format-version 1 --all-features")?)?;
    let mut holders: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for other in metadata.others_in(&tree)? {
        let texts = other.notices();
        for text in texts.with_context(|| format!("no notice for {}", other.name))? {
            holders.entry(text).or_default().insert(&other.name);
        }
    }
    let standard_library = standard_text(licence("MIT"), "The Rust Project Contributors");
    holders.entry(standard_library).or_default().insert("std");
    let section = |(text, names): (String, BTreeSet<_>)| {
        format!("[{}]\n\n{text}\n", Vec::from_iter(names).join(", "))
    };
    let sections: BTreeSet<_> = holders.into_iter().map(section).collect();
    Ok(Vec::from_iter(sections).join("\n\n"))
}

/// The licence with this SPDX name.
pub(crate) fn licence(name: &str) -> LicenseId {
    spdx::license_id(name).expect("it is an SPDX name")
}

impl Metadata {
    /// The crates that `cargo tree` lists, but for the workspace's own.
    fn others_in(&self, tree: &str) -> anyhow::Result<Vec<&Crate>> {
        let mut others = BTreeMap::new();
        for line in tree.lines().filter(|line| !line.is_empty()) {
            let listed = Vec::from_iter(line.split(' ').take(2));
            let is_listed = |each: &&Crate| listed == [&each.name, &format!("v{}", each.version)];
            let found = self.packages.iter().find(is_listed);
            let found = found.with_context(|| format!("cargo tree lists an unknown `{line}`"))?;
            if !self.workspace_members.contains(&found.id) {
                others.insert(&found.id, found);
            }
        }
        Ok(others.into_values().collect())
    }
}

impl Crate {
    fn notices(&self) -> anyhow::Result<Vec<String>> {
        let declared = self.license.as_deref().context("it declares no licence")?;
        let accepted = ACCEPTED.map(|(name, _)| Licensee::parse(name).expect("it is an SPDX name"));
        let needed = Expression::parse_mode(declared, ParseMode::LAX)?
            .minimized_requirements(&accepted)
            .with_context(|| format!("{declared} is not an accepted licence"))?;
        let is_needed = |name| {
            needed
                .iter()
                .any(|need| need.license.id() == Some(licence(name)))
        };
        let needs_apache = is_needed("Apache-2.0");
        let mut texts = self.files(LICENCE_FILES, needs_apache)?;
        let shipped =
            Vec::from_iter(texts.iter().flat_map(|text| text.split_whitespace())).join(" ");
        texts.extend(self.files(OTHER_NOTICES, needs_apache)?);
        for (name, words) in ACCEPTED {
            if is_needed(name) && !shipped.contains(words) {
                texts.push(standard_text(licence(name), &self.holders()));
            }
        }
        Ok(texts)
    }

    /// The texts of the files whose names start in one of these ways.
    fn files(&self, starts: [&str; 2], needs_apache: bool) -> anyhow::Result<Vec<String>> {
        let mut texts = Vec::new();
        for file in fs::read_dir(self.manifest_path.with_file_name(""))? {
            let file = file?;
            let name = file.file_name().to_string_lossy().to_lowercase();
            let is_notice = starts.iter().any(|start| name.starts_with(start));
            if is_notice && file.path().is_file() && (needs_apache || !name.contains("apache")) {
                let text = fs::read_to_string(file.path())?;
                texts.push(text.replace("\r\n", "\n").trim().to_owned());
            }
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

    const MIT: (&str, &str) = (
        "LICENSE-MIT",
        "Permission is hereby\ngranted, free of charge",
    );
    const APACHE: (&str, &str) = ("LICENSE-APACHE", "2. Grant of Copyright License.");

    fn named(name: &str) -> Crate {
        Crate {
            id: name.into(),
            name: name.into(),
            version: "1.0.0".into(),
            license: None,
            authors: Vec::new(),
            manifest_path: PathBuf::new(),
        }
    }

    fn notices(license: Option<&str>, files: &[(&str, &str)]) -> anyhow::Result<Vec<String>> {
        let folder = tempfile::tempdir()?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text)?;
        }
        let other = Crate {
            license: license.map(String::from),
            manifest_path: folder.path().join("Cargo.toml"),
            ..named("other")
        };
        other.notices()
    }

    #[test]
    fn every_listed_crate_is_found_unless_it_is_our_own() {
        let metadata = Metadata {
            packages: ["ours", "other", "unused"].map(named).into(),
            workspace_members: vec!["ours".into()],
        };
        let tree = "ours v1.0.0 (/ours)\nother v1.0.0\n\nother v1.0.0 (*)\n";
        let others = metadata.others_in(tree).unwrap();
        assert_eq!(
            Vec::from_iter(others.iter().map(|other| &other.name)),
            ["other"]
        );
        assert!(metadata.others_in("other v2.0.0").is_err());
    }

    #[test]
    fn each_licence_is_known_by_its_own_words() {
        for (name, words) in ACCEPTED {
            let text = Vec::from_iter(licence(name).text().split_whitespace()).join(" ");
            assert!(text.contains(words), "{name}");
        }
    }

    #[test]
    fn the_apache_licence_is_left_out_only_where_it_is_a_choice() {
        let files = [APACHE, MIT, ("README.md", "Read me")];
        assert_eq!(notices(Some("Apache-2.0/MIT"), &files).unwrap(), [MIT.1]);
        assert_eq!(
            notices(Some("Apache-2.0 AND MIT"), &files).unwrap().len(),
            2
        );
    }

    #[test]
    fn terms_that_the_licence_files_lack_are_added() {
        let text = notices(Some("MIT"), &[("COPYING", "See the web site")]).unwrap();
        assert!(text.concat().contains("Permission is hereby granted"));
        let text = notices(Some("MIT AND Unicode-3.0"), &[MIT]).unwrap();
        assert!(text.len() == 2 && text[1].contains("UNICODE LICENSE"));
    }

    #[test]
    fn a_crate_without_a_licence_file_gets_the_text_that_it_declares() {
        let text = notices(Some("MIT"), &[("NOTICE.md", MIT.1)])
            .unwrap()
            .concat();
        assert!(
            text.contains("the authors of other") && text.contains("Permission is hereby granted")
        );
    }

    #[test]
    fn an_undeclared_or_copyleft_licence_is_an_error() {
        assert!(notices(None, &[MIT]).is_err());
        assert!(notices(Some("GPL-3.0-only"), &[MIT]).is_err());
    }
}
