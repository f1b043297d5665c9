//! One game between two engines.

use std::fmt;
use std::time::Duration;

use anyhow::bail;
use parlour_tictactoe::{Cell, Game, Level, Rules, Status};

use super::brain::{Brain, Fault, is_complaint};

/// How long an engine may take to load and answer `START`.
const START_TIME: Duration = Duration::from_secs(30);

/// How long it may then take over `ABOUT`, which some engines never answer.
const ABOUT_TIME: Duration = Duration::from_secs(1);

/// Another engine may be this much later with its first move, since some load only once they know the rule.
const LOADING_TIME: Duration = Duration::from_secs(1);

/// Gomocup's memory limit, in bytes.
const MEMORY: usize = 350 << 20;

/// What both engines are held to.
pub(super) struct Terms {
    pub(super) rules: Rules,
    pub(super) time: Duration,
    /// The time that each has for a whole game.
    pub(super) clock: Option<Duration>,
    pub(super) grace: Duration,
    pub(super) nodes: Option<u64>,
    /// For each engine.
    pub(super) threads: [u64; 2],
    pub(super) levels: [Level; 2],
}

impl Terms {
    /// How long to wait for a move from an engine with this much `left` on its clock.
    fn patience(&self, left: Option<Duration>, is_first: bool, is_parlour: bool) -> Duration {
        let loading = LOADING_TIME * u32::from(is_first && !is_parlour);
        self.time.min(left.unwrap_or(self.time)) + self.grace + loading
    }
}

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
        let result = self
            .winner
            .map_or("drawn", |winner| ["won", "lost"][winner]);
        let how = match self.fault {
            Some(Fault::Late) => " on time",
            Some(Fault::Illegal) => " by an illegal move",
            Some(Fault::Crash) => " by a crash",
            None => "",
        };
        write!(f, "{result}{how} in {}", self.moves.len())?;
        self.complaint
            .iter()
            .try_for_each(|line| write!(f, " after {line:?}"))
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
    let mut brains = [
        ready(commands[0], terms, 0, seed)?,
        ready(commands[1], terms, 1, seed)?,
    ];
    let (mut game, mut record) = (opening.clone(), Record::default());
    let mut clocks = [terms.clock; 2];
    for turn in 0.. {
        let engine = (starter + turn) % 2;
        match take_turn(
            &mut brains[engine],
            &mut game,
            turn < 2,
            terms,
            clocks[engine],
        ) {
            Ok(time) => {
                record.slowest[engine] = record.slowest[engine].max(time);
                clocks[engine] = clocks[engine].map(|left| left.saturating_sub(time));
            }
            Err(fault) => {
                (record.winner, record.fault) = (Some(1 - engine), Some(fault));
                record.complaint = brains[engine].complaint.take();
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
fn ready(command: &str, terms: &Terms, engine: usize, seed: u64) -> anyhow::Result<Brain> {
    let mut brain = Brain::launch(command)?;
    let start = match (terms.rules.width(), terms.rules.height()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    };
    let verdict = |line: &str| (line == "OK" || is_complaint(line)).then(|| line.to_owned());
    match brain.ask(&start, START_TIME, verdict) {
        Ok((reply, _)) if reply == "OK" => {}
        Ok((reply, _)) => bail!("{command:?} answered {start} with {reply:?}"),
        Err(_) => bail!("{command:?} did not answer {start}: is it a Gomocup engine?"),
    }
    let is_remark = |line: &str| {
        ["MESSAGE", "DEBUG"]
            .iter()
            .any(|word| line.starts_with(word))
    };
    let name = |line: &str| {
        (!line.is_empty() && !is_remark(line)).then(|| line.contains(r#"NAME="PARLOUR""#))
    };
    brain.is_parlour = matches!(brain.ask("ABOUT", ABOUT_TIME, name), Ok((true, _)));
    brain.complaint = None;
    let settings = [
        ("timeout_turn", Some(terms.time.as_millis() as u64)),
        (
            "timeout_match",
            Some(terms.clock.unwrap_or_default().as_millis() as u64),
        ),
        ("max_memory", Some(MEMORY as u64)),
        ("rule", Some(terms.rules.gomocup_rule())),
        ("thread_num", Some(terms.threads[engine])),
        ("max_node", terms.nodes),
        // Private keys, which another engine may answer with an error.
        (
            "level",
            brain
                .is_parlour
                .then_some(terms.levels[engine].number().into()),
        ),
        ("seed", brain.is_parlour.then_some(seed)),
    ];
    for (key, value) in settings {
        // An engine that dies here loses by a crash on its first turn.
        let _ = value.map(|value| brain.tell(&format!("INFO {key} {value}")));
    }
    Ok(brain)
}

/// Asks for a move and plays it. Returns the time that it took.
fn take_turn(
    brain: &mut Brain,
    game: &mut Game,
    is_first: bool,
    terms: &Terms,
    left: Option<Duration>,
) -> Result<Duration, Fault> {
    let question = match game.moves().last() {
        Some(&last) if !is_first => format!("TURN {}", point(last)),
        _ => board(game.moves()),
    };
    let milliseconds = left.map_or(i32::MAX as u128, |left| left.as_millis());
    brain.tell(&format!("INFO time_left {milliseconds}"))?;
    let patience = terms.patience(left, is_first, brain.is_parlour);
    let (mut reply, mut time) = brain.ask(&question, patience, Reply::read)?;
    if let Reply {
        is_suggestion: true,
        column,
        row,
    } = reply
    {
        let (played, more) = brain.ask(
            &format!("PLAY {column},{row}"),
            patience - time,
            Reply::read,
        )?;
        (reply, time) = (played, time + more);
    }
    game.play(reply.cell().ok_or(Fault::Illegal)?)
        .map_err(|_| Fault::Illegal)?;
    Ok(time)
}

/// The `BOARD` command for the side to move, whose stones are marked 1.
fn board(moves: &[Cell]) -> String {
    let stone = |(ply, &cell)| format!("{},{}\n", point(cell), 1 + (moves.len() - ply) % 2);
    format!(
        "BOARD\n{}DONE",
        moves.iter().enumerate().map(stone).collect::<String>()
    )
}

fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

/// A line that names a point, which may be off the board.
struct Reply {
    is_suggestion: bool,
    column: i64,
    row: i64,
}

impl Reply {
    fn read(line: &str) -> Option<Self> {
        let suggested = line.strip_prefix("SUGGEST");
        let (column, row) = suggested.unwrap_or(line).split_once(',')?;
        Some(Self {
            is_suggestion: suggested.is_some(),
            column: column.trim().parse().ok()?,
            row: row.trim().parse().ok()?,
        })
    }

    fn cell(&self) -> Option<Cell> {
        Cell::new(self.column.try_into().ok()?, self.row.try_into().ok()?)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::referee::opening::empty;

    fn terms(time: Duration) -> Terms {
        Terms {
            rules: Rules::new(15, 15, 5).unwrap(),
            time,
            grace: Duration::ZERO,
            clock: None,
            nodes: None,
            threads: [1, 1],
            levels: [Level::Best; 2],
        }
    }

    /// A game from the opening `o15`, between two shell scripts that run `turns` when asked to move.
    fn record(turns: [&str; 2], time: Duration) -> Record {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = [0, 1].map(|engine| {
            let script = folder.path().join(engine.to_string());
            let turn = turns[engine];
            let cases = format!(
                "START*) echo ok;; ABOUT*) echo other;; *seed*|END*) exit;; PLAY*) echo $x,2;; \
                 DONE*|TURN*) x=$((x+1)); {turn};;"
            );
            std::fs::write(
                &script,
                format!("while read l; do case $l in {cases} esac; done"),
            )
            .unwrap();
            format!("sh {}", script.display())
        });
        let terms = terms(time);
        let mut opening = empty(terms.rules);
        opening.play_moves("o15").unwrap();
        play([&first, &second], 1, &opening, &terms, 0).unwrap()
    }

    #[test]
    fn the_first_line_wins_and_remarks_are_skipped() {
        let record = record(
            [
                "echo $x,0",
                r"printf 'MESSAGE 1,1\r\nERROR what\n\n%s,1\r' $x",
            ],
            START_TIME,
        );
        assert_eq!(record.to_string(), "lost in 10");
    }

    #[test]
    fn a_suggestion_is_played_as_the_engine_then_says() {
        let record = record(["echo $x,0", "echo suggest $x,1"], START_TIME);
        assert_eq!(record.to_string(), "lost in 10");
        assert_eq!(record.moves[1], Cell::new(1, 2).unwrap());
    }

    #[test]
    fn each_fault_loses_the_game_under_its_own_name() {
        let result = |turn, time| record(["echo $x,0", turn], time).to_string();
        assert_eq!(
            result("echo 14,14", START_TIME),
            "won by an illegal move in 1"
        );
        assert_eq!(
            result("echo -1,40", START_TIME),
            "won by an illegal move in 1"
        );
        assert_eq!(
            result("echo ERROR no; exit", START_TIME),
            r#"won by a crash in 1 after "ERROR no""#
        );
        assert_eq!(result("exit", START_TIME), "won by a crash in 1");
        assert_eq!(result(":", Duration::from_millis(10)), "won on time in 1");
    }

    #[test]
    fn another_engine_may_load_during_its_first_move() {
        let patience =
            |is_first, is_parlour| terms(Duration::ZERO).patience(None, is_first, is_parlour);
        assert_eq!(patience(true, false), LOADING_TIME);
        assert_eq!(patience(true, true), Duration::ZERO);
        assert_eq!(patience(false, false), Duration::ZERO);
    }

    #[test]
    fn the_side_to_move_is_told_that_the_last_stone_is_its_opponents() {
        let moves = [(0, 0), (3, 1), (2, 5)].map(|(x, y)| Cell::new(x, y).unwrap());
        assert_eq!(board(&moves), "BOARD\n0,0,2\n3,1,1\n2,5,2\nDONE");
    }
}
