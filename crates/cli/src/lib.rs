//! The code of the programs `parlour` and `pbrain-parlour`.
//!
//! Nothing here is stable or meant to be called. The libraries are `parlour-anagram`,
//! `parlour-raindrops`, `parlour-factor` and `parlour-tictactoe`.

mod about;
mod anagram;
mod arguments;
mod blocks;
mod clock;
mod factor;
mod gomocup;
mod input;
mod lines;
mod menu;
mod outcome;
mod output;
#[doc(hidden)]
pub mod pbrain;
#[doc(hidden)]
pub mod program;
mod raindrops;
mod remark;
mod signals;
mod tictactoe;
mod tokens;
mod watch;
