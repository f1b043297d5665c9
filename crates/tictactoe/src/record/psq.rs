//! Piskvork's format.
//!
//! The header `Piskvorky 15x15, a:b, s` gives the size, each player's level, with 0 for a person,
//! and who started, with 0 for player 1. Then comes `x,y,milliseconds` for each move, counted from 1
//! at the top left, then the names, a code and, from Gomocup, a line such as `0,Renju` for the league.

use super::error::{Damage, RecordError};
use super::note::{Detail, Note};
use super::{format::Format, opened::Record, rule_names};
use crate::{excerpt::excerpt, game::Game, game::tree::ROOT, level::Level, mark::Mark};
use crate::{opening::Step, player::Player, size::Size};

const HEADER: &str = "Piskvorky";

pub(super) fn is_header(line: &str) -> bool {
    let start = line.trim_start().get(..HEADER.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let header = lines.next().unwrap_or_default();
    let mut fields = header[HEADER.len()..].split(',').map(str::trim);
    let size: Size = fields.next().unwrap_or_default().parse()?;
    let (levels, starter) = (fields.next().unwrap_or_default(), fields.next());
    let mut record = Record::on_board(size, [""; 2]);
    let (rules, mut node) = (record.terms.rules, ROOT);
    let mut lines = lines.peekable();
    while let Some([x, y, time]) = lines.peek().and_then(|line| move_on(line)) {
        let cell = rules.cell_from_top(x.wrapping_sub(1), y.wrapping_sub(1));
        let cell = cell.ok_or_else(|| Damage::Point(format!("{x},{y}"), size))?;
        node = record.draft.add(node, Step::Place(cell))?;
        record.extras.extend((time > 0).then_some(Detail::Times));
        lines.next();
    }
    let is_broken = lines.clone().any(|line| move_on(line).is_some());
    if let Some(stray) = lines.peek().filter(|_| is_broken) {
        record.notes.push(Note::NotAMove(excerpt(stray)));
    }
    let names = lines.clone().take_while(|line| is_name(line) && !is_broken);
    record.terms.players = players(levels, &Vec::from_iter(names.take(2)));
    if starter == Some("1") {
        record.terms.mark = Mark::O;
    }
    if let Some(rule) = lines.find_map(league) {
        record.state_rule(rule);
    }
    Ok(record)
}

fn players(levels: &str, names: &[&str]) -> [Player; 2] {
    // Parlour 1 wrote this of any players, and no names.
    let is_unsaid = levels == "11:11" && names.is_empty();
    let levels = levels.split_once(':').filter(|_| !is_unsaid);
    let levels = <[&str; 2]>::from(levels.unwrap_or_default()).map(|level| {
        let number: u32 = level.trim().parse().ok()?;
        Level::numbered(number.min(Level::Best.number().into()) as u8)
    });
    let names = match (names, levels) {
        (&[one, two], _) => [one, two],
        (&[only], [None, Some(_)]) => ["", only],
        (&[only], _) => [only, ""],
        _ => ["", ""],
    };
    [0, 1].map(|seat| Player::new(names[seat], levels[seat]))
}

/// The column, row and time of a move. The time may be absent, or negative.
fn move_on(line: &str) -> Option<[usize; 3]> {
    let mut fields = line.splitn(3, ',').map(str::trim);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let time: i64 = fields.next().unwrap_or("0").parse().ok()?;
    Some([x, y, usize::try_from(time).unwrap_or(0)])
}

fn league(line: &str) -> Option<u64> {
    let (number, name) = line.split_once(',')?;
    rule_names::of_league(name).filter(|_| number.trim().parse::<i64>().is_ok())
}

/// Any line is a name that does not start with a number standing by itself.
fn is_name(line: &str) -> bool {
    let start = line.split(',').next().unwrap_or_default();
    start.trim().parse::<i128>().is_err() && !is_header(line)
}

pub(super) fn can_name(player: &Player) -> bool {
    is_name(player.name())
}

pub(super) fn write(game: &Game) -> Result<String, RecordError> {
    let unwritable = |detail| Err(RecordError::Unwritable(Format::Psq, detail));
    if game.setup().is_some() {
        return unwritable(Detail::Setup);
    } else if game.steps().contains(&Step::Pass) {
        return unwritable(Detail::Pass);
    }
    let (width, height) = (game.rules().width(), game.rules().height());
    let players = game.terms().players.each_ref();
    let [a, b] = players.map(|player| player.level().map_or(0, Level::number));
    let starter = u8::from(game.first() != game.marks()[0]);
    let mut text = format!("{HEADER} {width}x{height}, {a}:{b}, {starter}\n");
    for cell in game.moves() {
        text += &format!("{},{},0\n", cell.column() + 1, height - cell.row());
    }
    let has_names = players.iter().any(|player| player.chosen_name().is_some());
    if has_names && players.into_iter().all(can_name) {
        text.extend(players.map(|player| format!("{}\n", player.name())));
    }
    Ok(text + "-1\n")
}
