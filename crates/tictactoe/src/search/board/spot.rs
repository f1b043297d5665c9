//! Cells as the search addresses them, and sets of them.

use std::ops::{BitAndAssign, BitOrAssign};

use crate::{cell::Cell, size::Size};

/// The length of an array that any spot may index.
pub(crate) const SPOTS: usize = 1024;

/// The distance between a spot and the one in the next row.
const STRIDE: usize = 32;

/// How a spot's index changes with a step along each direction.
pub(crate) const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

/// A cell on a grid whose rows are `STRIDE` apart, so that a step in any direction is an addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) fn new(column: usize, row: usize) -> Self {
        Self::from_index(row * STRIDE + column)
    }

    pub(crate) fn of(cell: Cell) -> Self {
        Self::new(cell.column(), cell.row())
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::at(self.column(), self.row())
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// The remainder changes nothing, but spares every array access its bounds check.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    pub(crate) fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub(crate) fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The spot whose index is `distance` greater.
    pub(crate) fn shifted(self, distance: isize) -> Self {
        Self(self.0.wrapping_add_signed(distance as i16))
    }

    /// How many columns and how many rows away `other` is.
    pub(crate) fn distance_to(self, other: Self) -> (usize, usize) {
        let across = self.column().abs_diff(other.column());
        (across, self.row().abs_diff(other.row()))
    }
}

const WORDS: usize = Size::MAX_SIDE * STRIDE / 64;

/// A set of spots, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spots([u64; WORDS]);

impl Spots {
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 == 1
    }

    pub(crate) fn insert(&mut self, spot: Spot) {
        self.set(spot, true);
    }

    pub(crate) fn set(&mut self, spot: Spot, member: bool) {
        let (word, bit) = (&mut self.0[spot.index() / 64], spot.index() % 64);
        *word = *word & !(1 << bit) | u64::from(member) << bit;
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its words in one, for a hash.
    pub(crate) fn folded(&self) -> u64 {
        self.0.iter().fold(0, |all, word| all.rotate_left(5) ^ word)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(crate) fn without(mut self, other: &Self) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word &= !other;
        }
        self
    }

    /// The set with every neighbour of its members added. It may spill over the board's edge.
    pub(crate) fn grown(&self) -> Self {
        let wide = self.0.map(|word| word | word << 1 | word >> 1);
        Self(std::array::from_fn(|i| {
            let before = if i > 0 { wide[i - 1] } else { 0 };
            let after = wide.get(i + 1).copied().unwrap_or(0);
            wide[i] | wide[i].rotate_left(32) | before >> 32 | after << 32
        }))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Spot> + use<> {
        let words = self.0;
        let mut occupied = (0..WORDS).fold(0u32, |mask, i| mask | u32::from(words[i] != 0) << i);
        let (mut base, mut word) = (0, 0u64);
        std::iter::from_fn(move || {
            if word == 0 {
                let next = occupied.trailing_zeros() as usize;
                (base, word) = (next * 64, *words.get(next)?);
                occupied &= occupied - 1;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Spot::from_index(base + bit))
        })
    }
}

impl BitOrAssign<&Self> for Spots {
    fn bitor_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }
}

impl BitAndAssign<&Self> for Spots {
    fn bitand_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word &= other;
        }
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

/// The positions of the ones in `word`, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
