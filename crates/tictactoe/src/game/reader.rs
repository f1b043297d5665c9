//! Reads a list of moves, and all else that a game's notation may hold.

use super::notation::results;
use super::{draft::Draft, error::MovesError, tree::Node};
use crate::notation::{is_separator, move_names, whole_number};
use crate::{mark::Mark, opening::Step, rules::Rules};

/// Up to this many cells, a board shows their numbers, so a lone 1 is likely to mean the first.
const MOST_NUMBERED_CELLS: usize = 100;

const SIGNS: [char; 7] = ['^', '(', ')', '{', '}', '*', '~'];

#[derive(Default)]
pub(crate) struct Reader {
    rules: Rules,
    first: Mark,
    /// How many moves come before the text.
    pub(super) earlier: usize,
    /// Whether the text leaves the board's width open, so that a cell's number means nothing.
    pub(crate) refuses_numbers: bool,
    draft: Draft,
    place: Place,
    /// Where each line that a variation has interrupted goes on.
    outer: Vec<Place>,
    /// A number that is waiting for its move.
    number: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    node: Node,
    plies: usize,
    /// Whether the line has a step yet, for a variation to replace.
    has_step: bool,
}

impl Reader {
    /// For a game that `first` started.
    pub(crate) fn new(rules: Rules, first: Mark) -> Self {
        Self {
            rules,
            first,
            ..Self::default()
        }
    }

    /// For a line that is added to a draft, after a node that so many moves lead to.
    pub(crate) fn adding_to(mut self, draft: Draft, node: Node, plies: usize) -> Self {
        (self.draft, self.place.node, self.place.plies) = (draft, node, plies);
        self
    }

    pub(crate) fn read(mut self, text: &str) -> Result<Draft, MovesError> {
        if self.may_count_moves(text) {
            return Err(MovesError::Ambiguous);
        }
        let mut rest = text.trim_start_matches(is_separator);
        while let Some(symbol) = rest.chars().next() {
            rest = if SIGNS.contains(&symbol) {
                let after = self.sign(symbol, &rest[1..]);
                after.ok_or(MovesError::Bracket(self.ply(), symbol))?
            } else {
                let end = rest.find(|symbol| is_separator(symbol) || SIGNS.contains(&symbol));
                let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                self.word(word)?;
                after
            }
            .trim_start_matches(is_separator);
        }
        match (self.number, self.outer.last()) {
            (Some(_), _) => Err(MovesError::Misnumbered(self.ply())),
            (_, Some(outer)) => Err(MovesError::Bracket(outer.plies, '(')),
            (None, None) => Ok(self.draft),
        }
    }

    /// Whether the bare numbers run 1, 2, 3 or 1, 3, 5 between other steps, as in `1 h8 2 i9`.
    fn may_count_moves(&self, text: &str) -> bool {
        let (mut last, mut follows_number) = (0, false);
        for name in move_names(text) {
            let is_next = |number: usize| matches!(number.wrapping_sub(last), 1 | 2);
            match whole_number(name) {
                Some(1) if last == 0 => last = 1,
                Some(next) if last > 0 && !follows_number && is_next(next) => last = next,
                None if last > 0 => {}
                _ => return false,
            }
            follows_number = whole_number(name).is_some();
        }
        last > 1 || (last == 1 && !follows_number && self.rules.cell_count() > MOST_NUMBERED_CELLS)
    }

    /// Acts on a sign, and returns the text after it and its comment.
    fn sign<'a>(&mut self, sign: char, rest: &'a str) -> Option<&'a str> {
        let Place { node, plies, .. } = self.place;
        match sign {
            '^' if self.outer.is_empty() => self.draft.tree.stop_at(node),
            '*' => self.draft.current = Some(node),
            '~' => self.draft.furthest = Some(node),
            '(' if self.place.has_step => {
                self.outer.push(self.place);
                self.place = Place {
                    node: self.draft.tree.parent(node),
                    plies: plies - usize::from(self.draft.tree.step(node).cell().is_some()),
                    has_step: false,
                };
            }
            ')' => self.place = self.outer.pop()?,
            '{' => {
                let (mut comment, mut symbols) = (String::new(), rest.chars());
                loop {
                    comment.push(match symbols.next()? {
                        '}' => break,
                        '\\' => symbols.next().map(|it| if it == 'n' { '\n' } else { it })?,
                        symbol => symbol,
                    });
                }
                self.draft.tree.add_comment(node, &comment);
                return Some(symbols.as_str());
            }
            _ => return None,
        }
        Some(rest)
    }

    fn word(&mut self, mut word: &str) -> Result<(), MovesError> {
        if let Some((_, status)) = results(self.first).iter().find(|result| result.0 == word) {
            self.draft.verdict = Some(*status);
            return Ok(());
        }
        if let Some((key, value)) = word.split_once(':') {
            return self.set_up(key, value);
        }
        if let Some((digits, rest)) = word.split_once('.')
            && let Some(number) = whole_number(digits)
            && !rest.starts_with(|symbol: char| symbol.is_ascii_digit())
        {
            // It counts moves or rounds, from the start of the text or of the game.
            let plies = [self.ply(), self.earlier + self.ply()];
            let fits = |ply: usize| number == ply || number == ply.div_ceil(2);
            if self.number.replace(number).is_some() || !plies.into_iter().any(fits) {
                return Err(MovesError::Misnumbered(self.ply()));
            }
            word = rest.trim_start_matches('.');
        }
        for name in move_names(word) {
            if self.refuses_numbers && whole_number(name).is_some() {
                return Err(MovesError::Ambiguous);
            }
            let step = Step::named(name, self.rules);
            let step = step.map_err(|error| MovesError::Unreadable(self.ply(), error))?;
            self.place = Place {
                node: self.draft.add(self.place.node, step)?,
                plies: self.place.plies + usize::from(step.cell().is_some()),
                has_step: true,
            };
            self.number = None;
        }
        Ok(())
    }

    fn set_up(&mut self, key: &str, value: &str) -> Result<(), MovesError> {
        match (key.parse(), value.parse()) {
            _ if self.draft.tree.size() > 0 => return Err(MovesError::MisplacedSetup),
            (_, Ok(mark)) if key.eq_ignore_ascii_case("turn") => self.draft.to_move = Some(mark),
            (Ok(mark), _) => {
                move_names(value).try_for_each(|name| self.draft.put(name, mark, self.rules))?;
            }
            _ => return Err(MovesError::MisplacedSetup),
        }
        Ok(())
    }

    fn ply(&self) -> usize {
        self.place.plies + 1
    }
}
