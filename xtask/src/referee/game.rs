//! One game between two engines.

use std::fmt;
use std::time::Duration;

use anyhow::bail;
use parlour_tictactoe::{Cell, Game, Rules, Status};

use super::brain::{Brain, Fault, is_complaint};
use super::terms::Terms;

/// How long an engine may take to load and answer `START`.
const START_TIME: Duration = Duration::from_secs(30);

/// How long it may then take over `ABOUT`, which some engines never answer.
const ABOUT_TIME: Duration = Duration::from_secs(1);

/// Gomocup's memory limit, in bytes.
const MEMORY: u64 = 350 << 20;

/// How a game went. The engines are numbered 0 and 1, as on the command line.
#[derive(Default)]
pub(super) struct Record {
    pub(super) winner: Option<usize>,
    /// What the loser did wrong, if it did not lose on the board.
    pub(super) fault: Option<Fault>,
    /// What it had last complained of.
    pub(super) complaint: Option<String>,
    pub(super) slowest: [Duration; 2],
    pub(super) moves: Vec<Cell>,
}

/// The result for the first engine.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.winner.map_or("drawn", |it| ["won", "lost"][it]);
        let how = match self.fault {
            Some(Fault::Late) => " on time",
            Some(Fault::Illegal) => " by an illegal move",
            Some(Fault::Crash) => " by a crash",
            None => "",
        };
        write!(f, "{result}{how} in {}", self.moves.len())?;
        let mut complaints = self.complaint.iter();
        complaints.try_for_each(|line| write!(f, " after {line:?}"))
    }
}

/// Plays on from `opening` with fresh processes, the engine numbered `starter` moving next.
pub(super) fn play(
    commands: [&str; 2],
    starter: usize,
    opening: &Game,
    terms: &Terms,
    seed: u64,
) -> anyhow::Result<Record> {
    let ready = |engine: usize| ready(commands[engine], opening.rules(), terms, engine, seed);
    let (mut brains, mut clocks) = ([ready(0)?, ready(1)?], [terms.clock; 2]);
    let (mut game, mut record) = (opening.clone(), Record::default());
    for turn in 0.. {
        let engine = (starter + turn) % 2;
        let (brain, clock) = (&mut brains[engine], &mut clocks[engine]);
        let patience = terms.patience(engine, *clock, turn < 2 && !brain.is_parlour);
        match take_turn(brain, &mut game, turn < 2, patience, *clock) {
            Ok(time) => {
                record.slowest[engine] = record.slowest[engine].max(time);
                *clock = clock.map(|left| left.saturating_sub(time));
            }
            Err(fault) => {
                (record.winner, record.fault) = (Some(1 - engine), Some(fault));
                record.complaint = brain.complaint.take();
            }
        }
        if let Status::Won(_) = game.position().status() {
            record.winner = Some(engine);
        }
        if record.winner.is_some() || game.position().status() == Status::Draw {
            break;
        }
    }
    record.moves = game.moves().to_vec();
    Ok(record)
}

/// An engine that has accepted the board and been told the terms.
fn ready(
    command: &str,
    rules: Rules,
    terms: &Terms,
    engine: usize,
    seed: u64,
) -> anyhow::Result<Brain> {
    let mut brain = Brain::launch(command)?;
    let start = match (rules.width(), rules.height()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    };
    let verdict = |line: &str| (line == "OK" || is_complaint(line)).then(|| line.to_owned());
    match brain.ask(&start, START_TIME, verdict) {
        Ok((reply, _)) if reply == "OK" => {}
        Ok((reply, _)) => bail!("{command:?} answered {start} with {reply:?}"),
        Err(_) => bail!("{command:?} did not answer {start}: is it a Gomocup engine?"),
    }
    let is_remark = |line: &str| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
    let name = |line: &str| {
        (!line.is_empty() && !is_remark(line)).then(|| line.contains(r#"NAME="PARLOUR""#))
    };
    brain.is_parlour = matches!(brain.ask("ABOUT", ABOUT_TIME, name), Ok((true, _)));
    brain.complaint = None;
    let mut settings = vec![
        ("timeout_turn", terms.time[engine].as_millis() as u64),
        (
            "timeout_match",
            terms.clock.map_or(0, |it| it.as_millis() as u64),
        ),
        ("max_memory", MEMORY),
        ("rule", rules.gomocup_rule()),
        ("thread_num", terms.threads[engine]),
    ];
    settings.extend(terms.nodes.map(|nodes| ("max_node", nodes)));
    // Another engine may answer these private keys with an error.
    if brain.is_parlour {
        let level = terms.levels[engine].number();
        settings.extend([("level", level.into()), ("seed", seed)]);
    }
    for (key, value) in settings {
        // An engine that dies here loses by a crash on its first turn.
        let _ = brain.tell(&format!("INFO {key} {value}"));
    }
    Ok(brain)
}

/// Asks for a move and plays it. Returns the time that it took.
fn take_turn(
    brain: &mut Brain,
    game: &mut Game,
    is_first: bool,
    patience: Duration,
    left: Option<Duration>,
) -> Result<Duration, Fault> {
    let question = match game.moves().last() {
        Some(&last) if !is_first => format!("TURN {}", point(last)),
        _ => board(game.moves()),
    };
    let milliseconds = left.map_or(i32::MAX as u128, |left| left.as_millis());
    brain.tell(&format!("INFO time_left {milliseconds}"))?;
    let ((is_suggestion, mut point), mut time) = brain.ask(&question, patience, reply)?;
    if is_suggestion {
        let command = format!("PLAY {},{}", point[0], point[1]);
        let ((_, played), more) = brain.ask(&command, patience - time, reply)?;
        (point, time) = (played, time + more);
    }
    let [column, row] = point.map(|at| at.try_into().unwrap_or(usize::MAX));
    let cell = Cell::new(column, row).ok_or(Fault::Illegal)?;
    game.play(cell).map_err(|_| Fault::Illegal)?;
    Ok(time)
}

/// The `BOARD` command for the side to move, whose stones are marked 1.
fn board(moves: &[Cell]) -> String {
    let stone = |(ply, &cell)| format!("{},{}\n", point(cell), 1 + (moves.len() - ply) % 2);
    let stones: String = moves.iter().enumerate().map(stone).collect();
    format!("BOARD\n{stones}DONE")
}

fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

/// Whether a line is only a suggestion, and the point that it names, which may be off the board.
fn reply(line: &str) -> Option<(bool, [i64; 2])> {
    let suggested = line.strip_prefix("SUGGEST");
    let (column, row) = suggested.unwrap_or(line).split_once(',')?;
    let point = [column.trim().parse().ok()?, row.trim().parse().ok()?];
    Some((suggested.is_some(), point))
}
