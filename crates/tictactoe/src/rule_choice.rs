//! The rules as a person asks for them, with anything left out.

use crate::rules::{Rules, RulesError};
use crate::{opening::Opening, size::Size};

/// The options or the form by which a person names the rules. What it leaves open is as usual, or as
/// a record says.
///
/// ```
/// use parlour_tictactoe::RuleChoice;
///
/// let renju = RuleChoice { renju: true, ..RuleChoice::default() };
/// assert_eq!(renju.rules()?.to_string(), "15×15, 5 in a row wins (renju)");
/// # Ok::<(), parlour_tictactoe::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleChoice {
    /// The board.
    pub size: Option<Size>,
    /// See [`Rules::connect`].
    pub connect: Option<usize>,
    /// See [`Rules::misere`].
    pub misere: bool,
    /// See [`Rules::exact`].
    pub exact: bool,
    /// See [`Rules::renju`].
    pub renju: bool,
    /// See [`Rules::caro`].
    pub caro: bool,
    /// How the game opens.
    pub opening: Option<Opening>,
}

impl RuleChoice {
    /// The rules asked for. The usual board is 3×3, and 15×15 for renju, caro and swap2.
    pub fn rules(self) -> Result<Rules, RulesError> {
        let is_club_game = self.renju || self.caro || self.opening == Some(Opening::Swap2);
        self.rules_on(match is_club_game {
            true => Size::FIVE_IN_A_ROW,
            false => Size::default(),
        })
    }

    /// The rules asked for, on a board of this size unless another is named.
    pub fn rules_on(self, size: Size) -> Result<Rules, RulesError> {
        self.applied_to(Rules::for_size(self.size.unwrap_or(size)))
    }

    /// These rules, with all that is asked for.
    pub(crate) fn applied_to(self, usual: Rules) -> Result<Rules, RulesError> {
        let rules = usual
            .with_size(self.size.unwrap_or(usual.size()))
            .with_connect(self.connect.unwrap_or(usual.connect()))?
            .misere(self.misere || usual.is_misere())
            .exact(self.exact || usual.is_exact())
            .caro(self.caro || usual.is_caro());
        let is_renju = self.renju || usual.is_renju();
        if is_renju && (rules.is_misere() || rules.is_exact() || rules.is_caro()) {
            return Err(RulesError::RenjuMixed);
        }
        Ok(rules.renju(is_renju))
    }

    /// Whether it says what makes a line, and not only where.
    pub(crate) fn names_a_rule(self) -> bool {
        self.connect.is_some() || self.misere || self.exact || self.renju || self.caro
    }
}
