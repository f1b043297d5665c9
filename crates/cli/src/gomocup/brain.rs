//! The state of a session: the stones, the settings and the opponent that chooses the moves.
//!
//! The protocol has no list of moves. `BOARD` gives stones in any order and any number, and the
//! rule may change between two moves, so the library is shown the stones afresh each time.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, ensure};
use parlour_tictactoe::{Choice, ComputerOptions, Level, Opponent, Position, Setup, Size};

use super::command::{OWN, Point, Stones};
use super::settings::Settings;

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

    pub(super) fn start(&mut self, size: Size) -> anyhow::Result<()> {
        self.settings.plain_rules(size)?;
        self.settings.reset_clock();
        self.size = Some(size);
        self.stones.clear();
        // Made now if it can be, since the clock does not run during START.
        let options = self.settings.options().ok();
        self.opponent = options.map(|options| (options, Opponent::new(options)));
        Ok(())
    }

    pub(super) fn restart(&mut self) -> anyhow::Result<()> {
        self.start(self.size()?)
    }

    pub(super) fn take_back(&mut self, point: Point) -> anyhow::Result<()> {
        point.cell(self.size()?)?;
        let place = self.stones.iter().position(|&(stone, _)| stone == point);
        self.stones
            .swap_remove(place.with_context(|| format!("there is no stone at {point}"))?);
        Ok(())
    }

    pub(super) fn begin(&mut self) -> anyhow::Result<Point> {
        ensure!(
            self.stones.is_empty(),
            "the game has begun: send TURN, BOARD or RESTART"
        );
        self.play_from(Stones::new())
    }

    /// The reply to the opponent's move at `point`.
    pub(super) fn answer(&mut self, point: Point) -> anyhow::Result<Point> {
        self.play_from([&self.stones[..], &[(point, OWN.other())]].concat())
    }

    /// The move for these stones, which become the board.
    pub(super) fn play_from(&mut self, stones: Stones) -> anyhow::Result<Point> {
        let start = Instant::now();
        let position = self.position(&stones)?;
        let choice = self
            .choice(&position, start)?
            .context("the game is over: send RESTART")?;
        let point = Point::of(choice.cell(), position.rules().size());
        self.stones = stones;
        self.stones.push((point, OWN));
        self.settings.spend(start.elapsed());
        Ok(point)
    }

    fn size(&self) -> anyhow::Result<Size> {
        self.size.context("there is no board yet: send START first")
    }

    fn position(&self, stones: &Stones) -> anyhow::Result<Position> {
        let size = self.size()?;
        let mut setup = Setup::new(size);
        for &(point, mark) in stones {
            let free = setup.put(point.cell(size)?, mark).is_ok();
            ensure!(free, "{point} is already taken");
        }
        Ok(setup.problem(self.settings.rules(size)?, OWN)?)
    }

    fn choice(&mut self, position: &Position, start: Instant) -> anyhow::Result<Option<Choice>> {
        let options = self.settings.options()?;
        self.opponent.take_if(|(old, _)| *old != options);
        let (_, opponent) = self
            .opponent
            .get_or_insert_with(|| (options, Opponent::new(options)));
        let time = self.settings.thinking_time();
        let watch = |_| match time {
            Some(time) if start.elapsed() >= time => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let mut choose = || opponent.choose(position, Level::Best, watch);
        Ok(match self.settings.threads() {
            1 => choose(),
            threads => {
                let threads = threads.min(std::thread::available_parallelism()?.get());
                rayon::ThreadPoolBuilder::new()
                    .num_threads(threads)
                    .build()?
                    .install(choose)
            }
        })
    }
}
