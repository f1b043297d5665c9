//! The title or licence that may stand above a list.

use super::lines::{all_lines, is_blank, is_comment, offset};
use super::sample::{most, share};

/// How far down a preamble may end, in lines. As many again show what the list is like.
const DEEPEST: usize = 150;
/// The most lines in a title above a list that is itself like prose.
const LONGEST_TITLE: usize = 3;

/// Splits `text` after its preamble: prose that a blank line or a rule parts from a list unlike it.
pub(super) fn split(text: &str) -> (&str, &str) {
    let lines = all_lines(text).take(2 * DEEPEST);
    let lines: Vec<_> = lines.filter(|line| !is_comment(line)).collect();
    let (mut end, mut paragraph) = (0, 0);
    for (at, line) in lines.iter().enumerate().take(DEEPEST) {
        if !is_break(line) {
            continue;
        }
        // A paragraph that is mostly single words is part of the list, as is all that follows.
        let entries = &lines[paragraph..at];
        let is_list = most(entries, |line| !line.trim().contains(' '));
        if is_list && (entries.len() > 2 || end == 0) {
            break;
        }
        paragraph = at + 1;
        let (above, below) = lines.split_at(at);
        if (!is_list || is_rule(line)) && is_preamble(above, below) {
            end = offset(text, line) + line.len();
        }
    }
    text.split_at(end)
}

fn is_preamble(above: &[&str], below: &[&str]) -> bool {
    let filled = |lines: &[&'_ str]| -> Vec<bool> {
        let lines = lines.iter().filter(|line| !is_break(line));
        lines.map(|line| is_sentence(line)).collect()
    };
    let (heading, list) = (filled(above), filled(below));
    let is_unbroken = || {
        let mut list = below.iter().skip_while(|line| is_break(line));
        let entries = list.by_ref().take_while(|line| !is_break(line)).count();
        entries > 2 * heading.len() && list.all(|line| is_break(line))
    };
    let is_set_off = heading.len() <= LONGEST_TITLE || is_rule(below[0]);
    share(&heading, |&sentence| sentence) > 0.25
        && !list.is_empty()
        && (share(&list, |&sentence| sentence) < 0.25 || is_set_off && is_unbroken())
}

/// Whether a line reads as a sentence or a title, and not as an entry or a row of a table.
fn is_sentence(line: &str) -> bool {
    let line = line.trim().trim_end_matches([',', ';']);
    let words = line.split_whitespace().count();
    let is_row = line.contains('\t')
        || line
            .rsplit_once([';', ','])
            .is_some_and(|(_, last)| last.parse::<f32>().is_ok());
    let is_title = words >= 3 && !line.starts_with(char::is_lowercase);
    !is_row && (is_title || words >= 6 || words >= 2 && line.contains(['.', ':', '©']))
}

fn is_break(line: &str) -> bool {
    is_blank(line) || is_rule(line)
}

/// A line such as `-----`.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.chars().all(|c| "-=_*~".contains(c))
}
