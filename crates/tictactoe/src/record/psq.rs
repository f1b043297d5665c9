//! Piskvork's format: a header, then `x,y,milliseconds` for each move, counted from 1 at the top left.

use std::ops::Range;

use super::{Record, RecordError};
use crate::{Game, Size, excerpt::excerpt};

const HEADER: &str = "Piskvorky";

pub(super) fn is_header(line: &str) -> bool {
    let start = line.trim_start().get(..HEADER.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// Each header starts a game, so that files can be joined end to end.
pub(super) fn games(text: &str) -> Vec<Range<usize>> {
    let mut games: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if is_header(line) {
            games.push(start..start);
        }
        start += line.len();
        if let Some(game) = games.last_mut() {
            game.end = start;
        }
    }
    games
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let header = lines.next().unwrap_or_default();
    let size = header[HEADER.len()..].split(',').next().unwrap_or_default();
    let size: Size = size.trim().parse().map_err(RecordError::Rules)?;
    let mut record = Record::on_board(size, ["", ""]);
    while let Some(line) = lines.next() {
        if let Some([x, y, time]) = move_on(line) {
            record.push(x.wrapping_sub(1), y.wrapping_sub(1))?;
            if time > 0 {
                record.add_extra("the time of each move");
            }
            continue;
        }
        if lines.clone().any(|line| move_on(line).is_some()) {
            record.notes.push(format!(
                "\"{}\" is not a move, so the game ends before it, though more moves follow",
                excerpt(line)
            ));
        } else if line.parse::<i64>().is_err() {
            record.add_extra("the lines after the moves");
        }
        break;
    }
    Ok(record)
}

/// The column, row and time of a move. The time may be absent, or negative.
fn move_on(line: &str) -> Option<[usize; 3]> {
    let mut fields = line.splitn(3, ',').map(str::trim);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let time: i64 = fields.next().unwrap_or("0").parse().ok()?;
    Some([x, y, usize::try_from(time).unwrap_or(0)])
}

pub(super) fn write(game: &Game) -> String {
    let (width, height) = (game.rules().width(), game.rules().height());
    // After the size come Piskvork's cursor, at its default unless that is off the board, and a state.
    let (x, y) = (width.min(11), height.min(11));
    let mut text = format!("{HEADER} {width}x{height}, {x}:{y}, 0\n");
    for cell in game.moves() {
        text += &format!("{},{},0\n", cell.column() + 1, height - cell.row());
    }
    text + "-1\n"
}
