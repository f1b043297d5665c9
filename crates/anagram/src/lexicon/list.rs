//! A user's word list, as people have them.

use std::fmt::{self, Display, Formatter};

use super::columns::Columns;
use super::lines::{is_padding, lines, rows};
use super::{BIT, Builder, Kind, Lexicon, LexiconError, Traits};
use crate::Alphabet;
use crate::quote::is_control;

/// Something about how a list was read. It displays as a sentence for the list's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListNote {
    /// It is a Hunspell dictionary, of which only the stems were read.
    Hunspell,
    /// It has several columns of text, of which only this one, counted from 1, was read.
    Column(usize),
    /// This many lines had no letters, had control characters, or were over 1,024 bytes.
    Skipped(usize),
}

impl Display for ListNote {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hunspell => f.write_str(
                "the word list is a Hunspell dictionary and was read as its stems, \
                 so plurals and other inflections are missing",
            ),
            Self::Column(column) => {
                write!(f, "only column {column} of the word list was read as words")
            }
            Self::Skipped(1) => f.write_str("1 line of the word list held no usable word"),
            Self::Skipped(lines) => write!(f, "{lines} lines of the word list held no usable word"),
        }
    }
}

impl Lexicon {
    /// Reads a list with one entry a line. [`decode`](crate::decode) makes text of a file's bytes.
    ///
    /// It may have comment lines and a header row, and a score or count beside each word, which
    /// then feeds the ranking. A Hunspell `.dic` is read as its stems.
    ///
    /// ```
    /// use parlour_anagram::{Alphabet, Lexicon};
    ///
    /// let lexicon = Lexicon::from_list("# mine\nDIRTY;50\nice cream;60", Alphabet::default())?;
    /// assert_eq!(lexicon.size(), 2);
    /// # Ok::<(), parlour_anagram::LexiconError>(())
    /// ```
    pub fn from_list(text: &str, alphabet: Alphabet) -> Result<Self, LexiconError> {
        let mut reader = Reader {
            builder: Builder::new(alphabet),
            weights: Vec::new(),
            skipped: 0,
        };
        // Room that goes unused is never touched, whereas growing copies everything.
        reader.builder.lexicon.text.reserve(text.len());
        reader.builder.lexicon.records.reserve(text.len() / 8);
        if is_hunspell(text) {
            reader.builder.lexicon.notes.push(ListNote::Hunspell);
            let entries = lines(text).skip(1).filter(|line| !line.starts_with('\t'));
            entries
                .map(stem)
                .try_for_each(|stem| reader.add(stem, None))?;
        } else {
            let columns = Columns::guess(rows(text));
            reader.builder.lexicon.notes.extend(columns.note());
            let mut rows = rows(text);
            rows.by_ref().take(columns.heading_lines()).for_each(drop);
            while let Some(row) = rows.next() {
                let (word, weight) = columns.read(row);
                reader.add(word, weight)?;
                if columns.has_word_first() {
                    rows.rest = reader.builder.push_plain_lines(rows.rest, traits(USUAL))?;
                }
            }
        }
        reader.finish()
    }
}

/// A Hunspell dictionary opens with the number of its entries, and they have flags after a slash.
fn is_hunspell(text: &str) -> bool {
    let count = lines(text)
        .next()
        .map(|line| line.trim_matches(is_padding).parse::<usize>());
    count.is_some_and(|count| {
        count.is_ok_and(|count| {
            lines(text).any(|line| line.contains('/')) || count == lines(text).count() - 1
        })
    })
}

/// A Hunspell entry without its flags, and without fields such as ` po:noun`.
fn stem(line: &str) -> &str {
    let entry = line.split(['/', '\t']).next().unwrap_or(line);
    let before_field = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
    &entry[..before_field.unwrap_or(entry.len())]
}

struct Reader {
    builder: Builder,
    /// The weights of the first entries, as far as the last that has one.
    weights: Vec<Option<f32>>,
    skipped: usize,
}

impl Reader {
    fn add(&mut self, word: &str, weight: Option<f32>) -> Result<(), LexiconError> {
        let plain = word.bytes().all(|byte| byte.is_ascii_lowercase());
        let word = if plain { word } else { without_remark(word) };
        let traits = traits(if plain { USUAL } else { rarity_by_looks(word) });
        if !plain && word.contains(is_control) || !self.builder.push(word, traits)? {
            self.skipped += 1;
        } else if weight.is_some() {
            self.weights.resize(self.builder.lexicon.size() - 1, None);
            self.weights.push(weight);
        }
        Ok(())
    }

    fn finish(self) -> Result<Lexicon, LexiconError> {
        let mut lexicon = self.builder.lexicon;
        if lexicon.records.is_empty() {
            return Err(LexiconError::Empty);
        }
        if let Some(scale) = Scale::of(&self.weights) {
            for (index, record) in lexicon.records.iter_mut().enumerate() {
                let weight = self.weights.get(index).copied().flatten();
                record.traits.rarity = (scale.rarity(weight) * BIT) as u16;
            }
        }
        lexicon
            .notes
            .extend((self.skipped > 0).then_some(ListNote::Skipped(self.skipped)));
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

fn without_remark(word: &str) -> &str {
    word.split_once(" #")
        .map_or(word, |(word, _)| word)
        .trim_matches(is_padding)
}

/// The rarity, in bits, of a word of which nothing is known.
const USUAL: f32 = 16.0;

/// Without weights, names and possessives come after plain words.
fn rarity_by_looks(word: &str) -> f32 {
    let is_name = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let marks = u8::from(is_name) + u8::from(word.contains(['\'', '’']));
    USUAL + 2.0 * f32::from(marks)
}

/// The range of a list's weights.
struct Scale {
    least: f32,
    most: f32,
}

impl Scale {
    fn of(weights: &[Option<f32>]) -> Option<Self> {
        let weights = weights.iter().flatten().copied();
        let (least, most) = (weights.clone().reduce(f32::min)?, weights.reduce(f32::max)?);
        (least < most).then_some(Self { least, most })
    }

    /// Scores up to 100 are spread evenly. Counts and frequencies go by their logarithm. A word
    /// without a weight is taken to be as rare as any.
    fn rarity(&self, weight: Option<f32>) -> f32 {
        let weight = weight.unwrap_or(self.least);
        if self.least < 0.0 || (1.0..=100.0).contains(&self.most) {
            12.0 + 12.0 * (self.most - weight) / (self.most - self.least.min(0.0))
        } else {
            6.0 + (self.most / weight).log2().min(40.0)
        }
    }
}
