//! A game, which the page holds, and the computer, which thinks about its record in a worker.

mod computer;
mod form;
mod game;
mod scene;

pub use self::computer::{Advice, Computer, Findings, Slip, Worth};
pub use self::form::GameForm;
pub use self::game::Game;
pub use self::scene::{Board, Scene, Seat, Square};
