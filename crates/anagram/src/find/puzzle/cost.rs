//! What a word costs. The best anagrams are the cheapest.

use rustc_hash::FxHashSet;

use parlour_words::store::{BIT, Entry};

/// In fractions of a bit: see [`BIT`].
pub(crate) type Cost = i64;

/// More than any anagram costs, and small enough to add to.
pub(crate) const UNREACHABLE: Cost = Cost::MAX / 4;

/// The rarity, in bits, of a word that is familiar to all, and what such a word costs.
const FAMILIAR: f32 = 14.0;
const FAMILIAR_COST: f32 = 11.0;
/// Each bit of rarity above that costs a bit. Each below it saves only this much, or strings of
/// "it", "to" and "a" would beat everything.
const COMMONER_STILL: f32 = 0.5;
/// The cost of a word of one letter. One of two letters costs half of it, and so on.
const SHORTNESS: f32 = 4.0;
/// A run of this many letters, taken unchanged from the phrase, is penalised.
const RUN: usize = 4;
/// What each such run costs, since an anagram should surprise.
const COPIED: f32 = 1.2;

pub(super) struct Costs {
    runs: FxHashSet<[char; RUN]>,
}

impl Costs {
    pub(super) fn new(phrase_letters: &str) -> Self {
        Self {
            runs: runs(phrase_letters).collect(),
        }
    }

    pub(super) fn of(&self, entry: Entry) -> Cost {
        let rarer = entry.rarity() - FAMILIAR;
        let rarity = FAMILIAR_COST + rarer.max(COMMONER_STILL * rarer);
        let copied = runs(entry.letters())
            .filter(|run| self.runs.contains(run))
            .count();
        let bits = rarity + SHORTNESS / entry.length() as f32 + COPIED * copied as f32;
        (bits * BIT) as Cost
    }
}

/// A listed phrase costs a little more than a familiar word, whatever its words are.
pub(crate) fn phrase_cost(rarity: f32) -> Cost {
    ((FAMILIAR_COST + COMMONER_STILL * (rarity - FAMILIAR)) * BIT) as Cost
}

fn runs(letters: &str) -> impl Iterator<Item = [char; RUN]> {
    let windows = letters.chars().scan(['\0'; RUN], |window, letter| {
        window.rotate_left(1);
        window[RUN - 1] = letter;
        Some(*window)
    });
    windows.skip(RUN - 1)
}
