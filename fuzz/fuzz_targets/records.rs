//! SGF, PSQ and numbered moves: a game that opens is written in every format with the same moves.
#![no_main]

use parlour_tictactoe::{Format, RecordFile, RuleChoice};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = RecordFile::read(bytes) else {
        return;
    };
    assert!(file.count() > 0);
    for number in 1..=file.count() {
        let game = match file.game(Some(number)) {
            Ok(game) => game.main_line(),
            Err(error) => {
                assert!(error.to_string().len() < 2000);
                continue;
            }
        };
        let rules = game.rules();
        let choice = RuleChoice {
            connect: Some(rules.connect()),
            misere: rules.is_misere(),
            exact: rules.is_exact(),
            renju: rules.is_renju(),
            caro: rules.is_caro(),
            ..RuleChoice::default()
        };
        for format in [Format::Toml, Format::Sgf, Format::Psq] {
            let Ok(text) = format.write(&game) else {
                assert_eq!(format, Format::Psq);
                continue;
            };
            let written = RecordFile::read(text).unwrap();
            assert_eq!((written.format(), written.count()), (format, 1));
            let again = written.open(None, choice).unwrap();
            assert_eq!(again.game.moves(), game.moves());
        }
    }
});
