//! Whatever opens as a game is the same game after a save, and after a trip through its notation.
#![no_main]

use parlour_tictactoe::{Format, Game, RecordError, RecordFile};

fn opened(file: &[u8]) -> Result<Game, RecordError> {
    RecordFile::read(file)?.game(None)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = opened(bytes) {
        let saved = Format::Toml.write(&game).unwrap();
        assert_eq!(opened(saved.as_bytes()).unwrap(), game);
        let mut copy = game.terms().clone().game();
        copy.play_moves(&game.notation()).unwrap();
        assert_eq!(copy, game);
    }
});
