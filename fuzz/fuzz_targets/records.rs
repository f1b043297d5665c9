//! SGF and PSQ: a game that opens is written in every format with the same moves.
#![no_main]

use parlour_tictactoe::{Format, RecordFile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = RecordFile::read(bytes) else {
        return;
    };
    assert!(file.count() > 0);
    for number in 1..=file.count() {
        let game = match file.record(Some(number)).and_then(|record| record.game()) {
            Ok(game) => game,
            Err(error) => {
                assert!(error.to_string().len() < 2000);
                continue;
            }
        };
        for format in [Format::Toml, Format::Sgf, Format::Psq] {
            let written = RecordFile::read(format.write(&game)).unwrap();
            assert_eq!((written.format(), written.count()), (format, 1));
            let again = written.record(None).unwrap().game_under(game.rules());
            assert_eq!(again.unwrap().moves(), game.moves());
        }
    }
});
