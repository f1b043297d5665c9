//! Numbers and ranges: the printer's first lines are the sounds of the range's first numbers.
#![no_main]

use parlour_factor::Natural;
use parlour_raindrops::{Format, Printer, Range, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(natural) = text.parse::<Natural>() {
        assert_eq!(natural.to_string().parse().ok(), Some(natural));
    }
    let Ok(range) = text.parse::<Range>() else {
        return;
    };
    let rules = Rules::default();
    let sounds = range
        .numbers()
        .take(200)
        .map(|number| rules.sound(&number) + "\n");
    let expected: String = sounds.collect();
    // An endless range stops when the buffer is full.
    let mut printed = vec![0; expected.len()];
    let _ = Printer::new(&rules, Format::Plain).write(&range, &mut printed[..]);
    assert_eq!(String::from_utf8_lossy(&printed), expected);
});
