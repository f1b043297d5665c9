//! The joined sounds of the sets of rules met lately.
//!
//! A few sets cover most lines, and one move for each line is far quicker than a loop whose length
//! the processor cannot guess.

use super::pen::{Pen, SNIPPET_BYTES, Snippet};
use super::spelling::Spelling;

const MAX_SLOTS: u64 = 8192;

pub(super) struct Chords {
    sounds: Vec<Snippet>,
    ending: Snippet,
    /// Each chord is in the slot that its mask hashes to.
    slots: Vec<Chord>,
}

/// A mask of rules, and their sounds with the line's end, if one move can write all that.
#[derive(Clone, Default)]
struct Chord {
    mask: u64,
    length: usize,
    padded: [u8; SNIPPET_BYTES],
}

impl Chords {
    /// Has no more slots than this many `lines` could repay.
    pub(super) fn new(spelling: &Spelling, lines: u64) -> Self {
        let slots = (lines / 16).min(MAX_SLOTS).next_power_of_two() as usize;
        let sounds = spelling.sounds.iter().map(String::as_bytes);
        Self {
            sounds: sounds.map(Snippet::new).collect(),
            ending: Snippet::new(spelling.ending()),
            slots: vec![Chord::default(); slots],
        }
    }

    /// Writes the sounds of the rules whose bits are set in `mask`, one at least, and ends the line.
    #[inline(always)]
    pub(super) fn write(&mut self, mask: u64, pen: &mut Pen) {
        let hash = mask.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - MAX_SLOTS.ilog2());
        let index = hash as usize & (self.slots.len() - 1);
        let chord = &mut self.slots[index];
        if chord.mask == mask {
            return pen.spill(&chord.padded, chord.length);
        }
        let (start, mut rules) = (pen.length, mask);
        while rules != 0 {
            pen.snippet(&self.sounds[rules.trailing_zeros() as usize]);
            rules &= rules - 1;
        }
        pen.snippet(&self.ending);
        let length = pen.length - start;
        if length <= SNIPPET_BYTES {
            (chord.mask, chord.length) = (mask, length);
            let written = &pen.buffer[start..][..SNIPPET_BYTES];
            chord.padded.copy_from_slice(written);
        }
    }
}
