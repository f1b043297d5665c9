//! The title or licence that may stand above a list.

use super::lines::{all_lines, is_blank, is_comment, offset};
use super::number::bare_number;
use super::rarity::is_capitalised;
use super::sample::{most, share};

/// How far down a preamble may end, in lines. As many again show what the list is like.
const DEEPEST: usize = 150;
/// The most lines in a title above a list that is itself like prose.
const LONGEST_TITLE: usize = 3;
/// How many single words show that a sentence right above them is no entry.
const FEWEST_BELOW_BARE_TITLE: usize = 100;

/// Splits `text` after its preamble: prose that a blank line or a rule parts from a list unlike it.
pub(super) fn split(text: &str) -> (&str, &str) {
    let lines = all_lines(text).take(2 * DEEPEST);
    let lines: Vec<_> = lines.filter(|line| !is_comment(line)).collect();
    // What follows the count of a Hunspell dictionary is that format's to read.
    if lines
        .first()
        .is_some_and(|line| line.trim().parse::<usize>().is_ok())
    {
        return text.split_at(0);
    }
    if has_bare_title(&lines) {
        return text.split_at(offset(text, lines[0]) + lines[0].len());
    }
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
    let [heading, list] = [above, below]
        .map(|lines| Vec::from_iter(lines.iter().copied().filter(|line| !is_break(line))));
    let is_title = heading.len() <= LONGEST_TITLE;
    let is_caption = |line: &&str| {
        is_capitalised(line) && line.contains(' ') && !line.contains([',', ';', '\t'])
    };
    if is_title && most(&heading, is_caption) && share(&list, |line| is_row(line)) == 1.0 {
        return true;
    }
    let is_unbroken = || {
        let mut list = below.iter().skip_while(|line| is_break(line));
        let entries = list.by_ref().take_while(|line| !is_break(line)).count();
        entries > 2 * heading.len() && list.all(|line| is_break(line))
    };
    let is_set_off =
        is_rule(below[0]) || is_title && heading.iter().any(|line| speaks_of_list(line));
    let is_prose = |lines: &[&str]| share(lines, |line| is_sentence(line)) > 0.25;
    is_prose(&heading)
        && heading.iter().any(|line| is_notice(line))
        && !list.is_empty()
        && (!is_prose(&list) || is_set_off && is_unbroken())
}

/// Whether the first line is a notice, and many follow that are all single words.
fn has_bare_title(lines: &[&str]) -> bool {
    lines.len() > FEWEST_BELOW_BARE_TITLE
        && is_notice(lines[0])
        && lines[1..].iter().all(|line| !line.trim().contains(' '))
}

/// Whether a line could be from a paragraph, and is not a short entry or a row of a table.
fn is_sentence(line: &str) -> bool {
    let least = if line.starts_with(char::is_lowercase) {
        6
    } else {
        3
    };
    is_notice(line) || !is_row(line) && line.split_whitespace().count() >= least
}

/// Whether a line has a sign of being about the list, which a mere phrase or name lacks.
fn is_notice(line: &str) -> bool {
    let line = line.trim().trim_end_matches([',', ';']);
    let is_punctuated = line.ends_with(['.', ':']) || line.contains(": ");
    line.contains(' ') && !is_row(line) && (is_punctuated || speaks_of_list(line))
}

fn speaks_of_list(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut signs = "©|copyright|http|word list|wordlist| words|dictionary|utf-8".split('|');
    signs.any(|sign| line.contains(sign))
}

/// Whether a line has a tab, or ends in a cell that is a number.
fn is_row(line: &str) -> bool {
    let last = line
        .trim()
        .trim_end_matches([',', ';'])
        .rsplit_once([';', ',']);
    line.trim().contains('\t') || last.is_some_and(|(_, last)| bare_number(last).is_some())
}

fn is_break(line: &str) -> bool {
    is_blank(line) || is_rule(line)
}

/// A line such as `-----`.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.chars().all(|c| "-=_*~".contains(c))
}
