//! The plain format: one entry a line.

use super::collector::{Collector, Listed};
use super::lines::lines;
use crate::store::LexiconError;

pub(super) fn read(text: &str, collector: &mut Collector) -> Result<(), LexiconError> {
    let mut lines = lines(text);
    while let Some(line) = lines.next() {
        collector.add(line, Listed::word(unquoted(line)))?;
        lines.rest = collector.add_plain_run(lines.rest)?;
    }
    Ok(())
}

/// An entry without any quotes around it.
#[inline]
pub(super) fn unquoted(entry: &str) -> &str {
    let inside = entry.trim_ascii().strip_prefix('"');
    inside
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(entry)
}
