//! The joined sounds of the sets of rules met lately.
//!
//! A few sets cover most lines, and one move for each line is far quicker than a loop whose length
//! the processor cannot guess.

use std::iter;

use super::pen::{Pen, Snippet};
use super::spelling::Spelling;

const MAX_SLOTS: u64 = 1024;

pub(super) struct Chords<'a> {
    spelling: &'a Spelling,
    /// A mask of rules and their sounds, in the slot that the mask hashes to.
    slots: Vec<(u64, Snippet)>,
}

impl<'a> Chords<'a> {
    /// Has no more slots than this many `lines` could use.
    pub(super) fn new(spelling: &'a Spelling, lines: u64) -> Self {
        let slots = lines.min(MAX_SLOTS).next_power_of_two() as usize;
        Self {
            spelling,
            slots: vec![(0, Snippet::default()); slots],
        }
    }

    /// Writes the sounds of the rules whose bits are set in `mask`, one at least, and ends the line.
    #[inline(always)]
    pub(super) fn write(&mut self, mask: u64, pen: &mut Pen) {
        let hash = mask.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - MAX_SLOTS.ilog2());
        let index = hash as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if slot.0 != mask {
            slot.0 = mask;
            let sounds = rules_in(mask).map(|rule| self.spelling.sounds[rule].as_bytes());
            slot.1.set(sounds.chain([self.spelling.ending()]));
        }
        pen.snippet(&slot.1);
    }
}

fn rules_in(mut mask: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let rule = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(rule)
    })
}
