//! The line of a number of any size, with what `--divisors` and `--about` add to it.

use parlour_factor::{DivisorsError, Factorization, Natural, Primality};
use serde::Serializer;
use serde_json::Value;

use super::line::{self, Style};

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Details {
    /// Print every divisor in place of the primes, if there are at most a million
    #[arg(long)]
    divisors: bool,

    /// Add whether the number is prime, with a proof, the count and sum of its divisors, and its totient
    #[arg(long)]
    pub(super) about: bool,
}

impl Details {
    pub(super) fn any(self) -> bool {
        self.divisors || self.about
    }

    /// The number's line. One that is unfinished lists the primes found, even under `--divisors`.
    pub(super) fn line(
        self,
        style: Style,
        is_terminal: bool,
        found: &Factorization,
    ) -> Result<Vec<u8>, DivisorsError> {
        if !self.any() {
            return Ok(line::of(style, found));
        }
        let divisors = (self.divisors && found.is_complete()).then(|| found.divisors());
        let divisors = divisors.transpose()?.map(|list| strings(&list));
        let mut text = match (style, divisors) {
            (Style::Json, divisors) => self.json(found, divisors),
            (_, Some(divisors)) => format!("{}: {}", found.number(), divisors.join(" ")).into(),
            (_, None) => line::of(style, found).trim_ascii_end().into(),
        };
        if self.about && style != Style::Json {
            text.extend(format!(" ({})", about(found, is_terminal)).bytes());
        }
        text.push(b'\n');
        Ok(text)
    }

    fn json(self, found: &Factorization, divisors: Option<Vec<String>>) -> Vec<u8> {
        let mut fields = vec![
            ("number", text(Some(found.number()))),
            ("factors", strings(found.primes()).into()),
            ("divisors", divisors.into()),
        ];
        if self.about {
            fields.extend([
                ("primality", text(Some(found.primality()))),
                ("proof", text(found.proof())),
                ("divisor_count", text(found.divisor_count())),
                ("divisor_sum", text(found.divisor_sum())),
                ("totient", text(found.totient())),
            ]);
        }
        fields.extend([
            ("unfactored", text(found.unfactored())),
            ("unfactored_primality", text(found.unfactored_primality())),
        ]);
        fields.retain(|(_, value)| !value.is_null());
        let mut json = serde_json::Serializer::new(Vec::new());
        json.collect_map(fields).expect("it holds only strings");
        json.into_inner()
    }
}

fn about(found: &Factorization, is_terminal: bool) -> String {
    let verdict = found.verdict();
    let is_large_prime = found.proof().is_some() || found.primality() == Primality::ProbablePrime;
    match (found.divisor_count(), found.divisor_sum(), found.totient()) {
        // The sum and the totient of a prime are its neighbours, and would only fill the screen.
        _ if is_terminal && is_large_prime => verdict,
        (Some(count), Some(sum), Some(totient)) => {
            let plural = if count.to_u64() == Some(1) { "" } else { "s" };
            format!("{verdict}; {count} divisor{plural}, sum {sum}, totient {totient}")
        }
        _ => match found.unfactored_primality() {
            Some(part) => format!("{verdict}; the part left over is {part}"),
            None => verdict,
        },
    }
}

fn text(value: Option<impl ToString>) -> Value {
    value.map(|value| value.to_string()).into()
}

fn strings<'a>(numbers: impl IntoIterator<Item = &'a Natural>) -> Vec<String> {
    numbers.into_iter().map(Natural::to_string).collect()
}
