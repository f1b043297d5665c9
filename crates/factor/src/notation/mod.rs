//! Numbers as people write them: the one parser behind every front end.
//!
//! [`syntax`] turns a text into postfix steps and [`value`] works them out, so that a typing
//! mistake is reported before any arithmetic. Digits alone, grouped or not, never become binary.

mod error;
mod fault;
mod functions;
mod machine;
mod natural;
mod syntax;
mod value;

use std::borrow::Cow;
use std::iter;
use std::ops::ControlFlow;

pub use self::error::NotationError;
pub use self::fault::NotationErrorKind;
use self::functions::FUNCTIONS;
pub use self::natural::NaturalError;
pub use self::syntax::Notation;
use self::syntax::{GROUP_SPACES, MINUS_SIGNS, OPERATORS, Step};
use self::value::significant;
use crate::Progress;

impl Notation {
    /// Whether the number in `text` has a minus sign, and its decimal digits without leading zeros.
    ///
    /// An expression's size is estimated before it is worked out. On the way to the result, a value
    /// may have `max_digits` digits or 100,000, whichever is more. Only long work calls `watch`.
    pub fn read(
        self,
        text: &str,
        max_digits: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<(bool, Cow<'_, str>), NotationError> {
        let text = text.trim();
        let refusal = |kind| NotationError::new(text, kind, max_digits);
        let magnitude = text.strip_prefix(MINUS_SIGNS);
        let unsigned = magnitude.or(text.strip_prefix('+')).unwrap_or(text);
        let is_negative = magnitude.is_some();
        let number = if !unsigned.is_empty() && unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
            (is_negative, significant(unsigned).into())
        } else {
            match &syntax::postfix(text, self).map_err(refusal)?[..] {
                [Step::Decimal(digits)] | [Step::Decimal(digits), Step::Negate]
                    if unsigned.starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    (is_negative, significant(digits).to_owned().into())
                }
                _ if self < Self::Expressions => {
                    return Err(refusal(NotationErrorKind::Expression));
                }
                steps => {
                    let (is_negative, digits) =
                        value::decimal(steps, max_digits, &watch).map_err(refusal)?;
                    (is_negative, Cow::from(digits))
                }
            }
        };
        if number.1.len() > max_digits {
            return Err(refusal(NotationErrorKind::TooLong));
        }
        Ok(number)
    }

    /// The numbers in a text, unread. White space separates them, as do NUL and a byte-order mark.
    ///
    /// A space that groups digits does not, nor one beside an operator on the same line: `2^67 - 1`
    /// is one number where expressions are read, though `5 -3` is always two.
    pub fn tokens(self, mut text: &str) -> impl Iterator<Item = &str> {
        iter::from_fn(move || {
            text = text.trim_start_matches(is_gap);
            let token;
            (token, text) = text.split_at(self.token_length(text));
            (!token.is_empty()).then_some(token)
        })
    }

    fn token_length(self, text: &str) -> usize {
        let (mut start, mut depth) = (0, 0isize);
        while let Some(run) = text[start..].find(is_gap) {
            let (before, rest) = text.split_at(start + run);
            let count = |bracket| before[start..].matches(bracket).count().cast_signed();
            if self >= Self::Expressions {
                depth += count('(') - count(')');
            }
            let after = rest.trim_start_matches(is_gap);
            start = text.len() - after.len();
            if after.is_empty() || !self.joins(before, &text[before.len()..start], after, depth > 0)
            {
                return before.len();
            }
        }
        text.len()
    }

    fn joins(self, before: &str, gap: &str, after: &str, is_in_brackets: bool) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        if before.ends_with(is_digit) && after.starts_with(is_digit) {
            return self >= Self::Groups && gap.strip_prefix(GROUP_SPACES) == Some("");
        }
        if before.ends_with('\\') && after.starts_with(is_digit) {
            return self >= Self::Groups && ["\n", "\r\n", "\r"].contains(&gap);
        }
        let operators = || OPERATORS.iter().map(|&(spelling, _)| spelling);
        let is_comma = |c: char| c == ',' && is_in_brackets;
        let is_sign = |c: char| c == '+' || MINUS_SIGNS.contains(&c);
        let goes_on = match after.strip_prefix(is_sign) {
            Some(operand) => operand.starts_with(is_gap),
            None => {
                operators().any(|it| after.starts_with(it))
                    || after.starts_with(|c| ")}!#".contains(c) || is_comma(c))
            }
        };
        let is_unfinished = operators().any(|it| before.ends_with(it))
            || before.ends_with(|c| "({".contains(c) || is_comma(c))
            || after.starts_with('(') && FUNCTIONS.iter().any(|it| before.ends_with(it.name));
        let is_inline = |c: char| c == ' ' || c == '\t' || GROUP_SPACES.contains(&c);
        self >= Self::Expressions && gap.chars().all(is_inline) && (goes_on || is_unfinished)
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\u{feff}')
}
