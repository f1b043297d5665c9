//! The program, run as a user runs it.

mod everywhere;
mod program;
