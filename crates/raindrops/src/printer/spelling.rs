//! The rules, as the bytes of one format.

use std::io::{self, Write};

use super::Format;
use crate::{Number, Rules};

pub(super) const BEFORE_NUMBER: &[u8] = br#"{"number":""#;
pub(super) const BEFORE_SOUND: &[u8] = br#"","sound":""#;
pub(super) const AFTER_SOUND: &[u8] = b"\"}\n";

#[derive(Clone, Debug)]
pub(super) struct Spelling {
    pub(super) is_json: bool,
    pub(super) divisors: Vec<u64>,
    pub(super) sounds: Vec<String>,
}

impl Spelling {
    pub(super) fn new(rules: &Rules, format: Format) -> Self {
        let is_json = format == Format::Json;
        let spelled = if is_json { json_contents } else { printable };
        Self {
            is_json,
            divisors: rules.iter().map(|rule| rule.divisor()).collect(),
            sounds: rules.iter().map(|rule| spelled(rule.sound())).collect(),
        }
    }

    /// The same, without the rules whose divisors are larger.
    pub(super) fn up_to(&self, max_divisor: u64) -> Self {
        let rules = self
            .divisors
            .iter()
            .copied()
            .zip(self.sounds.iter().cloned());
        let (divisors, sounds) = rules.filter(|&(divisor, _)| divisor <= max_divisor).unzip();
        Self {
            is_json: self.is_json,
            divisors,
            sounds,
        }
    }

    /// After how many numbers the rules up to `max_divisor` repeat, unless that is beyond 2^64.
    pub(super) fn period(&self, max_divisor: u64) -> Option<u64> {
        let mut divisors = self
            .divisors
            .iter()
            .filter(|&&divisor| divisor <= max_divisor);
        divisors.try_fold(1, |period, &divisor| lcm(period, divisor))
    }

    /// One number's line, with nothing set up.
    pub(super) fn write_line(&self, number: &Number, mut out: impl Write) -> io::Result<()> {
        if self.is_json {
            out.write_all(BEFORE_NUMBER)?;
            write!(out, "{number}")?;
            out.write_all(BEFORE_SOUND)?;
        }
        let mut is_silent = true;
        for (&divisor, sound) in self.divisors.iter().zip(&self.sounds) {
            if number.steps_to_multiple(divisor) == 0 {
                out.write_all(sound.as_bytes())?;
                is_silent = false;
            }
        }
        if is_silent {
            write!(out, "{number}")?;
        }
        out.write_all(self.ending())
    }

    pub(super) fn ending(&self) -> &'static [u8] {
        if self.is_json { AFTER_SOUND } else { b"\n" }
    }

    /// About how long the average line is, for numbers as wide as this one. It errs upwards.
    pub(super) fn line_bytes(&self, number: &Number) -> usize {
        let width = usize::from(number.is_negative()) + number.digits().len();
        let rules = self.divisors.iter().zip(&self.sounds);
        let sounds: f64 = rules
            .map(|(&divisor, sound)| sound.len() as f64 / divisor as f64)
            .sum();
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

fn printable(sound: &str) -> String {
    parlour_text::escaped(sound).into_owned()
}
