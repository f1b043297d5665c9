//! Each way to pick a word from every one of some classes: a mixed-radix counter.

use crate::find::candidate::WordId;
use crate::find::puzzle::{ClassId, Puzzle};

pub(super) struct Odometer {
    /// For each class, its first word.
    first_words: Vec<WordId>,
    /// For each word, the next of its class, and after the last the first again.
    next_words: Vec<WordId>,
    /// The first value of each digit, and its value now.
    starts: Vec<WordId>,
    pub(super) words: Vec<WordId>,
}

impl Odometer {
    pub(super) fn new<const N: usize>(puzzle: &Puzzle<N>) -> Self {
        let classes = (0..puzzle.classes.len() as ClassId).map(|class| puzzle.members(class));
        let mut next_words = vec![0; puzzle.pool.listed().len()];
        for members in classes.clone() {
            for (&word, &next) in members.iter().zip(members.iter().cycle().skip(1)) {
                next_words[word as usize] = next;
            }
        }
        Self {
            first_words: classes.map(|members| members[0]).collect(),
            next_words,
            starts: Vec::new(),
            words: Vec::new(),
        }
    }

    /// Gives each class a digit, longest first, set to its first word.
    #[inline]
    pub(super) fn set(&mut self, classes: &[ClassId]) {
        self.starts.clear();
        let first_word = |&class: &ClassId| self.first_words[class as usize];
        self.starts.extend(classes.iter().map(first_word));
        sort_few(&mut self.starts);
        self.words.clone_from(&self.starts);
    }

    /// Moves on to the next words, unless these were the last.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        for (at, &start) in self.starts.iter().enumerate() {
            let word = self.words[at];
            // Where a class repeats, no digit passes the one after it, so no set comes twice.
            self.words[at] = match self.words.get(at + 1) == Some(&word) {
                true => start,
                false => self.next_words[word as usize],
            };
            if self.words[at] != start {
                return true;
            }
        }
        false
    }
}

/// An insertion sort that never branches on the words, which is quickest for so few.
#[inline]
fn sort_few(words: &mut [WordId]) {
    for end in 1..words.len() {
        let mut largest = words[end];
        for word in &mut words[..end] {
            (*word, largest) = (largest.min(*word), largest.max(*word));
        }
        words[end] = largest;
    }
}
