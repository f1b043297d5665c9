//! Whatever opens as a saved game is the same game after another save.
#![no_main]

use parlour_tictactoe::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = Game::from_record(bytes) {
        let again = Game::from_record(game.to_record()).unwrap();
        assert_eq!(again.to_record(), game.to_record());
        assert_eq!(again.position(), game.position());
        assert_eq!(again.rematch().score(), game.score());
    }
});
