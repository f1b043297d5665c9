//! A game, ready to be drawn.

use parlour_tictactoe::{Game, Mark, Status, Step};
use parlour_wasm::GameForm;
use serde::Serialize;
use tsify::Tsify;

/// The board, and everything around it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    form: GameForm,
    rules: String,
    board: Board,
    seats: [Seat; 2],
    draws: u32,
    plies: usize,
    /// Nobody, in an opening where one player moves for both sides.
    last_mover: Option<String>,
    /// Such as `Ada (X)`.
    to_act: Option<String>,
    is_computers_turn: bool,
    /// What a person may choose in a swap2 opening.
    choices: Vec<Choice>,
    result: Option<String>,
    /// What the opening asks for, or why the game ended if no winning line shows it.
    remark: Option<String>,
    can_undo: bool,
    can_redo: bool,
    can_hint: bool,
}

/// A player, their mark and their score.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    name: String,
    mark: String,
    level: Option<&'static str>,
    wins: u32,
    is_to_act: bool,
}

/// A step that is not a move, and the words for its button.
#[derive(Serialize, Tsify)]
pub struct Choice {
    step: String,
    label: String,
}

/// The cells, row by row from the top left, and the names of the columns and rows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    columns: Vec<char>,
    rows: Vec<usize>,
    squares: Vec<Square>,
    last: Option<String>,
    next_mark: Option<String>,
    line_loses: bool,
}

/// A cell, and what is in it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Square {
    cell: String,
    mark: Option<String>,
    is_in_line: bool,
    /// Why renju forbids it to the side to move.
    foul: Option<String>,
}

impl Scene {
    pub(crate) fn of(game: &Game) -> Self {
        let actor = game.player_to_act();
        let seat = |mark: Mark| Seat {
            name: game.player(mark).name().to_owned(),
            mark: mark.to_string(),
            level: game.player(mark).level().map(|level| level.name()),
            wins: game.score().wins(mark),
            is_to_act: actor.is_some_and(|actor| std::ptr::eq(actor, game.player(mark))),
        };
        let plies = game.moves().len();
        let is_computers_turn = game.computer_to_move().is_some();
        let instruction = game.instruction();
        let is_opening = instruction.is_some();
        let choices = game
            .choices()
            .iter()
            .copied()
            .filter(|_| !is_computers_turn);
        let to_act = actor.zip(game.position().to_move());
        Self {
            form: GameForm::of(game),
            rules: game.rules().to_string(),
            board: Board::of(game, plies),
            seats: game.marks().map(seat),
            draws: game.score().draws(),
            plies,
            last_mover: (plies > game.opening_plies())
                .then(|| game.player(game.mover(plies)).name().to_owned()),
            to_act: to_act.map(|(actor, mark)| match is_opening {
                true => actor.name().to_owned(),
                false => format!("{} ({mark})", actor.name()),
            }),
            is_computers_turn,
            choices: choices.map(choice).collect(),
            result: game.result(),
            remark: instruction.or_else(|| ending(game)),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_hint: actor.is_some() && !is_computers_turn && !is_opening,
        }
    }
}

impl Board {
    pub(crate) fn of(game: &Game, plies: usize) -> Self {
        let (rules, position) = (game.rules(), game.position_after(plies));
        let line: Vec<_> = position.winning_cells().collect();
        let fouls: Vec<_> = position.forbidden_cells().collect();
        let squares = rules.cells().map(|cell| Square {
            cell: cell.to_string(),
            mark: position.at(cell).map(|mark| mark.to_string()),
            is_in_line: line.contains(&cell),
            foul: (fouls.iter().find(|foul| foul.0 == cell)).map(|foul| foul.1.to_string()),
        });
        let top_row = rules.cells().take(rules.width());
        let mut played = game.moves().iter().take(plies);
        Self {
            columns: top_row.map(|cell| cell.letter()).collect(),
            rows: (1..=rules.height()).rev().collect(),
            squares: squares.collect(),
            last: played.next_back().map(ToString::to_string),
            next_mark: position.to_move().map(|mark| mark.to_string()),
            line_loses: rules.is_misere(),
        }
    }
}

fn choice(step: Step) -> Choice {
    Choice {
        step: step.to_string(),
        label: match step {
            Step::Take(mark) => format!("Take {mark}"),
            _ => "Place two more".to_owned(),
        },
    }
}

fn ending(game: &Game) -> Option<String> {
    let Status::Won(winner) = game.position().status() else {
        return None;
    };
    let loser = game.player(winner.other()).name();
    if game.rules().is_misere() {
        Some(format!(
            "{loser} made a line, and in this game a line loses."
        ))
    } else {
        let has_line = game.position().winning_cells().next().is_some();
        (!has_line).then(|| format!("{loser} has only forbidden moves left."))
    }
}
