//! From text to postfix steps, by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/" | "%") signed }
//! signed  = ["+" | "-"] power
//! power   = atom { "!" | "#" } [("^" | "**") signed | superscript]
//! atom    = literal | "(" sum ")" | "{" sum "}" | "M" index | name "(" sum { "," sum } ")"
//! ```

use super::fault::NotationErrorKind as Fault;
use super::functions::{self, Function};

/// The hyphen, the minus sign and the en dash.
pub(super) const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
/// The no-break, figure, thin and narrow no-break spaces.
pub(super) const GROUP_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];
/// Each spelling of each operator.
pub(super) const OPERATORS: [(&str, Operator); 14] = [
    ("+", Operator::Add),
    ("-", Operator::Subtract),
    ("−", Operator::Subtract),
    ("–", Operator::Subtract),
    ("*", Operator::Multiply),
    ("×", Operator::Multiply),
    ("·", Operator::Multiply),
    ("⋅", Operator::Multiply),
    ("\\cdot", Operator::Multiply),
    ("\\times", Operator::Multiply),
    ("/", Operator::Divide),
    ("÷", Operator::Divide),
    ("%", Operator::Modulo),
    ("^", Operator::Power),
];
/// These stand for the characters of `PLAIN`, in order.
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
const PLAIN: &[u8] = b"0123456789+-()";

const MAX_DEPTH: usize = 100;
const MAX_STEPS: usize = 100_000;

/// How a number may be written. Each takes all that the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Notation {
    /// Decimal digits, with any sign, leading zeros and white space around them.
    Digits,
    /// Digits may be grouped by `_`, or in thousands by a no-break or thin space: `1_755`. A line
    /// of them that ends with a backslash goes on in the next.
    Groups,
    /// `+ - * / %`, powers, brackets, `!`, `#` (primorial), `0xFF`, `1e6`, `M31` and functions
    /// such as `fib(30)`.
    Expressions,
    /// For a field that cannot hold a list: commas and plain spaces mark thousands, as in `1,755`.
    Field,
}

pub(super) enum Step {
    Decimal(String),
    Hexadecimal(String),
    /// Digits times a power of ten.
    Scientific(String, i64),
    Negate,
    Factorial,
    Primorial,
    Binary(Operator),
    /// With the number of its arguments.
    Call(&'static Function, usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
}

pub(super) fn postfix(text: &str, notation: Notation) -> Result<Vec<Step>, Fault> {
    let mut parser = Parser {
        rest: text,
        notation,
        is_in_call: false,
        steps: Vec::new(),
    };
    parser.whole(0)?;
    Ok(parser.steps)
}

struct Parser<'a> {
    rest: &'a str,
    notation: Notation,
    /// There a comma separates arguments, and never digits.
    is_in_call: bool,
    steps: Vec<Step>,
}

impl Parser<'_> {
    fn whole(&mut self, depth: usize) -> Result<(), Fault> {
        self.sum(depth)?;
        match self.rest.trim_start().chars().next() {
            None => Ok(()),
            Some(')' | '}') => Err(Fault::Bracket),
            Some(_) => Err(Fault::Malformed),
        }
    }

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
        while let Some(operator) =
            self.operator(&[Operator::Multiply, Operator::Divide, Operator::Modulo])
        {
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
            } else if let Some(exponent) = self.script(SUPERSCRIPTS) {
                let mut inner = Parser {
                    rest: &exponent,
                    steps: std::mem::take(&mut self.steps),
                    ..*self
                };
                inner.whole(depth + 1)?;
                self.steps = inner.steps;
                return self.push(Step::Binary(Operator::Power));
            } else {
                return Ok(());
            }
        }
    }

    /// The plain characters for the run of raised or lowered ones that comes next, if one does.
    fn script(&mut self, alphabet: &str) -> Option<String> {
        let place = |c| alphabet.chars().position(|other| other == c);
        let plain = self
            .rest
            .chars()
            .map_while(|c| Some(char::from(PLAIN[place(c)?])));
        let plain = String::from_iter(plain);
        self.rest = self.rest.trim_start_matches(|c| alphabet.contains(c));
        (!plain.is_empty()).then_some(plain)
    }

    fn atom(&mut self, depth: usize) -> Result<(), Fault> {
        for [open, close] in [["(", ")"], ["{", "}"]] {
            if self.take(open) {
                self.sum(depth + 1)?;
                return self.close(close);
            }
        }
        let after_name = self
            .rest
            .trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let name = &self.rest[..self.rest.len() - after_name.len()];
        if !name.is_empty() {
            self.rest = after_name;
            return match name {
                "M" => self.mersenne(),
                "F" => {
                    Err((self.index()?.parse()).map_or(Fault::Malformed, Fault::FibonacciOrFermat))
                }
                _ => self.call(name, depth + 1),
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

    fn close(&mut self, bracket: &str) -> Result<(), Fault> {
        match self.take(bracket) {
            true => Ok(()),
            false if self.rest.is_empty() || self.rest.starts_with([')', '}']) => {
                Err(Fault::Bracket)
            }
            false => Err(Fault::Malformed),
        }
    }

    fn call(&mut self, name: &str, depth: usize) -> Result<(), Fault> {
        if !self.take("(") {
            return Err(Fault::Malformed);
        }
        let function = functions::named(name).ok_or(Fault::UnknownFunction)?;
        let was_in_call = std::mem::replace(&mut self.is_in_call, true);
        let mut count = 0;
        while count == 0 || self.take(",") {
            // The 000 of `1,000` was not meant as an argument.
            if count > 0 && self.rest.starts_with('0') && leading_digits(self.rest, 10) > 1 {
                return Err(Fault::Separator);
            }
            self.sum(depth)?;
            count += 1;
        }
        self.is_in_call = was_in_call;
        self.close(")")?;
        self.push(Step::Call(function, count))
    }

    fn mersenne(&mut self) -> Result<(), Fault> {
        let [two, index, one] = ["2".into(), self.index()?, "1".into()].map(Step::Decimal);
        let [power, subtract] = [Operator::Power, Operator::Subtract].map(Step::Binary);
        let steps = [two, index, power, one, subtract];
        steps.into_iter().try_for_each(|step| self.push(step))
    }

    /// The digits of `M31`, `M₃₁`, `M_31` or `M_{31}`.
    fn index(&mut self) -> Result<String, Fault> {
        if let Some(digits) = self.script(SUBSCRIPTS) {
            return Ok(digits);
        }
        self.rest = self.rest.strip_prefix('_').unwrap_or(self.rest);
        let is_braced = self.take("{");
        match self.digits(10) {
            digits if digits.is_empty() || is_braced && !self.take("}") => Err(Fault::Malformed),
            digits => Ok(digits),
        }
    }

    fn decimal(&mut self) -> Result<Step, Fault> {
        let mut digits = self.digits(10);
        if self.notation >= Notation::Groups && (1..=3).contains(&digits.len()) {
            self.thousands(&mut digits)?;
        }
        let mut places = None;
        if let Some(rest) = self.rest.strip_prefix('.') {
            self.rest = rest;
            let fraction = self.digits(10);
            places = Some(fraction.len() as i64);
            digits += &fraction;
        }
        let is_separator =
            |c: char| c.is_whitespace() || "_'’.".contains(c) || c == ',' && !self.is_in_call;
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

    /// A run of digits, without the underscores that group them or the breaks that wrap them. It may be empty.
    fn digits(&mut self, radix: u32) -> String {
        let mut digits = String::new();
        loop {
            let group;
            (group, self.rest) = self.rest.split_at(leading_digits(self.rest, radix));
            digits += group;
            // bc ends a wrapped line with a backslash. A field turns the line end into a space.
            let wrapped = self.rest.strip_prefix('\\').and_then(|rest| {
                let space = rest
                    .strip_prefix(' ')
                    .filter(|_| self.notation == Notation::Field);
                (rest
                    .strip_prefix("\r\n")
                    .or(rest.strip_prefix(['\n', '\r'])))
                .or(space)
            });
            match self.rest.strip_prefix('_').or(wrapped) {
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

    /// Groups of three after marks of thousands, or with commas of two before a last three, as in India.
    /// Any other shape, such as `1,5`, is more likely a fraction or a list.
    fn thousands(&mut self, digits: &mut String) -> Result<(), Fault> {
        let mut lengths = Vec::new();
        let is_field = self.notation == Notation::Field && !self.is_in_call;
        let is_mark = |c: char| GROUP_SPACES.contains(&c) || is_field && ", ".contains(c);
        let inner_lengths: &[usize] = if self.rest.starts_with(',') {
            &[2, 3]
        } else {
            &[3]
        };
        while let Some(next) = self.rest.strip_prefix(is_mark)
            && let length @ 1.. = leading_digits(next, 10)
        {
            *digits += &next[..length];
            self.rest = &next[length..];
            lengths.push(length);
        }
        match &lengths[..] {
            [] => Ok(()),
            _ if digits.starts_with('0') => Err(Fault::Separator),
            [inner @ .., 3] if inner_lengths.iter().any(|n| inner.iter().all(|m| m == n)) => Ok(()),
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
        let mut spellings = OPERATORS.iter().filter(|(_, it)| wanted.contains(it));
        spellings.find_map(|&(spelling, operator)| self.take(spelling).then_some(operator))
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
