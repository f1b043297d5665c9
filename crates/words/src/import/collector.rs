//! Gathering what the reader of any format finds into a lexicon and its report.

use parlour_text::is_control;

use super::lines::{count_ends, is_padding, offset};
use super::number::Notation;
use super::rarity::{self, Scale, USUAL};
use super::total::Sum;
use crate::letters::Alphabet;
use crate::list::options::{ListFormat, Order};
use crate::list::report::{ListNote, ListReport, Reason, SkippedLine};
use crate::progress::{Budget, Watch};
use crate::store::{BIT, Builder, Kind, Lexicon, LexiconError, Traits};

/// What it costs to read an entry or try a form, in the steps of a search.
const STEPS_AN_ENTRY: usize = 16;
/// The most bytes of plain lines that are copied between two ticks.
const LONGEST_RUN: usize = 1 << 18;
const BEST: usize = 10;
/// How many skipped lines a report keeps, and how many bytes of each.
const MOST_KEPT: usize = 1000;
const LONGEST_SKIPPED: usize = 200;

/// What a list says on one line.
#[derive(Clone, Copy, Default)]
pub(super) struct Listed<'a> {
    pub(super) word: &'a str,
    pub(super) weight: Option<f32>,
    pub(super) definition: &'a str,
}

impl<'a> Listed<'a> {
    pub(super) fn word(word: &'a str) -> Self {
        Self {
            word,
            ..Self::default()
        }
    }
}

pub(super) struct Collector<'a> {
    pub(super) builder: Builder,
    pub(super) report: ListReport,
    pub(super) order: Order,
    /// The weights of the first entries, as far as the last that has one.
    weights: Vec<Option<f32>>,
    sum: Sum,
    /// How many lines the notes must tell of.
    headings: usize,
    unusable: usize,
    bad_weights: usize,
    /// The whole list, of which every line that is passed in is a slice.
    source: &'a [u8],
    /// The offset and the number of the line that was last skipped.
    last_skipped: (usize, usize),
    budget: Budget<'a>,
}

impl<'a> Collector<'a> {
    pub(super) fn new(source: &'a [u8], alphabet: Alphabet, watch: Watch<'a>) -> Self {
        let mut builder = Builder::new(alphabet);
        // Room that goes unused is never touched, whereas growing copies everything.
        builder.lexicon.text.reserve(source.len());
        builder.lexicon.records.reserve(source.len() / 8);
        Self {
            builder,
            report: ListReport::default(),
            order: Order::HighestFirst,
            weights: Vec::new(),
            sum: Sum::default(),
            headings: 0,
            unusable: 0,
            bad_weights: 0,
            source,
            last_skipped: (0, 1),
            budget: Budget::new(watch),
        }
    }

    /// Counts entries read or forms tried, and now and then asks whether to go on.
    #[inline]
    pub(super) fn tick(&mut self, entries: usize) -> Result<(), LexiconError> {
        self.budget.spend(entries * STEPS_AN_ENTRY)?;
        Ok(())
    }

    /// The weight in a cell. One that is filled, but with no number, is counted for a note.
    pub(super) fn weight(&mut self, cell: &str, notation: Notation) -> Option<f32> {
        let weight = notation.read(cell);
        self.bad_weights += usize::from(weight.is_none() && !cell.is_empty());
        weight
    }

    /// Adds the entry of a line, or else records why the line is skipped.
    #[inline]
    pub(super) fn add(
        &mut self,
        line: impl AsRef<[u8]>,
        listed: Listed,
    ) -> Result<(), LexiconError> {
        self.tick(1)?;
        if self
            .sum
            .is_total(listed, self.report.format == ListFormat::Scored)
        {
            self.skip(line, Reason::Total);
            return Ok(());
        }
        let has_only = |test: fn(&u8) -> bool| listed.word.as_bytes().iter().all(test);
        // Most entries are in one case, and need no closer look.
        let (word, rarity, has_control) =
            if has_only(u8::is_ascii_lowercase) || has_only(u8::is_ascii_uppercase) {
                (listed.word, USUAL, false)
            } else {
                let word = tidied(listed.word);
                (word, rarity::by_looks(word), word.contains(is_control))
            };
        if has_control || !self.builder.push(word, traits(rarity))? {
            let reason = match word.len() {
                _ if word.contains(['\n', '\r']) => Reason::LineBreak,
                _ if has_control => Reason::Control,
                ..=Builder::LONGEST => Reason::NoLetters,
                _ => Reason::TooLong,
            };
            self.skip(line, reason);
            return Ok(());
        }
        let lexicon = &mut self.builder.lexicon;
        let record = lexicon.size() - 1;
        if listed.weight.is_some() {
            self.weights.resize(record, None);
            self.weights.push(listed.weight);
        }
        if !listed.definition.is_empty() {
            lexicon.definitions.push(record, listed.definition);
        }
        Ok(())
    }

    /// Adds a form that a Hunspell dictionary makes, as so many bits rarer than it looks.
    pub(super) fn add_form(&mut self, form: &str, bits: f32) -> Result<(), LexiconError> {
        if !form.contains(is_control) {
            let traits = traits(rarity::by_looks(form) + bits);
            self.builder.push(form, traits)?;
        }
        Ok(())
    }

    /// Adds the lines that open `text` and hold only a to z, and returns the rest of it.
    #[inline]
    pub(super) fn add_plain_run<'t>(&mut self, text: &'t str) -> Result<&'t str, LexiconError> {
        let taken = self
            .builder
            .push_plain_lines(text, LONGEST_RUN, traits(USUAL))?;
        self.tick(taken / 32)?;
        Ok(&text[taken..])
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
        if self.report.skipped.len() == MOST_KEPT {
            return;
        }
        let to = offset(self.source, line);
        let (from, number) = Some(self.last_skipped)
            .filter(|last| last.0 <= to)
            .unwrap_or((0, 1));
        self.last_skipped = (to, number + count_ends(&self.source[from..to]));
        self.report.skipped.push(SkippedLine {
            line: self.last_skipped.1,
            text: text[..text.floor_char_boundary(LONGEST_SKIPPED)].to_owned(),
            reason,
        });
    }

    pub(super) fn note(&mut self, note: ListNote) {
        self.builder.lexicon.notes.push(note);
    }

    pub(super) fn finish(mut self) -> Result<Lexicon, LexiconError> {
        for (lines, note) in [
            (self.headings, ListNote::Heading(self.headings)),
            (self.unusable, ListNote::Skipped(self.unusable)),
            (self.bad_weights, ListNote::BadWeights(self.bad_weights)),
        ] {
            self.builder
                .lexicon
                .notes
                .extend((lines > 0).then_some(note));
        }
        self.report.skipped.sort_by_key(|skipped| skipped.line);
        let (mut lexicon, mut report) = (self.builder.lexicon, self.report);
        if lexicon.records.is_empty() && report.is_whole() {
            return Err(LexiconError::Empty);
        }
        let scale = Scale::of(&self.weights, lexicon.size(), self.order);
        if let Some(scale) = &scale {
            for (index, record) in lexicon.records.iter_mut().enumerate() {
                let weight = self.weights.get(index).copied().flatten();
                record.traits = traits(scale.rarity(weight));
            }
        }
        report.best = best(&lexicon, traits(scale.map_or(USUAL, |_| 0.0)).rarity);
        report.entries = lexicon.size();
        report.definitions = lexicon.definitions.len();
        lexicon.report = Some(report);
        Ok(lexicon)
    }
}

fn traits(rarity: f32) -> Traits {
    Traits {
        rarity: (rarity * BIT) as u16,
        role: 0,
        kind: Kind::default(),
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
    let unbulleted = word.strip_prefix(['-', '*', '•']);
    let unbulleted = unbulleted.filter(|rest| rest.starts_with(' '));
    unbulleted.unwrap_or(word).trim_matches(is_padding)
}

/// The spellings that rank best. No entry is less rare than `floor`, which ends the search early.
fn best(lexicon: &Lexicon, floor: u16) -> Vec<String> {
    let mut best: Vec<(u16, &str)> = Vec::new();
    for entry in lexicon.entries() {
        let rarity = entry.traits().rarity;
        match best.get(BEST - 1) {
            Some(&(last, _)) if last <= floor => break,
            Some(&(last, _)) if last <= rarity => continue,
            _ if best.contains(&(rarity, entry.spelling())) => continue,
            _ => {}
        }
        let place = best.partition_point(|&(other, _)| other <= rarity);
        best.insert(place, (rarity, entry.spelling()));
        best.truncate(BEST);
    }
    Vec::from_iter(best.into_iter().map(|(_, word)| word.to_owned()))
}
