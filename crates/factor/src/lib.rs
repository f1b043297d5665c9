#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod algebraic;
mod divisors;
mod ecm;
mod factorization;
mod modulus;
mod natural;
mod notation;
mod parts;
mod power;
mod primality;
mod primes;
mod progress;
mod rho;
mod simd;
#[cfg(feature = "sieve")]
mod siqs;
mod split;
mod threads;
mod trial;
mod word;

pub use divisors::DivisorsError;
pub use factorization::{Factorization, Primality, factor, factor_knowing};
pub use natural::{Natural, NaturalError};
pub use notation::{Notation, NotationError, NotationErrorKind};
pub use primality::{is_prime, is_prime_u64};
pub use progress::Progress;
pub use word::{factor_u64, factor_u64_batch};
