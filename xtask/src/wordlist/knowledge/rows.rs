//! The numbers and tables of the data file.

/// Every row whose number is a multiple of this has its offset listed.
pub(super) const BLOCK: usize = 16;

/// A table: the number of rows, an offset for each block, and each row after its length.
pub(super) fn rows(rows: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let (mut count, mut offsets, mut body) = (0_u32, Vec::new(), Vec::new());
    for row in rows {
        if (count as usize).is_multiple_of(BLOCK) {
            offsets.extend((body.len() as u32).to_le_bytes());
        }
        body.extend(numbers([row.len()]));
        body.extend(row);
        count += 1;
    }
    [count.to_le_bytes().to_vec(), offsets, body].concat()
}

/// Each number in LEB128.
pub(super) fn numbers(numbers: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

/// The way from one row to another, zigzag-coded so that a short way is a small number.
pub(super) fn step(from: usize, to: usize) -> usize {
    match to.checked_sub(from) {
        Some(forwards) => 2 * forwards,
        None => 2 * (from - to) - 1,
    }
}
