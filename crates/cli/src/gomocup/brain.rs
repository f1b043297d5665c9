//! The state of a session: the stones, the settings and the opponent that chooses the moves.
//!
//! The protocol has no list of moves. `BOARD` gives stones in any order and any number, and the
//! rule may change between two moves, so the library is shown the stones afresh each time.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, ensure};
use parlour_tictactoe::{Cell, ComputerOptions, Mark, Opponent, Position, Progress, Setup, Size};

use super::allowance::Allowance;
use super::command::{OWN, Stones};
use super::point::Point;
use super::settings::{Manager, Settings};

/// Says stop once the manager has cut a think short.
type Interrupt<'a> = &'a (dyn Fn() -> ControlFlow<()> + Sync);

/// The library's `watch`.
type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// A command that it refuses leaves the board as it was.
pub(super) struct Brain {
    settings: Settings,
    size: Option<Size>,
    stones: Stones,
    /// Kept from move to move while its options stay the same.
    opponent: Option<(ComputerOptions, Opponent)>,
}

impl Brain {
    pub(super) fn new(settings: Settings) -> Self {
        Self {
            settings,
            size: None,
            stones: Stones::new(),
            opponent: None,
        }
    }

    pub(super) fn set(&mut self, key: &str, value: &str) {
        self.settings.set(key, value);
    }

    pub(super) fn start(&mut self, size: Size, manager: Manager) -> anyhow::Result<()> {
        self.settings.plain_rules(size)?;
        self.settings.manager = manager;
        self.settings.reset_clock();
        self.size = Some(size);
        self.stones.clear();
        // Made now if it can be, since the clock does not run during START.
        let options = self.settings.options().ok();
        self.opponent = options.map(|options| (options, Opponent::new(options)));
        Ok(())
    }

    pub(super) fn restart(&mut self) -> anyhow::Result<()> {
        self.start(self.size()?, self.settings.manager)
    }

    pub(super) fn take_back(&mut self, point: Point) -> anyhow::Result<()> {
        point.cell(self.size()?)?;
        let place = self.stones.iter().position(|&(stone, _)| stone == point);
        self.stones
            .remove(place.with_context(|| format!("there is no stone at {point}"))?);
        Ok(())
    }

    pub(super) fn set_board(&mut self, stones: Stones) -> anyhow::Result<()> {
        self.setup(&stones)?;
        self.stones = stones;
        Ok(())
    }

    /// The cells that renju forbids to Black, who played the first stone.
    pub(super) fn forbidden(&self) -> anyhow::Result<Vec<Point>> {
        let setup = self.setup(&self.stones)?;
        let black = self.stones.first().map_or(OWN, |&(_, mark)| mark);
        // A board on which Black has a line is no position for it to move in.
        let position = setup.problem(self.settings.rules(setup.size())?, black);
        let cells = position.iter().flat_map(Position::forbidden_cells);
        Ok(cells
            .map(|(cell, _)| Point::of(cell, setup.size()))
            .collect())
    }

    pub(super) fn begin(&mut self, interrupt: Interrupt) -> anyhow::Result<Point> {
        ensure!(
            self.stones.is_empty(),
            "the game has begun: send TURN, BOARD or RESTART"
        );
        self.play_from(Stones::new(), interrupt)
    }

    /// The reply to the opponent's move at `point`.
    pub(super) fn answer(&mut self, point: Point, interrupt: Interrupt) -> anyhow::Result<Point> {
        self.play_from(
            [&self.stones[..], &[(point, OWN.other())]].concat(),
            interrupt,
        )
    }

    /// The move for these stones, which become the board.
    pub(super) fn play_from(
        &mut self,
        stones: Stones,
        interrupt: Interrupt,
    ) -> anyhow::Result<Point> {
        self.play_within(self.settings.allowance(), stones, interrupt)
    }

    /// The brain's moves in a swap2 opening that has these so far. No moves mean that it swaps.
    pub(super) fn swap2(
        &mut self,
        points: &[Point],
        interrupt: Interrupt,
    ) -> anyhow::Result<Vec<Point>> {
        ensure!(
            matches!(points.len(), 0 | 3 | 5),
            "SWAP2BOARD takes 0, 3 or 5 moves"
        );
        let (size, time) = (self.size()?, self.settings.allowance());
        if points.is_empty() {
            let empty = self.position(&Stones::new())?;
            let cells = self.think(time, interrupt, |opponent, watch| {
                opponent.propose_opening(&empty, watch)
            })?;
            let points = cells.map(|cell| Point::of(cell, size));
            self.stones = in_turn(&points, OWN);
            return Ok(points.into());
        }
        let stones = in_turn(points, OWN.other());
        let position = self.position(&stones)?;
        // Half of the time is for the choice, and half for the move that may follow it.
        let half = time.halved();
        let side = self.think(half, interrupt, |opponent, watch| {
            opponent.choose_side(&position, watch)
        })?;
        if side == OWN {
            return Ok(vec![self.play_within(half, stones, interrupt)?]);
        }
        self.stones = in_turn(points, OWN);
        Ok(Vec::new())
    }

    fn play_within(
        &mut self,
        time: Allowance,
        stones: Stones,
        interrupt: Interrupt,
    ) -> anyhow::Result<Point> {
        let (position, level) = (self.position(&stones)?, self.settings.level()?);
        let cell = self.think(time, interrupt, |opponent, watch| {
            let choice = opponent.choose(&position, level, watch);
            choice.map_or_else(|| resignation(&position), |choice| Some(choice.cell()))
        })?;
        let point = Point::of(cell, position.rules().size());
        self.stones = stones;
        self.stones.push((point, OWN));
        Ok(point)
    }

    fn size(&self) -> anyhow::Result<Size> {
        self.size.context("there is no board yet: send START first")
    }

    fn setup(&self, stones: &Stones) -> anyhow::Result<Setup> {
        let mut setup = Setup::new(self.size()?);
        for &(point, mark) in stones {
            let free = setup.put(point.cell(setup.size())?, mark).is_ok();
            ensure!(free, "{point} is already taken");
        }
        Ok(setup)
    }

    fn position(&self, stones: &Stones) -> anyhow::Result<Position> {
        let setup = self.setup(stones)?;
        Ok(setup.problem(self.settings.rules(setup.size())?, OWN)?)
    }

    /// Puts a question to the opponent, within the time, memory and threads that are allowed.
    fn think<T: Send>(
        &mut self,
        time: Allowance,
        interrupt: Interrupt,
        ask: impl FnOnce(&mut Opponent, Watch) -> Option<T> + Send,
    ) -> anyhow::Result<T> {
        let start = Instant::now();
        let options = self.settings.options()?;
        self.opponent.take_if(|(old, _)| *old != options);
        let (_, opponent) = self
            .opponent
            .get_or_insert_with(|| (options, Opponent::new(options)));
        let watch = |progress: Progress| match time.time(progress.stability()) {
            Some(time) if start.elapsed() >= time => ControlFlow::Break(()),
            _ => interrupt(),
        };
        let answer = match self.settings.threads() {
            1 => ask(opponent, &watch),
            threads => {
                let threads = threads.min(std::thread::available_parallelism()?.get());
                rayon::ThreadPoolBuilder::new()
                    .num_threads(threads)
                    .build()?
                    .install(|| ask(opponent, &watch))
            }
        };
        self.settings.spend(start.elapsed());
        answer.context("the game is over: send RESTART")
    }
}

/// A move for Black once renju forbids it every free cell. The protocol has no way to pass or to
/// resign, and without a move the manager would wait until the clock ran out.
fn resignation(ended: &Position) -> Option<Cell> {
    let has_no_line = ended.winning_cells().next().is_none();
    ended.free_cells().next().filter(|_| has_no_line)
}

/// The stones of these moves, of which `first` made the first.
fn in_turn(points: &[Point], first: Mark) -> Stones {
    let marks = [first, first.other()].into_iter().cycle();
    points.iter().copied().zip(marks).collect()
}
