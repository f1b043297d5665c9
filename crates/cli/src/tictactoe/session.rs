//! A game in play, with its files: what both the dialogue and the full screen give their orders to.
//!
//! An error is a refusal that the player should be told, after which play goes on.

use anyhow::{anyhow, ensure};
use parlour_tictactoe::{Game, Step};

use super::{files::Files, wording::CellNames};

pub(super) struct Session {
    /// It stands at the position on show.
    pub(super) game: Game,
    pub(super) files: Files,
    /// The steps to where play stands, while the player studies other places in the game.
    pub(super) home: Option<Vec<Step>>,
    /// The largest board on which the front end shows each cell's number.
    most_numbered_cells: usize,
}

impl Session {
    pub(super) fn new(game: Game, files: Files, most_numbered_cells: usize) -> Self {
        Self {
            game,
            files,
            home: None,
            most_numbered_cells,
        }
    }

    pub(super) fn names(&self) -> CellNames {
        CellNames::new(self.game.rules(), self.most_numbered_cells)
    }

    /// Goes on to another game. One with nothing in it has no claim to its file.
    pub(super) fn begin(&mut self, game: Game) {
        if !self.game.notation().is_empty() || self.game.terms().score != game.terms().score {
            self.files.begin_next_game();
        }
        (self.game, self.home) = (game, None);
    }

    /// Plays steps or, during a study, tries them. If that settles the sides, says who has which.
    pub(super) fn take(&mut self, steps: &[Step]) -> anyhow::Result<Option<String>> {
        let was_opening = self.game.instruction().is_some();
        for &step in steps {
            let taken = match self.home {
                Some(_) => self.game.try_step(step),
                None => self.game.step(step),
            };
            taken.map_err(|error| anyhow!(self.names().refusal(error)))?;
        }
        Ok((was_opening && self.game.instruction().is_none()).then(|| self.game.sides()))
    }

    pub(super) fn undo(&mut self) -> anyhow::Result<()> {
        ensure!(self.game.undo(), "there is no move to undo");
        Ok(())
    }

    pub(super) fn redo(&mut self) -> anyhow::Result<()> {
        ensure!(self.game.redo(), "there is no move to redo");
        Ok(())
    }

    /// From now on the player moves for both sides, and the game's own line stays as it is.
    pub(super) fn begin_study(&mut self) {
        self.home.get_or_insert_with(|| self.game.steps().to_vec());
    }

    pub(super) fn end_study(&mut self) {
        (self.game, self.home) = (self.in_play(), None);
    }

    /// The game where play stands, or as near to that as has not been deleted.
    pub(super) fn in_play(&self) -> Game {
        let mut game = self.game.clone();
        self.home.iter().for_each(|home| game.go_to(home));
        game
    }

    /// Saves any change, and returns anything that the player should be told.
    pub(super) fn autosave(&mut self) -> anyhow::Result<Option<String>> {
        self.files.autosave(&self.in_play())
    }
}
