//! Words to and from decimal, eight digits at a time.
//!
//! For small numbers this is most of the work. Eight digits lie in the bytes of a `u64`, the first
//! in the lowest, and one multiplication works on all its lanes with no branch to mispredict.

use parlour_factor::Natural;

use crate::tokens::is_space;

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const EIGHT_DIGITS: u64 = 100_000_000;

pub(super) trait Decimal: Copy + PartialEq {
    fn append_to(self, out: &mut Vec<u8>);
}

impl Decimal for &Natural {
    fn append_to(self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.to_string().as_bytes());
    }
}

impl Decimal for u64 {
    #[inline(always)]
    fn append_to(self, out: &mut Vec<u8>) {
        if self >= EIGHT_DIGITS {
            return append_long(self, out);
        }
        let digits = spread(self);
        // The last digit counts as set, so that 0 keeps it.
        let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        let end = out.len() + 8 - zeros;
        out.extend_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
        out.truncate(end);
    }
}

#[inline(never)]
fn append_long(word: u64, out: &mut Vec<u8>) {
    (word / EIGHT_DIGITS).append_to(out);
    out.extend_from_slice(&(spread(word % EIGHT_DIGITS) | ZEROS).to_le_bytes());
}

/// The digits of a value below 10^8: halved into fours, then twos, then ones. Each multiplication
/// and shift divides every lane, by 100 and then by 10.
#[inline(always)]
fn spread(value: u64) -> u64 {
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007F_0000_007F;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | (twos - 10 * tens) << 8
}

/// The reverse of [`spread`].
#[inline(always)]
fn gathered(digits: u64) -> u64 {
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
        // Adding 0x76 sets the top bit of a byte above 9. A carry can spoil only later bytes.
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        length = others.trailing_zeros() as usize / 8;
        word = gathered(digits.unbounded_shl(64 - 8 * length as u32));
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
            let mut text = Vec::new();
            word.append_to(&mut text);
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
