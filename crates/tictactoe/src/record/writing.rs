//! Writing a game, and what each format can hold of it.

use super::note::{Detail, Loss};
use super::{error::RecordError, file::RecordFile, format::Format, psq, saved_game, sgf_writer};
use crate::{game::Game, mark::Mark, opening::Opening, player::Scoreboard, rules::Rules};

impl Format {
    /// The text of a file that holds the game. None is written that would be too large to open.
    pub fn write(self, game: &Game) -> Result<String, RecordError> {
        let text = match self {
            Self::Toml => saved_game::write(game),
            Self::Sgf => sgf_writer::write(game),
            Self::Psq => psq::write(&game.as_played())?,
            Self::RenLib | Self::MoveList => return Err(RecordError::ReadOnly(self)),
        };
        self.check_length(text.len())?;
        Ok(text)
    }

    /// What [`write`](Self::write) leaves out of this game, if anything.
    pub fn cannot_hold(self, game: &Game) -> Option<Loss> {
        let (rules, tree, played) = (game.rules(), &game.tree, game.as_played());
        let (is_psq, is_sgf) = (self == Self::Psq, self == Self::Sgf);
        if !is_psq && !is_sgf {
            return None;
        }
        let players = &game.terms().players;
        let has_odd_name = !players.iter().all(psq::can_name);
        let has_computer = players.iter().any(|player| player.level().is_some());
        let has_comments = tree.preorder().any(|it| !tree.comment(it.1).is_empty());
        let has_variations = game.outline().count() > played.steps().len();
        let is_usual_line = rules.connect() == Rules::for_size(rules.size()).connect();
        let is_at_end = game.is_on_main_line() && !game.can_redo();
        let lost = [
            (is_psq && rules.gomocup_rule() != 0, Detail::Rule),
            (!is_usual_line, Detail::LineLength),
            (rules.is_misere(), Detail::Misere),
            (game.terms().opening == Opening::Swap2, Detail::Choices),
            (is_psq && has_variations, Detail::Variations),
            (is_psq && has_comments, Detail::Comments),
            (is_psq && game.verdict.is_some(), Detail::Result),
            (!is_at_end && (is_sgf || played != *game), Detail::Place),
            (is_psq && has_odd_name, Detail::Name),
            (is_sgf && has_computer, Detail::Level),
            (game.first() == Mark::O, Detail::Starter),
            (game.terms().score != Scoreboard::default(), Detail::Score),
        ];
        let lost = lost.into_iter().filter(|&(is_lost, _)| is_lost);
        Loss::of(Some(self), lost.map(|(_, detail)| detail).collect())
    }

    /// TOML takes far more memory to parse than the others.
    pub(super) fn check_length(self, bytes: usize) -> Result<(), RecordError> {
        let limit = RecordFile::MAX_BYTES / if self == Self::Toml { 4 } else { 1 };
        match bytes > limit {
            true => Err(RecordError::TooLarge(limit >> 20)),
            false => Ok(()),
        }
    }
}
