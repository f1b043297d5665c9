//! The plain format: one entry a line.

use super::collector::{Collector, Listed};
use super::lines::lines;
use crate::store::LexiconError;

pub(super) fn read(text: &str, collector: &mut Collector) -> Result<(), LexiconError> {
    let mut lines = lines(text);
    while let Some(line) = lines.next() {
        collector.add(line, Listed::word(entry(line)))?;
        lines.rest = collector.add_plain_run(lines.rest)?;
    }
    Ok(())
}

/// A line without the quotes around it, or any remark after a tab.
#[inline]
pub(super) fn entry(line: &str) -> &str {
    if !line.bytes().any(|byte| matches!(byte, b'\t' | b'"')) {
        return line;
    }
    let entry = line.trim().split('\t').next().unwrap_or_default().trim();
    let inside = entry
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(entry)
}
