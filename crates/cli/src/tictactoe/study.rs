//! Looking through a game's lines, and coming back to where play stood.

use parlour_tictactoe::{Game, Size, Step};

/// A place in a game's tree.
#[derive(Clone)]
pub(super) struct Bookmark(Vec<Step>);

impl Bookmark {
    pub(super) fn at(game: &Game) -> Self {
        Self(game.steps().to_vec())
    }

    /// Goes there or, if it has been deleted, as near as is left.
    pub(super) fn restore(&self, game: &mut Game) {
        let mut counts = (0..=self.0.len()).rev();
        counts.any(|count| game.go_to(&self.0[..count]));
    }

    /// The game as it is saved while its player looks elsewhere in it.
    pub(super) fn restored(&self, game: &Game) -> Game {
        let mut game = game.clone();
        self.restore(&mut game);
        game
    }
}

/// Whether it is the children's game, in which an undo is not seen to leave a variation.
pub(super) fn is_plain(game: &Game) -> bool {
    game.rules().size() == Size::default()
}

/// The game at the end of the current line.
pub(super) fn whole_line(game: &Game) -> Game {
    let mut line = game.clone();
    line.go_to_ply(usize::MAX);
    line
}

/// The steps that the game has in place of the one with this index, going round from that.
pub(super) fn alternatives(game: &Game, index: usize) -> Vec<Step> {
    let mut steps = game.branches_after(index);
    let own = steps
        .iter()
        .position(|step| game.steps().get(index) == Some(step));
    let Some(own) = own else {
        return Vec::new();
    };
    steps.rotate_left(own);
    steps.split_off(1)
}
