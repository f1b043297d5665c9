//! Raindrops rules: whatever is accepted reads back, and the printer agrees with each sound.
#![no_main]

use parlour_raindrops::{Format, Printer, Range, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(listed) = Rules::from_list(text) {
        assert_eq!(listed.to_string().parse().ok(), Some(listed));
    }
    let Ok(rules) = text.parse::<Rules>() else {
        return;
    };
    assert_eq!(rules.to_string().parse().ok().as_ref(), Some(&rules));
    let range: Range = "-12..110".parse().unwrap();
    let mut printed = Vec::new();
    Printer::new(&rules, Format::Plain)
        .write(&range, &mut printed)
        .unwrap();
    let printed = String::from_utf8(printed).unwrap();
    assert_eq!(printed.lines().count(), range.numbers().count());
    for (line, number) in printed.lines().zip(range.numbers()) {
        // The printer escapes what a terminal would obey, and only that.
        assert!(line == rules.sound(&number) || line.contains('\\'));
    }
});
