//! Words to and from decimal, eight digits at a time in one register (SWAR).
//!
//! For small numbers this is most of the work. Eight digits lie in the bytes of a `u64`, the first
//! in the lowest, so that no branch depends on how many there are.

use parlour_factor::Natural;

use crate::tokens::is_space;

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const EIGHT_DIGITS: u64 = 100_000_000;

pub(super) trait Decimal: Copy + PartialEq {
    /// Writes the digits at the start of `out` and counts them. It may overwrite the next seven bytes.
    fn write(self, out: &mut [u8]) -> usize;
}

impl Decimal for &Natural {
    fn write(self, out: &mut [u8]) -> usize {
        let digits = self.to_string();
        out[..digits.len()].copy_from_slice(digits.as_bytes());
        digits.len()
    }
}

impl Decimal for u64 {
    #[inline(always)]
    fn write(self, out: &mut [u8]) -> usize {
        if self >= EIGHT_DIGITS {
            return write_long(self, out);
        }
        let digits = unpacked(self);
        // The last digit counts as set, so that 0 keeps it.
        let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        out[..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
        8 - zeros
    }
}

#[inline(never)]
fn write_long(word: u64, out: &mut [u8]) -> usize {
    let length = (word / EIGHT_DIGITS).write(out);
    out[length..][..8].copy_from_slice(&(unpacked(word % EIGHT_DIGITS) | ZEROS).to_le_bytes());
    length + 8
}

/// The digits of a value below 10^8, a byte each.
#[inline(always)]
fn unpacked(value: u64) -> u64 {
    static FOURS: [u32; 10_000] = {
        let mut fours = [0; 10_000];
        let mut value = 1;
        while value < fours.len() {
            fours[value] = fours[value / 10] >> 8 | (value as u32 % 10) << 24;
            value += 1;
        }
        fours
    };
    let four = |value: u64| u64::from(FOURS[value as usize]);
    four(value / 10_000) | four(value % 10_000) << 32
}

/// The reverse of [`unpacked`]. Each multiplication joins neighbours in every lane at once.
#[inline(always)]
fn packed(digits: u64) -> u64 {
    let twos = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    (fours & 0xFFFF) * 10_000 + (fours >> 32)
}

/// The value and length of the token that opens `text`, if it is digits alone and fits a word.
#[inline(always)]
pub(super) fn leading_word(text: &[u8]) -> Option<(u64, usize)> {
    let (mut word, mut length) = (0, 0);
    if let Some(&eight) = text.first_chunk() {
        let digits = u64::from_le_bytes(eight) ^ ZEROS;
        // Adding 0x76 sets the top bit of a byte above 9. A carry can corrupt only later bytes.
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        length = others.trailing_zeros() as usize / 8;
        word = packed(digits.unbounded_shl(64 - 8 * length as u32));
    }
    for &byte in text[length..].iter().take_while(|&&byte| !is_space(byte)) {
        word = word
            .checked_mul(10)?
            .checked_add(char::from(byte).to_digit(10)?.into())?;
        length += 1;
    }
    (length > 0).then_some((word, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_written_and_read_as_the_standard_library_does() {
        let powers = (0..20).map(|exponent| 10u64.pow(exponent));
        let edges = powers.flat_map(|power| [power - 1, power, power + 1]);
        let scattered = (0..100_000u64).map(|i| i.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (i % 64));
        let every_lane = (0..10_000).map(|four| four * 10_001);
        for word in edges.chain(scattered).chain(every_lane).chain([u64::MAX]) {
            let mut text = vec![0; 32];
            let length = word.write(&mut text);
            text.truncate(length);
            assert_eq!(text, word.to_string().as_bytes());
            assert_eq!(leading_word(&text), Some((word, text.len())));
            assert_eq!(
                leading_word(&[&text, &b"\n1234567"[..]].concat()),
                Some((word, text.len()))
            );
        }
    }

    #[test]
    fn a_token_with_any_other_byte_or_too_great_a_value_is_not_a_word() {
        for byte in (0..=u8::MAX).filter(|&byte| !byte.is_ascii_digit() && !is_space(byte)) {
            for place in 0..10 {
                let mut text = *b"1234567890 ";
                text[place] = byte;
                assert_eq!(leading_word(&text), None);
            }
        }
        assert_eq!(leading_word(b"18446744073709551616"), None);
    }
}
