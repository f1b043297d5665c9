//! Gathering what the reader of any format finds into a lexicon and its report.

use parlour_text::is_control;

use super::lines::{count_ends, is_capitalised, is_content, is_padding, offset, split_line};
use super::number::number;
use super::weights::Weights;
use crate::letters::Alphabet;
use crate::list::options::ListFormat;
use crate::list::report::{ListNote, ListReport, Reason, SkippedLine};
use crate::progress::{Budget, STEPS_AN_ITEM, Watch};
use crate::store::builder::{Builder, LONGEST};
use crate::store::{BIT, Entries, Lexicon, LexiconError, Traits};

/// The rarity in bits of a word of which nothing is known.
const USUAL: f32 = 16.0;
const BEST: usize = 10;
/// How many skipped lines a report keeps, and how many bytes of each.
const MOST_KEPT: usize = 1000;
const LONGEST_SKIPPED: usize = 200;

/// What a list says on one line: a word, its weight and its definition. The last two may be empty.
pub(super) type Listed<'a> = [&'a str; 3];

pub(super) struct Collector<'a> {
    builder: Builder,
    pub(super) report: ListReport,
    pub(super) weights: Weights,
    /// How many lines the notes must tell of.
    headings: usize,
    unusable: usize,
    bad_weights: usize,
    /// The whole list, of which every line that is passed in is a slice.
    source: &'a [u8],
    budget: Budget<'a>,
}

impl<'a> Collector<'a> {
    pub(super) fn new(source: &'a [u8], alphabet: Alphabet, watch: Watch<'a>) -> Self {
        let mut entries = Entries::default();
        // Room that goes unused is never touched, whereas growing copies everything.
        entries.text.reserve(source.len());
        entries.records.reserve(source.len() / 8);
        Self {
            builder: Builder::new(entries, alphabet),
            report: ListReport::default(),
            weights: Weights::default(),
            headings: 0,
            unusable: 0,
            bad_weights: 0,
            source,
            budget: Budget::new(watch),
        }
    }

    /// Counts entries read or forms tried, and now and then asks whether to go on.
    #[inline]
    pub(super) fn tick(&mut self, entries: usize) -> Result<(), LexiconError> {
        Ok(self.budget.spend(entries * STEPS_AN_ITEM).map(drop)?)
    }

    /// Adds a list of one entry a line. A line of only a to z is a word, whatever the format.
    pub(super) fn add_lines(
        &mut self,
        mut text: &str,
        split: impl Fn(&str) -> Listed,
    ) -> Result<(), LexiconError> {
        while !text.is_empty() {
            let (line, rest) = split_line(text);
            if is_content(line) {
                self.add(line, split(line))?;
            }
            let taken = self.builder.push_plain_lines(rest, traits(USUAL))?;
            self.tick(taken / 32)?;
            text = &rest[taken..];
        }
        Ok(())
    }

    /// Adds the entry of a line, or else records why the line is skipped.
    #[inline]
    pub(super) fn add(
        &mut self,
        line: &str,
        [word, cell, definition]: Listed,
    ) -> Result<(), LexiconError> {
        self.tick(1)?;
        let weight = number(cell, self.weights.has_decimal_comma);
        self.bad_weights += usize::from(weight.is_none() && !cell.is_empty());
        let (word, is_score) = (tidied(word), self.report.format == ListFormat::Scored);
        let reason = if weight.is_some_and(|it| self.weights.is_total(word, it, is_score)) {
            Reason::Total
        } else if self.add_word(word, 0.0)? {
            if let Some(weight) = weight {
                self.weights.push(self.builder.entries.len() - 1, weight);
            }
            if !definition.is_empty() {
                self.builder.define(definition);
            }
            return Ok(());
        } else if word.contains(is_control) {
            Reason::Control
        } else if word.len() > LONGEST {
            Reason::TooLong
        } else {
            Reason::NoLetters
        };
        self.skip(line, reason);
        Ok(())
    }

    /// Adds a word as so many bits rarer than it looks, if it is usable. Names and possessives
    /// look rarer than plain words.
    #[inline]
    pub(super) fn add_word(&mut self, word: &str, bits: f32) -> Result<bool, LexiconError> {
        let has_signs = !word.bytes().all(|byte| byte.is_ascii_alphabetic());
        let marks =
            u8::from(is_capitalised(word)) + u8::from(has_signs && word.contains(['\'', '’']));
        let traits = traits(USUAL + 2.0 * f32::from(marks) + bits);
        Ok(!(has_signs && word.contains(is_control)) && self.builder.push(word, traits)?)
    }

    /// Records a line that gives no entry, for the report and for a note.
    #[cold]
    pub(super) fn skip(&mut self, line: impl AsRef<[u8]>, reason: Reason) {
        match reason {
            Reason::Heading | Reason::Total | Reason::Aside | Reason::Comment => self.headings += 1,
            _ => self.unusable += 1,
        }
        let line = line.as_ref();
        let text = String::from_utf8_lossy(&line[..line.len().min(LONGEST_SKIPPED)]);
        self.skip_showing(line, &text, reason);
    }

    /// Records, for the report alone, a line that the file itself marks as no entry.
    pub(super) fn skip_showing(&mut self, line: &[u8], text: &str, reason: Reason) {
        self.report.skipped_count += 1;
        if self.report.skipped.len() < MOST_KEPT {
            self.report.skipped.push(SkippedLine {
                // `finish` turns this into the line's number.
                line: offset(self.source, line),
                text: text[..text.floor_char_boundary(LONGEST_SKIPPED)].to_owned(),
                reason: reason.to_string(),
            });
        }
    }

    pub(super) fn finish(self) -> Result<Lexicon, LexiconError> {
        let (mut builder, mut report) = (self.builder, self.report);
        let entries = &mut builder.entries;
        if entries.records.is_empty() && report.is_whole() {
            return Err(LexiconError::Empty);
        }
        for (lines, note) in [
            (self.headings, ListNote::Heading(self.headings)),
            (self.unusable, ListNote::Skipped(self.unusable)),
            (self.bad_weights, ListNote::BadWeights(self.bad_weights)),
        ] {
            report.notes.extend((lines > 0).then_some(note));
        }
        report.skipped.sort_by_key(|skipped| skipped.line);
        let (mut counted, mut line) = (0, 1);
        for skipped in &mut report.skipped {
            line += count_ends(&self.source[counted..skipped.line]);
            counted = std::mem::replace(&mut skipped.line, line);
        }
        let rarities = self.weights.rarities(entries.len());
        for (record, &rarity) in entries.records.iter_mut().zip(rarities.iter().flatten()) {
            record.traits = traits(rarity);
        }
        report.best = best(entries, rarities.map_or(USUAL, |_| 0.0));
        (report.entries, report.definitions) = (entries.len(), entries.definitions.len());
        Ok(Lexicon::imported(builder, report))
    }
}

fn traits(rarity: f32) -> Traits {
    Traits {
        rarity: (rarity * BIT) as u16,
        ..Traits::default()
    }
}

/// An entry without the bullet before it, or the remark after it.
#[inline]
fn tidied(word: &str) -> &str {
    let word = word.trim_matches(is_padding);
    if !word.as_bytes().contains(&b' ') {
        return word;
    }
    let word = word.split_once(" #").map_or(word, |(word, _)| word);
    let is_bulleted = |(first, _): &(&str, _)| matches!(*first, "-" | "*" | "•");
    let (_, word) = word
        .split_once(' ')
        .filter(is_bulleted)
        .unwrap_or(("", word));
    word.trim_matches(is_padding)
}

/// The spellings that rank best. No entry is less rare than `floor`, which ends the search early.
fn best(entries: &Entries, floor: f32) -> Vec<String> {
    let mut best: Vec<(f32, &str)> = Vec::new();
    for entry in entries.iter() {
        let place = best.partition_point(|&(other, _)| other <= entry.rarity());
        if place < BEST && !best.contains(&(entry.rarity(), entry.spelling())) {
            best.insert(place, (entry.rarity(), entry.spelling()));
            best.truncate(BEST);
        } else if best.get(BEST - 1).is_some_and(|&(last, _)| last <= floor) {
            break;
        }
    }
    Vec::from_iter(best.into_iter().map(|(_, word)| word.to_owned()))
}
