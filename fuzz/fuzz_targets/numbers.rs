//! Numbers in every notation: a richer one reads the same value, and a value reads back as itself.
#![no_main]

use std::ops::ControlFlow;

use parlour_factor::Notation::{Digits, Expressions, Field, Groups};

const MAX_DIGITS: usize = 300;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let stop = |_| ControlFlow::Break(());
    let mut poorer = None;
    for notation in [Digits, Groups, Expressions, Field] {
        let read = notation.read(text, MAX_DIGITS, stop).ok();
        assert!(poorer.is_none() || poorer == read);
        poorer = read;
        let is_kept = |c: &char| c.is_ascii_graphic();
        let kept = notation.tokens(text).flat_map(str::chars).filter(is_kept);
        assert!(kept.eq(text.chars().filter(is_kept)));
    }
    if let Some((_, digits)) = poorer {
        assert_eq!(
            Digits.read(&digits, MAX_DIGITS, stop),
            Ok((false, digits.clone()))
        );
    }
});
