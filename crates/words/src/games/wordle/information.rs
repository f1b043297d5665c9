//! How much a guess is expected to tell: the entropy of its colours over the possible answers.

use rustc_hash::FxHashMap;

use crate::store::BIT;
use crate::words::Word;

/// A word of this rarity, in bits, is half as likely to be the answer as an everyday one.
const HALF_AS_LIKELY: f32 = 20.0;
/// The longest word whose colourings each have a place in a table.
const LONGEST_TABLED: usize = 8;

/// How likely a word is to be an answer, beside others. Setters choose evenly among the words that
/// everybody knows, and seldom any other.
pub(super) fn likelihood(word: &Word) -> f32 {
    1.0 / (1.0 + (f32::from(word.rarity) / BIT - HALF_AS_LIKELY).exp2())
}

/// Possible answers, laid out a place at a time so that the compiler marks many at once.
pub(super) struct Answers {
    /// For each place, every answer's letter there.
    columns: Vec<Vec<u16>>,
    /// They sum to 1.
    chances: Vec<f32>,
    numbers: FxHashMap<char, u16>,
    /// For each answer, the colours that the guess in hand gets, as digits in base 3.
    colourings: Vec<u32>,
    /// For each answer, its copies of the letter in hand that are neither green nor yet yellow.
    spare: Vec<u16>,
    table: Vec<f32>,
}

impl Answers {
    pub(super) fn new(words: &[Word], length: usize) -> Self {
        let (mut columns, mut numbers) = (vec![Vec::new(); length], FxHashMap::default());
        for word in words {
            for (column, (letter, _)) in columns.iter_mut().zip(word.letters()) {
                let next = numbers.len() as u16;
                column.push(*numbers.entry(letter).or_insert(next));
            }
        }
        let total: f32 = words.iter().map(likelihood).sum();
        let colourings = (length <= LONGEST_TABLED).then(|| 3_usize.pow(length as u32));
        Self {
            columns,
            chances: words.iter().map(|word| likelihood(word) / total).collect(),
            numbers,
            colourings: vec![0; words.len()],
            spare: vec![0; words.len()],
            table: vec![0.0; colourings.unwrap_or(0)],
        }
    }

    /// The bits that a guess is expected to give.
    pub(super) fn information(&mut self, guess: &Word) -> f32 {
        self.mark(guess);
        let surprise = |chance: f32| match chance > 0.0 {
            true => -chance * chance.log2(),
            false => 0.0,
        };
        let answers = self.colourings.iter().zip(&self.chances);
        if self.table.is_empty() {
            let mut table = FxHashMap::<u32, f32>::default();
            answers.for_each(|(&colouring, chance)| *table.entry(colouring).or_default() += chance);
            return table.into_values().map(surprise).sum();
        }
        answers.for_each(|(&colouring, chance)| self.table[colouring as usize] += chance);
        let take = |chance: &mut f32| surprise(std::mem::take(chance));
        if self.table.len() <= self.colourings.len() {
            return self.table.iter_mut().map(take).sum();
        }
        let used = self.colourings.iter();
        used.map(|&colouring| take(&mut self.table[colouring as usize]))
            .sum()
    }

    /// Beyond 20 letters the digits wrap around, and so serve as a hash.
    fn mark(&mut self, guess: &Word) {
        let number = |(letter, _)| self.numbers.get(&letter).copied();
        let guess = Vec::from_iter(guess.letters().map(number));
        self.colourings.fill(0);
        for (first, &own) in guess.iter().enumerate() {
            // A letter that no answer has is always grey.
            let Some(letter) = own.filter(|_| !guess[..first].contains(&own)) else {
                continue;
            };
            self.spare.fill(0);
            for place in (0..guess.len()).filter(|&place| guess[place] != own) {
                for (spare, &other) in self.spare.iter_mut().zip(&self.columns[place]) {
                    *spare = spare.wrapping_add(u16::from(other == letter));
                }
            }
            for place in (first..guess.len()).filter(|&place| guess[place] == own) {
                let yellow = 3_u32.wrapping_pow(place as u32);
                let green = yellow.wrapping_mul(2);
                let answers = self.colourings.iter_mut().zip(&mut self.spare);
                for ((colouring, spare), &other) in answers.zip(&self.columns[place]) {
                    let is_yellow = (other != letter) & (*spare > 0);
                    *spare = spare.wrapping_sub(u16::from(is_yellow));
                    let digit = if other == letter { green } else { 0 }
                        | if is_yellow { yellow } else { 0 };
                    *colouring = colouring.wrapping_add(digit);
                }
            }
        }
    }
}
