//! The library through its public interface, a module a subject.

mod check;
#[cfg(feature = "english")]
mod clues;
#[cfg(feature = "english")]
mod english;
#[cfg(feature = "english")]
mod knowing;
#[cfg(feature = "english")]
mod knowledge;
mod lists;
mod patterns;
mod printed;
mod twin;
