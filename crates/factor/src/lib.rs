#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod algebraic;
mod divisors;
mod ecm;
mod factorization;
mod fermat;
mod modulus;
mod natural;
mod notation;
mod pace;
mod part;
mod parts;
mod power;
mod primality;
mod primes;
mod progress;
mod proof;
mod rho;
mod simd;
#[cfg(feature = "sieve")]
mod siqs;
mod state;
mod threads;
mod trial;
mod word;

pub use divisors::DivisorsError;
pub use factorization::{Factorization, factor};
pub use natural::Natural;
pub use notation::{NaturalError, Notation, NotationError, NotationErrorKind};
pub use pace::{Pace, TimeLeft};
pub use primality::{Primality, is_prime_u64, primality};
pub use progress::Progress;
pub use proof::Proof;
pub use state::{StateError, Stored};
pub use word::{factor_u64, factor_u64_batch};
