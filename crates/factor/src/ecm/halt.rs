//! Why a try ended early.

use dashu_int::UBig;

use crate::progress::Stopped;

#[derive(Debug, PartialEq)]
pub(super) enum Halt {
    /// A residue shares this divisor, above 1, with the modulus. It may be the whole.
    Shared(UBig),
    Stopped,
}

impl Halt {
    /// Halts unless `gcd` is 1.
    pub(super) fn if_shared(gcd: UBig) -> Result<(), Self> {
        if gcd.is_one() {
            Ok(())
        } else {
            Err(Self::Shared(gcd))
        }
    }
}

impl From<Stopped> for Halt {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}
