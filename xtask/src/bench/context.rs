//! What every suite needs: the programs to time, and a folder for their inputs.

use std::path::PathBuf;

use super::job::Job;

pub(super) struct Bench {
    pub(super) parlour: PathBuf,
    pub(super) yafu: Option<PathBuf>,
    pub(super) rows: Vec<String>,
    pub(super) scratch: PathBuf,
}

impl Bench {
    pub(super) fn parlour(&self, arguments: &[&str]) -> Job {
        Job::new(&self.parlour, arguments)
    }

    pub(super) fn wants(&self, work: &str) -> bool {
        self.rows.is_empty() || self.rows.iter().any(|text| work.contains(text))
    }

    /// Writes an input for the jobs, and returns its path.
    pub(super) fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<PathBuf> {
        let path = self.scratch.join(name);
        std::fs::write(&path, contents)?;
        Ok(path)
    }
}
