//! The state of a session: the stones, the settings and the opponent that chooses the moves.
//!
//! The protocol has no list of moves. `BOARD` gives stones in any order and any number, and the
//! rule may change between two moves, so the library is shown the stones afresh each time.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, ensure};
use parlour_tictactoe::{Cell, ComputerOptions, Mark, Opponent, Position, Progress, Setup, Size};

use super::{inbox::Inbox, settings::Settings};

/// The protocol knows only "own" and "opponent's" stones. The brain calls its own X.
pub(super) const OWN: Mark = Mark::X;

/// The stones on a board, in the order in which they came.
pub(super) type Stones = Vec<(Cell, Mark)>;

/// The library's `watch`.
type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// A command that it refuses leaves the board as it was.
pub(super) struct Brain<'a> {
    pub(super) settings: Settings,
    pub(super) stones: Stones,
    size: Option<Size>,
    /// Kept from move to move while its options stay the same.
    opponent: Option<(ComputerOptions, Opponent)>,
    inbox: &'a Inbox,
}

impl<'a> Brain<'a> {
    pub(super) fn new(settings: Settings, inbox: &'a Inbox) -> Self {
        Self {
            settings,
            stones: Stones::new(),
            size: None,
            opponent: None,
            inbox,
        }
    }

    pub(super) fn start(&mut self, size: Size, is_yixin: bool) -> anyhow::Result<()> {
        self.settings.plain_rules(size)?;
        self.settings.is_yixin = is_yixin;
        self.settings.clock.reset();
        (self.size, self.stones) = (Some(size), Stones::new());
        // Made now if it can be, since the clock does not run during START.
        let options = self.settings.options().ok();
        self.opponent = options.map(|options| (options, Opponent::new(options)));
        Ok(())
    }

    pub(super) fn size(&self) -> anyhow::Result<Size> {
        self.size.context("there is no board yet: send START first")
    }

    /// The cells that renju forbids to Black, who played the first stone.
    pub(super) fn forbidden(&self) -> anyhow::Result<Vec<Cell>> {
        let black = self.stones.first().map_or(OWN, |&(_, mark)| mark);
        self.settings.rules(self.size()?)?;
        // A board on which Black has a line is no position for it to move in.
        let position = self.position(&self.stones, black);
        let cells = position.iter().flat_map(Position::forbidden_cells);
        Ok(cells.map(|(cell, _)| cell).collect())
    }

    /// The move for these stones, which become the board. It may take one of so many `parts` of its time.
    pub(super) fn play_from(&mut self, stones: Stones, parts: u32) -> anyhow::Result<Cell> {
        let (position, level) = (self.position(&stones, OWN)?, self.settings.level()?);
        let cell = self.think(parts, |opponent, watch| {
            let choice = opponent.choose(&position, level, watch);
            choice.map_or_else(|| resignation(&position), |choice| Some(choice.cell()))
        })?;
        self.stones = [stones, vec![(cell, OWN)]].concat();
        Ok(cell)
    }

    /// The brain's moves in a swap2 opening that the opponent began with these. None mean that it swaps.
    pub(super) fn swap2(&mut self, stones: Stones) -> anyhow::Result<Vec<Cell>> {
        let is_due = matches!(stones.len(), 0 | 3 | 5);
        ensure!(is_due, "SWAP2BOARD takes 0, 3 or 5 moves");
        let position = &self.position(&stones, OWN)?;
        if stones.is_empty() {
            let cells = self.think(1, |it, watch| it.propose_opening(position, watch))?;
            self.stones = cells.into_iter().zip([OWN, OWN.other(), OWN]).collect();
            return Ok(cells.into());
        }
        // Half of the time is for the choice, and half for the move that may follow it.
        if self.think(2, |it, watch| it.choose_side(position, watch))? == OWN {
            return Ok(vec![self.play_from(stones, 2)?]);
        }
        self.stones = stones.iter().map(|it| (it.0, it.1.other())).collect();
        Ok(Vec::new())
    }

    fn position(&self, stones: &Stones, to_move: Mark) -> anyhow::Result<Position> {
        let mut setup = Setup::new(self.size()?);
        stones.iter().try_for_each(|it| setup.put(it.0, it.1))?;
        Ok(setup.problem(self.settings.rules(setup.size())?, to_move)?)
    }

    /// Puts a question to the opponent, within the time, memory and threads that are allowed.
    fn think<T: Send>(
        &mut self,
        parts: u32,
        ask: impl FnOnce(&mut Opponent, Watch) -> Option<T> + Send,
    ) -> anyhow::Result<T> {
        let (start, options) = (Instant::now(), self.settings.options()?);
        self.opponent.take_if(|(old, _)| *old != options);
        let new = || (options, Opponent::new(options));
        let (_, opponent) = self.opponent.get_or_insert_with(new);
        let watch = |progress: Progress| match self.settings.time(progress.stability()) {
            Some(time) if start.elapsed() >= time / parts => ControlFlow::Break(()),
            _ => self.inbox.interrupt(),
        };
        let answer = match self.settings.threads {
            1 => ask(opponent, &watch),
            threads => {
                let threads = threads.min(std::thread::available_parallelism()?.get());
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
                pool.build()?.install(|| ask(opponent, &watch))
            }
        };
        self.settings.clock.spend(start.elapsed());
        answer.context("the game is over: send RESTART")
    }
}

/// A move for Black once renju forbids it every free cell. The protocol has no way to pass or to
/// resign, and without a move the manager would wait until the clock ran out.
fn resignation(ended: &Position) -> Option<Cell> {
    let has_no_line = ended.winning_cells().next().is_none();
    ended.free_cells().next().filter(|_| has_no_line)
}
