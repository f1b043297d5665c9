//! Reading the files of Debian's packages.

use std::fs;
use std::path::Path;

use anyhow::Context;

/// The paragraph of a package's copyright file that covers its data.
pub(super) fn notice(share: &Path, package: &str) -> anyhow::Result<Vec<u8>> {
    let file = read_text(&share.join("doc").join(package).join("copyright"), package)?;
    let notice = file
        .split("\n\n")
        .find_map(|paragraph| paragraph.strip_prefix("Files: *\n"))
        .with_context(|| format!("the copyright file of {package} has changed"))?;
    Ok(format!("{notice}\n").into_bytes())
}

pub(super) fn read(path: &Path, package: &str) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}: install {package}", path.display()))
}

pub(super) fn read_text(path: &Path, package: &str) -> anyhow::Result<String> {
    Ok(String::from_utf8(read(path, package)?)?)
}
