//! Parlour's libraries, as its web page sees them.
//!
//! A *form* comes in as the text of its fields, and is parsed here. An *answer* goes out as plain
//! data, ready to be drawn. A refusal is thrown as an `Error` with the library's own sentence.
//! The TypeScript types of forms and answers are generated from the structs in this crate.

pub mod anagram;
mod deadline;
mod field;
pub mod raindrops;
pub mod tictactoe;

/// What a call from the page returns, or throws.
type Answer<T> = Result<tsify::Ts<T>, wasm_bindgen::JsError>;
