//! The rules, games, saved games, the opponent and the coach, through the public API.

mod analysis;
mod coach;
mod counting;
mod foreign_records;
mod fouls;
mod libraries;
mod limits;
mod notation;
mod opponent;
mod playing;
mod reachable;
mod records;
mod sentences;
mod setups;
mod solver;
mod swap2;
mod tactics;
mod twin;
mod variations;

use std::ops::ControlFlow;

use parlour_tictactoe::{
    Cell, Format, Game, Mark, Opened, Player, Position, Progress, RecordError, RecordFile,
    RuleChoice, Rules, Setup,
};

fn patiently(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn at_once(_: Progress) -> ControlFlow<()> {
    ControlFlow::Break(())
}

fn rules(width: usize, height: usize, connect: usize) -> Rules {
    Rules::new(width, height, connect).unwrap()
}

/// The usual game, misère, exact, and both.
fn variants(rules: Rules) -> [Rules; 4] {
    [
        rules,
        rules.misere(true),
        rules.exact(true),
        rules.misere(true).exact(true),
    ]
}

/// Renju, and caro alone, with exact and with misère.
fn club_variants(rules: Rules) -> [Rules; 4] {
    let caro = rules.caro(true);
    [rules.renju(true), caro, caro.exact(true), caro.misere(true)]
}

fn every_variant(rules: Rules) -> impl Iterator<Item = Rules> {
    variants(rules).into_iter().chain(club_variants(rules))
}

fn cell(coordinate: &str) -> Cell {
    rules(26, 26, 5).parse_cell(coordinate).unwrap()
}

fn position(rules: Rules, text: &str) -> Position {
    text.parse::<Setup>()
        .unwrap()
        .position(rules, None)
        .unwrap()
}

/// Ada, who is X and starts, against Bo.
fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, ["Ada", "Bo"].map(Player::person), Mark::X);
    game.play_moves(moves).unwrap();
    game
}

/// A file's only game with its notes, under these rules if it leaves them open.
fn record(file: impl AsRef<[u8]>, choice: RuleChoice) -> Result<Opened, RecordError> {
    RecordFile::read(file)?.open(None, choice)
}

fn opened(file: impl AsRef<[u8]>) -> Result<Game, RecordError> {
    RecordFile::read(file)?.game(None)
}

fn saved(game: &Game) -> String {
    Format::Toml.write(game).unwrap()
}

/// Each legal move, with the position that it makes.
fn successors(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    position
        .free_cells()
        .filter_map(|cell| Some((cell, position.after(cell).ok()?)))
}
