//! The lines of `--divisors` and `--about`.

use parlour_factor::{DivisorsError, Factorization, Natural, Primality};
use serde::Serialize;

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

#[derive(Serialize)]
struct Detailed {
    number: String,
    factors: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    divisors: Option<Vec<String>>,
    #[serde(flatten)]
    about: Option<About>,
    #[serde(flatten)]
    leftover: Option<Leftover>,
}

#[derive(Serialize)]
struct About {
    primality: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<String>,
    #[serde(flatten)]
    functions: Option<Functions>,
}

#[derive(Serialize)]
struct Functions {
    divisor_count: String,
    divisor_sum: String,
    totient: String,
}

#[derive(Serialize)]
struct Leftover {
    unfactored: String,
    unfactored_primality: String,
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
        let number = found.number();
        // The sum and the totient of a prime are its neighbours, and would only fill the screen.
        let is_large_prime =
            found.proof().is_some() || found.primality() == Primality::ProbablePrime;
        let divisors = (self.divisors && found.is_complete()).then(|| found.divisors());
        let detailed = Detailed {
            number: number.to_string(),
            factors: strings(found.primes()),
            divisors: divisors.transpose()?.map(|list| strings(&list)),
            about: self.about.then(|| About {
                primality: found.primality().to_string(),
                proof: found.proof().map(|proof| proof.to_string()),
                functions: Functions::of(found).filter(|_| !(is_terminal && is_large_prime)),
            }),
            leftover: Leftover::of(found),
        };
        let mut text = match (style, &detailed.divisors) {
            (Style::Json, _) => serde_json::to_vec(&detailed).expect("it holds only strings"),
            (_, Some(divisors)) => format!("{number}: {}", divisors.join(" ")).into(),
            (_, None) => line::of(style, found).trim_ascii_end().into(),
        };
        if style != Style::Json {
            text.extend(detailed.remark(found).unwrap_or_default().bytes());
        }
        text.push(b'\n');
        Ok(text)
    }
}

impl Detailed {
    fn remark(&self, found: &Factorization) -> Option<String> {
        let about = self.about.as_ref()?;
        let rest = match (&about.functions, &self.leftover) {
            (Some(functions), _) => {
                let (count, sum) = (&functions.divisor_count, &functions.divisor_sum);
                let plural = if count == "1" { "" } else { "s" };
                format!(
                    "; {count} divisor{plural}, sum {sum}, totient {}",
                    functions.totient
                )
            }
            (_, Some(part)) => format!("; the part left over is {}", part.unfactored_primality),
            (None, None) => String::new(),
        };
        Some(format!(" ({}{rest})", found.verdict()))
    }
}

impl Functions {
    fn of(found: &Factorization) -> Option<Self> {
        Some(Self {
            divisor_count: found.divisor_count()?.to_string(),
            divisor_sum: found.divisor_sum()?.to_string(),
            totient: found.totient()?.to_string(),
        })
    }
}

impl Leftover {
    fn of(found: &Factorization) -> Option<Self> {
        Some(Self {
            unfactored: found.unfactored()?.to_string(),
            unfactored_primality: found.unfactored_primality()?.to_string(),
        })
    }
}

fn strings<'a>(numbers: impl IntoIterator<Item = &'a Natural>) -> Vec<String> {
    numbers.into_iter().map(Natural::to_string).collect()
}
