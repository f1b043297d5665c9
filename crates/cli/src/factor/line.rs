//! One number's line, in each style.

use parlour_factor::Factorization;

use super::decimal::Decimal;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    Exponents,
    Json,
}

/// Room for the line of any number with this many digits. Each digit brings under four primes.
pub(super) const fn room_for(digits: usize) -> usize {
    digits + 4 * digits * r#""2","#.len() + 64
}

/// The line of a number of any size.
pub(super) fn of(style: Style, found: &Factorization) -> Vec<u8> {
    let number = found.number();
    let mut buffer = vec![0; room_for(number.to_string().len())];
    let mut writer = LineWriter::new(&mut buffer);
    writer.line(style, number, found.primes(), found.unfactored());
    writer.written().into()
}

/// Writes lines into a buffer that has room for them. Unlike a `Vec`, it stays in registers.
pub(super) struct LineWriter<'a> {
    buffer: &'a mut [u8],
    length: usize,
}

impl<'a> LineWriter<'a> {
    pub(super) fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, length: 0 }
    }

    pub(super) fn room(&self) -> usize {
        self.buffer.len() - self.length
    }

    pub(super) fn written(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    #[inline(always)]
    pub(super) fn line<N: Decimal>(
        &mut self,
        style: Style,
        number: N,
        primes: impl Iterator<Item = N>,
        unfactored: Option<N>,
    ) {
        match style {
            Style::Json => return self.json_line(number, primes, unfactored),
            Style::Plain => {
                self.number("", number, ":");
                for prime in primes {
                    self.number(" ", prime, "");
                }
            }
            Style::Exponents => {
                self.number("", number, ":");
                self.powers(primes);
            }
        }
        if let Some(part) = unfactored {
            self.number(" [", part, "]");
        }
        self.text("\n");
    }

    #[inline(always)]
    fn powers(&mut self, primes: impl Iterator<Item = impl Decimal>) {
        let mut primes = primes.peekable();
        while let Some(prime) = primes.next() {
            self.number(" ", prime, "");
            let mut exponent = 1u64;
            while primes.next_if_eq(&prime).is_some() {
                exponent += 1;
            }
            if exponent > 1 {
                self.number("^", exponent, "");
            }
        }
    }

    /// Digits need no escaping, so this JSON is written directly.
    #[inline(always)]
    fn json_line<N: Decimal>(
        &mut self,
        number: N,
        mut primes: impl Iterator<Item = N>,
        unfactored: Option<N>,
    ) {
        self.number(r#"{"number":""#, number, r#"","factors":["#);
        if let Some(first) = primes.next() {
            self.number("\"", first, "\"");
            for prime in primes {
                self.number(",\"", prime, "\"");
            }
        }
        self.text("]");
        if let Some(part) = unfactored {
            self.number(r#","unfactored":""#, part, "\"");
        }
        self.text("}\n");
    }

    #[inline(always)]
    fn number(&mut self, before: &str, number: impl Decimal, after: &str) {
        self.text(before);
        self.length += number.write(&mut self.buffer[self.length..]);
        self.text(after);
    }

    #[inline(always)]
    fn text(&mut self, text: &str) {
        self.buffer[self.length..][..text.len()].copy_from_slice(text.as_bytes());
        self.length += text.len();
    }
}
