//! Sets of cells, as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of dense cell indices, in `W` machine words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub(super) const NONE: Self = Self([0; W]);
    pub(super) const ALL: Self = Self([u64::MAX; W]);

    pub(super) fn only(cell: usize) -> Self {
        let mut words = [0; W];
        words[cell / 64 % W] = 1 << (cell % 64);
        Self(words)
    }

    pub(super) fn words(self) -> [u64; W] {
        self.0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is more than one cell: cheaper than counting them.
    pub(super) fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub(super) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % W] >> (cell % 64) & 1 == 1
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub(super) fn without_first(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word &= *word - 1;
        }
        self
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without_first();
            Some(first)
        })
    }
}

impl<const W: usize> Default for Cells<W> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let sets = cells.into_iter().map(Self::only);
        sets.fold(Self::NONE, Self::bitor)
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign:ident::$assign_method:ident, $words:expr) => {
        impl<const W: usize> $trait for Cells<W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|i| $words(self.0[i], other.0[i])))
            }
        }

        impl<const W: usize> $assign for Cells<W> {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
operator!(Sub::sub, SubAssign::sub_assign, |a: u64, b: u64| a & !b);
