//! Which divisors make which sounds.

use std::fmt;
use std::str::FromStr;

use parlour_text::{Quoted, excerpt};

use crate::number::Number;

/// A divisor, and the sound that its multiples make. It is read and shown as `3=Pling`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    divisor: u64,
    sound: String,
}

impl Rule {
    /// The most bytes that a sound may have.
    pub const MAX_SOUND_BYTES: usize = 256;

    /// A rule, unless the divisor is 0 or the sound is empty, too long or more than one line.
    pub fn new(divisor: u64, sound: &str) -> Result<Self, RuleError> {
        if divisor == 0 {
            Err(RuleError::Divisor(divisor.to_string()))
        } else if !(1..=Self::MAX_SOUND_BYTES).contains(&sound.len()) {
            Err(RuleError::SoundLength(sound.len()))
        } else if sound.contains(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']) {
            Err(RuleError::LineBreak(excerpt(sound)))
        } else {
            Ok(Self {
                divisor,
                sound: sound.into(),
            })
        }
    }

    /// The divisor: 1 or more, and not always prime.
    pub fn divisor(&self) -> u64 {
        self.divisor
    }

    /// The sound.
    pub fn sound(&self) -> &str {
        &self.sound
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.divisor, self.sound)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    /// The sound is all that follows the first `=`, spaces included.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (divisor, sound) = text
            .split_once('=')
            .ok_or_else(|| RuleError::Malformed(excerpt(text)))?;
        let divisor = divisor.trim();
        match divisor.parse() {
            Ok(divisor) => Self::new(divisor, sound),
            Err(_) => Err(RuleError::Divisor(excerpt(divisor))),
        }
    }
}

/// Rules, in the order that their sounds join. The default is `3=Pling`, `5=Plang` and `7=Plong`.
///
/// They are read and shown one a line. Blank lines and spaces around each half are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(Vec<Rule>);

impl Rules {
    /// The most rules that there may be.
    pub const MAX_RULES: usize = 64;

    /// These rules, unless there are too many. With none, every number says its digits.
    pub fn new(rules: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let rules = Vec::from_iter(rules.into_iter().take(Self::MAX_RULES + 1));
        if rules.len() > Self::MAX_RULES {
            return Err(RuleError::TooMany);
        }
        Ok(Self(rules))
    }

    /// Rules as people list them: one a line, or several, as in `3=Fizz, 5=Buzz`.
    ///
    /// A comma, semicolon or space ends a sound if digits and `=` come next. `parse` would take
    /// those as part of the sound.
    pub fn from_list(text: &str) -> Result<Self, RuleError> {
        let is_mark = |c: char| matches!(c, ' ' | '\t' | ',' | ';');
        let mut lines = String::new();
        for (index, piece) in text.split_inclusive('=').enumerate() {
            // Between two `=`, a piece may be a sound, a gap and the next rule's divisor.
            let to_divisor = piece.strip_suffix('=').unwrap_or_default().trim_end();
            let to_gap = to_divisor.trim_end_matches(|c: char| c.is_ascii_digit());
            let sound = to_gap.trim_end_matches(is_mark);
            if index > 0 && sound.len() < to_gap.len() && to_gap.len() < to_divisor.len() {
                lines.extend([sound, "\n", &piece[to_gap.len()..]]);
            } else {
                lines += piece;
            }
        }
        lines.parse()
    }

    /// Every rule, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Rule> {
        self.0.iter()
    }

    /// The rules whose divisors divide `number`, in order.
    pub fn sounding<'a>(&'a self, number: &Number) -> impl Iterator<Item = &'a Rule> {
        self.iter()
            .filter(|rule| number.steps_to_multiple(rule.divisor) == 0)
    }

    /// What `number` says: the sounds of its rules, or else its digits.
    pub fn sound(&self, number: &Number) -> String {
        joined(self.sounding(number), number)
    }
}

/// The sound of a number for which these rules sound.
pub(crate) fn joined<'a>(sounding: impl Iterator<Item = &'a Rule>, number: &Number) -> String {
    let sounds: String = sounding.map(Rule::sound).collect();
    if sounds.is_empty() {
        number.to_string()
    } else {
        sounds
    }
}

impl Default for Rules {
    fn default() -> Self {
        let usual = "3=Pling\n5=Plang\n7=Plong".parse();
        usual.expect("these are rules")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|rule| writeln!(f, "{rule}"))
    }
}

impl FromStr for Rules {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let lines = text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty());
        let rules = lines.take(Self::MAX_RULES + 1).map(|line| {
            let rule: Rule = line.parse()?;
            Rule::new(rule.divisor, rule.sound.trim_start())
        });
        Self::new(rules.collect::<Result<Vec<_>, _>>()?)
    }
}

/// Why rules are refused. A text in it is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// This text has no `=`.
    #[error("{} is not a rule: write a divisor and a sound, such as 3=Fizz", Quoted(.0))]
    Malformed(String),
    /// This is not a number from 1 to 2^64 − 1.
    #[error("{} cannot be a divisor: give a whole number from 1 to {max}", Quoted(.0), max = u64::MAX)]
    Divisor(String),
    /// A sound has this many bytes, which is none or too many.
    #[error("a sound must have 1 to 256 bytes, and this one has {0}")]
    SoundLength(usize),
    /// This sound has a line break.
    #[error("the sound {} has a line break: keep it to one line", Quoted(.0))]
    LineBreak(String),
    /// There are more than [`Rules::MAX_RULES`].
    #[error("there are too many rules: the limit is 64")]
    TooMany,
}
