//! Five in a row in SGF. Black is X, and a point is a column and a row, with `aa` at the top left.

use super::replay::Stated;
use super::sgf_syntax::{Property, escaped, visit_main_line};
use super::{Record, RecordError};
use crate::excerpt::excerpt;
use crate::{Game, Mark, Size, Status};

const USUAL_SIZE: &str = "15";

/// What other programs write for Gomocup's rule numbers. The first name that `RU` holds decides.
const RULE_NAMES: [(&str, u64); 11] = [
    ("renju", 4),
    ("rif", 4),
    ("sakata", 4),
    ("soosyrv", 4),
    ("taraguchi", 4),
    ("tarannikov", 4),
    ("yamaguchi", 4),
    ("caro", 8),
    ("standard", 1),
    ("exact", 1),
    ("free", 0),
];

/// The properties of a main line that a game is made from.
#[derive(Default)]
struct Properties<'a> {
    size: Option<&'a str>,
    rule: Option<&'a str>,
    has_winner: bool,
    /// Black's, then White's.
    names: [String; 2],
    setup: [Vec<&'a str>; 2],
    moves: Vec<(Mark, &'a str)>,
    has_comments: bool,
    has_others: bool,
}

impl<'a> Properties<'a> {
    fn add(&mut self, property: &Property<'a>) -> Result<(), RecordError> {
        let value = property.value();
        match property.name().as_str() {
            "GM" if value != "4" => {
                return Err(RecordError::Unsupported(format!(
                    "it says GM[{}], and five in a row is GM[4]",
                    excerpt(value)
                )));
            }
            "SZ" => self.size = Some(value),
            "RU" => self.rule = Some(value),
            "RE" => self.has_winner = value.contains('+'),
            "PB" => self.names[0] = property.text(),
            "PW" => self.names[1] = property.text(),
            "B" => self.moves.push((Mark::X, value)),
            "W" => self.moves.push((Mark::O, value)),
            "AB" if self.moves.is_empty() => self.setup[0].push(value),
            "AW" if self.moves.is_empty() => self.setup[1].push(value),
            "AB" | "AW" | "AE" => return Err(unsupported("it edits the board between moves")),
            "C" | "GC" => self.has_comments = true,
            "GM" | "FF" | "CA" | "AP" | "ST" => {}
            _ => self.has_others = true,
        }
        Ok(())
    }

    /// Stones that are set up count as the first moves, in turn. Passes at the end are dropped.
    fn stones(&self, size: Size) -> Result<Vec<(Mark, &'a str)>, RecordError> {
        let [black, white] = &self.setup;
        if !matches!(black.len().checked_sub(white.len()), Some(0 | 1)) {
            return Err(unsupported("it sets up stones that taking turns cannot"));
        }
        let mut stones = Vec::new();
        for (index, &point) in black.iter().enumerate() {
            stones.push((Mark::X, point));
            stones.extend(white.get(index).map(|&point| (Mark::O, point)));
        }
        stones.extend(&self.moves);
        let tt_is_a_pass = size.width().max(size.height()) <= 19;
        let is_pass = |point: &str| point.is_empty() || (point == "tt" && tt_is_a_pass);
        while stones.pop_if(|(_, point)| is_pass(point)).is_some() {}
        let is_out_of_turn = |index: usize| index > 0 && stones[index - 1].0 == stones[index].0;
        match (0..stones.len()).find(|&index| is_pass(stones[index].1) || is_out_of_turn(index)) {
            Some(index) => Err(unsupported(&format!("a side passes at move {}", index + 1))),
            None => Ok(stones),
        }
    }
}

fn unsupported(cause: &str) -> RecordError {
    RecordError::Unsupported(cause.to_owned())
}

pub(super) fn read(tree: &str) -> Result<Record, RecordError> {
    let mut properties = Properties::default();
    let has_variations = visit_main_line(tree, |property| properties.add(&property))?;
    let size = properties.size.unwrap_or(USUAL_SIZE).replace(':', "x");
    let size = size.parse().map_err(RecordError::Rules)?;
    let mut record = Record::on_board(size, properties.names.each_ref().map(String::as_str));
    let stones = properties.stones(size)?;
    if let Some(&(first, _)) = stones.first() {
        record.start = record.start.started_by(first);
    }
    if let Some(rule) = properties.rule.filter(|rule| !rule.is_empty()) {
        set_rule(&mut record, rule)?;
    }
    for (number, (_, point)) in (1..).zip(stones) {
        let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
        match *point.as_bytes() {
            [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
                record.push(index(x), index(y))?;
            }
            _ => {
                let cause = format!("move {number} is \"{}\", not two letters", excerpt(point));
                return Err(RecordError::Damaged(cause));
            }
        }
    }
    let is_unfinished = record.game().is_ok_and(|game| game.result().is_none());
    let extras = [
        (has_variations, "variations"),
        (properties.has_comments, "comments"),
        (properties.has_winner && is_unfinished, "the result"),
        (properties.has_others, "details such as dates and times"),
    ];
    let extras = extras.into_iter().filter(|&(has, _)| has);
    record.extras.extend(extras.map(|(_, extra)| extra));
    Ok(record)
}

fn set_rule(record: &mut Record, rule: &str) -> Result<(), RecordError> {
    let lower = rule.to_ascii_lowercase();
    let named = RULE_NAMES.iter().find(|(name, _)| lower.contains(name));
    let shown = excerpt(rule);
    let Some(number) = rule.parse().ok().or(named.map(|&(_, number)| number)) else {
        let note = format!("RU[{shown}] names no rule that Parlour knows");
        record.notes.push(note);
        return Ok(());
    };
    let rules = record.rules().with_gomocup_rule(number);
    let rules = rules.ok_or_else(|| unsupported(&format!("it has the rule RU[{shown}]")))?;
    record.start = record.start.clone().restarted_under(rules);
    record.stated = Stated::SizeAndRule;
    Ok(())
}

/// Whichever mark started is written as Black.
pub(super) fn write(game: &Game) -> String {
    let (rules, black) = (game.rules(), game.first());
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let [pb, pw] = [black, black.other()].map(|mark| escaped(game.player(mark).name()));
    let result = match game.position().status() {
        Status::Won(mark) if mark == black => "RE[B+]",
        Status::Won(_) => "RE[W+]",
        Status::Draw => "RE[0]",
        Status::ToMove(_) => "",
    };
    let rule = rules.gomocup_rule();
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]PB[{pb}]PW[{pw}]{result}");
    for (index, cell) in game.moves().iter().enumerate() {
        let row = char::from(b'a' + (rules.height() - 1 - cell.row()) as u8);
        let gap = if index % 10 == 0 { "\n" } else { "" };
        text += &format!("{gap};{}[{}{row}]", ["B", "W"][index % 2], cell.letter());
    }
    text + ")\n"
}
