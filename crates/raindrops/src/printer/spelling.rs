//! The rules, as the bytes of one format.

use std::io::{self, Write};

use parlour_text::escaped;

use crate::number::Number;
use crate::rules::{Rule, Rules};

pub(super) const BEFORE_NUMBER: &[u8] = br#"{"number":""#;
pub(super) const BEFORE_SOUND: &[u8] = br#"","sound":""#;
pub(super) const AFTER_SOUND: &[u8] = b"\"}\n";

/// About how much is written at once: enough to hide a system call, and little enough for a cache.
pub(super) const BLOCK_BYTES: usize = 128 * 1024;

/// How a number's line is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `Plong`. A control character in a sound is spelled out, as `\t` or `\u{1b}`.
    #[default]
    Plain,
    /// `{"number":"28","sound":"Plong"}`
    Json,
}

#[derive(Clone, Debug)]
pub(super) struct Spelling {
    pub(super) is_json: bool,
    /// Each divisor, and its sound as the format escapes it.
    pub(super) rules: Vec<(u64, String)>,
}

impl Spelling {
    pub(super) fn new(rules: &Rules, format: Format) -> Self {
        let is_json = format == Format::Json;
        let spelled = |rule: &Rule| match is_json {
            true => (rule.divisor(), json_contents(rule.sound())),
            false => (rule.divisor(), escaped(rule.sound()).into()),
        };
        let rules = rules.iter().map(spelled).collect();
        Self { is_json, rules }
    }

    pub(super) fn divisors(&self) -> impl Iterator<Item = u64> {
        self.rules.iter().map(|&(divisor, _)| divisor)
    }

    /// The same, without the rules whose divisors are larger.
    pub(super) fn up_to(&self, max_divisor: u64) -> Self {
        let mut smaller = self.clone();
        smaller.rules.retain(|&(divisor, _)| divisor <= max_divisor);
        smaller
    }

    /// One number's line, with nothing set up.
    pub(super) fn write_line(&self, number: &Number, mut out: impl Write) -> io::Result<()> {
        if self.is_json {
            out.write_all(BEFORE_NUMBER)?;
            write!(out, "{number}")?;
            out.write_all(BEFORE_SOUND)?;
        }
        let mut is_silent = true;
        for (divisor, sound) in &self.rules {
            if number.steps_to_multiple(*divisor) == 0 {
                out.write_all(sound.as_bytes())?;
                is_silent = false;
            }
        }
        if is_silent {
            write!(out, "{number}")?;
        }
        out.write_all(if self.is_json { AFTER_SOUND } else { b"\n" })
    }

    /// About how long the average line is, for numbers as wide as this one. It errs upwards.
    pub(super) fn line_bytes(&self, number: &Number) -> usize {
        let width = usize::from(number.is_negative()) + number.digits().len();
        let share = |(divisor, sound): &(u64, String)| sound.len() as f64 / *divisor as f64;
        let sounds: f64 = self.rules.iter().map(share).sum();
        self.silent_line_bytes(width) + sounds as usize
    }

    /// The length of the line of a number that says its digits, and is this wide.
    pub(super) fn silent_line_bytes(&self, width: usize) -> usize {
        if self.is_json {
            BEFORE_NUMBER.len() + width + BEFORE_SOUND.len() + width + AFTER_SOUND.len()
        } else {
            width + 1
        }
    }
}

/// The least common multiple, unless it is beyond 2^64.
pub(super) fn lcm(a: u64, b: u64) -> Option<u64> {
    let (mut gcd, mut rest) = (a, b);
    while rest != 0 {
        (gcd, rest) = (rest, gcd % rest);
    }
    (a / gcd).checked_mul(b)
}

fn json_contents(sound: &str) -> String {
    let quoted = serde_json::Value::from(sound).to_string();
    quoted[1..quoted.len() - 1].into()
}
