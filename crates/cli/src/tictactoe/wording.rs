//! Text that the dialogue and the full screen share.

use std::fmt::Display;

use parlour_tictactoe::{Cell, Game, MoveError, Outlook, Rules, Size, Step, StepError, Variation};

/// How messages name the cells of a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CellNames {
    rules: Rules,
    /// Whether the board shows each free cell's number.
    is_numbered: bool,
}

impl CellNames {
    pub(super) fn new(rules: Rules, most_numbered_cells: usize) -> Self {
        let is_numbered = rules.cell_count() <= most_numbered_cells;
        Self { rules, is_numbered }
    }

    /// `b2 (cell 5)` where the board shows the 5, and else `b2`.
    pub(super) fn of(self, cell: Cell) -> String {
        match self.number(cell) {
            Some(number) => format!("{cell} (cell {number})"),
            None => cell.to_string(),
        }
    }

    /// A step in a list of moves: on 3×3 the number that plays it, and elsewhere its name.
    pub(super) fn as_pressed(self, step: Step) -> String {
        let number = step.cell().and_then(|cell| self.number(cell));
        let number = number.filter(|_| self.rules.size() == Size::default());
        number.map_or_else(|| step.to_string(), |number| number.to_string())
    }

    /// Why a step was refused, with the cell under the number that the board shows.
    pub(super) fn refusal(self, error: StepError) -> String {
        use MoveError::{Forbidden, GameOver, Taken};
        let text = error.to_string();
        if let StepError::Move(Taken(cell, _) | Forbidden(cell, _) | GameOver(cell)) = error
            && let Some(number) = self.number(cell)
        {
            return text.replacen(&cell.to_string(), &format!("cell {number}"), 1);
        }
        text
    }

    /// The computer's turn, such as `plays h8, i9, k10` or `takes O`.
    pub(super) fn steps(self, steps: &[Step]) -> String {
        if let [Step::Take(mark)] = steps {
            return format!("takes {mark}");
        }
        let cells = steps.iter().filter_map(|step| step.cell());
        format!("plays {}", joined(cells.map(|cell| self.of(cell)), ", "))
    }

    fn number(self, cell: Cell) -> Option<usize> {
        self.rules.number(cell).filter(|_| self.is_numbered)
    }
}

pub(super) fn joined(items: impl IntoIterator<Item: ToString>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(gap)
}

/// A move, its verdict, the depth of the search and the play that follows.
pub(super) fn analysis_line(variation: &Variation) -> String {
    let (cell, verdict, depth) = (variation.cell(), variation.verdict(), variation.depth());
    let play = joined(variation.moves(), " ");
    format!("{cell:<3}  {verdict:<10}  depth {depth:<2}  {play}")
}

/// A proved value as its word, and an estimate like `62%`.
pub(super) fn short_outlook(outlook: Outlook) -> String {
    match outlook.value() {
        Some(value) => value.to_string(),
        None => format!("{}%", outlook.percent()),
    }
}

/// The score in one line, such as `Score: Ada 2, Bo 0, drawn 1`.
pub(super) fn score_line(game: &Game) -> String {
    let score = game.score();
    let wins = |mark| format!("{} {}", game.player(mark).name(), score.wins(mark));
    let [one, two] = game.marks().map(wins);
    format!("Score: {one}, {two}, drawn {}", score.draws)
}

/// An error, with its causes, as a sentence of its own.
pub(super) fn sentence(error: impl Display) -> String {
    let mut text = format!("{error:#}");
    // A leading coordinate, such as b2, keeps its small letter.
    let starts_with_a_word = text.bytes().take(2).all(|byte| !byte.is_ascii_digit());
    if let Some(initial) = text.get_mut(..1).filter(|_| starts_with_a_word) {
        initial.make_ascii_uppercase();
    }
    text + "."
}
