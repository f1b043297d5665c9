//! Labelled positions, and the files that hold them.
//!
//! A line is a game's number, the board's side, `free` or `renju`, the mover's expected score, the
//! best move (`-` if all lose) and the moves so far, X's first.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use parlour_tictactoe::training::CellFeatures;
use parlour_tictactoe::{Cell, Position, Rules};

#[derive(Clone)]
pub(super) struct Sample {
    pub(super) game: u32,
    pub(super) position: Position,
    pub(super) moves: Vec<Cell>,
    pub(super) score: f32,
    pub(super) best: Option<Cell>,
}

impl Sample {
    pub(super) fn parse(line: &str) -> anyhow::Result<Self> {
        let fields: Vec<_> = line.split(' ').collect();
        let [game, side, rule, score, best, ref moves @ ..] = fields[..] else {
            bail!("it has too few fields");
        };
        let rules = Rules::new(side.parse()?, side.parse()?, 5)?.renju(rule == "renju");
        let moves = moves.iter().map(|cell| rules.parse_cell(cell));
        let moves = moves.collect::<Result<Vec<_>, _>>()?;
        let mut position = Position::new(rules);
        moves.iter().try_for_each(|&cell| position.play(cell))?;
        Ok(Self {
            game: game.parse()?,
            position,
            moves,
            score: score.parse()?,
            best: (best != "-").then(|| rules.parse_cell(best)).transpose()?,
        })
    }

    /// Brings the candidates to the front, the best move first, and says how many there are to
    /// learn an order from: none unless the best move is one of them.
    pub(super) fn sort_candidates(&self, cells: &mut [CellFeatures]) -> usize {
        let is_best = |cell: &CellFeatures| Some(cell.cell) == self.best;
        cells.sort_by_key(|cell| (!cell.is_candidate, !is_best(cell)));
        let candidates = cells.partition_point(|cell| cell.is_candidate);
        candidates * usize::from(cells.first().is_some_and(is_best))
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        let rule = if rules.is_renju() { "renju" } else { "free" };
        let best = self.best.map_or("-".into(), |cell| cell.to_string());
        let (game, side, score) = (self.game, rules.width(), self.score);
        write!(f, "{game} {side} {rule} {score:.3} {best}")?;
        self.moves.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// What `prepare` makes of each sample in the files.
pub(super) fn read_all<T>(
    paths: &[PathBuf],
    mut prepare: impl FnMut(Sample) -> Option<T>,
) -> anyhow::Result<Vec<T>> {
    let mut prepared = Vec::new();
    for path in paths {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (number, line) in (1..).zip(BufReader::new(file).lines()) {
            let place = || format!("{}, line {number}", path.display());
            prepared.extend(prepare(Sample::parse(&line?).with_context(place)?));
        }
    }
    ensure!(!prepared.is_empty(), "the files hold nothing to learn from");
    Ok(prepared)
}
