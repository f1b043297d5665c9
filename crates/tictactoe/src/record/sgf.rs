//! Reads five in a row from SGF. Black is X, and a point is a column and a row, with `aa` at the top left.

use super::error::{Damage, RecordError};
use super::note::{Detail, Note};
use super::sgf_syntax::{Item, Properties, items};
use super::{opened::Record, rule_names};
use crate::game::tree::{Node, ROOT};
use crate::{cell::Cell, excerpt::excerpt, game::MovesError, game::draft::MAX_STEPS, mark::Mark};
use crate::{opening::Step, position::Status, size::Size};

pub(super) fn read(tree: &str) -> Result<Record, RecordError> {
    let mut reader = Reader {
        record: header(tree)?,
        is_main_line: true,
        ..Reader::default()
    };
    let mut lost = 0;
    for item in items(tree) {
        match item? {
            Item::Open if reader.outer.len() > MAX_STEPS => Err(MovesError::TooMany)?,
            Item::Open => reader.outer.push(reader.line),
            Item::Close => {
                // Other lines may go on from its end, if its last variation is empty.
                if reader.is_main_line {
                    reader.record.draft.tree.stop_at(reader.line.node);
                }
                let outer = reader.outer.pop().unwrap_or_default();
                lost += usize::from(reader.line.is_lost && !outer.is_lost);
                (reader.line, reader.is_main_line) = (outer, false);
            }
            Item::Node(_) if reader.line.is_lost => {}
            Item::Node(node) => match reader.node(node) {
                Err(RecordError::Damaged(_) | RecordError::Edited) if !reader.is_main_line => {
                    reader.line.is_lost = true;
                }
                result => result?,
            },
        }
    }
    let (mut record, turn) = (reader.record, reader.first_turn);
    let (draft, notes) = (&mut record.draft, &mut record.notes);
    notes.extend((lost > 0).then_some(Note::LostVariations(lost)));
    if draft.marks.is_empty() {
        record.terms.first = turn.unwrap_or(Mark::X);
    } else {
        let count = |mark| draft.marks.values().filter(|&&held| held == mark).count();
        let is_x_ahead = count(Mark::X) == count(Mark::O) + 1;
        let likely = if is_x_ahead { Mark::O } else { Mark::X };
        draft.to_move = turn.or(Some(likely));
        notes.extend(turn.is_none().then_some(Note::AssumedTurn(likely)));
    }
    Ok(record)
}

/// What the main line says of the game as a whole.
fn header(tree: &str) -> Result<Record, RecordError> {
    let (mut size, mut rule, mut other_game, mut verdict) = (Size::FIVE_IN_A_ROW, "", None, None);
    let mut names = [String::new(), String::new()];
    for item in items(tree) {
        let properties = match item? {
            Item::Open => continue,
            Item::Close => break,
            Item::Node(properties) => properties,
        };
        for property in properties {
            let name = || property.text().replace(['\n', '\t'], " ");
            match (property.name().as_str(), property.value()) {
                ("GM", "4" | "") => {}
                ("GM", other) => other_game = Some(excerpt(other)),
                ("SZ", value) => size = value.replace(':', "x").parse()?,
                ("RU", value) => rule = value,
                ("RE", value) => verdict = result(value),
                ("PB", _) => names[0] = name(),
                ("PW", _) => names[1] = name(),
                _ => {}
            }
        }
    }
    let mut record = Record::on_board(size, names.each_ref().map(String::as_str));
    (record.other_game, record.draft.verdict) = (other_game, verdict);
    match rule.parse().ok().or(rule_names::named(rule)) {
        Some(rule) => record
            .state_rule(rule)
            .ok_or(RecordError::OtherRule(rule))?,
        None if rule.is_empty() => {}
        None => record.notes.push(Note::UnknownRule(excerpt(rule))),
    }
    Ok(record)
}

fn result(value: &str) -> Option<Status> {
    match value.to_ascii_lowercase().as_bytes() {
        [b'b', b'+', ..] => Some(Status::Won(Mark::X)),
        [b'w', b'+', ..] => Some(Status::Won(Mark::O)),
        b"0" | b"draw" => Some(Status::Draw),
        _ => None,
    }
}

#[derive(Default)]
struct Reader {
    record: Record,
    /// The side to move at the start, once that is known.
    first_turn: Option<Mark>,
    /// How many points have been set up, counting each time.
    stones: usize,
    line: Line,
    /// The line as it was at each bracket that is open.
    outer: Vec<Line>,
    is_main_line: bool,
}

#[derive(Clone, Copy, Default)]
struct Line {
    node: Node,
    turns: usize,
    /// Whether the line goes on from a set-up that is not the game's.
    is_foreign: bool,
    is_lost: bool,
}

impl Reader {
    fn node(&mut self, properties: Properties) -> Result<(), RecordError> {
        let (mut has_move, mut to_play) = (false, None);
        if self.line.is_foreign {
            return Err(RecordError::Edited);
        }
        for property in properties.clone() {
            let (name, value) = (property.name(), property.value());
            has_move |= name == "B" || name == "W";
            match name.as_str() {
                "B" => self.play(Mark::X, value)?,
                "W" => self.play(Mark::O, value)?,
                "AB" => self.set_up(Some(Mark::X), value)?,
                "AW" => self.set_up(Some(Mark::O), value)?,
                "AE" => self.set_up(None, value)?,
                "PL" if matches!(value, "B" | "b" | "1") => to_play = Some(Mark::X),
                "PL" if matches!(value, "W" | "w" | "2") => to_play = Some(Mark::O),
                "LB" | "TR" | "SQ" | "CR" | "MA" => drop(self.record.extras.insert(Detail::Labels)),
                "GM" | "FF" | "CA" | "AP" | "ST" | "SZ" | "RU" | "RE" | "PB" | "PW" => {}
                "C" | "GC" | "N" => {}
                _ => drop(self.record.extras.insert(Detail::Others)),
            }
        }
        if let Some(mark) = to_play.filter(|_| !has_move) {
            self.give_turn_to(mark)?;
        }
        let tree = &mut self.record.draft.tree;
        for comment in properties.filter(|text| matches!(text.name().as_str(), "C" | "GC" | "N")) {
            tree.add_comment(self.line.node, &comment.text());
        }
        Ok(())
    }

    /// A pass is added only once the other side moves, so those that end a line are dropped.
    fn play(&mut self, mark: Mark, point: &str) -> Result<(), RecordError> {
        self.first_turn.get_or_insert(mark);
        let cell = match self.cell(point) {
            Err(_) if matches!(point, "" | "tt") => return Ok(()),
            cell => cell?,
        };
        self.give_turn_to(mark)?;
        self.add(Step::Place(cell))
    }

    fn give_turn_to(&mut self, mark: Mark) -> Result<(), RecordError> {
        let is_firsts = *self.first_turn.get_or_insert(mark) == mark;
        if is_firsts != self.line.turns.is_multiple_of(2) {
            self.add(Step::Pass)?;
        }
        Ok(())
    }

    fn add(&mut self, step: Step) -> Result<(), RecordError> {
        self.line.node = self.record.draft.add(self.line.node, step)?;
        self.line.turns += 1;
        Ok(())
    }

    /// Takes a point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, mark: Option<Mark>, points: &str) -> Result<(), RecordError> {
        if points.is_empty() {
            return Ok(());
        } else if self.line.node != ROOT || !self.is_main_line {
            return Err(RecordError::Edited);
        }
        let corners = points.split_once(':').unwrap_or((points, points));
        let (one, other) = (self.cell(corners.0)?, self.cell(corners.1)?);
        let between = |from: usize, to: usize| from.min(to)..=from.max(to);
        let columns = between(one.column(), other.column());
        let rows = between(one.row(), other.row());
        self.stones += columns.clone().count() * rows.clone().count();
        if self.stones > MAX_STEPS {
            return Err(MovesError::TooMany.into());
        }
        for cell in columns.flat_map(|column| rows.clone().map(move |row| Cell::at(column, row))) {
            match mark {
                Some(mark) => self.record.draft.marks.insert(cell, mark),
                None => self.record.draft.marks.remove(&cell),
            };
        }
        // Lines that branched off before this have another start.
        let earlier = self.outer.iter_mut().rev();
        for line in earlier.take_while(|line| !line.is_foreign) {
            line.is_foreign = true;
        }
        Ok(())
    }

    fn cell(&self, point: &str) -> Result<Cell, Damage> {
        let rules = self.record.terms.rules;
        let index = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
        let cell = match *point.as_bytes() {
            [column, row] => rules.cell_from_top(index(column), index(row)),
            _ => None,
        };
        cell.ok_or_else(|| Damage::Point(excerpt(point), rules.size()))
    }
}
