//! Decoding bytes, and echoing text.
#![cfg(feature = "decode")]

use parlour_text::{Encoding, Quoted, escaped, excerpt};

fn named(label: &str) -> Encoding {
    label.parse().unwrap()
}

#[test]
fn a_mark_outranks_a_name_and_a_name_outranks_utf_8() {
    for (label, bytes) in [
        ("utf-8", &b"\xC5\x82"[..]),
        ("ISO8859-2", b"\xB3"),
        ("latin-2", b"\xEF\xBB\xBF\xC5\x82"),
        ("iso_8859_2", b"\xFF\xFE\x42\x01"),
        ("Shift_JIS", b"\xFE\xFF\x01\x42"),
    ] {
        assert_eq!(named(label).decode(bytes), Ok("ł".into()), "{label}");
    }
}

#[test]
fn a_bad_byte_is_an_error_that_names_its_line() {
    for (label, bytes, cause) in [
        ("utf-8", &b"caf\xE9"[..], "line 1 is not valid UTF-8"),
        (
            "utf-8",
            b"\xEF\xBF\xBD\r\n\rb\n\xFF",
            "line 4 is not valid UTF-8",
        ),
        (
            "latin2",
            b"\xFF\xFE\n\0\x00\xD8",
            "line 2 is not valid UTF-16LE",
        ),
        ("sjis", b"\x82\xA0\n\x82", "line 2 is not valid Shift_JIS"),
    ] {
        let error = named(label).decode(bytes).unwrap_err();
        assert_eq!(error.cause(), cause);
        assert!(error.to_string().contains("--encoding"));
    }
}

#[test]
fn only_control_characters_are_escaped() {
    assert_eq!(escaped("Zoë's \"año\""), "Zoë's \"año\"");
    assert_eq!(escaped("a\x1b[2J\tb\u{202e}"), r"a\u{1b}[2J\tb\u{202e}");
    assert_eq!(escaped("\u{2028}\u{2066}"), r"\u{2028}\u{2066}");
}

#[test]
fn a_long_text_is_cut_once() {
    let start = excerpt(&"é".repeat(100));
    assert_eq!(start, "é".repeat(40) + "…");
    assert_eq!(Quoted(&start).to_string(), format!("\"{start}\""));
}
