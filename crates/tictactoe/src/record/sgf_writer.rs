//! Writes a game as SGF. Whichever mark started is Black.

use crate::game::tree::{Node, ROOT};
use crate::{cell::Cell, game::Game, mark::Mark, opening::Step, position::Status};

const MOVES_A_LINE: usize = 10;

pub(super) fn write(game: &Game) -> String {
    let (game, rules, black) = (&game.main_line(), game.rules(), game.first());
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let [pb, pw] = [black, black.other()].map(|mark| escaped(game.player(mark).name()));
    let rule = rules.gomocup_rule();
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]PB[{pb}]PW[{pw}]");
    match game.outcome() {
        Some(Status::Won(mark)) => text += &format!("RE[{}+]", colour(game, mark)),
        Some(_) => text += "RE[0]",
        None => {}
    }
    let turn = game.setup().map_or(black, |setup| setup.turn());
    if let Some(setup) = game.setup() {
        for mark in [black, black.other()] {
            let points: String = setup.cells_of(mark).map(|cell| point(game, cell)).collect();
            if !points.is_empty() {
                text += &format!("A{}{points}", colour(game, mark));
            }
        }
        text += &format!("PL[{}]", colour(game, turn));
    }
    text + &line(game, ROOT, turn) + ")\n"
}

/// A node, whose step is `turn`'s to take, and all that follows it.
fn line(game: &Game, mut node: Node, mut turn: Mark) -> String {
    let (tree, mut text) = (&game.tree, String::new());
    for count in 0.. {
        let (step, comment) = (tree.step(node), tree.comment(node));
        let is_last = tree.children(node).is_empty() || tree.stops_at(node);
        let (mover, next) = (colour(game, turn), colour(game, turn.other()));
        text += &match step {
            _ if node == ROOT => String::new(),
            Step::Place(cell) => format!(";{mover}{}", point(game, cell)),
            // A pass that no move follows at once says whose turn it leaves, or readers would drop it.
            Step::Pass if is_last || !comment.is_empty() => format!(";{mover}[];PL[{next}]"),
            Step::Pass => format!(";{mover}[]"),
            Step::Take(_) | Step::PlaceTwo => ";".to_owned(),
        };
        if node != ROOT && step.ends_a_turn() {
            turn = turn.other();
        }
        if !comment.is_empty() {
            text += &format!("C[{}]", escaped(comment));
        }
        if tree.stops_at(node) {
            text += "\n(;)";
            break;
        }
        let &[only] = tree.children(node) else {
            break;
        };
        text += if count % MOVES_A_LINE == 0 { "\n" } else { "" };
        node = only;
    }
    for &child in tree.children(node) {
        text += &format!("\n({})", line(game, child, turn));
    }
    text
}

fn colour(game: &Game, mark: Mark) -> char {
    if mark == game.first() { 'B' } else { 'W' }
}

fn point(game: &Game, cell: Cell) -> String {
    let row = char::from(b'a' + (game.rules().height() - 1 - cell.row()) as u8);
    format!("[{}{row}]", cell.letter())
}

fn escaped(text: &str) -> String {
    let text = text.replace('\\', r"\\");
    text.replace('[', r"\[").replace(']', r"\]")
}
