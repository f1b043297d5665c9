//! Moves as text, such as `1. h8 i9 2. j8`, perhaps under headers such as `[Black "Ada"]`.

use super::opened::{Record, Stated};
use super::{error::RecordError, note::Detail};
use crate::notation::{move_names, whole_number};
use crate::{game::reader::Reader, mark::Mark, rules::Rules, size::Size};

/// Whether the text has numbered moves, or is one line of coordinates. Several lines without
/// numbers could be one game or many.
pub(super) fn is_one(text: &str) -> bool {
    let is_one_line = !text.trim().contains('\n');
    text.lines().any(is_first_move) || (is_one_line && starts_with_a_coordinate(text))
}

pub(super) fn starts_a_game(previous: Option<&str>, line: &str) -> bool {
    let may_start = header(line).is_some() || is_first_move(line);
    match previous {
        Some(previous) => may_start && header(previous).is_none(),
        None => may_start || starts_with_a_coordinate(line),
    }
}

fn is_first_move(line: &str) -> bool {
    let moves = line.trim_start().strip_prefix("1.");
    moves.is_some_and(starts_with_a_coordinate)
}

fn starts_with_a_coordinate(text: &str) -> bool {
    let name = move_names(text).next().unwrap_or_default();
    let row = name.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
    row.and_then(whole_number).is_some()
}

fn header(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix("\"]")?;
    inside.split_once(" \"")
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let headers = || text.lines().filter_map(header);
    let value = |wanted| Some(headers().find(|&(key, _)| key == wanted)?.1);
    let moves = text.lines().filter(|line| header(line).is_none());
    let mut moves = Vec::from_iter(moves).join("\n");
    let mut names = ["Black", "White"].map(|key| value(key).unwrap_or_default());
    // PlayOK's type of game is a number, then the size.
    let size = value("GameType").and_then(|kind| kind.split(',').nth(1));
    let size: Option<Size> = size.map(str::parse).transpose()?;
    if size.is_some() {
        moves = without_choices(&moves, &mut names);
    }
    let mut record = Record::on_board(size.unwrap_or(Size::FIVE_IN_A_ROW), names);
    if size.is_none() {
        record.stated = Stated::Nothing;
    }
    let mut reader = Reader::new(Rules::for_size(size.unwrap_or(Size::LARGEST)), Mark::X);
    reader.refuses_numbers = true;
    record.draft = reader.read(&moves)?;
    let is_read = |key| ["Black", "White", "GameType", "Result"].contains(&key);
    if headers().any(|(key, value)| !is_read(key) && value != "?") {
        record.extras.insert(Detail::Others);
    }
    Ok(record)
}

/// PlayOK writes the seats' turns, of which some are a choice of colour, or `--` for none. The
/// names and the result are the seats' too, and the seat that made the last move had its colour.
fn without_choices(text: &str, names: &mut [&str; 2]) -> String {
    let is_choice = |word: &str| ["black", "white", "--"].contains(&word);
    if !text.split_whitespace().any(is_choice) {
        return text.to_owned();
    }
    let turns = text.split_whitespace().filter(|word| !word.ends_with('.'));
    let (mut kept, mut is_swapped) = (Vec::new(), false);
    for (turn, word) in turns.enumerate().filter(|&(_, word)| !is_choice(word)) {
        if starts_with_a_coordinate(word) {
            is_swapped = turn % 2 != kept.len() % 2;
        }
        kept.push(match word {
            "1-0" if is_swapped => "0-1",
            "0-1" if is_swapped => "1-0",
            word => word,
        });
    }
    if is_swapped {
        names.reverse();
    }
    kept.join(" ")
}
