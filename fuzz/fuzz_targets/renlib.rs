//! Whatever follows RenLib's header is refused, or is a game that SGF holds whole.
#![no_main]

use parlour_tictactoe::{Format, Game, RecordError, RecordFile};

fn opened(file: &[u8]) -> Result<Game, RecordError> {
    RecordFile::read(file)?.game(None)
}

libfuzzer_sys::fuzz_target!(|nodes: &[u8]| {
    if let Ok(game) = opened(&[b"\xFFRenLib\xFF\x03\x00", &[0xFF; 10][..], nodes].concat()) {
        let again = opened(Format::Sgf.write(&game).unwrap().as_bytes()).unwrap();
        assert_eq!(again.moves(), game.moves());
        assert!(again.outline().eq(game.outline()));
    }
});
