//! Guesses and their colours: those that are accepted read back as they are shown, and make a game
//! or a refusal that is safe to print.
#![no_main]

use parlour_words::{Alphabet, Filter, Guess, Wordle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let alphabet = Alphabet::default();
    let game = Guess::all(&text[..text.floor_char_boundary(200)]).and_then(|guesses| {
        let shown = String::from_iter(guesses.iter().map(|guess| format!("{guess}\n")));
        assert_eq!(Guess::all(&shown).as_ref(), Ok(&guesses));
        let length = guesses.first().map_or(5, |first| first.length(alphabet));
        (guesses.iter()).try_fold(Wordle::new(length, alphabet)?, Wordle::guess)
    });
    match game {
        Ok(game) => drop(game.query(&Filter::default())),
        Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
    }
});
