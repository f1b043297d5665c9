//! Writes a game as SGF. Whichever mark started is Black.

use crate::game::{Node, ROOT};
use crate::{Cell, Game, Mark, Status, Step};

const MOVES_A_LINE: usize = 10;

pub(super) fn write(game: &Game) -> String {
    let (game, rules, black) = (&game.main_line(), game.rules(), game.first());
    let mut writer = Writer {
        game,
        text: String::new(),
    };
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let [pb, pw] = [black, black.other()].map(|mark| escaped(game.player(mark).name()));
    let rule = rules.gomocup_rule();
    writer.text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]PB[{pb}]PW[{pw}]");
    match game.outcome() {
        Some(Status::Won(mark)) => writer.text += &format!("RE[{}+]", writer.colour(mark)),
        Some(_) => writer.text += "RE[0]",
        None => {}
    }
    let turn = game.setup().map_or(black, |setup| setup.turn());
    if let Some(setup) = game.setup() {
        for mark in [black, black.other()] {
            let points: String = setup
                .cells_of(mark)
                .map(|cell| writer.point(cell))
                .collect();
            if !points.is_empty() {
                writer.text += &format!("A{}{points}", writer.colour(mark));
            }
        }
        writer.text += &format!("PL[{}]", writer.colour(turn));
    }
    writer.line(ROOT, turn);
    writer.text + ")\n"
}

struct Writer<'a> {
    game: &'a Game,
    text: String,
}

impl Writer<'_> {
    /// Writes a node, whose step is `turn`'s to take, and all that follows it.
    fn line(&mut self, mut node: Node, mut turn: Mark) {
        let tree = self.game.tree();
        for count in 0.. {
            let is_last = tree.children(node).is_empty() || tree.stops_at(node);
            if node != ROOT {
                let step = tree.step(node);
                self.step(step, turn, is_last || !tree.comment(node).is_empty());
                if step.ends_a_turn() {
                    turn = turn.other();
                }
            }
            if !tree.comment(node).is_empty() {
                self.text += &format!("C[{}]", escaped(tree.comment(node)));
            }
            if tree.stops_at(node) {
                self.text += "\n(;)";
                break;
            }
            let &[only] = tree.children(node) else {
                break;
            };
            self.text += if count % MOVES_A_LINE == 0 { "\n" } else { "" };
            node = only;
        }
        for &child in tree.children(node) {
            self.text += "\n(";
            self.line(child, turn);
            self.text += ")";
        }
    }

    /// A pass that no move follows at once says whose turn it leaves, or readers would drop it.
    fn step(&mut self, step: Step, turn: Mark, stands_alone: bool) {
        let (mover, next) = (self.colour(turn), self.colour(turn.other()));
        self.text += &match step {
            Step::Place(cell) => format!(";{mover}{}", self.point(cell)),
            Step::Pass if stands_alone => format!(";{mover}[];PL[{next}]"),
            Step::Pass => format!(";{mover}[]"),
            Step::Take(_) | Step::PlaceTwo => ";".to_owned(),
        };
    }

    fn colour(&self, mark: Mark) -> char {
        if mark == self.game.first() { 'B' } else { 'W' }
    }

    fn point(&self, cell: Cell) -> String {
        let row = char::from(b'a' + (self.game.rules().height() - 1 - cell.row()) as u8);
        format!("[{}{row}]", cell.letter())
    }
}

fn escaped(text: &str) -> String {
    let text = text.replace('\\', r"\\");
    text.replace('[', r"\[").replace(']', r"\]")
}
