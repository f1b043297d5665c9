//! A list of moves is played whole or not at all, and its game's notation gives the same game.
#![no_main]

use parlour_tictactoe::{Game, Mark, Opening, Player, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rules = Rules::new(9, 9, 5).unwrap().renju(true);
    for opening in [Opening::Free, Opening::Swap2] {
        let blank = Game::new(rules, ["", ""].map(Player::person), Mark::X).with_opening(opening);
        let (mut game, mut copy) = (blank.clone(), blank);
        if game.play_moves(text).is_ok() {
            copy.play_moves(&game.notation()).unwrap();
        }
        assert_eq!(copy, game);
    }
});
