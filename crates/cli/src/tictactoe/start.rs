//! Settling a new game's terms.

use parlour_tictactoe::{Game, Mark, Terms};

/// Something that the command line left open.
#[derive(Clone, Copy)]
pub(super) enum Question {
    /// Of player 1 or player 2, counted from 0.
    Name(usize),
    Mark,
}

/// Gives player 1 this mark, and leaves the first move with the player who had it.
pub(super) fn take_mark(terms: &mut Terms, mark: Mark) {
    if mark != terms.mark {
        (terms.mark, terms.first) = (mark, terms.first.other());
    }
}

/// The same set-up and moves, with other players or marks.
pub(super) fn replayed(game: &Game, terms: Terms) -> Game {
    let mut new = terms.game();
    new.play_moves(&game.notation())
        .expect("moves that can be played can be played by anyone");
    new
}
