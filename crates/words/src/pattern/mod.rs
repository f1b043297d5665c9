//! The pattern language, for crossing letters and word games.
//!
//! A [`Pattern`] is read from text. An alphabet then turns it into a [`Glob`], which tests one word or
//! phrase, or into [`Slots`], which several words fill together.

mod enumeration;
mod glob;
mod slots;
mod syntax;

pub use self::enumeration::Enumeration;
pub use self::glob::Glob;
pub use self::slots::{Place, Slots};
pub use self::syntax::Pattern;
pub(crate) use self::syntax::{Cell, separates};
