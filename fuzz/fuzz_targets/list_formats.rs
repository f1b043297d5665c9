//! One byte for the options, then a word list: the report of a list that is accepted is true to it.
#![no_main]

use std::ops::ControlFlow::Continue;

use parlour_words::{Alphabet, Column, ListFile, ListFormat, ListReader};

/// Longer lists have nothing new in them, and only slow the fuzzer.
const LONGEST: usize = 400;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes[..bytes.len().min(LONGEST)].split_first() else {
        return;
    };
    let format = ListFormat::ALL.get(usize::from(choice & 7)).copied();
    let reader = format
        .into_iter()
        .fold(ListReader::new(Alphabet::default()), ListReader::format);
    let reader = match choice >> 3 & 7 {
        1 => reader.word_column(Column::All),
        2 => reader.word_column(Column::Number(2)),
        3 => reader.weight_column(Column::Name("n".into())),
        4 => reader.rank_column(Column::Number(1)),
        _ => reader,
    };
    let name = ["a.txt", "a.csv", "a.tsv", "a.dic"][usize::from(choice >> 6)];
    let lexicon = match reader.read(ListFile::new(name, bytes), |_| Continue(())) {
        Ok(lexicon) => lexicon,
        Err(refusal) => return assert!(!refusal.to_string().contains(char::is_control)),
    };
    let report = lexicon.report().unwrap();
    assert!(lexicon.size() > 0 && !report.best().is_empty());
    assert!(format.is_none_or(|format| format == report.format()));
    assert!(
        !report
            .to_string()
            .contains(|c: char| c.is_control() && c != '\n')
    );
    for word in report.best() {
        assert!(lexicon.contains(word));
        assert!(
            lexicon
                .definitions(word)
                .all(|(_, text)| !text.contains(char::is_control))
        );
    }
});
