//! Letter counts packed into integers, so that "does this word fit?" is one subtraction.
//!
//! Each letter of the phrase has a field just wide enough for its count, with a guard bit above.
//! Subtract a word, and some guard is set exactly if the word has too many of some letter.
//! A word's counts are capped at the phrase's, so they always fit their fields.
//!
//! The scarcest letter has the lowest field, so the lowest set bit names the scarcest one left.

use std::array;
use std::hash::BuildHasher;

use parlour_words::letters::Rack;
use parlour_words::progress::{Budget, StoppedError};
use rustc_hash::FxBuildHasher;

use crate::find::pool::Pool;

/// A letter takes at most two bits of the 256 that 128 need, and a field never straddles limbs.
pub(crate) const MOST_LIMBS: usize = 5;
const LIMB: usize = u64::BITS as usize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bag<const N: usize>([u64; N]);

impl<const N: usize> std::hash::Hash for Bag<N> {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&limb| hasher.write_u64(limb));
    }
}

impl<const N: usize> Bag<N> {
    pub(crate) const EMPTY: Self = Self([0; N]);

    /// What is left after taking `word`, if it fits.
    #[inline]
    pub(crate) fn without(self, word: Self, guards: Self) -> Option<Self> {
        let rest = Self(array::from_fn(|i| self.0[i].wrapping_sub(word.0[i])));
        // The first field to borrow sets its guard, which is otherwise clear.
        let borrows = (0..N).fold(0, |borrows, i| borrows | rest.0[i] & guards.0[i]);
        (borrows == 0).then_some(rest)
    }

    #[inline]
    fn lowest_bit(self) -> Option<usize> {
        let limb = self.0.iter().position(|&limb| limb != 0)?;
        Some(limb * LIMB + self.0[limb].trailing_zeros() as usize)
    }
}

/// A Bloom filter of bags with one hash function, small enough to stay in the cache.
pub(super) struct BloomFilter(Vec<u64>);

impl BloomFilter {
    const BITS_A_BAG: usize = 64;

    pub(crate) fn new<const N: usize>(bags: &[Bag<N>]) -> Self {
        let limbs = (bags.len() * Self::BITS_A_BAG / LIMB).next_power_of_two();
        let mut bloom = Self(vec![0; limbs]);
        for &bag in bags {
            let (limb, bit) = bloom.position(bag);
            bloom.0[limb] |= bit;
        }
        bloom
    }

    #[inline]
    pub(crate) fn may_contain<const N: usize>(&self, bag: Bag<N>) -> bool {
        let (limb, bit) = self.position(bag);
        self.0[limb] & bit != 0
    }

    #[inline]
    fn position<const N: usize>(&self, bag: Bag<N>) -> (usize, u64) {
        let hash = FxBuildHasher.hash_one(bag) as usize;
        ((hash / LIMB) & (self.0.len() - 1), 1 << (hash % LIMB))
    }
}

#[derive(Clone, Copy)]
struct Field {
    limb: usize,
    shift: usize,
    /// The bits of the count, before shifting. The guard is the next bit.
    mask: u64,
    /// The count in the whole rack.
    full: u8,
    /// Its share of the letters of all the words.
    share: f32,
}

/// Where each letter of a rack has its field. Letters are numbered from the scarcest.
pub(crate) struct Layout {
    fields: Vec<Field>,
    /// The letter whose field has each bit.
    letter_at: Vec<u8>,
    /// The number here of each letter of the rack, unless none of it is left.
    numbers: Vec<Option<usize>>,
}

impl Layout {
    pub(crate) fn new(pool: &Pool, budget: &mut Budget) -> Result<Self, StoppedError> {
        let (rack, counts) = (&pool.rack, pool.rack.counts());
        let (mut uses, mut total) = (vec![0_usize; counts.len()], 0);
        for word in pool.listed() {
            budget.spend(word.length.into())?;
            total += usize::from(word.length);
            for index in word.letters.chars().filter_map(|letter| rack.index(letter)) {
                uses[index] += 1;
            }
        }
        let mut indices = Vec::from_iter((0..counts.len()).filter(|&index| counts[index] > 0));
        indices.sort_by_key(|&index| uses[index]);
        let mut layout = Self {
            fields: Vec::new(),
            letter_at: Vec::new(),
            numbers: vec![None; counts.len()],
        };
        for index in indices {
            let width = counts[index].ilog2() as usize + 1;
            let letter = layout.fields.len();
            let mut bit = layout.letter_at.len();
            if bit % LIMB + width >= LIMB {
                bit = bit.next_multiple_of(LIMB);
            }
            layout.letter_at.resize(bit + width + 1, letter as u8);
            layout.fields.push(Field {
                limb: bit / LIMB,
                shift: bit % LIMB,
                mask: (1 << width) - 1,
                full: counts[index],
                share: uses[index] as f32 / total.max(1) as f32,
            });
            layout.numbers[index] = Some(letter);
        }
        Ok(layout)
    }

    pub(crate) fn limbs(&self) -> usize {
        self.letter_at.len().div_ceil(LIMB)
    }

    /// The number of different letters.
    #[inline]
    pub(crate) fn letters(&self) -> usize {
        self.fields.len()
    }

    pub(crate) fn guards<const N: usize>(&self) -> Bag<N> {
        self.filled(|field| field.mask + 1)
    }

    /// The letters of the whole rack.
    pub(crate) fn full<const N: usize>(&self) -> Bag<N> {
        self.filled(|field| field.full.into())
    }

    fn filled<const N: usize>(&self, value: impl Fn(&Field) -> u64) -> Bag<N> {
        let mut bag = Bag::EMPTY;
        for field in &self.fields {
            bag.0[field.limb] |= value(field) << field.shift;
        }
        bag
    }

    /// The letters of a word that the whole rack has, and how many blanks the others need.
    pub(crate) fn pack<const N: usize>(&self, rack: &Rack, word: &str) -> (Bag<N>, u8) {
        let (mut bag, mut blanks) = (Bag::EMPTY, 0);
        for letter in word.chars() {
            match rack.index(letter).and_then(|index| self.numbers[index]) {
                Some(letter) if self.count(bag, letter) < self.fields[letter].full => {
                    bag.0[self.fields[letter].limb] += 1 << self.fields[letter].shift;
                }
                _ => blanks += 1,
            }
        }
        (bag, blanks)
    }

    #[inline]
    pub(crate) fn count<const N: usize>(&self, bag: Bag<N>, letter: usize) -> u8 {
        let field = self.fields[letter];
        (bag.0[field.limb] >> field.shift & field.mask) as u8
    }

    /// The scarcest letter in the bag, or the number of letters if it is empty.
    #[inline]
    pub(crate) fn scarcest<const N: usize>(&self, bag: Bag<N>) -> usize {
        bag.lowest_bit()
            .map_or(self.letters(), |bit| self.letter_at[bit].into())
    }

    /// Pearson's χ²: how unlike `length` letters of real words the letters in the bag are.
    pub(crate) fn chi_squared<const N: usize>(&self, bag: Bag<N>, length: u8) -> f32 {
        let terms = self.fields.iter().enumerate().map(|(letter, field)| {
            let expected = field.share * f32::from(length);
            (f32::from(self.count(bag, letter)) - expected).powi(2) / (expected + 0.5)
        });
        terms.sum()
    }

    /// What is left of the bag and the blanks after taking `word`, if it fits with their help.
    pub(crate) fn without<const N: usize>(
        &self,
        bag: Bag<N>,
        word: Bag<N>,
        guards: Bag<N>,
        mut blanks: u8,
    ) -> Option<(Bag<N>, u8)> {
        // With the guards set first, each field borrows from its own guard and no further.
        let mut rest = Bag::<N>(array::from_fn(|i| (bag.0[i] | guards.0[i]) - word.0[i]));
        let mut gone = Bag::<N>(array::from_fn(|i| !rest.0[i] & guards.0[i]));
        while let Some(bit) = gone.lowest_bit() {
            let letter = usize::from(self.letter_at[bit]);
            blanks = blanks.checked_sub(self.count(word, letter) - self.count(bag, letter))?;
            let field = self.fields[letter];
            rest.0[field.limb] &= !(field.mask << field.shift);
            gone.0[field.limb] &= gone.0[field.limb] - 1;
        }
        Some((Bag(array::from_fn(|i| rest.0[i] & !guards.0[i])), blanks))
    }
}
