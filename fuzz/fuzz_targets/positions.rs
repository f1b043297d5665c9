//! One byte of rule options, then a position: whatever is accepted reads back the same.
#![no_main]

use parlour_tictactoe::{Mark, Rules, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, text)) = bytes.split_first() else {
        return;
    };
    let Ok(setup) = String::from_utf8_lossy(text).parse::<Setup>() else {
        return;
    };
    let (size, connect) = (setup.size(), 3 + usize::from(options >> 4 & 3));
    let Ok(rules) = Rules::new(size.width(), size.height(), connect) else {
        return;
    };
    let rules = rules.misere(options & 1 != 0).exact(options & 2 != 0);
    let first = [None, None, Some(Mark::X), Some(Mark::O)][usize::from(options >> 2 & 3)];
    if let Ok(position) = setup.position(rules, first) {
        let again: Setup = position.to_string().parse().unwrap();
        assert_eq!(again.position(rules, first).unwrap(), position);
    }
});
