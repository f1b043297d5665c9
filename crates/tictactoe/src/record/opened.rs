//! One game as a file gives it, and playing its moves through.

use std::collections::BTreeSet;

use super::error::RecordError;
use super::note::{Detail, Loss, Note};
use crate::game::{Game, MovesError, Terms};
use crate::position::{MoveError, Status};
use crate::size::Size;
use crate::{game::draft::Draft, player::Player, rule_choice::RuleChoice, rules::Rules};

/// One game of a file: read, but with its moves yet to be checked.
#[derive(Default)]
pub(super) struct Record {
    pub(super) terms: Terms,
    pub(super) draft: Draft,
    pub(super) stated: Stated,
    /// The `GM` of another game, if the record has that.
    pub(super) other_game: Option<String>,
    /// Whether it is a library, whose first line is no more a game than the others.
    pub(super) is_library: bool,
    pub(super) notes: Vec<Note>,
    pub(super) extras: BTreeSet<Detail>,
}

/// How much of the rules a record gives. The rest are the usual ones, unless the caller knows better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stated {
    Nothing,
    #[default]
    Size,
    /// The size and a Gomocup rule number.
    SizeAndRule,
    All,
}

/// A game from a [`RecordFile`](crate::RecordFile), and what its owner should know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game.
    pub game: Game,
    /// What had to be assumed or left out.
    pub notes: Vec<Note>,
    /// What the record has that no [`Game`] keeps, which matters if the file is to be replaced.
    pub loss: Option<Loss>,
}

impl Record {
    /// A record in which X starts, with no moves yet and no rule.
    pub(super) fn on_board(size: Size, names: [&str; 2]) -> Self {
        let mut record = Self::default();
        record.terms.rules = Rules::for_size(size);
        record.terms.players = names.map(Player::person);
        record
    }

    /// Takes in a Gomocup rule number that the record states. `None` if there is no such game.
    pub(super) fn state_rule(&mut self, number: u64) -> Option<()> {
        self.terms.rules = self.terms.rules.with_gomocup_rule(number)?;
        self.stated = Stated::SizeAndRule;
        Some(())
    }

    pub(super) fn open(self, choice: RuleChoice) -> Result<Opened, RecordError> {
        let rules = self.rules(choice)?;
        let is_assumed = self.stated <= Stated::Size && !choice.names_a_rule();
        if let Some(number) = self.other_game.filter(|_| is_assumed) {
            return Err(RecordError::NeedsRule(number));
        }
        let mut game = Terms {
            rules,
            ..self.terms
        }
        .game();
        let (mut foul, mut cuts, mut first_cut) = (None, 0, None);
        let grafted = game.graft(&self.draft, |refusal| {
            match refusal.error {
                _ if self.stated == Stated::All => return false,
                error if self.is_library || !refusal.is_on_main_line => {
                    cuts += 1;
                    first_cut.get_or_insert_with(|| error.clone());
                }
                &MovesError::Refused(_, MoveError::Forbidden(cell, _)) if refusal.is_last => {
                    foul = Some(cell);
                }
                _ => return false,
            }
            true
        });
        grafted.map_err(|error| match error {
            MovesError::Refused(_, MoveError::GameOver(_) | MoveError::OffBoard(_))
                if self.stated <= Stated::Size =>
            {
                RecordError::AssumedRules(rules, error)
            }
            error => error.into(),
        })?;
        if foul.is_some() {
            game.verdict = Some(Status::Won(game.first().other()));
        }
        let mut notes = self.notes;
        notes.extend(is_assumed.then_some(Note::AssumedRules(rules)));
        notes.extend(foul.map(Note::ForbiddenMove));
        notes.extend(first_cut.map(|error| Note::CutLines(cuts, error)));
        let loss = Loss::of(None, Vec::from_iter(self.extras));
        Ok(Opened { game, notes, loss })
    }

    fn rules(&self, choice: RuleChoice) -> Result<Rules, RecordError> {
        let (own, opening) = (self.terms.rules, self.terms.opening);
        if choice.opening.is_some_and(|asked| asked != opening) {
            return Err(RecordError::OwnOpening(opening));
        }
        let rules = match self.stated {
            Stated::Nothing => return Ok(choice.rules_on(own.size())?),
            Stated::Size if choice.names_a_rule() => Some(choice.rules_on(own.size())?),
            _ => choice.applied_to(own).ok(),
        };
        let agrees = |rules: &Rules| match self.stated {
            Stated::Nothing | Stated::Size => true,
            Stated::SizeAndRule => rules.gomocup_rule() == own.gomocup_rule(),
            Stated::All => *rules == own,
        };
        let rules = rules.filter(|rules| rules.size() == own.size() && agrees(rules));
        rules.ok_or(RecordError::OwnRules(own))
    }
}
