//! Threat-space search: wins by continuous fours (VCF) or by continuous threats (VCT).
//!
//! The *attacker* may play only *threats*: a four or, in a VCT, any move after which it would have a
//! VCF if the *defender* passed. The defender may play any legal move, so a win found here is proved.
//! Its own fours must be blocked, and the attack goes on only if a threat still stands.

mod attack;
mod dfpn;
mod moves;
pub(super) mod table;
