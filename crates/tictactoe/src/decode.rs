//! The text of a saved game, in whichever encoding an editor left it.
//!
//! `encoding_rs` would do this, but would bring the tables of every East Asian encoding into a
//! WebAssembly build.

/// What Windows-1252 has in place of Latin-1's control characters, from 0x80.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// A byte-order mark decides. Without one it is UTF-8 if it can be, and else Windows-1252.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned),
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn windows_1252(bytes: &[u8]) -> String {
    let extra = |byte: u8| WINDOWS_EXTRAS.chars().nth(byte.checked_sub(0x80)?.into());
    let symbols = bytes.iter().map(|&byte| extra(byte).unwrap_or(byte.into()));
    symbols.collect()
}

#[cfg(test)]
mod tests {
    use super::decoded;

    #[test]
    fn bytes_that_are_not_utf_8_are_windows_1252() {
        assert_eq!(decoded(b"\x80 \x8Aa\x92 \x9F\xA0\xEB"), "€ Ša’ Ÿ\u{a0}ë");
    }
}
