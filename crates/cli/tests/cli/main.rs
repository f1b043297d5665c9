//! The program, run as a user runs it.

mod anagram_check;
mod everywhere;
mod factor;
mod program;
mod raindrops;
