//! The program, run as a user runs it.

mod anagram_check;
mod anagram_clue;
mod anagram_find;
mod anagram_games;
mod anagram_list;
mod everywhere;
mod factor;
mod factor_expressions;
mod factor_state;
mod gomocup;
mod program;
mod raindrops;
#[cfg(unix)]
mod terminal;
mod tictactoe;
mod tictactoe_analysis;
mod tictactoe_dialogue;
mod tictactoe_records;
mod tictactoe_saving;
#[cfg(unix)]
mod tictactoe_terminal;
mod tictactoe_variations;
