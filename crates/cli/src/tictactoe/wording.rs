//! Text that the dialogue and the full screen share.

use parlour_tictactoe::Game;

/// The score in one line, such as `Score: Ada 2, Bo 0, drawn 1`.
pub(super) fn score_line(game: &Game) -> String {
    let score = game.score();
    let [one, two] = game
        .marks()
        .map(|mark| format!("{} {}", game.player(mark).name(), score.wins(mark)));
    format!("Score: {one}, {two}, drawn {}", score.draws())
}

/// A library's error as a sentence of its own.
pub(super) fn sentence(error: impl ToString) -> String {
    let mut text = error.to_string();
    // A leading coordinate, such as b2, keeps its small letter.
    let starts_with_a_word = text.bytes().take(2).all(|byte| !byte.is_ascii_digit());
    if let Some(initial) = text.get_mut(..1).filter(|_| starts_with_a_word) {
        initial.make_ascii_uppercase();
    }
    text + "."
}
