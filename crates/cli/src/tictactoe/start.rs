//! What play starts from: a saved game, or the settings for a new one.

use parlour_tictactoe::{Game, Level, Mark, Opening, Player, Rules};

/// The answers to the set-up questions, as far as they are known.
#[derive(Clone, Default)]
pub(super) struct NewGame {
    pub(super) rules: Rules,
    pub(super) opening: Opening,
    pub(super) names: [Option<String>; 2],
    pub(super) mark: Option<Mark>,
    pub(super) level: Option<Level>,
    pub(super) computer_first: bool,
    /// The mark that starts, if that does not follow from who does.
    pub(super) first: Option<Mark>,
    /// The set-up and moves to begin with, which have been checked against the rest.
    pub(super) moves: String,
}

pub(super) enum Start {
    New(NewGame),
    Resumed(Box<Game>),
}

impl NewGame {
    pub(super) fn is_complete(&self) -> bool {
        let [one, two] = &self.names;
        one.is_some() && self.mark.is_some() && (two.is_some() || self.level.is_some())
    }

    /// The game, with the usual answer to any question left open.
    pub(super) fn game(&self) -> Game {
        let [one, two] = self
            .names
            .each_ref()
            .map(|name| name.as_deref().unwrap_or_default());
        let two = self.level.map_or_else(
            || Player::person(two),
            |level| Player::computer(level).named(two),
        );
        let mark = self.mark.unwrap_or(Mark::X);
        let first = if self.computer_first && self.level.is_some() {
            mark.other()
        } else {
            mark
        };
        let mut game = Game::new(self.rules, [Player::person(one), two], mark)
            .started_by(self.first.unwrap_or(first))
            .with_opening(self.opening);
        game.play_moves(&self.moves)
            .expect("moves that can be played can be played by anyone");
        game
    }
}
