//! Parlour's libraries, as its web page sees them.
//!
//! Each binary of this package becomes one WebAssembly module, which links only what it calls and
//! is fetched when first needed. This library holds what they share, and exports nothing itself.
//!
//! A *form* comes in as the text of its fields, and is parsed here. An *answer* goes out as plain
//! data, ready to be drawn. A refusal is thrown as an `Error` with the library's own sentence.
//! The TypeScript types of forms and answers are generated from the structs in this package.

mod anagram_form;
mod comparison;
pub mod field;
mod game_form;
pub mod watch;

pub use self::anagram_form::AnagramForm;
pub use self::comparison::Comparison;
pub use self::game_form::GameForm;

/// What a call from the page returns, or throws.
pub type Answer<T> = Result<tsify::Ts<T>, wasm_bindgen::JsError>;

/// The same for a list.
pub type Answers<T> = Result<Vec<tsify::Ts<T>>, wasm_bindgen::JsError>;

/// Hands a list to the page.
pub fn answers<T>(items: impl IntoIterator<Item = T>) -> Answers<T>
where
    T: tsify::Tsify + serde::Serialize,
{
    items.into_iter().map(|item| Ok(item.into_ts()?)).collect()
}
