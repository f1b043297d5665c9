//! A game, ready to be drawn.

use parlour_tictactoe::{Game, Mark, Status, Step};
use parlour_wasm::GameForm;
use serde::Serialize;
use tsify::Tsify;

/// The board, and everything around it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// The line to the current position.
    form: GameForm,
    /// The line that a review goes over, which for a finished game is the whole of it.
    played: GameForm,
    played_plies: usize,
    rules: String,
    board: Board,
    seats: [Seat; 2],
    draws: u32,
    plies: usize,
    /// Nobody, in an opening where one player moves for both sides.
    last_mover: Option<String>,
    /// Such as `Ada (X)`.
    to_act: Option<String>,
    /// Not where its move is known already, as when somebody walks through the game.
    is_computers_turn: bool,
    /// What a person may choose in a swap2 opening.
    choices: Vec<Choice>,
    result: Option<String>,
    /// What happened in the opening and what it asks for, or why the game ended if no winning line shows it.
    remark: Option<String>,
    comment: String,
    line: Vec<Entry>,
    /// The steps that are known to follow, with the main one first.
    branches: Vec<String>,
    /// Whether the current line keeps to the main one, to its end.
    is_on_main_line: bool,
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

/// One step of the current line, which may lie ahead of the current position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    step: String,
    /// A choice or a pass has none.
    number: Option<usize>,
    is_current: bool,
    /// The steps that other lines take in its place.
    others: Vec<String>,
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
    /// That of the move that marked it.
    number: Option<usize>,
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
        let is_computers_turn = game.computer_to_move().is_some() && !game.can_redo();
        let instruction = game.instruction();
        let is_opening = instruction.is_some();
        let choices = game.choices().iter().filter(|_| !is_computers_turn);
        let to_act = actor.zip(game.position().to_move());
        let played = match game.is_on_main_line() {
            true => game.as_played(),
            false => game.clone(),
        };
        let names = |steps: Vec<Step>| steps.iter().map(ToString::to_string).collect();
        let line = (1..).zip(game.entries()).map(|(count, entry)| Entry {
            step: entry.step.to_string(),
            number: entry.ply,
            is_current: game.steps().len() == count,
            others: names(entry.others),
        });
        let remarks = [last_choice(game), instruction, ending(game)].into_iter();
        Self {
            form: GameForm::line_of(game),
            played: GameForm::line_of(&played),
            played_plies: played.moves().len(),
            rules: game.rules().to_string(),
            board: Board::of(game, plies),
            seats: game.marks().map(seat),
            draws: game.score().draws,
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
            remark: remarks.flatten().reduce(|all, next| all + " " + &next),
            comment: game.comment().to_owned(),
            line: line.collect(),
            branches: names(game.branches()),
            is_on_main_line: game.whole_line().is_on_main_line(),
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
        let played = &game.moves()[..plies.min(game.moves().len())];
        let squares = rules.cells().map(|cell| Square {
            cell: cell.to_string(),
            mark: position.at(cell).map(|mark| mark.to_string()),
            number: (1..).zip(played).find(|it| *it.1 == cell).map(|it| it.0),
            is_in_line: line.contains(&cell),
            foul: (fouls.iter().find(|foul| foul.0 == cell)).map(|foul| foul.1.to_string()),
        });
        let top_row = rules.cells().take(rules.width());
        Self {
            columns: top_row.map(|cell| cell.letter()).collect(),
            rows: (1..=rules.height()).rev().collect(),
            squares: squares.collect(),
            last: played.last().map(ToString::to_string),
            next_mark: position.to_move().map(|mark| mark.to_string()),
            line_loses: rules.is_misere(),
        }
    }
}

fn choice(&step: &Step) -> Choice {
    Choice {
        step: step.to_string(),
        label: match step {
            Step::Take(mark) => format!("Take {mark}"),
            _ => "Place two more".to_owned(),
        },
    }
}

/// A swap2 choice, until the other player has answered it.
fn last_choice(game: &Game) -> Option<String> {
    match *game.steps() {
        [.., Step::Take(mark)] | [.., Step::Take(mark), Step::Place(_)] => {
            let chooser = game.player(mark).name();
            Some(format!("{chooser} chose {mark}: {}", game.sides()))
        }
        [.., Step::PlaceTwo, _, _] => {
            let responder = game.player(game.first().other()).name();
            Some(format!("{responder} placed two more."))
        }
        _ => None,
    }
}

fn ending(game: &Game) -> Option<String> {
    let Status::Won(winner) = game.position().status() else {
        return None;
    };
    let loser = game.player(winner.other()).name();
    if game.rules().is_misere() {
        return Some(format!(
            "{loser} made a line, and in this game a line loses."
        ));
    }
    let has_line = game.position().winning_cells().next().is_some();
    (!has_line).then(|| format!("{loser} has only forbidden moves left."))
}
