//! The little arithmetic that Raindrops needs, done on ASCII digits.
//!
//! Turning ten million digits into binary and back would take seconds. All of this is linear.

/// The value of the last `count` digits, for a `count` of up to 19.
pub(crate) fn low_value(digits: &[u8], count: usize) -> u64 {
    let low = &digits[digits.len().saturating_sub(count)..];
    low.iter()
        .fold(0, |value, digit| value * 10 + u64::from(digit - b'0'))
}

pub(crate) fn remainder(digits: &[u8], divisor: u64) -> u64 {
    const CHUNK: usize = 19;
    const BASE: u128 = 10u128.pow(CHUNK as u32);
    let (first, chunks) = digits.as_rchunks::<CHUNK>();
    chunks
        .iter()
        .fold(low_value(first, CHUNK) % divisor, |remainder, chunk| {
            let value = u128::from(remainder) * BASE + u128::from(low_value(chunk, CHUNK));
            (value % u128::from(divisor)) as u64
        })
}

/// Adds `amount` in place, and returns what is carried out of the first digit.
pub(crate) fn add(digits: &mut [u8], amount: i64) -> i64 {
    let mut carry = amount;
    for digit in digits.iter_mut().rev() {
        if carry == 0 {
            break;
        }
        let sum = i64::from(*digit - b'0') + carry;
        *digit = b'0' + sum.rem_euclid(10) as u8;
        carry = sum.div_euclid(10);
    }
    carry
}
