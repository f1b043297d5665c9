//! From text to postfix steps, by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed }
//! signed  = ["+" | "-"] power
//! power   = atom { "!" | "#" } [("^" | "**") signed]
//! atom    = literal | "(" sum ")"
//! ```

use super::{Notation, NotationErrorKind as Fault};

pub(super) const MINUS_SIGNS: [char; 2] = ['-', '−'];
/// The no-break, figure, thin and narrow no-break spaces.
pub(super) const GROUP_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

const MAX_DEPTH: usize = 100;
const MAX_STEPS: usize = 100_000;

pub(super) enum Step {
    Decimal(String),
    Hexadecimal(String),
    /// Digits times a power of ten.
    Scientific(String, i64),
    Negate,
    Factorial,
    Primorial,
    Binary(Operator),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

impl Operator {
    pub(super) fn written(character: char) -> Option<Self> {
        match character {
            '+' => Some(Self::Add),
            '-' | '−' => Some(Self::Subtract),
            '*' | '×' => Some(Self::Multiply),
            '/' | '÷' => Some(Self::Divide),
            '^' => Some(Self::Power),
            _ => None,
        }
    }
}

pub(super) fn postfix(text: &str, notation: Notation) -> Result<Vec<Step>, Fault> {
    let mut parser = Parser {
        rest: text,
        notation,
        steps: Vec::new(),
    };
    parser.sum(0)?;
    match parser.rest.trim_start().chars().next() {
        None => Ok(parser.steps),
        Some(')') => Err(Fault::Bracket),
        Some(_) => Err(Fault::Malformed),
    }
}

struct Parser<'a> {
    rest: &'a str,
    notation: Notation,
    steps: Vec<Step>,
}

impl Parser<'_> {
    fn sum(&mut self, depth: usize) -> Result<(), Fault> {
        self.product(depth)?;
        while let Some(operator) = self.operator(&[Operator::Add, Operator::Subtract]) {
            self.product(depth)?;
            self.push(Step::Binary(operator))?;
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), Fault> {
        self.signed(depth)?;
        while let Some(operator) = self.operator(&[Operator::Multiply, Operator::Divide]) {
            self.signed(depth)?;
            self.push(Step::Binary(operator))?;
        }
        Ok(())
    }

    fn signed(&mut self, depth: usize) -> Result<(), Fault> {
        if depth > MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let sign = self.operator(&[Operator::Add, Operator::Subtract]);
        self.power(depth)?;
        if sign == Some(Operator::Subtract) {
            self.push(Step::Negate)?;
        }
        Ok(())
    }

    fn power(&mut self, depth: usize) -> Result<(), Fault> {
        self.atom(depth)?;
        loop {
            if self.take("!") {
                if self.take("!") {
                    return Err(Fault::DoubleFactorial);
                }
                self.push(Step::Factorial)?;
            } else if self.take("#") {
                self.push(Step::Primorial)?;
            } else if self.take("^") || self.take("**") {
                self.signed(depth + 1)?;
                return self.push(Step::Binary(Operator::Power));
            } else {
                return Ok(());
            }
        }
    }

    fn atom(&mut self, depth: usize) -> Result<(), Fault> {
        if self.take("(") {
            self.sum(depth + 1)?;
            return match self.take(")") {
                true => Ok(()),
                false if self.rest.is_empty() => Err(Fault::Bracket),
                false => Err(Fault::Malformed),
            };
        }
        if self.rest.is_empty() && !self.steps.is_empty() {
            return Err(Fault::Unfinished);
        }
        let step = if self.take("0x") || self.take("0X") {
            match self.digits(16) {
                digits if digits.is_empty() => return Err(Fault::Malformed),
                digits => Step::Hexadecimal(digits),
            }
        } else {
            self.decimal()?
        };
        self.push(step)
    }

    fn decimal(&mut self) -> Result<Step, Fault> {
        let mut digits = self.digits(10);
        if self.notation == Notation::Field && (1..=3).contains(&digits.len()) {
            self.thousands(&mut digits)?;
        }
        let mut places = None;
        if let Some(rest) = self.rest.strip_prefix('.') {
            self.rest = rest;
            let fraction = self.digits(10);
            places = Some(fraction.len() as i64);
            digits += &fraction;
        }
        let is_separator = |c: char| c.is_whitespace() || ",_'’.".contains(c);
        let next_group = self.rest.strip_prefix(is_separator);
        if digits.is_empty() || (places == Some(0) && self.rest.starts_with('.')) {
            Err(Fault::Malformed)
        } else if next_group.is_some_and(|group| leading_digits(group, 10) > 0) {
            Err(Fault::Separator)
        } else if let Some(exponent) = self.exponent() {
            Ok(Step::Scientific(digits, exponent - places.unwrap_or(0)))
        } else if places.is_some() {
            Err(Fault::DecimalPoint)
        } else {
            Ok(Step::Decimal(digits))
        }
    }

    /// A run of digits, without the marks that group them. It may be empty.
    fn digits(&mut self, radix: u32) -> String {
        let mut digits = String::new();
        loop {
            let group;
            (group, self.rest) = self.rest.split_at(leading_digits(self.rest, radix));
            digits += group;
            let is_mark = |c: char| c == '_' || GROUP_SPACES.contains(&c);
            match self.rest.strip_prefix(is_mark) {
                Some(next)
                    if self.notation >= Notation::Groups
                        && !group.is_empty()
                        && leading_digits(next, radix) > 0 =>
                {
                    self.rest = next;
                }
                _ => return digits,
            }
        }
    }

    /// Groups of three after commas or spaces, or of two before a last three, as in India.
    /// Any other shape, such as `1,5`, is more likely a fraction or a list.
    fn thousands(&mut self, digits: &mut String) -> Result<(), Fault> {
        let mut lengths = Vec::new();
        while let Some(next) = self.rest.strip_prefix([',', ' '])
            && let length @ 1.. = leading_digits(next, 10)
        {
            *digits += &next[..length];
            self.rest = &next[length..];
            lengths.push(length);
        }
        match &lengths[..] {
            [] => Ok(()),
            _ if digits.starts_with('0') => Err(Fault::Separator),
            [inner @ .., 3] if [2, 3].iter().any(|n| inner.iter().all(|m| m == n)) => Ok(()),
            _ => Err(Fault::Separator),
        }
    }

    /// The `e6` of `1e6`. One beyond 2^32 stops there, which is past every limit.
    fn exponent(&mut self) -> Option<i64> {
        let signed = self.rest.strip_prefix(['e', 'E'])?;
        let negated = signed.strip_prefix(MINUS_SIGNS);
        let bare = negated.or(signed.strip_prefix('+')).unwrap_or(signed);
        let (digits, rest) = bare.split_at(leading_digits(bare, 10));
        if digits.is_empty() {
            return None;
        }
        self.rest = rest;
        let size = i64::from(digits.parse().unwrap_or(u32::MAX));
        Some(if negated.is_some() { -size } else { size })
    }

    fn operator(&mut self, wanted: &[Operator]) -> Option<Operator> {
        let mut characters = self.rest.trim_start().chars();
        let operator = Operator::written(characters.next()?).filter(|it| wanted.contains(it))?;
        self.rest = characters.as_str();
        Some(operator)
    }

    /// Skips white space, and then `symbol` if that comes next.
    fn take(&mut self, symbol: &str) -> bool {
        self.rest = self.rest.trim_start();
        let after = self.rest.strip_prefix(symbol);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn push(&mut self, step: Step) -> Result<(), Fault> {
        if self.steps.len() == MAX_STEPS {
            return Err(Fault::TooMuchWork);
        }
        self.steps.push(step);
        Ok(())
    }
}

fn leading_digits(text: &str, radix: u32) -> usize {
    text.find(|c: char| !c.is_digit(radix))
        .unwrap_or(text.len())
}
